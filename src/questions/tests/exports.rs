//! What Quizlet, Anki and Moodle write.

use super::*;

#[test]
fn quizlet_quotes_nothing_and_a_spreadsheets_paste_does() {
    assert_reads(
        "\"Veni\" means\tI came, I did\n\"open\tabierto",
        &["\"Veni\" means = I came, I did", "\"open = abierto"],
    );
    assert_reads("\"Two\nlines\"\tyes\nb\t\"a \"\"c\"\"\"", &["Two\nlines = yes", "b = a \"c\""]);
    let list =
        assert_reads("one\tuno\nor una\ntwo\tdos\nsix\tseis", &["one = uno", "two = dos", "six = seis"]);
    assert_eq!(skipped(&list), [(2, RowFault::Stray)]);
    assert_reads("one\tuno;two\tdos;", &["one = uno", "two = dos"]);
}

#[test]
fn anki_says_its_separator_markup_and_other_columns() {
    let file = "#separator: Semicolon\n# mine\n#HTML: true\n#notetype column:1\n#tags column:4\n\
                Basic;CO<sub>2</sub><br>is?;\"<i>gas</i> &amp; 10<sup>2</sup>[sound:a.mp3]\";air\n\
                Cloze;{{c1::Rome is in {{c2::Italy::a land}}}} now;;\nBasic;Who? <img src=a.png>;cat;\nBasic;[sound:b.mp3];dog;";
    let list = assert_reads(file, &["CO₂\nis? = gas & 10²", "Rome is in … now = Italy"]);
    assert_eq!(skipped(&list), [(8, RowFault::NeedsPicture), (9, RowFault::NeedsPicture)]);
    assert_reads("#separator:tab\n#html:false\nWhat is <b>?\tbold\tweb", &["What is <b>? = bold"]);
    assert_reads("#columns:Back|Note|Front\nuno|x|one", &["one = uno"]);
    assert_reads("Rome is in {{c1::Italy}}, they say", &["Rome is in …, they say = Italy"]);
}

#[test]
fn gift_has_many_kinds_of_question() {
    let file = "// mine\n$CATEGORY: pets\n\n::One:: Which purrs? {~eel#no =cat#yes ####Think}\n\
                Cows fly.{F}\n\nA {=dog =hound} barks.\n\n[html]<p>Is 1 \\= 1?</p>\n{\n  =a = a\n\n  ~never\n}\n\n\
                Pi? {#3.14:0.01}\n\nEven? {~%50%2 ~%50%4 ~%-100%5}\n\nSing. {}\n\nMatch. {=a -> b =c -> d}\n\nThe end";
    let list = assert_reads(
        file,
        &[
            "Which purrs? = cat [eel/cat]",
            "Cows fly. = False [True/False]",
            "A _____ barks. = dog & hound",
            "Is 1 = 1? = a = a [a = a/never]",
            "Pi? = 3.14",
            "Even? = 2 & 4 [2/4/5]",
            "Sing.",
        ],
    );
    assert_eq!(skipped(&list), [(22, RowFault::OtherKind), (24, RowFault::Stray)]);
}

#[test]
fn moodles_xml_weighs_its_answers() {
    let question = |kind: &str, ask: &str, answers: &[(i32, &str)]| {
        let answer = |(weight, text): &(i32, &str)| {
            format!(
                "<answer fraction=\"{weight}\"><text>{text}</text><feedback><text>So</text></feedback></answer>"
            )
        };
        let answers: String = answers.iter().map(answer).collect();
        format!(
            "<question type=\"{kind}\"><questiontext format=\"html\"><text>{ask}</text></questiontext>{answers}</question>\n"
        )
    };
    let questions = [
        question("category", "", &[]),
        question("multichoice", "<![CDATA[<p>Which</p><p>purrs?</p>]]>", &[(50, "lion"), (100, "cat")]),
        question("truefalse", "&lt;b&gt;Cows&lt;/b&gt; fly.", &[(0, "true"), (100, "false")]),
        question("shortanswer", "A pet?", &[(100, "cat"), (100, "dog"), (0, "*")]),
        question("essay", "Sing.", &[]),
        question("matching", "Match.", &[]),
        question("essay", "<![CDATA[Who? <img src=\"a.png\">]]>", &[]),
    ];
    let file = format!("<?xml version=\"1.0\"?>\n<quiz>\n{}</quiz>", questions.concat());
    let expected =
        ["Which\npurrs? = cat [lion/cat]", "Cows fly. = False [True/False]", "A pet? = cat & dog", "Sing."];
    assert_eq!(
        skipped(&assert_reads(&file, &expected)),
        [(8, RowFault::OtherKind), (9, RowFault::NeedsPicture)]
    );
    assert_eq!(list(&file[..file.len() - 9]), Err(ListError::Damaged));
}
