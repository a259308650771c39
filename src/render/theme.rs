//! The one place where meanings become colours.
//!
//! The colours are mid-tones of the 256-colour cube, which read on dark and on light backgrounds alike; the
//! sixteen basic colours differ too much between terminals for that.

use std::fmt::Write;

use owo_colors::{Style, XtermColors};

use super::tokens::{Colour, Palette};
use super::{Canvas, Role};
use crate::goose::Meaning;
use crate::grid::Mark;

const BLUE: u8 = 32;
const ORANGE: u8 = 166;
const GREEN: u8 = 28;
const MAGENTA: u8 = 164;
const TEAL: u8 = 30;
const GOLD: u8 = 136;
const VIOLET: u8 = 99;
const RED: u8 = 196;
const GREY: u8 = 244;
const WHITE: u8 = 231;
const BLACK: u8 = 16;

/// What lies behind text, which the theme turns into a colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Backdrop {
    #[default]
    None,
    Tile {
        meaning: Meaning,
        /// Every other tile is.
        shaded: bool,
        /// Whether this is a lower edge that only colour would show.
        ruled: bool,
    },
    /// The tile of the last move.
    Reached,
    /// The paper of a card.
    Card,
}

/// A style in three parts, each sent as an escape of its own: anstream, which translates for old Windows
/// consoles, misreads whatever follows a 256-colour code within one escape.
#[derive(Clone, Copy, Default)]
struct Pen {
    weight: Style,
    ink: Style,
    paper: Style,
}

impl Pen {
    fn bold(self) -> Self {
        Self { weight: Style::new().bold(), ..self }
    }
}

fn ink(colour: u8) -> Pen {
    Pen { ink: Style::new().color(XtermColors::from(colour)), ..Pen::default() }
}

fn block(colour: u8) -> Pen {
    Pen { paper: Style::new().on_color(XtermColors::from(colour)), ..ink(WHITE).bold() }
}

fn shade(colour: Colour) -> u8 {
    match colour {
        Colour::Blue => BLUE,
        Colour::Orange => ORANGE,
        Colour::Magenta => MAGENTA,
        Colour::Green => GREEN,
        Colour::Violet => VIOLET,
        Colour::Gold => GOLD,
        Colour::Teal => TEAL,
        Colour::Pink => 168,
        Colour::Olive => 64,
        Colour::Steel => 67,
        Colour::Brown => 131,
        Colour::Plum => 97,
        Colour::Red => 160,
        Colour::Yellow => 178,
        Colour::Black => 236,
        Colour::White => 254,
        Colour::Grey => 243,
    }
}

fn token_pen(colour: Colour) -> Pen {
    let pen = block(shade(colour));
    match colour {
        Colour::Yellow | Colour::White => Pen { ink: ink(BLACK).ink, ..pen },
        _ => pen,
    }
}

fn name_pen(colour: Colour) -> Pen {
    match colour {
        // One of the two would vanish in the terminal's own background.
        Colour::Black | Colour::White => Pen::default().bold(),
        _ => ink(shade(colour)).bold(),
    }
}

fn of_mark(mark: Mark) -> u8 {
    match mark {
        Mark::X => RED,
        Mark::O => TEAL,
    }
}

fn pen(role: Role, palette: &Palette) -> Pen {
    match role {
        Role::Plain | Role::Cell(Meaning::Plain) => Pen::default(),
        Role::Player(index) => name_pen(palette.colour(index)),
        Role::Token(index) => token_pen(palette.colour(index)),
        Role::Cell(Meaning::Reading | Meaning::Question) | Role::Quotation => ink(VIOLET),
        Role::Cell(Meaning::Lucky) => ink(GREEN),
        Role::Cell(Meaning::Shortcut) => ink(BLUE),
        Role::Cell(Meaning::Setback) | Role::Refusal => ink(RED),
        Role::Cell(Meaning::Delay) => ink(GOLD),
        Role::Cell(Meaning::Danger) => ink(MAGENTA),
        Role::Cell(Meaning::Goal) | Role::Victory => ink(GOLD).bold(),
        Role::Mark(mark) => ink(of_mark(mark)).bold(),
        Role::WinningMark(mark) => block(of_mark(mark)),
        Role::Heat(heat) => ink([BLUE, GREEN, GOLD, RED][usize::from(heat).min(3)]),
        Role::Strong => Pen::default().bold(),
        Role::Keyword => ink(TEAL),
        Role::Faint => ink(GREY),
    }
}

/// The paper of a tile is pale, and brings its own dark ink, so the terminal's background does not matter.
fn pen_on(role: Role, backdrop: Backdrop, palette: &Palette) -> Pen {
    let paper = match (backdrop, role) {
        (Backdrop::None, _) | (_, Role::Token(_) | Role::WinningMark(_)) => return pen(role, palette),
        (Backdrop::Reached, _) => 226,
        (Backdrop::Card, _) => WHITE,
        (Backdrop::Tile { meaning, shaded, .. }, _) => match meaning {
            Meaning::Plain if shaded => 187,
            Meaning::Plain => 230,
            Meaning::Reading | Meaning::Question => 189,
            Meaning::Lucky => 114,
            Meaning::Shortcut => 153,
            Meaning::Setback => 217,
            Meaning::Delay => 222,
            Meaning::Danger => 183,
            Meaning::Goal => 220,
        },
    };
    let on_pale = match role {
        Role::Plain | Role::Cell(Meaning::Plain) => ink(238),
        Role::Strong | Role::Victory | Role::Cell(Meaning::Goal) => ink(BLACK).bold(),
        Role::Cell(Meaning::Lucky) => ink(22),
        Role::Cell(Meaning::Shortcut) => ink(19),
        Role::Cell(Meaning::Setback) => ink(124),
        Role::Cell(Meaning::Delay) => ink(94),
        Role::Cell(Meaning::Danger | Meaning::Reading | Meaning::Question) => ink(54),
        Role::Quotation => ink(54),
        // These are a token's edges, which must match it.
        Role::Player(index) => ink(shade(palette.colour(index))).bold(),
        other => pen(other, palette),
    };
    Pen { paper: Style::new().on_color(XtermColors::from(paper)), ..on_pale }
}

/// What the play screen still has without colour.
fn pen_without_colour(role: Role, backdrop: Backdrop) -> Pen {
    let weight = match (role, backdrop) {
        (Role::Token(_) | Role::WinningMark(_), _) => Style::new().bold().reversed(),
        (Role::Faint, _) => Style::new().dimmed(),
        (Role::Player(_) | Role::Mark(_) | Role::Strong | Role::Victory, _) | (_, Backdrop::Reached) => {
            Style::new().bold()
        }
        _ => Style::new(),
    };
    let is_ruled = matches!(backdrop, Backdrop::Tile { ruled: true, .. });
    Pen { weight: if is_ruled { weight.underline() } else { weight }, ..Pen::default() }
}

/// Appends to a string, in colour or not.
pub(crate) struct Painter<'a> {
    pub(crate) text: &'a mut String,
    /// The players' colours. Without them there is no colour at all.
    pub(crate) palette: Option<&'a Palette>,
}

impl Painter<'_> {
    /// Text of the play screen.
    pub(crate) fn put_on(&mut self, role: Role, backdrop: Backdrop, text: &str) {
        match self.palette {
            Some(palette) => self.paint(pen_on(role, backdrop, palette), text),
            None => self.paint(pen_without_colour(role, backdrop), text),
        }
    }

    #[cold]
    fn put_in_colour(&mut self, role: Role, palette: &Palette, text: &str) {
        self.paint(pen(role, palette), text);
    }

    fn paint(&mut self, Pen { weight, ink, paper }: Pen, text: &str) {
        if !text.is_empty() {
            let (inner, outer) = if ink.is_plain() { (weight, ink) } else { (ink, weight) };
            // Writing to a string cannot fail. The innermost style's reset ends all three.
            let _ = write!(
                self.text,
                "{}{}{}",
                outer.prefix_formatter(),
                paper.prefix_formatter(),
                inner.style(text)
            );
        }
    }
}

impl Canvas for Painter<'_> {
    fn put(&mut self, role: Role, text: &str) {
        match self.palette {
            Some(palette) if role != Role::Plain => self.put_in_colour(role, palette, text),
            _ => self.text(text),
        }
    }

    fn text(&mut self, text: &str) {
        self.text.push_str(text);
    }
}
