//! The texts of squares: which are to be read now, and their card.

use super::card::{Card, CardRow};
use super::wrap::wrap;
use super::{Scene, Surface};
use crate::gameplay::{Event, Player, PlayerId, State};
use crate::goose::{Position, RaceEvent, Square, Symbol, Throw};
use crate::render::{Role, Spans};
use crate::words::messages::screen;

const MARGIN: usize = 2;

/// A square's text that a player has come to.
#[derive(Clone, Debug)]
pub(super) struct Reading {
    pub(super) player: PlayerId,
    pub(super) on: Square,
}

/// The texts of the last move that a person made, so that the computer's moves do not push them away. If that
/// had none, those of the very last move.
pub(super) fn readings_in(moves: &[Vec<Event>], state: &State) -> Vec<Reading> {
    let is_a_persons = |facts: &&Vec<Event>| match facts.first() {
        Some(Event::Threw { player, .. } | Event::Placed { player, .. }) => {
            state.find_id(player).is_some_and(|seated| seated.level().is_none())
        }
        _ => true,
    };
    let of_a_person = moves.iter().rfind(is_a_persons).map(|facts| readings_of(facts)).unwrap_or_default();
    if of_a_person.is_empty() {
        moves.last().map(|facts| readings_of(facts)).unwrap_or_default()
    } else {
        of_a_person
    }
}

fn readings_of(facts: &[Event]) -> Vec<Reading> {
    let reading = |fact: &Event| match fact {
        Event::Read { player, on, .. } => Some(Reading { player: player.clone(), on: *on }),
        _ => None,
    };
    facts.iter().filter_map(reading).collect()
}

/// The same for a game that has just been opened. A save has no moves, so they are worked out from the position.
pub(super) fn readings_on_return(state: &State) -> Vec<Reading> {
    let Some(player) = last_person_to_move(state) else { return Vec::new() };
    let Some(token) = player.token() else { return Vec::new() };
    let board = state.board();

    // Of each throw that leads from where the player was to where they are, the squares with a text on the way.
    let mut ways = Vec::new();
    for throw in board.dice().outcomes().map(Throw::Faces) {
        let mut alone = Position::start(board, 1);
        alone.tokens[0].square = token.previous;
        let mut read = Vec::new();
        alone.play(board, 0, throw, &mut |event| {
            if let RaceEvent::Read { on } = event {
                read.push(on);
            }
        });
        if alone.tokens[0].square == token.square {
            ways.push(read);
        }
    }
    let mut squares = ways.pop().unwrap_or_default();
    squares.retain(|square| ways.iter().all(|way| way.contains(square)));
    squares.into_iter().map(|on| Reading { player: player.id().clone(), on }).collect()
}

/// Whoever is to throw again, or else the person before them in the order of turns.
fn last_person_to_move(state: &State) -> Option<Player<'_>> {
    let next = state.next_player()?;
    let throws_again = state.board().look(next.token()?.square).symbol == Symbol::Again;
    let count = state.players().len();
    let first = usize::from(!throws_again);
    let mut earlier = (first..=count).map(|back| state.player((next.seat() + count - back) % count));
    earlier.find(|player| player.level().is_none())
}

/// The card of the scene's texts, so many columns wide. `None` if there is nothing to read.
pub(super) fn reading_card(surface: &Surface, scene: &Scene, width: usize) -> Option<Card> {
    let Reading { player, on } = scene.readings.first()?;
    let board = scene.state.board();
    let mut texts: Vec<&str> = scene.readings.iter().filter_map(|reading| board.text(reading.on)).collect();
    texts.dedup();
    let lines = |text| wrap(&Spans::of(Role::Quotation, text), width.saturating_sub(2 * MARGIN), 0);
    Some(Card {
        colour: player.colour(),
        heading: surface.language.text(&screen::TextFor { player }),
        corner: surface.language.text(&screen::CardSquare { square: on }),
        margin: MARGIN,
        body: texts.into_iter().flat_map(lines).map(CardRow::of).collect(),
        foot: Vec::new(),
    })
}
