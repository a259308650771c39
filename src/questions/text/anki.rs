//! Anki's notes in plain text, whose first lines say how they are laid out.

use super::delimited::split;
use crate::questions::column::Column;
use crate::questions::fault::ListError;
use crate::questions::heading::{Heading, heading};
use crate::questions::html;
use crate::questions::list::{ListLayout, PICTURE};
use crate::questions::table::Table;
use crate::questions::vocabulary::{is_number, most};

#[derive(Default)]
struct Headers<'a> {
    are_given: bool,
    separator: Option<u8>,
    has_html: Option<bool>,
    names: &'a str,
    /// Those with a deck, tags or the like, from 1.
    other_columns: Vec<usize>,
}

impl<'a> Headers<'a> {
    fn of(text: &'a str) -> Self {
        let mut headers = Self::default();
        let lines = text.lines().filter(|line| !line.is_empty()).map_while(|line| line.strip_prefix('#'));
        for (key, value) in lines.filter_map(|line| line.split_once(':')) {
            match key.trim().to_ascii_lowercase().as_str() {
                "separator" => headers.separator = named_separator(value),
                "html" => headers.has_html = Some(value.trim().to_ascii_lowercase().starts_with("true")),
                "columns" => headers.names = value,
                "deck column" | "tags column" | "notetype column" | "guid column" => {
                    headers.other_columns.extend(value.trim().parse::<usize>());
                }
                // After a space, these are a title in Markdown.
                "deck" | "tags" | "notetype" | "if matches" if !key.starts_with(' ') => {}
                _ => continue,
            }
            headers.are_given = true;
        }
        headers
    }

    /// The places of the question and its answer.
    fn sides(&self, notes: &Table, separator: u8) -> Option<[usize; 2]> {
        let names: Vec<Heading> =
            self.names.split(char::from(separator)).take(notes.width()).map(heading).collect();
        let named = |wanted: [Heading; 2]| names.iter().position(|name| wanted.contains(name));
        if let (Some(front), Some(back)) =
            (named([Heading::Question, Heading::Front]), named([Heading::Answer, Heading::Correct]))
        {
            return Some([front, back]);
        }
        let mut fields: Vec<usize> =
            (0..notes.width() + 2).filter(|place| !self.other_columns.contains(&(place + 1))).collect();
        let is_filled = |place: &usize| most(&notes.rows, |row| !row.cell(*place).is_empty());
        // A note may begin with its own number.
        if fields.get(2).is_some_and(is_filled) && most(&notes.rows, |row| is_number(row.cell(fields[0]))) {
            fields.remove(0);
        }
        fields.first_chunk().copied()
    }
}

/// The notes, if `text` is such an export. An old one has no headers, but may have clozes or sounds.
pub(super) fn table(text: &str) -> Result<Option<Table>, ListError> {
    let headers = Headers::of(text);
    if !headers.are_given && !text.contains("{{c1::") && !text.contains("[sound:") {
        return Ok(None);
    }
    // A remark becomes an empty line, so that the rows keep their numbers.
    let is_remark = |line: &str| line.starts_with('#');
    let notes: String =
        text.lines().flat_map(|line| [if is_remark(line) { "" } else { line }, "\n"]).collect();
    let is_common = |&separator: &u8| {
        most(notes.lines().filter(|line| !line.is_empty()), |line| line.as_bytes().contains(&separator))
    };
    let guessed = || b"\t|;,".iter().copied().take(if headers.are_given { 4 } else { 3 }).find(is_common);
    let separator = headers.separator.or_else(guessed).unwrap_or(b'\t');
    let notes = split(&notes, separator, true, ListLayout::Anki)?;
    let [front, back] = headers.sides(&notes, separator).ok_or(ListError::Damaged)?;

    let mut table = Table::new(ListLayout::Anki);
    for row in notes.rows {
        let mut cells: Vec<String> = row.cells.iter().map(|cell| shown(cell, headers.has_html)).collect();
        cells.resize(cells.len().max(front.max(back) + 1), String::new());
        if let Some((ask, answer)) = cloze(&cells[front]) {
            cells[front] = ask;
            cells[back] = answer;
        }
        table.push(row.number, cells)?;
    }
    let mut declared = vec![Column::Ignored; front.max(back) + 1];
    declared[front] = Column::Question;
    declared[back] = Column::Answer;
    table.declared = Some(declared);
    Ok(Some(table))
}

fn named_separator(name: &str) -> Option<u8> {
    match name.trim().to_ascii_lowercase().as_str() {
        "tab" => Some(b'\t'),
        "comma" => Some(b','),
        "semicolon" => Some(b';'),
        "pipe" => Some(b'|'),
        "colon" => Some(b':'),
        "space" => Some(b' '),
        "" => name.bytes().next_back().filter(u8::is_ascii),
        itself if itself.len() == 1 => itself.bytes().next(),
        _ => None,
    }
}

/// What a card shows of a field. A sound beside words only says them aloud.
fn shown(field: &str, has_html: Option<bool>) -> String {
    let mut pieces = field.split("[sound:");
    let mut silent = pieces.next().unwrap_or_default().to_owned();
    silent.extend(pieces.map(|piece| piece.split_once(']').map_or(piece, |(_, after)| after)));
    let text = match has_html {
        Some(true) => html::text(&silent),
        Some(false) => silent,
        None => html::text_if_marked(&silent),
    };
    if text.trim().is_empty() && field.contains("[sound:") { PICTURE.into() } else { text }
}

/// The sentence with gaps, and what fills them, of a field such as `The capital is {{c1::Lima::a city}}`. Of gaps
/// within gaps, the innermost are asked.
fn cloze(field: &str) -> Option<(String, String)> {
    let mut pieces = field.split("{{c");
    let mut ask = pieces.next()?.to_owned();
    let mut hidden = Vec::new();
    for piece in pieces {
        let (_, piece) = piece.split_once("::")?;
        let after = match piece.split_once("}}") {
            Some((gap, after)) => {
                hidden.push(gap.split("::").next()?);
                ask.push(if gap.starts_with("image-occlusion") { PICTURE } else { '…' });
                after
            }
            None => piece,
        };
        // What closes an outer gap, with its hint.
        let mut outer = after.split("}}").peekable();
        while let Some(text) = outer.next() {
            ask += if outer.peek().is_some() { text.split("::").next()? } else { text };
        }
    }
    (!hidden.is_empty()).then(|| (ask, hidden.join(", ")))
}
