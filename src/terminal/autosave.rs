//! Keeps each game of an interactive run in a file of its own.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::PathBuf;
use std::{io, mem};

use super::files::{clear_old_drafts, read_at_most, write_atomically};
use super::kept::{KeptGame, KeptGames, MOST_UNFINISHED, is_guided};
use crate::gameplay::{Event, Reply, State};
use crate::text::listed;

pub(crate) struct Autosave {
    games: KeptGames,
    guided: bool,
    /// By the game's number, since `undo` can lead back to an earlier game.
    files: HashMap<u64, OwnFile>,
    /// The state that needs no writing.
    kept: Option<State>,
    /// Tells other runs that the game in play is running.
    lock: Option<File>,
    is_failing: bool,
    notes: Vec<String>,
}

/// A game's file, as this run last left or found it.
struct OwnFile {
    path: PathBuf,
    bytes: Vec<u8>,
}

impl OwnFile {
    /// Another window may have played on from it.
    fn is_untouched(&self) -> bool {
        read_at_most(&self.path, self.bytes.len()).is_ok_and(|bytes| bytes == self.bytes)
    }
}

impl Autosave {
    pub(crate) fn new(games: KeptGames, guided: bool) -> Self {
        clear_old_drafts(&games.folder, ".tmp");
        Self {
            games,
            guided,
            files: HashMap::new(),
            kept: None,
            lock: None,
            is_failing: false,
            notes: Vec::new(),
        }
    }

    /// Goes on in the file of a kept game, which is now in play as `state`.
    pub(crate) fn adopt(&mut self, game: KeptGame, state: &State) {
        self.hold(OwnFile { path: game.file, bytes: game.bytes }, state);
    }

    /// Hears of each command. If it left one game for another, the first is kept as it was `before`.
    pub(super) fn follow(&mut self, before: &State, reply: &Reply<'_>) {
        if before.game_number() != reply.state().game_number() {
            self.keep(before);
        }
        // Loading a kept game, or the same save twice, makes no second copy.
        if let [Event::Loaded { .. }, ..] = reply.events()
            && let Some(game) = self.games.find(reply.state())
        {
            self.adopt(game, reply.state());
            // It is the game last played from now on.
            self.kept = None;
        }
    }

    /// Writes `state` if it has changed. A game in which nobody moves leaves no file.
    pub(super) fn keep(&mut self, state: &State) {
        let anyone_has_moved = state.is_under_way() || state.ending().is_some();
        if self.is_kept(state) || !(anyone_has_moved || self.files.contains_key(&state.game_number())) {
            return;
        }
        let written = self.write(state);
        if let (Err(cause), false) = (&written, self.is_failing) {
            self.notes
                .push(format!("note: the state folder cannot keep this game ({cause}); use `save <file>`"));
        }
        self.is_failing = written.is_err();
    }

    fn is_kept(&self, state: &State) -> bool {
        self.kept.as_ref().is_some_and(|kept| kept.is_same_game_as(state))
    }

    fn write(&mut self, state: &State) -> io::Result<()> {
        // What another window has made of the file is a game of its own, so this one then moves to a new file.
        let old = self
            .files
            .get(&state.game_number())
            .filter(|file| file.is_untouched())
            .map(|file| file.path.clone());
        let same = old.clone().filter(|path| is_guided(path) == self.guided);
        let (path, text) =
            (same.clone().unwrap_or_else(|| self.games.new_file(self.guided)), state.to_save());
        fs::create_dir_all(&self.games.folder)?;
        write_atomically(&path, &text)?;
        self.hold(OwnFile { path, bytes: text.into() }, state);
        if same.is_none() {
            if let Some(renamed) = old {
                // At worst the game is kept twice.
                let _ = fs::remove_file(renamed);
            }
            for dropped in self.games.make_room() {
                let players = listed(dropped.state.players().map(|player| player.name()), "and");
                self.notes.push(format!(
                    "note: {MOST_UNFINISHED} unfinished games are kept, so the oldest, of {players}, is gone"
                ));
            }
        }
        Ok(())
    }

    fn hold(&mut self, file: OwnFile, state: &State) {
        // Where files cannot be locked, the game is merely not safe from being the oldest of too many.
        self.lock = File::open(&file.path).ok().filter(|opened| opened.try_lock_shared().is_ok());
        self.files.insert(state.game_number(), file);
        self.kept = Some(state.clone());
    }

    /// What the player should be told.
    pub(super) fn take_notes(&mut self) -> Vec<String> {
        mem::take(&mut self.notes)
    }

    /// What to say on leaving in the middle of a game.
    pub(super) fn farewell(&self, state: &State) -> Option<&'static str> {
        let file = self
            .files
            .get(&state.game_number())
            .filter(|_| state.ending().is_none() && self.is_kept(state))?;
        Some(match file.is_untouched() {
            true => "This game is kept. `goose_game --resume` goes on with it.",
            false => "This game's file was changed elsewhere. `goose_game games` shows what is kept.",
        })
    }
}
