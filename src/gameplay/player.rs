//! The people at the table.

use crate::goose::Token;
use crate::text::Name;
use crate::tictactoe::{Level, Mark};

/// What a player keeps from one game to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Member {
    pub(crate) name: Name,
    /// An index into the theme's palette. It stays when others leave, as a seat does not.
    pub(crate) colour: u8,
    pub(crate) computer: Option<Level>,
    pub(crate) wins: u32,
}

/// A player in the game in play: who they are, where they stand and where they came from.
///
/// ```
/// let mut gameplay = goose_game::Gameplay::new();
/// for line in ["add player Pippo", "move Pippo 2, 2", "move Pippo 1, 2"] {
///     gameplay.execute(&gameplay.parse(line)?.unwrap())?;
/// }
/// let pippo = gameplay.players().next().unwrap();
/// assert_eq!((pippo.name(), pippo.square(), pippo.previous()), ("Pippo", Some(7), Some(4)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Player<'a> {
    pub(crate) member: &'a Member,
    pub(crate) token: Option<Token>,
    pub(crate) mark: Option<Mark>,
}

impl<'a> Player<'a> {
    /// The name, spelled as the player joined.
    pub fn name(&self) -> &'a str {
        self.member.name.as_str()
    }

    /// The square that the player is on, 0 being Start; `None` in tic-tac-toe.
    pub fn square(&self) -> Option<u16> {
        self.token.map(|token| token.square.0)
    }

    /// The square that the player was on before; `None` in tic-tac-toe.
    pub fn previous(&self) -> Option<u16> {
        self.token.map(|token| token.previous.0)
    }
}
