//! What tells the games on a grid apart.

use super::Level;

/// The most fields of any grid. They must fit the bits of a `u64`.
pub(super) const MOST_FIELDS: usize = 42;

#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct GridRules {
    /// What `new` takes. The first is the game's name in saves, JSON and messages.
    pub(crate) spellings: &'static [&'static str],
    pub(crate) columns: u8,
    pub(crate) rows: u8,
    /// How many marks make a line.
    pub(crate) line: u8,
    /// Whether a move names a column, and its mark falls to the lowest free field.
    pub(crate) gravity: bool,
    /// How many marks a player may have. One more takes their oldest away.
    pub(crate) marks_kept: Option<u8>,
    pub(crate) line_loses: bool,
    /// How many moves of both players the level `hard` sees ahead.
    pub(super) hard_sight: u8,
    /// The level that a guided game offers first.
    pub(crate) first_level: Level,
}

pub(crate) static TIC_TAC_TOE: GridRules = GridRules {
    spellings: &["tictactoe", "ttt", "tic-tac-toe"],
    columns: 3,
    rows: 3,
    line: 3,
    gravity: false,
    marks_kept: None,
    line_loses: false,
    hard_sight: 4,
    first_level: Level::Easy,
};

pub(crate) static VANISHING: GridRules = GridRules {
    spellings: &["vanishing"],
    marks_kept: Some(3),
    hard_sight: 8,
    first_level: Level::Medium,
    ..TIC_TAC_TOE
};

pub(crate) static REVERSE: GridRules = GridRules { spellings: &["reverse"], line_loses: true, ..TIC_TAC_TOE };

pub(crate) static FOUR: GridRules = GridRules {
    spellings: &["four", "four-in-a-row"],
    columns: 7,
    rows: 6,
    line: 4,
    gravity: true,
    marks_kept: None,
    line_loses: false,
    hard_sight: 8,
    first_level: Level::Medium,
};

/// Fields that would make a line.
#[derive(Clone, Copy)]
pub(super) struct Line {
    /// As bits.
    pub(super) fields: u64,
    pub(super) leans: bool,
}

impl GridRules {
    pub(crate) fn name(&self) -> &'static str {
        self.spellings[0]
    }

    pub(crate) fn field_count(&self) -> u8 {
        self.columns * self.rows
    }

    /// A move is a number from 1 to this.
    pub(crate) fn highest_move(&self) -> u8 {
        if self.gravity { self.columns } else { self.field_count() }
    }

    /// The fields of `held` that lie in a line, as bits.
    pub(super) fn lines_in(&self, held: u64) -> u64 {
        let mut lines = 0;
        for (step, room) in self.directions() {
            lines |= self.lines_from(self.beginnings(held, step) & room, step);
        }
        lines
    }

    /// Every line that the grid has room for.
    pub(super) fn lines(&self) -> impl Iterator<Item = Line> {
        let all = (1 << self.field_count()) - 1;
        self.directions().into_iter().flat_map(move |(step, room)| {
            let beginnings = self.beginnings(all, step) & room;
            let leans = step != 1 && step != self.columns;
            let fields = (0..self.field_count()).map(|index| 1 << index);
            fields
                .filter(move |field| beginnings & field != 0)
                .map(move |field| Line { fields: self.lines_from(field, step), leans })
        })
    }

    /// For each direction, the step from a field to the next, and the fields on which a line may begin: far enough
    /// from the edge, or it would go on in another row.
    fn directions(&self) -> [(u8, u64); 4] {
        let first_column = (0..self.rows).fold(0, |all, row| all | 1 << (row * self.columns));
        let room_on_the_right = first_column * ((1 << (self.columns - self.line + 1)) - 1);
        let room_on_the_left = room_on_the_right << (self.line - 1);
        [
            (1, room_on_the_right),
            (self.columns, u64::MAX),
            (self.columns + 1, room_on_the_right),
            (self.columns - 1, room_on_the_left),
        ]
    }

    fn beginnings(&self, held: u64, step: u8) -> u64 {
        (1..self.line).fold(held, |all, place| all & held >> (place * step))
    }

    fn lines_from(&self, beginnings: u64, step: u8) -> u64 {
        (1..self.line).fold(beginnings, |all, place| all | beginnings << (place * step))
    }
}
