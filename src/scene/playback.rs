//! The moves of a reply as beats, for a front end to act out one after another. They decide nothing about the game.

use serde::Serialize;

use super::readings::readings_in;
use super::seat::MarkName;
use super::{Play, Scene, seat_of};
use crate::gameplay::{Event, State, moves_in};
use crate::goose::{Movement, Square};
use crate::grid::{Field, Grid};

/// On a freak board one reply can have thousands. Nobody would watch those.
const MOST_BEATS: usize = 120;
/// A round has this many more for each player.
const BEATS_IN_A_LANE: usize = 10;

pub(crate) struct Playback {
    /// The scene before the first beat.
    pub(crate) start: Scene,
    pub(crate) beats: Vec<Beat>,
}

/// One fact of a move, and what it sets going.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(ts_rs::TS), ts(rename = "WordlessBeat"))]
pub(crate) struct Beat {
    /// The move as far as it has come, with this beat's fact last.
    #[serde(skip)]
    pub(crate) facts: Vec<Event>,
    /// The seat whose move begins with it, if one does.
    pub(crate) begins: Option<usize>,
    /// In a round, whose move it belongs to. Those moves are acted out at once, and the other beats after them.
    pub(crate) seat: Option<usize>,
    dice: Vec<u8>,
    pub(crate) motion: Option<Motion>,
    /// Where a mark lands.
    #[cfg_attr(feature = "web", ts(type = "number | null"))]
    field: Option<Field>,
    mark: Option<MarkName>,
    #[cfg_attr(feature = "web", ts(type = "number | null"))]
    vanishes: Option<Field>,
    cue: Option<Cue>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(ts_rs::TS))]
pub(crate) struct Motion {
    pub(crate) seat: usize,
    #[cfg_attr(feature = "web", ts(type = "number"))]
    from: Square,
    #[cfg_attr(feature = "web", ts(type = "number"))]
    pub(crate) to: Square,
    /// Each square of a walk, after the one it leaves; none for a flight.
    #[cfg_attr(feature = "web", ts(type = "number[]"))]
    pub(crate) treads: Vec<Square>,
}

/// What a beat sounds like.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Cue {
    Mark,
    Onward,
    Backward,
    Held,
    Again,
    Question,
    Right,
    Wrong,
}

impl Playback {
    /// How `facts` have led from `before` to `after`. `None` if there is nothing to act out, or too much.
    pub(crate) fn of(before: &State, facts: &[Event], after: &Scene) -> Option<Self> {
        let state = &after.state;
        let is_round = state.is_in_rounds() && matches!(facts.first()?, Event::Answered { .. });
        let most = MOST_BEATS + if is_round { BEATS_IN_A_LANE * after.players.len() } else { 0 };
        if facts.len() > most || matches!(facts.first()?, Event::Loaded { .. }) {
            return None;
        }
        let thrown_off = facts.iter().position(|fact| matches!(fact, Event::ThrewOff { .. }));
        let (facts, throw_off) = facts.split_at(thrown_off.unwrap_or(facts.len()));
        let mut beats = Vec::new();
        // A round's verdict moves nobody.
        for made in moves_in(facts).skip(usize::from(is_round)) {
            let seat = mover_of(&made[0], state).filter(|_| is_round);
            beats.extend((1..=made.len()).map(|told| Beat { seat, ..Beat::of(&made[..told], state) }));
        }
        for (told, fact) in (1..).zip(throw_off).filter(|(_, fact)| matches!(fact, Event::ThrewOff { .. })) {
            beats.push(Beat { begins: mover_of(fact, state), ..Beat::of(&throw_off[..told], state) });
        }
        if beats.is_empty() {
            return None;
        }
        let mut start = after.rewound(before, if is_round { 0 } else { moves_in(facts).count() });
        // The tokens' squares are found from the end, since the facts may also have begun the game.
        for motion in beats.iter().rev().flat_map(|beat| &beat.motion) {
            start.players[motion.seat].square = motion.from;
        }
        Some(Self { start, beats })
    }

    /// For a first mark that has been seen while the computer was thinking.
    pub(crate) fn without_first_beat(mut self) -> Option<Self> {
        self.start.follow(&self.beats.remove(0));
        (!self.beats.is_empty()).then_some(self)
    }

    /// Whether it begins with the moves of a round.
    pub(crate) fn is_together(&self) -> bool {
        self.beats[0].seat.is_some()
    }
}

impl Scene {
    /// As it was at `before`, so many moves ago, but for the squares.
    fn rewound(&self, before: &State, moves: usize) -> Self {
        let is_same_game = before.game_number() == self.state.game_number();
        let mut scene = Self { reached: None, ..self.clone() };
        scene.moves.truncate(self.moves.len().saturating_sub(moves));
        scene.readings = readings_in(&scene.moves, &self.state);
        scene.play = match self.play {
            Play::Grid(grid) if !is_same_game => Play::Grid(Grid::empty(grid.rules())),
            Play::Grid(_) => Play::of(before),
            Play::Race => Play::Race,
        };
        for (player, seen) in self.state.players().zip(&mut scene.players) {
            let Some(earlier) = before.find_id(player.id()) else { continue };
            seen.wins = earlier.wins();
            seen.rest = if is_same_game { earlier.rest() } else { 0 };
            seen.trapped = is_same_game && earlier.is_trapped();
        }
        scene
    }
}

impl Beat {
    fn of(facts: &[Event], state: &State) -> Self {
        let fact = &facts[facts.len() - 1];
        let motion = Motion::of(fact, state);
        let (field, mark, vanishes) = match *fact {
            Event::Claimed { field, mark, vanished, .. } => (Some(field), Some(mark.into()), vanished),
            _ => (None, None, None),
        };
        Self {
            facts: facts.into(),
            begins: if facts.len() == 1 { mover_of(fact, state) } else { None },
            seat: None,
            dice: match fact {
                Event::Threw { dice: Some(faces), .. } | Event::ThrewOff { dice: faces, .. } => {
                    faces.as_slice().into()
                }
                _ => Vec::new(),
            },
            field,
            mark,
            vanishes,
            cue: Cue::of(fact, motion.as_ref()),
            motion,
        }
    }

    pub(crate) fn fact(&self) -> &Event {
        &self.facts[self.facts.len() - 1]
    }
}

fn mover_of(first_fact: &Event, state: &State) -> Option<usize> {
    match first_fact {
        Event::Threw { player, .. }
        | Event::ThrewOff { player, .. }
        | Event::Claimed { player, .. }
        | Event::Placed { player, .. }
        | Event::Answered { player, .. } => seat_of(player, state),
        _ => None,
    }
}

impl Motion {
    fn of(fact: &Event, state: &State) -> Option<Self> {
        let (player, from, to, walks) = match *fact {
            Event::Moved { ref player, from, to, by } => (player, from, to, is_walked(by)),
            Event::Blocked { ref player, on: from, stays_on: to, .. }
            | Event::Answered { ref player, on: from, back_to: Some(to), .. }
            | Event::Swapped { ref player, from, to, .. }
            | Event::Placed { ref player, from, to } => (player, from, to, false),
            _ => return None,
        };
        let after = |steps| Square(if to > from { from.0 + steps } else { from.0 - steps });
        let treads = if walks { (1..=from.0.abs_diff(to.0)).map(after).collect() } else { Vec::new() };
        Some(Self { seat: seat_of(player, state)?, from, to, treads })
    }
}

fn is_walked(movement: Movement) -> bool {
    match movement {
        Movement::Throw | Movement::Goose | Movement::Bounce | Movement::Shift => true,
        Movement::Opening | Movement::Jump | Movement::Snake | Movement::Ladder => false,
    }
}

impl Cue {
    fn of(fact: &Event, motion: Option<&Motion>) -> Option<Self> {
        Some(match fact {
            Event::Moved { by: Movement::Throw, .. } => return None,
            Event::Claimed { .. } => Self::Mark,
            Event::Rests { .. } | Event::Trapped { .. } | Event::Stayed { .. } => Self::Held,
            Event::ThrowsAgain { .. } | Event::Freed { .. } => Self::Again,
            Event::Asked { .. } => Self::Question,
            Event::Answered { right: true, .. } => Self::Right,
            Event::Answered { right: false, .. } => Self::Wrong,
            _ if motion?.to > motion?.from => Self::Onward,
            _ => Self::Backward,
        })
    }
}
