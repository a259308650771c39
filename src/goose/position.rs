//! Where the players are, whose turn it is, and what a move does to both.

use smallvec::SmallVec;

use super::{Arrival, Board, Collision, Effect, RaceEvent, Square, Throw, Turns};

/// The most players at a table, and so in a race.
pub(crate) const MAX_PLAYERS: usize = 64;

/// One player's piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Token {
    pub(crate) square: Square,
    pub(crate) previous: Square,
    /// Turns still to be missed.
    pub(crate) rest: u8,
}

impl Token {
    /// Whether it is known to have moved, rather than standing where some seat begins.
    pub(crate) fn has_moved(self, board: &Board) -> bool {
        !board.description().head_start.iter().chain([&Square::START]).any(|&start| self == Self::on(start))
    }

    /// A piece that has not moved.
    pub(crate) fn on(square: Square) -> Self {
        Self { square, previous: square, rest: 0 }
    }

    fn move_to(&mut self, square: Square) {
        *self = Self { square, previous: self.square, rest: 0 };
    }
}

/// How a race ends by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RaceEnd {
    Won {
        seat: usize,
    },
    /// Everyone is trapped, and the board releases nobody.
    NoWinner,
}

/// The state of one race. Whoever [`Self::next_seat`] names can throw: missed turns have already passed.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub(crate) tokens: SmallVec<[Token; 8]>,
    /// With free turns this may be one past the last seat, so that a player who joins now is next.
    pub(crate) next: usize,
}

/// Each move copies the position for `undo`, and `SmallVec`'s own `clone` takes one token at a time.
impl Clone for Position {
    fn clone(&self) -> Self {
        Self { tokens: SmallVec::from_slice(&self.tokens), next: self.next }
    }
}

impl Position {
    /// Everyone where their seat begins.
    pub(crate) fn start(board: &Board, players: usize) -> Self {
        Self { tokens: (0..players).map(|seat| Token::on(board.head_start(seat))).collect(), next: 0 }
    }

    /// Whether nobody has moved.
    pub(crate) fn is_start(&self, board: &Board) -> bool {
        *self == Self::start(board, self.tokens.len())
    }

    /// Who throws next in joining order; seat 0 if there is nobody.
    pub(crate) fn next_seat(&self) -> usize {
        if self.next < self.tokens.len() { self.next } else { 0 }
    }

    /// The first player other than `seat` who is on `square`.
    pub(crate) fn other_on(&self, square: Square, seat: usize) -> Option<usize> {
        self.others_on(square, seat).next()
    }

    fn others_on(&self, square: Square, seat: usize) -> impl Iterator<Item = usize> {
        let tokens = self.tokens.iter().enumerate();
        tokens.filter(move |&(other, token)| other != seat && token.square == square).map(|(other, _)| other)
    }

    /// Whether `seat` is on a trap with nobody there to free them.
    pub(crate) fn is_trapped(&self, board: &Board, seat: usize) -> bool {
        let square = self.tokens[seat].square;
        board.is_trap(square) && self.other_on(square, seat).is_none()
    }

    /// How the race has ended, if it has.
    pub(crate) fn finish(&self, board: &Board) -> Option<RaceEnd> {
        match self.tokens.iter().position(|token| token.square == board.last()) {
            Some(seat) => Some(RaceEnd::Won { seat }),
            None if self.is_stalemate(board) && !board.releases_stalemate() => Some(RaceEnd::NoWinner),
            None => None,
        }
    }

    /// Whether every player is trapped.
    fn is_stalemate(&self, board: &Board) -> bool {
        !self.tokens.is_empty() && (0..self.tokens.len()).all(|seat| self.is_trapped(board, seat))
    }

    /// Whether `seat` would throw on their turn, and not miss it.
    pub(crate) fn can_throw(&self, board: &Board, seat: usize) -> bool {
        if self.is_trapped(board, seat) {
            board.releases_stalemate() && self.is_stalemate(board)
        } else {
            self.tokens[seat].rest == 0
        }
    }

    /// Plays one throw for `seat`, and passes the turn on unless it earns another.
    /// The caller has checked that `seat` may move.
    pub(crate) fn play(
        &mut self,
        board: &Board,
        seat: usize,
        throw: Throw,
        tell: &mut impl FnMut(RaceEvent),
    ) -> Option<RaceEnd> {
        tell(RaceEvent::Threw { throw });
        let arrival = board.travel(self.tokens[seat].square, throw, &mut *tell);
        let landed = match arrival {
            Some(arrival) if self.land(board, seat, arrival.square, tell) => Some(arrival),
            _ => None,
        };
        if let Some(Arrival { square, silent, .. }) = landed {
            if !silent && board.text(square).is_some() {
                tell(RaceEvent::Read { on: square });
            }
            if square == board.last() {
                return Some(RaceEnd::Won { seat });
            }
        }
        if board.earns_throw(throw, landed) {
            tell(RaceEvent::ThrowsAgain);
            self.next = seat;
            return None;
        }
        self.next = seat + 1;
        self.settle_turn(board, tell)
    }

    /// The seats of those who are furthest on.
    pub(crate) fn leaders(&self) -> Vec<usize> {
        let furthest = self.tokens.iter().map(|token| token.square).max();
        (0..self.tokens.len()).filter(|&seat| Some(self.tokens[seat].square) == furthest).collect()
    }

    /// The square on which `throw` draws a question, if it does. Then [`Self::play`] is what follows from a right
    /// answer, and [`Self::miss`] from a wrong one.
    pub(crate) fn asks(&self, board: &Board, seat: usize, throw: Throw) -> Option<Square> {
        if !board.has_questions() {
            return None;
        }
        let square = board.travel(self.tokens[seat].square, throw, |_| ())?.square;
        let is_blocked =
            self.other_on(square, seat).is_some() && board.collision_on(square) == Collision::Block;
        (board.effect(square) == Effect::Ask && !is_blocked).then_some(square)
    }

    /// A wrong answer: nobody moves, and the turn passes.
    pub(crate) fn miss(
        &mut self,
        board: &Board,
        seat: usize,
        tell: &mut impl FnMut(RaceEvent),
    ) -> Option<RaceEnd> {
        self.next = seat + 1;
        self.settle_turn(board, tell)
    }

    /// Ends a move on `square`, and says whether it could: another player may block it.
    fn land(&mut self, board: &Board, seat: usize, square: Square, tell: &mut impl FnMut(RaceEvent)) -> bool {
        let from = self.tokens[seat].square;
        let met = self.other_on(square, seat).map(|other| (other, board.collision_on(square)));
        if let Some((by, Collision::Block)) = met {
            tell(RaceEvent::Blocked { on: square, by, stays_on: from });
            return false;
        }
        self.tokens[seat].move_to(square);
        match board.effect(square) {
            Effect::MissTurns(turns) => {
                self.tokens[seat].rest = turns;
                tell(RaceEvent::Rests { on: square, turns });
            }
            Effect::HoldUntilJoined => tell(RaceEvent::Trapped { on: square }),
            _ => {}
        }
        match met {
            Some((other, Collision::Swap)) => {
                self.tokens[other].move_to(from);
                tell(RaceEvent::Swapped { seat: other, from: square, to: from });
            }
            // Only someone who was alone on the trap until now is freed.
            Some((other, _))
                if board.is_trap(square) && from != square && self.others_on(square, seat).count() == 1 =>
            {
                tell(RaceEvent::Freed { seat: other, from: square });
            }
            _ => {}
        }
        true
    }

    /// Passes the turns of those who cannot throw, until it reaches someone who can.
    pub(crate) fn settle_turn(&mut self, board: &Board, tell: &mut impl FnMut(RaceEvent)) -> Option<RaceEnd> {
        if board.description().turns == Turns::Free || self.tokens.is_empty() {
            return None;
        }
        if self.is_stalemate(board) {
            self.next = self.next_seat();
            if !board.releases_stalemate() {
                return Some(RaceEnd::NoWinner);
            }
            tell(RaceEvent::Stalemate { seat: self.next });
            return None;
        }
        loop {
            let seat = self.next_seat();
            let trapped = self.is_trapped(board, seat);
            if !trapped && self.tokens[seat].rest == 0 {
                self.next = seat;
                return None;
            }
            self.tokens[seat].rest = self.tokens[seat].rest.saturating_sub(1);
            tell(RaceEvent::MissedTurn { seat, trapped });
            self.next = seat + 1;
        }
    }

    /// Seats one more player: on their seat's head start if there is room, otherwise on Start.
    pub(crate) fn join(&mut self, board: &Board) {
        let seat = self.tokens.len();
        let square = board.head_start(seat);
        let has_room = board.has_room_for_many(square) || self.other_on(square, seat).is_none();
        self.tokens.push(Token::on(if has_room { square } else { Square::START }));
    }

    /// Takes a player off the board. Call [`Self::settle_turn`] afterwards.
    pub(crate) fn leave(&mut self, board: &Board, seat: usize) {
        if self.is_start(board) {
            // The others move up a seat, and head starts go with the seats.
            self.tokens.pop();
        } else {
            self.tokens.remove(seat);
            self.next -= usize::from(self.next > seat);
        }
    }

    /// Puts a player on a square without letting its cell act. Call [`Self::settle_turn`] afterwards.
    pub(crate) fn place(&mut self, seat: usize, square: Square) {
        self.tokens[seat].move_to(square);
    }
}
