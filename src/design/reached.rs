//! What a board reaches, and the sentences on that which the command line and the page share.

use super::aims::{Aims, MOST_OVERLONG, Miss};
use super::judge::Judgement;
use super::together::{ClassOdds, OTHERS, STRONG};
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
    class: Option<ClassOdds>,
}

impl Reached {
    pub(super) fn new(board: &Board, judgement: &Judgement, aims: Aims) -> Self {
        Self {
            odds: judgement.odds.clone(),
            minutes: judgement.figures.as_ref().map(|figures| figures.minutes),
            misses: judgement.misses(aims),
            aims,
            deck: board.questions().len(),
            class: judgement.class.clone(),
        }
    }

    fn misses_length(&self) -> bool {
        self.misses.iter().any(|miss| miss.is_of_length())
    }

    /// Whole minutes, unless they miss the aim: "about 10" would not show that.
    pub(crate) fn minutes_to_show(&self) -> Option<Decimal> {
        let minutes = self.minutes?;
        Some(if self.misses_length() { closely(minutes) } else { Decimal(minutes.round().max(1.0), 0) })
    }

    /// Whether a game asks more questions than the deck has. `None` on a board without any.
    pub(crate) fn deck_sentence(&self, language: Language) -> Option<String> {
        let asked = self.odds.questions.filter(|_| self.deck > 0)?;
        let how = match asked / self.deck as f64 {
            ..=0.8 if self.aims.together => "missed-only",
            ..=0.5 => "seldom",
            ..=1.0 => "long-games",
            _ => "most-games",
        };
        Some(language.text(&say::QuestionsRepeat { how: &how, deck: &self.deck }))
    }

    /// How many games end within a quarter of the time, and how often a strong team wins. None with turns.
    pub(crate) fn together_sentences(&self, language: Language) -> Vec<String> {
        let (Some(class), Some(minutes)) = (&self.class, self.minutes) else { return Vec::new() };
        let minutes = if self.aims.is_timed && !self.misses_length() { self.aims.minutes } else { minutes };
        let [least, most] = [0.75, 1.25].map(|part| (10.0 * part * minutes).round() / 10.0);
        let share = &at_least(class.share_within(least..=most));
        let mut sentences =
            vec![language.text(&say::EndsOnTime { share, least: &as_given(least), most: &as_given(most) })];
        if self.aims.players > 1 {
            sentences.push(language.text(&say::StrongTeamWins {
                strong: &Percent(STRONG, 0),
                others: &Percent(OTHERS, 0),
                count: &(self.aims.players - 1),
                share: &at_least(class.strong_wins),
            }));
        }
        sentences
    }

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

/// Rounded down, so that a share just short of an aim, or of all games, does not read as that.
pub(super) fn at_least(share: f64) -> Percent {
    Percent((1000.0 * share).floor().clamp(0.0, 999.0) / 1000.0, 1)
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
pub(crate) fn measure(board: &Board, options: &super::DesignOptions) -> Result<Reached, super::DesignError> {
    let options = super::DesignOptions { together: Some(board.is_together()), ..options.clone() };
    options.check()?;
    let judgement = super::judge(board, options.aims(), crate::odds::UNWATCHED)?;
    // A board without a length has no figures to hold against one.
    let aims = options.aims_for(&judgement).unwrap_or(options.aims());
    Ok(Reached::new(board, &judgement, aims))
}
