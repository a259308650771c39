//! Imports run one way, as `docs/architecture.md` says.

use std::fs;
use std::path::Path;

/// Each part of `src/` may use only those on lower tiers.
const TIERS: [&[&str]; 7] = [
    &["text", "chance"],
    &["goose", "tictactoe"],
    &["analysis", "command"],
    &["gameplay"],
    &["render"],
    &["terminal", "chat"],
    &["cli", "harness"],
];
/// Only these tiers and the higher ones may touch the world outside.
const FRONT_ENDS: usize = 5;
const OUTSIDE_WORLD: [&str; 6] = ["std::fs", "std::env", "std::net", "std::process", "Instant", "SystemTime"];

fn sources(path: &Path) -> Vec<String> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![fs::read_to_string(path).unwrap()],
    }
}

#[test]
fn each_part_uses_only_the_parts_below_it() {
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap() {
        let path = entry.unwrap().path();
        let part = path.file_stem().unwrap().to_str().unwrap();
        if ["lib", "main"].contains(&part) {
            continue;
        }
        let tier = TIERS.iter().position(|parts| parts.contains(&part)).expect("a new part needs a tier");
        let parts_above = TIERS[tier..].concat().into_iter().filter(|&other| other != part);
        let mut forbidden: Vec<String> = parts_above.map(|other| format!("crate::{other}")).collect();
        forbidden.extend(OUTSIDE_WORLD.map(str::to_owned).into_iter().filter(|_| tier < FRONT_ENDS));
        for source in sources(&path) {
            let used = forbidden.iter().find(|name| source.contains(name.as_str()));
            assert_eq!(used, None, "in {part}:\n{}", source.lines().next().unwrap());
        }
    }
}
