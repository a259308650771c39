//! How long each part of a move stays on the screen.

use std::time::Duration;

use super::picture::Beat;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Speed {
    Slow,
    #[default]
    Normal,
    Instant,
}

impl Speed {
    /// At the normal speed these add up to about a second for a plain move.
    pub(super) fn time_of(self, beat: Beat) -> Duration {
        self.scaled(match beat {
            Beat::Handover | Beat::Landed => 600,
            Beat::Tumble => 55,
            Beat::Thrown => 180,
            Beat::Step { of } => (700 / of as u64).clamp(1, 150),
            Beat::Hit => 350,
            Beat::Flight => 50,
        })
    }

    pub(super) fn time_of_confetti(self) -> Duration {
        self.scaled(2200)
    }

    /// How long a card says whether an answer was right. That is no move, so it is never skipped.
    pub(super) fn time_of_verdict(self) -> Duration {
        Duration::from_millis(if self == Self::Slow { 2400 } else { 1200 })
    }

    fn scaled(self, milliseconds: u64) -> Duration {
        Duration::from_millis(match self {
            Self::Slow => 2 * milliseconds,
            Self::Normal => milliseconds,
            Self::Instant => 0,
        })
    }
}
