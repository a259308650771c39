//! The moves of a reply as beats, which the play screen acts out one after another.

use serde::Serialize;
use ts_rs::TS;

use super::pieces::{Piece, pieces};
use crate::gameplay::{Event, State};
use crate::goose::Movement;
use crate::guided::{Gait, Motion, Move, Settled, Step, Told};
use crate::text::Language;
use crate::words::write_facts;

/// On a freak board one reply can have thousands. Nobody would watch those, or read them.
const MOST_BEATS: usize = 120;

#[derive(Serialize, TS)]
#[ts(rename = "Playback")]
pub(super) struct PlaybackView {
    /// Where the tokens stood before, by seat.
    squares: Vec<u16>,
    /// Whether a game has begun with it.
    fresh: bool,
    beats: Vec<Beat>,
}

#[derive(Serialize, TS)]
#[ts(rename = "Verdict")]
pub(super) struct VerdictView {
    right: bool,
    answer: Option<String>,
    chosen: Option<usize>,
    /// For each choice, whether it counts.
    counts: Vec<bool>,
}

impl VerdictView {
    pub(super) fn of(Settled { question, chosen, right, .. }: &Settled) -> Self {
        let counts = (0..question.choices.len()).map(|choice| question.is_right_choice(choice));
        Self { right: *right, answer: question.shown_answer(), chosen: *chosen, counts: counts.collect() }
    }
}

#[derive(Serialize, TS)]
struct Beat {
    /// The seat whose move begins with it, if one does.
    begins: Option<usize>,
    /// The sentences of the move, as far as it has come.
    told: Vec<Piece>,
    dice: Vec<u8>,
    motion: Option<MotionView>,
    field: Option<u8>,
    cue: Option<Cue>,
}

#[derive(Serialize, TS)]
#[ts(rename = "Motion")]
struct MotionView {
    seat: usize,
    from: u16,
    to: u16,
    /// Each square of a walk; none for a flight.
    treads: Vec<u16>,
}

/// What a beat sounds like.
#[derive(Serialize, TS)]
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

/// The sentences of a move. A question is left to its card.
pub(super) fn told(state: &State, facts: &[Event], language: Language) -> Vec<Piece> {
    let facts = &facts[..facts.len().min(MOST_BEATS)];
    pieces(state, |out| write_facts(out, state, facts, language))
}

impl PlaybackView {
    /// `None` if there is nothing to act out, or too much.
    pub(super) fn of(told: &Told, language: Language) -> Option<Self> {
        let reply = told.reply();
        let playback = &told.playback;
        let steps: usize = playback.moves.iter().map(|made| made.steps.len()).sum();
        if !(1..=MOST_BEATS).contains(&steps) {
            return None;
        }
        Some(Self {
            squares: playback.squares.iter().map(|square| square.0).collect(),
            fresh: matches!(reply.events().first()?, Event::GooseBegan { .. } | Event::TicTacToeBegan { .. }),
            beats: playback.moves.iter().flat_map(|made| beats_of(made, reply.state(), language)).collect(),
        })
    }
}

fn beats_of(made: &Move, state: &State, language: Language) -> Vec<Beat> {
    let facts: Vec<Event> = made.steps.iter().map(|step| step.fact.clone()).collect();
    let beat = |(index, step): (usize, &Step)| Beat {
        begins: if index == 0 { made.seat } else { None },
        told: told(state, &facts[..=index], language),
        dice: match &step.fact {
            Event::Threw { dice: Some(faces), .. } => faces.as_slice().into(),
            _ => Vec::new(),
        },
        motion: step.motion.map(MotionView::of),
        field: match step.fact {
            Event::Claimed { field, .. } => Some(field.number()),
            _ => None,
        },
        cue: Cue::of(step),
    };
    made.steps.iter().enumerate().map(beat).collect()
}

impl MotionView {
    fn of(motion: Motion) -> Self {
        let treads = match motion.gait {
            Gait::Walk => motion.squares().map(|square| square.0).collect(),
            Gait::Fly => Vec::new(),
        };
        Self { seat: motion.seat, from: motion.from.0, to: motion.to.0, treads }
    }
}

impl Cue {
    fn of(step: &Step) -> Option<Self> {
        Some(match step.fact {
            Event::Moved { by: Movement::Throw, .. } => return None,
            Event::Claimed { .. } => Self::Mark,
            Event::Rests { .. } | Event::Trapped { .. } | Event::Stayed { .. } => Self::Held,
            Event::ThrowsAgain { .. } | Event::Freed { .. } => Self::Again,
            Event::Asked { .. } => Self::Question,
            Event::Answered { right: true, .. } => Self::Right,
            Event::Answered { right: false, .. } => Self::Wrong,
            _ => {
                let Motion { from, to, .. } = step.motion?;
                if to > from { Self::Onward } else { Self::Backward }
            }
        })
    }
}
