//! A position of four in a row in the form that is quickest to search: a byte for each column, its lowest bit at
//! the bottom. The two spare bits of each byte keep a line from going on in the next column.

pub(super) const COLUMNS: usize = 7;
pub(super) const FIELDS: i8 = 42;

const BOTTOM: u64 = 0x01_01_01_01_01_01_01;
const COLUMN: u64 = 0b11_1111;
const ALL: u64 = BOTTOM * COLUMN;
/// The rows 1, 3 and 5, counted from the bottom.
const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
const EVEN_ROWS: u64 = ODD_ROWS << 1;
/// From a field to the next of a line that is not upright.
const SIDEWAYS: [u32; 3] = [7, 8, 9];

/// How a game ends for the player on turn: 0 for a draw, 1 for a win with their last mark, 2 with the last but one
/// and so on, and the same below 0 for a loss.
pub(super) type Score = i8;

/// The score of a win by the move that is made when the grid has that many `marks`.
pub(super) fn win_at(marks: i8) -> Score {
    (FIELDS + 1 - marks) / 2
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bitboard {
    /// The marks of the player on turn.
    own: u64,
    taken: u64,
    /// The free fields that would give the other player a line.
    dangers: u64,
    pub(super) marks: i8,
}

impl Bitboard {
    /// The position whose bytes are those of a [`Self::key`].
    pub(super) fn from_key(key: u64) -> Self {
        let taken = u64::from_le_bytes(key.to_le_bytes().map(|column| (1 << (column + 1).ilog2()) - 1));
        Self::new(key - taken, taken)
    }

    pub(super) fn new(own: u64, taken: u64) -> Self {
        Self { own, taken, dangers: completing(own ^ taken) & !taken, marks: taken.count_ones() as i8 }
    }

    /// A number that only this position and its mirror image have.
    pub(super) fn key(self) -> u64 {
        let key = self.own + self.taken;
        key.min(key.swap_bytes() >> 8)
    }

    /// The lowest free field of each column.
    pub(super) fn moves(self) -> u64 {
        (self.taken + BOTTOM) & ALL
    }

    pub(super) fn winning_moves(self) -> u64 {
        self.moves() & completing(self.own)
    }

    /// The moves after which the other player cannot win at once.
    pub(super) fn safe_moves(self) -> u64 {
        let blocks = self.moves() & self.dangers;
        let moves = match blocks {
            0 => self.moves(),
            _ if blocks & (blocks - 1) == 0 => blocks,
            _ => 0,
        };
        moves & !(self.dangers >> 1)
    }

    pub(super) fn after(self, field: u64) -> Self {
        let taken = self.taken | field;
        let dangers = completing(self.own | field) & !taken;
        Self { own: self.own ^ self.taken, taken, dangers, marks: self.marks + 1 }
    }

    /// A guess at how good the move was that led here from `before`, which decides what is searched first.
    pub(super) fn promise(self, before: Self) -> u32 {
        // Play seldom gets past a field on which the other player would win.
        let threats = self.dangers & !above(before.dangers);
        // When the columns fill up, X gets the odd rows and O the even ones.
        let lasting = threats & !self.moves() & if before.marks % 2 == 0 { ODD_ROWS } else { EVEN_ROWS };
        let stacked = threats & threats >> 1;
        let field = self.taken ^ before.taken;
        let from_centre = (field.trailing_zeros() / 8).abs_diff(3);
        20 * threats.count_ones()
            + 16 * u32::from(lasting != 0)
            + 20 * u32::from(stacked != 0)
            + 4 * u32::from(field & EVEN_ROWS != 0)
            + 3 * (3 - from_centre)
    }

    /// The most that the player on turn can score if the other only ever answers in the same column. That alone
    /// decides many a position long before its end.
    ///
    /// The columns with an odd number of free fields are paired: a move in one is answered in another. So the player
    /// on turn gets at most the fields that can be played now, and those of every other row.
    pub(super) fn most_against_following(self) -> Option<Score> {
        let free = ALL & !self.taken;
        let unanswered = self.moves() & EVEN_ROWS;
        if self.marks % 2 == 0 {
            // O gets the even rows, and so wins at the latest on a threat there.
            let followed = free & EVEN_ROWS & !unanswered;
            let threats = self.dangers & followed;
            let within_reach = self.own | free & !followed & !above(threats);
            if has_line(within_reach) {
                return None;
            }
            return Some(if has_line(self.own ^ self.taken | followed) { -1 } else { 0 });
        }
        // X needs a threat in an odd row. It gets the odd rows below it, and O must in the end play right under it.
        let threat = each(self.dangers & ODD_ROWS & !self.moves()).next()?;
        let column = COLUMN << (threat.trailing_zeros() & !7);
        let elsewhere = free & !column & (ODD_ROWS | unanswered);
        let below_threat = free & column & (threat - 1) & (EVEN_ROWS | self.moves());
        (!has_line(self.own | elsewhere | below_threat)).then_some(-1)
    }
}

/// Each of `fields` alone.
pub(super) fn each(mut fields: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let first = fields & fields.wrapping_neg();
        fields ^= first;
        (first != 0).then_some(first)
    })
}

/// The fields that lie higher in a column than one of `fields`.
fn above(fields: u64) -> u64 {
    let ceiling = BOTTOM << 7;
    let stopped = fields | ceiling;
    ALL & !(stopped ^ (stopped - BOTTOM))
}

fn has_line(held: u64) -> bool {
    let beginnings = |step: u32| {
        let pairs = held & held >> step;
        pairs & pairs >> (2 * step)
    };
    beginnings(1) | beginnings(7) | beginnings(8) | beginnings(9) != 0
}

/// The fields, free or not, that make a line with three of `held`.
fn completing(held: u64) -> u64 {
    let mut fields = held << 1 & held << 2 & held << 3;
    for step in SIDEWAYS {
        let two_before = held << step & held << (2 * step);
        let two_behind = held >> step & held >> (2 * step);
        fields |= two_before & (held << (3 * step) | held >> step);
        fields |= two_behind & (held >> (3 * step) | held << step);
    }
    fields & ALL
}
