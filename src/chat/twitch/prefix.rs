//! What a channel's commands begin with, which is all that its markup depends on.

use super::command::STANDING_ALONE;
use super::reply::LONGEST_LINE;
use crate::chat::lineup::{games, word_of};
use crate::chat::standings::Results;
use crate::chat::voice::{FieldLook, Markup, Voice, packed};
use crate::command::{Family, GameKind};
use crate::gameplay::Account;
use crate::grid::{Emphasis, Level};
use crate::words::List;
use crate::words::messages::chat;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Prefix(pub(super) String);

impl Default for Prefix {
    fn default() -> Self {
        Self("#".into())
    }
}

/// Twitch keeps `/` and `.` for its own commands, and `@` for mentions.
pub(super) fn is_prefix(text: &str) -> bool {
    (1..=3).contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_punctuation())
        && !text.starts_with(['/', '.', '@'])
}

impl Markup for Prefix {
    fn mention(&self, person: &Account) -> String {
        format!("@{}", person.handle)
    }

    fn command(&self, game: GameKind, word: &str) -> String {
        let Self(prefix) = self;
        match word {
            _ if STANDING_ALONE.contains(&word) => format!("{prefix}{word}"),
            _ if word.starts_with(char::is_numeric) => format!("{prefix}tic {word}"),
            _ => format!("{prefix}{} {word}", word_of(game)),
        }
    }

    fn field(&self, look: FieldLook) -> String {
        match look {
            FieldLook::Open(number) => number.to_string(),
            FieldLook::OutOfReach => "·".into(),
            FieldLook::Held(mark, Emphasis::Plain) => mark.letter().into(),
            FieldLook::Held(mark, Emphasis::LastMove) => format!(">{}<", mark.letter()),
            FieldLook::Held(mark, Emphasis::Vanishing) => format!("({})", mark.letter().to_lowercase()),
            FieldLook::Held(mark, Emphasis::Line) => format!("[{}]", mark.letter()),
        }
    }

    /// A line for each message that it needs.
    fn ranking(&self, heading: &str, list: &[(usize, Results)], voice: Voice<'_>) -> String {
        let mut pieces = vec![voice.say(&chat::ResultsHeading { heading: &heading })];
        for (index, (place, Results { person, won, lost, drawn })) in list.iter().enumerate() {
            let stop = if index + 1 < list.len() { ',' } else { '.' };
            pieces.push(format!("{place}. {} {won}-{lost}-{drawn}{stop}", self.mention(person)));
        }
        packed(pieces, " ", LONGEST_LINE).join("\n")
    }

    fn help(&self, game: GameKind, voice: Voice<'_>) -> String {
        let Self(prefix) = self;
        match game.family() {
            Family::Race => voice.say(&chat::TwitchHelpRace { prefix, boards: &voice.boards() }),
            Family::Grid(_) => {
                let commands: Vec<_> =
                    games().into_iter().map(|game| format!("{prefix}{}", word_of(game))).collect();
                let levels = &List::Commas(&Level::ALL.map(Level::word));
                voice.say(&chat::TwitchHelp { prefix, games: &List::Commas(&commands), levels })
            }
        }
    }
}
