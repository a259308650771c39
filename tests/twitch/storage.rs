//! Restarts, expiry and a failing database.

use crate::bots::{break_writes, mend_writes, rows};
use crate::common::project_files;
use crate::fake::Twitch;

#[test]
fn a_game_and_the_prefix_outlast_a_kill() {
    let twitch = Twitch::new();
    let (bot, mut chat) = twitch.bot(&[]);
    chat.answers("lobby: #prefix $$", "The prefix is now $$");
    chat.answers("alice: $$ttt bob", "New game");
    chat.answers("alice: $$tic 5", "takes 5");
    drop(bot);
    let (_bot, mut chat) = twitch.bot(&[]);
    chat.answers("bob: $$tic 1", "[ O 2 3 | 4 X 6 | 7 8 9 ] It is @alice's turn");
}

#[test]
fn a_game_expires_without_anyone_typing() {
    let twitch = Twitch::new();
    let (_bot, mut chat) = twitch.bot(&["--expire-after", "1"]);
    chat.answers("alice: #ttt bob", "New game");
    chat.hears("the game has expired");
    assert_eq!(rows(&twitch.database(), "games"), 0);
    chat.answers("alice: #goose bob", "New Goose game");
    chat.hears("the game has expired");
}

#[test]
fn ten_minutes_count_across_a_restart_from_the_start_or_for_goose_the_last_move() {
    let twitch = Twitch::new();
    let flags = ["--channel", "other"];
    let bot = twitch.start(&flags);
    let mut chat = twitch.admit(2);
    chat.answers("alice: #goose bob", "New Goose game");
    chat.answers("other alice: #ttt bob", "New game");
    drop(bot);

    twitch.database().execute("UPDATE games SET started = started - 600000", []).unwrap();
    let _bot = twitch.start(&flags);
    let mut chat = twitch.admit(2);
    chat.hears("#other :Time is up");
    chat.answers("alice: #roll", "@alice rolls");
    assert_eq!(rows(&twitch.database(), "games"), 1);
}

#[test]
fn a_move_that_cannot_be_written_has_not_happened() {
    let twitch = Twitch::new();
    let (_bot, mut chat) = twitch.bot(&[]);
    chat.answers("alice: #ttt bob", "New game");
    break_writes(&twitch.database());
    chat.answers("alice: #tic 5", "@alice That did not happen");
    mend_writes(&twitch.database());
    chat.answers("alice: #tic 5", "@alice takes 5");
}

#[test]
fn the_games_in_every_released_database_go_on() {
    for kept in project_files("tests/databases", "db") {
        let twitch = Twitch::new();
        std::fs::copy(kept, twitch.sandbox.path("copy.db")).unwrap();
        let (_bot, mut chat) = twitch.bot(&["--db", "copy.db", "--expire-after", &u64::MAX.to_string()]);
        chat.answers("bob: !tic 1", "@bob takes 1 [ O 2 3 | 4 X 6 | 7 8 9 ] It is @alice's turn");
    }
}

#[test]
fn an_offer_outlasts_a_restart_and_lapses_without_anyone_typing() {
    let twitch = Twitch::new();
    for (line, part) in [("alice: #goose open", "offers"), ("bob: #join", "Players: @alice, @bob")] {
        let (_bot, mut chat) = twitch.bot(&[]);
        chat.answers(line, part);
    }
    let age = "UPDATE channels SET offer = json_set(offer, '$.opened', (offer ->> 'opened') - 600000)";
    twitch.database().execute_batch(age).unwrap();
    let (_bot, mut chat) = twitch.bot(&[]);
    chat.hears("the offer of a game has lapsed");
    chat.say("alice: #start");
    chat.is_quiet();
}
