//! Lights and halos. They are flat, so each is placed where its source is in the picture and shrinks with distance.

use super::daylight::Daylight;
use super::items;
use super::land::Land;
use super::sight;
use crate::VIEW;
use crate::map::{APPLE, GOAL, MINE};
use crate::rules::{Snake, Terrain};
use quintet_core::draw::Light;
use quintet_core::space::Stage;
use quintet_core::{Canvas, Rect, Sheet, Vec2, Vec3, Vec3Swizzles};

/// A light has the size that `lighting.toml` gives when it is this far from the camera, as the head usually is.
const USUAL_DISTANCE: f32 = 18.0;
const MAX_SCALE: f32 = 1.6;
/// The light of an apple or a mine fades out up to this distance from the head.
const ITEM_RANGE: f32 = 48.0;
const ITEM_FADE_DISTANCE: f32 = 16.0;
/// Only this many items of one kind shine, the nearest first.
const MAX_ITEM_LIGHTS: usize = 20;
const MAX_GOAL_LIGHTS: usize = 3;
/// The middle of a ring is about this far above its item.
const RING_HEIGHT: f32 = 1.5;
/// An item shines while it is no further than this outside the view, in the view's units.
const VIEW_MARGIN: f32 = 120.0;
/// The beam points at the ground this far ahead of the head.
const BEAM_AIM: f32 = 4.0;

/// A kind of light that dies away.
pub struct FlashKind {
    lamp: &'static str,
    ticks: f32,
    ripples: bool,
}

pub const BITE: FlashKind = FlashKind { lamp: "bite", ticks: 14.0, ripples: false };
pub const CRASH: FlashKind = FlashKind { lamp: "crash", ticks: 20.0, ripples: false };
pub const EXPLOSION: FlashKind = FlashKind { lamp: "explosion", ticks: 36.0, ripples: true };
pub const FINISH: FlashKind = FlashKind { lamp: "finish", ticks: 50.0, ripples: true };

/// The camera moves on, so a flash keeps its place in the world and not in the picture.
struct Flash {
    kind: &'static FlashKind,
    at: Vec3,
    age: f32,
}

/// What is needed to place the lights of one frame.
pub struct Frame<'a> {
    pub stage: &'a Stage,
    pub terrain: Terrain<'a>,
    pub sheet: &'a Sheet,
    pub daylight: &'a Daylight,
    /// Where the head is drawn.
    pub head: Vec3,
    pub blend: f32,
    pub time: f32,
}

/// The flashes that are under way.
#[derive(Default)]
pub struct Lights {
    flashes: Vec<Flash>,
}

impl Lights {
    pub fn flash(&mut self, kind: &'static FlashKind, at: Vec3) {
        self.flashes.push(Flash { kind, at, age: 0.0 });
    }

    pub fn update(&mut self) {
        for flash in &mut self.flashes {
            flash.age += 1.0;
        }
        self.flashes.retain(|flash| flash.age < flash.kind.ticks);
    }

    pub fn draw(&self, frame: &Frame, game: &Snake, land: &Land, canvas: &mut Canvas) {
        frame.draw_orb(canvas);
        frame.draw_snake(game, canvas);
        frame.draw_items(game, land, canvas);
        if canvas.flashes {
            for flash in &self.flashes {
                frame.draw_flash(flash, canvas);
            }
        }
    }
}

impl Frame<'_> {
    fn locate(&self, point: Vec3) -> Option<Vec2> {
        Some(self.stage.locate(point)? * VIEW)
    }

    /// A light at a point of the world, unless that is behind the camera.
    fn light(&self, lamp: &str, point: Vec3) -> Option<Light> {
        let scale = (USUAL_DISTANCE / self.stage.eye().distance(point)).min(MAX_SCALE);
        Some(self.sheet.light(lamp, self.locate(point)?).scaled(scale))
    }

    fn shine(&self, lamp: &str, point: Vec3, strength: f32, canvas: &mut Canvas) {
        if let Some(light) = self.light(lamp, point) {
            canvas.light(light.faded(strength).flickering(self.time));
        }
    }

    fn draw_orb(&self, canvas: &mut Canvas) {
        let Some(place) = self.locate(self.daylight.orb_center(self.head)) else { return };
        canvas.light(self.sheet.light("orb-halo", place).tinted(self.daylight.orb));
        canvas.light(self.sheet.light("orb", place).faded(self.daylight.darkness));
    }

    /// In the dark, the snake lies in a pool of light, and a beam shows the way ahead.
    fn draw_snake(&self, game: &Snake, canvas: &mut Canvas) {
        let darkness = self.daylight.darkness;
        self.shine("snake", self.head, darkness, canvas);
        let ahead = self.head + (game.head.heading() * BEAM_AIM).extend(0.0).xzy();
        if let Some(from) = self.locate(self.head)
            && let Some(to) = self.locate(ahead)
            && let Some(beam) = self.light("beam", self.head)
        {
            canvas.light(beam.facing((to - from).normalize_or(Vec2::NEG_Y)).faded(darkness));
        }
    }

    fn draw_items(&self, game: &Snake, land: &Land, canvas: &mut Canvas) {
        let darkness = self.daylight.darkness;
        for at in self.nearest(game, land, MINE, MAX_ITEM_LIGHTS) {
            self.shine("mine-halo", at, self.nearness(at) * self.visibility(at), canvas);
            self.shine("mine", at, self.nearness(at) * darkness, canvas);
        }
        for at in self.nearest(game, land, APPLE, MAX_ITEM_LIGHTS) {
            self.shine("apple", at, self.nearness(at) * darkness, canvas);
        }
        for at in self.nearest(game, land, GOAL, MAX_GOAL_LIGHTS) {
            let middle = at + Vec3::Y * RING_HEIGHT;
            self.shine("ring-halo", middle, self.visibility(middle), canvas);
            self.shine("ring", middle, darkness, canvas);
        }
    }

    /// The centres of the nearest items in view that have this flag.
    fn nearest(&self, game: &Snake, land: &Land, flag: u8, most: usize) -> Vec<Vec3> {
        let view = Rect::sized(VIEW).grown(VIEW_MARGIN);
        let is_in_view = |at: &Vec3| self.locate(*at).is_some_and(|place| view.contains(place));
        let mut centers: Vec<Vec3> = items::visible(land, game, flag).filter(is_in_view).collect();
        centers.sort_by(|a, b| a.distance_squared(self.head).total_cmp(&b.distance_squared(self.head)));
        centers.truncate(most);
        centers
    }

    fn visibility(&self, at: Vec3) -> f32 {
        sight::visibility(self.terrain, self.stage.eye(), at)
    }

    /// This is 1 for an item near the head, and falls to 0 at the end of its light's range.
    fn nearness(&self, at: Vec3) -> f32 {
        ((ITEM_RANGE - at.distance(self.head)) / ITEM_FADE_DISTANCE).clamp(0.0, 1.0)
    }

    fn draw_flash(&self, flash: &Flash, canvas: &mut Canvas) {
        let progress = (flash.age + self.blend) / flash.kind.ticks;
        self.shine(flash.kind.lamp, flash.at, 1.0 - progress, canvas);
        if flash.kind.ripples
            && let Some(place) = self.locate(flash.at)
        {
            canvas.ripple(place, progress);
        }
    }
}
