//! What a design aims for, and how far a board is from that.
//!
//! Everything that decides between boards uses only arithmetic that every platform rounds alike.

use smallvec::SmallVec;

use crate::odds::Pace;
use crate::render::Canvas;
use crate::text::Language;
use crate::words::messages::design as say;
use crate::words::{Phrase, Selector};

/// How far the expected length may be from that asked for, as a share of it.
const LENGTH_TOLERANCE: f64 = 0.03;
/// The share of games that may last over twice the mean.
pub(crate) const MOST_OVERLONG: f64 = 0.05;
/// The share of all throws that must draw a question in a quiz.
pub(crate) const LEAST_QUESTION_SHARE: f64 = 1.0 / 3.0;
/// A search that has long stayed this far from the aims will not reach them.
pub(super) const HOPELESS: f64 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Aims {
    pub(crate) players: usize,
    /// The expected time of a game.
    pub(crate) minutes: f64,
    /// Whether [`Self::minutes`] holds. It does not for a board that takes a deck and is given none.
    pub(crate) is_timed: bool,
    pub(crate) pace: Pace,
    /// Whether [`LEAST_QUESTION_SHARE`] holds.
    pub(crate) asks_often: bool,
    /// Whether every team answers every question.
    pub(crate) together: bool,
}

/// What a board is judged by. Every game on it has a winner.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Figures {
    /// By seat.
    pub(crate) wins: SmallVec<[f64; 8]>,
    /// How far off each of `wins` may be, if they were simulated.
    pub(crate) margin: f64,
    pub(crate) minutes: f64,
    /// The share of the throws that draw a question.
    pub(crate) question_share: f64,
    /// The share of games that last over twice the mean throws.
    pub(crate) overlong: f64,
}

/// An aim that a board does not reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Miss {
    FewQuestions,
    NoWinner,
    Unfair,
    TooShort,
    TooLong,
    OftenOverlong,
}

impl Miss {
    pub(super) fn is_of_length(self) -> bool {
        matches!(self, Self::TooShort | Self::TooLong)
    }
}

/// It is written as the aim.
impl Phrase for Miss {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        say::Aim { aim: self }.write(out, language);
    }

    fn selector(&self) -> Selector<'_> {
        Selector::Case(match self {
            Self::FewQuestions => "few-questions",
            Self::NoWinner => "no-winner",
            Self::Unfair => "unfair",
            Self::TooShort => "too-short",
            Self::TooLong => "too-long",
            Self::OftenOverlong => "overlong",
        })
    }
}

impl Figures {
    /// The chances of the worst seat and of the best.
    pub(crate) fn extremes(&self) -> (f64, f64) {
        self.wins.iter().fold((1.0, 0.0), |(worst, best), &wins| (wins.min(worst), wins.max(best)))
    }
}

impl Aims {
    /// Where every team answers, all throw at once.
    pub(super) fn minutes_a_round(self) -> f64 {
        self.pace.minutes(1.0, 1.0)
    }

    /// How many times the worst seat's chance the best may have.
    pub(crate) fn most_advantage(self) -> f64 {
        if self.players <= 4 { 1.05 } else { 1.08 }
    }

    /// How far beyond each limit the figures are, in comparable units. Within a limit, that is below zero.
    pub(super) fn excesses(self, figures: &Figures) -> [(Miss, f64); 5] {
        let (worst, best) = figures.extremes();
        let worst = worst - figures.margin;
        let best = best + figures.margin;
        let length = if self.is_timed { figures.minutes / self.minutes } else { 1.0 };
        let lacking =
            if self.asks_often { LEAST_QUESTION_SHARE - figures.question_share } else { f64::NEG_INFINITY };
        [
            (Miss::TooShort, 2.0 * ((1.0 - LENGTH_TOLERANCE) / length - 1.0)),
            (Miss::TooLong, 2.0 * (length / (1.0 + LENGTH_TOLERANCE) - 1.0)),
            (Miss::Unfair, (best - self.most_advantage() * worst) / best),
            (Miss::OftenOverlong, 4.0 * (figures.overlong - MOST_OVERLONG)),
            (Miss::FewQuestions, 3.0 * lacking),
        ]
    }

    pub(crate) fn misses(self, figures: &Figures) -> impl Iterator<Item = Miss> + use<> {
        self.excesses(figures).into_iter().filter(|&(_, excess)| excess > 0.0).map(|(miss, _)| miss)
    }

    /// The sum of the misses, with each limit drawn in by `caution`.
    pub(super) fn shortfall(self, figures: &Figures, caution: f64) -> f64 {
        self.excesses(figures).iter().map(|(_, excess)| (excess + caution).max(0.0)).sum()
    }

    /// How unevenly the seats win. Unlike the shortfall it heeds every seat, which shows a search the way.
    pub(super) fn unevenness(self, figures: &Figures) -> f64 {
        let off = figures.wins.iter().map(|wins| wins * self.players as f64 - 1.0);
        (off.map(|off| off * off).sum::<f64>() / self.players as f64).sqrt()
    }
}
