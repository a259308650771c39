//! What a board reaches, in plain words.

use serde::Serialize;
use ts_rs::TS;

use crate::design::Reached;
use crate::goose::Board;
use crate::text::Language;
use crate::words::Percent;
use crate::words::messages::make as say;

#[derive(Debug, Serialize, TS)]
pub(super) struct Figures {
    /// How long a game takes.
    pub(super) time: String,
    /// How many questions it asks, and whether they come round again. `None` on a board without any.
    pub(super) questions: Option<[String; 2]>,
    pub(super) teams: Vec<TeamFigures>,
    /// Where every team answers, all have the same chance. These say how surely it ends on time and rewards the best.
    pub(super) class: Vec<String>,
    /// A sentence for each aim that is not reached.
    pub(super) misses: Vec<String>,
}

#[derive(Debug, Serialize, TS)]
pub(super) struct TeamFigures {
    pub(super) chance: String,
    /// The square that it begins on.
    pub(super) start: u16,
}

impl Figures {
    pub(super) fn of(board: &Board, reached: &Reached, language: Language) -> Self {
        let time = match reached.minutes_to_show() {
            Some(minutes) => language.text(&say::AboutMinutes { minutes: &minutes }),
            None => language.text(&say::MayNeverEnd),
        };
        let questions = reached
            .odds
            .questions
            .zip(reached.deck_sentence(language))
            .map(|(asked, deck)| [language.text(&say::AboutQuestions { count: &whole(asked) }), deck]);
        let team = |(seat, &chance): (usize, &f64)| TeamFigures {
            chance: language.text(&Percent(chance, 0)),
            start: board.head_start(seat).number(),
        };
        Self {
            time,
            questions,
            teams: reached.odds.wins.iter().enumerate().map(team).collect(),
            class: reached.together_sentences(language),
            misses: reached.miss_sentences(language),
        }
    }
}

/// "About 0" would say that there are none.
fn whole(figure: f64) -> u64 {
    figure.round().max(1.0) as u64
}
