use super::list::Entry;
use super::packing::zipped;
use super::*;

fn list(file: impl AsRef<[u8]>) -> Result<QuestionList, ListError> {
    read(file.as_ref(), None, None, Language::English)
}

/// Each question as `ask = answers [choices]`.
fn shown(list: &QuestionList) -> Vec<String> {
    let show = |Entry { question, .. }: &Entry| {
        let mut line = question.ask.clone();
        if !question.answers.is_empty() {
            line += &format!(" = {}", question.answers.join(" & "));
        }
        if !question.choices.is_empty() {
            line += &format!(" [{}]", question.choices.join("/"));
        }
        line
    };
    list.entries.iter().map(show).collect()
}

#[track_caller]
fn assert_reads(file: impl AsRef<[u8]>, expected: &[&str]) -> QuestionList {
    let written = String::from_utf8_lossy(file.as_ref());
    let list = list(&file).unwrap_or_else(|error| panic!("{error:?} for {written:?}"));
    assert_eq!(shown(&list), expected, "{written:?}");
    list
}

fn skipped(list: &QuestionList) -> Vec<(usize, RowFault)> {
    list.skipped.iter().map(|skipped| (skipped.row, skipped.fault.clone())).collect()
}

/// Checks the doubt, and gives the questions as they are read with the answer `word`, which must be on offer.
#[track_caller]
fn settled(file: impl AsRef<[u8]>, expected: Doubt, word: &str) -> Vec<String> {
    let reading = ReadAs::named(word).unwrap();
    match list(&file) {
        Err(ListError::Ambiguous { doubt, preview }) if doubt == expected => {
            assert!(doubt.readings(&preview).contains(&reading), "{word} is not offered for {preview:?}");
        }
        other => panic!("no {expected:?} in {:?}: {other:?}", String::from_utf8_lossy(file.as_ref())),
    }
    shown(&read(file.as_ref(), None, Some(reading), Language::English).unwrap())
}

mod documents;
mod exports;
mod ordering;
mod papers;
mod tables;
mod texts;
mod workbooks;

#[test]
fn other_formats_are_named_by_their_contents() {
    for (file, format) in [
        (b"{\\rtf1\\ansi Why?}".to_vec(), FileFormat::Rtf),
        (b"%PDF-1.7\n".to_vec(), FileFormat::Pdf),
        (b"\xD0\xCF\x11\xE0\xA1\xB1".to_vec(), FileFormat::OldOffice),
        (b"\n<!DOCTYPE HTML><p>Why?".to_vec(), FileFormat::Html),
        (b"[\n  {\"question\": \"Why?\"}\n]".to_vec(), FileFormat::Data),
        (b"\x89PNG\r\n".to_vec(), FileFormat::Image),
        (b"{\"ask\": \"Why?\"}\n{\"ask\": \"How?\"}".to_vec(), FileFormat::Data),
        (b"<?xml version=\"1.0\"?><cards/>".to_vec(), FileFormat::Data),
        (zipped(&[("mimetype", "application/vnd.oasis.opendocument.text")]), FileFormat::Odt),
        (zipped(&[("list.txt", "Why?")]), FileFormat::Zip),
    ] {
        assert_eq!(list(file), Err(ListError::Format(format)));
    }
    assert_eq!(file_format(b"PK is short for what?"), None);
}

#[test]
fn every_way_of_saving_gives_the_same_list() {
    let clean = "Frage;Antwort\nWo liegt Köln?;Am Rhein\n";
    let utf16 = format!("\u{FEFF}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [
        utf16,
        format!("\u{FEFF}{}", clean.replace('\n', "\r\n")).into_bytes(),
        clean.replace('\n', "\r").into(),
        format!("sep=;\n{clean}").into(),
        clean.replace('ö', "o\u{308}").replace("Am ", " \u{202B}Am\u{A0} ").into(),
    ] {
        assert_eq!(list(file), list(clean));
    }
    assert_reads(clean, &["Wo liegt Köln? = Am Rhein"]);
    assert_eq!(list(b"Frage;Antwort\r\nWo liegt K\xF6ln?;Am Rhein"), Err(ListError::NotUtf8 { line: 2 }));
    assert_eq!(list(b"W\0o\0?\0"), Err(ListError::NotUtf8 { line: 1 }));
}

#[test]
fn the_limits_are_kept() {
    assert_eq!(list(" \n\n"), Err(ListError::Empty));
    assert_eq!(list("Question,Answer\n"), Err(ListError::Empty));
    assert_eq!(list(vec![b'x'; MAX_FILE_BYTES + 1]), Err(ListError::TooLarge));
    let sums = |count: usize| (0..count).map(|n| format!("What is {n} + 1?\n")).collect::<String>();
    assert_eq!(list(sums(MAX_QUESTIONS)).unwrap().entries.len(), MAX_QUESTIONS);
    assert_eq!(list(sums(MAX_QUESTIONS + 1)), Err(ListError::TooMany));
    assert_reads(format!("Question,Answer\nWhy?,So\n{}", ",\n".repeat(MAX_ROWS + 1)), &["Why? = So"]);
    let long = list(format!("{}\n{}\nA bell\x07?", "É".repeat(500), "É".repeat(501))).unwrap();
    assert_eq!(skipped(&long), [(2, RowFault::TooLong), (3, RowFault::Unreadable)]);
}

#[test]
fn a_table_is_told_from_sentences() {
    for table in ["Why?,Because\nHow?,Thus", "Topic;Question\nSky;Why?", "Art,Who?,Goya\nMaps,Where?,Peru"] {
        assert!(looks_like_table(table), "{table}");
    }
    for sentences in ["Hop, skip and jump.\nIf it rains, what then?", "Why?\nHow?", ""] {
        assert!(!looks_like_table(sentences), "{sentences}");
    }
}

#[test]
fn a_question_that_stands_twice_is_read_once_and_named() {
    let list = assert_reads(
        "Why?,So\nHow?,Thus\nWhy?,So\nWhy?,Because",
        &["Why? = So", "How? = Thus", "Why? = Because"],
    );
    assert_eq!(skipped(&list), [(3, RowFault::Repeated { row: 1 })]);
}
