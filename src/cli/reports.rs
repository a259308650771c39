//! `goose_game boards`, `goose_game odds` and `goose_game simulate`.

use std::num::{NonZeroU64, NonZeroUsize};

use clap::Args;

use super::Failure;
use super::arguments::{Arguments, BoardArgument};
use super::play::open_board;
use crate::analysis::{self, Estimate, OddsError, Plan, Watch};
use crate::chance::fresh_seed;
use crate::gameplay::{Host, Reason};
use crate::goose::{BUILT_IN, Board, BuiltIn, MAX_PLAYERS, Position};
use crate::render::{Canvas, Report, Role};
use crate::terminal::{Console, LocalHost};
use crate::text::printable;

// What `odds` and `simulate` are asked about. A doc comment here would replace theirs in the help.
#[derive(Debug, Args)]
pub(super) struct OddsArguments {
    #[command(flatten)]
    board: BoardArgument,

    /// How many play
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=MAX_PLAYERS as i64))]
    players: u8,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn at_least_one<T: std::str::FromStr>(text: &str) -> Result<T, &'static str> {
    text.parse().map_err(|_| "give a whole number, 1 or more")
}

#[derive(Debug, Args)]
pub(super) struct SimulateArguments {
    #[command(flatten)]
    question: OddsArguments,
    /// How many games to play
    #[arg(long, value_name = "G", default_value = "1000000", value_parser = at_least_one::<NonZeroU64>)]
    games: NonZeroU64,
    /// How many threads play them; the result is the same [default: one for each core]
    #[arg(long, value_name = "T", value_parser = at_least_one::<NonZeroUsize>)]
    threads: Option<NonZeroUsize>,
}

#[derive(Debug, Args)]
pub(super) struct BoardsArguments {
    /// The board to print
    name: Option<String>,
}

impl BoardsArguments {
    pub(super) fn run(&self, _: &Arguments, console: Console) -> Result<(), Failure> {
        boards(console, self.name.as_deref())
    }
}

impl OddsArguments {
    pub(super) fn run(&self, arguments: &Arguments, console: Console) -> Result<(), Failure> {
        odds(arguments, console, self)
    }
}

impl SimulateArguments {
    pub(super) fn run(&self, arguments: &Arguments, console: Console) -> Result<(), Failure> {
        simulate(arguments, console, &self.question, self.games, self.threads)
    }
}

fn boards(mut console: Console, name: Option<&str>) -> Result<(), Failure> {
    match name.map(|name| BuiltIn::named(name).ok_or(name)) {
        Some(Ok(built_in)) => console.write(|out| out.text(built_in.file)),
        Some(Err(name)) => return Err(Reason::unknown_board(name).into()),
        None => BUILT_IN.iter().for_each(|built_in| {
            console.paragraph(|out| {
                out.put(Role::Keyword, &format!("{:9}", built_in.name));
                out.text(built_in.summary);
            });
        }),
    }
    Ok(console.flush()?)
}

fn odds(arguments: &Arguments, console: Console, question: &OddsArguments) -> Result<(), Failure> {
    report(arguments, console, question, None, |board, start, watch| {
        analysis::solve(board, start, watch).map(Estimate::Exact)
    })
}

fn simulate(
    arguments: &Arguments,
    console: Console,
    question: &OddsArguments,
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
    question: &OddsArguments,
    seed: Option<u64>,
    calculate: impl Fn(&Board, &Position, Watch<'_>) -> Result<Estimate, OddsError>,
) -> Result<(), Failure> {
    let named = arguments.board_with(&question.board)?;
    let choice = open_board(named.as_deref())?;
    let start = Position::start(&choice.board, question.players.into());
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
