//! Moodle's XML, and how Moodle weighs answers.

use crate::goose::{Question, truth_words};
use crate::questions::fault::{ListError, RowFault};
use crate::questions::html;
use crate::questions::list::{ListLayout, QuestionList, checked, fitted};
use crate::questions::xml::{self, Element};
use crate::text::Language;

pub(super) fn is_quiz(text: &str) -> bool {
    text.trim_start().starts_with('<') && text.contains("<quiz") && text.contains("<question ")
}

pub(super) fn read(text: &str, language: Language) -> Result<QuestionList, ListError> {
    let root = xml::parse(text, |_| false)?;
    let mut list = QuestionList::new(ListLayout::Moodle);
    let (mut line, mut counted) = (1, 0);
    for element in root.all("question") {
        let offset = element.offset.clamp(counted, text.len());
        line += memchr::memchr_iter(b'\n', &text.as_bytes()[counted..offset]).count();
        counted = offset;
        let kind = element.attribute("type").unwrap_or_default();
        if kind != "category" {
            let written =
                ["questiontext", "name"].map(|part| element.child(part).map(shown).unwrap_or_default());
            let ask = written.iter().find(|text| !text.trim().is_empty()).map_or("", String::as_str);
            list.add(line, ask, question(element, &kind, ask, language));
        }
    }
    Ok(list)
}

fn shown(element: &Element<'_>) -> String {
    let text = element.child("text").map(Element::text).unwrap_or_default();
    match element.attribute("format").as_deref() {
        Some("html") => html::text(&text.replace('\n', " ")),
        Some("plain_text") => text,
        _ => html::text_if_marked(&text),
    }
}

fn question(element: &Element<'_>, kind: &str, ask: &str, language: Language) -> Result<Question, RowFault> {
    let with_weight = |answer: &Element<'_>| {
        let weight = answer.attribute("fraction").and_then(|weight| weight.parse().ok());
        (shown(answer), weight.unwrap_or(0.0))
    };
    let answers: Vec<(String, f64)> = element.all("answer").into_iter().map(with_weight).collect();
    match kind {
        "multichoice" | "multichoiceset" | "oumultiresponse" => weighed(ask, &answers, true),
        "shortanswer" | "numerical" => weighed(ask, &answers, false),
        "truefalse" => {
            let right =
                answers.iter().position(|(_, weight)| *weight > 0.0).ok_or(RowFault::NoRightChoice)?;
            statement(ask, crate::goose::truth_of(answers[right].0.trim()).unwrap_or(right == 0), language)
        }
        "essay" => fitted(ask, &[], &[]),
        "description" => Err(RowFault::Stray),
        _ => Err(RowFault::OtherKind),
    }
}

/// The answers with the full mark are right. If none has it, those are that share it.
pub(super) fn weighed(ask: &str, answers: &[(String, f64)], are_choices: bool) -> Result<Question, RowFault> {
    let has_full = answers.iter().any(|(_, weight)| *weight >= 100.0);
    let is_right = |weight: f64| if has_full { weight >= 100.0 } else { weight > 0.0 };
    let right = answers.iter().filter(|(_, weight)| is_right(*weight));
    if are_choices {
        let choices: Vec<String> = answers.iter().map(|(text, _)| text.clone()).collect();
        checked(ask, &right.map(|(text, _)| text.clone()).collect::<Vec<_>>(), &choices)
    } else {
        // A star at an end of a typed answer stands for anything.
        checked(ask, &right.map(|(text, _)| text.trim().trim_matches('*').into()).collect::<Vec<_>>(), &[])
    }
}

pub(super) fn statement(ask: &str, is_true: bool, language: Language) -> Result<Question, RowFault> {
    let choices = truth_words(language).map(String::from);
    checked(ask, std::slice::from_ref(&choices[usize::from(!is_true)]), &choices)
}
