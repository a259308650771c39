//! The line being typed on the play screen. rustyline cannot share the terminal with a picture that moves.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use rustyline::completion::longest_common_prefix;
use rustyline::hint::Hint;
use unicode_segmentation::UnicodeSegmentation;

use crate::render::{Canvas, Role, Spans};
use crate::terminal::assist::Assistant;
use crate::text::{LineError, MAX_LINE_BYTES, is_blank, printable};

const LINES_REMEMBERED: usize = 100;

#[derive(Default)]
pub(super) struct PromptLine {
    text: String,
    /// A byte offset into the text.
    cursor: usize,
    /// Whether more was typed than the line holds.
    has_overflowed: bool,
    history: Vec<String>,
    /// How many lines back in the history the text is from.
    recalled: usize,
    /// What the last Tab could not choose between.
    pub(super) candidates: Vec<String>,
    pub(super) assistant: Assistant,
}

impl PromptLine {
    pub(super) fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub(super) fn insert(&mut self, text: &str) {
        match self.text.len() + text.len() <= MAX_LINE_BYTES {
            true => self.replace_back_to(self.cursor, &printable(text)),
            false => self.has_overflowed = true,
        }
    }

    /// The finished line.
    pub(super) fn take(&mut self) -> Result<String, LineError> {
        let line = std::mem::take(&mut self.text);
        (self.cursor, self.recalled, self.candidates) = (0, 0, Vec::new());
        if !line.chars().all(is_blank) && self.history.last() != Some(&line) {
            self.history.drain(..(self.history.len() + 1).saturating_sub(LINES_REMEMBERED));
            self.history.push(line.clone());
        }
        (!std::mem::take(&mut self.has_overflowed))
            .then_some(line)
            .ok_or(LineError::TooLong { limit: MAX_LINE_BYTES })
    }

    pub(super) fn edit(&mut self, key: KeyEvent) {
        let letter_before = self.text[..self.cursor].graphemes(true).next_back().map_or(0, str::len);
        let letter_after = self.text[self.cursor..].graphemes(true).next().map_or(0, str::len);
        // With both, it is the AltGr of many keyboards.
        let control =
            key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT);
        self.candidates.clear();
        match (key.code, control) {
            (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => {
                self.replace_back_to(self.cursor - letter_before, "")
            }
            (KeyCode::Delete, _) | (KeyCode::Char('d'), true) => {
                self.text.replace_range(self.cursor..self.cursor + letter_after, "");
            }
            (KeyCode::Left, _) => self.cursor -= letter_before,
            (KeyCode::Right, _) if letter_after == 0 => {
                let hint = self.assistant.hint_at(&self.text, self.cursor);
                self.insert(hint.as_ref().and_then(Hint::completion).unwrap_or_default());
            }
            (KeyCode::Right, _) => self.cursor += letter_after,
            (KeyCode::Home, _) | (KeyCode::Char('a'), true) => self.cursor = 0,
            (KeyCode::End, _) | (KeyCode::Char('e'), true) => self.cursor = self.text.len(),
            (KeyCode::Char('u'), true) => {
                self.replace_back_to(0, "");
                self.has_overflowed &= !self.is_empty();
            }
            (KeyCode::Char('k'), true) => self.text.truncate(self.cursor),
            (KeyCode::Char('w'), true) => {
                let words = self.text[..self.cursor].trim_end_matches(is_blank);
                self.replace_back_to(words.trim_end_matches(|c| !is_blank(c)).len(), "");
            }
            (KeyCode::Esc, _) => self.recall(0),
            (KeyCode::Up, _) if self.recalled < self.history.len() => self.recall(self.recalled + 1),
            (KeyCode::Down, _) if self.recalled > 0 => self.recall(self.recalled - 1),
            (KeyCode::Tab, _) => self.complete(),
            (KeyCode::Char(letter), false) => self.insert(letter.encode_utf8(&mut [0; 4])),
            _ => {}
        }
    }

    fn replace_back_to(&mut self, start: usize, text: &str) {
        self.text.replace_range(start..self.cursor, text);
        self.cursor = start + text.len();
    }

    fn recall(&mut self, lines_back: usize) {
        self.text = self.history.get(self.history.len() - lines_back).cloned().unwrap_or_default();
        (self.cursor, self.recalled, self.has_overflowed) = (self.text.len(), lines_back, false);
    }

    fn complete(&mut self) {
        let (start, replacements) = self.assistant.replacements(&self.text[..self.cursor]);
        if let Some(shared) = longest_common_prefix(&replacements)
            && (replacements.len() == 1 || shared.len() > self.cursor - start)
        {
            self.replace_back_to(start, shared);
        }
        if replacements.len() > 1 {
            self.candidates = replacements.into_iter().map(|replacement| replacement.display).collect();
        }
    }

    /// The whole row after `question`, and the part of it that is before the cursor.
    pub(super) fn shown_after(&self, question: &Spans) -> (Spans, Spans) {
        let (mut row, mut before_cursor) = (question.clone(), question.clone());
        self.assistant.paint_line(&mut row, &self.text);
        if let Some(hint) = self.assistant.hint_at(&self.text, self.cursor) {
            row.put(Role::Faint, hint.display());
        }
        before_cursor.text(&self.text[..self.cursor]);
        (row, before_cursor)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_arrow_with_no_line_to_recall_leaves_what_is_typed() {
        let mut line = PromptLine::default();
        line.insert("rules");
        [KeyCode::Up, KeyCode::Down].into_iter().for_each(|arrow| line.edit(arrow.into()));
        assert_eq!(line.take().unwrap(), "rules");
    }

    #[test]
    fn a_line_that_was_too_long_is_forgotten_once_it_is_erased() {
        let mut line = PromptLine::default();
        line.insert(&"x".repeat(MAX_LINE_BYTES + 1));
        line.edit(KeyEvent::new(KeyCode::Char('u'), KeyModifiers::CONTROL));
        line.insert("rules");
        assert_eq!(line.take().unwrap(), "rules");
    }
}
