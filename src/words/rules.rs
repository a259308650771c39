//! `rules`: a Goose board explained in sentences made from the board itself.

use crate::goose::{Board, Collision, Effect, Meaning, Movement, Overshoot, Release, Square, Turns};
use crate::render::{Canvas, Role};
use crate::text::{counted, grouped, listed};

pub(crate) fn write_rules(out: &mut impl Canvas, board: &Board, title: &str, turns: Turns) {
    out.put(Role::Strong, &format!("Goose on {title}"));
    out.text("\n");
    for line in board.about().into_iter().flat_map(str::lines) {
        out.put(Role::Quotation, line);
        out.text("\n");
    }
    let order = match turns {
        Turns::Strict => "Players move in the order they joined.",
        Turns::Free => "Anyone may move at any time.",
    };
    write_board_rules(out, board, order);
}

/// A sentence on each line, without a heading or the author's own words. `order` says who moves when.
pub(crate) fn write_board_rules(out: &mut impl Canvas, board: &Board, order: &str) {
    out.text(&general_rules(board, order).join("\n"));
    for squares in alike_cells(board) {
        write_cells(out, board, &squares);
    }
    let would_act = |square| board.effect(square).acts() && !board.effect(square).holds();
    if board.squares().any(|square| matches!(board.effect(square), Effect::StopOn { to, by: Movement::Shift, .. } if would_act(to))) {
        out.text("\nThe square that you go on or back to moves you no further, and earns no throw.");
    }
}

fn general_rules(board: &Board, order: &str) -> Vec<String> {
    let (rules, last) = (board.description(), board.last());
    let mut sentences = vec![beginning(board), throwing(board)];
    if !rules.enter_on.is_empty() {
        sentences.push(format!("You leave Start only with a throw of {}.", listed(&rules.enter_on, "or")));
    }
    if !rules.again_on.is_empty() {
        let holds = board.squares().any(|square| board.effect(square).holds());
        let unless = if holds { ", unless it ends where you must wait" } else { "" };
        sentences
            .push(format!("After a throw of {} you throw again{unless}.", listed(&rules.again_on, "or")));
    }
    sentences.extend([
        order.into(),
        match rules.overshoot {
            Overshoot::Bounce => format!("A move past {last} bounces: the rest is counted backwards."),
            Overshoot::Stay => format!("A throw that would pass {last} is lost, and you stay where you are."),
            Overshoot::Win => format!("A move past {last} wins too."),
        },
        match rules.collision {
            Collision::Swap => {
                "If you end on another player, they go to the square that you came from.".into()
            }
            Collision::Block => "If you would end on another player, you stay where you were.".into(),
            Collision::Share => "Players may share a square.".into(),
        },
    ]);
    let openings = rules.openings.iter();
    sentences.extend(
        openings.map(|opening| {
            format!("A throw of {} from Start goes straight to {}.", opening.faces, opening.to)
        }),
    );
    sentences
}

fn beginning(board: &Board) -> String {
    let (starts, last) = (&board.description().head_start, board.last());
    if starts.iter().all(|&square| square == Square::START) {
        return format!("Everyone begins on Start, and the first to end a move on {last} wins.");
    }
    format!(
        "In turn order, players begin on {}, and any others on Start.\nThe first to end a move on {last} wins.",
        listed(starts, "and")
    )
}

fn throwing(board: &Board) -> String {
    let dice = board.dice();
    let sides = match dice.sides() {
        6 => String::new(),
        sides => format!(" with {sides} sides"),
    };
    match dice.count() {
        1 => format!("You throw one die{sides} and move by its face."),
        count => format!(
            "You throw {} dice{sides} and move by their sum.",
            if count == 2 { "two" } else { "three" }
        ),
    }
}

/// The squares worth a word, gathered into groups that one sentence can describe.
fn alike_cells(board: &Board) -> Vec<Vec<Square>> {
    let likeness =
        |square| (board.look(square).name, board.look(square).meaning, what_happens(board, square));
    let is_notable = |&square: &Square| {
        let look = board.look(square);
        look.name.is_some() || !matches!(look.meaning, Meaning::Plain | Meaning::Goal)
    };
    grouped(board.squares().filter(is_notable), |&square| likeness(square))
}

/// What a cell does, leaving out where a jump leads.
fn what_happens(board: &Board, square: Square) -> String {
    match board.effect(square) {
        Effect::MoveAgain => "you move again by the same throw".into(),
        Effect::JumpTo { by: Movement::Snake, .. } => "you slide down".into(),
        Effect::JumpTo { by: Movement::Ladder, .. } => "you climb".into(),
        Effect::StopOn { to, by: Movement::Shift, again } => format!(
            "you go {} {}{}",
            if to > square { "on" } else { "back" },
            counted(to.0.abs_diff(square.0).into(), "square"),
            if again { " and throw again" } else { "" }
        ),
        Effect::JumpTo { .. } | Effect::StopOn { .. } => "you jump".into(),
        Effect::ThrowAgain => "you throw again".into(),
        Effect::MissTurns(turns) => format!("you miss {}", counted(turns.into(), "turn")),
        Effect::HoldUntilJoined => match board.description().release {
            Release::Share => "you are trapped until another player lands there".into(),
            Release::Swap => "you are trapped until another player takes your place".into(),
        },
        Effect::Nothing if square == Square::START => "the race begins".into(),
        Effect::Nothing if board.text(square).is_some() => "there is something to read".into(),
        Effect::Nothing => "nothing happens".into(),
        Effect::Ask => "you answer a question".into(),
        Effect::Win => "you win".into(),
    }
}

/// Where the jumps on `squares` lead, and what follows; nothing for other cells.
fn where_to(board: &Board, squares: &[Square]) -> String {
    let jump = |&from: &Square| match board.effect(from) {
        Effect::StopOn { by: Movement::Shift, .. } => None,
        effect => Some((from, effect.target()?)),
    };
    let jumps: Vec<(Square, Square)> = squares.iter().filter_map(jump).collect();
    let again = if board.effect(squares[0]).throws_again() { " and throw again" } else { "" };
    let is_chain = jumps.windows(2).all(|pair| pair[0].1 == pair[1].0) && !again.is_empty();
    match jumps[..] {
        [] => String::new(),
        [(_, to)] => format!(" to {to}{again}"),
        [(first, _), (_, to)] if is_chain && to == first => format!(" to the other{again}"),
        [.., (from, to)] if is_chain => format!(" to the next of them{again}; {from} leads to {to}"),
        _ => format!(
            "{again}: from {}",
            listed(jumps.iter().map(|(from, to)| format!("{from} to {to}")), "and")
        ),
    }
}

fn write_cells(out: &mut impl Canvas, board: &Board, squares: &[Square]) {
    let look = board.look(squares[0]);
    out.text(&format!("\nOn {}", listed(squares, "or")));
    if let Some(name) = look.name {
        out.text(", ");
        out.put(Role::Cell(look.meaning), name);
        out.text(",");
    }
    out.text(&format!(" {}{}.", what_happens(board, squares[0]), where_to(board, squares)));
}
