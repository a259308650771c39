//! What an accepted command gives back, told in the sentences of `render` with mentions for names.

use super::game::ChannelGame;
use super::voice::Voice;
use crate::gameplay::Account;
use crate::gameplay::{Event, PlayerId};
use crate::render::{Canvas, Role, write_facts, write_marks_of, write_standing, write_summary};
use crate::tictactoe::{Field, Mark};

pub(super) enum ChatReport {
    /// A start or a move.
    Played(ChannelGame),
    GaveUp {
        who: Account,
        game: ChannelGame,
    },
    Ended {
        by: Account,
    },
    /// Nothing has changed.
    Shown(ChannelGame),
}

impl ChatReport {
    pub(super) fn game(&self) -> Option<&ChannelGame> {
        match self {
            Self::Played(game) | Self::GaveUp { game, .. } | Self::Shown(game) => Some(game),
            Self::Ended { .. } => None,
        }
    }

    /// What happened, with a line for each throw.
    pub(super) fn story(&self, voice: &dyn Voice) -> String {
        written(voice, |out| match self {
            Self::Played(game) => _ = write_facts(out, game.state(), game.events()),
            Self::GaveUp { who, game } => {
                out.text += &format!("{} gives up", voice.mention(who));
                if let [Event::Left { .. }, sequel @ ..] = game.events()
                    && !matches!(sequel, [] | [Event::Ended(_)])
                {
                    out.text("\n");
                    write_facts(out, game.state(), sequel);
                }
            }
            Self::Ended { by } => out.text += &format!("{} ends the game, with no winner", voice.mention(by)),
            Self::Shown(game) if game.state().grid().is_some() => {
                out.text("Tic-tac-toe: ");
                write_marks_of(out, game.state());
            }
            Self::Shown(game) => out.text(&format!("Goose on {}", game.state().board_title())),
        })
    }
}

/// How a service draws the grid of tic-tac-toe.
pub(super) struct GridStyle {
    pub(super) field: fn(Field, Option<Mark>) -> String,
    pub(super) between_fields: &'static str,
    pub(super) between_rows: &'static str,
}

impl ChannelGame {
    /// Who is next, or how it ended.
    pub(super) fn standing(&self, voice: &dyn Voice) -> String {
        written(voice, |out| write_standing(out, self.state()))
    }

    /// The grid, or where everyone is on the track.
    pub(super) fn position(&self, voice: &dyn Voice, style: &GridStyle) -> String {
        let Some(grid) = self.state().grid() else {
            return written(voice, |out| write_summary(out, self.state()));
        };
        let fields: Vec<_> = Field::all().map(|field| (style.field)(field, grid.mark_on(field))).collect();
        let rows: Vec<_> = fields.chunks(3).map(|row| row.join(style.between_fields)).collect();
        rows.join(style.between_rows)
    }
}

/// What `write` writes, in the service's markup.
pub(super) fn written(voice: &dyn Voice, write: impl FnOnce(&mut ChatCanvas<'_>)) -> String {
    let mut canvas = ChatCanvas { voice, text: String::new() };
    write(&mut canvas);
    canvas.text
}

/// A canvas that mentions the players and escapes the rest.
pub(super) struct ChatCanvas<'a> {
    voice: &'a dyn Voice,
    text: String,
}

impl Canvas for ChatCanvas<'_> {
    fn put(&mut self, _: Role, text: &str) {
        self.text += &self.voice.escape(text);
    }

    fn player(&mut self, player: &PlayerId) {
        match player.account() {
            Some(account) => self.text += &self.voice.mention(account),
            None => self.text(player.name()),
        }
    }
}
