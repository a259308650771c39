//! The line being typed on the play screen. rustyline cannot share the terminal with a picture that moves.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use rustyline::completion::longest_common_prefix;
use rustyline::hint::Hint;
use unicode_segmentation::UnicodeSegmentation;

use crate::render::{Canvas, Role, Spans};
use crate::terminal::assist::Assistant;
use crate::text::{LineError, MAX_LINE_BYTES, is_blank, printable};

const LINES_REMEMBERED: usize = 100;

/// What is held down with a key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Held {
    Nothing,
    Control,
    Alt,
}

impl Held {
    pub(super) fn with(key: KeyEvent) -> Self {
        match key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) {
            KeyModifiers::CONTROL => Self::Control,
            KeyModifiers::ALT => Self::Alt,
            // Both together are the AltGr of many keyboards, which types a letter.
            _ => Self::Nothing,
        }
    }
}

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
    pub(super) completions: Option<Spans>,
    /// Whether the text is coloured as a command. The answer to a question is not.
    pub(super) is_for_commands: bool,
    pub(super) assistant: Assistant,
}

impl PromptLine {
    pub(super) fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn insert(&mut self, text: &str) {
        if self.text.len() + text.len() <= MAX_LINE_BYTES {
            self.replace_back_to(self.cursor, &printable(text));
        } else {
            self.has_overflowed = true;
        }
    }

    /// The finished line.
    pub(super) fn take(&mut self) -> Result<String, LineError> {
        let line = std::mem::take(&mut self.text);
        self.cursor = 0;
        self.recalled = 0;
        self.completions = None;
        if !line.chars().all(is_blank) && self.history.last() != Some(&line) {
            self.history.push(line.clone());
        }
        if self.history.len() > LINES_REMEMBERED {
            self.history.remove(0);
        }
        if std::mem::take(&mut self.has_overflowed) {
            return Err(LineError::TooLong { limit: MAX_LINE_BYTES });
        }
        Ok(line)
    }

    pub(super) fn edit(&mut self, key: KeyEvent) {
        let letter_before = self.text[..self.cursor].graphemes(true).next_back().map_or(0, str::len);
        let letter_after = self.text[self.cursor..].graphemes(true).next().map_or(0, str::len);
        self.completions = None;
        match (key.code, Held::with(key)) {
            (KeyCode::Backspace, Held::Alt) | (KeyCode::Char('w'), Held::Control) => {
                self.replace_back_to(self.word_start(), "");
            }
            (KeyCode::Backspace, _) | (KeyCode::Char('h'), Held::Control) => {
                self.replace_back_to(self.cursor - letter_before, "");
            }
            (KeyCode::Delete, _) | (KeyCode::Char('d'), Held::Control) => {
                self.text.replace_range(self.cursor..self.cursor + letter_after, "");
            }
            (KeyCode::Char('b') | KeyCode::Left, Held::Alt) => self.cursor = self.word_start(),
            (KeyCode::Char('f') | KeyCode::Right, Held::Alt) => self.cursor = self.word_end(),
            (KeyCode::Left, _) => self.cursor -= letter_before,
            (KeyCode::Right, _) if letter_after == 0 => {
                let hint = self.assistant.hint_at(&self.text, self.cursor);
                self.insert(hint.as_ref().and_then(Hint::completion).unwrap_or_default());
            }
            (KeyCode::Right, _) => self.cursor += letter_after,
            (KeyCode::Home, _) | (KeyCode::Char('a'), Held::Control) => self.cursor = 0,
            (KeyCode::End, _) | (KeyCode::Char('e'), Held::Control) => self.cursor = self.text.len(),
            (KeyCode::Char('u'), Held::Control) => {
                self.replace_back_to(0, "");
                if self.is_empty() {
                    self.has_overflowed = false;
                }
            }
            (KeyCode::Char('k'), Held::Control) => self.text.truncate(self.cursor),
            (KeyCode::Esc, _) => self.recall(0),
            (KeyCode::Up, _) if self.recalled < self.history.len() => self.recall(self.recalled + 1),
            (KeyCode::Down, _) if self.recalled > 0 => self.recall(self.recalled - 1),
            (KeyCode::Tab, _) => self.complete(),
            (KeyCode::Char(letter), Held::Nothing) => self.insert(letter.encode_utf8(&mut [0; 4])),
            _ => {}
        }
    }

    /// Where the word before the cursor begins.
    fn word_start(&self) -> usize {
        let words = self.text[..self.cursor].trim_end_matches(is_blank);
        words.trim_end_matches(|c| !is_blank(c)).len()
    }

    /// Where the word after the cursor ends.
    fn word_end(&self) -> usize {
        let words = self.text[self.cursor..].trim_start_matches(is_blank);
        self.text.len() - words.trim_start_matches(|c| !is_blank(c)).len()
    }

    fn replace_back_to(&mut self, start: usize, text: &str) {
        self.text.replace_range(start..self.cursor, text);
        self.cursor = start + text.len();
    }

    fn recall(&mut self, lines_back: usize) {
        self.text = self.history.get(self.history.len() - lines_back).cloned().unwrap_or_default();
        self.cursor = self.text.len();
        self.recalled = lines_back;
        self.has_overflowed = false;
    }

    fn complete(&mut self) {
        let (start, replacements) = self.assistant.replacements(&self.text[..self.cursor]);
        if let Some(shared) = longest_common_prefix(&replacements)
            && (replacements.len() == 1 || shared.len() > self.cursor - start)
        {
            self.replace_back_to(start, shared);
        }
        if replacements.len() > 1 {
            let words: Vec<String> =
                replacements.into_iter().map(|replacement| replacement.display).collect();
            self.completions = Some(Spans::of(Role::Keyword, &words.join(", ")));
        }
    }

    /// The whole row with its `prompt`, and the part of it that is before the cursor.
    pub(super) fn shown_after(&self, prompt: &Spans) -> (Spans, Spans) {
        let mut row = prompt.clone();
        if self.is_for_commands {
            self.assistant.paint_line(&mut row, &self.text);
        } else {
            row.text(&self.text);
        }
        if let Some(hint) = self.assistant.hint_at(&self.text, self.cursor) {
            row.put(Role::Faint, hint.display());
        }
        let mut before_cursor = prompt.clone();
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
    fn alt_moves_by_words_and_types_nothing_but_alt_gr_does() {
        let mut line = PromptLine::default();
        line.insert("move Ann 4");
        for letter in ['x', 'b', 'b', 'f'] {
            line.edit(KeyEvent::new(KeyCode::Char(letter), KeyModifiers::ALT));
        }
        line.edit(KeyEvent::new(KeyCode::Char('ą'), KeyModifiers::ALT | KeyModifiers::CONTROL));
        assert_eq!(line.take().unwrap(), "move Anną 4");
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
