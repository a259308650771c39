//! What stays on the screen for a while. A key ends it at once, and then waits for the next prompt.

use std::io;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode};

use super::picture::{
    Finale, Scroll, Surface, draw_game, draw_prompt, frames_of, playback_prompt, reading_prompt,
    shows_only_a_part,
};
use super::prompt_line::Held;
use super::tty::Wake;
use super::view::Showing;
use super::{Screen, Speed};
use crate::gameplay::Gameplay;
use crate::render::Spans;
use crate::scene::{Card, Playback};

const CONFETTI_TIME: Duration = Duration::from_millis(2200);
/// How many rows the confetti falls before it lies still, beyond the height of the screen.
const CONFETTI_ENCORE: usize = 12;
/// How long a card says whether an answer was right. That is no move, so no speed skips it.
const VERDICT_TIME: Duration = Duration::from_millis(1200);

impl Screen {
    pub(super) fn act_out(&mut self, playback: Playback) -> io::Result<()> {
        let was_typed_ahead = !self.waiting.is_empty();
        // Only a view that is about to move elsewhere is worth a wait after the move.
        let frames = frames_of(playback, shows_only_a_part(&self.blank(), &self.scene));
        let played = frames.iter().try_for_each(|(scene, time)| {
            self.hold(self.speed.scaled(*time), |screen| {
                let mut surface = screen.blank();
                draw_game(&mut surface, scene, &[]);
                draw_prompt(&mut surface, &playback_prompt(scene, screen.language), &Spans::default());
                surface
            })
        });
        // A key that hurried the token must not answer a question that nobody has seen, nor cover the standings.
        let state = &self.scene.state;
        if (state.open_question().is_some() || state.is_in_rounds()) && !was_typed_ahead {
            self.waiting
                .retain(|input| !matches!(input, Event::Key(key) if Held::with(*key) == Held::Nothing));
        }
        played.break_value().unwrap_or(Ok(()))
    }

    /// After a wrong choice the right one is news, so that card stays until a key is pressed.
    pub(super) fn show_verdict(&mut self, card: &Card) -> io::Result<()> {
        self.view.show_card(card);
        let draw = |screen: &mut Self| {
            let mut surface = screen.blank();
            screen.view.draw(&mut surface, &screen.before, None);
            draw_prompt(&mut surface, &reading_prompt(Scroll::default(), screen.language), &Spans::default());
            surface
        };
        let waits_for_key = card.chosen.is_some() && !card.right;
        let speed = if self.speed == Speed::Instant { Speed::Normal } else { self.speed };
        loop {
            match self.hold(speed.scaled(VERDICT_TIME), draw) {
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

    pub(super) fn show_end(&mut self, gameplay: &Gameplay) -> io::Result<()> {
        // The turning point may take a second or two, in which the last position is seen.
        let mut last_position = self.blank();
        draw_game(&mut last_position, &self.scene, &[]);
        self.tty.draw(&last_position, None)?;
        let turning_point = gameplay.turning_point();

        let (_, height) = self.tty.size();
        let rows = if self.scene.cheers() { height + CONFETTI_ENCORE } else { 0 };
        let fell = (0..rows).try_for_each(|fallen| {
            self.view.showing = Showing::Finale(Finale { turning_point: turning_point.clone(), fallen });
            self.hold(self.speed.scaled(CONFETTI_TIME) / rows as u32, Self::picture)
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
