//! The computer's levels, and how each chooses its move.

use super::rules::Line;
use super::{Field, Grid, Prospect, Stopped, TIC_TAC_TOE, Watch, lookahead, solver};
use crate::chance::Generator;

/// `medium` sees its own move and the answer.
const MEDIUM_SIGHT: u8 = 2;

/// How well the computer plays a game on a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Minds its own lines, and overlooks the other's. At tic-tac-toe it plays at random.
    Easy,
    /// Takes a win and blocks a loss, but falls for a fork.
    Medium,
    /// Never gives away a game that is won or drawn.
    #[default]
    Perfect,
    // It comes last here, so that the others keep their numbers.
    /// Sees forks coming, but makes no long plans.
    Hard,
}

impl Level {
    /// From the weakest to the strongest.
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
        }
    }

    pub(crate) fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.word().eq_ignore_ascii_case(word))
    }
}

/// All that the computer's next move depends on. Any thread may think it, and comes to the same move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Thought {
    grid: Grid,
    level: Level,
    luck: u32,
}

impl Thought {
    /// The game on `grid` is not finished. Each move takes one number from the `generator`.
    pub(crate) fn new(grid: Grid, level: Level, generator: &mut Generator) -> Self {
        Self { grid, level, luck: generator.below(u32::MAX) }
    }

    /// The position in which the computer is to move.
    pub(crate) fn grid(self) -> Grid {
        self.grid
    }

    /// Whether it may take more than a few hundredths of a second.
    pub(crate) fn is_slow(self) -> bool {
        let searches = match self.level {
            Level::Easy | Level::Medium => false,
            Level::Hard => true,
            Level::Perfect => super::four::is_past_book(self.grid),
        };
        searches && self.grid.rules().field_count() > super::whole::MOST_FIELDS
    }

    /// The number of the computer's move.
    pub(crate) fn think(self, watch: Watch<'_>) -> Result<u8, Stopped> {
        let candidates = self.candidates(watch)?;
        Ok(self.grid.number_of(candidates[self.luck as usize % candidates.len()]))
    }

    /// The fields that the level finds equally good.
    pub(super) fn candidates(self, watch: Watch<'_>) -> Result<Vec<Field>, Stopped> {
        let grid = self.grid;
        let free: Vec<Field> = grid.moves().map(|(field, _)| field).collect();
        let best_within = |sight| fields_of(solver::best_of(lookahead::prospects(grid, sight)));
        let is_tic_tac_toe = *grid.rules() == TIC_TAC_TOE;
        Ok(match self.level {
            Level::Easy if is_tic_tac_toe => free,
            Level::Medium if is_tic_tac_toe => wins_or_blocks(grid, free),
            Level::Easy => self.most_inviting(&free, &EASY),
            Level::Medium => self.most_inviting(&best_within(MEDIUM_SIGHT), &MEDIUM),
            Level::Hard => self.most_inviting(&best_within(grid.rules().hard_sight), &HARD),
            Level::Perfect => fields_of(solver::best(grid, watch)?),
        })
    }

    /// Those of `fields` that look best at a glance, which counts on a mark that is about to vanish as on any other.
    fn most_inviting(self, fields: &[Field], eye: &Eye) -> Vec<Field> {
        let mut generator = Generator::new(self.luck.into());
        let lines: Vec<(Line, i32)> = (self.grid.rules().lines())
            .map(|line| (line, eye.interest_in(line, self.grid, &mut generator)))
            .collect();
        let mut appeal = |field: Field| {
            let through = lines.iter().filter(|(line, _)| line.fields & field.bit() != 0);
            let interest: i32 = through.map(|(_, interest)| interest).sum();
            let felt = interest * (100 - generator.below(eye.whim) as i32);
            if self.grid.rules().line_loses { -felt } else { felt }
        };
        let appeals: Vec<(Field, i32)> = fields.iter().map(|&field| (field, appeal(field))).collect();
        let most = appeals.iter().map(|&(_, appeal)| appeal).max();
        appeals.into_iter().filter(|&(_, appeal)| Some(appeal) == most).map(|(field, _)| field).collect()
    }
}

fn fields_of(moves: Vec<(Field, Option<Prospect>)>) -> Vec<Field> {
    moves.into_iter().map(|(field, _)| field).collect()
}

fn wins_or_blocks(grid: Grid, free: Vec<Field>) -> Vec<Field> {
    let completing =
        |mark| free.iter().copied().filter(|&field| grid.would_win(mark, field)).collect::<Vec<_>>();
    [grid.turn(), grid.turn().other()]
        .into_iter()
        .map(completing)
        .find(|urgent| !urgent.is_empty())
        .unwrap_or(free)
}

/// How a level looks at the lines of a grid. A pair says how often in a hundred it notices a line that is straight,
/// and one that leans.
struct Eye {
    /// For a line of its own that lacks one mark.
    wins: [u32; 2],
    /// For such a line of the other player.
    threats: [u32; 2],
    /// For any other line that is still open.
    plans: [u32; 2],
    /// What a line that the other has begun weighs, where one of its own weighs 2.
    wariness: i32,
    /// By how many in a hundred a field may look worse than it is.
    whim: u32,
}

const EASY: Eye = Eye { wins: [100, 50], threats: [45, 15], plans: [12, 0], wariness: 0, whim: 90 };
const MEDIUM: Eye = Eye { wins: [100, 100], threats: [100, 100], plans: [90, 70], wariness: 3, whim: 40 };
const HARD: Eye = Eye { wins: [100, 100], threats: [100, 100], plans: [100, 100], wariness: 2, whim: 25 };

impl Eye {
    /// How much `line` invites the player on turn to add a mark to it.
    fn interest_in(&self, line: Line, grid: Grid, generator: &mut Generator) -> i32 {
        const WIN: i32 = 100_000;
        const BLOCK: i32 = 5_000;
        let one_short = u32::from(grid.rules().line) - 1;
        let own = grid.count_in(line, grid.turn());
        let others = grid.count_in(line, grid.turn().other());
        // Where a line loses, the other's are no danger.
        let wariness = if grid.rules().line_loses { 1 } else { self.wariness };
        let (noticed, interest) = match (own, others) {
            (_, 0) if own == one_short => (self.wins, WIN),
            (0, _) if others == one_short => (self.threats, BLOCK),
            (_, 0) => (self.plans, 2 * 3_i32.pow(own)),
            (0, _) => (self.plans, wariness * 3_i32.pow(others)),
            _ => return 0,
        };
        if generator.below(100) < noticed[usize::from(line.leans)] { interest } else { 0 }
    }
}
