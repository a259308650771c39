//! What is seen of a game at one moment, and how moves lead from one [`Scene`] to the next. The play screen and
//! the page draw these, each in its own way and at its own pace.

mod card;
mod playback;
mod readings;
mod seat;

pub(crate) use card::{Asked, Card, Stage};
pub(crate) use playback::{Beat, Motion, Playback};
pub(crate) use readings::Reading;
pub(crate) use seat::{MarkName, SeatView};

use crate::gameplay::{Event, Gameplay, InPlay, PlayerId, State};
use crate::goose::Square;
use crate::grid::{Field, Grid, Lesson};
use crate::text::Language;
use crate::words::cells::title_in_play;
use readings::{readings_in, readings_on_return};

/// More moves than a screen has room to tell.
const MOVES_TOLD: usize = 40;

/// During a playback it is behind the game itself.
#[derive(Clone, Debug)]
pub(crate) struct Scene {
    /// The game as it stands after the whole playback.
    pub(crate) state: State,
    pub(crate) play: Play,
    /// By seat.
    pub(crate) players: Vec<SeatView>,
    /// The seat of whoever is moving, or else is to move.
    pub(crate) turn: Option<usize>,
    /// The facts of the last moves as far as they have been shown, the oldest first.
    pub(crate) moves: Vec<Vec<Event>>,
    /// The squares' texts that are to be read now.
    pub(crate) readings: Vec<Reading>,
    /// The square that the last throw has reached.
    pub(crate) reached: Option<Square>,
    /// `None` at rest.
    pub(crate) action: Option<Action>,
}

/// What lies on the table, by the game's family.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Play {
    Race,
    Grid(Grid),
}

/// What is going on during a playback or a lesson, for a front end that draws it scene by scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    Still,
    /// The dice have turned over so often.
    Tumble(u8),
    /// A token has come a `share`, from 0 to 1, of the straight way from its square `to` another.
    Flight {
        seat: usize,
        to: Square,
        share: f64,
    },
    /// A disc is passing this free field.
    Fall(Field),
    Lesson {
        played: Field,
        better: Field,
    },
}

impl Scene {
    /// The game at rest.
    pub(crate) fn of(gameplay: &Gameplay) -> Self {
        let state = gameplay.state().clone();
        let moves = gameplay.last_moves(MOVES_TOLD);
        let has_been_opened = moves.is_empty() && state.is_under_way();
        Self {
            play: Play::of(&state),
            players: SeatView::all(&state),
            turn: state.next_player().map(|player| player.seat()),
            readings: if has_been_opened { readings_on_return(&state) } else { readings_in(&moves, &state) },
            reached: moves
                .last()
                .filter(|_| !state.is_in_rounds())
                .and_then(|facts| facts.iter().rev().find_map(square_reached)),
            action: None,
            moves,
            state,
        }
    }

    /// The same table, as it was when the game was lost.
    pub(crate) fn at_lesson(&self, &Lesson { before, played, better, .. }: &Lesson) -> Self {
        Self { moves: Vec::new(), action: Some(Action::Lesson { played, better }), ..self.with_grid(before) }
    }

    /// The same table with another position, whose player is on turn.
    pub(crate) fn with_grid(&self, grid: Grid) -> Self {
        let turn = self.state.player_with(grid.turn()).map(|player| player.seat());
        Self { play: Play::Grid(grid), turn, ..self.clone() }
    }

    /// Goes on to the end of a beat.
    pub(crate) fn follow(&mut self, beat: &Beat) {
        let fact = beat.fact();
        if let Some(motion) = &beat.motion {
            self.players[motion.seat].put_on(motion.to);
        }
        match (fact, &mut self.play) {
            (Event::Claimed { field, .. }, Play::Grid(grid)) => *grid = grid.after(*field),
            (Event::Rests { player, turns, .. }, _) => self.change(player, |seen| seen.rest = *turns),
            (Event::Trapped { player, .. }, _) => self.change(player, |seen| seen.trapped = true),
            (Event::Freed { player, .. }, _) => self.change(player, |seen| seen.trapped = false),
            _ => {}
        }
        self.reached = square_reached(fact).or(self.reached);
        if beat.facts.len() > 1 {
            self.moves.pop();
        }
        self.moves.push(beat.facts.clone());
        self.readings = readings_in(&self.moves, &self.state);
    }

    fn change(&mut self, player: &PlayerId, change: impl FnOnce(&mut SeatView)) {
        if let Some(seat) = seat_of(player, &self.state) {
            change(&mut self.players[seat]);
        }
    }

    pub(crate) fn title(&self, language: Language) -> String {
        match self.play {
            Play::Race => title_in_play(&self.state, language),
            Play::Grid(_) => language.text(&self.state.kind()),
        }
    }

    pub(crate) fn winner(&self) -> Option<usize> {
        seat_of(self.state.winner()?, &self.state)
    }

    /// Whether a person has won. Nobody cheers for the computer.
    pub(crate) fn cheers(&self) -> bool {
        self.winner().is_some_and(|seat| !self.players[seat].is_computer)
    }

    /// Who has thrown the dice that lie on the table, and what they show. A typed total shows as one number.
    pub(crate) fn last_throw(&self) -> Option<(&PlayerId, Vec<u8>)> {
        self.moves.iter().flatten().rev().find_map(|fact| match fact {
            Event::Threw { player, dice: Some(faces), .. } | Event::ThrewOff { player, dice: faces, .. } => {
                Some((player, faces.as_slice().into()))
            }
            Event::Threw { player, dice: None, total } => Some((player, vec![*total])),
            _ => None,
        })
    }

    /// In the last round, whether the player on `seat` was right, and the totals that they threw.
    pub(crate) fn last_round_of(&self, seat: usize) -> Option<(bool, Vec<u8>)> {
        let own = self.state.player(seat).id();
        let facts = self.moves.last()?;
        let right = facts.iter().find_map(|fact| match fact {
            Event::Answered { player, right, .. } if player == own => Some(*right),
            _ => None,
        })?;
        let totals = facts.iter().filter_map(|fact| match fact {
            Event::Threw { player, total, .. } if player == own => Some(*total),
            _ => None,
        });
        Some((right, totals.collect()))
    }

    /// The square to keep in sight.
    pub(crate) fn focus(&self) -> Square {
        let reader = self.readings.first().and_then(|reading| seat_of(&reading.player, &self.state));
        let seat = match self.action {
            Some(Action::Flight { to, .. }) => return to,
            Some(_) => self.turn,
            None => reader.or(self.turn),
        };
        let furthest = self.players.iter().map(|player| player.square).max();
        seat.map(|seat| self.players[seat].square).or(furthest).unwrap_or(Square::START)
    }
}

impl Play {
    fn of(state: &State) -> Self {
        match state.in_play() {
            InPlay::Race(_) => Self::Race,
            InPlay::Grid(game) => Self::Grid(game.grid),
        }
    }
}

/// The square on which a fact leaves the player who is moving.
fn square_reached(fact: &Event) -> Option<Square> {
    match *fact {
        Event::Moved { to, .. } | Event::Placed { to, .. } => Some(to),
        Event::Answered { on, back_to, .. } => Some(back_to.unwrap_or(on)),
        Event::Stayed { on, .. } | Event::Blocked { stays_on: on, .. } => Some(on),
        _ => None,
    }
}

fn seat_of(player: &PlayerId, state: &State) -> Option<usize> {
    state.find_id(player).map(|seated| seated.seat())
}
