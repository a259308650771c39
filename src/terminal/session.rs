//! One game with its output: the path that every line takes.

use super::storage::Storage;
use super::{Autosave, Console, KeptGame, LocalHost, StreamError};
use crate::command::ParseError;
use crate::gameplay::{Gameplay, Refusal, Reply};
use crate::render::{Canvas, Role};
use crate::text::{LineError, printable};
use crate::words::{
    JsonReply, write_meant_player, write_refusal, write_reply, write_suggestion, write_unreadable,
};

/// How replies are printed.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct OutputForm {
    pub(crate) json: bool,
    pub(crate) echo: bool,
}

impl OutputForm {
    /// The line, if a JSON reply is to hold it.
    fn echoed(self, line: &str) -> Option<&str> {
        if self.echo { Some(line) } else { None }
    }
}

/// What became of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LineResult {
    /// Carried out, or blank.
    Accepted,
    /// Refused or unreadable.
    Rejected,
    Exit,
}

/// Where a script's line came from.
#[derive(Clone, Copy, Debug)]
pub(super) struct Origin<'a> {
    pub(super) name: &'a str,
    pub(super) line: usize,
}

pub(crate) struct Session {
    pub(crate) gameplay: Gameplay,
    pub(crate) console: Console,
    pub(super) storage: Storage,
    form: OutputForm,
}

impl Session {
    pub(crate) fn new(
        gameplay: Gameplay,
        console: Console,
        form: OutputForm,
        autosave: Option<Autosave>,
    ) -> Self {
        let storage = Storage { host: LocalHost::default(), autosave, keeps_at_once: console.is_terminal() };
        Self { gameplay, console, storage, form }
    }

    /// Goes on with a kept game, in its own file.
    pub(crate) fn resume(&mut self, game: KeptGame) {
        self.gameplay.resume(game.state.clone());
        if let Some(autosave) = &mut self.storage.autosave {
            autosave.adopt(game, self.gameplay.state());
        }
    }

    /// Reads, executes and answers one line. Without an `origin`, a person typed it.
    pub(super) fn run_line(
        &mut self,
        line: Result<&str, LineError>,
        origin: Option<Origin<'_>>,
    ) -> LineResult {
        let line = match line {
            Ok(line) => line,
            Err(error) => {
                let error = ParseError::from(&error).in_language(self.gameplay.language());
                self.report_unreadable(&error, None, origin);
                return LineResult::Rejected;
            }
        };
        let command = match self.gameplay.parse(line) {
            Ok(Some(command)) => command,
            Ok(None) => return LineResult::Accepted,
            Err(error) => {
                self.echo(line);
                self.report_unreadable(&error, self.form.echoed(line), origin);
                return LineResult::Rejected;
            }
        };
        self.echo(line);
        match self.storage.execute(&mut self.gameplay, &command) {
            Ok(reply) => {
                report_reply(&mut self.console, self.form, &reply, line);
                if reply.is_exit() { LineResult::Exit } else { LineResult::Accepted }
            }
            Err(refusal) => {
                self.report_refusal(&refusal, line, origin.is_none());
                LineResult::Rejected
            }
        }
    }

    fn echo(&mut self, line: &str) {
        if self.form.echo && !self.form.json {
            self.console.line(|out| {
                out.put(Role::Faint, "> ");
                out.text(printable(line).trim());
            });
        }
    }

    pub(super) fn report_refusal(&mut self, refusal: &Refusal, line: &str, typed: bool) {
        if self.form.json {
            let json = JsonReply::refused(self.gameplay.state(), refusal).into_line(self.form.echoed(line));
            return self.console.line(|out| out.text(&json));
        }
        let advise = typed && self.console.is_terminal();
        self.console.paragraph(|out| {
            write_refusal(out, refusal);
            if advise {
                write_meant_player(out, refusal);
            }
        });
        if let Some(meant) = refusal.meant_instead(line, self.gameplay.state()) {
            self.console.aside(|out| write_suggestion(out, &meant, refusal.1));
        }
    }

    fn report_unreadable(&mut self, error: &ParseError, echoed: Option<&str>, origin: Option<Origin<'_>>) {
        if self.form.json {
            let json = JsonReply::unreadable(self.gameplay.state(), error).into_line(echoed);
            self.console.line(|out| out.text(&json));
        }
        if origin.is_some() || !self.form.json {
            self.console.aside(|out| {
                if let Some(Origin { name, line }) = origin {
                    out.put(Role::Strong, &format!("{name}:{line}:{}:", error.column()));
                    out.text(" ");
                }
                write_unreadable(out, error);
            });
        }
    }

    /// Keeps the game and then sends the replies. It runs before every wait for input.
    pub(super) fn keep_and_send(&mut self) {
        for note in self.keep() {
            self.console.remark(&note);
        }
        self.console.send();
    }

    /// Keeps the game, and returns what the player should be told of that.
    pub(super) fn keep(&mut self) -> Vec<String> {
        let Some(autosave) = &mut self.storage.autosave else { return Vec::new() };
        autosave.keep(self.gameplay.state());
        autosave.take_notes(self.gameplay.language())
    }

    /// Ends the run, and says so if a game is left to come back to.
    pub(crate) fn finish(&mut self) -> Result<(), StreamError> {
        self.keep_and_send();
        if let Some(autosave) = &self.storage.autosave
            && let Some(farewell) = autosave.farewell(self.gameplay.state())
        {
            self.console.remark(&self.gameplay.language().text(farewell));
        }
        self.console.check()
    }
}

fn report_reply(console: &mut Console, form: OutputForm, reply: &Reply<'_>, line: &str) {
    let viewport = console.viewport();
    if form.json {
        let json = JsonReply::accepted(reply, viewport).into_line(form.echoed(line));
        console.line(|out| out.text(&json));
    } else if reply.is_exit() {
        return;
    } else {
        console.colour_players(reply.state());
        console.paragraph(|out| write_reply(out, reply, viewport));
    }
    if let Some(note) = reply.note() {
        console.remark(&note);
    }
}
