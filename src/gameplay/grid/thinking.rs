//! The computer's move and hints, which may take seconds.
//!
//! A command thinks under its host's supervision, and changes nothing if that stops it. A front end that must not
//! wait asks for the thought before the move, has it thought elsewhere, and hands in the result.

use crate::gameplay::dispatch::Done;
use crate::gameplay::host::supervised;
use crate::gameplay::{Gameplay, Host, Reason, View};
use crate::grid::{Stopped, Thought};

impl From<Stopped> for Reason {
    fn from(_: Stopped) -> Self {
        Self::ThinkingStopped
    }
}

impl crate::gameplay::State {
    /// What the computer would have to think about after the move of that number. `None` if the move would be
    /// refused or end the game, or if a person is next.
    pub(crate) fn thought_after(&self, number: i32) -> Option<Thought> {
        self.mover().ok()?;
        let before = self.grid()?;
        let grid = before.after(self.free_field(before, number).ok()?);
        let level = self.player_with(grid.turn())?.level()?;
        grid.outcome().is_none().then(|| Thought::new(grid, level, &mut self.generator.clone()))
    }
}

impl Gameplay {
    /// Spares the computer its next move's thinking, if that is `thought`, which has come to the move `number`.
    pub(crate) fn foresee(&mut self, thought: Thought, number: u8) {
        self.foreseen = Some((thought, number));
    }

    /// Lets the computer move, if it is on turn on a grid.
    pub(in crate::gameplay) fn let_computer_claim(&mut self, host: &mut dyn Host) -> Done {
        let Some(&game) = self.state.grid_game() else { return Ok(()) };
        let Some((seat, Some(level))) = self.state.turn().map(|player| (player.seat, player.level())) else {
            return Ok(());
        };
        let thought = Thought::new(game.grid, level, &mut self.state.generator);
        let field_of = |number: u8| self.state.free_field(game.grid, number.into());
        let field = match self.foreseen {
            Some((foreseen, number))
                if foreseen == thought
                    && let Ok(field) = field_of(number) =>
            {
                field
            }
            _ => field_of(supervised(host, |watch| thought.think(watch))?)?,
        };
        self.mark_field(game, seat, field);
        Ok(())
    }

    pub(in crate::gameplay) fn hint(&self, host: &mut dyn Host) -> Result<View, Reason> {
        let grid = self.state.grid().ok_or(Reason::GridOnly)?;
        self.state.mover()?;
        Ok(View::Hint(supervised(host, |watch| grid.hints(watch))?))
    }
}
