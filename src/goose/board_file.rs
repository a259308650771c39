//! The board file: reading and checking one, and writing one that reads back the same.

use super::cell::{Cell, Finish, Goose, Jump, Plain, Rest, Trap};
use super::{Board, Collision, Dice, Effect, Faces, Opening, Overshoot, Square, Turns};
use crate::text::{Document, Fault, Table, Value, quoted};

pub(crate) const MAX_BOARD_BYTES: usize = 1 << 20;
const MAX_SIZE: u16 = 1000;
const MAX_REST: u8 = 9;

/// Why a board file was refused. It displays as `line N: cause`.
///
/// ```
/// let error = goose_game::Board::from_toml("size = 30\ngeeze = [5]").unwrap_err();
/// assert_eq!(error.line(), 2);
/// assert_eq!(error.cause(), "unknown key `geeze`; did you mean `geese`?");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {}: {}", .0.line, .0.cause)]
pub struct BoardError(Fault);

impl BoardError {
    /// The line of the file that is at fault, counted from 1.
    pub fn line(&self) -> usize {
        self.0.line
    }

    /// What is wrong there, in a sentence.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }
}

impl Turns {
    fn word(self) -> &'static str {
        match self {
            Self::Strict => "strict",
            Self::Free => "free",
        }
    }
}

impl Overshoot {
    fn word(self) -> &'static str {
        match self {
            Self::Bounce => "bounce",
            Self::Stay => "stay",
            Self::Win => "win",
        }
    }
}

impl Collision {
    fn word(self) -> &'static str {
        match self {
            Self::Swap => "swap",
            Self::Block => "block",
            Self::Share => "share",
        }
    }
}

impl Board {
    /// Reads the contents of a board file, in UTF-8 or UTF-16, of at most 1 MiB.
    pub fn from_toml(file: impl AsRef<[u8]>) -> Result<Self, BoardError> {
        let bytes = file.as_ref();
        if bytes.len() > MAX_BOARD_BYTES {
            return Err(BoardError(Fault { line: 1, cause: "a board file is at most 1 MiB".into() }));
        }
        Document::decode(bytes).and_then(|document| document.read(Self::from_table)).map_err(BoardError)
    }

    pub(crate) fn from_table(top: Table<'_>) -> Result<Self, Fault> {
        top.allow_only(&[
            "name",
            "size",
            "dice",
            "turns",
            "overshoot",
            "collision",
            "geese",
            "cell",
            "opening",
        ])?;
        let mut draft = Draft::new(top)?;
        for goose in top.list("geese")? {
            let square = draft.claim(goose)?;
            draft.board.cells[square.index()] = Box::new(Goose);
        }
        for cell in top.tables("cell")? {
            draft.add_cell(cell)?;
        }
        for opening in top.tables("opening")? {
            draft.add_opening(opening)?;
        }
        let Some(endless) = draft.board.endless_move() else { return Ok(draft.board) };
        let cause = format!(
            "a total of {} from {} would never come to rest: it keeps passing through {}",
            endless.total,
            if endless.from == Square::START { "Start".into() } else { format!("square {}", endless.from) },
            endless.through
        );
        Err(match draft.claims[endless.through.index()] {
            Some(claim) => claim.fault(cause),
            None => top.fault(cause),
        })
    }

    /// The board as a file. `prefix` goes before the names of its tables, for nesting it in another file.
    pub(crate) fn to_toml(&self, prefix: &str) -> String {
        let name_line =
            |name: Option<&str>| name.map(|name| format!("name = {}\n", quoted(name))).unwrap_or_default();
        let geese: Vec<u16> =
            (0..=self.size()).filter(|&at| self.effect(Square(at)) == Effect::MoveAgain).collect();
        let mut file = format!(
            "{}size = {}\ndice = {}\nturns = \"{}\"\novershoot = \"{}\"\ncollision = \"{}\"\ngeese = {geese:?}\n",
            name_line(self.name()),
            self.size(),
            self.dice.count(),
            self.turns.word(),
            self.overshoot.word(),
            self.collision.word(),
        );
        for square in self.squares() {
            let effect = match self.effect(square) {
                Effect::JumpTo(to) => format!("jump = {}", to.0),
                Effect::MissTurns(turns) => format!("rest = {turns}"),
                Effect::HoldUntilJoined => "trap = true".into(),
                Effect::Nothing | Effect::MoveAgain | Effect::Win => continue,
            };
            file += &format!(
                "\n[[{prefix}cell]]\nat = {square}\n{}{effect}\n",
                name_line(self.look(square).name)
            );
        }
        for Opening { faces, to } in &self.openings {
            file += &format!("\n[[{prefix}opening]]\ndice = {:?}\njump = {}\n", faces.as_slice(), to.0);
        }
        file
    }
}

/// A board being read.
struct Draft<'a> {
    board: Board,
    /// For each square, the value in the file that made it special.
    claims: Vec<Option<Value<'a>>>,
}

impl<'a> Draft<'a> {
    fn new(top: Table<'a>) -> Result<Self, Fault> {
        let size = top.require("size")?.number(2..=MAX_SIZE)?;
        let mut cells: Vec<Box<dyn Cell>> = (0..size).map(|_| Box::new(Plain) as _).collect();
        cells.push(Box::new(Finish));
        let board = Board {
            name: top.optional("name", Value::name)?,
            dice: Dice::new(top.optional("dice", |dice| dice.number(1..=Dice::MOST))?.unwrap_or(2)),
            turns: setting(top, "turns", &[Turns::Strict, Turns::Free], Turns::word)?,
            overshoot: setting(
                top,
                "overshoot",
                &[Overshoot::Bounce, Overshoot::Stay, Overshoot::Win],
                Overshoot::word,
            )?,
            collision: setting(
                top,
                "collision",
                &[Collision::Swap, Collision::Block, Collision::Share],
                Collision::word,
            )?,
            openings: Vec::new(),
            cells,
        };
        Ok(Self { claims: vec![None; board.cells.len()], board })
    }

    fn square(&self, value: Value<'a>) -> Result<Square, Fault> {
        value.number_as("a square on the board,", 0..=self.board.size()).map(Square)
    }

    /// Reserves the square that `value` names for a special cell.
    fn claim(&mut self, value: Value<'a>) -> Result<Square, Fault> {
        let square = self.square(value)?;
        if square == Square::START {
            return Err(value.fault("Start (square 0) cannot be a special cell"));
        }
        if square == self.board.last() {
            return Err(value.fault(format!("the last square ({square}) cannot be a special cell")));
        }
        match self.claims[square.index()].replace(value) {
            Some(other) => {
                let other_line = other.fault("").line;
                Err(value.fault(format!("square {square} is used twice: here and on line {other_line}")))
            }
            None => Ok(square),
        }
    }

    fn add_cell(&mut self, table: Table<'a>) -> Result<(), Fault> {
        table.allow_only(&["at", "name", "jump", "rest", "trap"])?;
        let at = self.claim(table.require("at")?)?;
        let name = table.optional("name", Value::name)?;
        let jump = table.optional("jump", |to| self.square(to))?;
        let rest = table.optional("rest", |turns| turns.number(1..=MAX_REST))?;
        let trap = table.optional("trap", Value::flag)?.unwrap_or(false);
        let cell: Box<dyn Cell> = match (jump, rest, trap) {
            (Some(to), None, false) => Box::new(Jump { name, from: at, to }),
            (None, Some(turns), false) => Box::new(Rest { name, turns }),
            (None, None, true) => Box::new(Trap { name }),
            _ => return Err(table.fault("a cell needs exactly one of `jump`, `rest` and `trap = true`")),
        };
        if self.board.turns == Turns::Free && jump.is_none() {
            return Err(table.fault("a board with a rest or a trap needs `turns = \"strict\"`"));
        }
        self.board.cells[at.index()] = cell;
        Ok(())
    }

    fn add_opening(&mut self, table: Table<'a>) -> Result<(), Fault> {
        table.allow_only(&["dice", "jump"])?;
        let (dice, jump) = (table.require("dice")?, table.require("jump")?);
        let (listed, wanted) = (dice.list()?, self.board.dice.count());
        if listed.len() != wanted {
            return Err(
                dice.fault(format!("an opening needs one face for each die: {wanted}, not {}", listed.len()))
            );
        }
        let faces: Faces = listed
            .into_iter()
            .map(|face| face.number_as("faces", 1..=Dice::SIDES))
            .collect::<Result<_, _>>()?;
        if self.board.openings.iter().any(|other| other.faces.same_in_any_order(faces)) {
            return Err(dice.fault(format!("there is already an opening for {:?}", faces.as_slice())));
        }
        let to = self.square(jump)?;
        if matches!(self.board.effect(to), Effect::MoveAgain | Effect::JumpTo(_)) {
            return Err(
                jump.fault(format!("an opening cannot lead to a goose or a jump, and square {to} is one"))
            );
        }
        self.board.openings.push(Opening { faces, to });
        Ok(())
    }
}

/// The choice made under `key`; the first of `choices` is the default.
fn setting<T: Copy>(
    top: Table<'_>,
    key: &'static str,
    choices: &[T],
    word: fn(T) -> &'static str,
) -> Result<T, Fault> {
    Ok(top.optional(key, |value| value.choice(choices, word))?.unwrap_or(choices[0]))
}
