//! Reads the text of a slash command.

use super::reply::{self, SlackReply};
use super::voice::SlackVoice;
use super::words::words;
use crate::chat::people::NotFound;
use crate::chat::refusal::{ChatRefusal, did_you_mean};
use crate::chat::request::{ChatMove, Request, nearest_command, separator_of};
use crate::chat::voice::{Action, Voice};
use crate::command::GameKind;
use crate::gameplay::COMPUTER;
use crate::goose::MAX_PLAYERS;
use crate::text::{excerpt, fold_word, read_number};

const LONGEST_NAME: usize = 80;
/// Slack's own bot, which its API describes as a person.
pub(super) const SLACKBOT: &str = "USLACKBOT";

#[derive(Clone, Debug, PartialEq)]
pub(super) enum SlackIntent {
    Play(Request<Invitee>),
    /// The position, with a picture of the track.
    Board,
    /// Help, or an objection to the text itself: neither depends on the channel's game.
    Answered(SlackReply),
}

/// Someone named in a command.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Invitee {
    /// A mention that Slack has resolved.
    Id(String),
    /// `@name` in plain text, as [`comparable`] makes it.
    Name(String),
    /// The same without the `@`, so it may not be meant as a name at all, but as this command.
    Word(String, Option<Action>),
    Computer,
}

impl SlackIntent {
    pub(super) fn read(command: &str, text: &str) -> Self {
        let game = match &*fold_word(command) {
            "/ttt" => GameKind::TicTacToe,
            "/goose" => GameKind::Goose,
            _ => return Self::Answered(SlackReply::refusing(&not_understood(command, None).into())),
        };
        Self::of_words(game, &words(text, separator_of(game)))
            .unwrap_or_else(|refusal| Self::Answered(SlackReply::refusing(&refusal)))
    }

    fn of_words(game: GameKind, words: &[&str]) -> Result<Self, ChatRefusal> {
        let first = words.first().copied().unwrap_or("help");
        Ok(match (&*fold_word(first), game, read_number(first)) {
            ("help", ..) => Self::Answered(reply::help(game)),
            ("board", ..) => Self::Board,
            (_, GameKind::TicTacToe, Some(field)) => Self::Play(Request::Move(ChatMove::Claim(Some(field)))),
            _ => Self::Play(Request::read(game, words, MAX_PLAYERS, |word| Invitee::read(game, word))?),
        })
    }
}

pub(super) fn is_name(text: &str) -> bool {
    text.starts_with(char::is_alphanumeric)
        && text.chars().count() <= LONGEST_NAME
        && text.chars().all(|c| c.is_alphanumeric() || matches!(c, '.' | '_' | '-' | '\''))
}

/// A name as it is compared with those of the team's members.
pub(super) fn comparable(name: &str) -> String {
    fold_word(name).to_lowercase()
}

impl Invitee {
    fn read(game: GameKind, typed: &str) -> Result<Self, ChatRefusal> {
        let mentioned = typed.strip_prefix("<@").and_then(|rest| rest.strip_suffix('>')?.split('|').next());
        let word = fold_word(typed);
        let name = word.strip_prefix('@').unwrap_or(&word);
        match mentioned {
            Some(id) if is_name(id) => Ok(Self::Id(id.into())),
            _ if name.eq_ignore_ascii_case(COMPUTER) => Ok(Self::Computer),
            _ if is_name(name) && name != word => Ok(Self::Name(comparable(name))),
            _ if is_name(name) && name.starts_with(char::is_alphabetic) => {
                Ok(Self::Word(comparable(name), nearest_command(game, name)))
            }
            _ => Err(not_understood(typed, nearest_command(game, &word)).into()),
        }
    }

    /// Why this is not someone to play with, when the team has no such member.
    pub(super) fn not_in_team(&self) -> NotFound {
        let who = match self {
            Self::Id(id) => format!("<@{id}>"),
            Self::Name(name) => quoted(name),
            Self::Computer => COMPUTER.into(),
            Self::Word(word, meant) => {
                let word = quoted(word);
                let hint = did_you_mean(&SlackVoice, *meant);
                return NotFound(format!(
                    "I did not understand {word}: it is not a command, and nobody in this team has that name. \
                     {hint}{SEE_HELP}"
                ));
            }
        };
        NotFound(format!("{who} is not in this team. Bots, deactivated users and outsiders cannot play"))
    }

    /// `refusal`, which leaves open whether this is a name. A bare word is then said to be no command either.
    pub(super) fn in_doubt(&self, refusal: ChatRefusal) -> ChatRefusal {
        let Self::Word(word, meant) = self else { return refusal };
        ChatRefusal::NotACommand { shown: quoted(word), meant: *meant, as_name: Box::new(refusal) }
    }
}

const SEE_HELP: &str = "See `/ttt help` or `/goose help`";

fn not_understood(word: &str, meant: Option<Action>) -> NotFound {
    NotFound(format!("I did not understand {}. {}{SEE_HELP}", quoted(word), did_you_mean(&SlackVoice, meant)))
}

/// Something typed, safe to send back. Slack may have escaped it already, and it must not be escaped twice.
pub(super) fn quoted(typed: &str) -> String {
    let typed = typed.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&").replace('`', "'");
    format!("`{}`", SlackVoice.escape(&excerpt(&typed)))
}
