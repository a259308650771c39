//! Large letters, five dots high, with their accents.

use unicode_normalization::UnicodeNormalization;

use super::Surface;
use crate::render::Role;

const DOTS_DOWN: usize = 5;
/// The rows of dots over the letters of a word with an accent, of which the lowest is a gap.
const ACCENT_ROWS: usize = 3;
const SCALES: [usize; 3] = [4, 2, 1];
/// Each alphabet's letters, and their rows of dots with a space between letters.
const FONT: [(&str, [&str; DOTS_DOWN]); 5] = [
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
        "0123456789- ",
        [
            "### .#. ### ### #.# ### ### ### ### ### .. .",
            "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# .. .",
            "#.# .#. ### .## ### ### ### ..# ### ### ## .",
            "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# .. .",
            "### ### ### ### ..# ### ### ..# ### ### .. .",
        ],
    ),
    (
        "!¡'’.ÆŒØ",
        [
            "# # # # . .##### .##### .###.",
            "# . # # . #..#.. #..#.. #..##",
            "# # . . . ###### #..### #.#.#",
            ". # . . . #..#.. #..#.. ##..#",
            "# # . . # #..### .##### .###.",
        ],
    ),
    (
        "?¿,:+×÷=()/%\"“”",
        [
            "##. .#. .. . ... ... .#. ... .# #. ..# #.# #.# #.# #.#",
            "..# ... .. # .#. #.# ... ### #. .# ..# ..# #.# #.# #.#",
            ".#. .#. .. . ### .#. ### ... #. .# .#. .#. ... ... ...",
            "... #.. .# # .#. #.# ... ### #. .# #.. #.. ... ... ...",
            ".#. .## #. . ... ... .#. ... .# #. #.. #.# ... ... ...",
        ],
    ),
];
/// The combining marks over a letter: grave, acute, circumflex, tilde, diaeresis, ring and caron.
const ACCENTS: [(char, [&str; ACCENT_ROWS - 1]); 7] = [
    ('\u{300}', ["#.", ".#"]),
    ('\u{301}', [".#", "#."]),
    ('\u{302}', [".#.", "#.#"]),
    ('\u{303}', [".#.#", "#.#."]),
    ('\u{308}', ["....", "#..#"]),
    ('\u{30A}', ["##", "##"]),
    ('\u{30C}', ["#.#", ".#."]),
];
const CEDILLA: char = '\u{327}';

struct Letter {
    rows: [&'static str; DOTS_DOWN],
    accent: Option<[&'static str; ACCENT_ROWS - 1]>,
    has_cedilla: bool,
}

impl Letter {
    fn of(capital: char) -> Option<Self> {
        FONT.iter().find_map(|(letters, rows)| {
            let place = letters.chars().position(|letter| letter == capital)?;
            let rows = rows.map(|row| row.split(' ').nth(place).unwrap_or_default());
            Some(Self { rows, accent: None, has_cedilla: false })
        })
    }

    fn width(&self) -> usize {
        self.rows[0].len()
    }

    /// `down` counts from the top of where an accent would be.
    fn has_dot(&self, across: usize, down: usize) -> bool {
        let is_dot = |row: &str, across: usize| row.as_bytes().get(across) == Some(&b'#');
        if down >= ACCENT_ROWS + DOTS_DOWN {
            return self.has_cedilla && across == self.width() / 2;
        }
        if down >= ACCENT_ROWS {
            return is_dot(self.rows[down - ACCENT_ROWS], across);
        }
        let Some(row) = self.accent.and_then(|accent| accent.get(down).copied()) else { return false };
        if row.len() > self.width() {
            // Over a narrow letter, the accent loses a column from its middle.
            return is_dot(row, if across == 0 { 0 } else { across + 1 });
        }
        let left = (self.width() - row.len()).div_ceil(2);
        across >= left && is_dot(row, across - left)
    }
}

/// A word in large letters.
pub(crate) struct Lettering {
    letters: Vec<Letter>,
    scale: usize,
}

impl Lettering {
    /// As large as fits. `None` if no size does, or if the font lacks a letter: a name is never misspelled.
    pub(crate) fn fitted(text: &str, width: usize, height: usize) -> Option<Self> {
        let mut lettering = Self { letters: letters_of(text)?, scale: 1 };
        for scale in SCALES {
            lettering.scale = scale;
            if lettering.width() <= width && lettering.height() <= height {
                return Some(lettering);
            }
        }
        None
    }

    pub(super) fn width(&self) -> usize {
        let with_gaps: usize = self.letters.iter().map(|letter| letter.width() + 1).sum();
        with_gaps.saturating_sub(1) * self.scale
    }

    pub(super) fn height(&self) -> usize {
        (self.dot_rows().len() * self.scale).div_ceil(2)
    }

    /// The rows of dots that this word needs, as [`Letter::has_dot`] counts them.
    fn dot_rows(&self) -> std::ops::Range<usize> {
        let has_accent = self.letters.iter().any(|letter| letter.accent.is_some());
        let has_cedilla = self.letters.iter().any(|letter| letter.has_cedilla);
        let top = if has_accent { 0 } else { ACCENT_ROWS };
        top..ACCENT_ROWS + DOTS_DOWN + usize::from(has_cedilla)
    }

    /// Draws it centred. `role` is asked for each letter, by its place.
    pub(super) fn draw(&self, surface: &mut Surface, y: usize, role: impl Fn(usize) -> Role) {
        self.draw_at(surface, (surface.width.saturating_sub(self.width()) / 2, y), role);
    }

    pub(super) fn draw_at(
        &self,
        surface: &mut Surface,
        (mut x, y): (usize, usize),
        role: impl Fn(usize) -> Role,
    ) {
        let scale = self.scale;
        let rows = self.dot_rows();
        for (place, letter) in self.letters.iter().enumerate() {
            let has_dot =
                |across: usize, down: usize| letter.has_dot(across / scale, rows.start + down / scale);
            surface.put_dots((x, y), (letter.width() * scale, rows.len() * scale), role(place), has_dot);
            x += (letter.width() + 1) * scale;
        }
    }
}

/// `text` in large letters, broken between words, as rows of no more than `width` and `height`. `None` if it does
/// not fit, or if the font lacks a letter.
pub(super) fn large_rows(like: &Surface, text: &str, (width, height): (usize, usize)) -> Option<Vec<String>> {
    SCALES.into_iter().find_map(|scale| {
        let lettered = |text: &str| {
            Some(Lettering { letters: letters_of(text)?, scale }).filter(|line| line.width() <= width)
        };
        let mut lines: Vec<String> = Vec::new();
        for paragraph in text.lines() {
            let begun = lines.len();
            for word in paragraph.split_whitespace() {
                match lines[begun..].last_mut() {
                    Some(line) if lettered(&format!("{line} {word}")).is_some() => {
                        *line += &format!(" {word}")
                    }
                    _ => lines.push(word.into()),
                }
            }
        }
        let mut rows = Vec::new();
        for line in lines {
            let line = lettered(&line)?;
            // At the smallest scale the last row is half empty, and parts the lines by itself.
            let mut part = like.part(width, line.height() + scale / 2);
            line.draw_at(&mut part, (0, 0), |_| Role::Plain);
            rows.extend(part.rows().map(|row| row.into_iter().map(|run| run.text).collect::<String>()));
        }
        Some(rows).filter(|rows| rows.len() <= height)
    })
}

fn letters_of(text: &str) -> Option<Vec<Letter>> {
    let mut letters: Vec<Letter> = Vec::new();
    // French sets a space that does not break before some signs.
    for character in text.to_uppercase().replace(char::is_whitespace, " ").nfd() {
        if character == CEDILLA {
            letters.last_mut()?.has_cedilla = true;
        } else if let Some(&(_, accent)) = ACCENTS.iter().find(|(mark, _)| *mark == character) {
            let had_one = letters.last_mut()?.accent.replace(accent).is_some();
            if had_one {
                return None;
            }
        } else {
            letters.push(Letter::of(character)?);
        }
    }
    Some(letters)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn every_letter_is_a_rectangle_of_its_own() {
        for (letters, rows) in FONT {
            let widths = rows.map(|row| row.split(' ').map(str::len).collect::<Vec<_>>());
            assert!(widths.iter().all(|row| *row == widths[0]), "{letters}");
            assert_eq!(widths[0].len(), letters.chars().count());
        }
    }

    #[test]
    fn accents_are_drawn_and_a_name_is_never_misspelled() {
        let mut surface = Surface::new(18, 5, false, Language::English);
        Lettering::fitted("éïñç", 18, 5).unwrap().draw(&mut surface, 0, |_| Role::Plain);
        let expected = [
            " ▄▀  ▄ ▄ ▄▀▄▀",
            "▄▄▄▄ ▄▄▄ ▄  ▄  ▄▄▄",
            "█▄▄   █  █▀▄█ █",
            "█▄▄▄ ▄█▄ █  █ ▀▄▄▄",
            "                ▀",
        ];
        assert_eq!(surface.text().lines().collect::<Vec<_>>(), expected);
        for name in ["Łukasz", "Việt", "Ấn", "太郎"] {
            assert!(Lettering::fitted(name, 80, 5).is_none(), "{name}");
        }
    }
}
