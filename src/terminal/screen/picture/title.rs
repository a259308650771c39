//! The first row of a game: what is played, and the dice or a few things to type.

use super::dice::small_dice;
use super::layout::{GAP, Layout, PicturePlan};
use super::surface::{columns_of, line_width};
use super::wrap::shortened;
use super::{Scene, Surface};
use crate::guided::Word;
use crate::render::{Canvas, Role, Spans};
use crate::scene::Play;
use crate::text::Language;
use crate::words::messages::screen;

pub(super) fn draw_title(surface: &mut Surface, scene: &Scene, layout: &Layout) {
    let mut aside = Spans::default();
    if layout.dice.is_none() && layout.plan.has_dice(scene) {
        aside = small_dice(scene, surface);
    }
    let title = title(scene, layout, surface.width.saturating_sub(line_width(&aside)), surface.language);
    if line_width(&aside) == 0 {
        let room = surface.width.saturating_sub(line_width(&title) + 2 * GAP);
        aside = reminders(scene, room, surface.language);
    }

    let mut left = layout.picture.x.min(layout.story.x);
    let mut right = layout.story.right();
    if left + line_width(&title) + GAP + line_width(&aside) > right {
        left = 0;
        right = surface.width;
    }
    let aside_x = right.saturating_sub(line_width(&aside));
    surface.put_line(left, 0, &shortened(&title, aside_x.saturating_sub(left), surface.viewport()));
    surface.put_line(aside_x, 0, &aside);
}

fn title(scene: &Scene, layout: &Layout, room: usize, language: Language) -> Spans {
    let mut title = Spans::of(Role::Strong, &scene.title(language));
    if let PicturePlan::Board(plan) = &layout.plan
        && let Some((first, last)) = plan.part_shown(scene)
    {
        let part = screen::PartShown { first: &first, last: &last, all: &scene.state.board().last() };
        let part = format!("  {}", language.text(&part));
        if line_width(&title) + columns_of(&part) <= room {
            title.put(Role::Faint, &part);
        }
    }
    title
}

/// As many things to type as fit in `room`. The last are the last to go.
fn reminders(scene: &Scene, room: usize, language: Language) -> Spans {
    // The first letter of a word could be taken for a choice or a verdict.
    let mut words =
        if scene.state.open_question().is_some() { Vec::new() } else { everyday_words(scene, language) };
    words.push(language.text(&screen::HowToLeave));
    let mut lines = (0..words.len()).map(|first| Spans::of(Role::Faint, &words[first..].join("  ")));
    lines.find(|line| line_width(line) <= room).unwrap_or_default()
}

fn everyday_words(scene: &Scene, language: Language) -> Vec<String> {
    let mut words = vec![language.text(&Word::Rules), language.text(&Word::Undo)];
    match scene.play {
        Play::Grid(_) => words.push(language.text(&Word::Hint)),
        Play::Race if scene.state.board().has_questions() => words.push(language.text(&Word::Finish)),
        // Only English has a word for this command.
        Play::Race if language == Language::English => words.push("odds".into()),
        Play::Race => {}
    }
    words.push(language.text(&Word::Help));
    words
}
