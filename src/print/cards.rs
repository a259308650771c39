//! Cards to cut out, for long texts and for a quiz's questions.

use maud::{Markup, html};

use super::card_room::{CardGrid, SMALLEST_TYPE};
use super::drawings::Drawing;
use super::edition::Edition;
use super::handout::inline;
use super::palette::Tint;
use super::shapes::{Rectangle, mm};
use crate::goose::{LETTERS, Meaning, Picture, Question, Square};
use crate::text::grouped;

struct Card {
    meaning: Meaning,
    header: Markup,
    body: Markup,
    /// In points.
    type_size: f64,
    /// It takes the place of two.
    is_wide: bool,
}

/// A card bears the number of its square. Squares with the same name and text share one.
pub(super) fn texts<'a>(
    edition: &Edition<'_>,
    sheet: Rectangle,
    texts: impl Iterator<Item = (Square, &'a str)>,
) -> Markup {
    let board = edition.board;
    let grid = CardGrid::for_texts(sheet);
    let room = grid.room(1, footer(edition));
    let card = |sharers: Vec<(Square, &str)>| {
        let (square, text) = sharers[0];
        let numbers: Vec<String> = sharers.iter().map(|(square, _)| square.number().to_string()).collect();
        Card {
            meaning: board.look(square).meaning,
            header: html! {
                b.many[sharers.len() > 3] { (numbers.join(", ")) }
                span dir="auto" { (edition.name_of(square).unwrap_or_default()) }
                (inline(Drawing::Card, 8.0))
            },
            body: html! { p { (text) } },
            type_size: room.type_for_text(text).unwrap_or(SMALLEST_TYPE),
            is_wide: false,
        }
    };
    let groups = grouped(texts, |&(square, text)| (board.look(square).name, text));
    sheets(edition, "texts", grid, &groups.into_iter().map(card).collect::<Vec<_>>())
}

/// They are numbered for the answer key, and show no answer.
pub(super) fn questions(edition: &Edition<'_>, sheet: Rectangle) -> Markup {
    let grid = CardGrid::for_questions(sheet);
    let room = grid.room(1, footer(edition));
    let wide_room = grid.room(2, footer(edition));
    let card = |(number, question): (usize, &Question)| {
        let type_size = room.type_for_question(question);
        Card {
            meaning: Meaning::Question,
            header: html! { b { (number) } span {} (inline(Drawing::Of(Picture::Question), 8.0)) },
            body: html! {
                p { (question.ask) }
                @if !question.choices.is_empty() {
                    ol.choices {
                        @for (letter, choice) in LETTERS.iter().zip(&question.choices) {
                            li { b dir="ltr" { (letter) } bdi { (choice) } }
                        }
                    }
                }
            },
            type_size: type_size.or_else(|| wide_room.type_for_question(question)).unwrap_or(SMALLEST_TYPE),
            is_wide: type_size.is_none(),
        }
    };
    sheets(edition, "questions", grid, &(1..).zip(edition.board.questions()).map(card).collect::<Vec<_>>())
}

/// It tells which game a stray card belongs to.
fn footer<'a>(edition: &'a Edition<'_>) -> &'a str {
    edition.title.as_deref().unwrap_or_default()
}

fn sheets(edition: &Edition<'_>, kind: &str, grid: CardGrid, cards: &[Card]) -> Markup {
    if cards.is_empty() {
        return Markup::default();
    }
    let style = format!("--across:{};--height:{}mm", grid.across, mm(grid.height));
    html! {
        section class={ "cards " (kind) } style=(style) {
            @for card in cards {
                @let tint = Tint::of_meaning(card.meaning);
                div.card.wide[card.is_wide] style={ "--pale:" (tint.pale) ";--dark:" (tint.dark) } {
                    div.inner {
                        header { (card.header) }
                        div.words style={ "font-size:" (card.type_size) "pt" } dir="auto" { (card.body) }
                        footer dir="auto" { (footer(edition)) }
                    }
                } "\n"
            }
        }
    }
}
