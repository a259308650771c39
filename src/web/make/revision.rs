//! Writes a change of a board into its file, whose comments and order stay.

use toml_edit::{ArrayOfTables, DocumentMut, Item, Table};

use crate::goose::Description;
use crate::text::Document;

/// `file` says `before`, and the result says `after`. It is left to the reader whether that is a board.
pub(super) fn revised(file: &str, before: &Description, after: &Description) -> String {
    if before == after {
        return file.into();
    }
    let straightened = Document::decode(file.as_bytes()).ok();
    let written = straightened.and_then(|document| document.text().parse::<DocumentMut>().ok());
    let mut written = written.expect("a board was read from this file");
    revise_table(&mut written, &document_of(before), &document_of(after));
    written.to_string()
}

fn document_of(description: &Description) -> DocumentMut {
    let text = toml::to_string(description).ok();
    text.and_then(|text| text.parse().ok()).expect("a description has only what TOML can hold")
}

fn revise_table(written: &mut Table, before: &Table, after: &Table) {
    written.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
    for (key, new) in after {
        let old = before.get(key);
        if old.is_some_and(|old| old.to_string() == new.to_string()) {
            continue;
        }
        if let Item::ArrayOfTables(new) = new {
            let none = ArrayOfTables::new();
            let old = old.and_then(Item::as_array_of_tables).unwrap_or(&none);
            let tables = written.remove(key).and_then(|item| item.into_array_of_tables().ok());
            written.insert(key, revised_tables(&tables.unwrap_or_default(), old, new).into());
        } else if let Some(value) = written.get_mut(key).and_then(Item::as_value_mut)
            && let Some(new) = new.as_value()
        {
            let comments = value.decor().clone();
            *value = new.clone();
            *value.decor_mut() = comments;
        } else {
            written.insert(key, new.clone());
        }
    }
}

fn revised_tables(written: &ArrayOfTables, before: &ArrayOfTables, after: &ArrayOfTables) -> ArrayOfTables {
    let revised = |(place, new): (usize, &Table)| {
        let mut table = counterpart(written, place, new).cloned().unwrap_or_default();
        revise_table(&mut table, counterpart(before, place, new).unwrap_or(&Table::new()), new);
        table
    };
    after.iter().enumerate().map(revised).collect()
}

/// A cell is known by its square, and a question by its place.
fn counterpart<'a>(tables: &'a ArrayOfTables, place: usize, table: &Table) -> Option<&'a Table> {
    let square = |table: &Table| table.get("at").and_then(Item::as_integer);
    match square(table) {
        Some(at) => tables.iter().find(|other| square(other) == Some(at)),
        None => tables.get(place),
    }
}
