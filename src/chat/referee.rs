//! One game per channel, and who may do what to it.

use std::time::Duration;

use super::clock::{Clock, Timestamp};
use super::game::ChannelGame;
use super::people::{Directory, Opponent};
use super::refusal::ChatRefusal;
use super::report::ChatReport;
use super::request::{Choice, Request};
use super::store::{ChannelKey, Record, Store, StoreError};
use crate::command::GameKind;
use crate::gameplay::Account;

/// Carries out commands on a store. A refused one writes nothing.
pub(super) struct Referee<'a> {
    pub(super) store: &'a mut dyn Store,
    pub(super) clock: &'a dyn Clock,
    /// What every new game's throws start from; without it, each game has its own.
    pub(super) seed: Option<u64>,
}

impl Referee<'_> {
    pub(super) fn decide<N>(
        &mut self,
        channel: &ChannelKey,
        person: &Account,
        request: &Request<N>,
        directory: &dyn Directory<N>,
    ) -> Result<ChatReport, ChatRefusal> {
        match (request, self.store.game(channel)?) {
            (Request::Start { .. }, Some(_)) => Err(ChatRefusal::GameRunning),
            (Request::Start { game, invitees }, None) => {
                self.start(channel, *game, lineup(person, invitees, directory)?)
            }
            (_, None) => Err(ChatRefusal::NoGame),
            // The record is not read, so that a damaged one can be cleared.
            (Request::End, Some(_)) => {
                self.store.set_game(channel, None)?;
                Ok(ChatReport::Ended { by: person.clone() })
            }
            (Request::Show, Some(record)) => Ok(ChatReport::Shown(ChannelGame::read(&record)?)),
            (Request::Move(step), Some(record)) => {
                Ok(ChatReport::Played(self.change(channel, &record, |game| game.play(person, *step))?))
            }
            (Request::Leave, Some(record)) => {
                let game = self.change(channel, &record, |game| game.leave(person))?;
                Ok(ChatReport::GaveUp { who: person.clone(), game })
            }
        }
    }

    fn start(
        &mut self,
        channel: &ChannelKey,
        choice: Choice,
        lineup: Vec<Opponent>,
    ) -> Result<ChatReport, ChatRefusal> {
        let (game, now) = (ChannelGame::start(choice, lineup, self.seed)?, self.clock.now());
        self.store.set_game(channel, game.to_record(now, now))?;
        Ok(ChatReport::Played(game))
    }

    fn change(
        &mut self,
        channel: &ChannelKey,
        record: &Record,
        action: impl FnOnce(&mut ChannelGame) -> Result<(), ChatRefusal>,
    ) -> Result<ChannelGame, ChatRefusal> {
        let mut game = ChannelGame::read(record)?;
        action(&mut game)?;
        self.store.set_game(channel, game.to_record(record.started, self.clock.now()))?;
        Ok(game)
    }

    /// Deletes the channel's game if it has had its `lifetime`: from the start for tic-tac-toe, which is short,
    /// and from the last move for Goose, which is not.
    pub(super) fn expire(&mut self, channel: &ChannelKey, lifetime: Duration) -> Result<Expiry, StoreError> {
        let Some(record) = self.store.game(channel)? else { return Ok(Expiry::NoGame) };
        let is_short =
            ChannelGame::read(&record).is_ok_and(|game| game.state().kind() == GameKind::TicTacToe);
        let end = if is_short { record.started } else { record.moved }.after(lifetime);
        if self.clock.now() < end {
            return Ok(Expiry::Due(end));
        }
        self.store.set_game(channel, None)?;
        Ok(Expiry::JustExpired)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Expiry {
    NoGame,
    Due(Timestamp),
    JustExpired,
}

/// The caller, then everyone they name, once each.
fn lineup<N>(
    caller: &Account,
    invitees: &[N],
    directory: &dyn Directory<N>,
) -> Result<Vec<Opponent>, ChatRefusal> {
    let mut lineup = vec![Opponent::Person(caller.clone())];
    for name in invitees {
        let opponent = directory.find(name)?;
        match lineup.iter().position(|seated| *seated == opponent) {
            Some(0) => return Err(ChatRefusal::Yourself),
            Some(_) => {}
            None => lineup.push(opponent),
        }
    }
    Ok(lineup)
}
