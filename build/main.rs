//! Compiles `locales/<language>/<file>.ftl` to Rust, and fails if a language lacks a message or an argument.
//!
//! `src/words/messages.rs` includes the result, and `docs/languages.md` says which part of Fluent is understood.

mod emit;
mod pattern;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::Entry;
use pattern::Pattern;

const LOCALES: &str = "locales";
const ENGLISH: &str = "en";

/// The messages of one file in one language, by name.
type Messages = BTreeMap<String, Pattern>;

fn main() {
    println!("cargo::rerun-if-changed={LOCALES}");
    let target = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let languages = names_in(Path::new(LOCALES));
    write(&target.join("folders.rs"), &format!("{languages:?}"));

    for file in names_in(&Path::new(LOCALES).join(ENGLISH)) {
        let english = read(ENGLISH, &file);
        let mut translations = Vec::new();
        for language in &languages {
            let messages = read(language, &file);
            for fault in differences(&english, &messages) {
                report(language, &file, &fault);
            }
            translations.push(messages);
        }
        write(&target.join(file).with_extension("rs"), &emit::module(&english, &translations));
    }
}

/// The entries of a folder in alphabetical order, without those that editors and file managers hide there.
fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).expect("the package has its locales").flatten();
    let mut names: Vec<String> = entries.map(|entry| entry.file_name().to_string_lossy().into()).collect();
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    names
}

fn write(path: &Path, code: &str) {
    fs::write(path, code).expect("OUT_DIR can be written");
}

/// Fails the build, once the script has listed every fault.
fn report(language: &str, file: &str, fault: &str) {
    println!("cargo::error={LOCALES}/{language}/{file}: {fault}");
}

fn read(language: &str, file: &str) -> Messages {
    let mut messages = Messages::new();
    let source = fs::read_to_string(Path::new(LOCALES).join(language).join(file)).unwrap_or_else(|error| {
        report(language, file, &error.to_string());
        String::new()
    });
    let resource = fluent_syntax::parser::parse(source.as_str()).unwrap_or_else(|(resource, errors)| {
        for error in errors {
            let line = source[..error.pos.start].matches('\n').count() + 1;
            report(language, file, &format!("line {line}: {error}"));
        }
        resource
    });
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let name = message.id.name;
        match Pattern::of(&message) {
            Ok(pattern) => {
                if messages.insert(name.into(), pattern).is_some() {
                    report(language, file, &format!("`{name}` is there twice"));
                }
            }
            Err(fault) => report(language, file, &format!("`{name}`: {fault}")),
        }
    }
    messages
}

fn differences(english: &Messages, translated: &Messages) -> Vec<String> {
    let mut faults = Vec::new();
    for (name, original) in english {
        let Some(translation) = translated.get(name) else {
            faults.push(format!("`{name}` is missing"));
            continue;
        };
        if translation.arguments() != original.arguments() {
            faults.push(format!("`{name}` must use just the arguments {:?}", original.arguments()));
        }
        if translation.cases() != original.cases() {
            faults.push(format!("`{name}` must tell apart just the cases {:?}", original.cases()));
        }
    }
    for name in translated.keys().filter(|&name| !english.contains_key(name)) {
        faults.push(format!("`{name}` is not an English message"));
    }
    faults
}
