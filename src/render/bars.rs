//! Labelled bars.

use super::{Canvas, Role, Spans, Viewport};

pub(crate) struct Bar {
    pub(crate) label: Spans,
    pub(crate) role: Role,
    /// Its length, from 0 to 1.
    pub(crate) share: f64,
    pub(crate) figure: String,
}

/// Begins a new line for each bar. A label too long to leave room for the bars gets a line of its own.
pub(crate) fn write_bars(out: &mut dyn Canvas, bars: &[Bar], viewport: Viewport) {
    const LONGEST: usize = 40;
    const SHORTEST: usize = 6;
    let figures = bars.iter().map(|bar| bar.figure.len()).max().unwrap_or(0);
    let room = viewport.width.saturating_sub(figures + 2);
    let labels =
        bars.iter().map(|bar| bar.label.width()).filter(|width| width + SHORTEST <= room).max().unwrap_or(0);
    let length = (room - labels).min(LONGEST);
    for bar in bars {
        out.text("\n");
        bar.label.write(out);
        out.text(&match labels.checked_sub(bar.label.width()) {
            Some(spare) => " ".repeat(spare + 1),
            None => format!("\n{}", " ".repeat(labels + 1)),
        });
        let filled = ((bar.share * length as f64).round() as usize).min(length);
        out.put(bar.role, &viewport.glyph("█", "#").repeat(filled));
        out.put(Role::Faint, &viewport.glyph("·", ".").repeat(length - filled));
        out.text(&format!(" {:>figures$}", bar.figure));
    }
}
