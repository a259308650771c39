//! What someone asks of a channel's game, whichever service they typed it in.

use super::lineup::Choice;
use super::people::Invitee;
use crate::command::GameKind;
use crate::text::read_number;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Request {
    /// The caller plays first, and the invitees follow in this order.
    Invite {
        game: Choice,
        invitees: Vec<Invitee>,
    },
    Open {
        game: Choice,
        seats: usize,
    },
    Rematch,
    /// Outsiders cannot type a command, but they can click.
    Join {
        may_be_outsider: bool,
    },
    Start,
    Move(ChatMove),
    Skip,
    Leave,
    End,
    Show,
    /// The same, with a picture of the track where the service can show one.
    Board,
    Top(GameKind),
    /// Those of `board` if one is named, or else of what the channel is busy with, or else of `game`.
    Rules {
        game: GameKind,
        board: Option<Choice>,
    },
    Help(GameKind),
    SetPrefix(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ChatMove {
    /// The move's number, if one was given.
    Claim(Option<i32>),
    Roll,
}

impl ChatMove {
    /// A word that is no number becomes one that is no field, and is refused in its turn like any other.
    pub(super) fn claiming(word: Option<&str>) -> Self {
        Self::Claim(word.map(|word| read_number(word).unwrap_or(0)))
    }
}

impl Request {
    /// What a folded `word` asks for, if it needs no game's command before it.
    pub(super) fn of_word(word: &str) -> Option<Self> {
        Some(match word {
            "rematch" => Self::Rematch,
            "join" => Self::Join { may_be_outsider: false },
            "start" => Self::Start,
            "roll" => Self::Move(ChatMove::Roll),
            "skip" => Self::Skip,
            "leave" => Self::Leave,
            "endgame" => Self::End,
            "status" => Self::Show,
            "board" => Self::Board,
            _ => return None,
        })
    }

    pub(super) fn needs_free_channel(&self) -> bool {
        matches!(self, Self::Invite { .. } | Self::Open { .. } | Self::Rematch)
    }
}
