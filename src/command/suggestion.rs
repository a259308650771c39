//! What someone who does not know the commands yet probably meant.

use super::grammar::command;
use super::words::{any_keyword, split_comment, whole_name};
use super::{Command, Entry, GameKind, Seating};
use crate::goose::Board;
use crate::text::{Name, is_blank, nearest};

/// What to type in place of the unreadable `line`: a whole line if it can be told, or else a command's keywords.
pub(super) fn suggestion(line: &str, seating: &impl Seating) -> Option<String> {
    meant_line(line, seating).or_else(|| Entry::nearest_to_line(line).map(String::from))
}

/// The whole line that does what `line` seems to ask for. It also serves `move player Ann 1, 2`, which is
/// readable, and refused for its unknown player.
pub(crate) fn meant_line(line: &str, seating: &impl Seating) -> Option<String> {
    let (rest, verb) = any_keyword(split_comment(line).0.trim_end_matches(is_blank)).ok()?;
    let (after_object, object) = any_keyword(rest).unwrap_or_default();
    // In `add playr Ann` the second word is a slip, and no name.
    let is_name = Name::new(rest).is_ok() && nearest(&object, ["player", "computer"]).is_none();
    Some(match (&*verb, &*object, after_object) {
        ("show", "" | "board", "") => "board".into(),
        ("show", "rules" | "status" | "score" | "log" | "odds" | "help", "") => object.into(),
        ("who", ..) | ("show" | "list", "players", "") => "status".into(),
        ("restart", "" | "game", "") | ("new", "game", "") | ("play", "again", "") => "new".into(),
        ("clear", "" | "game", "") | ("reset", "game", "") => "reset".into(),
        ("stop", "" | "game", "") | ("end", "game", "") => "endgame".into(),
        ("play", game, "") if game == "goose" || GameKind::spelled(game).is_some() => format!("new {game}"),
        ("move" | "roll" | "place", "player", _) => {
            let shorter = format!("{verb} {after_object}");
            let Ok((_, Command::Move { name, .. } | Command::Place { name, .. })) =
                command(&shorter, seating)
            else {
                return None;
            };
            seating.is_seated(name).then_some(shorter)?
        }
        ("play", "computer", "") => "add computer".into(),
        ("play", ..) if seating.is_seated(whole_name(rest)) => format!("move {rest}"),
        ("play" | "new", board, "") if Board::built_in(board).is_some() => format!("new goose {board}"),
        ("add" | "play" | "player" | "join", ..) if is_name => format!("add player {rest}"),
        ("remove", ..) if is_name => format!("remove player {rest}"),
        _ => return None,
    })
}
