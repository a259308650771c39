//! Buttons, over HTTP.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::bots::http::{Response, Server};
use crate::bots::{break_writes, eventually, mend_writes, now};
use crate::common::assert_contains;
use crate::fake::{Bot, Click, SIGNING_SECRET, Team, buttons, signed};

/// Expects a message of that type, which holds `part` and does or does not replace the one that was clicked.
#[track_caller]
fn expect(message: Value, response_type: &str, replaces: bool, part: &str) -> Value {
    assert!(
        message["response_type"] == response_type && message["replace_original"] == replaces,
        "{message}"
    );
    assert_contains(message["text"].as_str().unwrap(), part);
    message
}

struct Channel {
    team: Team,
    bot: Bot,
}

impl Channel {
    fn new() -> Self {
        let team = Team::new();
        Self { bot: team.bot(), team }
    }

    fn click(&self, user: &str, message: &Value, name: &str) -> Click {
        self.team.click(&format!("C1 {user} {name}"), message)
    }

    #[track_caller]
    fn response(&self, click: &Click) -> Value {
        self.bot.send_click(click);
        self.team.response_to(click)
    }

    /// Starts a game in the channel `id`, and makes a move by a click whose `response_url` has that `path`.
    fn click_answered_at(&self, id: &str, path: &str) -> Click {
        let board = self.bot.message(&format!("{id} UALICE /ttt <@UBOB>"));
        let mut click = self.team.click(&format!("{id} UALICE 5"), &board);
        click.0["response_url"] = json!(format!("{}{path}", self.team.api.url));
        self.bot.send_click(&click);
        self.bot.whispers(&format!("{id} UBOB /ttt status"), "❌");
        click
    }

    #[track_caller]
    fn redraws(&self, click: &Click, part: &str) -> Value {
        expect(self.response(click), "in_channel", true, part)
    }

    #[track_caller]
    fn refuses(&self, click: &Click, part: &str) {
        assert!(expect(self.response(click), "ephemeral", false, part)["blocks"].is_null());
    }
}

#[test]
fn a_game_goes_from_its_offer_to_its_rematch_by_clicks() {
    let channel = Channel::new();
    let offer = channel.bot.message("C1 UALICE /ttt open");
    let mut board = channel.redraws(&channel.click("UBOB", &offer, "join"), "<@UBOB> is O");
    for (user, field) in [("UALICE", "1"), ("UBOB", "4"), ("UALICE", "2"), ("UBOB", "5")] {
        board = channel.redraws(&channel.click(user, &board, field), &format!("takes {field}"));
    }
    let labels: Vec<_> = buttons(&board).map(|button| button["text"]["text"].as_str().unwrap()).collect();
    assert_eq!(labels, ["❌", "❌", "3", "⭕", "⭕", "6", "7", "8", "9"]);
    let kinds: Vec<_> = board["blocks"].as_array().unwrap().iter().map(|block| &block["type"]).collect();
    assert_eq!(kinds, ["section", "actions", "actions", "actions"]);
    assert_eq!(board["blocks"][0]["text"]["verbatim"], true);

    channel.refuses(&channel.click("UBOB", &board, "3"), "not your turn");
    channel.refuses(&channel.click("UOUTSIDER", &board, "3"), "not a player");
    channel.refuses(&channel.click("UALICE", &board, "4"), "is taken by <@UBOB>");
    let ended = channel.redraws(&channel.click("UALICE", &board, "3"), "<@UALICE> Wins!!");
    channel.refuses(&channel.click("UALICE", &board, "3"), "earlier move");
    channel.bot.whispers("C1 UBOB /ttt top", "1. <@UALICE>: 1 won, 0 lost");

    let rematch = channel.redraws(&channel.click("UALICE", &ended, "rematch"), "<@UBOB> is X");
    channel.team.database().execute("UPDATE channels SET revised = revised - 121000", []).unwrap();
    expect(channel.response(&channel.click("UBOB", &rematch, "5")), "in_channel", false, "<@UALICE>'s turn");
}

#[test]
fn only_a_member_can_join_and_nobody_is_looked_up_in_vain() {
    let channel = Channel::new();
    let offer = channel.bot.message("C1 UALICE /goose open");
    for user in ["UOUTSIDER", "USTRANGER", "UGONE"] {
        channel.refuses(&channel.click(user, &offer, "join"), "is not in this team");
    }
    channel.refuses(&channel.click("UBROKEN", &offer, "join"), "could not check");
    channel.redraws(&channel.click("UBOB", &offer, "join"), "Players: <@UALICE>, <@UBOB>\n");
    channel.refuses(&channel.click("UBOB", &offer, "join"), "a seat already");
    channel.redraws(&channel.click("UALICE", &offer, "start"), "New Goose game");
    channel.refuses(&channel.click("UCAROL", &offer, "join"), "earlier move");
    assert_eq!(channel.team.api.count("/api/users.info"), 5);
}

#[test]
fn a_click_in_an_organisation_finds_the_channel_of_its_commands() {
    let channel = Channel::new();
    let body = "team_id=T1&enterprise_id=E1&channel_id=C1&user_id=UALICE&command=%2Fttt&text=open";
    let offer =
        serde_json::from_str(&channel.bot.post(&signed(SIGNING_SECRET, now(), body), body).body).unwrap();
    let mut click = channel.click("WGRID", &offer, "join");
    (click.0["team"], click.0["enterprise"]) = (Value::Null, json!({ "id": "E1" }));
    channel.redraws(&click, "<@WGRID> is O");
}

#[test]
fn a_click_must_be_signed_fresh_whole_and_new() {
    let channel = Channel::new();
    let offer = channel.bot.message("C1 UALICE /goose open");
    let click = channel.click("UBOB", &offer, "join");
    let body = click.form();
    let time = now();
    let status =
        |secret, time, body: &str| channel.bot.post_click(&signed(secret, time, body), body).status();
    assert_eq!(channel.bot.post_click(&[], &body).status(), 401);
    assert_eq!([status("other", time, &body), status(SIGNING_SECRET, time - 400, &body)], [401, 401]);
    assert_eq!(["", "payload=7"].map(|body| status(SIGNING_SECRET, time, body)), [400, 400]);
    for (field, value) in [("type", json!("shortcut")), ("actions", json!([{ "value": "1:endgame" }]))] {
        let mut other = channel.click("UBOB", &offer, "join");
        other.0[field] = value;
        channel.bot.send_click(&other);
    }

    assert_eq!(status(SIGNING_SECRET, time, &body), 200);
    expect(channel.team.response_to(&click), "in_channel", true, "<@UBOB> joins");
    channel.bot.shows("C1 UBOB /goose leave", "leaves");
    assert_eq!(status(SIGNING_SECRET, time, &body), 200);
    expect(channel.team.response_to(&click), "ephemeral", false, "already been carried out");
    channel.bot.whispers("C1 UALICE /goose start", "Nobody has joined");
}

#[test]
fn nothing_is_posted_elsewhere_and_such_a_click_changes_nothing() {
    let channel = Channel::new();
    let elsewhere = Server::start(|_| Response::Json(200, json!({})));
    let board = channel.bot.message("C1 UALICE /ttt <@UBOB>");
    for url in [json!(format!("{}/respond/made-up", elsewhere.url)), Value::Null] {
        let mut click = channel.click("UALICE", &board, "1");
        click.0["response_url"] = url;
        channel.bot.send_click(&click);
    }
    channel.redraws(&channel.click("UALICE", &board, "5"), "takes 5");
    channel.bot.process.logged("response_url is not Slack's");
    assert_eq!(elsewhere.count("/respond/made-up"), 0);
    assert!(!channel.bot.process.log().contains("/respond/"));
}

#[test]
fn a_failed_redraw_loses_no_move_is_retried_and_holds_up_no_other_channel() {
    let channel = Channel::new();
    channel.click_answered_at("C2", "/respond/hangs");
    channel.click_answered_at("C3", "/respond/broken");
    let flaky = channel.click_answered_at("C1", "/respond/flaky");
    expect(channel.team.response_to(&flaky), "in_channel", true, "takes 5");
    assert!(!channel.bot.process.logged("cannot post an answer").contains("/respond/"));
    eventually("the last retry", || (channel.team.api.count("/respond/broken") == 4).then_some(()));
}

#[test]
fn a_post_that_may_have_arrived_or_must_wait_too_long_is_not_sent_again() {
    for path in ["/respond/hangs", "/respond/gateway", "/respond/closed"] {
        let channel = Channel::new();
        channel.click_answered_at("C1", path);
        channel.bot.process.logged("cannot post an answer");
        assert_eq!(channel.team.api.count(path), 1, "{path}");
    }
}

#[test]
fn a_post_waits_as_long_as_slack_asks() {
    let channel = Channel::new();
    let began = Instant::now();
    let click = channel.click_answered_at("C1", "/respond/limited");
    expect(channel.team.response_to(&click), "in_channel", true, "takes 5");
    assert!(began.elapsed() >= Duration::from_secs(2));
}

#[test]
fn a_click_in_a_private_status_is_shown_to_the_channel() {
    let channel = Channel::new();
    channel.bot.shows("C1 UALICE /ttt <@UBOB>", "New game");
    let status = channel.bot.message("C1 UALICE /ttt status");
    assert_eq!(status["response_type"], "ephemeral");
    expect(channel.response(&channel.click("UALICE", &status, "5")), "in_channel", false, "takes 5");
}

#[test]
fn of_racing_clicks_one_counts_even_between_two_bots() {
    let channel = Channel::new();
    let other = channel.team.bot();
    channel.bot.shows("C1 UALICE /ttt <@UBOB>", "New game");
    for line in ["UALICE /ttt 1", "UBOB /ttt 4", "UALICE /ttt 2"] {
        channel.bot.shows(&format!("C1 {line}"), "takes");
    }
    let board = channel.bot.message("C1 UBOB /ttt 5");
    let clicks = [(); 6].map(|()| channel.click("UALICE", &board, "3"));
    std::thread::scope(|scope| {
        for (click, bot) in clicks.iter().zip([&channel.bot, &other].into_iter().cycle()) {
            scope.spawn(move || bot.send_click(click));
        }
    });
    let redraws = clicks.iter().filter(|click| channel.team.response_to(click)["replace_original"] == true);
    assert_eq!(redraws.count(), 1);
    other.whispers("C1 UBOB /ttt top", "<@UALICE>: 1 won, 0 lost, 0 drawn\n2. <@UBOB>: 0 won, 1 lost");
}

#[test]
fn a_click_that_cannot_be_written_leaves_its_button_good() {
    let channel = Channel::new();
    let board = channel.bot.message("C1 UALICE /ttt <@UBOB>");
    let database = channel.team.database();
    break_writes(&database);
    channel.refuses(&channel.click("UALICE", &board, "5"), "did not happen");
    mend_writes(&database);
    channel.redraws(&channel.click("UALICE", &board, "5"), "takes 5");
}
