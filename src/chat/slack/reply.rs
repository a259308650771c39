//! The bot's messages, in Slack's markup.

use super::button::Button;
use super::panel::Panel;
use super::track::track;
use super::voice::{EMOJI_GRID, SlackVoice, command_of};
use crate::chat::audience::Audience;
use crate::chat::game::{ChannelGame, GameNews};
use crate::chat::refusal::ChatRefusal;
use crate::chat::report::{ChatReport, ended_by, withdrawn_by};
use crate::chat::standings::Standings;
use crate::chat::store::Revision;
use crate::chat::voice::{Voice, boards, written};
use crate::command::GameKind;
use crate::gameplay::View;
use crate::render::Viewport;
use crate::text::Language;
use crate::words::write_view;

/// Slack may split a text of more characters.
const LONGEST_TEXT: usize = 3999;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct SlackReply {
    /// The channel sees every change, and nothing else.
    pub(super) audience: Audience,
    pub(super) text: String,
    pub(super) panel: Option<Panel>,
}

impl SlackReply {
    pub(super) fn to_caller(text: impl Into<String>) -> Self {
        Self { audience: Audience::Caller, text: text.into(), panel: None }
    }

    pub(super) fn refusing(refusal: &ChatRefusal) -> Self {
        Self::to_caller(refusal.sentence(&SlackVoice))
    }

    /// `revision` is the channel's after what is reported.
    pub(super) fn reporting(report: &ChatReport, draws_track: bool, revision: Revision) -> Self {
        let with_buttons =
            |lines: Vec<String>, row| (lines.join("\n"), Some(Panel::new(lines, vec![row], revision)));
        let (text, panel) = match report {
            ChatReport::Game(_, game) if draws_track && game.state().kind() == GameKind::Goose => {
                (track_text(game), None)
            }
            ChatReport::Game(news, game) => {
                let standing = game.standing(&SlackVoice);
                let story = game.story(news, &SlackVoice, room_beside(&standing, LONGEST_TEXT));
                let text = game_text(game, news, &story, &standing);
                (text, Some(Panel::of_game(game, news, story, standing, revision)))
            }
            ChatReport::Offer(news, offer) => {
                let row = match offer.game.kind() {
                    GameKind::TicTacToe => vec![Button::Join],
                    GameKind::Goose => vec![Button::Join, Button::Start],
                };
                with_buttons(offer.sentences(news, &SlackVoice), row)
            }
            ChatReport::Ended { by } => with_buttons(vec![ended_by(&SlackVoice, by)], vec![Button::Rematch]),
            ChatReport::Withdrawn { by } => (withdrawn_by(&SlackVoice, by), None),
            ChatReport::Standings(standings) => (standings_text(standings), None),
            ChatReport::Rules(game) => (
                written(&SlackVoice, |out| {
                    write_view(out, game.state(), &View::Rules, Viewport::default(), Language::English)
                }),
                None,
            ),
        };
        let audience = if report.is_change() { Audience::Channel } else { Audience::Caller };
        Self { audience, text, panel }
    }

    /// Adds a last line.
    pub(super) fn add_note(&mut self, note: &str) {
        self.text.extend(["\n", note]);
        if let Some(panel) = &mut self.panel {
            panel.sections.push(note.into());
        }
    }
}

/// What is left of `room` after `text` and a line break.
fn room_beside(text: &str, room: usize) -> usize {
    room.saturating_sub(text.chars().count() + 1)
}

fn game_text(game: &ChannelGame, news: &GameNews, story: &str, standing: &str) -> String {
    match (game.state().kind(), news) {
        (GameKind::TicTacToe, _) | (_, GameNews::None) => {
            format!("{story}\n{}\n{standing}", game.position(&SlackVoice, &EMOJI_GRID))
        }
        (GameKind::Goose, _) => format!("{story}\n{standing}"),
    }
}

fn track_text(game: &ChannelGame) -> String {
    let title = written(&SlackVoice, |out| game.write_title(out));
    let standing = game.standing(&SlackVoice);
    let room = room_beside(&title, room_beside(&standing, LONGEST_TEXT));
    format!("{title}\n{}\n{standing}", track(game.state(), room))
}

fn standings_text(standings: &Standings) -> String {
    let mut lines = Vec::from_iter(standings.lack());
    for (heading, list) in standings.lists() {
        lines.push(format!("*{heading}*"));
        lines.extend(list.iter().map(|(place, results)| {
            let person = SlackVoice.mention(&results.person);
            format!("{place}. {person}: {} won, {} lost, {} drawn", results.won, results.lost, results.drawn)
        }));
    }
    lines.join("\n")
}

pub(super) fn help(game: GameKind) -> SlackReply {
    let own = match game {
        GameKind::TicTacToe => "*Tic-tac-toe*: three in a row wins\n\
             `/ttt @name` starts a game, in which you are X and begin\n\
             `/ttt easy` and `/ttt medium` play the computer; `/ttt computer` plays it at its best\n\
             `/ttt open` offers a game to the channel, and `/ttt join` takes it up\n\
             `/ttt 5` claims a field, from 1 at the top left to 9"
            .to_owned(),
        GameKind::Goose => format!(
            "*The Game of the Goose*: the first on the last square wins\n\
             `/goose @name @name` starts a game, in which you begin; `computer` can be one of the names\n\
             `/goose open` offers a game to the channel; `/goose join` takes a seat, and `/goose start` begins\n\
             `/goose classic @name` and `/goose open classic` choose the board: {}\n\
             `/goose roll` throws the dice\n\
             `/goose skip` has the game throw for a player who has been idle for a minute\n\
             `/goose board` draws the board",
            boards()
        ),
    };
    let command = command_of(game);
    SlackReply::to_caller(format!(
        "{own}\n\
         `{command} status` shows the position and who is next\n\
         `{command} rules` explains the game\n\
         `{command} rematch` plays the last game again\n\
         `{command} top` shows this channel's standings\n\
         `{command} leave` gives up\n\
         `{command} endgame` ends this channel's game, whoever is playing\n\
         `{command} help` shows this"
    ))
}
