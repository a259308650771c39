//! The line behind which an answer is typed.

use crate::goose::LETTERS;
use crate::grid::Mark;
use crate::guided::dialogue::Prompt;
use crate::render::Canvas;
use crate::text::Language;
use crate::words::Phrase;
use crate::words::messages::guided;

pub(crate) fn write_prompt(out: &mut dyn Canvas, prompt: &Prompt, language: Language) {
    let mut ask = |message: &dyn Phrase| language.write(out, message);
    match prompt {
        Prompt::Menu(menu) => ask(&guided::AskNumber { number: &menu.default }),
        Prompt::Name { number, mark: None } => ask(&guided::AskName { number }),
        Prompt::Name { mark: Some(mark @ Mark::X), .. } => ask(&guided::AskFirstName { mark }),
        Prompt::Name { mark: Some(mark @ Mark::O), .. } => ask(&guided::AskSecondName { mark }),
        Prompt::Move { player, mark: None } => ask(&guided::AskThrow { player }),
        Prompt::Move { player, mark: Some(mark) } => ask(&guided::AskField { player, mark }),
        Prompt::Question { player, question } => {
            match LETTERS.iter().take(question.choices.len()).next_back() {
                Some(last) => ask(&guided::AskChoice { player, last }),
                None => ask(&guided::AskAnswer { player }),
            }
        }
        Prompt::Verdict { player, typed: None, .. } => ask(&guided::AskVerdict { player }),
        Prompt::Verdict { typed: Some(_), .. } => ask(&guided::AskToCount),
        Prompt::Rematch => ask(&guided::AskRematch),
    }
    out.text(" ");
}
