//! The REPL. Each worker has one table.

use std::cell::RefCell;

use serde::Serialize;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

use super::border::{language_of, to_js};
use super::files::{LentFiles, WrittenFile};
use super::pieces::{Piece, pieces};
use crate::command::{Command, ParseError};
use crate::gameplay::{Gameplay, Refusal, State};
use crate::render::{Canvas, Role, Spans, Viewport};
use crate::text::{LineError, MAX_LINE_BYTES};
use crate::words::completion::{Completer, Completion};
use crate::words::{write_meant_player, write_refusal, write_reply, write_suggestion, write_unreadable};

thread_local! {
    static CONSOLE: RefCell<PageConsole> = RefCell::default();
}

#[derive(Default)]
struct PageConsole {
    gameplay: Gameplay,
    files: LentFiles,
}

#[derive(Default, Serialize, TS)]
pub(super) struct ConsoleReply {
    /// What a terminal gets on standard output.
    answer: Vec<Piece>,
    /// What it gets on standard error.
    aside: Vec<Piece>,
    /// The game to keep, if the line has changed it.
    changed: Option<ChangedGame>,
    saved: Option<WrittenFile>,
    exit: bool,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct ChangedGame {
    save: String,
    is_over: bool,
    /// Whether another game has taken the place of the one before, which is to be kept as it was.
    is_another: bool,
}

#[derive(Serialize, TS)]
pub(super) struct CompletedLine {
    word: String,
    line: String,
}

impl PageConsole {
    fn run(&mut self, line: &str, viewport: Viewport) -> ConsoleReply {
        let parsed = if line.len() > MAX_LINE_BYTES {
            let error = ParseError::from(&LineError::TooLong { limit: MAX_LINE_BYTES });
            Err(error.in_language(self.gameplay.language()))
        } else {
            self.gameplay.parse(line)
        };
        let before = self.gameplay.state().clone();
        let command = match parsed {
            Ok(Some(command)) => command,
            Ok(None) => return ConsoleReply::default(),
            Err(error) => {
                let aside = pieces(&before, |out| write_unreadable(out, &error));
                return ConsoleReply { aside, ..ConsoleReply::default() };
            }
        };
        let reply = match self.gameplay.execute_on(&mut self.files, &command) {
            Ok(reply) => reply,
            Err(refusal) => return self.refused(&refusal, line),
        };
        let state = reply.state();
        let changed = (*state != before).then(|| ChangedGame {
            save: state.to_save(),
            is_over: state.ending().is_some(),
            is_another: state.game_number() != before.game_number() && would_be_lost(&before, &command),
        });
        ConsoleReply {
            answer: pieces(state, |out| write_reply(out, &reply, viewport)),
            aside: pieces(state, |out| out.put(Role::Faint, &reply.note().unwrap_or_default())),
            changed,
            saved: self.files.written.take(),
            exit: reply.is_exit(),
        }
    }

    fn refused(&self, refusal: &Refusal, line: &str) -> ConsoleReply {
        let state = self.gameplay.state();
        let answer = pieces(state, |out| {
            write_refusal(out, refusal);
            write_meant_player(out, refusal);
        });
        let suggest = |out: &mut Spans| {
            if let Some(meant) = refusal.meant_instead(line, state) {
                write_suggestion(out, &meant, refusal.1);
            }
        };
        ConsoleReply { answer, aside: pieces(state, suggest), ..ConsoleReply::default() }
    }
}

/// Whether anything of `game` is lost when `command` begins another. `new` keeps the players and their score.
fn would_be_lost(game: &State, command: &Command<'_>) -> bool {
    let clears_the_table = matches!(command, Command::Load { .. } | Command::Reset);
    game.is_under_way() || (clears_the_table && game.players().next().is_some())
}

/// Begins with nobody at the table, or goes on with a `save`.
#[wasm_bindgen(js_name = openConsole)]
pub fn open_console(seed: u64, save: Option<String>) -> Result<(), JsError> {
    let gameplay = match save {
        Some(save) => Gameplay::from_save(save)?,
        None => Gameplay::new().seeded(seed),
    };
    CONSOLE.set(PageConsole { gameplay, files: LentFiles::default() });
    Ok(())
}

#[wasm_bindgen(js_name = runLine, unchecked_return_type = "ConsoleReply")]
pub fn run_line(line: &str, columns: usize, language: &str) -> JsValue {
    let width = columns.clamp(*Viewport::WIDTHS.start(), *Viewport::WIDTHS.end());
    CONSOLE.with_borrow_mut(|console| {
        console.gameplay.set_language(language_of(language));
        to_js(&console.run(line, Viewport { width, ascii: false }))
    })
}

#[wasm_bindgen(js_name = completeLine, unchecked_return_type = "CompletedLine[]")]
pub fn complete_line(line: &str) -> JsValue {
    CONSOLE.with_borrow(|console| {
        let completer = Completer {
            state: console.gameplay.state(),
            language: console.gameplay.language(),
            files: &|beginning| console.files.names_from(beginning),
        };
        let completed = |found: Completion| CompletedLine { line: found.applied_to(line), word: found.text };
        to_js(&completer.completions(line).into_iter().map(completed).collect::<Vec<_>>())
    })
}

/// Lets `load` and `new goose` find a file.
#[wasm_bindgen(js_name = lendFile)]
pub fn lend_file(name: &str, bytes: &[u8]) {
    CONSOLE.with_borrow_mut(|console| console.files.lend(name, bytes));
}
