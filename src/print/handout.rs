//! The sheet of rules, with a key to the squares and the tokens. It is HTML, so the browser breaks its lines.

use maud::{Markup, html};

use super::drawings::Drawing;
use super::edition::Edition;
use super::face::{Overflow, SquareFace};
use super::palette::{INK, Tint};
use super::piece::{Badge, Emblem, Piece, bold_figures};
use super::shapes::{Rectangle, mm, point};
use super::sheet::BoardSheet;
use crate::goose::{Board, Meaning, Picture, Square, Symbol};
use crate::text::{Language, grouped};
use crate::words::Phrase;
use crate::words::messages::print as say;
use crate::words::rules::write_board_rules;

/// A picture of its own, among text.
pub(super) fn inline<'a>(emblem: impl Into<Emblem<'a>>, size: f64) -> Markup {
    let side = mm(size + 1.0);
    html! {
        svg width={ (side) "mm" } height={ (side) "mm" } viewBox={ "-.5 -.5 " (side) " " (side) } {
            (emblem.into().around(point(size, size) * 0.5, size))
        }
    }
}

/// What a sheet is, and which game it belongs to.
pub(super) fn heading(edition: &Edition<'_>, sheet: &dyn Phrase) -> Markup {
    html! {
        h1.titled {
            @if let Some(sheet) = edition.words(sheet) { (sheet) }
            @if let Some(title) = &edition.title { small dir="auto" { (title) } }
        }
    }
}

pub(super) fn rules(edition: &Edition<'_>, sheet: &BoardSheet<'_>, has_answer_key: bool) -> Markup {
    let board = edition.board;
    html! {
        section.rules {
            @if let Some(title) = &edition.title { h1 dir="auto" { (title) } }
            @if let Some(about) = board.about() {
                div.about { @for line in about.lines().filter(|line| !line.is_empty()) { p dir="auto" { (line) } } }
            }
            @if let Some(language) = edition.language {
                ul { @for sentence in sentences(board, language, has_answer_key) { li { (sentence) } } }
            }
            (key(edition, sheet))
        }
    }
}

fn sentences(board: &Board, language: Language, has_answer_key: bool) -> Vec<String> {
    let mut rules = String::new();
    // On paper nobody moves out of turn.
    write_board_rules(&mut rules, board, &say::TurnOrder, language);
    let mut sentences: Vec<String> =
        rules.lines().filter(|line| !line.is_empty()).map(String::from).collect();
    if board.has_questions() {
        sentences.push(language.text(&say::DrawingACard));
    }
    if board.is_together() {
        sentences.push(language.text(&say::ShowingAnswers));
        sentences.push(language.text(&say::WhoMarks));
    } else if board.has_questions() {
        sentences.push(language.text(&say::WhoJudges { key: &has_answer_key }));
    }
    sentences
}

/// Each look on the board, with its name and its squares. So a name that found no room there is still printed.
fn key(edition: &Edition<'_>, sheet: &BoardSheet<'_>) -> Markup {
    let legend = |face: &SquareFace<'_>| edition.board.look(face.square).legend;
    let shown = sheet.faces().filter(|face| edition.board.look(face.square).is_notable());
    let entries = grouped(shown, |face| (face.name.clone(), face.emblem, legend(face)));
    let refrain = |entry: &[&SquareFace<'_>]| {
        let mut refrains = sheet.left_over(Overflow::Key);
        refrains.find(|&(square, _)| entry.iter().any(|face| face.square == square)).map(|(_, text)| text)
    };
    // Under "move forward that many", a square's number alone would be taken for how many.
    let label = |face: &&SquareFace<'_>| match edition.board.look(face.square).symbol {
        Symbol::MovesBy { squares, .. } => format!("{}\u{A0}({squares:+})", face.square.number()),
        _ => face.square.number().to_string(),
    };
    html! {
        div.key {
            @for entry in &entries {
                @let face = entry[0];
                div.entry {
                    span.swatch style={ "background:" (Tint::of_meaning(face.meaning).pale) } {
                        @if let Some(emblem) = face.emblem.or(face.drawing.map(Emblem::Drawn)) { (inline(emblem, 8.0)) }
                    }
                    p {
                        @if let Some(name) = &face.name { b dir="auto" { (name) } }
                        @if let Some(legend) = edition.words(&legend(face)) { span { (legend) } }
                        @if let Some(text) = refrain(entry) { i { (inline(Overflow::Key.sign(), 3.0)) " " bdi { (text) } } }
                        small { (entry.iter().map(label).collect::<Vec<_>>().join(", ")) }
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
            span.scissors { (inline(Drawing::Scissors, 8.0)) }
            @for seat in 0..players {
                svg.token width={ (WIDTH) "mm" } height={ (2.0 * reach) "mm" } viewBox={ "0 " (-reach) " " (WIDTH) " " (2.0 * reach) } {
                    (half(seat))
                    g transform={ "rotate(180 " (WIDTH / 2.0) " 0)" } { (half(seat)) }
                    path d={ "M0 0h" (WIDTH) } stroke=(INK) stroke-width="0.25" stroke-dasharray=".3 .7" {}
                } "\n"
            }
            span.folded { (inline(Drawing::Tent, 20.0)) }
        }
    }
}
