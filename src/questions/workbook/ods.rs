//! OpenDocument spreadsheets. Each cell holds the text that it shows, which calamine drops for the bare value.

use std::io::{BufReader, Cursor};

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::{MAX_SHEETS, damaged};
use crate::questions::fault::ListError;
use crate::questions::list::{ListLayout, tidy};
use crate::questions::table::{MAX_COLUMNS, Table, shortened};
use crate::text::excerpt;

pub(super) fn sheets(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<Vec<Table>, ListError> {
    let mut reader = Reader::from_reader(BufReader::new(archive.by_name("content.xml").map_err(damaged)?));
    reader.config_mut().expand_empty_elements = true;
    let mut sheets = Sheets::default();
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
    tables: Vec<Table>,
    rows_done: usize,
    row_repeats: usize,
    cells: Vec<String>,
    cell_repeats: usize,
    text: String,
    /// For a cell that a program wrote without a text.
    value: String,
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
                self.value = attribute(tag, "office:value").unwrap_or_default();
                self.text.clear();
            }
            "text:p" | "text:s" | "text:tab" | "text:line-break" => self.text.push(' '),
            _ => {}
        }
    }

    fn close(&mut self, name: &str) -> Result<(), ListError> {
        match name {
            "table:table-cell" | "table:covered-table-cell" => {
                let text = if self.text.trim().is_empty() { &self.value } else { &self.text };
                let width = self.cells.len().saturating_add(self.cell_repeats).min(MAX_COLUMNS);
                self.cells.resize(width, tidy(shortened(text)));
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
