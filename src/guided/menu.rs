//! The menus: which game to play, in which language, and against whom.

use crate::command::GameKind;
use crate::gameplay::State;
use crate::goose::BUILT_IN;
use crate::grid::Level;
use crate::text::Language;

/// With the boards, this many unfinished games fit a small screen. `goose_game games` lists them all.
pub(crate) const MOST_UNFINISHED_OFFERED: usize = 6;
/// What a family knows in any country.
const FAMILY_BOARDS: [&str; 3] = ["classic", "snakes", "ladders"];
/// A programmers' exercise, which comes last.
const KATA: &str = "kata";

/// Things to choose from, which are shown numbered from 1.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Menu {
    pub(crate) topic: Topic,
    pub(crate) entries: Vec<Entry>,
    /// The number that Enter alone chooses.
    pub(crate) default: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Game,
    Language,
    /// Whether tic-tac-toe is for two, or against the computer.
    Opponent,
    Level,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Entry {
    /// A built-in board, by its name.
    Board(&'static str),
    TicTacToe,
    /// Leads to the menu of languages.
    Languages,
    /// One of the table's unfinished games, by its index there.
    Unfinished(usize, State),
    Language(Language),
    TwoPlayers,
    Level(Level),
}

impl Menu {
    /// The language's own board, what families know, the other boards, the languages and the `unfinished` games.
    pub(crate) fn of_games(unfinished: &[State], language: Language) -> Self {
        let mut entries = vec![Entry::Board(language.own_board())];
        let family_games = FAMILY_BOARDS.map(Entry::Board).into_iter().chain([Entry::TicTacToe]);
        let boards = BUILT_IN.iter().filter(|board| board.name != KATA).map(|board| Entry::Board(board.name));
        for entry in family_games.chain(boards) {
            if !entries.contains(&entry) {
                entries.push(entry);
            }
        }
        entries.extend([Entry::Board(KATA), Entry::Languages]);

        entries.extend(
            unfinished.iter().enumerate().map(|(index, state)| Entry::Unfinished(index, state.clone())),
        );
        Self { topic: Topic::Game, entries, default: 1 }
    }

    pub(super) fn of_languages(current: Language) -> Self {
        let entries: Vec<Entry> = Language::ALL.iter().copied().map(Entry::Language).collect();
        let place = Language::ALL.iter().position(|&language| language == current).unwrap_or_default();
        Self { topic: Topic::Language, entries, default: place + 1 }
    }

    pub(super) fn of_opponents() -> Self {
        let entries = [Entry::TwoPlayers].into_iter().chain(Level::ALL.map(Entry::Level)).collect();
        Self { topic: Topic::Opponent, entries, default: 1 }
    }

    pub(crate) fn of_levels() -> Self {
        Self { topic: Topic::Level, entries: Level::ALL.map(Entry::Level).into(), default: 1 }
    }

    /// The game whose name may stand over the menu.
    pub(crate) fn game(&self) -> GameKind {
        match self.topic {
            Topic::Game | Topic::Language => GameKind::Goose,
            Topic::Opponent | Topic::Level => GameKind::TicTacToe,
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(super) fn numbered(&self, number: usize) -> Option<&Entry> {
        self.entries.get(number.checked_sub(1)?)
    }
}
