//! The players' tokens: on a tile, in a row, and in the air.

use super::surface::{columns_of, line_width};
use super::wrap::shortened;
use super::{Backdrop, Scene, Surface};
use crate::grid::Mark;
use crate::render::{Canvas, Role, Spans};

/// The rows of a round token, which a tile has under its number.
const LARGE_TOKEN_ROWS: usize = 3;
/// How wide a token that is alone on a small tile grows.
const WIDEST_SMALL_TOKEN: usize = 7;

/// A player's token, ready to draw.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub(super) colour: u8,
    pub(super) initials: &'a str,
    pub(super) name: &'a str,
    mark: Option<Mark>,
}

impl<'a> Token<'a> {
    pub(super) fn of(scene: &'a Scene, seat: usize) -> Self {
        let player = scene.state.player(seat);
        Self {
            colour: player.id().colour(),
            initials: &scene.players[seat].initials,
            name: player.name(),
            mark: player.mark(),
        }
    }

    /// `[A]`, or on a grid `[X]`.
    pub(super) fn label(self) -> Spans {
        match self.mark {
            Some(mark) => Spans::of(Role::WinningMark(mark), &format!("[{}]", mark.letter())),
            None => self.coloured(&format!("[{}]", self.initials)),
        }
    }

    /// The label in the middle of so many columns.
    fn widened(self, width: usize) -> Spans {
        let spare = width.saturating_sub(line_width(&self.label()));
        self.coloured(&format!(
            "{}[{}]{}",
            " ".repeat(spare / 2),
            self.initials,
            " ".repeat(spare.div_ceil(2))
        ))
    }

    /// What is written on it on a large tile: the name, if that fits.
    fn face(self, tile_width: usize) -> Spans {
        if columns_of(self.name) + 4 <= tile_width {
            self.coloured(&format!("  {}  ", self.name))
        } else {
            self.coloured(&format!("  [{}]  ", self.initials))
        }
    }

    fn coloured(self, text: &str) -> Spans {
        Spans::of(Role::Token(self.colour), text)
    }
}

/// How the tokens on a tile are written, the largest first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Packing {
    /// `[A][B]`
    Apart,
    /// `[AB]`
    Together,
    /// `AB`
    Bare,
}

impl Packing {
    fn line(self, tokens: &[Token<'_>]) -> Spans {
        let mut line = Spans::default();
        for (place, token) in tokens.iter().enumerate() {
            let opens = self == Self::Apart || (self == Self::Together && place == 0);
            let closes = self == Self::Apart || (self == Self::Together && place + 1 == tokens.len());
            let role = Role::Token(token.colour);
            if opens {
                line.put(role, "[");
            }
            line.put(role, token.initials);
            if closes {
                line.put(role, "]");
            }
        }
        line
    }

    /// Each line has as many tokens as fit, and at least one.
    fn lines(self, tokens: &[Token<'_>], width: usize) -> Vec<Spans> {
        let mut lines = Vec::new();
        let mut rest = tokens;
        while !rest.is_empty() {
            let fits = |count: &usize| line_width(&self.line(&rest[..*count])) <= width;
            let count = (2..=rest.len()).take_while(fits).last().unwrap_or(1);
            lines.push(self.line(&rest[..count]));
            rest = &rest[count..];
        }
        lines
    }
}

/// The tokens in the first of the `packings` in which all fit.
fn fitted(tokens: &[Token<'_>], packings: &[Packing], (width, rows): (usize, usize)) -> Option<Vec<Spans>> {
    let mut forms = packings.iter().map(|packing| packing.lines(tokens, width));
    forms.find(|lines| lines.len() <= rows && lines.iter().all(|line| line_width(line) <= width))
}

/// Whether the tokens fit on a tile with brackets, and leave its number to be seen.
pub(super) fn fit_with_brackets(tokens: &[Token<'_>], (width, height): (usize, usize)) -> bool {
    fitted(tokens, &[Packing::Apart, Packing::Together], (width, (height - 1).max(1))).is_some()
}

/// Draws the tokens under the tile's number if they fit there, and else over it.
pub(super) fn draw_tokens(tile: &mut Surface, tokens: &[Token<'_>], is_reached: bool) {
    if let [token] = *tokens
        && tile.height > LARGE_TOKEN_ROWS
    {
        return draw_large_token(tile, token);
    }
    let lines = token_lines(tile, tokens);
    let top = (tile.height - lines.len()).div_ceil(2);
    for (y, line) in (top..).zip(&lines) {
        tile.erase_row(y);
        if is_reached && y == 0 {
            tile.put(0, 0, Role::Strong, tile.glyph("▸", ">"));
        }
        tile.put_line(tile.width.saturating_sub(line_width(line)).div_ceil(2), y, line);
    }
}

fn token_lines(tile: &Surface, tokens: &[Token<'_>]) -> Vec<Spans> {
    if tile.height > LARGE_TOKEN_ROWS && tokens.len() < tile.height {
        return tokens.iter().map(|token| token.face(tile.width)).collect();
    }
    // One alone takes the whole width, so that it is found at a glance.
    if let [token] = *tokens
        && tile.height > 1
        && line_width(&token.label()) <= tile.width
    {
        return vec![token.widened(tile.width.min(WIDEST_SMALL_TOKEN))];
    }
    for rows in [tile.height - 1, tile.height] {
        let packings = [Packing::Apart, Packing::Together, Packing::Bare];
        if let Some(lines) = fitted(tokens, &packings, (tile.width, rows)) {
            return lines;
        }
    }
    // The list of players has the rest.
    let width = tile.width - 1;
    let all = Packing::Bare.lines(tokens, width);
    let mut lines: Vec<Spans> =
        all.iter().take(tile.height).map(|line| shortened(line, width, tile.viewport())).collect();
    if let Some(last) = lines.last_mut() {
        last.put(Role::Strong, "+");
    }
    lines
}

fn draw_large_token(tile: &mut Surface, token: Token<'_>) {
    let face = token.face(tile.width);
    let width = line_width(&face);
    let x = tile.width.saturating_sub(width) / 2;
    let y = tile.height / 2;
    for row in y - 1..=y + 1 {
        tile.erase_row(row);
    }
    let edge = width.saturating_sub(2);
    tile.put(x + 1, y - 1, Role::Player(token.colour), &tile.glyph("▄", "_").repeat(edge));
    tile.put_line(x, y, &face);
    tile.put(x + 1, y + 1, Role::Player(token.colour), &tile.glyph("▀", "\"").repeat(edge));
}

/// A line from the left edge with a `heading` and then the tokens, where everyone has room.
pub(super) fn draw_queue(
    surface: &mut Surface,
    y: usize,
    heading: &str,
    backdrop: Backdrop,
    tokens: &[Token<'_>],
) {
    let mut line = Spans::of(Role::Strong, heading);
    for token in tokens {
        token.label().write(&mut line);
        line.text(" ");
    }
    surface.fill((0, y), (line_width(&line), 1), backdrop);
    surface.put_line(0, y, &shortened(&line, surface.width, surface.viewport()));
}

/// A token that has come a `share` of its way, and a trail behind it.
pub(super) fn draw_flight(surface: &mut Surface, token: Token<'_>, [from, to]: [(f64, f64); 2], share: f64) {
    let across = to.0 - from.0;
    let down = to.1 - from.1;
    let cell_at = |share: f64| ((from.0 + across * share) as usize, (from.1 + down * share) as usize);
    // A cell is twice as high as it is wide.
    let dots = (across.abs() / 2.0).max(down.abs()).max(1.0);
    for dot in 0..(dots * share) as usize {
        let (x, y) = cell_at(dot as f64 / dots);
        if surface.blank_at(x, y).is_some() {
            surface.put(x, y, Role::Player(token.colour), surface.glyph("●", "o"));
        }
    }
    let (x, y) = cell_at(share);
    let label = token.label();
    surface.put_line(x.saturating_sub(line_width(&label) / 2), y, &label);
}
