//! What is answered is kept, and what is not kept has not happened.

use crate::bots::{Process, break_writes, mend_writes, now};
use crate::common::{assert_contains, project_file, project_files};
use crate::fake::{Answer, Bot, SIGNING_SECRET, Team, form, signed};

#[test]
fn killing_the_bot_loses_no_answered_move() {
    let team = Team::new();
    team.bot().shows("C1 UALICE /ttt <@UBOB>", "New game");
    for line in ["UALICE /ttt 1", "UBOB /ttt 4", "UALICE /ttt 2", "UBOB /ttt 5"] {
        team.bot().shows(&format!("C1 {line}"), "takes");
    }
    team.bot().shows("C1 UALICE /ttt 3", "<@UALICE> Wins!!");
    team.bot().whispers("C1 UALICE /ttt status", "There is no game");
}

#[test]
fn a_move_that_cannot_be_written_has_not_happened_and_can_be_sent_again() {
    let team = Team::new();
    let bot = team.bot();
    let database = team.database();
    bot.shows("C1 UALICE /ttt <@UBOB>", "New game");
    let body = form("C1 UALICE /ttt 5");
    let headers = signed(SIGNING_SECRET, now(), &body);
    let send = || Answer::from_response(&bot.post(&headers, &body)).text;

    break_writes(&database);
    assert_contains(&send(), "That did not happen");
    bot.process.logged("disk is full");
    mend_writes(&database);

    database.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_contains(&send(), "That did not happen");
    bot.whispers("C1 UALICE /ttt status", "5️⃣");
    database.execute_batch("COMMIT").unwrap();
    assert_contains(&send(), "takes 5");
}

#[test]
fn of_racing_commands_one_wins_even_between_two_bots_on_one_database() {
    let team = Team::new();
    let bots = [team.bot(), team.bot()];
    let accepted = |line: fn(usize) -> String| {
        let bots = &bots;
        std::thread::scope(|scope| {
            let racers: Vec<_> = (1..=9).map(|n| scope.spawn(move || bots[n % 2].answer(&line(n)))).collect();
            racers.into_iter().map(|racer| racer.join().unwrap()).filter(|answer| answer.is_public).count()
        })
    };
    assert_eq!(accepted(|_| "C1 UALICE /ttt <@UBOB>".into()), 1);
    assert_eq!(accepted(|field| format!("C1 UALICE /ttt {field}")), 1);
    assert_eq!(bots[0].whispers("C1 UBOB /ttt status", "").matches('❌').count(), 1);
}

#[test]
fn a_damaged_game_is_reported_and_can_be_cleared() {
    let team = Team::new();
    let bot = team.bot();
    for damage in ["save = 'nonsense'", "attendance = '[]'", "attendance = '{'"] {
        bot.shows("C1 UALICE /ttt <@UBOB>", "New game");
        team.database().execute(&format!("UPDATE games SET {damage}"), []).unwrap();
        bot.whispers("C1 UALICE /ttt 5", "cannot be read");
        bot.shows("C1 UALICE /ttt endgame", "ends the game");
    }
}

#[test]
fn a_file_that_is_not_this_versions_database_is_refused_and_left_alone() {
    let team = Team::new();
    drop(team.bot());
    team.database().execute_batch("PRAGMA user_version = 99").unwrap();
    rusqlite::Connection::open(team.sandbox.path("other.db"))
        .unwrap()
        .execute_batch("CREATE TABLE t (n)")
        .unwrap();
    team.sandbox.write("notes.txt", "These notes are not a database, and must survive. ".repeat(9));
    for (file, cause) in [
        ("state/chat.db", "of version 99, newer"),
        ("other.db", "belongs to another program"),
        ("notes.txt", "not a database"),
        ("state", "unable to open"),
    ] {
        let before = std::fs::read(team.sandbox.path(file)).ok();
        let (status, log) = Process::start(team.http_command().args(["--db", file])).end();
        assert!(status == Some(2) && log.contains(file) && log.contains(cause), "{log}");
        assert_eq!(std::fs::read(team.sandbox.path(file)).ok(), before);
    }
}

#[test]
fn the_games_in_every_released_database_go_on() {
    for kept in project_files("tests/databases", "db") {
        let team = Team::new();
        std::fs::copy(kept, team.sandbox.path("copy.db")).unwrap();
        let bot = Bot::start(team.http_command().args(["--db", "copy.db"]));
        bot.shows("C1 UALICE /ttt 3", "❌ ❌ ❌\n⭕ ⭕ 6️⃣\n7️⃣ 8️⃣ 9️⃣\n<@UALICE> Wins!!");
        bot.whispers("C2 UALICE /goose status", "Goose on classic\n<@UALICE> is on 4, <@UBOB> is on Start");
        bot.shows("C2 UBOB /goose roll", "Computer rolls");

        bot.whispers("C1 UBOB /ttt top", "1. <@UALICE>: 1 won, 0 lost, 0 drawn\n2. <@UBOB>: 0 won, 1 lost");
        bot.shows("C1 UBOB /ttt rematch", "<@UBOB> is X, <@UALICE> is O");
        bot.shows("C2 UBOB /goose leave", "gives up");
        bot.shows("C2 UALICE /goose leave", "Computer Wins!!");
        bot.whispers("C2 UBOB /goose top", "against the computer*\n1. <@UALICE>: 0 won, 1 lost");
        bot.shows("C2 UBOB /goose rematch", "on classic; players: <@UBOB>, Computer, <@UALICE>");
    }
}

/// A bot on a copy of `tests/databases/<name>`, after the statements in `sql`.
fn bot_on_copy(team: &Team, name: &str, sql: &str) -> Bot {
    let copy = team.sandbox.path("copy.db");
    std::fs::copy(project_file(&format!("tests/databases/{name}")), &copy).unwrap();
    rusqlite::Connection::open(copy).unwrap().execute_batch(sql).unwrap();
    Bot::start(team.http_command().args(["--db", "copy.db"]))
}

#[test]
fn the_migration_keeps_who_has_yet_to_move_and_leaves_a_damaged_game_to_be_cleared() {
    let team = Team::new();
    let bot = bot_on_copy(&team, "v1.db", "UPDATE games SET people = '{' WHERE channel = 'slack/T1/C1'");
    bot.whispers("C1 UALICE /ttt 3", "cannot be read");
    bot.shows("C1 UALICE /ttt endgame", "ends the game");
    bot.shows("C2 UBOB /goose leave", "Computer rolls");
    bot.shows("C2 UALICE /goose leave", "Computer Wins!!");
    bot.whispers("C2 UALICE /goose top", "No game of Goose has counted");
}

#[test]
fn version_3_keeps_the_games_on_a_grid() {
    let team = Team::new();
    let bot = bot_on_copy(&team, "v3.db", "");
    bot.shows("C5 UALICE /four 4", "⬜ ⬜ ⬜ ❎ ⬜ ⬜ ⬜\n⬜ ⬜ ⬜ ⭕ ⬜ ⬜ ⬜\n1️⃣ 2️⃣ 3️⃣ ❌");
    bot.shows("C6 UALICE /vanishing 3", "the mark on 1 vanishes");
    bot.shows("C3 UALICE /ttt rematch", "level easy");
}

#[test]
fn version_2_keeps_an_offer_of_tic_tac_toe_and_gets_past_a_damaged_lineup() {
    let team = Team::new();
    let offer = format!(
        "json_set(offer, '$.opened', {}000, '$.seats', 2, '$.game', json('{{\"tictactoe\":null}}'))",
        now()
    );
    let bot = bot_on_copy(&team, "v2.db", &format!("UPDATE channels SET offer = {offer}, lineup = '{{'"));
    bot.whispers("C4 UALICE /ttt status", "offers a game of tic-tac-toe");
    bot.shows("C1 UALICE /ttt 3", "<@UALICE> Wins!!");
}

#[test]
fn version_2_keeps_results_last_games_and_offers() {
    let team = Team::new();
    let renew = format!("UPDATE channels SET offer = json_set(offer, '$.opened', {}000)", now());
    let bot = bot_on_copy(&team, "v2.db", &renew);
    bot.whispers("C3 UBOB /ttt top", "against the computer*\n1. <@UALICE>: 0 won, 1 lost, 0 drawn");
    bot.shows("C3 UALICE /ttt rematch", "level easy");
    bot.shows("C4 UALICE /goose start", "on spanish; players: <@UALICE>, <@UBOB>");
}

#[test]
fn a_game_ends_together_with_its_result_or_not_at_all() {
    let team = Team::new();
    let bot = team.bot();
    let database = team.database();
    for line in ["UALICE /ttt <@UBOB>", "UALICE /ttt 1", "UBOB /ttt 2"] {
        bot.shows(&format!("C1 {line}"), "'s turn");
    }
    let failure =
        "CREATE TRIGGER broken BEFORE INSERT ON results WHEN NEW.lost BEGIN SELECT RAISE(FAIL, 'full'); END";
    database.execute_batch(failure).unwrap();
    bot.whispers("C1 UBOB /ttt leave", "That did not happen");
    mend_writes(&database);
    bot.shows("C1 UBOB /ttt leave", "<@UALICE> Wins!!");
    for line in ["UBOB /ttt rematch", "UBOB /ttt 1", "UALICE /ttt 2", "UBOB /ttt leave"] {
        bot.shows(&format!("C1 {line}"), "");
    }
    drop(bot);
    team.bot().whispers("C1 UBOB /ttt top", "<@UALICE>: 2 won, 0 lost, 0 drawn\n2. <@UBOB>: 0 won, 2 lost");
}

#[cfg(unix)]
#[test]
fn sigterm_lets_a_command_finish_and_closes_the_database() {
    let team = Team::new();
    let mut bot = team.bot();
    bot.shows("C1 UALICE /ttt <@UBOB>", "New game");
    let _idle = std::net::TcpStream::connect(&bot.address).unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| bot.whispers("C2 UALICE /ttt <@UHANGS>", "could not check"));
        crate::bots::eventually("the lookup", || (team.api.count("/api/users.info") == 2).then_some(()));
        bot.process.terminate();
    });
    let (status, log) = bot.process.end();
    assert_eq!(status, Some(0));
    assert!(!log.contains("made-up"), "{log}");
    assert!(!team.sandbox.path("state/chat.db-wal").exists());
}

#[test]
fn the_manuals_backup_holds_every_game_while_another_bot_has_the_file_open() {
    let manual = include_str!("../../docs/bots.md");
    let backup = manual.split_once("sqlite3 -readonly chat.db \"").unwrap().1.split('"').next().unwrap();
    let team = Team::new();
    let bot = team.bot();
    let _other = team.bot();
    (0..20).for_each(|channel| drop(bot.shows(&format!("C{channel} UALICE /ttt computer"), "New game")));
    drop(bot);
    let copy = team.sandbox.path("copy.db");
    team.database().execute_batch(&backup.replace("copy.db", copy.to_str().unwrap())).unwrap();

    let restored = Bot::start(team.http_command().args(["--db", "copy.db"]));
    (0..20).for_each(|channel| drop(restored.shows(&format!("C{channel} UALICE /ttt 1"), "takes 1")));
}
