//! `goose_game boards`, `goose_game odds` and `goose_game simulate`.

mod memory;

use std::io::{self, IsTerminal};
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::Path;

use clap::Args;

use super::Failure;
use super::shared::{BoardArgument, SharedFlags, open_board};
use crate::gameplay::Reason;
use crate::goose::{BUILT_IN, Board, BuiltIn, MAX_PLAYERS, Position};
use crate::odds::{self, Estimate, OddsError, Pace, Plan, SECONDS, SolverLimits, Watch};
use crate::odds_report::{BUILT_IN_NOTE, OddsReport, write_built_in};
use crate::render::Canvas;
use crate::terminal::Console;
use crate::terminal::progress::Supervisor;
use crate::text::printable;

// A doc comment on one of these structs would replace its subcommand's in the help.
#[derive(Debug, Args)]
pub(super) struct BoardsArguments {
    /// The board to print
    name: Option<String>,
}

#[derive(Debug, Args)]
struct ReportArguments {
    #[command(flatten)]
    board: BoardArgument,

    /// How many play
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=MAX_PLAYERS as i64))]
    players: u8,

    #[command(flatten)]
    pace: PaceArguments,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Debug, Args)]
pub(super) struct PaceArguments {
    /// How long one throw takes, for a game's length in minutes
    #[arg(long, value_name = "S", default_value_t = Pace::USUAL.seconds_per_throw, value_parser = seconds)]
    seconds_per_throw: f64,

    /// How much longer it takes with a question [default: 20, or 30 where everyone answers]
    #[arg(long, value_name = "S", value_parser = seconds)]
    seconds_per_question: Option<f64>,
}

impl PaceArguments {
    pub(super) fn pace_on(&self, board: &Board) -> Pace {
        let usual = if board.is_together() { Pace::TOGETHER } else { Pace::USUAL };
        let seconds_per_question = self.seconds_per_question.unwrap_or(usual.seconds_per_question);
        Pace { seconds_per_throw: self.seconds_per_throw, seconds_per_question }
    }
}

#[derive(Debug, Args)]
pub(super) struct OddsArguments {
    #[command(flatten)]
    report: ReportArguments,

    /// Use up to this much memory, such as 6GiB, and take as long as it needs [default: 1GiB, for a few minutes]
    #[arg(long, value_name = "SIZE", value_parser = memory::parse)]
    memory: Option<u64>,
}

#[derive(Debug, Args)]
pub(super) struct SimulateArguments {
    #[command(flatten)]
    report: ReportArguments,

    /// How many games to play
    #[arg(long, value_name = "G", default_value = "1000000", value_parser = at_least_one::<NonZeroU64>)]
    games: NonZeroU64,

    /// How many threads play them; the result is the same [default: one for each core]
    #[arg(long, value_name = "T", value_parser = at_least_one::<NonZeroUsize>)]
    threads: Option<NonZeroUsize>,
}

fn at_least_one<T: std::str::FromStr>(text: &str) -> Result<T, &'static str> {
    text.parse().map_err(|_| "give a whole number, 1 or more")
}

fn seconds(text: &str) -> Result<f64, String> {
    let (least, most) = SECONDS.into_inner();
    let seconds = text.parse().ok().filter(|seconds| SECONDS.contains(seconds));
    seconds.ok_or_else(|| format!("give a number from {least} to {most}"))
}

impl BoardsArguments {
    pub(super) fn run(&self, _: &SharedFlags, mut console: Console) -> Result<(), Failure> {
        match self.name.as_deref().map(|name| BuiltIn::named(name).ok_or(name)) {
            Some(Ok(built_in)) => console.write(|out| out.text(built_in.file)),
            Some(Err(file)) if Path::new(file).exists() => {
                return Err(Failure::Unusable(format!(
                    "{} is not a built-in board. To check a file of your own and read its rules, run:\n  \
                     goose_game --board {} -e rules",
                    printable(file),
                    shell_word(file)
                )));
            }
            Some(Err(name)) => return Err(Reason::unknown_board(name).into()),
            None => list_boards(&mut console)?,
        }
        Ok(console.flush()?)
    }
}

fn list_boards(console: &mut Console) -> Result<(), Failure> {
    for built_in in &BUILT_IN {
        let odds = built_in.board().odds(2).map_err(|error| Failure::Failed(error.to_string()))?;
        console.paragraph(|out| write_built_in(out, built_in, &odds));
    }
    // A program that reads the list gets a board on every line.
    if io::stdout().is_terminal() {
        console.remark(BUILT_IN_NOTE);
    }
    Ok(())
}

impl OddsArguments {
    pub(super) fn run(&self, flags: &SharedFlags, console: Console) -> Result<(), Failure> {
        let installed = memory::installed();
        // The system may grant more than it has, and end the program when that is used.
        let limits = self.memory.map(|bytes| SolverLimits::of_memory(bytes.min(installed.unwrap_or(bytes))));
        self.report.run(flags, console, None, |board, start, watch, question| {
            let solved = odds::solve_with(board, start, limits.unwrap_or(SolverLimits::USUAL), watch);
            solved.map(Estimate::Exact).map_err(|error| explain(&error, self.memory, installed, question))
        })
    }
}

impl SimulateArguments {
    pub(super) fn run(&self, flags: &SharedFlags, console: Console) -> Result<(), Failure> {
        let seed = flags.seed_to_print();
        let plan = Plan { games: self.games.get(), seed, threads: self.threads };
        self.report.run(flags, console, Some(seed), |board, start, watch, _| {
            let counts = odds::simulate(board, start, &plan, watch);
            counts.map(Estimate::Simulated).map_err(|error| error.to_string())
        })
    }
}

impl ReportArguments {
    /// `calculate` also gets the flags that name the board and the players, for its advice.
    fn run(
        &self,
        flags: &SharedFlags,
        mut console: Console,
        seed: Option<u64>,
        calculate: impl FnOnce(&Board, &Position, Watch<'_>, &str) -> Result<Estimate, String>,
    ) -> Result<(), Failure> {
        let named = flags.board_with(&self.board)?;
        let choice = open_board(named.as_deref())?;
        let board_argument = &shell_word(named.as_deref().unwrap_or(BUILT_IN[0].name));
        let question = format!("--board {board_argument} --players {}", self.players);
        let board = &*choice.board;
        let start = Position::start(&choice.board, self.players.into());
        let estimate = Supervisor::default().run(|watch| calculate(board, &start, watch, &question));
        let estimate = &estimate.map_err(Failure::Failed)?;
        let title = &choice.name();

        let report =
            OddsReport { title, board, board_argument, estimate, seed, pace: self.pace.pace_on(board) };
        if self.json || flags.json {
            console.line(|out| out.text(&report.to_json()));
        } else {
            let viewport = console.viewport();
            console.paragraph(|out| report.write(out, viewport));
        }
        Ok(console.flush()?)
    }
}

/// Why there are no exact odds, and what to run instead. `allowed` is the `--memory` that was given.
fn explain(error: &OddsError, allowed: Option<u64>, installed: Option<u64>, question: &str) -> String {
    let (cause, more) = match *error {
        OddsError::TooLarge { bytes } => memory::explain(bytes, allowed, installed),
        OddsError::TooSlow => (error.to_string(), allowed.is_none().then_some(1)),
        _ => return error.to_string(),
    };
    let longer = more.map(|gibibytes| {
        format!(
            "\nOr lift the limits, which may take long:\n  goose_game odds {question} --memory {gibibytes}GiB"
        )
    });
    // Games that are too long to solve can be so long that a million of them take a quarter of an hour.
    let games = if *error == OddsError::TooSlow { " --games 10000" } else { "" };
    format!(
        "{cause}. Run this instead:\n  goose_game simulate {question}{games}{}",
        longer.unwrap_or_default()
    )
}

/// `text` as a shell reads it back.
fn shell_word(text: &str) -> String {
    match printable(text) {
        plain if plain.chars().all(|c| c.is_alphanumeric() || "./_-".contains(c)) => plain.into_owned(),
        other => format!("'{}'", other.replace('\'', "'\\''")),
    }
}
