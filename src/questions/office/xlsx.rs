//! Excel's workbooks.

use super::formats::{self, Format};
use super::sheet::{Cell, MAX_SHEETS, Sheet};
use super::{Archive, is_on};
use crate::goose::truth_words;
use crate::questions::fault::ListError;
use crate::questions::label::split_while;
use crate::questions::line::Height;
use crate::questions::list::{CELL_ERROR, shortened};
use crate::questions::table::MAX_COLUMNS;
use crate::questions::xml::{self, Element};
use crate::text::Language;

/// What the sheets share.
struct Workbook {
    language: Language,
    strings: Vec<String>,
    /// The format and the look of each style.
    styles: Vec<(Format, String)>,
}

pub(super) fn sheets(archive: &mut Archive<'_>, language: Language) -> Result<Vec<Sheet>, ListError> {
    let book = archive.part("xl/workbook.xml")?;
    let book = xml::parse(&book, |_| false)?;
    let relations = archive.part("xl/_rels/workbook.xml.rels")?;
    let relations = xml::parse(&relations, |_| false)?;
    let relations = relations.all("Relationship");
    let path = |key: &str, value: &str| {
        let is_meant = |relation: &&&Element<'_>| {
            relation.attribute(key).is_some_and(|own| own.rsplit('/').next() == Some(value))
        };
        let target = relations.iter().find(is_meant).and_then(|relation| relation.attribute("Target"));
        let target = target.unwrap_or_else(|| format!("{value}.xml"));
        target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), String::from)
    };
    let strings = archive.part(&path("Type", "sharedStrings"))?;
    let strings = xml::parse(&strings, |_| false)?.all("si").into_iter().map(rich_text).collect();
    let counts_from_1904 =
        book.all("workbookPr").iter().any(|settings| is_on(settings.attribute("date1904")));
    let styles = styles(&archive.part(&path("Type", "styles"))?, language, counts_from_1904)?;
    let workbook = Workbook { language, strings, styles };

    let mut sheets = Vec::new();
    for entry in book.all("sheet").into_iter().take(MAX_SHEETS) {
        let is_hidden = entry.attribute("state").is_some_and(|state| state != "visible");
        let mut sheet = Sheet::named(entry.attribute("name"), is_hidden);
        if !is_hidden {
            workbook
                .fill(&mut sheet, &archive.part(&path("Id", &entry.attribute("id").unwrap_or_default()))?)?;
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

fn styles(xml: &str, language: Language, counts_from_1904: bool) -> Result<Vec<(Format, String)>, ListError> {
    let root = xml::parse(xml, |_| false)?;
    let within = |parent: &str, name: &str| {
        root.all(parent).first().map(|parent| parent.all(name)).unwrap_or_default()
    };
    let code = |format: &Element<'_>| Some((format.number("numFmtId")?, format.attribute("formatCode")?));
    let codes: std::collections::HashMap<usize, String> =
        within("numFmts", "numFmt").into_iter().filter_map(code).collect();
    let style = |style: &Element<'_>| {
        let [id, font, fill] = ["numFmtId", "fontId", "fillId"].map(|name| style.number(name).unwrap_or(0));
        let code = codes.get(&id).map_or_else(|| formats::built_in(id, language), String::as_str);
        let look = if font == 0 && fill == 0 { String::new() } else { format!("{font} {fill}") };
        (Format::new(code, language, counts_from_1904), look)
    };
    // Excel has no room for more.
    Ok(within("cellXfs", "xf").into_iter().take(65_490).map(style).collect())
}

/// Without the hints on pronunciation.
fn rich_text(string: &Element<'_>) -> String {
    let piece = |piece: &Element<'_>| match piece.name() {
        "t" => piece.text(),
        "r" => {
            let height = piece.child("rPr").and_then(|font| font.setting("vertAlign")).unwrap_or_default();
            Height::named(&height).write(&piece.child("t").map(Element::text).unwrap_or_default())
        }
        _ => String::new(),
    };
    shortened(&string.children().map(piece).collect::<String>())
        .replace("_x000D_", "")
        .replace("_x000A_", "\n")
}

/// The row and the column of `B12`.
fn position(name: &str) -> Option<(usize, usize)> {
    let (letters, row) = split_while(name, |c| c.is_ascii_uppercase());
    let column =
        letters.bytes().take(4).fold(0, |column, letter| column * 26 + usize::from(letter - b'A') + 1);
    Some((row.parse::<u32>().ok()? as usize, column.checked_sub(1)?))
}

impl Workbook {
    fn fill(&self, sheet: &mut Sheet, xml: &str) -> Result<(), ListError> {
        let is_void = |element: &Element<'_>| {
            matches!(element.name(), "c" | "row")
                && element.nodes.is_empty()
                && element.attribute("r").is_some()
        };
        let root = xml::parse(xml, is_void)?;
        for columns in root.all("col").into_iter().filter(|columns| is_on(columns.attribute("hidden"))) {
            let [first, last] = ["min", "max"].map(|end| columns.number(end).unwrap_or(0));
            sheet.hidden_columns.extend(first.saturating_sub(1)..last.min(MAX_COLUMNS));
        }
        let mut number: usize = 0;
        for row in root.all("row") {
            number = row.number("r").unwrap_or(number.saturating_add(1));
            if is_on(row.attribute("hidden")) {
                sheet.hidden_rows.insert(number);
            }
            let mut next_column = 0;
            for cell in row.all("c") {
                let column = cell
                    .attribute("r")
                    .and_then(|name| position(&name))
                    .map_or(next_column, |(_, column)| column);
                next_column = column + 1;
                if column < MAX_COLUMNS {
                    sheet.put(number, column, &self.shown(cell))?;
                }
            }
        }
        for range in root.all("mergeCell").into_iter().filter_map(|merged| merged.attribute("ref")) {
            let corners = range.split_once(':').and_then(|(first, last)| position(first).zip(position(last)));
            if let Some(((top, column), (bottom, _))) = corners {
                sheet.merge(top, bottom, column)?;
            }
        }
        Ok(())
    }

    fn shown(&self, cell: &Element<'_>) -> Cell {
        let style = self.styles.get(cell.number("s").unwrap_or(0));
        let value = cell.child("v").map(Element::text).unwrap_or_default();
        let text = match cell.attribute("t").unwrap_or_default().as_str() {
            "s" => value
                .trim()
                .parse()
                .ok()
                .and_then(|place: usize| self.strings.get(place))
                .cloned()
                .unwrap_or_default(),
            "inlineStr" => cell.child("is").map(rich_text).unwrap_or_default(),
            "str" if cell.child("v").is_some() => value,
            "e" => CELL_ERROR.into(),
            _ if value.is_empty() && cell.child("f").is_some() => CELL_ERROR.into(),
            _ if value.is_empty() => value,
            "b" => truth_words(self.language)[usize::from(value == "0")].into(),
            "d" => formats::iso_moment(&value),
            _ => match (value.parse(), style) {
                (Ok(number), Some((format, _))) => format.write(number),
                (Ok(number), None) => Format::new("General", self.language, false).write(number),
                (Err(_), _) => value,
            },
        };
        (text, style.map(|(_, look)| look.clone()).unwrap_or_default())
    }
}
