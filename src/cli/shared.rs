//! The flags that several subcommands read, and what they name.

use clap::{Args, ValueHint};

use super::Failure;
use crate::chance::fresh_seed;
use crate::gameplay::{BoardChoice, Gameplay};
use crate::goose::Board;
use crate::terminal::{ColourChoice, LocalHost, Speed};
use crate::text::Language;

// A doc comment on these structs would replace the command's own in the help.
#[derive(Debug, Args)]
pub(super) struct SharedFlags {
    /// Print one JSON object for each command
    #[arg(long)]
    pub(super) json: bool,

    /// Go on with the newest unfinished game
    #[arg(long)]
    pub(super) resume: bool,

    #[command(flatten)]
    pub(super) screen: ScreenArguments,

    /// The Goose board: one that `boards` lists, or a TOML file [default: kata]
    #[arg(long, value_name = "NAME|FILE", value_hint = ValueHint::FilePath)]
    board: Option<String>,

    /// Make the throws, or a design, repeatable
    #[arg(long, global = true, value_name = "N")]
    pub(super) seed: Option<u64>,

    /// The language to play and print in: de, en, es, fr, it or nl [default: English; for `print` and a guided
    /// game at a terminal, the board's or else the system's]
    #[arg(long = "lang", global = true, value_name = "LANGUAGE")]
    pub(super) language: Option<Language>,

    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    pub(super) color: ColourChoice,

    /// Draw without box characters
    #[arg(long, global = true)]
    pub(super) ascii: bool,

    /// The `.toml` files among the scripts.
    #[arg(skip)]
    pub(super) board_files: Vec<String>,
}

#[derive(Debug, Args)]
pub(super) struct BoardArgument {
    /// The same as --board
    #[arg(value_name = "BOARD", value_hint = ValueHint::FilePath)]
    pub(super) bare_board: Option<String>,

    /// A board that `goose_game boards` lists, or a TOML file [default: kata]
    #[arg(long, value_name = "NAME|FILE", value_hint = ValueHint::FilePath)]
    pub(super) board: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Args)]
pub(super) struct ScreenArguments {
    /// How fast a guided game shows a move [default: normal]
    #[arg(long, ignore_case = true)]
    pub(super) speed: Option<Speed>,

    /// Print a guided game line after line, as for a screen reader, and draw no screen
    #[arg(long)]
    pub(super) plain: bool,

    /// Count down this time to think on each question's card
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u64).range(1..=3600))]
    pub(super) countdown: Option<u64>,
}

impl SharedFlags {
    /// `--seed`, or else a fresh one that is short enough to type.
    pub(super) fn seed_to_print(&self) -> u64 {
        self.seed.unwrap_or_else(|| fresh_seed() % 1_000_000)
    }

    /// The board named by `--board` or by a `.toml` file, if any is.
    pub(super) fn board(&self) -> Result<Option<String>, Failure> {
        self.board_with(&BoardArgument { bare_board: None, board: None })
    }

    /// As [`Self::board`], counting what a subcommand was given too.
    pub(super) fn board_with(&self, more: &BoardArgument) -> Result<Option<String>, Failure> {
        let mut named = self.board_files.iter().chain(&self.board).chain(&more.board).chain(&more.bare_board);
        let first = named.next().cloned();
        if named.next().is_some() {
            return Err(Failure::Unusable("more than one board is named; give one".into()));
        }
        Ok(first)
    }

    /// The language for people who play or print `board`: the flag's, the board's, or else the system's.
    pub(super) fn known_language(&self, board: &Board) -> Option<Language> {
        self.language.or(board.language()).or_else(system_language)
    }

    pub(super) fn language_for(&self, board: &Board) -> Language {
        self.known_language(board).unwrap_or_default()
    }

    /// It speaks English without the flag, since scripts compare its replies.
    pub(super) fn new_gameplay(&self, board: BoardChoice) -> Gameplay {
        let mut gameplay = Gameplay::on(board);
        gameplay.set_language(self.language.unwrap_or_default());
        match self.seed {
            Some(seed) => gameplay.seeded(seed),
            None => gameplay,
        }
    }
}

/// The first of the system's languages that is one of ours.
fn system_language() -> Option<Language> {
    // `LC_ALL=C` must win over `LANGUAGE` and over the settings of macOS, which sys-locale prefers.
    let overriding = std::env::var("LC_ALL").ok().filter(|locale| !locale.is_empty());
    match overriding {
        Some(locale) => locale.parse().ok(),
        None => sys_locale::get_locales().find_map(|locale| locale.parse().ok()),
    }
}

pub(super) fn open_board(name_or_file: Option<&str>) -> Result<BoardChoice, Failure> {
    match name_or_file {
        Some(board) => Ok(BoardChoice::open(&mut LocalHost::default(), board)?),
        None => Ok(BoardChoice::default()),
    }
}
