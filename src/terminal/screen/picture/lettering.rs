//! Large letters, five dots high.

use super::Surface;
use crate::render::Role;

const DOTS_DOWN: usize = 5;
/// Each alphabet's letters, and their rows of dots with a space between letters.
const FONT: [(&str, [&str; DOTS_DOWN]); 3] = [
    (
        "ABCDEFGHIJKLM",
        [
            ".##. ###. .### ###. #### #### .### #..# ### ...# #..# #... #...#",
            "#..# #..# #... #..# #... #... #... #..# .#. ...# #.#. #... ##.##",
            "#### ###. #... #..# ###. ###. #.## #### .#. ...# ##.. #... #.#.#",
            "#..# #..# #... #..# #... #... #..# #..# .#. #..# #.#. #... #...#",
            "#..# ###. .### ###. #### #... .### #..# ### .##. #..# #### #...#",
        ],
    ),
    (
        "NOPQRSTUVWXYZ",
        [
            "#..# .##. ###. .##. ###. .### ### #..# #...# #...# #...# #...# ####",
            "##.# #..# #..# #..# #..# #... .#. #..# #...# #...# .#.#. .#.#. ...#",
            "#.## #..# ###. #..# ###. .##. .#. #..# #...# #.#.# ..#.. ..#.. .##.",
            "#..# #..# #... #.#. #.#. ...# .#. #..# .#.#. ##.## .#.#. ..#.. #...",
            "#..# .##. #... .#.# #..# ###. .#. .##. ..#.. #...# #...# ..#.. ####",
        ],
    ),
    (
        "0123456789!- ",
        [
            "### .#. ### ### #.# ### ### ### ### ### # .. .",
            "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# # .. .",
            "#.# .#. ### .## ### ### ### ..# ### ### # ## .",
            "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# . .. .",
            "### ### ### ### ..# ### ### ..# ### ### # .. .",
        ],
    ),
];

/// A word in large letters.
pub(super) struct Lettering {
    letters: Vec<[&'static str; DOTS_DOWN]>,
    scale: usize,
}

impl Lettering {
    /// As large as fits. `None` if no size does, or if the font lacks one of the letters.
    pub(super) fn fitted(text: &str, width: usize, height: usize) -> Option<Self> {
        let dots_of = |letter: char| {
            FONT.iter().find_map(|(letters, rows)| {
                let place = letters.find(letter.to_ascii_uppercase())?;
                Some(rows.map(|row| row.split(' ').nth(place).unwrap_or_default()))
            })
        };
        let letters: Vec<_> = text.chars().map(dots_of).collect::<Option<_>>()?;
        let mut sizes = [4, 2, 1].into_iter().map(|scale| Self { letters: letters.clone(), scale });
        sizes.find(|lettering| lettering.width() <= width && lettering.height() <= height)
    }

    pub(super) fn width(&self) -> usize {
        self.letters.iter().map(|rows| rows[0].len() + 1).sum::<usize>().saturating_sub(1) * self.scale
    }

    pub(super) fn height(&self) -> usize {
        (DOTS_DOWN * self.scale).div_ceil(2)
    }

    /// Draws it centred. `role` is asked for each letter, by its place.
    pub(super) fn draw(&self, surface: &mut Surface, y: usize, role: impl Fn(usize) -> Role) {
        let (mut x, scale) = (surface.width.saturating_sub(self.width()) / 2, self.scale);
        for (place, rows) in self.letters.iter().enumerate() {
            let is_set = |across: usize, down: usize| rows[down / scale].as_bytes()[across / scale] == b'#';
            surface.put_dots((x, y), (rows[0].len() * scale, DOTS_DOWN * scale), role(place), is_set);
            x += (rows[0].len() + 1) * scale;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_letter_is_a_rectangle_of_its_own() {
        for (letters, rows) in FONT {
            let widths = rows.map(|row| row.split(' ').map(str::len).collect::<Vec<_>>());
            assert!(widths.iter().all(|row| *row == widths[0] && row.len() == letters.len()), "{letters}");
        }
        assert!(Lettering::fitted("Zoë", 80, 5).is_none(), "a name is never misspelled");
    }
}
