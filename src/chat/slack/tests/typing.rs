use crate::chat::tests::TestChannel;

#[test]
fn a_field_is_read_through_formatting_and_in_any_script() {
    for five in ["*5*", "`5`", "_5_", ":five:", "5️⃣", "５", "٥", "\u{200F}5", "5."] {
        let mut channel = TestChannel::default();
        channel.plays("ann /ttt @bob");
        channel.shows(&format!("ann /ttt {five}"), "<@ann> takes 5");
    }
}

#[test]
fn so_are_commands_and_names() {
    TestChannel::default().whispers("ann /ttt *help*", "*Tic-tac-toe*");
    for bob in ["*<@bob|Bob>*", "<@bob>,", "@bob,", "*@bob*!", "＠ｂｏｂ", "\u{200E}bob"] {
        TestChannel::default().shows(&format!("ann /ttt {bob}"), "<@bob> is O");
    }
    TestChannel::default()
        .shows("ann /goose _Classic @bob，@cy_", "classic; players: <@ann>, <@bob>, <@cy>\n");
}

#[test]
fn a_level_is_told_if_it_is_asked_for() {
    for (text, ending) in [
        ("easy", "O. Computer plays at level easy\n"),
        ("computer MEDIUM", "O. Computer plays at level medium\n"),
        ("@goosebot easy", "O. Computer plays at level easy\n"),
        ("computer", "Computer is O\n"),
        ("easy @goosebot", "O. Computer plays at level easy\n"),
    ] {
        TestChannel::default().shows(&format!("ann /ttt {text}"), ending);
    }
}

#[test]
fn a_commands_word_is_a_name_only_after_an_at_sign() {
    for word in ["top", "easy", "spanish", "open", "roll"] {
        TestChannel::default().shows(&format!("ann /goose @{word}"), &format!("<@ann>, <@{word}>"));
    }
    let mut channel = TestChannel::default();
    channel.whispers("ann /goose @bob top", "type @top");
    channel.whispers("ann /goose easy", "type @easy");
    channel.whispers("ann /ttt roll", "There is no game");
    channel.plays("ann /ttt @bob");
    channel.whispers("ann /ttt rmatch", "when it has ended. Did you mean `/ttt rematch`?");
    channel.whispers("ann /ttt he!p", "Did you mean `/ttt help`?");
    assert!(channel.whispers("ann /ttt @rmatch", "").text.starts_with("A game is already running"));
}

#[test]
fn the_rules_are_those_of_the_game_in_play_unless_a_board_is_named() {
    let mut channel = TestChannel::default();
    channel.whispers("ann /ttt rules", "Three in a row");
    channel.whispers("ann /goose rules", "Goose on kata");
    channel.plays("ann /goose spanish @bob");
    channel.whispers("cy /ttt rules", "Pozo");
    channel.whispers("cy /goose rules snakes", "Goose on snakes");
}

#[test]
fn no_game_begins_if_a_word_may_have_asked_for_another() {
    let mut channel = TestChannel::default();
    for (text, refusal) in [
        ("computer esay", "no such level, so no game has begun"),
        ("@goosebot meduim", "Did you mean `/ttt medium`?"),
        ("computer best", "The computer plays at easy, medium"),
        ("easy @bob", "Only the computer has a level"),
        ("@bob easy", "Only the computer has a level"),
        ("@bob <@cy>", "one opponent"),
        ("@bob and @cy", "one opponent"),
        ("@bob computer", "one opponent"),
        ("easy medium", "at most one level"),
        ("computer easy medium", "at most one level"),
    ] {
        channel.whispers(&format!("ann /ttt {text}"), refusal);
        channel.whispers("ann /ttt status", "There is no game");
    }
}

#[test]
fn every_command_names_the_words_that_it_ignores() {
    let mut channel = TestChannel::default();
    let lines = "ann /ttt help; ann /ttt top; ann /ttt rules; ann /goose rules snakes; ann /ttt open; ann /ttt endgame; \
        ann /goose open classic; bob /goose join; ann /goose start; ann /goose roll; ann /goose skip; cy /goose status; \
        cy /goose board; bob /goose leave; bob /goose rematch; cy /ttt endgame; ann /ttt @bob; ann /ttt 5";
    for line in lines.split("; ") {
        channel.time += 60;
        let reply = channel.types(&format!("{line} this <week>"));
        let note = "I ignored `this &lt;week&gt;`";
        assert!(reply.text.ends_with(note), "{line}: {reply:?}");
        assert!(reply.panel.is_none_or(|panel| panel.sections.last().unwrap() == note), "{line}");
    }
}

#[test]
fn the_commands_of_a_quiz_are_explained_and_still_serve_as_names() {
    for word in ["answer", "reveal", "right", "wrong"] {
        let mut channel = TestChannel::default();
        channel.shows(&format!("ann /goose {word}"), &format!("<@ann>, <@{word}>"));
        for text in ["", " Paris", " 42"] {
            channel.whispers(&format!("ann /goose {word}{text}"), "have no questions");
        }
    }
}
