//! Every command, described once for help, completion, hints and suggestions.

use crate::text::{fold_word, nearest, words};

/// One of the games that a table can play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum GameKind {
    /// The Game of the Goose, on any board.
    Goose,
    /// Tic-tac-toe.
    TicTacToe,
}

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

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// The keywords that begin the command; the first spelling is the one that help lists.
    pub(crate) spellings: &'static [&'static str],
    pub(crate) arguments: &'static str,
    pub(crate) completes: Argument,
    /// The one game that it belongs to, if it does not serve both.
    pub(crate) only_in: Option<GameKind>,
    pub(crate) summary: &'static str,
    pub(crate) details: &'static str,
    /// If it shares its line of the list with the entry before it, what that line says of both.
    pub(crate) joint_summary: Option<&'static str>,
}

const fn entry(spellings: &'static [&'static str], summary: &'static str, details: &'static str) -> Entry {
    Entry {
        spellings,
        arguments: "",
        completes: Argument::Nothing,
        only_in: None,
        summary,
        details,
        joint_summary: None,
    }
}

impl Entry {
    const fn taking(self, arguments: &'static str, completes: Argument) -> Self {
        Self { arguments, completes, ..self }
    }

    const fn listed_with_previous(self, summary: &'static str) -> Self {
        Self { joint_summary: Some(summary), ..self }
    }

    const fn goose(self) -> Self {
        Self { only_in: Some(GameKind::Goose), ..self }
    }

    const fn tictactoe(self) -> Self {
        Self { only_in: Some(GameKind::TicTacToe), ..self }
    }

    pub(crate) fn serves(&self, game: GameKind) -> bool {
        self.only_in.is_none_or(|only| only == game)
    }

    /// The entries that `help <topic>` shows: those of the game in play, or else those of the other.
    pub(crate) fn about(topic: &str, game: GameKind) -> Vec<&'static Self> {
        let topic = keywords_of(topic, usize::MAX);
        let begins_topic = |spelling: &&str| {
            let (spelling, topic) = (format!("{spelling} "), format!("{topic} "));
            spelling.starts_with(&topic) || (topic.starts_with(&spelling) && spelling != "new ")
        };
        let (ours, theirs): (Vec<_>, Vec<_>) = CATALOGUE
            .iter()
            .filter(|entry| entry.spellings.iter().any(begins_topic))
            .partition(|entry| entry.serves(game));
        if ours.is_empty() { theirs } else { ours }
    }

    /// The command that the first words of `line` are a slip for, unless they spell one already.
    pub(crate) fn nearest_to_line(line: &str) -> Option<&'static str> {
        // Any two letters are one slip from `q`.
        let spellings = || {
            CATALOGUE.iter().flat_map(|entry| entry.spellings).copied().filter(|spelling| spelling.len() > 1)
        };
        let (two_words, one_word) = (keywords_of(line, 2), keywords_of(line, 1));
        let (meant, typed) = nearest(&two_words, spellings().filter(|spelling| spelling.contains(' ')))
            .map(|meant| (meant, &two_words))
            .or_else(|| {
                let first_word = |spelling: &'static str| spelling.split(' ').next().unwrap_or(spelling);
                let meant = nearest(&one_word, spellings().chain(spellings().map(first_word)))?;
                Some((
                    spellings().find(|&spelling| spelling == meant || first_word(spelling) == meant)?,
                    &one_word,
                ))
            })?;
        (meant != typed).then_some(meant)
    }
}

fn keywords_of(text: &str, most: usize) -> String {
    words(text).take(most).map(fold_word).collect::<Vec<_>>().join(" ").to_lowercase()
}

pub(crate) const CATALOGUE: &[Entry] = &[
    entry(
        &["add player"],
        "join the game",
        "A player joins at Start, also in mid-game, or takes an empty seat at tic-tac-toe. A name may hold \
         spaces; one with a comma needs quotes.",
    )
    .taking("<player_name>", Argument::Nothing),
    entry(
        &["add computer"],
        "seat the computer: easy, medium or perfect",
        "It replies at once on its turn. At tic-tac-toe `easy` plays at random, `medium` wins and blocks but \
         falls for a fork, and `perfect`, the default, never loses.",
    )
    .taking("[level]", Argument::Level),
    entry(
        &["remove player"],
        "leave the game",
        "In Goose the rest play on. In tic-tac-toe the other player wins.",
    )
    .taking("<player_name>", Argument::Player),
    entry(&["leave"], "the same, by default for who is on turn", "It does what `remove player` does.")
        .taking("[player_name]", Argument::Player),
    entry(
        &["move"],
        "move by these dice",
        "Give one number for each die, as `4, 5`, `4 5` or `4+5`. A die counts by its absolute value, capped at its \
         number of sides.",
    )
    .taking("<player_name> 4, 5", Argument::Player)
    .goose(),
    entry(&["move"], "move by a total", "A total runs from 1 to the most that the dice can show.")
        .taking("<player_name> <total>", Argument::Player)
        .goose(),
    entry(&["move"], "let the game throw the dice", "`--seed N` at start-up makes the throws repeatable.")
        .taking("<player_name>", Argument::Player)
        .goose(),
    entry(&["roll"], "throw for the next player, or for this one", "Players are taken in the order they joined.").taking("[player_name]", Argument::Player).goose(),
    entry(
        &["place"],
        "put a player on a square",
        "Sets up a puzzle, or a game begun on a real board. No cell acts.",
    )
    .taking("<player_name> <square>", Argument::Player)
    .goose(),
    entry(&["move"], "claim a field", "Fields are 1 to 9 from the top left, row by row.")
        .taking("<player_name> <field>", Argument::Player)
        .tictactoe(),
    entry(&["tic"], "claim a field for who is on turn", "The field's number alone does the same.")
        .taking("<field>", Argument::Nothing)
        .tictactoe(),
    entry(
        &["hint"],
        "what each free field leads to",
        "A win, a draw or a loss with best play, and how soon.",
    )
    .tictactoe(),
    entry(&["level"], "set the computer to easy, medium or perfect", "The game goes on from where it is.").taking("<level>", Argument::Level).tictactoe(),
    entry(&["board"], "draw the board", "`--ascii` at start-up draws it without box characters."),
    entry(&["status", "players"], "who is where, and who is next", "After the end it says who won.").listed_with_previous("draw the board; say who is where and who is next"),
    entry(&["log"], "the last moves of this game", "It shows 20, or as many as you ask for, up to 1,000.").taking("[n]", Argument::Nothing),
    entry(&["score"], "wins and draws so far", "It counts on from one game to the next, until `reset`.").listed_with_previous("the last moves; wins and draws so far"),
    entry(&["rules"], "explain the game in play", "For Goose the sentences are made from the board itself."),
    entry(
        &["odds"],
        "each player's chance to win",
        "Exact where that takes under about a second, and simulated otherwise. It changes nothing.",
    )
    .goose(),
    entry(
        &["new"],
        "the same game and players again",
        "Tic-tac-toe swaps the marks. A board from a file is read again.",
    ),
    entry(
        &["new goose"],
        "play Goose on a built-in board or a file",
        "Without a board it takes the one last used. `goose_game boards` lists the built-in ones.",
    )
    .taking("[board]", Argument::Board),
    entry(
        &["new tictactoe", "new ttt", "tictactoe", "ttt"],
        "play tic-tac-toe",
        "The first two players take X and O, unless you name them; a name with spaces needs quotes. An empty \
         seat goes to the next `add player`.",
    )
    .taking("[name] [name]", Argument::TwoPlayers),
    entry(&["endgame"], "end the game with no winner", "`new` starts it again."),
    entry(&["reset"], "as at start-up, with nobody", "`undo` brings everything back.").listed_with_previous("end with no winner; start afresh with nobody"),
    entry(
        &["undo"],
        "take back the last change",
        "It goes 1,000 steps back. A throw that is taken back and made again shows the same dice.",
    ),
    entry(&["redo"], "bring back what `undo` took", "Any new change drops what could be redone.").listed_with_previous("take back the last change; bring it back"),
    entry(&["save"], "keep the game in a file", "A save holds the board too. It replaces only another save.")
        .taking("<file>", Argument::File),
    entry(&["load"], "go on with a saved game", "If the file is refused, the game in play stays.")
        .taking("<file>", Argument::File).listed_with_previous("keep the game in a file; go on with it"),
    entry(&["help", "?"], "this list, or more on one command", "For example: `help move`.")
        .taking("[command]", Argument::Command),
    entry(
        &["exit", "quit", "q"],
        "leave the program",
        "It also ends a script. At a terminal Ctrl-D does the same.",
    ),
];
