//! Reads the text of a slash command.

use super::reply::{self, SlackReply, SlackVoice};
use crate::chat::people::NotFound;
use crate::chat::refusal::ChatRefusal;
use crate::chat::request::{ChatMove, Request, is_list_separator, is_separator};
use crate::chat::voice::Voice;
use crate::command::GameKind;
use crate::gameplay::COMPUTER;
use crate::goose::MAX_PLAYERS;
use crate::text::excerpt;

const LONGEST_NAME: usize = 80;
/// Slack's own bot, which its API describes as a person.
pub(super) const SLACKBOT: &str = "USLACKBOT";

#[derive(Debug, PartialEq)]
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
    /// `@name` in plain text, in lower case.
    Name(String),
    /// The same without the `@`, so it may not be meant as a name at all.
    Word(String),
    Computer,
}

impl SlackIntent {
    pub(super) fn read(command: &str, text: &str) -> Self {
        let (game, separator): (_, fn(char) -> bool) = match command.to_ascii_lowercase().as_str() {
            "/ttt" => (GameKind::TicTacToe, is_separator),
            "/goose" => (GameKind::Goose, is_list_separator),
            _ => return Self::Answered(SlackReply::refusing(&not_understood(command).into())),
        };
        Self::of_words(game, &words(text, separator))
            .unwrap_or_else(|refusal| Self::Answered(SlackReply::refusing(&refusal)))
    }

    fn of_words(game: GameKind, words: &[&str]) -> Result<Self, ChatRefusal> {
        let first = words.first().copied().unwrap_or("help");
        Ok(Self::Play(match (first.to_ascii_lowercase().as_str(), game) {
            ("help", _) => return Ok(Self::Answered(reply::help(game))),
            ("board", _) => return Ok(Self::Board),
            ("status", _) => Request::Show,
            ("endgame", _) => Request::End,
            ("leave", _) => Request::Leave,
            ("roll", GameKind::Goose) => Request::Move(ChatMove::Roll),
            (_, GameKind::Goose) => Request::goose(words, MAX_PLAYERS, Invitee::read)?,
            (_, GameKind::TicTacToe) if is_number(first) => Request::Move(ChatMove::claiming(Some(first))),
            (_, GameKind::TicTacToe) => Request::tic_tac_toe(Invitee::read(first)?),
        }))
    }
}

/// The words of `text`. What Slack puts in angle brackets is one word, though its label may hold spaces.
fn words(text: &str, is_separator: fn(char) -> bool) -> Vec<&str> {
    let mut words = Vec::new();
    let mut rest = text.trim_start_matches(is_separator);
    // One more than any command can use is enough to tell that there are too many.
    while !rest.is_empty() && words.len() <= MAX_PLAYERS {
        let bracketed = rest.starts_with('<').then(|| rest.find('>')).flatten().map(|close| close + 1);
        let (word, after) =
            rest.split_at(bracketed.or_else(|| rest.find(is_separator)).unwrap_or(rest.len()));
        words.push(word);
        rest = after.trim_start_matches(is_separator);
    }
    words
}

fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn is_name(text: &str) -> bool {
    text.starts_with(char::is_alphanumeric)
        && text.chars().count() <= LONGEST_NAME
        && text.chars().all(|c| c.is_alphanumeric() || matches!(c, '.' | '_' | '-' | '\''))
}

impl Invitee {
    fn read(word: &str) -> Result<Self, ChatRefusal> {
        let mentioned = word.strip_prefix("<@").and_then(|rest| rest.strip_suffix('>')?.split('|').next());
        let name = word.strip_prefix('@').unwrap_or(word);
        match mentioned {
            Some(id) if is_name(id) => Ok(Self::Id(id.into())),
            _ if name.eq_ignore_ascii_case(COMPUTER) => Ok(Self::Computer),
            _ if is_name(name) && name != word => Ok(Self::Name(name.to_lowercase())),
            _ if is_name(word) && word.starts_with(char::is_alphabetic) => {
                Ok(Self::Word(word.to_lowercase()))
            }
            _ => Err(not_understood(word).into()),
        }
    }

    /// Why this is not someone to play with, when the team has no such member.
    pub(super) fn not_in_team(&self) -> NotFound {
        let who = match self {
            Self::Id(id) => format!("<@{id}>"),
            Self::Name(name) => quoted(name),
            Self::Computer => COMPUTER.into(),
            Self::Word(word) => {
                let word = quoted(word);
                return NotFound(format!(
                    "I did not understand {word}: it is not a command, and nobody in this team has that name. {SEE_HELP}"
                ));
            }
        };
        NotFound(format!("{who} is not in this team. Bots, deactivated users and outsiders cannot play"))
    }
}

const SEE_HELP: &str = "See `/ttt help` or `/goose help`";

fn not_understood(word: &str) -> NotFound {
    NotFound(format!("I did not understand {}. {SEE_HELP}", quoted(word)))
}

/// Something typed, safe to send back. Slack may have escaped it already, and it must not be escaped twice.
pub(super) fn quoted(typed: &str) -> String {
    let typed = typed.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&").replace('`', "'");
    format!("`{}`", SlackVoice.escape(&excerpt(&typed)))
}
