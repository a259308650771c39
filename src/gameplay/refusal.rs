//! Why a command that could be read is not carried out.

use super::Ending;
use crate::analysis::OddsError;
use crate::goose::{BUILT_IN, BoardError, Dice, MAX_PLAYERS, Square};
use crate::text::{Fault, Name, NameError, counted, excerpt, listed, nearest};
use crate::tictactoe::{Field, Mark};

/// A command that the game does not allow. It displays as the sentence for the player.
///
/// ```
/// let mut gameplay = goose_game::Gameplay::new();
/// let refusal = gameplay.execute(&gameplay.parse("move Topolino")?.unwrap()).unwrap_err();
/// assert_eq!(refusal.to_string(), "Topolino: not an existing player");
/// assert_eq!(refusal.code(), "unknown_player");
/// # Ok::<(), goose_game::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error(transparent)]
pub struct Refusal(pub(crate) Reason);

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Reason {
    #[error("{0}: already existing player")]
    DuplicatePlayer(Name),
    #[error("{typed}: not an existing player")]
    UnknownPlayer { typed: String, nearest: Option<Name> },
    #[error("{0}")]
    BadName(NameError),
    #[error("{}", comma_advice(.0))]
    CommaInName(Vec<String>),
    #[error("the table is full: a game has at most {MAX_PLAYERS} players")]
    TooManyPlayers,
    #[error("nobody is playing yet; join with `add player <name>`")]
    NoPlayers,
    #[error("{name}: not your turn. It is {on_turn}'s turn")]
    NotYourTurn { name: Name, on_turn: Name },
    #[error("the game is over: {}. Type `new` to play again", how_it_ended(.0))]
    GameOver(Ending),

    #[error("a die shows 1 to {}, not 0", Dice::SIDES)]
    ZeroDie,
    #[error("a total runs from 1 to {}", .0.highest_total())]
    BadTotal(Dice),
    #[error("{}", dice_advice(*.dice, *.typed))]
    WrongDiceCount { dice: Dice, typed: usize },
    #[error("a total of {total} from Start could be an opening, so give the dice, such as `{example}`")]
    FacesNeeded { total: u8, example: String },
    #[error("a player can be placed on the squares 0 (Start) to {}; {last} has to be reached", .last.0 - 1)]
    BadSquare { last: Square },
    #[error("{by} is on {square}, and players cannot share it")]
    SquareTaken { square: Square, by: Name },
    #[error("no odds: {0}")]
    NoOdds(OddsError),

    #[error("field {field} is taken by {by}")]
    FieldTaken { field: Field, by: Name },
    #[error("there is no such field: they run from 1 to 9")]
    BadField,
    #[error("which field? Give a number from 1 to 9")]
    NoField,
    #[error("the seat for {} is still empty; fill it with `add player <name>` or `add computer`", .0.letter())]
    SeatEmpty(Mark),
    #[error("{0}: you cannot play against yourself")]
    AgainstYourself(Name),
    #[error("{0}: not a player in this game")]
    NotInGame(Name),
    #[error("that is a Goose command, and the game in play is tic-tac-toe; `new goose` switches")]
    GooseOnly,
    #[error("that is a tic-tac-toe command, and the game in play is Goose; `new tictactoe` switches")]
    TicTacToeOnly,

    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("there is nothing to redo")]
    NothingToRedo,
    #[error("{typed}: no such command; {}", advice(*.nearest, "`help` lists them"))]
    UnknownTopic { typed: String, nearest: Option<&'static str> },
    #[error("{typed}: no such board or file; {}", advice(*.nearest, &built_in_boards()))]
    UnknownBoard { typed: String, nearest: Option<&'static str> },
    #[error("{file}:{}: {}", .error.line(), .error.cause())]
    BadBoard { file: String, error: BoardError },
    #[error("{file}:{fault}")]
    BadSave { file: String, fault: Fault },
    #[error("{file} is not a save, so it is not replaced; choose another name")]
    NotASave { file: String },
    #[error("cannot read {file}: {cause}")]
    CannotRead { file: String, cause: String },
    #[error("cannot write {file}: {cause}")]
    CannotWrite { file: String, cause: String },
}

impl Refusal {
    /// A stable name for the kind of refusal, such as `not_your_turn`; `--json` reports it as `error`.
    pub fn code(&self) -> &'static str {
        match self.0 {
            Reason::DuplicatePlayer(_) => "duplicate_player",
            Reason::UnknownPlayer { .. } => "unknown_player",
            Reason::BadName(_) | Reason::CommaInName(_) => "bad_name",
            Reason::TooManyPlayers => "too_many_players",
            Reason::NoPlayers => "no_players",
            Reason::NotYourTurn { .. } => "not_your_turn",
            Reason::GameOver(_) => "game_over",
            Reason::ZeroDie => "bad_die",
            Reason::BadTotal(_) => "bad_total",
            Reason::WrongDiceCount { .. } => "wrong_dice_count",
            Reason::FacesNeeded { .. } => "faces_needed",
            Reason::BadSquare { .. } => "bad_square",
            Reason::SquareTaken { .. } => "square_taken",
            Reason::NoOdds(_) => "no_odds",
            Reason::FieldTaken { .. } => "field_taken",
            Reason::BadField => "bad_field",
            Reason::NoField => "no_field",
            Reason::SeatEmpty(_) => "seat_empty",
            Reason::AgainstYourself(_) => "against_yourself",
            Reason::NotInGame(_) => "not_in_game",
            Reason::GooseOnly | Reason::TicTacToeOnly => "wrong_game",
            Reason::NothingToUndo => "nothing_to_undo",
            Reason::NothingToRedo => "nothing_to_redo",
            Reason::UnknownTopic { .. } => "unknown_topic",
            Reason::UnknownBoard { .. } => "unknown_board",
            Reason::BadBoard { .. } => "bad_board",
            Reason::BadSave { .. } => "bad_save",
            Reason::NotASave { .. } => "not_a_save",
            Reason::CannotRead { .. } => "cannot_read",
            Reason::CannotWrite { .. } => "cannot_write",
        }
    }
}

impl Reason {
    pub(crate) fn unknown_board(typed: &str) -> Self {
        let nearest = nearest(typed, BUILT_IN.iter().map(|built_in| built_in.name));
        Self::UnknownBoard { typed: excerpt(typed), nearest }
    }

    /// The players that the sentence names, in its order, so that they can keep their colours.
    pub(crate) fn names(&self) -> Vec<&Name> {
        match self {
            Self::NotYourTurn { name, on_turn } => vec![name, on_turn],
            Self::DuplicatePlayer(name)
            | Self::GameOver(Ending::Won(name))
            | Self::SquareTaken { by: name, .. }
            | Self::FieldTaken { by: name, .. }
            | Self::AgainstYourself(name)
            | Self::NotInGame(name) => vec![name],
            _ => Vec::new(),
        }
    }
}

fn how_it_ended(ending: &Ending) -> String {
    match ending {
        Ending::Won(name) => format!("{name} won"),
        Ending::Draw => "it was a draw".into(),
        Ending::Deadlock | Ending::Stopped => "nobody won".into(),
    }
}

fn comma_advice(names: &[String]) -> String {
    let rule = "a name with a comma needs quotes";
    if names.len() < 2 {
        return rule.into();
    }
    let commands = listed(names.iter().map(|name| format!("`add player {name}`")), "and");
    format!("add one player at a time: {commands} ({rule})")
}

fn dice_advice(dice: Dice, typed: usize) -> String {
    let typed = counted(typed, "number");
    match dice.count() {
        1 => format!("this board has one die: give one number from 1 to {}, not {typed}", Dice::SIDES),
        count => format!(
            "this board has {count} dice: give {count} numbers from 1 to {}, or one total from 1 to {}, not {typed}",
            Dice::SIDES,
            dice.highest_total()
        ),
    }
}

fn built_in_boards() -> String {
    format!("the built-in boards are {}", listed(BUILT_IN.iter().map(|built_in| built_in.name), "and"))
}

fn advice(nearest: Option<&str>, otherwise: &str) -> String {
    nearest.map_or_else(|| otherwise.into(), |meant| format!("did you mean `{meant}`?"))
}
