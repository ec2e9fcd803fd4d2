//! Bakes a rig that lies directly in `art/` into a libGDX atlas and its page.

use crate::job::Job;
use crate::raster::pack::save_packed;
use crate::raster::{self, Drawings, Raster};
use crate::{base_name, list, read, rig};
use anyhow::Result;
use rayon::prelude::*;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

#[derive(Debug, Deserialize)]
struct Mirrors {
    /// For some clips, the name of a copy that faces the other way.
    mirrors: BTreeMap<String, String>,
}

pub fn plan(art: &Path) -> Result<Vec<Job>> {
    let job = |file: &Path| {
        let drawings = rig::clips(file, &art.join("parts"), "")?;
        let mirrors: Mirrors = serde_json::from_str(&read(file)?)?;
        let sources = format!("{drawings:?}{mirrors:?}");
        Ok(Job::new(format!("{}.atlas", base_name(file)), &sources, move |path| bake(&drawings, &mirrors, path)))
    };
    list(art, ".rig.json")?.iter().map(|file| job(file)).collect()
}

fn bake(drawings: &Drawings, Mirrors { mirrors }: &Mirrors, path: &Path) -> Result<()> {
    let named: Vec<_> = drawings
        .iter()
        .flat_map(|(name, frames)| frames.iter().zip(1..).map(move |(svg, index)| (name, index, svg)))
        .collect();
    let drawn: Vec<Raster> =
        named.par_iter().map(|(.., svg)| raster::render(svg, Path::new(""))).collect::<Result<_>>()?;
    let mut regions = Vec::new();
    let mut frames = Vec::new();
    for ((name, index, _), Raster { image, scale, .. }) in named.into_iter().zip(drawn) {
        let mirrored = mirrors.get(name).map(|left| (left, image::imageops::flip_horizontal(&image)));
        for (name, image) in [(name, image)].into_iter().chain(mirrored) {
            regions.push((name, index, image.dimensions()));
            // The pivot starts at the corner, so after trimming it tells how much was cut off.
            frames.push(Raster { image, pivot: [0, 0], scale }.trimmed());
        }
    }
    let page = path.with_extension("png");
    let positions = save_packed(&frames, &page)?;
    let (width, height) = image::image_dimensions(&page)?;
    let mut text = format!("{}.png\nsize: {width}, {height}\nfilter: MipMapLinearLinear, Linear\n", base_name(path));
    for (((name, index, (full_width, full_height)), frame), [x, y]) in regions.into_iter().zip(&frames).zip(positions) {
        let (width, height) = frame.image.dimensions();
        let [left, top] = frame.pivot.map(i32::unsigned_abs);
        let bottom = full_height - top - height;
        writeln!(
            text,
            "{name}\n  index: {index}\n  bounds: {x}, {y}, {width}, {height}\n  offsets: {left}, {bottom}, {full_width}, {full_height}"
        )?;
    }
    Ok(std::fs::write(path, text)?)
}
