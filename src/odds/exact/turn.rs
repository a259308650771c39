//! Plays one throw, or misses one turn, in every state at once.
//!
//! The chances before it are read as a table with a row for each spot of the mover and a *column* for each
//! arrangement of the others. Where the turn passes, they are written a column at a time, which makes the mover
//! the last digit of the state and the next player the first. So one routine serves every seat, and threads
//! can take separate ranges of columns. Where the mover throws again, the rows stay rows.
//!
//! Nothing is ever subtracted: a state that cannot occur keeps a chance of exactly zero.
//!
//! Two rules are restated here, and `tests::random` holds them to the real ones: a trap holds the mover unless
//! another player is on it or a stalemate is released, and whoever is sent away goes to the square that the mover
//! threw from.

use super::matrix::{Inflow, QuestionSquare, Route, Swap, ThrowMatrix};
use crate::odds::space::StateSpace;
use crate::odds::work::Work;

/// The columns that are worked on together. Their sums fit the vector registers of any 64-bit processor.
pub(super) const LANES: usize = 16;

/// The batches that are read from memory together. Longer runs of a row are fetched faster, but fit no cache.
const BATCHES_PER_READ: usize = 32;

/// Aligned, so that no vector straddles two cache lines.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Lanes([f64; LANES]);

/// The chance that the mover threw, that they drew a question, and that they won.
#[derive(Clone, Copy, Default)]
pub(super) struct StepTotals {
    pub(super) threw: f64,
    pub(super) asked: f64,
    pub(super) won: f64,
}

/// Where the chances of a range of columns are written.
pub(super) struct ColumnRange<'a> {
    pub(super) first: usize,
    /// The turn has passed: by column, then by waiting spot.
    pub(super) passed: &'a mut [f64],
    /// The mover throws again: by the space's `again_spots`, then by column.
    pub(super) again: Vec<&'a mut [f64]>,
}

pub(super) struct TurnStep {
    matrix: ThrowMatrix,
    waiting_spots: usize,
    others: usize,
    pub(super) columns: usize,
    column_work: Work,
}

/// The work on [`LANES`] neighbouring columns.
struct ColumnBatch {
    /// By spot, for traps only: the chance that the mover is held there.
    held: Vec<Lanes>,
    /// By end: the chance that the throw leads there.
    landed: Vec<Lanes>,
    /// By lane, the spots of the others.
    others: Vec<usize>,
    /// How many lanes are in use.
    width: usize,
    /// How many of the others, from the first, are on the same spot in every lane.
    alike: usize,
    /// Room for the ends that are blocked.
    blocked: Vec<usize>,
}

impl TurnStep {
    pub(super) fn new(matrix: ThrowMatrix, space: &StateSpace) -> Self {
        let waiting_spots = space.waiting_spots;
        let others = space.players - 1;
        let column_work = column_work(&matrix, others);
        Self { matrix, waiting_spots, others, columns: space.arrangements() as usize, column_work }
    }

    /// What [`Self::play`] costs for that many columns.
    pub(super) fn work(&self, columns: usize) -> Work {
        200 + columns.next_multiple_of(LANES) as Work * self.column_work
    }

    /// Fills `after` from the chances `before`, which are by state.
    pub(super) fn play(&self, before: &[f64], after: ColumnRange) -> StepTotals {
        // Compiled again for processors with wider vectors. The arithmetic, and so the result, is the same.
        #[multiversion::multiversion(targets("x86_64+avx+avx2"))]
        fn widest(step: &TurnStep, before: &[f64], after: ColumnRange) -> StepTotals {
            step.play_batches(before, after)
        }
        widest(self, before, after)
    }

    #[inline(always)]
    fn play_batches(&self, before: &[f64], after: ColumnRange) -> StepTotals {
        let ColumnRange { first, passed, mut again } = after;
        let spots = self.matrix.occupants.len();
        let columns = passed.len() / self.waiting_spots;
        let blank = |length| vec![Lanes::default(); length];
        let mut batch = ColumnBatch {
            held: blank(self.waiting_spots),
            landed: blank(self.matrix.arrivals.len()),
            others: vec![0; LANES * self.others],
            width: 0,
            alike: 0,
            blocked: vec![0; 2 * self.others],
        };
        let mut gathered = blank(spots * BATCHES_PER_READ.min(columns.div_ceil(LANES)));
        let mut next_others = self.others_in(first);
        let mut threw = Lanes::default();
        let mut asked = Lanes::default();
        let mut won = Lanes::default();
        for (nth, passed) in passed.chunks_mut(LANES * self.waiting_spots).enumerate() {
            let done = nth * LANES;
            let column = first + nth * LANES;
            if nth % BATCHES_PER_READ == 0 {
                self.gather(&mut gathered, &before[column..], (columns - done).min(BATCHES_PER_READ * LANES));
            }
            // By spot: the chance that the mover is there, and not held by a trap.
            let free = &mut gathered[nth % BATCHES_PER_READ * spots..][..spots];
            batch.width = LANES.min(columns - done);
            self.seat_others(&mut batch, free, &mut next_others);
            add(&mut threw, 1.0, &inflow(&self.matrix.throws, free));
            add(&mut won, 1.0, &inflow(&self.matrix.wins, free));
            for (landed, sources) in batch.landed.iter_mut().zip(&self.matrix.arrivals) {
                *landed = inflow(sources, free);
            }
            if self.matrix.has_blocks {
                self.block(&mut batch, free);
            }
            if self.matrix.has_swaps {
                self.swap(&mut batch, before, column);
            }
            self.ask(&mut batch, free, &mut asked);
            self.add_those_who_stay(&mut batch, free);
            let (waiting, throwing_again) = batch.landed.split_at(self.waiting_spots);
            scatter(waiting, passed);
            for (row, landed) in again.iter_mut().zip(throwing_again) {
                row[done..][..batch.width].copy_from_slice(&landed.0[..batch.width]);
            }
        }
        StepTotals { threw: threw.0.iter().sum(), asked: asked.0.iter().sum(), won: won.0.iter().sum() }
    }

    fn others_in(&self, mut column: usize) -> Vec<usize> {
        let mut others = vec![0; self.others];
        for spot in others.iter_mut().rev() {
            *spot = column % self.waiting_spots;
            column /= self.waiting_spots;
        }
        others
    }

    /// Copies the first `columns` of every row into `gathered`, which is by batch, then by spot.
    #[inline(always)]
    fn gather(&self, gathered: &mut [Lanes], before: &[f64], columns: usize) {
        let spots = self.matrix.occupants.len();
        for (spot, row) in before.chunks(self.columns).enumerate() {
            let (whole, rest) = row[..columns].as_chunks();
            for (batch, lanes) in whole.iter().enumerate() {
                gathered[batch * spots + spot].0 = *lanes;
            }
            if !rest.is_empty() {
                gathered[whole.len() * spots + spot].0 =
                    std::array::from_fn(|lane| *rest.get(lane).unwrap_or(&0.0));
            }
        }
    }

    /// Notes where the others are in each lane, counting `next` on, and holds the mover in traps without them.
    #[inline(always)]
    fn seat_others(&self, batch: &mut ColumnBatch, free: &mut [Lanes], next: &mut [usize]) {
        for &trap in &self.matrix.traps {
            batch.held[trap] = std::mem::take(&mut free[trap]);
        }
        for lane in 0..batch.width {
            for (seated, &spot) in batch.others[lane * self.others..].iter_mut().zip(&*next) {
                *seated = spot;
                if let Some(trap) = self.matrix.occupants[spot].frees {
                    free[trap].0[lane] += std::mem::take(&mut batch.held[trap].0[lane]);
                }
            }
            if self.matrix.is_released_by(next) {
                for &trap in &self.matrix.traps {
                    free[trap].0[lane] += std::mem::take(&mut batch.held[trap].0[lane]);
                }
            }
            for spot in next.iter_mut().rev() {
                *spot += 1;
                if *spot < self.waiting_spots {
                    break;
                }
                *spot = 0;
            }
        }
        // The spots count up like digits, so what the first lane and the last begin with, all do.
        let in_last = &batch.others[(batch.width - 1) * self.others..][..self.others];
        batch.alike = in_last.iter().zip(&batch.others).take_while(|(last, first)| last == first).count();
    }

    /// Takes back the moves that another player blocks: in all lanes at once where they stand alike.
    #[inline(always)]
    fn block(&self, batch: &mut ColumnBatch, free: &[Lanes]) {
        let landed = &mut batch.landed[..];
        let blocked = &mut batch.blocked[..];
        // Several players can be on Start, and the mover with them. So clear each end once, before adding.
        let mut in_all = 0;
        for &spot in &batch.others[..batch.alike] {
            for &end in &self.matrix.occupants[spot].blocks {
                if !blocked[..in_all].contains(&end) {
                    landed[end] = Lanes::default();
                    blocked[in_all] = end;
                    in_all += 1;
                }
            }
        }
        for (lane, others) in (0..batch.width.min(LANES)).zip(batch.others.chunks_exact(self.others)) {
            let mut count = in_all;
            for &spot in &others[batch.alike..] {
                for &end in &self.matrix.occupants[spot].blocks {
                    if std::mem::take(&mut landed[end].0[lane]) > 0.0 {
                        blocked[count] = end;
                        count += 1;
                    }
                }
            }
            for &end in &blocked[in_all..count] {
                for &Route { spot, end, chance } in &self.matrix.when_blocked[end] {
                    landed[end].0[lane] += chance * free[spot].0[lane];
                }
            }
        }
        for &end in &blocked[..in_all] {
            for &Route { spot, end, chance } in &self.matrix.when_blocked[end] {
                add(&mut landed[end], chance, &free[spot]);
            }
        }
    }

    /// Drops the moves that send another player away, since they lead to other columns, and fetches from other
    /// columns the swaps that lead to these.
    #[inline(always)]
    fn swap(&self, batch: &mut ColumnBatch, before: &[f64], column: usize) {
        let landed = &mut batch.landed[..];
        let mut stride = 1;
        for other in (0..self.others).rev() {
            // The mover was where the victim is now; what differs from swap to swap is the victim's digit.
            let origin = |sent_to: usize, lane| &before[sent_to * (self.columns - stride) + column + lane..];
            let sent_to = batch.others[other];
            let occupant = &self.matrix.occupants[batch.others[other]];
            if other < batch.alike && batch.width == LANES && occupant.frees.is_none() {
                for &end in &occupant.yields {
                    landed[end] = Lanes::default();
                }
                for &Swap { end, victim, chance } in &self.matrix.swaps[sent_to] {
                    let found = &origin(sent_to, 0)[victim * stride..][..LANES];
                    add(&mut landed[end], chance, &Lanes(std::array::from_fn(|lane| found[lane])));
                }
            } else {
                for (lane, others) in (0..batch.width.min(LANES)).zip(batch.others.chunks_exact(self.others))
                {
                    let sent_to = others[other];
                    let occupant = &self.matrix.occupants[others[other]];
                    for &end in &occupant.yields {
                        landed[end].0[lane] = 0.0;
                    }
                    if occupant.frees.is_none() || others.iter().filter(|&&spot| spot == sent_to).count() > 1
                    {
                        let found = origin(sent_to, lane);
                        for &Swap { end, victim, chance } in &self.matrix.swaps[sent_to] {
                            landed[end].0[lane] += chance * found[victim * stride];
                        }
                    } else if self.matrix.is_released_by(others) {
                        // The mover was alone on a trap, and threw only if the victim was on one too.
                        let found = origin(sent_to, lane);
                        for &Swap { end, victim, chance } in &self.matrix.swaps[sent_to] {
                            if self.matrix.occupants[victim].frees.is_some() {
                                landed[end].0[lane] += chance * found[victim * stride];
                            }
                        }
                    }
                }
            }
            stride *= self.waiting_spots;
        }
    }

    /// Counts the questions in `asked`, and adds the wrong answers. The right ones have arrived already.
    #[inline(always)]
    fn ask(&self, batch: &mut ColumnBatch, free: &[Lanes], asked: &mut Lanes) {
        for question in &self.matrix.questions {
            let mut is_open = [1.0; LANES];
            if !question.blocked_from.is_empty() {
                for (is_open, others) in is_open.iter_mut().zip(batch.others.chunks_exact(self.others)) {
                    *is_open = f64::from(!others.iter().any(|spot| question.blocked_from.contains(spot)));
                }
            }
            for &Route { spot, end, chance } in &question.throws {
                let unblocked = Lanes(std::array::from_fn(|lane| is_open[lane] * free[spot].0[lane]));
                add(asked, chance, &unblocked);
                add(&mut batch.landed[end], chance * self.matrix.wrong, &unblocked);
            }
        }
    }

    #[inline(always)]
    fn add_those_who_stay(&self, batch: &mut ColumnBatch, free: &[Lanes]) {
        for &Route { spot, end, chance } in &self.matrix.stays {
            add(&mut batch.landed[end], chance, &free[spot]);
        }
        for &trap in &self.matrix.traps {
            add(&mut batch.landed[trap], 1.0, &batch.held[trap]);
        }
    }
}

/// On boards of many shapes, a unit of this takes 0.3 to 2 nanoseconds.
fn column_work(matrix: &ThrowMatrix, others: usize) -> Work {
    fn entries<T>(lists: &[Vec<T>]) -> usize {
        lists.iter().map(Vec::len).sum()
    }
    let spots = matrix.occupants.len();
    let ends = matrix.arrivals.len();
    let arrivals = entries(&matrix.arrivals);
    let blocking = if matrix.has_blocks { 3 + arrivals / spots } else { 0 };
    let swapping = if matrix.has_swaps { 3 + entries(&matrix.swaps) / spots } else { 0 };
    let asking =
        |question: &QuestionSquare| 1 + question.throws.len() / 4 + others * question.blocked_from.len();
    let questions: usize = matrix.questions.iter().map(asking).sum();
    (4 + arrivals / 12 + ends + matrix.stays.len() / 2 + questions + others * (2 + blocking + swapping))
        as Work
}

/// Writes each lane as a column of `after`.
#[inline(always)]
fn scatter(landed: &[Lanes], after: &mut [f64]) {
    let (fours, rest) = landed.as_chunks::<4>();
    for (lane, column) in (0..LANES).zip(after.chunks_exact_mut(landed.len())) {
        let (column_fours, column_rest) = column.as_chunks_mut::<4>();
        for (chances, [a, b, c, d]) in column_fours.iter_mut().zip(fours) {
            *chances = [a.0[lane], b.0[lane], c.0[lane], d.0[lane]];
        }
        for (chance, landed) in column_rest.iter_mut().zip(rest) {
            *chance = landed.0[lane];
        }
    }
}

#[inline(always)]
fn inflow(sources: &[Inflow], free: &[Lanes]) -> Lanes {
    let mut sum = Lanes::default();
    for &Inflow { spot, chance } in sources {
        add(&mut sum, chance, &free[spot]);
    }
    sum
}

#[inline(always)]
fn add(sum: &mut Lanes, share: f64, chances: &Lanes) {
    for (sum, chance) in sum.0.iter_mut().zip(&chances.0) {
        *sum += share * chance;
    }
}
