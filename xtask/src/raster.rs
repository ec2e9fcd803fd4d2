//! SVG text to pixels.

use anyhow::{Context, Result};
use image::{RgbaImage, imageops};
use resvg::{tiny_skia, usvg};
use std::path::Path;

/// Baked pixels for each SVG unit, unless the root element says `data-bake-scale`.
const SCALE: f32 = 2.0;
/// The outline filters break up unless they are drawn larger and then shrunk.
const OVERSAMPLE: f32 = 1.5;

/// A drawing in pixels, with straight alpha.
pub struct Raster {
    pub image: RgbaImage,
    /// Where the SVG's origin lies, from the image's top left.
    pub pivot: [i32; 2],
    pub scale: f32,
}

/// The value of the first `name="…"` in some XML.
pub fn attribute<'a>(xml: &'a str, name: &str) -> Option<&'a str> {
    xml.split_once(&format!(" {name}=\""))?.1.split('"').next()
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
    let mut image = imageops::resize(&premultiplied, size[0], size[1], imageops::CatmullRom);
    for pixel in image.pixels_mut() {
        let alpha = u32::from(pixel[3]);
        for channel in &mut pixel.0[..3] {
            *channel = (u32::from(*channel) * 255 + alpha / 2).checked_div(alpha).unwrap_or(0).min(255) as u8;
        }
    }
    Ok(image)
}

impl Raster {
    /// Cuts the empty margin down to what smooths a turned sprite's edge.
    pub fn trimmed(self) -> Self {
        const KEPT: u32 = 2;
        let (width, height) = self.image.dimensions();
        let (mut min, mut max) = ([width - 1, height - 1], [0, 0]);
        for (x, y, _) in self.image.enumerate_pixels().filter(|(.., pixel)| pixel[3] > 0) {
            min = [min[0].min(x), min[1].min(y)];
            max = [max[0].max(x), max[1].max(y)];
        }
        let [x, y] = min.map(|edge| edge.saturating_sub(KEPT));
        let [width, height] = [0, 1].map(|axis| max[axis].max(min[axis]) + 1 + KEPT - [x, y][axis]);
        Self {
            image: imageops::crop_imm(&self.image, x, y, width, height).to_image(),
            pivot: [self.pivot[0] - x as i32, self.pivot[1] - y as i32],
            scale: self.scale,
        }
    }
}
