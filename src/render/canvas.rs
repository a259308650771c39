//! Where text goes, and what it means.

use crate::gameplay::PlayerId;
use crate::goose::Meaning;
use crate::grid::Mark;

/// What a piece of text is, which a theme turns into a style.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// Ordinary text.
    Plain,
    /// A player's name, with their [colour](crate::PlayerId::colour).
    Player(u8),
    /// A player's piece on the board, with their colour.
    Token(u8),
    /// A cell's name or symbol.
    Cell(Meaning),
    /// The words of a board's author, such as a square's question.
    Quotation,
    /// X or O.
    Mark(Mark),
    /// One of three marks in a row.
    WinningMark(Mark),
    /// How often a square is landed on, from 0 to 3.
    Heat(u8),
    /// Dice, headings and other things that the eye should find first.
    Strong,
    /// The word that a player has won.
    Victory,
    /// What went wrong.
    Refusal,
    /// Something to type.
    Keyword,
    /// Walls, free fields and asides.
    Faint,
}

/// A piece of a reply, and what it means. It holds no control character but the newline.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Span {
    /// What it is.
    pub role: Role,
    /// What it says.
    pub text: String,
}

pub(crate) trait Canvas {
    fn put(&mut self, role: Role, text: &str);

    fn text(&mut self, text: &str) {
        self.put(Role::Plain, text);
    }

    fn player(&mut self, player: &PlayerId) {
        self.put(Role::Player(player.colour()), player.name());
    }

    fn number(&mut self, role: Role, number: u16) {
        self.put(role, itoa::Buffer::new().format(number));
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
    fn put(&mut self, _: Role, text: &str) {
        self.push_str(text);
    }
}

/// Text that is kept with its roles, so that it can be measured before it is placed.
#[derive(Clone, Debug, Default)]
pub(crate) struct Spans(Vec<(Span, Option<PlayerId>)>);

impl Spans {
    pub(crate) fn of(role: Role, text: &str) -> Self {
        let mut spans = Self::default();
        spans.put(role, text);
        spans
    }

    pub(crate) fn written(write: impl FnOnce(&mut Self)) -> Self {
        let mut spans = Self::default();
        write(&mut spans);
        spans
    }

    pub(crate) fn parts(&self) -> impl Iterator<Item = (Role, &str)> {
        self.0.iter().map(|(span, _)| (span.role, span.text.as_str()))
    }

    pub(crate) fn width(&self) -> usize {
        self.0.iter().map(|(span, _)| unicode_width::UnicodeWidthStr::width(span.text.as_str())).sum()
    }

    pub(crate) fn write(&self, out: &mut (impl Canvas + ?Sized)) {
        for (span, player) in &self.0 {
            match player {
                Some(player) => out.player(player),
                None => out.put(span.role, &span.text),
            }
        }
    }

    /// The pieces, without empty ones, and with neighbours of one role made one.
    pub(crate) fn joined(self) -> Vec<Span> {
        let mut joined: Vec<Span> = Vec::new();
        for (span, _) in self.0.into_iter().filter(|(span, _)| !span.text.is_empty()) {
            match joined.last_mut().filter(|last| last.role == span.role) {
                Some(last) => last.text += &span.text,
                None => joined.push(span),
            }
        }
        joined
    }
}

impl Canvas for Spans {
    fn put(&mut self, role: Role, text: &str) {
        self.0.push((Span { role, text: text.into() }, None));
    }

    /// The player is kept too, for a canvas that mentions people in its own way.
    fn player(&mut self, player: &PlayerId) {
        self.0.push((
            Span { role: Role::Player(player.colour()), text: player.name().into() },
            Some(player.clone()),
        ));
    }
}

/// Writes `items` side by side, beginning a new line with the first and whenever one would not fit.
pub(crate) fn flow(out: &mut dyn Canvas, items: impl IntoIterator<Item = Spans>, width: usize) {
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
pub(crate) struct Viewport {
    pub(crate) width: usize,
    pub(crate) ascii: bool,
}

impl Viewport {
    /// Pictures need this much, and nobody has more than that.
    pub(crate) const WIDTHS: std::ops::RangeInclusive<usize> = 20..=1000;

    /// `fancy`, or `plain` where only ASCII may be drawn.
    pub(crate) fn glyph(self, fancy: &'static str, plain: &'static str) -> &'static str {
        if self.ascii { plain } else { fancy }
    }
}

impl Default for Viewport {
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
