//! `rules`: a Goose board explained in sentences made from the board itself.

use super::{Canvas, Role};
use crate::gameplay::State;
use crate::goose::{Board, Collision, Effect, Overshoot, Square, Turns};
use crate::text::{counted, listed};

pub(super) fn write_rules(out: &mut impl Canvas, state: &State, turns_kept: bool) {
    let board = state.board();
    out.put(Role::Strong, &format!("Goose on {}", state.board_title()));
    for sentence in general_rules(board, if turns_kept { Turns::Strict } else { board.turns }) {
        out.text(&format!("\n{sentence}"));
    }
    for opening in &board.openings {
        out.text(&format!("\nA throw of {} from Start goes straight to {}.", opening.faces, opening.to));
    }
    for squares in alike_cells(board) {
        write_cells(out, board, &squares);
    }
}

fn general_rules(board: &Board, turns: Turns) -> [String; 5] {
    let last = board.last();
    let dice = [
        "one die and move by its face",
        "two dice and move by their sum",
        "three dice and move by their sum",
    ];
    [
        format!("Everyone begins on Start, and the first to end a move on {last} wins."),
        format!("You throw {}.", dice[board.dice.count() - 1]),
        match turns {
            Turns::Strict => "Players move in the order they joined.".into(),
            Turns::Free => "Anyone may move at any time.".into(),
        },
        match board.overshoot {
            Overshoot::Bounce => format!("A move past {last} bounces: the rest is counted backwards."),
            Overshoot::Stay => format!("A throw that would pass {last} is lost, and you stay where you are."),
            Overshoot::Win => format!("A move past {last} wins too."),
        },
        match board.collision {
            Collision::Swap => {
                "If you end on another player, they go to the square that you came from.".into()
            }
            Collision::Block => "If you would end on another player, you stay where you were.".into(),
            Collision::Share => "Players may share a square.".into(),
        },
    ]
}

/// The special squares, gathered into groups that one sentence can describe.
fn alike_cells(board: &Board) -> Vec<Vec<Square>> {
    let likeness = |square| {
        let look = board.look(square);
        let effect = Some(board.effect(square)).filter(|effect| !matches!(effect, Effect::JumpTo(_)));
        (look.name, look.meaning, effect)
    };
    let mut groups: Vec<Vec<Square>> = Vec::new();
    for square in
        board.squares().filter(|&square| !matches!(board.effect(square), Effect::Nothing | Effect::Win))
    {
        match groups.iter_mut().find(|group| likeness(group[0]) == likeness(square)) {
            Some(group) => group.push(square),
            None => groups.push(vec![square]),
        }
    }
    groups
}

fn write_cells(out: &mut impl Canvas, board: &Board, squares: &[Square]) {
    let look = board.look(squares[0]);
    out.text(&format!("\nOn {}", listed(squares, "or")));
    if let Some(name) = look.name {
        out.text(", ");
        out.put(Role::Cell(look.meaning), name);
        out.text(",");
    }
    let target = |&square: &Square| match board.effect(square) {
        Effect::JumpTo(to) if squares.len() > 1 => Some(format!("{square} to {to}")),
        _ => None,
    };
    out.text(&match board.effect(squares[0]) {
        Effect::MoveAgain => " you move again by the same throw.".into(),
        Effect::JumpTo(to) if squares.len() == 1 => format!(" you jump to {to}."),
        Effect::JumpTo(_) => format!(" you jump: from {}.", listed(squares.iter().filter_map(target), "and")),
        Effect::MissTurns(turns) => format!(" you miss {}.", counted(turns.into(), "turn")),
        Effect::HoldUntilJoined => " you are trapped until another player lands there.".into(),
        Effect::Nothing | Effect::Win => " nothing happens.".into(),
    });
}
