//! A new board in the making, which is kept fun to play while it is changed at random.

use std::ops::RangeInclusive;

use super::Lean;
use super::question_squares::QuestionSquares;
use crate::chance::Generator;
use crate::goose::{Board, CellDescription, Description, Overshoot, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum DraftCell {
    On(u16),
    Back(u16),
    Again,
    Rest,
}

/// What stays the same while a draft is changed.
#[derive(Clone, Copy, Debug)]
pub(super) struct DraftFrame {
    pub(super) size: u16,
    pub(super) overshoot: Overshoot,
    /// How many squares are kept free for texts.
    pub(super) texts: usize,
    /// The farthest that a cell moves a player.
    pub(super) longest_move: u16,
    /// The percentage of the squares that ask at first. Only a quiz with turns has any.
    pub(super) asking_percent: usize,
    /// Whether it is a quiz in which every team answers. Then no square asks, and none is a rest.
    pub(super) together: bool,
}

impl DraftFrame {
    fn is_quiz(self) -> bool {
        self.together || self.asking_percent > 0
    }

    /// One cell of each kind that it may have.
    fn kinds(self) -> &'static [DraftCell] {
        const KINDS: [DraftCell; 4] =
            [DraftCell::On(1), DraftCell::Back(1), DraftCell::Again, DraftCell::Rest];
        if self.together { &KINDS[..3] } else { &KINDS }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Draft {
    frame: DraftFrame,
    /// In the order of their squares.
    cells: Vec<(u16, DraftCell)>,
    /// None, unless it is a quiz with turns.
    questions: QuestionSquares,
}

/// How many squares may act: a sixth to a third, whether or not one counts Start and the last square.
fn acting(size: u16) -> RangeInclusive<usize> {
    let size = usize::from(size);
    (size + 1).div_ceil(6).max(4)..=((size - 1) / 3).max(4)
}

/// The most texts that a board of this size has room for.
pub(in crate::design) fn room_for_texts(size: u16) -> usize {
    usize::from(size) - 1 - acting(size).start()
}

fn between(random: &mut Generator, low: u16, high: u16) -> u16 {
    low + random.below(u32::from(high - low) + 1) as u16
}

impl Draft {
    /// Nearly a third of the squares act, or a fifth in a quiz, evenly spaced, and each kind about as often.
    pub(super) fn new(frame: DraftFrame, random: &mut Generator) -> Self {
        let DraftFrame { size, texts, .. } = frame;
        let tenths = if frame.is_quiz() { 2 } else { 3 };
        let count =
            (usize::from(size) * tenths / 10).min(usize::from(size) - 1 - texts).max(*acting(size).start());
        let square = |nth: usize| (1 + (2 * nth + 1) * (usize::from(size) - 1) / (2 * count)) as u16;
        let cells = (0..count).map(|nth| (square(nth), DraftCell::Again)).collect();
        let mut draft = Self { frame, cells, questions: QuestionSquares::default() };
        for first in (0..count).step_by(frame.kinds().len()) {
            let mut kinds = frame.kinds().to_vec();
            if frame.is_quiz() && count - first < kinds.len() {
                // It might be left without a cell that leads on to match it.
                kinds.retain(|&kind| kind != DraftCell::Back(1));
            }
            for cell in draft.cells.iter_mut().skip(first).take(frame.kinds().len()) {
                cell.1 = kinds.remove(random.below(kinds.len() as u32) as usize);
            }
        }
        let longest = frame.longest_move.min(6);
        // No two cells are neighbours, so with moves by one it is sound so far.
        for index in (0..3 * count).map(|nth| nth % count) {
            let mut other = draft.clone();
            other.cells[index] = match draft.cells[index] {
                (at, DraftCell::On(_)) => (at, DraftCell::On(between(random, 2, longest))),
                (at, DraftCell::Back(_)) => (at, DraftCell::Back(between(random, 2, longest))),
                (at, action) => (at + between(random, 0, 2) - 1, action),
            };
            if other.is_sound() {
                draft = other;
            }
        }
        let asking = (usize::from(size) * frame.asking_percent).div_ceil(100);
        draft.questions = QuestionSquares::new(&draft.free_squares(), asking, size);
        draft
    }

    /// The squares between Start and the last that may ask. No cell is on one, or leads to it.
    fn free_squares(&self) -> Vec<Square> {
        let mut is_free = vec![true; usize::from(self.frame.size)];
        for &(at, cell) in &self.cells {
            is_free[usize::from(at)] = false;
            match cell {
                DraftCell::On(by) => is_free[usize::from(at + by)] = false,
                DraftCell::Back(by) => is_free[usize::from(at - by)] = false,
                DraftCell::Again | DraftCell::Rest => {}
            }
        }
        (1..self.frame.size).map(Square).filter(|square| is_free[square.index()]).collect()
    }

    pub(super) fn cells(&self) -> usize {
        self.cells.len()
    }

    /// Changes one cell, or one question square.
    pub(super) fn vary(&mut self, lean: Lean, random: &mut Generator) {
        if self.frame.asking_percent == 0 {
            return self.vary_cell(lean, random);
        }
        for _ in 0..100 {
            let mut other = self.clone();
            if random.below(2) == 0 {
                other.questions.vary(&self.free_squares(), lean, random);
            } else {
                other.vary_cell(lean, random);
                other.questions.make_way(&other.free_squares());
            }
            let clumping = |draft: &Self| draft.questions.clumping(self.frame.size);
            if !other.questions.0.is_empty() && clumping(&other) <= clumping(self) {
                *self = other;
                return;
            }
        }
    }

    /// Changes, shifts, adds or takes away one cell. It gives up if that keeps spoiling the board.
    fn vary_cell(&mut self, lean: Lean, random: &mut Generator) {
        for _ in 0..100 {
            let mut cells = self.cells.clone();
            let index = random.below(cells.len() as u32) as usize;
            match random.below(8) {
                0..4 => cells[index].1 = self.any_cell(lean, random),
                4 => cells[index].0 += 1,
                5 => cells[index].0 -= 1,
                6 => cells.push((between(random, 1, self.frame.size - 1), self.any_cell(lean, random))),
                _ => drop(cells.remove(index)),
            }
            cells.sort_by_key(|&(at, _)| at);
            let other = Self { frame: self.frame, cells, questions: self.questions.clone() };
            if other.cells != self.cells && other.is_sound() {
                *self = other;
                return;
            }
        }
    }

    fn any_cell(&self, lean: Lean, random: &mut Generator) -> DraftCell {
        let longest = self.frame.longest_move.min(self.frame.size / 2);
        let [one, other] = [(); 2].map(|()| between(random, 2, longest));
        match (lean, random.below(6)) {
            (Lean::Longer, 0..5) => DraftCell::Back(one.max(other)),
            (Lean::Shorter, 0..5) => DraftCell::On(one.max(other)),
            (_, 0..2) => DraftCell::On(one),
            (_, 2..4) => DraftCell::Back(one),
            _ if self.frame.together || random.below(2) == 0 => DraftCell::Again,
            _ => DraftCell::Rest,
        }
    }

    /// Whether enough squares act, neither side by side nor far apart, with a fair share of each kind, and
    /// whether every move leads to a square that does nothing more. In a quiz, no more lead back than on.
    fn is_sound(&self) -> bool {
        let count = self.cells.len();
        let squares = || self.cells.iter().map(|&(at, _)| at);
        let widest = (2 * self.frame.size / count.max(1) as u16).min(9);
        let mut gaps = squares().zip(squares().skip(1)).map(|(one, next)| next - one);
        let is_plain = |square| self.cells.binary_search_by_key(&square, |&(at, _)| at).is_err();
        let mut kinds = [0; 4];
        let leads_to_plain_squares = self.cells.iter().all(|&(at, action)| {
            let (kind, sound) = match action {
                DraftCell::On(by) => (0, at + by < self.frame.size && is_plain(at + by)),
                DraftCell::Back(by) => (1, by <= at && is_plain(at - by)),
                DraftCell::Again => (2, true),
                DraftCell::Rest => (3, true),
            };
            kinds[kind] += 1;
            sound
        });
        let [on, back, ..] = kinds;
        leads_to_plain_squares
            && (!self.frame.is_quiz() || back <= on)
            && acting(self.frame.size).contains(&count)
            && count + self.frame.texts < usize::from(self.frame.size)
            && kinds.iter().take(self.frame.kinds().len()).all(|&of_kind| of_kind >= count.div_ceil(10))
            && gaps.all(|gap| (2..=widest).contains(&gap))
            && (1..=widest).contains(&self.cells[0].0)
            && (self.frame.size - widest..self.frame.size).contains(&self.cells[count - 1].0)
    }

    /// The `blank` board with these cells.
    pub(super) fn board(&self, blank: &Description) -> Board {
        let cell = |&(at, action): &(u16, DraftCell)| {
            let plain = CellDescription { at: Square(at), ..CellDescription::default() };
            match action {
                DraftCell::On(by) => CellDescription { shift: Some(by as i16), ..plain },
                DraftCell::Back(by) => CellDescription { shift: Some(-(by as i16)), ..plain },
                DraftCell::Again => CellDescription { again: true, ..plain },
                DraftCell::Rest => CellDescription { rest: Some(1), ..plain },
            }
        };
        let description = Description {
            size: self.frame.size,
            overshoot: self.frame.overshoot,
            cells: self.cells.iter().map(cell).collect(),
            question_squares: self.questions.0.clone(),
            ..blank.clone()
        };
        Board::new(description).expect("no cell of a draft passes a player on, and no two are neighbours")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draft_of_any_size_begins_sound_and_stays_so() {
        let mut random = Generator::new(1);
        for size in (*crate::design::options::SQUARES.start()..130).chain([499, 1000]) {
            for (texts, asking_percent, together) in
                [(0, 0, false), (room_for_texts(size), 0, false), (0, 55, false), (0, 0, true)]
            {
                let frame = DraftFrame {
                    size,
                    overshoot: Overshoot::Win,
                    texts,
                    longest_move: 12,
                    asking_percent,
                    together,
                };
                let mut draft = Draft::new(frame, &mut random);
                for lean in [Lean::Longer, Lean::Shorter, Lean::Neither] {
                    assert!(draft.is_sound(), "{draft:?}");
                    draft.vary(lean, &mut random);
                }
            }
        }
    }
}
