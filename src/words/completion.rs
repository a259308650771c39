//! How a half-typed line can go on: commands, players, levels, boards and files.

use std::cmp::Reverse;

use super::help::usage;
use crate::command::{Argument, Entry, as_typed, entries_for};
use crate::gameplay::State;
use crate::goose::BUILT_IN;
use crate::grid::Level;
use crate::text::{Language, closing_quotes, is_blank};

pub(crate) struct Completer<'a> {
    pub(crate) state: &'a State,
    pub(crate) language: Language,
    /// The paths that begin with a text. A folder's ends in `/`.
    pub(crate) files: &'a dyn Fn(&str) -> Vec<String>,
}

/// One way to go on: `text` replaces the line from `start` to the cursor.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Completion {
    pub(crate) start: usize,
    pub(crate) text: String,
    /// The usage of what would follow it.
    pub(crate) then: String,
}

impl Completion {
    /// `line` as it is once this has been taken.
    pub(crate) fn applied_to(&self, line: &str) -> String {
        let gap = if self.then.is_empty() { "" } else { " " };
        format!("{}{}{gap}", &line[..self.start], self.text)
    }
}

impl Completer<'_> {
    pub(crate) fn completions(&self, line: &str) -> Vec<Completion> {
        let mut completions = self.commands(line, 0);
        if let Some((entry, end)) = self.command_of(line)
            && end < line.len()
        {
            completions.extend(self.arguments(entry, line, word_start(line, end)));
        }
        completions
    }

    /// The command that `line` begins with, and where its keywords end.
    pub(crate) fn command_of(&self, line: &str) -> Option<(&'static Entry, usize)> {
        let indent = word_start(line, 0);
        let spelled = self.spellings().filter_map(|(spelling, entry)| {
            let (typed, rest) = line[indent..].split_at_checked(spelling.len())?;
            let is_whole = typed.eq_ignore_ascii_case(spelling) && rest.chars().next().is_none_or(is_blank);
            is_whole.then_some((entry, indent + spelling.len()))
        });
        spelled.min_by_key(|&(_, end)| Reverse(end))
    }

    /// Each spelling of each command of the game in play.
    fn spellings(&self) -> impl Iterator<Item = (&'static str, &'static Entry)> {
        let entries = entries_for(self.state.play());
        entries.flat_map(|entry| entry.spellings.iter().map(move |&spelling| (spelling, entry)))
    }

    /// The commands that `line[from..]` could grow into, each in its first spelling that fits.
    fn commands(&self, line: &str, from: usize) -> Vec<Completion> {
        let start = word_start(line, from);
        let typed = line[start..].to_ascii_lowercase();
        let mut fitting: Vec<_> =
            self.spellings().filter(|(spelling, _)| spelling.starts_with(&typed)).collect();
        fitting.dedup_by_key(|(_, entry)| entry.spellings[0]);
        let completion = |(spelling, entry): (&str, &Entry)| {
            // As the topic of `help`, a command takes no arguments.
            let then = if from == 0 { usage(entry, self.language) } else { String::new() };
            Completion { start, text: spelling.into(), then }
        };
        fitting.into_iter().map(completion).collect()
    }

    fn arguments(&self, entry: &'static Entry, line: &str, start: usize) -> Vec<Completion> {
        let typed = &line[start..];
        let fits = |word: &&str| word.starts_with(&typed.to_ascii_lowercase());
        let texts: Vec<String> = match entry.completes {
            Argument::Nothing => Vec::new(),
            Argument::Level => {
                Level::ALL.into_iter().map(Level::word).filter(fits).map(String::from).collect()
            }
            Argument::File => (self.files)(typed),
            Argument::Board => {
                let mut files = (self.files)(typed);
                files.retain(|path| path.ends_with(".toml") || path.ends_with('/'));
                let built_in = BUILT_IN.iter().map(|built_in| built_in.name).filter(fits);
                built_in.map(String::from).chain(files).collect()
            }
            Argument::Command => return self.commands(line, start),
            Argument::Player => {
                let usage = usage(entry, self.language);
                let (_, after_name) = usage.split_once(' ').unwrap_or_default();
                return self.names(line, start, false, after_name);
            }
            Argument::Players => {
                let after_comma = line.rfind(',').map_or(start, |comma| word_start(line, comma + 1));
                return self.names(line, after_comma, false, "");
            }
            Argument::TwoPlayers => {
                let first = self.names(line, start, true, "");
                let last_word = line.trim_end_matches(|c| !is_blank(c)).len();
                return if first.is_empty() { self.names(line, last_word, true, "") } else { first };
            }
        };
        texts.into_iter().map(|text| Completion { start, text, then: String::new() }).collect()
    }

    fn names(&self, line: &str, start: usize, one_word: bool, then: &str) -> Vec<Completion> {
        let typed = line[start..].trim_start_matches(|c| c == '@' || closing_quotes(c).is_some());
        (self.state.players())
            .filter(|player| player.id().checked_name().begins_with(typed))
            .map(|player| Completion {
                start,
                text: as_typed(player.name(), one_word).into(),
                then: then.into(),
            })
            .collect()
    }
}

fn word_start(line: &str, from: usize) -> usize {
    line.len() - line[from..].trim_start_matches(is_blank).len()
}
