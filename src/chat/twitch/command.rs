//! Tells a command from other chat, and reads it.

use super::login::{BadLogin, Login};
use super::prefix::is_prefix;
use crate::chat::people::NotFound;
use crate::chat::refusal::ChatRefusal;
use crate::chat::request::{ChatMove, Request, is_list_separator, is_separator};
use crate::command::GameKind;

/// Where this many with the longest names stand still fits one message.
const MOST_PLAYERS: usize = 10;

/// A message that is a command if its prefix is the channel's.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct TwitchCommand {
    pub(super) prefix: String,
    pub(super) intent: TwitchIntent,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum TwitchIntent {
    Play(Request<Login>),
    Refused(ChatRefusal),
    Help,
    /// `None` if what was given would not do.
    SetPrefix(Option<String>),
}

impl TwitchCommand {
    pub(super) fn read(text: &str) -> Option<Self> {
        let text = text.trim_start_matches(is_separator);
        let (prefix, rest) = text.split_at(text.find(|c: char| !c.is_ascii_punctuation())?);
        let (verb, rest) = rest.split_once(is_separator).unwrap_or((rest, ""));
        let first = rest.split(is_separator).find(|word| !word.is_empty());
        let request = match verb.to_ascii_lowercase().as_str() {
            "ttt" | "tictactoe" => first
                .ok_or(ChatRefusal::NoName(GameKind::TicTacToe))
                .and_then(read_name)
                .map(Request::tic_tac_toe),
            "goose" => {
                let words: Vec<_> = rest.split(is_list_separator).filter(|word| !word.is_empty()).collect();
                Request::goose(&words, MOST_PLAYERS, read_name)
            }
            "tic" => Ok(Request::Move(ChatMove::claiming(first))),
            "roll" => Ok(Request::Move(ChatMove::Roll)),
            "leave" => Ok(Request::Leave),
            "board" => Ok(Request::Show),
            "endgame" => Ok(Request::End),
            "help" => return Self::new(prefix, TwitchIntent::Help),
            "prefix" => {
                let wanted = first.filter(|wanted| is_prefix(wanted)).map(str::to_owned);
                return Self::new(prefix, TwitchIntent::SetPrefix(wanted));
            }
            _ => return None,
        };
        Self::new(prefix, request.map_or_else(TwitchIntent::Refused, TwitchIntent::Play))
    }

    fn new(prefix: &str, intent: TwitchIntent) -> Option<Self> {
        is_prefix(prefix).then(|| Self { prefix: prefix.into(), intent })
    }
}

/// The refusal does not repeat the word, so that no viewer can put words into the bot's mouth.
fn read_name(word: &str) -> Result<Login, ChatRefusal> {
    let name = word.strip_prefix('@').unwrap_or(word);
    name.parse().map_err(|rule: BadLogin| NotFound(format!("That is not a name: {rule}")).into())
}
