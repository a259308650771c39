//! The plain sentences on fairness and length that end a report.

use super::{endless, percent};
use crate::analysis::{Estimate, Odds, Simulation};

/// How many times the worst seat's chance the best may have, on a fair board and on a nearly fair one.
const FAIR: f64 = 1.02;
const NEARLY_FAIR: f64 = 1.15;

pub(super) fn verdict(estimate: &Estimate) -> String {
    let odds = estimate.odds();
    let mut sentences = vec![fairness(estimate, &odds)];
    if (0.0005..0.9995).contains(&odds.no_winner) {
        sentences.push(format!("{} of games have no winner.", percent(odds.no_winner, 1)));
    }
    sentences.push(match (odds.throws, odds.wins.len()) {
        (Some(throws), 1) => format!("A game takes {throws:.1} throws on average."),
        (Some(throws), players) => {
            format!(
                "A game takes {throws:.1} throws on average, {:.1} for each player.",
                throws / players as f64
            )
        }
        (None, _) => endless(estimate),
    });
    sentences.join("\n")
}

fn fairness(estimate: &Estimate, odds: &Odds) -> String {
    let wins = &odds.wins;
    let by_chance = |&first: &usize, &second: &usize| wins[first].total_cmp(&wins[second]);
    let best = (0..wins.len()).rev().max_by(by_chance).unwrap_or(0);
    let worst = (0..wins.len()).min_by(by_chance).unwrap_or(0);
    let too_close_to_tell =
        estimate.simulation().map(Simulation::intervals).is_some_and(|all| all[worst].1 >= all[best].0);
    let judgement = match wins[best] {
        0.0 if estimate.simulation().is_some() => return "Nobody won any of these games.".into(),
        0.0 => return "Nobody wins on this board.".into(),
        _ if estimate.simulation().is_some_and(|simulation| simulation.cut_off > simulation.games / 2) => {
            return "Too few games ended to judge the board's fairness.".into();
        }
        _ if wins.len() == 1 => return "With one player, fairness does not arise.".into(),
        _ if too_close_to_tell => return "The board is fair as far as this many games can show.".into(),
        chance if chance <= FAIR * wins[worst] => "fair",
        chance if chance <= NEARLY_FAIR * wins[worst] => "nearly fair",
        _ => "not fair",
    };
    format!(
        "The board is {judgement}: seat {} wins {} of games, and seat {} wins {}.",
        best + 1,
        percent(wins[best], 1),
        worst + 1,
        percent(wins[worst], 1)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn exact(wins: &[f64]) -> String {
        verdict(&Estimate::Exact(Odds { wins: wins.to_vec(), no_winner: 0.0, throws: Some(9.0) }))
    }

    #[test]
    fn fairness_follows_the_gap_between_the_best_and_the_worst_seat() {
        assert!(exact(&[0.503, 0.497]).starts_with("The board is fair: seat 1 wins 50.3%"));
        assert!(exact(&[0.48, 0.52]).starts_with("The board is nearly fair: seat 2 wins 52.0%"));
        assert!(exact(&[0.6, 0.4]).starts_with("The board is not fair"));
    }

    #[test]
    fn games_that_were_cut_off_prove_nothing() {
        let of = |wins: [u64; 2]| {
            let cut_off = 600 - wins[0] - wins[1];
            let (wins, lengths, landings) = (wins.to_vec(), vec![], vec![]);
            verdict(&Estimate::Simulated(Simulation {
                games: 600,
                wins,
                no_winner: 0,
                cut_off,
                lengths,
                landings,
            }))
        };
        assert!(of([2, 1]).starts_with("Too few games ended"));
        assert!(of([0, 0]).starts_with("Nobody won any of these games"));
    }

    #[test]
    fn a_few_games_do_not_condemn_a_board() {
        let lengths = vec![0, 10];
        let few =
            Simulation { games: 10, wins: vec![7, 3], no_winner: 0, cut_off: 0, lengths, landings: vec![] };
        assert!(verdict(&Estimate::Simulated(few)).starts_with("The board is fair as far as"));
    }
}
