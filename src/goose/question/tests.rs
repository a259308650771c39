use super::*;
use crate::text::Language::{English, French, German, Spanish};

fn question(choices: &[&str], answers: &[&str]) -> Question {
    let owned = |texts: &[&str]| texts.iter().map(|&text| text.to_owned()).collect();
    Question { ask: "?".into(), choices: owned(choices), answers: owned(answers) }
}

#[track_caller]
fn assert_judges(language: Language, answer: &str, right: &[&str], wrong: &[&str]) {
    let open = question(&[], &[answer]);
    for typed in right.iter().chain([&answer]) {
        assert_eq!(open.judge(typed, language), Some(true), "{typed} for {answer}");
    }
    for typed in wrong {
        assert_eq!(open.judge(typed, language), Some(false), "{typed} for {answer}");
    }
}

#[test]
fn case_spacing_and_closing_marks_do_not_count_and_accents_do() {
    assert_judges(English, "São Paulo", &["são  paulo.", "SA\u{303}O PAULO", "“São Paulo”"], &["Sao Paulo"]);
    assert_judges(Spanish, "¿Qué tal?", &["qué tal"], &["que tal"]);
    assert_judges(French, "sœur", &["soeur"], &["sur"]);
    assert_judges(English, "5'", &[], &["5\"", "5"]);
    assert_judges(English, "5!", &[], &["5"]);
    assert_judges(English, "?", &[], &["!", "."]);
}

#[test]
fn a_number_is_written_as_the_language_writes_it() {
    assert_judges(English, "2500", &["2,500", "2 500", "２５００", "2500.0"], &["2.500", "25,00", "25"]);
    assert_judges(German, "2500", &["2.500", "2'500"], &["2,500"]);
    assert_judges(German, "0.5", &["0,5", "0,50"], &["5", "05"]);
    assert_judges(French, "1 234,5", &["1234,5", "1234.5"], &["12345"]);
    assert_judges(English, "1.5", &["1.50"], &["15", "1 5", "1-5", "1,5"]);
    assert_judges(English, "−7", &["-7", "- 7"], &["7"]);
    assert_judges(English, "25%", &["25 %"], &["25"]);
    assert_judges(English, "12", &["١٢"], &["1 2", "120"]);
    assert_judges(English, "1½", &["1 1/2"], &["11/2"]);
    assert_judges(German, "20.7.1969", &[], &["2071969"]);
    assert_judges(English, "01067", &[], &["1067"]);
}

#[test]
fn the_signs_of_a_formula_count() {
    assert_judges(English, "H₂O", &["H2O"], &["HO"]);
    assert_judges(English, "2³", &["2^3"], &["23"]);
    assert_judges(English, "10⁻³", &["10^-3"], &["10-3"]);
    assert_judges(English, "12 cm²", &["12cm2", "12 cm^2"], &["12 cm"]);
    assert_judges(English, "C++", &["c ++"], &["C", "C+"]);
    assert_judges(English, "x - y", &["x-y"], &["xy", "x y"]);
    assert_judges(English, ".5", &[], &["5"]);
    for (formula, part) in [("km/h", "km"), ("km / h", "km"), ("3 / 4", "3"), ("(2; 3)", "3")] {
        assert_judges(English, formula, &[], &[part]);
    }
    for (formula, part) in [("2 (x + 1)", "2"), ("Ca(OH)2", "Ca2"), ("sin(x)", "sin"), ("print()", "print")] {
        assert_judges(English, formula, &[], &[part]);
    }
}

#[test]
fn hyphens_and_full_stops_between_words_are_free() {
    assert_judges(English, "forty-two", &["forty two", "fortytwo", "forty – two"], &["forty"]);
    assert_judges(English, "St. Lucia", &["St Lucia", "St.Lucia"], &["Lucia"]);
    assert_judges(English, "U.S.A.", &["USA", "U S A"], &["US"]);
    assert_judges(English, "COVID-19", &["covid 19", "covid19"], &["covid"]);
    assert_judges(English, "a lot", &[], &["alot", "lot"]);
}

#[test]
fn only_an_english_article_is_free() {
    assert_judges(English, "The Moon", &["moon"], &["the"]);
    assert_judges(English, "whale", &["a whale", "the whale"], &["no whale"]);
    assert_judges(English, "an apple", &["apple"], &["a apple"]);
    assert_judges(English, "A minor", &[], &["minor"]);
    assert_judges(German, "das Auto", &[], &["der Auto", "Auto"]);
    assert_judges(Spanish, "a casa", &[], &["casa"]);
}

#[test]
fn one_alternative_will_do_and_a_part_in_brackets_is_free() {
    assert_judges(German, "das Auto / der Wagen", &["das Auto", "der Wagen"], &["das Wagen"]);
    assert_judges(German, "schnell; rasch", &["rasch"], &["schnell rasch"]);
    assert_judges(English, "8 / eight", &["8", "eight"], &[]);
    assert_judges(German, "(sich) beeilen", &["sich beeilen", "beeilen"], &["sich"]);
    assert_judges(English, "(to) colo(u)r", &["to color", "colour"], &["to"]);
    assert_judges(English, "Paris (1889)", &["Paris"], &["1889"]);
}

#[test]
fn a_verdict_needs_no_reason() {
    assert_judges(English, "False. It is seven; true", &["false"], &["true"]);
    assert_judges(French, "Faux : il y en a sept", &["faux"], &["vrai"]);
    assert_judges(English, "No. 10", &[], &["no"]);
    assert_judges(English, "True north", &[], &["true"]);
}

#[test]
fn a_letter_means_the_choice_under_it_and_a_text_its_own_choice() {
    let articles = question(&["an", "a", "d"], &["an"]);
    let verdicts = ["A", "a)", "b", "an", "d", "e"].map(|typed| articles.judge(typed, English));
    assert_eq!(verdicts, [Some(true), Some(true), Some(false), Some(true), Some(false), None]);

    let symbols = question(&["CO", "Co", "dogs", "dogs'"], &["Co", "dogs'"]);
    let verdicts = ["Co", "CO", "Dogs’", "“dogs”"].map(|typed| symbols.judge(typed, English));
    assert_eq!(verdicts, [Some(true), Some(false), Some(true), Some(false)]);

    let places = question(&["The Sun", "Paris (France)", "Paris (Texas)"], &["The Sun"]);
    assert_eq!(["sun", "Paris"].map(|typed| places.judge(typed, English)), [Some(true), None]);
}
