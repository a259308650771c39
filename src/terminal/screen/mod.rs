//! The play screen: one picture that is redrawn in place. It shows what the guide gives it, and turns keys into
//! answers. `picture` draws, `view` holds what is in sight, `motion` adds time, and `tty` has the terminal.

mod keys;
mod motion;
mod picture;
mod prompt_line;
mod speed;
#[cfg(test)]
mod tests;
mod thinking;
mod tty;
mod view;

use std::collections::VecDeque;
use std::io;

use crossterm::event::Event;

use super::guided::{Clock, Presenter};
use super::{Session, StreamError, is_at_terminal, is_dumb};
use crate::gameplay::{self, moves_in};
use crate::guided::wording::{how_to_begin, how_to_move, notice};
use crate::guided::{Answer, Guide, Prompt, Shown, Told, marked_seats};
use crate::render::tokens::Palette;
use crate::render::{Canvas, Role, Spans};
use crate::scene::{Play, Playback, Scene};
use crate::text::Language;
use crate::words::messages::guided;
use crate::words::{Phrase, write_facts};
use picture::{Surface, draw_clock, draw_last_position, draw_prompt, review_in_full, rules_page};
use prompt_line::PromptLine;
pub(crate) use speed::Speed;
use thinking::ScreenHost;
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
    /// Whether the person's move has been seen while the computer was thinking about its reply.
    has_shown_first_beat: bool,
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
            has_shown_first_beat: false,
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
        self.tty.use_palette(Palette::of(&self.scene.state));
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

    fn draw_with_prompt(&mut self, prompt: &Prompt, clock: &Clock) -> io::Result<()> {
        self.view.aids.countdown = clock.countdown();
        self.view.aids.marked =
            marked_seats(self.line.text(), &self.scene.state, self.language).unwrap_or_default();
        if self.view.page.is_none() && !self.warnings.is_empty() && !self.tty.has_input()? {
            let notice = |warning: String| Spans::written(|out| out.prose(Role::Faint, &warning));
            self.view.notices.extend(self.warnings.drain(..).map(notice));
        }
        let mut surface = self.picture();
        let words = self.view.words_of(prompt, !self.line.is_empty(), self.language);
        let (row, before_cursor) = self.line.shown_after(&words);
        let cursor = draw_prompt(&mut surface, &row, &before_cursor);
        let is_in_play = !matches!(prompt, Prompt::Name { .. } | Prompt::Rematch);
        if is_in_play && let Some(face) = clock.face(self.language) {
            draw_clock(&mut surface, &face);
        }
        self.tty.draw(&surface, Some(cursor))
    }

    /// Sets the position as what stays visible when the program ends.
    fn leave_position_behind(&self) {
        if self.scene.players.is_empty() {
            return;
        }
        let mut position = self.blank();
        draw_last_position(&mut position, &self.scene);
        let review = review_in_full(&position, &self.scene);
        self.tty.leave_behind(&[position].into_iter().chain(review).collect::<Vec<_>>());
    }

    fn advise(&mut self, advice: &dyn Phrase) {
        self.view.notices.push(Spans::written(|out| self.language.prose(out, Role::Plain, advice)));
    }

    fn show_rules(&mut self, session: &Session) {
        let state = session.gameplay.state();
        let viewport = session.console.viewport();
        let language = self.language;
        match self.scene.play {
            Play::Race => self.view.page = Some(vec![rules_page(state, viewport, language)]),
            Play::Grid(_) => self.view.notices.extend(notice(
                &Shown::View(gameplay::View::Rules),
                state,
                viewport,
                language,
            )),
        }
    }

    /// Acts out the moves, and says what has happened beside them.
    fn tell(&mut self, Told { before, facts }: &Told) -> io::Result<()> {
        let in_moves: usize = moves_in(facts).map(<[_]>::len).sum();
        let mut said = Spans::default();
        write_facts(&mut said, &self.scene.state, &facts[..facts.len() - in_moves], self.language);
        if said.width() > 0 {
            self.view.notices.push(said);
        }
        let mut playback = Playback::of(before, facts, &self.scene);
        if self.has_shown_first_beat {
            playback = playback.and_then(Playback::without_first_beat);
        }
        playback.map_or(Ok(()), |playback| self.act_out(playback))
    }
}

impl Presenter for Screen {
    fn ask(
        &mut self,
        session: &mut Session,
        prompt: &Prompt,
        clock: &mut Clock,
    ) -> Result<Answer<'static>, StreamError> {
        self.follow(session);
        let state = session.gameplay.state();
        self.view.turn_to(prompt);
        if matches!(prompt, Prompt::Name { mark: None, .. }) && self.view.notices.is_empty() {
            self.advise(how_to_begin(state));
        }
        self.view.make_room(&self.blank(), &self.scene);
        self.line.assistant.follow(&session.gameplay, session.console.has_colour());
        self.line.assistant.hinting = matches!(prompt, Prompt::Move { .. });
        self.line.is_for_commands = !matches!(prompt, Prompt::Question(_));

        let answer = self.read_answer(session, prompt, clock);
        self.view.close_page();
        self.view.notices.clear();
        self.is_behind = true;
        answer.map_err(StreamError::Output)
    }

    fn pass_on(&mut self, session: &mut Session, guide: &mut Guide, answer: Answer<'_>) -> Vec<Shown> {
        let number = if let Answer::Line(line) = &answer { line.trim().parse().ok() } else { None };
        let thought = number.and_then(|number| self.scene.state.thought_after(number));
        let meanwhile = thought.map(|thought| self.scene.with_grid(thought.grid()));
        self.has_shown_first_beat = false;
        let mut host = ScreenHost { files: &mut session.storage.host, screen: self, meanwhile };
        guide.answer(&mut session.gameplay, &mut host, answer)
    }

    fn show(&mut self, session: &mut Session, shown: &Shown) -> Result<(), StreamError> {
        self.follow(session);
        let language = self.language;
        match shown {
            Shown::Introduction | Shown::View(gameplay::View::Rules) => self.show_rules(session),
            Shown::View(gameplay::View::Board) => self.view.showing = Showing::Game,
            Shown::Seated(state) => self.advise(&how_to_move(state, language)),
            Shown::Settled(card) => self.show_verdict(card).map_err(StreamError::Output)?,
            Shown::Told(told) => self.tell(told).map_err(StreamError::Output)?,
            Shown::End => {
                self.show_end(&session.gameplay).map_err(StreamError::Output)?;
                let state = session.gameplay.state();
                if state.players().any(|player| player.tally().answers() > 0) {
                    self.advise(&guided::HowToReport);
                }
            }
            _ => self.view.notices.extend(notice(
                shown,
                &self.scene.state,
                session.console.viewport(),
                language,
            )),
        }
        Ok(())
    }
}
