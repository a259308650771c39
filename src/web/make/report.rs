//! The report of a quiz that was played, and the quiz that follows from it.

use serde::Serialize;
use ts_rs::TS;

use super::recipe::QuizSettings;
use super::row::Row;
use super::written::fitted_settings;
use crate::design::DesignOptions;
use crate::gameplay::{Gameplay, Report, ReportRow, Tally};
use crate::goose::Board;
use crate::scene::SeatView;
use crate::text::{Language, MAX_NAME_CHARS};
use crate::web::boards::title_of;
use crate::words::Percent;
use crate::words::messages::{make as say, quiz};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct ReportView {
    teams_heading: String,
    /// It says so if there are none.
    questions_heading: String,
    total: Share,
    teams: Vec<TeamShare>,
    /// The hardest first.
    questions: Vec<QuestionShare>,
    /// What tomorrow's quiz will be made of.
    tomorrow: String,
    csv: String,
}

/// Of right answers.
#[derive(Serialize, TS)]
pub(super) struct Share {
    fraction: f64,
    percent: String,
    /// With the counts.
    figures: String,
}

#[derive(Serialize, TS)]
pub(super) struct TeamShare {
    team: SeatView,
    share: Share,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct QuestionShare {
    ask: String,
    answer: Option<String>,
    share: Share,
    is_missed: bool,
    /// Places among the teams. One that had the question twice can be in both.
    right: Vec<usize>,
    wrong: Vec<usize>,
}

impl Share {
    fn of(tally: Tally, language: Language) -> Self {
        let fraction = tally.share().unwrap_or_default();
        let share = Percent(fraction, 0);
        let figures = quiz::RightOf { right: &tally.right, all: &tally.answers(), share: &share };
        Self { fraction, percent: language.text(&share), figures: language.text(&figures) }
    }
}

impl QuestionShare {
    fn of(row: &ReportRow<'_>, language: Language) -> Self {
        let teams = || 0..row.tallies.len();
        Self {
            ask: row.question.ask.clone(),
            answer: row.question.shown_answer(),
            share: Share::of(row.total(), language),
            is_missed: row.is_missed,
            right: teams().filter(|&team| row.tallies[team].right > 0).collect(),
            wrong: teams().filter(|&team| row.tallies[team].wrong > 0).collect(),
        }
    }
}

fn gameplay_of(save: &str, language: Language) -> Result<Gameplay, String> {
    let mut gameplay = Gameplay::from_save(save).map_err(|error| error.to_string())?;
    gameplay.set_language(language);
    Ok(gameplay)
}

pub(super) fn view(save: &str, language: Language) -> Result<ReportView, String> {
    let gameplay = gameplay_of(save, language)?;
    let report = gameplay.state().report();
    let people = SeatView::all(gameplay.state()).into_iter().filter(|seat| !seat.is_computer);
    let teams = people.zip(&report.players);
    let total = Share::of(report.total(), language);
    let missed = report.rows.iter().filter(|row| row.is_missed).count();
    Ok(ReportView {
        teams_heading: language.text(&quiz::RightAnswers),
        questions_heading: if report.rows.is_empty() {
            language.text(&quiz::EmptyReport)
        } else {
            language.text(&quiz::HardestFirst)
        },
        tomorrow: language.text(&say::TomorrowNote { missed: &missed, share: &total.percent }),
        total,
        teams: teams
            .map(|(team, player)| TeamShare { team, share: Share::of(player.tally(), language) })
            .collect(),
        questions: report.rows.iter().map(|row| QuestionShare::of(row, language)).collect(),
        csv: report.to_csv(language),
    })
}

#[derive(Serialize, TS)]
pub(super) struct NextQuiz {
    rows: Vec<Row>,
    settings: QuizSettings,
}

/// It has as many questions as a game asks, so that the missed ones do come up. `today` has the class's pace, if the quiz
/// was made here.
pub(super) fn next_quiz(
    save: &str,
    today: Option<QuizSettings>,
    seed: u32,
    language: Language,
) -> Result<NextQuiz, String> {
    let gameplay = gameplay_of(save, language)?;
    let (board, report) = (gameplay.state().board(), gameplay.state().report());
    let settings = QuizSettings {
        title: next_title(&title_of(board, language)),
        right_percent: right_percent(&report).unwrap_or(board.description().right_percent),
        seed,
        ..fitted_settings(board, report.players.len(), today.unwrap_or_default())
    };
    let options = DesignOptions {
        questions: report.next_questions(1),
        right_percent: Some(settings.right_percent),
        ..settings.options()
    };
    let design = Board::design(&options).map_err(|error| error.to_string())?;
    let questions = report.next_questions(design.odds().questions.unwrap_or_default().ceil() as usize);
    Ok(NextQuiz { rows: questions.into_iter().map(|question| Row::new(question, false)).collect(), settings })
}

/// A board cannot count on no right answers at all.
fn right_percent(report: &Report<'_>) -> Option<u8> {
    report.total().share().map(|share| (100.0 * share).round().max(1.0) as u8)
}

/// "Sums" is followed by "Sums (2)", and that by "Sums (3)".
fn next_title(title: &str) -> String {
    let numbered = title.strip_suffix(')').and_then(|title| title.rsplit_once(" ("));
    let numbered = numbered.and_then(|(stem, number)| Some((stem, number.parse::<u8>().ok()?)));
    let (stem, number) = numbered.unwrap_or((title, 1));
    let ending = format!(" ({})", u16::from(number) + 1);
    stem.chars().take(MAX_NAME_CHARS - ending.len()).chain(ending.chars()).collect()
}

#[cfg(test)]
mod tests {
    use super::super::row::RowForm;
    use super::*;
    use crate::text::Language::English;

    /// Of 40 questions, Ann and Bob know the first, Ann the second, and nobody the third. The computer sits between them.
    fn played() -> String {
        let deck: String = (0..40).map(|n| format!("[[question]]\nask = 'Q{n}?'\nanswer = {n}\n")).collect();
        let file = format!("name = 'Sums'\nsize = 60\ndice = 1\nturns = 'together'\nminutes = 5\n{deck}");
        let mut gameplay = Gameplay::with_board(Board::from_toml(file).unwrap()).seeded(1);
        let seating = ["add player Ann", "add computer", "add player Bob"];
        for line in
            seating.into_iter().chain(["ask", "right all", "ask", "right Ann", "ask", "wrong", "finish"])
        {
            gameplay.run(line).unwrap();
        }
        gameplay.state().to_save()
    }

    #[test]
    fn the_hardest_question_comes_first_with_who_knew_it() {
        let report = view(&played(), English).unwrap();
        let verdicts: Vec<_> = report.questions.iter().map(|row| (&row.right[..], &row.wrong[..])).collect();
        assert_eq!(verdicts, [(&[][..], &[0, 1][..]), (&[0], &[1]), (&[0, 1], &[])]);
        let shares: Vec<_> =
            report.teams.iter().map(|row| (&*row.team.initials, &*row.share.percent)).collect();
        assert_eq!(shares, [("A", "67%"), ("B", "33%")]);
        assert!(report.tomorrow.contains("the 2 missed questions") && report.tomorrow.contains("50%"));
    }

    #[test]
    fn the_next_quiz_has_the_missed_questions_then_new_ones_for_this_class() {
        let save = played();
        let asked: Vec<String> =
            view(&save, English).unwrap().questions.into_iter().map(|row| row.ask).collect();
        let NextQuiz { rows, settings } = next_quiz(&save, None, 1, English).unwrap();
        assert_eq!(
            (&*settings.title, settings.teams, settings.minutes, settings.right_percent),
            ("Sums (2)", 2, 5.0, 50)
        );
        let next: Vec<String> = rows.into_iter().map(|row| RowForm::of(row).ask).collect();
        assert_eq!(next[..2], asked[..2]);
        assert!((7..=11).contains(&next.len()) && !next.contains(&asked[2]), "{next:?}");
    }

    #[test]
    fn titles_count_on_within_their_limit() {
        assert_eq!(
            ["Unit 3", "Sums (9)", "Maps (old)"].map(next_title),
            ["Unit 3 (2)", "Sums (10)", "Maps (old) (2)"]
        );
        assert_eq!(next_title(&"é".repeat(MAX_NAME_CHARS)).chars().count(), MAX_NAME_CHARS);
    }
}
