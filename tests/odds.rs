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
        let (file, players) = (random_board::random_board_file(seed, 20), 1 + seed as usize % 3);
        let Ok(board) = Board::from_toml(&file) else { continue };
        let Some(exact) =
            board.odds(players).ok().filter(|odds| odds.throws.is_some_and(|throws| throws < 200.0))
        else {
            continue;
        };
        let simulated = board.simulated_odds(players, GAMES as u64).unwrap();

        let last = board.size();
        let mut gameplay = Gameplay::with_board(board).seeded(seed);
        (0..players).for_each(|seat| execute(&mut gameplay, &format!("add player P{seat}")));
        let (mut wins, mut lengths) = (vec![0.0; players], Vec::new());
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
