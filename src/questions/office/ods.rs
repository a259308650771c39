//! OpenDocument spreadsheets, in which each cell holds the text that it shows.

use std::collections::HashMap;

use super::Archive;
use super::formats::{self, Format};
use super::sheet::{MAX_SHEETS, Sheet};
use crate::goose::truth_words;
use crate::questions::fault::ListError;
use crate::questions::line::Height;
use crate::questions::list::{CELL_ERROR, PICTURE};
use crate::questions::table::MAX_COLUMNS;
use crate::questions::xml::{self, Element, Node};
use crate::text::Language;

struct Workbook<'a> {
    language: Language,
    styles: HashMap<String, &'a Element<'a>>,
}

pub(super) fn sheets(archive: &mut Archive<'_>, language: Language) -> Result<Vec<Sheet>, ListError> {
    let xml = archive.part("content.xml")?;
    let root = xml::parse(&xml, |_| false)?;
    let styles = root.all("style").into_iter().filter_map(|style| Some((style.attribute("name")?, style)));
    let workbook = Workbook { language, styles: styles.collect() };
    root.all("table").into_iter().take(MAX_SHEETS).map(|table| workbook.sheet(table)).collect()
}

/// The empty rows that fill a sheet are a million repeats of one.
fn repeats(element: &Element<'_>, what: &str) -> usize {
    element.number(what).unwrap_or(1).clamp(1, 1 << 24)
}

fn is_hidden(element: &Element<'_>) -> bool {
    element.attribute("visibility").is_some_and(|visibility| visibility != "visible")
}

impl Workbook<'_> {
    /// A property in the style of `element`.
    fn property(&self, element: &Element<'_>, name: &str) -> Option<String> {
        let style = self.styles.get(&element.attribute("style-name")?)?;
        style.children().take(10).find_map(|properties| properties.attribute(name))
    }

    fn sheet(&self, table: &Element<'_>) -> Result<Sheet, ListError> {
        let is_off = self.property(table, "display").is_some_and(|display| display == "false");
        let mut sheet = Sheet::named(table.attribute("name"), is_off);
        if is_off {
            return Ok(sheet);
        }
        let mut first = 0;
        for columns in table.all("table-column") {
            let end = (first + repeats(columns, "number-columns-repeated")).min(MAX_COLUMNS);
            sheet.hidden_columns.extend((first..end).filter(|_| is_hidden(columns)));
            first = end;
        }
        let mut merged = Vec::new();
        let mut first: usize = 1;
        for row in table.all("table-row") {
            let numbers = first..first.saturating_add(repeats(row, "number-rows-repeated"));
            first = numbers.end;
            let mut column = 0;
            for cell in row.children() {
                let columns = column..(column + repeats(cell, "number-columns-repeated")).min(MAX_COLUMNS);
                column = columns.end;
                let shown = (self.shown(cell), self.look(cell));
                if shown.0.trim().is_empty() || cell.name() != "table-cell" || columns.is_empty() {
                    continue;
                }
                for number in numbers.clone() {
                    columns.clone().try_for_each(|column| sheet.put(number, column, &shown))?;
                    sheet.hidden_rows.extend(is_hidden(row).then_some(number));
                }
                let bottom = numbers.start.saturating_add(repeats(cell, "number-rows-spanned") - 1);
                merged.push((numbers.start, bottom, columns.start));
            }
        }
        merged.into_iter().try_for_each(|(top, bottom, column)| sheet.merge(top, bottom, column))?;
        Ok(sheet)
    }

    fn look(&self, cell: &Element<'_>) -> String {
        ["font-weight", "color", "background-color"]
            .into_iter()
            .filter_map(|name| self.property(cell, name))
            .collect()
    }

    /// A script that writes a sheet may give a cell no text, or its stored value as the text.
    fn shown(&self, cell: &Element<'_>) -> String {
        let text = self.text(cell);
        let text = text.trim();
        let value =
            cell.attribute("office:value").or_else(|| cell.attribute("date-value")).unwrap_or_default();
        let has_no_result = text.is_empty() && cell.attribute("office:value-type").is_none();
        let is_error = text.starts_with('#') || text.starts_with("Err:") || has_no_result;
        if cell.attribute("calcext:value-type").is_some_and(|kind| kind == "error")
            || is_error && cell.attribute("formula").is_some()
        {
            return CELL_ERROR.into();
        }
        if !text.is_empty() && text != value {
            return text.into();
        }
        if let Some(truth) = cell.attribute("boolean-value") {
            return truth_words(self.language)[usize::from(truth != "true")].into();
        }
        let write = |number| Format::new("General", self.language, false).write(number);
        match value.parse::<f64>() {
            Ok(number) if cell.attribute("office:value-type").is_some_and(|kind| kind == "percentage") => {
                format!("{}%", write(number * 100.0))
            }
            Ok(number) if text.is_empty() || text.ends_with(".0") => write(number),
            _ => formats::iso_moment(&value),
        }
    }

    fn text(&self, element: &Element<'_>) -> String {
        let piece = |node: &Node<'_>| match node {
            Node::Text(text) => text.replace('\n', " "),
            Node::Element(inner) => match inner.name() {
                "annotation" => String::new(),
                "frame" => PICTURE.into(),
                "s" | "tab" => " ".into(),
                "p" | "line-break" => format!("\n{}", self.text(inner)),
                _ => height(&self.property(inner, "text-position").unwrap_or_default())
                    .write(&self.text(inner)),
            },
        };
        element.nodes.iter().map(piece).collect()
    }
}

/// Of `super 58%`, or `-33% 58%`.
fn height(position: &str) -> Height {
    match position.split('%').next().and_then(|rise| rise.parse::<i32>().ok()) {
        Some(1..) => Height::Raised,
        Some(..=-1) => Height::Lowered,
        _ => Height::named(position),
    }
}
