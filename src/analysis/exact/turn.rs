//! Plays one turn in every state at once.
//!
//! The chances before the turn are read as a table with a row for each spot of the mover and a *column* for
//! each arrangement of the others. The chances after it are written a column at a time, which makes the mover
//! the last digit of the state and the next player the first. So one routine serves every seat, and threads
//! can take separate ranges of columns.
//!
//! Nothing is ever subtracted: a state that cannot occur keeps a chance of exactly zero.

use super::matrix::{Matrix, Presence, Source, Swap};
use crate::analysis::space::Space;
use crate::analysis::work::Work;
use crate::goose::Collision;

/// The columns that are worked on together. Their sums fit the vector registers of any 64-bit processor.
pub(super) const LANES: usize = 16;

/// Aligned, so that no vector straddles two cache lines.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Lanes([f64; LANES]);

/// The chance that the mover threw, and that they won.
#[derive(Clone, Copy, Default)]
pub(super) struct Played {
    pub(super) threw: f64,
    pub(super) won: f64,
}

pub(super) struct Turn {
    matrix: Matrix,
    spots: usize,
    others: usize,
    pub(super) columns: usize,
    column_work: Work,
}

/// A few neighbouring columns, gathered so that they stay in the cache.
struct Tile {
    /// By spot: the chance that the mover is there, and not held by a trap.
    free: Vec<Lanes>,
    /// By spot, for traps only: the chance that the mover is held there.
    held: Vec<Lanes>,
    /// By spot: the chance that the turn ends there.
    landed: Vec<Lanes>,
    /// By lane, the spots of the others.
    others: Vec<usize>,
    /// Room for the spots that are taken in one lane.
    taken: Vec<usize>,
}

impl Turn {
    pub(super) fn new(matrix: Matrix, space: &Space) -> Self {
        let (spots, others) = (space.spots.len(), space.players - 1);
        let column_work = column_work(&matrix, others);
        Self { matrix, spots, others, columns: space.states() / spots, column_work }
    }

    /// What [`Self::play`] costs for that many columns.
    pub(super) fn work(&self, columns: usize) -> Work {
        200 + columns.next_multiple_of(LANES) as Work * self.column_work
    }

    /// Fills `after`, which holds the columns from `first` on.
    pub(super) fn play(&self, before: &[f64], first: usize, after: &mut [f64]) -> Played {
        // Compiled once more for processors with wider vectors. The arithmetic, and so the result, is the same.
        #[multiversion::multiversion(targets("x86_64+avx+avx2"))]
        fn widest(turn: &Turn, before: &[f64], first: usize, after: &mut [f64]) -> Played {
            turn.play_tiles(before, first, after)
        }
        widest(self, before, first, after)
    }

    #[inline(always)]
    fn play_tiles(&self, before: &[f64], first: usize, after: &mut [f64]) -> Played {
        let blank = vec![Lanes::default(); self.spots];
        let others = vec![0; LANES * self.others];
        let mut tile = Tile {
            free: blank.clone(),
            held: blank.clone(),
            landed: blank,
            others,
            taken: vec![0; self.others],
        };
        let mut next_others = self.others_in(first);
        let (mut threw, mut won) = (Lanes::default(), Lanes::default());
        for (column, after) in (first..).step_by(LANES).zip(after.chunks_mut(LANES * self.spots)) {
            let width = after.len() / self.spots;
            self.gather(&mut tile, &before[column..], width);
            self.seat_others(&mut tile, &mut next_others, width);
            add(&mut threw, 1.0, &inflow(&self.matrix.throws, &tile.free));
            add(&mut won, 1.0, &inflow(&self.matrix.wins, &tile.free));
            for (landed, sources) in tile.landed.iter_mut().zip(&self.matrix.arrivals) {
                *landed = inflow(sources, &tile.free);
            }
            match self.matrix.collision {
                Collision::Share => {}
                Collision::Block => (0..width).for_each(|lane| self.block(&mut tile, lane)),
                Collision::Swap => {
                    (0..width).for_each(|lane| self.swap(&mut tile, lane, before, column + lane));
                }
            }
            self.add_those_who_stay(&mut tile);
            scatter(&tile.landed, after);
        }
        Played { threw: threw.0.iter().sum(), won: won.0.iter().sum() }
    }

    fn others_in(&self, mut column: usize) -> Vec<usize> {
        let mut others = vec![0; self.others];
        for spot in others.iter_mut().rev() {
            (column, *spot) = (column / self.spots, column % self.spots);
        }
        others
    }

    #[inline(always)]
    fn gather(&self, tile: &mut Tile, before: &[f64], width: usize) {
        for (free, row) in tile.free.iter_mut().zip(before.chunks(self.columns)) {
            match row.first_chunk() {
                Some(lanes) if width == LANES => free.0 = *lanes,
                _ => free.0 = std::array::from_fn(|lane| if lane < width { row[lane] } else { 0.0 }),
            }
        }
        for &trap in &self.matrix.traps {
            tile.held[trap] = std::mem::take(&mut tile.free[trap]);
        }
    }

    /// Notes where the others are in each lane, counting `next` on, and lets them free the mover.
    #[inline(always)]
    fn seat_others(&self, tile: &mut Tile, next: &mut [usize], width: usize) {
        for lane in 0..width {
            for (seated, &spot) in tile.others[lane * self.others..].iter_mut().zip(&*next) {
                *seated = spot;
                if let Presence::Frees(trap) = self.matrix.presences[spot] {
                    tile.free[trap].0[lane] += std::mem::take(&mut tile.held[trap].0[lane]);
                }
            }
            for spot in next.iter_mut().rev() {
                *spot += 1;
                if *spot < self.spots {
                    break;
                }
                *spot = 0;
            }
        }
    }

    /// Takes back the moves that ended on another player.
    #[inline(always)]
    fn block(&self, tile: &mut Tile, lane: usize) {
        let others = &tile.others[lane * self.others..][..self.others];
        let (landed, free) = (&mut tile.landed[..self.spots], &tile.free[..self.spots]);
        // Several players can be on Start, and the mover with them. So clear each spot once, before adding.
        let mut taken = 0;
        for &spot in others {
            if let Presence::Contests(landing) = self.matrix.presences[spot]
                && std::mem::take(&mut landed[landing].0[lane]) > 0.0
            {
                tile.taken[taken] = landing;
                taken += 1;
            }
        }
        for &landing in &tile.taken[..taken] {
            for &Source { spot, chance } in &self.matrix.arrivals[landing] {
                landed[spot].0[lane] += chance * free[spot].0[lane];
            }
        }
    }

    /// Drops the moves that ended on another player, since they lead to other columns, and fetches from other
    /// columns the swaps that lead to this one.
    #[inline(always)]
    fn swap(&self, tile: &mut Tile, lane: usize, before: &[f64], column: usize) {
        let others = &tile.others[lane * self.others..][..self.others];
        let mut stride = 1;
        for &sent_to in others.iter().rev() {
            let could_throw = match self.matrix.presences[sent_to] {
                Presence::Harmless => true,
                Presence::Frees(_) => others.iter().filter(|&&spot| spot == sent_to).count() > 1,
                Presence::Contests(landing) => {
                    tile.landed[landing].0[lane] = 0.0;
                    true
                }
            };
            if could_throw {
                // The mover was where the victim is now; what differs from swap to swap is the victim's digit.
                let before = &before[sent_to * self.columns + column - sent_to * stride..];
                for &Swap { landing, victim, chance } in &self.matrix.swaps[sent_to] {
                    tile.landed[landing].0[lane] += chance * before[victim * stride];
                }
            }
            stride *= self.spots;
        }
    }

    #[inline(always)]
    fn add_those_who_stay(&self, tile: &mut Tile) {
        for &(Source { spot, chance }, to) in &self.matrix.idles {
            add(&mut tile.landed[to], chance, &tile.free[spot]);
        }
        for &trap in &self.matrix.traps {
            add(&mut tile.landed[trap], 1.0, &tile.held[trap]);
        }
    }
}

/// On boards of many shapes, a unit of this takes 0.3 to 2 nanoseconds.
fn column_work(matrix: &Matrix, others: usize) -> Work {
    let spots = matrix.arrivals.len();
    let arrivals: usize = matrix.arrivals.iter().map(Vec::len).sum();
    let meeting = match matrix.collision {
        Collision::Share => 0,
        Collision::Block => 3 + arrivals / spots,
        Collision::Swap => 3 + matrix.swaps.iter().map(Vec::len).sum::<usize>() / spots,
    };
    (4 + arrivals / 12 + spots + matrix.idles.len() / 2 + others * (2 + meeting)) as Work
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
fn inflow(sources: &[Source], free: &[Lanes]) -> Lanes {
    let mut sum = Lanes::default();
    for &Source { spot, chance } in sources {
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
