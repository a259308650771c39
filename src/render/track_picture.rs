//! `board` for Goose: the cells and tokens on the track, and the legend under it.

use unicode_normalization::UnicodeNormalization;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::canvas::{Spans, flow};
use super::track::{Tile, Track};
use super::{Canvas, Layout, Role};
use crate::gameplay::{Member, State};
use crate::goose::{Board, Look, Position, Square, Symbol};

/// The widest token: two wide letters in brackets.
const WIDEST_TOKEN: usize = 6;
/// A crowd gets this many lines of its tile; the list of players has the rest.
const CROWD_LINES: usize = 3;
/// A track of more rows than this no longer fits a 24-line terminal.
const ROWS_ON_A_SCREEN: usize = 10;

pub(super) fn write_board(
    out: &mut impl Canvas,
    state: &State,
    position: &Position,
    with_legend: bool,
    layout: Layout,
) {
    let board = state.board();
    let lay = |gap| {
        let labels: Vec<Spans> = board.squares().map(|square| label(board, square, gap, layout)).collect();
        let narrowest = labels.iter().map(Spans::width).fold(WIDEST_TOKEN, usize::max);
        (Track::new(labels.len(), narrowest, layout), labels)
    };
    let (roomy, tight) = (lay(" "), lay(""));
    let tight_saves_scrolling = roomy.0.rows() > ROWS_ON_A_SCREEN && tight.0.rows() <= ROWS_ON_A_SCREEN;
    let (track, labels) = if tight_saves_scrolling { tight } else { roomy };

    let tokens = tokens(state.members());
    let tiles: Vec<Tile> = (board.squares().zip(labels))
        .map(|(square, label)| {
            let here = position.tokens.iter().zip(&tokens).filter(|(token, _)| token.square == square);
            tile(label, &here.map(|(_, drawn)| drawn).collect::<Vec<_>>(), track.tile_width())
        })
        .collect();
    track.write(out, &tiles, layout);

    let width = layout.width.min(Layout::default().width);
    if with_legend {
        flow(out, legend(board, layout), width);
    }
    let players =
        state.members().iter().zip(&position.tokens).zip(tokens).map(|((member, token), mut entry)| {
            entry.text(" ");
            entry.player(member);
            entry.text(&format!(" on {}", token.square));
            entry
        });
    flow(out, players, width);
}

fn label(board: &Board, square: Square, gap: &str, layout: Layout) -> Spans {
    let look = board.look(square);
    let text = match look.symbol {
        Symbol::Blank => square.to_string(),
        Symbol::Word(word) => format!("{square}{gap}{word}"),
        Symbol::LeadsTo(to) => format!("{square}{}{}", sign(look, layout), to.0),
    };
    Spans::of(if square == Square::START { Role::Strong } else { Role::Cell(look.meaning) }, &text)
}

/// A cell's symbol without the part that differs from square to square.
fn sign(look: Look<'_>, layout: Layout) -> &'static str {
    match look.symbol {
        Symbol::Blank => "",
        Symbol::Word(word) => word,
        Symbol::LeadsTo(_) => layout.glyph("»", "="),
    }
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

/// A token for each player that tells them apart without colour: one letter, or two, or else their number.
fn tokens(members: &[Member]) -> Vec<Spans> {
    let initials = |member: &Member, count| -> String {
        let letters =
            member.name.as_str().nfc().filter(|c| c.is_alphabetic() && matches!(c.width(), Some(1 | 2)));
        letters.take(count).collect()
    };
    let token = |(seat, member): (usize, &Member)| {
        let is_unique = |count: &usize| {
            let own = initials(member, *count).to_lowercase();
            let alike = members.iter().filter(|other| initials(other, *count).to_lowercase() == own);
            (1..=WIDEST_TOKEN - 2).contains(&own.width()) && alike.count() == 1
        };
        let letters =
            (1..=2).find(is_unique).map_or_else(|| format!("#{}", seat + 1), |count| initials(member, count));
        Spans::of(Role::Token(member.colour), &format!("[{letters}]"))
    };
    members.iter().enumerate().map(token).collect()
}

/// One entry for each kind of cell on the board, with the names that its cells go by.
fn legend(board: &Board, layout: Layout) -> Vec<Spans> {
    const MOST_NAMES: usize = 3;
    let mut kinds: Vec<(Square, Vec<&str>)> = Vec::new();
    for square in board.squares().filter(|&square| board.look(square).symbol != Symbol::Blank) {
        let look = board.look(square);
        let known = kinds.iter().position(|&(first, _)| board.look(first).legend == look.legend);
        let index = known.unwrap_or(kinds.len());
        kinds.resize(kinds.len().max(index + 1), (square, Vec::new()));
        let names = &mut kinds[index].1;
        names.extend(look.name.filter(|name| !names.contains(name)));
    }
    let entry = |(first, names): (Square, Vec<&str>)| {
        let look = board.look(first);
        let mut entry = match look.symbol {
            Symbol::LeadsTo(_) => label(board, first, "", layout),
            Symbol::Blank | Symbol::Word(_) => Spans::of(Role::Cell(look.meaning), sign(look, layout)),
        };
        entry.text(&format!(": {}", look.legend));
        if (1..=MOST_NAMES).contains(&names.len()) {
            entry.put(Role::Faint, &format!(" ({})", names.join(", ")));
        }
        entry
    };
    kinds.into_iter().map(entry).collect()
}
