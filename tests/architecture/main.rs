//! Imports run one way, as `docs/architecture.md` says, and a type's name means one thing.

mod source;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use source::Source;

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
const OUTSIDE_WORLD: [&str; 4] = ["fs", "env", "net", "process"];
const CLOCKS: [&str; 2] = ["Instant", "SystemTime"];

/// Every Rust file at or under `path`, which is relative to `src/`.
fn sources(path: &Path) -> Vec<Source> {
    let whole_path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path);
    match fs::read_dir(&whole_path) {
        Ok(entries) => entries.flat_map(|entry| sources(&path.join(entry.unwrap().file_name()))).collect(),
        Err(_) if path.extension().is_some_and(|extension| extension == "rs") => {
            vec![Source::read(path, &fs::read_to_string(whole_path).unwrap())]
        }
        Err(_) => Vec::new(),
    }
}

fn tier_of(part: &str) -> Option<usize> {
    TIERS.iter().position(|parts| parts.contains(&part))
}

/// The paths that `source` may not use. `library` is `lib.rs`, through whose exports a part can be reached too.
fn forbidden_paths(source: &Source, library: &Source) -> Vec<String> {
    let own = source.part();
    let tier = tier_of(own).unwrap_or_else(|| panic!("the new part `{own}` needs a tier"));
    let is_above = |part: &str| part != own && tier_of(part).is_some_and(|other| other >= tier);
    let is_exported_from_above = |name: &str| {
        library.paths.iter().any(|path| path.last().is_some_and(|last| last == name) && is_above(&path[0]))
    };
    let is_forbidden = |path: &[&str]| match *path {
        ["crate", name, ..] => name == "*" || is_above(name) || is_exported_from_above(name),
        _ if tier >= FRONT_ENDS => false,
        ["std", module, ..] if OUTSIDE_WORLD.contains(&module) => true,
        _ => path.iter().any(|name| CLOCKS.contains(name)),
    };
    let paths = source.paths.iter().map(|path| path.iter().map(String::as_str).collect::<Vec<_>>());
    paths.filter(|path| is_forbidden(path)).map(|path| path.join("::")).collect()
}

#[test]
fn each_part_uses_only_the_parts_below_it() {
    let library = sources(Path::new("lib.rs")).remove(0);
    let mut faults = Vec::new();
    for source in sources(Path::new("")).iter().filter(|source| !["lib", "main"].contains(&source.part())) {
        let paths = forbidden_paths(source, &library);
        faults.extend(paths.iter().map(|path| format!("src/{} uses {path}", source.file.display())));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_forbidden_import_is_found_however_it_is_written() {
    let library = Source::read(Path::new("lib.rs"), "pub use gameplay::{Gameplay}; pub use goose::Board;");
    for (code, forbidden) in [
        ("use crate::render::Role;", "crate::render::Role"),
        ("use crate::{text::Name, render::{self, Role}};", "crate::render crate::render::Role"),
        ("use crate::{\n    goose::Dice as D,\n    tictactoe as other,\n};", "crate::tictactoe"),
        ("use crate::{Board, Gameplay};", "crate::Gameplay"),
        ("use crate::*;", "crate::*"),
        ("use super::super::cli;", "crate::cli"),
        ("use super::{super::cli, render};", "crate::cli"),
        ("mod inner { use super::super::cli; } use super::super::chat;", "crate::chat"),
        ("use std::{fmt, fs::File, time::{Duration, Instant}};", "std::fs::File std::time::Instant"),
        ("fn f<'a>() { g('\"', '\\'', ::std::env::args()) }", "std::env::args"),
        ("// crate::cli\nconst A: [&str; 2] = [\"\\\" std::fs\", r#\"\" std::net\"#];", ""),
    ] {
        let source = Source::read(Path::new("goose/board.rs"), code);
        assert_eq!(forbidden_paths(&source, &library).join(" "), forbidden, "{code}");
    }
}

#[test]
fn no_type_name_is_declared_twice() {
    let mut files_by_name: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for source in sources(Path::new("")) {
        for name in source.types {
            files_by_name.entry(name).or_default().push(source.file.display().to_string());
        }
    }
    let repeated = files_by_name.iter().filter(|(_, files)| files.len() > 1);
    let faults: Vec<String> = repeated.map(|(name, files)| format!("{name}: {}", files.join(", "))).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn only_types_that_a_module_declares_outside_its_tests_count() {
    let code = "pub(crate) struct A; enum B {} trait C { type No; } type D = u8; mod inner { pub struct E; }
                impl C for A { type No = u8; } fn f() { struct No; } mod tests { struct No; } // struct No";
    assert_eq!(Source::read(Path::new("goose/mod.rs"), code).types, ["A", "B", "C", "D", "E"]);
    assert!(Source::read(Path::new("goose/tests/known.rs"), code).types.is_empty());
}
