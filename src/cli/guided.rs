//! `goose_game play` and `goose_game ttt`.

use std::io::{self, IsTerminal};

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Failure;
use super::arguments::{Arguments, BoardArgument};
use super::games::{find_unfinished, games_that_open};
use super::play::{Keeping, finish, new_gameplay, open_board, start_session};
use crate::command::GameKind;
use crate::gameplay::Gameplay;
use crate::terminal::{self, Console, Guide, KeptGame, OutputForm, Speed, is_at_terminal};
use crate::tictactoe::Level;

// A doc comment on these structs would replace the subcommand's own in the help.
#[derive(Debug, Args)]
pub(super) struct PlayArguments {
    #[command(flatten)]
    board: BoardArgument,

    /// Go on with the newest unfinished game
    #[arg(long)]
    resume: bool,

    #[command(flatten)]
    screen: ScreenArguments,
}

#[derive(Debug, Args)]
pub(super) struct TicTacToeArguments {
    /// Play against the computer [without a level it asks, or on a pipe is perfect]
    #[arg(long, value_name = "LEVEL", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Level::ALL.map(Level::word)).map(|word| Level::named(&word).unwrap_or_default()))]
    computer: Option<Option<Level>>,

    /// Go on with the newest unfinished game
    #[arg(long)]
    resume: bool,

    #[command(flatten)]
    screen: ScreenArguments,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Args)]
pub(super) struct ScreenArguments {
    /// How fast a guided game shows a move [default: normal]
    #[arg(long, ignore_case = true)]
    speed: Option<Speed>,

    /// Print a guided game line after line, as for a screen reader, and draw no screen
    #[arg(long)]
    plain: bool,
}

impl PlayArguments {
    pub(super) fn run(&self, arguments: &Arguments, mut console: Console) -> Result<(), Failure> {
        let board = arguments.board_with(&self.board)?;
        let asks_which = board.is_none() && !self.resume && !arguments.resume && is_at_terminal();
        let guide = if asks_which { Guide::Choice(games_that_open(&mut console)) } else { Guide::Goose };
        start(arguments, console, guide, board.as_deref(), self.resume, self.screen)
    }
}

impl TicTacToeArguments {
    pub(super) fn run(&self, arguments: &Arguments, console: Console) -> Result<(), Failure> {
        let guide =
            Guide::TicTacToe { against_computer: self.computer.is_some(), level: self.computer.flatten() };
        start(arguments, console, guide, None, self.resume, self.screen)
    }
}

fn start(
    arguments: &Arguments,
    mut console: Console,
    guide: Guide,
    board: Option<&str>,
    resume: bool,
    screen: ScreenArguments,
) -> Result<(), Failure> {
    let gameplay = new_gameplay(arguments, open_board(board)?);
    let kind = if matches!(guide, Guide::TicTacToe { .. }) { GameKind::TicTacToe } else { GameKind::Goose };
    let unfinished =
        (resume || arguments.resume).then(|| find_unfinished(&mut console, Some(kind), board)).transpose()?;
    // The flags may stand before the subcommand too.
    let screen = ScreenArguments {
        speed: screen.speed.or(arguments.screen.speed),
        plain: screen.plain || arguments.screen.plain,
    };
    run(gameplay, console, if unfinished.is_some() { Guide::Resumed } else { guide }, unfinished, screen)
}

pub(super) fn run(
    gameplay: Gameplay,
    console: Console,
    guide: Guide,
    unfinished: Option<KeptGame>,
    screen: ScreenArguments,
) -> Result<(), Failure> {
    let keeping = if io::stdin().is_terminal() || unfinished.is_some() {
        Keeping::AsGuided
    } else {
        Keeping::OnlyIfResumed
    };
    let mut session = start_session(gameplay, console, OutputForm::default(), keeping, unfinished);
    let ran = terminal::guide(&mut session, guide, (!screen.plain).then(|| screen.speed.unwrap_or_default()));
    finish(&mut session, ran)
}
