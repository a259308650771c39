//! Why a command that could be read is not carried out. `words` has the words.

use super::{Ending, Irreplaceable, PlayerId};
use crate::command::{GameKind, ParseError};
use crate::goose::{BUILT_IN, BoardError, Dice, Faces, Square};
use crate::grid::{Field, GridRules, Mark};
use crate::odds::OddsError;
use crate::text::{Fault, Language, NameError, excerpt, nearest};

/// A command that the game does not allow. It displays as the sentence for the player.
///
/// ```
/// let mut gameplay = goose_game::Gameplay::new();
/// let refusal = gameplay.execute(&gameplay.parse("move Topolino")?.unwrap()).unwrap_err();
/// assert_eq!(refusal.to_string(), "Topolino: not an existing player");
/// assert_eq!(refusal.code(), "unknown_player");
/// # Ok::<(), goose_game::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal(pub(crate) Reason, pub(crate) Language);

impl std::error::Error for Refusal {}

/// Why [`Gameplay::run`](super::Gameplay::run) did nothing. It displays as what it holds.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum RunError {
    /// The line is not a command.
    #[error(transparent)]
    Unreadable(#[from] ParseError),
    /// The game does not allow the command.
    #[error(transparent)]
    Refused(#[from] Refusal),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reason {
    DuplicatePlayer(PlayerId),
    UnknownPlayer { typed: String, nearest: Option<PlayerId> },
    BadName(NameError),
    CommaInName(Vec<String>),
    TooManyPlayers,
    NoPlayers,
    NoComputer,
    ComputerKeepsItsName,
    NotYourTurn { player: PlayerId, on_turn: PlayerId },
    GameOver(Ending),

    ZeroDie(Dice),
    BadTotal(Dice),
    WrongDiceCount { dice: Dice, typed: usize },
    FacesNeeded { player: PlayerId, opening: Faces },
    BadSquare { last: Square },
    SquareTaken { square: Square, by: PlayerId },
    NoOdds(OddsError),

    QuestionOpen(PlayerId),
    NoQuestion,
    TableJudges,
    NotAChoice { last: &'static str },
    RoundOpen,
    NamesNeeded,
    ComputerAnswersItself,
    NoTurns,
    RoundsOnly,
    QuizOnly,
    NotAReport { file: String },

    FieldTaken { field: Field, by: PlayerId },
    FieldNotYetFree(Field),
    ColumnFull(u8),
    BadField(&'static GridRules),
    NoField(&'static GridRules),
    MarkIsFree(Mark),
    AgainstYourself(PlayerId),
    NotInGame(PlayerId),
    RaceOnly(GameKind),
    GridOnly,
    ThinkingStopped,

    NothingToUndo,
    NothingToRedo,
    BadCount,
    UnknownTopic { typed: String, nearest: Option<&'static str> },
    UnknownBoard { typed: String, nearest: Option<&'static str> },
    BadBoard { file: String, error: BoardError },
    BadSave { file: String, fault: Fault },
    NotReplaced { file: String, found: Irreplaceable },
    CannotRead { file: String, cause: String },
    CannotWrite { file: String, cause: String },
}

impl Refusal {
    /// A stable name for the kind of refusal, such as `not_your_turn`; `--json` reports it as `error`.
    pub fn code(&self) -> &'static str {
        match self.0 {
            Reason::DuplicatePlayer(_) => "duplicate_player",
            Reason::UnknownPlayer { .. } => "unknown_player",
            Reason::BadName(_)
            | Reason::CommaInName(_)
            | Reason::ComputerKeepsItsName
            | Reason::ComputerAnswersItself => "bad_name",
            Reason::TooManyPlayers => "too_many_players",
            Reason::NoPlayers => "no_players",
            Reason::NoComputer => "no_computer",
            Reason::NotYourTurn { .. } => "not_your_turn",
            Reason::GameOver(_) => "game_over",
            Reason::ZeroDie(_) => "bad_die",
            Reason::BadTotal(_) => "bad_total",
            Reason::WrongDiceCount { .. } => "wrong_dice_count",
            Reason::FacesNeeded { .. } => "faces_needed",
            Reason::BadSquare { .. } => "bad_square",
            Reason::SquareTaken { .. } => "square_taken",
            Reason::NoOdds(_) => "no_odds",
            Reason::QuestionOpen(_) | Reason::RoundOpen => "question_open",
            Reason::NamesNeeded => "names_needed",
            Reason::NoTurns | Reason::RoundsOnly | Reason::QuizOnly => "wrong_game",
            Reason::NotAReport { .. } => "not_a_report",
            Reason::NoQuestion => "no_question",
            Reason::TableJudges => "no_answer",
            Reason::NotAChoice { .. } => "bad_choice",
            Reason::FieldTaken { .. } | Reason::FieldNotYetFree(_) | Reason::ColumnFull(_) => "field_taken",
            Reason::BadField(_) => "bad_field",
            Reason::NoField(_) => "no_field",
            Reason::MarkIsFree(_) => "seat_empty",
            Reason::AgainstYourself(_) => "against_yourself",
            Reason::NotInGame(_) => "not_in_game",
            Reason::RaceOnly(_) | Reason::GridOnly => "wrong_game",
            Reason::ThinkingStopped => "cancelled",
            Reason::NothingToUndo => "nothing_to_undo",
            Reason::NothingToRedo => "nothing_to_redo",
            Reason::BadCount => "bad_count",
            Reason::UnknownTopic { .. } => "unknown_topic",
            Reason::UnknownBoard { .. } => "unknown_board",
            Reason::BadBoard { .. } => "bad_board",
            Reason::BadSave { .. } => "bad_save",
            Reason::NotReplaced { .. } => "not_a_save",
            Reason::CannotRead { .. } => "cannot_read",
            Reason::CannotWrite { .. } => "cannot_write",
        }
    }
}

impl Refusal {
    /// What was probably meant by `line`, where that reads only as a stranger's move, as `move player Pippo` does.
    pub(crate) fn meant_instead(&self, line: &str, state: &super::State) -> Option<String> {
        if let Reason::UnknownPlayer { .. } = self.0 { crate::command::meant_line(line, state) } else { None }
    }
}

impl Reason {
    pub(crate) fn unknown_board(typed: &str) -> Self {
        let nearest = nearest(typed, BUILT_IN.iter().map(|built_in| built_in.name));
        Self::UnknownBoard { typed: excerpt(typed), nearest }
    }
}
