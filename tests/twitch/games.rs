//! Playing.

use std::collections::HashSet;

use crate::fake::Twitch;
use crate::irc::message;

#[test]
fn tic_tac_toe_is_played_to_a_win_whatever_clients_add_to_a_message() {
    let twitch = Twitch::new();
    let (_bot, mut chat) = twitch.bot(&[]);
    assert_eq!(
        chat.answers("alice: #TicTacToe BOB", ""),
        "#lobby :New game of tic-tac-toe. @alice is X, @bob is O [ 1 2 3 | 4 5 6 | 7 8 9 ] It is @alice's turn (X)"
    );
    chat.answers("alice: #tic 1 \u{34F}", "@alice takes 1");
    chat.send(message("reply-parent-msg-id=m0", "bob: @GooseBot #tic 5"));
    chat.hears("@bob takes 5");
    chat.answers("alice: #tic   2\u{2800}", "@alice takes 2");
    chat.send(message("user-id=id-bob", "robert: #tic 4"));
    chat.hears("@robert takes 4");
    chat.answers("carol: #board", "@alice is X, @robert is O [ X X 3 | O O 6 | 7 8 9 ] It is @alice's turn");
    chat.answers("alice: #tic 3", "[ X X X | O O 6 | 7 8 9 ] @alice Wins!!");

    chat.answers("alice: #ttt @bob", "New game");
    assert!(chat.answers("alice: #leave \u{E0000}", "@alice gives up").ends_with("@bob Wins!!"));
}

#[test]
fn each_refusal_has_its_own_message_and_changes_nothing() {
    let twitch = Twitch::new();
    let (_bot, mut chat) = twitch.bot(&[]);
    for command in ["#tic 5", "#tic", "#roll", "#board"] {
        chat.answers(&format!("alice: {command}"), "@alice There is no game");
    }
    for name in ["@", "@????", "@たろう", "_bob", "a-b", &"b".repeat(26), "/ban"] {
        chat.answers(&format!("alice: #ttt {name}"), "That is not a name");
    }
    let steps = [
        ("alice: #leave", "There is no game"),
        ("alice: #ttt", "Name who you want to play with: #ttt @name"),
        ("alice: #goose snakes", "Name who you want to play with: #goose @name"),
        ("alice: #goose @bob .me", "That is not a name"),
        ("alice: #goose a b c d e f g h i j", "at most 10 players"),
        ("alice: #ttt nobody", "Twitch knows no user"),
        ("alice: #ttt @Alice", "yourself"),
        ("alice: #ttt @bob", "New game"),
        ("alice: #tic 5", "takes 5"),
        ("carol: #ttt @dave", "already running"),
        ("alice: #tic 1", "not your turn"),
        ("bob: #tic", "Which field?"),
        ("bob: #tic 10", "from 1 to 9"),
        ("bob: #tic 5", "is taken by @alice"),
        ("bob: #roll", "is tic-tac-toe"),
        ("carol: #leave", "not a player"),
        ("alice: #endgame", "Only the broadcaster or a moderator"),
        ("lobby: #prefix /", "A prefix is"),
    ];
    let sentences: HashSet<_> = steps
        .iter()
        .map(|(line, part)| chat.answers(line, part).splitn(3, ' ').last().unwrap().to_owned())
        .collect();
    assert_eq!(sentences.len(), steps.len());
    chat.answers("bob: #tic five", "from 1 to 9");
    chat.answers("carol: #board", "[ 1 2 3 | 4 X 6 | 7 8 9 ] It is @bob's turn");
    assert_eq!(twitch.http.count("/helix/users"), 2, "only a well-formed name that could play is looked up");
}

#[test]
fn a_channel_joins_plays_again_and_keeps_standings_by_id() {
    let twitch = Twitch::new();
    let (_bot, mut chat) = twitch.bot(&[]);
    chat.answers("alice: #ttt open", "#join");
    chat.answers("carol: #ttt @dave", "is on offer");
    chat.answers("bob: #join", "@alice is X, @bob is O");
    chat.answers("alice: #ttt 5", "@alice takes 5");
    chat.answers("bob: ＃tic １", "@bob takes 1");
    chat.answers("alice: #ttt tpo", "Did you mean #ttt top?");
    chat.send(message("user-id=id-bob", "robert: #leave"));
    chat.hears("@alice Wins!!");
    chat.answers("carol: #ttt top", "1. @alice 1-0-0, 2. @robert 0-1-0");
    chat.answers("alice: #ttt rematch", "@robert is X, @alice is O");
    assert_eq!(twitch.http.count("/helix/users"), 0);

    chat.answers("lobby: #endgame", "ends the game");
    chat.answers("alice: #goose open", "offers");
    chat.answers("alice: #ttt bob", "New game");
}

#[test]
fn other_chat_gets_no_answer() {
    let twitch = Twitch::new();
    let (_bot, mut chat) = twitch.bot(&[]);
    for text in
        ["hello", "#tictac", "#goosebumps", "##help", "!help", "help", "# help", "@bob #help", "#", "é#help"]
    {
        chat.say(&format!("alice: {text}"));
    }
    ["#join", "#start", "#skip", "#top"].iter().for_each(|text| chat.say(&format!("alice: {text}")));
    chat.say("elsewhere alice: #help");
    chat.is_quiet();
}

#[test]
fn the_bots_name_is_the_computer_except_on_the_broadcasters_own_account() {
    let twitch = Twitch::new();
    let _bot = twitch.start(&["--channel", "#goosebot"]);
    let mut chat = twitch.admit(2);
    chat.answers("alice: #ttt @GooseBot", "Computer is O");
    chat.answers("alice: #tic 1", "Computer takes 5");
    chat.answers("goosebot alice: #ttt @goosebot", "@goosebot is O");
    chat.answers("goosebot alice: #tic 1", "It is @goosebot's turn");
    chat.answers("goosebot goosebot: #leave", "@alice Wins!!");
    chat.answers("goosebot alice: #ttt computer", "Computer is O");
}

#[test]
fn the_broadcaster_and_moderators_end_games_and_set_the_prefix() {
    let twitch = Twitch::new();
    let (_bot, mut chat) = twitch.bot(&[]);
    for tags in ["mod=1", "badges=subscriber/3,moderator/1", "badges=lead_moderator/1", "user-id=id-lobby"] {
        chat.answers("alice: #ttt @bob", "New game");
        chat.send(message(tags, "carol: #endgame"));
        chat.hears("@carol ends the game");
    }
    chat.send(message("badges=vip/1", "carol: #prefix !"));
    chat.hears("Only the broadcaster");
    for prefix in ["", ".", "/!", "@", "!!!!", "go", "¡"] {
        chat.answers(&format!("lobby: #prefix {prefix}"), "A prefix is");
    }
    chat.answers("lobby: #prefix !", "The prefix is now !");
    chat.say("alice: #help");
    chat.answers("alice: !board", "Start one with !ttt @name");
}

#[test]
fn a_full_table_of_the_longest_names_plays_goose_in_single_messages() {
    let twitch = Twitch::new();
    let (_bot, mut chat) = twitch.bot(&[]);
    let names: Vec<_> = (0..10).map(|seat| format!("{seat}").repeat(25)).collect();
    let mut said =
        chat.answers(&format!("{}: #goose classic {}", names[0], names[1..].join(" ")), "is on Start");
    chat.answers(&format!("{}: #roll", names[1]), "not your turn");
    for _ in 0..40 {
        let Some(next) = said.strip_suffix("'s turn") else { break };
        said = chat.answers(&format!("{}: #roll", next.rsplit_once('@').unwrap().1), "");
        assert_eq!(said.split_once("[ ").unwrap().1.matches(" is on ").count(), 10, "{said}");
        assert!(said.ends_with("'s turn") || said.ends_with("Wins!!"), "{said}");
    }
}

#[test]
fn a_failure_of_the_api_is_not_blamed_on_the_name() {
    let twitch = Twitch::new();
    let (_bot, mut chat) = twitch.bot(&[]);
    chat.answers("alice: #ttt unavailable", "could not check");
    assert_eq!(twitch.http.count("/helix/users"), 2, "a 503 is tried again once");
    chat.answers("alice: #ttt limited", "could not check");
    chat.answers("alice: #ttt bob", "could not check");
    assert_eq!(twitch.http.count("/helix/users"), 3, "the rate limit is kept");
}

#[test]
fn a_lookup_that_hangs_holds_up_no_other_channel() {
    let twitch = Twitch::new();
    let _bot = twitch.start(&["--channel", "slow"]);
    let mut chat = twitch.admit(2);
    chat.say("slow alice: #ttt hangs");
    (0..500).for_each(|_| chat.say("slow bob: #tic 5"));
    chat.answers("alice: #ttt bob", "#lobby :New game");
    chat.hears("#slow :@alice I could not check");
}

#[test]
fn a_long_thought_holds_up_no_other_channel() {
    let twitch = Twitch::new();
    let _bot = twitch.start(&["--channel", "slow"]);
    let mut chat = twitch.admit(2);
    for text in ["computer", "1", "4", "6", "2"] {
        chat.answers(&format!("slow alice: #four {text}"), "'s turn");
    }
    chat.say("slow alice: #tic 4");
    chat.answers("alice: #board", "#lobby :@alice There is no game");
    chat.hears("#slow :@alice drops a disc in column 4. Computer drops");
}

#[test]
fn a_flood_during_a_slow_lookup_costs_no_players_move() {
    for flood in ["alice: #board", "carol: #tic 1", "bob: #roll"] {
        let twitch = Twitch::new();
        let (_bot, mut chat) = twitch.bot(&[]);
        let delay = twitch.delay.lock().unwrap();
        chat.say("alice: #ttt bob");
        (0..200).for_each(|_| chat.say(flood));
        chat.say("alice: #tic 5");
        // The bot reads in order, so it has taken all of that when it answers this.
        chat.send("PING :tmi.twitch.tv");
        assert_eq!(chat.read(), "PONG :tmi.twitch.tv");
        drop(delay);
        chat.hears("New game");
        while !chat.hear().contains("@alice takes 5") {}
    }
}
