//! How often each cell acts, and what difference it makes.

use std::collections::BTreeMap;

use super::Means;
use crate::goose::{Board, Effect, Movement, RaceEvent, Square};
use crate::odds::OddsError;
use crate::odds::solo::{PlayedThrow, Prospects, SoloGame};
use crate::odds::work::Meter;

/// By cell, then by the square thrown from: how many times one throw is expected to make the cell act.
pub(super) struct Acting(BTreeMap<Square, Vec<f64>>);

pub(super) fn game_and_acting(board: &Board) -> (SoloGame, Acting) {
    let mut acting = BTreeMap::new();
    let game = SoloGame::observed(board, |PlayedThrow { from, chance, events, asks_on }| {
        for cell in cells_that_acted(board, events).chain(asks_on) {
            acting.entry(cell).or_insert_with(|| vec![0.0; board.last().index() + 1])[from.index()] += chance;
        }
    });
    (game, Acting(acting))
}

fn cells_that_acted(board: &Board, events: &[RaceEvent]) -> impl Iterator<Item = Square> {
    // The square that a cell with `move` or `again` leads to earns no throw.
    let mut may_earn = None;
    events.iter().filter_map(move |event| match *event {
        RaceEvent::Moved { from, to, by } => {
            let by_cell = !matches!(by, Movement::Throw | Movement::Opening | Movement::Bounce);
            let is_stopped = by_cell && matches!(board.effect(from), Effect::StopOn { .. });
            may_earn = if is_stopped { None } else { Some(to) };
            by_cell.then_some(from)
        }
        RaceEvent::Read { on } => (board.effect(on) == Effect::Nothing).then_some(on),
        RaceEvent::Rests { on, .. } | RaceEvent::Trapped { on, .. } => Some(on),
        RaceEvent::ThrowsAgain => may_earn.filter(|&on| board.effect(on) == Effect::ThrowAgain),
        _ => None,
    })
}

impl Acting {
    /// How often the cell acts in a game, for as long as that game can still be finished.
    pub(super) fn times(&self, board: &Board, cell: Square, prospects: &Prospects) -> Option<f64> {
        let start = board.head_start(0).index();
        let can_act = board.effect(cell).acts() || board.text(cell).is_some() && cell != board.last();
        if !can_act || !prospects.can_finish[start] {
            return None;
        }
        let times = self.0.get(&cell).map_or(0.0, |yields| prospects.equations.solved(yields.clone())[start]);
        times.is_finite().then_some(times)
    }
}

/// The lengths on the same board with a plain square in the place of `cell`, where they can be compared.
pub(super) fn means_without(board: &Board, cell: Square, meter: &Meter) -> Result<Option<Means>, OddsError> {
    // A trap that holds for ever would seem to save throws, because it takes the long games out of the mean.
    if !board.effect(cell).acts() || board.is_trap(cell) {
        return Ok(None);
    }
    let mut plainer = board.description().clone();
    plainer.clear(cell);
    if plainer.question_squares.is_empty() && !board.is_together() {
        plainer.questions.clear();
    }
    // Without the cell, a turn might never pass.
    let Ok(plainer) = Board::new(plainer) else { return Ok(None) };
    let game = SoloGame::new(&plainer);
    let without = Means::new(&plainer, &game);
    meter.spend(50 * game.work() + without.prospects.equations.work)?;
    Ok(Some(without))
}
