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
    for paragraph in letters(text).split(|&(_, letter)| letter == "\n") {
        let mut rest = paragraph;
        let mut margin = 0;
        loop {
            let end = line_end(rest, width.saturating_sub(margin));
            let mut line = Spans::of(Role::Plain, &" ".repeat(margin));
            line_of(&rest[..end]).write(&mut line);
            lines.push(line);
            let spaces = rest[end..].iter().take_while(|letter| is_space(letter)).count();
            rest = &rest[end + spaces..];
            if rest.is_empty() {
                break;
            }
            margin = indent;
        }
    }
    lines
}

/// How many of the `letters` go on a line. It takes at least one, however narrow it is.
fn line_end(letters: &[TaggedLetter<'_>], width: usize) -> usize {
    let most = fitting(letters.iter(), width).max(1);
    if most >= letters.len() {
        return letters.len();
    }
    match letters[..=most].iter().rposition(is_space) {
        Some(0) | None => most,
        Some(last_space) => last_space,
    }
}

fn is_space(&(_, letter): &TaggedLetter<'_>) -> bool {
    letter == " "
}

/// The beginning of a line, with a sign if there was more.
pub(super) fn shortened(line: &Spans, width: usize, viewport: Viewport) -> Spans {
    if line_width(line) <= width {
        return line.clone();
    }
    let letters = letters(line);
    let mut beginning = line_of(&letters[..fitting(letters.iter(), width.saturating_sub(1))]);
    if width > 0 {
        // On a token's colour, the sign must be on it too.
        let role = if let Some(&(token @ Role::Token(_), _)) = letters.first() { token } else { Role::Faint };
        beginning.put(role, viewport.glyph("…", "~"));
    }
    beginning
}

/// A line without as many of its first letters as take up `columns`.
pub(super) fn scrolled(line: &Spans, columns: usize) -> Spans {
    let letters = letters(line);
    let kept = fitting(letters.iter().rev(), line_width(line).saturating_sub(columns));
    line_of(&letters[letters.len() - kept..])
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
