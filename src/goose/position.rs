//! Where the players are, whose turn it is, and what a move does to both.

use smallvec::SmallVec;

use super::{Board, Collision, Effect, Square, Step, Throw, Turns};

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
    fn move_to(&mut self, square: Square) {
        *self = Self { square, previous: self.square, rest: 0 };
    }
}

/// Something that happened. Players are named by their seat, which is their place in joining order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Threw { seat: usize, throw: Throw },
    Travelled { seat: usize, step: Step },
    Swapped { on: Square, victim: usize, to: Square },
    Blocked { seat: usize, on: Square, by: usize, stays_on: Square },
    Rests { seat: usize, turns: u8 },
    Trapped { seat: usize },
    Freed { seat: usize, from: Square, by: usize },
    MissedTurn { seat: usize, trapped: bool },
    Finished(Finish),
}

/// How a race ends by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finish {
    Won {
        seat: usize,
    },
    /// Everyone is trapped, so nobody can ever throw again.
    NoWinner,
}

/// The state of one race. Whoever [`Self::next_seat`] names can throw: missed turns have already passed.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub(crate) tokens: SmallVec<[Token; 8]>,
    /// With free turns this may be one past the last seat, so that a player who joins now is next.
    pub(crate) next: usize,
}

impl Clone for Position {
    fn clone(&self) -> Self {
        Self { tokens: SmallVec::from_slice(&self.tokens), next: self.next }
    }

    /// Undo copies a position for every move, into storage that it reuses.
    #[inline(always)]
    fn clone_from(&mut self, source: &Self) {
        if self.tokens.len() == source.tokens.len() {
            self.tokens.copy_from_slice(&source.tokens);
        } else {
            self.tokens = SmallVec::from_slice(&source.tokens);
        }
        self.next = source.next;
    }
}

impl Position {
    /// Everyone on Start.
    pub(crate) fn new(players: usize) -> Self {
        Self { tokens: SmallVec::from_elem(Token::default(), players), next: 0 }
    }

    /// Who throws next in joining order; seat 0 if there is nobody.
    #[inline]
    pub(crate) fn next_seat(&self) -> usize {
        if self.next < self.tokens.len() { self.next } else { 0 }
    }

    /// The first player other than `seat` who is on `square`.
    #[inline]
    pub(crate) fn other_on(&self, square: Square, seat: usize) -> Option<usize> {
        self.others_on(square, seat).next()
    }

    #[inline]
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
    pub(crate) fn finish(&self, board: &Board) -> Option<Finish> {
        match self.tokens.iter().position(|token| token.square == board.last()) {
            Some(seat) => Some(Finish::Won { seat }),
            None => self.is_deadlocked(board).then_some(Finish::NoWinner),
        }
    }

    fn is_deadlocked(&self, board: &Board) -> bool {
        !self.tokens.is_empty() && (0..self.tokens.len()).all(|seat| self.is_trapped(board, seat))
    }

    /// Plays one throw for `seat` and passes the turn on. The caller has checked that `seat` may move.
    #[inline]
    pub(crate) fn play(
        &mut self,
        board: &Board,
        seat: usize,
        throw: Throw,
        note: &mut impl FnMut(Event),
    ) -> Option<Finish> {
        note(Event::Threw { seat, throw });
        let landing =
            board.travel(self.tokens[seat].square, throw, |step| note(Event::Travelled { seat, step }));
        if let Some(square) = landing {
            self.land(board, seat, square, note);
        }
        if landing == Some(board.last()) {
            note(Event::Finished(Finish::Won { seat }));
            return Some(Finish::Won { seat });
        }
        self.next = seat + 1;
        self.settle_turn(board, note)
    }

    #[inline]
    fn land(&mut self, board: &Board, seat: usize, square: Square, note: &mut impl FnMut(Event)) {
        let from = self.tokens[seat].square;
        let met = self.other_on(square, seat).map(|other| (other, board.collision_on(square)));
        if let Some((by, Collision::Block)) = met {
            note(Event::Blocked { seat, on: square, by, stays_on: from });
            return;
        }
        self.tokens[seat].move_to(square);
        match board.effect(square) {
            Effect::MissTurns(turns) => {
                self.tokens[seat].rest = turns;
                note(Event::Rests { seat, turns });
            }
            Effect::HoldUntilJoined => self.note_entering_trap(seat, note),
            Effect::Nothing | Effect::MoveAgain | Effect::JumpTo(_) | Effect::Win => {}
        }
        if let Some((victim, Collision::Swap)) = met {
            self.tokens[victim].move_to(from);
            note(Event::Swapped { on: square, victim, to: from });
        }
    }

    fn note_entering_trap(&self, seat: usize, note: &mut impl FnMut(Event)) {
        let Token { square, previous, .. } = self.tokens[seat];
        note(Event::Trapped { seat });
        let mut others = self.others_on(square, seat);
        if let (Some(freed), None, true) = (others.next(), others.next(), previous != square) {
            note(Event::Freed { seat: freed, from: square, by: seat });
        }
    }

    /// Passes the turns of those who cannot throw, until it reaches someone who can.
    #[inline]
    pub(crate) fn settle_turn(&mut self, board: &Board, note: &mut impl FnMut(Event)) -> Option<Finish> {
        if board.turns == Turns::Free || self.tokens.is_empty() {
            return None;
        }
        if self.is_deadlocked(board) {
            self.next = self.next_seat();
            note(Event::Finished(Finish::NoWinner));
            return Some(Finish::NoWinner);
        }
        loop {
            let seat = self.next_seat();
            let trapped = self.is_trapped(board, seat);
            if !trapped && self.tokens[seat].rest == 0 {
                self.next = seat;
                return None;
            }
            self.tokens[seat].rest = self.tokens[seat].rest.saturating_sub(1);
            note(Event::MissedTurn { seat, trapped });
            self.next = seat + 1;
        }
    }

    /// Seats one more player, on Start.
    pub(crate) fn join(&mut self) {
        self.tokens.push(Token::default());
    }

    /// Takes a player off the board. Call [`Self::settle_turn`] afterwards.
    pub(crate) fn leave(&mut self, seat: usize) {
        self.tokens.remove(seat);
        self.next -= usize::from(self.next > seat);
    }

    /// Puts a player on a square without letting its cell act. Call [`Self::settle_turn`] afterwards.
    pub(crate) fn place(&mut self, seat: usize, square: Square) {
        self.tokens[seat].move_to(square);
    }
}
