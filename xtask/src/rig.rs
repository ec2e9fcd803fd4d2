//! Poses a rig's parts into one SVG for each frame. The format is in `docs/art.md`.

use crate::sheet::Drawings;
use crate::{base_name, read};
use anyhow::{Context, Result, ensure};
use kurbo::{Affine, Point, Vec2};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

const FILTERS: &str = r#"<filter id="far" x="-50%" y="-50%" width="200%" height="200%" color-interpolation-filters="sRGB">
<feColorMatrix values=".72 0 0 0 0 0 .68 0 0 0 0 0 .78 0 .03 0 0 0 1 0"/></filter>
<filter id="outline" x="-10%" y="-10%" width="120%" height="120%" color-interpolation-filters="sRGB">
<feGaussianBlur in="SourceAlpha" stdDeviation="1.05"/>
<feColorMatrix values="0 0 0 0 .106 0 0 0 0 .078 0 0 0 0 .157 0 0 0 18 -.7" result="line"/>
<feMerge><feMergeNode in="line"/><feMergeNode in="SourceGraphic"/></feMerge></filter>"#;

/// The point that a whole pose spins about.
const BELLY: [f64; 2] = [20.0, -12.0];

#[derive(Deserialize)]
struct Rig {
    view: [f32; 4],
    /// Baked pixels for each unit, where the usual is too many.
    scale: Option<f32>,
    parts: Vec<Part>,
    #[serde(default)]
    channels: Vec<String>,
    clips: BTreeMap<String, Vec<Pose>>,
}

#[derive(Deserialize)]
struct Part {
    name: String,
    svg: String,
    parent: Option<String>,
    at: [f64; 2],
    #[serde(default)]
    far: bool,
    #[serde(default)]
    touch: Vec<[f64; 2]>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Pose {
    angles: Vec<f64>,
    spin: f64,
    x: f64,
    lift: f64,
    #[serde(rename = "move")]
    moves: BTreeMap<String, [f64; 2]>,
    swap: BTreeMap<String, String>,
    hide: Vec<String>,
}

/// The frames of every clip, named `RIG-CLIP`.
pub fn clips(file: &Path, parts: &Path) -> Result<Drawings> {
    let rig: Rig = serde_json::from_str(&read(file)?)?;
    let mut drawings = Drawings::new();
    for (clip, poses) in &rig.clips {
        let frames = poses.iter().map(|pose| rig.draw(pose, parts)).collect::<Result<_>>();
        drawings.insert(format!("{}-{clip}", base_name(file)), frames.context(clip.clone())?);
    }
    Ok(drawings)
}

fn turned([x, y]: [f64; 2], degrees: f64) -> Vec2 {
    (Affine::rotate(degrees.to_radians()) * Point::new(x, y)).to_vec2()
}

impl Rig {
    fn angle(&self, pose: &Pose, part: &Part) -> f64 {
        let channel = self.channels.iter().position(|name| *name == part.name);
        pose.spin + channel.and_then(|i| pose.angles.get(i)).unwrap_or(&0.0)
    }

    /// Where a part's pivot is, from the root. A parent passes on its position and not its angle.
    fn joint(&self, pose: &Pose, part: &Part, depth: usize) -> Result<Vec2> {
        ensure!(depth <= self.parts.len(), "{} is its own ancestor", part.name);
        let shift = turned(pose.moves.get(&part.name).copied().unwrap_or_default(), 0.0);
        let Some(name) = &part.parent else { return Ok(turned(part.at, pose.spin) + shift) };
        let parent = self.parts.iter().find(|part| part.name == *name).with_context(|| format!("no part {name}"))?;
        Ok(self.joint(pose, parent, depth + 1)? + turned(part.at, self.angle(pose, parent)) + shift)
    }

    fn draw(&self, pose: &Pose, folder: &Path) -> Result<String> {
        let joints: Vec<Vec2> = self.parts.iter().map(|part| self.joint(pose, part, 0)).collect::<Result<_>>()?;
        let posed = || self.parts.iter().zip(&joints);
        let lowest = posed()
            .flat_map(|(part, joint)| part.touch.iter().map(move |&at| joint.y + turned(at, self.angle(pose, part)).y))
            .reduce(f64::max);
        let spun = if pose.spin == 0.0 { 0.0 } else { turned(BELLY, pose.spin).x };
        let root = Vec2::new(pose.x - spun, -lowest.unwrap_or(0.0) - pose.lift);

        let [x, y, width, height] = self.view;
        let scale = self.scale.map(|scale| format!(r#" data-bake-scale="{scale}""#)).unwrap_or_default();
        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {width} {height}"{scale} stroke-linecap="round" stroke-linejoin="round">{FILTERS}<g filter="url(#outline)">"#
        );
        for (part, joint) in posed().filter(|(part, _)| !pose.hide.contains(&part.name)) {
            let file = pose.swap.get(&part.name).unwrap_or(&part.svg);
            let body = body(&read(&folder.join(file))?, &part.name).with_context(|| format!("{file} is not an SVG"))?;
            let (at, angle) = (root + *joint, self.angle(pose, part));
            let shade = if part.far { r#" filter="url(#far)""# } else { "" };
            write!(
                svg,
                r#"<g{shade}><g transform="translate({:.2} {:.2}) rotate({angle})">{body}</g></g>"#,
                at.x, at.y
            )?;
        }
        Ok(svg + "</g></svg>")
    }
}

/// What is inside an SVG's root element, with its ids made unique to one part.
fn body(svg: &str, part: &str) -> Option<String> {
    let inside = svg.split_once("<svg")?.1.split_once('>')?.1.rsplit_once("</svg>")?.0;
    let rename = |text: String, lead: &&str| text.replace(lead, &format!("{lead}{part}-"));
    Some([" id=\"", "url(#", "href=\"#"].iter().fold(inside.to_owned(), rename))
}
