//! JSON that is safe to show.

use serde::Serialize;

use crate::text::is_control;

/// `value` as JSON on one line.
pub(crate) fn to_line(value: &impl Serialize) -> String {
    let json =
        serde_json::to_string(value).expect("these types have only text keys, so they always serialise");
    if !json.contains(is_control) {
        return json;
    }
    // serde_json escapes only the control characters below U+0020, and a terminal obeys others too.
    json.chars().map(|c| if is_control(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() }).collect()
}
