//! The columns of a table with a known header.

use super::arrangement::{Arrangement, is_key_heading};
use super::rows::tick;
use crate::questions::column::{Column, are_usable};
use crate::questions::fault::Doubt;
use crate::questions::heading::{Heading, choice_number, heading};
use crate::questions::key::is_letter;
use crate::questions::vocabulary::{asks, is_number, most};

/// Each is compared with every choice of every row.
const MOST_KEYS: usize = 8;

impl Arrangement<'_> {
    pub(super) fn go_by_headings(&mut self) -> Option<Doubt> {
        let headings = self.kinds_of_headings();
        let headed = |wanted: Heading| -> Vec<usize> {
            (0..headings.len()).filter(|&place| headings[place] == wanted).collect()
        };
        let mut correct: Vec<usize> =
            (0..headings.len()).filter(|&place| is_key_heading(headings[place])).collect();
        let (mut answers, mut choices) = (headed(Heading::Answer), headed(Heading::Choice));
        let mut fronts = headed(Heading::Front);
        let mut doubt = None;
        match (&answers[..], &choices[..], &correct[..]) {
            // In "Q, A" there is nothing to choose among.
            ([], &[only], []) if self.separator(only).is_none() => answers = std::mem::take(&mut choices),
            // "Answer, Answer, Answer".
            ([first, _, .., last], _, []) if self.headings[*first] == self.headings[*last] => {
                choices.append(&mut answers);
            }
            // The last column says of each answer whether it is right.
            (&[answer], [], &[ticks]) | ([], &[answer], &[ticks])
                if self.holds_ticks(ticks) && self.separator(answer).is_none() =>
            {
                (correct, choices, doubt) = (vec![answer], Vec::new(), Some(Doubt::WhichAnswer));
            }
            (&[list], [], [_]) if self.separator(list).is_some() => choices.append(&mut answers),
            ([_, _, ..], _, [_, ..]) => choices.append(&mut answers),
            _ => {}
        }
        if !correct.is_empty() {
            answers = correct;
        }
        // A list of words is headed by its two languages.
        if let [front, back] = headed(Heading::Language)[..]
            && answers.is_empty()
        {
            fronts.push(front);
            answers.push(back);
        }
        answers.truncate(MOST_KEYS);
        self.set(&answers, Column::Answer);
        self.set(&choices, Column::Choice);
        self.set(&headed(Heading::Wrong), Column::Wrong);

        let question_doubt = self.find_question(&headed(Heading::Question), &fronts);
        let mut unknown = [headed(Heading::Unknown), headed(Heading::Language)].concat();
        unknown.retain(|&place| self.columns[place] == Column::Ignored && !self.only_numbers_rows(place));
        unknown.truncate(MOST_KEYS);
        answers.retain(|&place| self.columns[place] == Column::Answer);
        let answer_doubt = match (answers.is_empty(), choices.is_empty()) {
            (false, false) => self.settle_keys(&answers),
            (false, true) => self.find_choices(answers[0], &unknown),
            (true, _) => self.find_answer(&unknown),
        };
        let alternatives_doubt = self.take_alternatives(&headed(Heading::Alternative), &headings);
        if !are_usable(&self.columns) {
            self.columns.fill(Column::Ignored);
            self.go_by_places(0..self.columns.len());
            return Some(Doubt::WhichQuestion);
        }
        let rows_doubt = self.has_row_for_each_choice().then_some(Doubt::WhichAnswer);
        question_doubt.or(doubt).or(answer_doubt).or(alternatives_doubt).or(rows_doubt)
    }

    /// A heading such as "Choices" may be merged over several columns.
    fn kinds_of_headings(&self) -> Vec<Heading> {
        let mut kinds: Vec<Heading> = Vec::new();
        for (place, text) in self.headings.iter().enumerate() {
            let is_full = self.cells(place).count() * 2 > self.body.len();
            let goes_on = text.is_empty()
                && is_full
                && self.headings[..place].iter().all(|left| choice_number(left).is_none());
            kinds.push(match kinds.last() {
                Some(&left @ (Heading::Choice | Heading::Wrong)) if goes_on => left,
                Some(&left) if text.is_empty() && is_key_heading(left) && !self.is_empty(place) => left,
                _ => heading(text),
            });
        }
        kinds
    }

    fn only_numbers_rows(&self, place: usize) -> bool {
        self.is_empty(place) || self.only_counts(place) && !self.columns[..place].contains(&Column::Question)
    }

    fn holds_ticks(&self, place: usize) -> bool {
        self.cells(place).all(|cell| tick(cell).is_some())
    }

    /// Takes a column that is headed as a question, or else as a card's front, or else one that is left over.
    fn find_question(&mut self, headed: &[usize], fronts: &[usize]) -> Option<Doubt> {
        let mut left_over = self.places(Column::Ignored);
        left_over.retain(|&place| !most(self.cells(place), is_number));
        // The questions are missing, and a topic must not stand in for them.
        if !headed.is_empty() && headed.iter().all(|&place| self.is_empty(place)) {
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

    /// Decides whether the `answers` point to the choices, repeat the right one, or are a choice of their own.
    fn settle_keys(&mut self, answers: &[usize]) -> Option<Doubt> {
        let choices = self.places(Column::Choice);
        if answers.len() == choices.len()
            && answers.len() > 1
            && answers.iter().all(|&place| self.holds_ticks(place))
        {
            self.set(answers, Column::Right);
            return None;
        }
        let roles: Vec<_> = answers.iter().map(|&place| self.key_role(place)).collect();
        if roles.iter().any(Option::is_some) {
            for (&place, role) in answers.iter().zip(&roles) {
                self.columns[place] = role.map_or(Column::Ignored, |(role, _)| role);
            }
            return roles.into_iter().flatten().find_map(|(_, doubt)| doubt);
        }
        if answers.iter().all(|&place| self.is_empty(place)) {
            self.set(answers, Column::Ignored);
            return self.find_answer(&[]);
        }
        self.set(&choices, Column::Wrong);
        let is_among_them = answers[0] < *choices.first()? || choices.len() <= 3;
        (!is_among_them || self.has_odd_rows(answers[0], &choices)).then_some(Doubt::WhichAnswer)
    }

    /// For an answer that may point to columns with `unknown` headings.
    fn find_choices(&mut self, answer: usize, unknown: &[usize]) -> Option<Doubt> {
        if self.has(Column::Wrong) {
            return None;
        }
        if unknown.len() > 1 {
            self.set(unknown, Column::Choice);
            if let Some((role, doubt)) = self.key_role(answer) {
                self.columns[answer] = role;
                return doubt.or(role.is_key().then_some(Doubt::WhichAnswer));
            }
            self.set(unknown, Column::Ignored);
        }
        // Letters for answers are the key to choices that were not found.
        let is_key = most(self.cells(answer), is_letter) && self.repeats(answer, 2);
        (is_key && self.columns.len() > 2).then_some(Doubt::WhichAnswer)
    }

    /// For a table in which no heading says where the right answers are.
    fn find_answer(&mut self, unknown: &[usize]) -> Option<Doubt> {
        let choices = [self.places(Column::Choice), self.places(Column::Wrong)].concat();
        let Some(&first) = choices.first() else {
            let question = self.columns.iter().position(|&role| role == Column::Question);
            self.columns[*unknown.iter().find(|&&place| Some(place) > question)?] = Column::Answer;
            return Some(Doubt::WhichAnswer);
        };
        if self.has_marks() {
            return None;
        }
        // A column of points or levels may fit as well as the key, which is more likely the last.
        let mut keys: Vec<_> =
            unknown.iter().filter_map(|&place| Some((place, self.key_role(place)?))).collect();
        if !keys.iter().all(|&(place, _)| most(self.cells(place), is_letter)) {
            keys.drain(..keys.len() - 1);
        }
        for &(place, (role, _)) in &keys {
            self.columns[place] = role;
        }
        if let Some((_, (_, doubt))) = keys.first() {
            return doubt.or(Some(Doubt::WhichAnswer));
        }
        self.set(&choices, Column::Wrong);
        self.columns[first] = Column::Answer;
        Some(Doubt::WhichAnswer)
    }

    /// Several alternatives to a "Correct answer" may be the wrong ones.
    fn take_alternatives(&mut self, alternatives: &[usize], headings: &[Heading]) -> Option<Doubt> {
        if self.has(Column::Choice)
            || self.has(Column::Wrong)
            || alternatives.iter().any(|&place| self.columns[place] != Column::Ignored)
        {
            return None;
        }
        self.set(alternatives, Column::Answer);
        (alternatives.len() > 1 && headings.contains(&Heading::Correct)).then_some(Doubt::Alternatives)
    }

    /// Whether most rows go on with the question of the row above.
    fn has_row_for_each_choice(&self) -> bool {
        let question = self.columns.iter().position(|&role| role == Column::Question).unwrap_or(0);
        let goes_on = |pair: &[super::Row]| {
            let ask = pair[1].cell(question);
            pair[0].cells != pair[1].cells && (ask.is_empty() || ask == pair[0].cell(question))
        };
        let rows: Vec<_> = self.body.windows(2).filter(|pair| pair[1].width() > question + 1).collect();
        let has_one_answer =
            self.has(Column::Answer) && !self.has(Column::Choice) && !self.has(Column::Wrong);
        has_one_answer && rows.len() > 2 && !self.is_empty(question) && most(rows, goes_on)
    }
}
