//! The solver and the simulator against games played through `Gameplay`, and the reports of the real binary.

mod common;
#[path = "common/random_board.rs"]
mod random_board;

use common::{Sandbox, assert_contains, run};
use goose_game::{Board, Gameplay};
use serde_json::Value;

fn execute(gameplay: &mut Gameplay, line: &str) {
    gameplay.execute(&gameplay.parse(line).unwrap().unwrap()).unwrap();
}

#[test]
fn games_played_through_gameplay_agree_with_the_solver_and_the_simulator() {
    const GAMES: usize = 2000;
    let mut compared = 0;
    for seed in 0..40 {
        let file = random_board::random_board_file(seed, 20);
        let players = 1 + seed as usize % 3;
        let Ok(board) = Board::from_toml(&file) else { continue };
        let Some(exact) =
            board.odds(players).ok().filter(|odds| odds.throws.is_some_and(|throws| throws < 200.0))
        else {
            continue;
        };
        let simulated = board.simulate(players, GAMES as u64, seed).unwrap().odds;

        let last = board.size();
        let mut gameplay = Gameplay::with_board(board).seeded(seed);
        (0..players).for_each(|seat| execute(&mut gameplay, &format!("add player P{seat}")));
        let mut wins = vec![0.0; players];
        let mut lengths = Vec::new();
        for _ in 0..GAMES {
            execute(&mut gameplay, "new");
            let mut throws = 0.0;
            while !gameplay.is_over() {
                execute(&mut gameplay, "roll");
                throws += 1.0;
            }
            lengths.push(throws);
            if let Some(seat) = gameplay.players().position(|player| player.square() == Some(last)) {
                wins[seat] += 1.0 / GAMES as f64;
            }
        }

        // Five standard errors: a right answer strays further less than once in a million.
        let within = |variance: f64| 5.0 * (variance / GAMES as f64).sqrt() + 2e-3;
        for (seat, &chance) in exact.wins.iter().enumerate() {
            for share in [wins[seat], simulated.wins[seat]] {
                assert!(
                    (share - chance).abs() <= within((chance * (1.0 - chance)).abs()),
                    "{share} for {chance}:\n{file}"
                );
            }
        }
        let mean = lengths.iter().sum::<f64>() / GAMES as f64;
        let variance = lengths.iter().map(|length| (length - mean).powi(2)).sum::<f64>() / GAMES as f64;
        assert!((mean - exact.throws.unwrap()).abs() <= within(variance), "{mean} for {exact:?}:\n{file}");
        compared += 1;
    }
    assert!(compared >= 20, "only {compared} boards were compared");
}

fn report(arguments: &[&str]) -> Value {
    run(&[arguments, &["--json"]].concat(), "").json().remove(0)
}

#[test]
fn the_report_has_the_published_values() {
    let odds = report(&["odds", "--board", "classic"]);
    assert_eq!(odds["exact"], true);
    for (value, known) in
        [(&odds["wins"][0], 0.3936251), (&odds["wins"][1], 0.3799853), (&odds["no_winner"], 0.2263896)]
    {
        assert!((value.as_f64().unwrap() - known).abs() < 1.5e-7, "{value}");
    }
}

#[test]
fn a_seed_gives_one_simulation_with_any_number_of_threads() {
    let simulate =
        |seed, threads| report(&["simulate", "--games", "5000", "--seed", seed, "--threads", threads]);
    assert_eq!(simulate("7", "1"), simulate("7", "5"));
    assert_ne!(simulate("7", "1")["wins"], simulate("8", "1")["wins"]);
    assert_eq!(simulate("7", "1")["exact"], false);
}

#[test]
fn a_problem_that_is_too_large_points_to_simulate() {
    let run = run(&["odds", "--board", "classic", "--players", "6"], "");
    assert_eq!((run.status, run.stdout.as_str()), (Some(1), ""));
    assert_contains(&run.stderr, "GiB");
    assert_contains(&run.stderr, "goose_game simulate --board classic --players 6");
}

#[test]
fn a_game_that_is_too_long_to_solve_points_to_a_short_simulation() {
    let snakes: Vec<[u16; 2]> = (2..40).step_by(2).map(|from| [from, 0]).collect();
    let sandbox = Sandbox::new();
    sandbox.write(
        "long.toml",
        format!("size = 40\ndice = 1\nsides = 2\ncollision = 'share'\nsnakes = {snakes:?}"),
    );
    let refused = sandbox.run(&["odds", "long.toml", "--players=4"], "");
    assert_eq!(refused.status, Some(1));
    assert_contains(&refused.stderr, "goose_game simulate --board long.toml --players 4 --games 10000\n");
}

#[test]
fn a_game_that_cannot_end_has_no_winner_and_no_length() {
    let sandbox = Sandbox::new();
    let wall: String = (4..=9).map(|at| format!("[[cell]]\nat = {at}\njump = 0\n")).collect();
    sandbox.write("wall.toml", format!("size = 12\ndice = 1\n{wall}"));
    for mode in [&["odds"][..], &["simulate", "--games", "50"]] {
        let odds = sandbox.run(&[mode, &["wall.toml", "--json"]].concat(), "").json().remove(0);
        assert_eq!((odds["no_winner"].as_f64(), &odds["throws"]), (Some(1.0), &Value::Null), "{odds}");
        assert_contains(&sandbox.run(&[mode, &["wall.toml"]].concat(), "").stdout, "\nNobody w");
    }
}

#[test]
fn odds_in_the_repl_start_after_the_last_mover_and_change_nothing() {
    let replies =
        |lines: &str| run(&["--json", "--seed", "3"], format!("add player A\nadd player B\n{lines}")).json();
    let asked = replies("move A 1\nplace A 0\nodds\nroll");
    assert!((asked[4]["odds"]["wins"][1].as_f64().unwrap() - 0.5117917).abs() < 1e-6);
    assert_eq!(asked.last(), replies("move A 1\nplace A 0\nroll").last());
}

#[test]
fn spanish_has_its_known_odds_for_three() {
    let odds = report(&["odds", "spanish", "--players", "3"]);
    for (seat, known) in [0.3498923, 0.3330331, 0.3170746].into_iter().enumerate() {
        assert!((odds["wins"][seat].as_f64().unwrap() - known).abs() < 1.5e-7, "{odds}");
    }
}

#[test]
fn players_who_never_meet_get_exact_odds_at_a_full_table() {
    let players: String = (0..64).map(|seat| format!("add player P{seat}\n")).collect();
    for board in ["snakes", "ladders"] {
        let asked = run(&["--json", "--board", board], format!("{players}odds")).json().remove(64);
        assert_eq!(asked["odds"]["exact"], true);
        assert_eq!(asked["odds"]["wins"], report(&["odds", board, "--players", "64"])["wins"]);
    }
}

#[test]
fn memory_sets_the_limit() {
    let with = |size| run(&["odds", "classic", "--players", "3", "--memory", size], "");
    assert_contains(&with("1MiB").stderr, "need 2.4 MiB of memory, and the limit is 1 MiB");
    assert_contains(&with("1MiB").stderr, "goose_game odds --board classic --players 3 --memory 1GiB");
    assert_contains(&with("3MiB").stdout, "34.59598%");
    assert_eq!(with("lots").status, Some(2));
}

#[test]
fn a_report_gives_minutes_and_points_to_design() {
    assert_contains(&run(&["odds", "classic"], "").stdout, "about 5 minutes, at 10 seconds a throw.");
    let slow = report(&["simulate", "--games", "100", "--seconds-per-throw", "60"]);
    assert!((slow["minutes"].as_f64().unwrap() - slow["throws"].as_f64().unwrap()).abs() < 1e-9, "{slow}");
    assert_eq!(run(&["odds", "--seconds-per-throw", "0"], "").status, Some(2));

    let sandbox = Sandbox::new();
    sandbox.write("my board.toml", "size = 8\novershoot = \"win\"");
    let unfair = sandbox.run(&["odds", "my board.toml", "--players", "3"], "").stdout;
    assert_contains(&unfair, "goose_game design 'my board.toml' --players 3");
    assert!(!run(&["odds", "classic"], "").stdout.contains("design"));
}

fn cells(squares: impl Iterator<Item = u16>, effect: &str) -> String {
    squares.map(|at| format!("[[cell]]\nat = {at}\n{effect}\n")).collect()
}

#[test]
fn the_extremes_of_many_seats_do_not_condemn_a_fair_board() {
    let sandbox = Sandbox::new();
    let setbacks = cells((1..30).filter(|at| at % 6 > 0), "jump = 0");
    sandbox.write(
        "even.toml",
        format!("size = 30\ndice = 1\ncollision = \"share\"\novershoot = \"win\"\n{setbacks}"),
    );
    for (seed, games) in [("1", "10000"), ("2", "1000"), ("3", "1")] {
        let flags = ["simulate", "even.toml", "--players", "64", "--games", games, "--seed", seed];
        assert_contains(&sandbox.run(&flags, "").stdout, "cannot tell whether the board is fair.");
    }
}

#[test]
fn the_advice_for_a_board_without_a_length_asks_for_one() {
    let sandbox = Sandbox::new();
    let short_cut = cells(1..2, "jump = 19");
    let dead_end = cells(3..5, "jump = 2");
    let rules = "size = 20\ndice = 1\nsides = 2\ncollision = \"share\"\novershoot = \"win\"";
    sandbox.write("stuck.toml", format!("{rules}\n{short_cut}{dead_end}"));
    assert_contains(
        &sandbox.run(&["odds", "stuck.toml"], "").stdout,
        "design stuck.toml --players 2 -o fair.toml --minutes 15",
    );
}

#[test]
fn a_board_of_traps_says_first_that_almost_nobody_wins() {
    let sandbox = Sandbox::new();
    sandbox
        .write("traps.toml", format!("size = 100\ndice = 1\n{}", cells((2..=98).step_by(2), "trap = true")));
    assert_contains(&sandbox.run(&["odds", "traps.toml"], "").stdout, "\n\nAlmost nobody wins");
}

#[test]
fn games_that_were_cut_off_are_shown_as_that() {
    let sandbox = Sandbox::new();
    sandbox.write("long.toml", "size = 1000\ndice = 1");
    let players: String = (0..64).map(|seat| format!("add player P{seat}\n")).collect();
    let reply = sandbox.run(&["long.toml"], format!("{players}odds")).stdout;
    let figure = |label| reply.lines().find(|line| line.starts_with(label))?.split(' ').next_back();
    assert_eq!((figure("No winner"), figure("Cut off")), (Some("0.0%"), Some("61.7%")), "{reply}");
}

#[test]
fn the_list_of_boards_says_what_each_is_like() {
    let list = run(&["boards"], "").stdout;
    assert_eq!(list.lines().count(), 10);
    for line in list.lines() {
        let name = line.split(' ').next().unwrap();
        assert!(Board::built_in(name).is_some() && line.contains(" throws") && line.len() <= 80, "{line}");
        assert_eq!(line.contains("no winner"), name == "classic", "{line}");
    }
    assert_contains(&list, "29 throws, 23% no winner");
}

#[test]
fn boards_does_not_call_a_file_missing() {
    let sandbox = Sandbox::new();
    sandbox.write("my.toml", "size = 9");
    let refused = sandbox.run(&["boards", "my.toml"], "");
    assert_eq!(refused.status, Some(2));
    assert_contains(&refused.stderr, "my.toml is not a built-in board");
}

#[cfg(unix)]
#[test]
fn typing_and_ctrl_c_leave_no_progress_bar_behind() {
    use rexpect::process::{Signal, WaitStatus};

    let sandbox = Sandbox::new();
    let mut command = sandbox.command("sh");
    let script = "stty echo; exec \"$0\" simulate --games 999999999999";
    command.env("TERM", "xterm").args(["-c", script, common::PROGRAM]);
    let mut terminal = rexpect::session::spawn_command(command, Some(120_000)).unwrap();
    let mut shown = String::new();
    for keys in ["one\n", "two\nthree\n", "\x03"] {
        shown += &(terminal.exp_string("%").unwrap() + "%");
        terminal.send(keys).unwrap();
        terminal.flush().unwrap();
        if let Some(last_line) = keys.strip_suffix('\n').and_then(|lines| lines.lines().next_back()) {
            shown += &(terminal.exp_string(last_line).unwrap() + last_line);
        }
    }
    shown += &terminal.exp_eof().unwrap();
    assert!(matches!(terminal.process().wait(), Ok(WaitStatus::Signaled(_, Signal::SIGINT, _))));

    let mut screen = vt100::Parser::default();
    // This terminal knows the move down only as a vertical tab.
    screen.process(shown.replace("\x1bD", "\x0b").as_bytes());
    assert_eq!(screen.screen().contents().trim_end(), "one\ntwo\nthree");
}

#[test]
fn the_questions_of_a_quiz_are_reported_and_counted_in_its_minutes() {
    let sandbox = Sandbox::new();
    sandbox.write("quiz.toml", include_str!("boards/quiz.toml"));
    let minutes = (16.568_060_3 * 10.0 + 5.622_276_0 * 45.0) / 60.0;
    for (command, tolerance) in [(&["odds"][..], 1e-5), (&["simulate", "--games=50000", "--seed=1"], 0.05)] {
        let flags = [command, &["quiz.toml", "--seconds-per-question=45", "--json"]].concat();
        let report = sandbox.run(&flags, "").json().remove(0);
        assert!((report["questions"].as_f64().unwrap() - 5.622_276_0).abs() < tolerance, "{report}");
        assert!((report["minutes"].as_f64().unwrap() - minutes).abs() < tolerance, "{report}");
    }
    let report = sandbox.run(&["odds", "quiz.toml"], "").stdout;
    assert_contains(&report, "It asks 5.6 questions, if 75% of the answers are right.");
    assert_contains(&report, "about 5 minutes, at 10 seconds a throw and 20 seconds a question.");
    assert_eq!(sandbox.run(&["odds", "--json"], "").json()[0]["questions"], 0.0);
}

#[test]
fn where_everyone_answers_the_reports_count_rounds() {
    let sandbox = Sandbox::new();
    sandbox.write("quiz.toml", include_str!("printed/together.toml"));
    for (command, tolerance) in [(&["odds"][..], 1e-5), (&["simulate", "--games=20000", "--seed=1"], 0.05)] {
        let flags = [command, &["quiz.toml", "--players=6"]].concat();
        let report = sandbox.run(&[&flags[..], &["--json"]].concat(), "").json().remove(0);
        assert!((report["questions"].as_f64().unwrap() - 8.085_945_8).abs() < tolerance, "{report}");
        assert!(
            (report["minutes"].as_f64().unwrap() - 8.085_945_8 * 40.0 / 60.0).abs() < tolerance,
            "{report}"
        );
        let text = sandbox.run(&flags, "").stdout;
        assert_contains(&text, "every seat has the same chance.\nA game takes 8.1 rounds on average");
        assert_contains(
            &text,
            "about 5 minutes, at 30 seconds a question and 10 seconds for the round's throw.",
        );
    }
    let lines = "add player A\nadd player B\nadd player C\nplace B 5\nplace C 9\nodds";
    assert_contains(&sandbox.run(&["quiz.toml"], lines).stdout, "56.4%\nNo winner");
    assert_contains(&sandbox.run(&["quiz.toml"], lines).stdout, "Rounds still expected: 7.5");
}

#[test]
fn rounds_played_through_gameplay_agree_with_the_solver() {
    const GAMES: usize = 300;
    let mut compared = 0;
    for seed in 0..20 {
        // With every answer right, the test needs no chance of its own.
        let file =
            random_board::random_together_file(seed, 20).replace("right_percent", "right_percent = 100 #");
        let Ok(board) = Board::from_toml(&file) else { continue };
        let Some(exact) = board.odds(3).unwrap().questions.filter(|&rounds| rounds < 30.0) else { continue };
        let mut gameplay = Gameplay::with_board(board).seeded(seed);
        (0..3).for_each(|seat| execute(&mut gameplay, &format!("add player P{seat}")));
        let mut lengths = vec![0.0; GAMES];
        for rounds in &mut lengths {
            execute(&mut gameplay, "new");
            while !gameplay.is_over() {
                execute(&mut gameplay, "ask");
                execute(&mut gameplay, "right all");
                *rounds += 1.0;
            }
        }
        let mean = lengths.iter().sum::<f64>() / GAMES as f64;
        let variance = lengths.iter().map(|length| (length - mean).powi(2)).sum::<f64>() / GAMES as f64;
        assert!(
            (mean - exact).abs() <= 5.0 * (variance / GAMES as f64).sqrt() + 0.02,
            "{mean} for {exact}:\n{file}"
        );
        compared += 1;
    }
    assert!(compared >= 10, "only {compared} boards were compared");
}
