//! Decides what each column of a table is: by its heading, or without a header by its place and contents.

use super::column::{Column, ReadColumn, are_usable};
use super::fault::{Doubt, ListError};
use super::heading::{Header, Heading, choice_number, find_header};
use super::key::chosen;
use super::lines::is_list_mark;
use super::table::{Row, Table, asks, most};
use crate::text::{excerpt, name_key};

/// A table in its parts.
pub(super) struct Arrangement<'a> {
    pub(super) header: Option<&'a Row>,
    /// The rows under the header.
    pub(super) body: &'a [Row],
    pub(super) columns: Vec<Column>,
    /// For each column, the number or letter that ends its heading. Empty unless every choice has one.
    choice_numbers: Vec<Option<char>>,
}

impl<'a> Arrangement<'a> {
    pub(super) fn of(table: &'a Table, given: Option<&[Column]>) -> Result<Self, ListError> {
        let header = if table.declared.is_some() { None } else { find_header(&table.rows) };
        let mut arrangement = Self {
            header: header.as_ref().map(|header| &table.rows[header.index]),
            body: &table.rows[header.as_ref().map_or(0, |header| header.index + 1)..],
            columns: Vec::new(),
            choice_numbers: Vec::new(),
        };
        let width = arrangement.body.iter().chain(arrangement.header).map(Row::width).max().unwrap_or(0);
        arrangement.columns = vec![Column::Ignored; width];
        let doubt = match (given.or(table.declared.as_deref()), header) {
            (Some(given), _) => {
                arrangement.columns.splice(..given.len().min(width), given.iter().copied());
                arrangement.number_choices();
                None
            }
            (None, Some(header)) => arrangement.go_by_headings(&header),
            (None, None) => arrangement.go_by_contents(),
        };
        match doubt {
            Some(doubt) => Err(ListError::Ambiguous { doubt, columns: arrangement.described() }),
            None => Ok(arrangement),
        }
    }

    pub(super) fn described(&self) -> Vec<ReadColumn> {
        let describe = |(place, &role)| ReadColumn {
            role,
            heading: excerpt(self.header.map_or("", |header| header.cell(place))),
            example: excerpt(self.cells(place).next().unwrap_or_default()),
        };
        self.columns.iter().enumerate().map(describe).collect()
    }

    /// Those of a column that hold something.
    fn cells(&self, place: usize) -> impl Iterator<Item = &'a str> + use<'a> {
        self.body.iter().map(move |row| row.cell(place)).filter(|cell| !cell.is_empty())
    }

    /// The choices of a row, in the order of their headings' numbers or letters, which a key goes by.
    pub(super) fn choices(&self, row: &Row) -> Vec<String> {
        let mut places = self.places(Column::Choice);
        places.sort_by_key(|&place| self.choice_numbers.get(place));
        places.into_iter().map(|place| row.cell(place).to_owned()).collect()
    }

    fn places(&self, role: Column) -> Vec<usize> {
        (0..self.columns.len()).filter(|&place| self.columns[place] == role).collect()
    }

    fn set(&mut self, places: &[usize], role: Column) {
        for &place in places {
            self.columns[place] = role;
        }
    }

    fn number_choices(&mut self) {
        let Some(header) = self.header else { return };
        let numbers: Vec<_> =
            (0..self.columns.len()).map(|place| choice_number(header.cell(place))).collect();
        if self.places(Column::Choice).into_iter().all(|place| numbers[place].is_some()) {
            self.choice_numbers = numbers;
        }
    }

    fn go_by_headings(&mut self, header: &Header) -> Option<Doubt> {
        let headed = |wanted: &[Heading]| -> Vec<usize> {
            (0..header.headings.len()).filter(|&place| wanted.contains(&header.headings[place])).collect()
        };
        let correct = headed(&[Heading::Correct, Heading::CorrectNumber]);
        let mut answers = headed(&[Heading::Answer]);
        let mut choices = headed(&[Heading::Choice]);
        // In "Q, A" and in "Question, Answer 1, Wrong answer" there is nothing to choose among.
        if choices.len() == 1 && answers.is_empty() && correct.is_empty() {
            answers = std::mem::take(&mut choices);
        }
        let mut fronts = headed(&[Heading::Front]);
        // A list of words is headed by its two languages.
        if let [front, back] = headed(&[Heading::Language])[..]
            && answers.is_empty()
        {
            fronts.push(front);
            answers.push(back);
        }
        if !correct.is_empty() {
            if answers.len() > 1 {
                choices.append(&mut answers);
            }
            answers = correct;
        }
        self.set(&answers, Column::Answer);
        self.set(&choices, Column::Choice);
        self.set(&headed(&[Heading::Wrong]), Column::Wrong);
        self.number_choices();

        let question_doubt = self.find_question(&headed(&[Heading::Question]), &fronts);
        let answer_doubt = match answers[..] {
            [] => self.propose_first_as_answer(),
            [key] if !choices.is_empty() => self.settle_key(key, header.headings[key]),
            _ => None,
        };
        if !are_usable(&self.columns) {
            self.columns.fill(Column::Ignored);
            self.go_by_places(0..self.columns.len());
            return Some(Doubt::WhichQuestion);
        }
        question_doubt.or(answer_doubt)
    }

    /// Takes a column that is headed as a question, or else as a card's front, or else one that is left over.
    fn find_question(&mut self, headed: &[usize], fronts: &[usize]) -> Option<Doubt> {
        let is_empty = |place: usize| self.cells(place).next().is_none();
        let is_numbers = |place: usize| most(self.cells(place), |cell| cell.parse::<f64>().is_ok());
        let mut left_over = self.places(Column::Ignored);
        left_over.retain(|&place| !is_numbers(place));
        // The questions are missing, and a topic must not stand in for them.
        if !headed.is_empty() && headed.iter().all(|&place| is_empty(place)) {
            left_over.clear();
        }

        let mut candidates = Vec::new();
        for group in [headed, fronts, &left_over] {
            if candidates.is_empty() {
                candidates.extend(group.iter().copied().filter(|&place| !self.only_counts(place)));
            }
        }
        if candidates.is_empty() {
            candidates.extend(headed.iter().chain(fronts).take(1));
        }
        let asking = candidates.iter().find(|&&place| most(self.cells(place), asks));
        self.columns[*asking.or(candidates.first()).unwrap_or(&0)] = Column::Question;
        (candidates.len() != 1 && !self.body.is_empty()).then_some(Doubt::WhichQuestion)
    }

    /// For choices of which no column says the right one.
    fn propose_first_as_answer(&mut self) -> Option<Doubt> {
        let mut choices = self.places(Column::Choice);
        choices.extend(self.places(Column::Wrong));
        let first = *choices.first()?;
        let is_key =
            |&place: &usize| place > first && self.fits(place).as_key > self.cells(place).count() / 2;
        if let Some(key) = self.places(Column::Ignored).into_iter().rev().find(is_key) {
            self.columns[key] = Column::Right;
        } else {
            self.set(&choices, Column::Wrong);
            self.columns[first] = Column::Answer;
        }
        Some(Doubt::WhichAnswer)
    }

    /// Decides whether the column at `place` holds keys, repeats the right choice, or is a choice of its own.
    fn settle_key(&mut self, place: usize, heading: Heading) -> Option<Doubt> {
        let fits = self.fits(place);
        let rows = self.cells(place).count();
        let zeros = self.cells(place).filter(|&cell| cell == "0").count();
        if fits.as_text > fits.as_key && fits.as_text * 2 >= rows {
            return None;
        }
        if (fits.as_key + zeros) * 2 < rows || rows == 0 {
            self.set(&self.places(Column::Choice), Column::Wrong);
            return None;
        }
        self.columns[place] = Column::Right;
        // The templates of Kahoot and Blooket say "answer(s)", and mean numbers.
        let is_template = self.header.is_some_and(|header| header.cell(place).contains("(s)"));
        let says_key = heading == Heading::CorrectNumber || is_template;
        if zeros > 0 && zeros * 10 > rows && !is_template {
            Some(Doubt::CountsFromZero)
        } else if fits.as_text == fits.as_key && fits.differently && !says_key {
            Some(Doubt::NumberOrText)
        } else {
            None
        }
    }

    fn fits(&self, place: usize) -> Fits {
        let mut fits = Fits::default();
        for row in self.body.iter().filter(|row| !row.cell(place).is_empty()) {
            let choices = self.choices(row);
            let text = name_key(row.cell(place));
            let is_text = choices.iter().any(|choice| name_key(choice) == text);
            let chosen = chosen(row.cell(place), &choices);
            fits.as_text += usize::from(is_text);
            fits.as_key += usize::from(chosen.is_some());
            fits.differently |= is_text && chosen.is_some_and(|chosen| name_key(&chosen[0]) != text);
        }
        fits
    }

    /// The question, its answer and wrong choices, unless the cells say otherwise.
    fn go_by_contents(&mut self) -> Option<Doubt> {
        let mut used: Vec<usize> =
            (0..self.columns.len()).filter(|&place| self.cells(place).next().is_some()).collect();
        // "1, uno" is a pair of words, and "1, What is it?" is not.
        if let [first, second, ..] = used[..]
            && self.only_counts(first)
            && (used.len() > 2 || most(self.cells(second), asks) || most(self.cells(first), is_list_mark))
        {
            used.remove(0);
        }
        let asking = used.iter().position(|&place| most(self.cells(place), asks));
        let mut doubt = None;
        if let Some(later @ 1..) = asking {
            doubt = Some(Doubt::WhichQuestion);
            if later + 1 == used.len() {
                used.rotate_right(1);
            } else {
                used.drain(..later);
            }
        }
        self.go_by_places(used.iter().copied());
        doubt.or(self.propose_key(&used))
    }

    fn go_by_places(&mut self, places: impl Iterator<Item = usize>) {
        let roles = [Column::Question, Column::Answer].into_iter().chain(std::iter::repeat(Column::Wrong));
        for (place, role) in places.zip(roles) {
            self.columns[place] = role;
        }
    }

    /// Looks for a column, last or just after the question, that points to one of the others in nearly every row.
    fn propose_key(&mut self, used: &[usize]) -> Option<Doubt> {
        let [_, first, _, .., last] = *used else { return None };
        let by_place = self.columns.clone();
        for key in [last, first] {
            self.set(&used[1..], Column::Choice);
            self.columns[key] = Column::Answer;
            let fits = self.fits(key);
            let enough = (self.body.len() * 4).div_ceil(5).max(2);
            let is_sum = |row: &Row| {
                row.cells_of(&self.columns, Column::Choice).iter().all(|cell| cell.parse::<u32>().is_ok())
            };
            if fits.as_text >= enough && key == last {
                return Some(Doubt::WhichAnswer);
            }
            // Small sums have small answers, which are no keys.
            if fits.as_key >= enough && fits.as_text < enough && !(key == first && most(self.body, is_sum)) {
                self.columns[key] = Column::Right;
                return Some(Doubt::WhichAnswer);
            }
        }
        self.columns = by_place;
        None
    }

    /// Whether a column is empty, or numbers the rows, or has their bullets.
    fn only_counts(&self, place: usize) -> bool {
        let numbers: Vec<Option<u32>> = self.cells(place).map(|cell| cell.parse().ok()).collect();
        let counts_up = |pair: &[Option<u32>]| {
            pair[0].is_some() && pair[1] == pair[0].map(|number| number.wrapping_add(1))
        };
        numbers.is_empty()
            || numbers == [Some(1)]
            || most(numbers.windows(2), counts_up)
            || most(self.cells(place), is_list_mark)
    }
}

/// In how many rows a column's cell can be read each way.
#[derive(Default)]
struct Fits {
    as_key: usize,
    as_text: usize,
    /// Whether in some row both readings are possible and disagree.
    differently: bool,
}

/// The refusal of lines that may be a table.
pub(super) fn table_or_lines(table: &Table) -> ListError {
    let columns = match Arrangement::of(table, None) {
        Ok(arrangement) => arrangement.described(),
        Err(ListError::Ambiguous { columns, .. }) => columns,
        Err(other) => return other,
    };
    ListError::Ambiguous { doubt: Doubt::TableOrLines, columns }
}
