//! Where each square of a track lies in a grid. Every picture of a board starts from this.

/// A row and a column, counted from the top left. They are signed so that the ring around the grid can be
/// asked about too.
pub(crate) type Slot = (isize, isize);

#[derive(Clone, Debug)]
pub(crate) struct TrackGrid {
    columns: usize,
    /// The square in each slot, row by row.
    squares: Vec<Option<usize>>,
    /// The slot of each square.
    slots: Vec<Slot>,
}

impl TrackGrid {
    /// Clockwise from the top left corner to the middle.
    pub(crate) fn spiral(squares: usize, columns: usize) -> Self {
        let mut grid = Self::empty(squares, columns);
        let (mut at, mut heading): (Slot, Slot) = ((0, -1), (0, 1));
        for _ in 0..squares {
            let ahead = |(down, right): Slot| (at.0 + down, at.1 + right);
            if grid.index(ahead(heading)).is_none_or(|index| grid.squares[index].is_some()) {
                heading = (heading.1, -heading.0);
            }
            at = ahead(heading);
            grid.lay(at);
        }
        grid
    }

    /// Back and forth from the top left.
    pub(crate) fn rows_from_top(squares: usize, columns: usize) -> Self {
        Self::back_and_forth(squares, columns, |row| row)
    }

    /// Back and forth from the bottom left.
    pub(crate) fn rows_from_bottom(squares: usize, columns: usize) -> Self {
        Self::back_and_forth(squares, columns, |row| squares.div_ceil(columns) - 1 - row)
    }

    fn back_and_forth(squares: usize, columns: usize, row_from_top: impl Fn(usize) -> usize) -> Self {
        let mut grid = Self::empty(squares, columns);
        for square in 0..squares {
            let row = square / columns;
            let along = square % columns;
            let column = if row.is_multiple_of(2) { along } else { columns - 1 - along };
            grid.lay((row_from_top(row) as isize, column as isize));
        }
        grid
    }

    fn empty(squares: usize, columns: usize) -> Self {
        Self { columns, squares: vec![None; squares.next_multiple_of(columns)], slots: Vec::new() }
    }

    /// Puts the next square in `slot`.
    fn lay(&mut self, slot: Slot) {
        if let Some(index) = self.index(slot) {
            self.squares[index] = Some(self.slots.len());
        }
        self.slots.push(slot);
    }

    pub(crate) fn columns(&self) -> usize {
        self.columns
    }

    pub(crate) fn rows(&self) -> usize {
        self.squares.len() / self.columns
    }

    pub(crate) fn slot_of(&self, square: usize) -> Slot {
        self.slots[square]
    }

    pub(crate) fn square_in(&self, slot: Slot) -> Option<usize> {
        self.squares[self.index(slot)?]
    }

    fn index(&self, (row, column): Slot) -> Option<usize> {
        let row = usize::try_from(row).ok()?;
        let column = usize::try_from(column).ok()?;
        (row < self.rows() && column < self.columns).then(|| row * self.columns + column)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_square_is_laid_once_and_next_to_the_one_before() {
        for lay in [TrackGrid::spiral, TrackGrid::rows_from_top, TrackGrid::rows_from_bottom] {
            for (squares, columns) in
                (3..140).chain([1001]).flat_map(|squares| (1..14).map(move |columns| (squares, columns)))
            {
                let grid = lay(squares, columns);
                for square in 1..squares {
                    let (from, to) = (grid.slot_of(square - 1), grid.slot_of(square));
                    assert_eq!(grid.square_in(to), Some(square));
                    assert_eq!(
                        from.0.abs_diff(to.0) + from.1.abs_diff(to.1),
                        1,
                        "{squares} in {columns}, at {square}"
                    );
                }
            }
        }
    }
}
