//! A quiz in which everyone answers: a round's question, its verdict, and the throws that follow.

use super::Open;
use crate::chance::Generator;
use crate::command::listed_names;
use crate::gameplay::dispatch::Done;
use crate::gameplay::{Event, Gameplay, InPlay, Reason, State};
use crate::goose::{Question, Throw};
use crate::text::{leading_number, words};

/// Mixed into the game's seed, so that choosing a round uses up none of the dice's numbers.
const RETURN_STREAM: u64 = 0x6261_636B_0000_0000;
/// How many rounds later a missed question comes back.
const RETURN_AFTER: std::ops::RangeInclusive<u32> = 5..=8;
/// Only a freak board lets a player earn so many throws in a row.
const MOST_THROWS: usize = 1000;

/// A missed question, and the round in which it comes back, or came back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::gameplay) struct Return {
    pub(in crate::gameplay) card: usize,
    pub(in crate::gameplay) round: u32,
}

impl State {
    /// The question that everyone is to answer, if a round is open.
    pub fn round_question(&self) -> Option<&Question> {
        if let Some(Open::Round(card)) = self.setup.quiz.open {
            Some(&self.board().questions()[card])
        } else {
            None
        }
    }

    /// How many rounds of this game have begun, where everyone answers.
    pub fn rounds(&self) -> u32 {
        self.setup.quiz.rounds
    }

    /// The seats of all but the computer.
    pub(super) fn people(&self) -> Vec<usize> {
        self.players().filter(|player| player.level().is_none()).map(|player| player.seat).collect()
    }

    /// The seats of a typed list. Spaces part it too, where that is the only way to read it.
    pub(in crate::gameplay) fn seats_listed(&self, list: &str) -> Result<Vec<usize>, Reason> {
        let mut seats = Vec::new();
        for name in listed_names(list) {
            match self.seat_called_or_numbered(name) {
                Ok(seat) => seats.push(seat),
                Err(unknown) => {
                    let by_word = words(name).map(|word| self.seat_called_or_numbered(word).ok());
                    let found: Option<Vec<usize>> = by_word.collect();
                    seats.extend(found.filter(|found| !found.is_empty()).ok_or(unknown)?);
                }
            }
        }
        Ok(seats)
    }

    fn seat_called_or_numbered(&self, typed: &str) -> Result<usize, Reason> {
        self.seat_of(typed).or_else(|unknown| match leading_number(typed) {
            Some((number, "")) if (1..=self.players().len() as i32).contains(&number) => {
                Ok(number as usize - 1)
            }
            _ => Err(unknown),
        })
    }

    /// The card of the open round.
    pub(in crate::gameplay) fn round_to_settle(&self) -> Result<usize, Reason> {
        match self.setup.quiz.open {
            Some(Open::Round(card)) => Ok(card),
            Some(Open::Move(_)) => Err(Reason::RoundsOnly),
            None => Err(Reason::NoQuestion),
        }
    }
}

impl Gameplay {
    pub(in crate::gameplay) fn begin_round(&mut self) -> Done {
        if !self.state.is_in_rounds() {
            return Err(Reason::RoundsOnly);
        }
        self.state.ensure_between_moves()?;
        let seed = self.state.generator.seed();
        let size = self.state.board().questions().len();
        let quiz = &mut self.state.setup_mut().quiz;
        quiz.rounds = quiz.rounds.saturating_add(1);
        let card = match quiz.returns.iter().find(|missed| missed.round == quiz.rounds) {
            Some(due) => {
                quiz.deck.note_asked(due.card, size);
                due.card
            }
            None => {
                let later = quiz.returns.iter().filter(|missed| missed.round > quiz.rounds);
                quiz.deck.draw(seed, size, &later.map(|missed| missed.card).collect::<Vec<_>>())
            }
        };
        quiz.open = Some(Open::Round(card));
        let Question { ask, choices, .. } = self.state.board().questions()[card].clone();
        self.tell(Event::AskedAll { player: (), on: (), ask, choices });
        Ok(())
    }

    pub(in crate::gameplay) fn settle_round_for_all(&mut self) -> Done {
        self.settle_round(&self.state.people())
    }

    /// Gives the verdict that the people on the seats `named` were right, and lets them throw.
    pub(in crate::gameplay) fn settle_round(&mut self, named: &[usize]) -> Done {
        let card = self.state.round_to_settle()?;
        let people = self.state.people();
        match named.iter().find(|seat| !people.contains(seat)) {
            Some(&seat) if seat < self.state.players().len() => return Err(Reason::ComputerAnswersItself),
            Some(seat) => return Err(Reason::UnknownPlayer { typed: (seat + 1).to_string(), nearest: None }),
            None => {}
        }
        self.state.setup_mut().quiz.open = None;

        let mut throwers = Vec::new();
        for seat in 0..self.state.setup.seats.len() {
            let is_person = people.contains(&seat);
            let right = if is_person { named.contains(&seat) } else { self.computer_is_right() };
            let on = self.state.player(seat).token().unwrap_or_default().square;
            self.note_verdict(seat, is_person.then_some(card), right, on);
            if right {
                throwers.push(seat);
            }
        }
        let wrong = people.iter().filter(|seat| !named.contains(seat)).count();
        if wrong > 0 && 2 * wrong >= people.len() {
            self.bring_back(card);
        }
        for seat in throwers {
            self.throw_in_round(seat);
        }
        if self.players().any(|player| player.square() == Some(self.state.board().size())) {
            self.declare_the_furthest();
        }
        Ok(())
    }

    fn bring_back(&mut self, card: usize) {
        let seed = self.state.generator.seed();
        let quiz = &mut self.state.setup_mut().quiz;
        quiz.note_missed(card);
        if quiz.returns.iter().any(|missed| missed.card == card) {
            return;
        }
        let rounds = RETURN_AFTER.map(|after| quiz.rounds.saturating_add(after));
        let free: Vec<u32> =
            rounds.filter(|&round| quiz.returns.iter().all(|missed| missed.round != round)).collect();
        let round = Generator::resumed(seed ^ RETURN_STREAM, quiz.deck.drawn).pick(&free);
        quiz.returns.extend(round.map(|round| Return { card, round }));
    }

    /// One throw, and those that it earns.
    fn throw_in_round(&mut self, seat: usize) {
        let InPlay::Race(position) = &mut self.state.in_play else { return };
        let setup = &self.state.setup;
        let board = &setup.board.board;
        for _ in 0..MOST_THROWS {
            let throw = Throw::Faces(board.dice().throw(&mut self.state.generator));
            position
                .play(board, seat, throw, &mut |event| self.events.push(Event::of_race(event, seat, setup)));
            if !matches!(self.events.last(), Some(Event::ThrowsAgain { .. })) {
                break;
            }
        }
        // Nobody is on turn between two rounds.
        position.next = 0;
    }
}
