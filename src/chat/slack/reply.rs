//! The bot's messages. Under a panel, Slack uses the plain text only for notifications.

use super::button::Button;
use super::track::{progress, track};
use crate::chat::audience::Audience;
use crate::chat::game::{ChannelGame, GameNews};
use crate::chat::report::{ChatReport, position, title};
use crate::chat::store::Revision;
use crate::chat::voice::{Voice, packed};
use crate::command::Family;
use crate::gameplay::InPlay;

/// Slack may split a text of more characters.
const LONGEST_TEXT: usize = 3999;
/// Slack's limit, in characters.
const LONGEST_SECTION: usize = 3000;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct SlackReply {
    /// The channel sees every change, and nothing else.
    pub(super) audience: Audience,
    pub(super) text: String,
    pub(super) panel: Option<Panel>,
}

/// A message with buttons.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Panel {
    pub(super) sections: Vec<String>,
    pub(super) rows: Vec<Vec<Button>>,
    /// What the buttons are good for.
    pub(super) revision: Revision,
}

impl SlackReply {
    pub(super) fn to_caller(text: String) -> Self {
        Self { audience: Audience::Caller, text, panel: None }
    }

    /// `revision` is the channel's after what is reported.
    pub(super) fn reporting(
        report: &ChatReport,
        draws_track: bool,
        revision: Revision,
        voice: Voice<'_>,
    ) -> Self {
        let audience = if report.is_change() { Audience::Channel } else { Audience::Caller };
        let (text, lines) = match report {
            ChatReport::Game(_, game) if draws_track && game.state().kind().family() == Family::Race => {
                return Self { audience, text: track_text(game, voice), panel: None };
            }
            ChatReport::Game(news, game) => game_texts(game, news, voice),
            _ => {
                let text = report.text(voice);
                (text.clone(), vec![text])
            }
        };
        let sections = packed(lines, "\n", LONGEST_SECTION);
        Self { audience, text, panel: buttons(report, voice).map(|rows| Panel { sections, rows, revision }) }
    }

    /// Adds a last line.
    pub(super) fn add_note(&mut self, note: &str) {
        self.text.extend(["\n", note]);
        if let Some(panel) = &mut self.panel {
            panel.sections.push(note.into());
        }
    }
}

/// Those for what can follow, row by row.
fn buttons(report: &ChatReport, voice: Voice<'_>) -> Option<Vec<Vec<Button>>> {
    let words: &[&str] = match report {
        ChatReport::Game(_, game) => match game.state().in_play() {
            _ if game.is_over() => &["rematch"],
            InPlay::Race(_) => &["roll"],
            InPlay::Grid(game) => {
                let numbers = 1..=game.grid.rules().highest_move();
                let moves: Vec<_> = numbers.map(|number| Button::of_move(number, game.grid, voice)).collect();
                return Some(moves.chunks(game.grid.columns().into()).map(Vec::from).collect());
            }
        },
        ChatReport::Offer(_, offer) => match offer.game.kind().family() {
            Family::Grid(_) => &["join"],
            Family::Race => &["join", "start"],
        },
        ChatReport::EndedBy(_) => &["rematch"],
        _ => return None,
    };
    Some(vec![words.iter().map(|word| Button::of_word(word, voice)).collect()])
}

/// The plain text, and the lines of the panel.
fn game_texts(game: &ChannelGame, news: &GameNews, voice: Voice<'_>) -> (String, Vec<String>) {
    let state = game.state();
    let story = game.story(news, voice, |story| story.chars().count() <= LONGEST_SECTION);
    let standing = game.standing(voice);
    let text = match (state.in_play(), news) {
        (InPlay::Grid(_), _) | (_, GameNews::None) => {
            format!("{story}\n{}\n{standing}", position(state, voice))
        }
        (InPlay::Race(_), _) => format!("{story}\n{standing}"),
    };
    let mut lines = Vec::new();
    // A redraw replaces the message that named the game, so each one names it again.
    if !matches!(news, GameNews::Began { .. } | GameNews::None) {
        lines.push(title(state, voice));
    }
    lines.push(story);
    match state.in_play() {
        InPlay::Race(_) => lines.extend(state.players().map(|player| progress(state, player, voice))),
        InPlay::Grid(on) if game.is_over() || on.grid.rules().gravity => lines.push(position(state, voice)),
        // The buttons are the grid.
        InPlay::Grid(_) => {}
    }
    lines.push(standing);
    (text, lines)
}

fn track_text(game: &ChannelGame, voice: Voice<'_>) -> String {
    let title = title(game.state(), voice);
    let standing = game.standing(voice);
    let room = LONGEST_TEXT.saturating_sub(format!("{title}\n\n{standing}").chars().count());
    format!("{title}\n{}\n{standing}", track(game.state(), room, voice))
}
