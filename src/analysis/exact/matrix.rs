//! One player's turn as a sparse matrix over spots, with what is needed to correct it where players meet.

use crate::analysis::space::{Space, Spot};
use crate::analysis::track::Track;
use crate::goose::Collision;

/// A spot that chance flows from, and the share of it that flows.
#[derive(Clone, Copy)]
pub(super) struct Source {
    pub(super) spot: usize,
    pub(super) chance: f64,
}

/// A way to have been sent to a spot: the mover went from there to `landing`, and found the victim on `victim`.
#[derive(Clone, Copy)]
pub(super) struct Swap {
    pub(super) landing: usize,
    pub(super) victim: usize,
    pub(super) chance: f64,
}

/// What a player on a spot means to the mover.
#[derive(Clone, Copy)]
pub(super) enum Presence {
    Harmless,
    /// A mover on that spot of a trap may throw.
    Frees(usize),
    /// A mover cannot simply land on that spot.
    Contests(usize),
}

pub(super) struct Matrix {
    /// By spot: the throws that land there on an empty board.
    pub(super) arrivals: Vec<Vec<Source>>,
    /// The turns that land nowhere, missed on a rest or forfeited, each with the spot that it leads to.
    pub(super) idles: Vec<(Source, usize)>,
    pub(super) wins: Vec<Source>,
    /// The spots with no turn left to miss, from which a throw is certain unless a trap forbids it.
    pub(super) throws: Vec<Source>,
    /// Those of them that are on traps.
    pub(super) traps: Vec<usize>,
    /// By spot.
    pub(super) presences: Vec<Presence>,
    /// By the spot that the victim is sent to.
    pub(super) swaps: Vec<Vec<Swap>>,
    pub(super) collision: Collision,
}

impl Matrix {
    pub(super) fn new(track: &Track, space: &Space) -> Self {
        let mut matrix = Self {
            arrivals: vec![Vec::new(); space.spots.len()],
            idles: Vec::new(),
            wins: Vec::new(),
            throws: Vec::new(),
            traps: Vec::new(),
            presences: space.spots.iter().map(|&spot| presence(track, space, spot)).collect(),
            swaps: vec![Vec::new(); space.spots.len()],
            collision: track.board.description().collision,
        };
        for (spot, &Spot { square, rest }) in space.spots.iter().enumerate() {
            if rest > 0 {
                matrix.idles.push((Source { spot, chance: 1.0 }, space.spot(square, rest - 1)));
            } else {
                matrix.add_throws(track, space, spot);
            }
        }
        matrix
    }

    fn add_throws(&mut self, track: &Track, space: &Space, spot: usize) {
        let from = space.spots[spot].square;
        self.throws.push(Source { spot, chance: 1.0 });
        if track.ground(from).trap {
            self.traps.push(spot);
        }
        for step in track.moves(from) {
            let source = Source { spot, chance: step.chance };
            match step.landing {
                None => self.idles.push((source, spot)),
                Some(square) if square == track.board.last() => self.wins.push(source),
                Some(square) => {
                    let ground = track.ground(square);
                    let landing = space.spot(square, ground.rest);
                    self.arrivals[landing].push(source);
                    if ground.collision == Collision::Swap {
                        let swap = |victim| Swap { landing, victim, chance: step.chance };
                        self.swaps[spot].extend(space.spots_on(square).map(swap));
                    }
                }
            }
        }
    }
}

fn presence(track: &Track, space: &Space, Spot { square, .. }: Spot) -> Presence {
    let ground = track.ground(square);
    match ground.collision {
        _ if ground.trap => Presence::Frees(space.spot(square, 0)),
        Collision::Share => Presence::Harmless,
        Collision::Block | Collision::Swap => Presence::Contests(space.spot(square, ground.rest)),
    }
}
