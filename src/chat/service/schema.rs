//! The versions of the database, and the way from each to the next.

use rusqlite::{Transaction, params};

use crate::chat::attendance::Attendance;
use crate::chat::clock::Timestamp;
use crate::chat::lineup::{Choice, Lineup};
use crate::chat::people::Opponent;
use crate::chat::store::StoreError;
use crate::gameplay::{Account, Gameplay, InPlay, Player, State};
use crate::goose::Token;

pub(super) type Migration = fn(&Transaction<'_>) -> Result<(), StoreError>;

/// A file's `user_version` counts those that it has had. Only ever add to the end, and then add a database of
/// the new version to `tests/databases`. The JSON of `Attendance`, `Lineup` and `Offer` is part of the schema.
pub(super) const MIGRATIONS: &[Migration] = &[to_version_1, to_version_2, to_version_3];

fn to_version_1(transaction: &Transaction<'_>) -> Result<(), StoreError> {
    Ok(transaction.execute_batch(
        "CREATE TABLE games (
            channel TEXT PRIMARY KEY,
            save    TEXT NOT NULL,
            people  TEXT NOT NULL,
            started INTEGER NOT NULL,
            moved   INTEGER NOT NULL
        ) STRICT;
        CREATE TABLE prefixes (
            channel TEXT PRIMARY KEY,
            prefix  TEXT NOT NULL
        ) STRICT;
        CREATE TABLE receipts (
            sent      INTEGER NOT NULL,
            signature BLOB NOT NULL,
            PRIMARY KEY (sent, signature)
        ) STRICT, WITHOUT ROWID;",
    )?)
}

fn to_version_2(transaction: &Transaction<'_>) -> Result<(), StoreError> {
    transaction.execute_batch(
        "ALTER TABLE games RENAME COLUMN people TO attendance;
        CREATE TABLE channels (
            channel  TEXT PRIMARY KEY,
            revision INTEGER NOT NULL,
            revised  INTEGER NOT NULL,
            lineup   TEXT,
            offer    TEXT
        ) STRICT;
        CREATE TABLE results (
            channel       TEXT NOT NULL,
            game          TEXT NOT NULL,
            with_computer INTEGER NOT NULL,
            person        TEXT NOT NULL,
            handle        TEXT NOT NULL,
            won           INTEGER NOT NULL,
            lost          INTEGER NOT NULL,
            drawn         INTEGER NOT NULL,
            PRIMARY KEY (channel, game, with_computer, person)
        ) STRICT, WITHOUT ROWID;",
    )?;
    let mut query = transaction.prepare("SELECT channel, save, attendance, moved FROM games")?;
    let games = query.query_map([], |row| <(String, String, String, i64)>::try_from(row))?;
    for (channel, save, people, moved) in games.collect::<Result<Vec<_>, _>>()? {
        // A damaged game stays as it is, for `endgame` to clear.
        let Some(gameplay) = with_accounts(&save, &people) else { continue };
        let state = gameplay.state();
        let yet_to_move = state.players().filter(|&player| !has_moved(state, player)).map(opponent).collect();
        let attendance = serde_json::json!(Attendance::new(yet_to_move, Timestamp(moved)));
        let game = match state.in_play() {
            InPlay::Race(_) => Choice::Goose(state.board_name()),
            InPlay::Grid(game) => Choice::usual(game.kind),
        };
        let lineup = serde_json::json!(Lineup::invited(game, state.players().map(opponent).collect()));
        transaction.execute(
            "UPDATE games SET save = ?, attendance = ? WHERE channel = ?",
            [&state.to_save(), &attendance.to_string(), &channel],
        )?;
        transaction.execute(
            "INSERT INTO channels (channel, revision, revised, lineup) VALUES (?, 1, ?, ?)",
            params![channel, moved, lineup.to_string()],
        )?;
    }
    Ok(())
}

/// Version 2 has one game on a grid, as `{"tictactoe": LEVEL}`.
fn to_version_3(transaction: &Transaction<'_>) -> Result<(), StoreError> {
    for column in ["lineup", "offer"] {
        transaction.execute_batch(&format!(
            "UPDATE channels SET {column} = json_set({column}, '$.game',
                json_object('grid', json_array('tictactoe', {column} ->> '$.game.tictactoe')))
            WHERE CASE WHEN json_valid({column}) THEN json_type({column}, '$.game.tictactoe') NOT NULL END"
        ))?;
    }
    Ok(())
}

/// Version 1 names a player by their place among the `people` who sat down to the game.
fn with_accounts(save: &str, people: &str) -> Option<Gameplay> {
    let mut gameplay = Gameplay::from_save(save).ok()?;
    for (account, number) in serde_json::from_str::<Vec<Account>>(people).ok()?.into_iter().zip(1..) {
        let numbered =
            gameplay.state().find(&format!("{number}")).filter(|player| player.id().account().is_none());
        if let Some(seat) = numbered.map(|player| player.seat()) {
            gameplay.set_account(seat, account).ok()?;
        }
    }
    Some(gameplay)
}

/// As far as the position shows it.
fn has_moved(state: &State, player: Player<'_>) -> bool {
    match state.in_play() {
        InPlay::Race(_) => player.token() != Some(Token::on(state.board().head_start(player.seat()))),
        InPlay::Grid(game) => game.grid.fields().any(|field| game.grid.mark_on(field) == player.mark()),
    }
}

fn opponent(player: Player<'_>) -> Opponent {
    player.id().account().cloned().map_or(Opponent::Computer, Opponent::Person)
}
