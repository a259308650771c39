//! Undoes what word processors and phones do to TOML.

use super::quotation::Quotation;
use crate::text::is_blank;

/// Outside strings and comments: curly quotes become straight, odd spaces and dashes plain, and letters lower
/// case.
pub(super) fn straightened(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        if c == '#' {
            let comment;
            (comment, rest) = rest.split_at(rest.find('\n').unwrap_or(rest.len()));
            plain += comment;
        } else if let Some(quotation) = Quotation::at_start_of(rest) {
            quotation.write_as_toml(&mut plain);
            rest = quotation.rest;
        } else {
            plain.push(plain_form(c));
            rest = &rest[c.len_utf8()..];
        }
    }
    plain
}

fn plain_form(c: char) -> char {
    match c {
        '−' | '–' => '-',
        _ if is_blank(c) && c != '\n' => ' ',
        _ => c.to_ascii_lowercase(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn becomes(typed: &str, toml: &str) {
        assert_eq!(straightened(typed), toml);
    }

    #[test]
    fn only_the_text_outside_strings_and_comments_is_straightened() {
        becomes("Trap\u{A0}= TRUE # It’s A\n", "trap = true # It’s A\n");
        becomes("name = “Ann’s # Inn”\n", "name = \"Ann’s # Inn\"\n");
        becomes("name = \"The “Old\\\" Inn”\"\n", "name = \"The “Old\\\" Inn”\"\n");
        becomes("name = '''A\n'B''''\nX", "name = '''A\n'B''''\nx");
        becomes("a = ['B\\', \"C\\\\\", “”]\nD", "a = ['B\\', \"C\\\\\", \"\"]\nd");
    }

    #[test]
    fn an_apostrophe_does_not_end_a_text() {
        becomes("text = ‘It’s Easy’ # It’s\n", "text = 'It’s Easy' # It’s\n");
        becomes("a = ['L'Oie', ‘Ann's’]\n", "a = ['''L'Oie''', '''Ann's''']\n");
    }

    #[test]
    fn three_curly_quotes_hold_several_lines() {
        becomes("About = “””\nSay “Quack”\n“””\nX", "about = \"\"\"\nSay “Quack”\n\"\"\"\nx");
        becomes("text = ‘’’The Dogs’ Bowl’’’\n", "text = '''The Dogs’ Bowl'''\n");
    }
}
