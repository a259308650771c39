//! The line behind which an answer is typed.

use crate::goose::LETTERS;
use crate::grid::Mark;
use crate::guided::dialogue::Prompt;
use crate::render::Canvas;
use crate::scene::{Card, Stage};
use crate::text::Language;
use crate::words::Phrase;
use crate::words::messages::guided;

impl Phrase for Prompt {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        let mut ask = |message: &dyn Phrase| language.write(out, message);
        match self {
            Self::Menu(menu) => ask(&guided::AskNumber { number: &menu.default }),
            Self::Name { number, mark: None } => ask(&guided::AskName { number }),
            Self::Name { mark: Some(mark @ Mark::X), .. } => ask(&guided::AskFirstName { mark }),
            Self::Name { mark: Some(mark @ Mark::O), .. } => ask(&guided::AskSecondName { mark }),
            Self::Move { player, mark: None, .. } => ask(&guided::AskThrow { player }),
            Self::Move { player, mark: Some(mark), by_column } => {
                ask(&guided::AskField { player, mark, column: by_column })
            }
            Self::Question(card @ Card { question, stage, typed, .. }) => {
                let last_letter = LETTERS.iter().take(question.choices.len()).next_back();
                match (card.player(), stage, last_letter) {
                    (None, Stage::Asking, _) => ask(&guided::AskToReveal),
                    (None, ..) => ask(&guided::AskWhoWasRight),
                    (Some(player), Stage::Asking, Some(last)) => ask(&guided::AskChoice { player, last }),
                    (Some(player), Stage::Asking, None) => ask(&guided::AskAnswer { player }),
                    (Some(player), ..) if typed.is_none() => ask(&guided::AskVerdict { player }),
                    (Some(_), ..) => ask(&guided::AskToCount),
                }
            }
            Self::Round(number) => ask(&guided::AskRound { number }),
            Self::Finish => ask(&guided::AskToFinish),
            Self::Lesson { may_play_on, .. } => ask(&guided::AskToPlayOn { possible: may_play_on }),
            Self::Rematch => ask(&guided::AskRematch),
        }
        out.text(" ");
    }
}
