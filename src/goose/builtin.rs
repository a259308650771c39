//! The boards that come with the program. They are ordinary board files, compiled in.

use super::Board;

pub(crate) struct BuiltIn {
    pub(crate) name: &'static str,
    pub(crate) title: Title,
    pub(crate) file: &'static str,
}

/// What a built-in board is called on the screen and on paper.
#[derive(Clone, Copy)]
pub(crate) enum Title {
    /// It belongs to no country, so its title and its cells are translated.
    Goose,
    /// The same holds for this.
    SnakesAndLadders,
    Own(&'static str),
}

/// The first is the default.
pub(crate) const BUILT_IN: [BuiltIn; 9] = [
    BuiltIn { name: "kata", title: Title::Goose, file: include_str!("boards/kata.toml") },
    BuiltIn { name: "classic", title: Title::Goose, file: include_str!("boards/classic.toml") },
    BuiltIn { name: "snakes", title: Title::SnakesAndLadders, file: include_str!("boards/snakes.toml") },
    BuiltIn { name: "ladders", title: Title::SnakesAndLadders, file: include_str!("boards/ladders.toml") },
    BuiltIn {
        name: "spanish",
        title: Title::Own("El Juego de la Oca"),
        file: include_str!("boards/spanish.toml"),
    },
    BuiltIn {
        name: "french",
        title: Title::Own("Le Jeu de l’oie"),
        file: include_str!("boards/french.toml"),
    },
    BuiltIn {
        name: "english",
        title: Title::Own("The Royal Game of Goose"),
        file: include_str!("boards/english.toml"),
    },
    BuiltIn {
        name: "italian",
        title: Title::Own("Il Gioco dell’Oca"),
        file: include_str!("boards/italian.toml"),
    },
    BuiltIn {
        name: "german", title: Title::Own("Das Gänsespiel"), file: include_str!("boards/german.toml")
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
    /// The built-in board of that name: `kata`, `classic`, `snakes`, `ladders`, `spanish`, `french`,
    /// `english`, `italian` or `german`.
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
