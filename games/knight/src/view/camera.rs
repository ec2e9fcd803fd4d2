//! The camera. It looks ahead of the knight, and zooms in for a boss fight.

use crate::animator::Motion;
use crate::level::TILE;
use crate::{Content, EnemyState, Knight, VIEW};
use quintet_core::{Follow, Vec2, math, vec2};

/// The height of the world that is in view, usually and in a boss fight.
const USUAL_HEIGHT: f32 = 960.0;
const BOSS_HEIGHT: f32 = 740.0;
const ZOOM_RATE: f32 = 0.015;
/// How far ahead of him the camera looks, and by how many px that changes in a tick when he turns.
const LOOK_AHEAD: f32 = 220.0;
const LOOK_AHEAD_RATE: f32 = 7.0;
/// To show a boss or the other knight, the camera leaves him by at most this share of its width.
const MAX_OFF_CENTER: f32 = 0.36;
/// How far outside a boss's arena the camera can see. Downwards, that is no limit at all.
const ARENA_MARGIN: Vec2 = vec2(3.5 * TILE, 1e4);
/// The share of the distance to its target that the camera covers in a tick.
const FOLLOW_RATE: f32 = 0.1;
/// How far he can fall or rise through the air before the camera follows.
const FALL_MARGIN: f32 = 40.0;
const RISE_MARGIN: f32 = 260.0;
/// How far down the camera looks on a ladder, and after he has crouched for `LOOK_DOWN_DELAY` ticks.
const CLIMB_LOOK_DOWN: f32 = 130.0;
const CROUCH_LOOK_DOWN: f32 = 330.0;
const LOOK_DOWN_DELAY: u32 = 45;
/// In a fall faster than this, it looks down by this many px for each px/s more.
const FAST_FALL: f32 = 1050.0;
const FALL_LOOK_DOWN: f32 = 1.1;

pub struct Camera {
    center: Follow<Vec2>,
    /// From 0, which is usual, to 1 in a boss fight.
    zoom: f32,
    look_ahead: f32,
    /// Following the knight's own y would shake the view with each jump, so the camera follows the ground under him.
    ground_y: f32,
}

impl Camera {
    pub fn new(game: &Knight, content: &Content) -> Self {
        let mut camera =
            Self { center: Follow::default(), zoom: 0.0, look_ahead: 0.0, ground_y: game.leader().feet.now.y };
        camera.center = Follow::at(camera.target(game, content));
        camera
    }

    pub fn update(&mut self, game: &Knight, content: &Content) {
        let hero = game.leader();
        // The view stays wide for a boss's entrance, so that all of the boss is in it.
        let is_fighting = game.boss().is_some_and(|boss| boss.phase > 1 || boss.state != EnemyState::Roar);
        let target_zoom = if game.won || (is_fighting && game.partner.is_none()) { 1.0 } else { 0.0 };
        self.zoom = math::approach(self.zoom, target_zoom, ZOOM_RATE);
        self.look_ahead = math::approach(self.look_ahead, hero.animator.facing() * LOOK_AHEAD, LOOK_AHEAD_RATE);
        let feet_y = hero.feet.now.y;
        if hero.grounded || hero.animator.motion == Motion::Climb {
            self.ground_y = feet_y;
        } else {
            self.ground_y = self.ground_y.clamp(feet_y - FALL_MARGIN, feet_y + RISE_MARGIN);
        }
        self.center.follow(self.target(game, content), FOLLOW_RATE);
    }

    pub fn center(&self, blend: f32) -> Vec2 {
        self.center.blend(blend)
    }

    /// The size of the world that is in view.
    pub fn size(&self) -> Vec2 {
        VIEW * math::lerp(USUAL_HEIGHT, BOSS_HEIGHT, math::smooth(self.zoom)) / VIEW.y
    }

    /// The point that the camera moves to: ahead of the knight, or between him and the boss, and inside the map.
    fn target(&self, game: &Knight, content: &Content) -> Vec2 {
        let size = self.size();
        let hero_x = game.leader().feet.now.x;
        let max_ahead = size.x * MAX_OFF_CENTER;
        let halfway_to = |x: f32| ((x - hero_x) / 2.0).clamp(-max_ahead, max_ahead);
        let mut ahead = self.look_ahead;
        if let Some(partner) = game.partner.as_ref().filter(|partner| partner.health > 0) {
            ahead = halfway_to(partner.feet.now.x);
        }
        let mut limits = game.level(content).bounds();
        if let Some(boss) = game.boss() {
            ahead = halfway_to(boss.feet.now.x);
            if let Some(arena) = game.arena {
                limits = arena.grown_by(ARENA_MARGIN);
            }
        }
        let animator = game.leader().animator;
        let look_down = match animator.motion {
            Motion::Climb if game.leader().velocity.y >= 0.0 => CLIMB_LOOK_DOWN,
            Motion::Crouch if animator.ticks > LOOK_DOWN_DELAY && game.arena.is_none() => CROUCH_LOOK_DOWN,
            _ => (game.leader().velocity.y - FAST_FALL).max(0.0) * FALL_LOOK_DOWN,
        };
        let height_above_ground = size.y * math::lerp(0.13, 0.305, self.zoom);
        let x = (hero_x + ahead).min(limits.max.x - size.x / 2.0).max(limits.min.x + size.x / 2.0);
        let y = (self.ground_y + look_down - height_above_ground).min(limits.max.y - size.y / 2.0);
        vec2(x, y)
    }
}
