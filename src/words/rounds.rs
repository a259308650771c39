//! The words of a round in which everyone answers, and of a throw-off.

use super::List;
use super::facts::Narrator;
use super::messages::quiz;
use super::natural::Called;
use super::question::write_question;
use crate::gameplay::{Event, State};
use crate::goose::Question;
use crate::render::{Canvas, Role};
use crate::text::Language;

/// The question, and the commands that settle it.
pub(super) fn write_round_question(
    out: &mut dyn Canvas,
    state: &State,
    question: &Question,
    language: Language,
) {
    write_question(out, None, &question.ask, &question.choices, language);
    out.text("\n");
    let is_alone = state.players().filter(|player| player.level().is_none()).count() == 1;
    language.prose(
        out,
        Role::Plain,
        &quiz::HowToJudge { typed: &(is_alone && !question.answers.is_empty()) },
    );
}

impl<'a> Narrator<'a> {
    /// Tells the answers with which `events` begin as one verdict, and gives the facts after them.
    pub(super) fn round_verdict(&mut self, mut events: &'a [Event]) -> &'a [Event] {
        let mut right_ones = Vec::new();
        let mut wrong_ones = Vec::new();
        let mut shown = None;
        while let [Event::Answered { player, right, answer, .. }, later @ ..] = events {
            if *right {
                right_ones.push(player)
            } else {
                wrong_ones.push(player)
            }
            shown = shown.or(answer.as_ref());
            events = later;
        }
        self.say_answer(shown);
        if !right_ones.is_empty() {
            self.say(&quiz::WereRight { players: &List::And(&right_ones) });
        }
        if !wrong_ones.is_empty() {
            self.say(&quiz::WereWrong { players: &List::And(&wrong_ones) });
        }
        events
    }

    /// Tells one throw for each of the equals, and gives the facts after them.
    pub(super) fn throw_off(&mut self, mut events: &'a [Event]) -> &'a [Event] {
        let mut throwers = Vec::new();
        let mut throws = Vec::new();
        while let [Event::ThrewOff { player, total, .. }, later @ ..] = events
            && !throwers.contains(&player)
        {
            throwers.push(player);
            throws.push(self.language.spans(&quiz::ThrowOf { player: &Called(player, self.state), total }));
            events = later;
        }
        self.end_line();
        self.say(&quiz::ThrowOff { throws: &List::Commas(&throws) });
        events
    }
}
