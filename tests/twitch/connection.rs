//! The IRC connection.

use crate::common::{assert_contains, finish};
use crate::fake::Twitch;
use crate::irc::message;

#[test]
fn a_ping_is_answered_and_nonsense_is_ignored() {
    let twitch = Twitch::new();
    let (_bot, mut chat) = twitch.bot(&[]);
    for nonsense in
        [&b""[..], b"@", b":", b"PRIVMSG", b"PRIVMSG #lobby :#help", b"\xFF\xFE \0", b"@a=\\ NOTICE"]
    {
        chat.send(nonsense);
    }
    chat.say("alice: #ttt bob\rQUIT");
    chat.send("PING :tmi.twitch.tv");
    assert_eq!(chat.read(), "PONG :tmi.twitch.tv");
    chat.is_quiet();
}

#[test]
fn a_game_goes_on_after_a_reconnect_and_a_dropped_connection() {
    let twitch = Twitch::new();
    let (bot, mut first) = twitch.bot(&[]);
    first.answers("alice: #goose computer", "New Goose game");
    let roll = message("", "alice: #roll");
    first.send(&roll);
    first.hears("@alice rolls");
    first.send(":tmi.twitch.tv RECONNECT");

    let mut second = twitch.admit(1);
    assert_eq!(bot.logged("asks for a new connection"), "", "it needs no pause");
    second.send(&roll);
    second.is_quiet();
    drop(second);
    twitch.admit(1).answers("alice: #roll", "@alice rolls");
}

#[test]
fn shared_chat_starts_one_game_in_the_source_room() {
    let twitch = Twitch::new();
    let _bot = twitch.start(&["--channel", "other"]);
    let mut chat = twitch.admit(2);
    for room in ["lobby", "other"] {
        chat.send(message("source-id=s1;source-room-id=id-other", &format!("{room} alice: #ttt @bob")));
    }
    chat.hears("#other :New game");
    chat.answers("alice: #board", "#lobby :@alice There is no game");
}

#[test]
fn no_reply_is_lost_to_the_duplicate_rule() {
    let twitch = Twitch::new();
    let bot = twitch.start(&[]);
    let mut chat = twitch.welcome();
    chat.admit(false);
    let first = chat.answers("bob: #tic 5", "There is no game");
    chat.send("@msg-id=msg_duplicate :tmi.twitch.tv NOTICE #lobby :Your message is identical");
    assert_eq!(chat.hear(), format!("{first} (again)"));
    bot.logged("Your message is identical");
    assert_eq!(chat.answers("bob: #tic 5", ""), first);
    assert_eq!(chat.answers("bob: #tic 5", ""), format!("{first} (again)"));
}

#[test]
fn a_result_gets_through_a_flood_before_the_next_game_starts() {
    let twitch = Twitch::new();
    let bot = twitch.start(&[]);
    let mut chat = twitch.welcome();
    chat.admit(false);
    chat.answers("alice: #ttt bob", "New game");
    // Slow mode makes all that the bot has to say pile up, until it is made a moderator.
    chat.send("@slow=600 :tmi.twitch.tv ROOMSTATE #lobby");
    for line in ["alice: #tic 1", "bob: #tic 4", "alice: #tic 2", "bob: #tic 5", "alice: #tic 3"] {
        (0..200).for_each(|viewer| chat.say(&format!("viewer{viewer}: #tic 9")));
        chat.say(line);
    }
    chat.say("carol: #ttt dave");
    bot.logged("kind=Result");
    assert_eq!(twitch.http.count("/helix/users"), 1);

    chat.send("@mod=1 :tmi.twitch.tv USERSTATE #lobby");
    for part in ["takes 1", "takes 4", "takes 2", "takes 5", "@alice Wins!!", "@carol is X"] {
        chat.hears(part);
    }
}

#[test]
fn bad_flags_are_refused_with_the_cause() {
    let twitch = Twitch::new();
    let crowd: Vec<_> = (0..101).map(|number| format!("--channel=c{number}")).collect();
    for (flags, cause) in [
        (vec![], "--channel"),
        (vec!["--channel", "a b"], "a Twitch name has"),
        (vec!["--channel", "lobby", "--expire-after", "0"], "--expire-after"),
        (crowd.iter().map(String::as_str).collect(), "at most 100 channels"),
    ] {
        let run = finish(twitch.command(&flags).env("TWITCH_TOKEN", "any"), b"");
        assert_eq!(run.status, Some(2));
        assert_contains(&run.stderr, cause);
    }
}

#[cfg(unix)]
#[test]
fn sigterm_stops_it_cleanly() {
    let twitch = Twitch::new();
    let (mut bot, mut chat) = twitch.bot(&[]);
    chat.answers("alice: #ttt bob", "New game");
    bot.terminate();
    let (status, log) = bot.end();
    assert!(status == Some(0) && !log.contains("secret-"), "{log}");
    assert!(!twitch.sandbox.path("state/chat.db-wal").exists());
}
