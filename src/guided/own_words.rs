//! The words of their own language that players may type in the place of a command.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::command::Command;
use crate::grid::Level;
use crate::render::Canvas;
use crate::text::{Language, name_key};
use crate::words::Phrase;
use crate::words::messages::guided;

/// As a phrase it is what to type, such as `deshacer`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Word {
    Yes,
    No,
    Computer,
    Help,
    Rules,
    Undo,
    Hint,
    All,
    Pause,
    Finish,
    Leave,
}

impl Word {
    pub(super) const ALL: [Self; 11] = [
        Self::Yes,
        Self::No,
        Self::Computer,
        Self::Help,
        Self::Rules,
        Self::Undo,
        Self::Hint,
        Self::All,
        Self::Pause,
        Self::Finish,
        Self::Leave,
    ];

    /// What `typed` means. The English words are understood in every language, as commands are.
    pub(crate) fn of(typed: &str, language: Language) -> Option<Self> {
        let is_typed = |word: &Self| {
            let spellings = [word.spellings(language), word.spellings(Language::English)];
            spellings.iter().flatten().any(|spelling| spells(typed, spelling))
        };
        Self::ALL.into_iter().find(is_typed)
    }

    /// Its first letter, which is enough for yes and no.
    pub(crate) fn key(self, language: Language) -> String {
        language.text(&self).chars().take(1).collect()
    }

    pub(super) fn command(self) -> Option<Command<'static>> {
        match self {
            Self::Help => Some(Command::Help { topic: None }),
            Self::Rules => Some(Command::Rules),
            Self::Undo => Some(Command::Undo),
            Self::Hint => Some(Command::Hint),
            Self::Leave => Some(Command::Exit),
            Self::Finish => Some(Command::Finish),
            Self::Yes | Self::No | Self::Computer | Self::All | Self::Pause => None,
        }
    }

    /// The usual one is the first.
    pub(super) fn spellings(self, language: Language) -> Vec<String> {
        let word = match self {
            Self::Yes => "yes",
            Self::No => "no",
            Self::Computer => "computer",
            Self::Help => "help",
            Self::Rules => "rules",
            Self::Undo => "undo",
            Self::Hint => "hint",
            Self::All => "all",
            Self::Pause => "pause",
            Self::Finish => "finish",
            Self::Leave => "leave",
        };
        language.text(&guided::OwnWords { word: &word }).split(", ").map(String::from).collect()
    }
}

impl Phrase for Word {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        out.text(&self.spellings(language)[0]);
    }
}

/// The level that `typed` names, in `language` or in English.
pub(super) fn level_named(typed: &str, language: Language) -> Option<Level> {
    let own = Level::ALL.into_iter().find(|level| spells(typed, &language.text(level)));
    own.or_else(|| Level::named(typed))
}

/// The language that `typed` names, by its code or by its own name.
pub(super) fn language_named(typed: &str) -> Option<Language> {
    let is_typed = |language: &Language| spells(typed, language.code()) || spells(typed, language.own_name());
    Language::ALL.iter().copied().find(is_typed)
}

/// Children leave accents out, and some keyboards have none.
fn spells(typed: &str, word: &str) -> bool {
    let without_accents: String = word.nfd().filter(|&c| !is_combining_mark(c)).collect();
    [name_key(word), name_key(&without_accents)].contains(&name_key(typed))
}
