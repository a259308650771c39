//! Where things stand: the turn, the ending, the players' places and the score.

use super::facts::write_square;
use super::tictactoe;
use crate::gameplay::{Ending, Player, PlayerId, State};
use crate::render::{Canvas, Role, Viewport};
use crate::text::counted;

/// Whether there is a turn or an ending to speak of.
pub(crate) fn has_standing(state: &State) -> bool {
    state.ending().is_some() || state.turn().is_some() || state.grid().is_some()
}

/// Whose turn it is, or how the game has ended.
pub(crate) fn write_standing(out: &mut impl Canvas, state: &State) {
    match (state.ending(), state.next_player()) {
        (Some(ending), _) => write_ending(out, ending),
        (None, Some(player)) => {
            out.text("It is ");
            out.says(player.id(), "'s turn");
            if let Some(mark) = player.mark() {
                out.text(" (");
                tictactoe::write_mark(out, mark);
                out.text(")");
            }
        }
        (None, None) => out.prose(Role::Plain, "Waiting for `add player <name>` or `add computer`"),
    }
}

pub(crate) fn write_ending(out: &mut impl Canvas, ending: &Ending) {
    match ending {
        Ending::Won(winner) => {
            out.says(winner, " ");
            out.put(Role::Victory, "Wins!!");
        }
        Ending::Draw => out.put(Role::Strong, "It is a draw"),
        Ending::Deadlock => out.text("Nobody can throw again, so the game ends with no winner"),
        Ending::Stopped => out.text("The game ends with no winner"),
    }
}

pub(crate) fn write_players<'a>(out: &mut impl Canvas, players: impl IntoIterator<Item = &'a PlayerId>) {
    let mut players = players.into_iter().peekable();
    if players.peek().is_none() {
        out.text("no players");
    }
    for (seat, player) in players.enumerate() {
        out.text(if seat == 0 { "players: " } else { ", " });
        out.player(player);
    }
}

/// A Goose position on one line.
pub(crate) fn write_summary(out: &mut impl Canvas, state: &State) {
    if state.players().len() == 0 {
        out.text("There are no players");
    }
    for player in state.players() {
        out.text(if player.seat() > 0 { ", " } else { "" });
        out.says(player.id(), " is on ");
        write_square(out, player.token().unwrap_or_default().square);
    }
}

/// A game in a line or two: which it is, where everyone stands, and how it ended if it has.
pub(crate) fn write_game_in_short(out: &mut impl Canvas, state: &State) {
    if let Some(grid) = state.grid() {
        out.text("Tic-tac-toe. ");
        tictactoe::write_marks_of(out, state);
        out.text(&format!(": {grid}"));
    } else {
        out.text(&format!("Goose on {}. ", state.board_title()));
        write_summary(out, state);
    }
    if let Some(ending) = state.ending() {
        out.text(". ");
        write_ending(out, ending);
    }
}

pub(crate) fn write_status(out: &mut impl Canvas, state: &State, viewport: Viewport) {
    if let Some(grid) = state.grid() {
        out.put(Role::Strong, "Tic-tac-toe");
        out.text(": ");
        tictactoe::write_marks_of(out, state);
        for (index, waiting) in state.players().filter(|player| player.mark().is_none()).enumerate() {
            out.text(if index == 0 { "; waiting: " } else { ", " });
            out.player(waiting.id());
        }
        out.text("\n");
        tictactoe::write_grid(out, grid, viewport);
    } else {
        out.put(Role::Strong, &format!("Goose on {}", state.board_title()));
        state.players().for_each(|player| write_whereabouts(out, state, player));
    }
    out.text("\n");
    match state.next_player().filter(|_| !has_standing(state)) {
        Some(next) => out.says(next.id(), " is next, but anyone may move"),
        None => write_standing(out, state),
    }
}

fn write_whereabouts(out: &mut impl Canvas, state: &State, player: Player<'_>) {
    let token = player.token().unwrap_or_default();
    out.text("\n");
    out.says(player.id(), &format!(" is on {}", token.square));
    let look = state.board().look(token.square);
    if let Some(name) = look.name {
        out.text(", ");
        out.put(Role::Cell(look.meaning), name);
    }
    if token.has_moved(state.board()) {
        out.text(&format!(", and came from {}", token.previous));
    }
    if token.rest > 0 {
        out.text(&format!(" (resting for {})", counted(token.rest.into(), "more turn")));
    } else if player.is_trapped() {
        out.text(" (trapped)");
    }
}

/// `Score - Ann: 2, Player 2: 1, draws: 1`.
pub(crate) fn write_score(out: &mut impl Canvas, state: &State) {
    out.text(if state.players().len() == 0 { "Score - no players" } else { "Score -" });
    for player in state.players() {
        out.text(if player.seat() > 0 { ", " } else { " " });
        out.says(player.id(), &format!(": {}", player.wins()));
    }
    if state.draws() > 0 {
        out.text(&format!(", draws: {}", state.draws()));
    }
}
