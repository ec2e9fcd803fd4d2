//! Figures made of jointed parts. The baker poses them into frames, and a game can pose them as it draws.
//! `docs/art.md` gives the format.

use crate::draw::Figure;
use crate::{Canvas, Color, Sheet, Vec2, math};
use serde::Deserialize;
use std::collections::BTreeMap;

/// The point that a whole pose spins about.
const SPIN_CENTER: Vec2 = Vec2::new(20.0, -12.0);
/// The tint that darkens the limbs on the far side.
const FAR_TINT: Color = Color::hex(0xb8adcf);
/// How much of that tint they get.
const FAR_TINT_SHARE: f32 = 0.8;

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
    /// Its name in poses.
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

fn rotated(point: Vec2, degrees: f32) -> Vec2 {
    Vec2::from_angle(degrees.to_radians()).rotate(point)
}

impl Pose {
    /// A pose between this one (at 0) and another (at 1). Drawings are those of the nearer.
    pub fn blend(&self, other: &Self, fraction: f32) -> Self {
        let mix = |from: f32, to: f32| math::lerp(from, to, fraction);
        let shift = |pose: &Self, part: &String| pose.moves.get(part).copied().unwrap_or_default();
        let moved_parts = self.moves.keys().chain(other.moves.keys());
        let moves = moved_parts.map(|part| (part.clone(), shift(self, part).lerp(shift(other, part), fraction)));
        // An angle turns the short way round.
        let mix_angle = |from: f32, to: f32| mix(from, from + (to - from + 180.0).rem_euclid(360.0) - 180.0);
        let nearer = if fraction < 0.5 { self } else { other };
        Self {
            angles: self.angles.iter().zip(&other.angles).map(|(&from, &to)| mix_angle(from, to)).collect(),
            spin: mix(self.spin, other.spin),
            x: mix(self.x, other.x),
            lift: mix(self.lift, other.lift),
            moves: moves.collect(),
            ..nearer.clone()
        }
    }
}

impl Rig {
    /// The pose at a fraction of the way through a clip, which repeats if `looped`.
    pub fn pose(&self, clip: &str, fraction: f32, looped: bool) -> Pose {
        let Some(poses) = self.clips.get(clip).filter(|poses| !poses.is_empty()) else { return Pose::default() };
        let position = if looped {
            fraction.rem_euclid(1.0) * poses.len() as f32
        } else {
            fraction.clamp(0.0, 1.0) * (poses.len() - 1) as f32
        };
        let before = &poses[position as usize % poses.len()];
        let after = &poses[(position as usize + 1) % poses.len()];
        before.blend(after, position.fract())
    }

    fn angle(&self, pose: &Pose, part: &Part) -> f32 {
        let channel = self.channels.iter().position(|name| *name == part.name);
        let own_angle = channel.and_then(|channel| pose.angles.get(channel)).copied().unwrap_or(0.0);
        pose.spin + own_angle
    }

    fn parent(&self, part: &Part) -> Option<&Part> {
        self.parts.iter().find(|other| Some(&other.name) == part.parent.as_ref())
    }

    /// Where a part's pivot is, from the root. A parent passes on its position and not its angle.
    fn joint(&self, pose: &Pose, part: &Part) -> Vec2 {
        let offset_from_parent = |part: &Part| {
            let parent_angle = self.parent(part).map_or(pose.spin, |parent| self.angle(pose, parent));
            rotated(part.at, parent_angle) + pose.moves.get(&part.name).copied().unwrap_or_default()
        };
        let chain = std::iter::successors(Some(part), |part| self.parent(part));
        // The limit stops a loop of parents in a user's file.
        chain.take(self.parts.len()).map(offset_from_parent).sum()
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
            .flat_map(|item| item.part.touch.iter().map(|&point| item.at.y + rotated(point, item.degrees).y))
            .reduce(f32::max);
        let spin_offset = if pose.spin == 0.0 { 0.0 } else { rotated(SPIN_CENTER, pose.spin).x };
        placed.retain(|item| !pose.hide.contains(&item.part.name));
        for item in &mut placed {
            item.at += Vec2::new(pose.x - spin_offset, -lowest.unwrap_or(0.0) - pose.lift);
        }
        placed
    }

    /// A pose as a figure, with its feet at the origin.
    pub fn figure(&self, pose: &Pose, sheet: &Sheet) -> Figure {
        let sprite = |Placed { part, svg, at, degrees }: Placed| {
            let tint = if part.far { Color::WHITE.mix(FAR_TINT, FAR_TINT_SHARE) } else { Color::WHITE };
            sheet.get(svg.trim_end_matches(".svg")).at(at).turned(degrees.to_radians()).tinted(tint)
        };
        Figure(self.place(pose).into_iter().map(sprite).collect())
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
            let sprite = sheet.get(svg.trim_end_matches(".svg")).at(foot + at * scale).stretched(scale.x, scale.y);
            let tint = if part.far { tint.mix(FAR_TINT.faded(tint.opacity()), FAR_TINT_SHARE) } else { tint };
            canvas.draw(sprite.turned(degrees.to_radians() * scale.x.signum()).tinted(tint).flashed(flash));
        }
    }
}
