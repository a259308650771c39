//! Lines of players whose parts line up: by the board, in the standings of a class, and at the end.

use super::surface::line_width;
use super::token::Token;
use super::wrap::shortened;
use super::{Scene, Surface};
use crate::render::{Role, Spans};
use crate::scene::Play;
use crate::words::messages::screen;

/// Less than this does not hold a token, the beginning of a name and a square.
pub(super) const NARROWEST_PLAYER: usize = 19;
const SHORTEST_NAME: usize = 4;
/// What a name leaves for the sign of a remark.
const SIGN: usize = 2;
const SHORTEST_BAR: usize = 6;
const LONGEST_BAR: usize = 24;

/// What stands around a player's token and name.
#[derive(Default)]
pub(super) struct Line {
    pub(super) before: Spans,
    /// Every line has as many.
    pub(super) after: Vec<Spans>,
    /// The wordings of a remark, the longest first. Without one, a bar shows how far a race has come.
    pub(super) remark: Vec<Spans>,
}

pub(super) struct Roster<'a> {
    pub(super) scene: &'a Scene,
    pub(super) seats: &'a [usize],
    /// The least width of a column of lines.
    pub(super) narrowest: usize,
    /// The rows of each player, of which the line is the last.
    pub(super) rows_each: usize,
}

impl Roster<'_> {
    /// In as many columns as it takes. Of a crowd it shows those around the player on turn. `line_of` is given a
    /// blank line, and a seat.
    pub(super) fn draw(&self, surface: &mut Surface, line_of: impl Fn(&Surface, usize) -> Line) {
        let Self { scene, seats, narrowest, rows_each } = *self;
        let most_rows = (surface.height / rows_each).max(1);
        let columns = seats.len().div_ceil(most_rows).clamp(1, (surface.width / narrowest).max(1));
        let is_crowd = seats.len() > most_rows * columns;
        // A crowd needs one place to say how many more there are.
        let at_once = (most_rows * columns - usize::from(is_crowd)).max(1);
        let on_turn = seats.iter().position(|&seat| Some(seat) == scene.turn).unwrap_or(0);
        let Some(shown) = seats.chunks(at_once).nth(on_turn / at_once) else { return };
        let rows = (shown.len() + usize::from(is_crowd)).div_ceil(columns);
        let pitch = surface.width / columns;
        let corner_of = |place: usize| (place / rows * pitch, (place % rows + 1) * rows_each - 1);

        let blank = surface.part(pitch - usize::from(columns > 1), 1);
        let lines: Vec<Line> = shown.iter().map(|&seat| line_of(&blank, seat)).collect();
        let cells: Vec<Vec<Spans>> =
            shown.iter().zip(&lines).map(|(&seat, line)| cells_of(Token::of(scene, seat), line)).collect();
        let has_remark = lines.iter().any(|line| !line.remark.is_empty());
        let widths = widths_of(&cells, blank.width.saturating_sub(if has_remark { SIGN + 1 } else { 0 }));
        for (place, &seat) in shown.iter().enumerate() {
            let mut row = blank.clone();
            let mut x = 0;
            for (cell, &width) in cells[place].iter().zip(&widths) {
                row.put_line(x, 0, &shortened(cell, width, blank.viewport()));
                x += width + 1;
            }
            match (lines[place].remark.iter().find(|remark| x + line_width(remark) <= row.width), scene.play)
            {
                (Some(remark), _) => _ = row.put_line(x, 0, remark),
                (None, Play::Race) => draw_bar(&mut row, x, scene, seat),
                (None, Play::Grid(_)) => {}
            }
            let (x, y) = corner_of(place);
            surface.paste(x, y, &row);
        }
        if is_crowd {
            let (x, y) = corner_of(shown.len());
            let more = surface.language.text(&screen::MorePlayers { count: &(seats.len() - shown.len()) });
            surface.put(x + 1, y, Role::Faint, &more);
        }
    }
}

/// The name is the second.
fn cells_of(token: Token<'_>, line: &Line) -> Vec<Spans> {
    let mut first = line.before.clone();
    token.label().write(&mut first);
    [vec![first, Spans::of(Role::Player(token.colour), token.name)], line.after.clone()].concat()
}

/// The name gives way where the line is too long.
fn widths_of(cells: &[Vec<Spans>], room: usize) -> Vec<usize> {
    let widest = |column: usize| cells.iter().map(|line| line_width(&line[column])).max().unwrap_or(0);
    let mut widths: Vec<usize> = (0..cells[0].len()).map(widest).collect();
    let excess = (widths.iter().sum::<usize>() + widths.len() - 1).saturating_sub(room);
    widths[1] = widths[1].saturating_sub(excess).max(SHORTEST_NAME.min(widths[1]));
    widths
}

fn draw_bar(line: &mut Surface, x: usize, scene: &Scene, seat: usize) {
    let width = line.width.saturating_sub(x + 1).min(LONGEST_BAR);
    if width < SHORTEST_BAR {
        return;
    }
    let square = scene.players[seat].square;
    let last = scene.state.board().last();
    // Only the winner's bar is full.
    let filled = if square == last { width } else { (square.index() * (width - 1)).div_ceil(last.index()) };
    let x = line.put(x, 0, Role::Player(Token::of(scene, seat).colour), &line.glyph("━", "=").repeat(filled));
    line.put(x, 0, Role::Faint, &line.glyph("·", ".").repeat(width - filled));
}
