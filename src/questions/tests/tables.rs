//! Headers, keys and doubts.

use super::*;

#[test]
fn a_template_is_found_under_its_title_and_its_numbers_are_keys() {
    let file = "\"Import\ntemplate\",,,,,,\n\nQuestion #,Question Text,Answer 1,Answer 2,\"Answer 3\n(Optional)\",\
                Time Limit (sec),Correct Answer(s)\n1,Half of 2?,2,1,3,20,2\n2,Odd?,1,2,3,20,\"1,3\"\n\
                3,Typed?,yes,,,20,1\n4,Stray?,a,b,,20,3\n5,,,,,20,\n";
    let list = assert_reads(file, &["Half of 2? = 1 [2/1/3]", "Odd? = 1 & 3 [1/2/3]", "Typed? = yes"]);
    assert_eq!(list.header_row, Some(3));
    assert_eq!(
        skipped(&list),
        [(1, RowFault::AboveHeader), (7, RowFault::NotAChoice { answer: "3".into() })]
    );
    assert_eq!(columns_flag(&list.preview.roles()), "-,question,choice,choice,choice,-,right");
}

#[test]
fn headings_are_known_in_each_language() {
    for header in [
        "Topic,Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2",
        "question_type,question,answer,distractor1,distractor2",
        "Tema,Pregunta,Respuesta correcta,Respuesta incorrecta 1,Respuesta incorrecta 2",
        "Thème,Énoncé,Bonne réponse,Mauvaise réponse 1,Mauvaise réponse 2",
        "Materia,Domanda,Risposta esatta,Risposta sbagliata 1,Risposta errata 2",
        "Fragetyp,Quizfrage,Lösung,Falsche Antwort 1,Falsche Antwort 2",
        "Vak,Vraag,Juiste antwoord,Onjuist antwoord,Fout antwoord",
        "Subject,Question,Answer,Option 1,Option 2",
    ] {
        let list = assert_reads(
            format!("{header}\nSky,Colour?,blue,red,green"),
            &["Colour? = blue [blue/red/green]"],
        );
        assert!(list.entries[0].shuffle, "{header}");
    }
    for header in [
        "Q,A",
        "Term,Definition",
        "Front,Back",
        "Country,Answer",
        "PREGUNTAS,RESPUESTAS",
        "Deutsch,English",
        "Statement,True or false",
        "Aussage,Richtig/Falsch",
        "Mot,Traduction",
    ] {
        assert_reads(format!("{header}\nPeru,Lima"), &["Peru = Lima"]);
    }
}

#[test]
fn the_right_choice_is_given_by_number_letter_or_text() {
    for (header, key) in [
        ("Question,A,B,C,Answer", "b)"),
        ("Question,Answer 1 - short,Answer 2 - short,Answer 3 - short,Correct", "2"),
        ("question,optionA,optionB,optionC,correctAnswer", "Option B"),
        ("Question,Option 1,Option 2,Option 3,Correct", "blue"),
        (
            "Frage,Antwortmöglichkeit 1,Antwortmöglichkeit 2,Antwortmöglichkeit 3,Nummer der richtigen Antwort",
            "2",
        ),
        ("Vraag,Antwoord,Antwoord,Antwoord,Goed", "2"),
    ] {
        let list =
            assert_reads(format!("{header}\nSky?,red,blue,green,{key}"), &["Sky? = blue [red/blue/green]"]);
        assert!(!list.entries[0].shuffle, "{header}");
    }
    assert_reads(
        "Question,A,B,C,Answer\n1+1?,2,3,4,2\n3+4?,6,7,8,7",
        &["1+1? = 2 [2/3/4]", "3+4? = 7 [6/7/8]"],
    );
}

#[test]
fn a_key_goes_by_the_headings_numbers_and_not_by_their_places() {
    assert_reads("Correct,Answer 3,Answer 2,Answer 1,Question\n1,z,y,x,Who?", &["Who? = x [x/y/z]"]);
}

#[test]
fn no_other_column_stands_in_for_questions_that_are_missing() {
    assert!(matches!(list("Topic,Question,Answer\nSky,,blue"), Err(ListError::NoQuestions { .. })));
    let timed = list("Answer 1,Answer 2,Time limit,Correct answer(s)\nx,y,20,1\nv,w,20,2");
    assert!(matches!(timed, Err(ListError::Ambiguous { doubt: Doubt::WhichQuestion, .. })), "{timed:?}");
    assert_reads("Question,Answer\n1,one\n2,two", &["1 = one", "2 = two"]);
}

#[test]
fn without_a_header_come_the_question_its_answer_and_wrong_choices() {
    let file = "Space quiz\n\nRed planet?,Mars,Venus\n,orphan\n\"Say \"\"hi\"\", twice\",hi hi\nSing.,\n";
    let list = assert_reads(file, &["Red planet? = Mars [Mars/Venus]", "Say \"hi\", twice = hi hi", "Sing."]);
    assert_eq!(skipped(&list), [(1, RowFault::Title), (4, RowFault::NoQuestion)]);
    assert_reads("1;Half of 3?;1,5\n2;Half of 5?;2,5", &["Half of 3? = 1,5", "Half of 5? = 2,5"]);
    assert_reads("1,uno\n2,dos", &["1 = uno", "2 = dos"]);
    assert_reads("Why?, Because\nHow?, Thus", &["Why? = Because", "How? = Thus"]);
    assert_reads("1+1?,2,3,4\n2-1?,1,5,6", &["1+1? = 2 [2/3/4]", "2-1? = 1 [1/5/6]"]);
}

#[test]
fn a_doubt_comes_with_words_that_settle_it() {
    use Doubt::*;
    for (file, doubt, word, first) in [
        ("dog, Hund\ncat, Katze", TableOrLines, "pairs", "dog = Hund"),
        ("dog, Hund\ncat, Katze", TableOrLines, "lines", "dog, Hund"),
        ("Art,Who?,Goya,Dalí\nMaps,Where?,Peru,Chad", WhichQuestion, "shown", "Who? = Goya [Goya/Dalí]"),
        ("Goya,Who?\nPeru,Where?", WhichQuestion, "shown", "Who? = Goya"),
        ("Question,Answer 1,Answer 2\nWho?,x,y", WhichAnswer, "first-right", "Who? = x [x/y]"),
        ("Question,Answer 1,Answer 2\nWho?,x,y", WhichAnswer, "no-key", "Who? [x/y]"),
        ("Question,Answer,Answer,Answer\nWho?,x,y,z", WhichAnswer, "first-right", "Who? = x [x/y/z]"),
        ("Question,Painter\nWho?,Goya", WhichAnswer, "shown", "Who? = Goya"),
        ("Question,Red,Blue,Correct\nWho?,x,y,2\nHow?,v,w,1", WhichAnswer, "shown", "Who? = y [x/y]"),
        ("Question,Answer,Correct\nWho?,Goya,yes\nHow?,So,no", WhichAnswer, "shown", "Who? = Goya"),
        ("Who?,x,y,B\nHow?,v,w,A", WhichAnswer, "shown", "Who? = y [x/y]"),
        ("Who?,a) x,b) y\nHow?,a) v,b) w", WhichAnswer, "no-key", "Who? [x/y]"),
        ("Question,A,B,Answer\n1+1?,2,1,2", NumberOrText, "shown", "1+1? = 1 [2/1]"),
        ("Question,A,B,Answer\n1+1?,2,1,2", NumberOrText, "text", "1+1? = 2 [2/1]"),
        ("Question,A,B,Answer\nWho?,x,y,1\nHow?,v,w,0", CountsFromZero, "from-0", "Who? = y [x/y]"),
        ("Question,A,B,Answer\nWho?,x,y,1\nHow?,v,w,0", CountsFromZero, "from-1", "Who? = x [x/y]"),
        ("Question,A,B,C,Answer index\nWho?,x,y,z,1", CountsFromZero, "from-0", "Who? = y [x/y/z]"),
        ("Who?; x; y; 1; hard\nHow?; v; w; 2; easy", CountsFromZero, "from-1", "Who? = x [x/y]"),
        ("Country,Capital\nPeru,Lima", Header, "header", "Peru = Lima"),
        ("Country,Capital\nPeru,Lima", Header, "no-header", "Country = Capital"),
        ("Metal,Protons\nTin,50\nIron,26\nGold,79", Header, "header", "Tin = 50"),
        (
            "Country,Capital,City\nThe south of Peru,Lima,Cusco",
            ExtraColumns,
            "pairs",
            "The south of Peru = Lima",
        ),
        ("dog,Hund,noun\nrun,laufen,verb", ExtraColumns, "pairs", "dog = Hund"),
        ("Who?,Goya,1808\nWhere?,Peru,1532", ExtraColumns, "pairs", "Who? = Goya"),
        ("Who?,Goya,He painted it after the rising in Madrid", ExtraColumns, "pairs", "Who? = Goya"),
        (
            "Question,Correct answer,Alternative answer 1,Alternative answer 2\nWho?,x,y,z",
            Alternatives,
            "shown",
            "Who? = x & y & z",
        ),
    ] {
        assert_eq!(settled(file, doubt, word)[0], first, "{file}");
    }
    let given =
        |file: &str, columns| shown(&read(file.as_bytes(), Some(columns), None, Language::English).unwrap());
    assert_eq!(given("dog, Hund\ncat, Katze", &[Column::Question]), ["dog, Hund", "cat, Katze"]);
    assert_eq!(
        given("Country,Capital,Size\nPeru,Lima,9", &[Column::Question, Column::Answer]),
        ["Peru = Lima"]
    );
}

#[test]
fn a_table_may_show_its_right_choice_in_many_ways() {
    for file in [
        "Sky?,red,blue,blue\nGrass?,green,pink,green",
        "Sky?,red,*blue\nGrass?,*green,pink",
        "Sky?,a) red (wrong),b) blue (correct)\nGrass?,a) green (correct),b) pink (wrong)",
        "Question,A,B\nSky?,red,blue ✓\nGrass?,green ✓,pink",
        "Question,A,B,Correct index\nSky?,red,blue,1\nGrass?,green,pink,0",
        "Question,A,B,Answer\nSky?,red,blue,B. blue\nGrass?,green,pink,A. green",
        "Question,A,B,Answer,Solution\nSky?,red,blue,2.0,It scatters\nGrass?,green,pink,1.0,It grows",
        "Question,Options,Answer\nSky?,red | blue,blue\nGrass?,green | pink,green",
        "Question,Choices,Answer\nSky?,\"['red', 'blue']\",B\nGrass?,\"['green', 'pink']\",A",
        "Question,Options,Key\nSky?,A) red B) blue,B\nGrass?,A) green B) pink,A",
        "Question,Answer 1,Correct 1,Answer 2,Correct 2\nSky?,red,,blue,x\nGrass?,green,x,pink,",
        ",,,Pick the correct answer\nQuestion,Answer A,Answer B,\nSky?,red,blue,B\nGrass?,green,pink,A",
        "\"Sky?\", \"red\", \"blue\", \"blue\"\n\"Grass?\", \"green\", \"pink\", \"green\"",
    ] {
        assert_reads(file, &["Sky? = blue [red/blue]", "Grass? = green [green/pink]"]);
    }
}

#[test]
fn a_heading_is_an_answer_only_if_it_means_one() {
    let file =
        "Question,Answer,Alternative answer,Student answer,Answer source,Answer given by Ann\nWho?,x,y,z,v,w";
    assert_reads(file, &["Who? = x & y"]);
}

#[test]
fn a_template_says_what_kind_each_question_is() {
    let file = "Question,Type,Option 1,Option 2,Correct answer\nSky?,Multiple choice,red,blue,2\n\
                A pet?,Fill in the blank,cat,dog,\nTea?,Poll,yes,no,\nSing.,Open-ended,,,\nSea?,Multiple choice,x,y,";
    let list =
        assert_reads(file, &["Sky? = blue [red/blue]", "A pet? = cat & dog", "Tea? [yes/no]", "Sing."]);
    assert_eq!(skipped(&list), [(6, RowFault::NoRightChoice)]);
}

#[test]
fn a_cell_keeps_its_lines_and_loses_its_markup() {
    let file = "Question,Answer\n\"Add:\n1\n2\",3\nA flag's colour?,\"red\nwhite\"\n\
                Is 10<sup>2</sup> &gt; 9?,<b>Yes</b>\nWhich HTML tag is bold?,<b></b>\n<img src=x.png> Who?,Ann";
    let list = assert_reads(
        file,
        &[
            "Add:\n1\n2 = 3",
            "A flag's colour? = red / white",
            "Is 10² > 9? = Yes",
            "Which HTML tag is bold? = <b></b>",
        ],
    );
    assert_eq!(skipped(&list), [(6, RowFault::NeedsPicture)]);
}

#[test]
fn columns_that_make_no_question_are_refused() {
    for flag in ["answer", "question,question", "question,wrong", "question,right", "question,"] {
        assert!(parse_columns(flag).is_err(), "{flag}");
    }
    let pair = [Column::Question, Column::Answer];
    assert_eq!(read(b"Why?\nHow?", Some(&pair), None, Language::English), Err(ListError::NotATable));
}

#[test]
fn a_slip_in_a_csv_is_named_and_never_misread() {
    let list =
        assert_reads("Question,Answer\nIf so, why?,Because\nHow?,Thus\nQuestion,Answer", &["How? = Thus"]);
    assert_eq!(skipped(&list), [(2, RowFault::TooManyCells)]);
    assert_eq!(
        super::list("Question,Answer\n\"Why?,So\nHow?,Thus\n"),
        Err(ListError::UnclosedQuote { line: 2 })
    );
}
