//! What is worth telling before and after a Goose game: whether it may have no winner, the ranking, and the
//! throw that changed it most.

use std::cmp::Reverse;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::{Event, Gameplay, Player, PlayerId, State, moves_in};
use crate::goose::{Position, Square, Throw};
use crate::odds::{Plan, simulate, solve};

/// From this share of the games on, having no winner is worth a warning.
const OFTEN: f64 = 0.05;
const TRIAL: Plan = Plan { games: 2000, seed: 0, threads: Some(NonZeroUsize::MIN) };
/// A calculation reports its progress after every few milliseconds of work, so a limit on its reports keeps it
/// quick without a clock. The second limit is for all positions of a game together.
const MOST_TRIAL_REPORTS: usize = 60;
const MOST_REVIEW_REPORTS: usize = 400;
/// What a calculation reports however little it has to do.
const FIRST_REPORTS: usize = 2;
/// A change of chances that is smaller than this is no change.
const LEAST_SWING: f64 = 0.01;

/// A throw, and what it did to one player's chance to win.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TurningPoint {
    pub(crate) thrower: PlayerId,
    pub(crate) throw: Throw,
    pub(crate) from: Square,
    pub(crate) to: Square,
    pub(crate) affected: PlayerId,
    pub(crate) chance_before: f64,
    pub(crate) chance_after: f64,
}

impl TurningPoint {
    fn swing(&self) -> f64 {
        (self.chance_after - self.chance_before).abs()
    }
}

/// One throw of the game, between its two positions.
struct PastThrow<'a> {
    state: &'a State,
    seat: usize,
    throw: Throw,
    before: Position,
    after: Position,
}

fn cancelling_after(reports: usize) -> impl Fn(f64) -> ControlFlow<()> + Sync {
    let heard = AtomicUsize::new(0);
    move |_| {
        if heard.fetch_add(1, Ordering::Relaxed) < reports {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }
}

impl State {
    /// The share of games from here that have no winner, if that is common.
    pub(crate) fn risk_of_no_winner(&self) -> Option<f64> {
        let trial =
            simulate(self.board(), self.position()?, &TRIAL, &cancelling_after(MOST_TRIAL_REPORTS)).ok()?;
        Some(trial.share(trial.no_winner)).filter(|&share| share >= OFTEN)
    }

    /// Everyone with their place, counted from 1: the winner, then whoever is further on. Equals share a place.
    pub(crate) fn ranking(&self) -> Vec<(usize, Player<'_>)> {
        let merit = |player: Player<'_>| (self.winner() == Some(player.id()), player.square());
        let place = |player| 1 + self.players().filter(|&other| merit(other) > merit(player)).count();
        let mut ranking: Vec<_> = self.players().map(|player| (place(player), player)).collect();
        ranking.sort_by_key(|&(_, player)| Reverse(merit(player)));
        ranking
    }
}

impl Gameplay {
    /// The remembered throw of this game that changed a player's chance most, where the exact odds are quick.
    pub(crate) fn turning_point(&self) -> Option<TurningPoint> {
        // Where all move at once, no throw has a chance before and after it.
        if self.state.is_in_rounds() {
            return None;
        }
        let throws = self.past_throws();
        let reports = FIRST_REPORTS + MOST_REVIEW_REPORTS / (throws.len() + 1);
        let mut last: Option<(Position, Vec<f64>)> = None;
        let mut chances = |position: &Position| {
            if last.as_ref().is_none_or(|(known, _)| known != position) {
                let odds = solve(self.state.board(), position, &cancelling_after(reports)).ok()?;
                last = Some((position.clone(), odds.wins));
            }
            last.as_ref().map(|(_, wins)| wins.clone())
        };
        let mut greatest: Option<TurningPoint> = None;
        for past in &throws {
            let before = chances(&past.before)?;
            let after = chances(&past.after)?;
            // Between two players the change is the same for both, and then it is told of the thrower.
            for seat in std::iter::once(past.seat).chain(0..before.len()) {
                let point = TurningPoint {
                    thrower: past.state.id(past.seat),
                    throw: past.throw,
                    from: past.before.tokens[past.seat].square,
                    to: past.after.tokens[past.seat].square,
                    affected: past.state.id(seat),
                    chance_before: before[seat],
                    chance_after: after[seat],
                };
                if point.swing() > greatest.as_ref().map_or(LEAST_SWING, |greatest| greatest.swing() + 1e-6) {
                    greatest = Some(point);
                }
            }
        }
        greatest
    }

    /// The throws, the oldest first. A change holds the computer's too, so they are played again one by one.
    fn past_throws(&self) -> Vec<PastThrow<'_>> {
        let mut throws = Vec::new();
        for (before, events) in self.changes().collect::<Vec<_>>().into_iter().rev() {
            let Some((state, mut position)) = self.origin_of(before, events) else { continue };
            for facts in moves_in(events) {
                let Some((seat, throw)) = settled_throw(state, facts) else { continue };
                let before = position.clone();
                if facts.iter().any(|fact| matches!(fact, Event::Answered { right: false, .. })) {
                    position.miss(state.board(), seat, &mut |_| ());
                } else {
                    position.play(state.board(), seat, throw, &mut |_| ());
                }
                throws.push(PastThrow { state, seat, throw, before, after: position.clone() });
            }
        }
        throws
    }

    /// The table and the position from which the throws of a change set out, if it can be told.
    fn origin_of<'a>(&'a self, before: &'a State, events: &[Event]) -> Option<(&'a State, Position)> {
        match events.first()? {
            Event::Threw { .. } | Event::Answered { .. } => Some((before, before.position()?.clone())),
            Event::GooseBegan { players, .. } if self.players().map(|player| player.id()).eq(players) => {
                Some((&self.state, Position::start(self.state.board(), players.len())))
            }
            _ => None,
        }
    }
}

/// Who threw what in a move. A throw that draws a question counts when that is settled.
fn settled_throw(state: &State, facts: &[Event]) -> Option<(usize, Throw)> {
    let (player, throw) = match facts {
        [.., Event::Asked { .. }] => return None,
        [Event::Threw { player, dice, total }, ..] => {
            (player, dice.map_or(Throw::Total(*total), Throw::Faces))
        }
        [Event::Answered { player, .. }, ..] => (player, state.setup.quiz.waiting_throw()?.throw),
        _ => return None,
    };
    Some((state.find_id(player)?.seat, throw))
}

#[cfg(test)]
mod tests {
    use crate::goose::BUILT_IN;
    use crate::{Board, Gameplay};

    fn played(board: Board, lines: &[&str]) -> Gameplay {
        let mut gameplay = Gameplay::with_board(board).seeded(1);
        for line in ["add player Ann", "add player Bob"].iter().chain(lines) {
            gameplay.execute(&gameplay.parse(line).unwrap().unwrap()).unwrap();
        }
        gameplay
    }

    #[test]
    fn the_turning_point_is_the_throw_with_the_largest_swing() {
        // Each throw of a 2 wins, and a 1 leads back to Start, so the player on turn has two chances in three.
        let board = Board::from_toml("size = 2\ndice = 1\nsides = 2\n[[cell]]\nat = 1\njump = 0").unwrap();
        let point = played(board, &["move Ann 1", "move Bob 2"]).turning_point().unwrap();
        assert_eq!((point.thrower.name(), point.affected.name(), point.throw.total()), ("Ann", "Ann", 1));
        assert_eq!(format!("{:.4} {:.4}", point.chance_before, point.chance_after), "0.6667 0.3333");

        let board =
            Board::from_toml("size = 20\ndice = 1\novershoot = \"win\"\nladders = [[4, 19]]").unwrap();
        let moves = ["move Ann 6", "move Bob 1", "move Ann 6", "move Bob 3", "move Ann 1", "move Bob 1"];
        let point = played(board, &moves).turning_point().unwrap();
        assert_eq!((point.thrower.name(), point.from.0, point.to.0), ("Bob", 1, 19));
    }

    #[test]
    fn equals_share_a_place_behind_the_winner() {
        let board = Board::from_toml("size = 6\ndice = 1\ncollision = \"share\"").unwrap();
        let gameplay = played(board, &["add player Cy", "move Ann 2", "move Bob 2", "move Cy 6"]);
        let ranking = gameplay.state().ranking();
        let places: Vec<_> = ranking.iter().map(|(place, player)| (*place, player.name())).collect();
        assert_eq!(places, [(1, "Cy"), (2, "Ann"), (2, "Bob")]);
    }

    #[test]
    fn two_players_on_classic_risk_no_winner_and_the_default_board_never_does() {
        let classic = Board::built_in("classic").unwrap();
        let risk = played(classic.clone(), &[]).state().risk_of_no_winner().unwrap();
        assert!((risk - 0.2264).abs() < 0.03, "{risk}");
        assert_eq!(played(classic, &["add player Cy"]).state().risk_of_no_winner(), None);
        let default = BUILT_IN[0].board();
        assert!(default.squares().all(|square| !default.is_trap(square)));
        assert!(default.odds(1).unwrap().no_winner < 1e-7);
    }
}
