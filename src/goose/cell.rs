//! The kinds of cell. Each says what it does and how it looks; other code reads those answers, never the kind.

use std::fmt::Debug;

use super::Square;
use crate::text::Name;

pub(crate) trait Cell: Debug + Send + Sync {
    /// What happens to whoever lands here.
    fn effect(&self) -> Effect;

    /// How the cell is drawn and spoken of.
    fn look(&self) -> Look<'_>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Nothing,
    MoveAgain,
    JumpTo(Square),
    MissTurns(u8),
    HoldUntilJoined,
    Win,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Look<'a> {
    pub(crate) symbol: Symbol,
    pub(crate) name: Option<&'a str>,
    pub(crate) meaning: Meaning,
    /// What the symbol stands for, in a few words.
    pub(crate) legend: &'static str,
}

/// What is written on a cell beside its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbol {
    Blank,
    /// At most five letters.
    Word(&'static str),
    LeadsTo(Square),
}

/// What a cell means to a player, which the theme turns into a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    Plain,
    Lucky,
    Shortcut,
    Setback,
    Delay,
    Danger,
    Goal,
}

#[derive(Debug)]
pub(super) struct Plain;

impl Cell for Plain {
    fn effect(&self) -> Effect {
        Effect::Nothing
    }

    fn look(&self) -> Look<'_> {
        Look { symbol: Symbol::Blank, name: None, meaning: Meaning::Plain, legend: "" }
    }
}

#[derive(Debug)]
pub(super) struct Goose;

impl Cell for Goose {
    fn effect(&self) -> Effect {
        Effect::MoveAgain
    }

    fn look(&self) -> Look<'_> {
        let name = Some("The Goose");
        Look { symbol: Symbol::Word("goose"), name, meaning: Meaning::Lucky, legend: "move again" }
    }
}

#[derive(Debug)]
pub(super) struct Jump {
    pub(super) name: Option<Name>,
    pub(super) from: Square,
    pub(super) to: Square,
}

impl Cell for Jump {
    fn effect(&self) -> Effect {
        Effect::JumpTo(self.to)
    }

    fn look(&self) -> Look<'_> {
        let (meaning, legend) = if self.to > self.from {
            (Meaning::Shortcut, "jump ahead")
        } else {
            (Meaning::Setback, "go back")
        };
        Look { symbol: Symbol::LeadsTo(self.to), name: self.name.as_ref().map(Name::as_str), meaning, legend }
    }
}

#[derive(Debug)]
pub(super) struct Rest {
    pub(super) name: Option<Name>,
    pub(super) turns: u8,
}

impl Cell for Rest {
    fn effect(&self) -> Effect {
        Effect::MissTurns(self.turns)
    }

    fn look(&self) -> Look<'_> {
        let name = self.name.as_ref().map(Name::as_str);
        let legend = if self.turns == 1 { "miss a turn" } else { "miss turns" };
        Look { symbol: Symbol::Word("rest"), name, meaning: Meaning::Delay, legend }
    }
}

#[derive(Debug)]
pub(super) struct Trap {
    pub(super) name: Option<Name>,
}

impl Cell for Trap {
    fn effect(&self) -> Effect {
        Effect::HoldUntilJoined
    }

    fn look(&self) -> Look<'_> {
        let name = self.name.as_ref().map(Name::as_str);
        Look { symbol: Symbol::Word("trap"), name, meaning: Meaning::Danger, legend: "wait to be freed" }
    }
}

#[derive(Debug)]
pub(super) struct Finish;

impl Cell for Finish {
    fn effect(&self) -> Effect {
        Effect::Win
    }

    fn look(&self) -> Look<'_> {
        Look { symbol: Symbol::Word("WIN"), name: None, meaning: Meaning::Goal, legend: "the finish" }
    }
}
