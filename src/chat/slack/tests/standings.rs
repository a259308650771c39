use crate::chat::tests::TestChannel;

impl TestChannel {
    fn beats(&mut self, winner: &str, loser: &str) {
        self.plays(&format!("{winner} /ttt @{loser}; {winner} /ttt 1; {loser} /ttt 2; {loser} /ttt leave"));
    }
}

#[test]
fn wins_losses_and_draws_are_counted_by_game_with_the_computer_apart() {
    let mut channel = TestChannel::default();
    channel.beats("bob", "ann");
    channel.plays("ann /ttt @bob");
    for (field, user) in [1, 2, 3, 5, 4, 6, 8, 7, 9].into_iter().zip(["ann", "bob"].iter().cycle()) {
        channel.plays(&format!("{user} /ttt {field}"));
    }
    channel.plays("ann /ttt easy; ann /ttt 5; ann /ttt leave");
    assert_eq!(
        channel.whispers("cy /ttt top", "").text,
        "*Standings in tic-tac-toe*\n1. <@bob>: 1 won, 0 lost, 1 drawn\n2. <@ann>: 0 won, 1 lost, 1 drawn\n\
         *Standings in tic-tac-toe against the computer*\n1. <@ann>: 0 won, 1 lost, 0 drawn"
    );
    channel.whispers("cy /goose top", "No game of Goose has counted");
}

#[test]
fn a_game_counts_only_if_everyone_has_moved_and_nobody_has_stopped_it() {
    let mut channel = TestChannel::default();
    channel.plays("ann /ttt @bob; ann /ttt 5; bob /ttt leave");
    channel.plays("ann /ttt @bob; ann /ttt 5; bob /ttt 1; bob /ttt endgame");
    channel.plays("ann /ttt computer; ann /ttt leave");
    channel.whispers("ann /ttt top", "No game of tic-tac-toe has counted");
}

#[test]
fn whoever_leaves_loses_once_the_game_has_ended() {
    let mut channel = TestChannel::default();
    channel.plays("ann /goose @bob @cy; ann /goose roll; bob /goose roll; cy /goose roll; ann /goose leave");
    channel.whispers("ann /goose top", "No game of Goose has counted");
    channel.plays("bob /goose leave");
    channel.whispers(
        "ann /goose top",
        "<@cy>: 1 won, 0 lost, 0 drawn\n2. <@ann>: 0 won, 1 lost, 0 drawn\n2. <@bob>",
    );
}

#[test]
fn the_first_ten_are_listed_and_the_caller() {
    let mut channel = TestChannel::default();
    (10..22).for_each(|number| channel.beats(&format!("u{number}"), "zed"));
    let mut lines = |user| channel.whispers(&format!("{user} /ttt top"), "").text.lines().count() - 1;
    assert_eq!(["u19", "u20", "zed", "nobody"].map(&mut lines), [10, 11, 11, 10]);
    channel.whispers("zed /ttt top", "<@u19>: 1 won, 0 lost, 0 drawn\n13. <@zed>: 0 won, 12 lost");
}
