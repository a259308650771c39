//! The interactive loop.

use super::input::Answer;
use super::session::Outcome;
use super::{Broken, Input, Session};
use crate::text::is_blank;

/// Runs what is typed until `exit` or Ctrl-D. There is no banner and no prompt.
pub(crate) fn repl(session: &mut Session, input: &mut Input) -> Result<(), Broken> {
    input.set_hinting(true);
    loop {
        let line = match input.ask(session, |_| ())? {
            Answer::Line(line) => line,
            Answer::Interrupted => continue,
            Answer::End => return Ok(()),
        };
        let line = line.as_deref().map_err(Clone::clone);
        if line.as_ref().is_ok_and(|line| line.chars().all(is_blank)) && session.console.is_terminal() {
            session.console.remark("Type `help` to list the commands.");
        }
        if session.run_line(line, None) == Outcome::Exit {
            return Ok(());
        }
    }
}
