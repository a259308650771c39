//! The boards that come with the program. They are ordinary board files, compiled in.

use super::Board;

pub(crate) struct BuiltIn {
    pub(crate) name: &'static str,
    /// What the game is called on paper.
    pub(crate) title: &'static str,
    pub(crate) summary: &'static str,
    pub(crate) file: &'static str,
}

/// The first is the default.
pub(crate) const BUILT_IN: [BuiltIn; 7] = [
    BuiltIn {
        name: "kata",
        title: "The Game of the Goose",
        summary: "the Goose Game kata: geese and a bridge",
        file: include_str!("boards/kata.toml"),
    },
    BuiltIn {
        name: "classic",
        title: "The Game of the Goose",
        summary: "the Dutch game, with The Well and Death",
        file: include_str!("boards/classic.toml"),
    },
    BuiltIn {
        name: "snakes",
        title: "Snakes and Ladders",
        summary: "snakes and ladders, one die",
        file: include_str!("boards/snakes.toml"),
    },
    BuiltIn {
        name: "ladders",
        title: "Snakes and Ladders",
        summary: "snakes and ladders in which a six throws again",
        file: include_str!("boards/ladders.toml"),
    },
    BuiltIn {
        name: "spanish",
        title: "El Juego de la Oca",
        summary: "Juego de la Oca: one die, from goose to goose",
        file: include_str!("boards/spanish.toml"),
    },
    BuiltIn {
        name: "french",
        title: "Le Jeu de l’oie",
        summary: "Jeu de l'oie: prisoners change places",
        file: include_str!("boards/french.toml"),
    },
    BuiltIn {
        name: "english",
        title: "The Royal Game of Goose",
        summary: "The Royal Game of Goose",
        file: include_str!("boards/english.toml"),
    },
];

impl BuiltIn {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        BUILT_IN.iter().find(|built_in| built_in.name.eq_ignore_ascii_case(name))
    }

    pub(crate) fn board(&self) -> Board {
        Board::from_toml(self.file).expect("the tests load every built-in board")
    }
}

impl Board {
    /// The built-in board of that name: `kata`, `classic`, `snakes`, `ladders`, `spanish`, `french` or
    /// `english`.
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
