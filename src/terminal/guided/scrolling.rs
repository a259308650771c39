//! A guided game line after line: for a pipe, a screen reader, and a terminal that cannot draw.

use super::{Clock, Presenter};
use crate::gameplay::{Event, InPlay, Reply, State, View};
use crate::guided::wording::{how_to_begin, notice, review, tallies, turning_point, write_ranking};
use crate::guided::{Answer, Prompt, Shown};
use crate::render::{Canvas, Role, Spans};
use crate::scene::Stage;
use crate::terminal::{Console, Input, Session, StreamError, is_at_terminal};
use crate::text::Language;
use crate::words::grid::write_lesson_grid;
use crate::words::question::write_question;
use crate::words::{
    List, write_marks_of, write_reply_without_turn, write_token_owners, write_track, write_view,
};

pub(super) struct Scrolling {
    input: Input,
    /// A menu or a question is printed once, however many tries its answer takes, unless a reply pushes it away.
    introduced: Option<Prompt>,
}

/// Prints about one state.
struct Printer<'a> {
    console: &'a mut Console,
    state: &'a State,
    language: Language,
}

impl Scrolling {
    pub(super) fn new() -> Self {
        Self { input: Input::new(None), introduced: None }
    }
}

impl Presenter for Scrolling {
    fn ask(
        &mut self,
        session: &mut Session,
        prompt: &Prompt,
        clock: &mut Clock,
    ) -> Result<Answer<'static>, StreamError> {
        let earlier = self.introduced.replace(prompt.clone());
        if earlier.as_ref() != Some(prompt) {
            Printer::of(session).introduce(prompt, earlier.as_ref());
        }
        let language = session.gameplay.language();
        if let (Prompt::Move { .. } | Prompt::Round(_), Some(face)) = (prompt, clock.face(language)) {
            session.console.line(|out| face.write(out));
        }
        self.input.ask(session, |out| language.write(out, prompt)).map(Answer::from)
    }

    fn show(&mut self, session: &mut Session, shown: &Shown) -> Result<(), StreamError> {
        // A move that was seen must have been kept.
        session.keep_and_send();
        if matches!(shown, Shown::Told(_) | Shown::View(_)) {
            self.introduced = None;
        }
        let mut printer = Printer::of(session);
        match shown {
            Shown::Introduction => printer.introduction(),
            Shown::Seated(state) => Printer { state, ..printer }.seated(),
            // The question itself comes with the prompt.
            Shown::Told(told) if matches!(told.facts[..], [Event::AskedAll { .. }]) => {}
            Shown::Told(told) => printer.facts(&told.facts),
            Shown::End => print_end(session),
            _ => {
                if let Some(text) = notice(shown, printer.state, printer.console.viewport(), printer.language)
                {
                    printer.console.paragraph(|out| text.write(out));
                }
            }
        }
        Ok(())
    }
}

impl<'a> Printer<'a> {
    fn of(Session { gameplay, console, .. }: &'a mut Session) -> Self {
        console.colour_players(gameplay.state());
        Self { console, state: gameplay.state(), language: gameplay.language() }
    }

    fn view(&mut self, view: &View) {
        let viewport = self.console.viewport();
        self.console.paragraph(|out| write_view(out, self.state, view, viewport, self.language));
    }

    /// What must stand over the prompt's own line.
    fn introduce(&mut self, prompt: &Prompt, earlier: Option<&Prompt>) {
        match prompt {
            Prompt::Menu(menu) => self.console.paragraph(|out| menu.write(out, self.language)),
            Prompt::Question(card) => {
                if !matches!(earlier, Some(Prompt::Question(card)) if card.stage == Stage::Asking) {
                    let question = &card.question;
                    self.console.paragraph(|out| {
                        write_question(out, card.player(), &question.ask, &question.choices, self.language);
                    });
                }
                if let Some(answer) = card.answer() {
                    self.view(&View::Answer(Some(answer)));
                }
                if card.player().is_none() && card.stage == Stage::Judging {
                    self.numbered_teams();
                }
            }
            Prompt::Lesson { lesson, .. } => {
                let viewport = self.console.viewport();
                self.console.paragraph(|out| write_lesson_grid(out, lesson, viewport));
            }
            Prompt::Name { .. }
            | Prompt::Move { .. }
            | Prompt::Round(_)
            | Prompt::Finish
            | Prompt::Rematch => {}
        }
    }

    fn numbered_teams(&mut self) {
        let people = self.state.players().filter(|player| player.level().is_none());
        let teams = people.map(|player| {
            Spans::written(|out| {
                out.put(Role::Strong, &format!("{} ", player.seat() + 1));
                out.player(player.id());
            })
        });
        self.console.paragraph(|out| self.language.write(out, &List::Commas(&Vec::from_iter(teams))));
    }

    fn introduction(&mut self) {
        self.view(&View::Rules);
        self.console.line(|_| ());
        match self.state.in_play() {
            InPlay::Race(_) => {}
            InPlay::Grid(_) => self.view(&View::Board),
        }
        self.console.paragraph(|out| self.language.prose(out, Role::Plain, how_to_begin(self.state)));
    }

    fn seated(&mut self) {
        match self.state.in_play() {
            InPlay::Race(_) => self.console.line(|_| ()),
            InPlay::Grid(_) => self.console.paragraph(|out| write_marks_of(out, self.state, self.language)),
        }
        self.view(&View::Board);
    }

    /// The sentences, under the board.
    fn facts(&mut self, facts: &[Event]) {
        let viewport = self.console.viewport();
        self.console.line(|_| ());
        match (self.state.in_play(), facts) {
            (InPlay::Grid(_), _) | (InPlay::Race(_), [Event::Saved { .. } | Event::Reported { .. }]) => {}
            // Leaving out the legend makes room on a small screen for the move's sentences.
            (InPlay::Race(_), [Event::Threw { .. } | Event::Answered { .. }, ..]) => {
                self.console.paragraph(|out| {
                    write_track(out, self.state, viewport, self.language);
                    write_token_owners(out, self.state, viewport, self.language);
                });
            }
            (InPlay::Race(_), _) => self.view(&View::Board),
        }
        let reply = Reply::new(self.state, facts, self.language);
        self.console.paragraph(|out| write_reply_without_turn(out, &reply, viewport));
    }
}

fn print_end(session: &mut Session) {
    let Session { gameplay, console, .. } = session;
    let state = gameplay.state();
    let language = gameplay.language();
    if is_at_terminal() && state.position().is_some() {
        console.paragraph(|out| write_ranking(out, state, language));
        if let Some(point) = gameplay.turning_point() {
            console.paragraph(|out| turning_point(&point, state, language).write(out));
        }
    }
    // A report has the tallies too.
    let tallies = if state.is_in_rounds() { Vec::new() } else { tallies(state, language) };
    for line in [tallies, review(state, console.viewport(), language)].concat() {
        console.paragraph(|out| line.write(out));
    }
    Printer::of(session).view(&View::Score);
}
