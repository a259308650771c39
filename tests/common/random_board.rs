//! Board files drawn at random, for tests that hold one part of the program against another.

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

/// A board file of 2 to `max_size` squares, with any rules, and from no special cells to little else.
/// It is valid, except that a move on it may never come to rest, for which a board is refused.
pub fn random_board_file(seed: u64, max_size: u16) -> String {
    let mut stream = Pcg32::seed_from_u64(seed);
    let mut below = |bound: usize| stream.next_u32() as usize % bound;

    let size = 2 + below(usize::from(max_size.max(2)) - 1);
    let dice = 1 + below(3);
    let turns = ["strict", "strict", "strict", "free"][below(4)];
    let overshoot = ["bounce", "stay", "win"][below(3)];
    let collision = ["swap", "block", "share"][below(3)];
    let special_percent = [0, 15, 30, 30, 50, 90][below(6)];
    // Jumps that crowd onto one square make the bottlenecks in which games get stuck.
    let favourite_target = (below(3) == 0).then(|| below(size));

    let mut geese = Vec::new();
    let mut tables = String::new();
    let mut places_to_stand = vec![0, size];
    for at in 1..size {
        let kinds = if turns == "free" { 4 } else { 6 };
        let kind = (below(100) < special_percent && favourite_target != Some(at)).then(|| below(kinds));
        let effect = match kind {
            None => None,
            Some(0) => {
                geese.push(at);
                continue;
            }
            Some(1..=3) => {
                let other_square = (at + 1 + below(size)) % (size + 1);
                tables += &cell(at, &format!("jump = {}", favourite_target.unwrap_or(other_square)));
                continue;
            }
            Some(4) => Some(format!("rest = {}", [1, 1, 2, 3, 9][below(5)])),
            Some(_) => Some("trap = true".to_owned()),
        };
        tables.extend(effect.map(|effect| cell(at, &effect)));
        places_to_stand.push(at);
    }

    let mut openings: Vec<Vec<usize>> = Vec::new();
    for _ in 0..below(3) {
        let mut faces: Vec<usize> = (0..dice).map(|_| 1 + below(6)).collect();
        faces.sort_unstable();
        if !openings.contains(&faces) {
            let to = places_to_stand[below(places_to_stand.len())];
            tables += &format!("\n[[opening]]\ndice = {faces:?}\njump = {to}\n");
            openings.push(faces);
        }
    }

    format!(
        "size = {size}\ndice = {dice}\nturns = \"{turns}\"\novershoot = \"{overshoot}\"\n\
         collision = \"{collision}\"\ngeese = {geese:?}\n{tables}"
    )
}

fn cell(at: usize, effect: &str) -> String {
    format!("\n[[cell]]\nat = {at}\n{effect}\n")
}
