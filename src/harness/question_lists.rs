//! What must hold for any list of questions.

use super::assert_harmless;
use crate::goose::Board;
use crate::questions::{self, Column, QuestionList, packing};
use crate::text::Language;
use crate::words::question_list::{cli_error, report};

/// Reads `bytes` as a list of questions. A board must take whatever questions come of it, unchanged.
pub fn questions(bytes: &[u8]) {
    check(bytes, None);
    // A workbook's checksums would stop nearly every changed byte, so XML is packed here.
    if let Ok(rows) = str::from_utf8(bytes)
        && rows.starts_with('<')
    {
        check(&packing::xlsx(&[rows], &["General", "0.0%", "d-mmm-yy", "[h]:mm", "# ?/?"]), None);
        check(&packing::ods(rows), None);
    }
}

fn check(bytes: &[u8], columns: Option<&[Column]>) {
    match questions::read(bytes, columns, Language::default()) {
        Ok(list) => assert_fit_for_a_board(&list),
        Err(error) => {
            assert_harmless(&cli_error(&error));
            if let Some(proposal) = error.proposal() {
                assert_eq!(columns, None, "columns that are given leave no doubt");
                assert!(
                    questions::parse_columns(&questions::columns_flag(&proposal)).is_ok(),
                    "{proposal:?}"
                );
                check(bytes, Some(&proposal));
            }
        }
    }
}

fn assert_fit_for_a_board(list: &QuestionList) {
    #[derive(serde::Serialize)]
    struct Deck<'a> {
        question: &'a [crate::goose::Question],
    }

    assert!(list.entries.is_sorted_by_key(|entry| entry.row));
    let deck = questions::deck(&list.entries, 0);
    assert_harmless(&report(list, &deck).join("\n"));
    let tables = toml::to_string(&Deck { question: &deck }).expect("questions are texts");
    let board = Board::from_toml(format!("size = 20\nquestion_squares = [3]\n{tables}"));
    assert_eq!(board.unwrap_or_else(|error| panic!("{error} in:\n{tables}")).questions(), deck);
}
