//! What a board reaches, as data.

use super::aims::{Aims, Miss};
use super::judge::{Basis, Judgement};
use super::{Design, DesignOptions};
use crate::goose::Board;
use crate::odds::Odds;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reached {
    pub(crate) odds: Odds,
    /// `None` where a game can go on for ever.
    pub(crate) minutes: Option<f64>,
    pub(crate) is_exact: bool,
    /// `None` on a board without questions.
    pub(crate) repeats: Option<Repeats>,
    /// Empty if every aim is reached.
    pub(crate) misses: Vec<Miss>,
}

/// Whether a game asks more questions than the deck has, so that some come round again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Repeats {
    /// Only if it asks over twice as many as the mean.
    Seldom,
    InLongGames,
    InMostGames,
}

impl Reached {
    fn new(board: &Board, judgement: &Judgement, aims: Aims, options: &DesignOptions) -> Self {
        let deck = board.questions().len() as f64;
        let repeats = match judgement.odds.questions {
            _ if !board.has_questions() => None,
            Some(asked) if 2.0 * asked <= deck => Some(Repeats::Seldom),
            Some(asked) if asked <= deck => Some(Repeats::InLongGames),
            _ => Some(Repeats::InMostGames),
        };
        Self {
            odds: judgement.odds.clone(),
            minutes: options.pace().minutes_of(&judgement.odds),
            is_exact: judgement.basis != Basis::Simulated,
            repeats,
            misses: judgement.misses(aims),
        }
    }
}

impl Design {
    pub(crate) fn reached(&self) -> Reached {
        Reached::new(&self.board, &self.judgement, self.aims, &self.options)
    }
}

/// What a board reaches as it stands, by the aims that [`Board::mend`] would have for it.
#[cfg(feature = "web")]
pub(crate) fn measure(board: &Board, options: &DesignOptions) -> Result<Reached, super::DesignError> {
    options.check()?;
    let judgement = super::judge(board, options.players, options.question_weight(), crate::odds::UNWATCHED)?;
    // A board without a length has no figures to hold against one.
    let aims = options.aims_for(&judgement).unwrap_or(options.aims(f64::INFINITY));
    Ok(Reached::new(board, &judgement, aims, options))
}

#[cfg(all(test, feature = "web"))]
mod tests {
    use super::*;
    use crate::goose::Question;

    #[test]
    fn an_edited_board_is_measured_as_its_design_was() {
        let question = Question { ask: "Why?".into(), ..Question::default() };
        let options =
            DesignOptions { questions: vec![question; 25], minutes: Some(15.0), ..DesignOptions::default() };
        let design = Board::design(&options).unwrap();
        let reached = measure(&design.board, &options).unwrap();
        assert_eq!(reached, design.reached());
        assert_eq!((reached.repeats, reached.misses), (Some(Repeats::InLongGames), vec![]));

        let without_head_starts =
            Board::from_toml(design.to_toml().replace("head_start", "# head_start")).unwrap();
        assert!(measure(&without_head_starts, &options).unwrap().misses.contains(&Miss::Unfair));
    }
}
