//! One game or offer per channel, and who may do what to it.

mod expiry;
mod offers;

pub(super) use expiry::Expiry;

use super::clock::{Clock, Timestamp};
use super::game::{ChannelGame, GameNews};
use super::lineup::{Choice, Lineup, Offer};
use super::people::{Directory, Opponent};
use super::refusal::ChatRefusal;
use super::report::ChatReport;
use super::request::Request;
use super::standings::{League, Standings, ranked};
use super::store::{Channel, ChannelKey, GameRecord, Revision, Store, StoreError};
use crate::command::GameKind;
use crate::gameplay::Account;

type Decision = Result<ChatReport, ChatRefusal>;

/// Carries out commands on a store. A refused one writes nothing.
pub(super) struct Referee<'a> {
    pub(super) store: &'a mut dyn Store,
    pub(super) clock: &'a dyn Clock,
    /// What every new game's throws start from; without it, each game has its own.
    pub(super) seed: Option<u64>,
}

/// What a channel is busy with.
enum Activity {
    Nothing,
    Offer(Offer),
    Game(GameRecord),
}

impl Activity {
    /// An offer of their own that nobody has taken gives way.
    fn ensure_free_for(&self, person: &Account) -> Result<(), ChatRefusal> {
        match self {
            Self::Nothing => Ok(()),
            Self::Offer(offer) if offer.players().eq([person]) => Ok(()),
            Self::Offer(offer) => Err(ChatRefusal::OfferOpen(offer.game.kind())),
            Self::Game(_) => Err(ChatRefusal::GameRunning),
        }
    }
}

impl Referee<'_> {
    pub(super) fn channel<'a>(&self, key: &'a ChannelKey) -> Result<Channel<'a>, StoreError> {
        Ok(Channel { key, record: self.store.channel(key)? })
    }

    pub(super) fn decide<N>(
        &mut self,
        channel: &mut Channel<'_>,
        person: &Account,
        request: &Request<N>,
        directory: &dyn Directory<N>,
    ) -> Decision {
        use Activity::{Game, Nothing, Offer};
        let activity = self.activity(channel)?;
        if request.needs_free_channel() {
            activity.ensure_free_for(person)?;
        }
        match (request, activity) {
            (Request::Invite { game, invitees }, _) => {
                self.begin(channel, invited(game, person, invitees, directory)?)
            }
            (Request::Open { game, seats }, _) => self.open(channel, person, game.clone(), *seats),
            (Request::Rematch, _) => self.rematch(channel, person),
            (Request::Top(game), _) => self.standings(channel.key, person, *game),

            (Request::Rules { board: Some(board), .. }, _) => self.rules_of(board.clone()),
            (Request::Rules { game, .. }, Nothing) => self.rules_of(Choice::usual(*game)),
            (Request::Rules { .. }, Offer(offer)) => self.rules_of(offer.game),
            (Request::Rules { .. }, Game(record)) => Ok(ChatReport::Rules(ChannelGame::read(&record)?)),

            (Request::Join | Request::Start, Nothing) => Err(ChatRefusal::NoOffer),
            (_, Nothing) => Err(ChatRefusal::NoGame),

            (Request::Join, Offer(offer)) => self.join(channel, person, offer),
            // Tic-tac-toe begins by itself when someone joins.
            (Request::Start, Offer(offer)) if offer.game.kind() == GameKind::Goose => {
                self.start_offer(channel, person, &offer)
            }
            (Request::Leave, Offer(offer)) => self.leave_offer(channel, person, offer),
            (Request::End, Offer(_)) => self.withdraw(channel, person),
            (Request::Show, Offer(offer)) => Ok(offer.shown()),
            (Request::Start | Request::Move(_) | Request::Skip, Offer(offer)) => {
                Err(ChatRefusal::OfferOpen(offer.game.kind()))
            }

            (Request::Join | Request::Start, Game(_)) => Err(ChatRefusal::GameRunning),
            // The record is not read, so that a damaged one can be cleared.
            (Request::End, Game(_)) => {
                self.store.set_game(channel.key, None)?;
                self.revise(channel)?;
                Ok(ChatReport::Ended { by: person.clone() })
            }
            (Request::Show, Game(record)) => {
                Ok(ChatReport::Game(GameNews::None, ChannelGame::read(&record)?))
            }
            (Request::Move(step), Game(record)) => {
                self.change(channel, person, &record, |game, now| game.play(person, *step, now))
            }
            (Request::Leave, Game(record)) => {
                self.change(channel, person, &record, |game, now| game.leave(person, now))
            }
            (Request::Skip, Game(record)) => {
                self.change(channel, person, &record, |game, now| game.skip(person, now))
            }
        }
    }

    /// Whether `person` may start or offer a game here.
    #[cfg(any(feature = "slack", feature = "twitch"))]
    pub(super) fn ensure_free_for(&self, key: &ChannelKey, person: &Account) -> Result<(), ChatRefusal> {
        self.activity(&self.channel(key)?)?.ensure_free_for(person)
    }

    pub(super) fn is_playing(&self, channel: &ChannelKey, person: &Account) -> Result<bool, StoreError> {
        let game = self.store.game(channel)?.and_then(|record| ChannelGame::read(&record).ok());
        Ok(game.is_some_and(|game| game.state().find_account(person).is_some()))
    }

    fn activity(&self, channel: &Channel<'_>) -> Result<Activity, StoreError> {
        if let Some(record) = self.store.game(channel.key)? {
            return Ok(Activity::Game(record));
        }
        Ok(match &channel.record.offer {
            Some(offer) if self.clock.now() < offer.lapses() => Activity::Offer(offer.clone()),
            _ => Activity::Nothing,
        })
    }

    fn begin(&mut self, channel: &mut Channel<'_>, lineup: Lineup) -> Decision {
        let now = self.clock.now();
        let tells_level = lineup.game.level().is_some();
        let game = ChannelGame::start(&lineup, self.seed, now)?;
        self.store.set_game(channel.key, game.to_record(now, now))?;
        channel.record.lineup = Some(lineup);
        channel.record.offer = None;
        self.revise(channel)?;
        Ok(ChatReport::Game(GameNews::Began { tells_level }, game))
    }

    fn rematch(&mut self, channel: &mut Channel<'_>, person: &Account) -> Decision {
        let last = channel.record.lineup.clone().ok_or(ChatRefusal::NoLastGame)?;
        if !last.players.contains(&Opponent::Person(person.clone())) {
            return Err(ChatRefusal::NotInLastGame);
        }
        let mut lineup = Lineup::invited(last.game, last.players);
        lineup.rename(person);
        lineup.players.rotate_left(1);
        self.begin(channel, lineup)
    }

    fn change(
        &mut self,
        channel: &mut Channel<'_>,
        person: &Account,
        record: &GameRecord,
        action: impl FnOnce(&mut ChannelGame, Timestamp) -> Result<GameNews, ChatRefusal>,
    ) -> Decision {
        let mut game = ChannelGame::read(record)?;
        let now = self.clock.now();
        let news = action(&mut game, now)?;
        self.store.set_game(channel.key, game.to_record(record.started, now))?;
        if let Some(lineup) = &mut channel.record.lineup {
            lineup.rename(person);
            self.count(channel.key, lineup, &game)?;
        }
        self.revise(channel)?;
        Ok(ChatReport::Game(news, game))
    }

    /// Writes the channel's record, and makes the buttons that were drawn until now out of date.
    fn revise(&mut self, channel: &mut Channel<'_>) -> Result<(), StoreError> {
        channel.record.revision = Revision(channel.record.revision.0.wrapping_add(1));
        channel.record.revised = self.clock.now();
        self.store.set_channel(channel.key, &channel.record)
    }

    /// Adds `game` to the standings, if it has come to an end that counts.
    fn count(&mut self, channel: &ChannelKey, lineup: &Lineup, game: &ChannelGame) -> Result<(), StoreError> {
        let league =
            League { game: lineup.game.kind(), with_computer: lineup.players.contains(&Opponent::Computer) };
        for results in game.results(lineup) {
            self.store.add_results(channel, league, results)?;
        }
        Ok(())
    }

    fn standings(&self, channel: &ChannelKey, caller: &Account, game: GameKind) -> Decision {
        let list = |with_computer| {
            self.store.results(channel, League { game, with_computer }).map(|league| ranked(league, caller))
        };
        Ok(ChatReport::Standings(Standings { game, among_people: list(false)?, with_computer: list(true)? }))
    }

    fn rules_of(&self, game: Choice) -> Decision {
        let nobody = Lineup::invited(game, Vec::new());
        Ok(ChatReport::Rules(ChannelGame::start(&nobody, self.seed, self.clock.now())?))
    }
}

/// Seats the caller, and then everyone they name, once each.
fn invited<N>(
    game: &Choice,
    caller: &Account,
    invitees: &[N],
    directory: &dyn Directory<N>,
) -> Result<Lineup, ChatRefusal> {
    let mut players = vec![Opponent::Person(caller.clone())];
    for name in invitees {
        let opponent = directory.find(name)?;
        match players.iter().position(|seated| *seated == opponent) {
            Some(0) => return Err(ChatRefusal::Yourself),
            Some(_) => {}
            None => players.push(opponent),
        }
    }
    if game.level().is_some() && !players.contains(&Opponent::Computer) {
        return Err(ChatRefusal::LevelOfPerson);
    }
    Ok(Lineup::invited(game.clone(), players))
}
