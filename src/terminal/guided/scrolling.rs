//! A guided game line after line: for a pipe, a screen reader, and a terminal that cannot draw.

use crate::command::GameKind;
use crate::gameplay::{Event, Refusal, Reply, State, View};
use crate::guided::wording::{
    write_advice, write_prompt, write_quiz_results, write_ranking, write_turning_point,
};
use crate::guided::{Advice, Answer, Prompt, Results, Shown};
use crate::render::Canvas;
use crate::terminal::presenter::{Presenter, notice};
use crate::terminal::{Console, Input, Session, StreamError, is_at_terminal};
use crate::text::Language;
use crate::words::question::write_question;
use crate::words::{
    write_marks_of, write_meant_player, write_refusal, write_reply_without_turn, write_suggestion,
    write_token_owners, write_track, write_view,
};

pub(super) struct Scrolling {
    input: Input,
    /// A menu or a question is printed once, however many tries its answer takes, unless a reply pushes it away.
    introduced: Option<Prompt>,
}

impl Scrolling {
    pub(super) fn new() -> Self {
        Self { input: Input::new(None), introduced: None }
    }

    /// Prints what must stand over the prompt's own line.
    fn introduce(&self, session: &mut Session, prompt: &Prompt) {
        let language = session.gameplay.language();
        let console = &mut session.console;
        match prompt {
            Prompt::Menu(menu) => console.paragraph(|out| menu.write(out, language)),
            Prompt::Question { player, question } | Prompt::Verdict { player, question, .. } => {
                let is_verdict = matches!(prompt, Prompt::Verdict { .. });
                let was_just_asked = matches!(self.introduced, Some(Prompt::Question { .. }));
                if !was_just_asked {
                    console.paragraph(|out| {
                        write_question(out, player, &question.ask, &question.choices, language)
                    });
                }
                if is_verdict && let Some(answer) = question.shown_answer() {
                    show_view(console, session.gameplay.state(), &View::Answer(Some(answer)), language);
                }
            }
            Prompt::Name { .. } | Prompt::Move { .. } | Prompt::Rematch => {}
        }
    }
}

impl Presenter for Scrolling {
    fn ask(&mut self, session: &mut Session, prompt: &Prompt) -> Result<Answer<'static>, StreamError> {
        if self.introduced.as_ref() != Some(prompt) {
            self.introduce(session, prompt);
            self.introduced = Some(prompt.clone());
        }
        let language = session.gameplay.language();
        self.input.ask(session, |out| write_prompt(out, prompt, language)).map(Answer::from)
    }

    fn show(&mut self, session: &mut Session, shown: &Shown) -> Result<(), StreamError> {
        let language = session.gameplay.language();
        match shown {
            Shown::Introduction => {
                show_introduction(&mut session.console, session.gameplay.state(), language)
            }
            Shown::Seated(state) => show_seated(&mut session.console, state, language),
            Shown::Position => {
                show_view(&mut session.console, session.gameplay.state(), &View::Board, language)
            }
            Shown::Reply(told) => {
                session.keep_and_send();
                show_reply(&mut session.console, &told.reply());
                self.introduced = None;
            }
            Shown::Refusal { refusal, meant } => {
                show_refusal(&mut session.console, refusal, meant.as_deref(), language);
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

fn show_view(console: &mut Console, state: &State, view: &View, language: Language) {
    let viewport = console.viewport();
    console.paragraph(|out| write_view(out, state, view, viewport, language));
}

fn show_introduction(console: &mut Console, state: &State, language: Language) {
    show_view(console, state, &View::Rules, language);
    if state.kind() == GameKind::TicTacToe {
        console.line(|_| ());
        show_view(console, state, &View::Board, language);
    }
    console.paragraph(|out| {
        out.text("\n");
        write_advice(out, state, &Advice::HowToBegin, language);
    });
}

fn show_seated(console: &mut Console, state: &State, language: Language) {
    match state.kind() {
        GameKind::Goose => console.line(|_| ()),
        GameKind::TicTacToe => console.paragraph(|out| write_marks_of(out, state, language)),
    }
    show_view(console, state, &View::Board, language);
}

/// The reply, under the board.
fn show_reply(console: &mut Console, reply: &Reply<'_>) {
    let state = reply.state();
    let language = reply.language();
    let viewport = console.viewport();
    // The rules follow the prompt closely, as they do at the beginning.
    if reply.view() != Some(&View::Rules) {
        console.line(|_| ());
    }
    match (state.kind(), reply.events()) {
        (GameKind::TicTacToe, _) | (_, [] | [Event::Saved { .. }]) => {}
        // Leaving out the legend makes room on a small screen for the move's sentences.
        (_, [Event::Threw { .. } | Event::Answered { .. }, ..]) => console.paragraph(|out| {
            write_track(out, state, viewport, language);
            write_token_owners(out, state, viewport, language);
        }),
        _ => show_view(console, state, &View::Board, language),
    }
    console.paragraph(|out| write_reply_without_turn(out, reply, viewport));
    if let Some(note) = reply.note() {
        console.remark(&note);
    }
}

fn show_refusal(console: &mut Console, refusal: &Refusal, meant: Option<&str>, language: Language) {
    let is_read_by_a_person = console.is_terminal();
    console.paragraph(|out| {
        write_refusal(out, refusal);
        if is_read_by_a_person {
            write_meant_player(out, refusal);
        }
    });
    if let Some(meant) = meant {
        console.aside(|out| write_suggestion(out, meant, language));
    }
}

fn show_end(session: &mut Session, results: &Results) {
    let Session { gameplay, console, .. } = session;
    let language = gameplay.language();
    if is_at_terminal() && gameplay.state().kind() == GameKind::Goose {
        console.paragraph(|out| write_ranking(out, results, language));
        if let Some(point) = gameplay.turning_point() {
            console.paragraph(|out| write_turning_point(out, &point, language));
        }
    }
    if results.answerers().next().is_some() {
        console.paragraph(|out| write_quiz_results(out, results, language));
    }
    show_view(console, gameplay.state(), &View::Score, language);
}
