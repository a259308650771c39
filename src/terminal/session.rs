//! One game with its output: the path that every line takes.

use super::{Autosave, Broken, Console, LocalHost};
use crate::command::{Command, ParseError};
use crate::gameplay::{Gameplay, Refusal};
use crate::render::{Canvas, JsonReply, Role, write_advice, write_refusal, write_reply, write_unreadable};
use crate::text::{LineError, printable};

/// How replies are printed.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Style {
    pub(crate) json: bool,
    pub(crate) echo: bool,
}

/// What became of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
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
    pub(super) style: Style,
    autosave: Option<Autosave>,
    warned_of_autosave: bool,
}

impl Session {
    pub(crate) fn new(
        gameplay: Gameplay,
        console: Console,
        style: Style,
        autosave: Option<Autosave>,
    ) -> Self {
        Self { gameplay, console, host: LocalHost::default(), style, autosave, warned_of_autosave: false }
    }

    /// Reads, executes and answers one line. Without an `origin`, a person typed it.
    #[inline]
    pub(super) fn run_line(&mut self, line: Result<&str, LineError>, origin: Option<Origin<'_>>) -> Outcome {
        let parsed = match line {
            Ok(text) => self.gameplay.parse(text),
            Err(ref error) => Err(error.into()),
        };
        let Some(parsed) = parsed.as_ref().map(Option::as_ref).transpose() else { return Outcome::Accepted };
        let echoed = line.ok().filter(|_| self.style.echo);
        if let (Some(text), false) = (echoed, self.style.json) {
            self.console.line(|out| {
                out.put(Role::Faint, "> ");
                out.text(printable(text).trim());
            });
        }
        match parsed {
            Ok(command) => self.answer(command, echoed, origin.is_none()),
            Err(error) => self.report_unreadable(error, echoed, origin),
        }
    }

    #[inline]
    fn answer(&mut self, command: &Command<'_>, echoed: Option<&str>, typed: bool) -> Outcome {
        let reply = match self.gameplay.execute_on(&mut self.host, command) {
            Ok(reply) => reply,
            Err(refusal) => return self.report_refusal(&refusal, echoed, typed),
        };
        if let (Some(autosave), true) = (&mut self.autosave, self.console.is_terminal()) {
            // A terminal shows the reply at once, and a move that was seen must have been kept. If this fails,
            // `settle` tries again and says so.
            let _ = autosave.keep(reply.state);
        }
        let layout = self.console.layout();
        if self.style.json {
            self.console.line(|out| out.text(&JsonReply::accepted(&reply, layout).into_line(echoed)));
        } else if reply.is_verbatim() {
            self.console.verbatim_reply(&reply, layout);
        } else if !reply.is_exit() {
            self.console.paragraph(|out| write_reply(out, &reply, layout));
        }
        if let Some(note) = reply.note() {
            self.console.remark(&note);
        }
        if reply.is_exit() { Outcome::Exit } else { Outcome::Accepted }
    }

    #[cold]
    pub(super) fn report_refusal(&mut self, refusal: &Refusal, echoed: Option<&str>, typed: bool) -> Outcome {
        let state = self.gameplay.state();
        if self.style.json {
            self.console.line(|out| out.text(&JsonReply::refused(state, refusal).into_line(echoed)));
        } else {
            let advise = typed && self.console.is_terminal();
            self.console.paragraph(|out| {
                write_refusal(out, state, refusal);
                if advise {
                    write_advice(out, state, refusal);
                }
            });
        }
        Outcome::Rejected
    }

    #[cold]
    fn report_unreadable(
        &mut self,
        error: &ParseError,
        echoed: Option<&str>,
        origin: Option<Origin<'_>>,
    ) -> Outcome {
        if self.style.json {
            self.console
                .line(|out| out.text(&JsonReply::unreadable(self.gameplay.state(), error).into_line(echoed)));
        }
        if origin.is_some() || !self.style.json {
            self.console.aside(|out| {
                if let Some(Origin { name, line }) = origin {
                    out.put(Role::Strong, &format!("{name}:{line}:{}:", error.column()));
                    out.text(" ");
                }
                write_unreadable(out, error);
            });
        }
        Outcome::Rejected
    }

    /// Keeps the game and then sends the replies. It runs before every wait for input.
    pub(super) fn settle(&mut self) {
        if let Some(Err(cause)) = self.autosave.as_mut().map(|autosave| autosave.keep(self.gameplay.state()))
            && !std::mem::replace(&mut self.warned_of_autosave, true)
        {
            self.console.remark(&format!(
                "note: the state folder cannot keep this game ({cause}); use `save <file>`"
            ));
        }
        self.console.send();
    }

    /// Ends the run, and says so if a game is left to come back to.
    pub(crate) fn finish(&mut self) -> Result<(), Broken> {
        self.settle();
        let state = self.gameplay.state();
        if state.is_under_way() && self.autosave.as_ref().is_some_and(|autosave| autosave.holds(state)) {
            self.console.remark("This game is kept. `goose_game --resume` goes on with it.");
        }
        self.console.check()
    }
}
