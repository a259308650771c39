//! Shorter scripts that may show the same fault.

use super::judge::{Difference, Finding};
use super::routes::{Obstacles, route_to};
use super::script::{Action, Line, Script, in_turns};
use super::sentence::shape;

/// Scripts that go straight to the turn at fault, the shortest first.
pub(super) fn direct_scripts(finding: &Finding, obstacles: &Obstacles) -> Vec<Script> {
    let Some(cause) = &finding.cause else { return Vec::new() };
    // Some programs do not let a player move alone.
    if finding.script.iter().any(|line| line.is_throw()) {
        let moves = [Action::Throw, Action::Move([1, 1]), Action::Move([1, 2])];
        return [(1, 1), (1, 2), (2, 3)]
            .map(|(players, count)| in_turns(players, moves[..count].to_vec()))
            .into();
    }
    [1, 2].into_iter().filter_map(|players| route_to(cause, players, obstacles)).collect()
}

/// For a fault that depends on what went before: the script without a player, or without a round.
pub(super) fn trimmed_scripts(script: &[Line]) -> Vec<Script> {
    let joins = script.iter().take_while(|line| line.is_join()).count();
    let mut players: Vec<_> = script[..joins].iter().map(|line| line.player).collect();
    players.sort_unstable();
    players.dedup();
    let without_player =
        |&player: &usize| script.iter().copied().filter(|line| line.player != player).collect();
    let mut scripts: Vec<Script> = players.iter().map(without_player).collect();
    let round = players.len();
    for first in (joins..script.len().saturating_sub(round)).step_by(round) {
        scripts.push([&script[..first], &script[first + round..]].concat());
    }
    scripts.retain(|script| !script.is_empty());
    scripts
}

/// Whether `other` shows the fault of `finding`, and not one that shortening has brought about.
pub(super) fn is_same_fault(finding: &Finding, other: &Finding) -> bool {
    let got = |finding: &Finding| finding.got.as_deref().map(shape);
    let are_both_misplaced = [finding.difference, other.difference] == [Difference::Position; 2];
    finding.feature == other.feature && (are_both_misplaced || got(finding) == got(other))
}
