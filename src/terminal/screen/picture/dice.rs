//! The dice, as faces in the colour of whoever threw them.

use super::{Scene, Surface};
use crate::render::{Canvas, Role, Spans};
use crate::scene::Action;

/// The columns and rows of a die, and of one on a large screen.
pub(super) const DIE: (usize, usize) = (7, 3);
pub(super) const LARGE_DIE: (usize, usize) = (14, 7);
const GAP: usize = 2;
const PIPS: [[&str; 3]; 6] = [
    ["   ", " o ", "   "],
    ["  o", "   ", "o  "],
    ["  o", " o ", "o  "],
    ["o o", "   ", "o o"],
    ["o o", " o ", "o o"],
    ["o o", "o o", "o o"],
];
const SMALL_DICE: [&str; 6] = ["⚀", "⚁", "⚂", "⚃", "⚄", "⚅"];

pub(super) fn dice_width(scene: &Scene, die: (usize, usize)) -> usize {
    scene.state.board().dice().count() * (die.0 + GAP) - GAP
}

/// The colour of the dice and their faces, `None` being a die that has not been thrown.
fn dice_shown(scene: &Scene) -> (u8, Vec<Option<u8>>) {
    let dice = scene.state.board().dice();
    let on_turn = scene.turn.map_or(0, |seat| scene.state.player(seat).id().colour());
    if let Some(Action::Tumble(tumbles)) = scene.action {
        // Any faces will do that change at each turn, and differ from die to die and from throw to throw.
        let scrambled = |die: usize| usize::from(tumbles) * 7 + die * 3 + scene.moves.len() * 5;
        let face = |die| Some((scrambled(die) % usize::from(dice.sides())) as u8 + 1);
        return (on_turn, (0..dice.count()).map(face).collect());
    }
    match scene.last_throw() {
        Some((player, faces)) => (player.colour(), faces.into_iter().map(Some).collect()),
        None => (on_turn, vec![None; dice.count()]),
    }
}

/// They are large if the surface is as high as a large die.
pub(super) fn draw_dice(surface: &mut Surface, scene: &Scene) {
    let is_large = surface.height >= LARGE_DIE.1;
    let (width, height) = if is_large { LARGE_DIE } else { DIE };
    let pip = if is_large { surface.glyph("██", "()") } else { surface.glyph("●", "o") };
    let scale = width / DIE.0;
    let (colour, faces) = dice_shown(scene);
    for (x, face) in (0..).step_by(width + GAP).zip(faces) {
        let mut put = |across, down, text: &str| surface.put(x + across, down, Role::Token(colour), text);
        for down in 0..height {
            put(0, down, &" ".repeat(width));
        }
        let Some(pips) = face.and_then(|face| PIPS.get(usize::from(face) - 1)) else {
            put(0, height / 2, &format!("{:^width$}", face.map_or("?".into(), |face| face.to_string())));
            continue;
        };
        for (down, row) in pips.iter().enumerate() {
            for (across, _) in row.match_indices('o') {
                put((2 * across + 1) * scale, (down + 1) * scale - 1, pip);
            }
        }
    }
}

/// The dice for a screen that has only a line for them.
pub(super) fn small_dice(scene: &Scene, surface: &Surface) -> Spans {
    let (colour, faces) = dice_shown(scene);
    let mut line = Spans::default();
    for face in faces.into_iter().flatten() {
        let die = match SMALL_DICE.get(usize::from(face) - 1) {
            Some(pips) if !surface.ascii => format!(" {pips} {face} "),
            _ => format!(" {face} "),
        };
        line.text(" ");
        line.put(Role::Token(colour), &die);
    }
    line
}
