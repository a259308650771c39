//! Everything that undo restores and a save holds.

use std::sync::Arc;

use super::{BoardChoice, Duel, Member, Player, Reason};
use crate::chance::Generator;
use crate::command::{GameKind, Seating};
use crate::goose::{Board, Position, Turns};
use crate::text::{Name, excerpt, nearest};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct State {
    pub(super) setup: Arc<Setup>,
    pub(crate) game: Game,
    pub(crate) ending: Option<Ending>,
    pub(super) generator: Generator,
}

/// The part that a move leaves alone, which snapshots therefore share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Setup {
    pub(super) members: Vec<Member>,
    /// The Goose board in play or last used.
    pub(super) board: BoardChoice,
    pub(super) draws: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Game {
    /// It has one token for each member.
    Goose(Position),
    TicTacToe(Duel),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// By name, because the winner may leave afterwards.
    Won(Name),
    Draw,
    /// Everyone is trapped.
    Deadlock,
    /// By `endgame`.
    Stopped,
}

impl Clone for State {
    fn clone(&self) -> Self {
        let Self { setup, game, ending, generator } = self;
        Self {
            setup: setup.clone(),
            game: game.clone(),
            ending: ending.clone(),
            generator: generator.clone(),
        }
    }

    /// Runs for every move, so it neither allocates nor touches a reference count that is already right.
    #[inline(always)]
    fn clone_from(&mut self, source: &Self) {
        let Self { setup, game, ending, generator } = source;
        if !Arc::ptr_eq(&self.setup, setup) {
            self.setup = setup.clone();
        }
        match (&mut self.game, game) {
            (Game::Goose(position), Game::Goose(source)) => position.clone_from(source),
            (other, _) => *other = game.clone(),
        }
        if self.ending.is_some() || ending.is_some() {
            self.ending = ending.clone();
        }
        self.generator = generator.clone();
    }
}

impl State {
    pub(super) fn new(board: BoardChoice, generator: Generator) -> Self {
        let setup = Arc::new(Setup { members: Vec::new(), board, draws: 0 });
        Self { setup, game: Game::Goose(Position::new(0)), ending: None, generator }
    }

    /// Everyone at the table, in joining order. An index into this is a seat.
    #[inline]
    pub(crate) fn members(&self) -> &[Member] {
        &self.setup.members
    }

    pub(crate) fn players(&self) -> impl Iterator<Item = Player<'_>> {
        self.members().iter().enumerate().map(|(seat, member)| match &self.game {
            Game::Goose(position) => Player { member, token: Some(position.tokens[seat]), mark: None },
            Game::TicTacToe(duel) => Player { member, token: None, mark: duel.mark_of(seat) },
        })
    }

    #[inline]
    pub(crate) fn board(&self) -> &Board {
        &self.setup.board.board
    }

    /// What to call the board in a sentence.
    pub(crate) fn board_title(&self) -> String {
        self.setup.board.title()
    }

    pub(crate) fn draws(&self) -> u32 {
        self.setup.draws
    }

    pub(crate) fn kind(&self) -> GameKind {
        match self.game {
            Game::Goose(_) => GameKind::Goose,
            Game::TicTacToe(_) => GameKind::TicTacToe,
        }
    }

    /// Who moves next, if the game can go on. With free turns that is only who `roll` would throw for.
    pub(crate) fn next_seat(&self) -> Option<usize> {
        match &self.game {
            _ if self.ending.is_some() => None,
            Game::Goose(position) => (!position.tokens.is_empty()).then(|| position.next_seat()),
            Game::TicTacToe(duel) => duel.seat_on_turn(),
        }
    }

    /// Who must move next; `None` where turns are free.
    #[inline]
    pub(crate) fn seat_on_turn(&self) -> Option<usize> {
        let free = matches!(self.game, Game::Goose(_)) && self.board().turns == Turns::Free;
        if free { None } else { self.next_seat() }
    }

    /// Whether somebody has moved, and the game has not ended.
    pub(crate) fn is_under_way(&self) -> bool {
        self.ending.is_none()
            && match &self.game {
                Game::Goose(position) => *position != Position::new(position.tokens.len()),
                Game::TicTacToe(duel) => duel.grid != Default::default(),
            }
    }

    #[inline(always)]
    pub(crate) fn find(&self, typed: &str) -> Option<usize> {
        Name::find(typed, self.members().iter().map(|member| &member.name))
    }

    #[inline(always)]
    pub(super) fn seat_of(&self, typed: &str) -> Result<usize, Reason> {
        self.find(typed).ok_or_else(|| self.unknown_player(typed))
    }

    #[cold]
    fn unknown_player(&self, typed: &str) -> Reason {
        Reason::UnknownPlayer {
            typed: excerpt(typed),
            nearest: nearest(typed, self.members().iter().map(|member| member.name.as_str()))
                .and_then(|name| self.find(name))
                .map(|seat| self.name(seat)),
        }
    }

    pub(super) fn name(&self, seat: usize) -> Name {
        self.members()[seat].name.clone()
    }

    pub(super) fn setup_mut(&mut self) -> &mut Setup {
        Arc::make_mut(&mut self.setup)
    }

    #[inline]
    pub(super) fn ensure_not_over(&self) -> Result<(), Reason> {
        self.ending.as_ref().map_or(Ok(()), |ending| Err(Reason::GameOver(ending.clone())))
    }

    pub(super) fn end_with_winner(&mut self, seat: usize) {
        self.ending = Some(Ending::Won(self.name(seat)));
        let wins = &mut self.setup_mut().members[seat].wins;
        *wins = wins.saturating_add(1);
    }
}

impl Seating for State {
    #[inline(always)]
    fn is_seated(&self, typed: &str) -> bool {
        self.find(typed).is_some()
    }

    #[inline]
    fn most_words(&self) -> usize {
        self.members().iter().map(|member| member.name.words()).max().unwrap_or(0)
    }

    #[inline]
    fn numbers_in_a_move(&self) -> usize {
        match self.game {
            Game::Goose(_) => self.board().dice.count(),
            Game::TicTacToe(_) => 1,
        }
    }
}
