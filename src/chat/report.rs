//! What an accepted command gives back, told in the sentences of `render` with people in the place of players.

use super::game::Game;
use super::people::Person;
use super::voice::Voice;
use crate::gameplay::{self, Event, Reply, View};
use crate::render::{Canvas, Layout, Role, write_reply};
use crate::tictactoe::{Field, Mark};

pub(super) enum ChatReport {
    /// A start or a move.
    Played(Game),
    GaveUp {
        who: Person,
        game: Game,
    },
    Ended {
        by: Person,
    },
    /// Nothing has changed.
    Shown(Game),
}

impl ChatReport {
    pub(super) fn game(&self) -> Option<&Game> {
        match self {
            Self::Played(game) | Self::GaveUp { game, .. } | Self::Shown(game) => Some(game),
            Self::Ended { .. } => None,
        }
    }

    /// What happened, with a line for each throw.
    pub(super) fn story(&self, voice: &dyn Voice) -> String {
        match self {
            Self::Played(game) => game.tell(game.events(), voice),
            Self::GaveUp { who, game } => match game.tell(game.events(), voice).as_str() {
                "" => format!("{} gives up", voice.mention(who)),
                sequel => format!("{} gives up\n{sequel}", voice.mention(who)),
            },
            Self::Ended { by } => format!("{} ends the game, with no winner", voice.mention(by)),
            Self::Shown(game) => match game.state().game {
                gameplay::Game::TicTacToe(_) => format!("Tic-tac-toe: {}", game.tell(&[Event::Seats], voice)),
                gameplay::Game::Goose(_) => format!("Goose on {}", voice.escape(&game.state().board_title())),
            },
        }
    }
}

/// How a service draws the grid of tic-tac-toe.
pub(super) struct GridStyle {
    pub(super) field: fn(Field, Option<Mark>) -> String,
    pub(super) between_fields: &'static str,
    pub(super) between_rows: &'static str,
}

impl Game {
    /// Who is next, or how it ended.
    pub(super) fn standing(&self, voice: &dyn Voice) -> String {
        self.tell(&[Event::Standing], voice)
    }

    /// The grid, or where everyone is on the track.
    pub(super) fn position(&self, voice: &dyn Voice, style: &GridStyle) -> String {
        let gameplay::Game::TicTacToe(duel) = &self.state().game else {
            return self.tell(&[Event::Show(View::Summary)], voice);
        };
        let fields: Vec<_> =
            Field::all().map(|field| (style.field)(field, duel.grid.mark_on(field))).collect();
        let rows: Vec<_> = fields.chunks(3).map(|row| row.join(style.between_fields)).collect();
        rows.join(style.between_rows)
    }

    fn tell(&self, events: &[Event], voice: &dyn Voice) -> String {
        self.draw(events, voice, Layout::default()).text
    }

    pub(super) fn draw<'a>(&'a self, events: &[Event], voice: &'a dyn Voice, layout: Layout) -> Message<'a> {
        let mut message = Message { game: self, voice, text: String::new(), first_player: None };
        write_reply(&mut message, &Reply::showing(self.state(), events), layout);
        message
    }
}

/// A canvas that mentions the players and escapes the rest.
pub(super) struct Message<'a> {
    game: &'a Game,
    voice: &'a dyn Voice,
    text: String,
    /// Where in the text a player is first named.
    first_player: Option<usize>,
}

impl Message<'_> {
    /// The lines before the first that names a player, and the rest.
    pub(super) fn split_at_players(&self) -> (&str, &str) {
        let line_start = self.first_player.and_then(|at| self.text[..at].rfind('\n'));
        self.text.split_at(line_start.unwrap_or(self.text.len()))
    }
}

impl Canvas for Message<'_> {
    fn put(&mut self, role: Role, text: &str) {
        let is_player = matches!(role, Role::Player(_));
        if is_player {
            self.first_player.get_or_insert(self.text.len());
        }
        self.text += &match is_player.then(|| self.game.person(text)).flatten() {
            Some(person) => self.voice.mention(person),
            None => self.voice.escape(text),
        };
    }
}
