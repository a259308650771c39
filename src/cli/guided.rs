//! `goose_game play` and `goose_game ttt`.

use std::io::{self, IsTerminal};

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Failure;
use super::arguments::{Arguments, BoardArgument};
use super::games::find_unfinished;
use super::play::{finish, new_gameplay, open_board, start_session};
use crate::command::GameKind;
use crate::gameplay::Gameplay;
use crate::terminal::{self, Console, Guide, Input, KeptGame, OutputForm};
use crate::tictactoe::Level;

// A doc comment on these structs would replace the subcommand's own in the help.
#[derive(Debug, Args)]
pub(super) struct PlayArguments {
    #[command(flatten)]
    board: BoardArgument,

    /// Go on with the newest unfinished game
    #[arg(long)]
    resume: bool,
}

#[derive(Debug, Args)]
pub(super) struct TicTacToeArguments {
    /// Play against the computer [default level: perfect]
    #[arg(long, value_name = "LEVEL", num_args = 0..=1, default_missing_value = "perfect", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Level::ALL.map(Level::word)).map(|word| Level::named(&word).unwrap_or_default()))]
    computer: Option<Level>,

    /// Go on with the newest unfinished game
    #[arg(long)]
    resume: bool,
}

impl PlayArguments {
    pub(super) fn run(&self, arguments: &Arguments, console: Console) -> Result<(), Failure> {
        start(arguments, console, Guide::Goose, arguments.board_with(&self.board)?.as_deref(), self.resume)
    }
}

impl TicTacToeArguments {
    pub(super) fn run(&self, arguments: &Arguments, console: Console) -> Result<(), Failure> {
        start(arguments, console, Guide::TicTacToe { computer: self.computer }, None, self.resume)
    }
}

fn start(
    arguments: &Arguments,
    mut console: Console,
    guide: Guide,
    board: Option<&str>,
    resume: bool,
) -> Result<(), Failure> {
    let gameplay = new_gameplay(arguments, open_board(board)?);
    let kind = if matches!(guide, Guide::TicTacToe { .. }) { GameKind::TicTacToe } else { GameKind::Goose };
    let unfinished =
        (resume || arguments.resume).then(|| find_unfinished(&mut console, Some(kind), board)).transpose()?;
    run(gameplay, console, if unfinished.is_some() { Guide::Resumed } else { guide }, unfinished)
}

pub(super) fn run(
    gameplay: Gameplay,
    console: Console,
    guide: Guide,
    unfinished: Option<KeptGame>,
) -> Result<(), Failure> {
    let keep = (io::stdin().is_terminal() || unfinished.is_some()).then_some(true);
    let mut session = start_session(gameplay, console, OutputForm::default(), keep, unfinished);
    let ran = terminal::guide(&mut session, &mut Input::new(None), guide);
    finish(&mut session, ran)
}
