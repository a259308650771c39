//! Reads a save, and refuses one that play could not have led to.

use std::sync::Arc;

use super::quiz::read_quiz;
use super::{END, FORMAT, Irreplaceable, MAX_SAVE_BYTES, Stage, VERSION};
use crate::chance::Generator;
use crate::command::{Family, GameKind, split_comment};
use crate::gameplay::grid::GridGame;
use crate::gameplay::player::Seat;
use crate::gameplay::quiz::Quiz;
use crate::gameplay::state::Setup;
use crate::gameplay::{Account, COMPUTER, Ending, InPlay, PlayerId, State, TableRules, Tally};
use crate::goose::{Board, MAX_PLAYERS, Position, RaceEnd, Square, Token, Turns};
use crate::grid::{Grid, GridRules, Mark, Outcome};
use crate::text::{Document, Fault, Language, Section, Value};

const TOP_KEYS: [&str; 11] =
    ["format", "version", "game", "stage", "winner", "draws", "generator", "quiz", "player", "board", "end"];
const PLAYER_KEYS: [&str; 5] = ["name", "colour", "wins", "computer", "account"];

impl State {
    pub(crate) fn from_save(bytes: &[u8]) -> Result<Self, Fault> {
        let whole_file = |cause: &str| Fault { line: 1, cause: cause.into() };
        if bytes.len() > MAX_SAVE_BYTES {
            return Err(whole_file("this file is too large: a save is at most 20 MiB"));
        }
        let document = Document::decode(bytes)?;
        if document.text().trim().is_empty() {
            return Err(whole_file("this file is empty, or cut off before its first line"));
        }
        if !claims_format(&document) {
            return Err(whole_file("this is not a goose_game save, or it is cut off in its first line"));
        }
        check_version(&document)?;
        if is_cut_off(&document) {
            let cause = format!("this save is cut off: its last line, `{END}`, is missing");
            return Err(Fault { line: document.text().lines().count(), cause });
        }
        document.read(read_state)
    }
}

/// Whether `save` may write over `bytes`: they must be a save, though perhaps a damaged one.
pub(crate) fn check_replaceable(bytes: &[u8]) -> Result<(), Irreplaceable> {
    let document = Document::decode(bytes).ok().filter(claims_format).ok_or(Irreplaceable::OtherFile)?;
    check_version(&document).map_err(|_| Irreplaceable::NewerSave)?;
    let has_only_its_keys = |top: Section<'_>| {
        top.require("format").and(top.require("version"))?;
        top.allow_only(&[&TOP_KEYS[..], &["next", "grid", "order"]].concat())
    };
    // The last line of a save that is cut off may be half a line.
    let whole_lines = match document.text().trim_end().rsplit_once('\n') {
        Some((whole_lines, _)) if is_cut_off(&document) => whole_lines,
        _ => document.text(),
    };
    let read = Document::decode(whole_lines.as_bytes()).and_then(|document| document.read(has_only_its_keys));
    read.map_err(|_| Irreplaceable::OtherFile)
}

fn is_cut_off(document: &Document) -> bool {
    !document.text().lines().rev().any(|line| split_comment(line).0.trim() == END)
}

fn claims_format(document: &Document) -> bool {
    let mut lines = document.text().lines().filter_map(|line| line.split_once('='));
    lines.any(|(key, value)| key.trim() == "format" && value.to_lowercase().contains(FORMAT))
}

/// Looks at the version before anything is parsed, since a newer format may differ in any other way.
fn check_version(document: &Document) -> Result<(), Fault> {
    let stated = document.text().lines().enumerate().find_map(|(index, line)| {
        let (key, value) = split_comment(line).0.split_once('=')?;
        if key.trim() != "version" {
            return None;
        }
        Some((index + 1, value.trim().parse::<u64>().ok()?))
    });
    match stated {
        Some((line, version)) if version > u64::from(VERSION) => Err(Fault {
            line,
            cause: format!(
                "this save is of version {version}, newer than this program reads ({VERSION}); update goose_game"
            ),
        }),
        _ => Ok(()),
    }
}

fn read_state(top: Section<'_>) -> Result<State, Fault> {
    top.require("version")?.number(1..=VERSION)?;
    let kind: GameKind = top.require("game")?.choice()?;
    let (own_keys, own_player_keys): (&[_], &[_]) = match kind.family() {
        Family::Race => (&["next"], &["square", "previous", "rest", "right", "wrong"]),
        Family::Grid(_) => (&["grid", "order"], &["mark"]),
    };
    top.allow_only(&[&TOP_KEYS[..], own_keys].concat())?;
    top.require("end")?.table()?.allow_only(&[])?;
    let players = top.tables("player")?;
    players.iter().try_for_each(|player| player.allow_only(&[&PLAYER_KEYS, own_player_keys].concat()))?;

    let seats = read_seats(&players)?;
    let board = Board::from_table(top.require("board")?.table()?)?;
    let in_play = match kind.family() {
        Family::Race => InPlay::Race(read_position(top, &players, &board)?),
        Family::Grid(rules) => {
            InPlay::Grid(GridGame { kind, grid: read_grid(top, rules)?, seats: read_marks(&players)? })
        }
    };
    let ending = read_ending(top, &seats)?;
    let draws = top.require("draws")?.number(0..=u32::MAX)?;
    let setup = Arc::new(Setup { seats, board: board.into(), draws, quiz: Quiz::default(), game_number: 0 });
    let mut state =
        State { setup, in_play, ending, generator: read_generator(top)?, rules: TableRules::default() };
    if let Some(cause) = contradiction(&state) {
        return Err(top.require("stage")?.fault(format!("this position is impossible: {cause}")));
    }
    if let Some(quiz) = top.optional("quiz", |quiz| read_quiz(quiz.table()?, &state))? {
        state.setup_mut().quiz = quiz;
    }
    Ok(state)
}

fn read_seats(players: &[Section<'_>]) -> Result<Vec<Seat>, Fault> {
    if let Some(extra) = players.get(MAX_PLAYERS) {
        return Err(extra.fault(format!("a game has at most {MAX_PLAYERS} players")));
    }
    let mut seats: Vec<Seat> = Vec::new();
    for table in players {
        let player = PlayerId::new(
            table.require("name")?.name()?,
            table.require("colour")?.number(0..=MAX_PLAYERS as u8 - 1)?,
            table.optional("account", read_account)?,
        );
        let computer = table.optional("computer", Value::choice)?;
        if computer.is_some()
            && !Language::ALL.iter().any(|language| language.computer_name() == player.name())
        {
            return Err(table.fault(format!("the computer's name is {COMPUTER}, not {}", player.name())));
        }
        if computer.is_some() && seats.iter().any(|other| other.computer.is_some()) {
            return Err(table.fault("only one player can be the computer"));
        }
        if let Some((other, shared)) =
            seats.iter().find_map(|other| Some((other, in_common(&other.player, &player)?)))
        {
            return Err(table.fault(format!(
                "{} and {} have the same {shared}",
                other.player.name(),
                player.name()
            )));
        }
        let count =
            |key| table.optional(key, |count| count.number(0..=u32::MAX)).map(Option::unwrap_or_default);
        let tally = Tally { right: count("right")?, wrong: count("wrong")? };
        seats.push(Seat { player, computer, wins: table.require("wins")?.number(0..=u32::MAX)?, tally });
    }
    Ok(seats)
}

fn read_account(value: Value<'_>) -> Result<Account, Fault> {
    let table = value.table()?;
    table.allow_only(&["id", "handle"])?;
    Ok(Account { id: table.require("id")?.text()?.into(), handle: table.require("handle")?.text()?.into() })
}

/// What two players have in common that must tell them apart. Names that could not both join today may still
/// meet in a save of version 1.
fn in_common(one: &PlayerId, other: &PlayerId) -> Option<&'static str> {
    match (one.account(), other.account()) {
        (None, None) if one.checked_name().is_same_but_for_case(other.checked_name()) => Some("name"),
        (Some(one), Some(other)) if one == other => Some("account"),
        _ => (one.colour() == other.colour()).then_some("colour"),
    }
}

fn read_position(top: Section<'_>, players: &[Section<'_>], board: &Board) -> Result<Position, Fault> {
    let next = top.require("next")?.number(1..=players.len() + 1)? - 1;
    let mut position = Position { next, ..Position::default() };
    for (seat, player) in players.iter().enumerate() {
        let read_square =
            |key| player.require(key)?.number_as("a square on the board,", 0..=board.size()).map(Square);
        let square = read_square("square")?;
        let longest_rest = board.rest_on(square);
        let rest = player.require("rest")?.number_as("what that square can cost,", 0..=longest_rest)?;
        position.tokens.push(Token { square, previous: read_square("previous")?, rest });
        let has_room = board.has_room_for_many(square) && (square != board.last() || board.is_together());
        if !has_room && position.other_on(square, seat).is_some() {
            return Err(player.require("square")?.fault(format!("two players cannot share square {square}")));
        }
    }
    Ok(position)
}

fn read_grid(top: Section<'_>, rules: &'static GridRules) -> Result<Grid, Fault> {
    let fields = rules.field_count();
    let written = top.require("grid")?;
    let order = top.each("order", |field| field.number_as("a field,", 1..=fields))?;
    Grid::read(rules, written.text()?, &order).ok_or_else(|| {
        let as_ordered = if order.is_empty() { "" } else { " in that `order`" };
        written.fault(format!(
            "`grid` must be {fields} of X, O and `.`, in a position that play can reach{as_ordered}"
        ))
    })
}

/// The seats of X and of O.
fn read_marks(players: &[Section<'_>]) -> Result<[Option<usize>; 2], Fault> {
    let mut seats = [None; 2];
    for (seat, player) in players.iter().enumerate() {
        if let Some(mark) = player.optional("mark", Value::choice::<Mark>)?
            && seats[mark as usize].replace(seat).is_some()
        {
            return Err(player.fault(format!("two players have the mark {}", mark.letter())));
        }
    }
    Ok(seats)
}

fn read_ending(top: Section<'_>, seats: &[Seat]) -> Result<Option<Ending>, Fault> {
    let stage = top.require("stage")?.choice::<Stage>()?;
    if let Some(winner) = top.get("winner")
        && stage != Stage::Won
    {
        return Err(winner.fault("only a game that is won has a `winner`"));
    }
    Ok(match stage {
        Stage::Playing => None,
        Stage::Won => {
            let name = top.require("winner")?.name()?;
            let seat = seats.iter().find(|seat| seat.player.checked_name().is_same_but_for_case(&name));
            Some(Ending::Won(seat.map_or_else(|| PlayerId::unseated(name), |seat| seat.player.clone())))
        }
        Stage::Draw => Some(Ending::Draw),
        Stage::Deadlock => Some(Ending::Deadlock),
        Stage::Stopped => Some(Ending::Stopped),
    })
}

fn read_generator(top: Section<'_>) -> Result<Generator, Fault> {
    let table = top.require("generator")?.table()?;
    table.allow_only(&["seed", "used"])?;
    Ok(Generator::resumed(read_count(table.require("seed")?)?, read_count(table.require("used")?)?))
}

/// A number that is written as text, because TOML's integers stop at 63 bits.
pub(super) fn read_count(value: Value<'_>) -> Result<u64, Fault> {
    value.text()?.parse().map_err(|_| value.fault(format!("this must be a number from 0 to {}", u64::MAX)))
}

/// Where the position and the stage disagree. Players may join and leave after the end, so an ended game
/// need not show its cause any more.
fn contradiction(state: &State) -> Option<&'static str> {
    let has_won = |seat: usize| state.winner() == Some(state.player(seat).id());
    let playing = state.ending.is_none();
    let cause = match &state.in_play {
        InPlay::Race(position) => match position.finish(state.board()) {
            Some(RaceEnd::Won { .. })
                if !position.leaders().into_iter().any(has_won) && !is_thrown_off(state) =>
            {
                "the player on the last square is not the winner"
            }
            Some(RaceEnd::NoWinner) if playing => "everyone is trapped, yet the game goes on",
            _ if position.tokens.iter().any(|token| token.previous == state.board().last()) => {
                "nobody comes back from the last square"
            }
            _ if is_winner_behind(position, state) => "the winner is not the furthest",
            _ if state.ending == Some(Ending::Deadlock)
                && movers(position, state.board()).any(|(_, square)| !state.board().is_trap(square)) =>
            {
                "a player is not trapped"
            }
            _ if state.ending == Some(Ending::Draw) => "Goose has no draw",
            _ if playing && is_stuck(position, state.board()) => "the player on turn cannot throw",
            _ => return None,
        },
        InPlay::Grid(game) => match (game.grid.outcome(), &state.ending) {
            (Some(Outcome::Won(mark)), Some(Ending::Won(_))) if game.seat_of(mark).is_none_or(has_won) => {
                return None;
            }
            (Some(Outcome::Won(_)), _) => "the winner is not the one that the grid shows",
            (Some(Outcome::Draw), Some(Ending::Draw)) | (None, Some(Ending::Stopped)) => return None,
            (None, Some(Ending::Won(_))) if game.free_mark().is_some() => return None,
            (Some(Outcome::Draw), _) | (None, Some(_)) => "the grid does not show that ending",
            (None, None) if game.free_mark().is_some() && state.is_under_way() => {
                "a seat is empty in mid-game"
            }
            (None, None) if game.seat_on_turn().is_some_and(|seat| state.player(seat).level().is_some()) => {
                "the computer is on turn, but it replies at once"
            }
            (None, None) => return None,
        },
    };
    Some(cause)
}

/// Whether those on the last square may have lost a throw-off, to a winner who has left since.
fn is_thrown_off(state: &State) -> bool {
    state.board().is_together() && state.winner().is_some()
}

fn is_winner_behind(position: &Position, state: &State) -> bool {
    let movers = || movers(position, state.board());
    let winner = movers().find(|&(seat, _)| state.winner() == Some(state.player(seat).id()));
    winner.is_some_and(|(_, reached)| movers().any(|(_, square)| square > reached))
}

fn is_stuck(position: &Position, board: &Board) -> bool {
    let seat = position.next_seat();
    board.description().turns == Turns::Strict
        && !position.tokens.is_empty()
        && !position.can_throw(board, seat)
}

/// The seats and squares of those who have moved, which leaves out whoever joined after the end.
fn movers(position: &Position, board: &Board) -> impl Iterator<Item = (usize, Square)> {
    let tokens = position.tokens.iter().enumerate();
    tokens.filter(|(_, token)| token.has_moved(board)).map(|(seat, token)| (seat, token.square))
}
