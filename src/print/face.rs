//! What is shown on each square.

use std::borrow::Cow;

use super::drawings::Drawing;
use super::edition::Edition;
use super::lettering::{Typeface, text_width};
use super::piece::{Badge, Emblem};
use crate::goose::{Board, BoardCell, Meaning, Picture, Square, Symbol};
use crate::words::messages::print::MissTurns;

pub(super) struct SquareFace<'a> {
    pub(super) square: Square,
    pub(super) meaning: Meaning,
    pub(super) drawing: Option<Drawing>,
    /// What the square itself shows: the author's icon, or else that drawing.
    pub(super) emblem: Option<Emblem<'a>>,
    /// What the author calls it.
    pub(super) name: Option<Cow<'a, str>>,
    /// Its name, or else a few words on what it does.
    pub(super) caption: Option<String>,
    pub(super) text: Option<&'a str>,
    pub(super) overflow: Overflow,
    pub(super) badge: Option<Badge>,
    /// Those who begin here.
    pub(super) seats: Vec<usize>,
}

/// Where a text goes that finds no room on its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Overflow {
    Card,
    /// Under the cell's name in the key to the squares.
    Key,
}

impl Overflow {
    /// What the square then shows.
    pub(super) fn sign(self) -> Emblem<'static> {
        match self {
            Self::Card => Emblem::Drawn(Drawing::Card),
            Self::Key => Emblem::Drawn(Drawing::Of(Picture::Reading)),
        }
    }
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
            overflow: if has_refrain(board, square) { Overflow::Key } else { Overflow::Card },
            badge: badge(board, square, emblem),
            seats: Vec::new(),
        }
    }

    pub(super) fn without_text(self) -> Self {
        Self { text: None, ..self }
    }
}

/// Whether a cell's text is short and goes with its name, as a rhyme does. That is not worth a sheet of cards.
fn has_refrain(board: &Board, square: Square) -> bool {
    const WIDEST: f64 = 30.0;
    let name_of = |square| board.described(square).and_then(|cell| cell.name.as_ref());
    let Some(text) = board.text(square) else { return false };
    if name_of(square).is_none() || text_width(text, Typeface::Regular) > WIDEST {
        return false;
    }
    let mut namesakes = board.squares().filter(|&other| name_of(other) == name_of(square));
    namesakes.all(|other| board.text(other) == Some(text))
}

/// A few words for a cell without a name, where its drawing may not say enough.
fn stock_caption(edition: &Edition<'_>, square: Square) -> Option<String> {
    let look = edition.board.look(square);
    let turns = edition.board.rest_on(square);
    if square == Square::START {
        edition.words(&square)
    } else if turns > 1 {
        edition.words(&MissTurns { turns: &turns })
    } else if matches!(look.symbol, Symbol::Again | Symbol::Rest | Symbol::Trap) {
        edition.words(&look.legend)
    } else {
        None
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
    let turns = board.rest_on(square);
    let needs_drawing = !matches!(look.meaning, Meaning::Reading | Meaning::Goal);
    // An icon or a traditional drawing may have taken the place of the one that says what the cell does.
    let lacks_drawing = needs_drawing && emblem != own.map(Emblem::Drawn);
    let (figures, drawing) = match look.symbol {
        Symbol::LeadsTo { to: Square::START, again: false } => ("→".into(), Some(Drawing::Flag)),
        Symbol::LeadsTo { to, again } => (format!("→{}", to.number()), die(again)),
        Symbol::MovesBy { squares, again } => (format!("{squares:+}").replace('-', "−"), die(again)),
        Symbol::Blank => return None,
        _ if turns > 1 => (format!("{turns}×"), own),
        _ if lacks_drawing => (String::new(), own),
        _ => return None,
    };
    Some(Badge { figures, drawing })
}
