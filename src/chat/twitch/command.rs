//! Tells a command from other chat, and reads it.

use super::login::Login;
use super::prefix::{Prefix, is_prefix};
use crate::chat::lineup::{game_called, games};
use crate::chat::people::Invitee;
use crate::chat::reading::{Grammar, Reading, is_separator, is_trailing, separator_of};
use crate::chat::refusal::ChatRefusal;
use crate::chat::request::{ChatMove, Request};
use crate::text::{fold_word, is_invisible};

/// Where ten with the longest names stand still fits one message. A refusal does not repeat the word, so that no
/// viewer can put words into the bot's mouth.
const GRAMMAR: Grammar = Grammar {
    most_players: 10,
    read_name: |word| Invitee::typed(word, |name| name.parse::<Login>().is_ok()).ok_or(ChatRefusal::BadLogin),
};

/// The words that are commands of their own. The others follow a game's.
pub(super) const STANDING_ALONE: [&str; 8] =
    ["roll", "board", "help", "leave", "endgame", "join", "start", "skip"];

/// A message that is a command if its prefix is the channel's.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct TwitchCommand {
    pub(super) prefix: Prefix,
    pub(super) reading: Reading,
    /// Whether other bots use its word too, so that it gets no answer unless there is a game that it could apply to.
    pub(super) may_be_for_others: bool,
}

impl TwitchCommand {
    pub(super) fn read(text: &str) -> Option<Self> {
        let text = text.trim_start_matches(|c| is_separator(c) || is_invisible(c));
        let (head, rest) = text.split_once(is_separator).unwrap_or((text, ""));
        let head = fold_word(head);
        let (prefix, verb) = head.split_at(head.find(|c: char| !c.is_ascii_punctuation())?);
        if !is_prefix(prefix) {
            return None;
        }
        let game = game_called(verb);
        let separator = game.map_or(is_separator as fn(char) -> bool, separator_of);
        let typed: Vec<_> = rest.split(separator).map(fold_word).filter(|word| !word.is_empty()).collect();
        let words: Vec<_> = typed.iter().map(|word| word.trim_end_matches(is_trailing)).collect();
        let after_first = words.get(1..).unwrap_or_default();
        let reading = match verb {
            _ if let Some(game) = game => GRAMMAR.read(game, &words),
            "help" => Reading::new(Ok((Request::Help(games()[0]), &words))),
            "tic" => {
                Reading::new(Ok((Request::Move(ChatMove::claiming(words.first().copied())), after_first)))
            }
            "prefix" => {
                let wanted = typed.first().map(ToString::to_string).unwrap_or_default();
                Reading::new(Ok((Request::SetPrefix(wanted), after_first)))
            }
            _ if STANDING_ALONE.contains(&verb) => Reading::new(Ok((Request::of_word(verb)?, &words))),
            _ => return None,
        };
        let may_be_for_others = matches!(verb, "join" | "start" | "skip");
        Some(Self { prefix: Prefix(prefix.into()), reading, may_be_for_others })
    }
}
