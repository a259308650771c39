//! The odds of a race in which the players cannot affect each other: whoever needs the fewest turns wins, and
//! of equals the one who throws first.

use smallvec::{SmallVec, smallvec};

use super::SoloGame;
use super::outlook::Outlook;
use super::turns::{SoloTurns, TurnOdds};
use crate::goose::{Board, Collision, Position, Token};
use crate::odds::work::{Meter, Watch, Work};
use crate::odds::{Odds, OddsError};

const BUDGET: Work = 300_000_000;

/// Whether each player's game is the one that they would have alone.
pub(crate) fn never_meet(board: &Board, players: usize) -> bool {
    let is_shared = |square| players == 1 || board.collision_on(square) == Collision::Share;
    board.squares().all(|square| is_shared(square) && !board.is_trap(square))
}

/// The odds from a position, within 1e-7 in each chance and 1e-5 in the expected throws. `None` if the race is
/// over or has nobody in it, if its players can affect each other, or if it lasts too long for this method.
pub(crate) fn product_odds(board: &Board, from: &Position, watch: Watch) -> Option<Result<Odds, OddsError>> {
    if from.tokens.is_empty() || from.finish(board).is_some() || !never_meet(board, from.tokens.len()) {
        return None;
    }
    let mut in_order = from.tokens.clone();
    in_order.rotate_left(from.next_seat());
    match Meter::start(watch, BUDGET).and_then(|meter| race(&SoloGame::new(board), &in_order, &meter)) {
        Ok(mut odds) => {
            odds.wins.rotate_right(from.next_seat());
            Some(Ok(odds))
        }
        Err(OddsError::TooSlow) => None,
        Err(error) => Some(Err(error)),
    }
}

/// The players are in the order in which they throw.
fn race(game: &SoloGame, players: &[Token], meter: &Meter) -> Result<Odds, OddsError> {
    let mut turns = SoloTurns::new(game, most_rest(players), vec![1.0; game.squares()]);
    turns.advance();
    let squares: Vec<_> = players.iter().map(|token| token.square).collect();
    let outlook = Outlook::new(game, &turns, &squares, meter)?;
    let mut sums = RoundSums::new(players.len());
    let round_work = turns.work() + 20 * players.len() as Work;
    let mut rounds = 1;
    loop {
        sums.add(|seat| turn_of(&turns, players[seat]));
        if outlook.is_settled(sums.open, sums.count)? {
            return Ok(
                outlook.odds(sums.wins.to_vec(), sums.count, || questions_within(game, players, rounds))
            );
        }
        meter.spend(round_work)?;
        turns.advance();
        rounds += 1;
    }
}

fn turn_of(turns: &SoloTurns, player: Token) -> TurnOdds {
    turns.latest(player.square.index(), player.rest)
}

/// The questions expected in the first `rounds`. It takes as much work as the throws did.
fn questions_within(game: &SoloGame, players: &[Token], rounds: usize) -> f64 {
    let weights = game.questions();
    if weights.iter().all(|&weight| weight == 0.0) {
        return 0.0;
    }
    let mut turns = SoloTurns::new(game, most_rest(players), weights);
    let mut sums = RoundSums::new(players.len());
    for _ in 0..rounds {
        turns.advance();
        sums.add(|seat| turn_of(&turns, players[seat]));
    }
    sums.count
}

fn most_rest(players: &[Token]) -> u8 {
    players.iter().map(|token| token.rest).max().unwrap_or(0)
}

/// What the rounds so far add up to.
pub(crate) struct RoundSums {
    /// In the order in which the players throw.
    pub(crate) wins: SmallVec<[f64; 8]>,
    /// What the throws count for.
    pub(crate) count: f64,
    /// The chance that nobody has won yet.
    pub(crate) open: f64,
    /// For each player, the chance that nobody after them has won before this round.
    later_open: SmallVec<[f64; 8]>,
}

impl RoundSums {
    pub(crate) fn new(players: usize) -> Self {
        Self { wins: smallvec![0.0; players], count: 0.0, open: 1.0, later_open: smallvec![1.0; players] }
    }

    /// Adds a round, given each player's turn in it.
    pub(crate) fn add(&mut self, turn_of: impl Fn(usize) -> TurnOdds) {
        let wins = &mut self.wins[..];
        let later_open = &mut self.later_open[..];
        for seat in (1..wins.len()).rev() {
            later_open[seat - 1] = later_open[seat] * turn_of(seat).before;
        }
        self.open = 1.0;
        for (seat, wins) in wins.iter_mut().enumerate() {
            let turn = turn_of(seat);
            let others_open = self.open * later_open[seat];
            *wins += others_open * turn.finishes();
            self.count += others_open * turn.count;
            self.open *= turn.after;
        }
    }
}
