//! The languages, and the page's own words in them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wasm_bindgen::prelude::*;

use super::border::{from_js, language_of, to_js};
use crate::grid::Level;
use crate::text::Language;
use crate::words::messages::{make, web};
use crate::words::{Index, Phrase};

const FILES: [Index; 2] = [web::INDEX, make::INDEX];

#[derive(Serialize, TS)]
pub(super) struct LanguageName {
    code: &'static str,
    name: &'static str,
}

#[derive(Serialize, TS)]
pub(super) struct LevelName {
    #[ts(type = r#""easy" | "medium" | "hard" | "perfect""#)]
    level: Level,
    name: String,
}

impl LevelName {
    pub(super) fn of(level: Level, language: Language) -> Self {
        Self { level, name: language.text(&level) }
    }
}

/// A whole number chooses a plural.
#[derive(Deserialize)]
#[serde(untagged)]
enum LabelValue {
    Whole(i32),
    Text(String),
}

impl LabelValue {
    fn phrase(&self) -> &dyn Phrase {
        match self {
            Self::Whole(number) => number,
            Self::Text(text) => text,
        }
    }
}

#[wasm_bindgen(unchecked_return_type = "LanguageName[]")]
pub fn languages() -> JsValue {
    let named = |language: &Language| LanguageName { code: language.code(), name: language.own_name() };
    to_js(&Language::ALL.iter().map(named).collect::<Vec<_>>())
}

/// The first of the browser's languages that there is.
#[wasm_bindgen(js_name = languageFor)]
pub fn language_for(wanted: Vec<String>) -> String {
    let known = wanted.into_iter().find_map(|tag| tag.parse::<Language>().ok());
    known.unwrap_or_default().code().into()
}

#[wasm_bindgen]
pub fn label(
    language: &str,
    name: &str,
    #[wasm_bindgen(unchecked_param_type = "Record<string, string | number>")] values: &JsValue,
) -> Result<String, JsError> {
    let values: BTreeMap<String, LabelValue> = from_js(values)?;
    let value = |argument: &str| values.get(argument).map(LabelValue::phrase);
    let text = FILES.iter().find_map(|file| file.text(name, value, language_of(language)));
    text.ok_or_else(|| JsError::new(name))
}

/// The TypeScript that makes a missing label or argument an error of type.
pub(super) fn declaration() -> String {
    let line = |(name, arguments): &(&str, &[&str])| {
        let fields: String = arguments.iter().map(|name| format!("{name:?}: string | number; ")).collect();
        if arguments.is_empty() {
            format!("  {name:?}: [];\n")
        } else {
            format!("  {name:?}: [{{ {fields}}}];\n")
        }
    };
    let lines: String = FILES.iter().flat_map(|file| file.messages).map(line).collect();
    format!("export interface Labels {{\n{lines}}}\n")
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_label_has_a_name_of_its_own_and_shows_in_every_language() {
        let mut names = HashSet::new();
        for file in &FILES {
            for (name, _) in file.messages {
                assert!(names.insert(name), "{name} is in both files");
                for &language in Language::ALL {
                    let text = file.text(name, |_| Some(&2), language).unwrap();
                    assert!(!text.trim().is_empty(), "{name} in {language}");
                }
            }
        }
    }
}
