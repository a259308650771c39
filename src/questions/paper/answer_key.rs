//! The answers after the questions, such as `Answers: 1 b, 2 a`.

use super::Reader;
use super::block::Block;
use super::parts::Part;
use super::verdict;
use crate::questions::key::{self, is_letter};
use crate::questions::label::{bulleted, numbered, split_while};
use crate::questions::marks::unmarked;
use crate::questions::vocabulary::{Vocabulary, asks, most, words};

static HEADS_KEY: Vocabulary = Vocabulary::new(
    "answers answerkey key keys solution* scheme respuestas solucion* clave* reponses corrige correction risposte \
     soluzion* chiave antworten losung* antwoorden oplossing* antwoordmodel *sleutel *schlussel",
);
/// With one of these, such a line is an instruction or names a part of the test.
static HEADS_QUESTIONS: Vocabulary = Vocabulary::new(
    "short long your write choose circle select give terms words concepts points cortas breves courtes brevi kurze korte",
);
/// Explanations may stand between the entries.
const MOST_PARTS_BETWEEN: usize = 20;

/// An answer for the block at a place.
type Entry = (usize, String);

impl<'a> Reader<'a> {
    pub(super) fn take_key(&mut self, parts: &[Part<'a>]) -> Option<usize> {
        let first = match after_heading(parts[0].text) {
            Some(rest) => rest,
            None if begins_bare_key(parts) => parts[0].text,
            None => return None,
        };
        let whole =
            |part: &Part<'a>| if part.bare_number.is_some() { part.line.text.as_str() } else { part.text };
        let texts = [first].into_iter().chain(parts[1..].iter().map(whole));
        let (entries, taken, remarks) = match self.numbered_entries(texts.clone()) {
            (entries, ..) if entries.is_empty() => (self.entries_in_order(texts)?, parts.len(), Vec::new()),
            found => found,
        };
        let is_only_one =
            || self.blocks.iter().filter(|block| is_question(block)).count() == 1 && taken == parts.len();
        let is_sound = most(&entries, |(place, answer)| fits(&self.blocks[*place], answer));
        if !is_sound || entries.len() == 1 && !is_only_one() {
            return None;
        }
        for (place, answer) in entries {
            self.blocks[place].answer_with(&answer);
            self.blocks[place].is_in_answer_key = true;
        }
        self.remarks.extend(remarks);
        self.key_parts += taken;
        Some(taken)
    }

    /// The entries, how many of the `texts` they take up, and the other texts among them.
    fn numbered_entries(&self, texts: impl Iterator<Item = &'a str>) -> (Vec<Entry>, usize, Vec<&'a str>) {
        let mut numbers = self.numbers();
        let (mut entries, mut taken, mut remarks): (Vec<Entry>, _, _) = (Vec::new(), 0, Vec::new());
        let mut between = Vec::new();
        'key: for (index, text) in texts.enumerate() {
            let written = entries_of(text);
            if written.is_empty() {
                if between.len() == MOST_PARTS_BETWEEN || index > 0 && after_heading(text).is_some() {
                    break;
                }
                between.extend(Some(text).filter(|text| !text.is_empty()));
            }
            for (number, answer) in written {
                // The numbers may begin anew in each part of a test, so the search goes on from the last.
                let start = entries.last().map_or(0, |(place, _)| place + 1);
                let places = (start..numbers.len()).chain(0..start);
                let mut places = places.filter(|&place| numbers[place] == Some(number));
                let fitting = places.clone().find(|&place| fits(&self.blocks[place], &answer));
                let Some(place) = fitting.or(places.next()) else { break 'key };
                // A key may repeat the question.
                let answer = answer.strip_prefix(&self.blocks[place].stem.join(" ")).unwrap_or(&answer);
                let answer = answer.trim_start_matches([' ', '–', ':']).trim_start_matches("- ");
                if answer.is_empty() || answer.ends_with('?') && self.blocks[place].choices.is_empty() {
                    break 'key;
                }
                entries.push((place, answer.into()));
                numbers[place] = None;
                remarks.append(&mut between);
                taken = index + 1;
            }
        }
        (entries, taken, remarks)
    }

    /// The rest of the file, if it is one letter or one line for each question.
    fn entries_in_order(&self, texts: impl Iterator<Item = &'a str>) -> Option<Vec<Entry>> {
        let numbers = self.numbers();
        let places: Vec<usize> = (0..numbers.len()).filter(|&place| numbers[place].is_some()).collect();
        let texts: Vec<&str> = texts.filter(|text| !text.is_empty()).take(places.len() + 3).collect();
        let mut letters = words(&texts.join(" "));
        // A table may have the numbers in one row, and the letters in the next.
        letters.retain(|word| !word.starts_with(char::is_numeric) && (word.len() == 1 || texts.len() > 2));
        let answers: Vec<String> = match letters.iter().all(|word| is_initial(word)) && !letters.is_empty() {
            true => letters.iter().map(|letter| letter.to_uppercase()).collect(),
            false => texts.iter().map(|text| bulleted(text).map_or(*text, |(_, rest)| rest).into()).collect(),
        };
        let is_whole = answers.len() == places.len()
            && texts.len() < places.len() + 3
            && !texts.iter().any(|text| asks(text));
        is_whole.then(|| places.into_iter().zip(answers).collect())
    }

    /// For each block, the number by which a key may still answer it.
    fn numbers(&self) -> Vec<Option<usize>> {
        let mut written = self.blocks.iter().filter_map(|block| block.number);
        let first = written.next();
        // Markdown may have `1.` before each.
        let has_own = written.any(|number| Some(number) != first);
        let mut count = 0;
        let number = |block: &Block<'_>| {
            let is_counted = if first.is_some() { block.number.is_some() } else { is_question(block) };
            count += usize::from(is_counted);
            let number = if has_own { block.number } else { is_counted.then_some(count) };
            number.filter(|_| !block.is_in_answer_key)
        };
        self.blocks.iter().map(number).collect()
    }
}

fn is_question(block: &Block<'_>) -> bool {
    block.is_labelled || block.is_complete || block.asks()
}

fn fits(block: &Block<'_>, answer: &str) -> bool {
    if block.choices.is_empty() {
        return block.keys.iter().all(|own| own == answer) && (!is_letter(answer) || answer == "F");
    }
    let choices = unmarked(&block.choices, None).0;
    key::pointed(answer, &choices, 1).or_else(|| key::spelled(answer, &choices)).is_some()
}

/// What follows the heading of a key, if `text` is one.
fn after_heading(text: &str) -> Option<&str> {
    let first_entry =
        text.match_indices(" 1").map(|(at, _)| at).find(|&at| entries_of(&text[at + 1..]).len() > 1);
    let end = text.find(':').into_iter().chain(first_entry).min().unwrap_or(text.len());
    let name = words(text.get(..end).filter(|name| name.len() < 60)?);
    let is_heading = name.len() <= 7 && HEADS_KEY.has_any(&name) && !HEADS_QUESTIONS.has_any(&name);
    (is_heading && !asks(text) && numbered(text).is_none())
        .then(|| text[end..].trim_start_matches([':', ' ']))
}

/// Without a heading, a key is known by its letters.
fn begins_bare_key(parts: &[Part<'_>]) -> bool {
    let are_letters = |part: &Part<'_>| {
        let entries = entries_of(part.text);
        if entries.iter().all(|(_, answer)| is_initial(answer.trim_end_matches(['.', ')']))) {
            entries.len()
        } else {
            0
        }
    };
    let count = are_letters(&parts[0]);
    count > 1 || count == 1 && parts.get(1).is_some_and(|next| are_letters(next) > 0)
}

fn is_initial(word: &str) -> bool {
    is_letter(word) || matches!(word.to_lowercase().as_str(), "t" | "v" | "w" | "r")
}

/// The numbers and answers in `1. Paris 2. Rome`, or in `1b 6a 2c`.
fn entries_of(text: &str) -> Vec<(usize, String)> {
    let text = bulleted(text).map_or(text, |(_, rest)| rest);
    let (digits, after) = split_while(text, |c| c.is_ascii_digit());
    let bare = digits
        .parse::<u16>()
        .map(usize::from)
        .ok()
        .filter(|_| after.starts_with(|c: char| c == ' ' || c.is_alphabetic() || c == '-'));
    let labelled = numbered(text).and_then(|label| Some((label.number?, label.rest)));
    let Some((mut number, mut rest)) =
        labelled.or(bare.map(|number| (number, after.trim_start_matches([' ', '-', '=']))))
    else {
        return Vec::new();
    };
    if let Some(entries) = short_entries(text) {
        return entries;
    }
    let is_first_row = rest.split(' ').zip(1..).all(|(cell, step)| cell.parse() == Ok(number + step))
        && (rest.contains(' ') || digits.is_empty());
    if is_first_row || labelled.is_none() && !rest.contains(char::is_alphabetic) {
        return Vec::new();
    }
    let mut entries = Vec::new();
    let next = |rest: &'_ str, number: usize| {
        [". ", ") "].iter().filter_map(|end| rest.find(&format!(" {number}{end}"))).min()
    };
    while let Some(at) = next(rest, number + 1) {
        entries.push((number, rest[..at].trim_end_matches([',', ';']).into()));
        rest = rest[at + 1..].split_once(' ').unwrap_or_default().1;
        number += 1;
    }
    entries.push((number, rest.into()));
    entries
}

/// Several numbers, each with a letter or a verdict.
fn short_entries(text: &str) -> Option<Vec<(usize, String)>> {
    let mut words = words(text);
    words.retain(|word| word != "q");
    let entry = |pair: &[String]| match pair {
        [number, answer] if is_initial(answer) || verdict::is_word(answer) => {
            Some((number.parse().ok()?, answer.to_uppercase()))
        }
        _ => None,
    };
    words.chunks(2).map(entry).collect::<Option<Vec<_>>>().filter(|entries| entries.len() > 1)
}
