//! Drives `Gameplay` as a library: reads a board, prints its odds, and lets two players race on it.
//!
//! `cargo run --example library`

use std::error::Error;

use goose_game::{Board, Gameplay};

fn main() -> Result<(), Box<dyn Error>> {
    let board = Board::from_toml(include_str!("garden.toml"))?;
    let odds = board.odds(2)?;
    println!("The first player wins {:.1}% of games on this board.", 100.0 * odds.wins[0]);

    let mut gameplay = Gameplay::with_board(board).seeded(7);
    for line in ["add player Pippo", "add player Pluto", "move Pluto", "jump"] {
        answer(&mut gameplay, line);
    }
    while !gameplay.is_over() {
        answer(&mut gameplay, "roll");
    }
    for player in gameplay.players() {
        println!("{} ended on {}", player.name(), player.square().unwrap_or(0));
    }
    Ok(())
}

fn answer(gameplay: &mut Gameplay, line: &str) {
    match gameplay.parse(line) {
        Ok(Some(command)) => match gameplay.execute(&command) {
            Ok(reply) => println!("{reply}"),
            Err(refusal) => println!("refused ({}): {refusal}", refusal.code()),
        },
        Ok(None) => {}
        Err(unreadable) => println!("{unreadable}"),
    }
}
