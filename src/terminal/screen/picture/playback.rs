//! Turns the steps of a reply's moves into the scenes that lead up to its end.

use std::ops::ControlFlow;

use super::Scene;
use super::reading::readings_in;
use super::scene::{Flight, PlayerShown, square_reached};
use crate::gameplay::{Event, PlayerId};
use crate::goose::Square;
use crate::guided::{Gait, Motion, Move, Playback};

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
        of: usize,
    },
    /// The token has hit something.
    Hit,
    Flight,
    /// The last move is over, and the next player is not yet on turn.
    Landed,
}

/// Is shown each scene, and for what share of its beat's usual time. `Break` ends the playback.
type Spectator<'a, B> = &'a mut dyn FnMut(&Scene, Beat, f64) -> ControlFlow<B>;

struct Performance<'a, B> {
    scene: Scene,
    pace: f64,
    spectator: Spectator<'a, B>,
}

/// Shows the way from the scene `before` to the scene `after`, which itself is left to the caller.
pub(crate) fn play_back<B>(
    before: &Scene,
    playback: &Playback,
    after: &Scene,
    spectator: Spectator<'_, B>,
) -> ControlFlow<B> {
    let mut performance = Performance { scene: rewound(before, playback, after), pace: 1.0, spectator };
    for (index, made) in playback.moves.iter().enumerate() {
        performance.play_move(made, index > 0)?;
    }
    performance.pace = 1.0;
    if after.has_open_question() && !playback.moves.is_empty() {
        performance.show(Beat::Hit)?;
    } else if performance.scene.reached.is_some() {
        performance.show(Beat::Landed)?;
    }
    ControlFlow::Continue(())
}

/// The scene before the first move. It is found from the end, since the reply may also have begun the game.
fn rewound(before: &Scene, playback: &Playback, after: &Scene) -> Scene {
    let mut scene =
        Scene { is_playing_back: true, reached: None, readings: before.readings.clone(), ..after.clone() };
    scene.moves.truncate(scene.moves.len().saturating_sub(playback.moves.len()));
    for step in playback.moves.iter().flat_map(|made| &made.steps) {
        if let Event::Claimed { field, .. } = step.fact {
            scene.unshown_fields.push(field);
        }
    }
    for (player, &square) in after.state.players().zip(&playback.squares) {
        let earlier = before.seat_of(player.id()).map(|seat| before.players[seat]).unwrap_or_default();
        scene.players[player.seat()] =
            if earlier.square == square { earlier } else { earlier.put_on(square) };
    }
    scene
}

impl<B> Performance<'_, B> {
    fn show(&mut self, beat: Beat) -> ControlFlow<B> {
        (self.spectator)(&self.scene, beat, self.pace)
    }

    fn play_move(&mut self, made: &Move, follows_another: bool) -> ControlFlow<B> {
        let is_throw = matches!(made.steps[0].fact, Event::Threw { .. });
        self.pace = 1.0;
        if follows_another && is_throw {
            self.show(Beat::Hit)?;
        }
        self.scene.on_turn = made.seat;
        if made.seat.is_some_and(|seat| self.scene.state.player(seat).level().is_some()) {
            self.show(Beat::Handover)?;
        } else {
            self.scene.readings.clear();
        }
        self.scene.reached = None;
        if is_throw {
            for tumbles in 0..TUMBLES {
                self.scene.tumbles = Some(tumbles);
                self.show(Beat::Tumble)?;
            }
            self.scene.tumbles = None;
        }
        self.scene.moves.push(Vec::new());
        let legs = made.steps.iter().filter(|step| step.motion.is_some()).count();
        let mut has_moved = false;
        for step in &made.steps {
            if let Some(motion) = step.motion {
                if has_moved {
                    self.show(Beat::Hit)?;
                }
                has_moved = true;
                self.travel(motion)?;
            }
            self.tell(&step.fact);
            match step.fact {
                Event::Threw { .. } => {
                    self.show(Beat::Thrown)?;
                    self.pace = USUAL_LEGS as f64 / legs.max(USUAL_LEGS) as f64;
                }
                Event::Ended(_) if !self.scene.is_tictactoe() => {
                    self.pace = 1.0;
                    self.show(Beat::Handover)?;
                }
                _ => {}
            }
        }
        ControlFlow::Continue(())
    }

    /// Lets the scene know a fact.
    fn tell(&mut self, fact: &Event) {
        match fact {
            Event::Rests { player, .. } => self.change(player, |shown| shown.resting = true),
            Event::Trapped { player, .. } => self.change(player, |shown| shown.trapped = true),
            Event::Freed { player, .. } => self.change(player, |shown| shown.trapped = false),
            Event::Claimed { field, .. } => self.scene.unshown_fields.retain(|unshown| unshown != field),
            _ => {}
        }
        self.scene.reached = square_reached(fact).or(self.scene.reached);
        if let Some(told) = self.scene.moves.last_mut() {
            told.push(fact.clone());
        }
        self.scene.readings = readings_in(&self.scene.moves, &self.scene.state);
    }

    fn change(&mut self, player: &PlayerId, change: impl FnOnce(&mut PlayerShown)) {
        if let Some(seat) = self.scene.seat_of(player) {
            change(&mut self.scene.players[seat]);
        }
    }

    fn put_down(&mut self, seat: usize, square: Square) {
        self.scene.players[seat] = self.scene.players[seat].put_on(square);
    }

    fn travel(&mut self, motion: Motion) -> ControlFlow<B> {
        let Motion { seat, to, gait, .. } = motion;
        match gait {
            Gait::Walk => {
                for square in motion.squares() {
                    self.put_down(seat, square);
                    self.scene.reached = Some(square);
                    self.show(Beat::Step { of: motion.squares().len() })?;
                }
            }
            Gait::Fly => {
                for scene in 1..=FLIGHT_SCENES {
                    let share = f64::from(scene) / f64::from(FLIGHT_SCENES);
                    self.scene.flight = Some(Flight { seat, to, share });
                    self.show(Beat::Flight)?;
                }
                self.scene.flight = None;
                self.put_down(seat, to);
            }
        }
        ControlFlow::Continue(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::guided::{Answer, Audience, Guide, Opening, Shown};
    use crate::{Board, Gameplay};

    /// Each change of where the first two players are seen while the last of `lines` is played back.
    fn squares_seen(board: &str, lines: &[&str]) -> Vec<(u16, u16)> {
        let mut gameplay = Gameplay::with_board(Board::built_in(board).unwrap());
        let (last, earlier) = lines.split_last().unwrap();
        for line in ["add player Ann", "add player Bob"].iter().chain(earlier) {
            gameplay.run(line).unwrap();
        }
        let before = Scene::of(&gameplay);
        let (mut guide, _) = Guide::begin(&mut gameplay, Opening::Resumed, Audience::Script);
        let shown = guide.answer(&mut gameplay, Answer::Line(last.to_string()));
        let Shown::Reply(told) = &shown[0] else { panic!("{shown:?}") };
        let after = Scene::of(&gameplay);
        let mut seen = Vec::new();
        let mut see = |scene: &Scene, _, _| {
            seen.push((scene.players[0].square.0, scene.players[1].square.0));
            ControlFlow::<()>::Continue(())
        };
        let _ = play_back(&before, &told.playback, &after, &mut see);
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
