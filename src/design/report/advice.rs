//! The aims that a design does not reach, and what to ask for instead.

use crate::design::Design;
use crate::design::aims::{LENGTH_TOLERANCE, MOST_OVERLONG, Miss};
use crate::design::options::MINUTES;
use crate::design::reached::Reached;
use crate::odds::SECONDS;
use crate::render::{Canvas, Role};
use crate::text::listed;

pub(super) fn write_misses(out: &mut impl Canvas, design: &Design, reached: &Reached) {
    if reached.misses.is_empty() {
        return;
    }
    out.text("\n");
    out.put(Role::Refusal, "No board was found that reaches every aim. This is the nearest.");
    for &miss in &reached.misses {
        out.text("\n");
        out.prose(Role::Plain, &advice(design, reached, miss));
    }
}

fn advice(design: &Design, reached: &Reached, miss: Miss) -> String {
    let wanted = design.options.minutes_of(design.aims.length);
    let length = |word: &str, larger: bool| {
        let ways = [other_minutes(reached), other_pace(design, reached, wanted), resize(design, larger)];
        let tolerance = 100.0 * LENGTH_TOLERANCE;
        format!("It is over {tolerance:.0}% {word} than the {wanted:.1} minutes wanted.{}", any_of(ways))
    };
    let pace = |words: &str| has_minutes(design).then(|| format!("{words} `--seconds-per-throw`"));
    match miss {
        Miss::NoWinner => {
            "Some games have no winner. Take away a trap, or open a way past the jumps that lead back.".into()
        }
        Miss::TooShort => length("shorter", true),
        Miss::TooLong => length("longer", false),
        Miss::Unfair => {
            let meet = !design.board.has_room_for_many(design.board.last());
            let ways = [
                Some("ask for more `--minutes`".into()),
                (design.aims.players > 2).then(|| "have fewer `--players`".into()),
                pace("allow fewer"),
                meet.then(|| "write `collision = \"share\"`".into()),
            ];
            format!(
                "The best seat's chance is over {} times the worst's. A game with more throws is easier to make fair.{}",
                design.aims.most_advantage(),
                any_of(ways)
            )
        }
        Miss::OftenOverlong => {
            let ways = [Some("ask for fewer `--minutes`".into()), pace("allow more"), resize(design, true)];
            format!(
                "Over {:.0}% of games last more than twice the mean.{}",
                100.0 * MOST_OVERLONG,
                any_of(ways)
            )
        }
        Miss::FewQuestions if design.mended.is_some() => {
            "Under a third of the throws draw a question. Take the effect or the text off some squares."
                .into()
        }
        Miss::FewQuestions => {
            let ways = [Some("ask for more `--minutes`".into()), pace("allow fewer"), resize(design, false)];
            format!("Under a third of the throws draw a question.{}", any_of(ways))
        }
    }
}

/// A sentence that offers those of the `ways` that there are.
fn any_of(ways: impl IntoIterator<Item = Option<String>>) -> String {
    let ways: Vec<String> = ways.into_iter().flatten().collect();
    if ways.is_empty() { String::new() } else { format!(" You can {}.", listed(ways, "or")) }
}

/// A board that keeps its own length has the same throws at any pace.
fn has_minutes(design: &Design) -> bool {
    design.mended.is_none() || design.options.minutes.is_some()
}

fn other_minutes(reached: &Reached) -> Option<String> {
    let minutes = reached.minutes.filter(|minutes| MINUTES.contains(minutes))?;
    Some(format!("ask for `--minutes {}`", rounded(minutes)))
}

/// The pace at which this board would take the `wanted` minutes.
fn other_pace(design: &Design, reached: &Reached, wanted: f64) -> Option<String> {
    let for_questions = reached.odds.questions? * design.options.seconds_per_question;
    let seconds = (60.0 * wanted - for_questions) / reached.odds.throws?;
    let will_do = has_minutes(design) && SECONDS.contains(&seconds);
    will_do.then(|| format!("allow `--seconds-per-throw {}`", rounded(seconds)))
}

/// Closely enough for the tolerance of the length.
fn rounded(figure: f64) -> String {
    format!("{figure:.decimals$}", decimals = usize::from(figure < 20.0))
}

fn resize(design: &Design, larger: bool) -> Option<String> {
    if design.mended.is_some() {
        return Some(format!("give the board a {} `size`", if larger { "larger" } else { "smaller" }));
    }
    design.options.squares?;
    Some(format!("{} `--squares`", if larger { "raise" } else { "lower" }))
}
