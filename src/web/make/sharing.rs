//! What a link carries, and its QR code.

use qrcode::render::svg;
use qrcode::{EcLevel, QrCode};

use crate::goose::Board;

pub(super) fn bare_board(file: &[u8]) -> Result<String, String> {
    Board::from_toml(file).map(|board| board.to_toml()).map_err(|error| error.to_string())
}

/// A code on a screen gets no stains, so it has the least error correction, and the most room.
pub(super) fn qr_code(link: &str) -> Option<String> {
    let code = QrCode::with_error_correction_level(link, EcLevel::L).ok()?;
    Some(code.render::<svg::Color<'_>>().build())
}
