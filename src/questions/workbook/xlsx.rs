//! Excel's workbooks, cell by cell, so that a stray cell far away costs nothing.

use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::{MAX_SHEETS, damaged, formats};
use crate::questions::fault::ListError;
use crate::questions::list::{ListLayout, tidy};
use crate::questions::table::{MAX_COLUMNS, Table, shortened};
use crate::text::{Language, excerpt};

pub(super) fn sheets(bytes: &[u8], language: Language) -> Result<Vec<Table>, ListError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible);
    let mut tables = Vec::new();
    for sheet in sheets.iter().take(MAX_SHEETS) {
        let mut table = Table::new(ListLayout::Xlsx);
        table.sheet = Some(excerpt(&tidy(&sheet.name)));
        let mut reader = workbook.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        let mut number = 0;
        let mut cells: Vec<String> = Vec::new();
        while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let column = column as usize;
            if row as usize >= number {
                table.push(number, cells.drain(..))?;
                number = (row as usize).saturating_add(1);
            }
            if column < MAX_COLUMNS {
                let format = reader.styles().get(style).and_then(|style| style.number_format.as_ref());
                cells.resize(cells.len().max(column + 1), String::new());
                cells[column] =
                    shown(cell.get_value(), format.map_or("", |format| &format.format_code), language);
            }
        }
        table.push(number, cells)?;
        tables.push(table);
    }
    Ok(tables)
}

fn shown(value: &DataRef<'_>, code: &str, language: Language) -> String {
    let code = shortened(code);
    match value {
        DataRef::Empty => String::new(),
        DataRef::SharedString(text) => shortened(text).into(),
        DataRef::String(text) | DataRef::DurationIso(text) => text.clone(),
        DataRef::DateTimeIso(text) => formats::iso_moment(text),
        DataRef::Int(number) => formats::number(*number as f64, code, language),
        DataRef::Float(number) => formats::number(*number, code, language),
        DataRef::DateTime(moment) => formats::moment(moment, code, language),
        DataRef::Bool(truth) => formats::truth(*truth, language).into(),
        DataRef::Error(error) => error.to_string(),
    }
}
