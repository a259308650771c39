//! Tells a command from other chat, and reads it.

use super::login::{BadLogin, Login};
use super::prefix::is_prefix;
use crate::chat::lineup::Choice;
use crate::chat::people::NotFound;
use crate::chat::refusal::ChatRefusal;
use crate::chat::request::{ChatMove, Request, is_separator, is_trailing, separator_of};
use crate::command::GameKind;
use crate::text::{fold_word, is_invisible};

/// Where this many with the longest names stand still fits one message.
const MOST_PLAYERS: usize = 10;

/// A message that is a command if its prefix is the channel's.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct TwitchCommand {
    pub(super) prefix: String,
    pub(super) intent: TwitchIntent,
    /// Whether the first invitee was named without `@`, and so may be a field or a mistyped command instead.
    pub(super) is_bare: bool,
    /// How many words at its end are no part of it.
    pub(super) ignored_words: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum TwitchIntent {
    Play(Request<Login>),
    /// By a word that other bots use too, so it gets no answer unless there is a game that it could apply to.
    PlayIfMeant(Request<Login>),
    Refused(ChatRefusal),
    Help,
    /// `None` if what was given would not do.
    SetPrefix(Option<String>),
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
        let game = if verb == "goose" { GameKind::Goose } else { GameKind::TicTacToe };
        let typed: Vec<_> =
            rest.split(separator_of(game)).map(fold_word).filter(|word| !word.is_empty()).collect();
        let words: Vec<_> = typed.iter().map(|word| word.trim_end_matches(is_trailing)).collect();
        let after_first = words.get(1..).unwrap_or_default();
        let (intent, surplus) = match (verb, words.first().copied()) {
            ("help", _) => (TwitchIntent::Help, &words[..]),
            ("ttt" | "tictactoe" | "goose", Some("help")) => (TwitchIntent::Help, after_first),
            ("ttt" | "tictactoe" | "goose", _) => {
                match Request::read(game, &words, MOST_PLAYERS, read_name) {
                    Ok((request, surplus)) => (TwitchIntent::Play(request), surplus),
                    Err(refusal) => (TwitchIntent::Refused(refusal), &[][..]),
                }
            }
            ("tic", field) => (TwitchIntent::Play(Request::Move(ChatMove::claiming(field))), after_first),
            ("roll" | "leave" | "board" | "endgame", _) => {
                (TwitchIntent::Play(Request::of_word(verb)?), &words[..])
            }
            ("join" | "start" | "skip", _) => {
                (TwitchIntent::PlayIfMeant(Request::of_word(verb)?), &words[..])
            }
            ("prefix", _) => {
                let wanted =
                    typed.first().filter(|wanted| is_prefix(wanted)).map(|wanted| wanted.to_string());
                (TwitchIntent::SetPrefix(wanted), after_first)
            }
            _ => return None,
        };
        // What was only punctuation is empty by now.
        let ignored_words = surplus.iter().filter(|word| !word.is_empty()).count();
        let is_bare = matches!(&intent, TwitchIntent::Play(Request::Invite { invitees, .. })
            if invitees.first().map(Login::as_str) == words.first().copied());
        Some(Self { prefix: prefix.into(), intent, is_bare, ignored_words })
    }

    /// The game that it invites to and the first invitee, if that may not be meant as a name.
    pub(super) fn bare_word(&self) -> Option<(&Choice, &Login)> {
        let TwitchIntent::Play(Request::Invite { game, invitees }) = &self.intent else { return None };
        if self.is_bare { Some((game, invitees.first()?)) } else { None }
    }
}

/// The refusal does not repeat the word, so that no viewer can put words into the bot's mouth.
fn read_name(word: &str) -> Result<Login, ChatRefusal> {
    let name = word.strip_prefix('@').unwrap_or(word);
    name.parse().map_err(|rule: BadLogin| NotFound(format!("That is not a name: {rule}")).into())
}
