//! The order of a question's choices, which must not give the answer away, and must still make sense.

use super::heading::names_a_choice;
use super::list::Entry;
use super::vocabulary::{Vocabulary, words};
use crate::chance::Generator;
use crate::goose::{LETTERS, Question, truth_of};

static ALL_OR_NONE: Vocabulary = Vocabulary::new(
    "all none both neither any either todo todos toda todas ningun* ambos ambas tout tous toute toutes aucun* deux \
     tutto tutti tutte nessun* entramb* alle alles kein* nichts beide beides allebei allemaal geen niets",
);
static THE_OTHERS: Vocabulary = Vocabulary::new(
    "above these those them previous preceding mentioned listed others answer* option* choice* correct* \
     anterior* estas estos ellas ellos opcion* respuesta* dessus precedent* ces reponse* proposition* sopra* \
     queste questi rispost* opzion* corrett* obig* oben* *genannt* davon diese* antwort* richtig* bovenstaand* \
     *genoemd* hierboven deze antwoord* juist*",
);
static JOINT: Vocabulary = Vocabulary::new(
    "and or nor not but only both neither either are is correct* y o ni solo son las ambas et ou seulement sont \
     les ne sia che sono corrett* und oder weder noch nur sowohl als auch sind richtig* en of alleen zowel zijn juist*",
);

/// The questions as a board holds them.
pub(crate) fn deck(entries: &[Entry], seed: u64) -> Vec<Question> {
    let mut generator = Generator::new(seed);
    let mut deck = Vec::new();
    for entry in entries {
        let mut question = entry.question.clone();
        if entry.shuffle && !refers_to_places(&question.choices) {
            generator.shuffle(&mut question.choices);
            question.choices.sort_by_cached_key(|choice| sums_up(choice));
        }
        deck.push(question);
    }
    deck
}

/// Decides which are shuffled. Those that are marked so already have their right choice first by their layout.
pub(super) fn settle(entries: &mut [Entry]) {
    let is_lopsided = is_mostly_in_one_place(entries);
    for Entry { question: Question { choices, .. }, shuffle, .. } in entries {
        if is_true_or_false(choices) {
            choices.sort_by_key(|choice| truth_of(choice) == Some(false));
            *shuffle = false;
        } else if refers_to_places(choices) {
            if *shuffle {
                choices.sort_by_cached_key(|choice| (sums_up(choice), names_places(choice)));
            }
            *shuffle = false;
        } else {
            choices.sort_by_cached_key(|choice| sums_up(choice));
            *shuffle = !choices.is_empty() && (*shuffle || is_lopsided);
        }
    }
}

/// As in a list for a program that shuffles the choices itself.
fn is_mostly_in_one_place(entries: &[Entry]) -> bool {
    let mut counts = [0; LETTERS.len()];
    for Entry { question, .. } in entries.iter().filter(|entry| !is_true_or_false(&entry.question.choices)) {
        if let Some(place) = question.answers.first().and_then(|answer| question.choice_with_text(answer)) {
            counts[place] += 1;
        }
    }
    let all: usize = counts.iter().sum();
    counts.iter().any(|&count| count >= 3 && count * 2 > all && (all >= 5 || count == all))
}

fn is_true_or_false(choices: &[String]) -> bool {
    choices.len() == 2 && choices.iter().all(|choice| truth_of(choice).is_some())
}

/// Whether it is "All of the above", "None of these" or the like.
fn sums_up(choice: &str) -> bool {
    let words = words(choice);
    match &words[..] {
        [only] => ALL_OR_NONE.has(only),
        [first, ..] if words.len() <= 8 => ALL_OR_NONE.has(first) && THE_OTHERS.has_any(&words),
        _ => false,
    }
}

/// Whether some choices name others. If nearly all do, the letters mean something else, as vitamins have them.
fn refers_to_places(choices: &[String]) -> bool {
    let naming = choices.iter().filter(|choice| names_places(choice)).count();
    naming > 0 && choices.len() - naming >= 2
}

/// Whether it is "Both A and B", "Only (c)" or "Answers 1 and 2".
fn names_places(choice: &str) -> bool {
    let mut words = words(choice);
    let has_choice_word = words.iter().any(|word| names_a_choice(word));
    let count = words.len();
    words.retain(|word| !JOINT.has(word) && !names_a_choice(word));
    let is_place = |word: &String| match word.as_bytes() {
        [b'a'..=b'f'] => true,
        [b'1'..=b'6'] => has_choice_word,
        _ => false,
    };
    let is_listing = count > words.len() || choice.contains([',', '&']);
    is_listing && !words.is_empty() && words.iter().all(is_place)
}
