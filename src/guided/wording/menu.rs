//! A menu as lines of text.

use unicode_width::UnicodeWidthStr;

use crate::command::GameKind;
use crate::goose::BuiltIn;
use crate::guided::menu::{Entry, Menu, Topic};
use crate::render::{Canvas, Role, Spans};
use crate::text::Language;
use crate::words::cells::{board_title, built_in_summary, built_in_title};
use crate::words::messages::guided;
use crate::words::status::board_called;
use crate::words::{Phrase, write_marks_of, write_summary};

/// The columns between the longest title and the summaries.
const GAP: usize = 2;

impl Menu {
    /// Each heading and each entry on a line. An entry comes with its number.
    pub(crate) fn lines(&self, language: Language) -> Vec<(Option<usize>, Spans)> {
        let titles: Vec<String> = self.entries.iter().map(|entry| title(entry, language)).collect();
        let widest = self.widest_title(&titles);
        let mut lines = Vec::new();
        for (index, (entry, title)) in self.entries.iter().zip(&titles).enumerate() {
            if let Some(heading) = self.heading_over(index) {
                if index > 0 {
                    lines.push((None, Spans::default()));
                }
                lines.push((None, Spans::of(Role::Strong, &language.text(heading))));
            }
            let mut line = Spans::of(Role::Strong, &format!("{:>2}  ", index + 1));
            line.put(Role::Keyword, title);
            let summary = summary(entry, language);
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
            (Topic::Game, 0) => Some(&guided::ChooseGame),
            (Topic::Game, _) if matches!(self.entries[index], Entry::Unfinished(0, _)) => {
                Some(&guided::OrGoOn)
            }
            (Topic::Language, 0) => Some(&guided::ChooseLanguage),
            (Topic::Opponent, 0) => Some(&guided::ChooseOpponent),
            (Topic::Opponent, 1) => Some(&guided::OrTheComputer),
            (Topic::Level, 0) => Some(&guided::ChooseLevel),
            _ => None,
        }
    }
}

fn title(entry: &Entry, language: Language) -> String {
    match entry {
        Entry::Board(name) => {
            BuiltIn::named(name).map(|board| built_in_title(board, language)).unwrap_or_default()
        }
        Entry::TicTacToe => language.text(&GameKind::TicTacToe),
        Entry::Languages => language.text(&guided::LanguageEntry),
        Entry::Unfinished(_, state) if state.kind() == GameKind::TicTacToe => {
            language.text(&GameKind::TicTacToe)
        }
        Entry::Unfinished(_, state) => {
            board_title(state.board(), language).unwrap_or_else(|| board_called(state, language))
        }
        Entry::Language(offered) => offered.own_name().into(),
        Entry::TwoPlayers => language.text(&guided::TwoPlayers),
        Entry::Level(level) => language.text(level),
    }
}

fn summary(entry: &Entry, language: Language) -> Spans {
    match entry {
        Entry::Board(name) => {
            let summary = BuiltIn::named(name).map(|board| built_in_summary(board, language));
            Spans::of(Role::Plain, &summary.unwrap_or_default())
        }
        Entry::TicTacToe => language.spans(&guided::TictactoeSummary),
        // Whoever cannot read this menu finds the name of their own language.
        Entry::Languages => {
            let others = Language::ALL.iter().filter(|&&other| other != language);
            let names: Vec<&str> = others.map(|other| other.own_name()).collect();
            Spans::of(Role::Plain, &names.join(", "))
        }
        Entry::Unfinished(_, state) => Spans::written(|out| match state.kind() {
            GameKind::Goose => write_summary(out, state, language),
            _ => write_marks_of(out, state, language),
        }),
        Entry::Language(_) => Spans::default(),
        Entry::TwoPlayers => language.spans(&guided::TwoPlayersSummary),
        Entry::Level(level) => language.spans(&guided::LevelSummary { level: &level.word() }),
    }
}
