//! Mentions, commands and the grid in Slack's markup.

use std::borrow::Cow;

use super::button::emoji_of;
use crate::chat::report::GridStyle;
use crate::chat::voice::{Action, Voice};
use crate::command::GameKind;
use crate::gameplay::Account;

pub(super) const EMOJI_GRID: GridStyle = GridStyle {
    field: |field, mark| {
        mark.map_or_else(|| format!("{field}\u{FE0F}\u{20E3}"), |mark| emoji_of(mark).into())
    },
    between_fields: " ",
    between_rows: "\n",
};

pub(super) struct SlackVoice;

impl Voice for SlackVoice {
    fn mention(&self, person: &Account) -> String {
        format!("<@{}>", self.escape(&person.handle))
    }

    fn escape<'a>(&self, text: &'a str) -> Cow<'a, str> {
        html_escape::encode_text(text)
    }

    fn usage(&self, action: Action) -> String {
        match action {
            Action::Invite(game) => format!("`{} @name`", command_of(game)),
            Action::Move(GameKind::TicTacToe) => "`/ttt 1` to `/ttt 9`".into(),
            Action::Move(GameKind::Goose) => "`/goose roll`".into(),
            Action::Word(game, word) => format!("`{} {word}`", command_of(game)),
        }
    }
}

pub(super) fn command_of(game: GameKind) -> &'static str {
    match game {
        GameKind::TicTacToe => "/ttt",
        GameKind::Goose => "/goose",
    }
}
