//! Turns the facts of a reply into the scenes that lead up to its end. It decides nothing about the game.

use std::ops::ControlFlow;

use super::Scene;
use super::scene::{Flight, PlayerShown, square_reached};
use crate::gameplay::{Event, PlayerId, moves_in};
use crate::goose::{Movement, Square};

const TUMBLES: u8 = 4;
const FLIGHT_SCENES: u8 = 8;
/// A move of more legs than this is shown faster.
const USUAL_LEGS: usize = 2;

/// Why a scene stays on the screen for a while.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Beat {
    /// The last move is left to be seen, or the computer is seen to be on turn.
    Handover,
    Tumble,
    /// The dice lie still.
    Thrown,
    /// One square of a walk of so many.
    Step {
        of: u16,
    },
    /// The token has hit something.
    Hit,
    Flight,
    /// The last move is over, and the next player is not yet on turn.
    Landed,
}

/// Is shown each scene, and for what share of its beat's usual time. `Break` ends the playback.
type Spectator<'a, B> = &'a mut dyn FnMut(&Scene, Beat, f64) -> ControlFlow<B>;

struct Playback<'a, B> {
    scene: Scene,
    pace: f64,
    spectator: Spectator<'a, B>,
}

/// Shows how `events` led from the scene `before` to the scene `after`, which itself is left to the caller.
pub(crate) fn play_back<B>(
    before: &Scene,
    events: &[Event],
    after: &Scene,
    spectator: Spectator<'_, B>,
) -> ControlFlow<B> {
    let mut playback = Playback { scene: rewound(before, events, after), pace: 1.0, spectator };
    for (index, facts) in moves_in(events).enumerate() {
        playback.play_move(facts, index > 0)?;
    }
    playback.pace = 1.0;
    if playback.scene.reached.is_some() { playback.show(Beat::Landed) } else { ControlFlow::Continue(()) }
}

/// The scene before the first move. It is found from the end, since the reply may also have begun the game.
fn rewound(before: &Scene, events: &[Event], after: &Scene) -> Scene {
    let mut scene = Scene { is_playing_back: true, reached: None, ..after.clone() };
    scene.moves.truncate(scene.moves.len().saturating_sub(moves_in(events).count()));
    for event in events.iter().rev() {
        match event {
            Event::Moved { player, from, .. }
            | Event::Swapped { player, from, .. }
            | Event::Placed { player, from, .. } => {
                scene.seat_of(player).inspect(|&seat| scene.players[seat].square = *from);
            }
            Event::Claimed { field, .. } => scene.unshown_fields.push(*field),
            _ => {}
        }
    }
    for (shown, player) in scene.players.iter_mut().zip(after.state.players()) {
        let earlier = before.seat_of(player.id()).map(|seat| before.players[seat]).unwrap_or_default();
        *shown = match earlier.square == shown.square {
            true => earlier,
            false => PlayerShown { square: shown.square, wins: earlier.wins, ..PlayerShown::default() },
        };
    }
    scene
}

impl<B> Playback<'_, B> {
    fn show(&mut self, beat: Beat) -> ControlFlow<B> {
        (self.spectator)(&self.scene, beat, self.pace)
    }

    fn play_move(&mut self, facts: &[Event], follows_another: bool) -> ControlFlow<B> {
        let (Event::Threw { player, .. } | Event::Claimed { player, .. } | Event::Placed { player, .. }) =
            &facts[0]
        else {
            return ControlFlow::Continue(());
        };
        self.pace = 1.0;
        if follows_another && matches!(facts[0], Event::Threw { .. }) {
            self.show(Beat::Hit)?;
        }
        self.scene.on_turn = self.scene.seat_of(player);
        if self.scene.on_turn.is_some_and(|seat| self.scene.state.player(seat).level().is_some()) {
            self.show(Beat::Handover)?;
        }
        self.scene.reached = None;
        if let Event::Threw { .. } = facts[0] {
            for tumbles in 0..TUMBLES {
                self.scene.tumbles = Some(tumbles);
                self.show(Beat::Tumble)?;
            }
            self.scene.tumbles = None;
        }
        self.scene.moves.push(Vec::new());
        let legs = facts.iter().filter(|fact| matches!(fact, Event::Moved { .. })).count();
        let mut has_moved = false;
        for fact in facts {
            let moves_on =
                matches!(fact, Event::Moved { .. } | Event::Blocked { .. } | Event::Swapped { .. });
            if moves_on && std::mem::replace(&mut has_moved, true) {
                self.show(Beat::Hit)?;
            }
            self.act(fact)?;
            self.scene.reached = square_reached(fact).or(self.scene.reached);
            self.scene.moves.last_mut().into_iter().for_each(|told| told.push(fact.clone()));
            match fact {
                Event::Threw { .. } => {
                    self.show(Beat::Thrown)?;
                    self.pace = USUAL_LEGS as f64 / legs.max(USUAL_LEGS) as f64;
                }
                Event::Ended(_) if self.scene.state.grid().is_none() => {
                    self.pace = 1.0;
                    self.show(Beat::Handover)?;
                }
                _ => {}
            }
        }
        ControlFlow::Continue(())
    }

    fn act(&mut self, fact: &Event) -> ControlFlow<B> {
        match *fact {
            Event::Moved { ref player, from, to, by } => match by {
                Movement::Throw | Movement::Goose | Movement::Bounce | Movement::Shift => {
                    self.walk(player, from, to)?
                }
                Movement::Opening | Movement::Jump | Movement::Snake | Movement::Ladder => {
                    self.fly(player, to)?
                }
            },
            Event::Blocked { ref player, stays_on: to, .. }
            | Event::Swapped { ref player, to, .. }
            | Event::Placed { ref player, to, .. } => self.fly(player, to)?,
            Event::Rests { ref player, .. } => self.change(player, |shown| shown.resting = true),
            Event::Trapped { ref player, .. } => self.change(player, |shown| shown.trapped = true),
            Event::Freed { ref player, .. } => self.change(player, |shown| shown.trapped = false),
            Event::Claimed { field, .. } => self.scene.unshown_fields.retain(|&unshown| unshown != field),
            _ => {}
        }
        ControlFlow::Continue(())
    }

    fn change(&mut self, player: &PlayerId, change: impl FnOnce(&mut PlayerShown)) {
        if let Some(seat) = self.scene.seat_of(player) {
            change(&mut self.scene.players[seat]);
        }
    }

    fn put_down(&mut self, player: &PlayerId, square: Square) {
        self.change(player, |shown| {
            *shown = PlayerShown { square, wins: shown.wins, ..PlayerShown::default() }
        });
    }

    fn walk(&mut self, player: &PlayerId, from: Square, to: Square) -> ControlFlow<B> {
        let steps = from.0.abs_diff(to.0);
        for step in 1..=steps {
            let square = Square(if to > from { from.0 + step } else { from.0 - step });
            self.put_down(player, square);
            self.scene.reached = Some(square);
            self.show(Beat::Step { of: steps })?;
        }
        ControlFlow::Continue(())
    }

    fn fly(&mut self, player: &PlayerId, to: Square) -> ControlFlow<B> {
        for scene in 1..=FLIGHT_SCENES {
            let share = f64::from(scene) / f64::from(FLIGHT_SCENES);
            self.scene.flight = self.scene.seat_of(player).map(|seat| Flight { seat, to, share });
            self.show(Beat::Flight)?;
        }
        self.scene.flight = None;
        self.put_down(player, to);
        ControlFlow::Continue(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Board, Gameplay};

    /// Each change of where the first two players are seen while the last of `lines` is played back.
    fn squares_seen(board: &str, lines: &[&str]) -> Vec<(u16, u16)> {
        let mut gameplay = Gameplay::with_board(Board::built_in(board).unwrap());
        let mut before = Scene::of(&gameplay);
        for line in ["add player Ann", "add player Bob"].iter().chain(lines) {
            before = Scene::of(&gameplay);
            gameplay.execute(&gameplay.parse(line).unwrap().unwrap()).unwrap();
        }
        let (after, mut seen) = (Scene::of(&gameplay), Vec::new());
        let mut see = |scene: &Scene, _, _| {
            seen.push((scene.players[0].square.0, scene.players[1].square.0));
            ControlFlow::<()>::Continue(())
        };
        let _ = play_back(&before, gameplay.last_reply().events(), &after, &mut see);
        let _ = see(&after, Beat::Hit, 1.0);
        seen.dedup();
        seen
    }

    #[test]
    fn a_token_walks_each_square_and_then_jumps_bounces_or_is_sent_back() {
        let ann =
            |board, lines: &[&str]| squares_seen(board, lines).iter().map(|seen| seen.0).collect::<Vec<_>>();
        assert_eq!(ann("kata", &["place Ann 3", "move Ann 1, 2"]), [3, 4, 5, 6, 12]);
        assert_eq!(ann("kata", &["place Ann 61", "move Ann 2, 2"]), [61, 62, 63, 62, 61]);
        assert_eq!(ann("classic", &["place Bob 2", "move Ann 1, 1"]), [0, 1, 2, 0]);
        assert_eq!(squares_seen("kata", &["place Bob 2", "move Ann 1, 1"]), [(0, 2), (1, 2), (2, 2), (2, 0)]);
    }
}
