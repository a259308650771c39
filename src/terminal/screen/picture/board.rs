//! The Goose board on the screen: the largest tiles that fit, laid as the board's `layout` asks.

use std::ops::Range;

use super::links::draw_link;
use super::region::Region;
use super::tile::{backdrop_of, draw_label};
use super::token::{Token, draw_flight, draw_queue, draw_tokens, fit_with_brackets};
use super::{Backdrop, Scene, Surface};
use crate::goose::{Arrangement, Board, Meaning, Picture, Square};
use crate::render::Role;
use crate::render::geometry::{Slot, TrackGrid};
use crate::render::track::Border;
use crate::scene::Action;

/// The sizes of a tile in columns and rows, the best first.
const TILES: [(usize, usize); 12] =
    [(17, 6), (15, 5), (13, 5), (13, 4), (11, 4), (11, 3), (9, 3), (7, 3), (7, 2), (6, 2), (5, 2), (4, 1)];
/// The tile of a board that is seen only in part.
const SCROLLING_TILE: (usize, usize) = (6, 2);
const LARGE_TILE_ROWS: usize = 4;
/// Rows of ten, as on the boards that everyone knows.
const USUAL_COLUMNS: usize = 10;

/// Between large tiles a wall of one column would be lost.
fn wall_width(tile: (usize, usize)) -> usize {
    if tile.1 >= LARGE_TILE_ROWS { 3 } else { 1 }
}

/// How many tiles of a size fit across and down in a room.
fn tiles_in((width, height): (usize, usize), tile: (usize, usize), is_walled: bool) -> (usize, usize) {
    if is_walled {
        // The last tile needs no wall after it.
        let wall = wall_width(tile);
        ((width + wall) / (tile.0 + wall), (height + 1) / (tile.1 + 1))
    } else {
        // Start has a row of its own.
        (width / tile.0, height.saturating_sub(1) / tile.1)
    }
}

/// The columns for so many tiles, if all fit. The fewer rows and columns together, and the fewer gaps, the more
/// it looks like a board.
fn best_columns(tiles: usize, (most_columns, most_rows): (usize, usize), is_walled: bool) -> Option<usize> {
    let fitting = (1..=most_columns.min(tiles)).filter(|&columns| tiles.div_ceil(columns) <= most_rows);
    fitting.min_by_key(|&columns| {
        let rows = tiles.div_ceil(columns);
        let gaps = columns * rows - tiles;
        let is_usual = !is_walled && columns == USUAL_COLUMNS && rows > 4;
        (!is_usual, 2 * columns + 3 * rows + gaps)
    })
}

/// Whoever is on turn is first, to be seen in any crowd.
fn tokens_on(scene: &Scene, square: Square) -> Vec<Token<'_>> {
    let flies = |own: usize| matches!(scene.action, Some(Action::Flight { seat, .. }) if seat == own);
    let stands_here = |&seat: &usize| scene.players[seat].square == square && !flies(seat);
    let mut seats: Vec<usize> = (0..scene.players.len()).filter(stands_here).collect();
    seats.sort_by_key(|&seat| scene.turn != Some(seat));
    seats.into_iter().map(|seat| Token::of(scene, seat)).collect()
}

/// How a board lies in its room.
pub(super) struct BoardPlan {
    grid: TrackGrid,
    tile: (usize, usize),
    /// A spiral needs walls between its rings. Rows lie close, from square 1 on, with Start under them.
    is_walled: bool,
    rows_shown: usize,
}

impl BoardPlan {
    pub(super) fn new(board: &Board, room: (usize, usize)) -> Self {
        let is_walled = board.description().layout == Arrangement::Spiral;
        let tiles = usize::from(board.size()) + usize::from(is_walled);
        for tile in TILES {
            if let Some(columns) = best_columns(tiles, tiles_in(room, tile, is_walled), is_walled) {
                let lay = if is_walled { TrackGrid::spiral } else { TrackGrid::rows_from_bottom };
                return Self {
                    grid: lay(tiles, columns),
                    tile,
                    is_walled,
                    rows_shown: tiles.div_ceil(columns),
                };
            }
        }
        let (columns, rows) = tiles_in(room, SCROLLING_TILE, is_walled);
        let grid = if is_walled {
            // A part of a spiral would show other rings, and not the squares ahead.
            TrackGrid::rows_from_top(tiles, columns.clamp(1, tiles))
        } else {
            TrackGrid::rows_from_bottom(tiles, columns.clamp(1, USUAL_COLUMNS))
        };
        Self { rows_shown: rows.clamp(1, grid.rows()), grid, tile: SCROLLING_TILE, is_walled }
    }

    pub(super) fn is_whole(&self) -> bool {
        self.rows_shown == self.grid.rows()
    }

    /// Whether its tiles have room for names and large tokens.
    pub(super) fn is_large(&self) -> bool {
        self.tile.1 >= LARGE_TILE_ROWS
    }

    /// The snake or the ladder to draw from a square. Only large tiles in rows stay readable under one.
    fn link_from(&self, surface: &Surface, board: &Board, square: Square) -> Option<Picture> {
        if self.is_walled || !self.is_large() || surface.ascii {
            return None;
        }
        board.snake_or_ladder(square)
    }

    /// The greater, the better the board is seen: whole with large tiles, or else with many squares.
    pub(super) fn merit(&self) -> (bool, usize) {
        if !self.is_whole() {
            return (false, self.rows_shown * self.grid.columns());
        }
        (true, TILES.iter().rev().position(|&tile| tile == self.tile).unwrap_or(0))
    }

    /// From one tile to the next.
    fn pitch(&self) -> (usize, usize) {
        if self.is_walled { (self.tile.0 + wall_width(self.tile), self.tile.1 + 1) } else { self.tile }
    }

    pub(super) fn size(&self) -> (usize, usize) {
        let across = self.grid.columns() * self.pitch().0;
        let down = self.rows_shown * self.pitch().1;
        if self.is_walled { (across - wall_width(self.tile), down - 1) } else { (across, down + 1) }
    }

    fn slot_of(&self, square: Square) -> Slot {
        match square.index().checked_sub(usize::from(!self.is_walled)) {
            Some(index) => self.grid.slot_of(index),
            None => (self.grid.rows() as isize, 0),
        }
    }

    fn rows_in_sight(&self, scene: &Scene) -> Range<isize> {
        let shown = self.rows_shown as isize;
        let all = self.grid.rows() as isize;
        let first = (self.slot_of(scene.focus()).0 - shown / 2).clamp(0, all - shown);
        let end = first + shown;
        let has_row_of_start = !self.is_walled && end == all;
        first..end + isize::from(has_row_of_start)
    }

    /// The first and the last square in sight, unless all are.
    pub(super) fn part_shown(&self, scene: &Scene) -> Option<(Square, Square)> {
        if self.is_whole() {
            return None;
        }
        let rows = self.rows_in_sight(scene);
        let mut squares =
            scene.state.board().squares().filter(|&square| rows.contains(&self.slot_of(square).0));
        let first = squares.next()?;
        Some((first, squares.last().unwrap_or(first)))
    }

    /// The top left of a slot; of one that is out of sight, that of the nearest row.
    fn corner_of(&self, (row, column): Slot, rows: &Range<isize>) -> (usize, usize) {
        let row = row.clamp(rows.start, rows.end - 1) - rows.start;
        (column as usize * self.pitch().0, row as usize * self.pitch().1)
    }

    fn middle_of(&self, square: Square, rows: &Range<isize>) -> (f64, f64) {
        let (x, y) = self.corner_of(self.slot_of(square), rows);
        let middle = (x as f64 + self.tile.0 as f64 / 2.0, y as f64 + self.tile.1 as f64 / 2.0);
        (middle.0, middle.1.min(self.size().1 as f64 - 0.5))
    }

    pub(super) fn draw(&self, surface: &mut Surface, scene: &Scene) {
        let board = scene.state.board();
        let rows = self.rows_in_sight(scene);
        let middles = |ends: [Square; 2]| ends.map(|square| self.middle_of(square, &rows));
        if self.is_walled {
            self.draw_walls(surface, scene, &rows);
        }
        for square in board.squares().filter(|&square| rows.contains(&self.slot_of(square).0)) {
            self.draw_square(surface, scene, square, self.corner_of(self.slot_of(square), &rows));
        }
        for square in board.squares() {
            if let Some(link) = self.link_from(surface, board, square)
                && let Some(to) = board.effect(square).target()
            {
                draw_link(surface, link, board.look(square).meaning, middles([square, to]));
            }
        }
        if let Some(Action::Flight { seat, to, share }) = scene.action {
            draw_flight(surface, Token::of(scene, seat), middles([scene.players[seat].square, to]), share);
        }
    }

    fn draw_square(&self, surface: &mut Surface, scene: &Scene, square: Square, (x, y): (usize, usize)) {
        let board = scene.state.board();
        let tokens = tokens_on(scene, square);
        let backdrop = backdrop_of(scene, square);
        let is_reached = scene.reached == Some(square);
        let is_start = square == Square::START;
        if is_start && !self.is_walled {
            let pointer = if is_reached { surface.glyph("▸", ">") } else { " " };
            let heading = format!("{pointer}{} ", surface.language.text(&square));
            return draw_queue(surface, y, &heading, backdrop, &tokens);
        }
        let mut tile = self.blank_tile(surface, backdrop);
        draw_label(&mut tile, scene, square, self.link_from(surface, board, square));
        if !self.is_walled && board.look(square).meaning == Meaning::Plain {
            self.draw_turn(&mut tile, square);
        }
        // A crowd on Start waits along the wall under it.
        if is_start && y + self.tile.1 < surface.height && !fit_with_brackets(&tokens, self.tile) {
            draw_queue(surface, y + self.tile.1, " ", backdrop, &tokens);
        } else {
            draw_tokens(&mut tile, &tokens, is_reached);
        }
        surface.paste(x, y, &tile);
    }

    fn blank_tile(&self, surface: &Surface, backdrop: Backdrop) -> Surface {
        let mut tile = surface.part(self.tile.0, self.tile.1);
        tile.fill((0, 0), self.tile, backdrop);
        if !self.is_walled
            && let Backdrop::Tile { meaning, shaded, .. } = backdrop
        {
            tile.fill((0, self.tile.1 - 1), self.tile, Backdrop::Tile { meaning, shaded, ruled: true });
        }
        tile
    }

    /// An arrow where rows without walls turn: up at the end of one, and along at the beginning of the next.
    fn draw_turn(&self, tile: &mut Surface, square: Square) {
        let [before, here, next] = [square.0 - 1, square.0, square.0 + 1].map(|at| self.slot_of(Square(at)));
        let arrow = match next.1 - here.1 {
            0 => tile.glyph("↑", "^"),
            _ if before.0 == here.0 => return,
            1 => tile.glyph("→", ">"),
            _ => tile.glyph("←", "<"),
        };
        // On a tile of one row, the number has the middle.
        let x = if tile.height > 1 { tile.width / 2 } else { tile.width - 1 };
        tile.put(x, tile.height / 2, Role::Faint, arrow);
    }

    fn draw_walls(&self, surface: &mut Surface, scene: &Scene, rows: &Range<isize>) {
        let (width, height) = self.tile;
        let wall = wall_width(self.tile);
        for row in rows.clone() {
            for column in 0..self.grid.columns() as isize {
                let slot = (row, column);
                let (x, y) = self.corner_of(slot, rows);
                let right = Region { x: x + width, y, width: wall, height };
                self.draw_border(surface, scene, [slot, (row, column + 1)], right);
                let below = Region { x, y: y + height, width, height: 1 };
                self.draw_border(surface, scene, [slot, (row + 1, column)], below);
                let corner = self.grid.corner((row + 1, column + 1), surface.viewport());
                surface.put(right.x + wall / 2, below.y, Role::Faint, corner);
            }
        }
    }

    /// What lies in the `gap` between two slots: a wall, or the track itself with an arrow.
    fn draw_border(&self, surface: &mut Surface, scene: &Scene, slots: [Slot; 2], gap: Region) {
        let is_beside = slots[0].0 == slots[1].0;
        let arrow = match self.grid.between(slots[0], slots[1]) {
            Border::Nothing => return,
            Border::Wall => return self.draw_wall(surface, gap, is_beside),
            Border::Onwards if is_beside => surface.glyph("›", ">"),
            Border::Backwards if is_beside => surface.glyph("‹", "<"),
            Border::Onwards => surface.glyph("↓", "v"),
            Border::Backwards => surface.glyph("↑", "^"),
        };
        let squares = slots.map(|slot| Square(self.grid.square_in(slot).unwrap_or(0) as u16));
        surface.fill((gap.x, gap.y), (gap.width, gap.height), backdrop_of(scene, squares[0]));
        // Between narrow tiles an arrow would run into their words.
        let is_cramped = gap.width == 1 && self.tile.0 <= SCROLLING_TILE.0;
        let is_plain = |square| scene.state.board().look(square).meaning == Meaning::Plain;
        if !is_cramped || squares.into_iter().all(is_plain) {
            surface.put(gap.x + gap.width / 2, gap.y + gap.height / 2, Role::Faint, arrow);
        }
    }

    fn draw_wall(&self, surface: &mut Surface, gap: Region, is_upright: bool) {
        let to_the_middle = wall_width(self.tile) / 2;
        if is_upright {
            for y in gap.y..gap.bottom() {
                surface.put(gap.x + to_the_middle, y, Role::Faint, surface.glyph("│", "|"));
            }
        } else {
            for x in gap.x.saturating_sub(to_the_middle)..gap.right() + to_the_middle {
                surface.put(x, gap.y, Role::Faint, surface.glyph("─", "-"));
            }
        }
    }
}
