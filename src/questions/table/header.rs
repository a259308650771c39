//! Finds a table's header: by its words, or by how it differs from the rows under it.

use super::Row;
use super::by_contents::Kind;
use crate::goose::truth_of;
use crate::questions::heading::{Heading, heading};
use crate::questions::vocabulary::{Vocabulary, asks, ends_a_sentence, most, word_count, words};

/// Templates have a page of advice above their header.
const MOST_TITLE_ROWS: usize = 30;

/// What the columns of a list of facts or words are often named.
static THINGS: Vocabulary = Vocabulary::new(
    "country state capital city name year date event element symbol animal author title verb noun infinitive \
     present past singular plural phrase sentence expression description example vocab* synonym* antonym* \
     abbreviation acronym concept formula unit person language kanji pais estado ciudad nombre ano fecha elemento \
     simbolo autor* titulo verbo infinitivo frase pays capitale ville nom annee symbole auteur titre verbe \
     infinitif paese stato citta nome anno data infinito land hauptstadt stadt jahr datum ereignis titel infinitiv \
     vokabel* hoofdstad stad naam jaar werkwoord",
);

/// The first row that heads both questions and answers, or else a first row that heads either.
pub(crate) fn known_header(rows: &[Row]) -> Option<usize> {
    let first_wide = first_wide(rows);
    let headed = |index: usize| -> Option<Vec<Heading>> {
        let row = rows.get(index)?;
        let is_question = row.filled().any(|cell| asks(cell) && word_count(cell) > 3);
        (!is_question).then(|| row.filled().map(heading).collect())
    };
    let is_whole = |&index: &usize| {
        let headings = headed(index).unwrap_or_default();
        let has = |wanted: &[Heading]| headings.iter().any(|heading| wanted.contains(heading));
        let has_answers = has(&[Heading::Answer, Heading::Correct, Heading::Wrong, Heading::Choice]);
        // In a row further down, `word` and `A` are more likely a question and its answer.
        has_answers && (has(&[Heading::Question]) || has(&[Heading::Front]) && index == first_wide)
    };
    let is_partial = |&index: &usize| {
        let Some(headings) = headed(index) else { return false };
        let is_plain = |(cell, heading): (&str, &Heading)| {
            matches!(heading, Heading::Question | Heading::Answer | Heading::Correct)
                && word_count(cell) < 3
                && truth_of(cell).is_none()
        };
        let count = |wanted| headings.iter().filter(|&&heading| heading == wanted).count();
        let is_key_to_choices =
            count(Heading::Choice) > 1 && count(Heading::Correct) + count(Heading::CorrectNumber) > 0;
        let is_telling = is_key_to_choices || headings == [Heading::Language; 2];
        let has_sentence = rows[index]
            .filled()
            .any(|cell| ends_a_sentence(cell) && word_count(cell) > 1 || cell.contains(": "));
        !has_sentence && (is_telling || rows[index].filled().zip(&headings).any(is_plain))
    };
    (0..MOST_TITLE_ROWS).find(is_whole).or(Some(first_wide).filter(is_partial))
}

pub(super) fn first_wide(rows: &[Row]) -> usize {
    rows.iter().position(Row::is_wide).unwrap_or(0)
}

/// Whether the first of `rows` looks like a header, though it has no known words.
pub(super) fn looks_like_header(rows: &[Row]) -> bool {
    let [first, body @ ..] = rows else { return false };
    let could_head = |cell: &str| Kind::of(cell) == Kind::Words && !asks(cell) && word_count(cell) <= 3;
    if body.is_empty() || !first.is_wide() || !first.filled().all(could_head) {
        return false;
    }
    let is_name = |cell: &&str| heading(cell) != Heading::Unknown || THINGS.has_any(&words(cell));
    let places = || (0..first.cells.len()).filter(|&place| !first.cell(place).is_empty());
    let stands_out = |place: usize| most(body, |row| row.look(place) != first.look(place));
    first.filled().filter(is_name).count() * 2 >= first.filled().count()
        || places().all(stands_out)
        || places().any(|place| differs(first.cell(place), body.iter().map(|row| row.cell(place))))
}

/// Whether `top` is of another kind than all the cells under it.
fn differs<'a>(top: &str, column: impl Iterator<Item = &'a str>) -> bool {
    let cells: Vec<&str> = column.filter(|cell| !cell.is_empty()).collect();
    let traits: [fn(&str) -> bool; 5] = [
        |cell| Kind::of(cell) == Kind::Words,
        |cell| asks(cell) || word_count(cell) > 4,
        |cell| cell.starts_with(char::is_uppercase),
        |cell| cell.contains(char::is_lowercase),
        |cell| cell.contains('_'),
    ];
    cells.len() >= 3 && traits.iter().any(|has| cells.iter().all(|cell| has(cell) != has(top)))
}
