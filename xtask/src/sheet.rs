//! Packs a folder's drawings, with the effects that all games share, into one sheet and its index.

use crate::job::Job;
use crate::raster::{self, Raster};
use crate::{base_name, font, list, read, rig};
use anyhow::{Context, Result};
use image::RgbaImage;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use rayon::prelude::*;
use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

/// Each sprite's frames, as SVG text.
pub type Drawings = BTreeMap<String, Vec<String>>;

/// Pixels repeated round each frame, so that filtering and three mip levels never reach a neighbour.
const BORDER: u32 = 4;
const MAX_SIDE: u32 = 4096;

const INDEX_HEADER: &str = "\
# Where each sprite is in sprites.png. `scale` is pixels for each unit of the game.
# A frame is [x, y, width, height, pivot x, pivot y]; the pivot counts from its top left.
";

pub fn plan(art: &Path) -> Result<Vec<Job>> {
    let drawings = drawings(art)?;
    let sources = format!("{drawings:?}");
    let mut jobs = Vec::new();
    for (source, output) in [("card.svg", "card.png"), ("icon.svg", "icon.png"), ("tiles.svg", "maps/tiles.png")] {
        if art.join(source).is_file() {
            let (svg, folder) = (read(&art.join(source))?, art.to_owned());
            // A picture may place the folder's sprites.
            let sources = if svg.contains("<image") { format!("{svg}{sources}") } else { svg.clone() };
            jobs.push(Job::new(output, &sources, move |path| save(&raster::render(&svg, &folder)?.image, path)));
        }
    }
    if art.join("font.svg").is_file() {
        let svg = read(&art.join("font.svg"))?;
        jobs.push(Job::new("font.ttf", &svg.clone(), move |path| Ok(std::fs::write(path, font::bake(&svg)?)?)));
    }
    jobs.extend(crate::atlas::plan(art)?);
    let folder = art.to_owned();
    jobs.push(Job::new("sprites.png", &sources, move |path| bake(&drawings, &folder, path)));
    Ok(jobs)
}

fn drawings(art: &Path) -> Result<Drawings> {
    let mut drawings = Drawings::new();
    for folder in [crate::workspace().join("crates/content/art/effects"), art.join("sprites")] {
        let mut files = list(&folder, ".svg")?;
        // Frame 10 comes after frame 9.
        files.sort_by_key(|file| file.as_os_str().len());
        for file in files {
            drawings.entry(base_name(&file)).or_default().push(read(&file)?);
        }
    }
    for file in list(&art.join("sprites"), ".rig.json")? {
        drawings.extend(
            rig::clips(&file, &art.join("parts"), &(base_name(&file) + "-"))
                .with_context(|| file.display().to_string())?,
        );
    }
    Ok(drawings)
}

fn bake(drawings: &Drawings, art: &Path, path: &Path) -> Result<()> {
    let named: Vec<_> = drawings.iter().flat_map(|(name, frames)| frames.iter().map(move |svg| (name, svg))).collect();
    let frames: Vec<Raster> = named
        .par_iter()
        .map(|(name, svg)| Ok(raster::render(svg, art).context(name.to_string())?.trimmed()))
        .collect::<Result<_>>()?;
    let places = save_packed(&frames, path)?;
    let mut index = INDEX_HEADER.to_owned();
    let mut placed = frames.iter().zip(&places);
    for (name, svgs) in drawings {
        let (mut rows, mut scale) = (Vec::new(), 1.0);
        for (frame, [x, y]) in placed.by_ref().take(svgs.len()) {
            let ((width, height), [px, py]) = (frame.image.dimensions(), frame.pivot);
            rows.push(format!("[{x}, {y}, {width}, {height}, {px}, {py}]"));
            scale = frame.scale;
        }
        writeln!(index, "{name} = {{ scale = {scale:?}, frames = [{}] }}", rows.join(", "))?;
    }
    Ok(std::fs::write(path.with_extension("toml"), index)?)
}

/// Packs frames into one image. Returns each one's place.
pub fn save_packed(frames: &[Raster], path: &Path) -> Result<Vec<[u32; 2]>> {
    let (size, places) = [1024, 2048, MAX_SIDE]
        .into_iter()
        .filter_map(|width| pack(frames, width))
        .find(|([width, height], _)| *height <= (width * 3 / 2).min(MAX_SIDE))
        .context("the sprites do not fit one sheet")?;
    let mut sheet = RgbaImage::new(size[0], size[1]);
    for (frame, [x, y]) in frames.iter().zip(&places) {
        paste_with_border(&mut sheet, &frame.image, *x, *y);
    }
    sheet.pixels_mut().for_each(coarsen);
    save(&sheet, path).map(|()| places)
}

/// Rounds a colour by less than the eye sees, and the more the less it shows. That takes a third off a sheet's file.
fn coarsen(image::Rgba([color @ .., alpha]): &mut image::Rgba<u8>) {
    let step = match alpha {
        0..64 => 32,
        64..192 => 8,
        _ => 4,
    };
    *color = color.map(|channel| channel.checked_add(step / 2).map_or(255, |channel| channel / step * step));
}

/// Fills shelves from the tallest frame down. Returns the sheet's size and each frame's place.
fn pack(frames: &[Raster], width: u32) -> Option<([u32; 2], Vec<[u32; 2]>)> {
    let padded = |side: u32| (side + 2 * BORDER).next_multiple_of(BORDER);
    let mut order: Vec<usize> = (0..frames.len()).collect();
    order.sort_by_key(|&i| std::cmp::Reverse(frames[i].image.height()));
    let (mut places, mut height) = (vec![[0; 2]; frames.len()], 0);
    let mut shelves: Vec<[u32; 2]> = Vec::new();
    for i in order {
        let needed = padded(frames[i].image.width());
        if !shelves.iter().any(|[x, _]| x + needed <= width) {
            shelves.push([0, height]);
            height += padded(frames[i].image.height());
        }
        let [x, y] = shelves.iter_mut().find(|[x, _]| x + needed <= width)?;
        places[i] = [*x + BORDER, *y + BORDER];
        *x += needed;
    }
    Some(([width, height], places))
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

fn save(image: &RgbaImage, path: &Path) -> Result<()> {
    let file = std::io::BufWriter::new(std::fs::File::create(path)?);
    Ok(image.write_with_encoder(PngEncoder::new_with_quality(file, CompressionType::Best, FilterType::NoFilter))?)
}
