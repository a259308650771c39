//! What a quiz has shown: who got which question right.

use super::Tally;
use crate::gameplay::{Player, State};
use crate::goose::Question;

/// The verdicts on one card in the game in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::gameplay) struct Record {
    pub(in crate::gameplay) card: usize,
    /// By seat. It may end before the last seats, which have not had this question.
    pub(in crate::gameplay) tallies: Vec<Tally>,
}

/// The questions of the game in play with their verdicts. The computer is left out.
///
/// ```
/// use goose_game::{Board, Gameplay};
///
/// let quiz = "size = 30\nturns = 'together'\nquestion = [{ ask = 'What is 7 × 8?', answer = 56 }]";
/// let mut gameplay = Gameplay::with_board(Board::from_toml(quiz)?);
/// for line in ["add player Ann", "add player Bob", "ask", "right Ann"] {
///     gameplay.run(line)?;
/// }
/// let report = gameplay.state().report();
/// assert_eq!(report.rows[0].total().share(), Some(0.5));
/// assert_eq!(report.players[0].tally().share(), Some(1.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report<'a> {
    /// The people, in joining order.
    pub players: Vec<Player<'a>>,
    /// Each question that has been settled, the hardest first.
    pub rows: Vec<ReportRow<'a>>,
    deck: &'a [Question],
}

/// One question of a [`Report`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ReportRow<'a> {
    /// The question, with its answers.
    pub question: &'a Question,
    /// How each of the report's players has answered it.
    pub tallies: Vec<Tally>,
    /// Whether at least half of those who had it got it wrong, at some time.
    pub is_missed: bool,
    card: usize,
}

impl ReportRow<'_> {
    /// All its answers together.
    pub fn total(&self) -> Tally {
        self.tallies.iter().copied().sum()
    }
}

impl Report<'_> {
    /// All the people's answers together.
    pub fn total(&self) -> Tally {
        self.players.iter().map(Player::tally).sum()
    }

    /// The questions for the next lesson: every missed one, filled up to `count` with those not yet asked, and
    /// then with the hardest of the others.
    pub fn next_questions(&self, count: usize) -> Vec<Question> {
        let (missed, known): (Vec<_>, Vec<_>) = self.rows.iter().partition(|row| row.is_missed);
        let unasked = (0..self.deck.len()).filter(|&card| self.rows.iter().all(|row| row.card != card));
        let cards = missed.iter().map(|row| row.card).chain(unasked).chain(known.iter().map(|row| row.card));
        cards.take(count.max(missed.len())).map(|card| self.deck[card].clone()).collect()
    }
}

impl State {
    /// Who got which question right in this game.
    pub fn report(&self) -> Report<'_> {
        let quiz = &self.setup.quiz;
        let deck = self.board().questions();
        let seats = self.people();
        let row = |record: &Record| ReportRow {
            question: &deck[record.card],
            tallies: seats
                .iter()
                .map(|&seat| record.tallies.get(seat).copied().unwrap_or_default())
                .collect(),
            is_missed: quiz.missed.contains(&record.card),
            card: record.card,
        };
        let mut rows: Vec<_> = quiz.records.iter().map(|record| row(record)).collect();
        let ease = |row: &ReportRow<'_>| row.total().share().unwrap_or(if row.is_missed { 0.0 } else { 1.0 });
        rows.sort_by(|one, other| ease(one).total_cmp(&ease(other)));
        Report { players: seats.iter().map(|&seat| self.player(seat)).collect(), rows, deck }
    }
}
