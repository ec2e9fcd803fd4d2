//! Packs frames into one PNG image.

use super::Raster;
use anyhow::{Context, Result};
use image::RgbaImage;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use std::path::Path;

/// Pixels repeated round each frame, so that filtering and three mip levels never reach a neighbour.
const BORDER: u32 = 4;
const MAX_SIDE: u32 = 4096;

/// The size of a sheet, and the top left corner of each frame on it.
struct Layout {
    width: u32,
    height: u32,
    positions: Vec<[u32; 2]>,
}

/// A row of frames.
struct Shelf {
    used_width: u32,
    top: u32,
}

/// Packs frames into one image. Returns each one's position.
pub fn save_packed(frames: &[Raster], path: &Path) -> Result<Vec<[u32; 2]>> {
    let Layout { width, height, positions } = [1024, 2048, MAX_SIDE]
        .into_iter()
        .filter_map(|width| pack(frames, width))
        .find(|layout| layout.height <= (layout.width * 3 / 2).min(MAX_SIDE))
        .context("the sprites do not fit one sheet")?;
    let mut sheet = RgbaImage::new(width, height);
    for (frame, [x, y]) in frames.iter().zip(&positions) {
        paste_with_border(&mut sheet, &frame.image, *x, *y);
    }
    sheet.pixels_mut().for_each(quantize);
    save(&sheet, path).map(|()| positions)
}

/// Rounds a colour by an invisible amount, which makes the file a third smaller. Transparent pixels are rounded more.
fn quantize(image::Rgba([color @ .., alpha]): &mut image::Rgba<u8>) {
    let step = match alpha {
        0..64 => 32,
        64..192 => 8,
        _ => 4,
    };
    *color = color.map(|channel| channel.checked_add(step / 2).map_or(255, |channel| channel / step * step));
}

/// Fills shelves from the tallest frame down. Returns `None` if a frame is wider than the sheet.
fn pack(frames: &[Raster], width: u32) -> Option<Layout> {
    let padded = |side: u32| (side + 2 * BORDER).next_multiple_of(BORDER);
    let mut order: Vec<usize> = (0..frames.len()).collect();
    order.sort_by_key(|&i| std::cmp::Reverse(frames[i].image.height()));
    let mut positions = vec![[0; 2]; frames.len()];
    let mut height = 0;
    let mut shelves: Vec<Shelf> = Vec::new();
    for i in order {
        let needed = padded(frames[i].image.width());
        if !shelves.iter().any(|shelf| shelf.used_width + needed <= width) {
            shelves.push(Shelf { used_width: 0, top: height });
            height += padded(frames[i].image.height());
        }
        let shelf = shelves.iter_mut().find(|shelf| shelf.used_width + needed <= width)?;
        positions[i] = [shelf.used_width + BORDER, shelf.top + BORDER];
        shelf.used_width += needed;
    }
    Some(Layout { width, height, positions })
}

fn paste_with_border(sheet: &mut RgbaImage, image: &RgbaImage, x: u32, y: u32) {
    let (width, height) = image.dimensions();
    for dy in 0..height + 2 * BORDER {
        for dx in 0..width + 2 * BORDER {
            let nearest = |offset: u32, side: u32| offset.saturating_sub(BORDER).min(side - 1);
            sheet[(x + dx - BORDER, y + dy - BORDER)] = image[(nearest(dx, width), nearest(dy, height))];
        }
    }
}

pub fn save(image: &RgbaImage, path: &Path) -> Result<()> {
    let file = std::io::BufWriter::new(std::fs::File::create(path)?);
    Ok(image.write_with_encoder(PngEncoder::new_with_quality(file, CompressionType::Best, FilterType::NoFilter))?)
}
