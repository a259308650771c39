//! What the guide says of its own accord.

use crate::gameplay::{InPlay, State};
use crate::goose::{BUILT_IN, Dice};
use crate::guided::Shown;
use crate::render::{Role, Spans, Viewport};
use crate::text::Language;
use crate::words::messages::guided;
use crate::words::{Percent, Phrase, write_view};

/// The share of games without a winner comes from a few thousand games, so it is told in steps of this size.
const RISK_STEP: f64 = 0.05;

/// The words of something that is shown as text and nothing else.
pub(crate) fn notice(shown: &Shown, state: &State, viewport: Viewport, language: Language) -> Option<Spans> {
    let mut out = Spans::default();
    match shown {
        Shown::Advice(advice) => advice.write(&mut out),
        Shown::View(view) => write_view(&mut out, state, view, viewport, language),
        Shown::Risk(start) => {
            let share = &Percent((start.risk_of_no_winner()? / RISK_STEP).round() * RISK_STEP, 0);
            let players = &start.players().len();
            language.prose(
                &mut out,
                Role::Refusal,
                &guided::RiskOfNoWinner { players, share, board: &BUILT_IN[0].name },
            );
        }
        _ => return None,
    }
    Some(out)
}

pub(crate) fn how_to_begin(state: &State) -> &'static dyn Phrase {
    match state.in_play() {
        InPlay::Race(_) if state.is_in_rounds() => &guided::HowToBeginRounds,
        InPlay::Race(_) => &guided::HowToBeginGoose,
        InPlay::Grid(_) => &guided::HowToBeginGrid,
    }
}

pub(crate) fn what_dice_show(dice: Dice, language: Language) -> String {
    let sides = &dice.sides();
    if dice.count() == 1 {
        return language.text(&guided::OneDieShows { sides });
    }
    let example = &example_throw(dice);
    language.text(&guided::DiceShow { dice: &dice.count(), sides, example, highest: &dice.highest_total() })
}

pub(crate) fn how_to_move(state: &State, language: Language) -> String {
    match state.in_play() {
        InPlay::Race(_) if state.is_in_rounds() => language.text(&guided::HowToPlayARound),
        InPlay::Race(_) => {
            language.text(&guided::HowToThrow { example: &example_throw(state.board().dice()) })
        }
        InPlay::Grid(game) => {
            let rules = game.grid.rules();
            language.text(&guided::HowToClaim { column: &rules.gravity, highest: &rules.highest_move() })
        }
    }
}

fn example_throw(dice: Dice) -> String {
    let faces = [4, 5, 2].map(|face| dice.sides().min(face).to_string());
    faces[..dice.count()].join(" ")
}
