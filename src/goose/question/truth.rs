//! The words with which a statement is called true or false.

use crate::text::Language;

/// The word for true, and the one for false.
pub(crate) type TruthWords = [&'static str; 2];

/// A language's usual pair comes first.
pub(crate) const TRUTH_WORDS: [(Language, TruthWords); 10] = [
    (Language::English, ["True", "False"]),
    (Language::Spanish, ["Verdadero", "Falso"]),
    (Language::Spanish, ["Cierto", "Falso"]),
    (Language::French, ["Vrai", "Faux"]),
    (Language::Italian, ["Vero", "Falso"]),
    (Language::German, ["Wahr", "Falsch"]),
    (Language::German, ["Richtig", "Falsch"]),
    (Language::Dutch, ["Waar", "Onwaar"]),
    (Language::Dutch, ["Waar", "Niet waar"]),
    (Language::Dutch, ["Juist", "Onjuist"]),
];

pub(crate) fn truth_words(language: Language) -> TruthWords {
    TRUTH_WORDS.iter().find(|(own, _)| *own == language).unwrap_or(&TRUTH_WORDS[0]).1
}

/// Whether `word` says true or false, if it says either.
pub(crate) fn truth_of(word: &str) -> Option<bool> {
    let place =
        |(_, pair): &(Language, TruthWords)| pair.iter().position(|known| known.eq_ignore_ascii_case(word));
    TRUTH_WORDS.iter().find_map(place).map(|place| place == 0)
}
