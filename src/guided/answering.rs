//! A question: the player's answer, and the table's verdict.

use super::dialogue::{Answer, Prompt, Shown};
use super::machine::Exchange;
use crate::command::Command;
use crate::goose::Question;
use crate::scene::{Card, Stage};
use crate::text::{Language, is_blank, printable};
use crate::words::messages::guided;

impl Exchange<'_> {
    pub(super) fn take_answer(&mut self, card: Card, answer: &Answer<'_>) {
        let command = match answer {
            Answer::Line(line) => self
                .command_in_place_of_answer(&card.question, line)
                .unwrap_or(Command::Answer { text: line }),
            Answer::Choose(choice) if *choice < card.question.choices.len() => {
                return self.take_chosen(card, *choice);
            }
            Answer::Command(command) => *command,
            _ => return self.advise(&guided::HowToAnswer),
        };
        match command {
            Command::Answer { text } => self.take_typed(card, text.trim_matches(is_blank)),
            Command::Reveal => self.take_typed(card, ""),
            Command::Help { topic: None } => self.advise(&guided::HowToAnswer),
            _ => self.play(&command, ""),
        }
    }

    fn quiz_language(&self) -> Language {
        self.state().board().language().unwrap_or(self.language())
    }

    /// Few commands are understood here, since `right`, `new` or `leave` may well be someone's guess.
    fn command_in_place_of_answer<'a>(&self, question: &Question, line: &'a str) -> Option<Command<'a>> {
        let is_an_answer = question.judge(line, self.quiz_language()) == Some(true)
            || question.choice_with_text(line).is_some();
        if is_an_answer {
            return None;
        }
        self.parse(line).ok()?.filter(|command| {
            matches!(
                command,
                Command::Answer { .. }
                    | Command::Reveal
                    | Command::Help { topic: None }
                    | Command::Rules
                    | Command::Undo
                    | Command::Exit
            )
        })
    }

    /// No text reveals the answer.
    fn take_typed(&mut self, card: Card, text: &str) {
        if text.is_empty() {
            return self.ask(Prompt::Question(Card { stage: Stage::Judging, ..card }));
        }
        if let Some(choice) = card.question.choice_given(text, self.quiz_language()) {
            return self.take_chosen(card, choice);
        }
        let typed = Some(printable(text).into_owned());
        match card.question.judge(text, self.quiz_language()) {
            Some(true) => self.settle(Card { typed, ..card }, true),
            // It may be a slip of the pen, so the table has the last word.
            Some(false) => self.ask(Prompt::Question(Card { stage: Stage::Judging, typed, ..card })),
            // The game refuses it, and names the choices.
            None => self.tell(&Command::Answer { text }, ""),
        }
    }

    fn take_chosen(&mut self, card: Card, choice: usize) {
        let right = card.question.is_right_choice(choice);
        self.settle(Card { chosen: Some(choice), ..card }, right);
    }

    pub(super) fn take_verdict(&mut self, card: Card, answer: &Answer<'_>) {
        let command = match answer {
            Answer::Yes => Some(Command::Right),
            Answer::No => Some(Command::Wrong),
            Answer::Command(command) => Some(*command),
            Answer::Line(line) if line.is_empty() && card.typed.is_some() => Some(Command::Wrong),
            Answer::Line(line) => self.parse(line).ok().flatten(),
            _ => None,
        };
        match command {
            Some(Command::Right) => self.settle(card, true),
            Some(Command::Wrong) => self.settle(card, false),
            Some(Command::Undo) if card.answer().is_some() => {
                self.ask(Prompt::Question(Card { stage: Stage::Asking, typed: None, ..card }));
            }
            None | Some(Command::Tic { .. } | Command::Answer { .. } | Command::Help { topic: None }) => {
                self.complain(&guided::NotYesOrNo);
            }
            Some(command) => self.play(&command, ""),
        }
    }

    fn settle(&mut self, card: Card, right: bool) {
        self.show(Shown::Settled(Card { stage: Stage::Settled, right, ..card }));
        self.play(if right { &Command::Right } else { &Command::Wrong }, "");
    }

    /// A command such as `rules` or `rename` does not hide a revealed answer again.
    pub(super) fn put_question(&mut self, open: Card) {
        let card = match self.guide.prompt.take() {
            Some(Prompt::Question(card)) if card.question == open.question => {
                Card { asked: open.asked, ..card }
            }
            _ => open,
        };
        self.ask(Prompt::Question(card));
    }
}
