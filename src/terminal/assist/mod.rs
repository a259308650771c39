//! Completion, hints and highlighting while a line is typed.

mod completion;
mod highlight;

use rustyline::hint::{Hint, Hinter};
use rustyline::validate::Validator;
use rustyline::{Context, Helper};

use crate::command::Entry;
use crate::gameplay::{Gameplay, State};
use crate::text::{Language, is_blank, printable};
use crate::words::help::usage;

#[derive(Default)]
pub(super) struct Assistant {
    /// The game as it stood when the line was begun.
    state: Option<State>,
    language: Language,
    colour: bool,
    pub(super) hinting: bool,
}

impl Assistant {
    pub(super) fn follow(&mut self, gameplay: &Gameplay, colour: bool) {
        self.state = Some(gameplay.state().clone());
        self.language = gameplay.language();
        self.colour = colour;
    }

    /// The command that `line` begins with, and where its keywords end.
    fn command_of(&self, line: &str) -> Option<(&'static Entry, usize)> {
        self.completer()?.command_of(line)
    }

    pub(super) fn hint_at(&self, line: &str, cursor: usize) -> Option<Ghost> {
        if !self.hinting || cursor < line.len() {
            return None;
        }
        let ghost = self.hint_for(line)?;
        if self.colour {
            return Some(ghost);
        }
        // Without colour a hint would pass for typed text, so it stands apart as a comment.
        Some(Ghost { shown: format!("   # {}{}", printable(line.trim_start()), ghost.shown), literal: 0 })
    }

    fn hint_for(&self, line: &str) -> Option<Ghost> {
        if line.chars().all(is_blank) {
            return None;
        }
        if let Some((entry, end)) = self.command_of(line)
            && entry.usage.is_some()
            && line[end..].chars().all(is_blank)
        {
            let gap = if end == line.len() { " " } else { "" };
            return Some(Ghost { shown: format!("{gap}{}", usage(entry, self.language)), literal: 0 });
        }
        let completion = self.completions(line).into_iter().next()?;
        let rest: String = completion.text.chars().skip(line[completion.start..].chars().count()).collect();
        // Where Tab would add or remove a quote, letters after the cursor cannot show it.
        let lines_up = completion.text.to_lowercase().starts_with(&line[completion.start..].to_lowercase());
        let shown = format!("{rest} {}", completion.then).trim_end().to_owned();
        // A file's name may end in the blanks that were trimmed.
        let literal = rest.len().min(shown.len());
        (lines_up && !shown.is_empty()).then_some(Ghost { shown, literal })
    }
}

/// The faint text after the cursor. The right arrow types its first `literal` bytes; the rest is usage.
pub(super) struct Ghost {
    shown: String,
    literal: usize,
}

impl Hint for Ghost {
    fn display(&self) -> &str {
        &self.shown
    }

    fn completion(&self) -> Option<&str> {
        Some(&self.shown[..self.literal]).filter(|literal| !literal.is_empty())
    }
}

impl Hinter for Assistant {
    type Hint = Ghost;

    fn hint(&self, line: &str, cursor: usize, _: &Context<'_>) -> Option<Ghost> {
        self.hint_at(line, cursor)
    }
}

impl Validator for Assistant {}

impl Helper for Assistant {}

#[cfg(test)]
mod tests {
    use super::*;

    fn assistant(lines: &[&str]) -> Assistant {
        let mut gameplay = Gameplay::new();
        for line in lines {
            gameplay.execute(&gameplay.parse(line).unwrap().unwrap()).unwrap();
        }
        Assistant {
            state: Some(gameplay.state().clone()),
            colour: true,
            hinting: true,
            ..Assistant::default()
        }
    }

    fn offered(assistant: &Assistant, line: &str) -> Vec<String> {
        assistant.completions(line).into_iter().map(|completion| completion.text).collect()
    }

    #[test]
    fn completion_follows_the_game_and_its_players() {
        let goose = assistant(&["add player Zoë", "add player \"Lee, Ann\"", "add player Mary Ann"]);
        assert_eq!(offered(&goose, "mo"), ["move"]);
        assert_eq!(offered(&goose, "h"), ["help"]);
        assert_eq!(
            offered(&goose, "new "),
            ["new goose", "new tictactoe", "new four", "new vanishing", "new reverse"]
        );
        assert_eq!(offered(&goose, "MOVE @z"), ["Zoë"]);
        assert_eq!(offered(&goose, "move mary a"), ["Mary Ann"]);
        assert_eq!(offered(&goose, "leave l"), ["\"Lee, Ann\""]);
        assert_eq!(offered(&goose, "new ttt Zoë m"), ["\"Mary Ann\""]);
        assert_eq!(offered(&goose, "add computer m"), ["medium"]);
        assert_eq!(offered(&assistant(&["ttt"]), "h"), ["hint", "help"]);
    }

    #[test]
    fn a_hint_shows_the_rest_and_types_only_its_literal_part() {
        let assistant = assistant(&["add player Pippo"]);
        let hint = |line| assistant.hint_for(line).map(|ghost| (ghost.shown.clone(), ghost.literal));
        assert_eq!(hint("mo"), Some(("ve <player_name> 4, 5".into(), 2)));
        assert_eq!(hint("move "), Some(("<player_name> 4, 5".into(), 0)));
        assert_eq!(hint("move pi"), Some(("ppo 4, 5".into(), 3)));
        assert_eq!(hint("move Pippo 4"), None);
        assert_eq!(hint(""), None);
    }

    #[cfg(unix)]
    #[test]
    fn the_hint_for_a_file_that_ends_in_a_blank_can_be_taken() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("notes "), "").unwrap();
        let ghost = assistant(&[]).hint_for(&format!("load {}/no", folder.path().display())).unwrap();
        assert_eq!(ghost.completion(), Some("tes"));
    }
}
