//! Packs a folder's drawings, with the effects that all games share, into one sheet and its index.
//!
//! A mod may hold a repainted `sprites.png` alone, so that sheet's layout must not change. New sprites go in a folder
//! of `art/sheets`, each of which becomes a sheet of its own.

use crate::job::Job;
use crate::raster::pack::{save, save_packed};
use crate::raster::{self, Drawings, Raster};
use crate::{base_name, font, list, read, rig};
use anyhow::{Context, Result};
use rayon::prelude::*;
use std::fmt::Write;
use std::path::Path;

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
            let svg = read(&art.join(source))?;
            let folder = art.to_owned();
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
    for sheet in list(&art.join("sheets"), "")? {
        let mut further = Drawings::new();
        add_drawings(&mut further, &sheet)?;
        // These may place the first sheet's sprites too.
        let sources = format!("{further:?}{sources}");
        let folder = art.to_owned();
        let output = format!("sheets/{}.png", base_name(&sheet));
        jobs.push(Job::new(output, &sources, move |path| bake(&further, &folder, path)));
    }
    Ok(jobs)
}

fn add_drawings(drawings: &mut Drawings, folder: &Path) -> Result<()> {
    let mut files = list(folder, ".svg")?;
    // Frame 10 comes after frame 9.
    files.sort_by_key(|file| file.as_os_str().len());
    for file in files {
        drawings.entry(base_name(&file)).or_default().push(read(&file)?);
    }
    Ok(())
}

fn drawings(art: &Path) -> Result<Drawings> {
    let mut drawings = Drawings::new();
    for folder in [crate::workspace().join("crates/content/art/effects"), art.join("sprites")] {
        add_drawings(&mut drawings, &folder)?;
    }
    for file in list(&art.join("sprites"), ".rig.json")? {
        let prefix = base_name(&file) + "-";
        let clips = rig::clips(&file, &art.join("parts"), &prefix).with_context(|| file.display().to_string())?;
        drawings.extend(clips);
    }
    Ok(drawings)
}

fn bake(drawings: &Drawings, art: &Path, path: &Path) -> Result<()> {
    let named: Vec<_> = drawings.iter().flat_map(|(name, frames)| frames.iter().map(move |svg| (name, svg))).collect();
    let frames: Vec<Raster> = named
        .par_iter()
        .map(|(name, svg)| Ok(raster::render(svg, art).context(name.to_string())?.trimmed()))
        .collect::<Result<_>>()?;
    let positions = save_packed(&frames, path)?;
    let mut index = INDEX_HEADER.to_owned();
    let mut placed = frames.iter().zip(&positions);
    for (name, svgs) in drawings {
        let mut rows = Vec::new();
        let mut scale = 1.0;
        for (frame, [x, y]) in placed.by_ref().take(svgs.len()) {
            let (width, height) = frame.image.dimensions();
            let [pivot_x, pivot_y] = frame.pivot;
            rows.push(format!("[{x}, {y}, {width}, {height}, {pivot_x}, {pivot_y}]"));
            scale = frame.scale;
        }
        writeln!(index, "{name} = {{ scale = {scale:?}, frames = [{}] }}", rows.join(", "))?;
    }
    Ok(std::fs::write(path.with_extension("toml"), index)?)
}
