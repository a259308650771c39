//! `design --together`: a quiz in which every team answers every question.

use super::*;

fn together(teams: usize, minutes: Option<f64>, questions: usize) -> DesignOptions {
    let mut options = DesignOptions::together();
    options.players = teams;
    options.minutes = minutes;
    options.questions = quiz_options(teams, minutes, questions).questions;
    options
}

/// By the file itself, at 40 s a round.
#[track_caller]
fn assert_takes(file: &str, teams: usize, minutes: u16) {
    let board = Board::from_toml(file).unwrap();
    let rounds = board.odds(teams).unwrap().questions.unwrap();
    assert!(
        board.is_together() && (rounds / 1.5 / f64::from(minutes) - 1.0).abs() <= 0.03,
        "{rounds}\n{file}"
    );
    assert_eq!(board.minutes(), Some(minutes));
}

/// The percentage that stands before `words`.
fn share_before(summary: &str, words: &str) -> f64 {
    let (before, _) = summary.split_once(&format!("% {words}")).expect(summary);
    before.split_whitespace().last().unwrap().parse().unwrap()
}

#[test]
fn it_takes_the_minutes_and_is_fun_for_any_number_of_teams() {
    for (teams, minutes, right) in [(1, 10, 75), (2, 45, 90), (6, 20, 75), (12, 5, 40), (30, 15, 100)] {
        let mut options = together(teams, Some(minutes.into()), 10);
        options.right_percent = Some(right);
        let design = Board::design(&options).unwrap();
        assert!(design.reaches_aims(), "{design}");
        assert_takes(&design.to_toml(), teams, minutes);
        let [on, back, again] = [Meaning::Shortcut, Meaning::Setback, Meaning::Lucky]
            .map(|meaning| design.board.cells().filter(|cell| cell.meaning == meaning).count());
        let size = usize::from(design.board.size());
        assert!(
            back > 0 && again > 0 && back <= on && (size..=2 * size).contains(&(6 * (on + back + again)))
        );
    }
}

#[test]
fn six_teams_end_on_time_and_the_strong_one_wins() {
    let sandbox = Sandbox::new();
    let flags = ["design", "--together", "--questions=-", "--players=6", "--minutes=20", "--seed=1"];
    let made = sandbox.run(&flags, "Why?");
    assert_takes(&made.stdout, 6, 20);
    let on_time = share_before(&made.stderr, "of games take from 15 to 25 minutes");
    assert!(on_time >= 90.0 && share_before(&made.stderr, "of games against 5 at 65%") >= 75.0, "{made:?}");
}

#[test]
fn it_needs_questions() {
    for flags in [&["design", "--together"][..], &["design", "kata", "--together"]] {
        assert_refused(&run(flags, ""), "needs questions; give --questions");
    }
    assert_refused(&run(&["design", "--together", "--players=65"], ""), "1 to 64 players");
}

#[test]
fn a_designed_quiz_is_switched_to_a_new_track_of_the_same_minutes_and_back() {
    let sandbox = Sandbox::new();
    sandbox.run(
        &["design", "--questions=-", "--name=Birds", "--minutes=12", "--seed=1", "-o", "q.toml"],
        "Why?",
    );
    assert_contains(
        &sandbox.run(&["design", "q.toml", "--together", "-o", "q.toml"], "").stderr,
        "a new track",
    );
    assert_takes(&sandbox.read("q.toml"), 4, 12);
    assert_contains(&sandbox.run(&["design", "q.toml"], "").stderr, "The board needs no change.");

    let back =
        Board::from_toml(sandbox.run(&["design", "q.toml", "--in-turns", "--seed=1"], "").stdout).unwrap();
    assert_eq!((back.is_together(), back.minutes(), back.name()), (false, Some(12), Some("Birds")));
    assert_eq!(back.questions()[0].ask, "Why?");
}

#[test]
fn an_authors_quiz_is_switched_in_place() {
    let file = "size = 30 # short\ndice = 1\novershoot = 'win'\nhead_start = [0, 2] # fair\n\
                question_squares = [3, 9]\nquestion = [{ ask = 'Why?' }]\n\
                cell = [{ at = 2, name = 'Two' }, { at = 12, name = 'The Bog', trap = true }]";
    let design = Board::mend(file, &together(3, None, 0)).unwrap();
    let board = Board::from_toml(design.to_toml()).unwrap();
    assert!(board == design.board && board.is_together() && board.size() == 30, "{design}");
    assert!(design.to_toml().contains("# short") && !design.to_toml().contains("# fair"));
    assert_contains(&design.to_string(), "Square 12, The Bog: it now leads to 9.");
}

#[test]
fn squares_stay_shared_when_the_teams_come_to_take_turns() {
    let file = "size = 40\ndice = 1\novershoot = 'win'\nturns = 'together'\nquestion = [{ ask = 'Why?' }]";
    let mut in_turns = options(2, None);
    in_turns.together = Some(false);
    let design = Board::mend(file, &in_turns).unwrap();
    assert!(design.reaches_aims() && !design.board.is_together(), "{design}");
    assert_eq!(Board::from_toml(design.to_toml()).unwrap(), design.board);

    assert_takes(&Board::mend(file, &together(5, Some(9.0), 0)).unwrap().to_toml(), 5, 9);
}
