//! What makes a board unplayable, although each of its values is within range.

use std::collections::{HashMap, HashSet};
use std::fmt::{self, Display};

use super::description::CellDescription;
use super::{Board, Collision, Description, DistinctThrows, Effect, Release, Square, Turns, cell};
use crate::text::listed;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Flaw {
    pub(super) at: KeyPath,
    pub(crate) cause: String,
    /// An earlier value that this one clashes with.
    pub(super) earlier: Option<KeyPath>,
}

/// A value in a board file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct KeyPath {
    pub(super) key: &'static str,
    /// Its place in that key's list.
    pub(super) index: Option<usize>,
    /// A key within that item.
    pub(super) inner: Option<&'static str>,
}

impl KeyPath {
    fn key(key: &'static str) -> Self {
        Self { key, index: None, inner: None }
    }

    fn item(key: &'static str, index: usize) -> Self {
        Self { key, index: Some(index), inner: None }
    }

    fn inner(self, key: &'static str) -> Self {
        Self { inner: Some(key), ..self }
    }

    fn refuse(self, cause: impl Display) -> Result<(), Flaw> {
        Err(Flaw { at: self, cause: cause.to_string(), earlier: None })
    }

    fn refuse_if(self, flawed: bool, cause: impl Display) -> Result<(), Flaw> {
        if flawed { self.refuse(cause) } else { Ok(()) }
    }
}

/// A place where the file speaks of a square.
struct Claim {
    square: Square,
    at: KeyPath,
    /// Whether it gives the square an effect.
    acts: bool,
}

fn claims(board: &Description) -> impl Iterator<Item = Claim> {
    let numbered = |key, squares: Vec<Square>| {
        squares.into_iter().enumerate().map(move |(index, square)| Claim {
            square,
            at: KeyPath::item(key, index),
            acts: true,
        })
    };
    let starts = |pairs: &[(Square, Square)]| pairs.iter().map(|&(from, _)| from).collect();
    let cells = board.cells.iter().enumerate().map(|(index, entry)| {
        let acts = cell::described(entry).is_none_or(|cell| cell.effect() != Effect::Nothing);
        Claim { square: entry.at, at: KeyPath::item("cell", index).inner("at"), acts }
    });
    (numbered("geese", board.geese.clone()))
        .chain(numbered("snakes", starts(&board.snakes)))
        .chain(numbered("ladders", starts(&board.ladders)))
        .chain(cells)
}

/// The checks that need no cells.
pub(super) fn check_description(board: &Description) -> Result<(), Flaw> {
    let mut used = HashMap::new();
    for Claim { square, at, acts } in claims(board) {
        at.refuse_if(acts && square == Square::START, "Start (square 0) cannot be a special cell")?;
        at.refuse_if(
            acts && square.0 == board.size,
            format_args!("the last square ({square}) cannot be a special cell"),
        )?;
        if let Some(earlier) = used.insert(square, at) {
            return Err(Flaw {
                at,
                cause: format!("square {} is used twice", square.0),
                earlier: Some(earlier),
            });
        }
    }
    for (index, (from, to)) in board.snakes.iter().enumerate() {
        let cause = format_args!("a snake leads down, and [{}, {}] does not", from.0, to.0);
        KeyPath::item("snakes", index).refuse_if(to >= from, cause)?;
    }
    for (index, (from, to)) in board.ladders.iter().enumerate() {
        let cause = format_args!("a ladder leads up, and [{}, {}] does not", from.0, to.0);
        KeyPath::item("ladders", index).refuse_if(to <= from, cause)?;
    }
    for (index, cell) in board.cells.iter().enumerate() {
        check_cell(board, cell, KeyPath::item("cell", index))?;
    }
    if board.turns == Turns::Together {
        return check_together(board);
    }
    check_question_squares(board)?;
    let free = board.turns == Turns::Free;
    KeyPath::key("again_on").refuse_if(free && !board.again_on.is_empty(), needs_turns("`again_on`"))?;
    KeyPath::key("release")
        .refuse_if(free && board.release == Release::Swap, needs_turns("`release = \"swap\"`"))
}

fn check_together(board: &Description) -> Result<(), Flaw> {
    let has_no =
        |what| format!("with `turns = \"together\"` nobody may sit a question out, so it takes no {what}");
    KeyPath::key("question_squares")
        .refuse_if(!board.question_squares.is_empty(), has_no("`question_squares`"))?;
    KeyPath::key("head_start").refuse_if(!board.head_start.is_empty(), has_no("`head_start`"))?;
    KeyPath::key("collision")
        .refuse_if(board.collision != Collision::Share, has_no("`collision` but \"share\""))?;
    for (index, cell) in board.cells.iter().enumerate() {
        KeyPath::item("cell", index)
            .refuse_if(cell.rest.is_some() || cell.trap, has_no("rest and no trap"))?;
    }
    KeyPath::key("turns")
        .refuse_if(board.questions.is_empty(), "`turns = \"together\"` needs at least one `[[question]]`")
}

fn check_question_squares(board: &Description) -> Result<(), Flaw> {
    let key = KeyPath::key("question_squares");
    let squares = &board.question_squares;
    if squares.is_empty() {
        let cause = "no square asks these questions; list some, as in `question_squares = [3, 8]`";
        return KeyPath::item("question", 0).refuse_if(!board.questions.is_empty(), cause);
    }
    key.refuse_if(board.turns == Turns::Free, needs_turns("`question_squares`"))?;
    key.refuse_if(board.questions.is_empty(), "`question_squares` needs at least one `[[question]]`")?;
    let acting: HashSet<Square> =
        claims(board).filter(|claim| claim.acts).map(|claim| claim.square).collect();
    for (index, &square) in squares.iter().enumerate() {
        let at = KeyPath::item("question_squares", index);
        at.refuse_if(
            square == Square::START || square.0 == board.size,
            format_args!(
                "a question square lies between Start and the last square, and {} does not",
                square.0
            ),
        )?;
        at.refuse_if(squares[..index].contains(&square), format_args!("square {square} is listed twice"))?;
        at.refuse_if(
            acting.contains(&square),
            format_args!("square {square} cannot both ask and have another effect"),
        )?;
        at.refuse_if(
            board.cells.iter().any(|cell| cell.at == square && cell.text.is_some()),
            format_args!("square {square} cannot both ask and have a `text`"),
        )?;
    }
    Ok(())
}

fn needs_turns(what: &str) -> impl Display {
    fmt::from_fn(move |f| write!(f, "a board with {what} needs `turns = \"strict\"`"))
}

fn check_cell(board: &Description, cell: &CellDescription, at: KeyPath) -> Result<(), Flaw> {
    at.refuse_if(
        cell::described(cell).is_none(),
        "a cell has at most one of `jump`, `move`, `rest`, `trap` and `goose`, and `again` goes only with the first two",
    )?;
    at.refuse_if(
        *cell == CellDescription { at: cell.at, ..Default::default() },
        "a cell needs a `name`, a `text`, an `icon`, or an effect such as `jump`, `move`, `rest` or `trap = true`",
    )?;
    let free = board.turns == Turns::Free;
    at.refuse_if(free && (cell.rest.is_some() || cell.trap), needs_turns("a rest or a trap"))?;
    at.inner("again").refuse_if(free && cell.again, needs_turns("`again`"))?;
    at.inner("move").refuse_if(cell.shift == Some(0), "`move` cannot be 0: give the squares to go on or back")
}

/// The checks that ask the rules.
pub(super) fn check_play(board: &Board) -> Result<(), Flaw> {
    let description = board.description();
    let always_again = board.dice().totals().all(|total| description.again_on.contains(&total));
    KeyPath::key("again_on")
        .refuse_if(always_again, "`again_on` cannot list every total: the turn would never pass")?;
    check_openings(board)?;
    check_head_starts(board)?;
    check_moves_end(board)?;
    check_turns_pass(board)
}

fn check_openings(board: &Board) -> Result<(), Flaw> {
    let openings = &board.description().openings;
    for (index, opening) in openings.iter().enumerate() {
        let at = KeyPath::item("opening", index);
        let to = opening.to;
        at.inner("dice").refuse_if(
            openings[..index].iter().any(|other| other.faces.same_in_any_order(opening.faces)),
            format_args!("there is already an opening for {:?}", opening.faces.as_slice()),
        )?;
        let obstacle = match board.effect(to) {
            Effect::MoveAgain | Effect::JumpTo { .. } => "a goose or a jump",
            Effect::StopOn { .. } | Effect::ThrowAgain => "a cell with `move` or `again`",
            Effect::Nothing | Effect::MissTurns(_) | Effect::HoldUntilJoined | Effect::Ask | Effect::Win => {
                continue;
            }
        };
        return at
            .inner("jump")
            .refuse(format!("an opening cannot lead to {obstacle}, and square {to} is one"));
    }
    Ok(())
}

fn check_head_starts(board: &Board) -> Result<(), Flaw> {
    let starts = &board.description().head_start;
    for (seat, &square) in starts.iter().enumerate() {
        let at = KeyPath::item("head_start", seat);
        at.refuse_if(
            !matches!(board.effect(square), Effect::Nothing | Effect::Ask),
            format_args!("a head start is a square without effect, short of the last, and {square} is not"),
        )?;
        at.refuse_if(
            starts[..seat].contains(&square) && !board.has_room_for_many(square),
            format_args!("two seats begin on {square}, which needs `collision = \"share\"`"),
        )?;
    }
    Ok(())
}

fn check_moves_end(board: &Board) -> Result<(), Flaw> {
    let Some((from, total, round)) = board.endless_move() else { return Ok(()) };
    // Geese alone lead only one way, so the loop has a jump; most likely the one that leads back is to blame.
    let length = |square: Square| Some(i32::from(board.effect(square).target()?.0) - i32::from(square.0));
    let (length, jump) =
        round.iter().filter_map(|&square| Some((length(square)?, square))).min().unwrap_or_default();
    let advice = match length {
        0 => format!("the jump on {jump} leads to itself"),
        _ => format!("a cell with `move = {length}` in place of the jump on {jump} would end the move"),
    };
    let cause = format!(
        "a total of {total} from {} would never come to rest: it keeps passing through {}; {advice}",
        square_named(from),
        listed(round, "and")
    );
    claim_on(board, jump).refuse(cause)
}

/// Refuses a square that a lone player can reach, and from which every throw earns another for ever.
fn check_turns_pass(board: &Board) -> Result<(), Flaw> {
    if !board.squares().any(|square| board.effect(square).throws_again()) {
        return Ok(());
    }
    let throws = DistinctThrows::of(board.dice());
    let mut pending = [&[Square::START], &board.description().head_start[..]].concat();
    let mut reached = HashSet::new();
    let mut passing = Vec::new();
    let mut earning_throws_to: HashMap<Square, Vec<Square>> = HashMap::new();
    while let Some(from) = pending.pop() {
        if board.ends_lone_game(from) || !reached.insert(from) {
            continue;
        }
        for &(throw, _) in throws.on(from) {
            let arrival = board.travel(from, throw, |_| ());
            let to = arrival.map_or(from, |arrival| arrival.square);
            pending.push(to);
            if board.earns_throw(throw, arrival) {
                earning_throws_to.entry(to).or_default().push(from);
            } else {
                passing.push(from);
            }
        }
    }
    while let Some(square) = passing.pop() {
        reached.remove(&square);
        passing.extend(earning_throws_to.remove(&square).unwrap_or_default());
    }
    let Some(&stuck) = reached.iter().min() else { return Ok(()) };
    let cause = format!("from {} the turn would never pass: every throw earns another", square_named(stuck));
    let blamed = (stuck.0..board.size()).map(Square).find(|&square| board.effect(square).throws_again());
    claim_on(board, blamed.unwrap_or(stuck)).refuse(cause)
}

fn square_named(square: Square) -> String {
    if square == Square::START { "Start".into() } else { format!("square {square}") }
}

fn claim_on(board: &Board, square: Square) -> KeyPath {
    claims(board.description())
        .find(|claim| claim.square == square)
        .map_or(KeyPath::key("size"), |claim| claim.at)
}
