//! What Tab offers: commands, players, levels, boards and files.

use rustyline::Context;
use rustyline::completion::{Completer, Pair};

use super::Assistant;
use crate::command::{Argument, Entry, as_typed};
use crate::gameplay::State;
use crate::goose::BUILT_IN;
use crate::terminal::files::expanded;
use crate::text::{closing_quotes, is_blank, printable};
use crate::tictactoe::Level;

/// One way to go on: `text` replaces the line from `start` to the cursor.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Completion {
    pub(super) start: usize,
    pub(super) text: String,
    /// The usage of what would follow it.
    pub(super) then: &'static str,
}

impl Assistant {
    /// Where in `line` the completions begin, and what each puts there.
    pub(in crate::terminal) fn replacements(&self, line: &str) -> (usize, Vec<Pair>) {
        let completions = self.completions(line);
        let start = completions.iter().map(|completion| completion.start).min().unwrap_or(line.len());
        let pair = |Completion { start: own_start, text, then }| Pair {
            replacement: format!(
                "{}{text}{}",
                &line[start..own_start],
                if then.is_empty() { "" } else { " " }
            ),
            display: text,
        };
        (start, completions.into_iter().map(pair).collect())
    }

    pub(super) fn completions(&self, line: &str) -> Vec<Completion> {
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
        (self.state.iter().flat_map(State::players))
            .filter(|player| player.id().checked_name().begins_with(typed))
            .map(|player| Completion { start, text: as_typed(player.name(), one_word).into(), then })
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

impl Completer for Assistant {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &Context<'_>) -> rustyline::Result<(usize, Vec<Pair>)> {
        Ok(self.replacements(&line[..cursor]))
    }
}
