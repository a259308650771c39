//! The sheet with the answers to a quiz's cards.

use maud::{Markup, html};

use super::edition::Edition;
use super::handout::heading;
use crate::goose::LETTERS;
use crate::words::messages::print as say;

pub(super) fn answer_key(edition: &Edition<'_>) -> Markup {
    let open_answer = edition.words(&say::OpenAnswer).unwrap_or("–".into());
    html! {
        section.answers {
            (heading(edition, &say::AnswerKey))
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
