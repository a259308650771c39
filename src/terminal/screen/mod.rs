//! The play screen: one picture that is redrawn in place. It shows what the guide gives it, and turns keys into
//! answers. `picture` draws, `view` holds what is in sight, `motion` adds time, and `tty` has the terminal.

mod keys;
mod motion;
mod picture;
mod prompt_line;
mod speed;
#[cfg(test)]
mod tests;
mod tty;
mod view;

use std::collections::VecDeque;
use std::io;

use crossterm::event::Event;

use super::presenter::{Presenter, notice};
use super::{Session, StreamError, is_at_terminal, is_dumb};
use crate::command::GameKind;
use crate::gameplay::{self, Refusal};
use crate::guided::wording::write_advice;
use crate::guided::{Advice, Answer, Prompt, Shown, Told};
use crate::render::{Canvas, Role, Spans};
use crate::text::Language;
use crate::words::{write_meant_player, write_refusal, write_suggestion, write_view};
use picture::{
    Scene, Surface, draw_last_position, draw_prompt, missed_questions_in_full, notices_of, rules_page,
};
use prompt_line::PromptLine;
pub(crate) use speed::Speed;
use tty::Tty;
use view::{Showing, View};

/// More would push the menu off the screen. All of them are in sight again after the game.
const MOST_REPEATED_WARNINGS: usize = 2;

pub(super) struct Screen {
    tty: Tty,
    speed: Speed,
    ascii: bool,
    language: Language,
    scene: Scene,
    /// The scene before the last answer.
    before: Scene,
    /// Whether an answer has been given since the scene was made.
    is_behind: bool,
    view: View,
    /// What has gone wrong with the kept games. It is said once, so it waits until nobody types ahead.
    warnings: Vec<String>,
    line: PromptLine,
    /// The key that cut a move short, and the rest of a paste.
    waiting: VecDeque<Event>,
}

impl Screen {
    /// `None` where there is no terminal that can show it.
    pub(super) fn open(session: &Session, speed: Speed) -> Option<Self> {
        if !is_at_terminal() || is_dumb() {
            return None;
        }
        let scene = Scene::of(&session.gameplay);
        Some(Self {
            tty: Tty::take(session.console.has_colour()).ok()?,
            speed,
            ascii: session.console.viewport().ascii,
            language: session.gameplay.language(),
            before: scene.clone(),
            scene,
            is_behind: true,
            view: View::default(),
            warnings: session.console.warnings().iter().take(MOST_REPEATED_WARNINGS).cloned().collect(),
            line: PromptLine::default(),
            waiting: VecDeque::new(),
        })
    }

    /// Catches up with the game, once after each answer.
    fn follow(&mut self, session: &mut Session) {
        if !self.is_behind {
            return;
        }
        self.is_behind = false;
        self.language = session.gameplay.language();
        self.warnings.extend(session.keep());
        self.before = std::mem::replace(&mut self.scene, Scene::of(&session.gameplay));
        self.tty.use_palette(self.scene.palette());
        self.leave_position_behind();
    }

    fn blank(&self) -> Surface {
        let (width, height) = self.tty.size();
        Surface::new(width, height, self.ascii, self.language)
    }

    /// Everything but the prompt.
    fn picture(&mut self) -> Surface {
        let mut surface = self.blank();
        self.view.draw(&mut surface, &self.scene, self.line.completions.as_ref());
        surface
    }

    fn draw_with_prompt(&mut self, prompt: &Prompt) -> io::Result<()> {
        if self.view.page.is_none() && !self.warnings.is_empty() && !self.tty.has_input()? {
            let notice = |warning: String| Spans::written(|out| out.prose(Role::Faint, &warning));
            self.view.notices.extend(self.warnings.drain(..).map(notice));
        }
        let mut surface = self.picture();
        let words = self.view.words_of(prompt, !self.line.is_empty(), self.language);
        let (row, before_cursor) = self.line.shown_after(&words);
        let cursor = draw_prompt(&mut surface, &row, &before_cursor);
        self.tty.draw(&surface, Some(cursor))
    }

    /// Sets the position as what stays visible when the program ends.
    fn leave_position_behind(&self) {
        if !self.scene.has_players() {
            return;
        }
        let mut position = self.blank();
        draw_last_position(&mut position, &self.scene);
        let missed = missed_questions_in_full(&position, &self.scene);
        self.tty.leave_behind(&[position].into_iter().chain(missed).collect::<Vec<_>>());
    }

    fn say(&mut self, write: impl FnOnce(&mut Spans)) {
        self.view.notices.push(Spans::written(write));
    }

    fn show_rules(&mut self, session: &Session) {
        let state = session.gameplay.state();
        let rules = rules_page(state, session.console.viewport(), self.language);
        match state.kind() {
            GameKind::Goose => self.view.page = Some(vec![rules]),
            GameKind::TicTacToe => self.view.notices.push(rules),
        }
    }

    fn show_reply(&mut self, session: &Session, told: &Told) -> io::Result<()> {
        let reply = told.reply();
        let viewport = session.console.viewport();
        match reply.view() {
            Some(gameplay::View::Board) => self.view.showing = Showing::Game,
            Some(gameplay::View::Rules) => self.show_rules(session),
            Some(view) => self.say(|out| write_view(out, reply.state(), view, viewport, reply.language())),
            None => {
                self.act_out(&told.playback)?;
                self.view.notices.extend(notices_of(&reply));
            }
        }
        Ok(())
    }

    fn show_refusal(&mut self, refusal: &Refusal, meant: Option<&str>) {
        let language = self.language;
        self.say(|out| {
            write_refusal(out, refusal);
            write_meant_player(out, refusal);
        });
        if let Some(meant) = meant {
            self.say(|out| write_suggestion(out, meant, language));
        }
    }
}

impl Presenter for Screen {
    fn ask(&mut self, session: &mut Session, prompt: &Prompt) -> Result<Answer<'static>, StreamError> {
        self.follow(session);
        let state = session.gameplay.state();
        let language = self.language;
        self.view.turn_to(prompt, &self.scene);
        if matches!(prompt, Prompt::Name { mark: None, .. }) && self.view.notices.is_empty() {
            self.say(|out| write_advice(out, state, &Advice::HowToBegin, language));
        }
        self.view.make_room(&self.blank(), &self.scene);
        self.line.assistant.follow(&session.gameplay, session.console.has_colour());
        self.line.assistant.hinting = matches!(prompt, Prompt::Move { .. });
        self.line.is_for_commands = !matches!(prompt, Prompt::Question { .. });
        // A progress bar may have been drawn over the screen.
        self.tty.forget_rows();

        let answer = self.read_answer(prompt);
        self.view.close_page();
        self.view.notices.clear();
        self.is_behind = true;
        answer.map_err(StreamError::Output)
    }

    fn show(&mut self, session: &mut Session, shown: &Shown) -> Result<(), StreamError> {
        self.follow(session);
        let language = self.language;
        match shown {
            Shown::Introduction => self.show_rules(session),
            Shown::Seated(state) => self.say(|out| write_advice(out, state, &Advice::HowToMove, language)),
            Shown::Settled(settled) => self.show_verdict(settled).map_err(StreamError::Output)?,
            Shown::Reply(told) => self.show_reply(session, told).map_err(StreamError::Output)?,
            Shown::Refusal { refusal, meant } => self.show_refusal(refusal, meant.as_deref()),
            Shown::End(results) => self.show_end(results, &session.gameplay).map_err(StreamError::Output)?,
            _ => self.view.notices.extend(notice(session, shown)),
        }
        Ok(())
    }
}
