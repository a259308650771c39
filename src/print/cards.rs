//! Cards to cut out, for long texts and for a quiz's questions, and the key to those questions' answers.

use maud::{Markup, html};

use super::drawings::Drawing;
use super::edition::Edition;
use super::handout::{inline, numbers};
use super::lettering::{Typeface, text_width};
use super::palette::Tint;
use crate::goose::{LETTERS, Meaning, Picture, Question, Square};
use crate::text::grouped;
use crate::words::messages::print as say;

/// A card bears the number of its square. Squares with the same name and text share one.
pub(super) fn texts<'a>(edition: &Edition<'_>, texts: impl Iterator<Item = (Square, &'a str)>) -> Markup {
    let board = edition.board;
    let cards = grouped(texts, |&(square, text)| (board.look(square).name, text));
    let draw = |sharers: &[(Square, &str)]| {
        let (square, text) = sharers[0];
        let header = html! {
            b.many[sharers.len() > 3] { (numbers(sharers.iter().map(|&(square, _)| square))) }
            span dir="auto" { (edition.name_of(square).unwrap_or_default()) }
            (inline(Drawing::Card, 8.0))
        };
        let body = html! { p class=(size_class(text_width(text, Typeface::Regular))) dir="auto" { (text) } };
        card(edition, board.look(square).meaning, &header, &body)
    };
    html! {
        @if !cards.is_empty() {
            section.cards { @for sharers in &cards { (draw(sharers)) } }
        }
    }
}

/// They are numbered for the answer key, and show no answer.
pub(super) fn questions(edition: &Edition<'_>) -> Markup {
    let draw = |number: usize, question: &Question| {
        let header = html! { b { (number) } span {} (inline(Drawing::Of(Picture::Question), 8.0)) };
        let body = html! {
            div class={ "question " (size_class(room_for(question))) } dir="auto" {
                p { (question.ask) }
                @if !question.choices.is_empty() {
                    ol.choices {
                        @for (letter, choice) in LETTERS.iter().zip(&question.choices) {
                            li { b dir="ltr" { (letter) } span { (choice) } }
                        }
                    }
                }
            }
        };
        card(edition, Meaning::Question, &header, &body)
    };
    let questions = edition.board.questions();
    html! {
        @if !questions.is_empty() {
            section.cards.questions { @for (number, question) in (1..).zip(questions) { (draw(number, question)) } }
        }
    }
}

fn card(edition: &Edition<'_>, meaning: Meaning, header: &Markup, body: &Markup) -> Markup {
    let tint = Tint::of_meaning(meaning);
    html! {
        div.card style={ "--pale:" (tint.pale) ";--dark:" (tint.dark) } {
            div.inner {
                header { (header) }
                (body)
                @if let Some(title) = &edition.title { footer dir="auto" { (title) } }
            }
        } "\n"
    }
}

/// The width of a plain text that would fill as much of a card. A question's card is the narrower.
fn room_for(question: &Question) -> f64 {
    const NARROWER: f64 = 1.35;
    const LINE: f64 = 14.0;
    let width = |text: &str| text_width(text, Typeface::Regular);
    let choices = question.choices.iter().map(|choice| (width(choice) / LINE).ceil() * LINE * 0.8);
    (width(&question.ask) + choices.sum::<f64>()) * NARROWER
}

/// Shorter texts are set larger.
fn size_class(width: f64) -> &'static str {
    match width {
        ..45.0 => "short",
        ..95.0 => "medium",
        ..170.0 => "long",
        ..400.0 => "longest",
        _ => "longest wide",
    }
}

pub(super) fn answer_key(edition: &Edition<'_>) -> Markup {
    let open_answer = edition.words(&say::OpenAnswer).unwrap_or("–".into());
    html! {
        section.answers {
            h1 {
                @if let Some(heading) = edition.words(&say::AnswerKey) { (heading) }
                @if let Some(title) = &edition.title { small dir="auto" { (title) } }
            }
            ol {
                @for (number, question) in (1..).zip(edition.board.questions()) {
                    li {
                        b.number { (number) }
                        div {
                            small dir="auto" { (question.ask) }
                            @if question.answers.is_empty() { i { (open_answer) } }
                            @for answer in &question.answers {
                                strong {
                                    @if let Some(choice) = question.choice_with_text(answer) { b { (LETTERS[choice]) } }
                                    bdi { (answer) }
                                }
                            }
                        }
                    } "\n"
                }
            }
        }
    }
}
