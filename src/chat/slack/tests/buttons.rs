use crate::chat::audience::Audience::{Caller, Channel, ChannelInPlace};
use crate::chat::slack::reply::SlackReply;
use crate::chat::tests::TestChannel;

const OLD: &str = "from an earlier move or game";

fn labels(reply: &SlackReply) -> Vec<String> {
    let rows = reply.panel.iter().flat_map(|panel| &panel.rows);
    rows.map(|row| row.iter().map(|button| &*button.label).collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn each_message_has_the_buttons_for_what_can_follow() {
    let mut channel = TestChannel::default();
    for (line, rows) in [
        ("ann /ttt open", &["Join"][..]),
        ("bob /ttt join", &["1 2 3", "4 5 6", "7 8 9"]),
        ("ann /ttt 5", &["1 2 3", "4 ❌ 6", "7 8 9"]),
        ("ann /ttt status", &["1 2 3", "4 ❌ 6", "7 8 9"]),
        ("ann /ttt top", &[]),
        ("bob /ttt leave", &["Rematch"]),
        ("ann /goose open", &["Join Start"]),
        ("cy /goose status", &["Join Start"]),
        ("ann /goose @bob", &["Roll"]),
        ("bob /goose status", &["Roll"]),
        ("ann /goose endgame", &["Rematch"]),
    ] {
        assert_eq!(labels(&channel.types(line)), rows, "{line}");
    }
}

#[test]
fn a_click_redraws_in_place_unless_the_last_move_is_over_two_minutes_old() {
    let mut channel = TestChannel::default();
    let mut board = channel.types("ann /ttt @bob");
    for (time, user, field, audience) in
        [(120, "ann", "1", ChannelInPlace), (241, "bob", "2", Channel), (242, "ann", "3", ChannelInPlace)]
    {
        channel.time = time;
        board = channel.clicks(user, &board, field).expect(audience, &format!("takes {field}"));
    }
}

#[test]
fn a_click_in_a_status_posts_to_the_channel() {
    let mut channel = TestChannel::default();
    channel.plays("ann /goose open");
    let offer = channel.whispers("bob /goose status", "offers a game");
    channel.clicks("bob", &offer, "join").expect(Channel, "<@bob> joins");
    channel.plays("ann /goose start");
    let status = channel.whispers("ann /goose status", "<@ann> is on Start");
    let progress =
        "Goose on kata\n▱▱▱▱▱▱▱▱▱▱ <@ann> on Start\n▱▱▱▱▱▱▱▱▱▱ <@bob> on Start\nIt is <@ann>'s turn";
    assert_eq!(status.panel.as_ref().unwrap().sections, [progress]);
    channel.clicks("ann", &status, "roll").expect(Channel, "<@ann> rolls");
    channel.clicks("ann", &status, "roll").expect(Caller, OLD);
}

#[test]
fn many_can_join_from_one_message_and_a_late_start_notifies_them() {
    let mut channel = TestChannel::default();
    let offer = channel.types("ann /goose open");
    channel.time = 300;
    channel.clicks("bob", &offer, "join").expect(ChannelInPlace, "<@ann>, <@bob>");
    channel.clicks("cy", &offer, "join").expect(ChannelInPlace, "<@bob>, <@cy>");
    channel.clicks("cy", &offer, "join").expect(Caller, "a seat already");
    channel.clicks("ann", &offer, "start").expect(Channel, "New Goose game");
    channel.plays("ann /goose endgame; ann /goose open");
    channel.clicks("dan", &offer, "join").expect(Caller, OLD);
}

#[test]
fn a_button_is_good_for_one_move_of_one_game() {
    let mut channel = TestChannel::default();
    let first = channel.types("ann /goose computer");
    channel.clicks("bob", &first, "roll").expect(Caller, "not a player");
    let second = channel.clicks("ann", &first, "roll").expect(ChannelInPlace, "It is <@ann>'s turn");
    channel.clicks("ann", &first, "roll").expect(Caller, OLD);
    channel.plays("ann /goose roll");
    channel.clicks("ann", &second, "roll").expect(Caller, OLD);

    let ended = channel.types("ann /goose endgame");
    channel.plays("ann /goose computer");
    channel.clicks("ann", &first, "roll").expect(Caller, OLD);
    channel.plays("ann /goose endgame");
    channel.clicks("ann", &ended, "rematch").expect(Caller, OLD);
}

#[test]
fn goose_has_a_line_of_progress_for_each_player() {
    let mut channel = TestChannel { seed: 1, ..TestChannel::default() };
    channel.plays("ann /goose classic @bob computer; ann /goose roll");
    let sections = channel.types("bob /goose roll").panel.unwrap().sections;
    let progress =
        "▱▱▱▱▱▱▱▱▱▱ <@ann> on 4\n▰▱▱▱▱▱▱▱▱▱ <@bob> on 10\n▰▰▰▰▱▱▱▱▱▱ Computer on 26\nIt is <@ann>'s turn";
    assert!(sections[0].ends_with(progress), "{sections:?}");
}

#[test]
fn with_64_players_every_reply_keeps_to_slacks_limits_and_the_board_fits_a_phone() {
    let within_limits = |reply: SlackReply| {
        assert!(reply.text.chars().count() < 4000, "{}", reply.text);
        let sections = reply.panel.iter().flat_map(|panel| &panel.sections);
        assert!(
            sections.clone().count() < 40
                && sections.clone().all(|text| (1..=3000).contains(&text.chars().count()))
        );
        reply
    };
    let others: String = (1..64).map(|seat| format!(" <@u{seat:010}>")).collect();
    // The longest picture, and the longest legend.
    for board in ["snakes", "spanish"] {
        let mut channel = TestChannel::default();
        let mut reply =
            within_limits(channel.shows(&format!("u0000000000 /goose {board}{others}"), "New Goose game"));
        for throw in 0..=120 {
            let Some(user) = reply.on_turn().map(str::to_owned) else { break };
            if throw % 40 == 0 {
                within_limits(channel.whispers("ann /goose status", "<@u0000000063> is on"));
                let text = within_limits(channel.whispers("ann /goose board", "<@u0000000063>")).text;
                let picture = text.split("```").nth(1).expect("it has a picture");
                assert!(picture.lines().all(|line| line.chars().count() <= 37), "{picture}");
            }
            reply = within_limits(channel.shows(&format!("{user} /goose roll"), "rolls"));
        }
    }
}
