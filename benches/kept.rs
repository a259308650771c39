//! What 100 kept games of 2,000 questions cost the first move of another game, and `games`.
//!
//! `cargo bench --bench kept`. It needs GNU time. If `GOOSE_GAME_OTHER` names another build, that is measured too.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

const QUESTIONS: usize = 2000;
const RUNS: usize = 3;
const FIRST_MOVE: &[&str] = &["-i", "-e", "add player Zoe", "-e", "move Zoe 1, 2"];

type Outcome<T> = Result<T, Box<dyn Error>>;

/// A quiz in play, as `program` saves it.
fn save_of(program: &str, folder: &Path, words: usize) -> Outcome<Vec<u8>> {
    let text = "word ".repeat(words);
    let question = |number| format!("[[question]]\nask = '{text}{number}?'\nanswer = '{text}{number}'\n");
    let deck: String = (0..QUESTIONS).map(question).collect();
    fs::write(folder.join("quiz.toml"), format!("size = 30\nquestion_squares = [20]\n{deck}"))?;
    let script = ["quiz.toml", "-e", "add player Ann", "-e", "move Ann 1, 2", "-e", "save quiz.save"];
    Command::new(program).args(script).current_dir(folder).output()?;
    Ok(fs::read(folder.join("quiz.save"))?)
}

/// The least processor time of a few runs, and its peak memory.
fn cost(program: &str, arguments: &[&str], state: &Path) -> Outcome<String> {
    let mut runs = Vec::new();
    for _ in 0..RUNS {
        let mut command = Command::new("time");
        command.args(["-f", "%U %S %M", program]).args(arguments).env("GOOSE_GAME_HOME", state);
        let errors = String::from_utf8(command.stdin(Stdio::null()).output()?.stderr)?;
        let figures = errors.lines().last().unwrap_or_default().split(' ').map(str::parse);
        let [user, system, kibibytes] = figures.collect::<Result<Vec<f64>, _>>()?[..] else {
            return Err(errors.into());
        };
        runs.push((user + system, kibibytes * 1024.0 / 1e6));
    }
    runs.sort_by(|one, other| one.0.total_cmp(&other.0));
    Ok(format!("{:.2} s, {:.1} MB", runs[0].0, runs[0].1))
}

fn main() -> Outcome<()> {
    let other = std::env::var("GOOSE_GAME_OTHER").ok();
    for program in [env!("CARGO_BIN_EXE_goose_game")].into_iter().chain(other.as_deref()) {
        println!("{program}");
        for (kept, words) in [(0, 0), (100, 6), (100, 90)] {
            let state = tempfile::tempdir()?;
            let save = save_of(program, state.path(), words)?;
            fs::create_dir(state.path().join("games"))?;
            for time in 0..kept {
                fs::write(state.path().join(format!("games/{time}-1.save")), &save)?;
            }
            let listing = cost(program, &["games"], state.path())?;
            let first_move = cost(program, FIRST_MOVE, state.path())?;
            println!("  {kept} kept, of {} kB: first move {first_move}; games {listing}", save.len() / 1000);
        }
    }
    Ok(())
}
