//! The sentence for each refusal. Scripts compare the English ones byte for byte.

use std::fmt;

use super::messages::{game, grid, quiz};
use super::{List, Phrase};
use crate::command::as_typed;
use crate::gameplay::{Ending, Irreplaceable, MOST_LOGGED_MOVES, Reason, Refusal};
use crate::goose::{BUILT_IN, MAX_PLAYERS};
use crate::odds::OddsError;
use crate::render::{Canvas, Role, Span, Spans};
use crate::text::{Language, MAX_NAME_CHARS, NameError};

pub(crate) fn write_refusal(out: &mut dyn Canvas, refusal: &Refusal) {
    let Refusal(reason, language) = refusal;
    language.prose(out, Role::Refusal, reason);
}

impl Phrase for Reason {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        let mut say = |sentence: &dyn Phrase| sentence.write(out, language);
        match self {
            Self::DuplicatePlayer(player) => say(&game::DuplicatePlayer { player }),
            Self::UnknownPlayer { typed, .. } => say(&game::UnknownPlayer { name: typed }),
            Self::BadName(error) => say(error),
            Self::CommaInName(names) if names.len() < 2 => say(&game::NameWithComma),
            Self::CommaInName(names) => {
                let commands: Vec<String> = names.iter().map(|name| format!("`add player {name}`")).collect();
                say(&game::OneAtATime { commands: &List::And(&commands) });
            }
            Self::TooManyPlayers => say(&game::TableFull { most: &MAX_PLAYERS }),
            Self::NoPlayers => say(&game::NobodyPlaying),
            Self::NoComputer => say(&game::NoComputer),
            Self::ComputerKeepsItsName => say(&game::ComputerKeepsItsName),
            Self::NotYourTurn { player, on_turn } => say(&game::NotYourTurn { player, other: on_turn }),
            Self::GameOver(Ending::Won(player)) => say(&game::OverWon { player }),
            Self::GameOver(Ending::Draw) => say(&game::OverDrawn),
            Self::GameOver(_) => say(&game::OverWithoutWinner),

            Self::ZeroDie(dice) => say(&game::ZeroDie { sides: &dice.sides() }),
            Self::BadTotal(dice) => say(&game::BadTotal { highest: &dice.highest_total() }),
            Self::WrongDiceCount { dice, typed } if dice.count() == 1 => {
                say(&game::NeedsOneDie { sides: &dice.sides(), typed });
            }
            Self::WrongDiceCount { dice, typed } => say(&game::NeedsDice {
                dice: &dice.count(),
                sides: &dice.sides(),
                highest: &dice.highest_total(),
                typed,
            }),
            Self::FacesNeeded { player, opening } => say(&game::NeedsFaces {
                total: &opening.total(),
                name: &&*as_typed(player.name(), false),
                faces: &opening.to_string(),
            }),
            Self::BadSquare { last } => say(&game::BadSquare { highest: &(last.0 - 1), last }),
            Self::SquareTaken { square, by } => say(&game::SquareTaken { player: by, square }),
            Self::NoOdds(OddsError::Cancelled) => say(&game::OddsCancelled),
            Self::NoOdds(_) => say(&game::OddsTooHard),

            Self::QuestionOpen(player) => say(&game::QuestionOpen { player }),
            Self::NoQuestion => say(&game::NoQuestion),
            Self::TableJudges => say(&game::TableJudges),
            Self::RoundOpen => say(&quiz::RoundOpen),
            Self::NamesNeeded => say(&quiz::NamesNeeded),
            Self::ComputerAnswersItself => say(&quiz::ComputerAnswersItself),
            Self::NoTurns => say(&quiz::NoTurns),
            Self::RoundsOnly => say(&quiz::RoundsOnly),
            Self::QuizOnly => say(&quiz::QuizOnly),
            Self::NotAReport { file } => say(&quiz::NotAReport { file }),
            Self::NotAChoice { last } => say(&game::NotAChoice { last }),

            Self::FieldTaken { field, by } => say(&grid::FieldTaken { field: &field.number(), player: by }),
            Self::FieldNotYetFree(field) => say(&grid::FieldNotYetFree { field: &field.number() }),
            Self::ColumnFull(column) => say(&grid::ColumnFull { column }),
            Self::BadField(rules) => {
                say(&grid::BadField { gravity: &rules.gravity, highest: &rules.highest_move() })
            }
            Self::NoField(rules) => {
                say(&grid::NoField { gravity: &rules.gravity, highest: &rules.highest_move() })
            }
            Self::MarkIsFree(mark) => say(&game::SeatEmpty { mark: &mark.letter() }),
            Self::AgainstYourself(player) => say(&game::AgainstYourself { player }),
            Self::NotInGame(player) => say(&game::NotInGame { player }),
            Self::RaceOnly(kind) => say(&grid::RaceOnly { game: &kind.name() }),
            Self::GridOnly => say(&grid::GridOnly),
            Self::ThinkingStopped => say(&grid::ThinkingStopped),

            Self::NothingToUndo => say(&game::NothingToUndo),
            Self::NothingToRedo => say(&game::NothingToRedo),
            Self::BadCount => say(&game::BadCount { most: &MOST_LOGGED_MOVES }),
            Self::UnknownTopic { typed, nearest: Some(meant) } => say(&game::MistypedTopic { typed, meant }),
            Self::UnknownTopic { typed, nearest: None } => say(&game::UnknownTopic { typed }),
            Self::UnknownBoard { typed, nearest: Some(meant) } => say(&game::MistypedBoard { typed, meant }),
            Self::UnknownBoard { typed, nearest: None } => {
                let names: Vec<&str> = BUILT_IN.iter().map(|board| board.name).collect();
                say(&game::UnknownBoard { typed, boards: &List::And(&names) });
            }
            Self::BadBoard { file, error } => say(&format!("{file}:{}: {}", error.line(), error.cause())),
            Self::BadSave { file, fault } => say(&format!("{file}:{fault}")),
            Self::NotReplaced { file, found: Irreplaceable::OtherFile } => say(&game::NotASave { file }),
            Self::NotReplaced { file, found: Irreplaceable::NewerSave } => say(&game::NewerSave { file }),
            Self::CannotRead { file, cause } => say(&game::CannotRead { file, cause }),
            Self::CannotWrite { file, cause } => say(&game::CannotWrite { file, cause }),
        }
    }
}

/// A further line for a person, where a player's name was mistyped. Scripts do not get it, since they compare
/// the refusal whole.
pub(crate) fn write_meant_player(out: &mut dyn Canvas, refusal: &Refusal) {
    if let Refusal(Reason::UnknownPlayer { nearest: Some(meant), .. }, language) = refusal {
        out.text("\n");
        language.write(out, &game::DidYouMean { meant });
    }
}

impl Phrase for NameError {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        match self {
            Self::Empty => game::NameEmpty.write(out, language),
            Self::TooLong(length) => game::NameTooLong { most: &MAX_NAME_CHARS, length }.write(out, language),
            Self::Control(control) => {
                let character = &format!("U+{:04X}", u32::from(*control));
                game::NameWithControl { character }.write(out, language);
            }
            Self::Damaged => game::NameDamaged.write(out, language),
        }
    }
}

impl fmt::Display for NameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::English.text(self))
    }
}

impl Refusal {
    /// The sentence as text tagged by meaning.
    pub fn spans(&self) -> Vec<Span> {
        let mut spans = Spans::default();
        write_refusal(&mut spans, self);
        spans.joined()
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        write_refusal(&mut text, self);
        f.write_str(&text)
    }
}
