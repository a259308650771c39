//! What the play screen and the line-by-line form of a guided game have in common.

use super::StreamError;
use super::input::Typed;
use super::session::Session;
use crate::gameplay::View;
use crate::guided::wording::write_advice;
use crate::guided::{Advice, Answer, Prompt, Shown};
use crate::render::Spans;
use crate::words::write_view;

/// A way to show a guided game, and to get the answers.
pub(super) trait Presenter {
    fn ask(&mut self, session: &mut Session, prompt: &Prompt) -> Result<Answer<'static>, StreamError>;

    /// The session's game has already gone on to the end of all that the last answer led to.
    fn show(&mut self, session: &mut Session, shown: &Shown) -> Result<(), StreamError>;
}

/// Ctrl-C leaves a guided game, as a newcomer expects.
impl From<Typed> for Answer<'_> {
    fn from(typed: Typed) -> Self {
        match typed {
            Typed::Line(Ok(line)) => Self::Line(line),
            Typed::Line(Err(error)) => Self::Unreadable(error),
            Typed::Interrupted | Typed::End => Self::Leave,
        }
    }
}

/// The words of something that is shown as text and nothing else.
pub(super) fn notice(session: &Session, shown: &Shown) -> Option<Spans> {
    let state = session.gameplay.state();
    let language = session.gameplay.language();
    let mut out = Spans::default();
    match shown {
        Shown::Advice(advice) => write_advice(&mut out, state, advice, language),
        Shown::Commands => write_view(&mut out, state, &View::Commands, session.console.viewport(), language),
        Shown::Risk(start) => {
            write_advice(&mut out, start, &Advice::NoWinner(start.risk_of_no_winner()?), language)
        }
        _ => return None,
    }
    Some(out)
}
