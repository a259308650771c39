//! The menus: which game to play, by which rules, in which language, and against whom.

use crate::command::{Family, GameKind};
use crate::gameplay::State;
use crate::goose::BuiltIn;
use crate::grid::Level;
use crate::text::Language;

/// This many unfinished games fit a small screen. `goose_game games` lists them all.
pub(crate) const MOST_UNFINISHED_OFFERED: usize = 6;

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
    Door,
    Behind(Door),
    Language,
    /// Whether that game is for two, or against the computer.
    Opponent(GameKind),
    Level(GameKind),
}

/// What the first menu offers, as the page's first screen does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Door {
    Goose,
    Snakes,
    Grid,
    Quiz,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Entry {
    Door(Door),
    /// Leads to the menu of languages.
    Languages,
    /// One of the unfinished games, by its index among them.
    Unfinished(usize, State),
    /// A built-in board, by its name.
    Board(&'static str),
    Grid(GameKind),
    Language(Language),
    TwoPlayers(GameKind),
    Level(GameKind, Level),
}

impl Door {
    /// The boards behind it. The language's own rules come first.
    pub(crate) fn boards(self, language: Language) -> Vec<&'static BuiltIn> {
        let named = |names: [&'static str; 2]| names.into_iter().filter_map(BuiltIn::named);
        match self {
            Self::Goose => {
                let mut boards: Vec<_> = BuiltIn::national().chain(named(["classic", "kata"])).collect();
                boards.sort_by_key(|board| board.name != BuiltIn::own_to(language).name);
                boards
            }
            Self::Snakes => named(["snakes", "ladders"]).collect(),
            Self::Grid | Self::Quiz => Vec::new(),
        }
    }
}

impl Menu {
    pub(crate) fn of_doors(unfinished: &[State]) -> Self {
        let mut entries = Vec::from([Door::Goose, Door::Snakes, Door::Grid, Door::Quiz].map(Entry::Door));
        entries.push(Entry::Languages);
        entries.extend(
            unfinished.iter().enumerate().map(|(index, state)| Entry::Unfinished(index, state.clone())),
        );
        Self { topic: Topic::Door, entries, default: 1 }
    }

    pub(crate) fn behind(door: Door, language: Language) -> Self {
        let entries = match door {
            Door::Grid => GameKind::on_a_grid().map(|(game, _)| Entry::Grid(game)).collect(),
            _ => door.boards(language).into_iter().map(|board| Entry::Board(board.name)).collect(),
        };
        Self { topic: Topic::Behind(door), entries, default: 1 }
    }

    pub(super) fn of_languages(current: Language) -> Self {
        let entries = Language::ALL.iter().copied().map(Entry::Language).collect();
        Self::offering(Topic::Language, entries, &Entry::Language(current))
    }

    pub(super) fn of_opponents(game: GameKind) -> Self {
        let Self { mut entries, default, .. } = Self::of_levels(game);
        entries.insert(0, Entry::TwoPlayers(game));
        Self { topic: Topic::Opponent(game), entries, default: default + 1 }
    }

    pub(crate) fn of_levels(game: GameKind) -> Self {
        let first = match game.family() {
            Family::Race => Level::default(),
            Family::Grid(rules) => rules.first_level,
        };
        let entries = Level::ALL.map(|level| Entry::Level(game, level)).into();
        Self::offering(Topic::Level(game), entries, &Entry::Level(game, first))
    }

    fn offering(topic: Topic, entries: Vec<Entry>, first: &Entry) -> Self {
        let default = entries.iter().position(|entry| entry == first).unwrap_or_default() + 1;
        Self { topic, entries, default }
    }

    /// The game whose name may stand over the menu.
    pub(crate) fn game(&self) -> GameKind {
        match (self.topic, &self.entries[0]) {
            (Topic::Opponent(game) | Topic::Level(game), _) | (_, &Entry::Grid(game)) => game,
            _ => GameKind::Goose,
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(super) fn numbered(&self, number: usize) -> Option<&Entry> {
        self.entries.get(number.checked_sub(1)?)
    }
}
