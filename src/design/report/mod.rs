//! What `design` reached, in words and as a board file.

mod advice;
mod amended;
mod file;

use std::fmt;

use crate::design::{Basis, Design};
use crate::goose::{Board, Square};
use crate::render::{Canvas, Role};
use crate::study::report::effect_words;
use crate::text::{counted, listed};

impl Design {
    /// The board as a file to edit. That of a mended board is its author's, with the changes made in place.
    pub fn to_toml(&self) -> String {
        match &self.original {
            None => file::new_file(self),
            Some((original, text)) => amended::amended(text, original, &self.board),
        }
    }

    /// A sentence on each line.
    pub(crate) fn write_summary(&self, out: &mut impl Canvas) {
        match &self.original {
            None => self.write_contents(out),
            Some((original, _)) => self.write_changes(out, original),
        }
        self.write_figures(out);
        advice::write_misses(out, self);
    }

    fn write_contents(&self, out: &mut impl Canvas) {
        let board = &self.board;
        let acting = board.cells().filter(|cell| cell.effect.acts()).count();
        let texts = match self.options.texts.len() {
            0 => String::new(),
            1 => " and 1 has a text".into(),
            texts => format!(" and {texts} have a text"),
        };
        out.put(Role::Strong, board.name().unwrap_or_default());
        out.text(&format!(" has {} squares, of which {acting} act{texts}.", board.size()));
        if !board.description().head_start.is_empty() {
            out.text(&format!("\nIn turn order, the players begin on {}.", self.starts_on(board)));
        }
    }

    fn write_changes(&self, out: &mut impl Canvas, original: &Board) {
        let mut changes = Vec::new();
        if self.board.description().head_start != original.description().head_start {
            let before = if original.description().head_start.is_empty() {
                "all on Start".into()
            } else {
                format!("on {}", self.starts_on(original))
            };
            changes.push(format!(
                "Head starts: the players begin on {}, not {before}.",
                self.starts_on(&self.board)
            ));
        }
        changes.extend(changed_squares(original, &self.board).map(|square| {
            let words =
                |board: &Board| effect_words(square, board.effect(square)).unwrap_or("no effect".into());
            let name = original.described(square).and_then(|cell| cell.name.as_ref());
            let name = name.map(|name| format!(", {name}")).unwrap_or_default();
            let check = if original.text(square).is_some() { " See that its text still fits." } else { "" };
            format!(
                "Square {square}{name}: was \"{}\", is now \"{}\".{check}",
                words(original),
                words(&self.board)
            )
        }));
        match changes.len() {
            0 if self.reaches_aims() => out.put(Role::Strong, "The board needs no change."),
            0 => out.put(Role::Strong, "The board is unchanged."),
            count => out.put(Role::Strong, &format!("{}:", counted(count, "change"))),
        }
        changes.iter().for_each(|change| out.text(&format!("\n- {change}")));
    }

    /// The author may have written head starts for more seats than were asked about.
    fn starts_on(&self, board: &Board) -> String {
        let written =
            self.original.as_ref().map_or(0, |(original, _)| original.description().head_start.len());
        listed((0..self.aims.players.max(written)).map(|seat| board.head_start(seat)), "and")
    }

    fn write_figures(&self, out: &mut impl Canvas) {
        let Some(figures) = &self.judgement.figures else { return };
        let (worst, best) = figures.extremes();
        out.text(&format!(
            "\nWith {} players a game takes {:.1} throws on average: {:.1} minutes at {} s a throw.",
            self.aims.players,
            figures.throws,
            self.minutes_of(figures.throws),
            self.options.seconds_per_throw,
        ));
        out.text(&format!(
            "\n{}{:.1}% end within twice that time.",
            if self.judgement.always_has_winner() {
                "Every game has a winner, and "
            } else {
                "Of the games, "
            },
            // Rounded down, so that a figure just short of an aim does not read as the aim.
            (1000.0 * (1.0 - figures.overlong).max(0.0)).floor().min(999.0) / 10.0
        ));
        out.text(&format!(
            "\nThe best seat wins {:.1}% of games, and the worst {:.1}%.",
            100.0 * best,
            100.0 * worst
        ));
        match self.judgement.basis {
            Basis::Exact => {}
            Basis::ExactOdds => out.text("\nThe odds are exact; the share of long games is judged by simulation."),
            Basis::Simulated => out.text(&format!(
                "\nThe exact odds would take too long, so this is judged by simulation, within {:.1} points at 95%.",
                (100.0 * figures.margin).max(0.1)
            )),
        }
    }

    fn minutes_of(&self, throws: f64) -> f64 {
        throws * self.options.seconds_per_throw / 60.0
    }
}

impl fmt::Display for Design {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.write_summary(&mut text);
        f.write_str(&text)
    }
}

fn changed_squares(original: &Board, mended: &Board) -> impl Iterator<Item = Square> {
    original.squares().filter(|&square| original.effect(square) != mended.effect(square))
}
