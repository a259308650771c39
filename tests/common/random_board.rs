//! Board files drawn at random, for tests that hold one part of the program against another.

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

const QUESTION: &str = "\n[[question]]\nask = \"What is 7 × 8?\"\nanswer = 56\n";

/// A board file of 2 to `max_size` squares, with any rules, and from no special cells to little else.
/// It is valid, except that a move on it may never come to rest or a turn never pass, for which it is refused.
pub fn random_board_file(seed: u64, max_size: u16) -> String {
    let draft = BoardDraft::drawn(seed, max_size);
    draft.keys + &draft.tables
}

/// The same board, with questions on about half of its plain squares if its turns are strict.
#[allow(dead_code, reason = "not every test that shares this file has quizzes")]
pub fn random_quiz_file(seed: u64, max_size: u16) -> String {
    let mut draft = BoardDraft::drawn(seed, max_size);
    let mut squares = draft.plain[1..].to_vec();
    squares.retain(|at| !draft.with_text.contains(at) && !draft.one_in(2));
    if draft.strict && !squares.is_empty() {
        let right_percent = draft.pick(&[20, 50, 75, 75, 100]);
        draft.set("question_squares", squares);
        draft.set("right_percent", right_percent);
        draft.tables += QUESTION;
    }
    draft.keys + &draft.tables
}

/// A board on which everyone answers every question, with whatever rules and cells such a board can have.
#[allow(dead_code, reason = "not every test that shares this file has quizzes")]
pub fn random_together_file(seed: u64, max_size: u16) -> String {
    let mut draft =
        BoardDraft { strict: true, sharing: true, together: true, ..BoardDraft::new(seed, max_size) };
    draft.add_rules();
    draft.add_cells();
    draft.add_openings();
    let right_percent = draft.pick(&[20, 50, 75, 75, 100]);
    draft.set("right_percent", right_percent);
    draft.keys + &draft.tables + QUESTION
}

struct BoardDraft {
    stream: Pcg32,
    size: usize,
    dice: usize,
    sides: usize,
    strict: bool,
    sharing: bool,
    together: bool,
    /// The squares without effect, Start among them.
    plain: Vec<usize>,
    /// The rests and traps.
    holding: Vec<usize>,
    with_text: Vec<usize>,
    keys: String,
    tables: String,
}

impl BoardDraft {
    fn drawn(seed: u64, max_size: u16) -> Self {
        let mut draft = Self::new(seed, max_size);
        draft.add_rules();
        draft.add_cells();
        draft.add_head_starts();
        draft.add_openings();
        if seed % 5 < 2 {
            draft.set("stalemate", "release");
        }
        draft
    }

    fn new(seed: u64, max_size: u16) -> Self {
        let mut stream = Pcg32::seed_from_u64(seed);
        let mut below = |bound: usize| stream.next_u32() as usize % bound;
        let (size, dice) = (2 + below(usize::from(max_size.max(2)) - 1), 1 + below(3));
        let sides = [6, 6, 2, 3, 4, 2 + below(20 / dice - 1)][below(6)];
        let (strict, sharing) = (below(5) > 0, below(3) == 0);
        let keys = format!("size = {size}\ndice = {dice}\nsides = {sides}\n");
        let (plain, holding, tables) = (vec![0], Vec::new(), String::new());
        Self {
            stream,
            size,
            dice,
            sides,
            strict,
            sharing,
            together: false,
            plain,
            holding,
            with_text: Vec::new(),
            keys,
            tables,
        }
    }

    fn below(&mut self, bound: usize) -> usize {
        self.stream.next_u32() as usize % bound
    }

    fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Text comes out in quotes, and lists in brackets.
    fn set(&mut self, key: &str, value: impl std::fmt::Debug) {
        self.keys += &format!("{key} = {value:?}\n");
    }

    fn add_rules(&mut self) {
        let (overshoot, collision) = (self.pick(&["bounce", "stay", "win"]), self.pick(&["swap", "block"]));
        let (release, layout) = (self.pick(&["share", "swap"]), self.pick(&["spiral", "rows"]));
        let turns = if self.strict { "strict" } else { "free" };
        self.set("turns", if self.together { "together" } else { turns });
        self.set("overshoot", overshoot);
        self.set("collision", if self.sharing { "share" } else { collision });
        self.set("release", if self.strict { release } else { "share" });
        self.set("layout", layout);
        if self.strict && self.one_in(3) {
            let totals = self.some_totals();
            self.set("again_on", totals);
        }
        if self.one_in(5) {
            let totals = self.some_totals();
            self.set("enter_on", totals);
        }
        if self.one_in(5) {
            self.set("about", "A race \"by chance\".\nIt has <two> lines.");
        }
    }

    /// At least one of the totals that the dice can show, and never all.
    fn some_totals(&mut self) -> Vec<usize> {
        let mut totals: Vec<usize> = (self.dice..=self.dice * self.sides).collect();
        let count = 1 + self.below(totals.len() / 2);
        (0..count).map(|_| totals.remove(self.below(totals.len()))).collect()
    }

    fn add_cells(&mut self) {
        let special_percent = self.pick(&[0, 15, 30, 30, 50, 90]);
        // Jumps that crowd onto one square make the bottlenecks in which games get stuck.
        let favourite = self.one_in(3).then(|| self.below(self.size));
        // Half of the strict boards have no cell that throws again.
        let kinds = if self.strict { self.pick(&[9, 12]) } else { 6 };
        let (mut geese, mut snakes, mut ladders) = (Vec::new(), Vec::new(), Vec::new());
        for at in 0..=self.size {
            let may_act = (1..self.size).contains(&at) && favourite != Some(at);
            let kind = (may_act && self.below(100) < special_percent).then(|| self.below(kinds));
            // Where everyone answers, there are no rests and traps.
            let kind = kind.filter(|kind| !(self.together && (6..=8).contains(kind)));
            let to = favourite.unwrap_or((at + 1 + self.below(self.size)) % (self.size + 1));
            let (jump, shift) = (format!("jump = {to}\n"), format!("move = {}\n", to as i32 - at as i32));
            match kind {
                None => self.add_cell(at, ""),
                Some(0) if self.one_in(3) => self.add_cell(at, "goose = true\n"),
                Some(0) => geese.push(at),
                Some(1 | 2) => self.add_cell(at, &jump),
                Some(3 | 4) if to < at => snakes.push([at, to]),
                Some(3 | 4) => ladders.push([at, to]),
                Some(5) => self.add_cell(at, &shift),
                Some(6) => {
                    let turns = self.pick(&[1, 1, 2, 3, 9]);
                    self.add_cell(at, &format!("rest = {turns}\n"));
                }
                Some(7 | 8) => self.add_cell(at, "trap = true\n"),
                Some(again) => {
                    self.add_cell(at, &format!("{}again = true\n", ["", &jump, &shift][again - 9]))
                }
            }
            match kind {
                None if (1..self.size).contains(&at) => self.plain.push(at),
                Some(6..=8) => self.holding.push(at),
                _ => {}
            }
        }
        self.set("geese", geese);
        self.set("snakes", snakes);
        self.set("ladders", ladders);
    }

    fn add_cell(&mut self, at: usize, effect: &str) {
        let words = ["name = \"The Mill\"\n", "text = \"What is 2 < 3 & why?\"\n", "icon = \"🦆\"\n"];
        let words: String = words.into_iter().filter(|_| self.one_in(12)).collect();
        if words.contains("text =") {
            self.with_text.push(at);
        }
        if !(effect.is_empty() && words.is_empty()) {
            self.tables += &format!("\n[[cell]]\nat = {at}\n{effect}{words}");
        }
    }

    fn add_head_starts(&mut self) {
        if !self.one_in(3) {
            return;
        }
        let (plain, mut starts) = (self.plain.clone(), Vec::new());
        for _ in 0..=self.below(4) {
            let square = self.pick(&plain);
            starts.push(if self.sharing || !starts.contains(&square) { square } else { 0 });
        }
        self.set("head_start", starts);
    }

    fn add_openings(&mut self) {
        let places_to_stand = [&self.plain[..], &self.holding, &[self.size]].concat();
        let mut openings: Vec<Vec<usize>> = Vec::new();
        for _ in 0..self.below(3) {
            let mut faces: Vec<usize> = (0..self.dice).map(|_| 1 + self.below(self.sides)).collect();
            faces.sort_unstable();
            if !openings.contains(&faces) {
                let to = self.pick(&places_to_stand);
                self.tables += &format!("\n[[opening]]\ndice = {faces:?}\njump = {to}\n");
                openings.push(faces);
            }
        }
    }
}
