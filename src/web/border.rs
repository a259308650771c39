//! How values cross into JavaScript and back, and how their types get there.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use ts_rs::{Config, TS, TypeVisitor};
use wasm_bindgen::prelude::*;

use crate::text::Language;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON)]
    fn parse(text: &str) -> JsValue;

    /// `undefined` has no JSON.
    #[wasm_bindgen(js_namespace = JSON)]
    fn stringify(value: &JsValue) -> Option<String>;
}

pub(super) fn to_js(value: &impl Serialize) -> JsValue {
    parse(&serde_json::to_string(value).expect("the types that cross have only strings for keys"))
}

pub(super) fn from_js<T: DeserializeOwned>(value: &JsValue) -> Result<T, JsError> {
    Ok(serde_json::from_str(stringify(value).as_deref().unwrap_or("null"))?)
}

/// The page only sends codes that it was given.
pub(super) fn language_of(code: &str) -> Language {
    code.parse().unwrap_or_default()
}

/// Gathers the TypeScript of types, and of all the types in them.
#[derive(Default)]
pub(super) struct Declarations(BTreeMap<String, String>);

impl Declarations {
    pub(super) fn add<T: TS + 'static + ?Sized>(&mut self) {
        // Only a derived type has a path. The others, such as numbers and lists, need no declaration.
        if T::output_path().is_none() {
            return;
        }
        let config = Config::new();
        if self.0.insert(T::ident(&config), T::decl(&config)).is_none() {
            T::visit_dependencies(self);
        }
    }

    pub(super) fn into_text(self) -> String {
        self.0.into_values().map(|declaration| format!("export {declaration}\n")).collect()
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        self.add::<T>();
    }
}
