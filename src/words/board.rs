//! `board` for Goose: the cells and tokens on the track, and the legend under it.

use super::cells::{cell_name, symbol_text};
use super::messages::game;
use crate::gameplay::{Player, State};
use crate::goose::{Board, Square, Symbol};
use crate::render::tokens::initials;
use crate::render::track::{Tile, WalledTrack};
use crate::render::{Canvas, Role, Spans, Viewport, flow};
use crate::text::{Language, grouped};

/// The widest token: two wide letters in brackets.
const WIDEST_TOKEN: usize = 6;
/// A crowd gets this many lines of its tile; the list of players has the rest.
const CROWD_LINES: usize = 3;
/// A track of more rows than this no longer fits a 24-line terminal.
const ROWS_ON_A_SCREEN: usize = 10;

/// The track, the legend of its cells, and the players.
pub(crate) fn write_board(out: &mut dyn Canvas, state: &State, viewport: Viewport, language: Language) {
    write_track(out, state, viewport, language);
    write_legend(out, state.board(), viewport, language);
    write_token_owners(out, state, viewport, language);
}

pub(crate) fn write_track(out: &mut dyn Canvas, state: &State, viewport: Viewport, language: Language) {
    let board = state.board();
    let lay = |gap| {
        let labels: Vec<Spans> =
            board.squares().map(|square| label(board, square, gap, viewport, language)).collect();
        let narrowest = labels.iter().map(Spans::width).fold(WIDEST_TOKEN, usize::max);
        (WalledTrack::new(labels.len(), narrowest, viewport), labels)
    };
    let roomy = lay(" ");
    let tight = lay("");
    let tight_saves_scrolling = roomy.0.rows() > ROWS_ON_A_SCREEN && tight.0.rows() <= ROWS_ON_A_SCREEN;
    let (track, labels) = if tight_saves_scrolling { tight } else { roomy };

    let tokens = tokens(state);
    let tiles: Vec<Tile> = (board.squares().zip(labels))
        .map(|(square, label)| {
            let here = state.players().zip(&tokens).filter(|(player, _)| player.square() == Some(square.0));
            tile(label, &here.map(|(_, drawn)| drawn).collect::<Vec<_>>(), track.tile_width())
        })
        .collect();
    track.write(out, &tiles, viewport);
}

/// Begins a new line, if there are any players.
pub(crate) fn write_token_owners(
    out: &mut dyn Canvas,
    state: &State,
    viewport: Viewport,
    language: Language,
) {
    let owners = state.players().zip(tokens(state)).map(|(player, mut entry)| {
        entry.text(" ");
        let square = &player.token().unwrap_or_default().square;
        language.write(&mut entry, &game::TokenOn { player: player.id(), square });
        entry
    });
    flow(out, owners, viewport.width.min(Viewport::default().width));
}

/// A square's number and its cell's symbol.
fn label(board: &Board, square: Square, gap: &str, viewport: Viewport, language: Language) -> Spans {
    let look = board.look(square);
    let number = language.text(&square);
    let symbol = symbol_text(look.symbol, viewport, language);
    let text = match look.symbol {
        // Without the brackets, `13+4` would read as a sum.
        Symbol::MovesBy { .. } => format!("{number}({symbol})"),
        word if word.is_word() => format!("{number}{gap}{symbol}"),
        _ => number + &symbol,
    };
    Spans::of(if square == Square::START { Role::Strong } else { Role::Cell(look.meaning) }, &text)
}

/// The label, then the tokens: beside it where there is room, otherwise under it.
fn tile(label: Spans, tokens: &[&Spans], width: usize) -> Tile {
    let mut lines = vec![label];
    for (drawn, token) in tokens.iter().enumerate() {
        let gap = if drawn == 0 { " " } else { "" };
        let line_count = lines.len();
        match lines.last_mut().filter(|line| line.width() + gap.len() + token.width() <= width) {
            Some(line) => {
                line.text(gap);
                token.write(line);
            }
            None if line_count < CROWD_LINES || drawn + 1 == tokens.len() => lines.push((*token).clone()),
            None => {
                lines.push(Spans::of(Role::Plain, &format!("+{}", tokens.len() - drawn)));
                break;
            }
        }
    }
    lines
}

fn tokens(state: &State) -> Vec<Spans> {
    let token = |(player, letters): (Player<'_>, String)| {
        Spans::of(Role::Token(player.id().colour()), &format!("[{letters}]"))
    };
    state.players().zip(initials(state)).map(token).collect()
}

/// Begins a new line. It has an entry for each kind of cell on the board, with the names that its cells go by.
pub(crate) fn write_legend(out: &mut dyn Canvas, board: &Board, viewport: Viewport, language: Language) {
    const MOST_NAMES: usize = 3;
    let marked = board.squares().filter(|&square| board.look(square).symbol != Symbol::Blank);
    let entry = |squares: Vec<Square>| {
        let first = squares[0];
        let names =
            grouped(squares.iter().filter_map(|&square| cell_name(board, square, language)), Clone::clone);
        let names: Vec<&str> = names.iter().map(|alike| &*alike[0]).collect();
        let look = board.look(first);
        let symbol = match look.symbol {
            Symbol::LeadsTo { .. } => label(board, first, "", viewport, language),
            other => Spans::of(Role::Cell(look.meaning), &symbol_text(other, viewport, language)),
        };
        let mut entry = language.spans(&game::Labelled { label: &symbol, value: &look.legend });
        if (1..=MOST_NAMES).contains(&names.len()) {
            entry.put(Role::Faint, &format!(" ({})", names.join(", ")));
        }
        entry
    };
    let kinds = grouped(marked, |&square| board.look(square).legend);
    flow(out, kinds.into_iter().map(entry), viewport.width.min(Viewport::default().width));
}
