//! What the screen shows of a game at one moment, which during a move is behind the game itself.

use super::reading::{Reading, readings_in, readings_on_return};
use super::token::Token;
use crate::gameplay::{Event, Gameplay, Player, PlayerId, State};
use crate::goose::{Faces, Square};
use crate::grid::Field;
use crate::render::tokens::{Palette, initials};

/// More moves than a screen has room to tell.
const MOVES_TOLD: usize = 40;

/// What is shown of one player.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct PlayerShown {
    pub(super) square: Square,
    pub(super) resting: bool,
    pub(super) trapped: bool,
    pub(super) wins: u32,
}

impl PlayerShown {
    /// A token that moves is neither resting nor trapped.
    pub(super) fn put_on(self, square: Square) -> Self {
        Self { square, wins: self.wins, ..Self::default() }
    }
}

/// A token on its way from its square `to` another, not along the track.
#[derive(Clone, Copy, Debug)]
pub(super) struct Flight {
    pub(super) seat: usize,
    pub(super) to: Square,
    /// How much of the way it has come, from 0 to 1.
    pub(super) share: f64,
}

#[derive(Clone, Debug)]
pub(crate) struct Scene {
    /// The game as it stands after the whole reply.
    pub(super) state: State,
    /// By seat.
    pub(super) players: Vec<PlayerShown>,
    /// What is written on each seat's token.
    pub(super) initials: Vec<String>,
    /// The squares' texts that are to be read now.
    pub(super) readings: Vec<Reading>,
    /// The facts of the last moves as far as they have been shown, the oldest first.
    pub(super) moves: Vec<Vec<Event>>,
    /// The fields that the state has and the screen has not yet.
    pub(super) unshown_fields: Vec<Field>,
    /// The seat of whoever is moving, or else is to move.
    pub(super) on_turn: Option<usize>,
    /// Dice that have not come to rest, and how often they have turned over.
    pub(super) tumbles: Option<u8>,
    pub(super) flight: Option<Flight>,
    /// The square that the last throw has reached.
    pub(super) reached: Option<Square>,
    pub(super) is_playing_back: bool,
}

/// The square on which a fact leaves the player who is moving.
pub(super) fn square_reached(event: &Event) -> Option<Square> {
    match *event {
        Event::Moved { to, .. } | Event::Placed { to, .. } => Some(to),
        Event::Answered { on, back_to, .. } => Some(back_to.unwrap_or(on)),
        Event::Stayed { on, .. } | Event::Blocked { stays_on: on, .. } => Some(on),
        _ => None,
    }
}

impl Scene {
    /// The game at rest.
    pub(crate) fn of(gameplay: &Gameplay) -> Self {
        let state = gameplay.state().clone();
        let moves = gameplay.last_moves(MOVES_TOLD);
        let shown = |player: Player<'_>| PlayerShown {
            square: player.token().unwrap_or_default().square,
            resting: player.rest() > 0,
            trapped: player.is_trapped(),
            wins: player.wins(),
        };
        let has_been_opened = moves.is_empty() && state.is_under_way();
        let readings = if has_been_opened { readings_on_return(&state) } else { readings_in(&moves, &state) };
        Self {
            initials: initials(&state),
            readings,
            players: state.players().map(shown).collect(),
            unshown_fields: Vec::new(),
            on_turn: state.next_player().map(|player| player.seat()),
            tumbles: None,
            flight: None,
            reached: moves.last().and_then(|facts| facts.iter().rev().find_map(square_reached)),
            is_playing_back: false,
            moves,
            state,
        }
    }

    pub(crate) fn has_players(&self) -> bool {
        !self.players.is_empty()
    }

    pub(crate) fn palette(&self) -> Palette {
        Palette::of(&self.state)
    }

    pub(crate) fn has_open_question(&self) -> bool {
        self.state.open_question().is_some()
    }

    /// The square that has asked the open question.
    pub(crate) fn question_square(&self) -> Square {
        self.state.open_question().map(|open| open.on).unwrap_or_default()
    }

    pub(super) fn is_tictactoe(&self) -> bool {
        self.state.grid().is_some()
    }

    pub(super) fn token(&self, seat: usize) -> Token<'_> {
        let player = self.state.player(seat);
        Token { colour: player.id().colour(), initials: &self.initials[seat], name: player.name() }
    }

    pub(super) fn seat_of(&self, player: &PlayerId) -> Option<usize> {
        self.state.find_id(player).map(|seated| seated.seat())
    }

    /// The seats of those who stand on `square`. Whoever is on turn is first, to be seen in any crowd.
    pub(super) fn seats_on(&self, square: Square) -> Vec<usize> {
        let stands = |seat: usize| self.flight.is_none_or(|flight| flight.seat != seat);
        let mut seats: Vec<usize> = (0..self.players.len())
            .filter(|&seat| self.players[seat].square == square && stands(seat))
            .collect();
        seats.sort_by_key(|&seat| self.on_turn != Some(seat));
        seats
    }

    /// The dice as they lie, with their total and their thrower.
    pub(super) fn last_throw(&self) -> Option<(&PlayerId, Option<Faces>, u8)> {
        let is_verdict = |fact: &&Event| matches!(fact, Event::Answered { .. });
        let mut openings = self.moves.iter().filter_map(|facts| facts.first());
        match openings.rfind(|fact| !is_verdict(fact))? {
            Event::Threw { player, dice, total } => Some((player, *dice, *total)),
            _ => None,
        }
    }

    pub(super) fn last_field(&self) -> Option<Field> {
        if let Event::Claimed { field, .. } = self.moves.last()?.first()? { Some(*field) } else { None }
    }

    /// The square to keep in sight.
    pub(super) fn focus(&self) -> Square {
        if let Some(flight) = self.flight {
            return flight.to;
        }
        let reader = self.readings.first().and_then(|reading| self.seat_of(&reading.player));
        let seat = if self.is_playing_back { self.on_turn } else { reader.or(self.on_turn) };
        seat.map(|seat| self.players[seat].square).or(self.reached).unwrap_or(Square::START)
    }
}
