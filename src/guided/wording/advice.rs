//! What the guide says of its own accord.

use crate::gameplay::{InPlay, State};
use crate::goose::{BUILT_IN, Dice};
use crate::guided::{Advice, Shown};
use crate::render::{Canvas, Role, Spans, Viewport};
use crate::text::Language;
use crate::words::grid::write_lesson;
use crate::words::messages::guided;
use crate::words::{Percent, Phrase, write_meant_player, write_refusal, write_suggestion, write_view};

/// The share of games without a winner comes from a few thousand games, so it is told in steps of this size.
const RISK_STEP: f64 = 0.05;
const MAKE_A_QUIZ: &str = "goose_game design --together --questions list.csv -o quiz.toml";

/// The words of something that is shown as text and nothing else.
pub(crate) fn notice(shown: &Shown, state: &State, viewport: Viewport, language: Language) -> Option<Spans> {
    let mut out = Spans::default();
    match shown {
        Shown::Advice(advice) => write_advice(&mut out, state, advice, language),
        Shown::View(view) => write_view(&mut out, state, view, viewport, language),
        Shown::Note(note) => out.put(Role::Refusal, note),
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

pub(crate) fn write_advice(out: &mut dyn Canvas, state: &State, advice: &Advice, language: Language) {
    let role = if advice.is_a_complaint() { Role::Refusal } else { Role::Plain };
    let mut say = |message: &dyn Phrase| language.prose(out, role, message);
    let dice = state.board().dice();
    match advice {
        Advice::HowToBegin => match state.in_play() {
            InPlay::Race(_) if state.is_in_rounds() => say(&guided::HowToBeginRounds),
            InPlay::Race(_) => say(&guided::HowToBeginGoose),
            InPlay::Grid(_) => say(&guided::HowToBeginGrid),
        },
        Advice::HowToChoose => say(&guided::HowToChoose),
        Advice::HowToName => say(&guided::HowToName),
        Advice::HowToMove => say(&how_to_move(state, language)),
        Advice::HowToAnswer => say(&guided::HowToAnswer),
        Advice::HowToMark => say(&guided::HowToMark),
        Advice::HowToMakeAQuiz => say(&guided::HowToMakeAQuiz { command: &MAKE_A_QUIZ }),
        Advice::HowToReport => say(&guided::HowToReport),
        Advice::HowToSeeLesson => say(&guided::HowToSeeLesson),
        Advice::Lesson(lesson) => write_lesson(out, state, lesson, language),
        Advice::TimeIsUp => say(&guided::TimeIsUp),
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
        Advice::Refused { refusal, meant } => {
            write_refusal(out, refusal);
            write_meant_player(out, refusal);
            if let Some(meant) = meant {
                out.text("\n");
                write_suggestion(out, meant, language);
            }
        }
    }
}

fn how_to_move(state: &State, language: Language) -> String {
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
