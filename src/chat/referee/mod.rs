//! One game or offer per channel, and who may do what to it.

mod expiry;
mod offers;

pub(super) use expiry::Expiry;

use super::BotOptions;
use super::clock::Timestamp;
use super::findings::{Findings, Halt};
use super::game::{ChannelGame, GameNews};
use super::lineup::{Choice, Lineup, Offer};
use super::people::{Invitee, Opponent};
use super::refusal::ChatRefusal;
use super::report::{ChatReport, OfferNews};
use super::request::Request;
use super::standings::{League, Standings, ranked};
use super::store::{ChannelKey, ChannelRecord, GameRecord, Revision, Store, StoreError};
use crate::command::GameKind;
use crate::gameplay::Account;

type Decision = Result<ChatReport, Halt>;

/// Carries out commands in one channel, at one moment. One that halts changes nothing.
pub(super) struct Referee<'a> {
    store: &'a mut dyn Store,
    key: ChannelKey,
    pub(super) record: ChannelRecord,
    pub(super) options: BotOptions,
    pub(super) now: Timestamp,
}

/// What a channel is busy with.
enum Activity {
    Nothing,
    Offer(Offer),
    Game(GameRecord),
}

impl<'a> Referee<'a> {
    pub(super) fn of(
        store: &'a mut dyn Store,
        key: ChannelKey,
        options: BotOptions,
        now: Timestamp,
    ) -> Result<Self, StoreError> {
        Ok(Self { record: store.channel(&key)?, store, key, options, now })
    }

    pub(super) fn decide(&mut self, person: &Account, request: &Request, findings: &Findings) -> Decision {
        let report = self.carry_out(person, request, findings)?;
        match report {
            ChatReport::Offer(OfferNews::Joined(_) | OfferNews::Left(_), _) => {
                self.store.set_channel(&self.key, &self.record)?;
            }
            _ if report.is_change() => self.revise()?,
            _ => {}
        }
        Ok(report)
    }

    fn carry_out(&mut self, person: &Account, request: &Request, findings: &Findings) -> Decision {
        use Activity::{Game, Nothing, Offer};
        match (request, self.activity()) {
            (_, Game(_)) if request.needs_free_channel() => Err(ChatRefusal::GameRunning.into()),
            // An offer of their own that nobody has taken gives way.
            (_, Offer(offer)) if request.needs_free_channel() && offer.players().ne([person]) => {
                Err(ChatRefusal::OfferOpen(offer.game.kind()).into())
            }
            (Request::Invite { game, invitees }, _) => self.begin(invited(game, person, invitees, findings)?),
            (Request::Open { game, seats }, _) => Ok(self.open(person, game.clone(), *seats)),
            (Request::Rematch, _) => self.rematch(person),
            (Request::Top(game), _) => self.standings(person, *game),
            (Request::Help(game), _) => Ok(ChatReport::Help(*game)),
            (Request::SetPrefix(prefix), _) => {
                self.store.set_prefix(&self.key, prefix)?;
                Ok(ChatReport::NewPrefix(prefix.clone()))
            }

            (Request::Rules { board: Some(board), .. }, _) => self.rules_of(board.clone()),
            (Request::Rules { game, .. }, Nothing) => self.rules_of(Choice::usual(*game)),
            (Request::Rules { .. }, Offer(offer)) => self.rules_of(offer.game),
            (Request::Rules { .. }, Game(record)) => Ok(ChatReport::Rules(ChannelGame::read(&record)?)),

            (Request::Join { .. } | Request::Start, Nothing) => Err(ChatRefusal::NoOffer.into()),
            (_, Nothing) => Err(ChatRefusal::NoGame.into()),

            (Request::Join { may_be_outsider }, Offer(offer)) => {
                if offer.players().any(|seated| seated == person) {
                    return Err(ChatRefusal::AlreadySeated.into());
                }
                if *may_be_outsider {
                    findings.people(&[Invitee::Id(person.id.clone())])?;
                }
                self.join(person, offer)
            }
            // A game on a grid begins by itself when someone joins.
            (Request::Start, Offer(offer)) if matches!(offer.game, Choice::Goose(_)) => {
                self.start_offer(person, &offer)
            }
            (Request::Leave, Offer(offer)) => self.leave_offer(person, offer),
            (Request::End, Offer(_)) => Ok(self.withdraw(person)),
            (Request::Show | Request::Board, Offer(offer)) => Ok(ChatReport::Offer(OfferNews::None, offer)),
            (Request::Start | Request::Move(_) | Request::Skip, Offer(offer)) => {
                Err(ChatRefusal::OfferOpen(offer.game.kind()).into())
            }

            (Request::Join { .. } | Request::Start, Game(_)) => Err(ChatRefusal::GameRunning.into()),
            // The record is not read, so that a damaged one can be cleared.
            (Request::End, Game(_)) => {
                self.record.game = None;
                Ok(ChatReport::EndedBy(person.clone()))
            }
            (Request::Show | Request::Board, Game(record)) => {
                Ok(ChatReport::Game(GameNews::None, ChannelGame::read(&record)?))
            }
            (Request::Move(step), Game(record)) => {
                self.change(person, &record, |game, now| game.play(person, *step, findings, now))
            }
            (Request::Leave, Game(record)) => {
                self.change(person, &record, |game, now| Ok(game.leave(person, now)?))
            }
            (Request::Skip, Game(record)) => {
                self.change(person, &record, |game, now| Ok(game.skip(person, now)?))
            }
        }
    }

    pub(super) fn prefix(&self) -> Result<Option<String>, StoreError> {
        self.store.prefix(&self.key)
    }

    pub(super) fn is_playing(&self, person: &Account) -> bool {
        let game = self.record.game.as_ref().and_then(|record| ChannelGame::read(record).ok());
        game.is_some_and(|game| game.state().find_account(person).is_some())
    }

    fn activity(&self) -> Activity {
        match (&self.record.game, &self.record.offer) {
            (Some(game), _) => Activity::Game(game.clone()),
            (None, Some(offer)) if self.now < offer.lapses() => Activity::Offer(offer.clone()),
            (None, _) => Activity::Nothing,
        }
    }

    fn begin(&mut self, lineup: Lineup) -> Decision {
        let game = ChannelGame::start(&lineup, self.options, self.now)?;
        let news = GameNews::Began { level: lineup.game.level() };
        self.record.game = game.to_record(self.now, self.now);
        self.record.lineup = Some(lineup);
        self.record.offer = None;
        Ok(ChatReport::Game(news, game))
    }

    fn rematch(&mut self, person: &Account) -> Decision {
        let last = self.record.lineup.clone().ok_or(ChatRefusal::NoLastGame)?;
        if !last.players.contains(&Opponent::Person(person.clone())) {
            return Err(ChatRefusal::NotInLastGame.into());
        }
        let mut lineup = Lineup::invited(last.game, last.players);
        lineup.rename(person);
        lineup.players.rotate_left(1);
        self.begin(lineup)
    }

    fn change(
        &mut self,
        person: &Account,
        record: &GameRecord,
        action: impl FnOnce(&mut ChannelGame, Timestamp) -> Result<GameNews, Halt>,
    ) -> Decision {
        let mut game = ChannelGame::read(record)?;
        let news = action(&mut game, self.now)?;
        self.record.game = game.to_record(record.started, self.now);
        if let Some(lineup) = &mut self.record.lineup {
            lineup.rename(person);
            let with_computer = lineup.players.contains(&Opponent::Computer);
            for results in game.results(lineup) {
                self.store.add_results(
                    &self.key,
                    League { game: lineup.game.kind(), with_computer },
                    results,
                )?;
            }
        }
        Ok(ChatReport::Game(news, game))
    }

    /// Writes the channel's record, and makes the buttons that were drawn until now out of date.
    fn revise(&mut self) -> Result<(), StoreError> {
        self.record.revision = Revision(self.record.revision.0.wrapping_add(1));
        self.record.revised = self.now;
        self.store.set_channel(&self.key, &self.record)
    }

    fn standings(&self, caller: &Account, game: GameKind) -> Decision {
        let list = |with_computer| {
            self.store.results(&self.key, League { game, with_computer }).map(|league| ranked(league, caller))
        };
        Ok(ChatReport::Standings(Standings { game, among_people: list(false)?, with_computer: list(true)? }))
    }

    fn rules_of(&self, game: Choice) -> Decision {
        let nobody = Lineup::invited(game, Vec::new());
        Ok(ChatReport::Rules(ChannelGame::start(&nobody, self.options, self.now)?))
    }
}

/// Seats the caller, and then everyone they name, once each.
fn invited(
    game: &Choice,
    caller: &Account,
    invitees: &[Invitee],
    findings: &Findings,
) -> Result<Lineup, Halt> {
    // The caller's own handle needs no lookup.
    if invitees.iter().any(|invitee| invitee.name() == caller.handle) {
        return Err(ChatRefusal::Yourself.into());
    }
    let mut players = vec![Opponent::Person(caller.clone())];
    for opponent in findings.people(invitees)? {
        match players.iter().position(|seated| *seated == opponent) {
            Some(0) => return Err(ChatRefusal::Yourself.into()),
            Some(_) => {}
            None => players.push(opponent),
        }
    }
    if game.level().is_some() && !players.contains(&Opponent::Computer) {
        return Err(ChatRefusal::LevelOfPerson(game.kind()).into());
    }
    Ok(Lineup::invited(game.clone(), players))
}
