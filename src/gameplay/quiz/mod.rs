//! Questions: drawing one, settling it, and what is remembered of the answers.

mod deck;
mod report;
mod rounds;

use std::sync::Arc;

pub(super) use deck::{Deck, card_after};
pub(super) use report::Record;
pub use report::{Report, ReportRow};
pub(super) use rounds::Return;

use super::dispatch::Done;
use super::{Event, Gameplay, InPlay, PlayerId, Reason, State, View};
use crate::chance::Generator;
use crate::goose::{Board, LETTERS, Question, RaceEvent, Square, Throw};

/// Mixed into the game's seed, so that the computer's answers do not use up the dice's numbers.
const COMPUTER_STREAM: u64 = 0x6775_6573_0000_0000;

/// A card is a question's place in the board's file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Quiz {
    pub(super) deck: Deck,
    /// How often the computer has answered.
    pub(super) guesses: u64,
    pub(super) open: Option<Open>,
    /// The cards of this game that at least half of those who had them got wrong.
    pub(super) missed: Vec<usize>,
    /// In the order first asked. The copies for `undo` share them.
    pub(super) records: Vec<Arc<Record>>,
    pub(super) rounds: u32,
    pub(super) returns: Vec<Return>,
}

impl Quiz {
    /// Each throw so far skips a pass through the deck, or a deck that is taken up again would begin as it did before.
    pub(super) fn new(board: &Board, generator: &Generator) -> Self {
        let drawn = generator.used().wrapping_mul(board.questions().len() as u64);
        Self { deck: Deck { drawn, ..Deck::default() }, ..Self::default() }
    }

    /// What lasts into the next game.
    pub(super) fn for_next_game(&self) -> Self {
        Self { deck: self.deck.clone(), guesses: self.guesses, ..Self::default() }
    }

    pub(super) fn has_begun(&self) -> bool {
        self.open.is_some() || !self.records.is_empty()
    }

    pub(super) fn waiting_throw(&self) -> Option<&WaitingThrow> {
        if let Some(Open::Move(waiting)) = &self.open { Some(waiting) } else { None }
    }

    pub(super) fn forget_seat(&mut self, seat: usize) {
        for record in self.records.iter_mut().filter(|record| seat < record.tallies.len()) {
            Arc::make_mut(record).tallies.remove(seat);
        }
    }

    /// The record of `card`, which is begun if there is none.
    pub(super) fn record_mut(&mut self, card: usize) -> &mut Record {
        let place = self.records.iter().position(|record| record.card == card).unwrap_or_else(|| {
            self.records.push(Arc::new(Record { card, tallies: Vec::new() }));
            self.records.len() - 1
        });
        Arc::make_mut(&mut self.records[place])
    }

    fn note_missed(&mut self, card: usize) {
        if !self.missed.contains(&card) {
            self.missed.push(card);
        }
    }
}

/// A question that waits for its verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Open {
    /// The position stays as it was before this throw, until its question is settled.
    Move(WaitingThrow),
    /// Everyone is to answer this card.
    Round(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct WaitingThrow {
    pub(super) player: PlayerId,
    pub(super) throw: Throw,
    pub(super) on: Square,
    pub(super) card: usize,
}

/// A question that one player has been asked, and that is not settled yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OpenQuestion<'a> {
    /// Who is to answer.
    pub player: &'a PlayerId,
    /// The square that asks.
    pub on: Square,
    /// The question, with its answers.
    pub question: &'a Question,
}

/// A count of answers in the game in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The right answers.
    pub right: u32,
    /// The wrong ones.
    pub wrong: u32,
}

impl Tally {
    /// How many there are, right or wrong.
    pub fn answers(self) -> u64 {
        u64::from(self.right) + u64::from(self.wrong)
    }

    /// The share of right ones, from 0 to 1; `None` if there are no answers.
    pub fn share(self) -> Option<f64> {
        (self.answers() > 0).then(|| f64::from(self.right) / self.answers() as f64)
    }

    fn count(&mut self, right: bool) {
        let count = if right { &mut self.right } else { &mut self.wrong };
        *count = count.saturating_add(1);
    }
}

impl std::iter::Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |sum, tally| Self {
            right: sum.right.saturating_add(tally.right),
            wrong: sum.wrong.saturating_add(tally.wrong),
        })
    }
}

impl State {
    /// The question that one player must settle before anyone moves. For everyone's, see [`Self::round_question`].
    pub fn open_question(&self) -> Option<OpenQuestion<'_>> {
        let WaitingThrow { player, on, card, .. } = self.setup.quiz.waiting_throw()?;
        Some(OpenQuestion { player, on: *on, question: &self.board().questions()[*card] })
    }

    /// The questions of this game that were answered wrongly, each once. Where everyone answers, by at least half.
    pub fn missed_questions(&self) -> impl Iterator<Item = &Question> {
        self.setup.quiz.missed.iter().map(|&card| &self.board().questions()[card])
    }

    /// The open question, whoever is to answer it.
    fn question_to_settle(&self) -> Result<&Question, Reason> {
        self.open_question().map(|open| open.question).or(self.round_question()).ok_or(Reason::NoQuestion)
    }

    /// Whether the open question can still be settled. It may not, once someone has come or gone.
    fn can_settle(&self, open: &Open) -> bool {
        let Open::Move(waiting) = open else { return self.ending.is_none() && self.players().len() > 0 };
        let (Some(position), Some(player)) = (self.position(), self.next_player()) else { return false };
        *player.id() == waiting.player
            && position.asks(self.board(), player.seat, waiting.throw) == Some(waiting.on)
    }
}

impl Gameplay {
    /// Moves the token as far as the square `on`, and asks there.
    pub(super) fn ask_on_square(&mut self, seat: usize, throw: Throw, on: Square) {
        let InPlay::Race(position) = &self.state.in_play else { return };
        let mut tell = |event| self.events.push(Event::of_race(event, seat, &self.state.setup));
        tell(RaceEvent::Threw { throw });
        self.state.board().travel(position.tokens[seat].square, throw, tell);

        if self.state.player(seat).level().is_some() {
            let right = self.computer_is_right();
            return self.conclude(seat, throw, on, right, None);
        }
        let seed = self.state.generator.seed();
        let size = self.state.board().questions().len();
        let player = self.state.id(seat);
        let quiz = &mut self.state.setup_mut().quiz;
        let card = quiz.deck.draw(seed, size, &[]);
        quiz.open = Some(Open::Move(WaitingThrow { player: player.clone(), throw, on, card }));
        let Question { ask, choices, .. } = self.state.board().questions()[card].clone();
        self.tell(Event::Asked { player, on, ask, choices });
    }

    fn computer_is_right(&mut self) -> bool {
        let guesses = self.state.setup.quiz.guesses;
        self.state.setup_mut().quiz.guesses = guesses.wrapping_add(1);
        let mut generator = Generator::resumed(self.state.generator.seed() ^ COMPUTER_STREAM, guesses);
        generator.below(100) < self.state.board().description().right_percent.into()
    }

    pub(super) fn answer_question(&mut self, typed: &str) -> Done {
        let question = self.state.question_to_settle()?;
        self.ensure_one_answers()?;
        if question.answers.is_empty() {
            return Err(Reason::TableJudges);
        }
        let right = question
            .judge(typed, self.state.board().language().unwrap_or(self.language))
            .ok_or(Reason::NotAChoice { last: LETTERS[question.choices.len().max(1) - 1] })?;
        self.settle_question(right)
    }

    fn ensure_one_answers(&self) -> Done {
        if self.state.round_question().is_some() && self.state.people().len() > 1 {
            return Err(Reason::NamesNeeded);
        }
        Ok(())
    }

    pub(super) fn reveal(&self) -> Result<View, Reason> {
        Ok(View::Answer(self.state.question_to_settle()?.shown_answer()))
    }

    /// The verdict that names nobody.
    pub(super) fn settle_question(&mut self, right: bool) -> Done {
        match *self.state.setup.quiz.open.as_ref().ok_or(Reason::NoQuestion)? {
            Open::Round(_) if right => self.ensure_one_answers().and_then(|()| self.settle_round_for_all()),
            Open::Round(_) => self.settle_round(&[]),
            Open::Move(WaitingThrow { throw, on, card, .. }) => {
                let quiz = &mut self.state.setup_mut().quiz;
                quiz.open = None;
                if !right {
                    quiz.note_missed(card);
                }
                self.conclude(self.state.next_seat()?, throw, on, right, Some(card));
                Ok(())
            }
        }
    }

    /// Counts an answer, and tells it. The computer's has no `card`.
    fn note_verdict(&mut self, seat: usize, card: Option<usize>, right: bool, on: Square) {
        let setup = self.state.setup_mut();
        setup.seats[seat].tally.count(right);
        if let Some(card) = card {
            let tallies = &mut setup.quiz.record_mut(card).tallies;
            tallies.resize(tallies.len().max(seat + 1), Tally::default());
            tallies[seat].count(right);
        }
        let answer = card.and_then(|card| self.state.board().questions()[card].shown_answer());
        let back_to = self.state.position().filter(|_| !right).map(|position| position.tokens[seat].square);
        self.tell(Event::Answered { player: self.state.id(seat), right, answer, on, back_to });
    }

    /// Lets the move stand, or passes the turn.
    fn conclude(&mut self, seat: usize, throw: Throw, on: Square, right: bool, card: Option<usize>) {
        self.note_verdict(seat, card, right, on);
        let InPlay::Race(position) = &mut self.state.in_play else { return };
        let setup = &self.state.setup;
        let mut tell = |event: RaceEvent| {
            // The way to the square was told with the question.
            if !event.is_part_of_the_way() {
                self.events.push(Event::of_race(event, seat, setup));
            }
        };
        let end = if right {
            position.play(&setup.board.board, seat, throw, &mut tell)
        } else {
            position.miss(&setup.board.board, seat, &mut tell)
        };
        self.end_race(end);
    }

    pub(super) fn drop_stale_question(&mut self) {
        if self.state.setup.quiz.open.as_ref().is_some_and(|open| !self.state.can_settle(open)) {
            self.state.setup_mut().quiz.open = None;
        }
    }
}
