//! The boards that come with the program. They are ordinary board files, compiled in.

use super::Board;

pub(crate) struct BuiltIn {
    pub(crate) name: &'static str,
    pub(crate) summary: &'static str,
    pub(crate) file: &'static str,
}

/// The first is the default.
pub(crate) const BUILT_IN: [BuiltIn; 3] = [
    BuiltIn {
        name: "kata",
        summary: "the Goose Game kata: 63 squares, geese, The Bridge, free turns",
        file: include_str!("boards/kata.toml"),
    },
    BuiltIn {
        name: "classic",
        summary: "the Dutch game: 63 squares, with The Inn, The Well and Death",
        file: include_str!("boards/classic.toml"),
    },
    BuiltIn {
        name: "snakes",
        summary: "snakes and ladders: 100 squares, one die",
        file: include_str!("boards/snakes.toml"),
    },
];

impl BuiltIn {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        BUILT_IN.iter().find(|built_in| built_in.name.eq_ignore_ascii_case(name))
    }

    fn board(&self) -> Board {
        Board::from_toml(self.file).expect("the tests load every built-in board")
    }
}

impl Board {
    /// The built-in board of that name: `kata`, `classic` or `snakes`.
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
