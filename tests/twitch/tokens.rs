//! Signing in, and staying signed in.

use crate::bots::{Process, eventually};
use crate::common::{assert_contains, finish};
use crate::fake::{CLIENT_ID, Twitch};
use crate::irc::Connection;

const TOKEN_FILE: &str = "state/twitch-tokens.json";
const LOGIN_FAILED: &str = ":tmi.twitch.tv NOTICE * :Login authentication failed";

impl Twitch {
    fn signed_in() -> Self {
        let twitch = Self::new();
        let run = finish(&mut twitch.command(&["login", "--client-id", CLIENT_ID]), b"");
        assert_eq!(run.status, Some(0), "{run:?}");
        twitch
    }

    fn start_from_file(&self) -> Process {
        Process::start(&mut self.command(&["--channel", "lobby"]))
    }

    fn expire_token(&self) {
        self.account.lock().unwrap().is_expired = true;
    }

    fn refuse_login(&self) {
        Connection::accept(&self.irc).0.send(LOGIN_FAILED);
    }
}

#[track_caller]
fn assert_ends(mut bot: Process, status: i32, advice: &str) {
    let (found, log) = bot.end();
    assert!(found == Some(status) && log.contains(advice) && !log.contains("secret-"), "{found:?} {log}");
}

#[test]
fn login_waits_for_the_user_and_keeps_the_tokens_to_their_owner() {
    let twitch = Twitch::new();
    twitch.account.lock().unwrap().hesitations = 1;
    let run = finish(&mut twitch.command(&["login", "--client-id", CLIENT_ID]), b"");
    for part in ["https://twitch.example/activate", "ABCD1234", "Signed in as goosebot"] {
        assert_contains(&run.stdout, part);
    }
    assert!(!format!("{run:?}").contains("secret-"));
    assert_contains(&twitch.sandbox.read(TOKEN_FILE), "secret-access2");
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(twitch.sandbox.path(TOKEN_FILE).metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
    assert_ends(Process::start(&mut twitch.command(&["login", "--client-id", "other"])), 1, "invalid client");
}

#[test]
fn a_token_is_refreshed_wherever_it_is_refused() {
    let twitch = Twitch::signed_in();
    twitch.expire_token();
    let bot = twitch.start_from_file();
    let mut chat = twitch.admit(1);

    twitch.expire_token();
    chat.answers("alice: #ttt bob", "New game");

    drop(chat);
    twitch.refuse_login();
    twitch.admit(1).answers("alice: #tic 5", "takes 5");
    assert_contains(&twitch.sandbox.read(TOKEN_FILE), "secret-refresh&5");
    assert!(!bot.log().contains("secret-"));
}

#[test]
fn a_token_is_validated_again_while_the_bot_runs() {
    let twitch = Twitch::signed_in();
    twitch.account.lock().unwrap().expires_in = 1;
    let bot = twitch.start_from_file();
    let _chat = twitch.admit(1);
    twitch.expire_token();
    eventually("a refresh", || twitch.sandbox.read(TOKEN_FILE).contains("secret-access3").then_some(()));
    twitch.account.lock().unwrap().is_revoked = true;
    assert_ends(bot, 1, "goose_game twitch login --client-id client1");
}

#[test]
fn two_bots_can_share_the_token_file() {
    let twitch = Twitch::signed_in();
    let _first = twitch.start_from_file();
    let mut chat = twitch.admit(1);
    twitch.expire_token();
    let _second = (Process::start(&mut twitch.command(&["--channel", "other"])), twitch.admit(1));
    chat.answers("alice: #ttt bob", "New game");
    assert_eq!(twitch.account.lock().unwrap().generation, 3);
}

#[test]
fn a_dead_token_ends_the_program_with_what_to_do() {
    let twitch = Twitch::new();
    let bot = twitch.start(&[]);
    twitch.refuse_login();
    assert_ends(bot, 1, "Set TWITCH_TOKEN");

    let (bot, mut chat) = twitch.bot(&[]);
    twitch.expire_token();
    chat.say("alice: #ttt bob");
    assert_ends(bot, 1, "Set TWITCH_TOKEN");
    assert_ends(twitch.start(&[]), 1, "invalid access token. Set TWITCH_TOKEN");

    let twitch = Twitch::signed_in();
    let bot = twitch.start_from_file();
    twitch.refuse_login();
    twitch.refuse_login();
    assert_ends(bot, 1, "Run `goose_game twitch login");
}

#[test]
fn a_token_that_is_missing_damaged_or_too_weak_is_named() {
    let twitch = Twitch::new();
    assert_ends(twitch.start_from_file(), 2, "or set TWITCH_TOKEN");
    std::fs::create_dir_all(twitch.sandbox.path("state")).unwrap();
    twitch.sandbox.write(TOKEN_FILE, "\"secret-access0\"");
    assert_ends(twitch.start_from_file(), 2, "is damaged");
    twitch.account.lock().unwrap().scopes = vec!["chat:read"];
    assert_ends(twitch.start(&[]), 1, "lacks the scope chat:edit");
}

#[test]
fn login_says_that_a_confidential_application_must_be_public() {
    let twitch = Twitch::new();
    twitch.account.lock().unwrap().is_confidential = true;
    let run = finish(&mut twitch.command(&["login", "--client-id", CLIENT_ID]), b"");
    assert_eq!(run.status, Some(1));
    assert_contains(&run.stderr, "must be Public");
    assert!(!twitch.sandbox.path(TOKEN_FILE).exists());

    let earlier = Twitch::signed_in();
    earlier.account.lock().unwrap().is_confidential = true;
    earlier.expire_token();
    assert_ends(earlier.start_from_file(), 1, "must be Public");
}

#[test]
fn a_bot_waits_for_the_refresh_that_another_has_begun() {
    let twitch = Twitch::signed_in();
    twitch.expire_token();
    let generation = || twitch.account.lock().unwrap().generation;
    let before = generation();
    let delay = twitch.delay.lock().unwrap();
    let _first = twitch.start_from_file();
    eventually("the refresh", || (generation() > before).then_some(()));
    let second = twitch.start_from_file();
    second.logged("waiting for another bot's refresh");
    drop(delay);
    let _both = [twitch.admit(1), twitch.admit(1)];
    assert_eq!(generation(), before + 1);
}

#[test]
fn each_wording_of_a_refused_login_is_understood() {
    let twitch = Twitch::new();
    for notice in
        ["Invalid NICK", "Improperly formatted AUTH", "Improperly formatted auth", "Login unsuccessful"]
    {
        let bot = twitch.start(&[]);
        Connection::accept(&twitch.irc).0.send(format!(":tmi.twitch.tv NOTICE * :{notice}"));
        assert_ends(bot, 1, &format!("{notice}. Set TWITCH_TOKEN"));
    }
}
