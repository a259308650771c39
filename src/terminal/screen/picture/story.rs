//! The sentences by the board: the last moves, and under them the notices, which last until the next answer.

use super::wrap::{shortened, wrap};
use super::{Scene, Surface};
use crate::gameplay::Event;
use crate::guided::wording::Headline;
use crate::render::{Canvas, Role, Spans};
use crate::words::facts::write_facts;

/// How far a sentence is indented where it goes on in another line.
const INDENT: usize = 2;

pub(super) fn notice_lines(notices: &[Spans], width: usize) -> Vec<Spans> {
    notices.iter().flat_map(|notice| wrap(notice, width, INDENT)).collect()
}

/// The sentences of the last moves, as many as fit in `rows`. All but the newest are faint.
pub(super) fn story_lines(surface: &Surface, scene: &Scene, width: usize, rows: usize) -> Vec<Spans> {
    let mut lines = Vec::new();
    for facts in scene.moves.iter().rev() {
        let is_newest = lines.is_empty();
        let mut told: Vec<Event> = facts.iter().filter_map(without_card).collect();
        if scene.state.is_in_rounds() {
            // The standings show each team's throws.
            told.retain(|fact| {
                matches!(fact, Event::Answered { .. } | Event::ThrewOff { .. } | Event::Placed { .. })
            });
        }
        let mut sentences = Spans::default();
        write_facts(&mut sentences, &scene.state, &told, surface.language);
        if rows == 1 {
            // The last line of a sentence says nothing by itself.
            return vec![shortened(&sentences, width, surface.viewport())];
        }
        if !is_newest {
            sentences = faded(&sentences);
        }
        let own = wrap(&sentences, width, INDENT);
        if !is_newest && lines.len() + own.len() > rows {
            break;
        }
        lines.splice(0..0, own);
    }
    last_of(lines, rows)
}

/// A fact without what a card shows: a square's text, a question or its answer.
fn without_card(fact: &Event) -> Option<Event> {
    let mut fact = fact.clone();
    match &mut fact {
        Event::Read { .. } | Event::Asked { .. } => return None,
        Event::Answered { answer, .. } => *answer = None,
        _ => {}
    }
    Some(fact)
}

fn faded(text: &Spans) -> Spans {
    let mut faded = Spans::default();
    for (role, part) in text.parts() {
        match role {
            Role::Plain | Role::Strong => faded.put(Role::Faint, part),
            _ => faded.put(role, part),
        }
    }
    faded
}

fn last_of(mut lines: Vec<Spans>, rows: usize) -> Vec<Spans> {
    lines.split_off(lines.len().saturating_sub(rows))
}

/// The last moves, how the game has ended, and under them the `notices`.
pub(super) fn story_and_notices(
    surface: &Surface,
    scene: &Scene,
    notices: &[Spans],
    width: usize,
    rows: usize,
) -> Vec<Spans> {
    let mut below = Vec::new();
    if scene.state.ending().is_some() && scene.action.is_none() {
        below = wrap(&surface.language.spans(&Headline(&scene.state)), width, INDENT);
    }
    below.extend(notice_lines(notices, width));
    let mut lines = story_lines(surface, scene, width, rows.saturating_sub(below.len()));
    lines.extend(below);
    last_of(lines, rows)
}
