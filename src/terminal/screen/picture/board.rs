//! The Goose board on the screen: the largest tiles that fit, laid as the board's `layout` asks.

use std::ops::Range;

use super::counter::{Counter, draw_counters, draw_flight, draw_queue, stand_at_ease};
use super::links::draw_link;
use super::tile::{backdrop_of, draw_label};
use super::{Backdrop, Scene, Surface};
use crate::goose::{Arrangement, Board, BoardCell, Meaning, Square};
use crate::render::Role;
use crate::render::geometry::{Slot, TrackGrid};
use crate::render::track::Border;
use crate::words::board::token_letters;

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

/// How a board lies in its room.
pub(super) struct BoardPlan {
    grid: TrackGrid,
    tile: (usize, usize),
    /// A spiral needs walls between its rings. Rows lie close, from square 1 on, with Start under them.
    is_walled: bool,
    rows_shown: usize,
}

impl BoardPlan {
    pub(super) fn new(board: &Board, (width, height): (usize, usize)) -> Self {
        let is_walled = board.description().layout == Arrangement::Spiral;
        let wall = usize::from(is_walled);
        let squares = usize::from(board.size()) + usize::from(is_walled);
        let room = |tile: (usize, usize)| {
            let across = wall * wall_width(tile);
            ((width + across) / (tile.0 + across), (height + wall).saturating_sub(1 - wall) / (tile.1 + wall))
        };
        let whole = TILES.into_iter().find_map(|tile| {
            let (most_columns, most_rows) = room(tile);
            let fitting =
                (1..=most_columns.min(squares)).filter(|columns| squares.div_ceil(*columns) <= most_rows);
            // The fewer rows and columns together, and the fewer gaps, the more it looks like a board.
            let columns = fitting.min_by_key(|&columns| {
                let rows = squares.div_ceil(columns);
                let is_usual = !is_walled && columns == USUAL_COLUMNS && rows > 4;
                (!is_usual, 2 * columns + 3 * rows + (columns * rows - squares))
            })?;
            let lay = if is_walled { TrackGrid::spiral } else { TrackGrid::rows_from_bottom };
            Some(Self { grid: lay(squares, columns), tile, is_walled, rows_shown: squares.div_ceil(columns) })
        });
        whole.unwrap_or_else(|| {
            // A part of a spiral would show other rings, and not the squares ahead.
            let lay = if is_walled { TrackGrid::rows_from_top } else { TrackGrid::rows_from_bottom };
            let (columns, rows) = room(SCROLLING_TILE);
            let grid = lay(squares, columns.clamp(1, if is_walled { squares } else { USUAL_COLUMNS }));
            Self { rows_shown: rows.clamp(1, grid.rows()), grid, tile: SCROLLING_TILE, is_walled }
        })
    }

    pub(super) fn is_whole(&self) -> bool {
        self.rows_shown == self.grid.rows()
    }

    /// Whether its tiles have room for names and large counters.
    pub(super) fn is_large(&self) -> bool {
        self.tile.1 >= LARGE_TILE_ROWS
    }

    fn has_links(&self, surface: &Surface) -> bool {
        !self.is_walled && self.is_large() && !surface.ascii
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
        let (across, down) = (self.grid.columns() * self.pitch().0, self.rows_shown * self.pitch().1);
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
        first..first + shown + isize::from(!self.is_walled && first + shown == all)
    }

    /// The first and the last square in sight, unless all are.
    pub(super) fn part_shown(&self, scene: &Scene) -> Option<(Square, Square)> {
        let rows = (!self.is_whole()).then(|| self.rows_in_sight(scene))?;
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
        let state = &scene.state;
        let rows = self.rows_in_sight(scene);
        let letters = token_letters(state);
        let counter = |seat: usize| {
            let player = state.player(seat);
            Counter { colour: player.id().colour(), letters: &letters[seat], name: player.name() }
        };
        if self.is_walled {
            self.draw_walls(surface, scene, &rows);
        }
        for cell in state.board().cells().filter(|cell| rows.contains(&self.slot_of(cell.square).0)) {
            let counters: Vec<Counter<'_>> = scene.seats_on(cell.square).into_iter().map(counter).collect();
            let corner = self.corner_of(self.slot_of(cell.square), &rows);
            self.draw_square(surface, scene, cell, corner, &counters);
        }
        if self.has_links(surface) {
            for cell in state.board().cells() {
                let Some(to) = cell.effect.target() else { continue };
                let Some(picture) = state.board().snake_or_ladder(cell.square) else { continue };
                draw_link(surface, picture, [cell.square, to].map(|square| self.middle_of(square, &rows)));
            }
        }
        if let Some(flight) = scene.flight {
            let ends =
                [scene.players[flight.seat].square, flight.to].map(|square| self.middle_of(square, &rows));
            draw_flight(surface, counter(flight.seat), ends, flight.share);
        }
    }

    fn draw_square(
        &self,
        surface: &mut Surface,
        scene: &Scene,
        cell: BoardCell<'_>,
        (x, y): (usize, usize),
        counters: &[Counter<'_>],
    ) {
        let backdrop = backdrop_of(scene, cell.square);
        let is_reached = scene.reached == Some(cell.square);
        let is_start = cell.square == Square::START;
        if is_start && !self.is_walled {
            let mark = if is_reached { surface.glyph("▸", ">") } else { " " };
            return draw_queue(surface, y, &format!("{mark}{} ", cell.square), backdrop, counters);
        }
        let mut tile = self.blank_tile(surface, backdrop);
        draw_label(&mut tile, scene, cell, self.has_links(surface));
        if !self.is_walled && cell.meaning == Meaning::Plain {
            self.draw_turn(&mut tile, cell.square);
        }
        // A crowd on Start waits along the wall under it.
        if is_start && y + self.tile.1 < surface.height && !stand_at_ease(counters, self.tile) {
            draw_queue(surface, y + self.tile.1, " ", backdrop, counters);
        } else {
            draw_counters(&mut tile, counters, is_reached);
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

    /// What lies between the tiles: a wall, or the track itself with an arrow.
    fn draw_walls(&self, surface: &mut Surface, scene: &Scene, rows: &Range<isize>) {
        let (width, height) = self.tile;
        let wall = wall_width(self.tile);
        for slot in
            rows.clone().flat_map(|row| (0..self.grid.columns() as isize).map(move |column| (row, column)))
        {
            let (x, y) = self.corner_of(slot, rows);
            let sides = [
                ((slot.0, slot.1 + 1), (x + width, y), (wall, height), [("│", "|"), ("›", ">"), ("‹", "<")]),
                ((slot.0 + 1, slot.1), (x, y + height), (width, 1), [("─", "-"), ("↓", "v"), ("↑", "^")]),
            ];
            for (neighbour, (x, y), (across, down), glyphs) in sides {
                let [line, onwards, backwards] = glyphs.map(|(fancy, plain)| surface.glyph(fancy, plain));
                let arrow = match self.grid.between(slot, neighbour) {
                    Border::Nothing => continue,
                    Border::Wall if neighbour.0 == slot.0 => {
                        (y..y + down).for_each(|y| _ = surface.put(x + wall / 2, y, Role::Faint, line));
                        continue;
                    }
                    Border::Wall => {
                        (x.saturating_sub(wall / 2)..x + across + wall / 2)
                            .for_each(|x| _ = surface.put(x, y, Role::Faint, line));
                        continue;
                    }
                    Border::Onwards => onwards,
                    Border::Backwards => backwards,
                };
                let squares =
                    [slot, neighbour].map(|slot| Square(self.grid.square_in(slot).unwrap_or(0) as u16));
                surface.fill((x, y), (across, down), backdrop_of(scene, squares[0]));
                // Between narrow tiles an arrow would run into their words.
                let is_plain = |square| scene.state.board().look(square).meaning == Meaning::Plain;
                if across > 1 || width > 6 || squares.into_iter().all(is_plain) {
                    surface.put(x + across / 2, y + down / 2, Role::Faint, arrow);
                }
            }
            let corner = self.grid.corner((slot.0 + 1, slot.1 + 1), surface.viewport());
            surface.put(x + width + wall / 2, y + height, Role::Faint, corner);
        }
    }
}
