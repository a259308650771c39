//! What someone asks of a channel's game, whichever service they typed it in.

use super::lineup::Choice;
use super::refusal::{ChatRefusal, Hint};
use super::voice::Action;
use crate::command::GameKind;
use crate::gameplay::COMPUTER;
use crate::goose::{BUILT_IN, BuiltIn};
use crate::grid::Level;
use crate::text::{fold_char, fold_word, is_blank, nearest, read_number};

/// What may follow a game's command in both services. Like the levels, these are never taken for names.
const COMMAND_WORDS: [&str; 13] = [
    "roll", "status", "board", "help", "leave", "endgame", "open", "join", "start", "skip", "rematch", "top",
    "rules",
];

/// The commands of a board with questions. The bots have none, so these can be names.
const QUIZ_WORDS: [&str; 4] = ["answer", "reveal", "right", "wrong"];

/// `N` is the service's way of naming a user.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Request<N> {
    /// The caller plays first, and the invitees follow in this order.
    Invite {
        game: Choice,
        invitees: Vec<N>,
    },
    Open {
        game: Choice,
        seats: usize,
    },
    Rematch,
    Join,
    Start,
    Move(ChatMove),
    Skip,
    Leave,
    End,
    Show,
    Top(GameKind),
    /// Those of `board` if one is named, or else of what the channel is busy with, or else of `game`.
    Rules {
        game: GameKind,
        board: Option<Choice>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ChatMove {
    /// The field's number, if one was given.
    Claim(Option<i32>),
    Roll,
}

impl ChatMove {
    /// A word that is no number becomes one that is no field, and is refused in its turn like any other.
    pub(super) fn claiming(word: Option<&str>) -> Self {
        Self::Claim(word.map(|word| read_number(word).unwrap_or(0)))
    }

    pub(super) fn game(self) -> GameKind {
        match self {
            Self::Claim(_) => GameKind::TicTacToe,
            Self::Roll => GameKind::Goose,
        }
    }
}

/// A request, and the words at the end of its command that are no part of it. The reply has to say so.
pub(super) type Reading<'a, N> = (Request<N>, &'a [&'a str]);

impl<N> Request<N> {
    /// Reads the `words` that follow the command of `game`, for a service whose Goose has `most_players`.
    pub(super) fn read<'a>(
        game: GameKind,
        words: &'a [&'a str],
        most_players: usize,
        read_name: impl Fn(&str) -> Result<N, ChatRefusal>,
    ) -> Result<Reading<'a, N>, ChatRefusal> {
        let (first, rest) = words.split_first().ok_or(ChatRefusal::NoName(game))?;
        let after_board = rest.get(1..).unwrap_or_default();
        let reading = match (&*fold_word(first), game) {
            ("open", GameKind::TicTacToe) => Ok((Self::Open { game: Choice::usual(game), seats: 2 }, rest)),
            ("open", GameKind::Goose) => {
                let game = named_board(rest)?.unwrap_or(Choice::usual(game));
                Ok((Self::Open { game, seats: most_players }, after_board))
            }
            ("rules", GameKind::TicTacToe) => Ok((Self::Rules { game, board: None }, rest)),
            ("rules", GameKind::Goose) => Ok((Self::Rules { game, board: named_board(rest)? }, after_board)),
            ("top", _) => Ok((Self::Top(game), rest)),
            (word, _) if let Some(request) = Self::of_word(word) => Ok((request, rest)),
            (_, GameKind::TicTacToe) => Self::tic_tac_toe(first, rest, read_name),
            (_, GameKind::Goose) => {
                Self::goose(words, most_players, read_name).map(|invite| (invite, &[][..]))
            }
        };
        reading.map_err(|refusal| if is_quiz_word(first) { ChatRefusal::NoQuestions } else { refusal })
    }

    /// What a folded `word` asks for, if it needs no game's command before it.
    pub(super) fn of_word(word: &str) -> Option<Self> {
        Some(match word {
            "rematch" => Self::Rematch,
            "join" => Self::Join,
            "start" => Self::Start,
            "roll" => Self::Move(ChatMove::Roll),
            "skip" => Self::Skip,
            "leave" => Self::Leave,
            "endgame" => Self::End,
            "status" | "board" => Self::Show,
            _ => return None,
        })
    }

    /// Reads a name, a level, or both in either order. A word that was perhaps meant to choose the opponent or the
    /// level is refused, since the game would not be the one that was asked for.
    fn tic_tac_toe<'a>(
        first: &str,
        rest: &'a [&'a str],
        read_name: impl Fn(&str) -> Result<N, ChatRefusal>,
    ) -> Result<Reading<'a, N>, ChatRefusal> {
        let (name, level, surplus) = match (level(first), rest) {
            (Some(chosen), []) => (COMPUTER, Some(chosen), rest),
            (Some(_), [second, ..]) if level(second).is_some() => return Err(ChatRefusal::OneOpponent),
            (Some(chosen), [name, surplus @ ..]) => (*name, Some(chosen), surplus),
            (None, [second, surplus @ ..]) if let Some(chosen) = level(second) => {
                (first, Some(chosen), surplus)
            }
            (None, [second, ..]) if is_marked_as_name(second) => return Err(ChatRefusal::OneOpponent),
            (None, [second, ..]) if is_computer(first) || nearest_level(second).is_some() => {
                return Err(ChatRefusal::NoSuchLevel { meant: nearest_level(second) });
            }
            (None, _) => (first, None, rest),
        };
        if surplus
            .iter()
            .any(|word| is_marked_as_name(word) || is_computer(word) || nearest_level(word).is_some())
        {
            return Err(ChatRefusal::OneOpponent);
        }
        Ok((Self::Invite { game: Choice::TicTacToe(level), invitees: vec![read_name(name)?] }, surplus))
    }

    /// Reads `[board] name name ...`.
    fn goose(
        words: &[&str],
        most_players: usize,
        read_name: impl Fn(&str) -> Result<N, ChatRefusal>,
    ) -> Result<Self, ChatRefusal> {
        let board = words.first().and_then(|word| board(word));
        let names = &words[usize::from(board.is_some())..];
        if names.is_empty() {
            return Err(ChatRefusal::NoName(GameKind::Goose));
        }
        if names.len() >= most_players {
            return Err(ChatRefusal::TooManyPlayers(most_players));
        }
        if let Some(word) =
            names.iter().find_map(|name| reserved_words().find(|word| *word == fold_word(name)))
        {
            return Err(ChatRefusal::NotAName(word));
        }
        let invitees = names.iter().map(|name| read_name(name)).collect::<Result<_, _>>()?;
        Ok(Self::Invite { game: board.unwrap_or(Choice::usual(GameKind::Goose)), invitees })
    }

    pub(super) fn needs_free_channel(&self) -> bool {
        matches!(self, Self::Invite { .. } | Self::Open { .. } | Self::Rematch)
    }

    #[cfg(any(feature = "slack", feature = "twitch"))]
    pub(super) fn only_reads(&self) -> bool {
        matches!(self, Self::Show | Self::Top(_) | Self::Rules { .. })
    }
}

fn level(word: &str) -> Option<Level> {
    Level::named(&fold_word(word))
}

fn nearest_level(word: &str) -> Option<&'static str> {
    nearest(&fold_word(word), Level::ALL.map(Level::word))
}

fn is_computer(word: &str) -> bool {
    fold_word(word).trim_start_matches('@').eq_ignore_ascii_case(COMPUTER)
}

/// Whether `word` is `@name`, or a mention that Slack has put in angle brackets.
fn is_marked_as_name(word: &str) -> bool {
    fold_word(word).trim_start_matches('<').starts_with('@')
}

fn is_quiz_word(word: &str) -> bool {
    QUIZ_WORDS.contains(&&*fold_word(word))
}

fn board(word: &str) -> Option<Choice> {
    BuiltIn::named(&fold_word(word)).map(|board| Choice::Goose(board.name.into()))
}

/// The board that the first of `words` must name, if there is one.
fn named_board(words: &[&str]) -> Result<Option<Choice>, ChatRefusal> {
    words.first().map(|word| board(word).ok_or(ChatRefusal::NoSuchBoard)).transpose()
}

fn reserved_words() -> impl Iterator<Item = &'static str> {
    COMMAND_WORDS.into_iter().chain(Level::ALL.map(Level::word))
}

/// What `word` may have been meant as, after the command of `game`, if not as a name.
pub(super) fn hint_for(game: GameKind, word: &str) -> Option<Hint> {
    if is_quiz_word(word) {
        return Some(Hint::NoQuestions);
    }
    let own: Vec<&str> = match game {
        GameKind::TicTacToe => Level::ALL.map(Level::word).into(),
        GameKind::Goose => BUILT_IN.iter().map(|board| board.name).collect(),
    };
    let words = COMMAND_WORDS.into_iter().chain(own).chain(["computer"]);
    nearest(word, words).filter(|meant| *meant != word).map(|meant| Hint::Meant(Action::Word(game, meant)))
}

/// Whether `c` parts the words of a command. Chat clients add these three, which cannot be seen, to get a
/// repeated message through.
pub(super) fn is_separator(c: char) -> bool {
    is_blank(c) || matches!(c, '\u{34F}' | '\u{2800}' | '\u{E0000}')
}

/// What parts the words after the command of `game`. Goose takes several names, between which people put commas.
pub(super) fn separator_of(game: GameKind) -> fn(char) -> bool {
    match game {
        GameKind::TicTacToe => is_separator,
        GameKind::Goose => |c| is_separator(c) || fold_char(c) == Some(','),
    }
}

/// Whether `c` is no part of the word that it ends: the punctuation of a sentence, or something invisible.
pub(super) fn is_trailing(c: char) -> bool {
    fold_char(c).is_none_or(|c| matches!(c, ',' | '.' | ':' | ';' | '!' | '?' | '…' | '。' | '؟'))
}
