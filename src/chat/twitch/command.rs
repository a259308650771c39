//! Tells a command from other chat, and reads it.

use super::login::{BadLogin, Login};
use crate::chat::people::NotFound;
use crate::chat::refusal::Refusal;
use crate::chat::request::{Move, Request, is_list_separator, is_separator};
use crate::command::GameKind;

pub(super) const DEFAULT_PREFIX: &str = "#";
pub(super) const PREFIX_RULE: &str =
    "A prefix is 1 to 3 punctuation marks, such as ! or $$, and cannot begin with a slash, a full stop or @";
/// Where this many with the longest names stand still fits one message.
const MOST_PLAYERS: usize = 10;

/// A message that is a command if its prefix is the channel's.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Command {
    pub(super) prefix: String,
    pub(super) intent: Intent,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Intent {
    Play(Request<Login>),
    Refused(Refusal),
    Help,
    /// `None` if what was given would not do.
    SetPrefix(Option<String>),
}

impl Command {
    pub(super) fn read(text: &str) -> Option<Self> {
        let text = text.trim_start_matches(is_separator);
        let (prefix, rest) = text.split_at(text.find(|c: char| !c.is_ascii_punctuation())?);
        let (verb, rest) = rest.split_once(is_separator).unwrap_or((rest, ""));
        let first = rest.split(is_separator).find(|word| !word.is_empty());
        let request = match verb.to_ascii_lowercase().as_str() {
            "ttt" | "tictactoe" => {
                first.ok_or(Refusal::NoName(GameKind::TicTacToe)).and_then(read_name).map(Request::duel)
            }
            "goose" => {
                let words: Vec<_> = rest.split(is_list_separator).filter(|word| !word.is_empty()).collect();
                Request::race(&words, MOST_PLAYERS, read_name)
            }
            "tic" => Ok(Request::Move(Move::claiming(first))),
            "roll" => Ok(Request::Move(Move::Roll)),
            "leave" => Ok(Request::Leave),
            "board" => Ok(Request::Show),
            "endgame" => Ok(Request::End),
            "help" => return Self::new(prefix, Intent::Help),
            "prefix" => {
                let wanted = first.filter(|wanted| is_prefix(wanted)).map(str::to_owned);
                return Self::new(prefix, Intent::SetPrefix(wanted));
            }
            _ => return None,
        };
        Self::new(prefix, request.map_or_else(Intent::Refused, Intent::Play))
    }

    fn new(prefix: &str, intent: Intent) -> Option<Self> {
        is_prefix(prefix).then(|| Self { prefix: prefix.into(), intent })
    }
}

/// Twitch keeps `/` and `.` for its own commands, and `@` for mentions.
pub(super) fn is_prefix(text: &str) -> bool {
    (1..=3).contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_punctuation())
        && !text.starts_with(['/', '.', '@'])
}

/// The refusal does not repeat the word, so that no viewer can put words into the bot's mouth.
fn read_name(word: &str) -> Result<Login, Refusal> {
    let name = word.strip_prefix('@').unwrap_or(word);
    name.parse().map_err(|rule: BadLogin| NotFound(format!("That is not a name: {rule}")).into())
}
