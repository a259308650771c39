//! The name of a player, a cell or a board.

use std::fmt;
use std::sync::Arc;

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

use super::folding::ordinary_width;
use super::{is_blank, is_control, is_invisible, words};

pub(crate) const MAX_NAME_CHARS: usize = 64;
const DOT_ABOVE: char = '\u{307}';

/// Why some text would not do for a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NameError {
    Empty,
    TooLong(usize),
    Control(char),
    /// It holds U+FFFD, which is what is left of a character that was decoded wrongly.
    Damaged,
}

/// A checked name. Two are equal if they differ only in letter case, Unicode composition, spacing, invisible
/// characters, the width of their letters or the dots on their i's.
#[derive(Clone, Debug)]
pub(crate) struct Name(Arc<Spellings>);

/// From the strictest to the loosest.
#[derive(Debug)]
struct Spellings {
    shown: String,
    caseless: String,
    key: String,
    words: usize,
}

impl Name {
    /// A name that someone has just typed.
    pub(crate) fn new(text: &str) -> Result<Self, NameError> {
        let name = Self::stored(text)?;
        if takes_no_room(&text.replace(is_invisible, "")) { Err(NameError::Empty) } else { Ok(name) }
    }

    /// A name from a save or a board file. It may fill a column and yet show nothing, since released files hold
    /// such names.
    pub(crate) fn stored(text: &str) -> Result<Self, NameError> {
        if let Some(control) = text.chars().find(|&c| c != '\t' && is_control(c)) {
            return Err(NameError::Control(control));
        }
        let shown = single_spaced(text);
        let length = shown.nfc().count();
        if length > MAX_NAME_CHARS {
            Err(NameError::TooLong(length))
        } else if shown.contains(char::REPLACEMENT_CHARACTER) {
            Err(NameError::Damaged)
        } else if takes_no_room(&shown) {
            Err(NameError::Empty)
        } else {
            Ok(Self(Arc::new(Spellings {
                caseless: caseless(&shown),
                key: name_key(&shown),
                words: words(&shown).count(),
                shown,
            })))
        }
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0.shown
    }

    pub(crate) fn words(&self) -> usize {
        self.0.words
    }

    /// Whether the two differ only in letter case, composition or spacing. A save of version 1 may hold two
    /// equal names, but never two that are this close.
    pub(crate) fn is_same_but_for_case(&self, other: &Self) -> bool {
        self.0.caseless == other.0.caseless
    }

    /// The place among `names` of the one that `typed` spells. Of equal names the closest spelling wins.
    pub(crate) fn find<'a>(typed: &str, names: impl Iterator<Item = &'a Name> + Clone) -> Option<usize> {
        names
            .clone()
            .position(|name| name.0.shown == typed)
            .or_else(|| Self::find_otherwise_spelled(typed, names))
    }

    #[cold]
    fn find_otherwise_spelled<'a>(typed: &str, names: impl Iterator<Item = &'a Name>) -> Option<usize> {
        let key = name_key(typed);
        let mut equal = names.enumerate().filter(|(_, name)| name.0.key == key);
        let first = equal.next()?;
        // Only a save of version 1 can seat two.
        let closer = equal.find(|(_, name)| name.0.caseless == caseless(&single_spaced(typed)));
        Some(closer.unwrap_or(first).0)
    }

    /// Whether `typed` could be the first letters of this name.
    pub(crate) fn begins_with(&self, typed: &str) -> bool {
        let ends_a_word = typed.ends_with(is_blank);
        self.0.caseless.starts_with(&caseless(typed))
            || (!ends_a_word && self.0.key.starts_with(&name_key(typed)))
    }
}

/// What is left of a name when all that does not tell names apart is taken away: letter case, composition,
/// spacing, what is invisible, the width of letters and the dots on i's.
pub(crate) fn name_key(name: &str) -> String {
    let mut key = String::with_capacity(2 * name.len());
    for word in words(name) {
        if word.is_ascii() {
            key.extend(word.chars().map(|c| c.to_ascii_lowercase()));
        } else {
            push_folded(&mut key, word);
        }
        if !key.is_empty() && !key.ends_with(' ') {
            key.push(' ');
        }
    }
    key.pop();
    // A name that shows nothing stays as it is, so that it equals no other.
    if key.is_empty() { single_spaced(name) } else { key }
}

fn push_folded(key: &mut String, word: &str) {
    let visible = word.chars().filter(|&c| !is_invisible(c));
    for c in visible.map(ordinary_width).map(straightened).nfd().default_case_fold() {
        match c {
            '@' if key.is_empty() => {}
            'ı' => key.push('i'),
            DOT_ABOVE if key.ends_with('i') => {}
            c => key.push(c),
        }
    }
}

fn takes_no_room(text: &str) -> bool {
    words(text).all(|word| word.width() == 0)
}

fn single_spaced(text: &str) -> String {
    words(text).collect::<Vec<_>>().join(" ")
}

/// `text` without its letter case, composed, and with straight quotes.
fn caseless(text: &str) -> String {
    text.chars().map(straightened).nfd().default_case_fold().nfc().collect()
}

fn straightened(c: char) -> char {
    match c {
        '’' | '‘' => '\'',
        '“' | '”' => '"',
        c => c,
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.0.key == other.0.key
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
    fn invisible_characters_width_and_the_dot_of_an_i_do_not_either() {
        for typed in ["\u{200E}Ann", "\u{200F} Ann", "An\u{AD}n\u{FE0F}", "ＡＮＮ", "＠Ann", "Ann\u{3164}"]
        {
            same("Ann", typed);
        }
        same("Işık", "IŞIK");
        same("İpek", "ipek");
        same("ガス", "ｶﾞｽ");
    }

    #[test]
    fn of_equal_names_the_closest_spelling_wins() {
        let twins = ["Işık", "Işik", "\u{2800}", "\u{2800}\u{2800}"].map(|name| Name::stored(name).unwrap());
        let find = |typed| Name::find(typed, twins.iter());
        assert!(twins[0] == twins[1] && !twins[0].is_same_but_for_case(&twins[1]));
        assert!(twins[1].is_same_but_for_case(&Name::new("IŞIK").unwrap()));
        assert_eq!(["Işık", "Işik", "IŞIK", "ışık"].map(find), [0, 1, 1, 0].map(Some));
        assert_eq!(["\u{2800}\u{2800}", "", "\u{200E}"].map(find), [Some(3), None, None]);
    }

    #[test]
    fn accents_do_tell_names_apart() {
        assert_ne!(Name::new("Zoë"), Name::new("Zoe"));
    }

    #[test]
    fn bad_names_are_refused_with_the_cause() {
        for nothing in [" \u{200D} \u{200D}", "\u{2800}", "\u{3164} \u{FFA0}", "\u{115F}\u{301}"] {
            assert_eq!(Name::new(nothing), Err(NameError::Empty));
        }
        assert_eq!(Name::new("a\x1b[31m"), Err(NameError::Control('\x1b')));
        assert_eq!(Name::new("a\nb"), Err(NameError::Control('\n')));
        assert_eq!(Name::new(&"é".repeat(65)), Err(NameError::TooLong(65)));
        assert!(Name::new(&"e\u{301}".repeat(64)).is_ok());
    }
}
