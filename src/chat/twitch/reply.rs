//! The bot's messages: one line each, within Twitch's length.

use std::borrow::Cow;

use super::rules::short_rules;
use crate::chat::game::{ChannelGame, GameNews};
use crate::chat::report::{ChatReport, GridStyle, ended_by, withdrawn_by};
use crate::chat::standings::Standings;
use crate::chat::voice::{Action, Voice, boards, packed};
use crate::command::GameKind;
use crate::gameplay::Account;
use crate::text::printable;

/// What is added to a message that equals the one before it, which Twitch would refuse.
pub(super) const REPEAT_MARK: &str = " (again)";
const LONGEST_LINE: usize = 500 - REPEAT_MARK.len();

/// Twitch collapses spaces and has no fixed-width font, so the rows are told apart by bars.
const ONE_LINE_GRID: GridStyle = GridStyle {
    field: |field, mark| mark.map_or_else(|| field.to_string(), |mark| mark.letter().into()),
    between_fields: " ",
    between_rows: " | ",
};

/// The words that are commands of their own. The others follow a game's.
const STANDING_ALONE: [&str; 8] = ["roll", "board", "help", "leave", "endgame", "join", "start", "skip"];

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
}

pub(super) struct TwitchVoice {
    pub(super) prefix: String,
}

impl Voice for TwitchVoice {
    fn mention(&self, person: &Account) -> String {
        format!("@{}", person.handle)
    }

    /// A message is one line.
    fn escape<'a>(&self, text: &'a str) -> Cow<'a, str> {
        text.replace('\n', ". ").into()
    }

    fn usage(&self, action: Action) -> String {
        let prefix = &self.prefix;
        match action {
            Action::Invite(GameKind::TicTacToe) => format!("{prefix}ttt @name"),
            Action::Invite(GameKind::Goose) => format!("{prefix}goose @name"),
            Action::Move(GameKind::TicTacToe) => format!("{prefix}tic 1 to {prefix}tic 9"),
            Action::Move(GameKind::Goose) => format!("{prefix}roll"),
            Action::Word(_, word) if STANDING_ALONE.contains(&word) => format!("{prefix}{word}"),
            Action::Word(GameKind::TicTacToe, word) => format!("{prefix}ttt {word}"),
            Action::Word(GameKind::Goose, word) => format!("{prefix}goose {word}"),
        }
    }
}

impl TwitchVoice {
    /// Everyone sees every message, so one that concerns a single viewer begins with their name.
    pub(super) fn addressing(&self, person: &Account, kind: Kind, text: &str) -> Line {
        Line::new(kind, &format!("{} {text}", self.mention(person)))
    }

    /// Says that `count` words of the `caller`'s command were ignored: at the end of its answer if there is room.
    /// The words are not repeated, so that no viewer can put them into the bot's mouth.
    pub(super) fn note_ignored(&self, answer: &mut Vec<Line>, caller: &Account, count: usize) {
        let note = match count {
            0 => return,
            1 => "I ignored the last word".into(),
            _ => format!("I ignored the last {count} words"),
        };
        let Some(last) = answer.last_mut() else { return };
        let longer = format!("{} ({note})", last.text);
        if longer.chars().count() <= LONGEST_LINE {
            last.text = longer;
        } else {
            answer.push(self.addressing(caller, Kind::Refusal, &note));
        }
    }

    pub(super) fn help(&self) -> String {
        let prefix = &self.prefix;
        let boards = boards();
        format!(
            "Tic-tac-toe: {prefix}ttt @name or {prefix}ttt computer easy, then {prefix}tic 5. \
             Goose: {prefix}goose @name @name, with a board first if you like ({boards}), then {prefix}roll; \
             {prefix}skip throws for an idle player. After {prefix}ttt or {prefix}goose: open (others {prefix}join, \
             you {prefix}start), rematch, top, rules. {prefix}board shows the position, {prefix}leave gives up, \
             {prefix}help shows this. Moderators: {prefix}endgame, {prefix}prefix !"
        )
    }

    /// One message, unless the standings need more.
    pub(super) fn reporting(&self, report: &ChatReport) -> Vec<Line> {
        let kind = match report {
            _ if !report.is_change() => Kind::Information,
            ChatReport::Game(_, game) if !game.is_over() => Kind::Position,
            ChatReport::Offer(..) => Kind::Position,
            _ => Kind::Result,
        };
        let pieces = match report {
            ChatReport::Game(news, game) => vec![self.game_text(game, news)],
            ChatReport::Offer(news, offer) => vec![offer.sentences(news, self).join(". ")],
            ChatReport::Ended { by } => vec![ended_by(self, by)],
            ChatReport::Withdrawn { by } => vec![withdrawn_by(self, by)],
            ChatReport::Standings(standings) => self.standings_pieces(standings),
            ChatReport::Rules(game) => short_rules(game.state()),
        };
        packed(pieces, " ", LONGEST_LINE).iter().map(|text| Line::new(kind, text)).collect()
    }

    /// It holds the whole position, because a flood may cost the messages before it.
    fn game_text(&self, game: &ChannelGame, news: &GameNews) -> String {
        let outcome = format!("[ {} ] {}", game.position(self, &ONE_LINE_GRID), game.standing(self));
        let story = game.story(news, self, LONGEST_LINE.saturating_sub(outcome.chars().count() + 1));
        format!("{story} {outcome}").trim_start().into()
    }

    /// A message may end after any of them.
    fn standings_pieces(&self, standings: &Standings) -> Vec<String> {
        let mut pieces = Vec::from_iter(standings.lack());
        for (heading, list) in standings.lists() {
            let entries = list.iter().enumerate().map(|(index, (place, results))| {
                let person = self.mention(&results.person);
                let stop = if index + 1 < list.len() { ',' } else { '.' };
                format!("{place}. {person} {}-{}-{}{stop}", results.won, results.lost, results.drawn)
            });
            let heading = format!("{heading} (won-lost-drawn):");
            pieces.extend(packed([heading].into_iter().chain(entries), " ", LONGEST_LINE));
        }
        pieces
    }
}
