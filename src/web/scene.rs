//! The scene and its playback as the page gets them, with their words.

use serde::Serialize;
use ts_rs::TS;

use super::pieces::{Piece, pieces};
use crate::gameplay::{Event, Gameplay, Player, State, Tally};
use crate::goose::Question;
use crate::grid::{Field, Grid, GridRules};
use crate::guided::wording;
use crate::scene::{Beat, Card, MarkName, Play, Playback, Scene, SeatView, Stage};
use crate::text::Language;
use crate::words::messages::web;
use crate::words::write_facts;

/// As many moves as the panel has room for.
const STORY_MOVES: usize = 6;
/// On a freak board one move can have thousands. Nobody would read those.
const MOST_FACTS_TOLD: usize = 500;
const MEDALS: usize = 3;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "Scene")]
pub(super) struct SceneView {
    title: String,
    players: Vec<SeatView>,
    /// The seat on turn.
    turn: Option<usize>,
    play: PlayView,
    /// Whether somebody has moved.
    begun: bool,
    /// How many questions have gone to everyone.
    round: u32,
    /// The person's move that is shown, and waits to be played with the computer's reply.
    thinking: Option<i32>,
    /// The sentences of the last moves, the oldest first.
    story: Vec<Vec<Piece>>,
    pub(super) question: Option<QuestionView>,
    results: Option<ResultsView>,
    can_undo: bool,
}

#[derive(Serialize, TS)]
#[serde(tag = "family", rename_all = "lowercase", rename_all_fields = "camelCase")]
enum PlayView {
    Race { dice: DiceKind, last_throw: Vec<u8>, has_questions: bool, together: bool, minutes: Option<u16> },
    Grid { grid: GridView },
}

#[derive(Serialize, TS)]
struct DiceKind {
    count: usize,
    sides: u8,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct GridView {
    game: &'static str,
    columns: u8,
    rows: u8,
    gravity: bool,
    line_loses: bool,
    fields: Vec<FieldView>,
}

#[derive(Serialize, TS)]
struct FieldView {
    mark: Option<MarkName>,
    winning: bool,
    last: bool,
    /// Whether its mark is the next to vanish.
    fading: bool,
    /// The move that a tap on it makes.
    #[serde(rename = "move")]
    number: Option<u8>,
}

#[derive(Serialize, TS)]
pub(super) struct QuestionView {
    stage: Stage,
    /// Who is asked, unless everyone is.
    seat: Option<usize>,
    ask: String,
    choices: Vec<String>,
    /// Only once it has been revealed, like `counts`.
    answer: Option<String>,
    /// For each choice, whether it is right.
    counts: Vec<bool>,
    typed: Option<String>,
    chosen: Option<usize>,
    right: bool,
}

#[derive(Serialize, TS)]
struct ResultsView {
    headline: String,
    winner: Option<usize>,
    cheers: bool,
    standings: Vec<StandingView>,
    missed: Vec<MissedQuestion>,
}

#[derive(Serialize, TS)]
struct StandingView {
    seat: usize,
    place: usize,
    medal: bool,
    notes: Vec<String>,
}

#[derive(Serialize, TS)]
struct MissedQuestion {
    ask: String,
    answer: Option<String>,
}

#[derive(Serialize, TS)]
#[ts(rename = "Playback")]
pub(super) struct PlaybackView {
    /// Where the tokens stood before, by seat.
    squares: Vec<u16>,
    /// Whether it begins with the moves of a round.
    together: bool,
    beats: Vec<BeatView>,
}

#[derive(Serialize, TS)]
#[ts(rename = "Beat")]
struct BeatView {
    /// The sentences of the move, as far as it has come.
    told: Vec<Piece>,
    #[serde(flatten)]
    beat: Beat,
}

/// The sentences of a move. A question is left to its card.
pub(super) fn told(state: &State, facts: &[Event], language: Language) -> Vec<Piece> {
    pieces(state, |out| write_facts(out, state, &facts[..facts.len().min(MOST_FACTS_TOLD)], language))
}

impl SceneView {
    pub(super) fn of(scene: &Scene, gameplay: &Gameplay, thinking: Option<i32>) -> Self {
        let state = &scene.state;
        let language = gameplay.language();
        let newest = &scene.moves[scene.moves.len().saturating_sub(STORY_MOVES)..];
        Self {
            title: scene.title(language),
            players: scene.players.clone(),
            turn: scene.turn,
            play: PlayView::of(scene),
            begun: state.is_under_way() || state.ending().is_some() || !newest.is_empty(),
            round: state.rounds(),
            story: newest.iter().map(|facts| told(state, facts, language)).collect(),
            question: None,
            results: ResultsView::of(scene, language),
            can_undo: gameplay.can_undo() || thinking.is_some(),
            thinking,
        }
    }
}

impl PlayView {
    fn of(scene: &Scene) -> Self {
        let board = scene.state.board();
        let dice = DiceKind { count: board.dice().count(), sides: board.dice().sides() };
        let thrown = scene.last_throw().map(|(_, faces)| faces);
        match scene.play {
            Play::Race => Self::Race {
                last_throw: thrown.filter(|faces| faces.len() == dice.count).unwrap_or_default(),
                dice,
                has_questions: board.has_questions(),
                together: board.is_together(),
                minutes: board.description().minutes,
            },
            Play::Grid(grid) => Self::Grid { grid: GridView::of(grid) },
        }
    }
}

impl GridView {
    pub(super) fn of(grid: Grid) -> Self {
        let rules = grid.rules();
        let goes_on = grid.outcome().is_none();
        let view = |field: Field| {
            let number = grid.number_of(field);
            let is_free = grid.aimed_at(number.into()).is_some_and(|aim| grid.mark_on(aim).is_none());
            FieldView {
                mark: grid.mark_on(field).map(MarkName::from),
                winning: grid.is_in_winning_line(field),
                last: grid.last_move() == Some(field),
                fading: goes_on && grid.vanishes_next() == Some(field),
                number: (goes_on && is_free).then_some(number),
            }
        };
        let GridRules { columns, rows, gravity, line_loses, .. } = *rules;
        Self {
            game: rules.name(),
            columns,
            rows,
            gravity,
            line_loses,
            fields: grid.fields().map(view).collect(),
        }
    }
}

impl QuestionView {
    pub(super) fn of(card: &Card, state: &State) -> Self {
        let Question { ask, choices, .. } = card.question.clone();
        Self {
            stage: card.stage,
            seat: card.player().and_then(|player| state.find_id(player)).map(|player| player.seat()),
            answer: card.answer(),
            counts: (0..choices.len()).map(|choice| card.counts(choice)).collect(),
            typed: card.typed.clone(),
            chosen: card.chosen,
            right: card.right,
            ask,
            choices,
        }
    }
}

impl ResultsView {
    fn of(scene: &Scene, language: Language) -> Option<Self> {
        let state = &scene.state;
        state.ending()?;
        let standing = |(place, player): (usize, Player<'_>)| StandingView {
            seat: player.seat(),
            place,
            medal: scene.winner().is_some() && place <= MEDALS,
            notes: notes_on(player, state, language),
        };
        let missed = |question: &Question| MissedQuestion {
            ask: question.ask.clone(),
            answer: question.shown_answer(),
        };
        Some(Self {
            headline: language.text(&wording::Headline(state)),
            winner: scene.winner(),
            cheers: scene.cheers(),
            standings: state.ranking().into_iter().map(standing).collect(),
            missed: state.missed_questions().map(missed).collect(),
        })
    }
}

/// How far a player has come, how they have answered, and how often they have won where that tells more.
fn notes_on(player: Player<'_>, state: &State, language: Language) -> Vec<String> {
    let mut notes =
        Vec::from_iter(player.square().map(|square| language.text(&web::Square { square: &square })));
    if player.tally() != Tally::default() {
        notes.push(language.text(&player.tally()));
    }
    let is_rematch = state.players().map(|player| u64::from(player.wins())).sum::<u64>() > 1;
    if is_rematch || notes.is_empty() {
        notes.push(language.text(&web::Wins { wins: &player.wins() }));
    }
    notes
}

impl PlaybackView {
    pub(super) fn of(playback: Playback, language: Language) -> Self {
        let together = playback.is_together();
        let Playback { start, beats } = playback;
        let worded = |beat: Beat| BeatView { told: told(&start.state, &beat.facts, language), beat };
        Self {
            squares: start.players.iter().map(|player| player.square.0).collect(),
            together,
            beats: beats.into_iter().map(worded).collect(),
        }
    }
}
