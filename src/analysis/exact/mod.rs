//! The exact odds. The chance of every state is carried forward turn by turn, until the bounds on what is
//! still to come are close enough.

mod ledger;
mod matrix;
mod pace;
mod turn;

use std::num::NonZeroUsize;

use self::ledger::{Census, Flow, Ledger, Verdict};
use self::matrix::Matrix;
use self::pace::Pace;
use self::turn::{LANES, Turn};
use super::fate::Fates;
use super::odds::MAX_BYTES;
use super::space::Space;
use super::track::Track;
use super::work::{Meter, Watch, Work, Workers};
use super::{Odds, OddsError};
use crate::goose::{Board, Position, RaceEnd};

const BUDGET: Work = 200_000_000_000;
/// Three arrays of chances, and a bit in [`Fates`].
const BYTES_PER_STATE: f64 = 3.0 * 8.0 + 1.0 / 8.0;
const ROUNDS_PER_CENSUS: u64 = 4;
/// About how many states a thread takes on at a time.
const STATES_PER_JOB: usize = 1 << 13;
/// Smaller chances are dropped before they turn subnormal, which many processors are very slow at.
const NEGLIGIBLE: f64 = 1e-200;

/// The odds from a position, within 1e-7 in each chance and 1e-5 in the expected throws.
pub(crate) fn solve(board: &Board, from: &Position, watch: Watch) -> Result<Odds, OddsError> {
    let meter = Meter::start(watch, BUDGET)?;
    solve_within(&Track::new(board, from)?, &meter)
}

pub(super) fn solve_within(track: &Track, meter: &Meter) -> Result<Odds, OddsError> {
    if let Some(finish) = track.from.finish(track.board) {
        let wins = (0..track.players()).map(|seat| f64::from(finish == RaceEnd::Won { seat })).collect();
        return Ok(Odds { wins, no_winner: f64::from(finish == RaceEnd::NoWinner), throws: Some(0.0) });
    }
    let space = Space::new(track);
    let bytes = space.size() * BYTES_PER_STATE;
    if bytes > MAX_BYTES {
        return Err(OddsError::TooLarge { bytes });
    }
    let turn = Turn::new(Matrix::new(track, &space), &space);
    let round_work = space.players as Work * turn.work(turn.columns);
    let pace = Pace::new(meter.left() / round_work, space.players, space.spots.len())?;
    // Reserved before the search, so that a lack of memory is found out at once.
    let mut arrays = [reserve(&space)?, reserve(&space)?, reserve(&space)?];
    let fates = Fates::new(track, &space, meter)?;
    for array in &mut arrays {
        fill_with_zeros(array, space.states(), meter)?;
    }
    let [mut chances, spare, window] = arrays;
    chances[space.state_of(track.from)] = 1.0;
    let workers = &Workers::new((space.states() < 4 * STATES_PER_JOB).then_some(NonZeroUsize::MIN));
    let solver = Solver { space, turn, fates, chances, spare, window, workers, meter };
    workers.host(|| solver.run(track.from.next_seat(), pace))
}

fn reserve(space: &Space) -> Result<Vec<f64>, OddsError> {
    let mut array = Vec::new();
    match array.try_reserve_exact(space.states()) {
        Ok(()) => Ok(array),
        Err(_) => Err(OddsError::TooLarge { bytes: space.size() * BYTES_PER_STATE }),
    }
}

/// In pieces, because the system takes long enough over fresh memory for the watch to miss its calls.
fn fill_with_zeros(array: &mut Vec<f64>, length: usize, meter: &Meter) -> Result<(), OddsError> {
    while array.len() < length {
        let more = STATES_PER_JOB.min(length - array.len());
        array.resize(array.len() + more, 0.0);
        meter.spend(4 * more as Work)?;
    }
    Ok(())
}

struct Solver<'a> {
    space: Space,
    turn: Turn,
    fates: Fates,
    /// By state: the chance that the game is there now.
    chances: Vec<f64>,
    /// Where the next turn is written.
    spare: Vec<f64>,
    /// By state: the sum of its chances in the ledger's window of censuses.
    window: Vec<f64>,
    workers: &'a Workers,
    meter: &'a Meter<'a>,
}

impl Solver<'_> {
    fn run(mut self, first_seat: usize, mut pace: Pace) -> Result<Odds, OddsError> {
        let players = self.space.players;
        let mut ledger = Ledger::new(players, self.fates.can_be_endless);
        let turns = players * ROUNDS_PER_CENSUS as usize;
        let mut rounds = 0;
        loop {
            let mut flow = Flow::new(players);
            for seat in (0..players).cycle().skip(first_seat).take(turns) {
                self.play_turn(seat, &mut flow)?;
            }
            rounds += ROUNDS_PER_CENSUS;
            let census = self.take_census(ledger.window_is_full())?;
            match ledger.book(turns, flow, census) {
                Verdict::Settled(odds) => return Ok(odds),
                Verdict::InDoubt(doubt) => pace.check(rounds, doubt)?,
                Verdict::BeyondPrecision => return Err(OddsError::TooSlow),
            }
            self.meter.advance(pace.done(rounds, census.open));
        }
    }

    fn play_turn(&mut self, seat: usize, flow: &mut Flow) -> Result<(), OddsError> {
        let spots = self.space.spots.len();
        let columns_per_job = STATES_PER_JOB.div_ceil(spots).next_multiple_of(LANES);
        let jobs = self.spare.chunks_mut(columns_per_job * spots).enumerate();
        let parts = self.workers.map(jobs, |(job, after)| {
            self.meter.spend(self.turn.work(after.len() / spots))?;
            Ok(self.turn.play(&self.chances, job * columns_per_job, after))
        })?;
        std::mem::swap(&mut self.chances, &mut self.spare);
        flow.wins[seat] += parts.iter().map(|played| played.won).sum::<f64>();
        flow.throws += parts.iter().map(|played| played.threw).sum::<f64>();
        Ok(())
    }

    /// Sums up the states, and empties those in which the game has no winner.
    fn take_census(&mut self, new_window: bool) -> Result<Census, OddsError> {
        let jobs = self.chances.chunks_mut(STATES_PER_JOB).zip(self.window.chunks_mut(STATES_PER_JOB));
        let parts = self.workers.map(jobs.enumerate(), |(job, (chances, sums))| {
            self.meter.spend(2 * chances.len() as Work)?;
            let mut census = Census::EMPTY;
            for (state, (chance, sum)) in (job * STATES_PER_JOB..).zip(chances.iter_mut().zip(sums)) {
                if self.fates.is_lost(state) {
                    census.lost += std::mem::take(chance);
                    continue;
                }
                let (now, before) = (*chance, *sum);
                *sum = if new_window { now } else { before + now };
                if now + before < NEGLIGIBLE {
                    *chance = 0.0;
                } else {
                    census.count(now, before);
                }
            }
            Ok(census)
        })?;
        Ok(parts.into_iter().fold(Census::EMPTY, Census::merge))
    }
}
