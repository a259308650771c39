//! What differs from service to service in a sentence that they share.

use std::borrow::Cow;

use crate::command::GameKind;
use crate::gameplay::{Account, PlayerId};
use crate::goose::BUILT_IN;
use crate::render::{Canvas, Role};
use crate::text::listed;

pub(super) trait Voice {
    fn mention(&self, person: &Account) -> String;

    /// `text` in a form that the service shows as it is.
    fn escape<'a>(&self, text: &'a str) -> Cow<'a, str>;

    /// What to type for `action`.
    fn usage(&self, action: Action) -> String;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    Invite(GameKind),
    Move(GameKind),
    /// A word that can follow the game's command, such as `join`.
    Word(GameKind, &'static str),
}

/// The boards that a Goose game can be played on.
pub(super) fn boards() -> String {
    listed(BUILT_IN.iter().map(|board| board.name), "or")
}

/// What a game is called inside a sentence.
pub(super) fn name_of(game: GameKind) -> &'static str {
    match game {
        GameKind::Goose => "Goose",
        GameKind::TicTacToe => "tic-tac-toe",
    }
}

/// `pieces` with `gap` between them, in as few texts of at most `room` characters as they go into.
pub(super) fn packed(pieces: impl IntoIterator<Item = String>, gap: &str, room: usize) -> Vec<String> {
    let mut texts: Vec<String> = Vec::new();
    for piece in pieces {
        let needed = gap.chars().count() + piece.chars().count();
        match texts.last_mut().filter(|last| last.chars().count() + needed <= room) {
            Some(last) => last.extend([gap, &piece]),
            None => texts.push(piece),
        }
    }
    texts
}

/// What `write` writes, in the service's markup.
pub(super) fn written(voice: &dyn Voice, write: impl FnOnce(&mut ChatCanvas<'_>)) -> String {
    let mut canvas = ChatCanvas { voice, text: String::new() };
    write(&mut canvas);
    canvas.text
}

/// A canvas that mentions the players and escapes the rest.
pub(super) struct ChatCanvas<'a> {
    voice: &'a dyn Voice,
    text: String,
}

impl ChatCanvas<'_> {
    /// A mention, and what is said of that person.
    pub(super) fn tells_of(&mut self, person: &Account, text: &str) {
        self.text += &self.voice.mention(person);
        self.text(text);
    }
}

impl Canvas for ChatCanvas<'_> {
    fn put(&mut self, role: Role, text: &str) {
        let text = self.voice.escape(text);
        match role {
            Role::Quotation => self.text.extend(["“", &*text, "”"]),
            _ => self.text += &text,
        }
    }

    fn player(&mut self, player: &PlayerId) {
        match player.account() {
            Some(account) => self.tells_of(account, ""),
            None => self.text(player.name()),
        }
    }
}
