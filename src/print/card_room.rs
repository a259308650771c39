//! How large a card is, and the largest type that lets its words fit.
//!
//! A card that grew with its words would cost its sheet a row, and could not be shuffled with the others.

use super::lettering::{Typeface, line_count};
use super::shapes::Rectangle;
use crate::goose::Question;

/// In points.
const TYPE_SIZES: [f64; 7] = [15.0, 13.0, 11.5, 10.0, 9.0, 8.0, SMALLEST_TYPE];
pub(super) const SMALLEST_TYPE: f64 = 7.0;
/// In millimetres.
const POINT: f64 = 25.4 / 72.0;

// What `page.css` takes from a card's words: the first three in millimetres, the others in multiples of the type's size.
const SIDES: f64 = 12.0;
const HEADER_AND_EDGES: f64 = 21.5;
const FOOTER_TYPE: f64 = 7.5 * POINT;
const LEADING: f64 = 1.3;
const LETTER_BEFORE_CHOICE: f64 = 1.7;
const GAP_ABOVE_CHOICE: f64 = 0.2;
const GAP_ABOVE_CHOICES: f64 = 0.5;

/// So that a printer with margins of half an inch loses no row.
pub(super) const SPARE_HEIGHT: f64 = 13.0;

/// How cards share a sheet.
#[derive(Clone, Copy, Debug)]
pub(super) struct CardGrid {
    pub(super) across: f64,
    width: f64,
    pub(super) height: f64,
}

impl CardGrid {
    pub(super) fn for_texts(sheet: Rectangle) -> Self {
        Self::new(sheet, 85.0)
    }

    /// A deck has many cards, so they are narrower.
    pub(super) fn for_questions(sheet: Rectangle) -> Self {
        Self::new(sheet, 64.0)
    }

    fn new(sheet: Rectangle, least_width: f64) -> Self {
        const LEAST_HEIGHT: f64 = 62.0;
        let across = (sheet.width() / least_width).floor();
        let down = (sheet.height() / LEAST_HEIGHT).floor();
        Self { across, width: (sheet.width() - 1.0) / across, height: (sheet.height() - SPARE_HEIGHT) / down }
    }

    /// The room on a card that is `columns` wide and has `footer` at its foot.
    pub(super) fn room(self, columns: u8, footer: &str) -> CardRoom {
        let width = self.width * f64::from(columns) - SIDES;
        let footer_lines = line_count(footer, Typeface::Regular, width / FOOTER_TYPE).min(3.0);
        CardRoom { width, height: self.height - HEADER_AND_EDGES - footer_lines * FOOTER_TYPE * LEADING }
    }
}

/// In millimetres.
#[derive(Clone, Copy, Debug)]
pub(super) struct CardRoom {
    width: f64,
    height: f64,
}

impl CardRoom {
    pub(super) fn type_for_text(self, text: &str) -> Option<f64> {
        self.largest_type(|width| line_count(text, Typeface::Regular, width) * LEADING)
    }

    pub(super) fn type_for_question(self, question: &Question) -> Option<f64> {
        self.largest_type(|width| {
            let asked: f64 = question.ask.lines().map(|line| line_count(line, Typeface::Bold, width)).sum();
            let mut height = asked * LEADING;
            if !question.choices.is_empty() {
                height += GAP_ABOVE_CHOICES;
            }
            for choice in &question.choices {
                let lines = line_count(choice, Typeface::Regular, width - LETTER_BEFORE_CHOICE);
                height += GAP_ABOVE_CHOICE + lines * LEADING;
            }
            height
        })
    }

    /// `height_at` gives the words' height at a width, both in multiples of the type's size.
    fn largest_type(self, height_at: impl Fn(f64) -> f64) -> Option<f64> {
        TYPE_SIZES.into_iter().find(|points| {
            let size = points * POINT;
            height_at(self.width / size) * size <= self.height
        })
    }
}
