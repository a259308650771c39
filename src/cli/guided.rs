//! `goose_game play` and `goose_game ttt`.

use std::io::{self, IsTerminal};
use std::time::Duration;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Failure;
use super::games::{find_unfinished, previews};
use super::session::{Keeping, finish, start_session};
use super::shared::{BoardArgument, ScreenArguments, SharedFlags, open_board};
use crate::command::GameKind;
use crate::gameplay::Gameplay;
use crate::goose::Board;
use crate::grid::Level;
use crate::guided::{MOST_UNFINISHED_OFFERED, Opening, Opponent};
use crate::terminal::{self, Console, KeptGame, OutputForm, is_at_terminal};
use crate::text::Language;

// A doc comment on these structs would replace the subcommand's own in the help.
#[derive(Debug, Args)]
pub(super) struct PlayArguments {
    #[command(flatten)]
    board: BoardArgument,

    #[command(flatten)]
    guided: GuidedArguments,
}

#[derive(Debug, Args)]
pub(super) struct TicTacToeArguments {
    /// Tic-tac-toe, or one of its relatives
    #[arg(value_name = "GAME", ignore_case = true, default_value = GameKind::TicTacToe.name())]
    #[arg(value_parser = PossibleValuesParser::new(GameKind::on_a_grid().map(|(game, _)| game.name())).try_map(|name| grid_game_called(&name).ok_or("no such game")))]
    game: GameKind,

    /// Play against the computer [without a level it asks, or on a pipe is perfect]
    #[arg(long, value_name = "LEVEL", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Level::ALL.map(Level::word)).map(|word| Level::named(&word).unwrap_or_default()))]
    computer: Option<Option<Level>>,

    #[command(flatten)]
    guided: GuidedArguments,
}

#[derive(Debug, Args)]
struct GuidedArguments {
    /// Go on with the newest unfinished game
    #[arg(long)]
    resume: bool,

    #[command(flatten)]
    screen: ScreenArguments,
}

impl PlayArguments {
    pub(super) fn run(&self, flags: &SharedFlags, console: Console) -> Result<(), Failure> {
        let board = flags.board_with(&self.board)?;
        if let Some(game) = board.as_deref().and_then(grid_game_called) {
            return self.guided.run(flags, console, Opening::Game(game, Opponent::Anyone), None);
        }
        let opening = if board.is_none() && is_at_terminal() {
            Opening::Menu { language_is_chosen: flags.language.is_some(), unfinished: Vec::new() }
        } else {
            Opening::Game(GameKind::Goose, Opponent::Anyone)
        };
        self.guided.run(flags, console, opening, board.as_deref())
    }
}

impl TicTacToeArguments {
    pub(super) fn run(&self, flags: &SharedFlags, console: Console) -> Result<(), Failure> {
        let opponent = match self.computer {
            None => Opponent::Anyone,
            Some(None) => Opponent::SomeComputer,
            Some(Some(level)) => Opponent::Computer(level),
        };
        self.guided.run(flags, console, Opening::Game(self.game, opponent), None)
    }
}

impl GuidedArguments {
    fn run(
        &self,
        flags: &SharedFlags,
        mut console: Console,
        opening: Opening,
        board: Option<&str>,
    ) -> Result<(), Failure> {
        let gameplay = flags.new_gameplay(open_board(board)?);
        // The flags may stand before the subcommand too.
        let screen = ScreenArguments {
            speed: self.screen.speed.or(flags.screen.speed),
            plain: self.screen.plain || flags.screen.plain,
            countdown: self.screen.countdown.or(flags.screen.countdown),
        };
        if !self.resume && !flags.resume {
            return play(flags, gameplay, console, opening, None, screen);
        }
        let kind = if let Opening::Game(kind, _) = opening { kind } else { GameKind::Goose };
        let language = language_of(flags, gameplay.state().board());
        let unfinished = find_unfinished(&mut console, Some(kind.family()), board, language)?;
        play(flags, gameplay, console, Opening::Resumed, Some(unfinished), screen)
    }
}

fn grid_game_called(name: &str) -> Option<GameKind> {
    GameKind::spelled(&name.to_lowercase())
}

/// A pipe gets English without the flag, since scripts compare its lines.
fn language_of(flags: &SharedFlags, board: &Board) -> Language {
    if is_at_terminal() { flags.language_for(board) } else { flags.language.unwrap_or_default() }
}

pub(super) fn play(
    flags: &SharedFlags,
    mut gameplay: Gameplay,
    mut console: Console,
    mut opening: Opening,
    resumed: Option<KeptGame>,
    screen: ScreenArguments,
) -> Result<(), Failure> {
    let mut language = language_of(flags, gameplay.state().board());
    if is_at_terminal() && flags.language.is_none() {
        language = resumed.as_ref().and_then(KeptGame::language).unwrap_or(language);
    }
    gameplay.set_language(language);

    let mut offered = Vec::new();
    if let Opening::Menu { unfinished, .. } = &mut opening {
        let games = previews(&mut console, language).filter(|(_, game)| game.ending().is_none());
        (offered, *unfinished) = games.take(MOST_UNFINISHED_OFFERED).unzip();
    }
    let is_kept = io::stdin().is_terminal() || resumed.is_some();
    let keeping = if is_kept { Keeping::AsGuided } else { Keeping::OnlyIfResumed };
    let mut session = start_session(gameplay, console, OutputForm::default(), keeping, resumed);
    let speed = if screen.plain { None } else { Some(screen.speed.unwrap_or_default()) };
    let ran =
        terminal::guide(&mut session, opening, &offered, speed, screen.countdown.map(Duration::from_secs));
    finish(&mut session, ran)
}
