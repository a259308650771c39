//! A question as it is put, and how to settle it.

use super::Styled;
use super::messages::{game, quiz};
use crate::gameplay::{OpenQuestion, PlayerId};
use crate::goose::LETTERS;
use crate::render::{Canvas, Role};
use crate::text::Language;

/// Whose question it is, if not everyone's, and each choice on a line of its own.
pub(crate) fn write_question(
    out: &mut dyn Canvas,
    player: Option<&PlayerId>,
    ask: &str,
    choices: &[String],
    language: Language,
) {
    let ask = &Styled(Role::Quotation, ask);
    match player {
        Some(player) => language.write(out, &game::QuestionFor { player, ask }),
        None => language.write(out, &quiz::QuestionForAll { ask }),
    }
    for (letter, choice) in LETTERS.iter().zip(choices) {
        out.text("\n  ");
        out.put(Role::Strong, &format!("{letter})"));
        out.text(" ");
        out.put(Role::Quotation, choice);
    }
}

/// The question, and the commands that settle it.
pub(super) fn write_open_question(out: &mut dyn Canvas, open: OpenQuestion<'_>, language: Language) {
    let question = open.question;
    write_question(out, Some(open.player), &question.ask, &question.choices, language);
    let kind = if question.answers.is_empty() {
        "judged"
    } else if question.choices.is_empty() {
        "open"
    } else {
        "choice"
    };
    out.text("\n");
    language.prose(out, Role::Plain, &game::HowToAnswer { kind: &kind });
}

/// The reply to `reveal`.
pub(super) fn write_answer(out: &mut dyn Canvas, answer: Option<&str>, language: Language) {
    match answer {
        Some(answer) => language.write(out, &game::TheAnswerIs { answer: &Styled(Role::Quotation, answer) }),
        None => language.prose(out, Role::Plain, &game::HowToAnswer { kind: &"judged" }),
    }
}
