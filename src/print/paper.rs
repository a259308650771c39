//! The sizes of paper, and what each has room for.

use std::fmt;

use super::PrintError;
use super::lettering::{DISPLAY_FONTS, FONTS};
use super::plan::{SMALLEST_SIDE, SheetPlan};
use super::shapes::{Point, Rectangle, mm};
use super::sheet::BORDER;
use crate::goose::Arrangement;
use crate::text::Language;
use crate::words::messages::print::HowToPrint;

/// What office printers leave blank, with some to spare.
const MARGIN: f64 = 7.0;

/// A size of paper. It displays as `a4`, `letter` or `a3`.
///
/// ```
/// assert_eq!(goose_game::Paper::default().to_string(), "a4");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8½ by 11 inches.
    Letter,
    /// 297 by 420 mm.
    A3,
}

impl Paper {
    /// The largest is last.
    pub(crate) const ALL: [Self; 3] = [Self::A4, Self::Letter, Self::A3];

    pub(crate) fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|paper| paper.word().eq_ignore_ascii_case(word))
    }

    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
            Self::A3 => "a3",
        }
    }

    /// The short and the long side of what can be printed on.
    pub(super) fn printable(self) -> (f64, f64) {
        let (short, long) = match self {
            Self::A4 => (210.0, 297.0),
            Self::Letter => (215.9, 279.4),
            Self::A3 => (297.0, 420.0),
        };
        // Browsers round a page to whole pixels, and a picture that is a hair too large would take two.
        (short - 2.0 * MARGIN - 0.5, long - 2.0 * MARGIN - 0.5)
    }

    pub(super) fn area(self, layout: Arrangement) -> Rectangle {
        let (short, long) = self.printable();
        let (width, height) = if is_upright(layout) { (short, long) } else { (long, short) };
        Rectangle::at(Point::default(), width, height)
    }

    pub(super) fn plan(self, layout: Arrangement, squares: u16) -> Result<SheetPlan, PrintError> {
        let legible = |paper: Self, squares: u16| {
            let plan = SheetPlan::new(layout, squares.into(), paper.area(layout).inset(BORDER));
            (plan.side >= SMALLEST_SIDE).then_some(plan)
        };
        legible(self, squares).ok_or_else(|| {
            match Self::ALL.into_iter().find(|&other| legible(other, squares).is_some()) {
                Some(enough) => PrintError::NeedsLargerPaper { squares, paper: self, enough },
                None => {
                    let sizes: Vec<u16> = (2..squares).collect();
                    let most = sizes.partition_point(|&size| legible(Self::A3, size).is_some()) as u16 + 1;
                    PrintError::TooManySquares { squares, most }
                }
            }
        })
    }

    /// The part of the style sheet that depends on the paper.
    pub(super) fn style(self, layout: Arrangement) -> String {
        let area = self.area(layout);
        let orientation = orientation(layout);
        let width = mm(area.width());
        let rules_columns = if is_upright(layout) { 1 } else { 2 };
        let zoom = if self == Self::A3 { 1.4 } else { 1.0 };
        // The empty boxes keep the browser from printing the date and the file's address in the margin.
        format!(
            "@page {{ size: {self} {orientation}; margin: {MARGIN}mm; \
             @top-center {{ content: '' }} @bottom-center {{ content: '' }} }}\n\
             html {{ font-family: {FONTS}; --display: {DISPLAY_FONTS}; --width: {width}mm; \
             --rules-columns: {rules_columns}; --zoom: {zoom} }}\n"
        )
    }

    /// What to choose in the browser's dialogue.
    pub(super) fn how_to_print(self, layout: Arrangement, language: Language) -> String {
        let paper = match self {
            Self::A4 => "A4",
            Self::Letter => "Letter",
            Self::A3 => "A3",
        };
        language.text(&HowToPrint { paper: &paper, direction: &orientation(layout) })
    }
}

/// A spiral lies on its side, and rows stand upright.
fn is_upright(layout: Arrangement) -> bool {
    layout == Arrangement::Rows
}

fn orientation(layout: Arrangement) -> &'static str {
    if is_upright(layout) { "portrait" } else { "landscape" }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_paper_that_holds_a_board_holds_every_shorter_one_within_its_margins() {
        for layout in [Arrangement::Spiral, Arrangement::Rows] {
            let area = Paper::A4.area(layout).inset(BORDER - 0.01);
            let plans: Vec<_> = (2..250).map(|size| Paper::A4.plan(layout, size).ok()).collect();
            assert!(plans.is_sorted_by_key(Option::is_none), "{layout:?}");
            for bounds in
                plans.iter().flatten().flat_map(|plan| &plan.outlines).map(|outline| outline.bounds())
            {
                assert!(bounds.left > area.left && bounds.right < area.right, "{bounds:?}");
                assert!(bounds.top > area.top && bounds.bottom < area.bottom, "{bounds:?}");
            }
        }
    }
}
