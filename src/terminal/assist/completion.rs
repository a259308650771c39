//! What Tab offers, with the files of this computer.

use rustyline::Context;
use rustyline::completion::{self, Pair};

use super::Assistant;
use crate::terminal::files::expanded;
use crate::text::printable;
use crate::words::completion::{Completer, Completion};

impl Assistant {
    pub(super) fn completer(&self) -> Option<Completer<'_>> {
        Some(Completer { state: self.state.as_ref()?, language: self.language, files: &files_like })
    }

    pub(super) fn completions(&self, line: &str) -> Vec<Completion> {
        self.completer().map(|completer| completer.completions(line)).unwrap_or_default()
    }

    /// Where in `line` the completions begin, and what each puts there.
    pub(in crate::terminal) fn replacements(&self, line: &str) -> (usize, Vec<Pair>) {
        let completions = self.completions(line);
        let start = completions.iter().map(|completion| completion.start).min().unwrap_or(line.len());
        let pair = |completion: Completion| Pair {
            replacement: completion.applied_to(line)[start..].into(),
            display: completion.text,
        };
        (start, completions.into_iter().map(pair).collect())
    }
}

/// The paths that begin with `typed`; a folder's ends in `/`. Commands take a path as it is, unescaped.
fn files_like(typed: &str) -> Vec<String> {
    let name_start = typed.rfind(std::path::is_separator).map_or(0, |slash| slash + 1);
    let (folder, beginning) = typed.split_at(name_start);
    let entries = std::fs::read_dir(expanded(if folder.is_empty() { "." } else { folder }));
    let mut paths = Vec::new();
    for entry in entries.into_iter().flatten().flatten() {
        let Ok(name) = entry.file_name().into_string() else { continue };
        let is_hidden = name.starts_with('.') && beginning.is_empty();
        if name.starts_with(beginning) && !is_hidden && printable(&name) == name {
            let slash = if entry.path().is_dir() { "/" } else { "" };
            paths.push(format!("{folder}{name}{slash}"));
        }
    }
    paths.sort();
    paths
}

impl completion::Completer for Assistant {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &Context<'_>) -> rustyline::Result<(usize, Vec<Pair>)> {
        Ok(self.replacements(&line[..cursor]))
    }
}
