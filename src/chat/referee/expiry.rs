//! Clears away a game or an offer whose time is up, for a service that tells the channel so.

use std::time::Duration;

use super::Referee;
use crate::chat::clock::Timestamp;
use crate::chat::store::StoreError;
use crate::command::{Family, GameKind};

/// A game that is sure to end within so many moves is short.
const FEW_MOVES: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::chat) enum Expiry {
    Nothing,
    Due(Timestamp),
    GameExpired,
    OfferLapsed,
}

impl Referee<'_> {
    /// A short game's `lifetime` counts from its start, and any other's from its last move.
    pub(in crate::chat) fn expire(&mut self, lifetime: Duration) -> Result<Expiry, StoreError> {
        let is_short = self.record.lineup.as_ref().is_some_and(|lineup| is_short(lineup.game.kind()));
        let (end, expiry) = match (&self.record.game, &self.record.offer) {
            (Some(game), _) if is_short => (game.started.after(lifetime), Expiry::GameExpired),
            (Some(game), _) => (game.moved.after(lifetime), Expiry::GameExpired),
            (None, Some(offer)) => (offer.lapses(), Expiry::OfferLapsed),
            (None, None) => return Ok(Expiry::Nothing),
        };
        if self.now < end {
            return Ok(Expiry::Due(end));
        }
        self.record.game = None;
        self.record.offer = None;
        self.revise()?;
        Ok(expiry)
    }
}

fn is_short(game: GameKind) -> bool {
    match game.family() {
        Family::Race => false,
        Family::Grid(rules) => rules.marks_kept.is_none() && rules.field_count() <= FEW_MOVES,
    }
}
