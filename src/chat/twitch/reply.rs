//! The bot's messages: one line each, within Twitch's length.

use crate::chat::game::{ChannelGame, GameNews};
use crate::chat::report::{ChatReport, position};
use crate::chat::voice::{Voice, packed};
use crate::gameplay::Account;
use crate::text::printable;
use crate::words::messages::chat;

/// It leaves room for `chat::Again`, which is added to a message that equals the one before it.
pub(super) const LONGEST_LINE: usize = 488;

/// What a message is, from what a flood costs first to what it must never cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Refusal,
    Information,
    Position,
    Setting,
    Result,
}

/// A message for the channel. It begins with a mention or a word of the bot's, and so is never a chat command.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Line {
    pub(super) kind: Kind,
    pub(super) text: String,
}

impl Line {
    pub(super) fn new(kind: Kind, text: &str) -> Self {
        Self { kind, text: printable(text).chars().take(LONGEST_LINE).collect() }
    }

    /// Everyone sees every message, so one that concerns a single viewer begins with their name.
    pub(super) fn to(person: &Account, kind: Kind, text: &str) -> Self {
        Self::new(kind, &format!("@{} {text}", person.handle))
    }
}

/// One message, unless rules or standings need more.
pub(super) fn reporting(report: &ChatReport, caller: &Account, voice: Voice<'_>) -> Vec<Line> {
    let kind = match report {
        ChatReport::Help(_) => return vec![Line::to(caller, Kind::Information, &report.text(voice))],
        ChatReport::NewPrefix(_) => return vec![Line::to(caller, Kind::Setting, &report.text(voice))],
        _ if !report.is_change() => Kind::Information,
        ChatReport::Game(_, game) if !game.is_over() => Kind::Position,
        ChatReport::Offer(..) => Kind::Position,
        _ => Kind::Result,
    };
    let pieces = match report {
        ChatReport::Game(news, game) => vec![game_text(game, news, voice)],
        _ => sentences(&report.text(voice)),
    };
    packed(pieces, " ", LONGEST_LINE).iter().map(|text| Line::new(kind, text)).collect()
}

/// Says that `count` words of the `caller`'s command were ignored: at the end of its answer if there is room.
/// The words are not repeated, so that no viewer can put them into the bot's mouth.
pub(super) fn note_ignored(answer: &mut Vec<Line>, caller: &Account, count: usize, voice: Voice<'_>) {
    let Some(last) = answer.last_mut().filter(|_| count > 0) else { return };
    let note = voice.say(&chat::IgnoredCount { count: &count });
    let longer = format!("{} ({note})", last.text);
    if longer.chars().count() <= LONGEST_LINE {
        last.text = longer;
    } else {
        answer.push(Line::to(caller, Kind::Refusal, &note));
    }
}

/// It holds the whole position, because a flood may cost the messages before it.
fn game_text(game: &ChannelGame, news: &GameNews, voice: Voice<'_>) -> String {
    let position = position(game.state(), voice);
    // Twitch has no fixed-width font, so the rows are told apart by bars. Those that are out of reach are left out.
    let rows: Vec<_> = position.lines().filter(|row| row.contains(char::is_alphanumeric)).collect();
    let outcome = format!("[ {} ] {}", rows.join(" | "), sentences(&game.standing(voice)).join(" "));
    let whole = |story: &str| format!("{} {outcome}", sentences(story).join(" "));
    whole(&game.story(news, voice, |story| whole(story).chars().count() <= LONGEST_LINE)).trim_start().into()
}

/// The lines of `text`, fit to follow each other on one.
fn sentences(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    for line in lines.iter_mut().rev().skip(1).filter(|line| !line.ends_with(['.', ',', '!'])) {
        line.push('.');
    }
    lines
}
