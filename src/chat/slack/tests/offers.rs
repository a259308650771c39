use crate::chat::tests::TestChannel;

#[test]
fn tic_tac_toe_begins_with_the_first_to_join() {
    let mut channel = TestChannel::default();
    channel.whispers("bob /ttt join", "No game is on offer");
    channel.shows("ann /ttt open", "<@ann> offers a game of tic-tac-toe");
    channel.whispers("ann /ttt join", "a seat already");
    channel.whispers("ann /ttt 5", "has not begun");
    channel.shows("bob /ttt join", "<@ann> is X, <@bob> is O");
    channel.whispers("cy /ttt join", "already running");
    channel.whispers("cy /ttt open", "already running");
}

#[test]
fn goose_begins_when_its_opener_starts_it_or_the_table_is_full() {
    let mut channel = TestChannel::default();
    channel.whispers("ann /goose open nowhere", "no such board");
    channel.whispers("ann /goose rules spansh", "no such board");
    channel.shows("ann /goose open French", "Goose on french");
    channel.whispers("ann /goose start", "Nobody has joined");
    channel.shows("bob /goose join", "Players: <@ann>, <@bob>");
    channel.whispers("bob /goose start", "Only <@ann>");
    channel.whispers("ann /goose @cy", "is on offer");
    channel.whispers("cy /goose rules", "Goose on french");
    channel.shows("ann /goose start", "New Goose game on french; players: <@ann>, <@bob>");

    channel.plays("ann /goose endgame; ann /goose open");
    (2..64).for_each(|seat| drop(channel.shows(&format!("u{seat} /goose join"), "joins")));
    channel.shows("last /goose join", "<@u63>, <@last>\nIt is <@ann>'s turn");
}

#[test]
fn an_offer_lapses_after_ten_minutes_whoever_has_joined() {
    let mut channel = TestChannel::default();
    channel.shows("ann /goose open", "10 minutes");
    channel.time = 599;
    channel.shows("bob /goose join", "joins");
    channel.time = 600;
    channel.whispers("ann /goose start", "No game is on offer");
    channel.shows("cy /ttt @dan", "New game");
}

#[test]
fn an_offer_outlasts_its_opener_but_not_its_last_player() {
    let mut channel = TestChannel::default();
    channel.plays("ann /goose open; bob /goose join; cy /goose join; cy /goose leave");
    channel.whispers("cy /goose leave", "not a player");
    channel.shows("ann /goose leave", "<@bob> begins the game");
    channel.shows("bob /goose leave", "<@bob> withdraws the offer");

    channel.shows("ann /ttt open", "offers");
    channel.whispers("bob /ttt computer", "is on offer");
    channel.plays("ann /ttt computer; bob /ttt endgame");
    channel.whispers("bob /ttt join", "No game is on offer");
    channel.plays("ann /ttt open; bob /ttt endgame");
    channel.whispers("bob /ttt status", "There is no game");
}

#[test]
fn a_rematch_is_the_same_game_with_the_next_player_first() {
    let mut channel = TestChannel::default();
    channel.whispers("ann /goose rematch", "No game has been played");
    channel.plays("ann /goose snakes computer @bob");
    channel.whispers("ann /goose rematch", "already running");
    channel.plays("ann /goose leave; cy /goose endgame");
    channel.whispers("cy /goose rematch", "Only a player");
    channel.shows("ann /goose rematch", "on snakes; players: Computer, <@bob>, <@ann>\nComputer rolls");
    channel.plays("cy /goose endgame");
    channel.shows("bob /goose rematch", "players: <@bob>, <@ann>, Computer\nIt is <@bob>'s turn");

    channel.plays("cy /goose endgame; ann /ttt medium; ann /ttt leave");
    let rematch = channel.shows("ann /ttt rematch", "Computer is X, <@ann> is O. Computer takes");
    assert!(rematch.text.contains("level medium") && rematch.text.matches('❌').count() == 1);
}
