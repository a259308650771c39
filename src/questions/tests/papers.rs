//! Tests with choices, answers and keys.

use super::*;

const TWO: [&str; 2] = ["Sky? = blue [red/blue/grey]", "Pick a pet = cat [cat/eel/owl]"];

#[test]
fn choices_and_answers_are_labelled_in_many_ways() {
    for file in [
        "Sky?\nA. red\nB) blue\nC. grey\nANSWER: B\nPick a pet\nA. cat\nB. eel\nC. owl\nANSWER: A",
        "1.\tSky?\na)\tred\nb)\tblue\nc)\tgrey\nRespuesta: b\n2.\tPick a pet\na)\tcat\nb)\teel\nc)\towl\nRespuesta: a",
        "Q1. Sky? (a) red (b) blue (c) grey Answer: (b)\nQ2. Pick a pet (a) cat (b) eel (c) owl Answer: cat",
        "Sky?\na) red  c) grey\nb) blue\nAns. b\n\nPick a pet\na) cat, b) eel\nc) owl\nThe correct answer is A",
        "Question 1\nQuestion: Sky?\nOption 1: red\nOption 2: blue\nOption 3: grey\nCorrect Answer: 2\nReason: light\n\n\
         Question 2\nPick a pet\nOptions:\nA: cat\nB: eel\nC: owl\nCorrect: A (cat)",
        "#Q Sky?\n^ blue\nA red\nB blue\nC grey\n\n#Q Pick a pet\n^ cat\nA cat\nB eel\nC owl",
        "1) Sky?\n1. red\n2. blue\n3. grey\nAnswer: 2\n2) Pick a pet\n1. cat\n2. eel\n3. owl\nAnswer: 1",
        "Sky?\n• red\n• blue\n• grey\nAnswer:\nblue\nPick a pet\nOptions: cat | eel | owl\nAnswer: cat",
        "1. Sky? (B)\nA. red\nB. blue\nC. grey\nA 2. Pick a pet\nA. cat\nB. eel\nC. owl",
        "Sky?\nA. red\nB. blue\nC. grey\nANS: B PTS: 1\nPick a pet\nA. cat\nB. eel\nC. owl\nANS: A",
        "Sky?\nA. red\nB. blue\nC. grey\nB\nPick a pet\nA. cat\nB. eel\nC. owl\ncat",
        "Sky?\nA. red\nB. blue\nC. grey\nANSWER: 1\nPick a pet\nA. cat\nB. eel\nC. owl\nANSWER: 0",
        "**1. Sky?**\n- A) red\n- B) blue\n- C) grey\n\n**Answer: B**\n\n**2. Pick a pet**\n- A) cat\n- B) eel\n- C) owl\n\n\
         <details><summary>Show answer</summary>\nA) cat\n</details>",
    ] {
        assert_reads(file, &TWO);
    }
    assert_reads(
        "Sky?\nred\nblue\ngrey\nAnswer: blue\n\nSea?\nwet\ndry\nAnswer: wet",
        &[TWO[0], "Sea? = wet [wet/dry]"],
    );
    assert_reads("Q: Sky?\nRight: blue\nWrong: red\nQ: Why? A: So", &["Sky? = blue [blue/red]", "Why? = So"]);
}

#[test]
fn the_right_choice_is_marked_in_many_ways() {
    let with = |mark: &str| {
        let marked = |letter: &str, text: &str| mark.replace("L)", letter).replace("TEXT", text);
        format!(
            "1. Sky?\na) red\n{}\nc) grey\n2. Pick a pet\n{}\nb) eel\nc) owl",
            marked("b)", "blue"),
            marked("a)", "cat")
        )
    };
    for mark in [
        "*L) TEXT",
        "L) *TEXT",
        "L) TEXT*",
        "L) TEXT +++",
        "L) TEXT ✅",
        "L) TEXT (correct)",
        "L) **TEXT**",
        "+ L) TEXT",
    ] {
        assert_reads(with(mark), &TWO);
    }
    assert_reads(
        "### Sky?\n\n- [ ] red\n- [x] blue\n- [ ] grey\n\n### Pick a pet\n- [X] cat\n- [ ] eel\n- [ ] owl",
        &TWO,
    );
    assert_reads("1. Sky?\n- red\n+ blue\n- grey\n2. Pick a pet\n+ cat\n- eel\n- owl", &TWO);
}

#[test]
fn a_sign_that_is_no_mark_stays() {
    let file = "Times?\na) the *\nb) the x ##\n\nOldest?\na) C ##\nb) C++\n\nPet?\na) eel\nb) cat ##";
    assert_reads(file, &["Times? = the x [the */the x]", "Oldest? = C [C/C++]", "Pet? = cat [eel/cat]"]);
}

#[test]
fn the_key_may_stand_at_the_end() {
    let test = "1. Sky?\na) red b) blue c) grey\n\n2. Pick a pet\na) cat b) eel c) owl\n\n";
    for key in [
        "Answers:\n1. b\n2. a",
        "Answer key 1 b; 2 a",
        "Lösungen: 1-B, 2-A",
        "1B 2A",
        "Key\n1) blue\nIt scatters.\n2) a) cat – it purrs",
        "Answers: B, A",
        "## Solutions\n| Question | Answer |\n|--|--|\n| 1 | B |\n| 2 | A |",
        "## Solutions\n| Question | 1 | 2 |\n|--|--|--|\n| Answer | B | A |",
    ] {
        assert_reads(format!("{test}{key}"), &TWO);
    }
    let rounds = "Round 1\n1. Why?\n2. How?\nAnswers\n1. So\n2. Thus\nRound 2\n1. Who?\n2. When?\nAnswers\n1. Ann 2. Now";
    assert_reads(rounds, &["Why? = So", "How? = Thus", "Who? = Ann", "When? = Now"]);
    assert_reads("Why?\nHow?\n\nAnswers\nSo\nThus", &["Why? = So", "How? = Thus"]);
    assert_reads(
        "1. Why?\n2. How?\nShort answers\n1. Name a pet.\n2. Sing.",
        &["Why?", "How?", "Name a pet.", "Sing."],
    );
}

#[test]
fn a_bad_question_costs_only_itself() {
    let file = "No key?\nA. x\nB. y\nStray key?\nA. x\nB. y\nANSWER: D\n¿Pares?\na) 2\nb) 3\nc) 4\nRespuesta: a y c\n\
                Two keys?\n*A. x\nB. y\nAnswer: B\nOther words?\nA. x\nB. y\nAnswer: B. x";
    let list = assert_reads(file, &["¿Pares? = 2 & 4 [2/3/4]"]);
    let stray = |answer: &str| RowFault::NotAChoice { answer: answer.into() };
    assert_eq!(
        skipped(&list),
        [(1, RowFault::NoRightChoice), (4, stray("D")), (13, RowFault::TwoKeys), (17, stray("B. x"))]
    );
}

#[test]
fn a_letter_in_a_key_is_the_letter_of_a_choice() {
    assert_reads("After B?\nA. C\nB. A\nANSWER: A", &["After B? = C [C/A]"]);
    assert_reads("1 + 1?\nA. 3\nB. 1\nC. 2\nANSWER: 2", &["1 + 1? = 2 [3/1/2]"]);
}

#[test]
fn without_a_key_the_table_judges_and_no_instruction_is_a_question() {
    let file = "Pets\nName: ______\nInstructions: work alone.\nReady?\n\n1. Which purrs?\na) cat\nb) eel\n\n\
                Fill the gap.\n\n2. A ____ barks.\n3. Say why owls hunt.\n__________\nGood luck!";
    let list = assert_reads(file, &["Which purrs? [cat/eel]", "A ____ barks.", "Say why owls hunt."]);
    assert_eq!(list.skipped.iter().map(|skipped| skipped.row).collect::<Vec<_>>(), [1, 2, 4, 10, 15]);
    assert_eq!(list.left_out, [LeftOut::Remarks("Instructions: work alone.".into())]);
}

#[test]
fn a_question_keeps_its_lines() {
    let file = "1. Consider these:\n1. Cats purr.\n2. Eels fly.\nWhich are true?\na) the first\nb) the second\nAnswer: a\n\n\
                2. What is printed?\n```\nx = 1\nprint(x)\n```\na) 1\nb) x\nAnswer: a";
    let first =
        "Consider these:\n1. Cats purr.\n2. Eels fly.\nWhich are true? = the first [the first/the second]";
    assert_reads(file, &[first, "What is printed?\nx = 1\nprint(x) = 1 [1/x]"]);
    assert_reads(
        "Why?\nAnswer: So\n\nAnn has 3.\nAnd Bob?\nAnswer: 2",
        &["Why? = So", "Ann has 3.\nAnd Bob? = 2"],
    );
}

#[test]
fn a_statement_loses_its_verdict() {
    for file in [
        "Cows fly:False\nIce is cold:True",
        "Round 1\n1. Cows fly – False (They walk.)\n2. Ice is cold – true",
        "Cows fly (F)\nIce is cold (T)",
        "Cows fly FALSE\nIce is cold TRUE",
        "False: Cows fly\nTrue: Ice is cold",
        "Cows fly\nFalse\nIce is cold\nTrue",
        "Cows fly,F\nIce is cold,T",
        "1. Cows fly\nTrue\nFalse\n2. Ice is cold\nTrue\nFalse\nAnswers: 1 F 2 T",
    ] {
        assert_reads(file, &["Cows fly = False [True/False]", "Ice is cold = True [True/False]"]);
    }
    assert_reads(
        "Kühe fliegen;Falsch\nEis ist kalt;Richtig",
        &["Kühe fliegen = Falsch [Richtig/Falsch]", "Eis ist kalt = Richtig [Richtig/Falsch]"],
    );
    assert_reads(
        "Cows fly\nA: False. They walk\nIce is cold\nA: True",
        &["Cows fly = False. They walk", "Ice is cold = True"],
    );
}

#[test]
fn an_open_question_has_its_answer_under_it() {
    for file in [
        "Q. Why so?\nA. For fun, mostly\n\nQ. How so?\nA - Thus",
        "1 Why so?\nAnswer: For fun,\nmostly\n2 How so?\nAnswer: Thus",
        "1. Why so?\nAnswer: For fun, mostly\nThe steps:\n1. Look.\n- Think.\n2. How so? (Answer: Thus)",
    ] {
        assert_reads(file, &["Why so? = For fun, mostly", "How so? = Thus"]);
    }
}
