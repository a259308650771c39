//! Where a throw leads on an empty board.

use std::collections::BTreeSet;

use super::{Board, Effect, Forfeit, Movement, Overshoot, RaceEvent, Square, Throw};

/// Where a move comes to rest, unless another player is in the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arrival {
    pub(crate) square: Square,
    /// Whether a cell with `again` acted.
    pub(crate) again: bool,
    /// Whether ending here shows no text: the cell has shown it already, or is one that another led to.
    pub(super) silent: bool,
}

impl Board {
    /// Where `throw` comes to rest, or `None` if it is forfeited. `tell` hears of each step.
    pub(crate) fn travel(
        &self,
        from: Square,
        throw: Throw,
        mut tell: impl FnMut(RaceEvent),
    ) -> Option<Arrival> {
        let rules = self.description();
        if from == Square::START {
            let matching =
                |faces| rules.openings.iter().find(|opening| opening.faces.same_in_any_order(faces));
            if let Some(opening) = throw.faces().and_then(matching) {
                tell(RaceEvent::Moved { from, to: opening.to, by: Movement::Opening });
                return Some(Arrival { square: opening.to, again: false, silent: false });
            }
            if !rules.enter_on.is_empty() && !rules.enter_on.contains(&throw.total()) {
                tell(RaceEvent::Stayed { on: from, cause: Forfeit::NoEntry });
                return None;
            }
        }
        let mut journey = Journey::begin(self, from, throw.total(), &mut tell)?;
        // This ends, because a board with an endless move is refused on loading.
        loop {
            if let Some(arrival) = journey.follow_cell(&mut tell) {
                return Some(arrival);
            }
        }
    }

    /// Whether the player throws once more. `landed` is `None` for a throw that was forfeited or blocked.
    pub(crate) fn earns_throw(&self, throw: Throw, landed: Option<Arrival>) -> bool {
        let earned =
            self.description().again_on.contains(&throw.total()) || landed.is_some_and(|at| at.again);
        earned && !landed.is_some_and(|at| at.square == self.last() || self.effect(at.square).holds())
    }

    /// A square and a total from which geese and jumps would pass a player on for ever, and the loop's squares.
    pub(super) fn endless_move(&self) -> Option<(Square, u8, Vec<Square>)> {
        let with_totals = |square| (1..=self.dice().highest_total()).map(move |total| (square, total));
        // Every loop has a jump, so a board is cleared by setting out from those alone, in both directions.
        let jumps = self.squares().filter(|&square| matches!(self.effect(square), Effect::JumpTo { .. }));
        jumps.flat_map(with_totals).find_map(|(square, total)| {
            let journey = |backwards| Journey { board: self, square, total: total.into(), backwards };
            journey(false).endless_round().or_else(|| journey(true).endless_round())
        })?;
        // A loop counts only if some throw leads into it.
        (0..self.size()).map(Square).flat_map(with_totals).find_map(|(from, total)| {
            Some((from, total, Journey::begin(self, from, total, &mut |_| ())?.endless_round()?))
        })
    }
}

struct Journey<'a> {
    board: &'a Board,
    square: Square,
    total: u16,
    backwards: bool,
}

impl<'a> Journey<'a> {
    /// Moves by the total, unless the board forbids that.
    fn begin(board: &'a Board, from: Square, total: u8, tell: &mut impl FnMut(RaceEvent)) -> Option<Self> {
        let mut journey = Self { board, square: from, total: total.into(), backwards: false };
        journey.stride(Movement::Throw, tell).then_some(journey)
    }

    /// Moves by the total, and says whether the board allowed that.
    fn stride(&mut self, by: Movement, tell: &mut impl FnMut(RaceEvent)) -> bool {
        let last = self.board.size();
        let overshoot = self.board.description().overshoot;
        let reached = if self.backwards {
            self.square.0.saturating_sub(self.total)
        } else {
            self.square.0 + self.total
        };
        let excess = reached.saturating_sub(last);
        if excess > 0 && overshoot == Overshoot::Stay {
            tell(RaceEvent::Stayed { on: self.square, cause: Forfeit::Overshoot });
            return false;
        }
        self.go(Square(reached.min(last)), by, tell);
        if excess > 0 && overshoot == Overshoot::Bounce {
            self.backwards = true;
            self.go(Square(last.saturating_sub(excess)), Movement::Bounce, tell);
        }
        true
    }

    /// The squares that it keeps passing through, if it never ends.
    fn endless_round(mut self) -> Option<Vec<Square>> {
        // A journey is a square and a direction, so one with more legs than that has come round.
        let most_legs = 2 * (usize::from(self.board.size()) + 1);
        let mut squares =
            std::iter::from_fn(|| self.follow_cell(&mut |_| ()).is_none().then_some(self.square));
        squares.nth(most_legs)?;
        Some(squares.take(most_legs).collect::<BTreeSet<_>>().into_iter().collect())
    }

    fn go(&mut self, to: Square, by: Movement, tell: &mut impl FnMut(RaceEvent)) {
        tell(RaceEvent::Moved { from: self.square, to, by });
        self.square = to;
    }

    /// Lets the cell underfoot act. `None` if it passes the player on to another.
    fn follow_cell(&mut self, tell: &mut impl FnMut(RaceEvent)) -> Option<Arrival> {
        let effect = self.board.effect(self.square);
        if !effect.acts() || effect.holds() || effect == Effect::Ask {
            return Some(Arrival { square: self.square, again: false, silent: false });
        }
        if self.board.text(self.square).is_some() {
            tell(RaceEvent::Read { on: self.square });
        }
        if let Effect::JumpTo { to, by } | Effect::StopOn { to, by, .. } = effect {
            self.go(to, by, tell);
        }
        let passed_on = match effect {
            Effect::MoveAgain => self.stride(Movement::Goose, tell),
            other => matches!(other, Effect::JumpTo { .. }),
        };
        (!passed_on).then_some(Arrival { square: self.square, again: effect.throws_again(), silent: true })
    }
}
