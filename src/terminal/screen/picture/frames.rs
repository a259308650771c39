//! Turns a playback into the frames that lead up to its end.

use std::time::Duration;

use crate::gameplay::Event;
use crate::grid::{Field, Grid};
use crate::scene::{Action, Beat, Motion, Play, Playback, Scene};

const TUMBLES: u8 = 4;
const FLIGHT_FRAMES: u8 = 8;
/// A move of more legs than this is shown faster.
const USUAL_LEGS: usize = 2;

// How many milliseconds each frame stays. At the normal speed a plain move takes about a second.
const HANDOVER: u64 = 600;
const TUMBLE: u64 = 55;
const THROWN: u64 = 180;
const WALK: u64 = 700;
const LONGEST_STEP: u64 = 150;
const HIT: u64 = 350;
const FLIGHT: u64 = 50;
const FALL: u64 = 55;
/// The frames in which all pawns of a round make one leg of their moves.
const FRAMES_OF_A_LEG: usize = 12;

/// A scene, and how long it stays at the normal speed.
pub(crate) type Frame = (Scene, Duration);

struct Film {
    scene: Scene,
    /// The share of their usual time that frames take now.
    pace: f64,
    frames: Vec<Frame>,
}

/// The scene at the end is left to the caller. With `lingers`, the last mover is seen for a while before it.
pub(crate) fn frames_of(playback: Playback, lingers: bool) -> Vec<Frame> {
    let mut film = Film { scene: playback.start, pace: 1.0, frames: Vec::new() };
    let (round, in_turn) =
        playback.beats.split_at(playback.beats.partition_point(|beat| beat.seat.is_some()));
    film.play_round(round);
    for beats in in_turn.chunk_by(|_, next| next.begins.is_none()) {
        film.play_move(beats);
    }
    if film.scene.state.open_question().is_some() {
        film.hold(HIT);
    } else if lingers && film.scene.reached.is_some() {
        film.hold(HANDOVER);
    }
    film.frames
}

impl Film {
    fn show(&mut self, action: Action, milliseconds: u64) {
        let scene = Scene { action: Some(action), ..self.scene.clone() };
        self.frames.push((scene, Duration::from_millis(milliseconds).mul_f64(self.pace)));
    }

    fn hold(&mut self, milliseconds: u64) {
        self.show(Action::Still, milliseconds);
    }

    /// Everyone's first leg at once, then the second legs, and so on.
    fn play_round(&mut self, beats: &[Beat]) {
        let lanes = beats.chunk_by(|one, next| one.seat == next.seat);
        let lanes: Vec<Vec<&Motion>> =
            lanes.map(|lane| lane.iter().flat_map(|beat| &beat.motion).collect()).collect();
        let Some(legs) = lanes.iter().map(Vec::len).max() else { return };
        (0..TUMBLES).for_each(|tumbles| self.show(Action::Tumble(tumbles), TUMBLE));
        self.hold(THROWN);
        self.pace = USUAL_LEGS as f64 / legs.max(USUAL_LEGS) as f64;
        for leg in 0..legs {
            for frame in 1..=FRAMES_OF_A_LEG {
                for motion in lanes.iter().filter_map(|lane| lane.get(leg)) {
                    let trodden = &motion.treads[..motion.treads.len() * frame / FRAMES_OF_A_LEG];
                    let landed = (frame == FRAMES_OF_A_LEG).then_some(&motion.to);
                    if let Some(&square) = landed.or(trodden.last()) {
                        self.scene.players[motion.seat].put_on(square);
                    }
                }
                self.hold(WALK / FRAMES_OF_A_LEG as u64);
            }
        }
        self.pace = 1.0;
    }

    fn play_move(&mut self, beats: &[Beat]) {
        let is_throw = matches!(beats[0].fact(), Event::Threw { .. } | Event::ThrewOff { .. });
        if is_throw && !self.frames.is_empty() {
            self.hold(HIT);
        }
        self.scene.turn = beats[0].begins;
        if self.scene.turn.is_some_and(|seat| self.scene.players[seat].is_computer) {
            self.hold(HANDOVER);
        } else {
            self.scene.readings.clear();
        }
        self.scene.reached = None;
        if is_throw {
            (0..TUMBLES).for_each(|tumbles| self.show(Action::Tumble(tumbles), TUMBLE));
        }
        let legs = beats.iter().flat_map(|beat| &beat.motion).count();
        let mut has_moved = false;
        for beat in beats {
            if let Some(motion) = &beat.motion {
                if has_moved {
                    self.hold(HIT);
                }
                has_moved = true;
                self.travel(motion);
            }
            if let (Event::Claimed { field, .. }, Play::Grid(grid)) = (beat.fact(), self.scene.play) {
                self.fall(grid, *field);
            }
            self.scene.follow(beat);
            match (beat.fact(), self.scene.play) {
                (Event::Threw { .. }, _) => {
                    self.hold(THROWN);
                    self.pace = USUAL_LEGS as f64 / legs.max(USUAL_LEGS) as f64;
                }
                (Event::Ended(_) | Event::ThrewOff { .. }, Play::Race) => {
                    self.pace = 1.0;
                    self.hold(HANDOVER);
                }
                _ => {}
            }
        }
        self.pace = 1.0;
    }

    /// Through the fields over `to` that the same move names, which there are only under gravity.
    fn fall(&mut self, grid: Grid, to: Field) {
        let passed = grid.fields().take_while(|&field| field != to);
        for field in passed.filter(|&field| grid.number_of(field) == grid.number_of(to)) {
            self.show(Action::Fall(field), FALL);
        }
    }

    fn travel(&mut self, &Motion { seat, to, ref treads, .. }: &Motion) {
        for &square in treads {
            self.scene.players[seat].put_on(square);
            self.scene.reached = Some(square);
            self.hold((WALK / treads.len() as u64).clamp(1, LONGEST_STEP));
        }
        if treads.is_empty() {
            for frame in 1..=FLIGHT_FRAMES {
                let share = f64::from(frame) / f64::from(FLIGHT_FRAMES);
                self.show(Action::Flight { seat, to, share }, FLIGHT);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Board, Gameplay};

    /// Each change of where the two players are seen while the `last` line is played back.
    fn squares_seen(board: &str, first: &str, last: &str) -> Vec<[u16; 2]> {
        let mut gameplay = Gameplay::with_board(Board::built_in(board).unwrap());
        for line in ["add player Ann", "add player Bob", first] {
            gameplay.run(line).unwrap();
        }
        let before = gameplay.state().clone();
        let facts = gameplay.run(last).unwrap().unwrap().events().to_vec();
        let frames = frames_of(Playback::of(&before, &facts, &Scene::of(&gameplay)).unwrap(), true);
        let mut seen: Vec<_> =
            frames.iter().map(|(scene, _)| [0, 1].map(|seat| scene.players[seat].square.0)).collect();
        seen.dedup();
        seen
    }

    #[test]
    fn the_moves_of_a_round_take_as_long_for_twelve_teams_as_for_one() {
        let time_for = |teams| {
            let board = "size = 30\ndice = 1\nturns = 'together'\n[[question]]\nask = 'Why?'";
            let mut gameplay = Gameplay::with_board(Board::from_toml(board).unwrap());
            (0..teams).for_each(|team| _ = gameplay.run(&format!("add player T{team}")).unwrap());
            let before = gameplay.run("ask").unwrap().unwrap().state().clone();
            let facts = gameplay.run("right all").unwrap().unwrap().events().to_vec();
            let after = Scene::of(&gameplay);
            let frames = frames_of(Playback::of(&before, &facts, &after).unwrap(), false);
            let squares = |scene: &Scene| Vec::from_iter(scene.players.iter().map(|player| player.square.0));
            assert_eq!(squares(&frames[0].0), vec![0; teams]);
            assert_eq!(squares(&frames[frames.len() - 1].0), squares(&after));
            frames.iter().map(|(_, time)| *time).sum::<Duration>()
        };
        assert_eq!(time_for(12), time_for(1));
        assert!(time_for(12) < Duration::from_millis(1200));
    }

    #[test]
    fn a_token_walks_each_square_and_then_jumps_bounces_or_is_sent_back() {
        let ann =
            |board, first, last| Vec::from_iter(squares_seen(board, first, last).iter().map(|it| it[0]));
        assert_eq!(ann("kata", "place Ann 3", "move Ann 1, 2"), [3, 4, 5, 6, 12]);
        assert_eq!(ann("kata", "place Ann 61", "move Ann 2, 2"), [61, 62, 63, 62, 61]);
        assert_eq!(ann("classic", "place Bob 2", "move Ann 1, 1"), [0, 1, 2, 0]);
        assert_eq!(squares_seen("kata", "place Bob 2", "move Ann 1, 1"), [[0, 2], [1, 2], [2, 2], [2, 0]]);
    }
}
