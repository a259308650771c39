//! The pages after the board: cards, rules and tokens. They are HTML, so the browser breaks their lines.

use maud::{Markup, html};

use super::drawings::Drawing;
use super::face::SquareFace;
use super::lettering::{Typeface, text_width};
use super::palette::{INK, Tint};
use super::piece::{Badge, Emblem, Piece, bold_figures};
use super::shapes::{Point, Rectangle, mm, point};
use crate::goose::{Board, Meaning, Picture, Square};
use crate::text::Language;
use crate::text::grouped;
use crate::words::rules::write_board_rules;

/// A card bears the number of its square. Squares with the same name and text share one.
pub(super) fn cards<'a>(
    board: &Board,
    title: Option<&str>,
    faces: &[SquareFace<'_>],
    texts: impl Iterator<Item = (Square, &'a str)>,
) -> Markup {
    let likeness = |&(square, text): &(Square, &'a str)| (board.look(square).name, text);
    let cards = grouped(texts, likeness);
    html! {
        @if !cards.is_empty() {
            section.cards {
                @for card in &cards {
                    @let ((square, text), look) = (card[0], board.look(card[0].0));
                    @let tint = Tint::of_meaning(look.meaning);
                    div.card style={ "--pale:" (tint.pale) ";--dark:" (tint.dark) } {
                        div.inner {
                            header {
                                b.many[card.len() > 3] { (numbers(card.iter().map(|&(square, _)| square))) }
                                span dir="auto" { (faces[square.index()].name.unwrap_or_default()) }
                                (inline(Piece::Emblem(Emblem::Drawn(Drawing::Card), 8.0), tint))
                            }
                            p class=(text_class(text)) dir="auto" { (text) }
                            @if let Some(title) = title { footer dir="auto" { (title) } }
                        }
                    } "\n"
                }
            }
        }
    }
}

/// Shorter texts are set larger.
fn text_class(text: &str) -> &'static str {
    match text_width(text, Typeface::Regular) {
        ..45.0 => "short",
        ..95.0 => "medium",
        ..170.0 => "long",
        _ => "longest",
    }
}

fn numbers(squares: impl Iterator<Item = Square>) -> String {
    squares.map(|square| square.number().to_string()).collect::<Vec<_>>().join(", ")
}

/// A piece as a picture of its own, among text.
fn inline(piece: Piece<'_>, tint: Tint) -> Markup {
    let Point { x, y } = piece.extent();
    html! {
        svg width={ (mm(x + 1.0)) "mm" } height={ (mm(y + 1.0)) "mm" } viewBox={ "-.5 -.5 " (mm(x + 1.0)) " " (mm(y + 1.0)) } {
            (piece.draw(Rectangle::at(Point::default(), x, y), tint))
        }
    }
}

pub(super) fn rules(board: &Board, title: Option<&str>, faces: &[SquareFace<'_>]) -> Markup {
    let mut sentences = String::new();
    // On paper nobody moves out of turn.
    write_board_rules(
        &mut sentences,
        board,
        "Players take turns, in the order of the numbers on their tokens.",
    );
    html! {
        section.rules {
            @if let Some(title) = title { h1 dir="auto" { (title) } }
            @match board.about() {
                Some(about) => div.about { @for line in about.lines().filter(|line| !line.is_empty()) { p dir="auto" { (line) } } },
                None => ul { @for line in sentences.lines().filter(|line| !line.is_empty()) { li { (line) } } },
            }
            (key(board, faces))
        }
    }
}

/// Each look on the board, with its name and its squares. So a name that found no room there is still printed.
fn key(board: &Board, faces: &[SquareFace<'_>]) -> Markup {
    let emblem = |face: &SquareFace<'_>| {
        board.snake_or_ladder(face.square).map(|picture| Emblem::Drawn(Drawing::Of(picture)))
    };
    let shown = faces
        .iter()
        .filter(|face| face.name.is_some() || !matches!(face.meaning, Meaning::Plain | Meaning::Goal));
    let entries = grouped(shown, |face| (face.name, face.emblem, board.look(face.square).legend));
    html! {
        div.key {
            @for entry in &entries {
                @let (face, tint) = (entry[0], Tint::of_meaning(entry[0].meaning));
                div.entry {
                    span.swatch style={ "background:" (tint.pale) } {
                        @if let Some(emblem) = emblem(face).or(face.emblem) { (inline(Piece::Emblem(emblem, 8.0), tint)) }
                    }
                    p {
                        @if let Some(name) = face.name { b dir="auto" { (name) } }
                        @if board.about().is_none() { span { (Language::English.text(&board.look(face.square).legend)) } }
                        small { (numbers(entry.iter().map(|face| face.square))) }
                    }
                } "\n"
            }
        }
    }
}

/// Strips that fold into tents. The feet overlap underneath, and say where a head start begins.
pub(super) fn tokens(board: &Board, players: usize) -> Markup {
    const WIDTH: f64 = 17.0;
    const FACE: f64 = 21.0;
    const FOOT: f64 = 8.0;
    let half = |seat: usize| {
        let start = board.head_start(seat);
        let badge = Badge { figures: format!("→{}", start.number()), drawing: None };
        let piece = Piece::Badge(&badge, 4.4);
        html! {
            rect width=(WIDTH) height=(FACE) fill=(Tint::of_seat(seat)) {}
            (Drawing::Of(Picture::Goose).around(point(WIDTH / 2.0, 7.5), 12.0))
            (bold_figures(&(seat + 1).to_string(), point(WIDTH / 2.0, 17.3), 6.5, INK))
            path d={ "M0 " (FACE) "h" (WIDTH) } stroke=(INK) stroke-width="0.25" stroke-dasharray=".3 .7" {}
            @if start != Square::START {
                @let place = Rectangle::around(point(WIDTH / 2.0, FACE + FOOT / 2.0), piece.extent().x, piece.extent().y);
                (piece.draw(place, Tint::of_meaning(Meaning::Plain)))
            }
        }
    };
    let reach = FACE + FOOT;
    html! {
        section.tokens {
            span.scissors { (inline(Piece::Emblem(Emblem::Drawn(Drawing::Scissors), 8.0), Tint::of_meaning(Meaning::Plain))) }
            @for seat in 0..players {
                svg.token width={ (WIDTH) "mm" } height={ (2.0 * reach) "mm" } viewBox={ "0 " (-reach) " " (WIDTH) " " (2.0 * reach) } {
                    (half(seat))
                    g transform={ "rotate(180 " (WIDTH / 2.0) " 0)" } { (half(seat)) }
                    path d={ "M0 0h" (WIDTH) } stroke=(INK) stroke-width="0.25" stroke-dasharray=".3 .7" {}
                } "\n"
            }
            span.folded { (inline(Piece::Emblem(Emblem::Drawn(Drawing::Tent), 20.0), Tint::of_meaning(Meaning::Plain))) }
        }
    }
}
