//! Anki's export of notes as plain text, whose first lines say how it is laid out.

use super::column::Column;
use super::delimited::split;
use super::fault::ListError;
use super::list::ListLayout;
use super::table::Table;

/// The notes, if `text` is such an export.
pub(super) fn table(text: &str) -> Result<Option<Table>, ListError> {
    let mut separator = b'\t';
    let mut has_html = false;
    let mut other_columns = Vec::new();
    let mut notes = text.trim_start_matches('\n');
    let empty_lines = text.len() - notes.len();
    let mut settings = 0;
    while let Some((line, rest)) = notes.split_once('\n') {
        let Some((key, value)) = line.strip_prefix('#').and_then(|line| line.split_once(':')) else { break };
        match key {
            "separator" => separator = named_separator(value).unwrap_or(separator),
            "html" => has_html = value.trim().starts_with("true"),
            "deck column" | "tags column" | "notetype column" | "guid column" => {
                other_columns.extend(value.trim().parse::<usize>());
            }
            "columns" | "deck" | "tags" | "notetype" | "if matches" => {}
            _ => break,
        }
        notes = rest;
        settings += 1;
    }
    if settings == 0 {
        return Ok(None);
    }

    let raw = split(notes, separator, true, ListLayout::Anki)?;
    let mut fields = (0..raw.width().max(2) + other_columns.len().min(4))
        .filter(|place| !other_columns.contains(&(place + 1)));
    let (Some(front), Some(back)) = (fields.next(), fields.next()) else { return Err(ListError::Damaged) };
    let mut table = Table::new(ListLayout::Anki);
    for row in raw.rows {
        let mut cells: Vec<String> = row.cells.iter().map(|cell| shown(cell, has_html)).collect();
        cells.resize(cells.len().max(back + 1), String::new());
        if let Some((ask, answer)) = cloze(&cells[front]) {
            cells[front] = ask;
            cells[back] = answer;
        }
        table.push(empty_lines + settings + row.number, cells)?;
    }
    let mut declared = vec![Column::Ignored; back + 1];
    declared[front] = Column::Question;
    declared[back] = Column::Answer;
    table.declared = Some(declared);
    Ok(Some(table))
}

fn named_separator(name: &str) -> Option<u8> {
    match name.trim_end_matches(' ').to_ascii_lowercase().as_str() {
        "tab" => Some(b'\t'),
        "comma" => Some(b','),
        "semicolon" => Some(b';'),
        "pipe" => Some(b'|'),
        "colon" => Some(b':'),
        "space" => Some(b' '),
        itself if itself.len() == 1 => itself.bytes().next(),
        _ => None,
    }
}

/// What a card shows of a field.
fn shown(field: &str, has_html: bool) -> String {
    let silent = replace_between(field, "[sound:", "]", |_| Some(""));
    if !has_html {
        return silent;
    }
    let untagged = replace_between(&silent, "<", ">", |tag| {
        let name = tag.trim_start_matches('/').split([' ', '/']).next()?;
        match name.to_ascii_lowercase().as_str() {
            "br" | "div" | "p" | "li" | "td" | "hr" => Some(" "),
            // Or ten squared would be 102.
            "sup" if !tag.starts_with('/') => Some("^"),
            name => name.starts_with(char::is_alphabetic).then_some(""),
        }
    });
    html_escape::decode_html_entities(&untagged).into_owned()
}

/// The sentence with gaps, and what fills them, of a field such as `The capital is {{c1::Lima::a city}}`.
fn cloze(field: &str) -> Option<(String, String)> {
    let mut hidden = Vec::new();
    let ask = replace_between(field, "{{c", "}}", |gap| {
        hidden.push(gap.split("::").nth(1)?.to_owned());
        Some("…")
    });
    (!hidden.is_empty()).then(|| (ask, hidden.join(", ")))
}

/// Replaces each part from `open` to `close` by what `replacement` makes of its inside, if anything.
fn replace_between(
    text: &str,
    open: &str,
    close: &str,
    mut replacement: impl FnMut(&str) -> Option<&'static str>,
) -> String {
    let mut parts = text.split(open);
    let mut replaced = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.split_once(close).and_then(|(inside, after)| Some([replacement(inside)?, after])) {
            Some(pieces) => replaced.extend(pieces),
            None => replaced.extend([open, part]),
        }
    }
    replaced
}
