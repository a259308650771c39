//! What follows when a front end's clock has run out: one last round, and then the offer to finish.

use super::dialogue::Answer;
use super::machine::Exchange;
use crate::command::Command;
use crate::gameplay::{Awaited, Event, State};
use crate::words::messages::guided;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Overtime {
    None,
    LastRound,
    Over,
}

impl Overtime {
    /// As it is once `facts` have led from `before` to `after`.
    pub(super) fn after(self, before: &State, facts: &[Event], after: &State) -> Self {
        match (self, facts) {
            _ if before.game_number() != after.game_number() => Self::None,
            (Self::Over, [Event::Undone]) => Self::LastRound,
            (Self::LastRound, [Event::Threw { .. } | Event::Answered { .. }, ..])
                if ends_round(before, facts, after) =>
            {
                Self::Over
            }
            _ => self,
        }
    }
}

/// With turns a round ends where the game began, so that everyone has had as many.
fn ends_round(before: &State, facts: &[Event], after: &State) -> bool {
    match after.awaited() {
        Awaited::Round => true,
        Awaited::Move(next) => {
            let throws_again = matches!(facts.last(), Some(Event::ThrowsAgain { .. }));
            !throws_again && before.next_player().is_some_and(|mover| next.seat() <= mover.seat())
        }
        Awaited::Players | Awaited::Verdict(_) | Awaited::RoundVerdict(_) | Awaited::NewGame(_) => false,
    }
}

impl Exchange<'_> {
    pub(super) fn begin_last_round(&mut self) {
        self.guide.overtime = Overtime::LastRound;
        self.complain(&guided::TimeIsUp);
    }

    pub(super) fn take_finish(&mut self, answer: &Answer<'_>) {
        match answer {
            Answer::Yes => self.play(&Command::Finish, ""),
            Answer::No => {
                self.guide.overtime = Overtime::None;
                self.go_on();
            }
            _ => self.take_other_than_yes_or_no(answer),
        }
    }
}
