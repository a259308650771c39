//! What tells the games on a grid apart.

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
}

pub(crate) static TIC_TAC_TOE: GridRules = GridRules {
    spellings: &["tictactoe", "ttt", "tic-tac-toe"],
    columns: 3,
    rows: 3,
    line: 3,
    gravity: false,
    marks_kept: None,
    line_loses: false,
};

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
        let columns = u32::from(self.columns);
        let length = u32::from(self.line);
        let first_column = (0..u32::from(self.rows)).fold(0, |all, row| all | 1 << (row * columns));
        // A line that leans must begin far enough from the edge, or it would go on in another row.
        let room_on_the_right = first_column * ((1 << (columns - length + 1)) - 1);
        let room_on_the_left = room_on_the_right << (length - 1);
        let directions = [
            (1, room_on_the_right),
            (columns, u64::MAX),
            (columns + 1, room_on_the_right),
            (columns - 1, room_on_the_left),
        ];
        let mut lines = 0;
        for (step, room) in directions {
            let beginnings = (0..length).fold(room, |all, place| all & held >> (place * step));
            lines = (0..length).fold(lines, |all, place| all | beginnings << (place * step));
        }
        lines
    }
}
