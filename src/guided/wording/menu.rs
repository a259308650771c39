//! A menu as lines of text.

use unicode_width::UnicodeWidthStr;

use crate::command::GameKind;
use crate::gameplay::InPlay;
use crate::goose::BuiltIn;
use crate::guided::menu::{Door, Entry, Menu, Topic};
use crate::render::{Canvas, Role, Spans};
use crate::text::Language;
use crate::words::cells::{built_in_summary, built_in_variant, title_in_play};
use crate::words::grid::{LevelSummary, Summary};
use crate::words::messages::{game, guided};
use crate::words::{Phrase, write_marks_of, write_summary};

/// The columns between the longest title and the summaries.
const GAP: usize = 2;

impl Menu {
    /// Each heading and each entry on a line. An entry comes with its number.
    pub(crate) fn lines(&self, language: Language) -> Vec<(Option<usize>, Spans)> {
        let (titles, summaries): (Vec<_>, Vec<_>) =
            self.entries.iter().map(|entry| words_of(entry, language)).unzip();
        let widest = self.widest_title(&titles);
        let mut lines = Vec::new();
        for (index, (title, summary)) in titles.iter().zip(summaries).enumerate() {
            if let Some(heading) = self.heading_over(index) {
                if index > 0 {
                    lines.push((None, Spans::default()));
                }
                lines.push((None, Spans::of(Role::Strong, &language.text(heading))));
            }
            let mut line = Spans::of(Role::Strong, &format!("{:>2}  ", index + 1));
            line.put(Role::Keyword, title);
            if summary.width() > 0 {
                line.text(&" ".repeat(widest.saturating_sub(title.width()) + GAP));
            }
            summary.write(&mut line);
            lines.push((Some(index + 1), line));
        }
        lines
    }

    pub(crate) fn write(&self, out: &mut dyn Canvas, language: Language) {
        for (index, (_, line)) in self.lines(language).iter().enumerate() {
            if index > 0 {
                out.text("\n");
            }
            line.write(out);
        }
    }

    /// A user's own title may be of any length, so the unfinished games do not count.
    fn widest_title(&self, titles: &[String]) -> usize {
        let ours = self.entries.iter().take_while(|entry| !matches!(entry, Entry::Unfinished(..))).count();
        titles[..ours].iter().map(|title| title.width()).max().unwrap_or(0)
    }

    fn heading_over(&self, index: usize) -> Option<&'static dyn Phrase> {
        match (self.topic, index) {
            (Topic::Door | Topic::Behind(Door::Grid), 0) => Some(&guided::ChooseGame),
            (Topic::Door, _) if matches!(self.entries[index], Entry::Unfinished(0, _)) => {
                Some(&guided::OrGoOn)
            }
            (Topic::Behind(_), 0) => Some(&guided::ChooseRules),
            (Topic::Language, 0) => Some(&guided::ChooseLanguage),
            (Topic::Opponent(_), 0) => Some(&guided::ChooseOpponent),
            (Topic::Opponent(_), 1) => Some(&guided::OrTheComputer),
            (Topic::Level(_), 0) => Some(&guided::ChooseLevel),
            _ => None,
        }
    }
}

/// An entry's title and its summary.
fn words_of(entry: &Entry, language: Language) -> (String, Spans) {
    let both = |title: &dyn Phrase, summary: &dyn Phrase| (language.text(title), language.spans(summary));
    match entry {
        Entry::Door(Door::Goose) => both(&GameKind::Goose, &guided::DoorSummary { door: &"goose" }),
        Entry::Door(Door::Snakes) => both(&game::TitleSnakes, &guided::DoorSummary { door: &"snakes" }),
        Entry::Door(Door::Grid) => {
            let first = Menu::behind(Door::Grid, language).game();
            both(&first, &guided::DoorSummary { door: &"grid" })
        }
        Entry::Door(Door::Quiz) => both(&guided::MakeAQuiz, &guided::DoorSummary { door: &"quiz" }),
        // Whoever cannot read this menu finds the name of their own language.
        Entry::Languages => {
            let others = Language::ALL.iter().filter(|&&other| other != language);
            both(&guided::LanguageEntry, &Vec::from_iter(others.map(|other| other.own_name())).join(", "))
        }
        Entry::Unfinished(_, state) => match state.in_play() {
            InPlay::Race(_) => both(
                &title_in_play(state, language),
                &Spans::written(|out| write_summary(out, state, language)),
            ),
            InPlay::Grid(game) => {
                both(&game.kind, &Spans::written(|out| write_marks_of(out, state, language)))
            }
        },
        Entry::Board(name) => BuiltIn::named(name)
            .map(|board| both(&built_in_variant(board, language), &built_in_summary(board, language)))
            .unwrap_or_default(),
        Entry::Grid(game) => both(game, &Summary(*game)),
        Entry::Language(offered) => both(&offered.own_name(), &""),
        Entry::TwoPlayers(_) => both(&guided::TwoPlayers, &guided::TwoPlayersSummary),
        &Entry::Level(game, level) => both(&level, &LevelSummary { game, level }),
    }
}
