//! The scripts that `benches/script.rs` times.

use goose_game::Gameplay;

/// The seed that the mixed script is written for.
pub const SEED: u64 = 1;
const LINES_PER_REFUSAL: usize = 50;

/// Who is seated, and who of them moves. A name of two words makes the grammar try where each name ends.
pub const TABLES: [(&[&str], &str); 3] =
    [(&["Pippo"], "Pippo"), (&["Mary Ann", "Zoë"], "Zoë"), (&["Zoë Ann"], "Zoë Ann")];

/// Five throws reach square 60, from where 3, 3 bounces back to 60 for ever.
pub fn bouncing(players: &[&str], mover: &str, moves: usize) -> String {
    let mut script: String = players.iter().map(|name| format!("add player {name}\n")).collect();
    script += &format!("move {mover} 6, 6\n").repeat(5);
    script += &format!("move {mover} 3, 3\n").repeat(moves);
    script
}

/// Four players `roll` through game after game on `classic`, and now and then a move is refused.
/// The library plays along to learn when a game is over, which also gives the replies.
pub fn mixed(lines: usize) -> (String, String) {
    let opening =
        ["new goose classic", "add player Ann", "add player Bob", "add player Zoë", "add player Pippo"];
    let mut gameplay = Gameplay::new().seeded(SEED);
    let (mut script, mut replies) = (String::new(), String::new());
    for number in 0..lines {
        let line = match opening.get(number) {
            Some(line) => line,
            None if gameplay.is_over() => "new",
            // It is not Bob's turn, or else no die shows 0.
            None if number % LINES_PER_REFUSAL == 0 => "move Bob 0, 3",
            None => "roll",
        };
        let command = gameplay.parse(line).ok().flatten().expect("each line is a command");
        let reply =
            gameplay.execute(&command).map_or_else(|refusal| refusal.to_string(), |reply| reply.to_string());
        script.extend([line, "\n"]);
        replies.extend([&reply, "\n"]);
    }
    (script, replies)
}
