//! Where text goes, and what it means.

use crate::gameplay::Member;
use crate::goose::Meaning;
use crate::tictactoe::Mark;

/// What a piece of text is, which the theme turns into a style.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Plain,
    /// A player's name, in the colour of that index.
    Player(u8),
    /// A player's piece on the board.
    Token(u8),
    Cell(Meaning),
    Mark(Mark),
    WinningMark(Mark),
    /// How often a square is landed on, from 0 to 3.
    Heat(u8),
    /// Dice, headings and other things that the eye should find first.
    Strong,
    Victory,
    Refusal,
    /// Something to type.
    Keyword,
    /// Walls, free fields and asides.
    Faint,
}

pub(crate) trait Canvas {
    fn put(&mut self, role: Role, text: &str);

    #[inline]
    fn text(&mut self, text: &str) {
        self.put(Role::Plain, text);
    }

    #[inline]
    fn player(&mut self, member: &Member) {
        self.put(Role::Player(member.colour), member.name.as_str());
    }

    fn number(&mut self, role: Role, number: u16) {
        self.put(role, &number.to_string());
    }

    /// Text in which `backticks` mark things to type.
    fn prose(&mut self, role: Role, text: &str) {
        for (index, part) in text.split('`').enumerate() {
            if index > 0 {
                self.put(role, "`");
            }
            self.put(if index % 2 == 1 { Role::Keyword } else { role }, part);
        }
    }
}

/// Plain text.
impl Canvas for String {
    #[inline(always)]
    fn put(&mut self, _: Role, text: &str) {
        self.push_str(text);
    }

    /// Dice and squares are most of what a script prints, and pushing their digits beats formatting them.
    #[inline(always)]
    fn number(&mut self, _: Role, number: u16) {
        // The mask shows the compiler that the character is ASCII.
        let digit = |value: u16| char::from(b'0' | (value as u8 & 0xF));
        match number {
            0..10 => self.push(digit(number)),
            10..100 => {
                self.push(digit(number / 10));
                self.push(digit(number % 10));
            }
            _ => push_long_number(self, number),
        }
    }
}

#[cold]
fn push_long_number(text: &mut String, number: u16) {
    text.push_str(&number.to_string());
}

/// Text that is kept with its roles, so that it can be measured before it is placed.
#[derive(Clone, Debug, Default)]
pub(super) struct Spans(Vec<(Role, String)>);

impl Spans {
    pub(super) fn of(role: Role, text: &str) -> Self {
        Self(vec![(role, text.into())])
    }

    pub(super) fn width(&self) -> usize {
        self.0.iter().map(|(_, text)| unicode_width::UnicodeWidthStr::width(text.as_str())).sum()
    }

    pub(super) fn write(&self, out: &mut impl Canvas) {
        self.0.iter().for_each(|(role, text)| out.put(*role, text));
    }
}

impl Canvas for Spans {
    fn put(&mut self, role: Role, text: &str) {
        self.0.push((role, text.into()));
    }
}

/// Writes `items` side by side, beginning a new line with the first and whenever one would not fit.
pub(super) fn flow(out: &mut impl Canvas, items: impl IntoIterator<Item = Spans>, width: usize) {
    const GAP: &str = "   ";
    let mut used = None;
    for item in items {
        let beside = used.map(|used| used + GAP.len() + item.width()).filter(|&needed| needed <= width);
        out.text(if beside.is_some() { GAP } else { "\n" });
        used = beside.or(Some(item.width()));
        item.write(out);
    }
}

/// The room and the characters that pictures may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    pub(crate) width: usize,
    pub(crate) ascii: bool,
}

impl Layout {
    /// `fancy`, or `plain` where only ASCII may be drawn.
    pub(super) fn glyph(self, fancy: &'static str, plain: &'static str) -> &'static str {
        if self.ascii { plain } else { fancy }
    }
}

impl Default for Layout {
    fn default() -> Self {
        Self { width: 80, ascii: false }
    }
}

/// `text` with its overlong lines broken between words and indented. Colour escapes take no room.
pub(crate) fn wrapped(text: &str, width: usize) -> String {
    let wrap = |line: &str| {
        if textwrap::core::display_width(line) <= width {
            return line.to_owned();
        }
        let options = textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::fill(line, options.subsequent_indent("  "))
    };
    text.split('\n').map(wrap).collect::<Vec<_>>().join("\n")
}
