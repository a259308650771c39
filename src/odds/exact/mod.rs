//! The exact odds. The chance of every state is carried forward throw by throw, until the bounds on what is
//! still to come are close enough.
//!
//! The seats take one step each, in order. Chance that earns another throw is set aside until that seat's next
//! step, with everyone where they stand. The odds do not depend on when it is played, so a turn may be of any
//! length, and its meetings are settled as all others are.

mod bounds;
mod matrix;
mod round_limit;
mod turn;

use std::num::NonZeroUsize;

use self::bounds::{Checkpoint, Precision, RunningOdds, Totals};
use self::matrix::ThrowMatrix;
use self::round_limit::RoundLimit;
use self::turn::{ColumnRange, LANES, TurnStep};
use super::chances::check_players;
use super::dead_ends::DeadEnds;
use super::moves::MoveTable;
use super::solo::{SoloGame, Team, product_odds, together_odds};
use super::space::StateSpace;
use super::work::{Meter, Watch, Work, Workers};
use super::{Odds, OddsError};
use crate::goose::{Board, Position, RaceEnd};

/// What the solver may use.
#[derive(Clone, Copy)]
pub(crate) struct SolverLimits {
    pub(crate) bytes: u64,
    pub(super) work: Work,
}

impl SolverLimits {
    pub(crate) const USUAL: Self = Self { bytes: 1 << 30, work: 200_000_000_000 };
    /// With more memory than this, the states could be too many for [`DeadEnds`] to number.
    pub(crate) const MOST_BYTES: u64 = 64 << 30;

    /// That much memory, and as much work as it takes.
    pub(crate) fn of_memory(bytes: u64) -> Self {
        Self { bytes: bytes.min(Self::MOST_BYTES), work: Work::MAX }
    }
}

const ROUNDS_PER_CHECKPOINT: u64 = 4;
/// The fewest states that are worth handing to a thread.
const STATES_PER_JOB: usize = 1 << 13;
/// Smaller chances are dropped before they turn subnormal, which many processors are very slow at.
const NEGLIGIBLE: f64 = 1e-200;

/// The odds from a position, within 1e-7 in each chance and 1e-5 in the expected throws.
pub(crate) fn solve(board: &Board, from: &Position, watch: Watch) -> Result<Odds, OddsError> {
    solve_with(board, from, SolverLimits::USUAL, watch)
}

pub(crate) fn solve_with(
    board: &Board,
    from: &Position,
    limits: SolverLimits,
    watch: Watch,
) -> Result<Odds, OddsError> {
    check_players(from.tokens.len())?;
    if board.is_together() && from.finish(board).is_none() {
        let right = board.right_chance();
        let teams: Vec<Team> = from.tokens.iter().map(|token| Team { square: token.square, right }).collect();
        return Ok(together_odds(&SoloGame::new(board), &teams, &Meter::start(watch, limits.work)?)?.odds);
    }
    product_odds(board, from, watch).unwrap_or_else(|| {
        solve_jointly(&MoveTable::new(board, from)?, limits.bytes, &Meter::start(watch, limits.work)?)
    })
}

/// Solves over the states of all players together, which serves every board with turns.
pub(super) fn solve_jointly(table: &MoveTable, most_bytes: u64, meter: &Meter) -> Result<Odds, OddsError> {
    if let Some(end) = table.from.finish(table.board) {
        let wins = (0..table.players()).map(|seat| f64::from(end == RaceEnd::Won { seat })).collect();
        return Ok(Odds {
            wins,
            no_winner: f64::from(end == RaceEnd::NoWinner),
            throws: Some(0.0),
            questions: Some(0.0),
        });
    }
    let space = StateSpace::new(table);
    let rows = rows_of_arrays(&space);
    // The arrays, and a bit for each state in `DeadEnds`.
    let bytes = 8.0 * space.arrangements() * rows.iter().sum::<usize>() as f64 + space.size() / 8.0;
    if bytes > most_bytes as f64 {
        return Err(OddsError::TooLarge { bytes });
    }
    let step = TurnStep::new(ThrowMatrix::new(table, &space), &space);
    let round_work = space.players as Work * step.work(step.columns);
    let limit = RoundLimit::new(meter.left() / round_work, space.players, space.spots.len())?;
    // Reserved before the search, so that a lack of memory is found out at once.
    let mut arrays = rows.map(|_| Vec::new());
    for (array, rows) in arrays.iter_mut().zip(rows) {
        array.try_reserve_exact(rows * step.columns).map_err(|_| OddsError::TooLarge { bytes })?;
    }
    let dead_ends = DeadEnds::new(table, &space, meter)?;
    for (array, rows) in arrays.iter_mut().zip(rows) {
        fill_with_zeros(array, rows * step.columns, meter)?;
    }
    let [mut chances, spare, set_aside, window] = arrays;
    chances[space.state_of(table.from)] = 1.0;
    let workers = &Workers::new((space.states() < 4 * STATES_PER_JOB).then_some(NonZeroUsize::MIN));
    let solver = Solver { space, step, dead_ends, chances, spare, set_aside, window, workers, meter };
    workers.host(|| solver.run(table.from.next_seat(), limit))
}

/// The rows of the solver's `chances`, `spare`, `set_aside` and `window`.
fn rows_of_arrays(space: &StateSpace) -> [usize; 4] {
    let set_aside = space.players * space.again_spots.len();
    [space.spots.len(), space.spots.len(), set_aside, space.waiting_spots + set_aside]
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

/// Each array is made of rows, with a column for each arrangement of the players other than the mover.
struct Solver<'a> {
    space: StateSpace,
    step: TurnStep,
    dead_ends: DeadEnds,
    /// By state: the chance that the turn has just passed to the mover there.
    chances: Vec<f64>,
    /// Where the next step is written.
    spare: Vec<f64>,
    /// By seat, then by the space's `again_spots`: the chance that the seat is to throw again from there.
    set_aside: Vec<f64>,
    /// For the waiting spots of `chances`, then for `set_aside`: each one's sum over the window of checkpoints.
    window: Vec<f64>,
    workers: &'a Workers,
    meter: &'a Meter<'a>,
}

impl Solver<'_> {
    fn run(mut self, first_seat: usize, mut limit: RoundLimit) -> Result<Odds, OddsError> {
        let players = self.space.players;
        let mut odds = RunningOdds::new(players, self.dead_ends.can_be_endless);
        let steps = players * ROUNDS_PER_CHECKPOINT as usize;
        let mut rounds = 0;
        loop {
            let mut totals = Totals::new(players);
            for seat in (0..players).cycle().skip(first_seat).take(steps) {
                self.play_step(seat, &mut totals)?;
            }
            rounds += ROUNDS_PER_CHECKPOINT;
            let checkpoint = self.take_checkpoint(odds.window_is_full())?;
            match odds.book(steps, totals, checkpoint) {
                Precision::Reached(odds) => return Ok(odds),
                Precision::InDoubt { doubt, fewest_steps } => {
                    limit.check(rounds, doubt, fewest_steps / players as f64)?
                }
                Precision::OutOfReach => return Err(OddsError::TooSlow),
            }
            self.meter.advance(limit.done(rounds, checkpoint.open));
        }
    }

    fn play_step(&mut self, seat: usize, totals: &mut Totals) -> Result<(), OddsError> {
        let columns = self.step.columns;
        let waiting_spots = self.space.waiting_spots;
        let share = self.space.again_spots.len() * columns;
        let set_aside = &mut self.set_aside[seat * share..][..share];
        self.chances[waiting_spots * columns..].fill(0.0);
        for (&spot, row) in self.space.again_spots.iter().zip(set_aside.chunks(columns)) {
            self.chances[spot * columns..].iter_mut().zip(row).for_each(|(chance, more)| *chance += more);
        }

        // Longer jobs save setting up, as long as there are enough to share out.
        let states = (waiting_spots * columns / 16).clamp(STATES_PER_JOB, 32 * STATES_PER_JOB);
        let width = states.div_ceil(waiting_spots).next_multiple_of(LANES);
        let mut again: Vec<_> = set_aside.chunks_mut(columns).map(|row| row.chunks_mut(width)).collect();
        let passed = self.spare[..waiting_spots * columns].chunks_mut(width * waiting_spots);
        let jobs = (0..).step_by(width).zip(passed).map(|(first, passed)| ColumnRange {
            first,
            passed,
            again: again.iter_mut().filter_map(Iterator::next).collect(),
        });
        let parts = self.workers.map(jobs, |after| {
            self.meter.spend(self.step.work(after.passed.len() / waiting_spots))?;
            Ok(self.step.play(&self.chances, after))
        })?;
        std::mem::swap(&mut self.chances, &mut self.spare);
        totals.wins[seat] += parts.iter().map(|part| part.won).sum::<f64>();
        totals.throws += parts.iter().map(|part| part.threw).sum::<f64>();
        totals.questions += parts.iter().map(|part| part.asked).sum::<f64>();
        Ok(())
    }

    /// Sums up the states, and empties those in which the game has no winner.
    fn take_checkpoint(&mut self, new_window: bool) -> Result<Checkpoint, OddsError> {
        let columns = self.step.columns;
        let waiting = self.space.waiting_spots * self.step.columns;
        let (sums, sums_aside) = self.window.split_at_mut(waiting);
        let aside = self.set_aside.chunks_mut(columns).zip(sums_aside.chunks_mut(columns));
        let first_states = self.space.again_spots.iter().cycle().map(|spot| spot * columns);
        let runs = [(0, (&mut self.chances[..waiting], sums))].into_iter().chain(first_states.zip(aside));
        let jobs = runs.flat_map(|(first, (chances, sums))| {
            let pieces = chances.chunks_mut(STATES_PER_JOB).zip(sums.chunks_mut(STATES_PER_JOB));
            (first..).step_by(STATES_PER_JOB).zip(pieces)
        });
        let parts = self.workers.map(jobs, |(first, (chances, sums))| {
            self.meter.spend(2 * chances.len() as Work)?;
            let mut checkpoint = Checkpoint::EMPTY;
            for (state, (chance, sum)) in (first..).zip(chances.iter_mut().zip(sums)) {
                if self.dead_ends.contains(state) {
                    checkpoint.lost += std::mem::take(chance);
                    continue;
                }
                let now = *chance;
                let before = *sum;
                *sum = if new_window { now } else { before + now };
                if now + before < NEGLIGIBLE {
                    *chance = 0.0;
                } else {
                    checkpoint.count(now, before);
                }
            }
            Ok(checkpoint)
        })?;
        Ok(parts.into_iter().fold(Checkpoint::EMPTY, Checkpoint::merge))
    }
}
