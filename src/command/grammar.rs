//! From a line to a [`Command`].

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{eof, map_opt, opt, peek, value};
use nom::sequence::preceded;

use super::error::{ParseError, Parsed, Stuck, expect, stuck};
use super::numbers::{number, numbers};
use super::subject::{Seating, subject};
use super::words::{
    keyword, quoted_name, skip_blanks, split_comment, trailing_name, trailing_text, trim_end,
    without_at_sign, word,
};
use super::{Command, Entry, Numbers};
use crate::text::{LineError, MAX_LINE_BYTES};
use crate::tictactoe::Level;

const A_COMMAND: &str = "a command; `help` lists them";
const A_NAME: &str = "a player's name";
const A_FIELD: &str = "a field from 1 to 9";

/// The command on `line`, or `None` if it is blank or a comment.
#[inline]
pub(crate) fn parse<'a>(line: &'a str, seating: &impl Seating) -> Result<Option<Command<'a>>, ParseError> {
    if line.len() > MAX_LINE_BYTES {
        return Err(ParseError::from(&LineError::TooLong { limit: MAX_LINE_BYTES }));
    }
    let code = trim_end(split_comment(line).0);
    let input = skip_blanks(code);
    if input.is_empty() {
        return Ok(None);
    }
    match command(input, seating) {
        Ok(("", command)) => Ok(Some(command)),
        Ok((rest, _)) => {
            Err(explain(code, &Stuck { at: skip_blanks(rest), expected: "the end of the line" }))
        }
        Err(nom::Err::Error(stuck) | nom::Err::Failure(stuck)) => Err(explain(code, &stuck)),
        Err(nom::Err::Incomplete(_)) => Err(explain(code, &Stuck { at: "", expected: "more" })),
    }
}

/// The numbers on a line that holds nothing else, as a guided game's answers do.
pub(crate) fn parse_numbers(line: &str) -> Option<Numbers> {
    numbers(split_comment(line).0).ok().map(|(_, numbers)| numbers)
}

#[cold]
fn explain(code: &str, stuck: &Stuck<'_>) -> ParseError {
    ParseError::new(code, code.len() - stuck.at.len(), stuck.expected, Entry::nearest_to_line(code))
}

#[inline]
fn command<'a>(input: &'a str, seating: &impl Seating) -> Parsed<'a, Command<'a>> {
    let (after, verb) = match input.strip_prefix("move ") {
        Some(after) => (after, "move"),
        None => word(input)?,
    };
    let rest = skip_blanks(after);
    if verb.eq_ignore_ascii_case("move") {
        let fits = |numbers: &Numbers| numbers.count() <= 1 || numbers.count() == seating.numbers_in_a_move();
        let (rest, (name, numbers)) = subject(rest, seating, numbers, fits)?;
        return Ok((rest, Command::Move { name, numbers }));
    }
    other_command(input, verb, rest, seating)
}

/// Apart from `move`, so that the one command which scripts repeat stays small enough to inline.
#[inline(never)]
fn other_command<'a>(
    input: &'a str,
    verb: &str,
    rest: &'a str,
    seating: &impl Seating,
) -> Parsed<'a, Command<'a>> {
    let alone = |command| Ok((rest, command));
    match verb.to_ascii_lowercase().as_str() {
        "add" => expect("`player` or `computer`", rest, alt((add_player, add_computer))),
        "remove" => expect(
            "`player`",
            rest,
            alt((
                preceded(keyword("player"), remove_player),
                preceded(peek(keyword("computer")), remove_player),
            )),
        ),
        "leave" => alt((value(Command::RemovePlayer { name: None }, eof), remove_player)).parse(rest),
        "place" => {
            let (rest, (name, square)) = subject(rest, seating, square, |_| true)?;
            Ok((rest, Command::Place { name, square }))
        }
        "tic" => expect(A_FIELD, rest, alt((value(Command::Tic { field: None }, eof), field))),
        "new" => expect(
            "`goose`, `tictactoe` or the end of the line",
            rest,
            alt((value(Command::New, eof), new_goose, new_tictactoe)),
        ),
        "save" => expect("a file's name", rest, trailing_text.map(|file| Command::Save { file })),
        "load" => expect("a file's name", rest, trailing_text.map(|file| Command::Load { file })),
        "help" => opt(trailing_text).map(|topic| Command::Help { topic }).parse(rest),
        "roll" => alone(Command::Roll),
        "hint" => alone(Command::Hint),
        "board" => alone(Command::Board),
        "status" => alone(Command::Status),
        "rules" => alone(Command::Rules),
        "odds" => alone(Command::Odds),
        "endgame" => alone(Command::EndGame),
        "reset" => alone(Command::Reset),
        "undo" => alone(Command::Undo),
        "redo" => alone(Command::Redo),
        "exit" | "quit" => alone(Command::Exit),
        _ => expect(A_COMMAND, input, alt((new_tictactoe, field))),
    }
}

fn add_player(input: &str) -> Parsed<'_, Command<'_>> {
    let (rest, ()) = keyword("player")(input)?;
    expect(A_NAME, rest, trailing_name.map(|(name, quoted)| Command::AddPlayer { name, quoted }))
}

fn add_computer(input: &str) -> Parsed<'_, Command<'_>> {
    let (rest, ()) = keyword("computer")(input)?;
    let level = alt((value(Level::default(), eof), map_opt(word, Level::named)));
    expect("`easy`, `medium` or `perfect`", rest, level.map(|level| Command::AddComputer { level }))
}

fn remove_player(input: &str) -> Parsed<'_, Command<'_>> {
    expect(A_NAME, input, trailing_name.map(|(name, _)| Command::RemovePlayer { name: Some(name) }))
}

fn field(input: &str) -> Parsed<'_, Command<'_>> {
    number.map(|field| Command::Tic { field: Some(field) }).parse(input)
}

fn square(input: &str) -> Parsed<'_, i32> {
    match expect("a square's number", skip_blanks(input), alt((number, value(0, keyword("start")))))? {
        ("", square) => Ok(("", square)),
        (rest, _) => Err(stuck("the end of the line", skip_blanks(rest))),
    }
}

fn new_goose(input: &str) -> Parsed<'_, Command<'_>> {
    preceded(keyword("goose"), opt(trailing_text)).map(|board| Command::NewGoose { board }).parse(input)
}

fn new_tictactoe(input: &str) -> Parsed<'_, Command<'_>> {
    let (rest, ()) = alt((keyword("tictactoe"), keyword("ttt"), keyword("tic-tac-toe"))).parse(input)?;
    let (rest, (x, o)) = (opt(seat), opt(seat)).parse(rest)?;
    if !rest.is_empty() {
        return Err(stuck("two names at most; a name with spaces needs quotes", rest));
    }
    Ok((rest, Command::NewTicTacToe { x, o }))
}

fn seat(input: &str) -> Parsed<'_, &str> {
    let (rest, name) = alt((quoted_name, bare_seat)).parse(input)?;
    Ok((skip_blanks(rest), name))
}

fn bare_seat(input: &str) -> Parsed<'_, &str> {
    let (rest, name) = word(input)?;
    match name.find(',') {
        Some(comma) => {
            Err(stuck("a space between the names; a name with a comma needs quotes", &input[comma..]))
        }
        None => Ok((rest, without_at_sign(name))),
    }
}
