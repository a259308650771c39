//! What a board reaches, and the sentences on that which the command line and the page share.

use super::aims::{Aims, MOST_OVERLONG, Miss};
use super::judge::Judgement;
use crate::goose::Board;
use crate::odds::Odds;
use crate::text::Language;
use crate::words::messages::design as say;
use crate::words::{Decimal, Percent};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reached {
    pub(crate) odds: Odds,
    /// `None` where a game can go on for ever.
    pub(crate) minutes: Option<f64>,
    /// Empty if every aim is reached.
    pub(super) misses: Vec<Miss>,
    aims: Aims,
    /// How many questions there are.
    deck: usize,
}

impl Reached {
    pub(super) fn new(board: &Board, judgement: &Judgement, aims: Aims) -> Self {
        Self {
            odds: judgement.odds.clone(),
            minutes: judgement.figures.as_ref().map(|figures| figures.minutes),
            misses: judgement.misses(aims),
            aims,
            deck: board.questions().len(),
        }
    }

    /// Whole minutes, unless they miss the aim: "about 10" would not show that.
    #[cfg(feature = "web")]
    pub(crate) fn minutes_to_show(&self) -> Option<Decimal> {
        let minutes = self.minutes?;
        let is_missed = self.misses.iter().any(|miss| miss.is_of_length());
        Some(if is_missed { closely(minutes) } else { Decimal(minutes.round().max(1.0), 0) })
    }

    /// Whether a game asks more questions than the deck has. `None` on a board without any.
    pub(crate) fn deck_sentence(&self, language: Language) -> Option<String> {
        let asked = self.odds.questions.filter(|_| self.deck > 0)?;
        let how = match asked / self.deck as f64 {
            ..=0.5 => "seldom",
            ..=1.0 => "long-games",
            _ => "most-games",
        };
        Some(language.text(&say::QuestionsRepeat { how: &how, deck: &self.deck }))
    }

    #[cfg(feature = "web")]
    pub(crate) fn miss_sentences(&self, language: Language) -> Vec<String> {
        self.misses.iter().map(|&miss| self.miss_sentence(miss, language)).collect()
    }

    pub(super) fn miss_sentence(&self, miss: Miss, language: Language) -> String {
        language.text(&say::AimMissed {
            aim: &miss,
            minutes: &closely(self.minutes.unwrap_or_default()),
            wanted: &as_given(self.aims.minutes),
            advantage: &as_given(self.aims.most_advantage()),
            share: &Percent(MOST_OVERLONG, 0),
        })
    }
}

/// With enough decimals for the tolerance of the length.
pub(super) fn closely(figure: f64) -> Decimal {
    Decimal(figure, if figure < 2.0 { 2 } else { 1 })
}

/// With the decimals that it has, up to two.
pub(super) fn as_given(figure: f64) -> Decimal {
    let decimals = format!("{figure:.2}").trim_end_matches('0').rsplit('.').next().map_or(0, str::len);
    Decimal(figure, decimals)
}

/// What a board reaches as it stands, by the aims that [`Board::mend`] would have for it.
#[cfg(feature = "web")]
pub(crate) fn measure(board: &Board, options: &super::DesignOptions) -> Result<Reached, super::DesignError> {
    options.check()?;
    let judgement = super::judge(board, options.aims(), crate::odds::UNWATCHED)?;
    // A board without a length has no figures to hold against one.
    let aims = options.aims_for(&judgement).unwrap_or(options.aims());
    Ok(Reached::new(board, &judgement, aims))
}
