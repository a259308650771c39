//! Where things stand: the turn, the ending, the players' places and the score.

use super::race::{DEADLOCK, write_square, write_wins};
use super::{Canvas, Layout, Role, duel};
use crate::gameplay::{Ending, Game, State};
use crate::goose::Position;
use crate::text::{Name, counted};

/// Whether there is a turn or an ending to speak of.
#[inline]
pub(super) fn has_standing(state: &State) -> bool {
    state.ending.is_some() || state.seat_on_turn().is_some() || matches!(state.game, Game::TicTacToe(_))
}

pub(super) fn write_standing(out: &mut impl Canvas, state: &State) {
    match (&state.ending, state.next_seat()) {
        (Some(Ending::Won(winner)), _) => {
            write_name(out, state, winner);
            write_wins(out);
        }
        (Some(Ending::Draw), _) => out.put(Role::Strong, "It is a draw"),
        (Some(Ending::Deadlock), _) => out.text(DEADLOCK),
        (Some(Ending::Stopped), _) => out.text("The game ends with no winner"),
        (None, Some(seat)) => {
            out.text("It is ");
            out.player(&state.members()[seat]);
            out.text("'s turn");
            if let Game::TicTacToe(duel) = &state.game {
                out.text(" (");
                duel::write_mark(out, duel.grid.turn());
                out.text(")");
            }
        }
        (None, None) => out.prose(Role::Plain, "Waiting for `add player <name>` or `add computer`"),
    }
}

/// A name in its player's colour; in a colour of its own if they have left.
pub(super) fn write_name(out: &mut impl Canvas, state: &State, name: &Name) {
    match state.find(name.as_str()) {
        Some(seat) => out.put(Role::Player(state.members()[seat].colour), name.as_str()),
        None => out.put(Role::Player(u8::MAX), name.as_str()),
    }
}

/// A Goose position on one line.
pub(super) fn write_summary(out: &mut impl Canvas, state: &State) {
    if state.members().is_empty() {
        out.text("There are no players");
    }
    for (seat, player) in state.players().enumerate() {
        out.text(if seat > 0 { ", " } else { "" });
        out.player(player.member);
        out.text(" is on ");
        write_square(out, player.token.unwrap_or_default().square);
    }
}

pub(super) fn write_status(out: &mut impl Canvas, state: &State, layout: Layout) {
    match &state.game {
        Game::Goose(position) => {
            out.put(Role::Strong, &format!("Goose on {}", state.board_title()));
            (0..state.members().len()).for_each(|seat| write_whereabouts(out, state, position, seat));
        }
        Game::TicTacToe(game) => {
            out.put(Role::Strong, "Tic-tac-toe");
            out.text(": ");
            duel::write_seats(out, state);
            for (index, waiting) in state.players().filter(|player| player.mark.is_none()).enumerate() {
                out.text(if index == 0 { "; waiting: " } else { ", " });
                out.player(waiting.member);
            }
            out.text("\n");
            duel::write_grid(out, game.grid, layout);
        }
    }
    out.text("\n");
    match state.next_seat().filter(|_| !has_standing(state)) {
        Some(seat) => {
            out.player(&state.members()[seat]);
            out.text(" is next, but anyone may move");
        }
        None => write_standing(out, state),
    }
}

fn write_whereabouts(out: &mut impl Canvas, state: &State, position: &Position, seat: usize) {
    let token = position.tokens[seat];
    out.text("\n");
    out.player(&state.members()[seat]);
    out.text(&format!(" is on {}", token.square));
    let look = state.board().look(token.square);
    if let Some(name) = look.name {
        out.text(", ");
        out.put(Role::Cell(look.meaning), name);
    }
    if token != Default::default() {
        out.text(&format!(", and came from {}", token.previous));
    }
    if token.rest > 0 {
        out.text(&format!(" (resting for {})", counted(token.rest.into(), "more turn")));
    } else if position.is_trapped(state.board(), seat) {
        out.text(" (trapped)");
    }
}

/// `Score - Ann: 2, Player 2: 1, draws: 1`.
pub(crate) fn write_score(out: &mut impl Canvas, state: &State) {
    out.text("Score -");
    for (seat, member) in state.members().iter().enumerate() {
        out.text(if seat > 0 { ", " } else { " " });
        out.player(member);
        out.text(&format!(": {}", member.wins));
    }
    if state.draws() > 0 {
        out.text(&format!(", draws: {}", state.draws()));
    }
}
