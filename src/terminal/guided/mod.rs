//! The guided games, for someone who has read nothing: one loop that asks for names, then for moves.
//!
//! A [`Presenter`] shows it, on the play screen or line after line. What is new at a terminal, such as the
//! menus, is left out on a pipe, whose lines scripts rely on.

mod choosing;
mod scrolling;
mod seating;

use super::input::Typed;
use super::screen::Screen;
use super::{KeptGame, Session, Speed, StreamError, is_at_terminal};
use crate::command::{Command, GameKind, parse_numbers, split_comment};
use crate::gameplay::review::TurningPoint;
use crate::gameplay::{Event, Refusal, TableRules, View};
use crate::guided::wording::{Advice, Menu, Question, write_guidance};
use crate::render::{Canvas, Role, Spans};
use crate::text::is_blank;
use crate::tictactoe::Level;
use crate::words::write_view;
use scrolling::Scrolling;

pub(crate) enum Guide {
    /// It asks which: a board, or an unfinished one of these games.
    Choice(Vec<KeptGame>),
    Goose,
    TicTacToe {
        against_computer: bool,
        level: Option<Level>,
    },
    /// The game is already set up.
    Resumed,
}

/// A point in a guided game at which there is something to show.
#[derive(Clone, Copy)]
pub(super) enum Moment<'a> {
    Menu(&'a Menu),
    /// Before the first name.
    Introduction,
    /// After the last name.
    Seated,
    /// The position is new to the players.
    Position,
    /// A command has been carried out.
    Reply,
    End(Option<&'a TurningPoint>),
}

/// A way to show a guided game, and to get the answers.
pub(super) trait Presenter {
    fn ask(&mut self, session: &mut Session, question: Question<'_>) -> Result<Typed, StreamError>;
    fn show(&mut self, session: &mut Session, moment: Moment<'_>) -> Result<(), StreamError>;
    fn say(&mut self, session: &mut Session, text: Spans);
    fn refuse(&mut self, session: &mut Session, refusal: &Refusal, line: &str);
}

/// Why the loop ends.
enum Stop {
    Done,
    Failed(StreamError),
}

/// Plays on the screen if a `speed` is given for it and the terminal can show it, and else line after line.
pub(crate) fn guide(session: &mut Session, guide: Guide, speed: Option<Speed>) -> Result<(), StreamError> {
    let presenter: Box<dyn Presenter> = match speed.and_then(|speed| Screen::open(session, speed)) {
        Some(screen) => Box::new(screen),
        None => Box::new(Scrolling::new()),
    };
    let mut guided = Guided { session, presenter, at_terminal: is_at_terminal(), under_way: false };
    match guided.set_up(guide).and_then(|()| guided.play()) {
        Ok(()) | Err(Stop::Done) => Ok(()),
        Err(Stop::Failed(error)) => Err(error),
    }
}

struct Guided<'a> {
    session: &'a mut Session,
    presenter: Box<dyn Presenter>,
    at_terminal: bool,
    /// Whether the first names have been asked. `undo` goes no further back than that.
    under_way: bool,
}

impl Guided<'_> {
    /// While the names are asked, a computer in the first seat must not begin.
    fn table_rules(&self) -> TableRules {
        TableRules {
            keeps_turns: true,
            computer_plays_on: self.under_way,
            last_player_wins: false,
            rematch_rotates: self.at_terminal,
        }
    }

    fn play(&mut self) -> Result<(), Stop> {
        loop {
            let state = self.session.gameplay.state();
            match state.turn() {
                Some(player) => self.take_turn(player.seat())?,
                None if state.ending().is_some() => self.offer_rematch()?,
                // Someone has left.
                None => {
                    if self.seat_someone(state.free_mark(), false)? {
                        self.show(Moment::Position)?;
                    }
                }
            }
        }
    }

    fn take_turn(&mut self, seat: usize) -> Result<(), Stop> {
        let state = self.session.gameplay.state().clone();
        let player = state.player(seat);
        let answer = self.ask(Question::Move { player: player.id(), mark: player.mark() })?;
        let command = match (parse_numbers(&answer), self.session.gameplay.parse(&answer)) {
            (Some(numbers), _) if state.kind() == GameKind::Goose || numbers.count() <= 1 => {
                Command::move_by(player.name(), numbers)
            }
            (_, Ok(Some(command))) => command,
            _ => {
                self.advise(Advice::NotAMove);
                return Ok(());
            }
        };
        self.run(&command, &answer)
    }

    fn offer_rematch(&mut self) -> Result<(), Stop> {
        let turning_point = self.at_terminal.then(|| self.session.gameplay.turning_point()).flatten();
        self.show(Moment::End(turning_point.as_ref()))?;
        let game = self.session.gameplay.state().game_number();
        loop {
            let answer = self.ask(Question::Rematch)?;
            match (answer.to_lowercase().as_str(), self.session.gameplay.parse(&answer)) {
                ("y" | "yes", _) => self.run(&Command::New, &answer)?,
                // One more throw than the game needed is no mistake.
                ("", _) if self.at_terminal => {}
                ("n" | "no", _) => return Err(Stop::Done),
                (_, Ok(None | Some(Command::Tic { .. })) | Err(_)) => self.advise(Advice::NotYesOrNo),
                (_, Ok(Some(command))) => self.run(&command, &answer)?,
            }
            // The computer may have played the next game to its end already.
            let is_another_end = self.at_terminal && self.session.gameplay.state().game_number() != game;
            if !self.session.gameplay.is_over() || is_another_end {
                return Ok(());
            }
        }
    }

    /// Executes a command, and shows its reply.
    fn run(&mut self, command: &Command<'_>, line: &str) -> Result<(), Stop> {
        match command {
            Command::Help { topic: None } => self.help(),
            Command::Reset => self.advise(Advice::NoReset),
            _ => match self.session.execute(command) {
                Ok(()) if self.session.gameplay.last_reply().is_exit() => return Err(Stop::Done),
                Ok(()) => {
                    self.show(Moment::Reply)?;
                    // A rematch has the risk of the game before it.
                    let changes_risk = |event: &Event| match event {
                        Event::GooseBegan { .. } => *command != Command::New,
                        event => matches!(event, Event::Left { .. }),
                    };
                    if self.session.gameplay.last_reply().events().iter().any(changes_risk) {
                        self.warn_of_no_winner();
                    }
                }
                Err(refusal) => self.presenter.refuse(self.session, &refusal, line),
            },
        }
        Ok(())
    }

    fn help(&mut self) {
        if self.at_terminal {
            let (state, viewport) = (self.session.gameplay.state(), self.session.console.viewport());
            let commands = Spans::written(|out| write_view(out, state, &View::Commands, viewport));
            self.presenter.say(self.session, commands);
            self.advise(Advice::HowToMove);
        } else {
            self.advise(Advice::HowToMove);
            self.advise(Advice::OtherCommands);
        }
    }

    fn warn_of_no_winner(&mut self) {
        let gameplay = &self.session.gameplay;
        if self.at_terminal
            && !gameplay.is_over()
            && let Some(share) = gameplay.state().risk_of_no_winner()
        {
            self.advise(Advice::NoWinner(share));
        }
    }

    /// The next answer, without its comment. Ctrl-C leaves here, as a newcomer expects.
    fn ask(&mut self, question: Question<'_>) -> Result<String, Stop> {
        loop {
            match self.presenter.ask(self.session, question).map_err(Stop::Failed)? {
                Typed::Line(Ok(line)) if line.trim_start_matches(is_blank).starts_with('#') => {}
                Typed::Line(Ok(line)) => return Ok(split_comment(&line).0.trim_matches(is_blank).into()),
                Typed::Line(Err(error)) => {
                    let complaint = Spans::written(|out| out.prose(Role::Refusal, &error.to_string()));
                    self.presenter.say(self.session, complaint);
                }
                Typed::Interrupted | Typed::End => return Err(Stop::Done),
            }
        }
    }

    fn show(&mut self, moment: Moment<'_>) -> Result<(), Stop> {
        self.presenter.show(self.session, moment).map_err(Stop::Failed)
    }

    fn advise(&mut self, advice: Advice<'_>) {
        let text = Spans::written(|out| write_guidance(out, self.session.gameplay.state(), advice));
        self.presenter.say(self.session, text);
    }
}
