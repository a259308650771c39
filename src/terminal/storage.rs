//! What a command reaches beyond the game: files, and the kept games.

use super::{Autosave, LocalHost};
use crate::command::Command;
use crate::gameplay::{Gameplay, Refusal, Reply};

pub(super) struct Storage {
    pub(super) host: LocalHost,
    pub(super) autosave: Option<Autosave>,
    /// A terminal shows a reply at once, and a move that was seen must have been kept.
    pub(super) keeps_at_once: bool,
}

impl Storage {
    /// Carries out a command, and lets the autosave follow it.
    pub(super) fn execute<'a>(
        &mut self,
        gameplay: &'a mut Gameplay,
        command: &Command<'_>,
    ) -> Result<Reply<'a>, Refusal> {
        let Some(autosave) = &mut self.autosave else { return gameplay.execute_on(&mut self.host, command) };
        let before = gameplay.state().clone();
        let reply = gameplay.execute_on(&mut self.host, command)?;
        autosave.follow(&before, &reply);
        if self.keeps_at_once {
            autosave.keep(reply.state());
        }
        Ok(reply)
    }
}
