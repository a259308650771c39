//! The guided games, for someone who has read nothing: one loop that asks for names, then for moves.

mod seating;

use super::input::Answer;
use super::{Broken, Input, Session};
use crate::command::{Command, GameKind, parse_numbers, split_comment};
use crate::gameplay::{Event, Game, Reason, Refusal, Reply, View};
use crate::render::{Canvas, Painter, Role, write_reply, write_score};
use crate::text::is_blank;
use crate::tictactoe::Level;

const RULES: Event = Event::Show(View::Rules { turns_kept: true });

#[derive(Clone, Copy, Debug)]
pub(crate) enum Guide {
    Goose,
    TicTacToe {
        computer: Option<Level>,
    },
    /// The game is already set up.
    Resumed,
}

/// Why the loop ends.
enum Stop {
    Done,
    Broken(Broken),
}

pub(crate) fn guide(session: &mut Session, input: &mut Input, guide: Guide) -> Result<(), Broken> {
    let mut guided = Guided { session, input, under_way: false };
    match guided.set_up(guide).and_then(|()| guided.play()) {
        Ok(()) | Err(Stop::Done) => Ok(()),
        Err(Stop::Broken(broken)) => Err(broken),
    }
}

struct Guided<'a> {
    session: &'a mut Session,
    input: &'a mut Input,
    /// Whether the first names have been asked. `undo` goes no further back than that.
    under_way: bool,
}

impl Guided<'_> {
    fn play(&mut self) -> Result<(), Stop> {
        loop {
            let state = self.session.gameplay.state();
            match (state.next_seat(), &state.game) {
                (Some(seat), _) => self.take_turn(seat)?,
                _ if state.ending.is_some() => self.offer_rematch()?,
                // Someone has left.
                (None, game) => {
                    let mark = if let Game::TicTacToe(duel) = game { duel.empty_seat() } else { None };
                    if self.seat_someone(mark, false)? {
                        self.show(&[Event::Show(View::Board)]);
                    }
                }
            }
        }
    }

    fn take_turn(&mut self, seat: usize) -> Result<(), Stop> {
        let state = self.session.gameplay.state().clone();
        let member = &state.members()[seat];
        let answer = self.ask(|out| {
            out.player(member);
            match &state.game {
                Game::Goose(_) => out.text(", press Enter to throw: "),
                Game::TicTacToe(duel) => {
                    out.text(" (");
                    out.put(Role::Mark(duel.grid.turn()), duel.grid.turn().letter());
                    out.text("), your field: ");
                }
            }
        })?;
        let command = match (parse_numbers(&answer), self.session.gameplay.parse(&answer)) {
            (Some(numbers), _) if state.kind() == GameKind::Goose || numbers.count() <= 1 => {
                Command::Move { name: member.name.as_str(), numbers }
            }
            (_, Ok(Some(command))) => command,
            _ => {
                self.warn(&format!("{} `help` says more.", self.how_to_move()));
                return Ok(());
            }
        };
        // The guide keeps the turns even on a board that does not.
        if let Command::Move { name, .. } = command
            && let Some(other) =
                state.find(name).filter(|&other| other != seat && state.kind() == GameKind::Goose)
        {
            let (name, on_turn) = (state.members()[other].name.clone(), member.name.clone());
            self.session.report_refusal(&Refusal(Reason::NotYourTurn { name, on_turn }), None, true);
            return Ok(());
        }
        self.run(&command)
    }

    fn offer_rematch(&mut self) -> Result<(), Stop> {
        let state = self.session.gameplay.state();
        self.session.console.paragraph(|out| write_score(out, state));
        loop {
            let answer = self.ask(|out| out.text("Play again? (y/n): "))?;
            match (answer.to_lowercase().as_str(), self.session.gameplay.parse(&answer)) {
                ("y" | "yes", _) => self.run(&Command::New)?,
                ("n" | "no", _) => return Err(Stop::Done),
                (_, Ok(None | Some(Command::Tic { .. })) | Err(_)) => self.warn("Please answer `y` or `n`."),
                (_, Ok(Some(command))) => self.run(&command)?,
            }
            if !self.session.gameplay.is_over() {
                return Ok(());
            }
        }
    }

    fn how_to_move(&self) -> String {
        let state = self.session.gameplay.state();
        match (state.kind(), state.board().dice.count()) {
            (GameKind::TicTacToe, _) => "Type the number of a free field, from 1 to 9.".into(),
            (GameKind::Goose, dice) => {
                format!(
                    "Press Enter to throw, or type what real dice show, such as `{}`.",
                    ["4", "5", "2"][..dice].join(" ")
                )
            }
        }
    }

    /// Executes a command, and shows its reply under the board.
    fn run(&mut self, command: &Command<'_>) -> Result<(), Stop> {
        if let Command::Help { topic: None } = command {
            let own = if self.session.gameplay.state().kind() == GameKind::Goose { "odds" } else { "hint" };
            self.say(&self.how_to_move());
            self.say(&format!(
                "You can also type `{own}`, `undo`, `redo`, `board`, `rules`, `save <file>` or `exit`."
            ));
            return Ok(());
        }
        if let Command::Reset = command {
            self.warn(
                "A guided game keeps its players: `new` starts it again, and `leave` takes a player out.",
            );
            return Ok(());
        }
        if let Command::Rules = command {
            self.show(&[RULES]);
            return Ok(());
        }
        let reply = match self.session.gameplay.execute_on(&mut self.session.host, command) {
            Ok(reply) if reply.is_exit() => return Err(Stop::Done),
            Ok(reply) => reply,
            Err(refusal) => {
                self.session.report_refusal(&refusal, None, true);
                return Ok(());
            }
        };
        let (note, mut events) = (reply.note(), reply.events.to_vec());
        let only_looked = matches!(events[..], [Event::Show(_) | Event::Saved { .. }]);
        if reply.state.kind() == GameKind::Goose && !only_looked {
            let is_a_move = matches!(events[..], [Event::Race(_), ..]);
            events.insert(0, Event::Show(if is_a_move { View::BoardAgain } else { View::Board }));
        }
        // The prompt says whose turn it is.
        events.retain(|event| *event != Event::Standing || reply.state.ending.is_some());
        self.session.settle();
        self.session.console.line(|_| ());
        self.show(&events);
        note.inspect(|note| self.session.console.remark(note));
        Ok(())
    }

    /// The next answer, without its comment. Ctrl-C leaves here, as a newcomer expects.
    fn ask(&mut self, prompt: impl Fn(&mut Painter<'_>)) -> Result<String, Stop> {
        loop {
            match self.input.ask(self.session, &prompt).map_err(Stop::Broken)? {
                Answer::Line(Ok(line)) if line.trim_start_matches(is_blank).starts_with('#') => {}
                Answer::Line(Ok(line)) => return Ok(split_comment(&line).0.trim_matches(is_blank).into()),
                Answer::Line(Err(error)) => self.warn(&error.to_string()),
                Answer::Interrupted | Answer::End => return Err(Stop::Done),
            }
        }
    }

    fn show(&mut self, events: &[Event]) {
        let (reply, layout) =
            (Reply::showing(self.session.gameplay.state(), events), self.session.console.layout());
        self.session.console.paragraph(|out| write_reply(out, &reply, layout));
    }

    fn say(&mut self, text: &str) {
        self.session.console.paragraph(|out| out.prose(Role::Plain, text));
    }

    fn warn(&mut self, text: &str) {
        self.session.console.paragraph(|out| out.prose(Role::Refusal, text));
    }
}
