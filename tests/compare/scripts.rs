//! Random commands, and random answers to the guided games. Most are sound, so that games get to their end.

use crate::choices::Choices;

const NAMES: [&str; 18] = [
    "Ann",
    "Anna",
    "Mary Ann",
    "Bob",
    "Pippo",
    "Pluto",
    "Player 1",
    "Player 2",
    "Zoë",
    "Zoe\u{308}",
    "Straße",
    "太郎",
    "太一",
    "🦆",
    "O'Neil",
    "R2D2",
    "Smith, Jo",
    "<b>&co",
];
/// Names that are also words of commands or of replies.
const WORDS: [&str; 8] = ["game", "turn", "Player", "computer", "Start", "move", "X", "7"];

pub struct Script<'a> {
    choices: &'a mut Choices,
    names: Vec<&'static str>,
    /// Which game was last asked for. `undo` and `load` can make it wrong, which tries the refusals.
    tictactoe: bool,
}

impl<'a> Script<'a> {
    pub fn new(choices: &'a mut Choices) -> Self {
        let pool = [&NAMES[..], &WORDS].concat();
        let count = choices.within(2..=5);
        Self { names: choices.several(count, &pool), choices, tictactoe: false }
    }

    pub fn commands(&mut self, count: usize) -> Vec<String> {
        let mut lines: Vec<String> = (0..3).map(|_| self.joining()).collect();
        lines.resize_with(count, || self.line());
        lines
    }

    fn line(&mut self) -> String {
        let command = match self.choices.within(1..=100) {
            1..=65 if self.tictactoe => self.tictactoe_move(),
            1..=65 => self.goose_move(),
            66..=74 => self.choices.pick(&["board", "board", "status", "status", "rules"]).into(),
            75..=82 => self.choices.pick(&["undo", "undo", "redo", "undo\nundo\nredo\nredo"]).into(),
            83..=87 => self.joining(),
            88..=93 => self.new_game(),
            94 => format!("{} {}", self.choices.pick(&["remove player", "leave"]), self.name()),
            95 => self.choices.pick(&["leave", "remove computer", "endgame"]).into(),
            96 | 97 => self.choices.pick(&["save game.save", "load game.save"]).into(),
            98 => self.choices.pick(&["hint", "tic 5", "roll", "move Nobody", "new goose clasic"]).into(),
            99 => {
                self.choices.pick(&["", "# a comment", "xyzzy", "place", "move Ann 4, x", "undo 2 x"]).into()
            }
            _ => format!("add player {}", self.choices.pick(&["Ann, Bob", "\"\"", &"long".repeat(17)])),
        };
        match self.choices.within(1..=40) {
            1 => format!("  {command}\t# why not"),
            2 => command.replace(' ', "\u{A0} "),
            3 if !command.contains("save") && !command.contains(".toml") => command.to_ascii_uppercase(),
            _ => command,
        }
    }

    fn name(&mut self) -> String {
        let name = self.choices.pick(&self.names);
        match self.choices.within(1..=16) {
            1 => format!("@{name}"),
            2 => name.to_uppercase(),
            3 => format!("“{name}”"),
            4 => format!("\"{name}\""),
            _ if name.contains(',') => format!("\"{name}\""),
            _ => name.into(),
        }
    }

    fn joining(&mut self) -> String {
        match self.choices.one_in(6) {
            true => format!("add computer{}", self.choices.pick(&["", " easy", " medium", " perfect"])),
            false => format!("add player {}", self.name()),
        }
    }

    fn new_game(&mut self) -> String {
        let (line, tictactoe) = match self.choices.within(1..=12) {
            1..=4 => ("new".into(), self.tictactoe),
            5 => (self.choices.pick(&["new tictactoe", "new ttt", "ttt"]).into(), true),
            6 => (format!("new ttt {} {}", self.name(), self.name()), true),
            7 => (format!("tictactoe {} computer", self.name()), true),
            8 => (format!("reset\n{}\n{}", self.joining(), self.joining()), false),
            _ => {
                let board = self.choices.pick(&["", "kata", "classic", "ladders", "own.toml"]);
                (format!("new goose {board}"), false)
            }
        };
        self.tictactoe = tictactoe;
        line
    }

    fn goose_move(&mut self) -> String {
        match self.choices.within(1..=12) {
            1..=6 => "roll".into(),
            7 => format!("move {}", self.name()),
            8 => format!("place {} {}", self.name(), self.choices.within(0..=64)),
            9 => {
                let square = self.choices.pick(&["start", "-1", "18", "31", "52", "60", "62", "97", "100"]);
                format!("place {} {square}", self.name())
            }
            10 => format!("move {} {}", self.name(), dice(self.choices)),
            // Everyone tries the same throw, so that it reaches the player on turn.
            _ => {
                let dice = dice(self.choices);
                let moves: Vec<_> = self.names.iter().map(|name| format!("move \"{name}\" {dice}")).collect();
                moves.join("\n")
            }
        }
    }

    fn tictactoe_move(&mut self) -> String {
        let field = self.choices.within(1..=9);
        match self.choices.within(1..=14) {
            1 => "hint".into(),
            2 => self.choices.pick(&["tic", "tic 0", "10", "tic -3", "new", "new"]).into(),
            3 | 4 => format!("move {} {field}", self.name()),
            5 | 6 => format!("tic {field}"),
            _ => field.to_string(),
        }
    }
}

/// Typed dice or a total, now and then out of range.
fn dice(choices: &mut Choices) -> String {
    let (count, separator) = (choices.pick(&[1, 1, 2, 2, 2, 2, 3, 4]), choices.pick(&[", ", ", ", ",", " "]));
    let mut die = || match choices.one_in(6) {
        true => choices.pick(&["0", "0", "7", "9", "12", "13", "-2", "−3", "04", "99999999999"]).into(),
        false => choices.within(1..=6).to_string(),
    };
    (0..count).map(|_| die()).collect::<Vec<String>>().join(separator)
}

/// One or two players, since the odds of more take long.
pub fn asking_for_odds(choices: &mut Choices) -> Vec<&'static str> {
    let players =
        choices.pick(&["add player Ann", "add player Ann\nadd player 太郎", "add player Ann\nadd computer"]);
    let throws = vec!["roll"; choices.within(1..=8)];
    [&["odds", players, "odds"], &throws[..], &["odds"]].concat()
}

/// The kata's own commands, which `docs/commands.md` and the README show with their replies.
pub fn kata(choices: &mut Choices) -> Vec<String> {
    let players = ["Pippo", "Pluto", "Paperino"];
    let mut lines = Vec::from_iter(players.iter().chain(&["Pippo"]).map(|name| format!("add player {name}")));
    lines.resize_with(100, || {
        let name = choices.pick(&players);
        match choices.one_in(4) {
            true => format!("move {name}"),
            false => format!("move {name} {}, {}", choices.within(1..=6), choices.within(1..=6)),
        }
    });
    lines
}

/// The answers that `docs/play.md` shows on a pipe: names, Enter, dice, and `q`.
pub fn guided_goose(choices: &mut Choices) -> Vec<String> {
    let mut lines = ["Ann", choices.pick(&["computer", "Bob"]), ""].map(String::from).to_vec();
    lines.resize_with(choices.within(5..=40), || match choices.one_in(4) {
        true => format!("{} {}", choices.within(1..=6), choices.within(1..=6)),
        false => String::new(),
    });
    lines.push("q".into());
    lines
}
