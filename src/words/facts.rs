//! The sentence for each fact. Scripts compare them byte for byte.

use super::status::write_players;
use super::tictactoe::{write_marks, write_marks_of};
use crate::gameplay::{Event, PlayerId, State};
use crate::goose::{Board, Faces, Forfeit, Movement, Square};
use crate::render::{Canvas, Role};
use crate::text::counted;

/// Writes a line for each throw, and under it the texts of its squares. How the game ended is left to the
/// standing, which comes last. Returns what must stand before anything that follows.
pub(crate) fn write_facts(out: &mut impl Canvas, state: &State, events: &[Event]) -> &'static str {
    // `new ttt Ann Bob` says who has which mark, and not that they joined.
    let events =
        &events[events.iter().position(|event| matches!(event, Event::TicTacToeBegan { .. })).unwrap_or(0)..];
    let mut gap = "";
    for line in events.chunk_by(|_, next| !matches!(next, Event::Threw { .. })) {
        gap = if gap.is_empty() { "" } else { "\n" };
        for event in line.iter().filter(|event| !matches!(event, Event::Read { .. } | Event::Ended(_))) {
            out.text(gap);
            write_fact(out, state, event);
            gap = ". ";
        }
        let mut last_text = "";
        for event in line {
            if let Event::Read { text, .. } = event
                && text != std::mem::replace(&mut last_text, text)
            {
                out.text("\n");
                out.put(Role::Quotation, text);
                gap = "\n";
            }
        }
    }
    gap
}

/// One sentence, without its full stop.
pub(crate) fn write_fact(out: &mut impl Canvas, state: &State, event: &Event) {
    let board = state.board();
    match event {
        &Event::Threw { ref player, dice, total } => write_throw(out, player, dice, total),
        &Event::Moved { ref player, from, to, by } => write_leg(out, board, player, (from, to), by),
        Event::Stayed { player, on, cause: Forfeit::Overshoot } => {
            out.says(player, &format!(" would pass {} and stays on {on}", board.last()));
        }
        Event::Stayed { player, cause: Forfeit::NoEntry, .. } => {
            let totals = crate::text::listed(&board.description().enter_on, "or");
            out.says(player, &format!(" needs {totals} to set out and stays on Start"));
        }
        Event::Read { text, .. } => out.put(Role::Quotation, text),
        Event::Blocked { player, on, by, stays_on } => {
            write_meeting(out, *on, by);
            out.text(", so ");
            out.says(player, &format!(" stays on {stays_on}"));
        }
        Event::Swapped { player, from, to, .. } => {
            write_meeting(out, *from, player);
            out.text(if board.is_trap(*from) { ", who is freed and goes to " } else { ", who returns to " });
            write_square(out, *to);
        }
        Event::Rests { player, turns, .. } => {
            out.says(player, &format!(" rests for {}", counted((*turns).into(), "turn")))
        }
        Event::Trapped { player, .. } => out.says(player, " is trapped"),
        Event::Freed { player, from, by } => {
            let look = board.look(*from);
            out.says(player, " is freed from ");
            out.put(Role::Cell(look.meaning), look.name.unwrap_or("the trap"));
            out.text(" by ");
            out.player(by);
        }
        Event::ThrowsAgain { player } => out.says(player, " throws again"),
        Event::MissedTurn { player, trapped: true } => out.says(player, " is trapped and misses a turn"),
        Event::MissedTurn { player, trapped: false } => out.says(player, " misses a turn"),
        Event::Placed { player, to, .. } => out.says(player, &format!(" is placed on {to}")),
        Event::Claimed { player, field, .. } => {
            out.says(player, " takes ");
            out.number(Role::Strong, field.number().into());
        }
        Event::Joined { mark, .. } => {
            write_players(out, state.players().map(|player| player.id()));
            if mark.is_some() {
                out.text("\n");
                write_marks_of(out, state);
            }
        }
        Event::Left { player } => {
            out.says(player, " leaves; ");
            write_players(out, state.players().map(|player| player.id()));
        }
        Event::LevelChanged { player, level } => {
            out.says(player, &format!(" now plays at level {}", level.word()))
        }
        Event::GooseBegan { board, players } => {
            out.text(&format!("New Goose game on {board}; "));
            write_players(out, players);
        }
        Event::TicTacToeBegan { x, o } => {
            out.text("New game of tic-tac-toe. ");
            write_marks(out, [x.as_ref(), o.as_ref()]);
        }
        Event::Ended(ending) => super::status::write_ending(out, ending),
        Event::Reset { board } => out.text(&format!("Reset to Goose on {board}; no players")),
        Event::Undone => out.text("Undone"),
        Event::Redone => out.text("Redone"),
        Event::Saved { file } => out.text(&format!("Saved to {file}")),
        Event::Loaded { file } => out.text(&format!("Loaded {file}")),
    }
}

fn write_throw(out: &mut impl Canvas, player: &PlayerId, dice: Option<Faces>, total: u8) {
    out.player(player);
    for (index, &number) in dice.as_ref().map_or(&[total][..], Faces::as_slice).iter().enumerate() {
        out.text(if index == 0 { " rolls " } else { ", " });
        out.number(Role::Strong, number.into());
    }
}

fn write_leg(
    out: &mut impl Canvas,
    board: &Board,
    player: &PlayerId,
    (from, to): (Square, Square),
    by: Movement,
) {
    out.player(player);
    match by {
        Movement::Throw => {
            out.text(" moves from ");
            write_square(out, from);
            out.text(" to ");
        }
        Movement::Opening => out.text(" throws an opening and moves from Start to "),
        Movement::Goose => out.text(" moves again and goes to "),
        Movement::Bounce => {
            out.text(" bounces! ");
            out.says(player, " returns to ");
        }
        Movement::Jump => out.text(" jumps to "),
        Movement::Snake => out.text(" slides down to "),
        Movement::Ladder => out.text(" climbs to "),
        Movement::Shift => {
            out.text(&format!(
                " goes {} {} to ",
                if to > from { "on" } else { "back" },
                to.0.abs_diff(from.0)
            ));
        }
    }
    let look = board.look(to);
    let Some(name) = look.name else { return write_square(out, to) };
    // The kata says `to The Bridge` of a jump, and so does every basic board. The others always give the number.
    if !(board.effect(to).target().is_some() && board.description().is_worded_like_the_kata()) {
        write_square(out, to);
        out.text(", ");
    }
    out.put(Role::Cell(look.meaning), name);
}

pub(crate) fn write_square(out: &mut impl Canvas, square: Square) {
    if square == Square::START { out.text("Start") } else { out.number(Role::Plain, square.0) }
}

fn write_meeting(out: &mut impl Canvas, square: Square, met: &PlayerId) {
    out.text("On ");
    write_square(out, square);
    out.text(" there is ");
    out.player(met);
}
