//! Where things stand in a guided game, as the play screen draws it.

use serde::Serialize;
use ts_rs::TS;

use super::boards::title_of;
use super::pieces::Piece;
use super::playback::told;
use crate::gameplay::{Gameplay, Player, State, Tally};
use crate::goose::Question;
use crate::grid::{Field, Grid, Mark};
use crate::guided::{Guide, Prompt, Results, Standing, wording};
use crate::render::tokens::{Colour, Palette, initials};
use crate::text::Language;
use crate::words::messages::web;

/// As many moves as the panel has room for.
const STORY_MOVES: usize = 6;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct Scene {
    title: String,
    players: Vec<SeatView>,
    /// The seat on turn.
    turn: Option<usize>,
    dice: DiceKind,
    /// Only in tic-tac-toe.
    grid: Option<Vec<FieldView>>,
    /// The sentences of the last moves, the oldest first.
    story: Vec<Vec<Piece>>,
    question: Option<QuestionView>,
    results: Option<ResultsView>,
    can_undo: bool,
}

#[derive(Serialize, TS)]
pub(super) struct SeatView {
    name: String,
    initials: String,
    colour: Colour,
    square: u16,
    rest: u8,
    trapped: bool,
    mark: Option<MarkName>,
    wins: u32,
}

#[derive(Serialize, TS)]
struct DiceKind {
    count: usize,
    sides: u8,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "lowercase")]
enum MarkName {
    X,
    O,
}

#[derive(Serialize, TS)]
struct FieldView {
    mark: Option<MarkName>,
    winning: bool,
}

#[derive(Serialize, TS)]
struct QuestionView {
    stage: QuestionStage,
    ask: String,
    choices: Vec<String>,
    /// Only once it has been revealed.
    answer: Option<String>,
    /// An answer that did not match, and that the table may count as right.
    typed: Option<String>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "lowercase")]
enum QuestionStage {
    Asking,
    Judging,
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
    notes: Vec<String>,
}

#[derive(Serialize, TS)]
struct MissedQuestion {
    ask: String,
    answer: Option<String>,
}

impl Scene {
    pub(super) fn of(gameplay: &Gameplay, guide: &Guide) -> Self {
        let state = gameplay.state();
        let language = gameplay.language();
        let dice = state.board().dice();
        let title = match state.grid() {
            Some(_) => language.text(&web::Tictactoe),
            None => title_of(state.board(), language),
        };
        Self {
            title,
            players: SeatView::all(state),
            turn: state.turn().map(|player| player.seat()),
            dice: DiceKind { count: dice.count(), sides: dice.sides() },
            grid: state.grid().map(fields_of),
            story: told_moves(gameplay, STORY_MOVES),
            question: guide.prompt().and_then(QuestionView::of),
            results: Results::of(state).map(|results| ResultsView::of(&results, state, language)),
            can_undo: gameplay.can_undo(),
        }
    }
}

/// The sentences of the last `count` moves, the oldest first.
pub(super) fn told_moves(gameplay: &Gameplay, count: usize) -> Vec<Vec<Piece>> {
    let state = gameplay.state();
    let language = gameplay.language();
    let moves = gameplay.last_moves(count);
    moves.iter().map(|facts| told(state, facts, language)).collect()
}

impl SeatView {
    pub(super) fn all(state: &State) -> Vec<Self> {
        let palette = Palette::of(state);
        let seat = |(player, initials): (Player<'_>, String)| {
            // A token that waits for an answer shows on the square that asks.
            let asked_on =
                state.open_question().filter(|open| open.player == player.id()).map(|open| open.on.0);
            Self {
                name: player.name().into(),
                initials,
                colour: palette.colour(player.id().colour()),
                square: asked_on.or(player.square()).unwrap_or(0),
                rest: player.rest(),
                trapped: player.is_trapped(),
                mark: player.mark().map(MarkName::of),
                wins: player.wins(),
            }
        };
        state.players().zip(initials(state)).map(seat).collect()
    }
}

impl MarkName {
    fn of(mark: Mark) -> Self {
        match mark {
            Mark::X => Self::X,
            Mark::O => Self::O,
        }
    }
}

fn fields_of(grid: Grid) -> Vec<FieldView> {
    let view = |field| FieldView {
        mark: grid.mark_on(field).map(MarkName::of),
        winning: grid.is_in_winning_line(field),
    };
    Field::all().map(view).collect()
}

impl QuestionView {
    fn of(prompt: &Prompt) -> Option<Self> {
        match prompt {
            Prompt::Question { question, .. } => Some(Self::asking(question)),
            Prompt::Verdict { question, typed, .. } => Some(Self {
                stage: QuestionStage::Judging,
                answer: question.shown_answer(),
                typed: typed.clone(),
                ..Self::asking(question)
            }),
            _ => None,
        }
    }

    fn asking(question: &Question) -> Self {
        Self {
            stage: QuestionStage::Asking,
            ask: question.ask.clone(),
            choices: question.choices.clone(),
            answer: None,
            typed: None,
        }
    }
}

impl ResultsView {
    fn of(results: &Results, state: &State, language: Language) -> Self {
        let standing = |standing: &Standing| {
            let player = state.find_id(&standing.player)?;
            Some(StandingView {
                seat: player.seat(),
                place: standing.place,
                notes: notes_on(player, state, language),
            })
        };
        let mut headline = String::new();
        wording::write_result(&mut headline, &results.ending, language);
        let missed = |question: &Question| MissedQuestion {
            ask: question.ask.clone(),
            answer: question.shown_answer(),
        };
        Self {
            headline,
            winner: state.winner().and_then(|winner| state.find_id(winner)).map(|winner| winner.seat()),
            cheers: results.cheers,
            standings: results.standings.iter().filter_map(standing).collect(),
            missed: results.missed.iter().map(missed).collect(),
        }
    }
}

/// How far a player has come, how they have answered, and after a rematch how often they have won.
fn notes_on(player: Player<'_>, state: &State, language: Language) -> Vec<String> {
    let mut notes =
        Vec::from_iter(player.square().map(|square| language.text(&web::Square { square: &square })));
    if player.tally() != Tally::default() {
        let mut note = String::new();
        wording::write_tally(&mut note, player.tally(), language);
        notes.push(note);
    }
    let is_rematch = state.players().filter(|player| player.wins() > 0).count() > 1
        || state.players().any(|player| player.wins() > 1);
    if is_rematch || state.grid().is_some() {
        notes.push(language.text(&web::Wins { wins: &player.wins() }));
    }
    notes
}
