//! Makes a question of each row of a table.

use calamine::CellErrorType;

use super::arrangement::Arrangement;
use super::column::Column;
use super::fault::{ListError, RowFault};
use super::key::chosen;
use super::list::{Entry, ListLayout, QuestionList, checked};
use super::table::{Row, Table, ends_a_sentence};
use crate::goose::Question;
use crate::text::excerpt;

pub(super) fn read(table: &Table, given: Option<&[Column]>) -> Result<QuestionList, ListError> {
    let arrangement = Arrangement::of(table, given)?;
    let Arrangement { header, body, ref columns, .. } = arrangement;
    let mut list = QuestionList::new(table.layout);
    list.sheet.clone_from(&table.sheet);
    list.header_row = header.map(|header| header.number);
    list.columns = arrangement.described();

    let titles = if header.is_none() && table.declared.is_none() { title_rows(body) } else { 0 };
    let is_workbook = matches!(table.layout, ListLayout::Xlsx | ListLayout::Ods);
    for (index, row) in body.iter().enumerate() {
        let used = (0..columns.len()).filter(|&place| columns[place] != Column::Ignored);
        let used: Vec<&str> = used.map(|place| row.cell(place)).filter(|cell| !cell.is_empty()).collect();
        if used.is_empty() || header.is_some_and(|header| header.filled().eq(row.filled())) {
            continue;
        }
        let question = if index < titles {
            Err(RowFault::Title)
        } else if is_workbook && used.iter().any(|cell| cell.parse::<CellErrorType>().is_ok()) {
            Err(RowFault::CellError)
        } else if !is_workbook && header.is_some_and(|header| row.width() > header.cells.len()) {
            Err(RowFault::TooManyCells)
        } else {
            question(row, &arrangement)
        };
        list.add(row.number, used[0], question);
    }

    let shuffle = columns.contains(&Column::Wrong) || is_always_in_one_place(&list.entries);
    for entry in &mut list.entries {
        entry.shuffle = shuffle && !entry.question.choices.is_empty();
    }
    Ok(list)
}

/// How many rows at the top have one cell that is no sentence, above rows that have more.
fn title_rows(rows: &[Row]) -> usize {
    let is_title = |row: &&Row| row.filled().count() == 1 && !row.filled().any(ends_a_sentence);
    let titles = rows.iter().take_while(is_title).count();
    let wider = rows.iter().filter(|row| row.filled().count() > 1 || row.filled().any(ends_a_sentence));
    if wider.count() > titles && rows.iter().any(|row| row.filled().count() > 1) { titles } else { 0 }
}

fn question(row: &Row, arrangement: &Arrangement<'_>) -> Result<Question, RowFault> {
    let columns = &arrangement.columns;
    let ask = row.cells_of(columns, Column::Question).concat();
    if ask.is_empty() {
        return Err(RowFault::NoQuestion);
    }
    let mut answers = row.cells_of(columns, Column::Answer);
    let mut choices = arrangement.choices(row);
    let has_choices = choices.iter().any(|choice| !choice.is_empty());
    for key in row.cells_of(columns, Column::Right).into_iter().filter(|key| !key.is_empty()) {
        match chosen(&key, &choices) {
            Some(chosen) => answers.extend(chosen),
            // Among keys, one row may spell out its answer.
            None if !has_choices || key.contains(char::is_alphabetic) => answers.push(key),
            None => return Err(RowFault::NotAChoice { answer: excerpt(&key) }),
        }
    }
    let wrong = row.cells_of(columns, Column::Wrong);
    if wrong.iter().any(|choice| !choice.is_empty()) {
        if !has_choices {
            choices.clone_from(&answers);
        }
        choices.extend(wrong);
    }
    checked(&ask, &answers, &choices)
}

/// Whether the right choice is always at the same place, as in a list for a program that shuffles them itself.
fn is_always_in_one_place(entries: &[Entry]) -> bool {
    const TOO_MANY_FOR_CHANCE: usize = 5;
    let place = |Entry { question, .. }: &Entry| {
        question.choices.iter().position(|choice| question.answers.contains(choice))
    };
    let places: Vec<usize> = entries.iter().filter_map(place).collect();
    places.len() >= TOO_MANY_FOR_CHANCE && places.iter().all(|&place| place == places[0])
}
