//! A board: its track and the settings that it is played by.

use super::cell::Cell;
use super::{Dice, Effect, Faces, Look, Square};
use crate::text::Name;

/// A board for the Game of the Goose, checked to be playable.
///
/// ```
/// use goose_game::Board;
///
/// let classic = Board::built_in("classic").unwrap();
/// assert_eq!(classic.size(), 63);
///
/// let own = Board::from_toml("name = \"Garden race\"\nsize = 30\ngeese = [5, 9]")?;
/// assert_eq!(own.name(), Some("Garden race"));
/// # Ok::<(), goose_game::BoardError>(())
/// ```
#[derive(Debug)]
pub struct Board {
    pub(super) name: Option<Name>,
    pub(crate) dice: Dice,
    pub(crate) turns: Turns,
    pub(crate) overshoot: Overshoot,
    pub(crate) collision: Collision,
    pub(crate) openings: Vec<Opening>,
    /// One for each square, Start included.
    pub(super) cells: Vec<Box<dyn Cell>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turns {
    Strict,
    Free,
}

/// What becomes of a move past the last square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overshoot {
    Bounce,
    Stay,
    Win,
}

/// What happens when a move ends on another player's square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Collision {
    Swap,
    Block,
    Share,
}

/// A throw from Start that goes straight to a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Opening {
    pub(crate) faces: Faces,
    pub(crate) to: Square,
}

impl Board {
    /// The name that the board's file gives it, if any.
    pub fn name(&self) -> Option<&str> {
        self.name.as_ref().map(Name::as_str)
    }

    /// The number of the last square. Start is square 0.
    #[inline]
    pub fn size(&self) -> u16 {
        (self.cells.len() - 1) as u16
    }

    #[inline]
    pub(crate) fn last(&self) -> Square {
        Square(self.size())
    }

    /// Every square, from Start to the last.
    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        (0..=self.size()).map(Square)
    }

    #[inline]
    pub(crate) fn effect(&self, square: Square) -> Effect {
        self.cells[square.index()].effect()
    }

    #[inline]
    pub(crate) fn look(&self, square: Square) -> Look<'_> {
        self.cells[square.index()].look()
    }

    #[inline]
    pub(crate) fn is_trap(&self, square: Square) -> bool {
        self.effect(square) == Effect::HoldUntilJoined
    }

    /// The turns that ending a move on `square` costs.
    pub(crate) fn rest_on(&self, square: Square) -> u8 {
        if let Effect::MissTurns(turns) = self.effect(square) { turns } else { 0 }
    }

    /// What happens to a move that ends on `square` while another player stands there.
    pub(crate) fn collision_on(&self, square: Square) -> Collision {
        if self.is_trap(square) || (square == Square::START && self.collision == Collision::Swap) {
            Collision::Share
        } else {
            self.collision
        }
    }

    /// Whether two players can be on `square` at once.
    pub(crate) fn has_room_for_many(&self, square: Square) -> bool {
        square == Square::START || self.collision_on(square) == Collision::Share
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || self.to_toml("") == other.to_toml("")
    }
}

impl Eq for Board {}
