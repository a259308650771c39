//! Every command, described once for help, completion, hints and suggestions.

use crate::text::{fold_word, nearest, words};

/// What can be completed after a command's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    Nothing,
    Player,
    TwoPlayers,
    /// With commas between them.
    Players,
    Level,
    Board,
    File,
    Command,
}

/// The ways to play that differ in their commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Play {
    Race,
    /// A race whose squares ask questions.
    Quiz,
    /// A race in which everyone answers every question.
    Rounds,
    Grid,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// The case of the messages in `help.ftl` that describes it.
    pub(crate) topic: &'static str,
    /// The keywords that begin the command; the first spelling is the one that help lists.
    pub(crate) spellings: &'static [&'static str],
    /// The case of the message `usage` that shows its arguments, if it has any.
    pub(crate) usage: Option<&'static str>,
    pub(crate) completes: Argument,
    /// Where it is of use.
    plays: &'static [Play],
    /// Whether it shares its line of the list with the entry before it.
    pub(crate) shares_line: bool,
}

const fn entry(topic: &'static str, spellings: &'static [&'static str]) -> Entry {
    Entry {
        topic,
        spellings,
        usage: None,
        completes: Argument::Nothing,
        plays: &[Play::Race, Play::Quiz, Play::Rounds, Play::Grid],
        shares_line: false,
    }
}

impl Entry {
    const fn taking(self, usage: &'static str, completes: Argument) -> Self {
        Self { usage: Some(usage), completes, ..self }
    }

    /// It takes two names, which its shared line of the list has no room to show.
    const fn for_two(self) -> Self {
        Self { completes: Argument::TwoPlayers, ..self }
    }

    const fn listed_with_previous(self) -> Self {
        Self { shares_line: true, ..self }
    }

    const fn only_in(self, plays: &'static [Play]) -> Self {
        Self { plays, ..self }
    }

    /// The entries that `help <topic>` shows: those of the game in play, or else those of the others.
    pub(crate) fn about(topic: &str, play: Play) -> Vec<&'static Self> {
        let topic = keywords_of(topic, usize::MAX);
        let begins_topic = |spelling: &&str| {
            let spelling = format!("{spelling} ");
            let topic = format!("{topic} ");
            spelling.starts_with(&topic) || (topic.starts_with(&spelling) && spelling != "new ")
        };
        let (ours, theirs): (Vec<_>, Vec<_>) = CATALOGUE
            .iter()
            .filter(|entry| entry.spellings.iter().any(begins_topic))
            .partition(|entry| entry.plays.contains(&play));
        if ours.is_empty() { theirs } else { ours }
    }

    /// The command that the first words of `line` are a slip for, unless they spell one already.
    pub(crate) fn nearest_to_line(line: &str) -> Option<&'static str> {
        // Any two letters are one slip from `q`.
        let spellings = || {
            CATALOGUE.iter().flat_map(|entry| entry.spellings).copied().filter(|spelling| spelling.len() > 1)
        };
        let two_words = keywords_of(line, 2);
        if let Some(meant) = nearest(&two_words, spellings().filter(|spelling| spelling.contains(' '))) {
            return (meant != two_words).then_some(meant);
        }
        let one_word = keywords_of(line, 1);
        let first_word = |spelling: &'static str| spelling.split(' ').next().unwrap_or(spelling);
        let meant_word = nearest(&one_word, spellings().chain(spellings().map(first_word)))?;
        let meant =
            spellings().find(|&spelling| spelling == meant_word || first_word(spelling) == meant_word)?;
        (meant != one_word).then_some(meant)
    }
}

/// The commands that are of use in a game.
pub(crate) fn entries_for(play: Play) -> impl Iterator<Item = &'static Entry> {
    CATALOGUE.iter().filter(move |entry| entry.plays.contains(&play))
}

fn keywords_of(text: &str, most: usize) -> String {
    words(text).take(most).map(fold_word).collect::<Vec<_>>().join(" ").to_lowercase()
}

const RACES: &[Play] = &[Play::Race, Play::Quiz, Play::Rounds];
const WITH_THROWS: &[Play] = &[Play::Race, Play::Quiz];
const QUIZZES: &[Play] = &[Play::Quiz, Play::Rounds];
const ROUNDS: &[Play] = &[Play::Rounds];
const GRIDS: &[Play] = &[Play::Grid];

const CATALOGUE: &[Entry] = &[
    entry("add-player", &["add player"]).taking("player", Argument::Nothing),
    entry("add-computer", &["add computer"]).taking("optional-level", Argument::Level),
    entry("remove-player", &["remove player"]).taking("player", Argument::Player),
    entry("leave", &["leave"]).taking("optional-player", Argument::Player),
    entry("rename", &["rename"]).taking("two-names", Argument::Player),
    entry("move-by-dice", &["move"]).taking("player-dice", Argument::Player).only_in(WITH_THROWS),
    entry("move-by-total", &["move"]).taking("player-total", Argument::Player).only_in(WITH_THROWS),
    entry("move", &["move"]).taking("player", Argument::Player).only_in(WITH_THROWS),
    entry("roll", &["roll"]).taking("optional-player", Argument::Player).only_in(WITH_THROWS),
    entry("place", &["place"]).taking("player-square", Argument::Player).only_in(RACES),
    entry("ask", &["ask"]).only_in(ROUNDS),
    entry("answer", &["answer"]).taking("text", Argument::Nothing).only_in(QUIZZES),
    entry("reveal", &["reveal"]).only_in(QUIZZES).listed_with_previous(),
    entry("right", &["right"]).only_in(&[Play::Quiz]),
    entry("right-players", &["right"]).taking("players", Argument::Players).only_in(ROUNDS),
    entry("wrong", &["wrong"]).only_in(QUIZZES).listed_with_previous(),
    entry("report", &["report"]).taking("optional-file", Argument::File).only_in(QUIZZES),
    entry("move-to-field", &["move"]).taking("player-field", Argument::Player).only_in(GRIDS),
    entry("tic", &["tic"]).taking("field", Argument::Nothing).only_in(GRIDS),
    entry("hint", &["hint"]).only_in(GRIDS),
    entry("level", &["level"]).taking("level", Argument::Level).only_in(GRIDS),
    entry("board", &["board"]),
    entry("status", &["status", "players"]).listed_with_previous(),
    entry("log", &["log"]).taking("count", Argument::Nothing),
    entry("score", &["score"]).listed_with_previous(),
    entry("rules", &["rules"]),
    entry("odds", &["odds"]).only_in(RACES).listed_with_previous(),
    entry("new", &["new"]),
    entry("new-goose", &["new goose"]).taking("board", Argument::Board),
    entry("new-tictactoe", &["new tictactoe", "new ttt", "tictactoe", "ttt"])
        .taking("names", Argument::TwoPlayers),
    entry("new-four", &["four", "new four"]).for_two(),
    entry("new-vanishing", &["vanishing", "new vanishing"]).for_two().listed_with_previous(),
    entry("new-reverse", &["reverse", "new reverse"]).for_two().listed_with_previous(),
    entry("endgame", &["endgame"]),
    entry("finish", &["finish"]).only_in(RACES).listed_with_previous(),
    entry("undo", &["undo"]),
    entry("redo", &["redo"]).listed_with_previous(),
    entry("reset", &["reset"]).listed_with_previous(),
    entry("save", &["save"]).taking("file", Argument::File),
    entry("load", &["load"]).taking("file", Argument::File).listed_with_previous(),
    entry("help", &["help", "?"]).taking("command", Argument::Command),
    entry("exit", &["exit", "quit", "q"]).listed_with_previous(),
];
