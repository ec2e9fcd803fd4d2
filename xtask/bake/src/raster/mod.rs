//! SVG text to pixels.

pub mod pack;

use anyhow::{Context, Result};
use image::{RgbaImage, imageops};
use resvg::{tiny_skia, usvg};
use std::collections::BTreeMap;
use std::path::Path;

/// Baked pixels for each SVG unit, unless the root element says `data-bake-scale`.
const SCALE: f32 = 2.0;
/// The outline filters break up unless they are drawn larger and then shrunk.
const OVERSAMPLE: f32 = 1.5;

/// Each sprite's frames, as SVG text.
pub type Drawings = BTreeMap<String, Vec<String>>;

/// A drawing in pixels, with straight alpha.
pub struct Raster {
    pub image: RgbaImage,
    /// Where the SVG's origin lies, from the image's top left.
    pub pivot: [i32; 2],
    pub scale: f32,
}

/// The value of the first `name="…"` in some XML.
pub fn attribute<'a>(xml: &'a str, name: &str) -> Option<&'a str> {
    let (_, rest) = xml.split_once(&format!(" {name}=\""))?;
    rest.split('"').next()
}

/// Draws an SVG, through a cache of earlier results. `folder` is where its `href`s start.
pub fn render(svg: &str, folder: &Path) -> Result<Raster> {
    let view = attribute(svg, "viewBox").context("no viewBox")?;
    let view: Vec<f32> = view.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
    let [x, y, width, height] = view[..] else { anyhow::bail!("a viewBox is four numbers") };
    let scale = attribute(svg, "data-bake-scale").map_or(Ok(SCALE), str::parse)?;
    let size = [width, height].map(|side| (side * scale).round() as u32);

    let cache = crate::workspace().join("target/bake-cache");
    let cached = cache.join(crate::job::key(svg)).with_extension("png");
    let image = match image::open(&cached) {
        Ok(image) if !svg.contains("<image") => image.into_rgba8(),
        _ => {
            let image = draw(svg, folder, size)?;
            std::fs::create_dir_all(cache)?;
            image.save(cached)?;
            image
        }
    };
    Ok(Raster { image, pivot: [x, y].map(|edge| (-edge * scale).round() as i32), scale })
}

fn draw(svg: &str, folder: &Path, size: [u32; 2]) -> Result<RgbaImage> {
    let options = usvg::Options { resources_dir: Some(folder.into()), ..Default::default() };
    let tree = usvg::Tree::from_str(svg, &options)?;
    let [width, height] = size.map(|side| (side as f32 * OVERSAMPLE).round() as u32);
    let mut pixmap = tiny_skia::Pixmap::new(width, height).context("empty viewBox")?;
    let fit =
        tiny_skia::Transform::from_scale(width as f32 / tree.size().width(), height as f32 / tree.size().height());
    resvg::render(&tree, fit, &mut pixmap.as_mut());

    let premultiplied = RgbaImage::from_raw(width, height, pixmap.take()).context("pixmap size")?;
    let [final_width, final_height] = size;
    let mut image = imageops::resize(&premultiplied, final_width, final_height, imageops::CatmullRom);
    for image::Rgba([color @ .., alpha]) in image.pixels_mut() {
        let alpha = u32::from(*alpha);
        for channel in color {
            *channel = (u32::from(*channel) * 255 + alpha / 2).checked_div(alpha).unwrap_or(0).min(255) as u8;
        }
    }
    Ok(image)
}

impl Raster {
    /// Crops the empty margin. A little is kept, to smooth the edge of a rotated sprite.
    pub fn trimmed(self) -> Self {
        const MARGIN: u32 = 2;
        let mut left = self.image.width() - 1;
        let mut top = self.image.height() - 1;
        let mut right = 0_u32;
        let mut bottom = 0_u32;
        for (x, y, &image::Rgba([.., alpha])) in self.image.enumerate_pixels() {
            if alpha > 0 {
                left = left.min(x);
                top = top.min(y);
                right = right.max(x);
                bottom = bottom.max(y);
            }
        }
        let x = left.saturating_sub(MARGIN);
        let y = top.saturating_sub(MARGIN);
        let width = right.max(left) + 1 + MARGIN - x;
        let height = bottom.max(top) + 1 + MARGIN - y;
        let [pivot_x, pivot_y] = self.pivot;
        Self {
            image: imageops::crop_imm(&self.image, x, y, width, height).to_image(),
            pivot: [pivot_x - x as i32, pivot_y - y as i32],
            scale: self.scale,
        }
    }
}
