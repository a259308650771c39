//! The bot's messages: one line each, within Twitch's length.

use crate::chat::report::{ChatReport, GridStyle};
use crate::chat::voice::{Action, Voice, boards};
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

    fn escape(&self, text: &str) -> String {
        text.into()
    }

    fn usage(&self, action: Action) -> String {
        let prefix = &self.prefix;
        match action {
            Action::Start(GameKind::TicTacToe) => format!("{prefix}ttt @name"),
            Action::Start(GameKind::Goose) => format!("{prefix}goose @name"),
            Action::Move(GameKind::TicTacToe) => format!("{prefix}tic 1 to {prefix}tic 9"),
            Action::Move(GameKind::Goose) => format!("{prefix}roll"),
            Action::End => format!("{prefix}endgame"),
        }
    }
}

impl TwitchVoice {
    /// Everyone sees every message, so one that concerns a single viewer begins with their name.
    pub(super) fn addressing(&self, person: &Account, kind: Kind, text: &str) -> Line {
        Line::new(kind, &format!("{} {text}", self.mention(person)))
    }

    pub(super) fn help(&self) -> String {
        let (prefix, boards) = (&self.prefix, boards());
        format!(
            "Tic-tac-toe: {prefix}ttt @name or {prefix}ttt computer, then {prefix}tic 5 claims a field. \
             Goose: {prefix}goose @name @name, with a board before the names if you like ({boards}), then \
             {prefix}roll. {prefix}board shows the position, {prefix}leave gives up, {prefix}help shows this. \
             Moderators: {prefix}endgame, {prefix}prefix !"
        )
    }

    /// Every report holds the whole position, because a flood may cost the ones before it.
    pub(super) fn reporting(&self, report: &ChatReport) -> Line {
        let story = report.story(self).replace('\n', ". ");
        let Some(game) = report.game() else { return Line::new(Kind::Result, &story) };
        let kind = match report {
            ChatReport::Shown(_) => Kind::Information,
            _ if game.is_over() => Kind::Result,
            _ => Kind::Position,
        };
        let outcome = format!("[ {} ] {}", game.position(self, &ONE_LINE_GRID), game.standing(self));
        let story = shortened(&story, LONGEST_LINE.saturating_sub(outcome.chars().count() + 1));
        Line::new(kind, format!("{story} {outcome}").trim_start())
    }
}

/// As many of the first sentences as fit into `room`.
fn shortened(story: &str, room: usize) -> String {
    const MORE: &str = " ...";
    if story.chars().count() <= room {
        return story.into();
    }
    let ends = story.match_indices(". ").map(|(end, _)| end);
    let end = ends.take_while(|end| end + MORE.len() <= room).last();
    end.map(|end| format!("{}{MORE}", &story[..end])).unwrap_or_default()
}
