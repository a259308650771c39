//! The effects that the form of a square offers, and how a board file says each.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::goose::{Board, CellDescription, Description, Effect, MAX_REST, Movement, Picture, Square};

/// What a form proposes for a move, since longer ones upset a game.
const USUAL_MOVE: u16 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(super) enum EffectKind {
    Nothing,
    Question,
    Again,
    Forward,
    Back,
    Jump,
    Ladder,
    Snake,
    Goose,
    Rest,
    Trap,
}

impl EffectKind {
    const ALL: [Self; 11] = [
        Self::Nothing,
        Self::Question,
        Self::Forward,
        Self::Back,
        Self::Again,
        Self::Rest,
        Self::Ladder,
        Self::Snake,
        Self::Goose,
        Self::Jump,
        Self::Trap,
    ];

    pub(super) fn takes_text(self) -> bool {
        self != Self::Question
    }

    pub(super) fn can_be_begun_on(self) -> bool {
        matches!(self, Self::Nothing | Self::Question)
    }

    fn can_earn_throw(self) -> bool {
        matches!(self, Self::Forward | Self::Back | Self::Jump)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub(super) struct SquareEffect {
    pub(super) kind: EffectKind,
    /// The squares to move, the square to go to or the turns to miss, where the kind has such a number.
    pub(super) amount: u16,
    /// Whether a move earns another throw.
    pub(super) again: bool,
}

impl SquareEffect {
    pub(super) fn of(board: &Board, square: Square) -> Self {
        let effect = board.effect(square);
        let (kind, amount) = match effect {
            Effect::Nothing | Effect::Win => (EffectKind::Nothing, 0),
            Effect::Ask => (EffectKind::Question, 0),
            Effect::ThrowAgain => (EffectKind::Again, 0),
            Effect::MoveAgain => (EffectKind::Goose, 0),
            Effect::MissTurns(turns) => (EffectKind::Rest, turns.into()),
            Effect::HoldUntilJoined => (EffectKind::Trap, 0),
            Effect::JumpTo { to, by: Movement::Ladder } => (EffectKind::Ladder, to.0),
            Effect::JumpTo { to, by: Movement::Snake } => (EffectKind::Snake, to.0),
            Effect::StopOn { to, by: Movement::Shift, .. } if to > square => {
                (EffectKind::Forward, to.0 - square.0)
            }
            Effect::StopOn { to, by: Movement::Shift, .. } => (EffectKind::Back, square.0 - to.0),
            Effect::JumpTo { to, .. } | Effect::StopOn { to, .. } => (EffectKind::Jump, to.0),
        };
        Self { kind, amount, again: kind.can_earn_throw() && effect.throws_again() }
    }

    /// Gives this effect to the square of `cell`, of which `board` says nothing yet.
    pub(super) fn place(self, mut cell: CellDescription, board: &mut Description) {
        let bare = CellDescription { at: cell.at, ..CellDescription::default() };
        let is_bare = cell == bare;
        let to = Square(self.amount);
        let squares = i16::try_from(self.amount).unwrap_or(i16::MAX);
        match self.kind {
            EffectKind::Nothing => {}
            EffectKind::Question => insert_sorted(&mut board.question_squares, cell.at),
            EffectKind::Again => cell.again = true,
            EffectKind::Forward => cell.shift = Some(squares),
            EffectKind::Back => cell.shift = Some(-squares),
            EffectKind::Jump => cell.jump = Some(to),
            EffectKind::Rest => cell.rest = Some(u8::try_from(self.amount).unwrap_or(u8::MAX)),
            EffectKind::Trap => cell.trap = true,
            EffectKind::Goose if is_bare => insert_sorted(&mut board.geese, cell.at),
            EffectKind::Ladder if is_bare => insert_sorted(&mut board.ladders, (cell.at, to)),
            EffectKind::Snake if is_bare => insert_sorted(&mut board.snakes, (cell.at, to)),
            // The lists hold no names, so a cell does the same.
            EffectKind::Goose => cell.goose = true,
            EffectKind::Ladder => (cell.jump, cell.picture) = (Some(to), Some(Picture::Ladder)),
            EffectKind::Snake => (cell.jump, cell.picture) = (Some(to), Some(Picture::Snake)),
        }
        cell.again |= self.again && self.kind.can_earn_throw();
        if cell != bare {
            board.cells.push(cell);
            board.cells.sort_by_key(|cell| cell.at);
        }
    }
}

fn insert_sorted<T: Ord>(list: &mut Vec<T>, item: T) {
    list.push(item);
    list.sort_unstable();
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct EffectChoice {
    pub(super) kind: EffectKind,
    pub(super) amount: Option<AmountField>,
    can_earn_throw: bool,
    takes_text: bool,
}

#[derive(Debug, Serialize, TS)]
pub(super) struct AmountField {
    /// What it counts, as a case of the message `effect-amount`.
    what: &'static str,
    pub(super) range: [u16; 2],
    pub(super) usual: u16,
}

impl EffectChoice {
    pub(super) fn all(board: &Board, square: Square) -> Vec<Self> {
        if square == Square::START || square == board.last() {
            return Vec::new();
        }
        let is_possible = |kind: &EffectKind| match kind {
            EffectKind::Question => board.has_questions() && !board.is_together(),
            EffectKind::Rest | EffectKind::Trap => !board.is_together(),
            _ => true,
        };
        let choice = |kind: EffectKind| Self {
            kind,
            amount: AmountField::of(kind, square.number(), board.size()),
            can_earn_throw: kind.can_earn_throw(),
            takes_text: kind.takes_text(),
        };
        EffectKind::ALL.into_iter().filter(is_possible).map(choice).collect()
    }
}

impl AmountField {
    fn of(kind: EffectKind, square: u16, last: u16) -> Option<Self> {
        let ahead = square + 2 * USUAL_MOVE;
        let (what, [least, most], usual) = match kind {
            EffectKind::Forward => ("squares", [1, last - square], USUAL_MOVE),
            EffectKind::Back => ("squares", [1, square], USUAL_MOVE),
            EffectKind::Jump => ("target", [0, last], ahead),
            EffectKind::Ladder => ("target", [square + 1, last], ahead),
            EffectKind::Snake => ("target", [0, square - 1], square.saturating_sub(2 * USUAL_MOVE)),
            EffectKind::Rest => ("turns", [1, MAX_REST.into()], 1),
            _ => return None,
        };
        Some(Self { what, range: [least, most], usual: usual.clamp(least, most) })
    }
}
