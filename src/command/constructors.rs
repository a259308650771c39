//! Commands built by a program, with no line to parse. Names are taken as they are, and never need quotes.

use super::{Command, Family, GameKind, Numbers};
use crate::grid::Level;

impl<'a> Command<'a> {
    /// `add player <name>`. The name may hold anything that a name in quotes may.
    pub fn add_player(name: &'a str) -> Self {
        Self::AddPlayer { name, quoted: true }
    }

    /// `add computer <level>`
    pub fn add_computer(level: Level) -> Self {
        Self::AddComputer { level }
    }

    /// `remove player <name>`, or with `None` the player on turn.
    pub fn remove_player(name: Option<&'a str>) -> Self {
        Self::RemovePlayer { name }
    }

    /// `rename <name> to <name>`
    pub fn rename(name: &'a str, to: &'a str) -> Self {
        Self::Rename { name, to }
    }

    /// `move <name> <numbers>`: by dice, by a total, or to a field of a grid.
    ///
    /// ```
    /// use goose_game::{Command, Gameplay};
    ///
    /// let mut gameplay = Gameplay::new();
    /// gameplay.execute(&Command::add_player("Pippo"))?;
    /// let reply = gameplay.execute(&Command::move_by("Pippo", [1, 2]))?;
    /// assert_eq!(reply.to_string(), "Pippo rolls 1, 2. Pippo moves from Start to 3");
    /// # Ok::<(), goose_game::Refusal>(())
    /// ```
    pub fn move_by(name: &'a str, numbers: impl Into<Numbers>) -> Self {
        Self::Move { name, numbers: numbers.into() }
    }

    /// `roll <name>`: the game throws for this player.
    pub fn roll_for(name: &'a str) -> Self {
        Self::move_by(name, Numbers::default())
    }

    /// `place <name> <square>`, where 0 is Start.
    pub fn place(name: &'a str, square: i32) -> Self {
        Self::Place { name, square }
    }

    /// `answer <text>`
    pub fn answer(text: &'a str) -> Self {
        Self::Answer { text }
    }

    /// `right <name>, <name>`, for the players on these seats, counted from 0. With none it is `wrong`.
    pub fn right_seats(seats: impl IntoIterator<Item = usize>) -> Self {
        // No table has as many seats as there are bits, so the last one stands for all that are too high.
        let bit = |seat: usize| 1 << seat.min(u128::BITS as usize - 1);
        Self::RightSeats { seats: seats.into_iter().map(bit).fold(0, |bits, bit| bits | bit) }
    }

    /// `report <file>`, or with `None` the report as a reply.
    pub fn report(file: Option<&'a str>) -> Self {
        Self::Report { file }
    }

    /// `tic <field>`, counted from 1.
    pub fn tic(field: i32) -> Self {
        Self::Tic { field: Some(field) }
    }

    /// `log <count>`, or with `None` the last 20 moves.
    pub fn log(count: Option<i32>) -> Self {
        Self::Log { count }
    }

    /// `level <level>`
    pub fn level(level: Level) -> Self {
        Self::Level { level }
    }

    /// `new goose <board>`, or with `None` on the board last used.
    pub fn new_goose(board: Option<&'a str>) -> Self {
        Self::NewGoose { board }
    }

    /// `new tictactoe`, with the names of those who take X and O.
    pub fn new_tictactoe(x: Option<&'a str>, o: Option<&'a str>) -> Self {
        Self::NewTicTacToe { game: GameKind::TicTacToe, x, o }
    }

    /// `new <game>`: Goose on the board last used, or a game on a grid for the first two players.
    pub fn new_game(game: GameKind) -> Self {
        match game.family() {
            Family::Race => Self::new_goose(None),
            Family::Grid(_) => Self::NewTicTacToe { game, x: None, o: None },
        }
    }

    /// `save <file>`
    pub fn save(file: &'a str) -> Self {
        Self::Save { file }
    }

    /// `load <file>`
    pub fn load(file: &'a str) -> Self {
        Self::Load { file }
    }

    /// `help <topic>`, or with `None` the list of commands.
    pub fn help(topic: Option<&'a str>) -> Self {
        Self::Help { topic }
    }
}
