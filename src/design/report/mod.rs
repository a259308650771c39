//! What `design` reached, in words and as a board file.

mod advice;
mod amended;
mod changes;
mod file;

use std::fmt;

#[cfg(feature = "cli")]
pub(crate) use self::file::FIRST_WORDS;
use super::reached::{Reached, Repeats};
use super::{Basis, Design};
use crate::goose::{Board, Effect, Square};
use crate::render::{Canvas, Role};
use crate::text::listed;

impl Design {
    /// The board as a file to edit. That of a mended board is its author's, with the changes made in place.
    pub fn to_toml(&self) -> String {
        match &self.mended {
            None => file::new_file(self),
            Some(mended) => amended::amended(&mended.text, &mended.original, &self.board),
        }
    }

    /// A sentence on each line.
    pub(crate) fn write_summary(&self, out: &mut impl Canvas) {
        let reached = self.reached();
        match &self.mended {
            None => self.write_contents(out),
            Some(mended) => changes::write_changes(out, self, mended),
        }
        self.write_figures(out, &reached);
        advice::write_misses(out, self, &reached);
    }

    fn write_contents(&self, out: &mut impl Canvas) {
        let board = &self.board;
        let asking = board.description().question_squares.len();
        let acting = board.cells().filter(|cell| cell.effect.acts()).count() - asking;
        let others = match self.options.texts.len() {
            0 if asking > 0 => format!(" and {asking} ask a question"),
            0 => String::new(),
            1 => " and 1 has a text".into(),
            texts => format!(" and {texts} have a text"),
        };
        out.put(Role::Strong, board.name().unwrap_or_default());
        out.text(&format!(" has {} squares, of which {acting} act{others}.", board.size()));
        if !board.description().head_start.is_empty() {
            out.text(&format!("\nIn turn order, the players begin on {}.", self.starts_on(board)));
        }
    }

    /// The author may have written head starts for more seats than were asked about.
    fn starts_on(&self, board: &Board) -> String {
        let written = self.mended.as_ref().map_or(0, |mended| mended.original.description().head_start.len());
        listed((0..self.aims.players.max(written)).map(|seat| board.head_start(seat)), "and")
    }

    fn write_figures(&self, out: &mut impl Canvas, reached: &Reached) {
        let (Some(figures), Some(throws), Some(minutes)) =
            (&self.judgement.figures, reached.odds.throws, reached.minutes)
        else {
            return;
        };
        out.text(&format!(
            "\nWith {} players a game takes {throws:.1} throws on average: {minutes:.1} minutes at {}.",
            self.aims.players,
            self.pace_in_words(),
        ));
        if let (Some(questions), Some(repeats)) = (reached.odds.questions, reached.repeats) {
            out.text(&format!(
                "\nIt asks {questions:.1} questions, on {:.0}% of the throws, and counts on {}% right answers.",
                100.0 * figures.question_share,
                self.board.description().right_percent,
            ));
            let when = match repeats {
                Repeats::Seldom => "so none should come round again".into(),
                Repeats::InLongGames => "so some come round again in the longer games".into(),
                Repeats::InMostGames => {
                    format!(
                        "so they will come round again; {:.0} would last an average game",
                        questions.ceil()
                    )
                }
            };
            out.text(&format!("\nThe deck has {}, {when}.", self.board.questions().len()));
        }
        out.text(&format!(
            "\n{}{:.1}% end within twice {}.",
            if self.judgement.always_has_winner() {
                "Every game has a winner, and "
            } else {
                "Of the games, "
            },
            // Rounded down, so that a figure just short of an aim does not read as the aim.
            (1000.0 * (1.0 - figures.overlong).max(0.0)).floor().min(999.0) / 10.0,
            if reached.repeats.is_some() { "the mean throws" } else { "that time" },
        ));
        let (worst, best) = figures.extremes();
        out.text(&format!(
            "\nThe best seat wins {:.1}% of games, and the worst {:.1}%.",
            100.0 * best,
            100.0 * worst
        ));
        if !reached.is_exact {
            out.text(&format!(
                "\nThe exact odds would take too long, so this is judged by simulation, within {:.1} points at 95%.",
                (100.0 * figures.margin).max(0.1)
            ));
        } else if self.judgement.basis == Basis::ExactOdds {
            out.text("\nThe odds are exact; the share of long games is judged by simulation.");
        }
    }

    fn pace_in_words(&self) -> String {
        let a_throw = format!("{} s a throw", self.options.seconds_per_throw);
        if !self.board.has_questions() {
            return a_throw;
        }
        format!("{a_throw} and {} s a question", self.options.seconds_per_question)
    }
}

impl fmt::Display for Design {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.write_summary(&mut text);
        f.write_str(&text)
    }
}

/// The squares whose effect has changed, but for those that have come to ask.
fn changed_cells(original: &Board, mended: &Board) -> impl Iterator<Item = Square> {
    original
        .squares()
        .filter(|&square| ![original.effect(square), Effect::Ask].contains(&mended.effect(square)))
}

fn new_question_squares(original: &Board, mended: &Board) -> impl Iterator<Item = Square> {
    let squares = mended.description().question_squares.iter().copied();
    squares.filter(|&square| original.effect(square) != Effect::Ask)
}
