//! A sheet of sprites at half of its width and height. A page starts a game with these, and a phone needs no more.

use anyhow::Result;
use image::codecs::png::{CompressionType, FilterType, PngDecoder, PngEncoder};
use image::{ImageDecoder, Rgba, RgbaImage};
use std::fs;
use std::io::Cursor;
use std::path::Path;

pub fn size_of_png(png: &[u8]) -> Result<[u32; 2]> {
    Ok(PngDecoder::new(Cursor::new(png))?.dimensions().into())
}

/// The preview's file. It is kept in `cache`, since making it takes seconds.
pub fn of_png(png: &[u8], cache: &Path) -> Result<Vec<u8>> {
    let cached = cache.join(format!("{:016x}.png", xxhash_rust::xxh3::xxh3_64(png)));
    if let Ok(preview) = fs::read(&cached) {
        return Ok(preview);
    }
    let mut preview = Vec::new();
    // Flat colours pack best with no filter.
    let encoder = PngEncoder::new_with_quality(&mut preview, CompressionType::Level(7), FilterType::NoFilter);
    halved(&image::load_from_memory(png)?.into_rgba8()).write_with_encoder(encoder)?;
    fs::create_dir_all(cache)?;
    fs::write(cached, &preview)?;
    Ok(preview)
}

fn halved(image: &RgbaImage) -> RgbaImage {
    RgbaImage::from_fn(image.width() / 2, image.height() / 2, |x, y| {
        mean([(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| image[(x * 2 + dx, y * 2 + dy)]))
    })
}

/// The mean of four pixels. Each colour counts by its alpha, so that no edge is darkened by what cannot be seen. The
/// result is rounded as the baker rounds a sheet's colours, which makes the file smaller.
fn mean(pixels: [Rgba<u8>; 4]) -> Rgba<u8> {
    let alpha_sum: u32 = pixels.iter().map(|Rgba([.., alpha])| u32::from(*alpha)).sum();
    let alpha = ((alpha_sum + 2) / 4) as u8;
    let step = match alpha {
        0..64 => 32,
        64..192 => 8,
        _ => 4,
    };
    let [red, green, blue] = [0, 1, 2].map(|channel| {
        let sum: u32 = pixels.iter().map(|pixel| u32::from(pixel[channel]) * u32::from(pixel[3])).sum();
        let value = sum.checked_div(alpha_sum).unwrap_or(0);
        ((value + step / 2) / step * step).min(255) as u8
    });
    Rgba([red, green, blue, alpha])
}

#[test]
fn an_edge_keeps_its_colour() {
    let [red, clear] = [Rgba([200, 40, 40, 255]), Rgba([0; 4])];
    assert_eq!(mean([red, red, clear, clear]), Rgba([200, 40, 40, 128]));
}
