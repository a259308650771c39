//! A rectangle of character cells to draw on. Whatever falls outside it is cut off.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::goose::Meaning;
use crate::render::{Backdrop, Role, Spans, Viewport};
use crate::text::{Language, is_right_to_left, printable};

/// It ends a right-to-left name, so that a terminal does not take the numbers after it for part of it.
const LEFT_TO_RIGHT_MARK: char = '\u{200E}';
/// A cell by its upper and its lower dot, and what it is in ASCII.
const DOTS: [[(&str, &str); 2]; 2] = [[("", ""), ("▄", "o")], [("▀", "\""), ("█", "#")]];

impl Backdrop {
    pub(super) fn of(meaning: Meaning) -> Self {
        Self::Tile { meaning, shaded: false, ruled: false }
    }
}

#[derive(Clone, Debug)]
struct ScreenCell {
    /// A letter with its marks. It is empty for a blank, and for the rest of a wide letter.
    text: String,
    /// 0 for the rest of a wide letter.
    width: usize,
    role: Role,
    backdrop: Backdrop,
}

impl ScreenCell {
    fn blank(backdrop: Backdrop) -> Self {
        Self { text: String::new(), width: 1, role: Role::Plain, backdrop }
    }

    fn is_blank(&self) -> bool {
        self.width == 1 && self.role == Role::Plain && self.text.trim().is_empty()
    }

    /// Latin letters have, and so have arrows, lines, blocks and dots.
    fn has_sure_width(&self) -> bool {
        let is_sure = |c| matches!(c, ..'\u{300}' | '‹' | '›' | '←'..='●' | '⠀'..='⣿');
        self.width == 1 && self.text.chars().all(is_sure)
    }
}

/// Neighbouring cells that look alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TextRun {
    pub(crate) column: usize,
    pub(crate) width: usize,
    pub(crate) text: String,
    pub(crate) role: Role,
    pub(crate) backdrop: Backdrop,
    /// Whether all terminals agree on its width. On emoji and on many scripts they do not.
    pub(crate) has_sure_width: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Surface {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) ascii: bool,
    pub(super) language: Language,
    cells: Vec<ScreenCell>,
}

/// The columns that `text` takes on a surface.
pub(super) fn columns_of(text: &str) -> usize {
    text.graphemes(true).map(UnicodeWidthStr::width).sum()
}

pub(super) fn line_width(line: &Spans) -> usize {
    line.parts().map(|(_, text)| columns_of(text)).sum()
}

impl Surface {
    pub(crate) fn new(width: usize, height: usize, ascii: bool, language: Language) -> Self {
        Self {
            width,
            height,
            ascii,
            language,
            cells: vec![ScreenCell::blank(Backdrop::None); width * height],
        }
    }

    /// A blank one, to be pasted on this.
    pub(super) fn part(&self, width: usize, height: usize) -> Self {
        Self::new(width, height, self.ascii, self.language)
    }

    pub(super) fn viewport(&self) -> Viewport {
        Viewport { width: self.width, ascii: self.ascii }
    }

    pub(super) fn glyph(&self, fancy: &'static str, plain: &'static str) -> &'static str {
        self.viewport().glyph(fancy, plain)
    }

    /// Writes on the backdrop that is there, and returns the column after the text.
    pub(super) fn put(&mut self, mut x: usize, y: usize, role: Role, text: &str) -> usize {
        let text = printable(text);
        let mut last = None;
        for letter in text.graphemes(true).filter(|letter| letter.width() > 0) {
            if x + letter.width() <= self.width && y < self.height {
                let backdrop = self.cells[y * self.width + x].backdrop;
                self.set(x, y, ScreenCell { text: letter.into(), width: letter.width(), role, backdrop });
                last = Some(y * self.width + x);
            }
            x += letter.width();
        }
        if let Some(last) = last
            && !text.is_ascii()
            && text.contains(is_right_to_left)
        {
            self.cells[last].text.push(LEFT_TO_RIGHT_MARK);
        }
        x
    }

    pub(super) fn put_line(&mut self, x: usize, y: usize, line: &Spans) -> usize {
        line.parts().fold(x, |x, (role, text)| self.put(x, y, role, text))
    }

    pub(super) fn put_centred(&mut self, y: usize, line: &Spans) {
        self.put_line(self.width.saturating_sub(line_width(line)) / 2, y, line);
    }

    pub(super) fn put_lines(&mut self, x: usize, y: usize, lines: &[Spans]) {
        for (row, line) in (y..).zip(lines) {
            self.put_line(x, row, line);
        }
    }

    /// Blanks a rectangle.
    pub(super) fn fill(
        &mut self,
        (x, y): (usize, usize),
        (width, height): (usize, usize),
        backdrop: Backdrop,
    ) {
        for row in y..(y + height).min(self.height) {
            for column in x..(x + width).min(self.width) {
                self.set(column, row, ScreenCell::blank(backdrop));
            }
        }
    }

    /// Blanks a row, which keeps its backdrop.
    pub(super) fn erase_row(&mut self, y: usize) {
        self.put(0, y, Role::Plain, &" ".repeat(self.width));
    }

    /// Takes the colour out of some rows, so that what is laid over them stands out. The tokens keep theirs.
    pub(super) fn fade(&mut self, rows: Range<usize>) {
        for cell in self.cells.chunks_mut(self.width.max(1)).take(rows.end).skip(rows.start).flatten() {
            cell.backdrop = Backdrop::None;
            if !cell.is_blank() && !matches!(cell.role, Role::Token(_) | Role::Player(_)) {
                cell.role = Role::Faint;
            }
        }
    }

    pub(super) fn paste(&mut self, x: usize, y: usize, part: &Self) {
        for (index, cell) in part.cells.iter().enumerate().filter(|(_, cell)| cell.width > 0) {
            let column = x + index % part.width;
            let row = y + index / part.width;
            if column + cell.width <= self.width && row < self.height {
                self.set(column, row, cell.clone());
            }
        }
    }

    /// The backdrop of a cell on which nothing is written.
    pub(super) fn blank_at(&self, x: usize, y: usize) -> Option<Backdrop> {
        if x >= self.width || y >= self.height {
            return None;
        }
        let cell = &self.cells[y * self.width + x];
        cell.is_blank().then_some(cell.backdrop)
    }

    /// Draws the dots for which `is_set` holds. A cell has two, one above the other, which makes them square.
    pub(super) fn put_dots(
        &mut self,
        (x, y): (usize, usize),
        (across, down): (usize, usize),
        role: Role,
        is_set: impl Fn(usize, usize) -> bool,
    ) {
        for row in 0..down.div_ceil(2) {
            for column in 0..across {
                let upper = usize::from(is_set(column, 2 * row));
                let lower = usize::from(2 * row + 1 < down && is_set(column, 2 * row + 1));
                let (fancy, plain) = DOTS[upper][lower];
                self.put(x + column, y + row, role, self.glyph(fancy, plain));
            }
        }
    }

    /// Puts a cell that fits. Of a wide letter that it partly covers, nothing stays.
    fn set(&mut self, x: usize, y: usize, cell: ScreenCell) {
        let row = &mut self.cells[y * self.width..][..self.width];
        let first = (0..=x).rfind(|&column| row[column].width > 0).unwrap_or(0);
        let end = (x + cell.width..row.len()).find(|&column| row[column].width > 0).unwrap_or(row.len());
        for old in &mut row[first..end] {
            *old = ScreenCell::blank(old.backdrop);
        }
        for rest in &mut row[x + 1..x + cell.width] {
            rest.width = 0;
        }
        row[x] = cell;
    }

    /// Each row, without the blanks at its end.
    pub(crate) fn rows(&self) -> impl Iterator<Item = Vec<TextRun>> {
        self.cells.chunks(self.width.max(1)).map(runs_of)
    }

    #[cfg(test)]
    pub(crate) fn text(&self) -> String {
        let line = |row: Vec<TextRun>| row.into_iter().map(|run| run.text).collect::<String>();
        self.rows().map(line).collect::<Vec<_>>().join("\n")
    }
}

fn runs_of(row: &[ScreenCell]) -> Vec<TextRun> {
    let last_used = row.iter().rposition(|cell| !cell.is_blank() || cell.backdrop != Backdrop::None);
    let used = &row[..last_used.map_or(0, |last| last + 1)];
    let mut runs: Vec<TextRun> = Vec::new();
    for (column, cell) in used.iter().enumerate().filter(|(_, cell)| cell.width > 0) {
        let ScreenCell { width, role, backdrop, .. } = *cell;
        let text = if cell.text.is_empty() { " " } else { &cell.text };
        let has_sure_width = cell.has_sure_width();
        match runs.last_mut() {
            Some(run)
                if run.role == role && run.backdrop == backdrop && run.has_sure_width == has_sure_width =>
            {
                run.text += text;
                run.width += width;
            }
            _ => runs.push(TextRun { column, width, text: text.into(), role, backdrop, has_sure_width }),
        }
    }
    runs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wide_letter_is_whole_or_gone() {
        let mut surface = Surface::new(5, 1, false, Language::English);
        surface.put(0, 0, Role::Plain, "太郎太");
        assert_eq!(surface.text(), "太郎");
        surface.put(1, 0, Role::Plain, "xy");
        assert_eq!(surface.text(), " xy");
    }

    #[test]
    fn text_drives_no_terminal_and_turns_no_row_around() {
        let mut surface = Surface::new(20, 1, false, Language::English);
        let after = surface.put(0, 0, Role::Plain, "\x1b[2Jשרה");
        surface.put(after, 0, Role::Plain, " 12");
        assert_eq!(surface.text(), "\u{FFFD}[2Jשרה\u{200E} 12");
    }
}
