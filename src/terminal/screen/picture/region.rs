//! A rectangle of a surface.

use super::Surface;

#[derive(Clone, Copy)]
pub(super) struct Region {
    pub(super) x: usize,
    pub(super) y: usize,
    pub(super) width: usize,
    pub(super) height: usize,
}

impl Region {
    pub(super) fn right(self) -> usize {
        self.x + self.width
    }

    pub(super) fn bottom(self) -> usize {
        self.y + self.height
    }

    pub(super) fn contains(self, x: usize, y: usize) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    /// What is left of it from the row `y` down.
    pub(super) fn below(self, y: usize) -> Self {
        Self { y, height: self.bottom().saturating_sub(y), ..self }
    }

    /// A rectangle of that size in the middle of this one.
    pub(super) fn centre(self, (width, height): (usize, usize)) -> Self {
        let x = self.x + self.width.saturating_sub(width) / 2;
        let y = self.y + self.height.saturating_sub(height).div_ceil(2);
        Self { x, y, width, height }
    }

    /// Lets `draw` fill a blank surface, and lays that over this part of `surface`.
    pub(super) fn draw<T>(self, surface: &mut Surface, draw: impl FnOnce(&mut Surface) -> T) -> T {
        let mut part = surface.part(self.width, self.height);
        let result = draw(&mut part);
        surface.paste(self.x, self.y, &part);
        result
    }
}
