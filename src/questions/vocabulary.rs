//! Words of the six languages that mean the same to a reader of lists, and some tests on texts.

use std::sync::OnceLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Words in small letters without accents. A `*` at an end stands for any letters, for endings and compounds.
pub(super) struct Vocabulary {
    written: &'static str,
    patterns: OnceLock<Vec<&'static str>>,
}

impl Vocabulary {
    pub(super) const fn new(written: &'static str) -> Self {
        Self { written, patterns: OnceLock::new() }
    }

    pub(super) fn has(&self, word: &str) -> bool {
        let patterns = self.patterns.get_or_init(|| self.written.split_whitespace().collect());
        patterns.iter().any(|pattern| match (pattern.strip_prefix('*'), pattern.strip_suffix('*')) {
            (Some(end), Some(_)) => word.contains(end.trim_end_matches('*')),
            (Some(end), None) => word.ends_with(end),
            (None, Some(start)) => word.starts_with(start),
            (None, None) => word == *pattern,
        })
    }

    pub(super) fn has_any(&self, words: &[String]) -> bool {
        words.iter().any(|word| self.has(word))
    }
}

/// The words of `text` in small letters without accents. `optionA`, `answer_1` and `answer1` are two each.
pub(super) fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut before = ' ';
    for c in text.nfkd().filter(|&c| !is_combining_mark(c)) {
        if c.is_alphanumeric() || c == '#' {
            let goes_on = before.is_alphanumeric()
                && c != '#'
                && before.is_numeric() == c.is_numeric()
                && !(before.is_lowercase() && c.is_uppercase());
            match words.last_mut() {
                Some(word) if goes_on => word.extend(c.to_lowercase()),
                _ => words.push(c.to_lowercase().collect()),
            }
        }
        before = c;
    }
    words
}

pub(super) fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

/// Whether more than half of `items` pass.
pub(super) fn most<T>(items: impl IntoIterator<Item = T>, passes: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|item| if passes(item) { 1 } else { -1 }).sum::<isize>() > 0
}

pub(super) fn has_question_mark(text: &str) -> bool {
    text.trim_end_matches(['"', '”', '»', ')', ' ', super::list::PICTURE]).ends_with(['?', '？', '؟'])
}

/// Whether it ends with a question mark, or has a gap to fill.
pub(super) fn asks(text: &str) -> bool {
    has_question_mark(text) || text.contains("___")
}

pub(super) fn ends_a_sentence(text: &str) -> bool {
    asks(text) || text.trim_end_matches(['"', '”', '»']).ends_with(['.', '!', '…', '。'])
}

pub(super) fn is_number(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_alphabetic()) && text.replace(',', ".").parse::<f64>().is_ok()
}
