//! What stays on the screen for a while. A key ends it at once, and then waits for the next prompt.

use std::io;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode};

use super::Screen;
use super::picture::{
    Beat, Finale, Scroll, Surface, draw_game, draw_prompt, play_back, playback_prompt, reading_prompt,
    shows_only_a_part,
};
use super::prompt_line::Held;
use super::tty::Wake;
use super::view::Showing;
use crate::gameplay::Gameplay;
use crate::guided::{Playback, Results, Settled};
use crate::render::Spans;

/// How many rows the confetti falls before it lies still, beyond the height of the screen.
const CONFETTI_ENCORE: usize = 12;

impl Screen {
    pub(super) fn act_out(&mut self, playback: &Playback) -> io::Result<()> {
        let before = self.before.clone();
        let after = self.scene.clone();
        let was_typed_ahead = !self.waiting.is_empty();
        let played = play_back(&before, playback, &after, &mut |scene, beat, pace| {
            // Only a view that is about to move elsewhere is worth a wait after the move.
            if beat == Beat::Landed && !shows_only_a_part(&self.blank(), scene) {
                return ControlFlow::Continue(());
            }
            self.hold(self.speed.time_of(beat).mul_f64(pace), |screen| {
                let mut surface = screen.blank();
                draw_game(&mut surface, scene, &[]);
                draw_prompt(&mut surface, &playback_prompt(scene, screen.language), &Spans::default());
                surface
            })
        });
        // A key that hurried the token must not answer a question that nobody has seen.
        if after.has_open_question() && !was_typed_ahead {
            self.waiting
                .retain(|input| !matches!(input, Event::Key(key) if Held::with(*key) == Held::Nothing));
        }
        played.break_value().unwrap_or(Ok(()))
    }

    /// After a wrong choice the right one is news, so that card stays until a key is pressed.
    pub(super) fn show_verdict(&mut self, settled: &Settled) -> io::Result<()> {
        self.view.show_verdict(settled, &self.before);
        let draw = |screen: &mut Self| {
            let mut surface = screen.blank();
            screen.view.draw(&mut surface, &screen.before, None);
            draw_prompt(&mut surface, &reading_prompt(Scroll::default(), screen.language), &Spans::default());
            surface
        };
        let waits_for_key = settled.chosen.is_some() && !settled.right;
        loop {
            match self.hold(self.speed.time_of_verdict(), draw) {
                ControlFlow::Continue(()) if waits_for_key => {}
                ControlFlow::Continue(()) => break,
                ControlFlow::Break(ended) => {
                    ended?;
                    if !self.scroll_by_waiting_key() {
                        break;
                    }
                }
            }
        }
        // Enter only puts the card away. Many press it from habit after a letter, and mean no throw by it.
        self.waiting.pop_front_if(|input| matches!(input, Event::Key(key) if key.code == KeyCode::Enter));
        self.view.scroll = Scroll::default();
        Ok(())
    }

    /// Whether the key that waits has moved the view, which uses it up.
    fn scroll_by_waiting_key(&mut self) -> bool {
        let Some(&Event::Key(key)) = self.waiting.front() else { return false };
        let has_scrolled = self.scroll(key.code);
        if has_scrolled {
            self.waiting.pop_front();
        }
        has_scrolled
    }

    pub(super) fn show_end(&mut self, results: &Results, gameplay: &Gameplay) -> io::Result<()> {
        // The turning point may take a second or two, in which the last position is seen.
        let mut last_position = self.blank();
        draw_game(&mut last_position, &self.scene, &[]);
        self.tty.draw(&last_position, None)?;
        let turning_point = gameplay.turning_point();

        let (_, height) = self.tty.size();
        let rows = if results.cheers { height + CONFETTI_ENCORE } else { 0 };
        let fell = (0..rows).try_for_each(|fallen| {
            self.view.showing = Showing::Finale(Finale { turning_point: turning_point.clone(), fallen });
            self.hold(self.speed.time_of_confetti() / rows as u32, Self::picture)
        });
        self.view.showing = Showing::Finale(Finale { turning_point, fallen: rows });
        fell.break_value().unwrap_or(Ok(()))
    }

    /// Shows a picture for a while. `Break` if a key has come.
    fn hold(&mut self, time: Duration, draw: impl Fn(&mut Self) -> Surface) -> ControlFlow<io::Result<()>> {
        if time.is_zero() || !self.waiting.is_empty() {
            return ControlFlow::Break(Ok(()));
        }
        let deadline = Instant::now() + time;
        loop {
            let surface = draw(self);
            match self.tty.draw(&surface, None).and_then(|()| self.tty.wait(Some(deadline))) {
                Ok(Wake::TimeIsUp) => return ControlFlow::Continue(()),
                Ok(Wake::Redraw) => {}
                Ok(Wake::Input(input)) => {
                    self.waiting.push_back(input);
                    return ControlFlow::Break(Ok(()));
                }
                Err(error) => return ControlFlow::Break(Err(error)),
            }
        }
    }
}
