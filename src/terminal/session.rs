//! One game with its output: the path that every line takes.

use super::{Autosave, Console, KeptGame, LocalHost, StreamError};
use crate::command::{Command, ParseError, meant_line};
use crate::gameplay::{Gameplay, Reason, Refusal};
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
    pub(super) host: LocalHost,
    pub(super) autosave: Option<Autosave>,
    form: OutputForm,
}

impl Session {
    pub(crate) fn new(
        gameplay: Gameplay,
        console: Console,
        form: OutputForm,
        autosave: Option<Autosave>,
    ) -> Self {
        Self { gameplay, console, host: LocalHost::default(), autosave, form }
    }

    /// Goes on with a kept game, in its own file.
    pub(crate) fn resume(&mut self, game: KeptGame) {
        self.gameplay.resume(game.state.clone());
        if let Some(autosave) = &mut self.autosave {
            autosave.adopt(game, self.gameplay.state());
        }
    }

    /// Reads, executes and answers one line. Without an `origin`, a person typed it.
    pub(super) fn run_line(
        &mut self,
        line: Result<&str, LineError>,
        origin: Option<Origin<'_>>,
    ) -> LineResult {
        let parsed = line
            .as_ref()
            .map_err(|error| ParseError::from(error).in_language(self.gameplay.language()))
            .and_then(|text| self.gameplay.parse(text));
        let Some(parsed) = parsed.transpose() else { return LineResult::Accepted };
        let line = line.ok();
        let echoed = line.filter(|_| self.form.echo);
        if let (Some(text), false) = (echoed, self.form.json) {
            self.console.line(|out| {
                out.put(Role::Faint, "> ");
                out.text(printable(text).trim());
            });
        }
        match parsed.map(|command| self.execute(&command)) {
            Ok(Ok(())) => return self.report_reply(echoed),
            Ok(Err(refusal)) if self.form.json => {
                self.report_json(&JsonReply::refused(self.gameplay.state(), &refusal).into_line(echoed))
            }
            Ok(Err(refusal)) => self.report_refusal(&refusal, line.unwrap_or_default(), origin.is_none()),
            Err(error) => self.report_unreadable(&error, echoed, origin),
        }
        LineResult::Rejected
    }

    /// Carries out a command, whose reply is then the gameplay's last.
    pub(super) fn execute(&mut self, command: &Command<'_>) -> Result<(), Refusal> {
        let before = self.autosave.is_some().then(|| self.gameplay.state().clone());
        let reply = self.gameplay.execute_on(&mut self.host, command)?;
        if let (Some(autosave), Some(before)) = (&mut self.autosave, before) {
            autosave.follow(&before, &reply);
            // A terminal shows the reply at once, and a move that was seen must have been kept.
            if self.console.is_terminal() {
                autosave.keep(reply.state());
            }
        }
        Ok(())
    }

    fn report_reply(&mut self, echoed: Option<&str>) -> LineResult {
        let (reply, viewport) = (self.gameplay.last_reply(), self.console.viewport());
        if self.form.json {
            self.console.line(|out| out.text(&JsonReply::accepted(&reply, viewport).into_line(echoed)));
        } else if reply.is_verbatim() {
            self.console.line(|out| write_reply(out, &reply, viewport));
        } else if !reply.is_exit() {
            self.console.paragraph(|out| write_reply(out, &reply, viewport));
        }
        if let Some(note) = reply.note() {
            self.console.remark(&note);
        }
        if reply.is_exit() { LineResult::Exit } else { LineResult::Accepted }
    }

    fn report_json(&mut self, json: &str) {
        self.console.line(|out| out.text(json));
    }

    pub(super) fn report_refusal(&mut self, refusal: &Refusal, line: &str, typed: bool) {
        let advise = typed && self.console.is_terminal();
        self.console.paragraph(|out| {
            write_refusal(out, refusal);
            if advise {
                write_meant_player(out, refusal);
            }
        });
        if let Some(meant) = self.meant_instead(refusal, line) {
            self.console.aside(|out| write_suggestion(out, &meant, refusal.1));
        }
    }

    /// `move player Pippo` can be read, though as a stranger's move.
    pub(super) fn meant_instead(&self, refusal: &Refusal, line: &str) -> Option<String> {
        matches!(refusal.0, Reason::UnknownPlayer { .. }).then(|| meant_line(line, self.gameplay.state()))?
    }

    fn report_unreadable(&mut self, error: &ParseError, echoed: Option<&str>, origin: Option<Origin<'_>>) {
        if self.form.json {
            self.report_json(&JsonReply::unreadable(self.gameplay.state(), error).into_line(echoed));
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
    pub(super) fn settle(&mut self) {
        self.keep().iter().for_each(|note| self.console.remark(note));
        self.console.send();
    }

    /// Keeps the game, and returns what the player should be told of that.
    pub(super) fn keep(&mut self) -> Vec<String> {
        let Some(autosave) = &mut self.autosave else { return Vec::new() };
        autosave.keep(self.gameplay.state());
        autosave.take_notes()
    }

    /// Ends the run, and says so if a game is left to come back to.
    pub(crate) fn finish(&mut self) -> Result<(), StreamError> {
        self.settle();
        if let Some(farewell) =
            self.autosave.as_ref().and_then(|autosave| autosave.farewell(self.gameplay.state()))
        {
            self.console.remark(farewell);
        }
        self.console.check()
    }
}
