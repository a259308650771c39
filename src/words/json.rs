//! The object that `--json` prints for each command. `docs/scripts.md` documents its fields.

use serde::Serialize;

use super::odds_json::JsonOdds;
use super::report::JsonReport;
use super::write_reply;
use crate::command::{GameKind, ParseError};
use crate::gameplay::{Event, PlayerId, Refusal, Reply, State, View};
use crate::goose::{Question, Square, Token};
use crate::grid::{Field, Grid, Hint, Mark, Prospect};
use crate::render::Viewport;
use crate::render::json::to_line;

#[derive(Serialize)]
pub(crate) struct JsonReply<'a> {
    ok: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'static str>,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
    events: &'a [Event],
    game: JsonGame<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    odds: Option<JsonOdds<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    hint: Vec<JsonProspect>,
    #[serde(skip_serializing_if = "Option::is_none")]
    report: Option<JsonReport<'a>>,
    /// The line as typed, which `--echo` adds.
    #[serde(skip_serializing_if = "Option::is_none")]
    command: Option<&'a str>,
}

#[derive(Serialize)]
struct JsonProspect {
    field: u8,
    outlook: &'static str,
    moves: Option<u8>,
}

impl JsonProspect {
    fn of(hint: Hint) -> Self {
        Self { field: hint.number, outlook: hint.word(), moves: hint.prospect.and_then(Prospect::length) }
    }
}

#[derive(Serialize)]
struct JsonQuestion<'a> {
    player: Option<&'a PlayerId>,
    on: Option<Square>,
    ask: &'a str,
    choices: &'a [String],
}

impl<'a> JsonQuestion<'a> {
    fn of(state: &'a State) -> Option<Self> {
        let open = state.open_question();
        let Question { ask, choices, .. } = open.map(|open| open.question).or(state.round_question())?;
        Some(Self { player: open.map(|open| open.player), on: open.map(|open| open.on), ask, choices })
    }
}

#[derive(Serialize)]
struct JsonGame<'a> {
    kind: GameKind,
    players: Vec<JsonPlayer<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    waiting: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grid: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    vanishes_next: Option<Field>,
    turn: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    question: Option<JsonQuestion<'a>>,
    over: bool,
    winner: Option<&'a PlayerId>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum JsonPlayer<'a> {
    Racing { name: &'a str, square: Square, previous: Square, rest: u8, trapped: bool },
    Marking { name: &'a str, mark: Mark },
}

impl<'a> JsonReply<'a> {
    pub(crate) fn accepted(reply: &Reply<'a>, viewport: Viewport) -> Self {
        let mut text = String::new();
        write_reply(&mut text, reply, viewport);
        Self {
            note: reply.note(),
            events: reply.events(),
            odds: reply.estimate().map(JsonOdds::of),
            report: (reply.view() == Some(&View::Report)).then(|| JsonReport::of(&reply.state().report())),
            hint: match reply.view() {
                Some(View::Hint(hints)) => hints.all().map(JsonProspect::of).collect(),
                _ => Vec::new(),
            },
            ..Self::new(reply.state(), None, text)
        }
    }

    pub(crate) fn refused(state: &'a State, refusal: &Refusal) -> Self {
        Self::new(state, Some(refusal.code()), refusal.to_string())
    }

    pub(crate) fn unreadable(state: &'a State, error: &ParseError) -> Self {
        Self::new(state, Some("unreadable"), error.to_string())
    }

    fn new(state: &'a State, error: Option<&'static str>, text: String) -> Self {
        Self {
            ok: error.is_none(),
            error,
            text,
            note: None,
            events: &[],
            game: JsonGame::of(state),
            odds: None,
            report: None,
            hint: Vec::new(),
            command: None,
        }
    }

    pub(crate) fn into_line(self, command: Option<&'a str>) -> String {
        to_line(&Self { command, ..self })
    }
}

impl<'a> JsonGame<'a> {
    fn of(state: &'a State) -> Self {
        let mut players = Vec::new();
        let mut waiting = Vec::new();
        for player in state.players() {
            let name = player.name();
            if let Some(Token { square, previous, rest }) = player.token() {
                players.push(JsonPlayer::Racing {
                    name,
                    square,
                    previous,
                    rest,
                    trapped: player.is_trapped(),
                });
            } else if let Some(mark) = player.mark() {
                players.push(JsonPlayer::Marking { name, mark });
            } else {
                waiting.push(name);
            }
        }
        Self {
            kind: state.kind(),
            players,
            waiting,
            grid: state.grid().map(|grid| grid.to_string()),
            vanishes_next: state.grid().and_then(Grid::vanishes_next),
            turn: state.turn().map(|player| player.name()),
            question: JsonQuestion::of(state),
            over: state.ending().is_some(),
            winner: state.winner(),
        }
    }
}
