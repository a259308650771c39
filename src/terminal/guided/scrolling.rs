//! A guided game line after line: for a pipe, a screen reader, and a terminal that cannot draw.

use super::{Moment, Presenter};
use crate::command::GameKind;
use crate::gameplay::{Event, Refusal, View};
use crate::guided::wording::{
    Advice, Question, write_guidance, write_question, write_ranking, write_turning_point,
};
use crate::render::{Canvas, Spans};
use crate::terminal::input::Typed;
use crate::terminal::{Input, Session, StreamError, is_at_terminal};
use crate::words::{write_marks_of, write_reply_without_turn, write_token_owners, write_track, write_view};

pub(super) struct Scrolling(Input);

impl Scrolling {
    pub(super) fn new() -> Self {
        Self(Input::new(None))
    }
}

impl Presenter for Scrolling {
    fn ask(&mut self, session: &mut Session, question: Question<'_>) -> Result<Typed, StreamError> {
        self.0.ask(session, |out| write_question(out, question))
    }

    fn show(&mut self, session: &mut Session, moment: Moment<'_>) -> Result<(), StreamError> {
        let is_goose = session.gameplay.state().kind() == GameKind::Goose;
        match moment {
            Moment::Menu(menu) => session.console.paragraph(|out| menu.write(out)),
            Moment::Introduction => {
                show_view(session, &View::Rules);
                if !is_goose {
                    session.console.line(|_| ());
                    show_view(session, &View::Board);
                }
                session.console.paragraph(|out| {
                    out.text("\n");
                    write_guidance(out, session.gameplay.state(), Advice::HowToBegin);
                });
            }
            Moment::Seated => {
                match is_goose {
                    true => session.console.line(|_| ()),
                    false => session.console.paragraph(|out| write_marks_of(out, session.gameplay.state())),
                }
                show_view(session, &View::Board);
            }
            Moment::Position => show_view(session, &View::Board),
            Moment::Reply => show_last_reply(session),
            Moment::End(turning_point) => {
                if is_goose && is_at_terminal() {
                    session.console.paragraph(|out| write_ranking(out, session.gameplay.state()));
                }
                turning_point
                    .inspect(|point| session.console.paragraph(|out| write_turning_point(out, point)));
                show_view(session, &View::Score);
            }
        }
        Ok(())
    }

    fn say(&mut self, session: &mut Session, text: Spans) {
        session.console.paragraph(|out| text.write(out));
    }

    fn refuse(&mut self, session: &mut Session, refusal: &Refusal, line: &str) {
        session.report_refusal(refusal, line, true);
    }
}

fn show_view(session: &mut Session, view: &View) {
    let (state, viewport) = (session.gameplay.state(), session.console.viewport());
    session.console.paragraph(|out| write_view(out, state, view, viewport));
}

/// The reply, under the board.
fn show_last_reply(session: &mut Session) {
    session.settle();
    let (reply, console) = (session.gameplay.last_reply(), &mut session.console);
    let (state, viewport) = (reply.state(), console.viewport());
    // The rules follow the prompt closely, as they do at the beginning.
    if reply.view() != Some(&View::Rules) {
        console.line(|_| ());
    }
    match (state.kind(), reply.events()) {
        (GameKind::TicTacToe, _) | (_, [] | [Event::Saved { .. }]) => {}
        // Leaving out the legend makes room on a small screen for the move's sentences.
        (_, [Event::Threw { .. }, ..]) => console.paragraph(|out| {
            write_track(out, state, viewport);
            write_token_owners(out, state, viewport);
        }),
        _ => console.paragraph(|out| write_view(out, state, &View::Board, viewport)),
    }
    console.paragraph(|out| write_reply_without_turn(out, &reply, viewport));
    reply.note().inspect(|note| console.remark(note));
}
