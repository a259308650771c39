//! A game's rules in one message, made from the board itself.

use crate::gameplay::State;
use crate::goose::{Board, Collision, Overshoot, Square, Symbol};
use crate::text::Language;
use crate::text::grouped;
use crate::text::listed;

const TIC_TAC_TOE: &str = "Tic-tac-toe: take turns to claim a free field of [ 1 2 3 | 4 5 6 | 7 8 9 ], and X begins. \
                           Three in a row, a column or a diagonal wins, and a full grid without that is a draw";

/// The sentences, between any two of which a message may end.
pub(super) fn short_rules(state: &State) -> Vec<String> {
    if state.grid().is_some() {
        return vec![TIC_TAC_TOE.into()];
    }
    let board = state.board();
    let rules = state.board().description();
    let dice = match board.dice().count() {
        1 => "one die".into(),
        count => format!("{count} dice"),
    };
    let overshoot = match rules.overshoot {
        Overshoot::Bounce => "bounces back",
        Overshoot::Stay => "is lost",
        Overshoot::Win => "wins too",
    };
    let mut sentences = vec![
        format!("Goose on {}, with {dice}: the first on {} wins.", state.board_name(), board.last()),
        format!("A throw past it {overshoot}."),
        match rules.collision {
            Collision::Swap => "Landing on a player swaps your places.",
            Collision::Block => "You cannot land on a player.",
            Collision::Share => "Players may share a square.",
        }
        .into(),
    ];
    for (totals, effect) in [(&rules.enter_on, "lets you set out"), (&rules.again_on, "throws again")] {
        sentences.extend((!totals.is_empty()).then(|| format!("A {} {effect}.", listed(totals, "or"))));
    }
    let openings = rules.openings.iter();
    sentences.extend(
        openings.map(|opening| format!("A throw of {} from Start goes to {}.", opening.faces, opening.to)),
    );
    sentences.extend(cells(board));
    sentences
}

/// A sentence for each kind of cell, such as `On 6»12: jump ahead.`
fn cells(board: &Board) -> impl Iterator<Item = String> {
    let squares = board.squares().filter(|&square| square != Square::START && square != board.last());
    let cells = squares.filter_map(|square| {
        let look = board.look(square);
        let label = match look.symbol {
            Symbol::Blank => return None,
            Symbol::LeadsTo { to, .. } => format!("{square}»{}", to.0),
            Symbol::MovesBy { squares, .. } => format!("{square}{squares:+}"),
            _ => square.to_string(),
        };
        let legend = match board.rest_on(square) {
            0 | 1 => Language::English.text(&look.legend),
            turns => format!("miss {turns} turns"),
        };
        Some((label, legend))
    });
    grouped(cells, |(_, legend)| legend.clone()).into_iter().map(|alike| {
        let labels: Vec<_> = alike.iter().map(|(label, _)| label.as_str()).collect();
        format!("On {}: {}.", labels.join(", "), alike[0].1)
    })
}
