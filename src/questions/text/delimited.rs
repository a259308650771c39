//! Text in columns: CSV in each country's form, TSV, and Quizlet's export. Tells it from sentences with commas.

use std::borrow::Cow;

use crate::questions::fault::{Doubt, ListError};
use crate::questions::layouts::Candidate;
use crate::questions::list::{ListLayout, Separator};
use crate::questions::table::{Row, Table, known_header};
use crate::questions::vocabulary::{ends_a_sentence, has_question_mark, most, word_count};

/// The separator is known by so many lines at the top.
const SAMPLE_LINES: usize = 2000;

/// The table that `text` is or may be, going by its separators.
pub(super) fn candidate(text: &str) -> Result<Option<Candidate>, ListError> {
    let (first_line, rest) = text.split_once('\n').unwrap_or((text, ""));
    let says = |separator: &Separator| first_line.as_bytes() == [b's', b'e', b'p', b'=', separator.byte()];
    if let Some(separator) = Separator::ALL.into_iter().find(says) {
        return whole(rest, separator).map(Some);
    }

    let beginning = &text[..text.floor_char_boundary(200_000)];
    let beginning =
        beginning.match_indices('\n').nth(SAMPLE_LINES).map_or(beginning, |(end, _)| &text[..end]);
    let mut samples = Vec::new();
    for separator in
        Separator::ALL.into_iter().filter(|separator| text.as_bytes().contains(&separator.byte()))
    {
        samples
            .push((separator, split(beginning, separator.byte(), true, ListLayout::Delimited(separator))?));
    }
    let has_header =
        |table: &Table| known_header(&table.rows).is_some_and(|index| table.rows[index].is_wide());
    let headed = samples.iter().find(|(_, table)| has_header(table));
    let parted = || samples.iter().find(|(separator, _)| has_columns(beginning, *separator));
    if let Some(&(separator, _)) = headed.or_else(parted) {
        return whole(text, separator).map(Some);
    }
    // A spreadsheet saves a single column with quotes around the cells that hold a separator.
    if is_one_quoted_column(text) {
        return Ok(Some(Candidate::whole(split(text, b'\t', true, ListLayout::Lines)?)));
    }

    // Its separators have a space after them, as those of sentences have: `dog, Hund`.
    let Some(&(separator, _)) = samples.iter().find(|(_, table)| most(&table.rows, Row::is_wide)) else {
        return Ok(None);
    };
    let table =
        split(text, separator.byte(), is_well_quoted(text, separator), ListLayout::Delimited(separator))?;
    let is_sentence = |row: &Row| {
        let is_definition = word_count(row.cell(0)) <= 2 && row.cell(1).starts_with(char::is_uppercase);
        let last = row.filled().last().unwrap_or_default();
        has_question_mark(last) || ends_a_sentence(last) && separator == Separator::Comma && !is_definition
    };
    let explained =
        if table.rows.len() < 2 || most(&table.rows, is_sentence) { 0.0 } else { table.explained() };
    Ok(Some(Candidate::doubtful(table, Doubt::TableOrLines, explained)))
}

/// Whether the table's lines make no sense with their quotation marks: it has one column, or line breaks in cells.
pub(super) fn needs_quotes(table: &Table) -> bool {
    let has_breaks = table.rows.iter().flat_map(Row::filled).any(|cell| cell.contains('\n'));
    table.doubt.is_none() && (table.layout == ListLayout::Lines || has_breaks)
}

fn whole(text: &str, separator: Separator) -> Result<Candidate, ListError> {
    let text = &without_space_before_quotes(text, char::from(separator.byte()));
    let stray = stray_quotes(text, separator.byte()).find(|stray| stray.spans_lines);
    let quoting = match (separator, stray) {
        // Quizlet quotes nothing, so a quotation mark there is the text's own.
        (Separator::Tab, _) => is_well_quoted(text, separator),
        (_, Some(stray)) => {
            return Err(ListError::UnclosedQuote { line: text[..stray.at].matches('\n').count() + 1 });
        }
        (_, None) => true,
    };
    Ok(Candidate::whole(split(text, separator.byte(), quoting, ListLayout::Delimited(separator))?))
}

/// A table that is typed by hand has `"Why?", "Because"`.
fn without_space_before_quotes(text: &str, separator: char) -> Cow<'_, str> {
    let spaced = format!("\"{separator} \"");
    let is_spaced = |line: &str| line.contains(&spaced) && !line.contains("\"\"");
    if most(text.lines().filter(|line| !line.is_empty()), is_spaced) {
        text.replace(&spaced[1..], &format!("{separator}\"")).into()
    } else {
        text.into()
    }
}

pub(super) fn split(
    text: &str,
    separator: u8,
    quoting: bool,
    layout: ListLayout,
) -> Result<Table, ListError> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator).quoting(quoting);
    let mut table = Table::new(layout);
    let mut number = 0;
    for record in builder.from_reader(text.as_bytes()).records() {
        let record = record.map_err(|_| ListError::Damaged)?;
        // The reader passes over empty lines, which a spreadsheet counts.
        let start = record.position().map_or(0, |position| position.byte() as usize);
        number += 1 + text.as_bytes().iter().skip(start).take_while(|&&byte| byte == b'\n').count();
        if !record.as_slice().is_empty() {
            table.push(number, &record)?;
        }
    }
    Ok(table)
}

/// Whether most lines have a separator that no sentence would have there.
fn has_columns(text: &str, separator: Separator) -> bool {
    let parts_columns = |line: &str| {
        line.match_indices(char::from(separator.byte())).any(|(at, _)| {
            let (before, after) = (&line[..at], &line[at + 1..]);
            let is_in_number = before.ends_with(char::is_numeric)
                && after.starts_with(char::is_numeric)
                && ends_a_sentence(line);
            match separator {
                Separator::Tab => !before.trim().is_empty() && !after.trim().is_empty(),
                Separator::Bar => !ends_a_sentence(line) || has_question_mark(before),
                _ if after.is_empty() => !before.contains(", "),
                _ if after.starts_with(' ') => has_question_mark(before) || before == "_",
                _ => !is_in_number && !after.starts_with(['”', '’']) && !after.starts_with("\" "),
            }
        })
    };
    let outside_quotes = without_quoted_text(text, separator);
    let lines = outside_quotes.lines().filter(|line| !line.trim().is_empty());
    // Of two lines, one may be a title.
    lines.map(|line| if parts_columns(line) { 3 } else { -2 }).sum::<isize>() > 0
}

/// `text` with a placeholder for each quoted cell, whose commas and line breaks say nothing.
fn without_quoted_text(text: &str, separator: Separator) -> String {
    if !is_well_quoted(text, separator) {
        return text.into();
    }
    let mut bare = String::new();
    let mut copied = 0;
    for cell in quoted_cells(text, separator.byte()) {
        bare.extend([&text[copied..cell.at], "_"]);
        copied = cell.end;
    }
    bare + &text[copied..]
}

fn is_one_quoted_column(text: &str) -> bool {
    let needs_quotes = |cell: QuotedCell| text[cell.at + 1..cell.end - 1].contains([',', ';', '"', '\n']);
    !text.contains('\t')
        && is_well_quoted(text, Separator::Tab)
        && quoted_cells(text, b'\t').any(needs_quotes)
}

fn is_well_quoted(text: &str, separator: Separator) -> bool {
    stray_quotes(text, separator.byte()).next().is_none()
}

/// A cell that begins with a quotation mark.
struct QuotedCell {
    at: usize,
    end: usize,
    /// Whether the closing mark ends the cell.
    is_closed: bool,
    spans_lines: bool,
}

fn stray_quotes(text: &str, separator: u8) -> impl Iterator<Item = QuotedCell> {
    quoted_cells(text, separator).filter(|cell| !cell.is_closed)
}

/// The `csv` crate takes any quoting without a word, so a mark that is never closed would swallow the rows below.
fn quoted_cells(text: &str, separator: u8) -> impl Iterator<Item = QuotedCell> {
    let bytes = text.as_bytes();
    let is_boundary = move |at: usize| bytes.get(at).is_none_or(|&byte| byte == separator || byte == b'\n');
    let mut quotes = memchr::memchr_iter(b'"', bytes);
    std::iter::from_fn(move || {
        let at = quotes.find(|&at| at == 0 || is_boundary(at - 1))?;
        let closing = loop {
            match quotes.next() {
                Some(quote) if bytes.get(quote + 1) == Some(&b'"') => quotes.next(),
                closing => break closing,
            };
        };
        let end = closing.map_or(bytes.len(), |closing| closing + 1);
        let spaces = bytes[end..].iter().take_while(|&&byte| byte == b' ').count();
        let is_closed = closing.is_some() && is_boundary(end + spaces);
        Some(QuotedCell { at, end, is_closed, spans_lines: text[at..end].trim_end().contains('\n') })
    })
}
