//! Which of the squares' texts are to be read now.

use crate::gameplay::{Event, Player, PlayerId, State};
use crate::goose::{Position, RaceEvent, Square, Throw};

/// A square's text that a player has come to.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub(crate) player: PlayerId,
    pub(crate) on: Square,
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
    let Some(next) = state.next_player() else { return Vec::new() };
    let throws_again = sure_events_of_last_move(state, next).contains(&RaceEvent::ThrowsAgain);
    let count = state.players().len();
    let mut latest_first =
        (usize::from(!throws_again)..=count).map(|back| state.player((next.seat() + count - back) % count));
    let Some(reader) = latest_first.find(|player| player.level().is_none()) else { return Vec::new() };
    let reading = |event| match event {
        RaceEvent::Read { on } => Some(Reading { player: reader.id().clone(), on }),
        _ => None,
    };
    sure_events_of_last_move(state, reader).into_iter().filter_map(reading).collect()
}

/// What every throw brings about that leads from where the player was to where they are.
fn sure_events_of_last_move(state: &State, player: Player<'_>) -> Vec<RaceEvent> {
    let Some(token) = player.token() else { return Vec::new() };
    let board = state.board();
    let mut ways = Vec::new();
    for faces in board.dice().outcomes() {
        let mut alone = Position::start(board, 1);
        alone.tokens[0].square = token.previous;
        let mut events = Vec::new();
        alone.play(board, 0, Throw::Faces(faces), &mut |event| events.push(event));
        if alone.tokens[0].square == token.square {
            ways.push(events);
        }
    }
    let mut events = ways.pop().unwrap_or_default();
    events.retain(|event| ways.iter().all(|way| way.contains(event)));
    events
}
