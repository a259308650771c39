//! A quiz in which everyone answers: the next question, its answer, and who was right.

use super::dialogue::{Answer, Prompt};
use super::machine::Exchange;
use super::own_words::Word;
use super::wording::how_to_move;
use crate::command::Command;
use crate::gameplay::State;
use crate::scene::{Card, Stage};
use crate::text::{Language, is_blank};
use crate::words::messages::guided;

/// Up to this many teams, each digit is a team.
const ONE_DIGIT: usize = 9;

/// The seats that a line says were right: `1 3`, `13`, `y` for all, `y 2` for all but one, or `n` for nobody.
/// `None` if it is no such line.
pub(crate) fn marked_seats(line: &str, state: &State, language: Language) -> Option<Vec<usize>> {
    let line = line.trim_matches(is_blank);
    let numbers = line.trim_start_matches(char::is_alphabetic);
    let word = &line[..line.len() - numbers.len()];
    let are_all_right = match Word::of(word, language) {
        Some(Word::Yes | Word::All) => true,
        Some(Word::No) if numbers.is_empty() => false,
        None if word.is_empty() && !numbers.is_empty() => false,
        _ => return None,
    };
    let mut named = Vec::new();
    for part in numbers.split(|c| c == ',' || is_blank(c)).filter(|part| !part.is_empty()) {
        if state.players().len() > ONE_DIGIT {
            named.push(part.parse().ok()?);
        } else {
            for digit in part.chars() {
                named.push(digit.to_digit(10)? as usize);
            }
        }
    }
    let people: Vec<usize> =
        state.players().filter(|player| player.level().is_none()).map(|player| player.seat()).collect();
    if !named.iter().all(|&number| people.iter().any(|seat| seat + 1 == number)) {
        return None;
    }
    Some(people.into_iter().filter(|seat| named.contains(&(seat + 1)) != are_all_right).collect())
}

impl Exchange<'_> {
    /// Between two rounds.
    pub(super) fn take_next_round(&mut self, answer: &Answer<'_>) {
        match self.command_in(answer, Command::Ask) {
            Some(Command::Roll) => self.play(&Command::Ask, ""),
            Some(command) => self.play(&command, ""),
            None => self.complain_of_move(),
        }
    }

    pub(super) fn take_in_round(&mut self, card: Card, answer: &Answer<'_>) {
        let command = match (card.stage, answer) {
            (Stage::Judging, Answer::Line(line)) => match marked_seats(line, self.state(), self.language()) {
                Some(seats) => Some(Command::right_seats(seats)),
                // One more Enter than the answer needed must not count everyone as wrong.
                None if line.is_empty() => None,
                None => {
                    self.command_in(answer, Command::Reveal).or(Some(Command::RightPlayers { names: line }))
                }
            },
            _ => self.command_in(answer, Command::Reveal),
        };
        match (card.stage, command) {
            (Stage::Asking, Some(Command::Reveal | Command::Answer { text: "" })) => {
                self.ask(Prompt::Question(Card { stage: Stage::Judging, ..card }));
            }
            (Stage::Judging, Some(Command::Undo)) if card.answer().is_some() => {
                self.ask(Prompt::Question(Card { stage: Stage::Asking, ..card }));
            }
            (Stage::Asking, None) => self.advise(&how_to_move(self.state(), self.language())),
            (_, None | Some(Command::Reveal)) => self.advise(&guided::HowToMark),
            (_, Some(command)) => self.play(&command, ""),
        }
    }

    /// The command that an answer is, with `on_enter` for an empty line. A number alone is none here.
    fn command_in<'a>(&self, answer: &'a Answer<'a>, on_enter: Command<'a>) -> Option<Command<'a>> {
        let command = match answer {
            Answer::Line(line) => self.parse(line).ok()?.unwrap_or(on_enter),
            Answer::Command(command) => *command,
            _ => return None,
        };
        Some(command).filter(|command| !matches!(command, Command::Tic { .. }))
    }
}
