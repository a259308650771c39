//! How long a game takes on the clock.

use std::ops::RangeInclusive;

use crate::goose::Board;

/// The time that a throw or a question may be said to take.
pub(crate) const SECONDS: RangeInclusive<f64> = 1.0..=600.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pace {
    pub(crate) seconds_per_throw: f64,
    /// On top of the throw that draws it.
    pub(crate) seconds_per_question: f64,
}

impl Pace {
    pub(crate) const USUAL: Self = Self { seconds_per_throw: 10.0, seconds_per_question: 20.0 };
    /// Where everyone answers.
    pub(crate) const TOGETHER: Self = Self { seconds_per_question: 30.0, ..Self::USUAL };

    pub(crate) fn minutes(self, throws: f64, questions: f64) -> f64 {
        (throws * self.seconds_per_throw + questions * self.seconds_per_question) / 60.0
    }

    /// As [`Self::minutes`]. Where everyone answers, all the throws after a question take the time of one.
    pub(crate) fn minutes_on(self, board: &Board, throws: f64, questions: f64) -> f64 {
        self.minutes(if board.is_together() { questions } else { throws }, questions)
    }
}
