//! Random games, for the faults that no scenario foresees.

use super::reference::{Reference, Turn};
use super::script::{Action, Script, all_dice, in_turns};
use crate::chance::Generator;

/// A game can bounce about for long, with nothing new to show.
const MOST_MOVES: usize = 60;

/// A game that has only `allowed` turns. It ends with a win, or when a player has no such turn.
pub(super) fn random_game(
    generator: &mut Generator,
    players: usize,
    allowed: impl Fn(&Turn) -> bool,
) -> Script {
    let mut reference = Reference::new(players);
    let mut choices: Vec<_> = all_dice().collect();
    let moves = (0..players).cycle().take(MOST_MOVES).map_while(|player| {
        generator.shuffle(&mut choices);
        let turn = reference.play_any(player, choices.iter().copied(), &allowed)?;
        Some(Action::Move(turn.dice))
    });
    in_turns(players, moves)
}
