//! The play screen: one picture that is redrawn in place, with keys and time. `render::screen` draws it.

mod keys;
mod picture;
mod prompt_line;
mod speed;
mod tty;

use std::collections::VecDeque;
use std::io;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use crossterm::event::Event;

use super::presenter::{Presenter, notice};
use super::{Session, StreamError, is_at_terminal, is_dumb};
use crate::command::GameKind;
use crate::gameplay::review::TurningPoint;
use crate::gameplay::{Reply, View};
use crate::guided::wording::{write_advice as write_guidance, write_prompt};
use crate::guided::{Advice, Answer, Menu, Prompt, Shown};
use crate::render::{Canvas, Role, Spans};
use crate::terminal::screen::picture::{
    Beat, Scene, Surface, draw_finale, draw_game, draw_last_position, draw_menu, draw_page, draw_prompt,
    has_room_for, notices_of, page_prompt, play_back, playback_prompt, rules_page, shows_only_a_part,
};
use crate::words::{write_advice, write_refusal, write_suggestion, write_view};
use prompt_line::PromptLine;
pub(crate) use speed::Speed;
use tty::{Tty, Wake};

/// How many rows the confetti falls before it lies still, beyond the height of the screen.
const CONFETTI_ENCORE: usize = 12;
/// More would push the menu off the screen. All of them are in sight again after the game.
const MOST_REPEATED_WARNINGS: usize = 2;

/// What the screen shows when no page covers it.
enum Showing {
    Menu { menu: Menu, selected: usize },
    Game,
    Finale { turning_point: Option<TurningPoint>, fallen: usize },
}

/// Text that is too long to stand by the board, and how far it has been read.
struct OpenPage {
    text: Vec<Spans>,
    top: usize,
    next_top: Option<usize>,
}

pub(super) struct Screen {
    tty: Tty,
    speed: Speed,
    ascii: bool,
    scene: Scene,
    showing: Showing,
    page: Option<OpenPage>,
    /// What has been said since the last answer.
    notices: Vec<Spans>,
    /// What has gone wrong with the kept games. It is said once, so it waits until nobody types ahead.
    warnings: Vec<String>,
    line: PromptLine,
    /// Keys that came while something moved, and the rest of a paste.
    waiting: VecDeque<Event>,
}

impl Screen {
    /// `None` where there is no terminal that can show it.
    pub(super) fn open(session: &Session, speed: Speed) -> Option<Self> {
        let can_draw = is_at_terminal() && !is_dumb();
        Some(Self {
            tty: can_draw.then(|| Tty::take(session.console.has_colour()))?.ok()?,
            speed,
            ascii: session.console.viewport().ascii,
            scene: Scene::of(&session.gameplay),
            showing: Showing::Game,
            page: None,
            notices: Vec::new(),
            warnings: session.console.warnings().iter().take(MOST_REPEATED_WARNINGS).cloned().collect(),
            line: PromptLine::default(),
            waiting: VecDeque::new(),
        })
    }

    fn blank(&self) -> Surface {
        Surface::new(self.tty.size().0, self.tty.size().1, self.ascii)
    }

    /// Everything but the prompt.
    fn picture(&mut self) -> Surface {
        let (mut surface, mut notices) = (self.blank(), self.notices.clone());
        if !self.line.candidates.is_empty() {
            notices = vec![Spans::of(Role::Keyword, &self.line.candidates.join(", "))];
        }
        match (&mut self.page, &self.showing) {
            (Some(page), _) => page.next_top = draw_page(&mut surface, &page.text, page.top),
            (None, Showing::Menu { menu, selected }) => draw_menu(&mut surface, menu, *selected, &notices),
            (None, Showing::Game) => draw_game(&mut surface, &self.scene, &notices),
            (None, Showing::Finale { turning_point, fallen }) => {
                draw_finale(&mut surface, &self.scene, turning_point.as_ref(), &notices, *fallen);
            }
        }
        surface
    }

    fn draw_question(&mut self, prompt: &Prompt) -> io::Result<()> {
        if self.page.is_none() && !self.warnings.is_empty() && !self.tty.has_input()? {
            let notice = |warning: String| Spans::written(|out| out.prose(Role::Faint, &warning));
            self.notices.extend(self.warnings.drain(..).map(notice));
        }
        let mut surface = self.picture();
        let question = match (&self.page, &self.showing) {
            (Some(page), _) if self.line.is_empty() => page_prompt(page.next_top.is_some()),
            (_, Showing::Menu { menu, selected }) => Spans::written(|out| {
                write_prompt(out, &Prompt::Menu(Menu { default: *selected, ..menu.clone() }))
            }),
            _ => Spans::written(|out| write_prompt(out, prompt)),
        };
        let (row, before_cursor) = self.line.shown_after(&question);
        let cursor = draw_prompt(&mut surface, &row, &before_cursor);
        self.tty.draw(&surface, Some(cursor))
    }

    /// Sets the position as what stays visible when the program ends.
    fn leave_position_behind(&self) {
        if self.scene.has_players() {
            let mut surface = self.blank();
            draw_last_position(&mut surface, &self.scene);
            self.tty.leave_behind(&surface);
        }
    }

    fn open_page(&mut self, text: Vec<Spans>) {
        self.page = Some(OpenPage { text, top: 0, next_top: None });
    }

    /// Shows a picture for a while. `Break` if a key has come, which then waits for the next question.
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

    fn show_reply(&mut self, session: &Session, reply: &Reply<'_>, before: &Scene) -> io::Result<()> {
        let viewport = session.console.viewport();
        match reply.view() {
            Some(View::Board) => self.showing = Showing::Game,
            Some(View::Rules) => self.open_page(vec![rules_page(reply.state(), viewport)]),
            Some(view) => {
                self.notices.push(Spans::written(|out| write_view(out, reply.state(), view, viewport)))
            }
            None => {
                let (after, speed) = (self.scene.clone(), self.speed);
                let played = play_back(before, reply.events(), &after, &mut |scene, beat, pace| {
                    // Only a view that is about to move elsewhere is worth a wait after the move.
                    if beat == Beat::Landed && !shows_only_a_part(&self.blank(), scene) {
                        return ControlFlow::Continue(());
                    }
                    self.hold(speed.time_of(beat).mul_f64(pace), |screen| {
                        let (mut surface, prompt) = (screen.blank(), playback_prompt(scene));
                        draw_game(&mut surface, scene, &[]);
                        draw_prompt(&mut surface, &prompt, &Spans::default());
                        surface
                    })
                });
                if !session.gameplay.is_over() {
                    self.showing = Showing::Game;
                }
                self.notices.extend(notices_of(reply));
                return played.break_value().unwrap_or(Ok(()));
            }
        }
        Ok(())
    }

    fn celebrate(&mut self, has_winner: bool, turning_point: Option<&TurningPoint>) -> io::Result<()> {
        let finale = |fallen| Showing::Finale { turning_point: turning_point.cloned(), fallen };
        let rows = self.tty.size().1 + CONFETTI_ENCORE;
        let fell = (0..if has_winner { rows } else { 0 }).try_for_each(|fallen| {
            self.showing = finale(fallen);
            self.hold(self.speed.time_of_confetti() / rows as u32, Self::picture)
        });
        self.showing = finale(rows);
        fell.break_value().unwrap_or(Ok(()))
    }

    /// Catches up with the game, and returns the scene that was shown until now.
    fn follow(&mut self, session: &mut Session) -> Scene {
        self.warnings.extend(session.keep());
        let before = std::mem::replace(&mut self.scene, Scene::of(&session.gameplay));
        self.leave_position_behind();
        before
    }
}

impl Presenter for Screen {
    fn ask(&mut self, session: &mut Session, prompt: &Prompt) -> Result<Answer<'static>, StreamError> {
        self.follow(session);
        match (prompt, &self.showing) {
            (Prompt::Menu(asked), Showing::Menu { menu, .. }) if asked == menu => {}
            (Prompt::Menu(menu), _) => {
                self.showing = Showing::Menu { menu: menu.clone(), selected: menu.default }
            }
            (Prompt::Rematch, Showing::Finale { .. }) => {}
            _ => self.showing = Showing::Game,
        }
        if matches!(prompt, Prompt::Name { mark: None, .. }) && self.notices.is_empty() {
            self.notices.push(Spans::written(|out| {
                write_guidance(out, session.gameplay.state(), &Advice::HowToBegin)
            }));
        }
        let is_menu = matches!(self.showing, Showing::Menu { .. });
        if self.page.is_none() && !is_menu && !has_room_for(&self.blank(), &self.scene, &self.notices) {
            let text = std::mem::take(&mut self.notices);
            self.open_page(text);
        }
        self.line.assistant.follow(session.gameplay.state(), session.console.has_colour());
        self.line.assistant.hinting = matches!(prompt, Prompt::Move { .. });
        // A progress bar may have been drawn over the screen.
        self.tty.forget_rows();
        let typed = self.read_answer(prompt);
        (self.page, self.notices) = (None, Vec::new());
        typed.map(Answer::from).map_err(StreamError::Output)
    }

    fn show(&mut self, session: &mut Session, shown: &Shown) -> Result<(), StreamError> {
        let before = self.follow(session);
        let state = session.gameplay.state();
        match shown {
            Shown::Introduction => {
                let rules = rules_page(state, session.console.viewport());
                match state.kind() {
                    GameKind::Goose => self.open_page(vec![rules]),
                    GameKind::TicTacToe => self.notices.push(rules),
                }
            }
            Shown::Seated(_) => {
                self.notices.push(Spans::written(|out| write_guidance(out, state, &Advice::HowToMove)))
            }
            Shown::Reply(told) => {
                return self.show_reply(session, &told.reply(), &before).map_err(StreamError::Output);
            }
            Shown::Refusal { refusal, meant } => {
                self.notices.push(Spans::written(|out| {
                    write_refusal(out, refusal);
                    write_advice(out, refusal);
                }));
                self.notices
                    .extend(meant.iter().map(|meant| Spans::written(|out| write_suggestion(out, meant))));
            }
            Shown::End(_) => {
                let point = session.gameplay.turning_point();
                return self.celebrate(state.winner().is_some(), point.as_ref()).map_err(StreamError::Output);
            }
            _ => self.notices.extend(notice(session, shown)),
        }
        Ok(())
    }
}
