//! Notes in Markdown. Each line is read by itself, since a test's lines are seldom proper paragraphs and lists.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::questions::document::Document;
use crate::questions::fault::ListError;
use crate::questions::html;
use crate::questions::line::{Line, LineKind};
use crate::questions::list::{ListLayout, shortened, tidy};
use crate::questions::vocabulary::{asks, most};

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
    let is_block = |line: &str| ["```", "<details", "![", "- ["].iter().any(|mark| line.starts_with(mark));
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
    lines().any(|line| is_heading(line) || is_bold(line) || is_underline(line) || is_block(line))
        || most(lines(), |line| line.starts_with("- ") || line.starts_with("* "))
}

pub(super) fn has_table(text: &str) -> bool {
    text.lines().any(is_table_rule)
}

fn is_table_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|c| matches!(c, '|' | '-' | ':' | ' '))
}

fn is_underline(line: &str) -> bool {
    line.len() > 2 && (line.bytes().all(|c| c == b'=') || line.bytes().all(|c| c == b'-'))
}

pub(super) fn document(text: &str) -> Result<Document, ListError> {
    let mut document = Document::new(ListLayout::Markdown);
    let mut lines = text.lines().zip(1..).skip(front_matter(text)).peekable();
    let mut is_in_table = false;
    let mut is_after_gap = true;
    while let Some((written, number)) = lines.next() {
        let text = written.trim_start_matches([' ', '\t', '>']).trim_end();
        let next = lines.peek().map_or("", |(next, _)| next.trim());
        if text.contains('|') && is_table_rule(next) {
            document.begin_table();
            is_in_table = true;
        }
        is_in_table &= text.contains('|');
        if is_in_table {
            if !is_table_rule(text) {
                document.push_row(number, cells(text).iter().map(|cell| inline(number, cell)).collect())?;
            }
        } else if text.starts_with("```") && !text[3..].contains('`') {
            let code =
                lines.by_ref().map(|(line, _)| line).take_while(|line| !line.trim().starts_with("```"));
            let mut line = Line::new(number, tidy(&code.collect::<Vec<_>>().join("\n")));
            line.kind = LineKind::Code;
            document.push(line)?;
        } else {
            let title = text.trim_start_matches('#').strip_prefix(' ').filter(|_| text.starts_with('#'));
            let is_heading = title.is_some() || is_after_gap && is_underline(next);
            let shown = inline(number, title.map_or(text, |title| title.trim_end_matches(" #")));
            let is_split = shown.len() > 1;
            for mut line in shown.into_iter().filter(|line| !is_split || !line.text.is_empty()) {
                line.kind = if is_heading { LineKind::Heading } else { LineKind::Plain };
                line.indent = written.len() - written.trim_start().len();
                document.push(line)?;
            }
        }
        is_after_gap = text.is_empty();
    }
    Ok(document)
}

/// The number of lines with settings, between two lines of dashes at the top.
fn front_matter(text: &str) -> usize {
    let settings =
        text.strip_prefix("---\n").and_then(|rest| rest.split_once("\n---\n")).map(|(settings, _)| settings);
    let are_settings = |settings: &&str| settings.starts_with(char::is_lowercase) && !settings.contains('?');
    settings.filter(are_settings).map_or(0, |settings| settings.lines().count() + 2)
}

fn cells(row: &str) -> Vec<String> {
    let row = shortened(row).replace("\\|", "&#124;");
    let row = row.strip_prefix('|').unwrap_or(&row);
    row.strip_suffix('|').unwrap_or(row).split('|').map(|cell| cell.trim().into()).collect()
}

/// What a reader sees of `text`: one line, or more if it has `<br>`.
fn inline(number: usize, text: &str) -> Vec<Line> {
    if !text.contains(['*', '_', '`', '<', '[', '\\', '&', '~']) {
        return Line::of_runs(number, &html::runs(text));
    }
    // After a letter, a number or a bullet is plain text, and begins no list.
    let source = format!("x {}", shortened(text).trim_end_matches('\\'));
    let mut marked = String::new();
    for (event, place) in Parser::new_ext(&source, Options::empty()).into_offset_iter() {
        // The stars of 3*4*5 are signs.
        let is_sign = source[..place.start].ends_with(char::is_numeric);
        match event {
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) if is_sign => marked.push('*'),
            Event::Start(Tag::Emphasis) => marked += "<i>",
            Event::End(TagEnd::Emphasis) => marked += "</i>",
            Event::Start(Tag::Strong) => marked += "<b>",
            Event::End(TagEnd::Strong) => marked += "</b>",
            Event::Start(Tag::Image { .. }) => marked += "<img>",
            Event::InlineHtml(tag) if tag.starts_with("<!--") => {}
            Event::InlineHtml(tag) if html::is_formatting(&tag) && is_markup(&tag, text) => marked += &tag,
            Event::Text(text) | Event::Code(text) | Event::InlineHtml(text) => {
                marked += &html_escape::encode_text(&text);
            }
            _ => {}
        }
    }
    Line::of_runs(number, &html::runs(marked.strip_prefix('x').unwrap_or(&marked)))
}

/// A tag that stands alone in a sentence is what the question is about.
fn is_markup(tag: &str, line: &str) -> bool {
    line.contains("</") || line.starts_with('<') || tag.starts_with("<br") || tag.starts_with("<img ")
}
