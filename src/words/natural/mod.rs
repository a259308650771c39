//! A race as a person would tell it: one sentence for a move, with a clause for each thing that happens in it.

use std::mem;

use super::cells::cell_name_in_sentence;
use super::facts::Narrator;
use super::messages::natural;
use super::{List, Phrase, Selector, Styled};
use crate::gameplay::{Event, PlayerId, State};
use crate::goose::{Board, Faces, Forfeit, Movement, Square};
use crate::render::{Canvas, Role, Spans};
use crate::text::Language;

/// A player's name. It chooses as `computer`, `person`, or in a quiz `team`, whose name may be a plural.
#[derive(Clone, Copy)]
pub(crate) struct Called<'a>(pub(crate) &'a PlayerId, pub(crate) &'a State);

impl Called<'_> {
    fn kind(&self) -> &'static str {
        let Self(player, state) = *self;
        if state.computer().is_some_and(|computer| computer.id() == player) {
            "computer"
        } else if state.position().is_some() && state.board().has_questions() {
            "team"
        } else {
            "person"
        }
    }
}

impl Phrase for Called<'_> {
    fn write(&self, out: &mut dyn Canvas, _: Language) {
        out.player(self.0);
    }

    fn selector(&self) -> Selector<'_> {
        Selector::Case(self.kind())
    }
}

/// A player at the head of a sentence, always in the singular: `Ana`, `The computer`, `The pawn of Red Foxes`.
pub(crate) struct Subject<'a>(pub(crate) &'a PlayerId, pub(crate) &'a State);

impl Phrase for Subject<'_> {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        let Self(player, state) = *self;
        match Called(player, state).kind() {
            "computer" if state.is_told_naturally() => {
                Styled(Role::Player(player.colour()), natural::TheComputer).write(out, language);
            }
            "team" if state.is_told_naturally() => natural::PawnOf { player }.write(out, language),
            _ => out.player(player),
        }
    }
}

/// A square, with its cell's name in brackets.
struct Place<'a>(&'a Board, Square);

impl Phrase for Place<'_> {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        let Self(board, square) = *self;
        natural::Square { square: &square }.write(out, language);
        if let Some(name) = cell_name_in_sentence(board, square, language) {
            out.text(" (");
            out.put(Role::Cell(board.look(square).meaning), &name);
            out.text(")");
        }
    }
}

/// The sentence about one player that is being put together.
struct Sentence<'a> {
    player: &'a PlayerId,
    /// The throw with which it begins.
    dice: Option<Spans>,
    clauses: Vec<Spans>,
}

fn thrown(dice: Option<Faces>, total: u8) -> Spans {
    let numbers = dice.as_ref().map_or(std::slice::from_ref(&total), Faces::as_slice);
    let numbers: Vec<String> = numbers.iter().map(u8::to_string).collect();
    Spans::of(Role::Strong, &numbers.join(" + "))
}

impl<'a> Narrator<'a> {
    /// Tells `event`, with those of `later` that belong in its sentence, and gives the others.
    pub(super) fn tell_naturally(&mut self, event: &'a Event, mut later: &'a [Event]) -> &'a [Event] {
        let mut sentence = match event {
            Event::Threw { player, dice, total } => {
                Sentence { player, dice: Some(thrown(*dice, *total)), clauses: Vec::new() }
            }
            Event::Moved { player, .. }
            | Event::Rests { player, .. }
            | Event::Trapped { player, .. }
            | Event::ThrowsAgain { player } => {
                let mut sentence = Sentence { player, dice: None, clauses: Vec::new() };
                self.add_clause(&mut sentence, event);
                sentence
            }
            _ => {
                self.tell_alone(event);
                return later;
            }
        };
        while let [next, rest @ ..] = later
            && self.add_clause(&mut sentence, next)
        {
            later = rest;
        }
        self.close(&mut sentence);
        later
    }

    /// Whether `event` belongs to the sentence.
    fn add_clause(&mut self, sentence: &mut Sentence<'_>, event: &'a Event) -> bool {
        let language = self.language;
        match event {
            Event::Moved { from, to, by, .. } => self.add_leg(sentence, *from, *to, *by),
            Event::Rests { turns, .. } => sentence.clauses.push(language.spans(&natural::Rests { turns })),
            Event::Trapped { .. } => sentence.clauses.push(language.spans(&natural::IsStuck)),
            Event::ThrowsAgain { .. } => sentence.clauses.push(language.spans(&natural::ThrowsAgain)),
            Event::Freed { player, .. } => {
                let before_being_stuck = sentence.clauses.len().saturating_sub(1);
                let frees = natural::Frees { player: &Called(player, self.state) };
                sentence.clauses.insert(before_being_stuck, language.spans(&frees));
            }
            Event::Read { .. } => self.fact(event),
            _ => return false,
        }
        true
    }

    fn add_leg(&mut self, sentence: &mut Sentence<'_>, from: Square, to: Square, by: Movement) {
        let board = self.state.board();
        let forward = &(to > from);
        let count = &to.0.abs_diff(from.0);
        let to = &Place(board, to);
        let clause: &dyn Phrase = match board.movement_as_seen(from, by) {
            Movement::Throw => &natural::Moves { to },
            Movement::Goose => &natural::Flies { forward, to },
            Movement::Jump => &natural::Jumps { forward, to },
            Movement::Snake => &natural::Slides { to },
            Movement::Ladder => &natural::Climbs { to },
            Movement::Shift => &natural::Steps { forward, count, to },
            Movement::Opening => return self.interrupt(sentence, &natural::LuckyStart { to }),
            Movement::Bounce => return self.interrupt(sentence, &natural::Bounce { to }),
        };
        sentence.clauses.push(self.language.spans(clause));
    }

    fn interrupt(&mut self, sentence: &mut Sentence<'_>, exclamation: &dyn Phrase) {
        self.close(sentence);
        self.say(exclamation);
    }

    /// Says what the sentence holds, and leaves it empty.
    fn close(&mut self, sentence: &mut Sentence<'_>) {
        let player = sentence.player;
        let mut clauses = mem::take(&mut sentence.clauses);
        match sentence.dice.take() {
            Some(dice) if Called(player, self.state).kind() == "team" => {
                return self.say(&natural::TeamThrows { player, dice: &dice, clauses: &List::And(&clauses) });
            }
            Some(dice) => clauses.insert(0, self.language.spans(&natural::Throws { dice: &dice })),
            None if clauses.is_empty() => return,
            None => {}
        }
        self.say(&natural::Does { player: &Subject(player, self.state), clauses: &List::And(&clauses) });
    }

    /// A fact that has a sentence of its own.
    fn tell_alone(&mut self, event: &'a Event) {
        let state = self.state;
        let board = state.board();
        let subject = |player| Subject(player, state);
        let place = |square: &Square| Place(board, *square);
        match event {
            Event::Stayed { cause: Forfeit::Overshoot, .. } => {
                self.say(&natural::NeedsExact { last: &board.last() })
            }
            Event::Stayed { cause: Forfeit::NoEntry, .. } => {
                self.say(&natural::NeedsEntry { totals: &List::Or(&board.description().enter_on) });
            }
            Event::Blocked { stays_on, .. } => self.say(&natural::Blocked { to: &place(stays_on) }),
            Event::Swapped { player, from, to, .. } if board.is_trap(*from) => {
                self.say(&natural::GetsOut { player: &subject(player), to: &place(to) });
            }
            Event::Swapped { player, from, to, .. } => {
                self.say(&natural::Bumped {
                    player: &subject(player),
                    forward: &(to > from),
                    to: &place(to),
                });
            }
            Event::MissedTurn { player, trapped } => {
                self.say(&natural::MissesTurn { player: &subject(player), trapped });
            }
            Event::Stalemate { .. } => self.say(&natural::Stalemate),
            Event::Answered { player, back_to: None, .. } => {
                self.say(&natural::Right { player: &Called(player, state) })
            }
            Event::Answered { player, answer, back_to: Some(to), .. } => {
                self.say(&natural::Wrong { player: &Called(player, state), to: &place(to) });
                self.say_answer(answer.as_ref());
            }
            _ => self.fact(event),
        }
    }
}

#[cfg(test)]
mod tests;
