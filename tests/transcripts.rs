//! Runs every transcript in the README, the objectives, the manual and `examples/` against the real binary.
//!
//! In a `console` block, `$ ` begins a shell command, and what follows is its output and its errors. Lines
//! behind `> ` are typed into the program that the command starts. A line `...` stands for any lines. A `toml`
//! block that begins `# NAME.toml` is that file. `UPDATE_TRANSCRIPTS=1` rewrites what no longer matches,
//! except the kata's sentences: they are the specification, so there it is the program that must change.

#![cfg(unix)]

mod common;

use std::fs;
use std::path::Path;

use common::{PROGRAM, Sandbox, finish, project_file, project_files};

/// The heading of the part of `OBJECTIVES.md` that retells the kata.
const KATA_HEADING: &str = "## The kata";
const KATA_TRANSCRIPT: &str = "kata.transcript";

fn updating() -> bool {
    std::env::var_os("UPDATE_TRANSCRIPTS").is_some()
}

fn matches(expected: &[&str], actual: &[&str]) -> bool {
    match expected {
        [] => actual.is_empty(),
        ["...", rest @ ..] => (0..=actual.len()).any(|skipped| matches(rest, &actual[skipped..])),
        [first, rest @ ..] => {
            actual.first().is_some_and(|line| line.trim_end() == *first) && matches(rest, &actual[1..])
        }
    }
}

/// A shell in which `goose_game` is the binary under test and `examples/` is at hand.
struct Shell {
    sandbox: Sandbox,
    last_status: i32,
}

impl Shell {
    fn new() -> Self {
        let sandbox = Sandbox::new();
        std::os::unix::fs::symlink(project_file("examples"), sandbox.path("examples")).unwrap();
        Self { sandbox, last_status: 0 }
    }

    fn run(&mut self, command: &str, expected: &[&str]) -> String {
        let echoes_itself = !command.starts_with("goose_game") || command.contains("--echo");
        let typed = expected.iter().filter_map(|line| line.strip_prefix("> ")).filter(|_| !echoes_itself);
        let typed: String = typed.map(|line| format!("{line}\n")).collect();
        let flags = if typed.is_empty() { "" } else { "-i --echo" };
        let script = format!("exec 2>&1; (exit {}); {command} {flags}", self.last_status);
        let path =
            format!("{}:{}", Path::new(PROGRAM).parent().unwrap().display(), std::env::var("PATH").unwrap());
        let run =
            finish(self.sandbox.command("sh").env("PATH", path).args(["-c", &script]), typed.as_bytes());
        self.last_status = run.status.unwrap();
        // Typed input ends where the transcript does, which is no part of the scenario.
        let output = run.stdout.strip_suffix("This game is kept. `goose_game --resume` goes on with it.\n");
        output.filter(|_| !typed.is_empty() && !typed.ends_with("exit\n")).unwrap_or(&run.stdout).to_owned()
    }

    /// The block as it should read.
    fn replay(&mut self, block: &[&str]) -> Vec<String> {
        let mut corrected = Vec::new();
        for step in block.chunk_by(|_, next| !next.starts_with("$ ")) {
            let (command, expected) =
                (step[0].strip_prefix("$ ").expect("a block begins with `$ `"), &step[1..]);
            let output = self.run(command, expected);
            let actual: Vec<&str> = output.lines().collect();
            let lines = if matches(expected, &actual) { expected } else { &actual };
            corrected.extend(step[..1].iter().chain(lines).map(|line| line.trim_end().to_owned()));
        }
        corrected
    }
}

/// Returns how many transcripts the document has.
fn check_document(path: &Path) -> usize {
    let text = fs::read_to_string(path).unwrap();
    let (mut lines, mut shell, mut corrected, mut transcripts) = (text.lines(), Shell::new(), Vec::new(), 0);
    let mut part = "";
    while let Some(line) = lines.next() {
        corrected.push(line.to_owned());
        if line.starts_with("## ") {
            part = line;
        }
        let Some(language) = line.strip_prefix("```") else { continue };
        let block: Vec<&str> = lines.by_ref().take_while(|&line| line != "```").collect();
        if language == "console" {
            let replayed = shell.replay(&block);
            let is_kata = part == KATA_HEADING;
            assert!(
                (updating() && !is_kata) || replayed == block,
                "{} {}; this is what happens:\n{}",
                path.display(),
                if is_kata {
                    "has the kata's sentences, and the program departs from them"
                } else {
                    "is stale"
                },
                replayed.join("\n")
            );
            corrected.extend(replayed);
            transcripts += 1;
        } else {
            if let Some(name) = block[0].strip_prefix("# ").filter(|name| name.ends_with(".toml")) {
                shell.sandbox.write(name, block.join("\n"));
            }
            corrected.extend(block.into_iter().map(str::to_owned));
        }
        corrected.push("```".into());
    }
    if updating() {
        fs::write(path, corrected.join("\n") + "\n").unwrap();
    }
    transcripts
}

#[test]
fn the_readme_is_true() {
    assert!(check_document(&project_file("README.md")) > 0);
}

#[test]
fn the_objectives_are_met() {
    let objectives = project_file("OBJECTIVES.md");
    let has_kata = fs::read_to_string(&objectives).unwrap().lines().any(|line| line == KATA_HEADING);
    assert!(has_kata, "only the heading `{KATA_HEADING}` keeps the kata's sentences from being rewritten");
    assert!(check_document(&objectives) > 0);
}

#[test]
fn the_manual_is_true() {
    assert!(project_files("docs", "md").iter().map(|page| check_document(page)).sum::<usize>() > 0);
}

#[test]
fn each_example_script_gives_its_transcript() {
    assert!(project_file("examples").join(KATA_TRANSCRIPT).exists());
    for script in project_files("examples", "goose") {
        let (shell, transcript) = (Shell::new(), script.with_extension("transcript"));
        let run = shell.sandbox.run(&["--seed", "1", "--echo", script.to_str().unwrap()], "");
        assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""), "{}", script.display());
        if updating() && !transcript.ends_with(KATA_TRANSCRIPT) {
            fs::write(&transcript, &run.stdout).unwrap();
        }
        assert_eq!(run.stdout, fs::read_to_string(&transcript).unwrap(), "{}", script.display());
        let checked = shell.sandbox.run(&["--seed", "1", "--check", transcript.to_str().unwrap()], "");
        assert_eq!(checked.status, Some(0), "{checked:?}");
    }
}
