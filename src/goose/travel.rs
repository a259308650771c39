//! Where a throw leads on an empty board.

use super::{Board, Effect, Overshoot, Square, Throw};

/// One leg of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Opened {
        to: Square,
    },
    Moved {
        from: Square,
        to: Square,
    },
    MovedAgain {
        to: Square,
    },
    Bounced {
        to: Square,
    },
    Jumped {
        to: Square,
    },
    /// The board does not let a move pass its last square.
    Overshot {
        stays_on: Square,
    },
}

impl Board {
    /// The square where `throw` comes to rest, or `None` if it is forfeited. `note` hears of each leg.
    #[inline]
    pub(crate) fn travel(&self, from: Square, throw: Throw, mut note: impl FnMut(Step)) -> Option<Square> {
        if let (Square::START, Throw::Faces(faces)) = (from, throw)
            && let Some(opening) = self.openings.iter().find(|opening| opening.faces.same_in_any_order(faces))
        {
            note(Step::Opened { to: opening.to });
            return Some(opening.to);
        }
        let mut journey = Journey::new(self, from, throw.total());
        if !journey.stride(|to| Step::Moved { from, to }, &mut note) {
            return None;
        }
        // This ends, because a board with an endless move is refused on loading.
        while journey.follow_cell(&mut note) {}
        Some(journey.square)
    }

    /// A square and a total from which geese and jumps would pass a player on for ever.
    pub(super) fn endless_move(&self) -> Option<EndlessMove> {
        // A journey is a square and a direction, so one with more legs than that has come round.
        let most_legs = 2 * self.cells.len();
        let starts = self.squares().filter(|&square| square != self.last());
        starts.flat_map(|from| (1..=self.dice.highest_total()).map(move |total| (from, total))).find_map(
            |(from, total)| {
                let mut journey = Journey::new(self, from, total);
                let endless = journey.stride(|to| Step::Moved { from, to }, &mut |_| ())
                    && (0..=most_legs).all(|_| journey.follow_cell(&mut |_| ()));
                endless.then_some(EndlessMove { from, total, through: journey.square })
            },
        )
    }
}

pub(super) struct EndlessMove {
    pub(super) from: Square,
    pub(super) total: u8,
    /// A square on the loop itself.
    pub(super) through: Square,
}

struct Journey<'a> {
    board: &'a Board,
    square: Square,
    total: u16,
    backwards: bool,
}

impl<'a> Journey<'a> {
    fn new(board: &'a Board, square: Square, total: u8) -> Self {
        Self { board, square, total: total.into(), backwards: false }
    }

    /// Moves by the total, and says whether the board allowed that.
    #[inline]
    fn stride(&mut self, leg: impl FnOnce(Square) -> Step, note: &mut impl FnMut(Step)) -> bool {
        let last = self.board.size();
        let reached = if self.backwards {
            self.square.0.saturating_sub(self.total)
        } else {
            self.square.0 + self.total
        };
        let excess = reached.saturating_sub(last);
        if excess > 0 && self.board.overshoot == Overshoot::Stay {
            note(Step::Overshot { stays_on: self.square });
            return false;
        }
        self.square = Square(reached.min(last));
        note(leg(self.square));
        if excess > 0 && self.board.overshoot == Overshoot::Bounce {
            self.backwards = true;
            self.square = Square(last.saturating_sub(excess));
            note(Step::Bounced { to: self.square });
        }
        true
    }

    /// Lets the cell underfoot act, and says whether it sent the player on.
    #[inline]
    fn follow_cell(&mut self, note: &mut impl FnMut(Step)) -> bool {
        match self.board.effect(self.square) {
            Effect::MoveAgain => self.stride(|to| Step::MovedAgain { to }, note),
            Effect::JumpTo(to) => {
                self.square = to;
                note(Step::Jumped { to });
                true
            }
            Effect::Nothing | Effect::MissTurns(_) | Effect::HoldUntilJoined | Effect::Win => false,
        }
    }
}
