//! One run of both builds, and the report when they differ.

use crate::common::{PROGRAM, Run, Sandbox, finish};
use crate::json;

#[derive(Clone)]
pub struct Case {
    seed: u64,
    arguments: Vec<String>,
    files: Vec<(&'static str, String)>,
    /// What goes to standard input.
    lines: Vec<String>,
    /// What a line of the output must hold to be compared.
    sign: &'static str,
}

impl Case {
    pub fn new(seed: u64, arguments: &[&str]) -> Self {
        let arguments = arguments.iter().map(|&argument| argument.to_owned());
        let arguments = arguments.chain([format!("--seed={seed}")]).collect();
        Self { seed, arguments, files: Vec::new(), lines: Vec::new(), sign: "" }
    }

    pub fn argument(mut self, argument: &str) -> Self {
        self.arguments.push(argument.into());
        self
    }

    pub fn file(mut self, name: &'static str, contents: String) -> Self {
        self.files.push((name, contents));
        self
    }

    /// Adds to the input. An item may hold several lines.
    pub fn lines(mut self, more: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        for item in more {
            self.lines.extend(item.as_ref().split('\n').map(str::to_owned));
        }
        self
    }

    pub fn only_lines_with(self, sign: &'static str) -> Self {
        Self { sign, ..self }
    }

    /// What the other build answers, and the folder that it ran in.
    pub fn run_other(&self) -> (Run, Sandbox) {
        self.run(&std::env::var("GOOSE_GAME_OTHER").expect("GOOSE_GAME_OTHER names the other build"))
    }

    fn run(&self, program: &str) -> (Run, Sandbox) {
        let sandbox = Sandbox::new();
        self.files.iter().for_each(|(name, contents)| sandbox.write(name, contents));
        (finish(sandbox.command(program).args(&self.arguments), self.input().as_bytes()), sandbox)
    }

    fn input(&self) -> String {
        self.lines.iter().map(|line| format!("{line}\n")).collect()
    }

    /// Fails, with the shortest beginning of the input that shows it, if the builds answer differently.
    pub fn compare(&self) {
        let Some(difference) = self.difference() else { return };
        let mut beginnings =
            (0..self.lines.len()).map(|length| Self { lines: self.lines[..length].to_vec(), ..self.clone() });
        let shortest = beginnings.find_map(|case| case.difference());
        panic!("{}", shortest.unwrap_or(difference));
    }

    fn difference(&self) -> Option<String> {
        let (other, this) = (self.run_other().0, self.run(PROGRAM).0);
        let is_json = self.arguments.iter().any(|argument| argument == "--json");
        let agree = |other: &str, this: &str| other == this || (is_json && json::keeps(other, this));
        let (others, these) = (self.promised_lines(&other), self.promised_lines(&this));
        let alike = others.iter().zip(&these).take_while(|(other, this)| agree(other, this)).count();
        if other.status == this.status && alike == others.len() && alike == these.len() {
            return None;
        }
        let files: String = self.files.iter().map(|(name, text)| format!("--- {name}\n{text}\n")).collect();
        let answer = |build: &str, run: &Run, lines: &[&str]| {
            let (status, rest) = (run.status, lines[alike..].concat());
            let errors = if other.status == this.status { "" } else { &run.stderr };
            format!(
                "--- {build}: status {status:?}, and from line {} of its output\n{rest}{errors}",
                alike + 1
            )
        };
        Some(format!(
            "the builds differ at seed {}: goose_game {}\n{files}--- input\n{}{}{}",
            self.seed,
            self.arguments.join(" "),
            self.input(),
            answer("the other build", &other, &others),
            answer("this build", &this, &these),
        ))
    }

    fn promised_lines<'a>(&self, run: &'a Run) -> Vec<&'a str> {
        run.stdout.split_inclusive('\n').filter(|line| line.contains(self.sign)).collect()
    }
}
