//! Reads the text of a slash command.

use super::markup::quoted;
use super::words::words;
use crate::chat::lineup::game_called;
use crate::chat::people::Invitee;
use crate::chat::reading::{Grammar, Reading, separator_of};
use crate::chat::refusal::ChatRefusal;
use crate::chat::request::{ChatMove, Request};
use crate::command::Family;
use crate::goose::MAX_PLAYERS;
use crate::text::{fold_word, read_number};

const GRAMMAR: Grammar = Grammar { most_players: MAX_PLAYERS, read_name };
const LONGEST_NAME: usize = 80;
/// Slack's own bot, which its API describes as a person.
pub(super) const SLACKBOT: &str = "USLACKBOT";

pub(super) fn read(command: &str, text: &str) -> Reading {
    let Some(game) = fold_word(command).strip_prefix('/').and_then(game_called) else {
        return Reading::new(Err(ChatRefusal::NotUnderstood(quoted(command))));
    };
    let words = words(text, separator_of(game));
    match (&words[..], game.family()) {
        ([], _) => GRAMMAR.read(game, &["help"]),
        ([first, rest @ ..], Family::Grid(_)) if let Some(number) = read_number(first) => {
            Reading::new(Ok((Request::Move(ChatMove::Claim(Some(number))), rest)))
        }
        (words, Family::Grid(_) | Family::Race) => GRAMMAR.read(game, words),
    }
}

pub(super) fn is_name(text: &str) -> bool {
    text.starts_with(char::is_alphanumeric)
        && text.chars().count() <= LONGEST_NAME
        && text.chars().all(|c| c.is_alphanumeric() || matches!(c, '.' | '_' | '-' | '\''))
}

fn read_name(typed: &str) -> Result<Invitee, ChatRefusal> {
    let mentioned = typed.strip_prefix("<@").and_then(|rest| rest.strip_suffix('>')?.split('|').next());
    if let Some(id) = mentioned.filter(|id| is_name(id)) {
        return Ok(Invitee::Id(id.into()));
    }
    let word = fold_word(typed);
    let invitee = Invitee::typed(&word, |name| is_name(name) && !word.starts_with(char::is_numeric));
    invitee.ok_or_else(|| ChatRefusal::NotUnderstood(quoted(typed)))
}

/// Why `invitee` is not someone to play with, when the team has no such member.
pub(super) fn not_in_team(invitee: &Invitee) -> ChatRefusal {
    match invitee {
        Invitee::Id(id) => ChatRefusal::NotInTeam(format!("<@{id}>")),
        Invitee::Word(word) => ChatRefusal::UnknownWord(quoted(word)),
        Invitee::Name(_) | Invitee::Computer => ChatRefusal::NotInTeam(quoted(invitee.name())),
    }
}
