//! The sentences of a Goose move. Scripts compare them byte for byte.

use super::{Canvas, Role};
use crate::gameplay::{Member, State};
use crate::goose::{Board, Effect, Event, Finish, Square, Step, Throw};
use crate::text::counted;

#[inline(always)]
pub(super) fn write_event(out: &mut impl Canvas, state: &State, event: &Event) {
    let (board, members) = (state.board(), state.members());
    match *event {
        Event::Threw { seat, throw } => {
            out.player(&members[seat]);
            out.text(" rolls ");
            write_throw(out, throw);
        }
        Event::Travelled { seat, step } => write_step(out, board, &members[seat], step),
        Event::Swapped { on, victim, to } => {
            write_meeting(out, on, &members[victim]);
            out.text(", who returns to ");
            write_square(out, to);
        }
        Event::Blocked { seat, on, by, stays_on } => {
            write_meeting(out, on, &members[by]);
            out.text(", so ");
            out.player(&members[seat]);
            out.text(" stays on ");
            write_square(out, stays_on);
        }
        Event::Rests { seat, turns } => {
            out.player(&members[seat]);
            out.text(&format!(" rests for {}", counted(turns.into(), "turn")));
        }
        Event::Trapped { seat } => {
            out.player(&members[seat]);
            out.text(" is trapped");
        }
        Event::Freed { seat, from, by } => {
            out.player(&members[seat]);
            out.text(" is freed from ");
            let look = board.look(from);
            out.put(Role::Cell(look.meaning), look.name.unwrap_or("the trap"));
            out.text(" by ");
            out.player(&members[by]);
        }
        Event::MissedTurn { seat, trapped } => {
            out.player(&members[seat]);
            out.text(if trapped { " is trapped and misses a turn" } else { " misses a turn" });
        }
        Event::Finished(Finish::Won { seat }) => {
            out.player(&members[seat]);
            write_wins(out);
        }
        Event::Finished(Finish::NoWinner) => out.text(DEADLOCK),
    }
}

pub(super) const DEADLOCK: &str = "Nobody can throw again, so the game ends with no winner";

pub(super) fn write_wins(out: &mut impl Canvas) {
    out.text(" ");
    out.put(Role::Victory, "Wins!!");
}

#[inline(always)]
fn write_throw(out: &mut impl Canvas, throw: Throw) {
    match throw {
        Throw::Total(total) => out.number(Role::Strong, total.into()),
        Throw::Faces(faces) => {
            for (index, &face) in faces.as_slice().iter().enumerate() {
                if index > 0 {
                    out.text(", ");
                }
                out.number(Role::Strong, face.into());
            }
        }
    }
}

#[inline(always)]
fn write_step(out: &mut impl Canvas, board: &Board, mover: &Member, step: Step) {
    out.player(mover);
    let to = match step {
        Step::Opened { to } => {
            out.text(" throws an opening and moves from Start to ");
            to
        }
        Step::Moved { from, to } => {
            out.text(" moves from ");
            write_square(out, from);
            out.text(" to ");
            to
        }
        Step::MovedAgain { to } => {
            out.text(" moves again and goes to ");
            to
        }
        Step::Bounced { to } => {
            out.text(" bounces! ");
            out.player(mover);
            out.text(" returns to ");
            to
        }
        Step::Jumped { to } => {
            out.text(" jumps to ");
            to
        }
        Step::Overshot { stays_on } => {
            out.text(&format!(" would pass {} and stays on {stays_on}", board.last()));
            return;
        }
    };
    write_arrival(out, board, to);
}

/// `7`, `5, The Goose`, or for a named cell that nobody stays on just `The Bridge`.
#[inline(always)]
fn write_arrival(out: &mut impl Canvas, board: &Board, square: Square) {
    let look = board.look(square);
    let Some(name) = look.name else { return write_square(out, square) };
    if !matches!(board.effect(square), Effect::JumpTo(_)) {
        write_square(out, square);
        out.text(", ");
    }
    out.put(Role::Cell(look.meaning), name);
}

#[inline(always)]
pub(super) fn write_square(out: &mut impl Canvas, square: Square) {
    if square == Square::START { out.text("Start") } else { out.number(Role::Plain, square.0) }
}

fn write_meeting(out: &mut impl Canvas, square: Square, met: &Member) {
    out.text("On ");
    write_square(out, square);
    out.text(" there is ");
    out.player(met);
}
