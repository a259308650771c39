//! Plain lines and Markdown.

use super::*;

#[test]
fn the_commas_stars_and_hashes_of_plain_lines_are_their_own() {
    for lines in [
        &["Hop, skip and jump.", "What is 2 * 3 * 7?", "# of days in May?"][..],
        &["If it rains, what then?", "Name a fruit, or sing."],
        &["Was ist 1,5 + 2?", "Was ist 0,5 von 8?"],
        &["12 - 5", "What is 9 - 3", "x = 2y"],
        &["Do you swim? Say why.", "Do you sing? Where?"],
        &["Wer war Kant?", "9. November: Was geschah?", "3. Oktober: Was ist da?"],
        &["True or false: cows fly.", "True or false: hens swim.", "Is it true?"],
        &["Translate: dog", "Translate: cat", "Translate: hen"],
        &["A. Lincoln led which land?", "\"Eureka\" means what?", "What is |-3|?"],
    ] {
        assert_eq!(assert_reads(lines.join("\n"), lines).layout, ListLayout::Lines);
    }
}

#[test]
fn numbers_bullets_and_labels_are_no_part_of_a_question() {
    for file in [
        "1. Why?\n2) How?",
        "•\tWhy?\n•\tHow?",
        "1.\tWhy?\n2.\tHow?",
        "Questions\nWhy?\nHow?",
        "- Why?\n- How?",
        "```text\nWhy?\nHow?\n```\n",
        "##\u{A0}Quiz\n1.\u{A0}Why?\n2.\u{A0}How?",
    ] {
        assert_reads(file, &["Why?", "How?"]);
    }
    assert_reads("Q: Why?\nA: Because\n\nFrage 2: Wie?\nAntwort: So", &["Why? = Because", "Wie? = So"]);
    assert_reads("Question\n\"Hop, skip and \"\"jump\"\".\"\nWhy?", &["Hop, skip and \"jump\".", "Why?"]);
}

#[test]
fn markdown_loses_its_marks_headings_and_labels() {
    let notes = "# Warm-up\n\n**Pets:**\n- Do you *like* [cats](x)?\n- What is 2*3*7?\n\n## Why not dogs?\n\n\
                 1. Bark, `loudly`.\n   - Sit.\n\n```\ncode\n```\n";
    let list = assert_reads(
        notes,
        &["Do you like cats?", "What is 2*3*7?", "Why not dogs?", "Bark, loudly.", "Sit."],
    );
    assert_eq!(list.entries.iter().map(|entry| entry.row).collect::<Vec<_>>(), [4, 5, 7, 9, 10]);
    assert_eq!(skipped(&list), [(1, RowFault::Title), (3, RowFault::Title), (12, RowFault::Stray)]);

    let list = assert_reads(
        "# Quiz\n\n| Question | Answer |\n|---|---|\n| Why? | **Because** |\n",
        &["Why? = Because"],
    );
    assert_eq!(skipped(&list), [(1, RowFault::OutsideTable)]);
    assert_reads("Fruit | Colour\n--|--\nplum | blue", &["plum = blue"]);
}

#[test]
fn lines_that_hold_their_answers_are_asked_about() {
    for file in [
        "dog - Hund\ncat - Katze",
        "1. dog: Hund\n2. cat: Katze",
        "dog*Hund\ncat*Katze",
        "dog :: Hund\ncat :: Katze",
        "dog (Hund)\ncat (Katze)",
        "dog     Hund\ncat     Katze",
        "dog,Hund;cat,Katze",
    ] {
        assert_eq!(settled(file, Doubt::TableOrLines, "pairs"), ["dog = Hund", "cat = Katze"], "{file}");
    }
    for file in ["1. Why, then? (So)\n2. How, then? (Thus)", "Why, then? So\nHow, then? - Thus"] {
        assert_eq!(settled(file, Doubt::TableOrLines, "pairs"), ["Why, then? = So", "How, then? = Thus"]);
    }
    assert_eq!(settled("7 x 8 = 56\n6 x 7 = 42", Doubt::TableOrLines, "pairs"), ["7 x 8 = 56", "6 x 7 = 42"]);
}

#[test]
fn unlabelled_lines_under_questions_are_asked_about() {
    for file in
        ["Why?\nSo\nHow?\nThus", "1. Why?\n- So\n\n2. How?\n- Thus", "## Why?\n\nSo\n\n## How?\n\nThus"]
    {
        assert_eq!(settled(file, Doubt::LinesBelow, "pairs"), ["Why? = So", "How? = Thus"]);
    }
    assert_eq!(settled("dog\nHund\n\ncat\nKatze", Doubt::LinesBelow, "pairs"), ["dog = Hund", "cat = Katze"]);
    let file = "Sky?\nblue\nred\nGrass?\ngreen\npink";
    assert_eq!(settled(file, Doubt::LinesBelow, "first-right")[0], "Sky? = blue [blue/red]");
    assert_eq!(
        settled("Sky?\n1. red\n2. blue\nSea?\n1. wet\n2. dry", Doubt::LinesBelow, "no-key")[0],
        "Sky? [red/blue]"
    );
    assert_reads(
        "Sky?\nred\nblue*\n\nGrass?\ngreen*\npink",
        &["Sky? = blue [red/blue]", "Grass? = green [green/pink]"],
    );
}

#[test]
fn lines_that_nothing_explains_are_shown() {
    for file in [
        "Why?\nGabarito: so it is\nWho?\nWhen?\nHow?\nGabarito: like this\nWhere?\nWhat?",
        "quiz = [\n{q: 'Why?', a: 'So'},\n{q: 'How?', a: 'Thus'},\n]",
    ] {
        assert!(matches!(list(file), Err(ListError::Ambiguous { .. })), "{file}");
        assert!(read(file.as_bytes(), None, Some(ReadAs::Lines), Language::English).is_ok());
    }
}
