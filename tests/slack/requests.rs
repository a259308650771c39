//! What the HTTP endpoint accepts.

use std::io::{Read, Write};
use std::net::TcpStream;

use crate::bots::http::Client;
use crate::bots::{PATIENCE, now, rows};
use crate::fake::{Answer, Bot, SIGNING_SECRET, Team, form, signed};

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
    assert!(answer.text.contains("There is no game"), "{answer:?}");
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
    let bot = team.bot();
    let database = team.database();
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

#[test]
fn the_health_check_fails_with_the_database() {
    let team = Team::new();
    let bot = team.bot();
    team.database().execute_batch("DROP TABLE games").unwrap();
    assert_eq!(Client::connect(&bot.address).send("GET /healthz", &[], "").status(), 503);
}

/// Connections that stop before a request, in its head and in its body, by turns.
fn half_sent(bot: &Bot, count: usize) -> Vec<TcpStream> {
    let parts = [
        "",
        "POST /slack/commands HTTP/1.1\r\nHo",
        "POST /slack/commands HTTP/1.1\r\nContent-Length: 9\r\n\r\nte",
    ];
    let send = |part: &str| {
        let mut stream = TcpStream::connect(&bot.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.write_all(part.as_bytes()).unwrap();
        stream
    };
    parts.into_iter().cycle().take(count).map(send).collect()
}

#[test]
fn a_half_sent_request_is_dropped() {
    let team = Team::new();
    let bot = team.bot();
    for mut stream in half_sent(&bot, 3) {
        stream.read_to_end(&mut Vec::new()).expect("the bot hangs up");
    }
}

#[cfg(unix)]
fn bot_under_ulimit(team: &Team, limit: &str) -> Bot {
    let usual = team.http_command();
    let mut limited = crate::bots::shielded(team.sandbox.command("sh"));
    limited
        .args(["-c", &format!("ulimit {limit} && exec \"$0\" \"$@\"")])
        .arg(usual.get_program())
        .args(usual.get_args());
    Bot::start(limited.envs(usual.get_envs().filter_map(|(name, value)| Some((name, value?)))))
}

#[cfg(unix)]
#[test]
fn a_low_limit_on_files_is_raised_where_that_is_allowed() {
    let team = Team::new();
    let bot = bot_under_ulimit(&team, "-S -n 64");
    let _stalled = half_sent(&bot, 120);
    bot.shows("C1 UALICE /ttt computer", "New game");
    assert!(!bot.process.log().contains("cannot accept a connection"));
}

#[cfg(unix)]
#[test]
fn more_half_sent_requests_than_the_bot_may_open_files_starve_no_command() {
    let team = Team::new();
    let bot = bot_under_ulimit(&team, "-n 64");
    std::thread::scope(|scope| {
        scope.spawn(|| bot.whispers("C2 UALICE /ttt <@UHANGS>", "could not check"));
        crate::bots::eventually("the lookup", || (team.api.count("/api/users.info") == 1).then_some(()));
        let _stalled = half_sent(&bot, 120);
        bot.shows("C1 UALICE /ttt computer", "New game");
    });
    bot.process.logged("cannot accept a connection");
}
