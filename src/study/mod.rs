//! The study of a board: the exact game of one player alone, and its [`report`] in words, JSON and CSV.

mod cells;
mod lengths;
pub(crate) mod report;

use crate::goose::{Board, Square};
use crate::odds::lengths::{mode, quantile};
use crate::odds::solo::{Prospects, SoloGame};
use crate::odds::work::{Meter, UNWATCHED, Watch, Work};
use crate::odds::{OddsError, with_one_question};

/// How one player fares alone on a board, from where the first seat begins.
///
/// Alone, nobody is freed from a trap, unless the board has `stalemate = "release"`. So lengths are those of the games
/// that are finished, and are `None` where no game is. The mode and the quartiles are also `None` if they lie beyond
/// the end of `lengths`.
///
/// ```
/// let study = goose_game::Board::built_in("snakes").unwrap().study();
/// assert_eq!((study.shortest, study.mode, study.median), (Some(7), Some(22), Some(32)));
/// assert_eq!(study.never, 0.0);
///
/// let ladder = &study.squares[28];
/// assert!(ladder.adds_throws.unwrap() < 0.0, "it saves throws");
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Study {
    /// The chance never to finish.
    pub never: f64,
    /// The mean number of throws.
    pub throws: Option<f64>,
    /// Their standard deviation.
    pub deviation: Option<f64>,
    /// The mean number of turns, missed ones included. Where everyone answers, these are the rounds.
    pub turns: Option<f64>,
    /// The mean number of questions. Wrong answers are counted by the board's `right_percent`.
    pub questions: Option<f64>,
    /// The fewest throws that can finish.
    pub shortest: Option<usize>,
    /// The most likely number of throws.
    pub mode: Option<usize>,
    /// The fewest throws within which a quarter of the games are finished.
    pub lower_quartile: Option<usize>,
    /// The same for half of them.
    pub median: Option<usize>,
    /// The same for three quarters.
    pub upper_quartile: Option<usize>,
    /// The chance to finish on throw 0, 1, 2 and so on. It ends when all but 1e-12 of the games that finish
    /// are counted, or after 100,000 throws, or sooner on a very large board.
    pub lengths: Vec<f64>,
    /// Every square, from Start to the last.
    pub squares: Vec<SquareStudy>,
}

/// What a [`Study`] finds for one square.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SquareStudy {
    /// Which square it is.
    pub square: Square,
    /// The throws still expected of a player who is about to throw from here, and goes on to finish.
    pub throws: Option<f64>,
    /// The chance never to finish from here.
    pub never: f64,
    /// How many times in a game its cell acts or asks, or its text is shown if it has no effect. `None` on a square
    /// with neither.
    pub acts: Option<f64>,
    /// The mean throws of a game, less those on the same board without this cell: below zero if it saves
    /// throws. `None` on a trap or a square without effect, or if either board cannot be finished.
    pub adds_throws: Option<f64>,
    /// The same in turns, which a rest adds and an extra throw saves.
    pub adds_turns: Option<f64>,
}

impl Board {
    /// The exact game of one player alone.
    pub fn study(&self) -> Study {
        study(self, UNWATCHED).expect("only a watch can stop a study")
    }
}

/// It fails only when it is cancelled.
pub(crate) fn study(board: &Board, watch: Watch) -> Result<Study, OddsError> {
    let meter = Meter::start(watch, Work::MAX)?;
    let board = &with_one_question(board);
    let (game, acting) = cells::game_and_acting(board);
    let means = Means::new(board, &game);
    let start = board.head_start(0).index();
    let lengths = lengths::distribution(&game, &means, start, &meter)?;
    let square_study = |square: Square| {
        meter.advance(square.index() as f64 / game.squares() as f64);
        let without = cells::means_without(board, square, &meter)?;
        let added = |mean: fn(&Means, usize) -> Option<f64>| {
            Some(mean(&means, start)? - mean(without.as_ref()?, start)?)
        };
        Ok(SquareStudy {
            square,
            throws: means.throws(square.index()),
            never: means.prospects.never[square.index()],
            acts: acting.times(board, square, &means.prospects),
            adds_throws: added(Means::throws),
            adds_turns: added(Means::turns),
        })
    };
    let within = |share: f64| quantile(&lengths, share * means.finish[start]);
    Ok(Study {
        never: means.prospects.never[start],
        throws: means.throws(start),
        deviation: means.deviation(start),
        turns: means.turns(start),
        questions: if board.is_together() { means.turns(start) } else { means.questions(&game, start) },
        shortest: game.fewest_throws(start)[game.last()],
        mode: mode(&lengths, means.finish[start]),
        lower_quartile: within(0.25),
        median: within(0.5),
        upper_quartile: within(0.75),
        squares: board.squares().map(square_study).collect::<Result<_, _>>()?,
        lengths,
    })
}

/// The mean lengths from each square, of the games that are finished.
struct Means {
    prospects: Prospects,
    /// The chance to finish.
    finish: Vec<f64>,
    /// Summed over the finished games, each weighed by its chance.
    throws: Vec<f64>,
    turns: Vec<f64>,
}

impl Means {
    fn new(board: &Board, game: &SoloGame) -> Self {
        // Where everyone answers, the rounds pass until a right answer earns the throw.
        let wait = if board.is_together() { 1.0 / board.right_chance() } else { 1.0 };
        let prospects = Prospects::new(game);
        let solved = |yields| prospects.equations.solved(yields);
        let finish = solved((0..game.squares()).map(|square| f64::from(square == game.last())).collect());
        let throws = solved(game.mean_of(|step| finish[step.to.index()]));
        let turns = solved(game.mean_of(|step| finish[step.to.index()] * f64::from(step.turns) * wait));
        Self { prospects, finish, throws, turns }
    }

    fn per_game(&self, sum: f64, from: usize) -> Option<f64> {
        Some(sum / self.finish[from]).filter(|mean| mean.is_finite())
    }

    fn throws(&self, from: usize) -> Option<f64> {
        self.per_game(self.throws[from], from)
    }

    fn turns(&self, from: usize) -> Option<f64> {
        self.per_game(self.turns[from], from)
    }

    fn questions(&self, game: &SoloGame, from: usize) -> Option<f64> {
        let yields = game.mean_of(|step| self.finish[step.to.index()] * f64::from(step.asks));
        self.per_game(self.prospects.equations.solved(yields)[from], from)
    }

    fn deviation(&self, from: usize) -> Option<f64> {
        // The square of n throws is the sum, over the throws, of twice those still to come less one.
        let mut yields: Vec<f64> =
            self.throws.iter().zip(&self.finish).map(|(sum, one)| 2.0 * sum - one).collect();
        *yields.last_mut()? = 0.0;
        let mean_square = self.per_game(self.prospects.equations.solved(yields)[from], from)?;
        let mean = self.throws(from)?;
        Some((mean_square - mean * mean).max(0.0).sqrt())
    }
}
