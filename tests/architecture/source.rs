//! Reads just enough of a Rust file to list the paths that it uses and the types that it declares.

use std::path::{Path, PathBuf};

pub struct Source {
    /// Relative to `src/`.
    pub file: PathBuf,
    /// With groups in braces spelled out, and with `self` and `super` turned into paths from `crate`.
    pub paths: Vec<Vec<String>>,
    /// The structs, enums, traits and aliases of its modules, other than modules of tests.
    pub types: Vec<String>,
}

impl Source {
    pub fn read(file: &Path, code: &str) -> Self {
        let stem = file.with_extension("");
        let outer = stem.iter().map(|name| name.to_str().unwrap()).filter(|&name| name != "mod");
        // The modules and blocks around a token. A block has no name.
        let mut scopes: Vec<Option<&str>> = ["crate"].into_iter().chain(outer).map(Some).collect();
        let mut source = Self { file: file.into(), paths: Vec::new(), types: Vec::new() };
        let tokens = tokens(code);
        let mut rest = &tokens[..];
        while let [token, after @ ..] = rest {
            match *rest {
                ["mod", name, "{", ..] => {
                    scopes.push(Some(name));
                    rest = &rest[3..];
                    continue;
                }
                ["{", ..] => scopes.push(None),
                ["}", ..] => drop(scopes.pop()),
                ["struct" | "enum" | "trait" | "type", name, ..]
                    if scopes.iter().all(|scope| scope.is_some_and(|module| module != "tests")) =>
                {
                    source.types.push(name.into());
                }
                [_, "::", ..] if token.starts_with(is_in_word) && *token != "use" => {
                    let module: Vec<&str> = scopes.iter().flatten().copied().collect();
                    let paths = spelled_out(&mut rest);
                    source.paths.extend(paths.iter().map(|path| resolved(path, &module)));
                    continue;
                }
                _ => {}
            }
            rest = after;
        }
        source
    }

    /// The file or folder directly under `src/` that it belongs to.
    pub fn part(&self) -> &str {
        self.file.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs")
    }
}

/// Takes one path, or one tree of them, off the front of `rest`.
fn spelled_out<'a>(rest: &mut &[&'a str]) -> Vec<Vec<&'a str>> {
    let first = *rest.split_off_first().unwrap();
    match **rest {
        _ if first == "{" => {
            let mut paths = Vec::new();
            while rest[0] != "}" {
                paths.extend(spelled_out(rest));
                *rest = &rest[usize::from(rest[0] == ",")..];
            }
            *rest = &rest[1..];
            paths
        }
        ["::", ..] => {
            *rest = &rest[1..];
            spelled_out(rest).into_iter().map(|tail| [vec![first], tail].concat()).collect()
        }
        ["as", _, ..] => {
            *rest = &rest[2..];
            vec![vec![first]]
        }
        _ => vec![vec![first]],
    }
}

fn resolved(path: &[&str], module: &[&str]) -> Vec<String> {
    let mut whole = if matches!(path[0], "self" | "super") { module.to_vec() } else { Vec::new() };
    for &name in path {
        match name {
            "super" => drop(whole.pop()),
            "self" => {}
            _ => whole.push(name),
        }
    }
    whole.into_iter().map(str::to_owned).collect()
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Words, `::` and single signs. Comments, strings and characters are left out.
fn tokens(mut code: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = code.chars().next() {
        let length = length_of_text(code).unwrap_or_else(|| {
            let length = match first {
                _ if is_in_word(first) => code.find(|c| !is_in_word(c)).unwrap_or(code.len()),
                _ if code.starts_with("::") => 2,
                _ => first.len_utf8(),
            };
            tokens.extend(Some(&code[..length]).filter(|_| !first.is_whitespace()));
            length
        });
        code = &code[length..];
    }
    tokens
}

/// The length of the comment, string or character with which `code` begins, if it does.
fn length_of_text(code: &str) -> Option<usize> {
    let up_to =
        |end: &str, from: usize| code[from..].find(end).map_or(code.len(), |at| from + at + end.len());
    if let Some(raw) = code.strip_prefix("r").or_else(|| code.strip_prefix("br")) {
        let (hashes, _) =
            raw.split_once(|c| c != '#').filter(|(hashes, _)| raw[hashes.len()..].starts_with('"'))?;
        return Some(up_to(&format!("\"{hashes}"), code.len() - raw.len() + hashes.len() + 1));
    }
    let mut chars = code.char_indices();
    match (chars.next()?.1, chars.clone().next()?.1) {
        ('/', '/') => Some(up_to("\n", 2)),
        ('/', '*') => Some(up_to("*/", 2)),
        ('\'', '\\') => Some(up_to("'", 3)),
        // Without a closing quote it is a lifetime.
        ('\'', _) => chars.nth(1).filter(|&(_, c)| c == '\'').map(|(at, _)| at + 1),
        ('"', _) => loop {
            match chars.next()? {
                (_, '\\') => drop(chars.next()),
                (at, '"') => break Some(at + 1),
                _ => {}
            }
        },
        _ => None,
    }
}
