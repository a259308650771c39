//! What `--json` promises: fields may be added, and those that are there stay. The wording of `text` is free.

use serde_json::Value;

/// Fields whose absence means something, so that gaining one is a change.
const OPTIONAL_FIELDS: [&str; 8] =
    ["error", "odds", "command", "waiting", "grid", "mark", "square", "previous"];

/// Whether the line `new` says everything that the line `old` does.
pub fn keeps(old: &str, new: &str) -> bool {
    let (Ok(mut old), Ok(new)) = (serde_json::from_str::<Value>(old), serde_json::from_str::<Value>(new))
    else {
        return false;
    };
    if new["text"].is_string() {
        old["text"] = new["text"].clone();
    }
    is_within(&old, &new, "")
}

fn is_within(old: &Value, new: &Value, field: &str) -> bool {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            old.iter().all(|(field, old)| new.get(field).is_some_and(|new| is_within(old, new, field)))
                && OPTIONAL_FIELDS.iter().all(|&field| old.contains_key(field) == new.contains_key(field))
        }
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| is_within(old, new, field))
        }
        // Each build's exact odds are within 1e-7 of a true chance, and within 1e-5 of the expected throws.
        _ if old.is_f64() && new.is_f64() => {
            let precision = if field == "throws" { 1e-5 } else { 1e-7 };
            old.as_f64().zip(new.as_f64()).is_some_and(|(old, new)| (old - new).abs() <= 2.0 * precision)
        }
        _ => old == new,
    }
}

#[test]
fn only_new_fields_and_the_text_may_differ() {
    let old = r#"{"ok":true,"text":"a","game":{"players":[{"square":1}]},"odds":{"wins":[0.5]}}"#;
    for (from, to, kept) in [
        (r#""square":1"#, r#""square":1,"rest":0"#, true),
        ("0.5", "0.50000001", true),
        ("0.5", "0.50001", false),
        (r#""square":1"#, r#""square":2"#, false),
        (r#"{"square":1}"#, r#"{"square":1},{"square":1}"#, false),
        (r#""text":"a""#, r#""text":"b""#, true),
        (r#""ok":true,"#, "", false),
        (r#""ok":true"#, r#""ok":true,"error":null"#, false),
    ] {
        assert_eq!(keeps(old, &old.replace(from, to)), kept, "{from} became {to}");
    }
}
