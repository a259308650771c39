//! Headers, keys and doubts.

use super::*;

#[test]
fn a_template_is_found_under_its_title_and_its_numbers_are_keys() {
    let file = "\"Import\ntemplate\",,,,,,\n\nQuestion #,Question Text,Answer 1,Answer 2,\"Answer 3\n(Optional)\",\
                Time Limit (sec),Correct Answer(s)\n1,Half of 2?,2,1,3,20,2\n2,Odd?,1,2,3,20,\"1,3\"\n\
                3,Typed?,yes,,,20,1\n4,Stray?,a,b,,20,3\n5,,,,,20,\n";
    let list = assert_reads(file, &["Half of 2? = 1 [2/1/3]", "Odd? = 1 & 3 [1/2/3]", "Typed? = yes"]);
    assert_eq!(list.header_row, Some(3));
    assert_eq!(skipped(&list), [(7, RowFault::NotAChoice { answer: "3".into() })]);
    let roles: Vec<Column> = list.columns.iter().map(|column| column.role).collect();
    assert_eq!(columns_flag(&roles), "-,question,choice,choice,choice,-,right");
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
fn a_doubt_comes_with_columns_that_settle_it() {
    use Doubt::*;
    for (file, doubt, flag, first) in [
        ("dog, Hund\ncat, Katze", TableOrLines, "question,answer", "dog = Hund"),
        (
            "Art,Who?,Goya,Dalí\nMaps,Where?,Peru,Chad",
            WhichQuestion,
            "-,question,answer,wrong",
            "Who? = Goya [Goya/Dalí]",
        ),
        ("dog - Hund\ncat - Katze", TableOrLines, "question,answer", "dog = Hund"),
        ("1. Why, then? (So)\n2. How, then? (Thus)", TableOrLines, "question,answer", "Why, then? = So"),
        ("Goya,Who?\nPeru,Where?", WhichQuestion, "answer,question", "Who? = Goya"),
        ("Question,Answer 1,Answer 2\nWho?,x,y", WhichAnswer, "question,answer,wrong", "Who? = x [x/y]"),
        ("Who?,x,y,B\nHow?,v,w,A", WhichAnswer, "question,choice,choice,right", "Who? = y [x/y]"),
        ("Who?,x,y,y\nHow?,v,w,v", WhichAnswer, "question,choice,choice,answer", "Who? = y [x/y]"),
        ("Question,A,B,Answer\n1+1?,2,1,2", NumberOrText, "question,choice,choice,right", "1+1? = 1 [2/1]"),
        (
            "Question,A,B,Answer\nWho?,x,y,1\nHow?,v,w,0",
            CountsFromZero,
            "question,choice,choice,right",
            "Who? = x [x/y]",
        ),
    ] {
        assert_eq!(first_by_proposal(file, doubt, flag), first);
    }
    let whole = read(b"dog, Hund\ncat, Katze", Some(&[Column::Question]), Language::English).unwrap();
    assert_eq!(shown(&whole), ["dog, Hund", "cat, Katze"]);
}

#[test]
fn columns_that_make_no_question_are_refused() {
    for flag in
        ["answer", "question,question", "question,wrong", "question,choice", "question,right", "question,"]
    {
        assert!(parse_columns(flag).is_err(), "{flag}");
    }
    let pair = [Column::Question, Column::Answer];
    assert_eq!(read(b"Why?\nHow?", Some(&pair), Language::English), Err(ListError::NotATable));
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

#[test]
fn choices_in_a_fixed_order_are_shuffled_by_the_seed() {
    for file in ["Who?,x,y,z\n".repeat(30), format!("Question,A,B,C,Key\n{}", "Who?,a,b,c,1\n".repeat(30))] {
        let entries = list(file).unwrap().entries;
        assert_eq!(deck(&entries, 1), deck(&entries, 1));
        assert_ne!(deck(&entries, 1), deck(&entries, 2));
        for place in 0..3 {
            assert!(deck(&entries, 1).iter().any(|question| question.choices[place] == question.answers[0]));
        }
    }
}
