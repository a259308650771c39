//! What moves on the screen. A key ends it at once, and then waits for the next prompt.

use std::io;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use super::picture::{Beat, Surface, draw_game, draw_prompt, play_back, playback_prompt, shows_only_a_part};
use super::tty::Wake;
use super::{Screen, Showing};
use crate::gameplay::review::TurningPoint;
use crate::guided::Playback;
use crate::render::Spans;

/// How many rows the confetti falls before it lies still, beyond the height of the screen.
const CONFETTI_ENCORE: usize = 12;

impl Screen {
    pub(super) fn act_out(&mut self, playback: &Playback) -> io::Result<()> {
        let (before, after) = (self.before.clone(), self.scene.clone());
        let played = play_back(&before, playback, &after, &mut |scene, beat, pace| {
            // Only a view that is about to move elsewhere is worth a wait after the move.
            if beat == Beat::Landed && !shows_only_a_part(&self.blank(), scene) {
                return ControlFlow::Continue(());
            }
            self.hold(self.speed.time_of(beat).mul_f64(pace), |screen| {
                let mut surface = screen.blank();
                draw_game(&mut surface, scene, &[]);
                draw_prompt(&mut surface, &playback_prompt(scene), &Spans::default());
                surface
            })
        });
        played.break_value().unwrap_or(Ok(()))
    }

    pub(super) fn celebrate(&mut self, cheers: bool, turning_point: Option<&TurningPoint>) -> io::Result<()> {
        let finale = |fallen| Showing::Finale { turning_point: turning_point.cloned(), fallen };
        let rows = if cheers { self.tty.size().1 + CONFETTI_ENCORE } else { 0 };
        let fell = (0..rows).try_for_each(|fallen| {
            self.showing = finale(fallen);
            self.hold(self.speed.time_of_confetti() / rows as u32, Self::picture)
        });
        self.showing = finale(rows);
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
