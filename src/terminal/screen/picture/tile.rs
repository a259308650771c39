//! One square of the board on the screen: its colour, its number and its cell.

use super::icons::icon;
use super::surface::columns_of;
use super::wrap::shortened;
use super::{Backdrop, Scene, Surface};
use crate::goose::{BoardCell, Meaning, Picture, Square};
use crate::render::{Role, Spans};
use crate::text::Language;
use crate::words::cells::symbol_text;

pub(super) fn backdrop_of(scene: &Scene, square: Square) -> Backdrop {
    match scene.state.board().look(square).meaning {
        _ if scene.reached == Some(square) => Backdrop::Reached,
        _ if square == Square::START => Backdrop::of(Meaning::Goal),
        meaning => Backdrop::Tile { meaning, shaded: square.0.is_multiple_of(2), ruled: false },
    }
}

/// Writes the square's number and cell on its blank `tile`.
pub(super) fn draw_label(tile: &mut Surface, scene: &Scene, cell: BoardCell<'_>, has_links: bool) {
    let (board, role, is_reached) =
        (scene.state.board(), Role::Cell(cell.meaning), scene.reached == Some(cell.square));
    let margin = usize::from(tile.width > 6);
    let mark = if is_reached { tile.glyph("▸", ">") } else { &" "[..margin] };
    let number = match cell.square.to_string() {
        start if cell.square == Square::START && start.len() > tile.width => "Go".into(),
        number => number,
    };
    let is_notable = is_reached || cell.meaning != Meaning::Plain || cell.square == Square::START;
    let mark = if columns_of(mark) + number.len() > tile.width { "" } else { mark };
    let used =
        tile.put(0, 0, if is_notable { Role::Strong } else { Role::Plain }, &format!("{mark}{number}"));

    let symbol = symbol_text(board.look(cell.square).symbol, tile.viewport(), Language::English);
    let beside = match icon(board, cell).filter(|_| !tile.ascii) {
        Some(icon) => icon,
        None if tile.height == 1 => symbol.get(..1).unwrap_or_default(),
        None => "",
    };
    if let Some(x) = tile.width.checked_sub(margin + columns_of(beside)).filter(|&x| x >= used) {
        tile.put(x, 0, role, beside);
    }
    let name = cell.name.filter(|_| tile.height > 2 && tile.width > 8);
    let link = board.snake_or_ladder(cell.square).filter(|_| has_links);
    let lines: Vec<(usize, String)> = match (name, link) {
        _ if tile.height == 1 => Vec::new(),
        // A snake leaves the middle of its tile downwards, and a ladder upwards.
        (_, Some(link @ (Picture::Snake | Picture::Ladder))) => {
            let both =
                name.map(|name| format!("{name} {symbol}")).filter(|both| columns_of(both) <= tile.width);
            vec![(if link == Picture::Snake { 1 } else { tile.height - 1 }, both.unwrap_or(symbol))]
        }
        // Under a name, what happens there says more than the word for its kind.
        (Some(name), _) => {
            let legend = &Language::English.text(&board.look(cell.square).legend);
            let deed =
                if cell.effect.target().is_none() && legend.len() <= tile.width { legend } else { &symbol };
            vec![(tile.height / 2, name.into()), (tile.height / 2 + 1, deed.into())]
        }
        (None, _) => vec![(tile.height / 2, symbol)],
    };
    for (y, line) in lines {
        tile.put_centred(y, &shortened(&Spans::of(role, &line), tile.width, tile.viewport()));
    }
}
