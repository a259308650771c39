//! The odds of a quiz in which every team answers every question: whoever needs the fewest rounds wins, and equals
//! throw off. The teams cannot affect each other, so each has the game that it would have alone.

use super::SoloGame;
use super::outlook::Outlook;
use super::turns::{SoloTurns, TurnOdds};
use crate::goose::Square;
use crate::odds::work::{Meter, Work};
use crate::odds::{Odds, OddsError};

/// Keeps a small board whose games hardly ever end from using up the whole budget.
const MOST_ROUNDS: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Team {
    /// Where it stands, short of the last square.
    pub(crate) square: Square,
    /// Its chance of a right answer, above zero.
    pub(crate) right: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TogetherOdds {
    /// Its `questions` are the rounds.
    pub(crate) odds: Odds,
    /// The chance that the game ends with round 0, 1, 2 and so on, until less than 1e-9 is left.
    pub(crate) rounds: Vec<f64>,
}

/// The odds between two rounds, within 1e-7 in each chance and 1e-5 in the expected throws and rounds.
pub(crate) fn together_odds(
    game: &SoloGame,
    teams: &[Team],
    meter: &Meter,
) -> Result<TogetherOdds, OddsError> {
    // Teams that are right equally often share a table, the weakest first.
    let mut rights: Vec<f64> = teams.iter().map(|team| team.right).collect();
    rights.sort_by(f64::total_cmp);
    rights.dedup();
    let table_of = |team: &Team| rights.partition_point(|&right| right < team.right);
    let table = |&right: &f64| SoloTurns::new(game, 0, vec![1.0; game.squares()]).taken_with_chance(right);
    let mut tables: Vec<SoloTurns> = rights.iter().map(table).collect();
    tables.iter_mut().for_each(SoloTurns::advance);

    let squares: Vec<Square> = teams.iter().map(|team| team.square).collect();
    let outlook = Outlook::new(game, &tables[0], &squares, meter)?;
    let round_work =
        tables[0].work() * tables.len() as Work + (40 + 3 * teams.len() as Work) * teams.len() as Work;

    let mut wins = vec![0.0; teams.len()];
    let mut rounds = vec![0.0];
    let mut throws = 0.0;
    let mut questions = 0.0;
    while rounds.len() <= MOST_ROUNDS {
        let turn_of = |team: &Team| tables[table_of(team)].latest(team.square.index(), 0);
        let turns: Vec<TurnOdds> = teams.iter().map(turn_of).collect();
        let open_before: f64 = turns.iter().map(|turn| turn.before).product();
        let open_after: f64 = turns.iter().map(|turn| turn.after).product();
        add_wins(&turns, &mut wins);
        rounds.push((open_before - open_after).max(0.0));
        questions += open_before;
        // A team's throws count while no other has finished in an earlier round.
        let throws_of = |turn: &TurnOdds| turn.count * open_before / turn.before;
        throws += turns.iter().map(throws_of).sum::<f64>();
        if outlook.is_settled(open_after, f64::max(throws, questions))? {
            return Ok(TogetherOdds { odds: outlook.odds(wins, throws, || questions), rounds });
        }
        meter.spend(round_work)?;
        tables.iter_mut().for_each(SoloTurns::advance);
    }
    Err(OddsError::TooSlow)
}

/// Adds each team's chance to win in this round. All who finish in it have the same chance in the throw-off.
fn add_wins(turns: &[TurnOdds], wins: &mut [f64]) {
    // By team, then by how many earlier teams finish too: the part of the win that the later teams leave to it.
    let mut parts: Vec<Vec<f64>> = vec![(1..=turns.len()).map(|finishers| 1.0 / finishers as f64).collect()];
    for later in turns[1..].iter().rev() {
        let pairs = parts[parts.len() - 1].windows(2);
        parts.push(pairs.map(|pair| later.after * pair[0] + later.finishes() * pair[1]).collect());
    }
    // By how many of the teams so far finish in this round: the chance of that, with none of them sooner.
    let mut finishers = vec![1.0];
    for ((turn, wins), parts) in turns.iter().zip(wins).zip(parts.iter().rev()) {
        *wins +=
            turn.finishes() * finishers.iter().zip(parts).map(|(chance, part)| chance * part).sum::<f64>();
        finishers.push(0.0);
        for count in (1..finishers.len()).rev() {
            finishers[count] = finishers[count] * turn.after + finishers[count - 1] * turn.finishes();
        }
        finishers[0] *= turn.after;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::goose::Board;
    use crate::odds::UNWATCHED;

    #[test]
    fn each_team_has_its_own_chance_of_being_right() {
        // Every throw wins, so a game ends with the first right answer.
        let game = SoloGame::new(&Board::from_toml("size = 2\novershoot = 'win'").unwrap());
        let teams = [0.5, 0.2].map(|right| Team { square: Square::START, right });
        let meter = Meter::start(UNWATCHED, Work::MAX).unwrap();
        let TogetherOdds { odds, rounds } = together_odds(&game, &teams, &meter).unwrap();
        let ends = 1.0 - 0.5 * 0.8;
        let found = [odds.wins[0], odds.wins[1], odds.questions.unwrap(), odds.throws.unwrap(), rounds[3]];
        let expected = [0.5 * 0.9 / ends, 0.2 * 0.75 / ends, 1.0 / ends, 0.7 / ends, 0.4 * 0.4 * ends];
        for (found, expected) in found.into_iter().zip(expected) {
            assert!((found - expected).abs() < 1e-7, "{found}, not {expected}");
        }
    }
}
