//! The bot's messages, in Slack's markup.

use crate::chat::audience::Audience;
use crate::chat::game::ChannelGame;
use crate::chat::refusal::ChatRefusal;
use crate::chat::report::{ChatReport, GridStyle, written};
use crate::chat::voice::{Action, Voice, boards};
use crate::command::GameKind;
use crate::gameplay::Account;
use crate::render::{Layout, write_legend, write_token_owners, write_track};
use crate::tictactoe::Mark;

/// It fits the message column of a desktop window.
const TRACK_LAYOUT: Layout = Layout { width: 74, ascii: false };

const EMOJI_GRID: GridStyle = GridStyle {
    field: |field, mark| match mark {
        Some(Mark::X) => "❌".into(),
        Some(Mark::O) => "⭕".into(),
        None => format!("{field}\u{FE0F}\u{20E3}"),
    },
    between_fields: " ",
    between_rows: "\n",
};

pub(super) struct SlackVoice;

impl Voice for SlackVoice {
    fn mention(&self, person: &Account) -> String {
        format!("<@{}>", self.escape(&person.handle))
    }

    fn escape(&self, text: &str) -> String {
        text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
    }

    fn usage(&self, action: Action) -> String {
        match action {
            Action::Start(GameKind::TicTacToe) => "`/ttt @name`",
            Action::Start(GameKind::Goose) => "`/goose @name`",
            Action::Move(GameKind::TicTacToe) => "`/ttt 1` to `/ttt 9`",
            Action::Move(GameKind::Goose) => "`/goose roll`",
            Action::End => "`/ttt endgame`",
        }
        .into()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct SlackReply {
    /// The channel sees every change, and nothing else.
    pub(super) audience: Audience,
    pub(super) text: String,
}

impl SlackReply {
    pub(super) fn to_caller(text: impl Into<String>) -> Self {
        Self { audience: Audience::Caller, text: text.into() }
    }

    pub(super) fn refusing(refusal: &ChatRefusal) -> Self {
        Self::to_caller(refusal.sentence(&SlackVoice))
    }

    pub(super) fn reporting(report: &ChatReport, draws_track: bool) -> Self {
        let mut lines = vec![report.story(&SlackVoice)];
        if let Some(game) = report.game() {
            match (game.state().kind(), report) {
                (GameKind::Goose, _) if draws_track => lines.push(track(game)),
                (GameKind::TicTacToe, _) | (_, ChatReport::Shown(_)) => {
                    lines.push(game.position(&SlackVoice, &EMOJI_GRID));
                }
                (GameKind::Goose, _) => {}
            }
            lines.push(game.standing(&SlackVoice));
        }
        let audience =
            if matches!(report, ChatReport::Shown(_)) { Audience::Caller } else { Audience::Channel };
        Self { audience, text: lines.join("\n") }
    }
}

/// The picture as a code block, and the players under it, where mentions are shown as names.
fn track(game: &ChannelGame) -> String {
    let picture = written(&SlackVoice, |out| {
        write_track(out, game.state(), TRACK_LAYOUT);
        write_legend(out, game.state().board(), TRACK_LAYOUT);
    });
    let players = written(&SlackVoice, |out| write_token_owners(out, game.state(), TRACK_LAYOUT));
    format!("```\n{picture}\n```{players}")
}

pub(super) fn help(game: GameKind) -> SlackReply {
    let (command, own) = match game {
        GameKind::TicTacToe => (
            "/ttt",
            "*Tic-tac-toe*: three in a row wins\n\
             `/ttt @name` starts a game, in which you are X and begin; `/ttt computer` plays the computer\n\
             `/ttt 5` claims a field, from 1 at the top left to 9"
                .to_owned(),
        ),
        GameKind::Goose => (
            "/goose",
            format!(
                "*The Game of the Goose*: the first on the last square wins\n\
                 `/goose @name @name` starts a game, in which you begin; `computer` can be one of the names\n\
                 `/goose classic @name` does so on a board of your choice: {}\n\
                 `/goose roll` throws the dice\n\
                 `/goose board` draws the board",
                boards()
            ),
        ),
    };
    SlackReply::to_caller(format!(
        "{own}\n\
         `{command} status` shows the position and who is next\n\
         `{command} leave` gives up\n\
         `{command} endgame` ends this channel's game, whoever is playing\n\
         `{command} help` shows this"
    ))
}
