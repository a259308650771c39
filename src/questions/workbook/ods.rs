//! OpenDocument spreadsheets. Each cell holds the text that it shows, which calamine drops for the bare value.

use std::io::{BufReader, Cursor};

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::{MAX_SHEETS, damaged, formats};
use crate::questions::fault::ListError;
use crate::questions::list::{ListLayout, tidy};
use crate::questions::table::{MAX_COLUMNS, Table, shortened};
use crate::text::{Language, excerpt};

pub(super) fn sheets(
    archive: &mut ZipArchive<Cursor<&[u8]>>,
    language: Language,
) -> Result<Vec<Table>, ListError> {
    let mut reader = Reader::from_reader(BufReader::new(archive.by_name("content.xml").map_err(damaged)?));
    reader.config_mut().expand_empty_elements = true;
    let mut sheets = Sheets { language, ..Sheets::default() };
    let mut buffer = Vec::new();
    while sheets.tables.len() <= MAX_SHEETS {
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            // A comment on a cell.
            Event::Start(tag) if tag.name().0 == "office:annotation" => {
                reader.read_to_end_into(tag.name(), &mut Vec::new()).map_err(damaged)?;
            }
            Event::Start(tag) => sheets.open(&tag),
            Event::End(tag) => sheets.close(tag.name().0)?,
            Event::Text(text) => sheets.text.push_str(&text),
            Event::GeneralRef(name) => {
                sheets.text.push_str(&html_escape::decode_html_entities(&format!("&{};", &*name)))
            }
            Event::Eof => break,
            _ => {}
        }
        buffer.clear();
    }
    Ok(sheets.tables)
}

/// The sheets so far, and the row and the cell that are being read.
#[derive(Default)]
struct Sheets {
    language: Language,
    tables: Vec<Table>,
    rows_done: usize,
    row_repeats: usize,
    cells: Vec<String>,
    cell_repeats: usize,
    text: String,
    /// The cell's value as the file stores it, and the code of a format that suits its type.
    value: String,
    format: &'static str,
}

impl Sheets {
    fn open(&mut self, tag: &BytesStart<'_>) {
        let repeats = |name| attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1);
        match tag.name().0 {
            "table:table" => {
                let mut table = Table::new(ListLayout::Ods);
                table.sheet = attribute(tag, "table:name").map(|name| excerpt(&tidy(&name)));
                self.tables.push(table);
                self.rows_done = 0;
            }
            "table:table-row" => self.row_repeats = repeats("table:number-rows-repeated"),
            "table:table-cell" | "table:covered-table-cell" => {
                self.cell_repeats = repeats("table:number-columns-repeated");
                let value = attribute(tag, "office:value").or_else(|| attribute(tag, "office:date-value"));
                self.value = value.unwrap_or_default();
                let is_percentage =
                    attribute(tag, "office:value-type").is_some_and(|kind| kind == "percentage");
                self.format = if is_percentage { "0%" } else { "" };
                self.text.clear();
            }
            "text:p" | "text:s" | "text:tab" | "text:line-break" => self.text.push(' '),
            _ => {}
        }
    }

    /// A script that writes a sheet may give a cell no text, or its stored value as the text.
    fn shown(&self) -> String {
        let text = self.text.trim();
        if !text.is_empty() && text != self.value {
            return text.into();
        }
        match self.value.parse() {
            Ok(number) if text.is_empty() || text.ends_with(".0") || !self.format.is_empty() => {
                formats::number(number, self.format, self.language)
            }
            _ => formats::iso_moment(&self.value),
        }
    }

    fn close(&mut self, name: &str) -> Result<(), ListError> {
        match name {
            "table:table-cell" | "table:covered-table-cell" => {
                let text = self.shown();
                let width = self.cells.len().saturating_add(self.cell_repeats).min(MAX_COLUMNS);
                self.cells.resize(width, tidy(shortened(&text)));
            }
            "table:table-row" => {
                let table = self.tables.last_mut().ok_or(ListError::Damaged)?;
                // The empty rows that fill a sheet are a million repeats of one.
                if self.cells.iter().any(|cell| !cell.is_empty()) {
                    for repeat in 1..=self.row_repeats {
                        table.push(self.rows_done.saturating_add(repeat), &self.cells)?;
                    }
                }
                self.rows_done = self.rows_done.saturating_add(self.row_repeats);
                self.cells.clear();
            }
            _ => {}
        }
        Ok(())
    }
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let attribute = tag.try_get_attribute(name).ok()??;
    Some(html_escape::decode_html_entities(&attribute.value).into_owned())
}
