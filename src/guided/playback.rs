//! The steps of a move, for a front end to act out at its own pace. They decide nothing about the game.

use crate::gameplay::{Event, PlayerId, Reply, State, moves_in};
use crate::goose::{Movement, Square};

/// How a reply led to the position at its end.
#[derive(Clone, Debug)]
pub(crate) struct Playback {
    /// Where the tokens stood before the first move, by seat.
    pub(crate) squares: Vec<Square>,
    pub(crate) moves: Vec<Move>,
}

/// One throw, one mark or the verdict on a question, with all that came of it.
#[derive(Clone, Debug)]
pub(crate) struct Move {
    /// Who makes it.
    pub(crate) seat: Option<usize>,
    pub(crate) steps: Vec<Step>,
}

/// One fact of a move, and the token that it sets going.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub(crate) fact: Event,
    pub(crate) motion: Option<Motion>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Motion {
    pub(crate) seat: usize,
    pub(crate) from: Square,
    pub(crate) to: Square,
    pub(crate) gait: Gait,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gait {
    /// Along the track, square by square.
    Walk,
    /// Straight there.
    Fly,
}

impl Playback {
    pub(super) fn of(reply: &Reply<'_>) -> Self {
        let state = reply.state();
        let moves: Vec<Move> = moves_in(reply.events()).map(|facts| Move::of(facts, state)).collect();
        // The beginning is found from the end, since the reply may also have begun the game.
        let mut squares: Vec<Square> =
            state.players().map(|player| player.token().unwrap_or_default().square).collect();
        for motion in moves.iter().flat_map(|made| &made.steps).filter_map(|step| step.motion).rev() {
            squares[motion.seat] = motion.from;
        }
        Self { squares, moves }
    }
}

impl Move {
    fn of(facts: &[Event], state: &State) -> Self {
        let seat = match facts.first() {
            Some(
                Event::Threw { player, .. }
                | Event::Claimed { player, .. }
                | Event::Placed { player, .. }
                | Event::Answered { player, .. },
            ) => seat_of(player, state),
            _ => None,
        };
        let step = |fact: &Event| Step { fact: fact.clone(), motion: Motion::of(fact, state) };
        Self { seat, steps: facts.iter().map(step).collect() }
    }
}

impl Motion {
    fn of(fact: &Event, state: &State) -> Option<Self> {
        let (player, from, to, gait) = match *fact {
            Event::Moved { ref player, from, to, by } => (player, from, to, Gait::of(by)),
            Event::Blocked { ref player, on: from, stays_on: to, .. }
            | Event::Answered { ref player, on: from, back_to: Some(to), .. }
            | Event::Swapped { ref player, from, to, .. }
            | Event::Placed { ref player, from, to } => (player, from, to, Gait::Fly),
            _ => return None,
        };
        Some(Self { seat: seat_of(player, state)?, from, to, gait })
    }

    /// Each square that a walk treads on, after the one it leaves.
    pub(crate) fn squares(self) -> impl ExactSizeIterator<Item = Square> {
        let Self { from, to, .. } = self;
        let after = move |steps| Square(if to > from { from.0 + steps } else { from.0 - steps });
        (1..=from.0.abs_diff(to.0)).map(after)
    }
}

impl Gait {
    fn of(movement: Movement) -> Self {
        match movement {
            Movement::Throw | Movement::Goose | Movement::Bounce | Movement::Shift => Self::Walk,
            Movement::Opening | Movement::Jump | Movement::Snake | Movement::Ladder => Self::Fly,
        }
    }
}

fn seat_of(player: &PlayerId, state: &State) -> Option<usize> {
    state.find_id(player).map(|seated| seated.seat())
}
