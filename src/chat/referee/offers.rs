//! Offering a game to the channel, and taking a seat.

use super::{Decision, Referee};
use crate::chat::lineup::{Choice, Offer};
use crate::chat::refusal::ChatRefusal;
use crate::chat::report::{ChatReport, OfferNews};
use crate::gameplay::Account;

impl Referee<'_> {
    pub(super) fn open(&mut self, person: &Account, game: Choice, seats: usize) -> ChatReport {
        let offer = Offer { game, opener: person.clone(), joined: Vec::new(), seats, opened: self.now };
        self.keep(OfferNews::Opened, offer)
    }

    pub(super) fn join(&mut self, person: &Account, mut offer: Offer) -> Decision {
        offer.joined.push(person.clone());
        if offer.players().count() >= offer.seats {
            return self.begin(offer.lineup());
        }
        Ok(self.keep(OfferNews::Joined(person.clone()), offer))
    }

    pub(super) fn start_offer(&mut self, person: &Account, offer: &Offer) -> Decision {
        if offer.opener != *person {
            Err(ChatRefusal::NotTheOpener(offer.opener.clone()).into())
        } else if offer.joined.is_empty() {
            Err(ChatRefusal::NobodyJoined.into())
        } else {
            self.begin(offer.lineup())
        }
    }

    pub(super) fn leave_offer(&mut self, person: &Account, mut offer: Offer) -> Decision {
        match offer.joined.iter().position(|seated| seated == person) {
            Some(place) => _ = offer.joined.remove(place),
            None if offer.opener != *person => return Err(ChatRefusal::NotAPlayer.into()),
            None if offer.joined.is_empty() => return Ok(self.withdraw(person)),
            None => offer.opener = offer.joined.remove(0),
        }
        Ok(self.keep(OfferNews::Left(person.clone()), offer))
    }

    pub(super) fn withdraw(&mut self, person: &Account) -> ChatReport {
        self.record.offer = None;
        ChatReport::WithdrawnBy(person.clone())
    }

    fn keep(&mut self, news: OfferNews, offer: Offer) -> ChatReport {
        self.record.offer = Some(offer.clone());
        ChatReport::Offer(news, offer)
    }
}
