//! Compares the replies of a run with the reference's, and lays each difference at one feature's door.

use std::collections::BTreeSet;

use super::Feature;
use super::reference::{Reference, Turn};
use super::replies::Reply;
use super::routes::Obstacles;
use super::runner::{End, Run};
use super::script::{Action, Dice, Line, NAMES, Script, all_dice};
use super::sentence::{denies_origin, names, numbers, rewordings};

/// For the expected sentence of a throw whose faces cannot be taken from the reply.
const EXAMPLE_DICE: Dice = [1, 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Difference {
    Wording,
    /// The squares differ too, or who is playing.
    Position,
    /// A throw does not show two faces from 1 to 6.
    Faces,
    /// No move is told.
    NoReply,
}

#[derive(Clone, Debug)]
pub(super) struct Finding {
    pub(super) feature: Feature,
    /// It ends with the line whose reply is wrong.
    pub(super) script: Script,
    pub(super) expected: String,
    pub(super) got: Option<String>,
    pub(super) difference: Difference,
    /// The turn that went wrong. It is an earlier one where the program has kept another square than it told.
    pub(super) cause: Option<Turn>,
    pub(super) end: End,
    pub(super) errors: String,
}

pub(super) struct Judgement {
    pub(super) findings: Vec<Finding>,
    /// Whether the last finding left the rest of the script without meaning.
    pub(super) is_cut_short: bool,
    /// The lines that were judged, with the faces of each throw written out.
    pub(super) as_played: Script,
}

#[derive(Default)]
pub(super) struct Judge {
    /// The features that are graded and have not failed.
    pub(super) trusted: BTreeSet<Feature>,
    pub(super) obstacles: Obstacles,
    /// How the program's plain moves are worded amiss. No other feature answers for the same.
    rewordings_of_move: BTreeSet<String>,
}

/// One run, as far as it has been judged.
struct Hearing<'a> {
    script: &'a [Line],
    run: &'a Run,
    reference: Reference,
    /// The turn that put each player on their square, with the index of its line.
    placed_by: [Option<(usize, Turn)>; NAMES.len()],
    findings: Vec<Finding>,
    as_played: Script,
    /// Whether a throw has met a turn that is in doubt. Only the faces of later throws can be judged then.
    is_astray: bool,
}

/// Whether the lines that follow can still be judged.
enum Then {
    GoOn,
    Done,
    CutShort,
}

impl Judge {
    pub(super) fn new(features: &[Feature]) -> Self {
        Self { trusted: features.iter().copied().collect(), ..Self::default() }
    }

    pub(super) fn judge(&mut self, script: &[Line], run: &Run) -> Judgement {
        let mut hearing = Hearing {
            script,
            run,
            reference: Reference::new(0),
            placed_by: Default::default(),
            findings: Vec::new(),
            as_played: Vec::new(),
            is_astray: false,
        };
        let mut is_cut_short = false;
        for (index, line) in script.iter().enumerate() {
            let then = match line.action {
                Action::Join => hearing.join(index),
                Action::Move(_) | Action::Throw => self.turn(&mut hearing, index),
            };
            is_cut_short = matches!(then, Then::CutShort);
            if !matches!(then, Then::GoOn) {
                break;
            }
        }
        Judgement { findings: hearing.findings, is_cut_short, as_played: hearing.as_played }
    }

    fn turn(&mut self, hearing: &mut Hearing<'_>, index: usize) -> Then {
        let line = hearing.script[index];
        let reply = &hearing.run.replies[index];
        let dice = if let Action::Move(dice) = line.action { Some(dice) } else { faces_in(reply) };
        // A throw that was never told may have led to a fault that is not one of `dice`.
        if dice.is_none()
            && !hearing.went_on(index)
            && hearing.reference.play_any(line.player, all_dice(), |turn| self.is_in_doubt(turn)).is_some()
        {
            return Then::Done;
        }
        let Some(mut turn) = hearing.reference.play(line.player, dice.unwrap_or(EXAMPLE_DICE)) else {
            return Then::Done;
        };
        if dice.is_none() {
            turn.features.clear();
        }
        if line.is_throw() {
            hearing.is_astray |= dice.is_some() && self.is_in_doubt(&turn);
            turn.features.push(Feature::Dice);
        }
        hearing.as_played.push(Line { action: dice.map_or(Action::Throw, Action::Move), ..line });
        if hearing.is_astray && (dice.is_some() || !reply.is_told()) {
            return Then::GoOn;
        }
        let earlier = hearing.placed_by[line.player].take();
        for player in turn.pranked.into_iter().chain([line.player]) {
            hearing.placed_by[player] = Some((index, turn.clone()));
        }

        let Reply::Told(got) = reply else {
            if turn.is_plain() && hearing.may_have_lost(index) {
                return Then::GoOn;
            }
            // A plain move that fails after a special one is that one's doing.
            let cause =
                earlier.map(|(_, turn)| turn).filter(|earlier| turn.is_plain() && !earlier.is_plain());
            let cause = cause.as_ref().unwrap_or(&turn);
            return hearing.find(index, self.blame(cause), &turn.sentence, Difference::NoReply, Some(cause));
        };
        if dice.is_none() {
            return hearing.find(index, Feature::Dice, &turn.sentence, Difference::Faces, Some(&turn));
        }
        if turn.is_told_by(got) {
            return Then::GoOn;
        }
        if turn.stops_short_of_bridge(got) {
            return Then::Done;
        }
        if let Some((told_at, cause)) = earlier.filter(|_| denies_origin(got, turn.from)) {
            // What seemed a matter of wording was not.
            if let Some(at) = hearing.findings.iter().position(|finding| finding.script.len() == told_at + 1)
            {
                hearing.findings.truncate(at + 1);
                if hearing.findings[at].feature == self.blame(&cause) {
                    hearing.findings[at].difference = Difference::Position;
                    return Then::CutShort;
                }
            }
            return hearing.find(
                index,
                self.blame(&cause),
                &turn.sentence,
                Difference::Position,
                Some(&cause),
            );
        }

        let known = self.obstacles.met_by(turn.dice, turn.to);
        let feature = known.or(intruder(&turn, got)).unwrap_or_else(|| self.blame(&turn));
        let difference = if tells_position(&turn, got) { Difference::Wording } else { Difference::Position };
        if difference == Difference::Wording {
            let reworded = rewordings(&turn.sentence, got);
            if feature == Feature::Move {
                self.rewordings_of_move.extend(reworded);
            } else if reworded.is_subset(&self.rewordings_of_move) {
                return Then::GoOn;
            }
        }
        hearing.find(index, feature, &turn.sentence, difference, Some(&turn))
    }

    /// Of a turn's features, one that is already in doubt, or else the last: the others have passed without it.
    fn blame(&self, turn: &Turn) -> Feature {
        let in_doubt = turn.features.iter().find(|feature| !self.trusted.contains(feature));
        in_doubt.or(turn.features.last()).copied().unwrap_or(Feature::Move)
    }

    /// Whether `turn` meets a known fault, or a feature that is not graded.
    pub(super) fn is_in_doubt(&self, turn: &Turn) -> bool {
        !self.obstacles.allow(turn.dice, turn.to)
            || turn.features.iter().any(|own| !self.trusted.contains(own))
    }
}

impl Hearing<'_> {
    fn join(&mut self, index: usize) -> Then {
        let line = self.script[index];
        self.as_played.push(line);
        let expected = self.reference.join(line.player);
        let difference = match &self.run.replies[index] {
            Reply::Told(got) if *got == expected => return Then::GoOn,
            _ if self.may_have_lost(index) => return Then::GoOn,
            Reply::Told(got) if names(got).len() > names(&expected).len() => Difference::Position,
            Reply::Told(got) if got.starts_with("players:") && names(got) != names(&expected) => {
                Difference::Position
            }
            _ if !self.went_on(index) => Difference::NoReply,
            _ => Difference::Wording,
        };
        let then = self.find(index, Feature::Players, &expected, difference, None);
        // However the list is told, the players may well move.
        if difference == Difference::NoReply { then } else { Then::GoOn }
    }

    /// Whether this line or a later one has its reply. How the run ended then has nothing to do with it.
    fn went_on(&self, index: usize) -> bool {
        self.run.replies[index..].iter().any(Reply::is_told)
    }

    /// Whether the reply may have been in a buffer when the program failed over a later line.
    fn may_have_lost(&self, index: usize) -> bool {
        self.run.told() == 0 && index + 1 < self.script.len()
    }

    fn find(
        &mut self,
        index: usize,
        feature: Feature,
        expected: &str,
        difference: Difference,
        cause: Option<&Turn>,
    ) -> Then {
        self.findings.push(Finding {
            feature,
            script: self.script[..=index].to_vec(),
            expected: expected.into(),
            got: self.run.replies[index].text().map(String::from),
            difference,
            cause: cause.cloned(),
            end: if self.went_on(index) { End::Answered } else { self.run.end },
            errors: if difference == Difference::NoReply { self.run.errors.clone() } else { String::new() },
        });
        if difference == Difference::Wording { Then::GoOn } else { Then::CutShort }
    }
}

fn faces_in(reply: &Reply) -> Option<Dice> {
    let Reply::Told(text) = reply else { return None };
    let dice = *numbers(text).first_chunk()?;
    dice.iter().all(|face| (1..=6).contains(face)).then_some(dice)
}

/// A feature that the program brings in where it has no place, such as a goose on 32.
fn intruder(turn: &Turn, got: &str) -> Option<Feature> {
    // A win in place of a bounce is a missing bounce.
    let is_on_plain_square = turn.features.iter().all(|&feature| feature == Feature::Dice);
    let mut unexpected = Feature::told_in(got).into_iter().filter(|told| !turn.features.contains(told));
    // On another square than the turn's, a goose or a player may well be there.
    let is_on_its_square = numbers(got).iter().skip(2).any(|&square| square == turn.to);
    unexpected.find(|told| match told {
        Feature::Prank => is_on_its_square,
        Feature::Goose => is_on_plain_square && is_on_its_square,
        _ => is_on_plain_square,
    })
}

/// Whether `got`, in whatever words, leaves the players where the turn does.
fn tells_position(turn: &Turn, got: &str) -> bool {
    let told = numbers(got);
    let squares = told.strip_prefix(&turn.dice).unwrap_or(&told);
    let ends_on_the_way = squares.last().is_some_and(|last| numbers(&turn.sentence)[2..].contains(last));
    let wins_wrongly =
        Feature::told_in(got).contains(&Feature::Win) && !turn.features.contains(&Feature::Win);
    squares.contains(&turn.to) && ends_on_the_way && !wins_wrongly
}
