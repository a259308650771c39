//! Makes a question of each row of a table.

use super::arrangement::{Arrangement, mark_of};
use super::{Row, Table};
use crate::goose::{Question, truth_of};
use crate::questions::column::Column;
use crate::questions::fault::{ListError, RowFault, Skipped};
use crate::questions::label::{count_up, numbered};
use crate::questions::list::{CELL_ERROR, ListLayout, QuestionList, checked, fitted, quoted, tidy};
use crate::questions::marks::{Choice, Mark, unmarked};
use crate::questions::vocabulary::{Vocabulary, asks, ends_a_sentence, most, word_count, words};
use crate::questions::{Given, html, key};

/// Kinds of question in a template, whose choices are all right, and whose choices have no right one.
static TYPED: Vocabulary = Vocabulary::new("fill* blank* short* typing typed");
static UNMARKED: Vocabulary =
    Vocabulary::new("poll survey open* essay draw* encuesta sondage sondaggio umfrage");

pub(crate) fn read(table: &Table, given: Given<'_>) -> Result<QuestionList, ListError> {
    if table.width() < 2 && table.declared.is_none() {
        return Err(ListError::NotATable);
    }
    let table = &without_markup(table);
    let arrangement = Arrangement::of(table, given)?;
    let Arrangement { above, header, body, ref columns, .. } = arrangement;
    let mut list = QuestionList::new(table.layout);
    list.header_row = header.map(|header| header.number);
    list.preview = arrangement.preview();
    let named =
        |row: &Row| Skipped::new(row.number, row.filled().next().unwrap_or_default(), RowFault::AboveHeader);
    list.skipped.extend(above.iter().map(named));

    let reader = RowReader::new(&arrangement);
    let has_answers = table.declared.is_none() && most(body, Row::is_wide);
    let titles = if header.is_none() && table.declared.is_none() { title_rows(body) } else { 0 };
    for (index, row) in body.iter().enumerate() {
        let used = (0..columns.len()).filter(|&place| columns[place] != Column::Ignored);
        let used: Vec<&str> = used.map(|place| row.cell(place)).filter(|cell| !cell.is_empty()).collect();
        if used.is_empty() || header.is_some_and(|header| header.filled().eq(row.filled())) {
            continue;
        }
        let is_delimited = matches!(table.layout, ListLayout::Delimited(_));
        let question = if index < titles {
            Err(RowFault::Title)
        } else if used.iter().any(|cell| cell.contains(CELL_ERROR)) {
            Err(RowFault::CellError)
        } else if has_answers && is_apart(row, table.layout) {
            Err(RowFault::Stray)
        } else if is_delimited && header.is_some_and(|header| row.width() > header.cells.len()) {
            Err(RowFault::TooManyCells)
        } else {
            reader.question(index)
        };
        list.add(row.number, used[0], question);
    }
    for entry in &mut list.entries {
        entry.shuffle = arrangement.has(Column::Wrong);
    }
    Ok(list)
}

/// An export may have HTML in its cells. A question about HTML keeps it.
fn without_markup(table: &Table) -> Table {
    let mut table = table.clone();
    for row in table.rows.iter_mut().filter(|_| table.layout != ListLayout::Anki) {
        let is_about_html = row.cells.iter().any(|cell| cell.to_lowercase().contains("html"));
        for cell in &mut row.cells {
            let is_subject = is_about_html && (cell.contains('<') || !cell.contains(' '));
            if cell.contains(['<', '&']) && !is_subject {
                *cell = tidy(&html::text_if_marked(cell));
            }
        }
    }
    table
}

/// How many rows at the top have one cell that is no sentence, above rows that have more.
fn title_rows(rows: &[Row]) -> usize {
    let is_title = |row: &&Row| !row.is_wide() && !row.filled().any(ends_a_sentence);
    let titles = rows.iter().take_while(is_title).count();
    if rows.len() > 2 * titles { titles } else { 0 }
}

/// Whether a row among others with answers is a subtitle, or the second line of a card.
fn is_apart(row: &Row, layout: ListLayout) -> bool {
    let text = row.filled().next().unwrap_or_default();
    let has_no_separator = row.cells.len() == 1 && !matches!(layout, ListLayout::Xlsx | ListLayout::Ods);
    let is_rest = has_no_separator && text.starts_with(char::is_lowercase) && !asks(text);
    row.width() == 1
        && (is_rest || !ends_a_sentence(text) && word_count(text) <= 2 && text.contains(char::is_alphabetic))
}

/// Whether a cell beside a choice says that it is right, if it says either.
pub(super) fn tick(cell: &str) -> Option<bool> {
    match cell.to_lowercase().as_str() {
        "1" | "x" | "*" | "✓" | "✔" | "y" | "yes" | "sí" | "sì" | "si" | "oui" | "ja" | "correct" => {
            Some(true)
        }
        "" | "0" | "-" | "n" | "no" | "non" | "nein" | "nee" | "incorrect" | "wrong" => Some(false),
        other => truth_of(other),
    }
}

/// What holds for all the rows.
struct RowReader<'a> {
    arrangement: &'a Arrangement<'a>,
    choices: Vec<Vec<Choice>>,
    wrong: Vec<Vec<Choice>>,
    mark: Option<Mark>,
    /// Whether the table says which choices are right.
    is_keyed: bool,
    is_numbered: bool,
    /// The columns that say of each choice whether it is right.
    ticks: Vec<usize>,
    /// The column that says of what kind each question is.
    kind: Option<usize>,
}

impl<'a> RowReader<'a> {
    fn new(arrangement: &'a Arrangement<'a>) -> Self {
        let choices = arrangement.choices(Column::Choice);
        let asks =
            || arrangement.places(Column::Question).into_iter().flat_map(|place| arrangement.cells(place));
        let mut ticks = arrangement.places(Column::Right);
        let are_ticks = ticks.iter().all(|&place| arrangement.cells(place).all(|cell| tick(cell).is_some()));
        if ticks.len() < 2 || ticks.len() != arrangement.places(Column::Choice).len() || !are_ticks {
            ticks.clear();
        }
        let says_kind =
            |heading: &&str| words(heading).iter().any(|word| word.contains("typ") || word == "tipo");
        let has_key = arrangement.columns.iter().any(|role| role.is_key() || *role == Column::Answer);
        Self {
            arrangement,
            mark: mark_of(&choices),
            choices,
            wrong: arrangement.choices(Column::Wrong),
            is_keyed: has_key || arrangement.has_marks(),
            is_numbered: most(asks(), |ask| numbered(ask).is_some()) && count_up(asks()),
            ticks,
            kind: arrangement.headings.iter().position(says_kind),
        }
    }

    fn cells(&self, row: &'a Row, role: Column) -> impl Iterator<Item = &'a str> {
        let places = self.arrangement.places(role).into_iter();
        places.map(|place| row.cell(place)).filter(|cell| !cell.is_empty())
    }

    fn question(&self, index: usize) -> Result<Question, RowFault> {
        let row = &self.arrangement.body[index];
        let ask = self.cells(row, Column::Question).next().ok_or(RowFault::NoQuestion)?;
        let ask = numbered(ask).filter(|_| self.is_numbered).map_or(ask, |numbered| numbered.rest);
        let (mut choices, marked) = unmarked(&self.choices[index], self.mark.as_ref());
        let mut answers = self.answers(row, &choices)?;
        if answers.is_empty() {
            answers = key::texts(&marked, &choices);
        }
        let kind = words(self.kind.map_or("", |place| row.cell(place)));
        if TYPED.has_any(&kind) && answers.is_empty() {
            return fitted(ask, &choices, &[]);
        }
        if self.wrong[index].iter().any(|choice| !choice.text.is_empty()) {
            if choices.iter().all(String::is_empty) {
                choices.clone_from(&answers);
            }
            choices.extend(self.wrong[index].iter().map(|choice| choice.text.clone()));
        }
        if self.is_keyed && !UNMARKED.has_any(&kind) {
            checked(ask, &answers, &choices)
        } else {
            fitted(ask, &answers, &choices)
        }
    }

    /// What the row's answers and keys say is right.
    fn answers(&self, row: &'a Row, choices: &[String]) -> Result<Vec<String>, RowFault> {
        if !self.ticks.is_empty() {
            let ticked =
                choices.iter().zip(&self.ticks).filter(|&(_, &place)| tick(row.cell(place)) == Some(true));
            return Ok(ticked.map(|(choice, _)| choice.clone()).collect());
        }
        let has_choices = choices.iter().any(|choice| !choice.is_empty());
        let mut answers = Vec::new();
        for (role, first) in
            [(Column::Answer, None), (Column::Right, Some(1)), (Column::RightFromZero, Some(0))]
        {
            for cell in self.cells(row, role) {
                let pointed = first.and_then(|first| key::pointed(cell, choices, first));
                // Among keys, one row may spell out its answer. A number there is a key that points nowhere.
                let may_be_text =
                    first.is_none() || cell.len() > 1 && (!has_choices || cell.contains(char::is_alphabetic));
                match pointed.or_else(|| key::spelled(cell, choices).filter(|_| may_be_text)) {
                    Some(places) => answers.extend(key::texts(&places, choices)),
                    None if may_be_text => answers.push(cell.into()),
                    None => return Err(RowFault::NotAChoice { answer: quoted(cell) }),
                }
            }
        }
        Ok(answers)
    }
}
