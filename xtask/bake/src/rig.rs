//! Poses a rig's parts into one SVG for each frame. The format is in `docs/art.md`.

use crate::raster::Drawings;
use crate::read;
use anyhow::{Context, Result};
use quintet_core::rig::{Placed, Pose, Rig};
use serde::Deserialize;
use std::fmt::Write;
use std::path::Path;

const FILTERS: &str = r#"<filter id="far" x="-50%" y="-50%" width="200%" height="200%" color-interpolation-filters="sRGB">
<feColorMatrix values=".72 0 0 0 0 0 .68 0 0 0 0 0 .78 0 .03 0 0 0 1 0"/></filter>
<filter id="outline" x="-10%" y="-10%" width="120%" height="120%" color-interpolation-filters="sRGB">
<feGaussianBlur in="SourceAlpha" stdDeviation="1.05"/>
<feColorMatrix values="0 0 0 0 .106 0 0 0 0 .078 0 0 0 0 .157 0 0 0 18 -.7" result="line"/>
<feMerge><feMergeNode in="line"/><feMergeNode in="SourceGraphic"/></feMerge></filter>"#;

/// A rig, and what only baking needs to know of it.
#[derive(Deserialize)]
struct Figure {
    view: [f32; 4],
    /// Baked pixels for each unit, if the default is too many.
    scale: Option<f32>,
    #[serde(flatten)]
    rig: Rig,
}

/// The frames of every clip, each under `prefix` and its name.
pub fn clips(file: &Path, parts: &Path, prefix: &str) -> Result<Drawings> {
    let figure: Figure = serde_json::from_str(&read(file)?)?;
    let mut drawings = Drawings::new();
    for (clip, poses) in &figure.rig.clips {
        let frames = poses.iter().map(|pose| figure.draw(pose, parts)).collect::<Result<_>>();
        drawings.insert(format!("{prefix}{clip}"), frames.context(clip.clone())?);
    }
    Ok(drawings)
}

impl Figure {
    fn draw(&self, pose: &Pose, folder: &Path) -> Result<String> {
        let [x, y, width, height] = self.view;
        let scale = self.scale.map(|scale| format!(r#" data-bake-scale="{scale}""#)).unwrap_or_default();
        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {width} {height}"{scale} stroke-linecap="round" stroke-linejoin="round">{FILTERS}<g filter="url(#outline)">"#
        );
        for Placed { part, svg: file, at, degrees } in self.rig.place(pose) {
            let body = body(&read(&folder.join(file))?, &part.name).with_context(|| format!("{file} is not an SVG"))?;
            let shade = if part.far { r#" filter="url(#far)""# } else { "" };
            write!(
                svg,
                r#"<g{shade}><g transform="translate({:.2} {:.2}) rotate({degrees})">{body}</g></g>"#,
                at.x, at.y
            )?;
        }
        Ok(svg + "</g></svg>")
    }
}

/// What is inside an SVG's root element, with its ids made unique to one part.
fn body(svg: &str, part: &str) -> Option<String> {
    let (_, from_root) = svg.split_once("<svg")?;
    let (_, after_root_tag) = from_root.split_once('>')?;
    let (inside, _) = after_root_tag.rsplit_once("</svg>")?;
    let rename = |text: String, prefix: &&str| text.replace(prefix, &format!("{prefix}{part}-"));
    Some([" id=\"", "url(#", "href=\"#"].iter().fold(inside.to_owned(), rename))
}
