//! The grid and the rules.

use std::fmt;

use serde::{Deserialize, Serialize};

/// What a player of tic-tac-toe puts on a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    /// It begins.
    X,
    /// It follows.
    O,
}

impl Mark {
    pub(crate) const BOTH: [Self; 2] = [Self::X, Self::O];

    pub(crate) fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    pub(crate) fn letter(self) -> &'static str {
        match self {
            Self::X => "X",
            Self::O => "O",
        }
    }
}

/// One of the nine fields, numbered from 1 at the top left, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Field(u8);

impl Field {
    /// The field of that number, from 1 to 9.
    pub fn new(number: i32) -> Option<Self> {
        (1..=9).contains(&number).then_some(Self(number as u8))
    }

    /// All nine, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=9).map(Self)
    }

    /// Its number, from 1 to 9.
    pub fn number(self) -> u8 {
        self.0
    }

    fn bit(self) -> u16 {
        1 << (self.0 - 1)
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Won(Mark),
    Draw,
}

/// The rows, columns and diagonals. One octal digit is one row of the grid.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const FULL: u16 = 0o777;

/// The marks on the nine fields. It displays as nine characters, such as `X...O....`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Grid(
    /// The fields that each mark holds, as bits.
    [u16; 2],
);

impl Grid {
    /// The grid that displays as `text`, if play could have led to it.
    pub(crate) fn from_text(text: &str) -> Option<Self> {
        let mut grid = Self::default();
        for (field, letter) in Field::all().zip(text.chars()) {
            match letter.to_ascii_uppercase() {
                'X' => grid.0[Mark::X as usize] |= field.bit(),
                'O' => grid.0[Mark::O as usize] |= field.bit(),
                '.' => {}
                _ => return None,
            }
        }
        let [crosses, noughts] = grid.0.map(u16::count_ones);
        let alternated = crosses == noughts || crosses == noughts + 1;
        let stopped_at_the_win = grid.completed_lines(grid.turn()) == 0;
        (text.len() == 9 && alternated && stopped_at_the_win).then_some(grid)
    }

    pub(crate) fn turn(self) -> Mark {
        if self.taken().count_ones().is_multiple_of(2) { Mark::X } else { Mark::O }
    }

    /// The mark on a field, unless it is free.
    pub fn mark_on(self, field: Field) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.0[mark as usize] & field.bit() != 0)
    }

    /// The grid after the player on turn has claimed `field`, or `None` if it is taken.
    pub(crate) fn claim(self, field: Field) -> Option<Self> {
        (self.taken() & field.bit() == 0).then(|| self.with(self.turn(), field))
    }

    /// Each free field, with the grid that claiming it leads to.
    pub(crate) fn moves(self) -> impl Iterator<Item = (Field, Self)> {
        Field::all().filter_map(move |field| Some((field, self.claim(field)?)))
    }

    pub(crate) fn outcome(self) -> Option<Outcome> {
        let last_mover = self.turn().other();
        if self.completed_lines(last_mover) != 0 {
            Some(Outcome::Won(last_mover))
        } else {
            (self.taken() == FULL).then_some(Outcome::Draw)
        }
    }

    /// Whether the field is one of three in a row.
    pub fn is_in_winning_line(self, field: Field) -> bool {
        self.completed_lines(self.turn().other()) & field.bit() != 0
    }

    /// Whether `mark` would have three in a row with `field`, whoever is on turn.
    pub(super) fn would_win(self, mark: Mark, field: Field) -> bool {
        self.with(mark, field).completed_lines(mark) != 0
    }

    pub(crate) fn with(mut self, mark: Mark, field: Field) -> Self {
        self.0[mark as usize] |= field.bit();
        self
    }

    fn taken(self) -> u16 {
        self.0[0] | self.0[1]
    }

    fn completed_lines(self, mark: Mark) -> u16 {
        let held = self.0[mark as usize];
        LINES.into_iter().filter(|&line| held & line == line).fold(0, |all, line| all | line)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Field::all().try_for_each(|field| f.write_str(self.mark_on(field).map_or(".", Mark::letter)))
    }
}
