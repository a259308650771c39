//! Word's documents: their paragraphs and tables, with what is bold, underlined, highlighted or coloured.

use std::collections::HashMap;

use super::Archive;
use super::numbering::Numbering;
use crate::questions::document::Document;
use crate::questions::fault::ListError;
use crate::questions::line::{BOLD, Height, Line, LineKind, Run};
use crate::questions::list::{ListLayout, PICTURE};
use crate::questions::xml::{self, Element};

/// The paragraphs as plain text, and the whole document.
pub(super) fn read(archive: &mut Archive<'_>) -> Result<(String, Document), ListError> {
    let parts = [
        archive.part("word/document.xml")?,
        archive.part("word/styles.xml")?,
        archive.part("word/numbering.xml")?,
    ];
    let [body, styles, numbering] = parts.each_ref().map(|part| xml::parse(part, |_| false));
    let (body, styles, numbering) = (body?, styles?, numbering?);
    let mut reader = Reader {
        styles: styles
            .all("style")
            .into_iter()
            .filter_map(|style| Some((style.attribute("styleId")?, style)))
            .collect(),
        numbering: Numbering::of(&numbering),
        document: Document::new(ListLayout::Docx),
        text: String::new(),
        number: 0,
    };
    reader.take_blocks(&body)?;
    // A table's cells are not in the text, whose separators would then speak for the whole.
    let text = if body.all("tbl").is_empty() { reader.text } else { String::new() };
    Ok((text, reader.document))
}

struct Reader<'a> {
    styles: HashMap<String, &'a Element<'a>>,
    numbering: Numbering<'a>,
    document: Document,
    text: String,
    /// Of the last paragraph or row.
    number: usize,
}

impl Reader<'_> {
    fn take_blocks(&mut self, parent: &Element<'_>) -> Result<(), ListError> {
        for block in parent.children() {
            match block.name() {
                "p" => {
                    self.number += 1;
                    self.lines(block).into_iter().try_for_each(|line| self.document.push(line))?;
                }
                "tbl" => {
                    self.document.begin_table();
                    for row in block.all("tr") {
                        self.number += 1;
                        let cells = row.all("tc").into_iter().flat_map(|cell| self.cells(cell)).collect();
                        self.document.push_row(self.number, cells)?;
                    }
                }
                _ => self.take_blocks(block)?,
            }
        }
        Ok(())
    }

    /// The lines of a cell, and an empty cell for each further column that it spans.
    fn cells(&mut self, cell: &Element<'_>) -> Vec<Vec<Line>> {
        let span = cell.child("tcPr").and_then(|settings| settings.setting("gridSpan")?.parse::<u8>().ok());
        let mut cells = vec![cell.all("p").into_iter().flat_map(|paragraph| self.lines(paragraph)).collect()];
        cells.resize(span.unwrap_or(1).clamp(1, 8).into(), Vec::new());
        cells
    }

    fn lines(&mut self, paragraph: &Element<'_>) -> Vec<Line> {
        let own = paragraph.child("pPr");
        let style = own.and_then(|own| self.styles.get(&own.setting("pStyle")?).copied());
        let style_name = style.and_then(|style| style.setting("name")).unwrap_or_default().to_lowercase();
        let list = own.and_then(|own| own.child("numPr")).or_else(|| style?.child("pPr")?.child("numPr"));
        let level = list.and_then(|list| list.setting("ilvl")?.parse().ok()).unwrap_or(0);

        let mut runs = Vec::new();
        self.add_runs(paragraph, style, &mut runs);
        let label = list.and_then(|list| self.numbering.next(&list.setting("numId")?, level));
        if let Some(label) = label.filter(|_| runs.iter().any(|run| !run.text.trim().is_empty())) {
            runs.insert(0, plain(label + " "));
        }
        self.text.extend(runs.iter().map(|run| run.text.as_str()).chain(["\n"]));

        let is_heading = style_name.starts_with("heading") || style_name.ends_with("title");
        let mut lines = Line::of_runs(self.number, &runs);
        for line in &mut lines {
            line.kind = if is_heading { LineKind::Heading } else { LineKind::Plain };
            line.indent = level;
        }
        lines
    }

    /// `style` is the paragraph's.
    fn add_runs(&self, parent: &Element<'_>, style: Option<&Element<'_>>, runs: &mut Vec<Run>) {
        for child in parent.children() {
            match child.name() {
                "r" => self.add_run(child, style, runs),
                "oMath" => runs.push(plain(formula(child))),
                // A text box has paragraphs of its own.
                "p" => {
                    runs.push(plain("\n".into()));
                    self.add_runs(child, style, runs);
                }
                "pPr" | "del" | "moveFrom" | "Fallback" => {}
                _ => self.add_runs(child, style, runs),
            }
        }
    }

    fn add_run(&self, run: &Element<'_>, paragraph_style: Option<&Element<'_>>, runs: &mut Vec<Run>) {
        let own = run.child("rPr");
        let style = own.and_then(|own| self.styles.get(&own.setting("rStyle")?).copied());
        let fonts = [
            own,
            style.and_then(|style| style.child("rPr")),
            paragraph_style.and_then(|style| style.child("rPr")),
        ];
        // What a font says, unless it is switched off or black on white.
        let value = |name: &str| {
            let setting = fonts.iter().flatten().find_map(|font| font.child(name))?;
            let value = setting.attribute(if name == "shd" { "fill" } else { "val" }).unwrap_or_default();
            let is_off = ["0", "false", "off", "none", "auto", "000000", "FFFFFF", "ffffff", "white"]
                .contains(&value.as_str());
            (!is_off).then_some(value)
        };
        if value("vanish").is_some() {
            return;
        }
        let switches = [BOLD, "i", "u"].into_iter().filter(|name| value(name).is_some()).map(String::from);
        let colours = ["highlight", "shd", "color"]
            .into_iter()
            .filter_map(|name| Some(format!("{name} {:.9}", value(name)?)));
        let emphasis: Vec<String> = switches.chain(colours).collect();
        let height = Height::named(&value("vertAlign").unwrap_or_default());

        for piece in run.children() {
            let text = match piece.name() {
                "t" => height.write(&piece.text()),
                "tab" => "\t".into(),
                "br" | "cr" => "\n".into(),
                "noBreakHyphen" => "-".into(),
                "sym" => symbol(&piece.attribute("char").unwrap_or_default()).into(),
                "rPr" => continue,
                _ if ["blip", "imagedata", "chart"].iter().any(|name| !piece.all(name).is_empty()) => {
                    PICTURE.into()
                }
                _ => {
                    self.add_runs(piece, paragraph_style, runs);
                    continue;
                }
            };
            // Underlined spaces are a gap to fill.
            let is_gap = text.len() > 2 && text.trim().is_empty() && value("u").is_some();
            runs.push(Run { text: if is_gap { " _____ ".into() } else { text }, emphasis: emphasis.clone() });
        }
    }
}

fn plain(text: String) -> Run {
    Run { text, emphasis: Vec::new() }
}

/// A sign of the font Wingdings. Others are as good as pictures.
fn symbol(code: &str) -> char {
    match code.to_ascii_uppercase().as_str() {
        "F0FC" | "F0FD" | "F0FE" => '✓',
        "F06F" | "F071" | "F072" | "F0A1" | "F0A8" => '☐',
        "F0E0" | "F0E8" => '→',
        _ => PICTURE,
    }
}

/// A formula on one line. What cannot be written so is as good as a picture.
fn formula(element: &Element<'_>) -> String {
    let part = |name: &str| element.child(name).map(formula).unwrap_or_default();
    let grouped = |name: &str| match part(name) {
        simple if simple.chars().all(char::is_alphanumeric) => simple,
        sum => format!("({sum})"),
    };
    match element.name() {
        "t" => element.text(),
        "f" => format!(" {}/{} ", grouped("num"), grouped("den")),
        "sSup" => part("e") + &Height::Raised.write(&part("sup")),
        "sSub" => part("e") + &Height::Lowered.write(&part("sub")),
        "rad" => format!("{}√{}", Height::Raised.write(&part("deg")), grouped("e")),
        "d" => {
            let bracket = |name, usual: &str| {
                element.child("dPr").and_then(|own| own.setting(name)).unwrap_or(usual.into())
            };
            let inside: Vec<String> =
                element.children().filter(|child| child.name() == "e").map(formula).collect();
            format!("{}{}{}", bracket("begChr", "("), inside.join(", "), bracket("endChr", ")"))
        }
        "nary" | "m" | "sSubSup" | "sPre" | "limLow" | "limUpp" | "acc" | "bar" | "eqArr" => PICTURE.into(),
        _ => element.children().map(formula).collect(),
    }
}
