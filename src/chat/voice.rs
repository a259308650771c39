//! Puts a message into the bot's language and its service's markup.

use std::borrow::Cow;

use super::lineup::games;
use super::standings::Results;
use crate::command::{Family, GameKind};
use crate::gameplay::{Account, PlayerId};
use crate::goose::BUILT_IN;
use crate::grid::{Emphasis, Mark};
use crate::render::{Canvas, Role};
use crate::text::Language;
use crate::words::messages::chat;
use crate::words::{List, Phrase};

/// What differs from service to service in a reply.
pub(super) trait Markup {
    fn mention(&self, person: &Account) -> String;

    /// What to type for a `word` that follows the command of `game`, such as `join` or a field's number.
    fn command(&self, game: GameKind, word: &str) -> String;

    fn field(&self, look: FieldLook) -> String;

    /// One list of the standings, in which each has their place.
    fn ranking(&self, heading: &str, list: &[(usize, Results)], voice: Voice<'_>) -> String;

    fn help(&self, game: GameKind, voice: Voice<'_>) -> String;

    /// `text` in a form that the service shows as it is.
    fn escape<'a>(&self, text: &'a str) -> Cow<'a, str> {
        text.into()
    }
}

#[derive(Clone, Copy)]
pub(super) enum FieldLook {
    /// With the move that claims it.
    Open(u8),
    /// No move claims it yet.
    OutOfReach,
    Held(Mark, Emphasis),
}

#[derive(Clone, Copy)]
pub(super) struct Voice<'a> {
    pub(super) markup: &'a dyn Markup,
    pub(super) language: Language,
}

impl<'a> Voice<'a> {
    /// One of the bots' own messages, whose arguments are in markup already.
    pub(super) fn say(self, message: &dyn Phrase) -> String {
        self.language.text(message)
    }

    /// What `write` writes, with mentions for the players and the rest escaped.
    pub(super) fn written(self, write: impl FnOnce(&mut ChatCanvas<'a>, Language)) -> String {
        let mut canvas = ChatCanvas { markup: self.markup, text: String::new() };
        write(&mut canvas, self.language);
        canvas.text
    }

    pub(super) fn mention(self, person: &Account) -> String {
        self.markup.mention(person)
    }

    pub(super) fn command(self, game: GameKind, word: &str) -> String {
        self.markup.command(game, word)
    }

    /// The same for a `word` that does one thing in every game.
    pub(super) fn any_command(self, word: &str) -> String {
        self.command(games()[0], word)
    }

    pub(super) fn invitation(self, game: GameKind) -> String {
        self.command(game, &self.say(&chat::SomeName))
    }

    /// What to type for a move.
    pub(super) fn moves(self, game: GameKind) -> String {
        match game.family() {
            Family::Race => self.command(game, "roll"),
            Family::Grid(rules) => self.say(&chat::Range {
                first: &self.command(game, "1"),
                last: &self.command(game, &rules.highest_move().to_string()),
            }),
        }
    }

    pub(super) fn any_of<T: Phrase>(self, choices: impl IntoIterator<Item = T>) -> String {
        self.say(&List::Or(&Vec::from_iter(choices)))
    }

    pub(super) fn boards(self) -> String {
        self.any_of(BUILT_IN.iter().map(|board| board.name))
    }

    /// What a game is called inside a sentence. The other languages quote its title.
    pub(super) fn name_of(self, game: GameKind) -> String {
        match game.family() {
            Family::Race => self.say(&chat::Goose),
            Family::Grid(_) if self.language == Language::English => self.say(&game).to_lowercase(),
            Family::Grid(_) => self.say(&game),
        }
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

pub(super) struct ChatCanvas<'a> {
    markup: &'a dyn Markup,
    text: String,
}

impl Canvas for ChatCanvas<'_> {
    fn put(&mut self, role: Role, text: &str) {
        let text = self.markup.escape(text);
        match role {
            Role::Quotation => self.text.extend(["“", &*text, "”"]),
            _ => self.text += &text,
        }
    }

    fn player(&mut self, player: &PlayerId) {
        match player.account() {
            Some(account) => self.text += &self.markup.mention(account),
            None => self.text(player.name()),
        }
    }
}
