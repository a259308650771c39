//! A question: the player's answer, and the table's verdict.

use super::advice::Advice;
use super::card::Card;
use super::dialogue::{Answer, Prompt, Settled, Shown};
use super::machine::Exchange;
use super::own_words::Word;
use crate::command::Command;
use crate::goose::Question;
use crate::text::{Language, is_blank, printable};

impl Exchange<'_> {
    pub(super) fn take_answer(&mut self, card: Card<'_>, answer: &Answer<'_>) {
        match answer {
            Answer::Line(line) => match self.command_in_place_of_answer(card.question, line) {
                Some(command) => self.take_command_for_answer(card, &command),
                None => self.take_typed(card, line),
            },
            Answer::Typed(text) => self.take_typed(card, text),
            Answer::Choose(choice) if *choice < card.question.choices.len() => {
                self.take_chosen(card, *choice)
            }
            Answer::Command(command) => self.take_command_for_answer(card, command),
            _ => self.advise(Advice::HowToAnswer),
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

    fn take_command_for_answer(&mut self, card: Card<'_>, command: &Command<'_>) {
        match command {
            Command::Answer { text } => self.take_typed(card, text),
            Command::Reveal => self.ask(card.verdict_prompt(None)),
            Command::Right => self.settle(card.settled(true)),
            Command::Wrong => self.settle(card.settled(false)),
            Command::Help { topic: None } => self.advise(Advice::HowToAnswer),
            _ => self.play(command, ""),
        }
    }

    fn take_typed(&mut self, card: Card<'_>, text: &str) {
        let text = text.trim_matches(is_blank);
        let question = card.question;
        if text.is_empty() {
            return self.ask(card.verdict_prompt(None));
        }
        if let Some(choice) = question.choice_given(text, self.quiz_language()) {
            return self.take_chosen(card, choice);
        }
        let typed = Some(printable(text).into_owned());
        match question.judge(text, self.quiz_language()) {
            Some(true) => self.settle(Settled { typed, ..card.settled(true) }),
            // It may be a slip of the pen, so the table has the last word.
            Some(false) => self.ask(card.verdict_prompt(typed)),
            // The game refuses it, and names the choices.
            None => self.tell(&Command::Answer { text }, ""),
        }
    }

    fn take_chosen(&mut self, card: Card<'_>, choice: usize) {
        let right = card.question.is_right_choice(choice);
        self.settle(Settled { chosen: Some(choice), ..card.settled(right) });
    }

    /// `typed` is the answer that did not match, if there was one.
    pub(super) fn take_verdict(&mut self, card: Card<'_>, typed: Option<&str>, answer: &Answer<'_>) {
        let command = match answer {
            Answer::Yes => Some(Command::Right),
            Answer::No => Some(Command::Wrong),
            Answer::Command(command) => Some(*command),
            Answer::Line(line) if line.is_empty() && typed.is_some() => Some(Command::Wrong),
            Answer::Line(line) => self.command_for_verdict(line),
            _ => None,
        };
        let settled = |right| Settled { typed: typed.map(String::from), ..card.settled(right) };
        match command {
            Some(Command::Right) => self.settle(settled(true)),
            Some(Command::Wrong) => self.settle(settled(false)),
            Some(Command::Undo) if !card.question.answers.is_empty() => self.ask(card.first_prompt()),
            None | Some(Command::Tic { .. } | Command::Answer { .. } | Command::Help { topic: None }) => {
                self.advise(Advice::NotYesOrNo);
            }
            Some(command) => self.play(&command, ""),
        }
    }

    fn command_for_verdict<'a>(&self, line: &'a str) -> Option<Command<'a>> {
        match Word::of(line, self.language()) {
            Some(Word::Yes) => Some(Command::Right),
            Some(Word::No) => Some(Command::Wrong),
            _ => self.parse(line).ok()?,
        }
    }

    fn settle(&mut self, settled: Settled) {
        let verdict = if settled.right { Command::Right } else { Command::Wrong };
        self.show(Shown::Settled(settled));
        self.play(&verdict, "");
    }

    /// Asks the open question, if there is one. A command such as `rules` does not hide a revealed answer again.
    pub(super) fn prompt_for_open_question(&self) -> Option<Prompt> {
        let open = self.state().open_question()?;
        match &self.guide.prompt {
            Some(verdict @ Prompt::Verdict { player, question, .. })
                if player == open.player && question == open.question =>
            {
                Some(verdict.clone())
            }
            _ => Some(Card { player: open.player, question: open.question }.first_prompt()),
        }
    }
}
