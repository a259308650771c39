//! The search for a new board: annealing over the cells, with the best head starts for each candidate.

mod draft;
mod question_squares;

pub(super) use self::draft::room_for_texts;
use self::draft::{Draft, DraftFrame};
use super::aims::{Aims, HOPELESS, Miss};
use super::forecast::{Forecaster, Rating, Starts, can_begin_on};
use super::judge::{Judgement, judge};
use super::options::SQUARES;
use super::with_starts;
use crate::chance::Generator;
use crate::goose::{Board, Description, MAX_SIZE, Overshoot, Square};
use crate::odds::OddsError;
use crate::odds::work::{Meter, Watch, Work};

const MIN_SQUARES: u16 = *SQUARES.start();

const BUDGET: Work = 2_000_000_000;
/// Less, because someone waits for a quiz in a browser, and may try many settings.
const QUIZ_BUDGET: Work = 800_000_000;
/// Where every team answers only the length is sought, and that is found at once or never.
const TOGETHER_BUDGET: Work = 200_000_000;
/// The candidates of one run, after which another begins from scratch.
const STEPS: usize = 600;
/// How much worse than the last a candidate may be and still take its place, at the start of a run.
const FIRST_TEMPERATURE: f64 = 0.01;

/// The farthest that a cell ever moves a player.
const LONGEST_MOVE: u16 = 12;
/// Where every team answers: longer moves would let luck decide in place of the answers.
const LONGEST_MOVE_TOGETHER: u16 = 4;
/// The most squares that print on both A4 and letter paper.
const LARGEST_ON_ONE_SHEET: f64 = 200.0;

/// The percentage of a quiz's squares that ask at first. The second keeps a long game on one sheet for longer.
const ASKING_PERCENTS: [usize; 2] = [42, 55];

/// What is asked of a new board, beside the aims.
#[derive(Clone, Copy)]
pub(super) struct Request<'a> {
    /// Its rules.
    pub(super) blank: &'a Description,
    pub(super) squares: Option<u16>,
    /// How many squares must be left for texts.
    pub(super) texts: usize,
    pub(super) seed: u64,
}

/// Which way the length of the game has to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Lean {
    Longer,
    Shorter,
    Neither,
}

/// How often each player throws in a race without questions.
fn throws_each(aims: Aims) -> f64 {
    aims.minutes / aims.pace.minutes(aims.players as f64, 0.0)
}

/// The size that suits a game: what a player crosses in it, but less for a long one, whose board must still fit
/// on paper and is made slow by going back instead.
fn suited_size(aims: Aims) -> f64 {
    let each = throws_each(aims);
    (3.2 * each + 8.0).min(2.6 * each + 19.0).min(LARGEST_ON_ONE_SHEET.max(1.9 * each))
}

/// The largest board that can be crossed in the time.
pub(super) fn largest_size(aims: Aims) -> u16 {
    ((4.0 * throws_each(aims) + 8.0) as u16).clamp(MIN_SQUARES, MAX_SIZE)
}

/// A round number near the suited size, with room to spare for the texts if the time allows.
fn first_size(aims: Aims, texts: usize) -> u16 {
    round_size(suited_size(aims).max(1.6 * texts as f64)).clamp(MIN_SQUARES, largest_size(aims))
}

fn round_size(size: f64) -> u16 {
    let rounded = if size < 30.0 { size.round() } else { 5.0 * (size / 5.0).round() };
    rounded as u16
}

/// Short moves are the most pleasant, but a board that has to be crossed slowly needs long ones back.
fn first_longest_move(aims: Aims, size: u16) -> u16 {
    match f64::from(size) / throws_each(aims) {
        3.0.. => 6,
        2.5.. => 8,
        _ => LONGEST_MOVE,
    }
}

/// A board that reaches the aims, and meets the request. Failing that, one that reaches them for a time
/// near the one asked for, so that its length is its only miss; and failing that, the nearest of all.
pub(super) fn nearest_board(
    aims: Aims,
    request: Request,
    watch: Watch,
) -> Result<(Board, Judgement), OddsError> {
    let (board, judgement) = search(aims, request, &|done| watch(done / 2.0))?;
    let misses = judgement.misses(aims);
    let figures = match &judgement.figures {
        Some(figures) if !misses.iter().all(|miss| miss.is_of_length()) => figures,
        _ => return Ok((board, judgement)),
    };
    // Fairness needs more throws, even of a board that is a little short.
    let wants_less = misses.contains(&Miss::OftenOverlong)
        || misses.contains(&Miss::TooShort) && !misses.contains(&Miss::Unfair);
    let factors = if wants_less { [0.85, 0.5, 0.25] } else { [1.2, 2.0, 4.0] };
    for (nth, factor) in (3..).zip(factors) {
        let other = Aims { minutes: factor * figures.minutes, ..aims };
        let found = search(other, request, &|done| watch((f64::from(nth) + done) / 6.0))?;
        if found.1.reaches(other) {
            return Ok(found);
        }
    }
    Ok((board, judgement))
}

/// The first board that reaches the aims, or else the nearest to them.
fn search(aims: Aims, request: Request, watch: Watch) -> Result<(Board, Judgement), OddsError> {
    let budget = match aims {
        Aims { together: true, .. } => TOGETHER_BUDGET,
        Aims { asks_often: true, .. } => QUIZ_BUDGET,
        _ => BUDGET,
    };
    let meter = Meter::start(watch, budget)?;
    let random = Generator::new(request.seed);
    let forecaster = Forecaster::new(aims, &meter);
    let mut search = Annealing { request, forecaster, random, nearest: None, budget, watch };
    for run in 0..u16::MAX {
        // Short games are hard to make fair. Other sizes help, and so does the luck of an exact finish.
        let stretch = if run < 2 { 0 } else { search.random.below(7) as i16 - 4 };
        let frame = if aims.asks_often {
            search.quiz_frame(run, stretch)
        } else {
            Ok(race_frame(aims, request, run, stretch))
        };
        match frame.and_then(|frame| search.run(frame)) {
            Ok(Some(found)) => return Ok(found),
            Ok(None)
                if run >= 3 && search.nearest.as_ref().is_some_and(|nearest| nearest.1.cost > HOPELESS) =>
            {
                break;
            }
            Ok(None) => {}
            Err(OddsError::TooSlow) => break,
            Err(error) => return Err(error),
        }
    }
    let (board, rating) = search.nearest.ok_or(OddsError::TooSlow)?;
    let board = with_starts(&board, &rating.starts);
    judge(&board, aims, &|_| watch(1.0)).map(|judgement| (board, judgement))
}

fn race_frame(aims: Aims, Request { squares, texts, .. }: Request, run: u16, stretch: i16) -> DraftFrame {
    let size = first_size(aims, texts).saturating_add_signed(stretch).clamp(MIN_SQUARES, MAX_SIZE);
    let size = squares.or((size..MAX_SIZE).find(|&size| room_for_texts(size) >= texts)).unwrap_or(MAX_SIZE);
    let overshoot = if run.is_multiple_of(4) { Overshoot::Win } else { Overshoot::Bounce };
    let longest_move = LONGEST_MOVE.min(first_longest_move(aims, size) + 2 * run.min(3));
    DraftFrame { size, overshoot, texts, longest_move, asking_percent: 0, together: false }
}

struct Annealing<'a> {
    request: Request<'a>,
    forecaster: Forecaster<'a>,
    random: Generator,
    nearest: Option<(Board, Rating)>,
    budget: Work,
    watch: Watch<'a>,
}

impl Annealing<'_> {
    /// A quiz is not made longer by going back, so its size has to fit the time. Drafts show which size does.
    fn quiz_frame(&mut self, run: u16, stretch: i16) -> Result<DraftFrame, OddsError> {
        let aims = self.forecaster.aims;
        let Request { blank, squares, .. } = self.request;
        let mut frame = DraftFrame {
            size: squares.unwrap_or(first_size(aims, 0).div_ceil(2).max(MIN_SQUARES)),
            overshoot: if run.is_multiple_of(2) { Overshoot::Win } else { Overshoot::Bounce },
            texts: 0,
            longest_move: LONGEST_MOVE.min(6 + 2 * run.min(3)),
            asking_percent: ASKING_PERCENTS[0],
            together: aims.together,
        };
        if aims.together {
            frame = DraftFrame {
                overshoot: Overshoot::Win,
                longest_move: LONGEST_MOVE_TOGETHER,
                asking_percent: 0,
                ..frame
            };
        }
        if squares.is_some() {
            return Ok(frame);
        }
        for _ in 0..3 {
            let board = Draft::new(frame, &mut self.random).board(blank);
            let rating = self.forecaster.rate(&board, &first_starts(&board, None, aims.players))?;
            let size = f64::from(frame.size) * aims.minutes / rating.minutes;
            frame.size = (size.round() as u16).clamp(MIN_SQUARES, MAX_SIZE);
            if size > LARGEST_ON_ONE_SHEET && !aims.together {
                frame.asking_percent = ASKING_PERCENTS[1];
            }
        }
        let size = round_size(frame.size.into()).saturating_add_signed(stretch);
        Ok(DraftFrame { size: size.clamp(MIN_SQUARES, MAX_SIZE), ..frame })
    }

    fn run(&mut self, frame: DraftFrame) -> Result<Option<(Board, Judgement)>, OddsError> {
        let mut draft = Draft::new(frame, &mut self.random);
        let aims = self.forecaster.aims;
        let meter = self.forecaster.meter;
        let mut current: Option<Rating> = None;
        for step in 0..STEPS {
            let done = meter.spent() as f64 / self.budget as f64;
            meter.advance(done);
            let candidate = current.as_ref().map_or(draft.clone(), |rating| self.varied(&draft, rating));
            let board = candidate.board(self.request.blank);
            let starts = first_starts(&board, current.as_ref(), aims.players);
            let mut rating = self.forecaster.rate_with_best_starts(&board, &starts, 0)?;
            if rating.reaches_aims() {
                let board = with_starts(&board, &rating.starts);
                let judgement = judge(&board, aims, &|_| (self.watch)(done))?;
                if judgement.reaches(aims) {
                    return Ok(Some((board, judgement)));
                } else if let Some(figures) = &judgement.figures {
                    self.forecaster.learn(&board, figures)?;
                    self.forecaster.grow_cautious();
                }
                rating = self.forecaster.rate(&board, &rating.starts)?;
                current = None;
            }
            if self.nearest.as_ref().is_none_or(|(_, nearest)| rating.cost < nearest.cost) {
                self.nearest = Some((board, rating.clone()));
            }
            let temperature = FIRST_TEMPERATURE * (STEPS - step) as f64 / STEPS as f64;
            let leeway = temperature * f64::from(self.random.below(1000)) / 1000.0;
            if current.as_ref().is_none_or(|current| rating.cost < current.cost + leeway) {
                draft = candidate;
                current = Some(rating);
            }
        }
        Ok(None)
    }

    /// One cell is changed, or several in the right direction while the length is far off.
    fn varied(&mut self, draft: &Draft, rating: &Rating) -> Draft {
        let off = rating.minutes / self.forecaster.aims.minutes - 1.0;
        let lean = match off {
            ..-0.1 => Lean::Longer,
            0.1.. => Lean::Shorter,
            _ => Lean::Neither,
        };
        let most = (off.abs().min(0.5) * draft.cells() as f64 / 2.0) as u32;
        let mut varied = draft.clone();
        (0..=self.random.below(most + 1)).for_each(|_| varied.vary(lean, &mut self.random));
        varied
    }
}

/// The last candidate's head starts, each taken back to a square on which a player can still begin.
fn first_starts(board: &Board, last: Option<&Rating>, players: usize) -> Starts {
    let plain = |square: Square| if can_begin_on(board, square) { square } else { Square(square.0 - 1) };
    (0..players).map(|seat| last.map_or(Square::START, |last| plain(last.starts[seat]))).collect()
}
