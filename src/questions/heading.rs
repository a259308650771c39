//! Finds a table's header, and knows each heading by its words in English, Spanish, French, Italian, German and Dutch.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::table::{Row, asks};

// Small letters without accents. A `*` stands for any letters, so that endings and compounds are found.
const QUESTION: &str = "question* prompt* ask pregunta* enunciado* enonce* domand* quesit* *frage *fragen \
    frage*text fragestellung aufgabe* *vraag vragen vraagtekst opgave*";
/// These head the questions of a table that has no better word for them.
const FRONT: &str = "q term terms word words front termino* palabra* anverso terme* termin* mot mots recto \
    parol* fronte begriff* wort vorderseite begrip* woord woorden voorkant \
    statement* afirmacion* affirmation* affermazion* aussage* stelling*";
const ANSWER: &str = "answer* ans response* solution* definition* back key respuesta* solucion* definicion* \
    reverso reponse* verso rispost* soluzion* definizion* retro *antwort *antworten *losung *losungen \
    ruckseite *antwoord *antwoorden oplossing* definitie* achterkant translation* meaning* \
    traduc* traduzion* significa* ubersetzung* bedeutung* vertaling* betekenis*";
/// Beside a word of [`WRONG`], as in "True or false", one of these or of [`CORRECT`] heads the answers.
const TRUE: &str = "true verdader* vrai vero wahr waar";
const LANGUAGE: &str = "english spanish french italian german dutch latin ingles espanol frances italiano aleman \
    neerlandes anglais espagnol francais italien allemand neerlandais inglese spagnolo francese tedesco olandese \
    latino englisch spanisch franzosisch italienisch deutsch niederlandisch latein engels spaans frans italiaans \
    duits nederlands latijn";
const CORRECT: &str =
    "correct* right bonne* juste* corrett* giust* esatt* richtig* korrekt* goed goede juist*";
const WRONG: &str = "wrong incorrect* distract* false falsa* falso* erronea* mauvais* fausse* faux sbagliat* \
    errat* distratt* falsch* distraktor* fout* onjuist* verkeerd* afleider*";
const CHOICE: &str = "option* opt choice* alternativ* opcion* choix proposition* opzion* scelt* auswahl* \
    *moglichkeit* antwortoption* optie* *keuze* antwoordoptie*";
const NUMBER: &str = "# no nr n num number* index letter* numero* letra* lettre* nummer* buchstabe*";
/// With one of these, a heading is about the question or its answer, and holds neither.
const ABOUT: &str = "id type typ tipo soort image* imagen* immagin* bild* afbeelding* url link audio video time \
    tiempo temps tempo zeit* tijd* point* punt* punkt* score* explanation* explica* spiegazion* erklarung* uitleg \
    feedback comment* hint* categor* kategorie* topic* level* difficult* count";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    Question,
    /// `Term`, `Front`.
    Front,
    /// `Answer`.
    Answer,
    /// `Correct answer`, which may hold a text or a key.
    Correct,
    /// `Number of the right answer`.
    CorrectNumber,
    Wrong,
    /// `Answer 2`, `Option B`, `C`.
    Choice,
    /// `English`.
    Language,
    Other,
}

pub(super) struct Header {
    /// Its place among the rows.
    pub(super) index: usize,
    pub(super) headings: Vec<Heading>,
    /// How many of its cells hold something.
    pub(super) width: usize,
}

/// The first row that heads both questions and answers, or else a first row that heads either.
pub(super) fn find_header(rows: &[Row]) -> Option<Header> {
    /// Templates have a page of advice above their header.
    const MOST_TITLE_ROWS: usize = 30;
    let header = |index: usize| Header {
        index,
        headings: rows[index].cells.iter().map(|cell| heading(cell)).collect(),
        width: rows[index].filled().count(),
    };
    let first_wide = rows.iter().position(|row| row.filled().count() > 1).unwrap_or(0);
    let candidates = || (0..rows.len().min(MOST_TITLE_ROWS)).map(header);
    let is_whole = |header: &Header| {
        let has = |wanted: &[Heading]| header.headings.iter().any(|heading| wanted.contains(heading));
        let has_answers = has(&[Heading::Answer, Heading::Correct, Heading::Wrong, Heading::Choice]);
        // In a row further down, `word` and `A` are more likely a question and its answer.
        let has_questions = has(&[Heading::Question]) || has(&[Heading::Front]) && header.index == first_wide;
        has_answers && has_questions
    };
    let is_partial = |header: &Header| {
        let cells = &rows[header.index].cells;
        let is_plain = |(cell, heading): (&String, &Heading)| {
            matches!(heading, Heading::Question | Heading::Answer | Heading::Correct) && words(cell).len() < 3
        };
        let count = |wanted| header.headings.iter().filter(|&&heading| heading == wanted).count();
        let is_key_to_choices =
            count(Heading::Choice) > 1 && count(Heading::Correct) + count(Heading::CorrectNumber) > 0;
        let is_telling = is_key_to_choices || count(Heading::Language) == 2 && header.width == 2;
        header.index == first_wide && (is_telling || cells.iter().zip(&header.headings).any(is_plain))
    };
    let asks_nothing =
        |header: &Header| !rows[header.index].filled().any(|cell| asks(cell) && words(cell).len() > 3);
    let mut whole = candidates().filter(is_whole);
    whole.find(asks_nothing).or_else(|| candidates().filter(is_partial).find(asks_nothing))
}

/// The words of a heading, without the advice after them, as in "Answer 1 - max 75 characters".
fn name(cell: &str) -> Vec<String> {
    let mut name = cell;
    for end in [" - ", " – ", "(", "[", ", "] {
        name = name.split(end).next().unwrap_or(name);
    }
    words(name)
}

/// The `2` of `Answer 2`, or the `b` of `Option B`.
pub(super) fn choice_number(cell: &str) -> Option<char> {
    name(cell).pop().filter(|last| is_place(last))?.pop()
}

pub(super) fn heading(cell: &str) -> Heading {
    let words = name(cell);
    let has = |patterns: &str| words.iter().any(|word| is_among(word, patterns));
    let is_numbered = choice_number(cell).is_some();
    if words.len() > 5 || has(ABOUT) {
        Heading::Other
    } else if has(WRONG) && (has(TRUE) || has(CORRECT)) {
        Heading::Answer
    } else if has(WRONG) {
        Heading::Wrong
    } else if has(CORRECT) || has(ANSWER) && has(NUMBER) && !is_numbered {
        let says_number = self::words(cell).iter().any(|word| is_among(word, NUMBER));
        if says_number && !is_numbered { Heading::CorrectNumber } else { Heading::Correct }
    } else if has(CHOICE) || is_numbered && (has(ANSWER) || words.len() == 1) {
        Heading::Choice
    } else if has(ANSWER) {
        Heading::Answer
    } else if has(NUMBER) || is_numbered {
        Heading::Other
    } else if has(QUESTION) {
        Heading::Question
    } else if has(FRONT) && words.len() == 1 {
        Heading::Front
    } else if has(LANGUAGE) && words.len() == 1 {
        Heading::Language
    } else {
        Heading::Other
    }
}

/// Whether `word` is one that stands before a choice's number, as in `Option 2`.
pub(super) fn names_a_choice(word: &str) -> bool {
    is_among(word, CHOICE) || is_among(word, ANSWER)
}

fn is_place(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'h' | b'1'..=b'9'])
}

fn is_among(word: &str, patterns: &str) -> bool {
    patterns.split_whitespace().any(|pattern| match pattern.split('*').collect::<Vec<_>>()[..] {
        [start, end] => word.starts_with(start) && word.ends_with(end),
        [_, middle, _] => word.contains(middle),
        _ => word == pattern,
    })
}

/// The words of `text` in small letters without accents. `optionA`, `answer_1` and `answer1` are two each.
pub(super) fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut before = ' ';
    for c in text.nfkd().filter(|&c| !is_combining_mark(c)).take(200) {
        if c.is_alphanumeric() || c == '#' {
            let goes_on = before.is_alphanumeric()
                && c != '#'
                && before.is_numeric() == c.is_numeric()
                && !(before.is_lowercase() && c.is_uppercase());
            match words.last_mut() {
                Some(word) if goes_on => word.extend(c.to_lowercase()),
                _ => words.push(c.to_lowercase().collect()),
            }
        }
        before = c;
    }
    words
}
