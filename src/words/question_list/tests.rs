use super::*;
use crate::questions::{Preview, deck, read};
use crate::text::Language::{English, German};

fn told(language: Language, file: &str) -> String {
    match read(file.as_bytes(), None, None, language) {
        Ok(list) => report(language, &list, &deck(&list.entries, 1)).join("\n"),
        Err(error) => cli_error(language, &error),
    }
}

const TABLE: &str = "Topic,Question,A,B,Correct\nSky,Colour?,red,blue,2\nSea,,x,y,1";
const DOUBTFUL: &str = "Question,A,B,Key\nWho?,x,y,1\nHow?,v,w,0";

#[test]
fn the_report_has_the_layout_the_columns_the_first_question_and_the_skipped_rows() {
    assert_eq!(
        told(English, TABLE).lines().collect::<Vec<_>>(),
        [
            "Read 1 question from the list: a table with commas, with its header in row 1.",
            "Its columns:",
            "  A  left out      Topic",
            "  B  question      Question",
            "  C  choice        A",
            "  D  choice        B",
            "  E  right         Correct",
            "The first: Colour?",
            "Its choices: red | blue",
            "Its answer: blue",
            "Row 3 (“x”) was skipped. The question is missing.",
        ]
    );
    assert!(told(German, TABLE).starts_with("1 Frage aus der Liste gelesen: eine Tabelle mit Kommas"));
    assert_eq!([25, 26, 63].map(column_letters), ["Z", "AA", "BL"]);
    assert_eq!(row_numbers(English, &[2, 5, 6, 7, 9, 10]), "2, 5–7, 9 and 10");
}

#[test]
fn a_doubt_proposes_short_flags() {
    assert_eq!(
        told(English, DOUBTFUL).lines().collect::<Vec<_>>(),
        [
            "It is not clear whether the choices are counted from 0 or from 1.",
            "Perhaps the columns are:",
            "  A  question      Question  →  Who?",
            "  B  choice        A  →  x",
            "  C  choice        B  →  y",
            "  D  right0        Key  →  1",
            "To settle it, add:",
            "  --read-as from-0  The first choice is number 0",
            "  --read-as from-1  The first choice is number 1",
            "Or name the columns yourself, as in --columns question,choice,choice,right0",
        ]
    );
}

#[test]
fn every_message_is_reached_in_every_language() {
    use {ListError as E, RowFault as F};
    let mut list = read(TABLE.as_bytes(), None, None, English).unwrap();
    list.sheet = Some("Quiz".into());
    let many_skipped = format!("Question,Answer\nWhy?,\nHow?,So\n{}", ",orphan\n".repeat(13));
    for &language in Language::ALL {
        assert!(layout(language, &list).contains("Quiz"));
        assert!(told(language, &many_skipped).contains("14–16"));
        let mut texts: Vec<String> = [TABLE, DOUBTFUL].map(|file| told(language, file)).into();
        texts.extend(Column::ALL.map(|role| column(language, role)));
        texts.extend(ReadAs::ALL.map(|reading| read_as(language, reading)));

        let rows =
            [F::Title, F::Stray, F::AboveHeader, F::OutsideTable, F::Repeated { row: 2 }, F::TooManyCells];
        let contents = [F::NeedsPicture, F::OtherKind, F::TooLong, F::Unreadable, F::CellError];
        let choices = [
            F::TooManyChoices { count: 7 },
            F::NoRightChoice,
            F::TwoKeys,
            F::NotAChoice { answer: "x".into() },
        ];
        texts.extend(rows.iter().chain(&contents).chain(&choices).map(|cause| fault(language, cause)));

        let names = [LeftOut::Sheet, LeftOut::HiddenSheet, LeftOut::Remarks].map(|part| part("x".into()));
        let hidden = [LeftOut::HiddenRows(vec![1]), LeftOut::HiddenColumns(vec![1])];
        texts.extend(names.iter().chain(&hidden).map(|part| left_out(language, part)));

        let sizes = [E::TooLarge, E::UnpacksTooLarge, E::TooIntricate, E::Empty, E::TooMany];
        let no_questions = E::NoQuestions { skipped: Vec::new(), preview: Preview::default() };
        let others = [E::Damaged, E::NotATable, E::BadColumns, E::UnclosedQuote { line: 2 }, no_questions];
        let formats = [FileFormat::Rtf, FileFormat::Ods, FileFormat::Pdf].map(E::Format);
        texts.extend(sizes.iter().chain(&others).chain(&formats).map(|cause| cli_error(language, cause)));

        assert!((1..texts.len()).all(|place| !texts[..place].contains(&texts[place])), "{texts:?}");
        assert!(error(language, &E::NotUtf8 { line: 2 }).contains("CSV UTF-8"));
        assert_eq!(say::INDEX.unreached(language), [""; 0]);
    }
}
