//! Decides which scripts to play, and what they show of each feature.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, Instant};

use super::games::random_game;
use super::judge::{Difference, Finding, Judge, Judgement};
use super::reference::{Reference, Turn};
use super::report::{Outcome, Report};
use super::routes::route_to;
use super::runner::{AT_A_TIME, End, Run, Runner};
use super::scenarios::{BASICS, Scenario, scenarios};
use super::script::{Line, NAMES, Script};
use super::shrink::{direct_scripts, is_same_fault, trimmed_scripts};
use super::{Feature, GradeError, GradeOptions};
use crate::chance::Generator;
use crate::odds::Watch;

const USUAL_GAMES: u32 = 12;
/// After this, only work that was asked for goes on, and only for a program that has never hung.
const TIME_ALLOWED: Duration = Duration::from_secs(40);
/// The starts that may go into shortening one script by trial.
const MOST_TRIMS: usize = 20;
/// A program with more wrong moves than this has no way round them.
const MOST_OBSTACLES: usize = 4;

pub(crate) fn grade(options: &GradeOptions, watch: Watch<'_>) -> Result<Report, GradeError> {
    let scenarios = scenarios();
    let steps = scenarios.len() as f64 + f64::from(options.games.unwrap_or(USUAL_GAMES));
    let steps_done = AtomicU32::new(0);
    let is_interrupted = || watch(f64::from(steps_done.load(SeqCst)) / steps).is_break();
    let mut grader = Grader {
        options,
        runner: Runner::new(options, &is_interrupted),
        judge: Judge::new(&options.features),
        started: Instant::now(),
        steps_done: &steps_done,
        failures: BTreeMap::new(),
        shown_to_work: BTreeSet::new(),
        first_hindrance: None,
        games_played: 0,
    };
    grader.play_all(&scenarios)?;
    Ok(grader.report())
}

struct Grader<'a> {
    options: &'a GradeOptions,
    runner: Runner<'a>,
    judge: Judge,
    started: Instant,
    steps_done: &'a AtomicU32,
    /// The first finding against each feature, graded or not.
    failures: BTreeMap<Feature, Finding>,
    /// Those of which a scenario was played to its end.
    shown_to_work: BTreeSet<Feature>,
    /// The feature whose fault first cut a script short.
    first_hindrance: Option<Feature>,
    games_played: u32,
}

impl Grader<'_> {
    fn play_all(&mut self, scenarios: &[Scenario]) -> Result<(), GradeError> {
        let [first, others @ ..] = scenarios else { return Ok(()) };
        let run = self.runner.probe(&first.script)?;
        if run.told() == 0 {
            let findings = self.judge.judge(&first.script[..1], &run).findings;
            self.failures.extend(findings.into_iter().map(|finding| (finding.feature, finding)));
            self.first_hindrance = Some(Feature::Players);
            return Ok(());
        }
        let cut_at = self.assess(&first.script, &run)?;
        if cut_at.is_none() {
            self.shown_to_work.insert(first.feature);
        }
        if cut_at.is_some_and(|lines| lines <= BASICS) {
            // Without moves, only the joining can be tried.
            let mut joining = others.iter().filter(|scenario| scenario.feature == Feature::Players);
            return joining.try_for_each(|scenario| self.play_joins(scenario));
        }
        for (index, scenario) in others.iter().enumerate() {
            self.steps_done.fetch_add(1, SeqCst);
            if self.is_due(scenario) && !self.has_given_up() {
                let due: Vec<_> = others[index..].iter().filter(|scenario| self.is_due(scenario)).collect();
                self.runner.run_ahead(due.iter().map(|scenario| &scenario.script));
                self.play_scenario(scenario)?;
            }
        }
        self.play_games()
    }

    fn is_due(&self, scenario: &Scenario) -> bool {
        scenario.needs.iter().chain([&scenario.feature]).all(|feature| self.judge.trusted.contains(feature))
    }

    fn is_late(&self) -> bool {
        self.started.elapsed() > TIME_ALLOWED
    }

    fn has_given_up(&self) -> bool {
        self.is_late() && self.runner.has_hung()
    }

    fn play_joins(&mut self, scenario: &Scenario) -> Result<(), GradeError> {
        let joins: Script = scenario.script.iter().copied().take_while(|line| line.is_join()).collect();
        if self.is_due(scenario) && self.play(&joins)? {
            self.shown_to_work.insert(scenario.feature);
        }
        Ok(())
    }

    fn play_scenario(&mut self, scenario: &Scenario) -> Result<(), GradeError> {
        if self.play(&scenario.script)? {
            self.shown_to_work.insert(scenario.feature);
            return Ok(());
        }
        // Another feature's fault was in the way, so each turn that matters is approached by another route.
        let turns = Reference::new(0).play_script(&scenario.script);
        for turn in turns.iter().filter(|turn| turn.features.contains(&scenario.feature)) {
            if !self.is_due(scenario) || self.is_late() || self.judge.obstacles.0.len() > MOST_OBSTACLES {
                break;
            }
            if self.judge.obstacles.allow(turn.dice, turn.to)
                && let Some(detour) = route_to(turn, 2, &self.judge.obstacles)
                && self.play(&detour)?
            {
                self.shown_to_work.insert(scenario.feature);
            }
        }
        Ok(())
    }

    /// They keep off what has failed, and what is not graded.
    fn play_games(&mut self) -> Result<(), GradeError> {
        let games = self.options.games.unwrap_or(USUAL_GAMES);
        let mut generator = Generator::new(self.options.seed);
        while self.games_played < games && self.judge.obstacles.0.len() <= MOST_OBSTACLES {
            if self.has_given_up() || (self.is_late() && self.options.games.is_none()) {
                break;
            }
            let allowed = |turn: &Turn| !self.judge.is_in_doubt(turn);
            let has_third_player =
                |game: u32| game % 2 == 1 && self.judge.trusted.contains(&Feature::Players);
            let batch: Vec<_> = (self.games_played..games)
                .take(AT_A_TIME)
                .map(|game| {
                    random_game(&mut generator, if has_third_player(game) { NAMES.len() } else { 2 }, allowed)
                })
                .collect();
            self.runner.run_ahead(batch.iter());
            for script in &batch {
                if self.has_given_up() {
                    break;
                }
                self.play(script)?;
                self.games_played += 1;
                self.steps_done.fetch_add(1, SeqCst);
            }
        }
        Ok(())
    }

    /// Whether `script` could be played to its end.
    fn play(&mut self, script: &[Line]) -> Result<bool, GradeError> {
        let run = self.runner.run(script)?;
        Ok(self.assess(script, &run)?.is_none())
    }

    /// Books what `run` shows. If a fault cut it short, gives the number of lines up to there.
    fn assess(&mut self, script: &[Line], run: &Run) -> Result<Option<usize>, GradeError> {
        let Judgement { findings, is_cut_short, as_played } = self.judge.judge(script, run);
        // A fault that shows with the same faces typed is none of `dice`.
        let is_own_fault =
            |finding: &Finding| matches!(finding.difference, Difference::Wording | Difference::Position);
        if findings.iter().any(|finding| finding.feature == Feature::Dice && is_own_fault(finding))
            && as_played.iter().all(|line| !line.is_throw())
        {
            let typed = self.runner.run(&as_played)?;
            let is_at = |one: &Finding, other: &Finding| {
                one.script.len() == other.script.len() && one.got == other.got
            };
            let again = self.judge.judge(&as_played, &typed).findings;
            let mut of_dice = findings.iter().filter(|finding| finding.feature == Feature::Dice);
            if of_dice.all(|finding| again.iter().any(|other| is_at(finding, other))) {
                return self.assess(&as_played, &typed);
            }
        }
        let hindrance = findings.last().filter(|_| is_cut_short).cloned();
        for finding in findings {
            if !self.failures.contains_key(&finding.feature) {
                let shortest = self.shrink(finding)?;
                self.judge.trusted.remove(&shortest.feature);
                self.failures.insert(shortest.feature, shortest);
            }
        }
        let Some(hindrance) = hindrance else { return Ok(None) };
        self.first_hindrance.get_or_insert(hindrance.feature);
        let is_new = |turn: &Turn| turn.is_plain() && self.judge.obstacles.allow(turn.dice, turn.to);
        let obstacle = hindrance.cause.filter(is_new);
        self.judge.obstacles.0.extend(obstacle.map(|turn| (turn, hindrance.feature)));
        Ok(Some(hindrance.script.len()))
    }

    fn shrink(&mut self, mut finding: Finding) -> Result<Finding, GradeError> {
        if !self.options.features.contains(&finding.feature) {
            return Ok(finding);
        }
        // Each try at a hang takes the whole time limit.
        let (most_direct, most_trims) = match finding.end {
            End::TimedOut(_) => (usize::from(finding.script.len() > BASICS), 0),
            _ => (usize::MAX, MOST_TRIMS),
        };
        for script in direct_scripts(&finding, &self.judge.obstacles).into_iter().take(most_direct) {
            if let Some(same) = self.reproduce(&finding, &script)? {
                return Ok(if same.script.len() < finding.script.len() { same } else { finding });
            }
        }
        let mut untried = trimmed_scripts(&finding.script).into_iter();
        for _ in 0..most_trims {
            let Some(script) = untried.next() else { break };
            if let Some(shorter) = self.reproduce(&finding, &script)? {
                untried = trimmed_scripts(&shorter.script).into_iter();
                finding = shorter;
            }
        }
        Ok(finding)
    }

    fn reproduce(&mut self, finding: &Finding, script: &[Line]) -> Result<Option<Finding>, GradeError> {
        if self.is_late() {
            return Ok(None);
        }
        let run = self.runner.run(script)?;
        let same =
            self.judge.judge(script, &run).findings.into_iter().find(|other| is_same_fault(finding, other));
        // A short script may end before the move that showed the position to be wrong.
        Ok(same.map(|same| Finding { difference: finding.difference, ..same }))
    }

    fn report(self) -> Report {
        let hindrance = self.first_hindrance.and_then(|feature| self.failures.get(&feature));
        let outcome = |feature: &Feature| match self.failures.get(feature) {
            Some(finding) => Outcome::Failed(finding.clone()),
            None if self.shown_to_work.contains(feature) => Outcome::Passed,
            None => Outcome::Untested(hindrance.cloned()),
        };
        Report {
            outcomes: self.options.features.iter().map(|feature| (*feature, outcome(feature))).collect(),
            games: self.games_played,
            seed: self.options.seed,
        }
    }
}
