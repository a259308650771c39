//! The sentence for each fact. Scripts compare the kata's byte for byte.

use super::cells::{NamedSquare, cell_name, cell_name_in_sentence};
use super::grid::{Claim, write_marks, write_marks_of};
use super::messages::{game, grid, natural};
use super::status::{board_called, players_at};
use super::{List, Phrase, Styled};
use crate::gameplay::{Event, PlayerId, State};
use crate::goose::{Board, Effect, Forfeit, Movement, Square};
use crate::render::{Canvas, Role};
use crate::text::Language;

/// Writes sentences one after the other. The last gets no full stop, as in the kata.
pub(crate) struct Narrator<'a> {
    out: &'a mut dyn Canvas,
    pub(super) state: &'a State,
    pub(super) language: Language,
    /// What must stand before the next sentence.
    gap: &'static str,
    /// The texts of the squares that this throw has passed, which follow its line.
    texts: Vec<&'a str>,
    pub(super) sequel: Sequel,
}

/// What the facts so far call for after them. Each brings those before it along.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sequel {
    Nothing,
    /// Whose turn it is, what is asked, or how the game has ended.
    Standing,
    /// The grid, or where everyone is.
    Position,
}

/// Writes a line for each throw, and under it the texts of its squares.
pub(crate) fn write_facts(out: &mut dyn Canvas, state: &State, events: &[Event], language: Language) {
    Narrator::new(out, state, language).facts(events);
}

impl<'a> Narrator<'a> {
    pub(crate) fn new(out: &'a mut dyn Canvas, state: &'a State, language: Language) -> Self {
        Self { out, state, language, gap: "", texts: Vec::new(), sequel: Sequel::Nothing }
    }

    /// Ends the last sentence, and gives the place for the next.
    pub(crate) fn next_sentence(&mut self) -> &mut dyn Canvas {
        if !self.gap.is_empty() {
            self.out.text(self.gap);
        }
        self.gap = ". ";
        self.out
    }

    /// Puts the next sentence on a line of its own, unless it is the first.
    pub(crate) fn end_line(&mut self) {
        if !self.gap.is_empty() {
            self.gap = "\n";
        }
    }

    /// As [`write_facts`]. How the game ended, or what it asks, is left to the standing, which comes last.
    pub(crate) fn facts(&mut self, mut events: &'a [Event]) {
        self.end_line();
        while let [event, later @ ..] = events {
            self.sequel = self.sequel.max(sequel_of(event, self.state));
            if let Event::Threw { .. } = event {
                self.end_line();
                self.read_texts();
            }
            events = match event {
                Event::Answered { .. } if self.state.is_in_rounds() => self.round_verdict(events),
                Event::ThrewOff { .. } => self.throw_off(events),
                // `new ttt Ann Bob` says who has which mark, and not that they joined.
                Event::Joined { .. } if later.iter().any(begins_grid) => later,
                _ if self.state.is_told_naturally() => self.tell_naturally(event, later),
                _ => {
                    self.fact(event);
                    later
                }
            };
        }
        self.read_texts();
    }

    #[inline]
    fn read_texts(&mut self) {
        while !self.texts.is_empty() {
            let text = self.texts.remove(0);
            self.end_line();
            self.next_sentence().put(Role::Quotation, text);
            self.end_line();
        }
    }

    #[inline]
    pub(super) fn say(&mut self, sentence: &(impl Phrase + ?Sized)) {
        let language = self.language;
        sentence.write(self.next_sentence(), language);
    }

    pub(super) fn say_answer(&mut self, answer: Option<&String>) {
        if let Some(answer) = answer {
            self.say(&game::TheAnswerIs { answer: &Styled(Role::Quotation, answer) });
            self.end_line();
        }
    }

    pub(super) fn fact(&mut self, event: &'a Event) {
        let state = self.state;
        let language = self.language;
        let board = state.board();
        match event {
            Event::Threw { player, dice: Some(dice), .. } => self.say(&game::Rolls { player, dice }),
            Event::Threw { player, dice: None, total } => {
                self.say(&game::Rolls { player, dice: &Styled(Role::Strong, total) });
            }
            Event::Moved { player, from, to, by } => self.leg(player, *from, *to, *by),
            Event::Stayed { player, on, cause: Forfeit::Overshoot } => {
                self.say(&game::WouldPass { player, last: &board.last(), on });
            }
            Event::Stayed { player, cause: Forfeit::NoEntry, .. } => {
                self.say(&game::CannotSetOut { player, totals: &List::Or(&board.description().enter_on) });
            }
            Event::Blocked { player, on, by, stays_on } => {
                self.say(&game::Blocked { player, on, other: by, stays: stays_on });
            }
            Event::Swapped { player, from, to, .. } if board.is_trap(*from) => {
                self.say(&game::SwappedOutOfTrap { player, on: from, to });
            }
            Event::Swapped { player, from, to, .. } => self.say(&game::Swapped { player, on: from, to }),
            Event::Rests { player, turns, .. } => self.say(&game::Rests { player, turns }),
            Event::Trapped { player, .. } => self.say(&game::Trapped { player }),
            Event::Freed { player, from, by } => {
                self.say(&game::Freed { player, place: &trap_name(board, *from, language), other: by });
            }
            Event::ThrowsAgain { player } => self.say(&game::ThrowsAgain { player }),
            Event::Stalemate { player } => self.say(&game::Stalemate { player }),
            Event::MissedTurn { player, trapped: true } => self.say(&game::MissesTurnTrapped { player }),
            Event::MissedTurn { player, trapped: false } => self.say(&game::MissesTurn { player }),
            Event::Answered { player, on, back_to: None, .. } => {
                self.say(&game::AnswersRightly { player, on })
            }
            Event::Answered { player, answer, back_to: Some(to), .. } => {
                self.say(&game::AnswersWrongly { player, to });
                self.say_answer(answer.as_ref());
            }
            Event::Placed { player, to, .. } => self.say(&game::Placed { player, to }),
            Event::Claimed { .. } => self.say(&Claim { state, event }),
            Event::Joined { mark, .. } => {
                self.say(&game::Players { players: &List::Commas(&players_at(state)) });
                if mark.is_some() {
                    self.end_line();
                    write_marks_of(self.next_sentence(), state, language);
                }
            }
            Event::Left { player } => {
                let others = players_at(state);
                self.say(&game::Leaves {
                    player,
                    players: &game::Players { players: &List::Commas(&others) },
                });
            }
            Event::Renamed { player, was } => self.say(&game::Renamed { player, was }),
            Event::LevelChanged { player, level } => self.say(&game::LevelChanged { player, level }),
            Event::GooseBegan { players, .. } if state.is_told_naturally() => self.say(&natural::NewGame {
                board: &board_called(state, language),
                players: &game::Players { players: &List::Commas(players) },
            }),
            Event::GooseBegan { players, .. } => self.say(&game::GooseBegan {
                board: &board_called(state, language),
                players: &game::Players { players: &List::Commas(players) },
            }),
            Event::TicTacToeBegan { game, x, o } => {
                self.say(&grid::Began { game: &game.name() });
                write_marks(self.next_sentence(), [x.as_ref(), o.as_ref()], language);
            }
            Event::Reset { .. } => self.say(&game::Reset { board: &board_called(state, language) }),
            Event::Undone => self.say(&game::Undone),
            Event::Redone => self.say(&game::Redone),
            Event::Saved { file } => self.say(&game::Saved { file }),
            Event::Loaded { file } => self.say(&game::Loaded { file }),
            Event::Reported { file } => self.say(&game::Reported { file }),
            Event::Read { text, .. } => {
                // A cell that is passed twice in a row is read once.
                if self.texts.last() != Some(&text.as_str()) {
                    self.texts.push(text);
                }
            }
            Event::Asked { .. } | Event::AskedAll { .. } | Event::ThrewOff { .. } | Event::Ended(_) => {}
        }
    }

    fn leg(&mut self, player: &PlayerId, from: Square, to: Square, by: Movement) {
        let count = &to.0.abs_diff(from.0);
        let is_forward = to > from;
        let board = self.state.board();
        let to: &dyn Phrase =
            if board.name_of(to).is_some() { &Destination(NamedSquare(board, to)) } else { &to };
        match by {
            Movement::Throw => self.say(&game::Moves { player, from: &from, to }),
            Movement::Opening => self.say(&game::MovesByOpening { player, to }),
            Movement::Goose => self.say(&game::MovesAgain { player, to }),
            Movement::Bounce => self.say(&game::Bounces { player, to }),
            Movement::Jump if is_forward => self.say(&game::Jumps { player, to }),
            Movement::Jump => self.say(&game::JumpsBack { player, to }),
            Movement::Snake => self.say(&game::Slides { player, to }),
            Movement::Ladder => self.say(&game::Climbs { player, to }),
            Movement::Shift if is_forward => self.say(&game::GoesOn { player, count, to }),
            Movement::Shift => self.say(&game::GoesBack { player, count, to }),
        }
    }
}

fn begins_grid(event: &Event) -> bool {
    matches!(event, Event::TicTacToeBegan { .. })
}

/// The grid is shown whenever play on it goes on, and either game when the position was replaced.
fn sequel_of(event: &Event, state: &State) -> Sequel {
    match event {
        Event::Undone | Event::Redone | Event::Loaded { .. } => Sequel::Position,
        Event::TicTacToeBegan { .. } | Event::Claimed { .. } => Sequel::Position,
        Event::Joined { mark: Some(_), .. } if state.free_mark().is_none() => Sequel::Position,
        Event::Left { .. } if state.position().is_none() => Sequel::Nothing,
        Event::Joined { mark: Some(_), .. }
        | Event::Left { .. }
        | Event::GooseBegan { .. }
        | Event::Threw { .. }
        | Event::AskedAll { .. }
        | Event::Answered { .. }
        | Event::Placed { .. }
        | Event::Ended(_) => Sequel::Standing,
        _ => Sequel::Nothing,
    }
}

fn trap_name(board: &Board, trap: Square, language: Language) -> Styled<String> {
    let name = if language == Language::English {
        cell_name(board, trap, language)
    } else {
        cell_name_in_sentence(board, trap, language)
    };
    let name = name.map_or_else(|| language.text(&game::UnnamedTrap), String::from);
    Styled(Role::Cell(board.look(trap).meaning), name)
}

/// A leg's end on a cell that has a name. The kata says `to The Bridge` of a jump, without the number.
struct Destination<'a>(NamedSquare<'a>);

impl Phrase for Destination<'_> {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        let NamedSquare(board, square) = self.0;
        if matches!(board.effect(square), Effect::JumpTo { by: Movement::Jump, .. })
            && language == Language::English
            && let Some(name) = board.name_of(square)
        {
            out.put(Role::Cell(board.look(square).meaning), name);
        } else {
            self.0.write(out, language);
        }
    }

    fn selector(&self) -> super::Selector<'_> {
        self.0.selector()
    }
}
