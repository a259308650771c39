//! What is done to a list whatever its layout, once all its questions are known.

use std::collections::HashMap;

use super::fault::{ListError, RowFault, Skipped};
use super::list::{Entry, QuestionList};
use super::order;
use crate::goose::{MAX_QUESTIONS, Question, TRUTH_WORDS, truth_of, verdict_before_reason};
use crate::text::Language;

pub(super) fn finished(mut list: QuestionList, language: Language) -> Result<QuestionList, ListError> {
    skip_repeats(&mut list);
    list.skipped.sort_by_key(|skipped| skipped.row);
    match list.entries.len() {
        0 if list.skipped.is_empty() => return Err(ListError::Empty),
        0 => return Err(ListError::NoQuestions { skipped: list.skipped, preview: list.preview }),
        1..=MAX_QUESTIONS => {}
        _ => return Err(ListError::TooMany),
    }
    offer_true_and_false(&mut list.entries, language);
    order::settle(&mut list.entries);
    Ok(list)
}

/// Of a pupil's copy of a question and the teacher's, the one with the answer stays.
fn skip_repeats(list: &mut QuestionList) {
    let mut first_places: HashMap<Question, usize> = HashMap::new();
    let entries = std::mem::take(&mut list.entries);
    for (place, Entry { question, .. }) in entries.iter().enumerate() {
        if !question.answers.is_empty() {
            first_places.entry(question.clone()).or_insert(place);
            first_places.entry(Question { answers: Vec::new(), ..question.clone() }).or_insert(place);
        }
    }
    for (place, entry) in entries.iter().enumerate() {
        let first = *first_places.entry(entry.question.clone()).or_insert(place);
        if first == place {
            list.entries.push(entry.clone());
        } else {
            let fault = RowFault::Repeated { row: entries[first].row };
            list.skipped.push(Skipped::new(entry.row, &entry.question.ask, fault));
        }
    }
}

/// Gives a statement that is true or false these two choices, in the words that the list uses.
fn offer_true_and_false(entries: &mut [Entry], language: Language) {
    let mut open: Vec<&mut Question> = entries.iter_mut().map(|entry| &mut entry.question).collect();
    open.retain(|question| question.choices.is_empty() && question.answers.len() == 1);
    let answers: Vec<String> = open.iter().map(|question| question.answers[0].clone()).collect();
    // A reason is worth keeping, and choices for the others alone would tell them apart.
    if answers.iter().any(|answer| verdict_before_reason(answer).and_then(truth_of).is_some()) {
        return;
    }
    let place_in = |pair: &[&str; 2], answer: &str| {
        pair.iter().position(|word| word.eq_ignore_ascii_case(answer) || word[..1] == *answer)
    };
    let uses = |pair| answers.iter().filter(|answer| place_in(pair, answer).is_some()).count();
    let best = TRUTH_WORDS.iter().rev().max_by_key(|(own, pair)| (uses(pair), *own == language));
    let Some((_, pair)) = best else { return };
    // `T` and `F` are verdicts only where no other letter is an answer.
    let letters: Vec<&String> = answers.iter().filter(|answer| is_capital(answer)).collect();
    let has_initials = letters.len() > 1 && letters.iter().all(|letter| place_in(pair, letter).is_some());

    for (question, answer) in open.into_iter().zip(&answers) {
        let place = match truth_of(answer) {
            Some(truth) => Some(usize::from(!truth)),
            None => place_in(pair, answer).filter(|_| has_initials),
        };
        // One word alone is to be translated.
        if let Some(place) = place.filter(|_| question.ask.contains(' ')) {
            question.choices = pair.map(String::from).into();
            question.answers = vec![pair[place].into()];
        }
    }
}

fn is_capital(text: &str) -> bool {
    matches!(text.as_bytes(), [b'A'..=b'Z'])
}
