//! A guided game line after line: for a pipe, a screen reader, and a terminal that cannot draw.

use crate::command::GameKind;
use crate::gameplay::{Event, Refusal, Reply, State, View};
use crate::guided::wording::{write_advice, write_prompt, write_ranking, write_turning_point};
use crate::guided::{Advice, Answer, Menu, Prompt, Results, Shown};
use crate::render::Canvas;
use crate::terminal::presenter::{Presenter, notice};
use crate::terminal::{Console, Input, Session, StreamError, is_at_terminal};
use crate::text::Language;
use crate::words::{
    self, write_marks_of, write_refusal, write_reply_without_turn, write_suggestion, write_token_owners,
    write_track, write_view,
};

pub(super) struct Scrolling {
    input: Input,
    /// A menu is printed once, however many tries its answer takes.
    printed_menu: Option<Menu>,
}

impl Scrolling {
    pub(super) fn new() -> Self {
        Self { input: Input::new(None), printed_menu: None }
    }
}

impl Presenter for Scrolling {
    fn ask(&mut self, session: &mut Session, prompt: &Prompt) -> Result<Answer<'static>, StreamError> {
        match prompt {
            Prompt::Menu(menu) if self.printed_menu.as_ref() == Some(menu) => {}
            Prompt::Menu(menu) => {
                session.console.paragraph(|out| menu.write(out));
                self.printed_menu = Some(menu.clone());
            }
            _ => self.printed_menu = None,
        }
        self.input.ask(session, |out| write_prompt(out, prompt)).map(Answer::from)
    }

    fn show(&mut self, session: &mut Session, shown: &Shown) -> Result<(), StreamError> {
        match shown {
            Shown::Introduction => show_introduction(&mut session.console, session.gameplay.state()),
            Shown::Seated(state) => show_seated(&mut session.console, state),
            Shown::Position => show_view(&mut session.console, session.gameplay.state(), &View::Board),
            Shown::Reply(told) => {
                session.settle();
                show_reply(&mut session.console, &told.reply());
            }
            Shown::Refusal { refusal, meant } => {
                show_refusal(&mut session.console, refusal, meant.as_deref())
            }
            Shown::End(results) => show_end(session, results),
            _ => {
                if let Some(text) = notice(session, shown) {
                    session.console.paragraph(|out| text.write(out));
                }
            }
        }
        Ok(())
    }
}

fn show_view(console: &mut Console, state: &State, view: &View) {
    let viewport = console.viewport();
    console.paragraph(|out| write_view(out, state, view, viewport, Language::English));
}

fn show_introduction(console: &mut Console, state: &State) {
    show_view(console, state, &View::Rules);
    if state.kind() == GameKind::TicTacToe {
        console.line(|_| ());
        show_view(console, state, &View::Board);
    }
    console.paragraph(|out| {
        out.text("\n");
        write_advice(out, state, &Advice::HowToBegin);
    });
}

fn show_seated(console: &mut Console, state: &State) {
    match state.kind() {
        GameKind::Goose => console.line(|_| ()),
        GameKind::TicTacToe => console.paragraph(|out| write_marks_of(out, state, Language::English)),
    }
    show_view(console, state, &View::Board);
}

/// The reply, under the board.
fn show_reply(console: &mut Console, reply: &Reply<'_>) {
    let state = reply.state();
    let viewport = console.viewport();
    // The rules follow the prompt closely, as they do at the beginning.
    if reply.view() != Some(&View::Rules) {
        console.line(|_| ());
    }
    match (state.kind(), reply.events()) {
        (GameKind::TicTacToe, _) | (_, [] | [Event::Saved { .. }]) => {}
        // Leaving out the legend makes room on a small screen for the move's sentences.
        (_, [Event::Threw { .. }, ..]) => console.paragraph(|out| {
            write_track(out, state, viewport, Language::English);
            write_token_owners(out, state, viewport, Language::English);
        }),
        _ => show_view(console, state, &View::Board),
    }
    console.paragraph(|out| write_reply_without_turn(out, reply, viewport));
    if let Some(note) = reply.note() {
        console.remark(&note);
    }
}

fn show_refusal(console: &mut Console, refusal: &Refusal, meant: Option<&str>) {
    let is_read_by_a_person = console.is_terminal();
    console.paragraph(|out| {
        write_refusal(out, refusal);
        if is_read_by_a_person {
            words::write_meant_player(out, refusal);
        }
    });
    if let Some(meant) = meant {
        console.aside(|out| write_suggestion(out, meant, Language::English));
    }
}

fn show_end(session: &mut Session, results: &Results) {
    let Session { gameplay, console, .. } = session;
    if is_at_terminal() && gameplay.state().kind() == GameKind::Goose {
        console.paragraph(|out| write_ranking(out, results));
        if let Some(point) = gameplay.turning_point() {
            console.paragraph(|out| write_turning_point(out, &point));
        }
    }
    show_view(console, gameplay.state(), &View::Score);
}
