//! The games of the first screen, each with the rules that it can be played by.

use serde::Serialize;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

use super::border::{language_of, to_js};
use super::labels::LevelName;
use super::scene::GridView;
use crate::command::GameKind;
use crate::goose::BuiltIn;
use crate::grid::{Grid, GridRules, Level};
use crate::guided;
use crate::text::Language;
use crate::words::cells::{built_in_summary, built_in_title, built_in_variant};
use crate::words::grid::Summary;
use crate::words::messages::web;

#[derive(Serialize, TS)]
pub(super) struct Door {
    title: String,
    note: String,
    /// The id of the drawing on it.
    emblem: Option<&'static str>,
    /// The first is the one that it opens on.
    variants: Vec<Variant>,
}

#[derive(Serialize, TS)]
struct Variant {
    /// What follows `#new/` in the address.
    name: &'static str,
    /// What it is called among the others of its door.
    label: String,
    title: String,
    summary: String,
    play: VariantPlay,
}

#[derive(Serialize, TS)]
#[serde(tag = "family", rename_all = "lowercase", rename_all_fields = "camelCase")]
enum VariantPlay {
    Race {
        board: &'static str,
    },
    Grid {
        sample: GridView,
        levels: Vec<LevelName>,
        #[ts(type = r#"LevelName["level"]"#)]
        first_level: Level,
    },
}

impl Variant {
    fn of_board(built_in: &BuiltIn, language: Language) -> Self {
        Self {
            name: built_in.name,
            label: built_in_variant(built_in, language),
            title: built_in_title(built_in, language),
            summary: built_in_summary(built_in, language),
            play: VariantPlay::Race { board: built_in.file },
        }
    }

    fn on_a_grid(game: GameKind, rules: &'static GridRules, language: Language) -> Self {
        Self {
            name: game.name(),
            label: language.text(&game),
            title: language.text(&game),
            summary: language.text(&Summary(game)),
            play: VariantPlay::Grid {
                sample: GridView::of(sample(rules)),
                levels: Level::ALL.map(|level| LevelName::of(level, language)).into(),
                // A child who just taps on should not meet a computer that cannot be beaten.
                first_level: if rules.first_level == Level::Perfect {
                    Level::Easy
                } else {
                    rules.first_level
                },
            },
        }
    }
}

/// A position that shows what a game is about: a line, or a mark that is about to vanish.
fn sample(rules: &'static GridRules) -> Grid {
    /// Which of the open moves is made, in turn. These give each game a picture that is neither bare nor full.
    const PICKS: [usize; 9] = [4, 2, 0, 3, 4, 3, 1, 2, 5];
    let mut grid = Grid::empty(rules);
    for pick in PICKS.into_iter().cycle() {
        if grid.outcome().is_some() || grid.vanishes_next().is_some() {
            break;
        }
        let open: Vec<Grid> = grid.moves().map(|(_, after)| after).collect();
        grid = open[pick % open.len()];
    }
    grid
}

fn doors_in(language: Language) -> [Door; 3] {
    let boards = |door: guided::Door| -> Vec<_> {
        door.boards(language).into_iter().map(|board| Variant::of_board(board, language)).collect()
    };
    let snakes = boards(guided::Door::Snakes);
    let grids: Vec<_> =
        GameKind::on_a_grid().map(|(game, rules)| Variant::on_a_grid(game, rules, language)).collect();
    [
        Door {
            title: language.text(&web::AppTitle),
            note: language.text(&web::GooseNote),
            emblem: Some("goose"),
            variants: boards(guided::Door::Goose),
        },
        Door {
            title: snakes[0].title.clone(),
            note: language.text(&web::SnakesNote),
            emblem: Some("snake"),
            variants: snakes,
        },
        Door {
            title: grids[0].title.clone(),
            note: language.text(&web::GridNote),
            emblem: None,
            variants: grids,
        },
    ]
}

#[wasm_bindgen(unchecked_return_type = "Door[]")]
pub fn doors(language: &str) -> JsValue {
    to_js(&doors_in(language_of(language)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::goose::BUILT_IN;

    #[test]
    fn every_game_lies_behind_one_door_and_the_languages_own_rules_come_first() {
        let mut all: Vec<_> = BUILT_IN.iter().map(|board| board.name).collect();
        all.extend(GameKind::on_a_grid().map(|(game, _)| game.name()));
        all.sort_unstable();
        for &language in Language::ALL {
            let doors = doors_in(language);
            assert_eq!(doors[0].variants[0].name, BuiltIn::own_to(language).name);
            let mut offered: Vec<_> =
                doors.iter().flat_map(|door| &door.variants).map(|one| one.name).collect();
            offered.sort_unstable();
            assert_eq!(offered, all);
        }
    }
}
