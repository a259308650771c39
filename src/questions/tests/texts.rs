//! Lines, Markdown, Aiken and flashcards.

use super::*;

#[test]
fn the_commas_stars_and_hashes_of_plain_lines_are_their_own() {
    for lines in [
        &["Hop, skip and jump.", "What is 2 * 3 * 7?", "# of days in May?"][..],
        &["If it rains, what then?", "Name a fruit, or sing."],
        &["Was ist 1,5 + 2?", "Was ist 0,5 von 8?"],
        &["12 - 5", "What is 9 - 3", "x = 2y"],
        &["Do you swim? Say why.", "Do you sing? Where?"],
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
    let notes = "# Warm-up\n\n**Pets:**\nDo you *like* [cats](x)?\nWhat is 2*3*7?\n\n## Why not dogs?\n\n\
                 1. Bark, `loudly`.\n   - Sit.\n\n```\ncode\n```\n";
    let list = assert_reads(
        notes,
        &["Do you like cats?", "What is 2*3*7?", "Why not dogs?", "Bark, loudly.", "Sit."],
    );
    assert_eq!(list.entries.iter().map(|entry| entry.row).collect::<Vec<_>>(), [4, 5, 7, 9, 10]);
    assert_reads("# Quiz\n\n| Question | Answer |\n|---|---|\n| Why? | **Because** |\n", &["Why? = Because"]);
}

#[test]
fn lettered_choices_keep_their_order_and_a_bad_block_costs_only_itself() {
    let file = "Largest?\nA. Mars\nB) Jupiter, by far\nANSWER: B\n\nNo key?\nA. x\nB. y\n\n\
                Stray key?\nA. x\nB. y\nANSWER: D\n¿Pares?\na)\t2\nb)\t3\nc)\t4\nRespuesta: a y c\nRepeated?\nA. x\nB. y\nAnswer: B. y";
    let list = assert_reads(
        file,
        &[
            "Largest? = Jupiter, by far [Mars/Jupiter, by far]",
            "¿Pares? = 2 & 4 [2/3/4]",
            "Repeated? = y [x/y]",
        ],
    );
    assert_eq!(list.layout, ListLayout::Aiken);
    assert_eq!(
        skipped(&list),
        [(6, RowFault::NoRightChoice), (10, RowFault::NotAChoice { answer: "D".into() })]
    );
}

#[test]
fn the_right_choice_may_be_starred_or_named_in_bold() {
    for file in [
        "Planets\n1. Name the red one.\na) Venus\n*b) Mars\n2. Ringed?\na) Saturn ✓\nb) Mars",
        "Here you are:\n\n**1. Name the red one.**\n- A) Venus\n- B) Mars\n\n**Answer: B**\n\n\
         **2. Ringed?**\n- A) Saturn\n- B) Mars\n\n*Answer:* A) Saturn",
    ] {
        let list =
            assert_reads(file, &["Name the red one. = Mars [Venus/Mars]", "Ringed? = Saturn [Saturn/Mars]"]);
        assert_eq!(skipped(&list), [(1, RowFault::Title)]);
    }
}

#[test]
fn quizlet_quotes_nothing_and_a_spreadsheets_paste_does() {
    assert_reads(
        "\"Veni\" means\tI came, I did\n\"open\tabierto",
        &["\"Veni\" means = I came, I did", "\"open = abierto"],
    );
    assert_reads("\"Two\nlines\"\tyes\nb\t\"a \"\"c\"\"\"", &["Two lines = yes", "b = a \"c\""]);
}

#[test]
fn anki_says_its_separator_markup_and_other_columns() {
    let file = "#separator:Semicolon\n#html:true\n#notetype column:1\n#tags column:4\n\
                Basic;CO<sub>2</sub><br>is?;\"<i>gas</i> &amp; 10<sup>2</sup>[sound:a.mp3]\";air\n\
                Cloze;Rome is in {{c1::Italy::a land}}.;;\nBasic;<img src=a.png>;cat;";
    let list = assert_reads(file, &["CO2 is? = gas & 10^2", "Rome is in …. = Italy"]);
    assert_eq!(skipped(&list), [(7, RowFault::NoQuestion)]);
    assert_reads("#separator:tab\n#html:false\nWhat is <b>?\tbold\tweb", &["What is <b>? = bold"]);
}
