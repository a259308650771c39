//! The menus: which game to play, and how well the computer plays.

use crate::command::GameKind;
use crate::gameplay::State;
use crate::goose::BUILT_IN;
use crate::tictactoe::Level;

/// With the boards, this many unfinished games fit a small screen. `goose_game games` lists them all.
const MOST_UNFINISHED_OFFERED: usize = 6;

/// Things to choose from, which are shown numbered from 1.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Menu {
    pub(crate) game: GameKind,
    pub(crate) entries: Vec<Entry>,
    /// The number that Enter alone chooses.
    pub(crate) default: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Entry {
    /// A built-in board, by its name.
    Board(&'static str),
    /// One of the table's unfinished games, by its index there.
    Unfinished(usize, State),
    Level(Level),
}

impl Menu {
    /// The built-in boards, and then the `unfinished` games.
    pub(crate) fn of_games<'a>(unfinished: impl Iterator<Item = &'a State>) -> Self {
        let boards = BUILT_IN.iter().map(|board| Entry::Board(board.name));
        let offered = unfinished.take(MOST_UNFINISHED_OFFERED).enumerate();
        let games = offered.map(|(index, state)| Entry::Unfinished(index, state.clone()));
        Self { game: GameKind::Goose, entries: boards.chain(games).collect(), default: 1 }
    }

    pub(crate) fn of_levels() -> Self {
        Self { game: GameKind::TicTacToe, entries: Level::ALL.map(Entry::Level).into(), default: 1 }
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(super) fn numbered(&self, number: usize) -> Option<&Entry> {
        self.entries.get(number.checked_sub(1)?)
    }
}
