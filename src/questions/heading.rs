//! Knows a column's heading or a line's label by its words, in English, Spanish, French, Italian, German and Dutch.

use super::vocabulary::{Vocabulary, word_count, words};

static QUESTION: Vocabulary = Vocabulary::new(
    "question* ques qn prompt* ask pregunta* enunciado* enonce* domand* quesit* *frage *fragen fragetext \
     fragentext fragestellung aufgabe* *vraag vragen vraagtekst opgave*",
);
/// These head the questions of a table that has no better word for them.
static FRONT: Vocabulary = Vocabulary::new(
    "q term terms word words front clue riddle stem problem termino* palabra* anverso terme* termin* mot mots \
     recto parol* fronte begriff* wort vorderseite begrip* woord woorden voorkant \
     statement* afirmacion* affirmation* affermazion* aussage* stelling*",
);
static ANSWER: Vocabulary = Vocabulary::new(
    "answer answers answertext ans response* solution* definition* back key respuesta* solucion* definicion* \
     reverso clave reponse* verso rispost* soluzion* definizion* retro *antwort *antworten *losung *losungen \
     ruckseite *antwoord *antwoorden oplossing* definitie* achterkant translation* meaning* \
     traduc* traduzion* significa* ubersetzung* bedeutung* vertaling* betekenis*",
);
/// These may stand beside a word of [`ANSWER`], and it still means one.
static FILLER: Vocabulary = Vocabulary::new(
    "the is are s text model expected sample suggested short full final main card side show reveal click to see \
     la el es texto modelo esperada est texte attendue l e testo attesa die ist het de tekst",
);
static ALTERNATIVE: Vocabulary = Vocabulary::new(
    "alternat* alt also accept* acept* accett* akzept* geaccepteerd* auch aussi anche tambien ook",
);
/// Beside a word of [`WRONG`], as in "True or false", one of these or of [`CORRECT`] heads the answers.
static TRUE: Vocabulary = Vocabulary::new("true verdader* vrai vero wahr waar");
static LANGUAGE: Vocabulary = Vocabulary::new(
    "english spanish french italian german dutch latin ingles espanol frances italiano aleman neerlandes anglais \
     espagnol francais italien allemand neerlandais inglese spagnolo francese tedesco olandese latino englisch \
     spanisch franzosisch italienisch deutsch niederlandisch latein engels spaans frans italiaans duits \
     nederlands latijn",
);
static CORRECT: Vocabulary = Vocabulary::new(
    "correct correcta* correcto* correcte* correctanswer* right bonne* juste* corrett* giust* esatt* richtig* \
     korrekt* goed goede juist*",
);
static WRONG: Vocabulary = Vocabulary::new(
    "wrong* incorrect* distract* fake decoy* false falsa* falso* erronea* mauvais* fausse* faux sbagliat* errat* \
     distratt* falsch* distraktor* fout* onjuist* verkeerd* afleider*",
);
static CHOICE: Vocabulary = Vocabulary::new(
    "option options opt choice* alternativ* possible opcion* posible* choix proposition* opzion* scelt* auswahl* \
     *moglichkeit* antwortoption* antwortalternativ* optionen optie* *keuze* antwoordoptie*",
);
static NUMBER: Vocabulary =
    Vocabulary::new("# no nr n num number* index idx letter* numero* letra* lettre* nummer* buchstabe*");
/// With one of these, a heading is about the question or its answer, and holds neither.
static ABOUT: Vocabulary = Vocabulary::new(
    "id type typ fragetyp tipo soort image* imagen* immagin* bild* afbeelding* url link audio video time timer \
     tiempo temps tempo zeit* tijd* point* pts marks punt* punkt* score* explanation* explica* spiegazion* \
     erklarung* erlauterung* uitleg toelichting reason* rationale justifi* begrundung* feedback comment* komment* \
     note notes nota notas remarque* opmerking* hint* hinweis* tip pista indice source* fuente* fonte quelle bron \
     ref reference* categor* kategorie* topic* tema thema theme subject tag tags chapter level* nivel niveau \
     livello difficult* dificultad schwierigkeit* count instruction* instruccion* istruzion* directions consigne* \
     anleitung instructie*",
);
/// With one of these, it is what somebody answered.
static PUPIL: Vocabulary = Vocabulary::new(
    "student* pupil* learner* user* player* your my given alumn* estudiante* tu eleve* etudiant* ta votre alunn* \
     tua schuler* deine ihre meine leerling* jouw mijn",
);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heading {
    Question,
    /// `Term`, `Front`.
    Front,
    /// `Answer`.
    Answer,
    /// `Alternative answer`.
    Alternative,
    /// `Correct answer`, which may hold a text or a key.
    Correct,
    /// `Number of the right answer`.
    CorrectNumber,
    Wrong,
    /// `Answer 2`, `Option B`, `C`.
    Choice,
    /// `English`.
    Language,
    /// `Points`, `Explanation`, `Student answer`.
    About,
    Unknown,
}

pub(super) fn heading(cell: &str) -> Heading {
    let name = name(cell);
    if name.len() > 6 {
        return Heading::Unknown;
    }
    let has = |vocabulary: &Vocabulary| vocabulary.has_any(&name);
    let is_numbered = name.last().is_some_and(|last| is_place(last));
    let is_lettered = matches!(&name[..], [letter, _] if matches!(letter.as_str(), "a" | "r" | "o" | "alt"));
    if has(&ABOUT) || has(&PUPIL) || word_count(cell) < 4 && PUPIL.has_any(&words(cell)) {
        Heading::About
    } else if has(&WRONG) && (has(&TRUE) || has(&CORRECT)) || name == ["t", "f"] || name == ["v", "f"] {
        Heading::Answer
    } else if has(&WRONG) {
        Heading::Wrong
    } else if has(&ALTERNATIVE) && has(&ANSWER) && !has(&CORRECT) && !name[0].starts_with("antwortalt") {
        Heading::Alternative
    } else if has(&CORRECT) || has(&ANSWER) && has(&NUMBER) && !is_numbered {
        let says_number = NUMBER.has_any(&words(cell));
        if says_number && !is_numbered { Heading::CorrectNumber } else { Heading::Correct }
    } else if has(&CHOICE) && !has(&QUESTION)
        || is_numbered && (has(&ANSWER) || name.len() == 1 || is_lettered)
    {
        Heading::Choice
    } else if has(&ANSWER) {
        let means_one = name.iter().all(|word| ANSWER.has(word) || FILLER.has(word) || LANGUAGE.has(word));
        if means_one { Heading::Answer } else { Heading::Unknown }
    } else if has(&NUMBER) || is_numbered {
        Heading::Unknown
    } else if has(&QUESTION) {
        Heading::Question
    } else if has(&FRONT) && name.iter().all(|word| FRONT.has(word) || FILLER.has(word) || LANGUAGE.has(word))
    {
        Heading::Front
    } else if has(&LANGUAGE) && name.len() == 1 {
        Heading::Language
    } else {
        Heading::Unknown
    }
}

/// The words of a heading, without the advice after them, as in "Answer 1 - max 75 characters".
fn name(cell: &str) -> Vec<String> {
    let mut name = &cell[..cell.floor_char_boundary(200)];
    for end in [" - ", " – ", "(", "[", ", "] {
        name = name.split(end).next().unwrap_or(name);
    }
    words(name)
}

/// The `2` of `Answer 2`, or the `b` of `Option B`.
pub(super) fn choice_number(cell: &str) -> Option<char> {
    name(cell).pop().filter(|last| is_place(last))?.pop()
}

fn is_place(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'h' | b'0'..=b'9'])
}

/// Whether `word` is one that stands before a choice's number, as in `Option 2`.
pub(super) fn names_a_choice(word: &str) -> bool {
    CHOICE.has(word) || ANSWER.has(word)
}

/// Whether `text` announces the right answer and says nothing else, as "The correct answer is" does.
pub(super) fn announces_answer(text: &str) -> bool {
    let words = words(text);
    let is_telling = |word: &String| ANSWER.has(word) || CORRECT.has(word);
    let fits = |word: &String| {
        is_telling(word) || [&FILLER, &CHOICE, &ALTERNATIVE].iter().any(|known| known.has(word))
    };
    words.len() <= 5 && words.iter().all(fits) && words.iter().any(is_telling)
}
