use crate::chat::tests::TestChannel;

impl TestChannel {
    #[track_caller]
    fn skips_later(&mut self, user: &str, part: &str) -> String {
        self.time += 60;
        self.shows(&format!("{user} /goose skip"), part).text
    }
}

#[test]
fn another_player_may_skip_after_a_minute() {
    let mut channel = TestChannel::default();
    channel.plays("ann /goose @bob @cy");
    channel.time = 20;
    channel.whispers("bob /goose skip", "too soon to skip <@ann>: wait 40 more seconds");
    channel.shows("cy /goose leave", "gives up");
    channel.time = 59;
    channel.whispers("bob /goose skip", "wait 1 more second");
    channel.time = 60;
    channel.whispers("cy /goose skip", "not a player");
    channel.whispers("ann /goose skip", "your own turn");
    channel.shows("bob /goose skip", "<@ann> is away, so the game throws for them\n<@ann> rolls");
    channel.whispers("ann /goose skip", "wait 60 more seconds");

    channel.plays("ann /goose endgame; ann /ttt @bob");
    channel.time = 999;
    channel.whispers("bob /goose skip", "is tic-tac-toe");
}

#[test]
fn the_third_skip_in_a_row_takes_the_seat_away() {
    let mut channel = TestChannel::default();
    channel.plays("ann /goose snakes @bob");
    for between in ["bob /goose roll; ann /goose roll; bob /goose roll", "bob /goose roll"] {
        channel.skips_later("bob", "for them\n");
        channel.plays("bob /goose roll");
        channel.skips_later("bob", "one last time");
        channel.plays(between);
    }
    assert_eq!(channel.skips_later("bob", ""), "<@ann> is still away, and leaves the game\n<@bob> Wins!!");
    channel.whispers("bob /goose top", "1. <@bob>: 1 won, 0 lost, 0 drawn\n2. <@ann>: 0 won, 1 lost");
}

#[test]
fn throws_by_the_game_are_no_moves_so_nobody_wins_against_an_empty_seat() {
    let mut channel = TestChannel::default();
    channel.plays("ann /goose snakes @bob");
    for _ in 0..3 {
        channel.plays("ann /goose roll");
        channel.skips_later("ann", "<@bob> is");
    }
    channel.whispers("ann /goose status", "There is no game");
    channel.whispers("ann /goose top", "No game of Goose has counted");
}

#[test]
fn a_skip_makes_every_throw_of_the_turn() {
    let stories = (0..20).map(|seed| {
        let mut channel = TestChannel { seed, ..TestChannel::default() };
        channel.plays("ann /goose spanish @bob");
        channel.skips_later("bob", "It is <@bob>'s turn")
    });
    let with_extra_throws: Vec<_> = stories.filter(|story| story.contains("throws again")).collect();
    assert!(!with_extra_throws.is_empty() && with_extra_throws.iter().all(|story| story.contains("\n“De ")));
}
