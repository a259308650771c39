//! `help`, made from the catalogue.

use unicode_width::UnicodeWidthStr;

use super::List;
use super::messages::help;
use crate::command::{Entry, entries_for};
use crate::gameplay::State;
use crate::render::{Canvas, Role, Spans, Viewport};
use crate::text::Language;

/// What follows the keywords of `entry`, such as `<player_name> 4, 5`.
pub(crate) fn usage(entry: &Entry, language: Language) -> String {
    entry.usage.map_or_else(String::new, |usage| language.text(&help::Usage { usage: &usage }))
}

/// `* undo, redo`
fn usages(entries: &[&Entry], language: Language) -> Spans {
    let mut out = Spans::default();
    for (index, entry) in entries.iter().enumerate() {
        out.text(if index == 0 { "* " } else { ", " });
        out.put(Role::Keyword, entry.spellings[0]);
        if entry.usage.is_some() {
            out.text(&format!(" {}", usage(entry, language)));
        }
    }
    out
}

fn summary(entries: &[&Entry], language: Language) -> String {
    match entries {
        [_, .., last] => language.text(&help::JointSummary { topic: &last.topic }),
        _ => language.text(&help::Summary { topic: &entries[0].topic }),
    }
}

/// Related commands share a line, so that the list fits a terminal of 24 rows.
pub(crate) fn write_commands(out: &mut dyn Canvas, state: &State, viewport: Viewport, language: Language) {
    let entries: Vec<&Entry> = entries_for(state.play()).collect();
    let lines: Vec<(Spans, String)> = (entries.chunk_by(|_, next| next.shares_line))
        .map(|line| (usages(line, language), summary(line, language)))
        .collect();
    let column = lines.iter().map(|(usages, _)| usages.width()).max().unwrap_or(0) + 2;
    let in_columns = lines.iter().all(|(_, summary)| column + summary.width() <= viewport.width);
    language.write(out, &help::Commands);
    for (usages, summary) in &lines {
        out.text("\n");
        usages.write(out);
        if in_columns {
            out.text(&" ".repeat(column - usages.width()));
        } else {
            out.text(" - ");
        }
        out.prose(Role::Plain, summary);
    }
}

pub(crate) fn write_details(out: &mut dyn Canvas, entries: &[&Entry], language: Language) {
    for (index, entry) in entries.iter().enumerate() {
        if index > 0 {
            out.text("\n");
        }
        usages(&[entry], language).write(out);
        out.text(" - ");
        out.prose(Role::Plain, &summary(&[entry], language));
        out.text("\n  ");
        language.prose(out, Role::Plain, &help::Details { topic: &entry.topic });
        let others: Vec<String> =
            entry.spellings[1..].iter().map(|spelling| format!("`{spelling}`")).collect();
        if !others.is_empty() {
            out.text("\n  ");
            language.prose(out, Role::Plain, &help::AlsoWritten { spellings: &List::Or(&others) });
        }
    }
}
