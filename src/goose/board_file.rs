//! Reads a board file into a [`Description`], naming the line of whatever is wrong.

use unicode_segmentation::UnicodeSegmentation;

use super::description::{CellDescription, Opening};
use super::flaws::{Flaw, KeyPath};
use super::{
    Board, CHOICES, Collision, Description, Dice, MAX_PLAYERS, MAX_QUESTION_CHARS, MAX_QUESTIONS, Picture,
    Question, Square, Turns, USUAL_RIGHT_PERCENT,
};
use crate::text::{Document, Fault, Language, Name, Section, UnknownLanguage, Value, excerpt};

pub(crate) const MAX_BOARD_BYTES: usize = 16 << 20;
pub(crate) const MAX_SIZE: u16 = 1000;
pub(crate) const MAX_TEXT_CHARS: usize = 280;
const MAX_MINUTES: u16 = 1440;
const MAX_ABOUT_CHARS: usize = 2000;
/// The longest emoji, a couple with skin tones, has ten.
const MAX_ICON_CHARS: usize = 16;
pub(crate) const MAX_REST: u8 = 9;
const HOW_TO_WRITE_PAIRS: &str =
    "write from-to pairs as lists, as in `ladders = [[1, 38], [4, 14]]` and `snakes = [[16, 6]]`";

#[rustfmt::skip]
const BOARD_KEYS: [&str; 25] = [
    "name", "title", "language", "about", "size", "dice", "sides", "turns", "overshoot", "collision", "release",
    "stalemate", "layout", "again_on", "enter_on", "head_start", "geese", "snakes", "ladders", "question_squares",
    "right_percent", "minutes", "cell", "opening", "question",
];
/// The keys of a board that are written as `[[key]]`.
const HEADINGS: [&str; 3] = ["cell", "opening", "question"];
const CELL_KEYS: [&str; 11] =
    ["at", "name", "text", "icon", "picture", "jump", "move", "again", "goose", "rest", "trap"];

/// Why a board file was refused. It displays as `line N: cause`.
///
/// ```
/// let error = goose_game::Board::from_toml("size = 30\ngeeze = [5]").unwrap_err();
/// assert_eq!(error.line(), 2);
/// assert_eq!(error.cause(), "unknown key `geeze`; did you mean `geese`?");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {}: {}", .0.line, .0.cause)]
pub struct BoardError(Fault);

impl BoardError {
    /// The line of the file that is at fault, counted from 1.
    pub fn line(&self) -> usize {
        self.0.line
    }

    /// What is wrong there, in a sentence.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }
}

impl Board {
    /// Reads the contents of a board file, in UTF-8 or UTF-16, of at most 16 MiB.
    pub fn from_toml(file: impl AsRef<[u8]>) -> Result<Self, BoardError> {
        let bytes = file.as_ref();
        if bytes.len() > MAX_BOARD_BYTES {
            return Err(BoardError(Fault { line: 1, cause: "a board file is at most 16 MiB".into() }));
        }
        let document = Document::decode(bytes).map_err(BoardError)?;
        if document.text().trim().is_empty() {
            return Err(BoardError(Fault { line: 1, cause: "this file is empty".into() }));
        }
        document
            .read(Self::from_table)
            .map_err(|fault| BoardError(miswritten_pairs(&document).unwrap_or(fault)))
    }

    pub(crate) fn from_table(top: Section<'_>) -> Result<Self, Fault> {
        Self::new(read_description(top)?).map_err(|flaw| located(top, flaw))
    }
}

/// `flaw` with its line, and with that of the value that it clashes with.
fn located(top: Section<'_>, Flaw { at, cause, earlier }: Flaw) -> Fault {
    let line = line_of(top, at);
    let Some(earlier) = earlier else { return Fault { line, cause } };
    let advice = match (earlier.key, at.key) {
        ("snakes" | "ladders", "cell") => "; give this cell a `jump` instead",
        ("geese", "cell") => "; take it out of `geese`, and give this cell `goose = true`",
        _ => "",
    };
    Fault { line, cause: format!("{cause}: here and on line {}{advice}", line_of(top, earlier)) }
}

fn line_of(top: Section<'_>, KeyPath { key, index, inner }: KeyPath) -> usize {
    let whole = top.get(key);
    let item = index.and_then(|index| whole?.list().ok()?.get(index).copied());
    let inner = inner.and_then(|key| item?.table().ok()?.get(key));
    inner.or(item).or(whole).map_or(top.line(), Value::line)
}

/// Other programs take a board as lines of two numbers, or pairs in round brackets. Neither is TOML.
fn miswritten_pairs(document: &Document) -> Option<Fault> {
    let not_toml = document.read(|_| Ok(())).err()?;
    let is_pair = |line: &str| {
        let numbers = line.split([' ', ',', ';', ':', '-', '>', '→']).filter(|part| !part.is_empty());
        numbers.map(|number| number.parse::<u16>().is_ok()).eq([true, true])
    };
    let is_list = |line: &str| ["snakes", "ladders"].iter().any(|key| line.trim_start().starts_with(key));
    let mut lines = document.text().lines().zip(1..).skip(not_toml.line - 1);
    // A count of the pairs may stand before them.
    let (text, line) = lines.find(|(text, _)| text.trim().parse::<u16>().is_err())?;
    (is_pair(text) || is_list(text)).then(|| Fault { line, cause: HOW_TO_WRITE_PAIRS.into() })
}

fn read_description(top: Section<'_>) -> Result<Description, Fault> {
    top.allow_only(&BOARD_KEYS)?;
    let size = top.require("size")?.number(2..=MAX_SIZE)?;
    let count = top.optional("dice", |dice| dice.number(1..=Dice::MOST))?.unwrap_or(2);
    let sides = top.optional("sides", |sides| sides.number(Dice::SIDES))?.unwrap_or(Dice::USUAL_SIDES);
    let dice = Dice::new(count, sides);
    let total = |total: Value<'_>| total.number_as("a total that the dice can show,", dice.totals());
    for pairs in ["snakes", "ladders"].into_iter().filter_map(|key| top.get(key)) {
        pairs.list().map_err(|_| pairs.fault(HOW_TO_WRITE_PAIRS))?;
    }
    let turns = top.optional("turns", Value::choice)?.unwrap_or_default();
    let usual_collision = if turns == Turns::Together { Collision::Share } else { Collision::default() };
    let description = Description {
        name: top.optional("name", read_name)?,
        title: top.optional("title", read_title)?,
        language: top.optional("language", read_language)?,
        about: top.optional("about", |about| about.paragraphs(MAX_ABOUT_CHARS))?,
        size,
        dice: count,
        sides,
        turns,
        overshoot: top.optional("overshoot", Value::choice)?.unwrap_or_default(),
        collision: top.optional("collision", Value::choice)?.unwrap_or(usual_collision),
        release: top.optional("release", Value::choice)?.unwrap_or_default(),
        stalemate: top.optional("stalemate", Value::choice)?.unwrap_or_default(),
        layout: top.optional("layout", Value::choice)?.unwrap_or_default(),
        again_on: top.each("again_on", total)?,
        enter_on: top.each("enter_on", total)?,
        head_start: top.each("head_start", |square| read_square(square, size))?,
        geese: top.each("geese", |square| read_square(square, size))?,
        snakes: top.each("snakes", |pair| read_pair(pair, size))?,
        ladders: top.each("ladders", |pair| read_pair(pair, size))?,
        question_squares: top.each("question_squares", |square| read_square(square, size))?,
        right_percent: top
            .optional("right_percent", |percent| percent.number(1..=100))?
            .unwrap_or(USUAL_RIGHT_PERCENT),
        minutes: top.optional("minutes", |minutes| minutes.number(1..=MAX_MINUTES))?,
        cells: top.tables("cell")?.into_iter().map(|cell| read_cell(cell, size)).collect::<Result<_, _>>()?,
        openings: (top.tables("opening")?.into_iter())
            .map(|opening| read_opening(opening, size, dice))
            .collect::<Result<_, _>>()?,
        questions: read_questions(top)?,
    };
    if let Some(list) = top.get("enter_on")
        && description.enter_on.is_empty()
    {
        return Err(list.fault("`enter_on` needs a total; without the key, every total leaves Start"));
    }
    if let Some(list) = top.get("head_start")
        && description.head_start.len() > MAX_PLAYERS
    {
        return Err(list.fault(format!("`head_start` has a square for each seat, so at most {MAX_PLAYERS}")));
    }
    Ok(description)
}

fn read_name(value: Value<'_>) -> Result<String, Fault> {
    value.name().map(|name| name.to_string())
}

fn read_title(value: Value<'_>) -> Result<String, Fault> {
    let title = Name::stored(value.text()?)
        .map_err(|error| value.fault(format!("`title` is written as a name is: {error}")))?;
    Ok(title.to_string())
}

fn read_language(value: Value<'_>) -> Result<Language, Fault> {
    value.text()?.parse().map_err(|unknown: UnknownLanguage| value.fault(unknown.to_string()))
}

fn read_square(value: Value<'_>, size: u16) -> Result<Square, Fault> {
    value.number_as("a square on the board,", 0..=size).map(Square)
}

fn read_pair(value: Value<'_>, size: u16) -> Result<(Square, Square), Fault> {
    match value.list().as_deref() {
        Ok(&[from, to]) => Ok((read_square(from, size)?, read_square(to, size)?)),
        _ => Err(value.fault(HOW_TO_WRITE_PAIRS)),
    }
}

fn read_icon(value: Value<'_>) -> Result<String, Fault> {
    if let Ok(icon) = value.paragraphs(MAX_ICON_CHARS)
        && icon.graphemes(true).count() == 1
    {
        return Ok(icon);
    }
    let written = value.text().map(|text| format!(", not \"{}\"", excerpt(text))).unwrap_or_default();
    Err(value.fault(format!("`icon` must be one character or emoji in quotes{written}")))
}

/// In TOML a key that is written under a `[[cell]]` belongs to that cell.
fn allow_only_own(table: Section<'_>, own: &[&str]) -> Result<(), Fault> {
    let mut others = BOARD_KEYS.into_iter().filter(|key| !own.contains(key) && !HEADINGS.contains(key));
    match others.find_map(|key| Some((key, table.get(key)?))) {
        Some((key, value)) => {
            Err(value.fault(format!("`{key}` is a key of the board; move it above the first `[[…]]` line")))
        }
        None => table.allow_only(own),
    }
}

fn read_cell(table: Section<'_>, size: u16) -> Result<CellDescription, Fault> {
    allow_only_own(table, &CELL_KEYS)?;
    let at = read_square(table.require("at")?, size)?;
    let within_the_board = -(at.0 as i16)..=(size - at.0) as i16;
    let flag = |key| table.optional(key, Value::flag).map(Option::unwrap_or_default);
    let name = table.optional("name", read_name)?;
    let implied_picture = name.as_deref().and_then(picture_implied_by);
    Ok(CellDescription {
        at,
        name,
        icon: table.optional("icon", read_icon)?,
        picture: table.optional("picture", Value::choice)?.or(implied_picture),
        text: table.optional("text", |text| text.sentences(MAX_TEXT_CHARS))?,
        jump: table.optional("jump", |to| read_square(to, size))?,
        shift: table
            .optional("move", |by| by.number_as("a move that stays on the board,", within_the_board))?,
        again: flag("again")?,
        goose: flag("goose")?,
        rest: table.optional("rest", |turns| turns.number(1..=MAX_REST))?,
        trap: flag("trap")?,
    })
}

/// The picture that a name brings along where a cell has no `picture`. Boards rely on just these names.
fn picture_implied_by(name: &str) -> Option<Picture> {
    Some(match name {
        "The Goose" | "L'Oie" | "La Oca" => Picture::Goose,
        "a snake" => Picture::Snake,
        "a ladder" => Picture::Ladder,
        "The Bridge" | "Le Pont" | "El Puente" => Picture::Bridge,
        "The Inn" | "The Alehouse" | "L'Hôtel" | "La Posada" => Picture::Inn,
        "The Well" | "Le Puits" | "El Pozo" => Picture::Well,
        "The Maze" | "Le Labyrinthe" | "El Laberinto" => Picture::Maze,
        "The Prison" | "La Prison" | "La Cárcel" => Picture::Prison,
        "Death" | "La Tête de mort" | "La Calavera" => Picture::Death,
        "Los Dados" => Picture::Dice,
        _ => return None,
    })
}

fn read_questions(top: Section<'_>) -> Result<Vec<Question>, Fault> {
    let tables = top.tables("question")?;
    if let Some(extra) = tables.get(MAX_QUESTIONS) {
        return Err(extra.fault(format!("a board has at most {MAX_QUESTIONS} questions")));
    }
    tables.into_iter().map(read_question).collect()
}

fn read_question(table: Section<'_>) -> Result<Question, Fault> {
    allow_only_own(table, &["ask", "answer", "choices"])?;
    let read_text = |text: Value<'_>| text.sentences_or_number(MAX_QUESTION_CHARS);
    let answers = table.get("answer").map_or_else(Vec::new, Value::one_or_many);
    let question = Question {
        ask: table.require("ask")?.paragraphs(MAX_QUESTION_CHARS)?,
        choices: table.each("choices", read_text)?,
        answers: answers.iter().copied().map(read_text).collect::<Result<_, _>>()?,
    };
    let Some(list) = table.get("choices") else { return Ok(question) };
    let choices = &question.choices;
    if !CHOICES.contains(&choices.len()) {
        let cause =
            format!("a question has {} to {} choices, not {}", CHOICES.start(), CHOICES.end(), choices.len());
        return Err(list.fault(cause));
    }
    if let Some((_, twin)) =
        choices.iter().enumerate().find(|&(place, choice)| choices[..place].contains(choice))
    {
        return Err(list.fault(format!("the choice \"{}\" is there twice", excerpt(twin))));
    }
    for (answer, written) in question.answers.iter().zip(answers) {
        if question.choice_with_text(answer).is_none() {
            return Err(written.fault(format!(
                "the answer \"{}\" is not one of the choices; write a choice's own text",
                excerpt(answer)
            )));
        }
    }
    Ok(question)
}

fn read_opening(table: Section<'_>, size: u16, dice: Dice) -> Result<Opening, Fault> {
    allow_only_own(table, &["dice", "jump"])?;
    let faces = table.require("dice")?;
    let to = table.require("jump")?;
    let listed = faces.list()?;
    if listed.len() != dice.count() {
        let cause = format!("an opening needs one face for each die: {}, not {}", dice.count(), listed.len());
        return Err(faces.fault(cause));
    }
    let faces = listed.into_iter().map(|face| face.number_as("faces", 1..=dice.sides()));
    Ok(Opening { faces: faces.collect::<Result<_, _>>()?, to: read_square(to, size)? })
}
