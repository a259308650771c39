//! The beginning and the end of a run that plays a game.

use super::Failure;
use super::games::kept_games;
use crate::gameplay::Gameplay;
use crate::terminal::{Autosave, Console, KeptGame, OutputForm, Session, StreamError};

/// Whether a run keeps its games, and in which form `--resume` goes on with them.
#[derive(Clone, Copy)]
pub(super) enum Keeping {
    AsCommands,
    AsGuided,
    /// A script keeps nothing of its own, and a game that it resumed keeps its form.
    OnlyIfResumed,
}

pub(super) fn start_session(
    gameplay: Gameplay,
    console: Console,
    form: OutputForm,
    keeping: Keeping,
    unfinished: Option<KeptGame>,
) -> Session {
    let guided = match keeping {
        Keeping::AsCommands => Some(false),
        Keeping::AsGuided => Some(true),
        Keeping::OnlyIfResumed => unfinished.as_ref().map(KeptGame::is_guided),
    };
    let autosave = guided.and_then(|guided| Some(Autosave::new(kept_games()?, guided)));
    let mut session = Session::new(gameplay, console, form, autosave);
    if let Some(game) = unfinished {
        session.resume(game);
    }
    session
}

/// Keeps the game and sends the last replies, however the run ended.
pub(super) fn finish<T>(session: &mut Session, ran: Result<T, StreamError>) -> Result<T, Failure> {
    let finished = session.finish();
    Ok(ran.and_then(|value| finished.map(|()| value))?)
}
