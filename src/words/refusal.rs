//! The sentence for each refusal. Scripts compare them byte for byte.

use std::fmt;

use crate::command::as_typed;
use crate::gameplay::{Ending, Irreplaceable, MOST_LOGGED_MOVES, PlayerId, Reason, Refusal};
use crate::goose::{BUILT_IN, Dice, MAX_PLAYERS};
use crate::render::{Canvas, Role, Span, Spans};
use crate::text::{counted, listed};

pub(crate) fn write_refusal(out: &mut impl Canvas, refusal: &Refusal) {
    let mut around = |before: &str, player: &PlayerId, after: &str| {
        out.prose(Role::Refusal, before);
        out.player(player);
        out.prose(Role::Refusal, after);
    };
    let sentence = match &refusal.0 {
        Reason::DuplicatePlayer(player) => return around("", player, ": already existing player"),
        Reason::NotYourTurn { player, on_turn } => {
            around("", player, ": not your turn. It is ");
            return around("", on_turn, "'s turn");
        }
        Reason::GameOver(Ending::Won(winner)) => {
            return around("the game is over: ", winner, " won. Type `new` to play again");
        }
        Reason::SquareTaken { square, by } => {
            return around("", by, &format!(" is on {square}, and players cannot share it"));
        }
        Reason::FieldTaken { field, by } => return around(&format!("field {field} is taken by "), by, ""),
        Reason::AgainstYourself(player) => return around("", player, ": you cannot play against yourself"),
        Reason::NotInGame(player) => return around("", player, ": not a player in this game"),

        Reason::GameOver(Ending::Draw) => "the game is over: it was a draw. Type `new` to play again".into(),
        Reason::GameOver(_) => "the game is over: nobody won. Type `new` to play again".into(),
        Reason::UnknownPlayer { typed, .. } => format!("{typed}: not an existing player"),
        Reason::BadName(error) => error.to_string(),
        Reason::CommaInName(names) => comma_advice(names),
        Reason::TooManyPlayers => format!("the table is full: a game has at most {MAX_PLAYERS} players"),
        Reason::NoPlayers => "nobody is playing yet; join with `add player <name>`".into(),
        Reason::NoComputer => "the computer is not playing; seat it with `add computer`".into(),

        Reason::ZeroDie(dice) => format!("a die shows 1 to {}, not 0", dice.sides()),
        Reason::BadTotal(dice) => format!("a total runs from 1 to {}", dice.highest_total()),
        Reason::WrongDiceCount { dice, typed } => dice_advice(*dice, *typed),
        Reason::FacesNeeded { player, opening } => format!(
            "a total of {} from Start could be an opening, so give the dice, such as `move {} {opening}`",
            opening.total(),
            as_typed(player.name(), false)
        ),
        Reason::BadSquare { last } => {
            format!(
                "a player can be placed on the squares 0 (Start) to {}; {last} has to be reached",
                last.0 - 1
            )
        }
        Reason::NoOdds(error) => format!("no odds: {error}"),

        Reason::BadField => "there is no such field: they run from 1 to 9".into(),
        Reason::NoField => "which field? Give a number from 1 to 9".into(),
        Reason::MarkIsFree(mark) => {
            format!(
                "the seat for {} is still empty; fill it with `add player <name>` or `add computer`",
                mark.letter()
            )
        }
        Reason::GooseOnly => {
            "that is a Goose command, and the game in play is tic-tac-toe; `new goose` switches".into()
        }
        Reason::TicTacToeOnly => {
            "that is a tic-tac-toe command, and the game in play is Goose; `new tictactoe` switches".into()
        }

        Reason::NothingToUndo => "there is nothing to undo".into(),
        Reason::NothingToRedo => "there is nothing to redo".into(),
        Reason::BadCount => format!("`log` shows 1 to {MOST_LOGGED_MOVES} moves"),
        Reason::UnknownTopic { typed, nearest } => {
            format!("{typed}: no such command; {}", advice(*nearest, "`help` lists them"))
        }
        Reason::UnknownBoard { typed, nearest } => {
            let all =
                format!("the built-in boards are {}", listed(BUILT_IN.iter().map(|board| board.name), "and"));
            format!("{typed}: no such board or file; {}", advice(*nearest, &all))
        }
        Reason::BadBoard { file, error } => format!("{file}:{}: {}", error.line(), error.cause()),
        Reason::BadSave { file, fault } => format!("{file}:{fault}"),
        Reason::NotReplaced { file, found } => {
            let what = match found {
                Irreplaceable::OtherFile => "not a save",
                Irreplaceable::NewerSave => "a save of a newer version",
            };
            format!("{file} is {what}, so it is not replaced; choose another name")
        }
        Reason::CannotRead { file, cause } => format!("cannot read {file}: {cause}"),
        Reason::CannotWrite { file, cause } => format!("cannot write {file}: {cause}"),
    };
    out.prose(Role::Refusal, &sentence);
}

/// A further line for a person at a terminal. Scripts do not get it, since they compare the refusal whole.
pub(crate) fn write_advice(out: &mut impl Canvas, refusal: &Refusal) {
    if let Reason::UnknownPlayer { nearest: Some(meant), .. } = &refusal.0 {
        out.text("\ndid you mean ");
        out.says(meant, "?");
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
    let (typed, sides) = (counted(typed, "number"), dice.sides());
    match dice.count() {
        1 => format!("this board has one die: give one number from 1 to {sides}, not {typed}"),
        count => format!(
            "this board has {count} dice: give {count} numbers from 1 to {sides}, or one total from 1 to {}, not {typed}",
            dice.highest_total()
        ),
    }
}

fn advice(nearest: Option<&str>, otherwise: &str) -> String {
    nearest.map_or_else(|| otherwise.into(), |meant| format!("did you mean `{meant}`?"))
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
