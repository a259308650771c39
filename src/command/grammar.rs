//! From a line to a [`Command`].

use nom::branch::alt;
use nom::bytes::complete::take_while;
use nom::combinator::{eof, map_opt, opt, peek, recognize, value};
use nom::sequence::{delimited, preceded, terminated};
use nom::{Finish, Parser};

use super::error::{Expected, ParseError, Parsed, Stuck, Unreadable, expect, stuck};
use super::numbers::{number, numbers};
use super::subject::{Seating, subject};
use super::suggestion::suggestion;
use super::words::{
    any_keyword, end, keyword, name_list, quoted_name, split_comment, trailing_name, trailing_text,
    whole_text, without_at_sign, word,
};
use super::{Command, GameKind, Numbers};
use crate::grid::Level;
use crate::text::{LineError, MAX_LINE_BYTES, fold_char, is_blank};

/// The command on `line`, or `None` if it is blank or a comment.
pub(crate) fn parse<'a>(line: &'a str, seating: &impl Seating) -> Result<Option<Command<'a>>, ParseError> {
    if line.len() > MAX_LINE_BYTES {
        return Err(ParseError::from(&LineError::TooLong { limit: MAX_LINE_BYTES }));
    }
    let code = split_comment(line).0.trim_end_matches(is_blank);
    // A `#` that is full-width, or stands behind something invisible, begins a comment too.
    if matches!(code.chars().filter_map(fold_char).find(|&c| !is_blank(c)), None | Some('#')) {
        return Ok(None);
    }
    match terminated(|input| command(input, seating), expect(Expected::End, end)).parse(code).finish() {
        Ok((_, command)) => Ok(Some(command)),
        Err(Stuck { at, expected }) => Err(ParseError::from(Unreadable::Grammar {
            expected,
            line: code.into(),
            offset: code.len() - at.len(),
            suggestion: suggestion(code, seating),
        })),
    }
}

/// The numbers on a line that holds nothing else, as a guided game's answers do.
pub(crate) fn parse_numbers(line: &str) -> Option<Numbers> {
    numbers(split_comment(line).0).ok().map(|(_, numbers)| numbers)
}

pub(super) fn command<'a>(input: &'a str, seating: &impl Seating) -> Parsed<'a, Command<'a>> {
    let (rest, verb) = any_keyword(input)?;
    let alone = |command| Ok((rest, command));
    match &*verb {
        "move" => move_player(rest, seating),
        "roll" => alt((value(Command::Roll, end), |rest| move_player(rest, seating))).parse(rest),
        "place" => place(rest, seating),
        "add" => expect(Expected::PlayerOrComputer, alt((add_player, add_computer)))(rest),
        "remove" => {
            let player = alt((keyword("player"), peek(keyword("computer"))));
            preceded(expect(Expected::PlayerKeyword, player), remove_player).parse(rest)
        }
        "leave" => alt((value(Command::remove_player(None), eof), remove_player)).parse(rest),
        "rename" => rename(rest, seating),
        "tic" => expect(Expected::Field, alt((value(Command::Tic { field: None }, end), field)))(rest),
        "new" => expect(Expected::Game, alt((value(Command::New, end), new_goose, new_on_grid)))(rest),
        "log" => {
            expect(Expected::Number, alt((value(None, end), number.map(Some)))).map(Command::log).parse(rest)
        }
        "level" => level.map(Command::level).parse(rest),
        "save" => expect(Expected::File, trailing_text).map(Command::save).parse(rest),
        "load" => expect(Expected::File, trailing_text).map(Command::load).parse(rest),
        "help" | "?" => opt(trailing_text).map(Command::help).parse(rest),
        "answer" => expect(Expected::Answer, whole_text).map(Command::answer).parse(rest),
        "reveal" => alone(Command::Reveal),
        "right" => right(rest),
        "ask" => alone(Command::Ask),
        "finish" => alone(Command::Finish),
        "report" => opt(trailing_text).map(Command::report).parse(rest),
        "wrong" => alone(Command::Wrong),
        "hint" => alone(Command::Hint),
        "board" => alone(Command::Board),
        "status" | "players" => alone(Command::Status),
        "score" => alone(Command::Score),
        "rules" => alone(Command::Rules),
        "odds" => alone(Command::Odds),
        "endgame" => alone(Command::EndGame),
        "reset" => alone(Command::Reset),
        "undo" => alone(Command::Undo),
        "redo" => alone(Command::Redo),
        "exit" | "quit" | "q" => alone(Command::Exit),
        _ => expect(Expected::Command, alt((new_on_grid, field)))(input),
    }
}

fn move_player<'a>(input: &'a str, seating: &impl Seating) -> Parsed<'a, Command<'a>> {
    let fits = |numbers: &Numbers| numbers.count() <= 1 || numbers.count() == seating.numbers_in_a_move();
    let (rest, (name, numbers)) = subject(input, seating, numbers, fits)?;
    Ok((rest, Command::Move { name, numbers }))
}

fn place<'a>(input: &'a str, seating: &impl Seating) -> Parsed<'a, Command<'a>> {
    let (rest, (name, square)) = subject(input, seating, square, |_| true)?;
    Ok((rest, Command::Place { name, square }))
}

fn rename<'a>(input: &'a str, seating: &impl Seating) -> Parsed<'a, Command<'a>> {
    let (rest, (name, to)) = subject(input, seating, new_name, |_| true)?;
    Ok((rest, Command::Rename { name, to }))
}

fn right(input: &str) -> Parsed<'_, Command<'_>> {
    let all = value(Command::RightAll, (keyword("all"), end));
    let players = recognize(name_list).map(|names| Command::RightPlayers { names });
    expect(Expected::Name, alt((value(Command::Right, end), all, players)))(input)
}

fn new_name(input: &str) -> Parsed<'_, &str> {
    let name = expect(Expected::Name, trailing_name).map(|(name, _)| name);
    delimited(expect(Expected::To, keyword("to")), name, expect(Expected::End, end)).parse(input)
}

fn square(input: &str) -> Parsed<'_, i32> {
    let square = alt((number, value(0, keyword("start"))));
    terminated(expect(Expected::Square, square), expect(Expected::End, end)).parse(input)
}

fn add_player(input: &str) -> Parsed<'_, Command<'_>> {
    preceded(keyword("player"), expect(Expected::Name, trailing_name))
        .map(|(name, quoted)| Command::AddPlayer { name, quoted })
        .parse(input)
}

fn add_computer(input: &str) -> Parsed<'_, Command<'_>> {
    preceded(keyword("computer"), alt((value(Level::default(), end), level)))
        .map(Command::add_computer)
        .parse(input)
}

fn level(input: &str) -> Parsed<'_, Level> {
    expect(Expected::Level, map_opt(any_keyword, |word| Level::named(&word)))(input)
}

fn remove_player(input: &str) -> Parsed<'_, Command<'_>> {
    expect(Expected::Name, trailing_name).map(|(name, _)| Command::remove_player(Some(name))).parse(input)
}

fn field(input: &str) -> Parsed<'_, Command<'_>> {
    number.map(Command::tic).parse(input)
}

fn new_goose(input: &str) -> Parsed<'_, Command<'_>> {
    preceded(keyword("goose"), opt(trailing_text)).map(Command::new_goose).parse(input)
}

fn new_on_grid(input: &str) -> Parsed<'_, Command<'_>> {
    let game = map_opt(any_keyword, |word| GameKind::spelled(&word));
    let name = || opt(terminated(alt((quoted_name, one_word_name)), take_while(is_blank)));
    (game, name(), name(), expect(Expected::TwoNamesAtMost, end))
        .map(|(game, x, o, ())| Command::NewTicTacToe { game, x, o })
        .parse(input)
}

fn one_word_name(input: &str) -> Parsed<'_, &str> {
    let (rest, name) = word(input)?;
    match name.find(',') {
        Some(comma) => Err(stuck(Expected::SpaceBetweenNames, &input[comma..])),
        None => Ok((rest, without_at_sign(name))),
    }
}
