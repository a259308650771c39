//! The aims that a design does not reach, and what to ask for instead. Nothing past its limit is advised.

use crate::design::Design;
use crate::design::aims::Miss;
use crate::design::options::{MINUTES, PLAYERS, SQUARES};
use crate::design::reached::closely;
use crate::goose::MAX_SIZE;
use crate::odds::SECONDS;
use crate::render::{Canvas, Role};
use crate::text::Language;
use crate::words::messages::design as say;

pub(super) fn write_misses(out: &mut dyn Canvas, design: &Design, language: Language) {
    let reached = design.reached();
    if !reached.misses.is_empty() {
        out.put(Role::Refusal, &format!("\n{}", language.text(&say::NearestBoard)));
    }
    for &miss in &reached.misses {
        out.text(&format!("\n{}", reached.miss_sentence(miss, language)));
        let values = other_values(design, language).filter(|_| miss.is_of_length()).unwrap_or_default();
        let remedies = remedies(design, miss).map(|remedy| language.text(&say::Remedy { remedy: &remedy }));
        for sentence in values.into_iter().chain(remedies) {
            out.prose(Role::Plain, &format!("\n- {sentence}"));
        }
    }
}

/// The cases of the message `remedy` that would help, and that can be followed.
fn remedies(design: &Design, miss: Miss) -> impl Iterator<Item = &'static str> {
    let Design { aims, options, board, .. } = design;
    let more_minutes = ("more-minutes", aims.minutes < *MINUTES.end());
    let fewer_minutes = ("fewer-minutes", aims.minutes > *MINUTES.start());
    let fewer_players = ("fewer-players", aims.players > *PLAYERS.start());
    let quicker = ("quicker-throws", has_minutes(design) && options.seconds_per_throw > *SECONDS.start());
    let slower = ("slower-throws", has_minutes(design) && options.seconds_per_throw < *SECONDS.end());
    let share = ("share", !board.has_room_for_many(board.last()));
    let is_mended = design.mended.is_some();
    let [larger, smaller] = if is_mended {
        [("larger-size", board.size() < MAX_SIZE), ("smaller-size", board.size() > 2)]
    } else {
        [
            ("more-squares", options.squares.is_some_and(|squares| squares < *SQUARES.end())),
            ("fewer-squares", options.squares.is_some_and(|squares| squares > *SQUARES.start())),
        ]
    };
    let remedies = match miss {
        Miss::NoWinner => vec![("way-out", true)],
        Miss::TooShort => vec![larger],
        Miss::TooLong => vec![smaller],
        Miss::Unfair => vec![more_minutes, fewer_players, quicker, share],
        Miss::OftenOverlong => vec![fewer_minutes, slower, larger],
        Miss::FewQuestions if is_mended => vec![("plain-squares", true)],
        Miss::FewQuestions => vec![more_minutes, quicker, smaller],
    };
    remedies.into_iter().filter(|&(_, is_possible)| is_possible).map(|(remedy, _)| remedy)
}

/// A board that keeps its own length has the same throws at any pace.
fn has_minutes(design: &Design) -> bool {
    design.mended.is_none() || design.options.minutes.is_some()
}

/// Offers the minutes that the board takes, and the pace at which it would take those that were wanted.
fn other_values(design: &Design, language: Language) -> Option<Vec<String>> {
    let minutes = design.reached().minutes?;
    let throws = if design.aims.together { design.odds().questions } else { design.odds().throws }?;
    let seconds = design.options.seconds_per_throw + 60.0 * (design.aims.minutes - minutes) / throws;
    // A flag takes a decimal point in every language.
    let typed = |value| Language::English.text(&closely(value));
    let mut offers = Vec::new();
    if MINUTES.contains(&minutes) {
        offers.push(language.text(&say::OtherMinutes { minutes: &typed(minutes) }));
    }
    if has_minutes(design) && SECONDS.contains(&seconds) {
        offers.push(language.text(&say::OtherPace { seconds: &typed(seconds) }));
    }
    Some(offers)
}
