//! The play screen: one picture that is redrawn in place, with keys and time. `picture` draws it.

mod keys;
mod motion;
mod picture;
mod prompt_line;
mod speed;
mod tty;

use std::collections::VecDeque;
use std::io;

use crossterm::event::Event;

use super::presenter::{Presenter, notice};
use super::{Session, StreamError, is_at_terminal, is_dumb};
use crate::command::GameKind;
use crate::gameplay::View;
use crate::gameplay::review::TurningPoint;
use crate::guided::wording::{write_advice as write_guidance, write_prompt};
use crate::guided::{Advice, Answer, Menu, Prompt, Shown, Told};
use crate::render::{Canvas, Role, Spans};
use crate::text::Language;
use crate::words::{write_meant_player, write_refusal, write_suggestion, write_view};
use picture::{
    Scene, Surface, draw_finale, draw_game, draw_last_position, draw_menu, draw_page, draw_prompt,
    has_room_for, notices_of, page_prompt, rules_page,
};
use prompt_line::PromptLine;
pub(crate) use speed::Speed;
use tty::Tty;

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
    /// The scene before the last answer.
    before: Scene,
    /// Whether an answer has been given since the scene was made.
    is_behind: bool,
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
        if !is_at_terminal() || is_dumb() {
            return None;
        }
        let scene = Scene::of(&session.gameplay);
        Some(Self {
            tty: Tty::take(session.console.has_colour()).ok()?,
            speed,
            ascii: session.console.viewport().ascii,
            before: scene.clone(),
            scene,
            is_behind: true,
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
        let mut surface = self.blank();
        let mut notices = self.notices.clone();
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
                write_prompt(
                    out,
                    &Prompt::Menu(Menu { default: *selected, ..menu.clone() }),
                    Language::English,
                )
            }),
            _ => Spans::written(|out| write_prompt(out, prompt, Language::English)),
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

    fn show_reply(&mut self, session: &Session, told: &Told) -> io::Result<()> {
        let reply = told.reply();
        let viewport = session.console.viewport();
        match reply.view() {
            Some(View::Board) => self.showing = Showing::Game,
            Some(View::Rules) => self.open_page(vec![rules_page(reply.state(), viewport)]),
            Some(view) => self.notices.push(Spans::written(|out| {
                write_view(out, reply.state(), view, viewport, Language::English)
            })),
            None => {
                self.act_out(&told.playback)?;
                if !session.gameplay.is_over() {
                    self.showing = Showing::Game;
                }
                self.notices.extend(notices_of(&reply));
            }
        }
        Ok(())
    }

    /// Catches up with the game, once after each answer.
    fn follow(&mut self, session: &mut Session) {
        if std::mem::take(&mut self.is_behind) {
            self.warnings.extend(session.keep());
            self.before = std::mem::replace(&mut self.scene, Scene::of(&session.gameplay));
            self.leave_position_behind();
        }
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
                write_guidance(out, session.gameplay.state(), &Advice::HowToBegin, Language::English)
            }));
        }
        let is_menu = matches!(self.showing, Showing::Menu { .. });
        if self.page.is_none() && !is_menu && !has_room_for(&self.blank(), &self.scene, &self.notices) {
            let text = std::mem::take(&mut self.notices);
            self.open_page(text);
        }
        self.line.assistant.follow(&session.gameplay, session.console.has_colour());
        self.line.assistant.hinting = matches!(prompt, Prompt::Move { .. });
        // A progress bar may have been drawn over the screen.
        self.tty.forget_rows();
        let typed = self.read_answer(prompt);
        self.page = None;
        self.notices.clear();
        self.is_behind = true;
        typed.map(Answer::from).map_err(StreamError::Output)
    }

    fn show(&mut self, session: &mut Session, shown: &Shown) -> Result<(), StreamError> {
        self.follow(session);
        let state = session.gameplay.state();
        match shown {
            Shown::Introduction => {
                let rules = rules_page(state, session.console.viewport());
                match state.kind() {
                    GameKind::Goose => self.open_page(vec![rules]),
                    GameKind::TicTacToe => self.notices.push(rules),
                }
            }
            Shown::Seated(_) => self.notices.push(Spans::written(|out| {
                write_guidance(out, state, &Advice::HowToMove, Language::English)
            })),
            Shown::Reply(told) => {
                return self.show_reply(session, told).map_err(StreamError::Output);
            }
            Shown::Refusal { refusal, meant } => {
                self.notices.push(Spans::written(|out| {
                    write_refusal(out, refusal);
                    write_meant_player(out, refusal);
                }));
                self.notices.extend(
                    meant
                        .iter()
                        .map(|meant| Spans::written(|out| write_suggestion(out, meant, Language::English))),
                );
            }
            Shown::End(results) => {
                let point = session.gameplay.turning_point();
                return self.celebrate(results.cheers, point.as_ref()).map_err(StreamError::Output);
            }
            _ => self.notices.extend(notice(session, shown)),
        }
        Ok(())
    }
}
