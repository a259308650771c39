//! What `design` reached, in words and as a board file.

mod advice;
mod amended;
mod changes;
mod file;

use std::fmt;

pub(crate) use self::file::FIRST_WORDS;
use super::aims::Figures;
use super::forecast::starts_of;
use super::reached::{as_given, at_least};
use super::{Basis, Design};
use crate::render::Canvas;
use crate::text::Language;
use crate::words::messages::design as say;
use crate::words::{Decimal, List, Percent, Phrase};

impl Design {
    /// The board as a file to edit. That of a mended board is its author's, with the changes made in place.
    pub fn to_toml(&self) -> String {
        match &self.mended {
            None => file::new_file(self),
            Some(mended) => mended.original.revised_file(&mended.text, self.board.description()),
        }
    }

    /// A sentence on each line.
    pub(crate) fn write_summary(&self, out: &mut dyn Canvas, language: Language) {
        match &self.mended {
            None => self.write_contents(out, language),
            Some(mended) => changes::write_changes(out, self, mended, language),
        }
        match &self.judgement.figures {
            Some(figures) if self.aims.together => self.write_rounds(out, figures, language),
            Some(figures) => self.write_figures(out, figures, language),
            None => {}
        }
        advice::write_misses(out, self, language);
    }

    fn write_contents(&self, out: &mut dyn Canvas, language: Language) {
        let board = &self.board;
        let asking = board.description().question_squares.len();
        let (others, count) = match self.options.texts.len() {
            0 if asking == 0 => ("none", 0),
            0 => ("questions", asking),
            texts => ("texts", texts),
        };
        let name = &board.name().unwrap_or_default();
        let acting = &(board.cells().filter(|cell| cell.effect.acts()).count() - asking);
        say::Contents { name, size: &board.size(), acting, others: &others, count: &count }
            .write(out, language);
        if !board.description().head_start.is_empty() {
            let starts = starts_of(board, self.aims.players);
            out.text("\n");
            language.write(out, &say::BeginOn { squares: &List::And(&starts) });
        }
    }

    fn write_rounds(&self, out: &mut dyn Canvas, figures: &Figures, language: Language) {
        let reached = self.reached();
        let takes = language.text(&say::RoundsTake {
            teams: &self.aims.players,
            right: &Percent(self.board.right_chance(), 0),
            rounds: &Decimal(self.odds().questions.unwrap_or_default(), 1),
            minutes: &Decimal(figures.minutes, 1),
            per_question: &as_given(self.aims.pace.seconds_per_question),
            per_throw: &as_given(self.aims.pace.seconds_per_throw),
        });
        let sentences = [takes].into_iter().chain(reached.deck_sentence(language));
        for sentence in sentences.chain(reached.together_sentences(language)) {
            out.text(&format!("\n{sentence}"));
        }
    }

    fn write_figures(&self, out: &mut dyn Canvas, figures: &Figures, language: Language) {
        let mut line = |sentence: &dyn Phrase| out.text(&format!("\n{}", language.text(sentence)));
        line(&say::GameTakes {
            players: &self.aims.players,
            throws: &Decimal(self.odds().throws.unwrap_or_default(), 1),
            minutes: &Decimal(figures.minutes, 1),
            quiz: &self.board.has_questions(),
            per_throw: &as_given(self.aims.pace.seconds_per_throw),
            per_question: &as_given(self.aims.pace.seconds_per_question),
        });
        if let Some(deck) = self.reached().deck_sentence(language) {
            line(&say::GameAsks {
                questions: &Decimal(self.odds().questions.unwrap_or_default(), 1),
                share: &Percent(figures.question_share, 0),
                right: &Percent(self.board.right_chance(), 0),
            });
            line(&deck);
        }
        line(&say::GamesEnd {
            sure: &self.judgement.always_has_winner(),
            share: &at_least(1.0 - figures.overlong),
        });
        let (worst, best) = figures.extremes();
        line(&say::SeatsWin { best: &Percent(best, 1), worst: &Percent(worst, 1) });
        match self.judgement.basis {
            Basis::Exact => {}
            Basis::ExactOdds => line(&say::LongGamesSimulated),
            Basis::Simulated => {
                line(&say::AllSimulated { margin: &Decimal((100.0 * figures.margin).max(0.1), 1) })
            }
        }
    }
}

impl fmt::Display for Design {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.write_summary(&mut text, self.options.language.unwrap_or_default());
        f.write_str(&text)
    }
}
