//! The kinds of cell. Each says what it does and how it looks; other code reads those answers, never the kind.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;

use super::description::CellDescription;
use super::{Legend, Look, Meaning, Movement, Picture, Square, Symbol};

pub(crate) trait Cell: Debug + Send + Sync + RefUnwindSafe {
    /// What happens to whoever lands here.
    fn effect(&self) -> Effect;

    /// How the cell is drawn and spoken of.
    fn look(&self) -> Look<'static>;
}

/// What a cell does to whoever lands on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// The move ends.
    Nothing,
    /// A goose: move by the same total again.
    MoveAgain,
    /// Go to a square, whose cell acts in its turn.
    #[non_exhaustive]
    JumpTo {
        /// Where to.
        to: Square,
        /// By a jump, a snake or a ladder.
        by: Movement,
    },
    /// Go to a square and stop: it moves nobody on, earns no throw and shows no text.
    #[non_exhaustive]
    StopOn {
        /// Where to.
        to: Square,
        /// By a jump, or by a number of squares.
        by: Movement,
        /// Whether the player then throws again.
        again: bool,
    },
    /// Stay, and throw again.
    ThrowAgain,
    /// A rest, for so many turns.
    MissTurns(u8),
    /// A trap.
    HoldUntilJoined,
    /// Draw a question. A wrong answer takes the move back.
    Ask,
    /// The last square.
    Win,
}

impl Effect {
    /// The one square that it always leads to, if there is one.
    pub fn target(self) -> Option<Square> {
        match self {
            Self::JumpTo { to, .. } | Self::StopOn { to, .. } => Some(to),
            _ => None,
        }
    }

    /// Whether it earns another throw.
    pub fn throws_again(self) -> bool {
        matches!(self, Self::ThrowAgain | Self::StopOn { again: true, .. })
    }

    /// Whether it does anything to a player. Winning does not count.
    pub(crate) fn acts(self) -> bool {
        !matches!(self, Self::Nothing | Self::Win)
    }

    /// Whether it keeps a player from throwing: a rest or a trap.
    pub(crate) fn holds(self) -> bool {
        matches!(self, Self::MissTurns(_) | Self::HoldUntilJoined)
    }
}

/// The kind that a `[[cell]]` short of the last square describes. `None` if its keys do not go together.
pub(super) fn described(cell: &CellDescription) -> Option<Box<dyn Cell>> {
    let &CellDescription { at: from, again, .. } = cell;
    let actions = [cell.jump.is_some(), cell.shift.is_some(), cell.rest.is_some(), cell.trap, cell.goose];
    let has_several_actions = actions.into_iter().filter(|&is_given| is_given).count() > 1;
    let cannot_throw_again = cell.rest.is_some() || cell.trap || cell.goose;
    if has_several_actions || (again && cannot_throw_again) {
        return None;
    }
    Some(if let Some(to) = cell.jump {
        Box::new(Jump { from, to, again })
    } else if let Some(squares) = cell.shift {
        Box::new(Shift { from, squares, again })
    } else if let Some(turns) = cell.rest {
        Box::new(Rest { turns })
    } else if cell.trap {
        Box::new(Trap)
    } else if cell.goose {
        Box::new(Goose)
    } else if again {
        Box::new(Again)
    } else if cell.text.is_some() {
        Box::new(TextOnly)
    } else {
        Box::new(Plain)
    })
}

#[derive(Debug)]
pub(super) struct Plain;

impl Cell for Plain {
    fn effect(&self) -> Effect {
        Effect::Nothing
    }

    fn look(&self) -> Look<'static> {
        Look {
            symbol: Symbol::Blank,
            name: None,
            meaning: Meaning::Plain,
            legend: Legend::Nothing,
            picture: None,
        }
    }
}

/// A square with a text and no effect.
#[derive(Debug)]
struct TextOnly;

impl Cell for TextOnly {
    fn effect(&self) -> Effect {
        Effect::Nothing
    }

    fn look(&self) -> Look<'static> {
        Look::unnamed(Symbol::Reading, Picture::Reading, Meaning::Reading, Legend::Reading)
    }
}

#[derive(Debug)]
pub(super) struct QuestionSquare;

impl Cell for QuestionSquare {
    fn effect(&self) -> Effect {
        Effect::Ask
    }

    fn look(&self) -> Look<'static> {
        Look::unnamed(Symbol::Question, Picture::Question, Meaning::Question, Legend::Question)
    }
}

#[derive(Debug)]
pub(super) struct Goose;

impl Cell for Goose {
    fn effect(&self) -> Effect {
        Effect::MoveAgain
    }

    fn look(&self) -> Look<'static> {
        Look {
            name: Some("The Goose"),
            ..Look::unnamed(Symbol::Goose, Picture::Goose, Meaning::Lucky, Legend::MoveAgain)
        }
    }
}

#[derive(Debug)]
struct Jump {
    from: Square,
    to: Square,
    again: bool,
}

impl Cell for Jump {
    fn effect(&self) -> Effect {
        let &Self { to, again, .. } = self;
        let by = Movement::Jump;
        if again { Effect::StopOn { to, by, again } } else { Effect::JumpTo { to, by } }
    }

    fn look(&self) -> Look<'static> {
        let symbol = Symbol::LeadsTo { to: self.to, again: self.again };
        if self.again {
            Look::unnamed(symbol, Picture::Die, Meaning::Lucky, Legend::JumpAndThrow)
        } else if self.to > self.from {
            Look::unnamed(symbol, Picture::Leap, Meaning::Shortcut, Legend::JumpAhead)
        } else {
            Look::unnamed(symbol, Picture::TurnBack, Meaning::Setback, Legend::JumpBack)
        }
    }
}

#[derive(Debug)]
pub(super) struct Snake {
    pub(super) to: Square,
}

impl Cell for Snake {
    fn effect(&self) -> Effect {
        Effect::JumpTo { to: self.to, by: Movement::Snake }
    }

    fn look(&self) -> Look<'static> {
        let symbol = Symbol::LeadsTo { to: self.to, again: false };
        Look {
            name: Some("a snake"),
            ..Look::unnamed(symbol, Picture::Snake, Meaning::Setback, Legend::SlideDown)
        }
    }
}

#[derive(Debug)]
pub(super) struct Ladder {
    pub(super) to: Square,
}

impl Cell for Ladder {
    fn effect(&self) -> Effect {
        Effect::JumpTo { to: self.to, by: Movement::Ladder }
    }

    fn look(&self) -> Look<'static> {
        let symbol = Symbol::LeadsTo { to: self.to, again: false };
        Look {
            name: Some("a ladder"),
            ..Look::unnamed(symbol, Picture::Ladder, Meaning::Shortcut, Legend::ClimbUp)
        }
    }
}

/// So many squares on, or back.
#[derive(Debug)]
struct Shift {
    from: Square,
    squares: i16,
    again: bool,
}

impl Cell for Shift {
    fn effect(&self) -> Effect {
        let to = Square(self.from.0.saturating_add_signed(self.squares));
        Effect::StopOn { to, by: Movement::Shift, again: self.again }
    }

    fn look(&self) -> Look<'static> {
        let symbol = Symbol::MovesBy { squares: self.squares, again: self.again };
        if self.squares < 0 {
            let legend = if self.again { Legend::GoBackAndThrow } else { Legend::GoBack };
            Look::unnamed(symbol, Picture::TurnBack, Meaning::Setback, legend)
        } else if self.again {
            Look::unnamed(symbol, Picture::Leap, Meaning::Lucky, Legend::GoOnAndThrow)
        } else {
            Look::unnamed(symbol, Picture::Leap, Meaning::Shortcut, Legend::GoOn)
        }
    }
}

#[derive(Debug)]
struct Again;

impl Cell for Again {
    fn effect(&self) -> Effect {
        Effect::ThrowAgain
    }

    fn look(&self) -> Look<'static> {
        Look::unnamed(Symbol::Again, Picture::Die, Meaning::Lucky, Legend::ThrowAgain)
    }
}

#[derive(Debug)]
struct Rest {
    turns: u8,
}

impl Cell for Rest {
    fn effect(&self) -> Effect {
        Effect::MissTurns(self.turns)
    }

    fn look(&self) -> Look<'static> {
        let legend = if self.turns == 1 { Legend::MissTurn } else { Legend::MissTurns };
        Look::unnamed(Symbol::Rest, Picture::Hourglass, Meaning::Delay, legend)
    }
}

#[derive(Debug)]
struct Trap;

impl Cell for Trap {
    fn effect(&self) -> Effect {
        Effect::HoldUntilJoined
    }

    fn look(&self) -> Look<'static> {
        Look::unnamed(Symbol::Trap, Picture::Padlock, Meaning::Danger, Legend::Trap)
    }
}

#[derive(Debug)]
pub(super) struct Finish;

impl Cell for Finish {
    fn effect(&self) -> Effect {
        Effect::Win
    }

    fn look(&self) -> Look<'static> {
        Look::unnamed(Symbol::Finish, Picture::Trophy, Meaning::Goal, Legend::Finish)
    }
}
