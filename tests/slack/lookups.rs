//! Who may be invited, and what happens when Slack does not say.

use crate::bots::{eventually, now};
use crate::fake::{Answer, Bot, SIGNING_SECRET, Team, form, signed};

#[test]
fn a_member_is_found_however_they_are_named() {
    let team = Team::new();
    let bot = team.bot();
    for (name, player) in [
        ("bob", "<@UBOB>"),
        ("@BOB", "<@UBOB>"),
        ("<@UBOB>", "<@UBOB>"),
        ("<@WGRID|someone else>", "<@WGRID>"),
        ("carol", "<@UCAROL>"),
        ("@IŞIK", "<@UISIK>"),
        ("computer", "Computer"),
        ("@goosebot", "Computer"),
        ("<@UGOOSE>", "Computer"),
    ] {
        bot.shows(&format!("C1 UALICE /ttt {name}"), &format!("{player} is O"));
        bot.shows("C1 UALICE /ttt endgame", "ends the game");
    }
    assert_eq!(team.api.count("/api/users.list"), 3, "the three pages are read once");
}

#[test]
fn only_a_member_can_be_invited() {
    let team = Team::new();
    let bot = team.bot();
    for name in ["gone", "robot", "slackbot", "outsider", "stranger", "invited", "nobody"] {
        bot.whispers(&format!("C1 UALICE /ttt @{name}"), "is not in this team");
        bot.whispers(&format!("C1 UALICE /goose <@UBOB> <@U{}>", name.to_uppercase()), "is not in this team");
    }
    bot.whispers("C1 UALICE /ttt @sam", "fits several people");
}

#[test]
fn a_lookup_that_hangs_is_given_up_and_holds_up_nobody() {
    let team = Team::new();
    let bot = team.bot();
    std::thread::scope(|scope| {
        let slow = scope.spawn(|| bot.whispers("C1 UALICE /ttt <@UHANGS>", "could not check"));
        eventually("the lookup", || (team.api.count("/api/users.info") == 1).then_some(()));
        bot.shows("C2 UALICE /ttt <@UBOB>", "New game");
        slow.join().unwrap();
    });
    bot.process.logged("did not answer in time");
    let log = bot.process.log();
    assert!(log.find("slack/T1/C2").unwrap() < log.find("did not answer in time").unwrap(), "{log}");
}

#[test]
fn a_failure_of_slack_is_not_blamed_on_the_invitee_and_its_rate_limit_is_kept() {
    let team = Team::new();
    let bot = team.bot();
    for user in ["UBROKEN", "ULIMITED", "UBOB"] {
        bot.whispers(&format!("C1 UALICE /ttt <@{user}>"), "could not check");
    }
    assert_eq!(team.api.count("/api/users.info"), 2);
    bot.shows("C1 UALICE /ttt computer", "New game");
    bot.shows("C1 UALICE /ttt 1", "Computer takes 5");
}

#[test]
fn a_bad_bot_token_is_named_in_the_log_at_the_start() {
    let team = Team::new();
    let bot = Bot::start(team.http_command().env("SLACK_BOT_TOKEN", "xoxb-revoked"));
    assert!(bot.process.logged("`invalid_auth`").contains("SLACK_BOT_TOKEN"));
    bot.whispers("C1 UALICE /ttt bob", "could not check");
    assert!(!bot.process.log().contains("xoxb-revoked"));
}

#[test]
fn nobody_is_looked_up_for_a_command_that_is_refused_anyway() {
    let team = Team::new();
    let bot = team.bot();
    let start = form("C1 UALICE /ttt <@UBOB>");
    let headers = signed(SIGNING_SECRET, now(), &start);
    assert!(Answer::from_response(&bot.post(&headers, &start)).is_public);

    bot.whispers("C1 UCAROL /goose <@UBOB> <@USAM1> @alice", "already running");
    bot.whispers("C1 UCAROL /goose bob", "already running");
    bot.whispers("C1 UCAROL /ttt stauts", "already running");
    bot.whispers("C2 UCAROL /goose <@UBOB> <@UCAROL>", "yourself");
    bot.shows("C1 UCAROL /ttt endgame", "ends the game");
    assert!(Answer::from_response(&bot.post(&headers, &start)).text.contains("already been carried out"));
    assert_eq!(["/api/users.info", "/api/users.list"].map(|path| team.api.count(path)), [1, 0]);
}

#[test]
fn a_mistyped_command_gets_the_nearest_one_whatever_the_lookup_says() {
    let team = Team::new();
    let hint = "Did you mean `/ttt status`?";
    let failing = Bot::start(team.http_command().env("SLACK_BOT_TOKEN", "xoxb-revoked"));
    assert!(failing.whispers("C1 UALICE /ttt stauts", hint).contains("could not check"));
    let bot = team.bot();
    bot.shows("C1 UALICE /ttt computer", "New game");
    assert!(bot.whispers("C1 UALICE /ttt stauts", hint).contains("already running"));
    assert!(bot.whispers("C2 UALICE /ttt stauts", hint).contains("nobody in this team"));
}
