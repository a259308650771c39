//! Every command, described once for help, completion, hints and suggestions.

use super::Family;
use crate::text::{fold_word, nearest, words};

/// What can be completed after a command's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    Nothing,
    Player,
    TwoPlayers,
    Level,
    Board,
    File,
    Command,
}

/// When a command is of use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scope {
    Always,
    Race,
    Grid,
    /// A race on a board with questions.
    Quiz,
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
    scope: Scope,
    /// Whether it shares its line of the list with the entry before it.
    pub(crate) shares_line: bool,
}

const fn entry(topic: &'static str, spellings: &'static [&'static str]) -> Entry {
    Entry {
        topic,
        spellings,
        usage: None,
        completes: Argument::Nothing,
        scope: Scope::Always,
        shares_line: false,
    }
}

impl Entry {
    const fn taking(self, usage: &'static str, completes: Argument) -> Self {
        Self { usage: Some(usage), completes, ..self }
    }

    const fn listed_with_previous(self) -> Self {
        Self { shares_line: true, ..self }
    }

    const fn race(self) -> Self {
        Self { scope: Scope::Race, ..self }
    }

    const fn grid(self) -> Self {
        Self { scope: Scope::Grid, ..self }
    }

    const fn quiz(self) -> Self {
        Self { scope: Scope::Quiz, ..self }
    }

    fn serves(&self, family: Family, has_questions: bool) -> bool {
        match (self.scope, family) {
            (Scope::Always, _) | (Scope::Race, Family::Race) | (Scope::Grid, Family::Grid(_)) => true,
            (Scope::Quiz, Family::Race) => has_questions,
            (Scope::Race | Scope::Quiz, Family::Grid(_)) | (Scope::Grid, Family::Race) => false,
        }
    }

    /// The entries that `help <topic>` shows: those of the game in play, or else those of the other.
    pub(crate) fn about(topic: &str, family: Family) -> Vec<&'static Self> {
        let topic = keywords_of(topic, usize::MAX);
        let begins_topic = |spelling: &&str| {
            let spelling = format!("{spelling} ");
            let topic = format!("{topic} ");
            spelling.starts_with(&topic) || (topic.starts_with(&spelling) && spelling != "new ")
        };
        let (ours, theirs): (Vec<_>, Vec<_>) = CATALOGUE
            .iter()
            .filter(|entry| entry.spellings.iter().any(begins_topic))
            .partition(|entry| entry.serves(family, true));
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
pub(crate) fn entries_for(family: Family, has_questions: bool) -> impl Iterator<Item = &'static Entry> {
    CATALOGUE.iter().filter(move |entry| entry.serves(family, has_questions))
}

fn keywords_of(text: &str, most: usize) -> String {
    words(text).take(most).map(fold_word).collect::<Vec<_>>().join(" ").to_lowercase()
}

const CATALOGUE: &[Entry] = &[
    entry("add-player", &["add player"]).taking("player", Argument::Nothing),
    entry("add-computer", &["add computer"]).taking("optional-level", Argument::Level),
    entry("remove-player", &["remove player"]).taking("player", Argument::Player),
    entry("leave", &["leave"]).taking("optional-player", Argument::Player),
    entry("rename", &["rename"]).taking("two-names", Argument::Player),
    entry("move-by-dice", &["move"]).taking("player-dice", Argument::Player).race(),
    entry("move-by-total", &["move"]).taking("player-total", Argument::Player).race(),
    entry("move", &["move"]).taking("player", Argument::Player).race(),
    entry("roll", &["roll"]).taking("optional-player", Argument::Player).race(),
    entry("place", &["place"]).taking("player-square", Argument::Player).race(),
    entry("answer", &["answer"]).taking("text", Argument::Nothing).quiz(),
    entry("reveal", &["reveal"]).quiz(),
    entry("right", &["right"]).quiz().listed_with_previous(),
    entry("wrong", &["wrong"]).quiz().listed_with_previous(),
    entry("move-to-field", &["move"]).taking("player-field", Argument::Player).grid(),
    entry("tic", &["tic"]).taking("field", Argument::Nothing).grid(),
    entry("hint", &["hint"]).grid(),
    entry("level", &["level"]).taking("level", Argument::Level).grid(),
    entry("board", &["board"]),
    entry("status", &["status", "players"]).listed_with_previous(),
    entry("log", &["log"]).taking("count", Argument::Nothing),
    entry("score", &["score"]).listed_with_previous(),
    entry("rules", &["rules"]),
    entry("odds", &["odds"]).race().listed_with_previous(),
    entry("new", &["new"]),
    entry("new-goose", &["new goose"]).taking("board", Argument::Board),
    entry("new-tictactoe", &["new tictactoe", "new ttt", "tictactoe", "ttt"])
        .taking("names", Argument::TwoPlayers),
    entry("endgame", &["endgame"]),
    entry("reset", &["reset"]).listed_with_previous(),
    entry("undo", &["undo"]),
    entry("redo", &["redo"]).listed_with_previous(),
    entry("save", &["save"]).taking("file", Argument::File),
    entry("load", &["load"]).taking("file", Argument::File).listed_with_previous(),
    entry("help", &["help", "?"]).taking("command", Argument::Command),
    entry("exit", &["exit", "quit", "q"]),
];
