//! Playing.

use std::collections::HashSet;

use crate::bots::rows;
use crate::common::assert_contains;
use crate::fake::{Answer, Bot, Click, Team, buttons, fields};

#[test]
fn tic_tac_toe_is_played_to_a_win_and_to_a_draw() {
    let team = Team::new();
    let bot = team.bot();
    assert_eq!(
        bot.shows("C1 UALICE /ttt <@UBOB|bob>", ""),
        "New game of tic-tac-toe. <@UALICE> is X, <@UBOB> is O\n1️⃣ 2️⃣ 3️⃣\n4️⃣ 5️⃣ 6️⃣\n7️⃣ 8️⃣ 9️⃣\nIt is <@UALICE>'s turn (X)"
    );
    for line in ["UALICE /ttt 1", "UBOB /ttt 4 and no regrets", "UALICE /ttt \u{A0}2", "UBOB /ttt 5"] {
        bot.shows(&format!("C1 {line}"), "'s turn");
    }
    assert_eq!(
        bot.shows("C1 UALICE /ttt 3", ""),
        "<@UALICE> takes 3\n❌ ❌ ❌\n⭕ ⭕ 6️⃣\n7️⃣ 8️⃣ 9️⃣\n<@UALICE> Wins!!"
    );

    bot.shows("C1 UBOB /ttt <@UALICE>", "<@UBOB> is X");
    for (field, user) in [1, 2, 3, 5, 4, 6, 8, 7].into_iter().zip(["UBOB", "UALICE"].iter().cycle()) {
        bot.shows(&format!("C1 {user} /ttt {field}"), "'s turn");
    }
    bot.shows("C1 UBOB /ttt 9", "It is a draw");
    bot.whispers("C1 UBOB /ttt status", "There is no game");
}

#[test]
fn each_refusal_is_private_has_its_own_message_and_changes_nothing() {
    let team = Team::new();
    let bot = team.bot();
    bot.shows("C1 UALICE /ttt <@UBOB>", "New game");
    bot.shows("C1 UALICE /ttt 5", "takes 5");
    let before = bot.whispers("C1 UCAROL /ttt status", "It is <@UBOB>'s turn (O)");
    let refusals = [
        ("C1 UCAROL /ttt <@UBOB>", "already running"),
        ("C2 UALICE /ttt 5", "There is no game"),
        ("C2 UALICE /ttt <@UNOBODY>", "is not in this team"),
        ("C2 UALICE /ttt <@UALICE>", "yourself"),
        ("C1 UALICE /ttt 1", "not your turn"),
        ("C1 UCAROL /ttt 1", "not a player"),
        ("C1 UBOB /ttt 5", "Field 5 is taken by <@UALICE>"),
        ("C1 UBOB /ttt 99999999999999999999", "no such field"),
        ("C1 UBOB /ttt 1,2", "did not understand `1,2`"),
        ("C1 UBOB /ttt statuses", "Did you mean `/ttt status`?"),
        ("C1 UBOB /chess e4", "did not understand `/chess`"),
        ("C1 UBOB /goose roll", "is tic-tac-toe"),
        ("C2 UBOB /goose classic", "Name who"),
        (&format!("C2 UBOB /goose {}", "<@UALICE> ".repeat(640)), "at most 64 players"),
    ];
    let messages: HashSet<_> = refusals.iter().map(|(line, part)| bot.whispers(line, part)).collect();
    assert_eq!(messages.len(), refusals.len());
    assert_eq!(bot.whispers("C1 UCAROL /ttt status", ""), before);
    bot.whispers("C2 UCAROL /ttt endgame", "There is no game");
}

#[test]
fn a_player_can_give_up_and_anyone_can_end_the_game() {
    let team = Team::new();
    let bot = team.bot();
    bot.shows("C1 UALICE /ttt <@UBOB>", "New game");
    bot.whispers("C1 UCAROL /ttt leave", "not a player");
    assert!(bot.shows("C1 UBOB /ttt LEAVE", "<@UBOB> gives up").ends_with("<@UALICE> Wins!!"));
    bot.shows("C1 UALICE /ttt <@UBOB>", "New game");
    bot.shows("C1 UCAROL /ttt endgame", "<@UCAROL> ends the game");
    assert_eq!(rows(&team.database(), "games"), 0);
}

#[test]
fn goose_has_strict_turns_and_only_the_game_throws() {
    let team = Team::new();
    let bot = team.bot();
    let started = "New Goose game on kata; players: <@UALICE>, <@UBOB>, <@UCAROL>\nIt is <@UALICE>'s turn";
    bot.shows("C1 UALICE /goose <@UBOB|Bob the second>, @carol <@UBOB>", started);
    bot.shows("C2 UALICE /goose <@UBOB> <@UCAROL>", started);
    bot.whispers("C1 UBOB /goose roll", "not your turn");
    bot.whispers("C1 UALICE /ttt 5", "is Goose");
    let thrown = bot.shows("C2 UALICE /goose roll", "rolls");
    assert_eq!(bot.shows("C1 UALICE /goose roll 6 6", "rolls"), thrown + "\nI ignored `6 6`");
    bot.whispers("C1 USAM1 /goose status", "<@UBOB> is on Start");
    let board = bot.whispers("C1 USAM1 /goose board", "63 WIN");
    let (picture, players) = board.rsplit_once("```").unwrap();
    assert!(!picture.contains(['<', '>']) && players.contains("[#2] <@UBOB> on Start"), "{board}");

    bot.shows("C1 UBOB /goose leave", "It is <@UCAROL>'s turn");
    bot.whispers("C1 UBOB /goose roll", "not a player");
    let mut turns = ["UCAROL", "UALICE"].iter().cycle().take(2000);
    assert!(turns.any(|user| bot.shows(&format!("C1 {user} /goose roll"), "rolls").ends_with("Wins!!")));
    bot.shows("C1 UALICE /goose Classic <@UBOB>", "New Goose game on classic");
}

/// The last move leaves the computer one of its hardest positions. Only a fast machine answers it at once.
#[test]
fn a_long_thought_is_answered_in_time_and_holds_up_no_other_channel() {
    let team = Team::new();
    let bot = team.bot();
    for text in ["computer", "1", "4", "6", "2"] {
        bot.shows(&format!("C1 UALICE /four {text}"), "'s turn");
    }
    let mut command = fields("C1 UALICE /four 4");
    command["response_url"] = format!("{}/respond/slow", team.api.url).into();
    let mut answer = bot.answer_form(&serde_urlencoded::to_string(&command).unwrap());
    bot.shows("C2 UBOB /four computer", "New game");
    bot.shows("C2 UBOB /four 4", "Computer drops");
    if !answer.is_public {
        assert_contains(&answer.text, "The computer is thinking");
        answer = Answer::of(&team.response_to(&Click(command)));
    }
    assert!(answer.is_public, "{answer:?}");
    assert_contains(&answer.text, "<@UALICE> drops a disc in column 4. Computer drops");
    let grid = |text: &str| text.split_once('\n').unwrap().1.to_owned();
    assert_eq!(grid(&bot.whispers("C1 UBOB /four status", "")), grid(&answer.text));
}

#[test]
fn help_is_for_the_caller_and_is_what_no_text_means() {
    let team = Team::new();
    let bot = team.bot();
    let help = bot.whispers("C1 UALICE /ttt help", "`/ttt endgame`");
    assert_eq!(bot.answer_form("team_id=T1&channel_id=C1&user_id=UALICE&command=%2Fttt&text=+++").text, help);
    bot.whispers("C1 UALICE /goose", "kata, classic, snakes");
}

#[test]
fn replies_refusals_and_buttons_are_in_the_language_of_the_flag() {
    let team = Team::new();
    let bot = Bot::start(team.http_command().args(["--lang", "de"]));
    bot.whispers("C1 UALICE /ttt @sam", "Mehrere Personen heißen `sam`");
    let started = bot.message("C1 UALICE /goose <@UBOB>");
    assert_eq!(buttons(&started).next().unwrap()["text"]["text"], "Würfeln");
    let click = team.click("C1 UALICE roll", &started);
    bot.send_click(&click);
    assert!(team.response_to(&click)["text"].as_str().unwrap().starts_with("<@UALICE> würfelt"));
}

#[test]
fn nothing_typed_comes_back_as_markup() {
    let team = Team::new();
    let bot = team.bot();
    bot.whispers("C1 UALICE /ttt <!channel>", "`&lt;!channel&gt;`");
    bot.whispers("C1 UALICE /ttt &lt;!here&gt;&amp;", "`&lt;!here&gt;&amp;`");
    for text in ["<@UBOB><!everyone>", "<@!channel>", "`<!subteam^S1>`", "<@UBOB|<!channel>>", "@channel"] {
        let answer = bot.answer(&format!("C1 UALICE /goose {text}"));
        assert!(
            !answer.is_public && !answer.text.contains("<!") && !answer.text.contains("@channel"),
            "{answer:?}"
        );
    }
}

#[test]
fn people_are_their_ids_and_a_grid_channel_is_one_channel() {
    let team = Team::new();
    let bot = team.bot();
    let answer = |line, team: &str, name: &str| {
        let mut fields = fields(line);
        (fields["team_id"], fields["enterprise_id"], fields["user_name"]) =
            (team.into(), "E1".into(), name.into());
        bot.answer_form(&serde_urlencoded::to_string(fields).unwrap()).text
    };
    assert!(answer("C1 USAM1 /ttt <@USAM2|sam>", "T1", "sam").contains("<@USAM1> is X, <@USAM2> is O"));
    assert!(answer("C1 USAM2 /ttt 1", "T1", "sam").contains("not your turn"));
    assert!(answer("C1 usam1 /ttt 1", "T1", "sam").contains("not a player"));
    assert!(answer("C1 USAM1 /ttt 1", "T3", "samuel").contains("<@USAM1> takes 1"));
    bot.whispers("C1 USAM1 /ttt status", "There is no game");
}
