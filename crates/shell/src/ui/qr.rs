//! Draws a room's link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};
use quintet_core::color::palette::INK;
use quintet_core::{Canvas, Color, Rect, Vec2, vec2};

/// A reader needs this many light modules round the code.
const QUIET_ZONE: i32 = 4;

/// Draws the QR code of some text in a square. Text that is too long for one gets none.
pub fn qr_code(canvas: &mut Canvas, text: &str, place: Rect) {
    let Ok(code) = QrCode::encode_text(text, QrCodeEcc::Medium) else { return };
    let module = place.size().x / (code.size() + 2 * QUIET_ZONE) as f32;
    canvas.rounded(place, 10.0, Color::WHITE);
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            let corner = place.min + vec2((x + QUIET_ZONE) as f32, (y + QUIET_ZONE) as f32) * module;
            canvas.rect(Rect::sized(Vec2::splat(module)).moved(corner), INK);
        }
    }
}
