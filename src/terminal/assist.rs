//! Completion, hints and highlighting while a line is typed.

use std::borrow::Cow;

use rustyline::completion::{Completer, Pair};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{Hint, Hinter};
use rustyline::validate::Validator;
use rustyline::{Context, Helper};

use super::files::expanded;
use crate::command::{Argument, CATALOGUE, Command, Entry, GameKind, as_typed, parse, split_comment};
use crate::gameplay::State;
use crate::goose::BUILT_IN;
use crate::render::{Canvas, Painter, Role};
use crate::text::{closing_quotes, is_blank, printable};
use crate::tictactoe::Level;

#[derive(Default)]
pub(super) struct Assistant {
    /// The game as it stood when the line was begun.
    state: Option<State>,
    colour: bool,
    pub(super) hinting: bool,
}

/// One way to go on: `text` replaces the line from `start` to the cursor.
#[derive(Debug, PartialEq, Eq)]
struct Completion {
    start: usize,
    text: String,
    /// The usage of what would follow it.
    then: &'static str,
}

impl Assistant {
    pub(super) fn follow(&mut self, state: &State, colour: bool) {
        self.state = Some(state.clone());
        self.colour = colour;
    }

    /// Each spelling of each command of the game in play.
    fn spellings(&self) -> impl Iterator<Item = (&'static str, &'static Entry)> {
        let game = self.state.as_ref().map_or(GameKind::Goose, State::kind);
        let entries = CATALOGUE.iter().filter(move |entry| entry.serves(game));
        entries.flat_map(|entry| entry.spellings.iter().map(move |&spelling| (spelling, entry)))
    }

    /// The command that `line` begins with, and where its keywords end.
    fn command_of(&self, line: &str) -> Option<(&'static Entry, usize)> {
        let indent = line.len() - line.trim_start_matches(is_blank).len();
        let spelled = self.spellings().filter_map(|(spelling, entry)| {
            let (typed, rest) = line[indent..].split_at_checked(spelling.len())?;
            let whole_words =
                typed.eq_ignore_ascii_case(spelling) && rest.chars().next().is_none_or(is_blank);
            whole_words.then_some((entry, indent + spelling.len()))
        });
        spelled.min_by_key(|&(_, end)| std::cmp::Reverse(end))
    }

    fn completions(&self, line: &str) -> Vec<Completion> {
        let mut completions = self.commands(line, 0);
        if let Some((entry, end)) = self.command_of(line).filter(|&(_, end)| end < line.len()) {
            completions.extend(self.arguments(
                entry,
                line,
                line.len() - line[end..].trim_start_matches(is_blank).len(),
            ));
        }
        completions
    }

    /// The commands that `line[from..]` could grow into, each in its first spelling that fits.
    fn commands(&self, line: &str, from: usize) -> Vec<Completion> {
        let typed = line[from..].trim_start_matches(is_blank);
        let (start, typed) = (line.len() - typed.len(), typed.to_ascii_lowercase());
        let mut fitting: Vec<_> =
            self.spellings().filter(|(spelling, _)| spelling.starts_with(&typed)).collect();
        fitting.dedup_by_key(|(_, entry)| entry.spellings[0]);
        let completion = |(spelling, entry): (&str, &Entry)| Completion {
            start,
            text: spelling.into(),
            then: if from == 0 { entry.arguments } else { "" },
        };
        fitting.into_iter().map(completion).collect()
    }

    fn arguments(&self, entry: &'static Entry, line: &str, start: usize) -> Vec<Completion> {
        let typed = &line[start..];
        let words = |words: &mut dyn Iterator<Item = &str>| -> Vec<Completion> {
            let fitting = words.filter(|word| word.starts_with(&typed.to_ascii_lowercase()));
            fitting.map(|word| Completion { start, text: word.into(), then: "" }).collect()
        };
        let files = |wanted: fn(&str) -> bool| {
            files_like(typed, wanted).into_iter().map(|text| Completion { start, text, then: "" })
        };
        match entry.completes {
            Argument::Nothing => Vec::new(),
            Argument::Player => {
                self.names(line, start, false, entry.arguments.split_once(' ').unwrap_or_default().1)
            }
            Argument::TwoPlayers => {
                let first = self.names(line, start, true, "");
                let last_word = line.trim_end_matches(|c| !is_blank(c)).len();
                if first.is_empty() { self.names(line, last_word, true, "") } else { first }
            }
            Argument::Level => words(&mut Level::ALL.into_iter().map(Level::word)),
            Argument::Board => {
                let mut boards = words(&mut BUILT_IN.iter().map(|built_in| built_in.name));
                boards.extend(files(|name| name.ends_with(".toml") || name.ends_with('/')));
                boards
            }
            Argument::File => files(|_| true).collect(),
            Argument::Command => self.commands(line, start),
        }
    }

    fn names(&self, line: &str, start: usize, one_word: bool, then: &'static str) -> Vec<Completion> {
        let typed = line[start..].trim_start_matches(|c| c == '@' || closing_quotes(c).is_some());
        let members =
            self.state.iter().flat_map(State::members).filter(|member| member.name.begins_with(typed));
        members
            .map(|member| Completion { start, text: as_typed(member.name.as_str(), one_word).into(), then })
            .collect()
    }

    fn hint_for(&self, line: &str) -> Option<Ghost> {
        if let Some((entry, end)) = self.command_of(line).filter(|(entry, _)| !entry.arguments.is_empty()) {
            let argument = line[end..].trim_start_matches(is_blank);
            if argument.is_empty() {
                let gap = if end == line.len() { " " } else { "" };
                return Some(Ghost { shown: format!("{gap}{}", entry.arguments), literal: 0 });
            }
        }
        let completion = self.completions(line).into_iter().next().filter(|_| !line.chars().all(is_blank))?;
        let rest: String = completion.text.chars().skip(line[completion.start..].chars().count()).collect();
        // Where Tab would add or remove a quote, letters after the cursor cannot show it.
        let lines_up = completion.text.to_lowercase().starts_with(&line[completion.start..].to_lowercase());
        let shown = format!("{rest} {}", completion.then).trim_end().to_owned();
        (lines_up && !shown.is_empty()).then_some(Ghost { shown, literal: rest.len() })
    }

    fn paint_line(&self, out: &mut impl Canvas, line: &str) {
        let (code, comment) = split_comment(line);
        let mut done = self.command_of(code).filter(|_| self.hinting).map_or(0, |(_, end)| end);
        out.put(Role::Keyword, &code[..done]);
        for (name, colour) in self.names_in(code) {
            if let Some(gap) = code[done..].find(name) {
                out.text(&code[done..done + gap]);
                out.put(Role::Player(colour), name);
                done += gap + name.len();
            }
        }
        out.text(&code[done..]);
        out.put(Role::Faint, comment);
    }

    /// The seated players that `code` names, as the grammar reads it, with their colours.
    fn names_in<'a>(&self, code: &'a str) -> Vec<(&'a str, u8)> {
        let Some(state) = &self.state else { return Vec::new() };
        // A half-typed line may not parse, so it is cut back word by word until it does.
        let shortened = code.rmatch_indices(is_blank).map(|(at, _)| &code[..at]).take(4);
        let command =
            std::iter::once(code).chain(shortened).find_map(|code| parse(code, state).ok().flatten());
        let named = match command {
            Some(Command::Move { name, .. } | Command::Place { name, .. }) => [Some(name), None],
            Some(Command::RemovePlayer { name }) => [name, None],
            Some(Command::NewTicTacToe { x, o }) => [x, o],
            _ => [None, None],
        };
        named
            .into_iter()
            .flatten()
            .filter_map(|name| Some((name, state.members()[state.find(name)?].colour)))
            .collect()
    }
}

/// The paths that begin with `typed`; a folder's ends in `/`. Commands take a path as it is, unescaped.
fn files_like(typed: &str, wanted: fn(&str) -> bool) -> Vec<String> {
    let (folder, beginning) =
        typed.split_at(typed.rfind(std::path::is_separator).map_or(0, |slash| slash + 1));
    let entries = std::fs::read_dir(expanded(if folder.is_empty() { "." } else { folder }));
    let mut paths: Vec<String> = (entries.into_iter().flatten().flatten())
        .filter_map(|entry| {
            Some(entry.file_name().into_string().ok()? + if entry.path().is_dir() { "/" } else { "" })
        })
        .filter(|name| name.starts_with(beginning) && (!name.starts_with('.') || !beginning.is_empty()))
        .filter(|name| wanted(name) && printable(name) == name.as_str())
        .map(|name| format!("{folder}{name}"))
        .collect();
    paths.sort();
    paths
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

impl Completer for Assistant {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &Context<'_>) -> rustyline::Result<(usize, Vec<Pair>)> {
        let completions = self.completions(&line[..cursor]);
        let start = completions.iter().map(|completion| completion.start).min().unwrap_or(cursor);
        let pair = |Completion { start: own_start, text, then }| Pair {
            replacement: format!(
                "{}{text}{}",
                &line[start..own_start],
                if then.is_empty() { "" } else { " " }
            ),
            display: text,
        };
        Ok((start, completions.into_iter().map(pair).collect()))
    }
}

impl Hinter for Assistant {
    type Hint = Ghost;

    fn hint(&self, line: &str, cursor: usize, _: &Context<'_>) -> Option<Ghost> {
        let ghost = self.hint_for(line).filter(|_| self.hinting && cursor == line.len())?;
        if self.colour {
            return Some(ghost);
        }
        // Without colour a hint would pass for typed text, so it stands apart as a comment.
        Some(Ghost { shown: format!("   # {}{}", printable(line.trim_start()), ghost.shown), literal: 0 })
    }
}

impl Highlighter for Assistant {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        let mut text = String::new();
        let mut out = Painter { text: &mut text, colour: self.colour };
        for (index, line) in line.split('\n').enumerate() {
            out.text(if index > 0 { "\n" } else { "" });
            // rustyline has measured the line with its tabs.
            let safe = line.split('\t').map(printable).collect::<Vec<_>>().join("\t");
            self.paint_line(&mut out, &safe);
        }
        text.into()
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        let mut text = String::new();
        Painter { text: &mut text, colour: self.colour }.put(Role::Faint, hint);
        text.into()
    }

    fn highlight_char(&self, _: &str, _: usize, kind: CmdKind) -> bool {
        kind != CmdKind::MoveCursor
    }
}

impl Validator for Assistant {}

impl Helper for Assistant {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Gameplay;

    fn assistant(lines: &[&str]) -> Assistant {
        let mut gameplay = Gameplay::new();
        for line in lines {
            gameplay.execute(&gameplay.parse(line).unwrap().unwrap()).unwrap();
        }
        Assistant { state: Some(gameplay.state().clone()), colour: true, hinting: true }
    }

    fn offered(assistant: &Assistant, line: &str) -> Vec<String> {
        assistant.completions(line).into_iter().map(|completion| completion.text).collect()
    }

    #[test]
    fn completion_follows_the_game_and_its_players() {
        let goose = assistant(&["add player Zoë", "add player \"Lee, Ann\"", "add player Mary Ann"]);
        assert_eq!(offered(&goose, "mo"), ["move"]);
        assert_eq!(offered(&goose, "h"), ["help"]);
        assert_eq!(offered(&goose, "new "), ["new goose", "new tictactoe"]);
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
}
