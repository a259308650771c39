//! The columns of a table without a known header: a question, its answer and wrong ones, unless the cells say otherwise.

use super::Row;
use super::arrangement::Arrangement;
use crate::goose::truth_of;
use crate::questions::column::Column;
use crate::questions::fault::Doubt;
use crate::questions::key::is_letter;
use crate::questions::label::{after_letter, is_only_label};
use crate::questions::marks::Choice;
use crate::questions::vocabulary::{asks, is_number, most, word_count};

/// No key is looked for further right.
const MOST_AFTER_QUESTION: usize = 12;

/// A wrong answer is of the same kind as the right one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Number,
    Letter,
    Truth,
    Address,
    Words,
}

impl Kind {
    pub(super) fn of(cell: &str) -> Self {
        let is_file = [".png", ".jpg", ".jpeg", ".gif", ".svg", ".mp3"].iter().any(|end| cell.ends_with(end));
        if is_number(cell) {
            Self::Number
        } else if is_letter(cell) {
            Self::Letter
        } else if truth_of(cell).is_some() {
            Self::Truth
        } else if is_file || cell.starts_with("http") {
            Self::Address
        } else {
            Self::Words
        }
    }
}

impl Arrangement<'_> {
    pub(super) fn go_by_contents(&mut self) -> Option<Doubt> {
        let mut used: Vec<usize> = (0..self.columns.len()).filter(|&place| !self.is_empty(place)).collect();
        // "1, uno" is a pair of words, and "1, What is it?" is not.
        if let [first, second, ..] = used[..]
            && self.only_counts(first)
            && (used.len() > 2 || self.holds_questions(second) || most(self.cells(first), is_only_label))
        {
            used.remove(0);
        }
        let after_topic = used.len() > 2 && !self.holds_questions(used[0]) && self.repeats(used[0], 2);
        let asking = used.iter().position(|&place| most(self.cells(place), asks));
        let mut doubt = None;
        if let Some(later @ 1..) = asking.or(after_topic.then_some(1)) {
            doubt = Some(Doubt::WhichQuestion);
            if later + 1 == used.len() {
                used.rotate_right(1);
            } else {
                used.drain(..later);
            }
        }
        let [question, rest @ ..] = &used[..] else { return None };
        self.columns[*question] = Column::Question;
        let answer_doubt = self.find_right_choice(rest).unwrap_or_else(|| {
            self.go_by_places(used.iter().copied());
            self.doubt_of_places(*question, rest)
        });
        answer_doubt.or(doubt)
    }

    pub(super) fn go_by_places(&mut self, places: impl Iterator<Item = usize>) {
        let roles = [Column::Question, Column::Answer].into_iter().chain(std::iter::repeat(Column::Wrong));
        for (place, role) in places.zip(roles) {
            self.columns[place] = role;
        }
    }

    fn holds_questions(&self, place: usize) -> bool {
        let cells = self.body.iter().filter(|row| row.is_wide()).map(|row| row.cell(place));
        most(cells.filter(|cell| !cell.is_empty()), |cell| {
            asks(cell) || word_count(cell) >= 3 || cell.contains(['+', '×', '='])
        })
    }

    /// Looks for marks in the `rest` of the columns, or for one that points to another. Gives what that leaves open.
    fn find_right_choice(&mut self, rest: &[usize]) -> Option<Option<Doubt>> {
        let rest = &rest[..rest.len().min(MOST_AFTER_QUESTION)];
        let is_topic = |&&place: &&usize| self.repeats(place, 3) && self.only_words(place);
        let (answers, topics) = rest.split_at(rest.len() - rest.iter().rev().take_while(is_topic).count());
        if answers.len() > 1 {
            self.set(answers, Column::Choice);
            if self.has_marks() {
                return Some((!topics.is_empty()).then_some(Doubt::WhichAnswer));
            }
        }
        if rest.len() < 3 || self.body.len() < 2 {
            return None;
        }
        for index in (2..rest.len()).rev().chain([0]) {
            let choices = if index == 0 { &rest[1..] } else { &rest[..index] };
            self.set(rest, Column::Ignored);
            self.set(choices, Column::Choice);
            let has_numbers = |&place: &usize| most(self.cells(place), is_number);
            let (is_counted, is_sum) = (has_numbers(&rest[index]), rest.iter().all(has_numbers));
            let is_full = self.cells(rest[index]).count() * 2 > self.body.len();
            // Small sums have small answers, which are no keys.
            if let Some((role, doubt)) = self.key_role(rest[index])
                && is_full
                && !(index == 0 && role.is_key() && is_sum)
            {
                self.columns[rest[index]] = role;
                let is_plain = role == Column::Answer && (index == 0 || index + 1 == rest.len());
                let own =
                    if role.is_key() && is_counted { Doubt::CountsFromZero } else { Doubt::WhichAnswer };
                return Some(doubt.or((!is_plain).then_some(own)));
            }
        }
        None
    }

    fn only_words(&self, place: usize) -> bool {
        self.cells(place)
            .all(|cell| Kind::of(cell) == Kind::Words && Choice::new(cell, Vec::new()).is_plain())
    }

    /// What speaks against the first of the `rest` being the answer, and the others wrong ones.
    fn doubt_of_places(&self, question: usize, rest: &[usize]) -> Option<Doubt> {
        let [answer, wrong @ ..] = rest else { return None };
        let is_topic = |place: usize, times| self.repeats(place, times) && self.only_words(place);
        if wrong.is_empty() {
            let has_choices =
                self.separator(*answer).is_some_and(|separator| separator != ";" && separator != "\n");
            return (has_choices || is_topic(*answer, 5)).then_some(Doubt::WhichAnswer);
        }
        let has_topic = wrong.iter().any(|&place| is_topic(place, 2)) != is_topic(*answer, 2);
        let is_lettered = most(self.cells(wrong[0]), |cell| after_letter(cell, 1).is_some());
        let is_marked =
            |row: &Row| rest.iter().any(|&place| !Choice::new(row.cell(place), Vec::new()).is_plain());
        if is_lettered || most(self.body, is_marked) {
            Some(Doubt::WhichAnswer)
        } else if has_topic || !self.holds_questions(question) || self.has_odd_rows(*answer, wrong) {
            Some(Doubt::ExtraColumns)
        } else {
            None
        }
    }

    /// Whether in half of the rows some `wrong` answer is none: it is the right one, or of another kind or length.
    pub(super) fn has_odd_rows(&self, answer: usize, wrong: &[usize]) -> bool {
        let is_odd = |right: &str, other: &str| {
            let (shorter, longer) = (right.len().min(other.len()), right.len().max(other.len()));
            right == other || Kind::of(right) != Kind::of(other) || longer > 2 * shorter + 12
        };
        let verdict = |row: &Row| {
            let mut others =
                wrong.iter().map(|&place| row.cell(place)).filter(|cell| !cell.is_empty()).peekable();
            others.peek().filter(|_| !row.cell(answer).is_empty())?;
            Some(others.any(|other| is_odd(row.cell(answer), other)))
        };
        let verdicts: Vec<bool> = self.body.iter().filter_map(verdict).collect();
        !verdicts.is_empty() && !most(verdicts, |is_odd| !is_odd)
    }
}
