//! The name of a player, a cell or a board.

use std::fmt;
use std::sync::Arc;

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

use super::{is_control, words};

pub(crate) const MAX_NAME_CHARS: usize = 64;

/// Why some text would not do for a name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NameError {
    #[error("a name needs at least one visible character")]
    Empty,
    #[error("a name has at most {MAX_NAME_CHARS} characters, and this one has {0}")]
    TooLong(usize),
    #[error("a name cannot hold a control character, and this one has U+{:04X}", u32::from(*.0))]
    Control(char),
    /// It holds U+FFFD, which is what is left of a character that was decoded wrongly.
    #[error("this name holds a damaged character (U+FFFD); check the text's encoding")]
    Damaged,
}

/// A checked name. Two are equal if they differ only in letter case, Unicode composition or spacing.
#[derive(Clone, Debug)]
pub(crate) struct Name(Arc<Spellings>);

#[derive(Debug)]
struct Spellings {
    shown: Box<str>,
    folded: Box<str>,
    words: usize,
}

impl Name {
    pub(crate) fn new(text: &str) -> Result<Self, NameError> {
        if let Some(control) = text.chars().find(|&c| c != '\t' && is_control(c)) {
            return Err(NameError::Control(control));
        }
        let shown = single_spaced(text);
        let length = shown.nfc().count();
        if length > MAX_NAME_CHARS {
            Err(NameError::TooLong(length))
        } else if shown.contains(char::REPLACEMENT_CHARACTER) {
            Err(NameError::Damaged)
        } else if shown.split(' ').all(|word| word.width() == 0) {
            Err(NameError::Empty)
        } else {
            let words = shown.split(' ').count();
            Ok(Self(Arc::new(Spellings { folded: folded(&shown).into(), shown: shown.into(), words })))
        }
    }

    #[inline]
    pub(crate) fn as_str(&self) -> &str {
        &self.0.shown
    }

    #[inline]
    pub(crate) fn words(&self) -> usize {
        self.0.words
    }

    /// The place among `names` of the one that `typed` spells.
    #[inline(always)]
    pub(crate) fn find<'a>(typed: &str, names: impl Iterator<Item = &'a Name> + Clone) -> Option<usize> {
        match names.clone().position(|name| name.as_str() == typed) {
            None => Self::find_folded(typed, names),
            found => found,
        }
    }

    fn find_folded<'a>(typed: &str, mut names: impl Iterator<Item = &'a Name>) -> Option<usize> {
        if typed.bytes().all(|byte| byte.is_ascii_graphic()) {
            return names.position(|name| name.0.folded.eq_ignore_ascii_case(typed));
        }
        let wanted = folded(&single_spaced(typed));
        names.position(|name| *name.0.folded == wanted)
    }

    /// Whether `typed` could be the first letters of this name.
    pub(crate) fn begins_with(&self, typed: &str) -> bool {
        self.0.folded.starts_with(&folded(typed))
    }
}

fn single_spaced(text: &str) -> String {
    words(text).collect::<Vec<_>>().join(" ")
}

fn folded(text: &str) -> String {
    let straightened = text.chars().map(|c| match c {
        '’' | '‘' => '\'',
        '“' | '”' => '"',
        c => c,
    });
    straightened.nfd().default_case_fold().nfc().collect()
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.0.folded == other.0.folded
    }
}

impl Eq for Name {}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn same(joined: &str, typed: &str) {
        let name = Name::new(joined).unwrap();
        assert_eq!(Name::find(typed, [&name].into_iter()), Some(0));
        assert_eq!(name, Name::new(typed).unwrap());
    }

    #[test]
    fn case_composition_and_spacing_do_not_tell_names_apart() {
        same("Pippo", "PIPPO");
        same("Zoë", "ZOE\u{308}");
        same("Straße", "STRASSE");
        same("Ὀδυσσεύς", "ὈΔΥΣΣΕΎΣ");
        same("Kim", "\u{212A}im");
        same("Mary Ann", "mary\u{A0}\tann");
        same("O'Neil", "O’Neil");
    }

    #[test]
    fn accents_do_tell_names_apart() {
        assert_ne!(Name::new("Zoë"), Name::new("Zoe"));
    }

    #[test]
    fn bad_names_are_refused_with_the_cause() {
        assert_eq!(Name::new(" \u{200D} \u{200D}"), Err(NameError::Empty));
        assert_eq!(Name::new("a\x1b[31m"), Err(NameError::Control('\x1b')));
        assert_eq!(Name::new("a\nb"), Err(NameError::Control('\n')));
        assert_eq!(Name::new(&"é".repeat(65)), Err(NameError::TooLong(65)));
        assert!(Name::new(&"e\u{301}".repeat(64)).is_ok());
    }
}
