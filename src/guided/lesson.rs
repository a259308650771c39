//! After a game on a grid: the move that lost it, and playing on from before that.

use super::dialogue::{Answer, Prompt, Shown, Told};
use super::machine::Exchange;
use crate::gameplay::State;
use crate::grid::Lesson;
use crate::render::Spans;
use crate::words::grid::write_lesson;
use crate::words::messages::guided;

impl Exchange<'_> {
    /// Whoever stops the search goes without a lesson.
    pub(super) fn look_for_lesson(&mut self) {
        let grids = self.gameplay.past_grids();
        self.host.supervise(&mut |watch| self.guide.lesson = Lesson::of(&grids, watch).ok().flatten());
        if let Some(lesson) = self.guide.lesson {
            self.name_the_losing_move(&lesson);
            self.advise(&guided::HowToSeeLesson);
        }
    }

    pub(super) fn show_lesson(&mut self) {
        let Some(lesson) = self.guide.lesson else { return };
        self.name_the_losing_move(&lesson);
        self.ask(Prompt::Lesson { lesson, may_play_on: may_play_on(&lesson, self.state()) });
    }

    fn name_the_losing_move(&mut self, lesson: &Lesson) {
        self.show(Shown::Advice(Spans::written(|out| {
            write_lesson(out, self.state(), lesson, self.language())
        })));
    }

    pub(super) fn take_lesson(&mut self, lesson: &Lesson, may_play_on: bool, answer: &Answer<'_>) {
        match answer {
            Answer::Yes if may_play_on => self.play_on(lesson.moves_back),
            Answer::Yes | Answer::No => self.go_on(),
            Answer::Line(line) if line.is_empty() => self.go_on(),
            _ => self.take_other_than_yes_or_no(answer),
        }
    }

    pub(super) fn play_on(&mut self, moves_back: usize) {
        let before = self.state().clone();
        match self.gameplay.play_on(moves_back).map(|reply| reply.events().to_vec()) {
            Ok(facts) => self.show(Shown::Told(Told { before, facts })),
            Err(refusal) => self.refuse(&refusal, ""),
        }
        self.go_on();
    }
}

/// Only a person can try the better move.
pub(crate) fn may_play_on(lesson: &Lesson, state: &State) -> bool {
    state.player_with(lesson.before.turn()).is_some_and(|loser| loser.level().is_none())
}
