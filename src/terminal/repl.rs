//! The interactive loop.

use super::input::Typed;
use super::session::LineResult;
use super::{Input, Session, StreamError};
use crate::text::is_blank;
use crate::words::messages::help;

/// Runs what is typed until `exit` or Ctrl-D. There is no banner and no prompt.
pub(crate) fn repl(session: &mut Session, input: &mut Input) -> Result<(), StreamError> {
    input.set_hinting(true);
    loop {
        let line = match input.ask(session, |_| ())? {
            Typed::Line(line) => line,
            Typed::Interrupted => continue,
            Typed::End => return Ok(()),
        };
        let line = line.as_deref().map_err(Clone::clone);
        if line.as_ref().is_ok_and(|line| line.chars().all(is_blank)) && session.console.is_terminal() {
            session.console.remark(&session.gameplay.language().text(&help::TypeHelp));
        }
        if session.run_line(line, None) == LineResult::Exit {
            return Ok(());
        }
    }
}
