//! The boards that come with the program. They are ordinary board files, compiled in.

use super::Board;
use crate::text::Language::{self, Dutch, English, French, German, Italian, Spanish};

pub(crate) struct BuiltIn {
    pub(crate) name: &'static str,
    /// The language of those whose national rules it has.
    home: Option<Language>,
    pub(crate) file: &'static str,
}

/// The first is the default.
pub(crate) const BUILT_IN: [BuiltIn; 10] = [
    BuiltIn { name: "kata", home: None, file: include_str!("boards/kata.toml") },
    BuiltIn { name: "classic", home: None, file: include_str!("boards/classic.toml") },
    BuiltIn { name: "snakes", home: None, file: include_str!("boards/snakes.toml") },
    BuiltIn { name: "ladders", home: None, file: include_str!("boards/ladders.toml") },
    BuiltIn { name: "spanish", home: Some(Spanish), file: include_str!("boards/spanish.toml") },
    BuiltIn { name: "french", home: Some(French), file: include_str!("boards/french.toml") },
    BuiltIn { name: "english", home: Some(English), file: include_str!("boards/english.toml") },
    BuiltIn { name: "italian", home: Some(Italian), file: include_str!("boards/italian.toml") },
    BuiltIn { name: "german", home: Some(German), file: include_str!("boards/german.toml") },
    BuiltIn { name: "dutch", home: Some(Dutch), file: include_str!("boards/dutch.toml") },
];

impl BuiltIn {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        BUILT_IN.iter().find(|built_in| built_in.name.eq_ignore_ascii_case(name))
    }

    /// The one whose name `board` bears. It may be a copy that has been changed.
    pub(crate) fn of(board: &Board) -> Option<&'static Self> {
        Self::named(board.name()?)
    }

    /// The Game of the Goose as each language's speakers know it.
    pub(crate) fn national() -> impl Iterator<Item = &'static Self> {
        BUILT_IN.iter().filter(|built_in| built_in.home.is_some())
    }

    /// The national board of `language`, or the English one if it has none.
    pub(crate) fn own_to(language: Language) -> &'static Self {
        let of = |language| Self::national().find(|built_in| built_in.home == Some(language));
        of(language).or_else(|| of(English)).unwrap_or(&BUILT_IN[0])
    }

    /// Whether its cells keep the names in its file, whatever the language. `dutch` has those of `classic`.
    pub(crate) fn has_own_names(&self) -> bool {
        self.home.is_some_and(|home| home != Dutch)
    }

    pub(crate) fn board(&self) -> Board {
        Board::from_toml(self.file).expect("the tests load every built-in board")
    }
}

impl Board {
    /// The built-in board of that name: `kata`, `classic`, `snakes`, `ladders`, `spanish`, `french`,
    /// `english`, `italian`, `german` or `dutch`.
    pub fn built_in(name: &str) -> Option<Self> {
        BuiltIn::named(name).map(BuiltIn::board)
    }
}

impl Default for Board {
    /// The `kata` board.
    fn default() -> Self {
        BUILT_IN[0].board()
    }
}
