//! What the keys do while the screen waits for an answer.

use std::io;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

use super::tty::Wake;
use super::{OpenPage, Screen, Showing};
use crate::guided::Prompt;
use crate::terminal::input::Typed;

impl Screen {
    pub(super) fn read_answer(&mut self, prompt: &Prompt) -> io::Result<Typed> {
        loop {
            let input = match self.waiting.pop_front() {
                Some(input) => input,
                None => {
                    self.draw_question(prompt)?;
                    let Wake::Input(input) = self.tty.wait(None)? else {
                        self.leave_position_behind();
                        continue;
                    };
                    input
                }
            };
            match input {
                Event::Key(key) => {
                    if let Some(typed) = self.press(key) {
                        return Ok(typed);
                    }
                }
                Event::Paste(text) => self.paste(&text),
                _ => {}
            }
        }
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
    fn press(&mut self, key: KeyEvent) -> Option<Typed> {
        let rows = self.tty.size().1.saturating_sub(1);
        let is_empty = self.line.is_empty();
        let code = match (key.code, key.modifiers == KeyModifiers::CONTROL) {
            (KeyCode::Char('c'), true) => return Some(Typed::Interrupted),
            (KeyCode::Char('d'), true) if is_empty => return Some(Typed::End),
            (KeyCode::Char('l'), true) => {
                self.tty.forget_rows();
                return None;
            }
            (KeyCode::Char('j'), true) => KeyCode::Enter,
            (code, _) => code,
        };
        match (code, &mut self.page, &mut self.showing) {
            (KeyCode::Enter | KeyCode::PageDown, Some(OpenPage { top, next_top: Some(next), .. }), _)
                if is_empty =>
            {
                *top = *next;
            }
            (KeyCode::Enter | KeyCode::Esc, page @ Some(_), _) if is_empty => *page = None,
            (KeyCode::Down, Some(page), _) => page.top += usize::from(page.next_top.is_some()),
            (KeyCode::Up, Some(page), _) => page.top = page.top.saturating_sub(1),
            (KeyCode::PageUp, Some(page), _) => page.top = page.top.saturating_sub(rows),
            (KeyCode::Down, None, Showing::Menu { menu, selected }) => *selected = *selected % menu.len() + 1,
            (KeyCode::Up, None, Showing::Menu { menu, selected }) => {
                *selected = (*selected + menu.len() - 2) % menu.len() + 1;
            }
            (KeyCode::Enter, None, Showing::Menu { selected, .. }) if is_empty => {
                return Some(Typed::Line(Ok(selected.to_string())));
            }
            (KeyCode::Enter, ..) => return Some(Typed::Line(self.line.take())),
            _ => self.line.edit(key),
        }
        None
    }
}
