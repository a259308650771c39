//! Fits tagged text to a number of columns.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::surface::line_width;
use crate::render::{Canvas, Role, Spans, Viewport};

type TaggedLetter<'a> = (Role, &'a str);

fn letters(text: &Spans) -> Vec<TaggedLetter<'_>> {
    text.parts().flat_map(|(role, part)| part.graphemes(true).map(move |letter| (role, letter))).collect()
}

fn line_of(letters: &[TaggedLetter<'_>]) -> Spans {
    let mut line = Spans::default();
    for alike in letters.chunk_by(|one, next| one.0 == next.0) {
        line.put(alike[0].0, &alike.iter().map(|letter| letter.1).collect::<String>());
    }
    line
}

/// How many of the first `letters` fit.
fn fitting<'a>(letters: impl Iterator<Item = &'a TaggedLetter<'a>>, width: usize) -> usize {
    let mut used = 0;
    let fits = |letter: &&TaggedLetter<'_>| {
        used += letter.1.width();
        used <= width
    };
    letters.take_while(fits).count()
}

/// The lines of `text`, broken between words where that is possible. `indent` marks a line that goes on.
pub(super) fn wrap(text: &Spans, width: usize, indent: usize) -> Vec<Spans> {
    let mut lines = Vec::new();
    for mut rest in letters(text).split(|letter| letter.1 == "\n") {
        let mut margin = 0;
        loop {
            let most = fitting(rest.iter(), width.saturating_sub(margin)).max(1).min(rest.len());
            let last_space = || rest[..=most].iter().rposition(|letter| letter.1 == " ").filter(|&at| at > 0);
            let end = if most == rest.len() { most } else { last_space().unwrap_or(most) };
            let mut line = Spans::of(Role::Plain, &" ".repeat(margin));
            line_of(&rest[..end]).write(&mut line);
            lines.push(line);
            rest = &rest[end + rest[end..].iter().take_while(|letter| letter.1 == " ").count()..];
            margin = indent;
            if rest.is_empty() {
                break;
            }
        }
    }
    lines
}

/// The beginning of a line, with a sign if there was more.
pub(super) fn shortened(line: &Spans, width: usize, viewport: Viewport) -> Spans {
    if line_width(line) <= width {
        return line.clone();
    }
    let letters = letters(line);
    let mut beginning = line_of(&letters[..fitting(letters.iter(), width.saturating_sub(1))]);
    beginning.put(Role::Faint, if width > 0 { viewport.glyph("…", "~") } else { "" });
    beginning
}

/// A line without as many of its first letters as take up `columns`.
pub(super) fn scrolled(line: &Spans, columns: usize) -> Spans {
    let letters = letters(line);
    line_of(
        &letters[letters.len() - fitting(letters.iter().rev(), line_width(line).saturating_sub(columns))..],
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_between_words_or_else_between_letters() {
        let lines = wrap(&Spans::of(Role::Plain, "a goose flies\n\n太郎太郎太郎"), 7, 1);
        let lines: Vec<String> = lines.iter().map(|line| line.parts().map(|part| part.1).collect()).collect();
        assert_eq!(lines, ["a goose", " flies", "", "太郎太", " 郎太郎"]);
    }
}
