//! The sentences by the board: the last moves, and under them the notices, which last until the next answer.

use super::Scene;
use super::surface::line_width;
use super::wrap::wrap;
use crate::gameplay::{Event, PlayerId, Reply, State};
use crate::guided::wording::write_result;
use crate::render::{Canvas, Role, Spans};
use crate::text::Language;
use crate::words::facts::write_facts;

/// What a reply says beside its moves. A person's square's text is among it, so that no move pushes it away.
pub(crate) fn notices_of(reply: &Reply<'_>) -> Vec<Spans> {
    let (state, events) = (reply.state(), reply.events());
    let (before_moves, moves) =
        events.split_at(events.iter().position(Event::begins_move).unwrap_or(events.len()));
    let mut notices =
        vec![Spans::written(|out| _ = write_facts(out, state, before_moves, Language::English))];
    let has_several_moves = moves.iter().skip(1).any(Event::begins_move);
    let mut last_text = "";
    for fact in moves {
        if let Event::Read { player, text, .. } = fact
            && is_person(state, player)
            && text != std::mem::replace(&mut last_text, text)
        {
            let mut notice = Spans::default();
            if has_several_moves {
                notice.text("For ");
                notice.says(player, ": ");
            }
            notice.put(Role::Quotation, text);
            notices.push(notice);
        }
    }
    notices.extend(reply.note().map(|note| Spans::of(Role::Faint, &note)));
    notices.retain(|notice| line_width(notice) > 0);
    notices
}

fn is_person(state: &State, player: &PlayerId) -> bool {
    state.find_id(player).is_some_and(|seated| seated.level().is_none())
}

pub(super) fn notice_lines(notices: &[Spans], width: usize) -> Vec<Spans> {
    notices.iter().flat_map(|notice| wrap(notice, width, 2)).collect()
}

/// The sentences of the last moves, as many as fit in `rows`. All but the newest are faint.
pub(super) fn story_lines(scene: &Scene, width: usize, rows: usize) -> Vec<Spans> {
    let mut lines = Vec::new();
    for (age, facts) in scene.moves.iter().rev().enumerate() {
        let mut sentences = Spans::default();
        let is_told = |fact: &&Event| match fact {
            Event::Read { player, .. } => {
                age == 0 && (scene.is_playing_back || !is_person(&scene.state, player))
            }
            _ => true,
        };
        write_facts(
            &mut sentences,
            &scene.state,
            &facts.iter().filter(is_told).cloned().collect::<Vec<_>>(),
            Language::English,
        );
        if age > 0 {
            sentences = faded(&sentences);
        }
        let own = wrap(&sentences, width, 2);
        if age > 0 && lines.len() + own.len() > rows {
            break;
        }
        lines.splice(0..0, own);
    }
    lines.split_off(lines.len().saturating_sub(rows))
}

fn faded(text: &Spans) -> Spans {
    Spans::written(|out| {
        for (role, part) in text.parts() {
            out.put(if matches!(role, Role::Plain | Role::Strong) { Role::Faint } else { role }, part);
        }
    })
}

/// The last moves, how the game has ended, and under them the `notices`.
pub(super) fn story_and_notices(scene: &Scene, notices: &[Spans], width: usize, rows: usize) -> Vec<Spans> {
    let ending = scene.state.ending().filter(|_| !scene.is_playing_back);
    let result = ending.map(|ending| Spans::written(|out| write_result(out, ending, Language::English)));
    let mut below = notice_lines(result.as_slice(), width);
    below.extend(notice_lines(notices, width));
    let mut lines = story_lines(scene, width, rows.saturating_sub(below.len()));
    lines.extend(below);
    lines.split_off(lines.len().saturating_sub(rows))
}
