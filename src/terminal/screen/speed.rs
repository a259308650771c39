//! How fast a move is shown.

use std::time::Duration;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Speed {
    Slow,
    #[default]
    Normal,
    Instant,
}

impl Speed {
    /// What becomes of a time at the normal speed.
    pub(super) fn scaled(self, time: Duration) -> Duration {
        match self {
            Self::Slow => 2 * time,
            Self::Normal => time,
            Self::Instant => Duration::ZERO,
        }
    }
}
