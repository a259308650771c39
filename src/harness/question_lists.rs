//! What must hold for any list of questions.

use super::assert_harmless;
use crate::goose::Board;
use crate::questions::{self, Column, ListError, QuestionList, ReadAs, packing};
use crate::text::Language;
use crate::words::question_list::{cli_error, report};

/// Reads `bytes` as a list of questions. A board must take whatever questions come of it, unchanged.
pub fn questions(bytes: &[u8]) {
    check(bytes, None, None);
    // An archive's checksums would stop nearly every changed byte, so XML is packed here.
    if let Ok(xml) = str::from_utf8(bytes)
        && xml.starts_with('<')
    {
        // The code of a format stands in a comment.
        let code =
            xml.split_once("<!--").and_then(|(_, rest)| rest.split_once("-->")).map_or("0", |(code, _)| code);
        let code = html_escape::encode_double_quoted_attribute(code);
        check(&packing::xlsx(&[xml], &["General", "0.0%", "d-mmm-yy", "# ?/?", &code]), None, None);
        check(&packing::ods(xml), None, None);
        check(&packing::docx(xml), None, None);
    }
}

fn check(bytes: &[u8], columns: Option<&[Column]>, reading: Option<ReadAs>) {
    let error = match questions::read(bytes, columns, reading, Language::default()) {
        Ok(list) => return assert_fit_for_a_board(&list),
        Err(error) => error,
    };
    assert_harmless(&cli_error(Language::English, &error));
    let is_answered = columns.is_some() || reading.is_some();
    if let ListError::Ambiguous { doubt, preview } = &error {
        assert!(!is_answered, "{columns:?} and {reading:?} leave {doubt:?} open");
        doubt.readings(preview).into_iter().for_each(|reading| check(bytes, None, Some(reading)));
        if !preview.columns.is_empty() {
            let columns = questions::parse_columns(&questions::columns_flag(&preview.roles()));
            check(bytes, Some(&columns.expect("the columns that are proposed can be given")), None);
        }
    }
    assert!(
        !is_answered || !matches!(error, ListError::BadColumns | ListError::NotATable),
        "{reading:?}: {error:?}"
    );
}

fn assert_fit_for_a_board(list: &QuestionList) {
    #[derive(serde::Serialize)]
    struct Deck<'a> {
        question: &'a [crate::goose::Question],
    }

    assert!(list.entries.is_sorted_by_key(|entry| entry.row));
    let deck = questions::deck(&list.entries, 0);
    assert_harmless(&report(Language::English, list, &deck).join("\n"));
    let tables = toml::to_string(&Deck { question: &deck }).expect("questions are texts");
    let board = Board::from_toml(format!("size = 20\nquestion_squares = [3]\n{tables}"));
    assert_eq!(board.unwrap_or_else(|error| panic!("{error} in:\n{tables}")).questions(), deck);
}

#[cfg(test)]
mod tests {
    use std::{env, fs};

    use crate::chance::Generator;

    /// The fuzzer's seeds, each with some stretches cut out, doubled or taken from another. `LIST_MUTATIONS` asks
    /// for more of them.
    #[test]
    fn no_change_to_a_list_breaks_its_reader() {
        let Ok(folder) = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/fuzz/question-lists")) else {
            // The package leaves that folder out.
            return assert!(!fs::exists(concat!(env!("CARGO_MANIFEST_DIR"), "/fuzz")).unwrap());
        };
        let read = |entry: fs::DirEntry| fs::read_to_string(entry.path()).unwrap().chars().collect();
        let mut seeds: Vec<Vec<char>> = folder.flatten().map(read).collect();
        seeds.sort();
        let mut generator = Generator::new(1);
        let mut below = |end: usize| generator.below(end as u32) as usize;
        for round in 0..env::var("LIST_MUTATIONS").map_or(300, |count| count.parse().unwrap()) {
            let mut text = seeds[round % seeds.len()].clone();
            for _ in 0..below(5) {
                let other = &seeds[if below(2) == 0 { round % seeds.len() } else { below(seeds.len()) }];
                let taken = other.iter().copied().skip(below(other.len())).take(below(4) * below(12));
                let start = below(text.len() + 1);
                text.splice(start..text.len().min(start + below(3) * below(8)), taken);
            }
            let text: String = text.into_iter().collect();
            assert!(std::panic::catch_unwind(|| super::questions(text.as_bytes())).is_ok(), "{text:?}");
        }
    }
}
