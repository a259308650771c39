//! What the HTTP endpoint accepts.

use crate::bots::http::Client;
use crate::bots::{now, rows};
use crate::fake::{Answer, SIGNING_SECRET, Team, form, signed};

#[test]
fn a_request_that_is_unsigned_wrongly_signed_stale_or_too_large_changes_nothing() {
    let team = Team::new();
    let bot = team.bot();
    let body = form("C1 UALICE /ttt computer");
    let padded =
        |length: usize| format!("{body}&padding={}", "x".repeat(length - body.len() - "&padding=".len()));
    let status = |secret, time, body: &str| bot.post(&signed(secret, time, body), body).status();

    assert_eq!(bot.post(&[], &body).status(), 401);
    assert_eq!(bot.post(&signed(SIGNING_SECRET, now(), "another body"), &body).status(), 401);
    assert_eq!(status("another secret", now(), &body), 401);
    for time in [now() - 400, now() + 400, i64::MIN, i64::MAX] {
        assert_eq!(status(SIGNING_SECRET, time, &body), 401);
    }
    assert_eq!(status(SIGNING_SECRET, now(), &padded(64 * 1024 + 1)), 413);
    assert_eq!(status(SIGNING_SECRET, now(), "command=%2Fttt&text=%FF"), 400);
    assert_eq!(bot.post(&[], &format!("ssl_check=1&{body}")).status(), 200);
    assert_eq!(rows(&team.database(), "games"), 0);

    assert!(bot.answer_form(&padded(64 * 1024)).is_public);
}

#[test]
fn the_body_is_verified_as_it_was_sent() {
    let team = Team::new();
    let answer =
        team.bot().answer_form("team_id=T1&channel_id=C1&user_id=UALICE&command=%2Fttt&text=%2A5%2A");
    assert!(answer.text.contains("did not understand `*5*`"), "{answer:?}");
}

#[test]
fn a_replay_changes_nothing_even_after_a_restart() {
    let team = Team::new();
    let bot = team.bot();
    bot.shows("C1 UALICE /goose computer", "New Goose game");
    let body = form("C1 UALICE /goose roll");
    let headers = signed(SIGNING_SECRET, now(), &body);
    assert!(Answer::from_response(&bot.post(&headers, &body)).is_public);
    let position = bot.whispers("C1 UALICE /goose status", "is on");

    let replayed = Answer { is_public: false, text: "That request has already been carried out".into() };
    assert_eq!(Answer::from_response(&bot.post(&headers, &body)), replayed);
    drop(bot);
    let bot = team.bot();
    assert_eq!(Answer::from_response(&bot.post(&headers, &body)), replayed);
    assert_eq!(bot.whispers("C1 UALICE /goose status", ""), position);
}

#[test]
fn receipts_are_pruned_once_their_requests_would_be_stale() {
    let team = Team::new();
    let (bot, database) = (team.bot(), team.database());
    for age in [1000, 200] {
        database.execute("INSERT INTO receipts VALUES (?, x'00')", [now() - age]).unwrap();
    }
    bot.shows("C1 UALICE /ttt computer", "New game");
    assert_eq!(rows(&database, "receipts"), 2);
    assert_eq!(rows(&database, &format!("receipts WHERE sent < {}", now() - 900)), 0);
}

#[test]
fn there_is_a_health_check_and_nothing_else() {
    let team = Team::new();
    let bot = team.bot();
    let status = |request| Client::connect(&bot.address).send(request, &[], "").status();
    assert_eq!(["GET /healthz", "GET /slack/commands", "GET /"].map(status), [200, 405, 404]);
}
