//! The order in which a board's questions come. A card is a question's place in the board's file.

use crate::chance::Generator;

/// Mixed into the game's seed, so that the deck does not use up the dice's numbers.
const DECK_STREAM: u64 = 0x6465_636B_0000_0000;
/// A question waits until so many others have been asked, or half the deck.
const MOST_RECENT: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::gameplay) struct Deck {
    /// The deck's place: it counts on with each card that is drawn, through rematches.
    pub(in crate::gameplay) drawn: u64,
    /// The cards that were asked last, the oldest first.
    pub(in crate::gameplay) recent: Vec<usize>,
    /// The cards that were drawn too soon, and wait.
    pub(in crate::gameplay) held: Vec<usize>,
}

impl Deck {
    /// The next card that was not just asked. One that is `due_later` waits too, where the deck has others.
    pub(super) fn draw(&mut self, seed: u64, size: usize, due_later: &[usize]) -> usize {
        let waits = |card: &usize| self.recent.contains(card) || due_later.contains(card);
        let has_others = !(0..size).all(|card| waits(&card));
        let is_ready =
            |card: &usize| if has_others { !waits(card) } else { self.recent.last() != Some(card) };
        let card = loop {
            if let Some(&card) = self.held.iter().find(|card| size == 1 || is_ready(card)) {
                break card;
            }
            let card = card_after(seed, self.drawn, size);
            self.drawn = self.drawn.wrapping_add(1);
            if !self.held.contains(&card) {
                self.held.push(card);
            }
        };
        self.note_asked(card, size);
        card
    }

    pub(super) fn note_asked(&mut self, card: usize, size: usize) {
        self.held.retain(|&other| other != card);
        self.recent.retain(|&other| other != card);
        self.recent.push(card);
        let forgotten = self.recent.len().saturating_sub(MOST_RECENT.min(size / 2));
        self.recent.drain(..forgotten);
    }
}

/// The card that is drawn after `drawn` others. The deck is shuffled anew for each time through it. Saves hold
/// only the seed and the count, so this order is part of their format.
pub(in crate::gameplay) fn card_after(seed: u64, drawn: u64, size: usize) -> usize {
    let pass = drawn / size as u64;
    let place = (drawn % size as u64) as usize;
    if size <= 2 {
        return shuffled(seed, 0, size)[place];
    }
    let mut deck = shuffled(seed, pass, size);
    if pass > 0 && place < 2 && shuffled(seed, pass - 1, size).last() == deck.first() {
        deck.swap(0, 1);
    }
    deck[place]
}

fn shuffled(seed: u64, pass: u64, size: usize) -> Vec<usize> {
    let mut deck: Vec<usize> = (0..size).collect();
    Generator::new((seed ^ DECK_STREAM).wrapping_add(pass << 32)).shuffle(&mut deck);
    deck
}

#[cfg(test)]
mod tests {
    use super::*;

    fn asked(seed: u64, size: usize, count: usize) -> Vec<usize> {
        let mut deck = Deck::default();
        (0..count).map(|_| deck.draw(seed, size, &[])).collect()
    }

    #[test]
    fn a_deck_that_starts_again_holds_back_the_questions_just_asked() {
        for size in 1..=24 {
            for run in asked(3, size, 200).windows(size / 2 + 1) {
                assert!(!run[1..].contains(&run[0]), "{run:?} of {size}");
            }
        }
    }

    #[test]
    fn no_question_comes_twice_until_all_have_been_asked() {
        let cards = asked(1, 24, 240);
        for pass in cards.chunks(24) {
            assert!((0..24).all(|card| pass.contains(&card)), "{pass:?}");
        }
        assert_ne!(cards[..24], cards[24..48]);
        assert_ne!(cards, asked(2, 24, 240));
    }

    #[test]
    fn a_deck_whose_every_card_waits_still_gives_one() {
        let mut deck = Deck { recent: vec![0, 1, 2], ..Deck::default() };
        assert_ne!(deck.draw(1, 3, &[0, 1, 2]), 2);
    }
}
