//! What is shown on each square, and the fullest arrangement of it that the square has room for.

use std::borrow::Cow;

use super::drawings::Drawing;
use super::edition::Edition;
use super::fitting::{Anchor, Block, Interior, Placed};
use super::lettering::Typeface;
use super::piece::{Badge, Emblem, Piece, Writing};
use super::shapes::Outline;
use crate::goose::{Board, BoardCell, Meaning, Picture, Square, Symbol};
use crate::words::messages::print::MissTurns;

/// Seven points, in millimetres. A text that would have to be smaller goes on a card.
const SMALLEST_TEXT: f64 = 2.5;
const SMALLEST_NAME: f64 = 2.15;
/// To make room for words, the rest shrinks no further than would suit a square of this side.
const SMALLEST_FACE: f64 = 15.0;
/// More pawns than this are a crowd, and the tokens say where each begins.
const MOST_PAWNS: usize = 8;

pub(super) struct SquareFace<'a> {
    pub(super) square: Square,
    pub(super) meaning: Meaning,
    pub(super) drawing: Option<Drawing>,
    /// What the square itself shows: the author's icon, or else that drawing.
    pub(super) emblem: Option<Emblem<'a>>,
    /// What the author calls it.
    pub(super) name: Option<Cow<'a, str>>,
    /// Its name, or else a few words on what it does.
    caption: Option<String>,
    text: Option<&'a str>,
    pub(super) badge: Option<Badge>,
    /// Those who begin here.
    seats: Vec<usize>,
}

/// How much of a face is shown, and how.
#[derive(Clone, Copy)]
struct FaceSetting {
    with_text: bool,
    with_caption: bool,
    /// Each mark has a row of its own, and one pawn stands for all.
    narrow: bool,
}

pub(super) struct FittedFace<'a> {
    pub(super) pieces: Vec<Placed<'a>>,
    /// Its text, if that found no room.
    pub(super) card: Option<&'a str>,
}

impl<'a> SquareFace<'a> {
    pub(super) fn all(edition: &Edition<'a>, players: usize) -> Vec<Self> {
        let board = edition.board;
        let mut faces: Vec<Self> = board.cells().map(|cell| Self::new(edition, &cell)).collect();
        if (0..players).any(|seat| board.head_start(seat) != Square::START) {
            for seat in 0..players {
                faces[board.head_start(seat).index()].seats.push(seat);
            }
        }
        faces
    }

    fn new(edition: &Edition<'a>, cell: &BoardCell<'a>) -> Self {
        let board = edition.board;
        let square = cell.square;
        let openings = openings_to(board, square);
        let drawing = match board.look(square).picture {
            _ if square == Square::START => Some(Drawing::Flag),
            None if openings.is_some() => Some(Drawing::Of(Picture::Dice)),
            picture => picture.map(Drawing::Of),
        };
        let name = edition.name_of(square);
        let mut emblem = cell.icon.map(Emblem::Icon);
        let mut caption = None;
        // A snake or a ladder lies across the board, and needs neither a name nor a small picture of itself.
        if board.snake_or_ladder(square).is_none() {
            emblem = emblem.or(drawing.map(Emblem::Drawn));
            caption = name.as_deref().map(String::from);
        }
        Self {
            square,
            meaning: cell.meaning,
            drawing,
            emblem,
            name,
            caption: caption.or_else(|| stock_caption(edition, square)).or(openings),
            text: cell.text,
            badge: badge(board, square, emblem),
            seats: Vec::new(),
        }
    }

    #[cfg(feature = "web")]
    pub(super) fn without_text(self) -> Self {
        Self { text: None, ..self }
    }

    fn is_bare(&self) -> bool {
        self.emblem.is_none() && self.caption.is_none() && self.badge.is_none() && self.seats.is_empty()
    }

    /// Gives up the size of things first, then the text, then the caption.
    pub(super) fn fit(&'a self, outline: &Outline, side: f64, anchor: Anchor) -> FittedFace<'a> {
        let interior = Interior::of(outline, (side * 0.055).max(1.0));
        let full = FaceSetting { with_text: true, with_caption: true, narrow: false };
        let carded = FaceSetting { with_text: false, ..full };
        let uncaptioned = FaceSetting { with_caption: false, ..carded };
        let least = (SMALLEST_FACE / side).clamp(0.6, 0.8);
        let settings = [
            (full, least),
            (carded, least),
            (uncaptioned, 0.65),
            (FaceSetting { narrow: true, ..uncaptioned }, 0.1),
        ];
        let upright =
            scales(0.85).filter(|_| anchor == Anchor::Middle).map(|scale| (full, scale, Anchor::Axis));
        let others = settings
            .into_iter()
            .flat_map(|(setting, least)| scales(least).map(move |scale| (setting, scale, anchor)));
        let mut fitted = upright.chain(others).filter_map(|(setting, scale, anchor)| {
            let pieces =
                interior.fit(&self.blocks(setting, side, scale, anchor), side * scale * 0.04, anchor)?;
            Some(FittedFace { pieces, card: self.text.filter(|_| !setting.with_text) })
        });
        fitted.next().unwrap_or(FittedFace { pieces: Vec::new(), card: self.text })
    }

    fn blocks(&'a self, setting: FaceSetting, side: f64, scale: f64, anchor: Anchor) -> Vec<Block<'a>> {
        // A text gives way faster than the number above it.
        let (side, text_size) = (side * scale, side * scale * scale * 0.13);
        let text = self.text.filter(|_| setting.with_text);
        let caption = self.caption.as_deref().filter(|_| setting.with_caption);
        let is_question = self.emblem == Some(Emblem::Drawn(Drawing::Of(Picture::Reading)));
        let on_card = self.text.is_some() && text.is_none();
        let emblem = match is_question {
            true if on_card => Some(Emblem::Drawn(Drawing::Card)),
            true if text.is_some() => None,
            _ => self.emblem,
        };

        let mut marks: Vec<Piece<'a>> =
            self.badge.iter().map(|badge| Piece::Badge(badge, side * 0.21)).collect();
        marks.extend(
            (on_card && !is_question).then_some(Piece::Emblem(Emblem::Drawn(Drawing::Card), side * 0.24)),
        );
        let pawns: Vec<Piece<'a>> = match self.seats.len() {
            crowd if crowd > MOST_PAWNS || (crowd > 1 && setting.narrow) => {
                vec![Piece::Pawn(None, side * 0.3)]
            }
            _ => self.seats.iter().map(|&seat| Piece::Pawn(Some(seat), side * 0.34)).collect(),
        };

        let storeys = [caption.is_some(), text.is_some(), !marks.is_empty(), !pawns.is_empty()];
        let storeys = storeys.into_iter().filter(|&shown| shown).count();
        let is_alone = self.is_bare() && self.text.is_none() && anchor != Anchor::TopLeft;
        let number = Piece::Number(self.square, side * if is_alone { 0.44 } else { 0.31 });
        let mut head = Vec::from_iter((self.square != Square::START).then_some(number));
        let mut blocks = Vec::new();
        match emblem {
            Some(emblem) if text.is_some() => head.push(Piece::Emblem(emblem, side * 0.34)),
            Some(emblem) if storeys > 1 || !setting.with_caption => {
                head.push(Piece::Emblem(emblem, side * 0.47))
            }
            Some(emblem) => blocks
                .push(Block::Row(vec![Piece::Emblem(emblem, side * if storeys == 0 { 0.6 } else { 0.42 })])),
            None => {}
        }
        blocks.splice(..0, (!head.is_empty()).then_some(Block::Row(head)));
        let paragraph = |text, size: f64, least, typeface| {
            Block::paragraph(Writing::new(text, size.max(least), typeface))
        };
        blocks.extend(caption.map(|caption| paragraph(caption, side * 0.125, SMALLEST_NAME, Typeface::Bold)));
        blocks.extend(text.map(|text| paragraph(text, text_size, SMALLEST_TEXT, Typeface::Regular)));
        let rows = marks.chunks(if setting.narrow { 1 } else { 2 }).chain(pawns.chunks(3));
        blocks.extend(rows.map(|row| Block::Row(row.into())));
        blocks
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
        let attempt = |unit: f64, with_text: bool| {
            let goose = Emblem::Drawn(Drawing::Of(Picture::Goose));
            let mut row = vec![Piece::Emblem(goose, unit * 0.46), Piece::Number(self.square, unit * 0.44)];
            row.extend(self.emblem.map(|emblem| Piece::Emblem(emblem, unit * 0.42)));
            let on_card = self.text.is_some() && !with_text;
            row.extend(on_card.then_some(Piece::Emblem(Emblem::Drawn(Drawing::Card), unit * 0.25)));
            let paragraph = |text, size: f64, typeface| {
                Block::paragraph(Writing::new(text, size.max(SMALLEST_TEXT), typeface))
            };
            let mut blocks =
                Vec::from_iter(title.map(|title| paragraph(title, unit * 0.22, Typeface::Display)));
            blocks.push(Block::Row(row));
            blocks.extend(self.caption.as_deref().map(|name| paragraph(name, unit * 0.1, Typeface::Bold)));
            blocks.extend(
                self.text.filter(|_| with_text).map(|text| paragraph(text, unit * 0.085, Typeface::Regular)),
            );
            let pieces = interior.fit(&blocks, unit * 0.045, Anchor::Middle)?;
            Some(FittedFace { pieces, card: self.text.filter(|_| on_card) })
        };
        (scales(0.5).find_map(|scale| attempt(height * scale, true)))
            .or_else(|| scales(0.1).find_map(|scale| attempt(height * scale, false)))
            .unwrap_or_else(|| self.fit(outline, side, Anchor::Middle))
    }
}

/// A title by itself, as large as `outline` allows.
pub(super) fn fit_title<'a>(title: &'a str, outline: &Outline) -> Vec<Placed<'a>> {
    let (interior, largest) = (Interior::of(outline, 1.0), (outline.bounds().height() * 0.55).min(16.0));
    let block = |scale: f64| [Block::paragraph(Writing::new(title, largest * scale, Typeface::Display))];
    scales(0.1).find_map(|scale| interior.fit(&block(scale), 0.0, Anchor::Middle)).unwrap_or_default()
}

/// From full size down to `least` of it.
fn scales(least: f64) -> impl Iterator<Item = f64> {
    (1..=20).rev().map(|step| f64::from(step) / 20.0).take_while(move |&scale| scale >= least)
}

/// A few words for a cell without a name, where its drawing may not say enough.
fn stock_caption(edition: &Edition<'_>, square: Square) -> Option<String> {
    let look = edition.board.look(square);
    match look.symbol {
        _ if square == Square::START => edition.words(&square),
        _ if edition.board.rest_on(square) > 1 => {
            edition.words(&MissTurns { turns: &edition.board.rest_on(square) })
        }
        Symbol::Again | Symbol::Rest | Symbol::Trap => edition.words(&look.legend),
        _ => None,
    }
}

/// The opening throws that lead to `square`, such as `3+6`.
fn openings_to(board: &Board, square: Square) -> Option<String> {
    let mut throws = Vec::new();
    for opening in board.description().openings.iter().filter(|opening| opening.to == square) {
        throws.push(opening.faces.as_slice().iter().map(u8::to_string).collect::<Vec<_>>().join("+"));
    }
    (!throws.is_empty()).then(|| throws.join(", "))
}

fn badge(board: &Board, square: Square, emblem: Option<Emblem<'_>>) -> Option<Badge> {
    let look = board.look(square);
    let own = board.picture_of_kind(square).map(Drawing::Of);
    let die = |again: bool| again.then_some(Drawing::Of(Picture::Die));
    let (figures, drawing) = match look.symbol {
        Symbol::LeadsTo { to: Square::START, again: false } => ("→".into(), Some(Drawing::Flag)),
        Symbol::LeadsTo { to, again } => (format!("→{}", to.number()), die(again)),
        Symbol::MovesBy { squares, again } => (format!("{squares:+}").replace('-', "−"), die(again)),
        Symbol::Blank => return None,
        _ if board.rest_on(square) > 1 => (format!("{}×", board.rest_on(square)), own),
        // An icon or a traditional drawing has taken the place of the one that says what the cell does.
        _ if emblem != own.map(Emblem::Drawn)
            && !matches!(look.meaning, Meaning::Reading | Meaning::Goal) =>
        {
            (String::new(), own)
        }
        _ => return None,
    };
    Some(Badge { figures, drawing })
}
