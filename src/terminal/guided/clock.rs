//! The time of a quiz: what is left of its minutes, and of the seconds to think about a question.

use std::time::{Duration, Instant};

use crate::gameplay::{InPlay, State};
use crate::guided::Prompt;
use crate::render::{Role, Spans};
use crate::scene::Stage;
use crate::text::Language;
use crate::words::messages::screen;

#[derive(Default)]
pub(in crate::terminal) struct Clock {
    /// The number of the game that it times.
    game: u64,
    /// `None` for a game without minutes.
    length: Option<Duration>,
    /// The time played until `running_since`.
    counted: Duration,
    running_since: Option<Instant>,
    is_paused: bool,
    /// Whether the game has begun, and is not over.
    is_in_play: bool,
    has_rung: bool,
    countdown: Option<Duration>,
    /// How long the game had been played when the open question was asked.
    asked_at: Option<Duration>,
}

impl Clock {
    pub(super) fn new(countdown: Option<Duration>) -> Self {
        Self { countdown, ..Self::default() }
    }

    /// Times the game of `state` from now on, which has been `played` for a while already.
    pub(in crate::terminal) fn set(&mut self, state: &State, played: Duration) {
        let minutes = match state.in_play() {
            InPlay::Race(_) => state.board().description().minutes,
            InPlay::Grid(_) => None,
        };
        let length = minutes.map(|minutes| Duration::from_mins(minutes.into()));
        *self = Self { game: state.game_number(), length, counted: played, ..Self::new(self.countdown) };
    }

    pub(super) fn times(&self, state: &State) -> bool {
        self.game == state.game_number()
    }

    /// It runs from the first move to the end.
    pub(super) fn follow(&mut self, state: &State, prompt: &Prompt) {
        self.is_in_play =
            state.ending().is_none() && (self.is_in_play || state.is_under_way() || !self.counted.is_zero());
        self.run_if_it_may();
        let is_asking = matches!(prompt, Prompt::Question(card) if card.stage == Stage::Asking);
        self.asked_at = is_asking.then(|| self.asked_at.unwrap_or(self.played()));
    }

    pub(in crate::terminal) fn pause_or_go_on(&mut self) {
        self.is_paused = !self.is_paused;
        self.run_if_it_may();
    }

    fn run_if_it_may(&mut self) {
        self.counted = self.played();
        self.running_since = (self.is_in_play && !self.is_paused).then(Instant::now);
    }

    fn played(&self) -> Duration {
        self.counted + self.running_since.map_or(Duration::ZERO, |since| since.elapsed())
    }

    /// What a kept game must remember, if the game has minutes.
    pub(in crate::terminal) fn to_keep(&self) -> Option<Duration> {
        self.length.map(|_| self.played())
    }

    /// Whether something that it shows is changing.
    pub(in crate::terminal) fn is_ticking(&self) -> bool {
        self.running_since.is_some() && (self.length.is_some() || self.countdown().is_some())
    }

    /// True once, at the first `prompt` between two moves after the time is up.
    pub(in crate::terminal) fn rings_at(&mut self, prompt: &Prompt) -> bool {
        let is_up = self.length.is_some_and(|length| self.played() >= length);
        let rings = is_up && !self.has_rung && matches!(prompt, Prompt::Move { .. } | Prompt::Round(_));
        self.has_rung |= rings;
        rings
    }

    /// The seconds to think that are left, and all of them.
    pub(in crate::terminal) fn countdown(&self) -> Option<(u64, u64)> {
        let all = self.countdown?;
        Some((seconds_in(all.saturating_sub(self.played().saturating_sub(self.asked_at?))), all.as_secs()))
    }

    /// `12:05 left`, for a game with minutes.
    pub(in crate::terminal) fn face(&self, language: Language) -> Option<Spans> {
        let left = seconds_in(self.length?.saturating_sub(self.played()));
        let time = &format!("{}:{:02}", left / 60, left % 60);
        let state = match left {
            0 => "up",
            _ if self.is_paused => "paused",
            _ => "running",
        };
        Some(Spans::of(Role::Strong, &language.text(&screen::Clock { time, state: &state })))
    }
}

/// A second that has begun counts as left.
fn seconds_in(time: Duration) -> u64 {
    time.as_secs_f64().ceil() as u64
}
