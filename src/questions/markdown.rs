//! Notes in Markdown: their lines without the marks, or their table.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::fault::ListError;
use super::lines::{Line, labelled_answer};
use super::list::{ListLayout, tidy};
use super::table::{Table, asks, most, shortened};

/// Whether `text` is Markdown, and not plain lines with a star or a `#` of their own.
pub(super) fn has_marks(text: &str) -> bool {
    let is_heading = |line: &str| {
        let title = line.trim_start_matches('#');
        let is_marked = title.len() < line.len() && title.starts_with(' ');
        line.starts_with("## ") || is_marked && !asks(title) && !title.trim().starts_with(char::is_lowercase)
    };
    let is_bold = |line: &str| {
        let opens = |(at, _)| {
            let (before, after) = (&line[..at], &line[at + 2..]);
            // The stars of `2 **3` raise to a power.
            after.starts_with(char::is_alphabetic) && !before.ends_with(char::is_alphanumeric)
                || before.is_empty() && after.starts_with(char::is_alphanumeric)
        };
        line.matches("**").count() > 1 && line.match_indices("**").take(1).any(opens)
    };
    let is_underline =
        |line: &str| line.len() > 2 && (line.bytes().all(|c| c == b'=') || line.bytes().all(|c| c == b'-'));
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
    lines().any(|line| is_heading(line) || is_bold(line) || is_underline(line))
        || most(lines(), |line| line.starts_with("- ") || line.starts_with("* "))
}

/// The lines that can be questions. Code is none, nor is a heading or a label in bold that is no sentence.
pub(super) fn lines(text: &str) -> Vec<Line> {
    let starts = LineStarts::of(text);
    let mut lines = Vec::new();
    let mut line = Line::default();
    let mut is_label = true;
    // How many headings and bold parts are open.
    let mut labels = 0;
    let mut is_code = false;
    let options = Options::ENABLE_TASKLISTS | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    for (event, place) in Parser::new_ext(text, options).into_offset_iter() {
        match event {
            Event::Start(Tag::Heading { .. } | Tag::Strong) => labels += 1,
            Event::End(TagEnd::Heading(_) | TagEnd::Strong) => labels -= 1,
            Event::Start(Tag::CodeBlock(_) | Tag::MetadataBlock(_)) => is_code = true,
            Event::End(TagEnd::CodeBlock | TagEnd::MetadataBlock(_)) => is_code = false,
            _ => {}
        }
        if let Some(piece) = shown(&event, &text[..place.start]) {
            if line.text.is_empty() {
                line.number = starts.line_of(place.start);
            }
            if !is_code {
                line.text.push_str(piece);
                is_label &= labels > 0 || !piece.contains(char::is_alphanumeric);
            }
        } else if ends_a_line(&event) {
            let text = tidy(shortened(&std::mem::take(&mut line.text)));
            let is_answer = labelled_answer(&text).is_some_and(|answer| !answer.is_empty());
            if !text.is_empty() && (!is_label || asks(&text) || text.ends_with('.') || is_answer) {
                lines.push(Line { number: line.number, text });
            }
            is_label = true;
        }
    }
    lines
}

/// All the rows of the tables in `text`, if it has any.
pub(super) fn table(text: &str) -> Result<Option<Table>, ListError> {
    let is_rule = |line: &str| {
        line.contains('|') && line.contains('-') && line.chars().all(|c| matches!(c, '|' | '-' | ':' | ' '))
    };
    if !text.lines().any(is_rule) {
        return Ok(None);
    }
    let starts = LineStarts::of(text);
    let mut table = Table::new(ListLayout::Markdown);
    let mut cells = Vec::new();
    let mut cell = String::new();
    for (event, place) in Parser::new_ext(text, Options::ENABLE_TABLES).into_offset_iter() {
        match event {
            Event::Start(Tag::TableCell) => cell.clear(),
            Event::End(TagEnd::TableCell) => cells.push(std::mem::take(&mut cell)),
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => {
                table.push(starts.line_of(place.start), cells.drain(..))?;
            }
            event => cell.extend(shown(&event, &text[..place.start])),
        }
    }
    Ok((!table.rows.is_empty()).then_some(table))
}

/// What a reader sees of an event that stands after `before`.
fn shown<'a>(event: &'a Event<'_>, before: &str) -> Option<&'a str> {
    match event {
        Event::InlineHtml(tag) if tag.starts_with("<br") || tag.starts_with("<!--") => Some(" "),
        Event::Text(text) | Event::Code(text) | Event::InlineHtml(text) => Some(text),
        // The stars of 3*4*5 are signs.
        Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) if before.ends_with(char::is_numeric) => {
            Some("*")
        }
        _ => None,
    }
}

fn ends_a_line(event: &Event<'_>) -> bool {
    matches!(
        event,
        Event::SoftBreak
            | Event::HardBreak
            | Event::Start(Tag::Item | Tag::Paragraph | Tag::Heading { .. })
            | Event::End(TagEnd::Item | TagEnd::Paragraph | TagEnd::Heading(_))
    )
}

struct LineStarts(Vec<usize>);

impl LineStarts {
    fn of(text: &str) -> Self {
        Self(text.match_indices('\n').map(|(at, _)| at + 1).collect())
    }

    fn line_of(&self, offset: usize) -> usize {
        self.0.partition_point(|&start| start <= offset) + 1
    }
}
