//! Draws the sea, the islands and the sky round the map.

use super::daylight::Daylight;
use super::land_shapes::{SEA_LEVEL, at_height};
use super::models::MODELS;
use crate::map::{CELL, Map};
use quintet_core::space::{Instance, Mesh, Stage};
use quintet_core::{Color, Quat, Rect, Rng, Vec2, Vec3, Vec3Swizzles, ivec2, math, tile_grid, vec3};
use std::sync::Arc;

/// An endless grid with one object near each of its points.
#[derive(Clone, Copy)]
struct Grid {
    spacing: f32,
    /// How many points are drawn in each direction from the head.
    radius: i32,
}

const RIPPLE_GRID: Grid = Grid { spacing: 7.0, radius: 9 };
const ISLAND_GRID: Grid = Grid { spacing: 70.0, radius: 4 };
const MOTE_GRID: Grid = Grid { spacing: 5.0, radius: 6 };
/// Motes drift between the head and this far above it.
const MOTE_HEIGHT: f32 = 7.0;
const MOTE_SWAY_TICKS: f32 = 260.0;
const RIPPLE_TICKS: f32 = 300.0;
/// No island is nearer to the map than this.
const ISLAND_CLEARANCE: f32 = 34.0;
const CLOUD_COUNT: u32 = 18;
const CLOUD_DISTANCE: f32 = 330.0;
const CLOUD_SEED: u64 = 8;
const ORB_RADIUS: f32 = 17.0;
const STAR_COUNT: u32 = 160;
const STAR_DISTANCE: f32 = 480.0;
const STAR_SEED: u64 = 9;
const TWINKLE_TICKS: f32 = 140.0;

/// The position of one object. Its generator gives the same numbers on every frame, so nothing needs to be stored.
struct Site {
    at: Vec2,
    rng: Rng,
}

impl Grid {
    fn sites_near(self, center: Vec2) -> impl Iterator<Item = Site> {
        let middle = (center / self.spacing).floor().as_ivec2();
        tile_grid::cells(middle - self.radius, middle + self.radius).map(move |point| {
            let mut rng = Rng::at(point * ivec2(1, 3), self.spacing as u64);
            let at = point.as_vec2() * self.spacing + rng.scatter(self.spacing * 0.35);
            Site { at, rng }
        })
    }
}

/// `islet` is the model of the far islands.
pub fn draw(stage: &mut Stage, map: &Map, daylight: &Daylight, islet: &Arc<Mesh>, head: Vec3, time: f32) {
    stage.add(&MODELS.sea, [Instance::new(head.with_y(SEA_LEVEL), Quat::IDENTITY, 1.0).tinted(daylight.sea)]);
    stage
        .add(&MODELS.ripples, RIPPLE_GRID.sites_near(head.xz()).map(|site| ripple(site, time).tinted(daylight.ground)));

    let near_map = Rect::sized(map.size.as_vec2() * CELL).grown(ISLAND_CLEARANCE);
    let island_sites = ISLAND_GRID.sites_near(head.xz()).filter(|site| !near_map.contains(site.at));
    stage.add(islet, island_sites.map(|site| island(site).tinted(daylight.ground)));

    let mut rng = Rng::new(CLOUD_SEED);
    stage.add(&MODELS.cloud, (0..CLOUD_COUNT).map(|index| cloud(index, head, time, &mut rng).tinted(daylight.clouds)));
    stage.add(&MODELS.orb, [Instance::new(daylight.orb_center(head), Quat::IDENTITY, ORB_RADIUS).tinted(daylight.orb)]);
    if daylight.stars > 0.0 {
        let mut rng = Rng::new(STAR_SEED);
        stage.add(&MODELS.star, (0..STAR_COUNT).map(|_| star(head, daylight.stars, time, &mut rng)));
    }
}

/// Petals, snow or fireflies. They fall by some units a tick, or rise if that is negative.
pub fn draw_motes(stage: &mut Stage, color: Color, fall: f32, head: Vec3, time: f32) {
    let mote = |mut site: Site| {
        let height = (site.rng.unit() * MOTE_HEIGHT - time * fall - head.y).rem_euclid(MOTE_HEIGHT);
        let sway = site.rng.direction() * math::wave(time + site.rng.unit() * MOTE_SWAY_TICKS, MOTE_SWAY_TICKS);
        let size = 0.1 * math::wave(height, 2.0 * MOTE_HEIGHT);
        Instance::new(at_height(site.at + sway, head.y + height), Quat::IDENTITY, size).tinted(color)
    };
    stage.add(&MODELS.particle, MOTE_GRID.sites_near(head.xz()).map(mote));
}

/// The cameras look down, so the stars lie in a band near the horizon.
fn star(head: Vec3, scale: f32, time: f32, rng: &mut Rng) -> Instance {
    let offset = at_height(rng.direction() * STAR_DISTANCE, rng.between(20.0, 110.0));
    let twinkle = 1.0 + 0.3 * math::wave(time + rng.unit() * TWINKLE_TICKS, TWINKLE_TICKS);
    Instance::new(head + offset, Quat::IDENTITY, rng.between(0.6, 1.3) * twinkle * scale)
}

fn ripple(mut site: Site, time: f32) -> Instance {
    let size = math::wave(time + site.rng.unit() * RIPPLE_TICKS, RIPPLE_TICKS).max(0.01);
    Instance::new(at_height(site.at, SEA_LEVEL + 0.06), Quat::IDENTITY, size)
}

fn island(mut site: Site) -> Instance {
    let quarter_turns = site.rng.below(4) as f32;
    let size = site.rng.between(0.5, 1.2);
    Instance::new(at_height(site.at, SEA_LEVEL), Quat::from_rotation_y(quarter_turns * 1.571), size)
}

/// The clouds drift in a circle that moves with the head, so they never come nearer.
fn cloud(index: u32, head: Vec3, time: f32, rng: &mut Rng) -> Instance {
    let angle = index as f32 * 0.35 + rng.unit() * 0.2 + time * 0.00006;
    let height = rng.between(14.0, 44.0);
    let size = rng.between(6.0, 11.0);
    let offset = vec3(math::sin(angle) * CLOUD_DISTANCE, height, math::cos(angle) * CLOUD_DISTANCE);
    Instance::new(head + offset, Quat::from_rotation_y(angle), size)
}
