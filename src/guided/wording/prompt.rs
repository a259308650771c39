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
            Self::Move { player, mark: None } => ask(&guided::AskThrow { player }),
            Self::Move { player, mark: Some(mark) } => ask(&guided::AskField { player, mark }),
            Self::Question(Card { player, question, stage: Stage::Asking, .. }) => {
                match LETTERS.iter().take(question.choices.len()).next_back() {
                    Some(last) => ask(&guided::AskChoice { player, last }),
                    None => ask(&guided::AskAnswer { player }),
                }
            }
            Self::Question(Card { player, typed: None, .. }) => ask(&guided::AskVerdict { player }),
            Self::Question(_) => ask(&guided::AskToCount),
            Self::Rematch => ask(&guided::AskRematch),
        }
        out.text(" ");
    }
}
