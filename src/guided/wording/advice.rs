//! What the guide says of its own accord.

use crate::command::GameKind;
use crate::gameplay::State;
use crate::goose::{BUILT_IN, Dice};
use crate::guided::advice::Advice;
use crate::guided::own_words::Word;
use crate::render::{Canvas, Role};
use crate::text::Language;
use crate::words::messages::guided;
use crate::words::{Percent, Phrase};

/// The share of games without a winner comes from a few thousand games, so it is told in steps of this size.
const RISK_STEP: f64 = 0.05;

pub(crate) fn write_advice(out: &mut dyn Canvas, state: &State, advice: &Advice, language: Language) {
    let role = if advice.is_a_complaint() { Role::Refusal } else { Role::Plain };
    let mut say = |message: &dyn Phrase| language.prose(out, role, message);
    let is_goose = state.kind() == GameKind::Goose;
    let dice = state.board().dice();
    match advice {
        Advice::HowToBegin if is_goose => say(&guided::HowToBeginGoose),
        Advice::HowToBegin => say(&guided::HowToBeginTictactoe),
        Advice::HowToChoose => say(&guided::HowToChoose),
        Advice::HowToName => say(&guided::HowToName),
        Advice::HowToMove => say(&how_to_move(state, language)),
        Advice::HowToAnswer => say(&guided::HowToAnswer),
        Advice::OtherCommands if is_goose => say(&guided::OtherCommands { command: &"odds" }),
        Advice::OtherCommands => say(&guided::OtherCommands { command: &Word::Hint }),
        Advice::EverydayWords => say(&guided::EverydayWords),
        Advice::NoSuchEntry { entries } => say(&guided::NoSuchEntry { last: entries }),
        Advice::NotAMove => say(&guided::NotAMove { how: &how_to_move(state, language) }),
        Advice::NotOnTheDice if dice.count() == 1 => say(&guided::OneDieShows { sides: &dice.sides() }),
        Advice::NotOnTheDice => say(&guided::DiceShow {
            dice: &dice.count(),
            sides: &dice.sides(),
            example: &example_throw(dice),
            highest: &dice.highest_total(),
        }),
        Advice::NotYesOrNo => say(&guided::NotYesOrNo),
        Advice::NoReset => say(&guided::NoReset),
        Advice::NobodySeated => say(&guided::NobodySeated),
        Advice::OneNameAtATime => say(&guided::OneNameAtATime),
        Advice::OpponentsName => say(&guided::OpponentsName),
        Advice::NameTaken(twin) => say(&guided::NameTaken { name: &twin.name() }),
        Advice::Unreadable(error) => say(error),
        Advice::NoWinner(share) => say(&guided::RiskOfNoWinner {
            players: &state.players().len(),
            share: &Percent((share / RISK_STEP).round() * RISK_STEP, 0),
            board: &BUILT_IN[0].name,
        }),
    }
}

fn how_to_move(state: &State, language: Language) -> String {
    match state.kind() {
        GameKind::Goose => {
            language.text(&guided::HowToThrow { example: &example_throw(state.board().dice()) })
        }
        GameKind::TicTacToe => language.text(&guided::HowToClaim),
    }
}

fn example_throw(dice: Dice) -> String {
    let faces = [4, 5, 2].map(|face| dice.sides().min(face).to_string());
    faces[..dice.count()].join(" ")
}
