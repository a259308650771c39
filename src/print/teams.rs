//! What a quiz needs if every team answers every question: cards to hold up, and a sheet for the marks.

use maud::{Markup, html};

use super::card_room::SPARE_HEIGHT;
use super::drawings::Drawing;
use super::edition::Edition;
use super::handout::{heading, inline};
use super::palette::Tint;
use super::shapes::{Rectangle, mm};
use crate::goose::{Board, LETTERS, Picture, Position};
use crate::odds::{UNWATCHED, estimate};
use crate::words::messages::print as say;

/// A sheet for each team, with a card for each letter. They are large enough to be read across a room.
pub(super) fn answer_cards(edition: &Edition<'_>, sheet: Rectangle, teams: usize) -> Markup {
    let across = if sheet.width() > sheet.height() { 3 } else { 2 };
    let height = mm((sheet.height() - SPARE_HEIGHT) / (LETTERS.len() / across) as f64);
    html! {
        @for seat in 0..teams {
            section.letters style={ "--across:" (across) ";--height:" (height) "mm;--team:" (Tint::of_seat(seat)) } {
                @for letter in LETTERS {
                    div.letter {
                        header { (inline(Drawing::Of(Picture::Goose), 8.0)) (team_name(edition, seat)) }
                        p { (letter) }
                    }
                }
            } "\n"
        }
    }
}

/// Tables with a row for each team and a column for each round.
pub(super) fn score_sheet(edition: &Edition<'_>, sheet: Rectangle, teams: usize) -> Markup {
    const NAME_AND_TOTAL: f64 = 60.0;
    const FIVE_ROUNDS: f64 = 45.0;
    let columns = 5 * ((sheet.width() - NAME_AND_TOTAL) / FIVE_ROUNDS) as usize;
    let boxes = html! { @for _ in 0..columns { td {} } };
    html! {
        section.marks {
            (heading(edition, &say::ScoreSheet))
            @if let Some(how) = edition.words(&say::HowToMark) { p { (how) } }
            @for first in (1..=rounds_to_mark(edition.board, teams)).step_by(columns) {
                table {
                    thead { tr {
                        th.name { (edition.words(&say::Round).unwrap_or_default()) }
                        @for round in first..first + columns { th { (round) } }
                        th.total { (edition.words(&say::Total).unwrap_or("Σ".into())) }
                    } }
                    tr.drawn { th.name { (edition.words(&say::Card).unwrap_or("?".into())) } (boxes) td.total {} }
                    @for seat in 0..teams {
                        tr style={ "--team:" (Tint::of_seat(seat)) } {
                            th.name.team { (team_name(edition, seat)) } (boxes) td.total {}
                        }
                    }
                } "\n"
            }
        }
    }
}

fn team_name(edition: &Edition<'_>, seat: usize) -> String {
    let number = &(seat + 1);
    edition.words(&say::Team { number }).unwrap_or(number.to_string())
}

/// Half as many again as a game takes on average, which hardly any game outlasts.
fn rounds_to_mark(board: &Board, teams: usize) -> usize {
    const MOST: usize = 200;
    let estimated = estimate(board, &Position::start(board, teams), UNWATCHED).ok();
    let mean = estimated.and_then(|estimated| estimated.odds().questions);
    mean.map_or(MOST, |mean| MOST.min((1.5 * mean).ceil() as usize))
}
