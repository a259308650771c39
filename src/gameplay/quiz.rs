//! Questions: drawing one, settling it, and what is remembered of the answers.

use super::dispatch::Done;
use super::{Event, Gameplay, InPlay, PlayerId, Reason, State, View};
use crate::chance::Generator;
use crate::goose::{Board, LETTERS, Question, RaceEvent, Square, Throw};

/// Mixed into the game's seed, so that neither the deck nor the computer's answers use up the dice's numbers.
const DECK_STREAM: u64 = 0x6465_636B_0000_0000;
const COMPUTER_STREAM: u64 = 0x6775_6573_0000_0000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Quiz {
    /// The deck's place: it counts on with each question that is drawn, through rematches.
    pub(super) drawn: u64,
    /// How often the computer has answered.
    pub(super) guesses: u64,
    /// The throw that drew the last question. The position stays as it was before it, until that is settled.
    pub(super) waiting: Option<WaitingThrow>,
    /// The places in the board's file of the questions that were answered wrongly in this game.
    pub(super) missed: Vec<usize>,
}

impl Quiz {
    /// Each throw so far skips a round of the deck, or a deck that is taken up again would begin as it did before.
    pub(super) fn new(board: &Board, generator: &Generator) -> Self {
        Self { drawn: generator.used().wrapping_mul(board.questions().len() as u64), ..Self::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct WaitingThrow {
    pub(super) player: PlayerId,
    pub(super) throw: Throw,
    pub(super) on: Square,
    /// The place of its question in the board's file.
    pub(super) card: usize,
}

/// A question that has been asked and is not settled yet.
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

/// How a player has answered in the game in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The right answers.
    pub right: u32,
    /// The wrong ones.
    pub wrong: u32,
}

/// The question that is drawn after `drawn` others. The deck is shuffled anew for each time through it.
fn card(seed: u64, drawn: u64, deck_size: usize) -> usize {
    let round = drawn / deck_size as u64;
    let place = (drawn % deck_size as u64) as usize;
    // A deck of two can only take turns.
    if deck_size <= 2 {
        return shuffled(seed, 0, deck_size)[place];
    }
    let mut deck = shuffled(seed, round, deck_size);
    // The last of one round must not come again at once.
    if round > 0 && place < 2 && shuffled(seed, round - 1, deck_size).last() == deck.first() {
        deck.swap(0, 1);
    }
    deck[place]
}

fn shuffled(seed: u64, round: u64, deck_size: usize) -> Vec<usize> {
    let mut deck: Vec<usize> = (0..deck_size).collect();
    Generator::new((seed ^ DECK_STREAM).wrapping_add(round << 32)).shuffle(&mut deck);
    deck
}

impl State {
    /// The question that must be settled before anyone moves, if there is one.
    pub fn open_question(&self) -> Option<OpenQuestion<'_>> {
        let WaitingThrow { player, on, card, .. } = self.setup.quiz.waiting.as_ref()?;
        Some(OpenQuestion { player, on: *on, question: &self.board().questions()[*card] })
    }

    /// The questions that were answered wrongly in this game, each once.
    pub fn missed_questions(&self) -> impl Iterator<Item = &Question> {
        self.setup.quiz.missed.iter().map(|&place| &self.board().questions()[place])
    }

    /// The place in the board's file of the question that was drawn last.
    pub(super) fn last_card(&self, drawn: u64) -> usize {
        card(self.generator.seed(), drawn.wrapping_sub(1), self.board().questions().len())
    }

    /// Whether the throw that waits would still draw its question. It may not, once someone has come or gone.
    pub(super) fn can_settle(&self, waiting: &WaitingThrow) -> bool {
        let (Some(position), Some(player)) = (self.position(), self.next_player()) else { return false };
        *player.id() == waiting.player
            && position.asks(self.board(), player.seat, waiting.throw) == Some(waiting.on)
    }
}

impl Gameplay {
    /// Moves the token as far as the square `on`, and asks there.
    pub(super) fn ask(&mut self, seat: usize, throw: Throw, on: Square) {
        let InPlay::Race(position) = &self.state.in_play else { return };
        let mut tell = |event| self.events.push(Event::of_race(event, seat, &self.state.setup));
        tell(RaceEvent::Threw { throw });
        self.state.board().travel(position.tokens[seat].square, throw, tell);

        if self.state.player(seat).level().is_some() {
            let right = self.computer_is_right();
            return self.conclude(seat, throw, on, right, None);
        }
        let drawn = self.state.setup.quiz.drawn.wrapping_add(1);
        let card = self.state.last_card(drawn);
        let waiting = WaitingThrow { player: self.state.id(seat), throw, on, card };
        let quiz = &mut self.state.setup_mut().quiz;
        quiz.drawn = drawn;
        quiz.waiting = Some(waiting);
        let Question { ask, choices, .. } = self.state.board().questions()[card].clone();
        self.tell(Event::Asked { player: self.state.id(seat), on, ask, choices });
    }

    fn computer_is_right(&mut self) -> bool {
        let guesses = self.state.setup.quiz.guesses;
        self.state.setup_mut().quiz.guesses = guesses.wrapping_add(1);
        let mut generator = Generator::resumed(self.state.generator.seed() ^ COMPUTER_STREAM, guesses);
        generator.below(100) < self.state.board().description().right_percent.into()
    }

    pub(super) fn answer_question(&mut self, typed: &str) -> Done {
        let question = self.state.open_question().ok_or(Reason::NoQuestion)?.question;
        if question.answers.is_empty() {
            return Err(Reason::TableJudges);
        }
        let right = question
            .judge(typed, self.state.board().language().unwrap_or(self.language))
            .ok_or(Reason::NotAChoice { last: LETTERS[question.choices.len().max(1) - 1] })?;
        self.settle_question(right)
    }

    pub(super) fn reveal(&self) -> Result<View, Reason> {
        let open = self.state.open_question().ok_or(Reason::NoQuestion)?;
        Ok(View::Answer(open.question.shown_answer()))
    }

    pub(super) fn settle_question(&mut self, right: bool) -> Done {
        let WaitingThrow { throw, on, card, .. } =
            *self.state.setup.quiz.waiting.as_ref().ok_or(Reason::NoQuestion)?;
        let answer = self.state.board().questions()[card].shown_answer();
        let quiz = &mut self.state.setup_mut().quiz;
        quiz.waiting = None;
        if !right && !quiz.missed.contains(&card) {
            quiz.missed.push(card);
        }
        self.conclude(self.state.next_seat()?, throw, on, right, answer);
        Ok(())
    }

    /// Lets the move stand, or passes the turn.
    fn conclude(&mut self, seat: usize, throw: Throw, on: Square, right: bool, answer: Option<String>) {
        let player = self.state.id(seat);
        let tally = &mut self.state.setup_mut().seats[seat].tally;
        let count = if right { &mut tally.right } else { &mut tally.wrong };
        *count = count.saturating_add(1);

        let InPlay::Race(position) = &mut self.state.in_play else { return };
        let back_to = (!right).then_some(position.tokens[seat].square);
        self.events.push(Event::Answered { player, right, answer, on, back_to });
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
        if self.state.setup.quiz.waiting.as_ref().is_some_and(|waiting| !self.state.can_settle(waiting)) {
            self.state.setup_mut().quiz.waiting = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_question_follows_itself() {
        for deck_size in 2..6 {
            assert!((0..200).all(|drawn| card(3, drawn, deck_size) != card(3, drawn + 1, deck_size)));
        }
    }

    #[test]
    fn no_question_comes_twice_until_all_have_been_asked() {
        let round =
            |seed, round: u64| (0..24).map(|place| card(seed, 24 * round + place, 24)).collect::<Vec<_>>();
        for mut order in [round(1, 0), round(1, 1), round(2, 0)] {
            order.sort_unstable();
            assert!(order.into_iter().eq(0..24));
        }
        assert_ne!(round(1, 0), round(1, 1));
        assert_ne!(round(1, 1), round(2, 0));
    }
}
