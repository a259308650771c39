//! Clears away a game or an offer whose time is up, for a service that tells the channel so.

use std::time::Duration;

use super::Referee;
use crate::chat::clock::Timestamp;
use crate::chat::game::ChannelGame;
use crate::chat::store::{ChannelKey, StoreError};
use crate::command::GameKind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::chat) enum Expiry {
    Nothing,
    Due(Timestamp),
    GameExpired,
    OfferLapsed,
}

impl Referee<'_> {
    /// A game's `lifetime` counts from the start for tic-tac-toe, which is short, and from the last move for
    /// Goose, which is not.
    pub(in crate::chat) fn expire(
        &mut self,
        key: &ChannelKey,
        lifetime: Duration,
    ) -> Result<Expiry, StoreError> {
        let mut channel = self.channel(key)?;
        let (end, expiry) = if let Some(record) = self.store.game(key)? {
            let is_tictactoe =
                ChannelGame::read(&record).is_ok_and(|game| game.state().kind() == GameKind::TicTacToe);
            let since = if is_tictactoe { record.started } else { record.moved };
            (since.after(lifetime), Expiry::GameExpired)
        } else if let Some(offer) = &channel.record.offer {
            (offer.lapses(), Expiry::OfferLapsed)
        } else {
            return Ok(Expiry::Nothing);
        };
        if self.clock.now() < end {
            return Ok(Expiry::Due(end));
        }
        self.store.set_game(key, None)?;
        channel.record.offer = None;
        self.revise(&mut channel)?;
        Ok(expiry)
    }
}
