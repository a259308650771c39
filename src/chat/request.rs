//! What someone asks of a channel's game, whichever service they typed it in.

use super::refusal::ChatRefusal;
use crate::command::GameKind;
use crate::goose::BuiltIn;

/// `N` is the service's way of naming a user.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Request<N> {
    /// The caller plays first, and the invitees follow in this order.
    Start {
        game: Choice,
        invitees: Vec<N>,
    },
    Move(ChatMove),
    Leave,
    End,
    Show,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Choice {
    TicTacToe,
    /// On the built-in board of that name, or on the default one.
    Goose(Option<&'static str>),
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
        Self::Claim(word.map(|word| word.parse().unwrap_or(0)))
    }

    pub(super) fn game(self) -> GameKind {
        match self {
            Self::Claim(_) => GameKind::TicTacToe,
            Self::Roll => GameKind::Goose,
        }
    }
}

impl<N> Request<N> {
    pub(super) fn tic_tac_toe(invitee: N) -> Self {
        Self::Start { game: Choice::TicTacToe, invitees: vec![invitee] }
    }

    /// Reads `[board] name name ...`, for a game of at most `most_players`.
    pub(super) fn goose(
        words: &[&str],
        most_players: usize,
        read_name: impl Fn(&str) -> Result<N, ChatRefusal>,
    ) -> Result<Self, ChatRefusal> {
        let board = words.first().and_then(|word| BuiltIn::named(word)).map(|board| board.name);
        let names = &words[usize::from(board.is_some())..];
        if names.is_empty() {
            return Err(ChatRefusal::NoName(GameKind::Goose));
        }
        if names.len() >= most_players {
            return Err(ChatRefusal::TooManyPlayers(most_players));
        }
        let invitees = names.iter().map(|name| read_name(name)).collect::<Result<_, _>>()?;
        Ok(Self::Start { game: Choice::Goose(board), invitees })
    }
}

/// Whether `c` parts the words of a command. Chat clients add these three, which cannot be seen, to get a
/// repeated message through.
pub(super) fn is_separator(c: char) -> bool {
    crate::text::is_blank(c) || matches!(c, '\u{34F}' | '\u{2800}' | '\u{E0000}')
}

/// The same for a command that takes several names, between which people put commas.
pub(super) fn is_list_separator(c: char) -> bool {
    is_separator(c) || c == ','
}
