//! Stacks rows of pieces and paragraphs inside an outline of any shape.

use super::lettering::{text_width, unbreakable_runs};
use super::piece::{Piece, Writing};
use super::shapes::{Outline, Point, Rectangle, point};

/// One storey of a stack.
pub(super) enum Block<'a> {
    /// Side by side.
    Row(Vec<Piece<'a>>),
    /// On as many lines as it needs.
    Paragraph(Writing<'a>, Vec<MeasuredRun>),
}

/// A part of a paragraph that stays on one line, with the space after it.
pub(super) struct MeasuredRun {
    /// How much of the paragraph's text it takes up.
    bytes: usize,
    width: f64,
    /// Without the space.
    width_at_end: f64,
}

impl<'a> Block<'a> {
    pub(super) fn paragraph(writing: Writing<'a>) -> Self {
        let width = |text| text_width(text, writing.typeface) * writing.size;
        let run = |text: &'a str| MeasuredRun {
            bytes: text.len(),
            width: width(text),
            width_at_end: width(text.trim_end()),
        };
        Self::Paragraph(writing, unbreakable_runs(writing.text).into_iter().map(run).collect())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Anchor {
    /// Every row is centred under the one above.
    Axis,
    /// Rows may step aside, to follow a slanting edge.
    Middle,
    /// The stack hangs from the top, with its number and badge at the left, which leaves most room for a snake.
    TopLeft,
}

pub(super) type Placed<'a> = (Piece<'a>, Rectangle);

/// The room inside an outline, less a margin.
pub(super) struct Interior {
    bounds: Rectangle,
    centre: Point,
    margin: f64,
    /// The outline's chords from the top down, a [`Self::STEP`] apart.
    chords: Vec<Option<(f64, f64)>>,
}

impl Interior {
    const STEP: f64 = 0.25;

    pub(super) fn of(outline: &Outline, margin: f64) -> Self {
        let bounds = outline.bounds();
        let heights = (0..=(bounds.height() / Self::STEP) as u32).map(|step| f64::from(step) * Self::STEP);
        let chords = heights.map(|y| outline.chord(bounds.top + y + 0.001)).collect();
        Self { bounds, centre: outline.centre(), margin, chords }
    }

    /// The left and right of the room that a row has.
    fn span(&self, top: f64, height: f64, anchor: Anchor) -> Option<(f64, f64)> {
        let step = |y: f64| ((y - self.bounds.top) / Self::STEP).ceil() as usize;
        // Where an edge slants, the margin at the side adds to the one above or below.
        let chords =
            self.chords.get(step(top - self.margin / 2.0)..=step(top + height + self.margin / 2.0))?;
        let narrowest = |(left, right): (f64, f64), chord: &Option<(f64, f64)>| {
            chord.map(|chord| (left.max(chord.0 + self.margin), right.min(chord.1 - self.margin)))
        };
        let (left, right) = chords.iter().try_fold((f64::MIN, f64::MAX), narrowest)?;
        if anchor != Anchor::Axis {
            return Some((left, right));
        }
        let half = (self.centre.x - left).min(right - self.centre.x);
        Some((self.centre.x - half, self.centre.x + half))
    }

    /// Where everything goes, if there is room for it all.
    pub(super) fn fit<'a>(&self, blocks: &[Block<'a>], gap: f64, anchor: Anchor) -> Option<Vec<Placed<'a>>> {
        let tops =
            (0..).map(|step| self.bounds.top + self.margin + f64::from(step) * self.bounds.height() / 80.0);
        let mut stacks = (tops.take_while(|&top| top < self.centre.y))
            .filter_map(|top| self.stack(blocks, top, gap, anchor));
        let imbalance = |placed: &Vec<Placed<'_>>| {
            let (top, bottom) = placed.iter().fold((f64::MAX, f64::MIN), |(top, bottom), (_, place)| {
                (top.min(place.top), bottom.max(place.bottom))
            });
            ((top + bottom) / 2.0 - self.centre.y).abs()
        };
        match anchor {
            Anchor::TopLeft => stacks.next(),
            Anchor::Axis | Anchor::Middle => stacks.min_by(|a, b| imbalance(a).total_cmp(&imbalance(b))),
        }
    }

    fn stack<'a>(
        &self,
        blocks: &[Block<'a>],
        mut top: f64,
        gap: f64,
        anchor: Anchor,
    ) -> Option<Vec<Placed<'a>>> {
        let mut placed = Vec::new();
        for block in blocks {
            match block {
                Block::Row(pieces) => top = self.place_row(pieces, top, gap, anchor, &mut placed)?,
                Block::Paragraph(writing, runs) => {
                    top = self.place_lines(*writing, runs, top, anchor, &mut placed)?
                }
            }
            top += gap;
        }
        let bottom = top - gap;
        (bottom <= self.bounds.bottom - self.margin).then_some(placed)
    }

    /// Returns the bottom of the row.
    fn place_row<'a>(
        &self,
        pieces: &[Piece<'a>],
        top: f64,
        gap: f64,
        anchor: Anchor,
        placed: &mut Vec<Placed<'a>>,
    ) -> Option<f64> {
        let width = pieces.iter().map(|piece| piece.extent().x + gap).sum::<f64>() - gap;
        let height = pieces.iter().map(|piece| piece.extent().y).fold(0.0, f64::max);
        let (left, right) = self.span(top, height, anchor)?;
        if width > right - left {
            return None;
        }
        let at_left = anchor == Anchor::TopLeft && matches!(pieces[0], Piece::Number(..) | Piece::Badge(..));
        let mut x = if at_left { left } else { self.centred(width, (left, right)) };
        for &piece in pieces {
            let extent = piece.extent();
            placed
                .push((piece, Rectangle::at(point(x, top + (height - extent.y) / 2.0), extent.x, extent.y)));
            x += extent.x + gap;
        }
        Some(top + height)
    }

    /// Returns the bottom of the last line.
    fn place_lines<'a>(
        &self,
        writing: Writing<'a>,
        mut runs: &[MeasuredRun],
        mut top: f64,
        anchor: Anchor,
        placed: &mut Vec<Placed<'a>>,
    ) -> Option<f64> {
        let height = writing.size * writing.leading;
        let mut rest = writing.text;
        while !runs.is_empty() {
            let room = self.span(top, height, anchor)?;
            let widths = runs.iter().scan(0.0, |before, run| {
                let width = *before + run.width_at_end;
                *before += run.width;
                Some(width)
            });
            let (width, count) = widths.take_while(|&width| width <= room.1 - room.0).zip(1..).last()?;
            let (text, after) = rest.split_at(runs[..count].iter().map(|run| run.bytes).sum());
            let place = Rectangle::at(point(self.centred(width, room), top), width, height);
            placed.push((Piece::Line(Writing { text: text.trim_end(), ..writing }), place));
            rest = after;
            runs = &runs[count..];
            top = place.bottom;
        }
        Some(top)
    }

    /// Where something begins that is to be as near the middle as its room allows.
    fn centred(&self, width: f64, (left, right): (f64, f64)) -> f64 {
        (self.centre.x - width / 2.0).min(right - width).max(left)
    }
}
