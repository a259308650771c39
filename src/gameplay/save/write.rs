//! Writes a save.

use serde::Serialize;

use super::quiz::SavedQuiz;
use super::{END, FORMAT, Stage, VERSION};
use crate::command::GameKind;
use crate::gameplay::{Account, Ending, Player, PlayerId, State};
use crate::goose::Description;
use crate::grid::{Field, Level, Mark};

#[derive(Serialize)]
struct SavedGame<'a> {
    format: &'static str,
    version: u32,
    game: GameKind,
    stage: Stage,
    winner: Option<&'a PlayerId>,
    next: Option<usize>,
    grid: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    order: Vec<Field>,
    draws: u32,
    generator: SavedGenerator,
    quiz: Option<SavedQuiz>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    player: Vec<SavedPlayer<'a>>,
    board: &'a Description,
}

#[derive(Serialize)]
struct SavedGenerator {
    seed: String,
    used: String,
}

#[derive(Serialize)]
struct SavedPlayer<'a> {
    name: &'a str,
    colour: u8,
    wins: u32,
    computer: Option<Level>,
    square: Option<u16>,
    previous: Option<u16>,
    rest: Option<u8>,
    #[serde(skip_serializing_if = "is_zero")]
    right: u32,
    #[serde(skip_serializing_if = "is_zero")]
    wrong: u32,
    mark: Option<Mark>,
    account: Option<&'a Account>,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

impl State {
    /// The whole game as the text of a save, for [`Gameplay::from_save`](crate::Gameplay::from_save) or `load`.
    pub fn to_save(&self) -> String {
        let saved = SavedGame {
            format: FORMAT,
            version: VERSION,
            game: self.kind(),
            stage: match self.ending {
                None => Stage::Playing,
                Some(Ending::Won(_)) => Stage::Won,
                Some(Ending::Draw) => Stage::Draw,
                Some(Ending::Deadlock) => Stage::Deadlock,
                Some(Ending::Stopped) => Stage::Stopped,
            },
            winner: self.winner(),
            next: self.position().map(|position| position.next + 1),
            grid: self.grid().map(|grid| grid.to_string()),
            order: self.grid().map(|grid| grid.order().to_vec()).unwrap_or_default(),
            draws: self.draws(),
            generator: SavedGenerator {
                seed: self.generator.seed().to_string(),
                used: self.generator.used().to_string(),
            },
            quiz: SavedQuiz::of(&self.setup.quiz),
            player: self.players().map(saved_player).collect(),
            board: self.board().description(),
        };
        format!("{}\n{END}\n", toml::to_string(&saved).expect("a game has only what TOML can hold"))
    }
}

fn saved_player(player: Player<'_>) -> SavedPlayer<'_> {
    // A move that waits for an answer is saved as its throw, so the token is where that began.
    let token = player.state.position().map(|position| position.tokens[player.seat]);
    SavedPlayer {
        name: player.name(),
        colour: player.id().colour(),
        wins: player.wins(),
        computer: player.level(),
        square: token.map(|token| token.square.0),
        previous: token.map(|token| token.previous.0),
        rest: token.map(|token| token.rest),
        right: player.tally().right,
        wrong: player.tally().wrong,
        mark: player.mark(),
        account: player.id().account(),
    }
}
