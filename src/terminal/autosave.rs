//! Keeps each game of an interactive run in a file of its own.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::time::Duration;
use std::{fs, io};

use super::files::{clear_old_drafts, read_at_most, write_atomically};
use super::kept::{Form, KeptGame, KeptGames, Lock, MOST_UNFINISHED, clock_of};
use crate::gameplay::{Event, PlayerId, Reply, State};
use crate::text::Language;
use crate::words::messages::kept;
use crate::words::{List, Phrase};

/// The bytes of a number of seconds.
const LONGEST_CLOCK: usize = 16;

pub(crate) struct Autosave {
    games: KeptGames,
    form: Form,
    /// By the game's number, since `undo` can lead back to an earlier game.
    files: HashMap<u64, OwnFile>,
    /// The state that needs no writing.
    kept: Option<State>,
    /// Tells other windows which game is in play here.
    mark: Lock,
    /// The numbers of the unfinished games whose last change could not be written.
    unkept: HashSet<u64>,
    is_failing: bool,
    notes: Vec<Note>,
}

/// What the player should be told while playing, in any language.
type Note = Box<dyn Fn(Language) -> String>;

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
    pub(crate) fn new(games: KeptGames, is_guided: bool) -> Self {
        clear_old_drafts(&games.folder, ".tmp");
        Self {
            games,
            form: Form { is_guided, language: None },
            files: HashMap::new(),
            kept: None,
            mark: Lock::default(),
            unkept: HashSet::new(),
            is_failing: false,
            notes: Vec::new(),
        }
    }

    /// Goes on in the file of a kept game, which is now in play as `state`.
    pub(crate) fn adopt(&mut self, game: KeptGame, state: &State) {
        let _folder = self.games.locks.lock_folder();
        self.form.language = self.form.language.or(game.file.form.language);
        self.hold(OwnFile { path: game.file.path, bytes: game.bytes }, state);
    }

    /// Keeps a guided game as one that is played in `language`, from its next change on.
    pub(super) fn speak(&mut self, language: Language) {
        self.form.language = Some(language);
    }

    /// How long the clock of a kept game has run.
    pub(super) fn time_played(&self, state: &State) -> Option<Duration> {
        let text =
            read_at_most(&clock_of(&self.files.get(&state.game_number())?.path), LONGEST_CLOCK).ok()?;
        Some(Duration::from_secs(str::from_utf8(&text).ok()?.trim().parse::<u32>().ok()?.into()))
    }

    pub(super) fn keep_time_played(&self, state: &State, played: Duration) {
        if let Some(file) = self.files.get(&state.game_number()) {
            // A folder that cannot be written is reported for the game itself.
            let _ = write_atomically(&clock_of(&file.path), &format!("{}\n", played.as_secs()));
        }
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
        let number = state.game_number();
        self.unkept.remove(&number);
        let anyone_has_moved = state.is_under_way() || state.ending().is_some();
        if self.is_kept(state) || !(anyone_has_moved || self.files.contains_key(&number)) {
            return;
        }
        let Err(cause) = self.write(state) else {
            self.is_failing = false;
            return;
        };
        if !self.is_failing {
            self.notes.push(Box::new(move |language| {
                language.text(&kept::CannotKeep { cause: &cause.to_string() })
            }));
        }
        self.is_failing = true;
        if state.ending().is_none() {
            self.unkept.insert(number);
        }
    }

    fn is_kept(&self, state: &State) -> bool {
        self.kept.as_ref().is_some_and(|kept| kept.is_same_game_as(state))
    }

    fn write(&mut self, state: &State) -> io::Result<()> {
        fs::create_dir_all(&self.games.folder)?;
        // Held from the look at the old file to its replacement, or two windows could each find it untouched.
        let Some(_folder) = self.games.locks.lock_folder() else {
            // A new file needs no lock, and at worst the game is kept twice.
            return self.write_to(self.games.new_file(self.form), state);
        };
        // What another window has made of the file is a game of its own, so this one then moves to a new file.
        let own_file = self.files.get(&state.game_number()).filter(|file| file.is_untouched());
        let old = own_file.map(|file| file.path.clone());
        if let Some(old) = &old
            && self.form.is_that_of(old)
        {
            return self.write_to(old.clone(), state);
        }
        let new = self.games.new_file(self.form);
        self.write_to(new.clone(), state)?;
        if let Some(old) = old {
            // Most games have no clock.
            let _ = fs::rename(clock_of(&old), clock_of(&new));
            // At worst the game is kept twice.
            let _ = fs::remove_file(old);
        }
        for dropped in self.games.make_room() {
            let players: Vec<PlayerId> = dropped.players().map(|player| player.id().clone()).collect();
            self.notes.push(Box::new(move |language| {
                language.text(&kept::OldestIsGone { most: &MOST_UNFINISHED, players: &List::And(&players) })
            }));
        }
        Ok(())
    }

    fn write_to(&mut self, path: PathBuf, state: &State) -> io::Result<()> {
        let text = state.to_save();
        write_atomically(&path, &text)?;
        self.hold(OwnFile { path, bytes: text.into() }, state);
        Ok(())
    }

    fn hold(&mut self, file: OwnFile, state: &State) {
        self.mark = self.games.locks.mark_in_play(&file.path);
        self.files.insert(state.game_number(), file);
        self.kept = Some(state.clone());
    }

    /// What the player should be told.
    pub(super) fn take_notes(&mut self, language: Language) -> Vec<String> {
        self.notes.drain(..).map(|note| note(language)).collect()
    }

    /// What to say on leaving, if a game is unfinished.
    pub(super) fn farewell(&self, state: &State) -> Option<&'static dyn Phrase> {
        let file = self.files.get(&state.game_number());
        if self.unkept.contains(&state.game_number()) {
            let has_earlier_move = file.is_some_and(OwnFile::is_untouched);
            return Some(if has_earlier_move { &kept::LastMovesNotKept } else { &kept::NotKept });
        }
        if !self.unkept.is_empty() {
            return Some(&kept::EarlierGameNotKept);
        }
        if state.ending().is_some() || !self.is_kept(state) {
            return None;
        }
        Some(if file?.is_untouched() { &kept::IsKept } else { &kept::ChangedElsewhere })
    }
}
