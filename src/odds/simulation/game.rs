//! Plays games from the table of moves, one after another.
//!
//! Throws and meetings come from the table. Only who misses a turn is restated here, and `tests::random` holds
//! every game to the one that the rules play.

use super::dice::GameDice;
use super::endless::EndlessCheck;
use super::rounds::play_rounds;
use super::summary::count_one;
use super::{MAX_THROWS, Simulation};
use crate::goose::{Position, RaceEnd, Square, Token};
use crate::odds::OddsError;
use crate::odds::moves::{Landing, Meeting, MoveTable, ThrowResult};
use crate::odds::work::{Work, WorkBatch};

/// How often a game is checked for being endless.
const THROWS_PER_STRETCH: usize = 250;
const _: () = assert!(MAX_THROWS.is_multiple_of(THROWS_PER_STRETCH));

const THROW_WORK: Work = 7;
const MISSED_TURN_WORK: Work = 2;

/// One thread's board and pieces, and its count of the games played on them.
pub(super) struct GameRunner<'a> {
    table: &'a MoveTable<'a>,
    endless: &'a EndlessCheck<'a>,
    position: Position,
    /// By square: how many players are there. This makes a turn cost the same with any number of them.
    crowds: Vec<u8>,
    pub(super) counts: Simulation,
}

/// How far a stretch of a game got.
struct StretchResult {
    throws: usize,
    finish: Option<RaceEnd>,
    work: Work,
}

impl<'a> GameRunner<'a> {
    pub(super) fn new(table: &'a MoveTable<'a>, endless: &'a EndlessCheck<'a>) -> Self {
        let counts = Simulation::empty(table);
        Self { table, endless, position: table.from.clone(), crowds: vec![0; counts.landings.len()], counts }
    }

    pub(super) fn play_game(&mut self, mut dice: GameDice, work: &mut WorkBatch) -> Result<(), OddsError> {
        if self.table.board.is_together() {
            return play_rounds(self.table, self.endless, dice, &mut self.counts, work);
        }
        let mut finish = self.set_up();
        // Each throw is drawn one ahead, so that it is ready when the rest of the turn is known.
        let mut throws_to_come = (dice.kind_of_throw(&self.table.kind_of_outcome), dice);
        let mut throws = 0;
        work.add(30 + 2 * self.table.players() as Work)?;
        while finish.is_none()
            && throws < MAX_THROWS
            && (throws == 0 || !self.endless.can_never_end(&self.position))
        {
            let stretch = if self.table.board.has_questions() {
                self.play_stretch::<true>(&mut throws_to_come)
            } else {
                self.play_stretch::<false>(&mut throws_to_come)
            };
            throws += stretch.throws;
            finish = stretch.finish;
            work.add(stretch.work)?;
        }
        self.counts.games += 1;
        match finish {
            Some(RaceEnd::Won { seat }) => self.counts.wins[seat] += 1,
            Some(RaceEnd::NoWinner) => self.counts.no_winner += 1,
            None => self.counts.cut_off += 1,
        }
        if finish.is_some() {
            count_one(&mut self.counts.lengths, throws);
        }
        Ok(())
    }

    /// Puts the pieces back, and says how the game has ended if it has before a throw.
    fn set_up(&mut self) -> Option<RaceEnd> {
        for token in &self.position.tokens {
            self.crowds[token.square.index()] = 0;
        }
        self.position.tokens.copy_from_slice(&self.table.from.tokens);
        self.position.next = self.table.from.next;
        for token in &self.position.tokens {
            self.crowds[token.square.index()] += 1;
        }
        self.position.finish(self.table.board)
    }

    // Not inlined, so that the loop has the registers to itself. A board without questions pays nothing for them.
    #[inline(never)]
    fn play_stretch<const HAS_QUESTIONS: bool>(
        &mut self,
        throws_to_come: &mut (usize, GameDice),
    ) -> StretchResult {
        let (mut coming, mut dice) = throws_to_come.clone();
        let last = self.table.board.last();
        let kinds = self.table.kinds;
        let kind_of = &self.table.kind_of_outcome[..];
        let results = &self.table.results[..];
        let visits = &mut self.counts.landings[..];
        let mut seat = self.position.next_seat();
        let tokens = &mut self.position.tokens[..];
        let crowds = &mut self.crowds[..];
        let mut pieces = Pieces { traps: &self.table.traps, tokens, crowds, work: 0 };
        let right_percent = self.table.board.description().right_percent;
        let mut throws = 0;
        let mut questions = 0;
        let finish = loop {
            match pieces.next_thrower(seat) {
                Some(thrower) => seat = thrower,
                None if self.table.board.releases_stalemate() => {}
                None => break Some(RaceEnd::NoWinner),
            }
            if throws == THROWS_PER_STRETCH {
                break None;
            }
            throws += 1;
            let from = pieces.tokens[seat].square;
            let kind = std::mem::replace(&mut coming, dice.kind_of_throw(kind_of));
            let result = &results[from.index() * kinds + kind];
            let asks =
                HAS_QUESTIONS && pieces.meeting(seat, result).map_or(result.asks, |meeting| meeting.asks);
            questions += u64::from(asks);
            let Landing { square, again, .. } = if asks && !dice.is_right(right_percent) {
                Landing::on(from)
            } else {
                pieces.land(seat, result)
            };
            visits[square.index()] += 1;
            if square == last {
                break Some(RaceEnd::Won { seat });
            }
            if again {
                // Left to itself the compiler picks the seat without a branch, and each throw waits for the last.
                std::hint::cold_path();
            } else {
                seat = pieces.after(seat);
            }
        };
        let work = pieces.work + (throws as Work + questions) * THROW_WORK;
        self.counts.questions += questions;
        self.position.next = seat;
        *throws_to_come = (coming, dice);
        StretchResult { throws, finish, work }
    }
}

/// The parts of a runner that a turn changes, borrowed so that the compiler can keep them in registers.
/// That needs its methods inlined into both forms of the loop, which the compiler does not do by itself.
struct Pieces<'a> {
    traps: &'a [bool],
    tokens: &'a mut [Token],
    crowds: &'a mut [u8],
    /// Beyond that of the throws themselves.
    work: Work,
}

impl Pieces<'_> {
    #[inline]
    fn after(&self, seat: usize) -> usize {
        if seat + 1 == self.tokens.len() { 0 } else { seat + 1 }
    }

    /// Passes the missed turns from `seat` on. `None` if everyone is trapped.
    #[inline(always)]
    fn next_thrower(&mut self, mut seat: usize) -> Option<usize> {
        let mut trapped_in_a_row = 0;
        while trapped_in_a_row < self.tokens.len() {
            let token = &mut self.tokens[seat];
            let trapped = self.traps[token.square.index()] && self.crowds[token.square.index()] == 1;
            if !trapped && token.rest == 0 {
                return Some(seat);
            }
            token.rest = token.rest.saturating_sub(1);
            trapped_in_a_row = if trapped { trapped_in_a_row + 1 } else { 0 };
            self.work += MISSED_TURN_WORK;
            seat = self.after(seat);
        }
        None
    }

    /// What the throw does instead, if another player is in its way.
    #[inline(always)]
    fn meeting<'r>(&self, seat: usize, result: &'r ThrowResult) -> Option<&'r Meeting> {
        let meeting = result.meeting.as_ref()?;
        let to = result.alone.square;
        let is_there_already = to == self.tokens[seat].square;
        (self.crowds[to.index()] > u8::from(is_there_already)).then_some(meeting)
    }

    #[inline(always)]
    fn land(&mut self, seat: usize, result: &ThrowResult) -> Landing {
        let to = result.alone.square;
        let mut landing = result.alone;
        if let Some(meeting) = self.meeting(seat, result) {
            self.work += THROW_WORK;
            landing = meeting.landing;
            if let Some(square) = meeting.sends_to
                && let Some(victim) = self.tokens.iter().position(|token| token.square == to)
            {
                self.work += victim as Work / 2;
                self.put(victim, square, 0);
            }
        }
        self.put(seat, landing.square, landing.rest);
        landing
    }

    #[inline(always)]
    fn put(&mut self, seat: usize, square: Square, rest: u8) {
        let token = &mut self.tokens[seat];
        self.crowds[token.square.index()] -= 1;
        self.crowds[square.index()] += 1;
        token.square = square;
        token.rest = rest;
    }
}
