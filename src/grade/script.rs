//! The kata's commands.

use std::fmt;

/// A player is an index into these.
pub(super) const NAMES: [&str; 3] = ["Pippo", "Pluto", "Paperino"];

pub(super) type Dice = [u16; 2];
pub(super) type Script = Vec<Line>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Line {
    pub(super) player: usize,
    pub(super) action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Action {
    Join,
    Move(Dice),
    /// The program throws the dice.
    Throw,
}

impl Line {
    pub(super) fn name(self) -> &'static str {
        NAMES[self.player]
    }

    pub(super) fn is_join(self) -> bool {
        self.action == Action::Join
    }

    pub(super) fn is_throw(self) -> bool {
        self.action == Action::Throw
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.name();
        match self.action {
            Action::Join => write!(f, "add player {name}"),
            Action::Move([first, second]) => write!(f, "move {name} {first}, {second}"),
            Action::Throw => write!(f, "move {name}"),
        }
    }
}

/// So many `players` join, and make the `moves` in turn.
pub(super) fn in_turns(players: usize, moves: impl IntoIterator<Item = Action>) -> Script {
    let joins = (0..players).map(|player| Line { player, action: Action::Join });
    let moves = (0..players).cycle().zip(moves).map(|(player, action)| Line { player, action });
    joins.chain(moves).collect()
}

pub(super) fn all_dice() -> impl Iterator<Item = Dice> {
    (1..=6).flat_map(|first| (1..=6).map(move |second| [first, second]))
}
