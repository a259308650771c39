//! The games that every program plays. Each keeps off the squares of the other features, and goes on for a move
//! after its own, to see which square the program has kept.

use super::Feature::{self, Bounce, Bridge, Dice, Goose, Move, Players, Prank, Win};
use super::script::{Action, Line, Script, in_turns};

pub(super) struct Scenario {
    pub(super) feature: Feature,
    /// Another feature, without which this scenario is left out.
    pub(super) needs: Option<Feature>,
    pub(super) script: Script,
}

/// The lines with which the first scenario has shown that a program can move at all: two rounds.
pub(super) const BASICS: usize = 6;

/// In the order of playing: a feature comes after those that its scenarios may touch.
pub(super) fn scenarios() -> Vec<Scenario> {
    let scenario = |feature, moves| Scenario { feature, needs: None, script: two_players(moves) };
    let prank_after = |other, moves| Scenario { needs: Some(other), ..scenario(Prank, moves) };
    let mut players = scenario(Players, "12 13");
    players.script.splice(2..2, [0, 2, 1].map(|player| Line { player, action: Action::Join }));
    let every_square =
        format!("11 12 11 13 13 13 11 11 11 11 13 11 13 11 11 11 11 13 11 13{}", " 11".repeat(33));
    vec![
        scenario(Move, "12 13 34 12 51 22 66 11 25 43 44 33 65 55 26 63"),
        players,
        scenario(Move, &every_square),
        scenario(Win, "56 46 56 46 56 46 56 46 56 46 35"),
        scenario(Win, "12 66 13 66 12 66 12 66 12 66 12 12"),
        // By two, by one, back to the square that it left, and by as much as can be.
        scenario(Bounce, "56 46 56 46 56 46 56 46 56 46 46 46 12 24 66 56 13 12"),
        scenario(Bridge, "12 15 13 12"),
        scenario(Bridge, "13 11 11 11 12 11 13 12"),
        // Every goose, and every chain that two dice can reach.
        scenario(Goose, "23 45 13 12 12 12"),
        scenario(Goose, "23 12 12 24 23 12 12 11 12 11 12 13"),
        scenario(Goose, "13 46 23 13 13 12 12"),
        scenario(Goose, "34 12 34 13 12"),
        scenario(Prank, "13 13 12 12 13 23 12 13"),
        prank_after(Bridge, "13 66 11 12 12"),
        prank_after(Goose, "12 34 11 23 12"),
        prank_after(Bounce, "56 66 56 66 56 66 56 66 56 66 56 12 11"),
        // From 33 two throws can meet nothing. The others are there to show many faces.
        scenario(Dice, "56 12 56 13 56 12 ? 12 ? 12 12"),
        scenario(Dice, "? ? ? ? ? ? ? ? ? ? ? ? ? ?"),
        scenario(Dice, "12 ? ? ? ? ? ? ? ? ? ? ? ? ?"),
    ]
}

/// `moves` has two faces for each move, or a `?` where the program throws.
fn two_players(moves: &str) -> Script {
    let action = |faces: &str| match faces.parse::<u16>() {
        Ok(faces) => Action::Move([faces / 10, faces % 10]),
        Err(_) => Action::Throw,
    };
    in_turns(2, moves.split(' ').map(action))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::grade::reference::{Reference, Turn};

    fn turns_of(feature: Feature) -> Vec<Turn> {
        let own = scenarios().into_iter().filter(|scenario| scenario.feature == feature);
        own.flat_map(|scenario| Reference::new(0).play_script(&scenario.script)).collect()
    }

    #[test]
    fn a_scenario_meets_its_own_feature_alone_and_then_moves_on() {
        for Scenario { feature, needs, script } in scenarios() {
            let turns = Reference::new(0).play_script(&script);
            let met: BTreeSet<_> = turns.iter().flat_map(|turn| turn.features.clone()).collect();
            let own = Some(feature).filter(|own| ![Players, Move, Dice].contains(own));
            assert_eq!(met, own.into_iter().chain(needs).collect(), "{script:?}");
            assert!(feature == Win || turns.iter().rev().take(2).all(Turn::is_plain), "{script:?}");
        }
    }

    #[test]
    fn every_plain_square_is_landed_on() {
        let visited: BTreeSet<_> = turns_of(Move).iter().map(|turn| turn.to).collect();
        let others: Vec<_> = (2..=63).filter(|square| !visited.contains(square)).collect();
        assert_eq!(others, [5, 6, 9, 14, 18, 23, 27, 63]);
    }

    #[test]
    fn every_goose_begins_a_move_and_every_chain_is_flown() {
        let flights = turns_of(Goose).into_iter().filter(|turn| !turn.is_plain());
        let flights: Vec<_> = flights
            .map(|turn| (turn.from + turn.dice[0] + turn.dice[1], turn.sentence.matches("Goose").count()))
            .collect();
        for geese in
            [(5, 1), (9, 1), (14, 1), (18, 1), (23, 1), (27, 1), (9, 2), (14, 2), (18, 2), (23, 2), (9, 3)]
        {
            assert!(flights.contains(&geese), "{geese:?}");
        }
    }
}
