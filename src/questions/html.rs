//! What a reader sees of HTML, which flashcards, Moodle and Markdown have in their texts.

use html_escape::decode_html_entities;

use super::line::{BOLD, Height, Run};
use super::list::{PICTURE, shortened};

const BREAKING: [&str; 14] =
    ["br", "p", "div", "li", "ul", "ol", "tr", "table", "hr", "pre", "h1", "h2", "h3", "h4"];
const MEDIA: [&str; 5] = ["img", "audio", "video", "svg", "iframe"];
const INLINE: [&str; 17] = [
    "b", "strong", "i", "em", "u", "ins", "mark", "sup", "sub", "span", "font", "a", "code", "small",
    "center", "details", "summary",
];

/// Whether `tag`, from `<` to `>`, only lays out text.
pub(super) fn is_formatting(tag: &str) -> bool {
    let name = name(tag.trim_start_matches('<'));
    [&BREAKING[..], &MEDIA, &INLINE].iter().any(|names| names.contains(&name.as_str()))
}

fn name(tag: &str) -> String {
    let tag = tag.trim_start_matches('/');
    tag.split([' ', '/', '>', '\n']).next().unwrap_or_default().to_ascii_lowercase()
}

pub(super) fn runs(html: &str) -> Vec<Run> {
    let mut runs = Vec::new();
    let mut emphasis: Vec<String> = Vec::new();
    let mut height = Height::Plain;
    let mut is_hidden = false;
    for (index, piece) in html.split('<').enumerate() {
        let is_tag =
            index > 0 && piece.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/' || c == '!');
        let (tag, text) = piece.split_once('>').filter(|_| is_tag).unwrap_or(("", piece));
        let opens = !tag.starts_with('/');
        let mut shown = String::new();
        match name(tag).as_str() {
            "" if index > 0 => shown.push('<'),
            "style" | "script" => is_hidden = opens,
            "td" | "th" => shown.push(' '),
            "summary" if !opens => shown.push_str(": "),
            name @ ("sup" | "sub") => height = if opens { Height::named(name) } else { Height::Plain },
            name @ ("b" | "strong" | "i" | "em" | "u" | "ins" | "mark") => {
                let name = if name == "strong" { BOLD } else { name };
                emphasis.retain(|open| open != name);
                emphasis.extend(opens.then(|| name.to_owned()));
            }
            name if BREAKING.contains(&name) => shown.push('\n'),
            name if MEDIA.contains(&name) && opens => shown.push(PICTURE),
            _ => {}
        }
        if !is_hidden {
            shown += &height.write(&decode_html_entities(shortened(text)));
            runs.push(Run { text: shown, emphasis: emphasis.clone() });
        }
    }
    runs
}

pub(super) fn text(html: &str) -> String {
    runs(html).into_iter().map(|run| run.text).collect()
}

/// For text that may have markup in it. A tag that stands alone is what the question is about.
pub(super) fn text_if_marked(text: &str) -> String {
    let closes = |(at, _): (usize, &str)| is_formatting(&text[at..]) && !text[..at].ends_with(['>', ' ']);
    let has_break = text.match_indices("<br").any(|(at, _)| at > 0 && !text[..at].ends_with([' ', '`', '"']));
    let has_pair = text.match_indices("</").take(20).any(closes);
    if has_pair || has_break || text.contains("<img ") && text.contains("src=") {
        self::text(text)
    } else if text.contains(';') {
        decode_html_entities(text).into_owned()
    } else {
        text.into()
    }
}
