//! What a link carries, and its QR code.

use qrcode::render::svg;
use qrcode::{EcLevel, QrCode};
use wasm_bindgen::prelude::*;

/// A board file without its comments, if it is one.
#[wasm_bindgen(js_name = bareBoard)]
pub fn bare_board(file: &[u8]) -> Result<String, JsError> {
    Ok(crate::goose::Board::from_toml(file)?.to_toml())
}

/// An SVG picture, unless the link is too long for one. A code on a screen gets no stains, so it has the least error
/// correction, and the most room.
#[wasm_bindgen(js_name = qrCode)]
pub fn qr_code(link: &str) -> Option<String> {
    let code = QrCode::with_error_correction_level(link, EcLevel::L).ok()?;
    Some(code.render::<svg::Color<'_>>().build())
}
