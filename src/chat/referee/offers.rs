//! Offering a game to the channel, and taking a seat.

use super::{Decision, Referee};
use crate::chat::lineup::{Choice, Offer};
use crate::chat::refusal::ChatRefusal;
use crate::chat::report::{ChatReport, OfferNews};
use crate::chat::store::Channel;
use crate::gameplay::Account;

impl Referee<'_> {
    pub(super) fn open(
        &mut self,
        channel: &mut Channel<'_>,
        person: &Account,
        game: Choice,
        seats: usize,
    ) -> Decision {
        let offer =
            Offer { game, opener: person.clone(), joined: Vec::new(), seats, opened: self.clock.now() };
        channel.record.offer = Some(offer.clone());
        self.revise(channel)?;
        Ok(ChatReport::Offer(OfferNews::Opened, offer))
    }

    pub(super) fn join(&mut self, channel: &mut Channel<'_>, person: &Account, mut offer: Offer) -> Decision {
        offer.ensure_not_seated(person)?;
        offer.joined.push(person.clone());
        if offer.players().count() >= offer.seats {
            return self.begin(channel, offer.lineup());
        }
        self.reseat(channel, OfferNews::Joined(person.clone()), offer)
    }

    /// Whether `person` could take a seat here.
    #[cfg(feature = "slack")]
    pub(in crate::chat) fn ensure_seat_for(
        &self,
        channel: &Channel<'_>,
        person: &Account,
    ) -> Result<(), ChatRefusal> {
        let super::Activity::Offer(offer) = self.activity(channel)? else { return Err(ChatRefusal::NoOffer) };
        offer.ensure_not_seated(person)
    }

    pub(super) fn start_offer(
        &mut self,
        channel: &mut Channel<'_>,
        person: &Account,
        offer: &Offer,
    ) -> Decision {
        if offer.opener != *person {
            Err(ChatRefusal::NotTheOpener(offer.opener.clone()))
        } else if offer.joined.is_empty() {
            Err(ChatRefusal::NobodyJoined)
        } else {
            self.begin(channel, offer.lineup())
        }
    }

    pub(super) fn leave_offer(
        &mut self,
        channel: &mut Channel<'_>,
        person: &Account,
        mut offer: Offer,
    ) -> Decision {
        match offer.joined.iter().position(|seated| seated == person) {
            Some(place) => _ = offer.joined.remove(place),
            None if offer.opener != *person => return Err(ChatRefusal::NotAPlayer),
            None if offer.joined.is_empty() => return self.withdraw(channel, person),
            None => offer.opener = offer.joined.remove(0),
        }
        self.reseat(channel, OfferNews::Left(person.clone()), offer)
    }

    pub(super) fn withdraw(&mut self, channel: &mut Channel<'_>, person: &Account) -> Decision {
        channel.record.offer = None;
        self.revise(channel)?;
        Ok(ChatReport::Withdrawn { by: person.clone() })
    }

    fn reseat(&mut self, channel: &mut Channel<'_>, news: OfferNews, offer: Offer) -> Decision {
        channel.record.offer = Some(offer.clone());
        self.store.set_channel(channel.key, &channel.record)?;
        Ok(ChatReport::Offer(news, offer))
    }
}

impl Offer {
    pub(super) fn shown(self) -> ChatReport {
        ChatReport::Offer(OfferNews::None, self)
    }

    fn ensure_not_seated(&self, person: &Account) -> Result<(), ChatRefusal> {
        if self.players().any(|seated| seated == person) { Err(ChatRefusal::AlreadySeated) } else { Ok(()) }
    }
}
