//! `help`, made from the catalogue.

use super::{Canvas, Layout, Role};
use crate::command::{CATALOGUE, Entry, GameKind};
use crate::text::listed;

fn usage_width(entry: &Entry) -> usize {
    entry.spellings[0].len() + if entry.arguments.is_empty() { 0 } else { entry.arguments.len() + 1 }
}

fn write_usage(out: &mut impl Canvas, entry: &Entry) {
    out.text("* ");
    out.put(Role::Keyword, entry.spellings[0]);
    if !entry.arguments.is_empty() {
        out.text(&format!(" {}", entry.arguments));
    }
}

pub(super) fn write_commands(out: &mut impl Canvas, game: GameKind, layout: Layout) {
    let entries = || CATALOGUE.iter().filter(|entry| entry.serves(game));
    let column = entries().map(usage_width).max().unwrap_or(0) + 2;
    let in_columns = entries().all(|entry| "* ".len() + column + entry.summary.len() <= layout.width);
    out.text("available commands:");
    for entry in entries() {
        out.text("\n");
        write_usage(out, entry);
        out.text(&if in_columns { " ".repeat(column - usage_width(entry)) } else { " - ".into() });
        out.prose(Role::Plain, entry.summary);
    }
}

pub(super) fn write_details(out: &mut impl Canvas, entries: &[&Entry]) {
    for (index, entry) in entries.iter().enumerate() {
        out.text(if index > 0 { "\n" } else { "" });
        write_usage(out, entry);
        out.prose(Role::Plain, &format!(" - {}\n  {}", entry.summary, entry.details));
        if let [_, others @ ..] = entry.spellings
            && !others.is_empty()
        {
            let others = listed(others.iter().map(|spelling| format!("`{spelling}`")), "or");
            out.prose(Role::Plain, &format!("\n  Also written {others}."));
        }
    }
}
