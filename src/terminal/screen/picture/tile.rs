//! One square of the board on the screen: its colour, its number and its cell.

use unicode_segmentation::UnicodeSegmentation;

use super::icons::icon;
use super::surface::columns_of;
use super::wrap::shortened;
use super::{Backdrop, Scene, Surface};
use crate::goose::{Board, Meaning, Picture, Square};
use crate::render::{Role, Spans};
use crate::words::cells::{cell_name, symbol_text};
use crate::words::messages::screen;

/// The columns and rows of the smallest tile that has a margin, and of the smallest that has a name.
const TILE_WITH_MARGIN: usize = 7;
const TILE_WITH_NAME: (usize, usize) = (9, 3);

pub(super) fn backdrop_of(scene: &Scene, square: Square) -> Backdrop {
    if scene.reached == Some(square) {
        return Backdrop::Reached;
    }
    if square == Square::START {
        return Backdrop::of(Meaning::Goal);
    }
    let meaning = scene.state.board().look(square).meaning;
    Backdrop::Tile { meaning, shaded: square.0.is_multiple_of(2), ruled: false }
}

/// Writes the square's number and cell on its blank `tile`. `link` is the snake or ladder that is drawn from it.
pub(super) fn draw_label(tile: &mut Surface, scene: &Scene, square: Square, link: Option<Picture>) {
    let board = scene.state.board();
    let look = board.look(square);
    let role = Role::Cell(look.meaning);
    let margin = usize::from(tile.width >= TILE_WITH_MARGIN);
    let after_number = draw_number(tile, scene, square, margin);

    let symbol = symbol_text(look.symbol, tile.viewport(), tile.language);
    let corner = match icon(board, square) {
        Some(icon) if !tile.ascii => icon,
        _ if tile.height == 1 => symbol.graphemes(true).next().unwrap_or_default(),
        _ => "",
    };
    let corner_x = tile.width.saturating_sub(margin + columns_of(corner));
    if corner_x >= after_number {
        tile.put(corner_x, 0, role, corner);
    }
    if tile.height > 1 {
        for (y, line) in captions(tile, board, square, symbol, link) {
            tile.put_centred(y, &shortened(&Spans::of(role, &line), tile.width, tile.viewport()));
        }
    }
}

/// Returns the column after it.
fn draw_number(tile: &mut Surface, scene: &Scene, square: Square, margin: usize) -> usize {
    let mut number = tile.language.text(&square);
    if square == Square::START && columns_of(&number) > tile.width {
        number = tile.language.text(&screen::StartInShort);
    }
    let is_reached = scene.reached == Some(square);
    let is_notable =
        is_reached || square == Square::START || scene.state.board().look(square).meaning != Meaning::Plain;
    let role = if is_notable { Role::Strong } else { Role::Plain };
    if columns_of(&number) >= tile.width {
        return tile.put(0, 0, role, &number);
    }
    let x = if is_reached { tile.put(0, 0, role, tile.glyph("▸", ">")) } else { margin };
    tile.put(x, 0, role, &number)
}

/// What is written under the number, each line with its row.
fn captions(
    tile: &Surface,
    board: &Board,
    square: Square,
    symbol: String,
    link: Option<Picture>,
) -> Vec<(usize, String)> {
    let has_room_for_name = tile.width >= TILE_WITH_NAME.0 && tile.height >= TILE_WITH_NAME.1;
    let name = if has_room_for_name { cell_name(board, square, tile.language) } else { None };
    let fits = |text: &String| columns_of(text) <= tile.width;
    let middle = tile.height / 2;
    if let Some(link) = link {
        // A snake leaves the middle of its tile downwards, and a ladder upwards.
        let y = if link == Picture::Snake { 1 } else { tile.height - 1 };
        let named = name.map(|name| format!("{name} {symbol}"));
        return vec![(y, named.filter(fits).unwrap_or(symbol))];
    }
    let Some(name) = name else { return vec![(middle, symbol)] };
    // Under a name, what happens there says more than the word for its kind.
    let look = board.look(square);
    let legend = tile.language.text(&look.legend);
    let deed = if look.symbol.is_word() && fits(&legend) { legend } else { symbol };
    vec![(middle, name.into()), (middle + 1, deed)]
}
