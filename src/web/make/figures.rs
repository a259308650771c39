//! What a board reaches, in plain words.

use serde::Serialize;
use ts_rs::TS;

use crate::design::{Miss, Reached, Repeats};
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
        let time = match reached.minutes {
            Some(minutes) => language.text(&say::AboutMinutes { minutes: &whole(minutes) }),
            None => language.text(&say::MayNeverEnd),
        };
        let questions = reached.odds.questions.zip(reached.repeats).map(|(asked, repeats)| {
            let deck = board.questions().len();
            [
                language.text(&say::AboutQuestions { count: &whole(asked) }),
                language.text(&say::QuestionsRepeat { how: &repeats_case(repeats), deck: &deck }),
            ]
        });
        let team = |(seat, &chance): (usize, &f64)| TeamFigures {
            chance: language.text(&Percent(chance, 0)),
            start: board.head_start(seat).number(),
        };
        let missed = |&miss: &Miss| language.text(&say::AimMissed { aim: &miss_case(miss) });
        Self {
            time,
            questions,
            teams: reached.odds.wins.iter().enumerate().map(team).collect(),
            misses: reached.misses.iter().map(missed).collect(),
        }
    }
}

/// "About 0" would say that there are none.
fn whole(figure: f64) -> u64 {
    figure.round().max(1.0) as u64
}

fn repeats_case(repeats: Repeats) -> &'static str {
    match repeats {
        Repeats::Seldom => "seldom",
        Repeats::InLongGames => "long-games",
        Repeats::InMostGames => "most-games",
    }
}

fn miss_case(miss: Miss) -> &'static str {
    match miss {
        Miss::NoWinner => "no-winner",
        Miss::TooShort => "too-short",
        Miss::TooLong => "too-long",
        Miss::Unfair => "unfair",
        Miss::OftenOverlong => "overlong",
        Miss::FewQuestions => "few-questions",
    }
}
