//! A quick opinion of a board, and the head starts that suit it best.
//!
//! It takes the race as a product of one-player games and counts overlong games by turns. Where players
//! meet that is only near the truth, so it is corrected by the last board that was judged in full.

use smallvec::{SmallVec, smallvec};

use super::aims::{Aims, Figures};
use super::rules::rest_in_traps;
use crate::chance::Generator;
use crate::goose::{Board, Effect, Square};
use crate::odds::OddsError;
use crate::odds::solo::{Prospects, RoundSums, SoloGame, SoloTurns, TurnOdds};
use crate::odds::work::{Meter, Work};

/// Rounds are counted until a race is this unlikely to be open.
const SETTLED: f64 = 1e-6;
const MOST_ROUNDS: usize = 5000;
/// The rest that stands in for the wait in a trap.
const TRAP_TURNS: u8 = 9;
/// How much further inside its limits the next board must be, each time that one fails in full.
const CAUTION: f64 = 0.002;
/// The first covers the rounds that are not counted.
const FIRST_CAUTION: f64 = 0.0002;
/// The least that missing an aim costs, so that a board which reaches them all beats a more even one.
const MISS: f64 = 0.1;
/// The cost of a board on which a player can be stuck for ever, above that of any other.
const STUCK: f64 = 1e9;

/// By seat.
pub(super) type Starts = SmallVec<[Square; 8]>;
/// By seat, the place of its square in [`Forecast::options`].
type Ranks = SmallVec<[usize; 8]>;

/// A board's best head starts, and how it does with them.
#[derive(Clone, Debug)]
pub(super) struct Rating {
    pub(super) starts: Starts,
    /// The lower, the better.
    pub(super) cost: f64,
    /// 0 if it reaches the aims.
    pub(super) shortfall: f64,
    pub(super) minutes: f64,
}

impl Rating {
    pub(super) fn reaches_aims(&self) -> bool {
        self.shortfall == 0.0
    }
}

pub(super) struct Forecaster<'a> {
    pub(super) aims: Aims,
    pub(super) meter: &'a Meter<'a>,
    /// The true figures of one board, and those that were forecast for it.
    lesson: Option<(Figures, Figures)>,
    caution: f64,
    /// Head starts that are known not to do, whatever the forecast.
    ruled_out: Vec<Starts>,
}

impl<'a> Forecaster<'a> {
    pub(super) fn new(aims: Aims, meter: &'a Meter<'a>) -> Self {
        Self { aims, meter, lesson: None, caution: FIRST_CAUTION, ruled_out: Vec::new() }
    }

    pub(super) fn rule_out(&mut self, starts: Starts) {
        self.ruled_out.push(starts);
    }

    /// What was ruled out on one board may do on another.
    pub(super) fn allow_all(&mut self) {
        self.ruled_out.clear();
    }

    /// Draws the limits in, after a board that was forecast to reach them did not.
    pub(super) fn grow_cautious(&mut self) {
        self.caution += CAUTION;
    }

    /// Corrects later forecasts by the true figures of a board that missed an aim.
    pub(super) fn learn(&mut self, board: &Board, truth: &Figures) -> Result<(), OddsError> {
        let starts = starts_of(board, self.aims.players);
        if let Ok(forecast) = self.forecast(board, &starts)? {
            self.lesson = Some((truth.clone(), forecast.figures(&forecast.ranks(&starts))));
        }
        Ok(())
    }

    fn forecast(&self, board: &Board, starts: &Starts) -> Result<Result<Forecast, Rating>, OddsError> {
        Forecast::new(board, starts, self.aims, self.meter)
    }

    /// The figures of a board with its own head starts. `None` if a player can be stuck on it for ever.
    pub(super) fn figures(&self, board: &Board) -> Result<Option<Figures>, OddsError> {
        let starts = starts_of(board, self.aims.players);
        let forecast = self.forecast(board, &starts)?.ok();
        Ok(forecast.map(|forecast| self.corrected(forecast.figures(&forecast.ranks(&starts)))))
    }

    fn corrected(&self, mut figures: Figures) -> Figures {
        let Some((truth, forecast)) = &self.lesson else { return figures };
        for (seat, wins) in figures.wins.iter_mut().enumerate() {
            *wins += truth.wins[seat] - forecast.wins[seat];
        }
        figures.minutes *= truth.minutes / forecast.minutes;
        figures.question_share += truth.question_share - forecast.question_share;
        figures.overlong += truth.overlong - forecast.overlong;
        figures.margin = truth.margin;
        figures
    }

    /// Rates a board with the head starts `from` as they are.
    pub(super) fn rate(&self, board: &Board, from: &Starts) -> Result<Rating, OddsError> {
        match self.forecast(board, from)? {
            Ok(forecast) => self.rating(&forecast, &forecast.ranks(from)),
            Err(stuck) => Ok(stuck),
        }
    }

    /// Improves the head starts `from` step by step. While that does not reach the aims, it begins again up to
    /// `restarts` times, with a few seats moved at random.
    pub(super) fn rate_with_best_starts(
        &self,
        board: &Board,
        from: &Starts,
        restarts: usize,
    ) -> Result<Rating, OddsError> {
        let forecast = match self.forecast(board, from)? {
            Ok(forecast) => forecast,
            Err(stuck) => return Ok(stuck),
        };
        let allowed = |ranks: &Ranks| {
            let starts = forecast.starts(ranks);
            let has_room =
                |(seat, square)| board.has_room_for_many(square) || !starts[..seat].contains(&square);
            // Moving everybody on would only cut off the beginning of the board.
            starts.iter().min() <= from.iter().min() && starts.iter().copied().enumerate().all(has_room)
        };
        let mut best = self.descend(&forecast, forecast.ranks(from), allowed)?;
        let mut random = Generator::new(0);
        for _ in 0..restarts {
            if best.reaches_aims() {
                break;
            }
            let mut ranks = forecast.ranks(&best.starts);
            for _ in 0..ranks.len() {
                let mut other = ranks.clone();
                other[random.below(ranks.len() as u32) as usize] =
                    random.below(forecast.options.len() as u32) as usize;
                other.rotate_left(usize::from(random.below(4) == 0));
                ranks = if allowed(&other) { other } else { ranks };
            }
            let other = self.descend(&forecast, ranks, allowed)?;
            best = if other.cost < best.cost { other } else { best };
        }
        Ok(best)
    }

    fn descend(
        &self,
        forecast: &Forecast,
        mut ranks: Ranks,
        allowed: impl Fn(&Ranks) -> bool,
    ) -> Result<Rating, OddsError> {
        let mut best = self.rating(forecast, &ranks)?;
        loop {
            let mut better = None;
            for other in forecast.neighbours(&ranks).filter(&allowed) {
                let rating = self.rating(forecast, &other)?;
                if rating.cost < best.cost {
                    best = rating;
                    better = Some(other);
                }
            }
            let Some(better) = better else { return Ok(best) };
            ranks = better;
        }
    }

    fn rating(&self, forecast: &Forecast, ranks: &Ranks) -> Result<Rating, OddsError> {
        self.meter.spend(100 + 4 * (forecast.options[0].turns.len() * ranks.len()) as Work)?;
        let figures = self.corrected(forecast.figures(ranks));
        let starts = forecast.starts(ranks);
        // Among boards that are otherwise alike, small head starts that rise with the seat look the most natural.
        let out_of_order = starts.windows(2).filter(|pair| pair[0] > pair[1]).count();
        let oddness = starts.iter().map(|square| square.index()).sum::<usize>() + 20 * out_of_order;
        let shortfall =
            self.aims.shortfall(&figures, self.caution) + f64::from(self.ruled_out.contains(&starts));
        let miss = if shortfall > 0.0 { MISS + shortfall } else { 0.0 };
        let cost = miss + self.aims.unevenness(&figures) + 1e-4 * oddness as f64;
        Ok(Rating { starts, cost, shortfall, minutes: figures.minutes })
    }
}

pub(super) fn starts_of(board: &Board, players: usize) -> Starts {
    (0..players).map(|seat| board.head_start(seat)).collect()
}

pub(super) fn can_begin_on(board: &Board, square: Square) -> bool {
    matches!(board.effect(square), Effect::Nothing | Effect::Ask)
}

/// The turns of a player from each square that could be a head start.
struct Forecast {
    /// The worst for the player first.
    options: Vec<StartOption>,
    aims: Aims,
}

struct StartOption {
    square: Square,
    turns: Vec<TurnOdds>,
    /// Of the throws in the whole game of a player who begins there.
    question_share: f64,
}

impl Forecast {
    /// Gives a rating in its place if a player who begins on `starts` can be stuck for ever.
    fn new(
        board: &Board,
        starts: &Starts,
        aims: Aims,
        meter: &Meter,
    ) -> Result<Result<Self, Rating>, OddsError> {
        let game = SoloGame::new(without_traps(board).as_ref().unwrap_or(board));
        let prospects = Prospects::new(&game);
        // Building the board and its tables is counted here too.
        meter.spend(10_000 + 60 * game.work() + prospects.equations.work)?;
        if starts.iter().any(|start| prospects.can_fail[start.index()]) {
            // A way through one of two walls is a step forward, although nobody finishes yet.
            let reached = game.fewest_throws(starts[0].index()).iter().flatten().count();
            let cost =
                STUCK * (2.0 + prospects.never[starts[0].index()] - reached as f64 / game.squares() as f64);
            return Ok(Err(Rating { starts: starts.clone(), cost, shortfall: cost, minutes: f64::INFINITY }));
        }
        let farthest = (board.size() / 2).min(2 * u16::from(board.dice().highest_total()));
        let will_do = |&square: &Square| {
            let is_safe = can_begin_on(board, square) && !prospects.can_fail[square.index()];
            starts.contains(&square) || !aims.together && square.0 <= farthest && is_safe
        };
        let squares = board.squares().filter(will_do);
        let asking = game.questions();
        let all_questions = prospects.equations.solved(asking.clone());
        let all_throws = prospects.equations.solved(game.mean_of(|_| 1.0));
        let option = |square: Square| {
            let question_share = all_questions[square.index()] / all_throws[square.index()];
            StartOption { square, turns: Vec::new(), question_share }
        };
        let mut options: Vec<_> = squares.map(option).collect();
        let weights = asking.iter().map(|&chance| aims.pace.minutes(1.0, chance)).collect();
        let taken = if aims.together { board.right_chance() } else { 1.0 };
        let mut turns = SoloTurns::new(&game, 0, weights).taken_with_chance(taken);
        let work = turns.work();
        for _ in 0..MOST_ROUNDS {
            meter.spend(work)?;
            turns.advance();
            let mut slowest = 0.0;
            for option in &mut options {
                let turn = turns.latest(option.square.index(), 0);
                option.turns.push(turn);
                slowest = turn.after.max(slowest);
            }
            if starts.iter().map(|_| slowest).product::<f64>() < SETTLED {
                break;
            }
        }
        // The rounds that a race would last if everyone began there.
        let rounds = |option: &StartOption| -> f64 {
            option.turns.iter().map(|turn| starts.iter().map(|_| turn.after).product::<f64>()).sum()
        };
        let mut ranked: Vec<_> = options.into_iter().map(|option| (rounds(&option), option)).collect();
        ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
        Ok(Ok(Self { options: ranked.into_iter().map(|(_, option)| option).collect(), aims }))
    }

    fn ranks(&self, starts: &Starts) -> Ranks {
        starts
            .iter()
            .filter_map(|&start| self.options.iter().position(|option| option.square == start))
            .collect()
    }

    fn starts(&self, ranks: &Ranks) -> Starts {
        ranks.iter().map(|&rank| self.options[rank].square).collect()
    }

    /// The head starts in which one seat, or it and all later ones, begin a little better or worse.
    fn neighbours(&self, ranks: &Ranks) -> impl Iterator<Item = Ranks> {
        let players = ranks.len();
        let alone = (0..players).flat_map(|seat| [-3, -2, -1, 1, 2, 3].map(|by| (seat..seat + 1, by)));
        let together = (0..players - 1).flat_map(move |seat| [-1, 1].map(|by| (seat..players, by)));
        alone.chain(together).filter_map(move |(seats, by)| {
            let mut other = ranks.clone();
            for rank in &mut other[seats] {
                *rank = rank.checked_add_signed(by).filter(|&rank| rank < self.options.len())?;
            }
            Some(other)
        })
    }

    fn figures(&self, ranks: &Ranks) -> Figures {
        let seats: SmallVec<[&[TurnOdds]; 8]> =
            ranks.iter().map(|&rank| &self.options[rank].turns[..]).collect();
        let open_after = |rounds: usize| -> f64 {
            seats.iter().map(|turns| turns.get(rounds).map_or(0.0, |turn| turn.before)).product()
        };
        // On average a race ends halfway through its last round.
        let mut sums = RoundSums::new(seats.len());
        let mut rounds = 0.5;
        for round in 0..seats[0].len() {
            sums.add(|seat| seats[seat][round]);
            rounds += sums.open;
        }
        let whole = (2.0 * rounds) as usize;
        let part = (2.0 * rounds).fract();
        let overlong = sums.open + open_after(whole) * (1.0 - part) + open_after(whole + 1) * part;
        if self.aims.together {
            // No seat is better than another, and the last round is played to its end.
            let wins = smallvec![1.0 / seats.len() as f64; seats.len()];
            let minutes = (rounds + 0.5) * self.aims.minutes_a_round();
            return Figures { wins, margin: 0.0, minutes, question_share: 1.0, overlong };
        }
        let question_shares = ranks.iter().map(|&rank| self.options[rank].question_share);
        let question_share = question_shares.sum::<f64>() / ranks.len() as f64;
        Figures { wins: sums.wins, margin: 0.0, minutes: sums.count, question_share, overlong }
    }
}

/// The board with rests for its traps, if it has any.
fn without_traps(board: &Board) -> Option<Board> {
    board.traps().next()?;
    let mut description = board.description().clone();
    rest_in_traps(&mut description, TRAP_TURNS);
    Board::new(description).ok()
}
