//! The flags and subcommands.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use super::Failure;
use super::bots::BotCommand;
use super::design::DesignArguments;
use super::grade::GradeArguments;
use super::guided::{PlayArguments, TicTacToeArguments};
use super::print::PrintArguments;
use super::reports::{BoardsArguments, OddsArguments, SimulateArguments};
use super::shared::{ScreenArguments, SharedFlags};
use super::study::StudyArguments;

pub(super) const EXAMPLES: &str = "\
Examples:
  goose_game                       type commands; `help` lists them
  goose_game play --board classic  a guided Goose game for a family
  goose_game play --lang es        the same in Spanish, with a choice of games
  goose_game ttt --computer        guided tic-tac-toe against the computer
  goose_game game.goose            run a script
  goose_game grade -- python3 goose.py
  goose_game -e 'add player Ann' -e roll --json
  goose_game boards kata > my.toml; goose_game odds my.toml --players 3

Exit status:
  0  everything was accepted, or the run was interactive
  1  a line was refused or unreadable, a check failed, or there are no odds
  2  bad flags, or a file that cannot be read or written

Environment:
  GOOSE_GAME_HOME  the folder for history and kept games
  LC_ALL, LANG     the language of guided games and of `print`
  NO_COLOR         turns colour off";

/// The Game of the Goose and tic-tac-toe, played by typed commands
#[derive(Debug, Parser)]
#[command(name = "goose_game", version, after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Scripts to run, `-` being standard input; a .toml file is a board
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Run this command; may be repeated
    #[arg(short = 'e', long = "execute", value_name = "COMMAND", allow_hyphen_values = true)]
    commands: Vec<OsString>,

    /// Stay interactive after the scripts
    #[arg(short, long)]
    pub(super) interactive: bool,

    /// Print each command, behind `> `, before its reply
    #[arg(long)]
    pub(super) echo: bool,

    /// Stop at the first line that is refused or unreadable
    #[arg(long)]
    pub(super) bail: bool,

    /// Replay transcripts as --echo prints them, and compare the replies
    #[arg(long, value_name = "FILE", num_args = 1..)]
    #[arg(conflicts_with_all = ["commands", "interactive", "echo", "bail", "json", "resume"])]
    pub(super) check: Vec<PathBuf>,

    #[command(flatten)]
    pub(super) shared: SharedFlags,

    #[command(subcommand)]
    pub(super) mode: Option<Mode>,

    /// `files` and `commands` together, in the order they were given.
    #[arg(skip)]
    pub(super) sources: Vec<ScriptArgument>,
}

#[derive(Debug)]
pub(super) enum ScriptArgument {
    File(PathBuf),
    Command(OsString),
}

#[derive(Debug, Subcommand)]
// Building the flags of every subcommand would be a tenth of the start-up time.
#[command(defer = true)]
pub(super) enum Mode {
    /// A guided Goose game: it asks for names, keeps the turns and draws the board
    Play(PlayArguments),
    /// Guided tic-tac-toe
    #[command(alias = "tictactoe")]
    Ttt(TicTacToeArguments),
    /// List the kept games, and the file to `load` for each
    Games,
    /// List the built-in boards, or print one as a starting point for your own
    Boards(BoardsArguments),
    /// Each seat's exact chance to win, and the length of a game
    Odds(OddsArguments),
    /// Play many games: chances, game lengths and where players land
    Simulate(SimulateArguments),
    /// One player alone on a board, exactly: the throws needed, and what each square does
    Study(StudyArguments),
    /// Design a fair board of a given length, or mend your own
    Design(DesignArguments),
    /// Make a page to print: the board, its cards, the rules and tokens
    Print(PrintArguments),
    /// Test another program of the Goose kata against this one
    Grade(GradeArguments),
    #[command(flatten)]
    Bot(BotCommand),
    /// Print completions for a shell
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man,
}

fn is_board_file(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

impl Arguments {
    /// Reads the program's arguments. `--help` and `--version` come back as errors too.
    pub(super) fn from_command_line() -> Result<Self, clap::Error> {
        let matches = Self::command().try_get_matches()?;
        let mut arguments = Self::from_arg_matches(&matches)?;
        let places = |id| matches.indices_of(id).into_iter().flatten();
        let mut sources = BTreeMap::new();
        for (place, file) in places("files").zip(&arguments.files) {
            if is_board_file(file) {
                arguments.shared.board_files.push(file.to_string_lossy().into_owned());
            } else {
                sources.insert(place, ScriptArgument::File(file.clone()));
            }
        }
        for (place, command) in places("commands").zip(&arguments.commands) {
            sources.insert(place, ScriptArgument::Command(command.clone()));
        }
        arguments.sources = sources.into_values().collect();
        Ok(arguments)
    }

    /// Refuses flags that stand before a subcommand which would ignore them.
    pub(super) fn ensure_fits(&self, mode: &Mode) -> Result<(), Failure> {
        let guided = matches!(mode, Mode::Play(_) | Mode::Ttt(_));
        let report = matches!(mode, Mode::Odds(_) | Mode::Simulate(_) | Mode::Study(_));
        let takes_board = report || matches!(mode, Mode::Play(_) | Mode::Design(_) | Mode::Print(_));
        if matches!(mode, Mode::Bot(_)) && self.shared.board()?.is_some() {
            let cause =
                "the bots take no board: players choose a built-in one, with turns and without questions";
            return Err(Failure::Unusable(cause.into()));
        }
        let misplaced = [
            (!self.sources.is_empty(), "a script or -e"),
            (self.interactive, "-i"),
            (self.echo, "--echo"),
            (self.bail, "--bail"),
            (!self.check.is_empty(), "--check"),
            (self.shared.json && !report && !matches!(mode, Mode::Grade(_)), "--json"),
            (self.shared.resume && !guided, "--resume"),
            (self.shared.screen != ScreenArguments::default() && !guided, "--plain or --speed"),
            (self.shared.board()?.is_some() && !takes_board, "a board"),
        ];
        match misplaced.into_iter().find(|&(given, _)| given) {
            Some((_, what)) => Err(Failure::Unusable(format!("{what} cannot be used with this subcommand"))),
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_flags_are_consistent() {
        Arguments::command().debug_assert();
    }
}
