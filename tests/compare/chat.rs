//! Random talk for the dry runs. The users speak in rounds, so that most moves come from the player on turn.

use crate::choices::Choices;

/// On Twitch the last is the broadcaster of the channel of that name.
const USERS: [&str; 4] = ["alice", "bob", "carol_9", "lobby"];
const CHANNELS: [&str; 2] = ["lobby", "games"];

/// How a service spells the commands.
struct Spelling {
    tictactoe: &'static str,
    goose: &'static str,
    claim: &'static str,
    roll: &'static str,
    end: &'static str,
    computer: &'static str,
    /// What may be said at any time.
    others: &'static [&'static str],
}

/// `board` is left out: the picture of a track follows what Slack's clients can show.
pub fn slack(choices: &mut Choices) -> Vec<String> {
    let others = &[
        "/ttt status",
        "/goose status",
        "/goose STATUS",
        "/ttt leave",
        "/goose leave",
        "/ttt endgame",
        "/ttt 0",
        "/ttt 5",
        "/goose roll",
        "/ttt @bob",
        "/ttt alice",
        "/goose classic",
        "good luck",
    ];
    let (tictactoe, goose, claim, roll, end) = ("/ttt", "/goose", "/ttt", "/goose roll", "/goose endgame");
    talk(choices, &Spelling { tictactoe, goose, claim, roll, end, computer: "computer", others })
}

pub fn twitch(choices: &mut Choices) -> Vec<String> {
    let others = &[
        "#board",
        "#BOARD",
        "#leave",
        "#endgame",
        "#tic",
        "#tic 0",
        "#tic 5",
        "#roll",
        "#ttt",
        "#goose classic",
        "#tictactoe bob",
        "#prefix #",
        "#prefix /",
        "#prefix !\nlobby lobby: !prefix #",
        "!roll",
        "gg #teambob",
    ];
    let (tictactoe, goose, claim, roll, end) = ("#ttt", "#goose", "#tic", "#roll", "#endgame");
    talk(choices, &Spelling { tictactoe, goose, claim, roll, end, computer: "@goosebot", others })
}

fn talk(choices: &mut Choices, spelling: &Spelling) -> Vec<String> {
    (0..6).flat_map(|_| game(choices, spelling)).collect()
}

fn game(choices: &mut Choices, spelling: &Spelling) -> Vec<String> {
    let (channel, is_goose, with_computer) = (choices.pick(&CHANNELS), choices.one_in(2), choices.one_in(3));
    let invited = if is_goose { choices.within(1..=3) } else { 1 };
    let people = choices.several(1 + invited - usize::from(with_computer), &USERS);
    let mut invitees: Vec<String> = people[1..].iter().map(|user| format!("@{user}")).collect();
    if with_computer {
        invitees.insert(choices.within(0..=invitees.len()), spelling.computer.into());
    }
    // While everyone else is trapped on `classic` the computer plays on, and version 0.1.0 told all of that,
    // however far past Slack's limit.
    let boards = &["", " kata", " snakes", " classic"][..if with_computer { 3 } else { 4 }];
    let start = match is_goose {
        true => format!("{}{}", spelling.goose, choices.pick(boards)),
        false => spelling.tictactoe.into(),
    };
    let mut lines = vec![format!("{channel} {}: {start} {}", people[0], invitees.join(" "))];
    for user in people.iter().cycle().take(choices.within(10..=if is_goose { 90 } else { 30 })) {
        lines.push(match is_goose {
            true => format!("{channel} {user}: {}", spelling.roll),
            false => format!("{channel} {user}: {} {}", spelling.claim, choices.within(1..=9)),
        });
        if choices.one_in(15) {
            let (channel, user) = (choices.pick(&CHANNELS), choices.pick(&USERS));
            lines.push(format!("{channel} {user}: {}", choices.pick(spelling.others)));
        }
    }
    lines.push(format!("{channel} {channel}: {}", spelling.end));
    lines
}
