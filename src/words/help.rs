//! `help`, made from the catalogue.

use crate::command::{CATALOGUE, Entry, GameKind};
use crate::render::{Canvas, Role, Viewport};
use crate::text::listed;

const JOINT: &str = ", ";

/// The columns that `write_usages` takes after its bullet.
fn usages_width(entries: &[&Entry]) -> usize {
    let arguments = |entry: &Entry| if entry.arguments.is_empty() { 0 } else { entry.arguments.len() + 1 };
    entries.iter().map(|entry| entry.spellings[0].len() + arguments(entry) + JOINT.len()).sum::<usize>()
        - JOINT.len()
}

fn write_usages(out: &mut impl Canvas, entries: &[&Entry]) {
    for (index, entry) in entries.iter().enumerate() {
        out.text(if index > 0 { JOINT } else { "* " });
        out.put(Role::Keyword, entry.spellings[0]);
        if !entry.arguments.is_empty() {
            out.text(&format!(" {}", entry.arguments));
        }
    }
}

fn summary(entries: &[&Entry]) -> &'static str {
    entries.iter().find_map(|entry| entry.joint_summary).unwrap_or(entries[0].summary)
}

/// Related commands share a line, so that the list fits a terminal of 24 rows.
pub(crate) fn write_commands(out: &mut impl Canvas, game: GameKind, viewport: Viewport) {
    let entries: Vec<&Entry> = CATALOGUE.iter().filter(|entry| entry.serves(game)).collect();
    let lines = || entries.chunk_by(|_, next| next.joint_summary.is_some());
    let column = lines().map(usages_width).max().unwrap_or(0) + 2;
    let in_columns = lines().all(|line| "* ".len() + column + summary(line).len() <= viewport.width);
    out.text("available commands:");
    for line in lines() {
        out.text("\n");
        write_usages(out, line);
        out.text(&if in_columns { " ".repeat(column - usages_width(line)) } else { " - ".into() });
        out.prose(Role::Plain, summary(line));
    }
}

pub(crate) fn write_details(out: &mut impl Canvas, entries: &[&Entry]) {
    for (index, entry) in entries.iter().enumerate() {
        out.text(if index > 0 { "\n" } else { "" });
        write_usages(out, &[entry]);
        out.prose(Role::Plain, &format!(" - {}\n  {}", entry.summary, entry.details));
        if let [_, others @ ..] = entry.spellings
            && !others.is_empty()
        {
            let others = listed(others.iter().map(|spelling| format!("`{spelling}`")), "or");
            out.prose(Role::Plain, &format!("\n  Also written {others}."));
        }
    }
}
