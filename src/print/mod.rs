//! A board on paper: one SVG picture, or an HTML file with cards, rules and tokens as well.

mod answer_key;
mod card_room;
mod cards;
mod drawings;
mod edition;
mod face;
mod fitting;
mod handout;
mod lettering;
mod links;
#[cfg(feature = "web")]
mod live;
mod palette;
mod paper;
mod piece;
mod plan;
mod routing;
mod setting;
mod shapes;
mod sheet;
mod teams;

use maud::{Markup, PreEscaped, html};

use crate::goose::{Board, MAX_PLAYERS};
use crate::text::Language;
use edition::Edition;
use face::{Overflow, SquareFace};
#[cfg(feature = "web")]
pub(crate) use live::{LiveBoard, Shape, live_board};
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
    language: Option<Language>,
    hides_answers: bool,
}

impl PrintOptions {
    /// The size of the sheets. The default is A4.
    #[must_use]
    pub fn paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// How many seats get a token and have their head start marked, from 1 to 64. The default is four, or
    /// as many as the board has head starts for if that is more. Where everyone answers, each also gets answer
    /// cards, and the default is six.
    #[must_use]
    pub fn players(self, players: usize) -> Self {
        Self { players: Some(players), ..self }
    }

    /// The language of the rules and of all else that is not the author's. The default is the board's own, or
    /// else English; but a board that has an `about` and no `language` then gets no words but its author's.
    #[must_use]
    pub fn language(self, language: Language) -> Self {
        Self { language: Some(language), ..self }
    }

    /// Whether a quiz gets a last sheet with its answers. By default it does.
    #[must_use]
    pub fn answer_key(self, wanted: bool) -> Self {
        Self { hides_answers: !wanted, ..self }
    }

    fn players_on(&self, board: &Board) -> Result<usize, PrintError> {
        let usual = if board.is_together() { 6 } else { board.description().head_start.len().max(4) };
        match self.players.unwrap_or(usual) {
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
    /// A page for a browser to print: the board, cards for long texts and for questions, the rules, tokens and
    /// the questions' answers. It needs no other file and no script. [`PrintOptions`] has an example.
    pub fn to_html(&self, options: &PrintOptions) -> Result<String, PrintError> {
        let players = options.players_on(self)?;
        let layout = self.description().layout;
        let area = options.paper.area(layout);
        let has_answers = self.questions().iter().any(|question| !question.answers.is_empty());
        let has_answer_key = has_answers && !options.hides_answers;
        print(self, options, |edition, sheet| {
            let note_language = edition.language.unwrap_or_default();
            html! {
                (PreEscaped(HTML_FIRST_LINE)) "\n"
                html lang=[edition.language.map(Language::code)] {
                    head {
                        meta charset="utf-8";
                        title { (edition.title.as_deref().unwrap_or(env!("CARGO_PKG_NAME"))) }
                        style { (PreEscaped(options.paper.style(layout))) (PreEscaped(include_str!("page.css"))) }
                    }
                    body {
                        aside lang=(note_language.code()) { (options.paper.how_to_print(layout, note_language)) }
                        (sheet.draw())
                        (cards::texts(edition, area, sheet.left_over(Overflow::Card)))
                        (cards::questions(edition, area))
                        (handout::rules(edition, sheet, has_answer_key))
                        (handout::tokens(self, players))
                        @if self.is_together() {
                            (teams::answer_cards(edition, area, players))
                            (teams::score_sheet(edition, area, players))
                        }
                        @if has_answer_key { (answer_key::answer_key(edition)) }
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
        print(self, options, |_, sheet| html! { (PreEscaped(SVG_FIRST_LINE)) "\n" (sheet.draw()) })
    }
}

fn print(
    board: &Board,
    options: &PrintOptions,
    document: impl FnOnce(&Edition<'_>, &BoardSheet<'_>) -> Markup,
) -> Result<String, PrintError> {
    let layout = board.description().layout;
    let plan = options.paper.plan(layout, board.size())?;
    let edition = Edition::new(board, options.language);
    let faces = SquareFace::all(&edition, options.players_on(board)?);
    let sheet = BoardSheet::new(&edition, options.paper.area(layout), &plan, &faces);
    Ok(xml_text(document(&edition, &sheet)) + "\n")
}

fn xml_text(markup: Markup) -> String {
    // XML allows these two nowhere, not even escaped.
    markup.into_string().replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::messages::print::INDEX;

    #[test]
    fn a_quiz_reaches_every_message_in_every_language() {
        let file = "size = 20\nquestion_squares = [3]\ncell = [{ at = 5, rest = 2 }]\n\
                    question = [{ ask = '2 + 2?', answer = 4 }, { ask = 'Sing.' }]";
        let together = "size = 20\nturns = 'together'\nquestion = [{ ask = 'Sing.' }]";
        for &language in Language::ALL {
            for board in [file, together].map(|file| Board::from_toml(file).unwrap()) {
                let page = board.to_html(&PrintOptions::default().language(language)).unwrap();
                assert!(page.contains(&format!("<html lang=\"{language}\">")));
            }
            assert_eq!(INDEX.unreached(language), [""; 0]);
        }
    }
}
