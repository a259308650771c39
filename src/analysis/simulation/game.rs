//! Plays games from the tables, one after another.

use super::dice::GameDice;
use super::hope::Hope;
use super::{MAX_THROWS, Simulation};
use crate::analysis::OddsError;
use crate::analysis::track::{Ground, Landing, Track};
use crate::analysis::work::{Tab, Work};
use crate::goose::{Collision, Position, RaceEnd, Square, Token};

/// How often a game is checked for being hopeless.
const THROWS_PER_STRETCH: usize = 250;
const _: () = assert!(MAX_THROWS.is_multiple_of(THROWS_PER_STRETCH));

const THROW_WORK: Work = 7;
const MISSED_TURN_WORK: Work = 2;

/// One thread's board and pieces, and its count of the games played on them.
pub(super) struct Table<'a> {
    track: &'a Track<'a>,
    hope: &'a Hope<'a>,
    position: Position,
    /// By square: how many players are there. This makes a turn cost the same with any number of them.
    crowds: Vec<u8>,
    pub(super) counts: Simulation,
}

/// How far a stretch of a game got.
struct Stretch {
    throws: usize,
    finish: Option<RaceEnd>,
    work: Work,
}

impl<'a> Table<'a> {
    pub(super) fn new(track: &'a Track<'a>, hope: &'a Hope<'a>) -> Self {
        let counts = Simulation::empty(track);
        Self { track, hope, position: track.from.clone(), crowds: vec![0; counts.landings.len()], counts }
    }

    pub(super) fn play_game(&mut self, mut dice: GameDice, tab: &mut Tab) -> Result<(), OddsError> {
        let mut finish = self.set_up();
        let mut throws = 0;
        tab.add(30 + 2 * self.track.players() as Work)?;
        while finish.is_none() && throws < MAX_THROWS && (throws == 0 || !self.hope.is_gone(&self.position)) {
            let stretch = self.play_stretch(&mut dice);
            throws += stretch.throws;
            finish = stretch.finish;
            tab.add(stretch.work)?;
        }
        self.counts.games += 1;
        match finish {
            Some(RaceEnd::Won { seat }) => self.counts.wins[seat] += 1,
            Some(RaceEnd::NoWinner) => self.counts.no_winner += 1,
            None => self.counts.cut_off += 1,
        }
        if finish.is_some() {
            self.counts.count_length(throws);
        }
        Ok(())
    }

    /// Puts the pieces back, and says how the game has ended if it has before a throw.
    fn set_up(&mut self) -> Option<RaceEnd> {
        for token in &self.position.tokens {
            self.crowds[token.square.index()] = 0;
        }
        self.position.clone_from(self.track.from);
        for token in &self.position.tokens {
            self.crowds[token.square.index()] += 1;
        }
        self.position.finish(self.track.board)
    }

    // Not inlined, so that the loop has the registers to itself.
    #[inline(never)]
    fn play_stretch(&mut self, dice: &mut GameDice) -> Stretch {
        let (last, outcomes) = (self.track.board.last(), self.track.outcomes);
        let (landings, visits) = (&self.track.landings[..], &mut self.counts.landings[..]);
        let mut seat = self.position.next_seat();
        let (tokens, crowds) = (&mut self.position.tokens[..], &mut self.crowds[..]);
        let mut pieces = Pieces { ground: &self.track.ground, tokens, crowds, work: 0 };
        let mut throws = 0;
        let finish = loop {
            let Some(thrower) = pieces.next_thrower(seat) else { break Some(RaceEnd::NoWinner) };
            seat = thrower;
            if throws == THROWS_PER_STRETCH {
                break None;
            }
            throws += 1;
            let from = pieces.tokens[seat].square;
            let square = pieces.land(seat, landings[from.index() * outcomes + dice.throw(outcomes)]);
            visits[square.index()] += 1;
            if square == last {
                break Some(RaceEnd::Won { seat });
            }
            seat = pieces.after(seat);
        };
        let work = pieces.work + throws as Work * THROW_WORK;
        self.position.next = seat;
        Stretch { throws, finish, work }
    }
}

/// The parts of a table that a turn changes, borrowed so that the compiler can keep them in registers.
struct Pieces<'a> {
    ground: &'a [Ground],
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
    #[inline]
    fn next_thrower(&mut self, mut seat: usize) -> Option<usize> {
        let mut trapped_in_a_row = 0;
        while trapped_in_a_row < self.tokens.len() {
            let token = &mut self.tokens[seat];
            let trapped = self.ground[token.square.index()].trap && self.crowds[token.square.index()] == 1;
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

    /// Gives the square that the thrower is on afterwards.
    #[inline]
    fn land(&mut self, seat: usize, Landing { square: to, rest, collision }: Landing) -> Square {
        let from = self.tokens[seat].square;
        if collision != Collision::Share && self.crowds[to.index()] > u8::from(to == from) {
            self.work += THROW_WORK;
            if collision == Collision::Block {
                return from;
            }
            if let Some(victim) = self.tokens.iter().position(|token| token.square == to) {
                self.work += victim as Work / 2;
                self.put(victim, from, 0);
            }
        }
        self.put(seat, to, rest);
        to
    }

    #[inline]
    fn put(&mut self, seat: usize, square: Square, rest: u8) {
        let token = &mut self.tokens[seat];
        self.crowds[token.square.index()] -= 1;
        self.crowds[square.index()] += 1;
        (token.square, token.rest) = (square, rest);
    }
}
