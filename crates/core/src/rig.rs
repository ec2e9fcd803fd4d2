//! Figures made of jointed parts. The baker poses them into frames, and a game can pose them as it draws.
//! `docs/art.md` gives the format.

use crate::{Canvas, Color, Sheet, Vec2, math};
use serde::Deserialize;
use std::collections::BTreeMap;

/// The point that a whole pose spins about.
const BELLY: Vec2 = Vec2::new(20.0, -12.0);
/// What darkens the limbs on the far side.
const FAR: Color = Color::hex(0xb8adcf);

/// A figure that faces right, and its clips.
#[derive(Clone, Debug, Deserialize)]
pub struct Rig {
    /// From back to front.
    pub parts: Vec<Part>,
    /// The parts that a pose's angles are for, in their order.
    #[serde(default)]
    channels: Vec<String>,
    /// Evenly spaced poses, by name.
    pub clips: BTreeMap<String, Vec<Pose>>,
}

/// One drawing, and where it is joined on.
#[derive(Clone, Debug, Deserialize)]
pub struct Part {
    /// What poses call it.
    pub name: String,
    svg: String,
    parent: Option<String>,
    at: Vec2,
    /// Whether it is on the far side, and so darker.
    #[serde(default)]
    pub far: bool,
    /// Points of it that may rest on the floor.
    #[serde(default)]
    touch: Vec<Vec2>,
}

/// One pose. Angles are absolute, in degrees clockwise.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Pose {
    angles: Vec<f32>,
    spin: f32,
    x: f32,
    lift: f32,
    #[serde(rename = "move")]
    moves: BTreeMap<String, Vec2>,
    swap: BTreeMap<String, String>,
    hide: Vec<String>,
}

/// A part in a pose.
#[derive(Clone, Copy, Debug)]
pub struct Placed<'a> {
    /// The part.
    pub part: &'a Part,
    /// The file of its drawing.
    pub svg: &'a str,
    /// Its pivot, from the figure's place on the floor.
    pub at: Vec2,
    /// How far it is turned.
    pub degrees: f32,
}

fn turned(point: Vec2, degrees: f32) -> Vec2 {
    Vec2::from_angle(degrees.to_radians()).rotate(point)
}

impl Pose {
    /// A pose between this one (at 0) and another (at 1). Drawings are those of the nearer.
    pub fn blend(&self, other: &Self, share: f32) -> Self {
        let mix = |from: f32, to: f32| math::lerp(from, to, share);
        let shift = |pose: &Self, part: &String| pose.moves.get(part).copied().unwrap_or_default();
        let moves = self
            .moves
            .keys()
            .chain(other.moves.keys())
            .map(|part| (part.clone(), shift(self, part).lerp(shift(other, part), share)));
        Self {
            angles: self
                .angles
                .iter()
                .zip(&other.angles)
                .map(|(from, to)| mix(*from, from + (to - from + 180.0).rem_euclid(360.0) - 180.0))
                .collect(),
            spin: mix(self.spin, other.spin),
            x: mix(self.x, other.x),
            lift: mix(self.lift, other.lift),
            moves: moves.collect(),
            ..if share < 0.5 { self } else { other }.clone()
        }
    }
}

impl Rig {
    /// The pose at a share of the way through a clip, which may go round again.
    pub fn pose(&self, clip: &str, share: f32, looped: bool) -> Pose {
        let Some(poses) = self.clips.get(clip).filter(|poses| !poses.is_empty()) else { return Pose::default() };
        let place = if looped {
            share.rem_euclid(1.0) * poses.len() as f32
        } else {
            share.clamp(0.0, 1.0) * (poses.len() - 1) as f32
        };
        poses[place as usize % poses.len()].blend(&poses[(place as usize + 1) % poses.len()], place.fract())
    }

    fn angle(&self, pose: &Pose, part: &Part) -> f32 {
        pose.spin
            + self
                .channels
                .iter()
                .position(|name| *name == part.name)
                .and_then(|channel| pose.angles.get(channel))
                .unwrap_or(&0.0)
    }

    /// Where a part's pivot is, from the root. A parent passes on its position and not its angle.
    fn joint(&self, pose: &Pose, part: &Part) -> Vec2 {
        let parent = |part: &&Part| self.parts.iter().find(|other| Some(&other.name) == part.parent.as_ref());
        let limb = |part: &Part| {
            turned(part.at, parent(&part).map_or(pose.spin, |parent| self.angle(pose, parent)))
                + pose.moves.get(&part.name).copied().unwrap_or_default()
        };
        std::iter::successors(Some(part), parent).take(self.parts.len()).map(limb).sum()
    }

    /// The parts that show in a pose, from back to front, with the lowest touch point on the floor.
    pub fn place<'a>(&'a self, pose: &'a Pose) -> Vec<Placed<'a>> {
        let place = |part: &'a Part| Placed {
            part,
            svg: pose.swap.get(&part.name).unwrap_or(&part.svg),
            at: self.joint(pose, part),
            degrees: self.angle(pose, part),
        };
        let mut placed: Vec<Placed> = self.parts.iter().map(place).collect();
        let lowest = placed
            .iter()
            .flat_map(|it| it.part.touch.iter().map(|&point| it.at.y + turned(point, it.degrees).y))
            .reduce(f32::max);
        let spun = if pose.spin == 0.0 { 0.0 } else { turned(BELLY, pose.spin).x };
        placed.retain(|it| !pose.hide.contains(&it.part.name));
        for it in &mut placed {
            it.at += Vec2::new(pose.x - spun, -lowest.unwrap_or(0.0) - pose.lift);
        }
        placed
    }

    /// Draws a pose from sprites that are named as the parts' files. A negative `scale.x` faces left.
    pub fn draw(
        &self,
        pose: &Pose,
        canvas: &mut Canvas,
        sheet: &Sheet,
        [foot, scale]: [Vec2; 2],
        tint: Color,
        flash: f32,
    ) {
        for Placed { part, svg, at, degrees } in self.place(pose) {
            let stamp = sheet.get(svg.trim_end_matches(".svg")).at(foot + at * scale).stretched(scale.x, scale.y);
            let tint = if part.far { tint.mix(FAR.faded(f32::from(tint.0[3]) / 255.0), 0.8) } else { tint };
            canvas.draw(stamp.turned(degrees.to_radians() * scale.x.signum()).tinted(tint).flashed(flash));
        }
    }
}
