//! Sets a square's face in the fullest arrangement that the square has room for.

use super::drawings::Drawing;
use super::face::SquareFace;
use super::fitting::{Anchor, Block, Interior, Placed};
use super::lettering::Typeface;
use super::piece::{Emblem, Piece, Writing};
use super::shapes::Outline;
use crate::goose::{Picture, Square};

/// Seven points, in millimetres. A text that would have to be smaller goes on a card.
const SMALLEST_TEXT: f64 = 2.5;
const SMALLEST_NAME: f64 = 2.15;
/// To make room for words, the rest shrinks no further than would suit a square of this side.
const SMALLEST_FACE: f64 = 15.0;
/// More pawns than this are a crowd, and the tokens say where each begins.
const MOST_PAWNS: usize = 8;

/// How much of a face is shown, and how.
#[derive(Clone, Copy)]
struct Setting {
    with_text: bool,
    with_caption: bool,
    /// Each mark has a row of its own, and one pawn stands for all.
    narrow: bool,
    anchor: Anchor,
    /// How far it may shrink, as a share of its full size.
    least_scale: f64,
}

pub(super) struct FittedFace<'a> {
    pub(super) pieces: Vec<Placed<'a>>,
    /// Its text, if that found no room.
    pub(super) left_over: Option<&'a str>,
}

/// From the fullest to the barest: the size of things is given up first, then the text, then the caption.
fn settings(side: f64, anchor: Anchor) -> Vec<Setting> {
    let least_scale = (SMALLEST_FACE / side).clamp(0.6, 0.8);
    let full = Setting { with_text: true, with_caption: true, narrow: false, anchor, least_scale };
    let textless = Setting { with_text: false, ..full };
    let uncaptioned = Setting { with_caption: false, least_scale: 0.65, ..textless };
    let narrow = Setting { narrow: true, least_scale: 0.1, ..uncaptioned };

    let mut settings = Vec::new();
    if anchor == Anchor::Middle {
        settings.push(Setting { anchor: Anchor::Axis, least_scale: 0.85, ..full });
    }
    settings.extend([full, textless, uncaptioned, narrow]);
    settings
}

impl<'a> SquareFace<'a> {
    pub(super) fn fit(&'a self, outline: &Outline, side: f64, anchor: Anchor) -> FittedFace<'a> {
        let interior = Interior::of(outline, (side * 0.055).max(1.0));
        for setting in settings(side, anchor) {
            for scale in scales(setting.least_scale) {
                let blocks = self.blocks(setting, side * scale, scale);
                if let Some(pieces) = interior.fit(&blocks, side * scale * 0.04, setting.anchor) {
                    return self.fitted(pieces, setting.with_text);
                }
            }
        }
        self.fitted(Vec::new(), false)
    }

    fn fitted(&self, pieces: Vec<Placed<'a>>, with_text: bool) -> FittedFace<'a> {
        FittedFace { pieces, left_over: if with_text { None } else { self.text } }
    }

    /// From the top: the number and the emblem, the caption, the text, the marks and the pawns.
    fn blocks(&'a self, setting: Setting, side: f64, scale: f64) -> Vec<Block<'a>> {
        let text = if setting.with_text { self.text } else { None };
        let caption = if setting.with_caption { self.caption.as_deref() } else { None };
        let is_elsewhere = self.text.is_some() && text.is_none();

        let mut emblem = self.emblem;
        let mut marks = Vec::new();
        if let Some(badge) = &self.badge {
            marks.push(Piece::Badge(badge, side * 0.21));
        }
        if emblem == Some(Emblem::Drawn(Drawing::Of(Picture::Reading))) {
            // The text, or its card, says better that there is something to read.
            emblem = is_elsewhere.then_some(self.overflow.sign());
        } else if is_elsewhere {
            marks.push(Piece::Emblem(self.overflow.sign(), side * 0.24));
        }
        let pawns = self.pawns(setting, side);
        let storeys = [caption.is_some(), text.is_some(), !marks.is_empty(), !pawns.is_empty()];
        let storeys = storeys.into_iter().filter(|&shown| shown).count();

        let mut head = Vec::new();
        let mut under_head = Vec::new();
        if self.square != Square::START {
            let is_large = self.has_only_a_number() && setting.anchor != Anchor::TopLeft;
            head.push(Piece::Number(self.square, side * if is_large { 0.44 } else { 0.31 }));
        }
        if let Some(emblem) = emblem {
            if text.is_some() {
                head.push(Piece::Emblem(emblem, side * 0.34));
            } else if storeys > 1 || !setting.with_caption {
                head.push(Piece::Emblem(emblem, side * 0.47));
            } else {
                under_head.push(Piece::Emblem(emblem, side * if storeys == 0 { 0.6 } else { 0.42 }));
            }
        }

        let mut blocks: Vec<_> =
            [head, under_head].into_iter().filter(|row| !row.is_empty()).map(Block::Row).collect();
        if let Some(caption) = caption {
            blocks.push(paragraph(caption, (side * 0.125).max(SMALLEST_NAME), Typeface::Bold));
        }
        if let Some(text) = text {
            // Scaled once more, since a text gives way faster than the number above it.
            blocks.push(paragraph(text, (side * scale * 0.13).max(SMALLEST_TEXT), Typeface::Regular));
        }
        let marks_in_a_row = if setting.narrow { 1 } else { 2 };
        for row in marks.chunks(marks_in_a_row).chain(pawns.chunks(3)) {
            blocks.push(Block::Row(row.into()));
        }
        blocks
    }

    fn has_only_a_number(&self) -> bool {
        let has_words = self.caption.is_some() || self.text.is_some();
        !has_words && self.emblem.is_none() && self.badge.is_none() && self.seats.is_empty()
    }

    fn pawns(&self, setting: Setting, side: f64) -> Vec<Piece<'a>> {
        let most = if setting.narrow { 1 } else { MOST_PAWNS };
        if self.seats.len() > most {
            return vec![Piece::Pawn(None, side * 0.3)];
        }
        self.seats.iter().map(|&seat| Piece::Pawn(Some(seat), side * 0.34)).collect()
    }

    /// The middle of a spiral: the title, over the last square's number between a goose and its own emblem.
    pub(super) fn fit_with_title(
        &'a self,
        title: Option<&'a str>,
        outline: &Outline,
        side: f64,
    ) -> FittedFace<'a> {
        let height = outline.bounds().height().min(outline.bounds().width() * 0.5);
        let interior = Interior::of(outline, height * 0.07);
        for (with_text, least_scale) in [(true, 0.5), (false, 0.1)] {
            for scale in scales(least_scale) {
                let unit = height * scale;
                let blocks = self.blocks_with_title(title, unit, with_text);
                if let Some(pieces) = interior.fit(&blocks, unit * 0.045, Anchor::Middle) {
                    return self.fitted(pieces, with_text);
                }
            }
        }
        self.fit(outline, side, Anchor::Middle)
    }

    fn blocks_with_title(&'a self, title: Option<&'a str>, unit: f64, with_text: bool) -> Vec<Block<'a>> {
        let size = |share: f64| (unit * share).max(SMALLEST_TEXT);
        let goose = Emblem::Drawn(Drawing::Of(Picture::Goose));
        let mut row = vec![Piece::Emblem(goose, unit * 0.46), Piece::Number(self.square, unit * 0.44)];
        if let Some(emblem) = self.emblem {
            row.push(Piece::Emblem(emblem, unit * 0.42));
        }
        if self.text.is_some() && !with_text {
            row.push(Piece::Emblem(self.overflow.sign(), unit * 0.25));
        }

        let mut blocks = Vec::new();
        if let Some(title) = title {
            blocks.push(paragraph(title, size(0.22), Typeface::Display));
        }
        blocks.push(Block::Row(row));
        if let Some(caption) = &self.caption {
            blocks.push(paragraph(caption, size(0.1), Typeface::Bold));
        }
        if with_text && let Some(text) = self.text {
            blocks.push(paragraph(text, size(0.085), Typeface::Regular));
        }
        blocks
    }
}

/// A title by itself, as large as `outline` allows.
pub(super) fn fit_title<'a>(title: &'a str, outline: &Outline) -> Vec<Placed<'a>> {
    let interior = Interior::of(outline, 1.0);
    let largest = (outline.bounds().height() * 0.55).min(16.0);
    let fit =
        |scale| interior.fit(&[paragraph(title, largest * scale, Typeface::Display)], 0.0, Anchor::Middle);
    scales(0.1).find_map(fit).unwrap_or_default()
}

fn paragraph(text: &str, size: f64, typeface: Typeface) -> Block<'_> {
    Block::paragraph(Writing::new(text, size, typeface))
}

/// From full size down to `least` of it.
fn scales(least: f64) -> impl Iterator<Item = f64> {
    (1..=20).rev().map(|step| f64::from(step) / 20.0).take_while(move |&scale| scale >= least)
}
