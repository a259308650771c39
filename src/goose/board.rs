//! A board: its description, and the cells that are built from it.

use std::sync::Arc;

use super::cell::{self, Cell, Finish, Goose, Ladder, Plain, QuestionSquare, Snake};
use super::description::CellDescription;
use super::flaws::{self, Flaw};
use super::{
    Collision, Description, Dice, Effect, Legend, Look, Meaning, Movement, Picture, Question, Release,
    Square, Stalemate, Turns,
};
use crate::text::Language;

/// A board for the Game of the Goose, checked to be playable.
///
/// ```
/// use goose_game::Board;
///
/// let classic = Board::built_in("classic").unwrap();
/// assert_eq!(classic.size(), 63);
///
/// let own = Board::from_toml("name = \"Garden race\"\nsize = 30\ngeese = [5, 9]")?;
/// assert_eq!(own.name(), Some("Garden race"));
/// assert_eq!(Board::from_toml(own.to_toml())?, own);
/// # Ok::<(), goose_game::BoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Board {
    description: Description,
    /// One for each square, Start included.
    squares: Arc<[Content]>,
}

/// What is on one square.
#[derive(Debug)]
struct Content {
    cell: Box<dyn Cell>,
    /// Its `[[cell]]`, which has its name, text and icon.
    described: Option<Box<CellDescription>>,
}

/// One square of a [`Board`], and what is on it.
///
/// ```
/// let kata = goose_game::Board::default();
/// let bridge = kata.cells().find(|cell| cell.name == Some("The Bridge")).unwrap();
/// assert_eq!(bridge.square.number(), 6);
/// assert_eq!(bridge.effect.target().map(|to| to.number()), Some(12));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoardCell<'a> {
    /// Where it is.
    pub square: Square,
    /// What it does.
    pub effect: Effect,
    /// Whether that is good or bad.
    pub meaning: Meaning,
    /// What it is called.
    pub name: Option<&'a str>,
    /// Its question, task or rhyme.
    pub text: Option<&'a str>,
    /// One character or emoji.
    pub icon: Option<&'a str>,
}

impl Board {
    /// Checks a description whose values are each within their range, as the file's reader leaves them.
    pub(crate) fn new(description: Description) -> Result<Self, Flaw> {
        flaws::check_description(&description)?;
        // A flaw is found by its place in the lists, so they are sorted only afterwards.
        let mut board = Self::built(description);
        flaws::check_play(&board)?;
        board.description.sort();
        Ok(board)
    }

    fn built(description: Description) -> Self {
        let mut squares: Vec<Content> =
            (0..=description.size).map(|_| Content { cell: Box::new(Plain), described: None }).collect();
        for goose in &description.geese {
            squares[goose.index()].cell = Box::new(Goose);
        }
        for &(from, to) in &description.snakes {
            squares[from.index()].cell = Box::new(Snake { to });
        }
        for &(from, to) in &description.ladders {
            squares[from.index()].cell = Box::new(Ladder { to });
        }
        for entry in &description.cells {
            let cell = if entry.at == Square::START { None } else { cell::described(entry) };
            squares[entry.at.index()] =
                Content { cell: cell.unwrap_or(Box::new(Plain)), described: Some(Box::new(entry.clone())) };
        }
        for square in &description.question_squares {
            squares[square.index()].cell = Box::new(QuestionSquare);
        }
        squares[usize::from(description.size)].cell = Box::new(Finish);
        Self { description, squares: squares.into() }
    }

    /// The name that the board's file gives it, if any.
    pub fn name(&self) -> Option<&str> {
        self.description.name.as_deref()
    }

    /// What the screen, the menu and paper call it, if its file says so.
    pub fn title(&self) -> Option<&str> {
        self.description.title.as_deref()
    }

    /// The language that its file asks to be played and printed in, if any.
    pub fn language(&self) -> Option<Language> {
        self.description.language
    }

    /// Its deck, with the answers.
    pub fn questions(&self) -> &[Question] {
        &self.description.questions
    }

    /// Whether it is a quiz.
    pub fn has_questions(&self) -> bool {
        !self.questions().is_empty()
    }

    /// Whether it is a quiz in which everyone answers every question.
    pub fn is_together(&self) -> bool {
        self.description.turns == Turns::Together
    }

    /// How many minutes a game on it is meant to take, if its file says so.
    pub fn minutes(&self) -> Option<u16> {
        self.description.minutes
    }

    /// The author's own words on the game, if there are any.
    pub fn about(&self) -> Option<&str> {
        self.description.about.as_deref()
    }

    /// The number of the last square. Start is square 0.
    pub fn size(&self) -> u16 {
        self.description.size
    }

    /// Every square with its cell, from Start to the last.
    pub fn cells(&self) -> impl Iterator<Item = BoardCell<'_>> {
        self.squares().map(|square| {
            let (Look { name, meaning, .. }, icon) = (self.look(square), self.icon(square));
            BoardCell { square, effect: self.effect(square), meaning, name, text: self.text(square), icon }
        })
    }

    /// The board as a file that [`Self::from_toml`] reads back the same.
    pub fn to_toml(&self) -> String {
        toml::to_string(&self.description).expect("a description has only what TOML can hold")
    }

    pub(crate) fn description(&self) -> &Description {
        &self.description
    }

    pub(crate) fn dice(&self) -> Dice {
        Dice::new(self.description.dice, self.description.sides)
    }

    pub(crate) fn last(&self) -> Square {
        Square(self.size())
    }

    /// Every square, from Start to the last.
    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        (0..=self.size()).map(Square)
    }

    pub(crate) fn effect(&self, square: Square) -> Effect {
        self.squares[square.index()].cell.effect()
    }

    /// The look of the square's kind of cell, with the name and the picture that the author gave it.
    pub(crate) fn look(&self, square: Square) -> Look<'_> {
        let of_kind = self.squares[square.index()].cell.look();
        let Some(cell) = self.described(square) else { return of_kind };
        let legend = match (of_kind.legend, cell.picture) {
            (Legend::JumpBack, Some(Picture::Snake)) => Legend::SlideDown,
            (Legend::JumpAhead, Some(Picture::Ladder)) => Legend::ClimbUp,
            (legend, _) => legend,
        };
        let name = cell.name.as_deref().or(of_kind.name);
        Look { name, legend, picture: cell.picture.or(of_kind.picture), ..of_kind }
    }

    /// How a leg that begins on `from` looks: one slides down a jump that is drawn as a snake, and climbs a ladder.
    pub(crate) fn movement_as_seen(&self, from: Square, by: Movement) -> Movement {
        match (by, self.look(from).legend) {
            (Movement::Jump, Legend::SlideDown) => Movement::Snake,
            (Movement::Jump, Legend::ClimbUp) => Movement::Ladder,
            _ => by,
        }
    }

    /// The name of its look, which takes less to find than the rest.
    pub(crate) fn name_of(&self, square: Square) -> Option<&str> {
        let authors = self.described(square).and_then(|cell| cell.name.as_deref());
        authors.or_else(|| self.squares[square.index()].cell.look().name)
    }

    /// The picture that says what the cell does, whatever the author has put in its place.
    pub(crate) fn picture_of_kind(&self, square: Square) -> Option<Picture> {
        self.squares[square.index()].cell.look().picture
    }

    /// The snake or the ladder that lies on the board from `square` to where its cell leads, if one does.
    pub(crate) fn snake_or_ladder(&self, square: Square) -> Option<Picture> {
        self.effect(square).target()?;
        self.look(square).picture.filter(|picture| matches!(picture, Picture::Snake | Picture::Ladder))
    }

    /// The share of right answers that the odds assume, and that the computer gives.
    pub(crate) fn right_chance(&self) -> f64 {
        f64::from(self.description.right_percent) / 100.0
    }

    pub(crate) fn text(&self, square: Square) -> Option<&str> {
        self.described(square)?.text.as_deref()
    }

    pub(crate) fn icon(&self, square: Square) -> Option<&str> {
        self.described(square)?.icon.as_deref()
    }

    /// The square's `[[cell]]`, as its author wrote it.
    pub(crate) fn described(&self, square: Square) -> Option<&CellDescription> {
        self.squares[square.index()].described.as_deref()
    }

    /// Where the player in `seat` begins.
    pub(crate) fn head_start(&self, seat: usize) -> Square {
        self.description.head_start.get(seat).copied().unwrap_or(Square::START)
    }

    pub(crate) fn is_trap(&self, square: Square) -> bool {
        self.effect(square) == Effect::HoldUntilJoined
    }

    pub(crate) fn traps(&self) -> impl Iterator<Item = Square> {
        self.squares().filter(|&square| self.is_trap(square))
    }

    /// Whether the player on turn throws all the same when everyone is trapped.
    pub(crate) fn releases_stalemate(&self) -> bool {
        self.description.stalemate == Stalemate::Release
    }

    /// Whether a player who is alone on the board never throws from `square`.
    pub(crate) fn ends_lone_game(&self, square: Square) -> bool {
        square == self.last() || self.is_trap(square) && !self.releases_stalemate()
    }

    /// The turns that ending a move on `square` costs.
    pub(crate) fn rest_on(&self, square: Square) -> u8 {
        if let Effect::MissTurns(turns) = self.effect(square) { turns } else { 0 }
    }

    /// What happens to a move that ends on `square` while another player stands there.
    pub(crate) fn collision_on(&self, square: Square) -> Collision {
        if self.is_trap(square) {
            return match self.description.release {
                Release::Share => Collision::Share,
                Release::Swap => Collision::Swap,
            };
        }
        match self.description.collision {
            Collision::Swap if square == Square::START => Collision::Share,
            collision => collision,
        }
    }

    /// Whether two players can be on `square` at once.
    pub(crate) fn has_room_for_many(&self, square: Square) -> bool {
        square == Square::START || self.collision_on(square) == Collision::Share
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.description == other.description
    }
}

impl Eq for Board {}
