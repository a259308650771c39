//! What the keys do while the screen waits for an answer.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEvent};

use super::Screen;
use super::prompt_line::Held;
use super::tty::Wake;
use super::view::Showing;
use crate::guided::{Answer, Prompt, Word};
use crate::scene::{Card, Stage};
use crate::terminal::Session;
use crate::terminal::guided::{Clock, keep_time};
use crate::terminal::input::Typed;
use crate::text::Language;

/// How often a running clock is drawn.
const TICK: Duration = Duration::from_millis(250);
/// A program that is killed loses no more of a quiz's time than this.
const KEEP_TIME_EVERY: Duration = Duration::from_secs(5);

impl Screen {
    pub(super) fn read_answer(
        &mut self,
        session: &Session,
        prompt: &Prompt,
        clock: &mut Clock,
    ) -> io::Result<Answer<'static>> {
        let mut time_kept = Instant::now();
        loop {
            match self.next_input(prompt, clock)? {
                Some(Event::Key(key))
                    if key.code == KeyCode::Char('p') && Held::with(key) == Held::Control =>
                {
                    clock.pause_or_go_on();
                }
                Some(Event::Key(key)) => {
                    if let Some(answer) = self.press(key, prompt) {
                        return Ok(answer);
                    }
                }
                Some(Event::Paste(text)) => self.paste(&text),
                // It interrupts nobody who is typing or reading.
                None if self.line.is_empty() && self.view.page.is_none() && clock.rings_at(prompt) => {
                    return Ok(Answer::TimeIsUp);
                }
                _ => {}
            }
            if time_kept.elapsed() > KEEP_TIME_EVERY {
                keep_time(session, clock);
                time_kept = Instant::now();
            }
        }
    }

    /// `None` if the picture has to be drawn again first.
    fn next_input(&mut self, prompt: &Prompt, clock: &Clock) -> io::Result<Option<Event>> {
        if let Some(input) = self.waiting.pop_front() {
            return Ok(Some(input));
        }
        // A burst of keys is drawn once, and not after each of them.
        if self.line.is_empty() || !self.tty.has_input()? {
            self.draw_with_prompt(prompt, clock)?;
        }
        match self.tty.wait(clock.is_ticking().then(|| Instant::now() + TICK))? {
            Wake::Input(input) => return Ok(Some(input)),
            Wake::Redraw => self.leave_position_behind(),
            Wake::TimeIsUp => {}
        }
        Ok(None)
    }

    /// Each line break of a paste is Enter.
    fn paste(&mut self, text: &str) {
        let text = text.replace("\r\n", "\n");
        let mut lines = text.split(['\n', '\r']);
        self.line.insert(lines.next().unwrap_or_default());
        for line in lines.rev() {
            self.waiting.push_front(Event::Paste(line.into()));
            self.waiting.push_front(Event::Key(KeyCode::Enter.into()));
        }
    }

    /// Acts on a key, and returns the answer if that completes one.
    fn press(&mut self, mut key: KeyEvent, prompt: &Prompt) -> Option<Answer<'static>> {
        if Held::with(key) == Held::Control {
            match key.code {
                KeyCode::Char('c') => return Some(Answer::Leave),
                KeyCode::Char('d') if self.line.is_empty() => return Some(Answer::Leave),
                KeyCode::Char('l') => self.tty.forget_rows(),
                KeyCode::Char('j') => key = KeyCode::Enter.into(),
                _ => {}
            }
        }
        if self.move_view(key.code) {
            return None;
        }
        if self.line.is_empty()
            && self.view.page.is_none()
            && let Some(answer) = self.answer_by_one_key(key, prompt)
        {
            return Some(answer);
        }
        if key.code == KeyCode::Enter {
            return Some(Typed::Line(self.line.take()).into());
        }
        self.line.edit(key);
        None
    }

    /// Lets a key turn a page, move through a menu or lift a card. Returns whether it has.
    fn move_view(&mut self, key: KeyCode) -> bool {
        if self.view.page.is_some() {
            return self.turn_page(key);
        }
        match (&mut self.view.showing, key) {
            (Showing::Question { is_lifted: is_lifted @ true, .. }, _) => *is_lifted = false,
            (Showing::Question { is_lifted, .. }, KeyCode::Esc) if self.line.is_empty() => *is_lifted = true,
            (Showing::Menu { menu, selected }, KeyCode::Down) => {
                *selected = if *selected == menu.len() { 1 } else { *selected + 1 };
            }
            (Showing::Menu { menu, selected }, KeyCode::Up) => {
                *selected = if *selected == 1 { menu.len() } else { *selected - 1 };
            }
            _ => return self.scroll(key),
        }
        true
    }

    fn turn_page(&mut self, key: KeyCode) -> bool {
        match key {
            KeyCode::Enter | KeyCode::Esc if !self.line.is_empty() => return false,
            KeyCode::Enter if self.view.scroll.has_more() => return self.scroll(KeyCode::PageDown),
            KeyCode::Enter | KeyCode::Esc => self.view.close_page(),
            _ => return self.scroll(key),
        }
        true
    }

    /// Lets a key move through whatever is too long for the window. Returns whether it has.
    pub(super) fn scroll(&mut self, key: KeyCode) -> bool {
        let (_, height) = self.tty.size();
        // A card or the end has only a part of the window, and no line of it may be skipped.
        let rows = if self.view.page.is_some() { height.saturating_sub(1) } else { height / 4 }.max(1);
        let scroll = &mut self.view.scroll;
        match key {
            _ if !scroll.can_move() => return false,
            KeyCode::Down => scroll.down(1),
            KeyCode::Up => scroll.up(1),
            KeyCode::PageDown => scroll.down(rows),
            KeyCode::PageUp => scroll.up(rows),
            _ => return false,
        }
        true
    }

    fn answer_by_one_key(&self, key: KeyEvent, prompt: &Prompt) -> Option<Answer<'static>> {
        match (key.code, &self.view.showing) {
            (KeyCode::Enter, Showing::Menu { selected, .. }) => Some(Answer::Choose(selected - 1)),
            (KeyCode::Char(letter), _) if Held::with(key) == Held::Nothing => {
                answer_by_letter(&letter.to_string(), prompt, self.language)
            }
            _ => None,
        }
    }
}

fn answer_by_letter(letter: &str, prompt: &Prompt, language: Language) -> Option<Answer<'static>> {
    match prompt {
        // A round's verdict is a line, which can be corrected before it counts.
        Prompt::Question(card) if card.player().is_none() => None,
        Prompt::Question(Card { question, stage: Stage::Asking, .. }) => {
            question.choice_with_letter(letter).map(Answer::Choose)
        }
        Prompt::Question(_) => match Word::of(letter, language)? {
            Word::Yes => Some(Answer::Yes),
            Word::No => Some(Answer::No),
            _ => None,
        },
        _ => None,
    }
}
