//! A message with buttons. Slack then uses the plain text only for notifications.

use super::button::Button;
use super::voice::{EMOJI_GRID, SlackVoice};
use crate::chat::game::{ChannelGame, GameNews};
use crate::chat::store::Revision;
use crate::chat::voice::{packed, written};
use crate::gameplay::{Player, State};
use crate::grid::Field;
use crate::render::Canvas;

/// Slack's limit, in characters.
const LONGEST_SECTION: usize = 3000;
const BAR_LENGTH: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Panel {
    pub(super) sections: Vec<String>,
    pub(super) rows: Vec<Vec<Button>>,
    /// What the buttons are good for.
    pub(super) revision: Revision,
}

impl Panel {
    pub(super) fn new(lines: Vec<String>, rows: Vec<Vec<Button>>, revision: Revision) -> Self {
        Self { sections: packed(lines, "\n", LONGEST_SECTION), rows, revision }
    }

    /// `story` and `standing` are as the plain text has them.
    pub(super) fn of_game(
        game: &ChannelGame,
        news: &GameNews,
        story: String,
        standing: String,
        revision: Revision,
    ) -> Self {
        let state = game.state();
        let mut lines = Vec::new();
        // A redraw replaces the message that named the game, so each one names it again.
        if !matches!(news, GameNews::Began { .. } | GameNews::None) {
            lines.push(written(&SlackVoice, |out| game.write_title(out)));
        }
        let fits = story.chars().count() <= LONGEST_SECTION;
        lines.push(if fits { story } else { game.story(news, &SlackVoice, LONGEST_SECTION) });
        match state.grid() {
            None => lines.extend(state.players().map(|player| progress(state, player))),
            Some(_) if game.is_over() => lines.push(game.position(&SlackVoice, &EMOJI_GRID)),
            Some(_) => {}
        }
        lines.push(standing);
        let rows = match state.grid() {
            _ if game.is_over() => vec![vec![Button::Rematch]],
            None => vec![vec![Button::Roll]],
            Some(grid) => {
                let fields: Vec<_> =
                    Field::all().map(|field| Button::Field(field, grid.mark_on(field))).collect();
                fields.chunks(3).map(Vec::from).collect()
            }
        };
        Self::new(lines, rows, revision)
    }
}

/// Such as `▰▰▰▰▱▱▱▱▱▱ @ann on 31, trapped`. Only the last square fills the bar.
fn progress(state: &State, player: Player<'_>) -> String {
    let square = player.token().unwrap_or_default().square;
    let filled = usize::from(square.0) * BAR_LENGTH / usize::from(state.board().last().0);
    let bar: String = (0..BAR_LENGTH).map(|step| if step < filled { '▰' } else { '▱' }).collect();
    let delay = match player.rest() {
        _ if player.is_trapped() => ", trapped",
        0 => "",
        _ => ", resting",
    };
    written(&SlackVoice, |out| {
        out.text(&format!("{bar} "));
        out.says(player.id(), &format!(" on {square}{delay}"));
    })
}
