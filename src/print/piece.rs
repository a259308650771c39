//! The things that are put on a square: how large each is, and how it is drawn.

use maud::{Markup, html};

use super::drawings::Drawing;
use super::lettering::{DISPLAY_FONTS, Typeface, is_right_to_left, line_height, text_width};
use super::palette::{INK, Tint};
use super::shapes::{Point, Rectangle, mm, point};
use crate::goose::Square;

const DIGIT_WIDTH: f64 = 0.56;
const DIGIT_HEIGHT: f64 = 0.74;

#[derive(Clone, Copy, Debug)]
pub(super) struct Writing<'a> {
    pub(super) text: &'a str,
    pub(super) size: f64,
    pub(super) typeface: Typeface,
    /// This and the direction are those of the whole paragraph, of which `text` may be one line.
    pub(super) leading: f64,
    pub(super) right_to_left: bool,
}

impl<'a> Writing<'a> {
    pub(super) fn new(text: &'a str, size: f64, typeface: Typeface) -> Self {
        Self { text, size, typeface, leading: line_height(text), right_to_left: is_right_to_left(text) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Emblem<'a> {
    Drawn(Drawing),
    /// The author's character or emoji.
    Icon(&'a str),
}

impl From<Drawing> for Emblem<'_> {
    fn from(drawing: Drawing) -> Self {
        Self::Drawn(drawing)
    }
}

impl Emblem<'_> {
    /// Drawn in a square of side `size`.
    pub(super) fn around(self, centre: Point, size: f64) -> Markup {
        match self {
            Self::Drawn(drawing) => drawing.around(centre, size),
            Self::Icon(icon) => {
                let font = size / text_width(icon, Typeface::Regular).max(line_height(icon)).min(12.0);
                html! { text x=(mm(centre.x)) y=(mm(centre.y + font * 0.35)) font-size=(mm(font)) stroke="none" { (icon) } }
            }
        }
    }
}

/// What a cell does, without words: `→ 12`, `+3`, a die for another throw.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Badge {
    pub(super) figures: String,
    pub(super) drawing: Option<Drawing>,
}

/// Each comes with its height, or the size of its font.
#[derive(Clone, Copy, Debug)]
pub(super) enum Piece<'a> {
    Number(Square, f64),
    Line(Writing<'a>),
    Emblem(Emblem<'a>, f64),
    Badge(&'a Badge, f64),
    /// The seat that begins here, or `None` for more than there is room to name.
    Pawn(Option<usize>, f64),
}

impl Badge {
    const FONT: f64 = 0.76;
    const DRAWING: f64 = 0.8;
    const END: f64 = 0.28;

    /// In multiples of the badge's height.
    fn figures_width(&self) -> f64 {
        text_width(&self.figures, Typeface::Regular) * Self::FONT
    }

    fn width(&self) -> f64 {
        self.figures_width() + self.drawing.map_or(0.0, |_| Self::DRAWING + 0.1) + 2.0 * Self::END
    }

    fn draw(&self, place: Rectangle, tint: Tint) -> Markup {
        let height = place.height();
        let middle = place.centre().y;
        let figures = point(place.left + (Self::END + self.figures_width() / 2.0) * height, middle);
        let drawing = point(place.right - (Self::END + 0.05 + Self::DRAWING / 2.0) * height, middle);
        html! {
            rect x=(mm(place.left)) y=(mm(place.top)) width=(mm(place.width())) height=(mm(height))
                rx=(mm(height / 2.0)) fill="#fff" stroke=(tint.dark) stroke-width=(mm(height * 0.07)) {}
            @if !self.figures.is_empty() { (bold_figures(&self.figures, figures, height * Self::FONT, tint.dark)) }
            @if let Some(picture) = self.drawing { (picture.around(drawing, height * Self::DRAWING)) }
        }
    }
}

/// Digits and signs, centred on a point.
pub(super) fn bold_figures(figures: &str, centre: Point, size: f64, colour: &str) -> Markup {
    html! {
        text x=(mm(centre.x)) y=(mm(centre.y + size * 0.355)) font-size=(mm(size)) font-weight="bold" fill=(colour)
            stroke="none" { (figures) }
    }
}

impl Piece<'_> {
    /// Its width and height.
    pub(super) fn extent(self) -> Point {
        match self {
            Self::Number(square, size) => {
                let digits = square.number().checked_ilog10().unwrap_or(0) + 1;
                point(f64::from(digits) * DIGIT_WIDTH + 0.1, DIGIT_HEIGHT + 0.04) * size
            }
            Self::Line(line) => point(text_width(line.text, line.typeface), line.leading) * line.size,
            Self::Emblem(_, size) => point(size, size),
            Self::Badge(badge, height) => point(badge.width(), 1.0) * height,
            Self::Pawn(_, height) => point(0.8, 1.0) * height,
        }
    }

    /// A number lies on a plate of its square's colour, and words take an edge of that colour from the
    /// square's group. So whatever passes beneath hides neither.
    pub(super) fn draw(self, place: Rectangle, tint: Tint) -> Markup {
        let Point { x, y } = place.centre();
        match self {
            Self::Number(square, size) => html! {
                @let plate = place.inset(-0.45);
                rect x=(mm(plate.left)) y=(mm(plate.top)) width=(mm(plate.width())) height=(mm(plate.height()))
                    rx=(mm(size * 0.22)) fill=(tint.pale) stroke="none" {}
                g.number { (bold_figures(&square.number().to_string(), place.centre(), size, INK)) }
            },
            Self::Line(Writing { text, size, typeface, right_to_left, .. }) => html! {
                text x=(mm(x)) y=(mm(y + size * 0.32)) font-size=(mm(size))
                    font-weight=[(typeface != Typeface::Regular).then_some("bold")]
                    font-family=[(typeface == Typeface::Display).then_some(DISPLAY_FONTS)]
                    fill=[(typeface != Typeface::Regular).then_some(tint.dark)]
                    direction=[right_to_left.then_some("rtl")] { (text) }
            },
            Self::Emblem(emblem, size) => emblem.around(place.centre(), size),
            Self::Badge(badge, _) => badge.draw(place, tint),
            Self::Pawn(seat, height) => html! {
                g.pawn fill=(seat.map_or("#fff", Tint::of_seat)) { (Drawing::Pawn.around(place.centre(), height)) }
                @if let Some(seat) = seat {
                    (bold_figures(&(seat + 1).to_string(), point(x, y + height * 0.19), height * 0.5, INK))
                }
            },
        }
    }
}
