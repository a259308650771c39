//! Imports run one way, as `docs/architecture.md` says. rustfmt keeps the paths in a form that a search finds.

use std::fs;
use std::path::{Path, PathBuf};

/// Each part of `src/` may use only those on the tiers before its own.
const TIERS: [&[&str]; 10] = [
    &["text", "chance"],
    &["goose", "grid"],
    &["command", "odds"],
    &["gameplay", "questions"],
    &["render"],
    &["words"],
    &["study", "print", "scene"],
    &["design", "guided"],
    &["odds_report"],
    &["terminal", "chat", "web"],
];
/// These may use every tier.
const TOP: [&str; 5] = ["cli", "grade", "harness", "lib", "main"];
const FRONT_ENDS: [&str; 3] = ["terminal", "chat", "web"];
const OUTSIDE_WORLD: [&str; 6] = ["std::fs", "std::env", "std::net", "std::process", "Instant", "SystemTime"];

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(rust_files(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    files
}

/// What `code`, which belongs to `part`, uses and must not.
fn forbidden_in(part: &str, code: &str) -> Vec<String> {
    if TOP.contains(&part) {
        return Vec::new();
    }
    let tier = TIERS.iter().position(|parts| parts.contains(&part));
    let tier = tier.unwrap_or_else(|| panic!("the new part `{part}` needs a tier"));
    let out_of_reach = TIERS[tier..].concat().into_iter().chain(TOP).filter(|&other| other != part);
    let mut forbidden: Vec<String> = out_of_reach.map(|other| format!("crate::{other}")).collect();
    if !FRONT_ENDS.contains(&part) {
        forbidden.extend(OUTSIDE_WORLD.map(String::from));
    }
    let lines = || code.lines().filter(|line| !line.trim_start().starts_with("//"));
    forbidden.retain(|path| lines().any(|line| names(line, path)));
    forbidden
}

/// Whether `line` has `path`, and not merely a longer name that begins with it.
fn names(line: &str, path: &str) -> bool {
    line.split(path).skip(1).any(|after| !after.starts_with(|c: char| c.is_alphanumeric() || c == '_'))
}

#[test]
fn each_part_uses_only_the_parts_below_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut faults = Vec::new();
    for file in rust_files(&source) {
        let name = file.strip_prefix(&source).unwrap();
        let part = name.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        for path in forbidden_in(part, &fs::read_to_string(&file).unwrap()) {
            faults.push(format!("src/{} uses {path}", name.display()));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_forbidden_import_is_found() {
    assert_eq!(forbidden_in("goose", "use crate::render::{Role, Span};"), ["crate::render"]);
    assert_eq!(forbidden_in("goose", "use crate::grid;\nstd::fs::read(a)"), ["crate::grid", "std::fs"]);
    assert_eq!(forbidden_in("odds_report", "use crate::odds::Odds; use crate::odds_report::A;"), [""; 0]);
    assert_eq!(forbidden_in("terminal", "// crate::cli\nuse std::fs;"), [""; 0]);
}
