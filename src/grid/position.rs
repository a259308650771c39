//! The grid, and what a move does to it.

use std::fmt;

use super::rules::{Line, MOST_FIELDS};
use super::{Field, GridRules, Mark, TIC_TAC_TOE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Won(Mark),
    Draw,
}

/// Why a field stands out in a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Emphasis {
    Plain,
    LastMove,
    /// Its mark is the next to vanish.
    Vanishing,
    /// It is in the line that has ended the game.
    Line,
}

/// The marks on the fields of one game, with its rules and its turn. It displays as a character for each field,
/// row by row, such as `X...O....`. The default is tic-tac-toe's, empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    rules: &'static GridRules,
    /// The fields that each mark holds, as bits.
    held: [u64; 2],
    order: Order,
    turn: Mark,
}

/// The fields that are held, the oldest first. A save need not say it, and then only later marks are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Order {
    fields: [Field; MOST_FIELDS],
    count: u8,
}

impl Order {
    const EMPTY: Self = Self { fields: [Field(0); MOST_FIELDS], count: 0 };

    fn as_slice(&self) -> &[Field] {
        &self.fields[..self.count.into()]
    }

    fn push(&mut self, field: Field) {
        self.fields[usize::from(self.count)] = field;
        self.count += 1;
    }

    fn drop_oldest(&mut self) {
        self.fields.copy_within(1.., 0);
        self.count -= 1;
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::empty(&TIC_TAC_TOE)
    }
}

impl Grid {
    pub(crate) fn empty(rules: &'static GridRules) -> Self {
        Self { rules, held: [0; 2], order: Order::EMPTY, turn: Mark::X }
    }

    /// The grid that displays as `text`, and whose newest marks were made on the fields of `order`, if play could
    /// have led to it.
    pub(crate) fn read(rules: &'static GridRules, text: &str, order: &[u8]) -> Option<Self> {
        let mut shown = Self::empty(rules);
        for (field, letter) in shown.fields().zip(text.chars()) {
            match letter.to_ascii_uppercase() {
                'X' => shown.held[Mark::X as usize] |= field.bit(),
                'O' => shown.held[Mark::O as usize] |= field.bit(),
                '.' => {}
                _ => return None,
            }
        }
        let order: Vec<Field> =
            order.iter().map(|&number| shown.field(number.into())).collect::<Option<_>>()?;
        let newest = order.iter().fold(0, |all, field| all | field.bit());
        let mut grid = Self { held: shown.held.map(|held| held & !newest), ..shown };
        let [crosses, noughts] = grid.held.map(u64::count_ones);
        grid.turn = match (crosses.checked_sub(noughts)?, order.first()) {
            // Once marks have vanished, the oldest that is left may be either.
            (0, Some(&oldest)) if shown.has_all_marks() => shown.mark_on(oldest)?,
            (0, _) => Mark::X,
            (1, _) => Mark::O,
            _ => return None,
        };
        // Where marks vanish or fall, only their whole order shows that play can lead here.
        let lacks_order = (rules.marks_kept.is_some() || rules.gravity) && !grid.is_empty();
        let went_on_after_a_line = grid.lines_of(grid.turn) != 0;
        if text.len() != usize::from(rules.field_count()) || lacks_order || went_on_after_a_line {
            return None;
        }
        for field in order {
            grid = grid.moves().find(|&(free, _)| free == field && grid.outcome().is_none())?.1;
        }
        (grid.held == shown.held).then_some(grid)
    }

    pub(crate) fn rules(self) -> &'static GridRules {
        self.rules
    }

    /// How many fields a row has.
    pub fn columns(self) -> u8 {
        self.rules.columns
    }

    /// The field of that number, if the grid has it.
    pub fn field(self, number: i32) -> Option<Field> {
        (1..=self.rules.field_count().into()).contains(&number).then_some(Field(number as u8))
    }

    /// All its fields, in order.
    pub fn fields(self) -> impl Iterator<Item = Field> {
        (1..=self.rules.field_count()).map(Field)
    }

    /// The mark on a field, unless it is free.
    pub fn mark_on(self, field: Field) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.held[mark as usize] & field.bit() != 0)
    }

    /// Whether the field is in the line that has ended the game.
    pub fn is_in_winning_line(self, field: Field) -> bool {
        self.lines_of(self.turn.other()) & field.bit() != 0
    }

    pub(crate) fn turn(self) -> Mark {
        self.turn
    }

    pub(crate) fn is_empty(self) -> bool {
        self.taken() == 0
    }

    /// The fields that are held, the oldest first, as far back as that is known.
    pub(crate) fn order(&self) -> &[Field] {
        self.order.as_slice()
    }

    /// The field of the newest mark, unless a save has left that open.
    pub fn last_move(self) -> Option<Field> {
        self.order().last().copied()
    }

    /// The field whose mark is the next to vanish: the oldest, once its player has all the marks that they may keep.
    pub fn vanishes_next(self) -> Option<Field> {
        let is_due = self.mark_count() + 1 >= 2 * usize::from(self.rules.marks_kept?);
        self.order().first().copied().filter(|_| is_due && self.outcome().is_none())
    }

    /// The field whose mark the very next move takes away.
    pub(crate) fn vanishes_now(self) -> Option<Field> {
        self.has_all_marks().then(|| self.order()[0])
    }

    pub(crate) fn emphasis(self, field: Field) -> Emphasis {
        if self.is_in_winning_line(field) {
            Emphasis::Line
        } else if self.vanishes_next() == Some(field) {
            Emphasis::Vanishing
        } else if self.last_move() == Some(field) {
            Emphasis::LastMove
        } else {
            Emphasis::Plain
        }
    }

    /// The number of the move that aims at `field`: under gravity its column, and otherwise its own.
    pub(crate) fn number_of(self, field: Field) -> u8 {
        (field.0 - 1) % self.rules.highest_move() + 1
    }

    /// The field that the move of that number means, free or not: under gravity, the lowest free field of that
    /// column, or else its top.
    pub(crate) fn aimed_at(self, number: i32) -> Option<Field> {
        let named = self.field(number).filter(|field| field.0 <= self.rules.highest_move())?;
        let mut field = named;
        while let Some(below) = self.hole_below(field) {
            field = below;
        }
        Some(field)
    }

    /// Each field that the player on turn can claim, with the grid that this leads to.
    pub(crate) fn moves(self) -> impl Iterator<Item = (Field, Self)> {
        let aimed_at = (1..=self.rules.highest_move()).filter_map(move |number| self.aimed_at(number.into()));
        aimed_at
            .filter(move |&field| self.mark_on(field).is_none())
            .map(move |field| (field, self.after(field)))
    }

    /// The grid after the player on turn has claimed `field`, which is free.
    pub(crate) fn after(mut self, field: Field) -> Self {
        if let Some(oldest) = self.vanishes_now() {
            self.held[self.turn as usize] &= !oldest.bit();
            self.order.drop_oldest();
        }
        self.held[self.turn as usize] |= field.bit();
        self.order.push(field);
        self.turn = self.turn.other();
        self
    }

    /// The grid before the last move, with which the mark on `vanished` went.
    pub(crate) fn taken_back(self, vanished: Option<Field>) -> Option<Self> {
        let (last, earlier) = self.order().split_last()?;
        let mut before = Self { order: Order::EMPTY, turn: self.turn.other(), ..self };
        before.held[before.turn as usize] ^= last.bit() | vanished.map_or(0, Field::bit);
        vanished.iter().chain(earlier).for_each(|&field| before.order.push(field));
        Some(before)
    }

    pub(crate) fn outcome(self) -> Option<Outcome> {
        let last_mover = self.turn.other();
        if self.lines_of(last_mover) != 0 {
            return Some(Outcome::Won(if self.rules.line_loses { self.turn } else { last_mover }));
        }
        (self.mark_count() == usize::from(self.rules.field_count())).then_some(Outcome::Draw)
    }

    /// Whether `mark` would have a line with `field`, whoever is on turn.
    pub(super) fn would_win(self, mark: Mark, field: Field) -> bool {
        self.rules.lines_in(self.held[mark as usize] | field.bit()) != 0
    }

    pub(super) fn count_in(self, line: Line, mark: Mark) -> u32 {
        (self.held[mark as usize] & line.fields).count_ones()
    }

    pub(crate) fn mark_count(self) -> usize {
        self.taken().count_ones() as usize
    }

    fn taken(self) -> u64 {
        self.held[0] | self.held[1]
    }

    fn lines_of(self, mark: Mark) -> u64 {
        self.rules.lines_in(self.held[mark as usize])
    }

    /// Whether both players have as many marks as they may keep.
    fn has_all_marks(self) -> bool {
        self.rules.marks_kept.is_some_and(|kept| self.mark_count() == 2 * usize::from(kept))
    }

    /// The free field that a mark on `field` would fall to next.
    fn hole_below(self, field: Field) -> Option<Field> {
        if !self.rules.gravity {
            return None;
        }
        self.field((field.0 + self.rules.columns).into()).filter(|below| self.taken() & below.bit() == 0)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.fields().try_for_each(|field| f.write_str(self.mark_on(field).map_or(".", Mark::letter)))
    }
}
