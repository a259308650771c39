//! The one place where meanings become colours.
//!
//! The colours are mid-tones of the 256-colour cube, which read on dark and on light backgrounds alike; the
//! sixteen basic colours differ too much between terminals for that.

use std::fmt::Write;

use owo_colors::{Style, XtermColors};

use super::{Canvas, Role};
use crate::goose::Meaning;
use crate::tictactoe::Mark;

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
const PLAYERS: [u8; 12] = [BLUE, ORANGE, MAGENTA, GREEN, VIOLET, GOLD, TEAL, 168, 64, 67, 131, 97];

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

fn of_player(index: u8) -> u8 {
    PLAYERS[usize::from(index) % PLAYERS.len()]
}

fn of_mark(mark: Mark) -> u8 {
    match mark {
        Mark::X => RED,
        Mark::O => TEAL,
    }
}

fn pen(role: Role) -> Pen {
    match role {
        Role::Plain | Role::Cell(Meaning::Plain) => Pen::default(),
        Role::Player(index) => ink(of_player(index)).bold(),
        Role::Token(index) => block(of_player(index)),
        Role::Cell(Meaning::Reading) | Role::Quotation => ink(VIOLET),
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

/// Appends to a string, in colour or not.
pub(crate) struct Painter<'a> {
    pub(crate) text: &'a mut String,
    pub(crate) colour: bool,
}

impl Painter<'_> {
    fn paint(&mut self, role: Role, text: &str) {
        if !text.is_empty() {
            let Pen { weight, ink, paper } = pen(role);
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
        if self.colour && role != Role::Plain { self.paint(role, text) } else { self.text(text) }
    }

    fn text(&mut self, text: &str) {
        self.text.push_str(text);
    }
}
