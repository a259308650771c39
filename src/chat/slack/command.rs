//! Reads the text of a slash command.

use super::reply::{self, SlackReply};
use super::voice::SlackVoice;
use super::words::words;
use crate::chat::people::NotFound;
use crate::chat::refusal::{ChatRefusal, Hint, hinted};
use crate::chat::request::{ChatMove, Request, hint_for, separator_of};
use crate::chat::voice::Voice;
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
    /// The same without the `@`, so it may not be meant as a name at all.
    Word(String, Option<Hint>),
    Computer,
}

impl SlackIntent {
    /// Gives a note for the reply too, if words at the end are no part of the command.
    pub(super) fn read(command: &str, text: &str) -> (Self, Option<String>) {
        let refused = |refusal: ChatRefusal| (Self::Answered(SlackReply::refusing(&refusal)), None);
        let game = match &*fold_word(command) {
            "/ttt" => GameKind::TicTacToe,
            "/goose" => GameKind::Goose,
            _ => return refused(not_understood(command, None).into()),
        };
        match Self::of_words(game, &words(text, separator_of(game))) {
            Ok((intent, [])) => (intent, None),
            Ok((intent, surplus)) => (intent, Some(format!("I ignored {}", quoted(&surplus.join(" "))))),
            Err(refusal) => refused(refusal),
        }
    }

    fn of_words<'a>(game: GameKind, words: &'a [&'a str]) -> Result<(Self, &'a [&'a str]), ChatRefusal> {
        let (first, rest) = words.split_first().unwrap_or((&"help", &[]));
        Ok(match (&*fold_word(first), game, read_number(first)) {
            ("help", ..) => (Self::Answered(reply::help(game)), rest),
            ("board", ..) => (Self::Board, rest),
            (_, GameKind::TicTacToe, Some(field)) => {
                (Self::Play(Request::Move(ChatMove::Claim(Some(field)))), rest)
            }
            _ => {
                let (request, surplus) =
                    Request::read(game, words, MAX_PLAYERS, |word| Invitee::read(game, word))?;
                (Self::Play(request), surplus)
            }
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
                Ok(Self::Word(comparable(name), hint_for(game, name)))
            }
            _ => Err(not_understood(typed, hint_for(game, &word)).into()),
        }
    }

    /// Why this is not someone to play with, when the team has no such member.
    pub(super) fn not_in_team(&self) -> NotFound {
        let who = match self {
            Self::Id(id) => format!("<@{id}>"),
            Self::Name(name) => quoted(name),
            Self::Computer => COMPUTER.into(),
            Self::Word(word, hint) => {
                let word = quoted(word);
                let hint = hinted(&SlackVoice, *hint);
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
        let Self::Word(word, hint) = self else { return refusal };
        ChatRefusal::NotACommand { shown: quoted(word), hint: *hint, as_name: Box::new(refusal) }
    }
}

const SEE_HELP: &str = "See `/ttt help` or `/goose help`";

fn not_understood(word: &str, hint: Option<Hint>) -> NotFound {
    NotFound(format!("I did not understand {}. {}{SEE_HELP}", quoted(word), hinted(&SlackVoice, hint)))
}

/// Something typed, safe to send back. Slack may have escaped it already, and it must not be escaped twice.
pub(super) fn quoted(typed: &str) -> String {
    let typed = typed.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&").replace('`', "'");
    format!("`{}`", SlackVoice.escape(&excerpt(&typed)))
}
