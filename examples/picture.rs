//! Embeds the game with a front end of its own: a race drawn as lanes from the facts of each reply, and the
//! reply's words as HTML, from its spans. No command is formatted as text.
//!
//! `cargo run --no-default-features --example picture`

use std::error::Error;

use goose_game::{Board, Command, Event, Gameplay, Level, Meaning, Reply, Role, Span};

fn main() -> Result<(), Box<dyn Error>> {
    let mut gameplay = Gameplay::with_board(Board::from_toml(include_str!("garden.toml"))?).seeded(7);
    gameplay.execute(&Command::add_player("Pippo"))?;
    gameplay.execute(&Command::add_computer(Level::Easy))?;
    while !gameplay.is_over() {
        let reply = gameplay.execute(&Command::Roll)?;
        println!("{}\n{}", reply.spans(80).iter().map(as_html).collect::<String>(), lanes(&reply));
        // A program that stops between moves keeps the game as text.
        gameplay = Gameplay::from_save(gameplay.state().to_save())?;
    }
    println!("Winner: {}", gameplay.state().winner().map_or("nobody", |winner| winner.name()));
    Ok(())
}

/// A lane for each player: `@` where they are, and `o` where this reply's moves took them on the way.
fn lanes(reply: &Reply<'_>) -> String {
    let mut picture = String::new();
    for player in reply.state().players() {
        let mut lane: Vec<char> = reply.state().board().cells().map(|cell| symbol(cell.meaning)).collect();
        for event in reply.events() {
            if let Event::Moved { player: mover, to, .. } = event
                && mover == player.id()
            {
                lane[usize::from(to.number())] = 'o';
            }
        }
        lane[usize::from(player.square().unwrap_or(0))] = '@';
        picture += &format!("{:>9} {}\n", player.name(), String::from_iter(lane));
    }
    picture
}

fn symbol(meaning: Meaning) -> char {
    match meaning {
        Meaning::Lucky | Meaning::Shortcut => '>',
        Meaning::Setback => '<',
        Meaning::Delay | Meaning::Danger => '#',
        Meaning::Goal => '|',
        _ => '.',
    }
}

fn as_html(span: &Span) -> String {
    let text = span.text.replace('&', "&amp;").replace('<', "&lt;");
    match span.role {
        Role::Player(_) | Role::Victory => format!("<b>{text}</b>"),
        Role::Cell(_) => format!("<i>{text}</i>"),
        _ => text,
    }
}
