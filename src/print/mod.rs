//! A board on paper: one SVG picture, or an HTML file with cards, rules and tokens as well.

mod drawings;
mod face;
mod fitting;
mod handout;
mod lettering;
mod links;
mod palette;
mod paper;
mod piece;
mod plan;
mod routing;
mod shapes;
mod sheet;

use maud::{Markup, PreEscaped, html};

use crate::goose::{BUILT_IN, Board, MAX_PLAYERS};
use crate::text::Language;
use crate::words::cells::{board_title, built_in_title};
use face::SquareFace;
pub use paper::Paper;
use sheet::BoardSheet;

const HTML_FIRST_LINE: &str = "<!DOCTYPE html><!-- Made by goose_game print -->";
const SVG_FIRST_LINE: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?><!-- Made by goose_game print -->";
/// By these a file that was made here is known again.
pub(crate) const FIRST_LINES: [&str; 2] = [HTML_FIRST_LINE, SVG_FIRST_LINE];

/// How a [`Board`] is to be printed.
///
/// ```
/// use goose_game::{Board, Paper, PrintOptions};
///
/// let options = PrintOptions::default().paper(Paper::Letter).players(6);
/// let page = Board::built_in("classic").unwrap().to_html(&options)?;
/// assert!(page.contains("The Bridge"));
/// # Ok::<(), goose_game::PrintError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PrintOptions {
    paper: Paper,
    players: Option<usize>,
}

impl PrintOptions {
    /// The size of the sheets. The default is A4.
    #[must_use]
    pub fn paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// How many seats get a token and have their head start marked, from 1 to 64. The default is four, or
    /// as many as the board has head starts for if that is more.
    #[must_use]
    pub fn players(self, players: usize) -> Self {
        Self { players: Some(players), ..self }
    }

    fn players_on(&self, board: &Board) -> Result<usize, PrintError> {
        match self.players.unwrap_or(board.description().head_start.len().max(4)) {
            players @ 1..=MAX_PLAYERS => Ok(players),
            players => Err(PrintError::Players { players }),
        }
    }
}

/// Why a board was not printed.
///
/// ```
/// use goose_game::{Board, Paper, PrintError, PrintOptions};
///
/// let long = Board::from_toml("size = 250").unwrap();
/// let error = long.to_svg(&PrintOptions::default()).unwrap_err();
/// assert!(matches!(error, PrintError::NeedsLargerPaper { enough: Paper::A3, .. }));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PrintError {
    /// The squares would be too small to read, but another paper would do.
    #[error("{squares} squares would be too small to read on {paper} paper; {enough} would do")]
    #[non_exhaustive]
    NeedsLargerPaper {
        /// The size of the board.
        squares: u16,
        /// The paper that was asked for.
        paper: Paper,
        /// The smallest that would do.
        enough: Paper,
    },
    /// The squares would be too small to read on any paper.
    #[error("{squares} squares would be too small to read even on a3, the largest paper, which holds {most}")]
    #[non_exhaustive]
    TooManySquares {
        /// The size of the board.
        squares: u16,
        /// The largest size that can be printed in the board's layout.
        most: u16,
    },
    /// No game has that many players.
    #[error("a game has 1 to {MAX_PLAYERS} players, not {players}")]
    #[non_exhaustive]
    Players {
        /// The number that was asked for.
        players: usize,
    },
}

impl Board {
    /// A page for a browser to print: the board, cards for the texts that are too long for their squares,
    /// the rules and tokens. It needs no other file and no script. [`PrintOptions`] has an example.
    pub fn to_html(&self, options: &PrintOptions) -> Result<String, PrintError> {
        let players = options.players_on(self)?;
        let title = title(self);
        let title = title.as_deref();
        let style = options.paper.style(self.description().layout);
        print(self, options, |sheet, faces| {
            html! {
                (PreEscaped(HTML_FIRST_LINE)) "\n"
                html {
                    head {
                        meta charset="utf-8";
                        title { (title.unwrap_or(env!("CARGO_PKG_NAME"))) }
                        style { (PreEscaped(style)) (PreEscaped(include_str!("page.css"))) }
                    }
                    body {
                        (sheet.draw())
                        (handout::cards(self, title, faces, sheet.cards()))
                        (handout::rules(self, title, faces))
                        (handout::tokens(self, players))
                    }
                }
            }
        })
    }

    /// The board alone, as a picture of the size that it has on paper.
    ///
    /// ```
    /// let picture = goose_game::Board::default().to_svg(&Default::default())?;
    /// assert!(picture.trim_end().ends_with("</svg>"));
    /// # Ok::<(), goose_game::PrintError>(())
    /// ```
    pub fn to_svg(&self, options: &PrintOptions) -> Result<String, PrintError> {
        print(self, options, |sheet, _| html! { (PreEscaped(SVG_FIRST_LINE)) "\n" (sheet.draw()) })
    }
}

fn print(
    board: &Board,
    options: &PrintOptions,
    document: impl FnOnce(&BoardSheet<'_>, &[SquareFace<'_>]) -> Markup,
) -> Result<String, PrintError> {
    let layout = board.description().layout;
    let plan = options.paper.plan(layout, board.size())?;
    let faces = SquareFace::all(board, options.players_on(board)?);
    let title = title(board);
    let sheet = BoardSheet::new(board, title.as_deref(), options.paper.area(layout), &plan, &faces);
    // XML allows these two nowhere, not even escaped.
    let markup = document(&sheet, &faces).into_string().replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}");
    Ok(markup + "\n")
}

fn title(board: &Board) -> Option<String> {
    let usual = board.about().is_none().then(|| built_in_title(&BUILT_IN[0], Language::English));
    board_title(board, Language::English).or(usual)
}
