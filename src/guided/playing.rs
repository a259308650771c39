//! The answers in a game under way: a move, and whether to play again.

use super::advice::Advice;
use super::dialogue::Answer;
use super::machine::Exchange;
use super::own_words::Word;
use crate::command::{Command, GameKind, Numbers, parse_numbers};
use crate::gameplay::PlayerId;

impl Exchange<'_> {
    pub(super) fn take_move(&mut self, player: &PlayerId, answer: &Answer<'_>) {
        match answer {
            Answer::Line(line) => match self.command_for_move(player, line) {
                Some(command) => self.play(&command, line),
                None => self.advise(Advice::NotAMove),
            },
            Answer::Numbers(numbers) => self.play(&Command::move_by(player.name(), *numbers), ""),
            Answer::Command(command) => self.play(command, ""),
            _ => self.advise(Advice::NotAMove),
        }
    }

    /// Numbers alone, or nothing, are the move of `player`.
    fn command_for_move<'a>(&self, player: &'a PlayerId, line: &'a str) -> Option<Command<'a>> {
        match parse_numbers(line) {
            Some(numbers) if self.state().kind() == GameKind::Goose || numbers.count() <= 1 => {
                Some(Command::move_by(player.name(), numbers))
            }
            _ => self.parse(line).ok()?,
        }
    }

    /// Whether a person has typed what the dice cannot show. A script's `56` counts as 6, as in the kata.
    pub(super) fn is_a_slip(&self, numbers: Numbers) -> bool {
        if !self.has_person() || self.state().kind() != GameKind::Goose {
            return false;
        }
        let dice = self.state().board().dice();
        let possible = if numbers.count() == 1 { dice.totals() } else { 1..=dice.sides() };
        !numbers.iter().all(|number| u8::try_from(number).is_ok_and(|number| possible.contains(&number)))
    }

    pub(super) fn take_rematch(&mut self, answer: &Answer<'_>) {
        match answer {
            Answer::Yes => self.play(&Command::New, ""),
            Answer::No => self.leave(),
            Answer::Command(command) => self.play(command, ""),
            Answer::Line(line) => self.take_rematch_line(line),
            _ => self.advise(Advice::NotYesOrNo),
        }
    }

    fn take_rematch_line(&mut self, line: &str) {
        match Word::of(line, self.language()) {
            Some(Word::Yes) => self.take_rematch(&Answer::Yes),
            Some(Word::No) => self.take_rematch(&Answer::No),
            // One more throw than the game needed is no mistake.
            _ if line.is_empty() && self.has_person() => {}
            _ => match self.parse(line) {
                Ok(None | Some(Command::Tic { .. })) | Err(_) => self.advise(Advice::NotYesOrNo),
                Ok(Some(command)) => self.play(&command, line),
            },
        }
    }
}
