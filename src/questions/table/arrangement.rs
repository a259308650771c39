//! What each column of a table is, and the tests on its cells by which that is decided.

use std::collections::HashSet;

use super::header::{first_wide, known_header, looks_like_header};
use super::{Row, Table};
use crate::questions::column::{Column, Preview, ReadColumn};
use crate::questions::fault::{Doubt, ListError};
use crate::questions::heading::{Heading, choice_number, heading};
use crate::questions::label::{after_letter, is_only_label};
use crate::questions::list::quoted;
use crate::questions::marks::{Choice, Mark, telling_mark, unmarked};
use crate::questions::paper::lettered_row;
use crate::questions::read_as::ReadAs;
use crate::questions::vocabulary::{most, words};
use crate::questions::{Given, key};

/// A table in its parts.
pub(super) struct Arrangement<'a> {
    pub(super) above: &'a [Row],
    pub(super) header: Option<&'a Row>,
    /// The rows under the header.
    pub(super) body: &'a [Row],
    pub(super) columns: Vec<Column>,
    /// One for each column. They are empty in a table without a header.
    pub(super) headings: Vec<&'a str>,
}

impl<'a> Arrangement<'a> {
    pub(super) fn of(table: &'a Table, given: Given<'_>) -> Result<Self, ListError> {
        let first = first_wide(&table.rows);
        let is_denied = table.declared.is_some() || given.reading == Some(ReadAs::NoHeader);
        let known =
            known_header(&table.rows).filter(|_| !is_denied && table.doubt != Some(Doubt::LinesBelow));
        let is_said = given.reading == Some(ReadAs::Header) || table.has_header && !is_denied;
        let is_guessed = known.is_none() && !is_said && looks_like_header(&table.rows[first..]);
        let header = known.or((is_said || is_guessed).then_some(first));
        let chosen = Self::split(table, header.filter(|_| is_said || !is_denied));
        if let Some(given) = given.columns.or(table.declared.as_deref()) {
            let mut columns = chosen.columns;
            columns.splice(..given.len().min(columns.len()), given.iter().copied());
            return Ok(Self { columns, ..chosen });
        }

        // A first row that may be a header says nothing about the columns, even if it is none.
        let mut arrangement = Self::split(table, header);
        let doubt = if known.is_some() { arrangement.go_by_headings() } else { arrangement.go_by_contents() };
        // Whoever gives columns other names than "wrong" seldom means that.
        let has_other_names = known.is_none() && chosen.header.is_some() && arrangement.has(Column::Wrong);
        let doubt = doubt.or(has_other_names.then_some(Doubt::ExtraColumns));
        arrangement.columns.resize(chosen.columns.len(), Column::Ignored);
        let arrangement = Self { columns: arrangement.columns, ..chosen };
        let speaks_for_itself = doubt.is_none() && (known.is_some() || arrangement.has(Column::Choice));
        let doubt = match table.doubt {
            Some(_) if !speaks_for_itself && doubt != Some(Doubt::CountsFromZero) => table.doubt,
            _ => doubt.or((is_guessed && !is_denied).then_some(Doubt::Header)),
        };
        match doubt {
            Some(doubt) => Err(ListError::Ambiguous { doubt, preview: arrangement.preview() }),
            None => Ok(arrangement),
        }
    }

    fn split(table: &'a Table, header: Option<usize>) -> Self {
        let (above, rest) = table.rows.split_at(header.unwrap_or(0));
        let (header, body) = match rest {
            [first, body @ ..] if header.is_some() => (Some(first), body),
            _ => (None, rest),
        };
        let width = rest.iter().map(Row::width).max().unwrap_or(0);
        // A template may have the heading of its key a row higher than the others.
        let heading_at = |place: usize| match header.map_or("", |header| header.cell(place)) {
            "" => above.last().map(|row| row.cell(place)).filter(|cell| is_key_heading(heading(cell))),
            own => Some(own),
        };
        let headings = (0..width).map(|place| heading_at(place).unwrap_or_default()).collect();
        Self { above, header, body, columns: vec![Column::Ignored; width], headings }
    }

    pub(super) fn preview(&self) -> Preview {
        let describe = |(place, &role): (usize, &Column)| ReadColumn {
            role,
            heading: quoted(self.headings.get(place).unwrap_or(&"")),
            example: quoted(self.cells(place).next().unwrap_or_default()),
        };
        let cells = |row: &Row| (0..self.columns.len()).map(|place| quoted(row.cell(place))).collect();
        Preview {
            columns: self.columns.iter().enumerate().map(describe).collect(),
            rows: self.body[first_wide(self.body)..].iter().take(Preview::ROWS).map(cells).collect(),
        }
    }

    /// Those of a column that hold something.
    pub(super) fn cells(&self, place: usize) -> impl Iterator<Item = &'a str> + use<'a> {
        self.body.iter().map(move |row| row.cell(place)).filter(|cell| !cell.is_empty())
    }

    pub(super) fn is_empty(&self, place: usize) -> bool {
        self.cells(place).next().is_none()
    }

    pub(super) fn has(&self, role: Column) -> bool {
        self.columns.contains(&role)
    }

    pub(super) fn places(&self, role: Column) -> Vec<usize> {
        (0..self.columns.len()).filter(|&place| self.columns[place] == role).collect()
    }

    pub(super) fn set(&mut self, places: &[usize], role: Column) {
        for &place in places {
            self.columns[place] = role;
        }
    }

    /// For each row, what the columns of that `role` hold, without letters such as `a)`. They are in the order of
    /// their headings' numbers or letters, which a key goes by.
    pub(super) fn choices(&self, role: Column) -> Vec<Vec<Choice>> {
        let mut places = self.places(role);
        let number = |&place: &usize| choice_number(self.headings.get(place)?);
        if places.iter().all(|place| number(place).is_some()) {
            places.sort_by_key(number);
        }
        let separator = if let [only] = places[..] { self.separator(only) } else { None };
        let of_row = |row: &'a Row| match separator {
            Some(separator) => {
                parted(row.cell(places[0]), separator).into_iter().map(|text| (text, "")).collect()
            }
            None => places.iter().map(|&place| (row.cell(place), row.look(place))).collect::<Vec<_>>(),
        };
        self.body.iter().map(|row| unlettered(&of_row(row))).collect()
    }

    /// What parts the choices, if a column has several in each cell.
    pub(super) fn separator(&self, place: usize) -> Option<&'static str> {
        if most(self.cells(place), |cell| cell.starts_with('[') && cell[1..].starts_with(QUOTES)) {
            return Some(",");
        }
        let name = words(self.headings.get(place)?);
        let is_plural = name.last().is_some_and(|word| word.ends_with(['s', 'i']) || word.ends_with("en"));
        let is_parted = |separator: &&str| most(self.cells(place), |cell| parted(cell, separator).len() > 1);
        let weak: &[&str] = if is_plural { &[" / ", ", ", ","] } else { &[] };
        [LETTERS, "\n", "|", ";"].iter().chain(weak).copied().find(is_parted)
    }

    /// Whether the cells of the choices say in most rows which is right.
    pub(super) fn has_marks(&self) -> bool {
        let choices = self.choices(Column::Choice);
        let mark = mark_of(&choices);
        most(&choices, |choices| !unmarked(choices, mark.as_ref()).1.is_empty())
    }

    /// Whether the column at `place` points to one of the choices or repeats it, and what that leaves open.
    pub(super) fn key_role(&self, place: usize) -> Option<(Column, Option<Doubt>)> {
        let fits = self.fits(place);
        let as_key = fits.from_one.max(fits.from_zero);
        if fits.as_text.max(as_key) * 2 < fits.rows.max(1) {
            return None;
        }
        let name = self.headings[place].to_lowercase();
        // The templates of Kahoot and Blooket say "answer(s)", and mean numbers from 1.
        let is_template = name.contains("(s)");
        let says_key = is_template || heading(self.headings[place]) == Heading::CorrectNumber;
        let says_index = name.contains("index") || name.contains("idx");
        let has_zero = fits.has_zero && !is_template;
        let role = if has_zero && !fits.has_last { Column::RightFromZero } else { Column::Right };
        Some(if fits.as_text > as_key && !says_key {
            (Column::Answer, None)
        } else if fits.as_text * 5 >= as_key * 4 && fits.differently && !says_key {
            (role, Some(Doubt::NumberOrText))
        } else if role == Column::RightFromZero && says_index {
            (role, None)
        } else if has_zero || says_index && fits.has_numbers && !fits.has_last {
            (role, Some(Doubt::CountsFromZero))
        } else {
            (role, None)
        })
    }

    fn fits(&self, place: usize) -> Fits {
        let mut fits = Fits::default();
        for (row, choices) in self.body.iter().zip(self.choices(Column::Choice)) {
            let (cell, texts) = (row.cell(place), unmarked(&choices, None).0);
            if cell.is_empty() || texts.iter().all(String::is_empty) {
                continue;
            }
            let spelled = key::spelled(cell, &texts);
            let [from_zero, from_one] = [0, 1].map(|first| key::pointed(cell, &texts, first));
            fits.rows += 1;
            fits.as_text += usize::from(spelled.is_some());
            fits.from_zero += usize::from(from_zero.is_some());
            fits.from_one += usize::from(from_one.is_some());
            fits.has_numbers |= from_zero != from_one;
            fits.has_zero |= from_zero.is_some() && from_one.is_none();
            fits.has_last |= from_zero.is_none() && from_one.is_some();
            fits.differently |=
                spelled.is_some() && from_one.or(from_zero).is_some_and(|key| Some(key) != spelled);
        }
        fits
    }

    /// Whether a column is empty, or numbers the rows, or has their bullets.
    pub(super) fn only_counts(&self, place: usize) -> bool {
        let numbers: Vec<Option<u32>> = self.cells(place).map(|cell| cell.parse().ok()).collect();
        let counts_up = |pair: &[Option<u32>]| {
            pair[0].is_some() && pair[1] == pair[0].map(|number| number.wrapping_add(1))
        };
        numbers.is_empty()
            || numbers == [Some(1)]
            || most(numbers.windows(2), counts_up)
            || most(self.cells(place), is_only_label)
    }

    /// Whether each value of a column stands there so many `times` on average, as topics and levels do.
    pub(super) fn repeats(&self, place: usize, times: usize) -> bool {
        let count = self.cells(place).count();
        count >= 2 * times && self.cells(place).collect::<HashSet<_>>().len() * times <= count
    }
}

/// In how many rows a column's cell can be read each way.
#[derive(Default)]
struct Fits {
    rows: usize,
    as_text: usize,
    from_zero: usize,
    from_one: usize,
    has_numbers: bool,
    /// Whether some key can only count from 0.
    has_zero: bool,
    /// Whether some key can only count from 1.
    has_last: bool,
    /// Whether in some row it is both a text and a key, which disagree.
    differently: bool,
}

pub(super) fn is_key_heading(heading: Heading) -> bool {
    matches!(heading, Heading::Correct | Heading::CorrectNumber)
}

pub(super) fn mark_of(choices: &[Vec<Choice>]) -> Option<Mark> {
    telling_mark(&choices.iter().map(Vec::as_slice).collect::<Vec<_>>())
}

/// In the place of a separator, for choices that have their letters.
const LETTERS: &str = "a) b)";

const QUOTES: [char; 2] = ['\'', '"'];

/// The choices in one cell, which a program may have written as `['red', 'blue']`.
fn parted<'a>(cell: &'a str, separator: &str) -> Vec<&'a str> {
    if separator == LETTERS {
        return lettered_row(cell, 0);
    }
    let Some(list) = cell.strip_prefix('[').and_then(|list| list.strip_suffix(']')) else {
        return cell.split(separator).take(26).map(str::trim).collect();
    };
    let is_quoted = list.starts_with(QUOTES);
    let commas = list
        .match_indices(separator)
        .map(|(at, _)| at)
        .filter(|&at| !is_quoted || list[..at].ends_with(QUOTES));
    let mut start = 0;
    let choice = |end: usize| {
        let text = &list[std::mem::replace(&mut start, end + separator.len())..end];
        text.trim().trim_matches(QUOTES)
    };
    commas.take(26).chain([list.len()]).map(choice).collect()
}

/// The choices of cells with their looks.
fn unlettered(cells: &[(&str, &str)]) -> Vec<Choice> {
    let filled = || cells.iter().enumerate().filter(|(_, (text, _))| !text.is_empty());
    let has_letter = |(place, (text, _)): (usize, &(&str, &str))| {
        after_letter(text, place).is_some_and(|rest| !rest.is_empty())
    };
    let are_lettered = filled().count() > 1 && filled().all(has_letter);
    let choice = |(place, &(text, look)): (usize, &(&str, &str))| {
        let marks = (!look.is_empty() && !text.is_empty()).then(|| Mark::Look(look.into()));
        Choice::new(after_letter(text, place).filter(|_| are_lettered).unwrap_or(text), Vec::from_iter(marks))
    };
    cells.iter().enumerate().map(choice).collect()
}
