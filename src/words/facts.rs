//! The sentence for each fact. Scripts compare the English ones byte for byte.

use super::cells::{NamedSquare, cell_name};
use super::grid::{write_marks, write_marks_of};
use super::messages::{game, grid};
use super::status::{board_called, players_at};
use super::{List, Phrase, Styled};
use crate::gameplay::{Event, PlayerId, State};
use crate::goose::{Board, Forfeit, Movement, Square};
use crate::render::{Canvas, Role};
use crate::text::Language;

/// Writes sentences one after the other. The last gets no full stop, as in the kata.
pub(crate) struct Narrator<'a> {
    out: &'a mut dyn Canvas,
    state: &'a State,
    language: Language,
    /// What must stand before the next sentence.
    gap: &'static str,
}

/// Writes a line for each throw, and under it the texts of its squares.
#[cfg(any(feature = "cli", feature = "web"))]
pub(crate) fn write_facts(out: &mut dyn Canvas, state: &State, events: &[Event], language: Language) {
    Narrator::new(out, state, language).facts(events);
}

impl<'a> Narrator<'a> {
    pub(crate) fn new(out: &'a mut dyn Canvas, state: &'a State, language: Language) -> Self {
        Self { out, state, language, gap: "" }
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
    pub(crate) fn facts(&mut self, events: &[Event]) {
        // `new ttt Ann Bob` says who has which mark, and not that they joined.
        let first = events.iter().position(|event| matches!(event, Event::TicTacToeBegan { .. }));
        for line in events[first.unwrap_or(0)..].chunk_by(|_, next| !matches!(next, Event::Threw { .. })) {
            self.end_line();
            for event in line {
                self.fact(event);
            }
            self.texts(line);
        }
    }

    /// A cell that is passed twice in a row is read once.
    fn texts(&mut self, events: &[Event]) {
        let mut last_text = "";
        for event in events {
            if let Event::Read { text, .. } = event
                && text != last_text
            {
                self.end_line();
                self.next_sentence().put(Role::Quotation, text);
                self.end_line();
                last_text = text;
            }
        }
    }

    fn say(&mut self, sentence: &dyn Phrase) {
        let language = self.language;
        sentence.write(self.next_sentence(), language);
    }

    fn fact(&mut self, event: &Event) {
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
                if let Some(answer) = answer {
                    self.say(&game::TheAnswerIs { answer: &Styled(Role::Quotation, answer) });
                    self.end_line();
                }
            }
            Event::Placed { player, to, .. } => self.say(&game::Placed { player, to }),
            Event::Claimed { player, field, .. } => self.say(&grid::Takes { player, field: &field.number() }),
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
            Event::Read { .. } | Event::Asked { .. } | Event::Ended(_) => {}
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
            Movement::Jump => self.say(&game::Jumps { player, to }),
            Movement::Snake => self.say(&game::Slides { player, to }),
            Movement::Ladder => self.say(&game::Climbs { player, to }),
            Movement::Shift if is_forward => self.say(&game::GoesOn { player, count, to }),
            Movement::Shift => self.say(&game::GoesBack { player, count, to }),
        }
    }
}

fn trap_name(board: &Board, trap: Square, language: Language) -> Styled<String> {
    let name =
        cell_name(board, trap, language).map_or_else(|| language.text(&game::UnnamedTrap), String::from);
    Styled(Role::Cell(board.look(trap).meaning), name)
}

/// A leg's end on a cell that has a name. The kata says `to The Bridge` of a jump, without the number.
struct Destination<'a>(NamedSquare<'a>);

impl Phrase for Destination<'_> {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        let NamedSquare(board, square) = self.0;
        if board.effect(square).target().is_some()
            && language == Language::English
            && board.description().is_worded_like_the_kata()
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
