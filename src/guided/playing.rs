//! The answers in a game under way: a move, and whether to play again.

use super::dialogue::Answer;
use super::machine::Exchange;
use super::wording::how_to_move;
use crate::command::{Command, Numbers, parse_numbers};
use crate::gameplay::{InPlay, PlayerId};
use crate::words::messages::guided;

impl Exchange<'_> {
    pub(super) fn take_move(&mut self, player: &PlayerId, answer: &Answer<'_>) {
        match answer {
            Answer::Line(line) => match self.command_for_move(player, line) {
                Some(command) => self.play(&command, line),
                None => self.complain_of_move(),
            },
            Answer::Numbers(numbers) => self.play(&Command::move_by(player.name(), *numbers), ""),
            Answer::Command(command) => self.play(command, ""),
            _ => self.complain_of_move(),
        }
    }

    pub(super) fn complain_of_move(&mut self) {
        self.complain(&guided::NotAMove { how: &how_to_move(self.state(), self.language()) });
    }

    /// Numbers alone, or nothing, are the move of `player`.
    fn command_for_move<'a>(&self, player: &'a PlayerId, line: &'a str) -> Option<Command<'a>> {
        match (parse_numbers(line), self.state().in_play()) {
            (Some(numbers), InPlay::Grid(_)) if numbers.count() > 1 => None,
            (Some(numbers), _) => Some(Command::move_by(player.name(), numbers)),
            (None, _) => self.parse(line).ok()?,
        }
    }

    /// Whether the dice cannot show these numbers, which `move` would cap.
    pub(super) fn is_a_slip(&self, numbers: Numbers) -> bool {
        let dice = match self.state().in_play() {
            InPlay::Race(_) => self.state().board().dice(),
            InPlay::Grid(_) => return false,
        };
        let possible = if numbers.count() == 1 { dice.totals() } else { 1..=dice.sides() };
        !numbers.iter().all(|number| u8::try_from(number).is_ok_and(|number| possible.contains(&number)))
    }

    pub(super) fn take_rematch(&mut self, answer: &Answer<'_>) {
        match answer {
            Answer::Yes => self.play(&Command::New, ""),
            Answer::No => self.leave(),
            Answer::Line(line) if line.is_empty() => self.show_lesson(),
            _ => self.take_other_than_yes_or_no(answer),
        }
    }

    pub(super) fn take_other_than_yes_or_no(&mut self, answer: &Answer<'_>) {
        match answer {
            Answer::Command(command) => self.play(command, ""),
            // One more throw than the game needed is no mistake.
            Answer::Line(line) if line.is_empty() => {}
            Answer::Line(line) => match self.parse(line) {
                Ok(None | Some(Command::Tic { .. })) | Err(_) => self.complain(&guided::NotYesOrNo),
                Ok(Some(command)) => self.play(&command, line),
            },
            _ => self.complain(&guided::NotYesOrNo),
        }
    }
}
