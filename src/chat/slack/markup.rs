//! Mentions, commands, fields and lists in Slack's markup.

use std::borrow::Cow;

use crate::chat::lineup::{games, word_of};
use crate::chat::standings::Results;
use crate::chat::voice::{FieldLook, Markup, Voice};
use crate::command::{Family, GameKind};
use crate::gameplay::Account;
use crate::grid::{Emphasis, Level, Mark};
use crate::text::{Language, excerpt};
use crate::words::messages::chat;

struct SlackMarkup;

pub(in crate::chat) fn voice(language: Language) -> Voice<'static> {
    Voice { markup: &SlackMarkup, language }
}

impl Markup for SlackMarkup {
    fn mention(&self, person: &Account) -> String {
        format!("<@{}>", self.escape(&person.handle))
    }

    fn command(&self, game: GameKind, word: &str) -> String {
        format!("`/{} {word}`", word_of(game))
    }

    fn field(&self, look: FieldLook) -> String {
        match look {
            FieldLook::Open(number) => {
                number.to_string().chars().flat_map(|digit| [digit, '\u{FE0F}', '\u{20E3}']).collect()
            }
            FieldLook::OutOfReach => "⬜".into(),
            FieldLook::Held(Mark::X, Emphasis::Plain) => "❌".into(),
            FieldLook::Held(Mark::O, Emphasis::Plain) => "⭕".into(),
            FieldLook::Held(Mark::X, Emphasis::LastMove | Emphasis::Line) => "❎".into(),
            FieldLook::Held(Mark::O, Emphasis::LastMove | Emphasis::Line) => "🅾️".into(),
            FieldLook::Held(mark, Emphasis::Vanishing) => {
                format!("({})", self.field(FieldLook::Held(mark, Emphasis::Plain)))
            }
        }
    }

    fn ranking(&self, heading: &str, list: &[(usize, Results)], voice: Voice<'_>) -> String {
        let mut text = format!("*{heading}*");
        for (place, Results { person, won, lost, drawn }) in list {
            text += "\n";
            text += &voice.say(&chat::ResultsLine { place, player: &self.mention(person), won, lost, drawn });
        }
        text
    }

    fn help(&self, game: GameKind, voice: Voice<'_>) -> String {
        let command = &format!("/{}", word_of(game));
        let own = match game.family() {
            Family::Race => voice.say(&chat::SlackHelpRace { boards: &voice.boards() }),
            Family::Grid(rules) => voice.say(&chat::SlackHelpGrid {
                command,
                levels: &voice.any_of(Level::ALL.map(|level| self.command(game, level.word()))),
                moves: &voice.moves(game),
                falls: &rules.gravity,
            }),
        };
        let others =
            games().into_iter().filter(|&other| other != game).map(|other| self.command(other, "help"));
        let shared = voice.say(&chat::SlackHelp { command, others: &voice.any_of(others) });
        format!("*{}*\n{own}\n{shared}", voice.say(&game))
    }

    fn escape<'a>(&self, text: &'a str) -> Cow<'a, str> {
        html_escape::encode_text(text)
    }
}

/// Something typed, safe to send back. Slack may have escaped it already, and it must not be escaped twice.
pub(super) fn quoted(typed: &str) -> String {
    let typed = typed.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&").replace('`', "'");
    format!("`{}`", SlackMarkup.escape(&excerpt(&typed)))
}
