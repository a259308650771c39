//! The `[quiz]` of a save: the deck's place, the verdicts so far, and the question that is open.
//!
//! Questions are counted from 1, in the order of the board's file.

use serde::Serialize;

use super::read::read_count;
use crate::gameplay::quiz::{Deck, Open, Quiz, Record, Return, WaitingThrow, card_after};
use crate::gameplay::{Awaited, State, Tally};
use crate::goose::{Faces, Throw};
use crate::text::{Fault, Section, Value};

#[derive(Serialize)]
pub(super) struct SavedQuiz {
    drawn: String,
    guesses: String,
    missed: Vec<usize>,
    recent: Vec<usize>,
    held: Vec<usize>,
    rounds: u32,
    returns: Vec<(usize, u32)>,
    verdicts: Vec<String>,
    open: Option<SavedOpen>,
}

#[derive(Serialize)]
struct SavedOpen {
    question: usize,
    dice: Option<Faces>,
    total: Option<u8>,
}

impl SavedQuiz {
    /// `None` until a question has been drawn.
    pub(super) fn of(quiz: &Quiz) -> Option<Self> {
        let numbers = |cards: &[usize]| cards.iter().map(|card| card + 1).collect();
        (*quiz != Quiz::default()).then(|| Self {
            drawn: quiz.deck.drawn.to_string(),
            guesses: quiz.guesses.to_string(),
            missed: numbers(&quiz.missed),
            recent: numbers(&quiz.deck.recent),
            held: numbers(&quiz.deck.held),
            rounds: quiz.rounds,
            returns: quiz.returns.iter().map(|missed| (missed.card + 1, missed.round)).collect(),
            verdicts: quiz.records.iter().map(|record| saved_record(record)).collect(),
            open: quiz.open.as_ref().map(saved_open),
        })
    }
}

/// One text for each question, since TOML's lists of 2,000 questions by 64 players would be slow to read.
fn saved_record(record: &Record) -> String {
    let tallies: String =
        record.tallies.iter().map(|tally| format!(" {}:{}", tally.right, tally.wrong)).collect();
    format!("{}{tallies}", record.card + 1)
}

fn saved_open(open: &Open) -> SavedOpen {
    match *open {
        Open::Round(card) => SavedOpen { question: card + 1, dice: None, total: None },
        Open::Move(WaitingThrow { card, throw, .. }) => SavedOpen {
            question: card + 1,
            dice: throw.faces(),
            total: throw.faces().is_none().then_some(throw.total()),
        },
    }
}

/// `state` has all but its quiz.
pub(super) fn read_quiz(table: Section<'_>, state: &State) -> Result<Quiz, Fault> {
    table.allow_only(&[
        "drawn", "guesses", "missed", "recent", "held", "rounds", "returns", "verdicts", "open",
    ])?;
    if !state.board().has_questions() {
        return Err(table.fault("this save has a quiz, and its board has no questions"));
    }
    let cards = |key| table.each(key, |number| read_card(number, state));
    let drawn = read_count(table.require("drawn")?)?;
    let mut quiz = Quiz {
        deck: Deck { drawn, recent: cards("recent")?, held: cards("held")? },
        guesses: read_count(table.require("guesses")?)?,
        open: table.optional("open", |open| read_open(open.table()?, state, drawn))?,
        missed: cards("missed")?,
        records: Vec::new(),
        rounds: table.optional("rounds", |rounds| rounds.number(0..=u32::MAX))?.unwrap_or_default(),
        returns: table.each("returns", |pair| read_return(pair, state))?,
    };
    for Record { card, tallies } in table.each("verdicts", |text| read_record(text, state))? {
        quiz.record_mut(card).tallies = tallies;
    }
    // Version 3 knows which questions were missed, but not by whom.
    for card in quiz.missed.clone() {
        quiz.record_mut(card);
    }
    Ok(quiz)
}

fn read_card(number: Value<'_>, state: &State) -> Result<usize, Fault> {
    Ok(number.number_as("a question's number,", 1..=state.board().questions().len())? - 1)
}

fn read_return(pair: Value<'_>, state: &State) -> Result<Return, Fault> {
    match pair.list()?[..] {
        [question, round] => {
            Ok(Return { card: read_card(question, state)?, round: round.number(1..=u32::MAX)? })
        }
        _ => Err(pair.fault("each of `returns` is a question's number and a round, as in `[7, 12]`")),
    }
}

fn read_record(text: Value<'_>, state: &State) -> Result<Record, Fault> {
    let mut parts = text.text()?.split_whitespace();
    let tally = |part: &str| {
        let (right, wrong) = part.split_once(':')?;
        Some(Tally { right: right.parse().ok()?, wrong: wrong.parse().ok()? })
    };
    let number = parts.next().and_then(|number| number.parse::<usize>().ok());
    match (number, parts.map(tally).collect::<Option<Vec<_>>>()) {
        (Some(number), Some(tallies))
            if (1..=state.board().questions().len()).contains(&number)
                && tallies.len() <= state.players().len() =>
        {
            Ok(Record { card: number - 1, tallies })
        }
        _ => Err(text.fault("each of `verdicts` is a question's number, and `right:wrong` for each player")),
    }
}

fn read_open(table: Section<'_>, state: &State, drawn: u64) -> Result<Open, Fault> {
    if let Awaited::Round = state.awaited() {
        table.allow_only(&["question"])?;
        return read_card(table.require("question")?, state).map(Open::Round);
    }
    table.allow_only(&["question", "dice", "total"])?;
    // In version 3 it is the last that was drawn.
    let last_drawn =
        card_after(state.generator.seed(), drawn.wrapping_sub(1), state.board().questions().len());
    let card = table.optional("question", |number| read_card(number, state))?.unwrap_or(last_drawn);
    let throw = read_throw(table, state)?;
    let waiting = || {
        let player = state.next_player().filter(|player| player.level().is_none())?;
        let on = state.position()?.asks(state.board(), player.seat(), throw)?;
        Some(Open::Move(WaitingThrow { player: player.id().clone(), throw, on, card }))
    };
    waiting().ok_or_else(|| table.fault("this position is impossible: that throw draws no question"))
}

fn read_throw(table: Section<'_>, state: &State) -> Result<Throw, Fault> {
    let dice = state.board().dice();
    if let Some(total) = table.optional("total", |total| total.number(1..=dice.highest_total()))? {
        return Ok(Throw::Total(total));
    }
    let faces = table.each("dice", |face| face.number_as("faces", 1..=dice.sides()))?;
    if faces.len() != dice.count() {
        return Err(table.fault(format!("`dice` needs one face for each die: {}", dice.count())));
    }
    Ok(Throw::Faces(faces.into_iter().collect()))
}
