//! `goose_game odds` and `goose_game simulate`.

use std::num::{NonZeroU64, NonZeroUsize};

use super::Failure;
use super::arguments::{Arguments, Question};
use super::play::open_board;
use crate::analysis::{self, Estimate, OddsError, Plan, Watch};
use crate::chance::fresh_seed;
use crate::gameplay::Host;
use crate::goose::{Board, Position};
use crate::render::{Canvas, Report};
use crate::terminal::{Console, LocalHost};
use crate::text::printable;

pub(super) fn odds(arguments: &Arguments, console: Console, question: &Question) -> Result<(), Failure> {
    report(arguments, console, question, None, |board, start, watch| {
        analysis::solve(board, start, watch).map(Estimate::Exact)
    })
}

pub(super) fn simulate(
    arguments: &Arguments,
    console: Console,
    question: &Question,
    games: NonZeroU64,
    threads: Option<NonZeroUsize>,
) -> Result<(), Failure> {
    // The report prints the seed, so a fresh one is kept short enough to type.
    let plan = Plan {
        games: games.get(),
        seed: arguments.seed.unwrap_or_else(|| fresh_seed() % 1_000_000),
        threads,
    };
    report(arguments, console, question, Some(plan.seed), |board, start, watch| {
        analysis::simulate(board, start, &plan, watch).map(Estimate::Simulated)
    })
}

fn report(
    arguments: &Arguments,
    mut console: Console,
    question: &Question,
    seed: Option<u64>,
    calculate: impl Fn(&Board, &Position, Watch<'_>) -> Result<Estimate, OddsError>,
) -> Result<(), Failure> {
    let named = arguments.board_with(&question.board)?;
    let choice = open_board(named.as_deref())?;
    let start = Position::new(question.players.into());
    let estimate = (LocalHost::default().supervise(&|watch| calculate(&choice.board, &start, watch)))
        .map_err(|error| explain(&error, named.as_deref(), question.players))?;
    let (report, layout) = (
        Report { title: &choice.title(), board: &choice.board, estimate: &estimate, seed },
        console.layout(),
    );
    if question.json || arguments.json {
        console.line(|out| out.text(&report.to_json()));
    } else {
        console.paragraph(|out| report.write(out, layout));
    }
    Ok(console.flush()?)
}

fn explain(error: &OddsError, board: Option<&str>, players: u8) -> Failure {
    if !matches!(error, OddsError::TooLarge { .. } | OddsError::TooSlow) {
        return Failure::Failed(error.to_string());
    }
    let board = match printable(board.unwrap_or("kata")) {
        plain if plain.chars().all(|c| c.is_alphanumeric() || "./_-".contains(c)) => plain.into_owned(),
        other => format!("'{}'", other.replace('\'', "'\\''")),
    };
    Failure::Failed(format!(
        "{error}. Run this instead:\n  goose_game simulate --board {board} --players {players}"
    ))
}
