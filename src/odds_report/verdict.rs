//! The plain sentences on fairness and length that end a report.

use super::{OddsReport, percent, rough_percent, why_no_length};
use crate::odds::Estimate;
use crate::text::{Language, counted};

/// How many times the worst seat's chance the best may have, on a fair board and on a nearly fair one.
const FAIR: f64 = 1.02;
const NEARLY_FAIR: f64 = 1.15;
/// With fewer games won than these shares, that is said first.
const ALMOST_NONE: f64 = 0.05;
const MINORITY: f64 = 0.5;
/// The exact odds are within 1e-7, which says too little about the ratio of smaller chances than this.
const LEAST_TO_COMPARE: f64 = 1e-4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fairness {
    Fair,
    NearlyFair,
    NotFair,
}

impl Fairness {
    fn of(ratio: f64) -> Self {
        match ratio {
            ..=FAIR => Self::Fair,
            ..=NEARLY_FAIR => Self::NearlyFair,
            _ => Self::NotFair,
        }
    }

    fn words(self) -> &'static str {
        match self {
            Self::Fair => "fair",
            Self::NearlyFair => "nearly fair",
            Self::NotFair => "not fair",
        }
    }
}

/// The best and the worst that the board may be. `None` where there is nothing to judge.
fn fairness(estimate: &Estimate) -> Option<(Fairness, Fairness)> {
    let wins = estimate.odds().wins;
    if wins.len() == 1 || wins.iter().all(|&chance| chance < LEAST_TO_COMPARE) || is_mostly_cut_off(estimate)
    {
        return None;
    }
    let ranges = match estimate.simulation() {
        Some(simulation) => simulation.simultaneous_intervals(),
        None => wins.iter().map(|&chance| (chance, chance)).collect(),
    };
    let lows = || ranges.iter().map(|range| range.0);
    let highs = || ranges.iter().map(|range| range.1);
    let least_ratio = lows().fold(0.0, f64::max) / highs().fold(1.0, f64::min);
    let greatest_ratio = highs().fold(0.0, f64::max) / lows().fold(1.0, f64::min);
    Some((Fairness::of(least_ratio), Fairness::of(greatest_ratio)))
}

fn is_mostly_cut_off(estimate: &Estimate) -> bool {
    estimate.simulation().is_some_and(|simulation| simulation.cut_off > simulation.games / 2)
}

impl OddsReport<'_> {
    pub(super) fn is_not_fair(&self) -> bool {
        !self.board.is_together()
            && fairness(self.estimate).is_some_and(|(at_best, _)| at_best == Fairness::NotFair)
    }

    pub(super) fn minutes(&self) -> Option<f64> {
        let odds = self.estimate.odds();
        Some(self.pace.minutes_on(self.board, odds.throws?, odds.questions?))
    }

    /// `None` on a board that has none to ask, too.
    pub(super) fn questions(&self) -> Option<f64> {
        if self.board.has_questions() { self.estimate.odds().questions } else { None }
    }

    /// One sentence on each line.
    pub(super) fn verdict(&self) -> String {
        let mut sentences = winners(self.estimate, self.board.is_together());
        sentences.push(self.length().unwrap_or_else(|| why_no_length(self.estimate, Language::English)));
        sentences.join("\n")
    }

    fn length(&self) -> Option<String> {
        let odds = self.estimate.odds();
        let throws = odds.throws?;
        let players = odds.wins.len();
        let each = (players > 1).then(|| format!(", {:.1} for each player", throws / players as f64));
        let minutes = match self.minutes()?.round() as usize {
            0 => "under a minute".into(),
            minutes => format!("about {}", counted(minutes, "minute")),
        };
        let throw = seconds(self.pace.seconds_per_throw);
        let question = seconds(self.pace.seconds_per_question);
        let if_right = format!("if {}% of the answers are right", self.board.description().right_percent);
        if self.board.is_together() {
            let rounds = odds.questions?;
            return Some(format!(
                "A game takes {rounds:.1} rounds on average, {if_right}.\n\
                 That is {minutes}, at {question} a question and {throw} for the round's throw."
            ));
        }
        let mut sentences =
            format!("A game takes {throws:.1} throws on average{}.", each.unwrap_or_default());
        let mut pace = format!("{throw} a throw");
        if let Some(questions) = self.questions() {
            sentences += &format!("\nIt asks {questions:.1} questions, {if_right}.");
            pace += &format!(" and {question} a question");
        }
        Some(format!("{sentences}\nThat is {minutes}, at {pace}."))
    }
}

fn seconds(count: f64) -> String {
    format!("{count} second{}", if count == 1.0 { "" } else { "s" })
}

/// Whether games are won, and how evenly. Where all move `at_once`, no seat can be better than another.
fn winners(estimate: &Estimate, at_once: bool) -> Vec<String> {
    let wins = estimate.odds().wins;
    let how_fair = |shares: &[f64], whole| {
        if at_once && shares.len() > 1 {
            "The board is fair: all move at once, so every seat has the same chance.".into()
        } else {
            fairness_in_words(estimate, shares, whole)
        }
    };
    let no_winner = estimate.without_winner();
    let won: f64 = wins.iter().sum();
    if won == 0.0 {
        let simulated = estimate.simulation().is_some();
        return vec![
            if simulated { "Nobody won any of these games." } else { "Nobody wins on this board." }.into(),
        ];
    }
    let without_winner = format!("{} of games have no winner.", rough_percent(no_winner));
    // A small sample may have few winners by chance, and its games that were cut off might have been won.
    let won_at_most = estimate
        .simulation()
        .map_or(won, |simulation| simulation.interval(simulation.games - simulation.no_winner).1);
    if won_at_most < MINORITY {
        let lead = if won_at_most < ALMOST_NONE { "Almost nobody wins" } else { "Mostly nobody wins" };
        let shares: Vec<f64> = wins.iter().map(|chance| chance / won).collect();
        return vec![format!("{lead}: {without_winner}"), how_fair(&shares, "the games won")];
    }
    let fairness = how_fair(&wins, "games");
    [fairness].into_iter().chain((no_winner >= 0.0005).then_some(without_winner)).collect()
}

/// `wins` are the seats' shares of `whole`.
fn fairness_in_words(estimate: &Estimate, wins: &[f64], whole: &str) -> String {
    let by_chance = |&first: &usize, &second: &usize| wins[first].total_cmp(&wins[second]);
    let best = (0..wins.len()).rev().max_by(by_chance).unwrap_or(0);
    let worst = (0..wins.len()).rev().min_by(by_chance).unwrap_or(0);
    let cannot_tell = "This many games cannot tell whether the board is";
    match fairness(estimate) {
        None if is_mostly_cut_off(estimate) => "Too few games ended to judge the board's fairness.".into(),
        None if wins.len() == 1 => "With one player, fairness does not arise.".into(),
        None => "Too few games are won to judge the board's fairness.".into(),
        Some((Fairness::Fair, Fairness::NotFair)) => format!("{cannot_tell} fair."),
        Some((at_best, at_worst)) if at_best != at_worst => {
            format!("{cannot_tell} {} or {}.", at_best.words(), at_worst.words())
        }
        Some((fairness, _)) => format!(
            "The board is {}: seat {} wins {} of {whole}, and seat {} wins {}.",
            fairness.words(),
            best + 1,
            percent(wins[best], 1),
            worst + 1,
            percent(wins[worst], 1)
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::odds::{Odds, Simulation};

    fn exact(wins: &[f64]) -> String {
        let no_winner = 1.0 - wins.iter().sum::<f64>();
        let odds = Odds { wins: wins.to_vec(), no_winner, throws: None, questions: None };
        winners(&Estimate::Exact(odds), false).join(" ")
    }

    fn simulated(wins: &[u64], no_winner: u64, cut_off: u64) -> String {
        let games = wins.iter().sum::<u64>() + no_winner + cut_off;
        let simulation =
            Simulation { games, wins: wins.to_vec(), no_winner, cut_off, ..Simulation::default() };
        winners(&Estimate::Simulated(simulation), false).join(" ")
    }

    #[test]
    fn fairness_follows_the_gap_between_the_best_and_the_worst_seat() {
        assert!(exact(&[0.503, 0.497]).starts_with("The board is fair: seat 1 wins 50.3%"));
        assert!(exact(&[0.48, 0.52]).starts_with("The board is nearly fair: seat 2 wins 52.0%"));
        assert!(exact(&[0.6, 0.4]).starts_with("The board is not fair"));
        assert!(exact(&[1.0, 0.0]).starts_with("The board is not fair"));
    }

    #[test]
    fn a_lack_of_winners_comes_first_where_it_is_the_rule() {
        assert_eq!(
            exact(&[0.000_000_052, 0.000_000_048]),
            "Almost nobody wins: over 99.9% of games have no winner. \
             Too few games are won to judge the board's fairness."
        );
        assert!(
            exact(&[0.0052, 0.0048]).ends_with("seat 1 wins 52.0% of the games won, and seat 2 wins 48.0%.")
        );
        assert!(exact(&[0.2, 0.2]).starts_with("Mostly nobody wins: 60.0% of games have no winner."));
        assert!(exact(&[0.4, 0.4]).ends_with("seat 2 wins 40.0%. 20.0% of games have no winner."));
        assert!(simulated(&[1, 0], 999, 0).starts_with("Almost nobody wins: 99.9%"));
        assert!(simulated(&[1, 0], 2, 0).starts_with("This many games cannot tell"));
    }

    #[test]
    fn games_that_were_cut_off_prove_nothing() {
        assert_eq!(simulated(&[2, 1], 0, 597), "Too few games ended to judge the board's fairness.");
        assert_eq!(simulated(&[0, 0], 0, 600), "Nobody won any of these games.");
    }

    #[test]
    fn a_simulation_says_what_it_cannot_tell() {
        let cannot_tell = |what| format!("This many games cannot tell whether the board is {what}.");
        assert_eq!(simulated(&[1, 0], 0, 0), cannot_tell("fair"));
        assert_eq!(simulated(&[7, 3], 0, 0), cannot_tell("fair"));
        assert_eq!(simulated(&[5050, 4950], 0, 0), cannot_tell("fair or nearly fair"));
        assert_eq!(simulated(&[5350, 4650], 0, 0), cannot_tell("nearly fair or not fair"));
        assert!(simulated(&[70, 30], 0, 0).starts_with("The board is not fair"));
        assert!(simulated(&[500_100, 499_900], 0, 0).starts_with("The board is fair"));
    }
}
