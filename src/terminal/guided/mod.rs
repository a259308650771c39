//! The guided games, for someone who has read nothing: one loop that asks for names, then for moves.

mod seating;

use super::input::Typed;
use super::{Input, Session, StreamError};
use crate::command::{Command, GameKind, parse_numbers, split_comment};
use crate::gameplay::{Event, TableRules, View};
use crate::render::{
    Canvas, Painter, Role, write_mark, write_reply_without_turn, write_token_owners, write_track, write_view,
};
use crate::text::is_blank;
use crate::tictactoe::Level;

/// While the names are asked, a computer in the first seat must not begin.
const SEATING_RULES: TableRules = TableRules { computer_plays_on: false, ..GUIDED_RULES };
const GUIDED_RULES: TableRules = TableRules {
    keeps_turns: true,
    computer_plays_on: true,
    last_player_wins: false,
    rematch_rotates: false,
};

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
    Failed(StreamError),
}

pub(crate) fn guide(session: &mut Session, input: &mut Input, guide: Guide) -> Result<(), StreamError> {
    let mut guided = Guided { session, input, under_way: false };
    match guided.set_up(guide).and_then(|()| guided.play()) {
        Ok(()) | Err(Stop::Done) => Ok(()),
        Err(Stop::Failed(error)) => Err(error),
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
            match state.turn() {
                Some(player) => self.take_turn(player.seat())?,
                None if state.ending().is_some() => self.offer_rematch()?,
                // Someone has left.
                None => {
                    if self.seat_someone(state.free_mark(), false)? {
                        self.show(&View::Board);
                    }
                }
            }
        }
    }

    fn take_turn(&mut self, seat: usize) -> Result<(), Stop> {
        let state = self.session.gameplay.state().clone();
        let player = state.player(seat);
        let answer = self.ask(|out| match player.mark() {
            None => out.says(player.id(), ", press Enter to throw: "),
            Some(mark) => {
                out.says(player.id(), " (");
                write_mark(out, mark);
                out.text("), your field: ");
            }
        })?;
        let command = match (parse_numbers(&answer), self.session.gameplay.parse(&answer)) {
            (Some(numbers), _) if state.kind() == GameKind::Goose || numbers.count() <= 1 => {
                Command::move_by(player.name(), numbers)
            }
            (_, Ok(Some(command))) => command,
            _ => {
                self.warn(&format!("{} `help` says more.", self.how_to_move()));
                return Ok(());
            }
        };
        self.run(&command, &answer)
    }

    fn offer_rematch(&mut self) -> Result<(), Stop> {
        self.show(&View::Score);
        loop {
            let answer = self.ask(|out| out.text("Play again? (y/n): "))?;
            match (answer.to_lowercase().as_str(), self.session.gameplay.parse(&answer)) {
                ("y" | "yes", _) => self.run(&Command::New, &answer)?,
                ("n" | "no", _) => return Err(Stop::Done),
                (_, Ok(None | Some(Command::Tic { .. })) | Err(_)) => self.warn("Please answer `y` or `n`."),
                (_, Ok(Some(command))) => self.run(&command, &answer)?,
            }
            if !self.session.gameplay.is_over() {
                return Ok(());
            }
        }
    }

    fn how_to_move(&self) -> String {
        let state = self.session.gameplay.state();
        match (state.kind(), state.board().dice()) {
            (GameKind::TicTacToe, _) => "Type the number of a free field, from 1 to 9.".into(),
            (GameKind::Goose, dice) => {
                format!(
                    "Press Enter to throw, or type what real dice show, such as `{}`.",
                    [4, 5, 2].map(|face| dice.sides().min(face).to_string())[..dice.count()].join(" ")
                )
            }
        }
    }

    /// Executes a command, and shows its reply under the board.
    fn run(&mut self, command: &Command<'_>, line: &str) -> Result<(), Stop> {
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
        match self.session.execute(command) {
            Ok(()) if self.session.gameplay.last_reply().is_exit() => return Err(Stop::Done),
            Ok(()) => self.show_last_reply(),
            Err(refusal) => self.session.report_refusal(&refusal, line, true),
        }
        Ok(())
    }

    fn show_last_reply(&mut self) {
        self.session.settle();
        let (reply, console) = (self.session.gameplay.last_reply(), &mut self.session.console);
        let (state, layout) = (reply.state(), console.layout());
        // The rules follow the prompt closely, as they do at the beginning.
        if reply.view() != Some(&View::Rules) {
            console.line(|_| ());
        }
        match (state.kind(), reply.events()) {
            (GameKind::TicTacToe, _) | (_, [] | [Event::Saved { .. }]) => {}
            // Leaving out the legend makes room on a small screen for the move's sentences.
            (_, [Event::Threw { .. }, ..]) => console.paragraph(|out| {
                write_track(out, state, layout);
                write_token_owners(out, state, layout);
            }),
            _ => console.paragraph(|out| write_view(out, state, &View::Board, layout)),
        }
        console.paragraph(|out| write_reply_without_turn(out, &reply, layout));
        reply.note().inspect(|note| console.remark(note));
    }

    /// The next answer, without its comment. Ctrl-C leaves here, as a newcomer expects.
    fn ask(&mut self, prompt: impl Fn(&mut Painter<'_>)) -> Result<String, Stop> {
        loop {
            match self.input.ask(self.session, &prompt).map_err(Stop::Failed)? {
                Typed::Line(Ok(line)) if line.trim_start_matches(is_blank).starts_with('#') => {}
                Typed::Line(Ok(line)) => return Ok(split_comment(&line).0.trim_matches(is_blank).into()),
                Typed::Line(Err(error)) => self.warn(&error.to_string()),
                Typed::Interrupted | Typed::End => return Err(Stop::Done),
            }
        }
    }

    fn show(&mut self, view: &View) {
        let (state, layout) = (self.session.gameplay.state(), self.session.console.layout());
        self.session.console.paragraph(|out| write_view(out, state, view, layout));
    }

    fn say(&mut self, text: &str) {
        self.session.console.paragraph(|out| out.prose(Role::Plain, text));
    }

    fn warn(&mut self, text: &str) {
        self.session.console.paragraph(|out| out.prose(Role::Refusal, text));
    }
}
