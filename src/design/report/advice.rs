//! The aims that a design does not reach, and what to ask for instead.

use crate::design::{Design, LENGTH_TOLERANCE, MOST_OVERLONG, Miss};
use crate::render::{Canvas, Role};

pub(super) fn write_misses(out: &mut impl Canvas, design: &Design) {
    if design.reaches_aims() {
        return;
    }
    out.text("\n");
    out.put(Role::Refusal, "No board was found that reaches every aim. This is the nearest.");
    let mut sentences = Vec::new();
    if !design.judgement.always_has_winner() {
        sentences.push(
            "Some games have no winner. Take away a trap, or open a way past the jumps that lead back."
                .into(),
        );
    }
    let misses = design.judgement.figures.iter().flat_map(|figures| design.aims.misses(figures));
    for sentence in sentences.into_iter().chain(misses.map(|miss| advice(design, miss))) {
        out.text("\n");
        out.prose(Role::Plain, &sentence);
    }
}

fn advice(design: &Design, miss: Miss) -> String {
    let is_mended = design.original.is_some();
    // What the size of the board depends on, and so what to change for a larger or a smaller one.
    let resize = |larger: bool| match (is_mended, design.options.squares, larger) {
        (true, _, true) => "give the board a larger `size`",
        (true, _, false) => "give the board a smaller `size`",
        (false, Some(_), true) => "raise `--squares` or leave it out",
        (false, Some(_), false) => "lower `--squares` or leave it out",
        (false, None, true) => "allow more `--seconds-per-throw`",
        (false, None, false) => "allow fewer `--seconds-per-throw`",
    };
    let reached = design.minutes_of(design.odds().throws.unwrap_or_default());
    let length = |word, larger| {
        format!(
            "It is over {:.0}% {word} than the {:.1} minutes wanted. Ask for `--minutes {reached:.decimals$}`, or {}.",
            100.0 * LENGTH_TOLERANCE,
            design.minutes_of(design.aims.throws),
            resize(larger),
            decimals = usize::from(reached < 20.0),
        )
    };
    match miss {
        Miss::TooShort => length("shorter", true),
        Miss::TooLong => length("longer", false),
        Miss::Unfair => format!(
            "The best seat's chance is over {} times the worst's. A longer game is easier to make fair: ask for \
             more `--minutes` or fewer `--players`{}.",
            design.aims.most_advantage(),
            if design.board.has_room_for_many(design.board.last()) {
                ""
            } else {
                ", or write `collision = \"share\"`"
            }
        ),
        Miss::OftenOverlong => format!(
            "Over {:.0}% of games last more than twice the mean. Ask for fewer `--minutes`, or {}.",
            100.0 * MOST_OVERLONG,
            resize(true)
        ),
    }
}
