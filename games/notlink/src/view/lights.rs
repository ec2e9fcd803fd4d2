//! The look of each kind of room, and the lights in it. `lighting.toml` has the numbers.

use super::{DrawQueue, Frame, NotLinkView, themes};
use crate::level::ROOMS;
use crate::{Content, Event, NotLink};
use quintet_core::draw::Look;
use quintet_core::{Canvas, Color, Rect, Scene, Vec2, math, vec2};

/// A place is fully dark once its ambient light is this far below white.
const FULL_GLOOM: f32 = 0.35;
/// The share of its strength that a flame keeps in the sun.
const SUNLIT_SHARE: f32 = 0.25;
/// A lamp that leaves the view fades out over this many px, so that those of other rooms cost nothing.
const FADE_DISTANCE: f32 = 80.0;
/// The base of a column, a boulder or a block.
const BASE_SIZE: Vec2 = vec2(44.0, 36.0);
/// The distance between the flashes along a beam, in px.
const BEAM_STEP: f32 = 150.0;

/// How dark a look is, from 0 in the sun to 1.
pub fn gloom(look: Look) -> f32 {
    ((1.0 - look.ambient.rgb().element_sum() / 3.0) / FULL_GLOOM).clamp(0.0, 1.0)
}

impl NotLinkView {
    /// The looks of the rooms in view, each mixed in by how much of it is seen. A user's own art is left as it is.
    pub(super) fn place_look(&self, game: &NotLink, content: &Content, scene: &Scene) -> Look {
        if self.plain_ground {
            return Look::default();
        }
        if content.tuning.twists.night {
            return self.sheet.look("night");
        }
        let level = game.level(content);
        let view = self.camera(game, content, scene);
        let mut look = self.sheet.look(themes::name(level.theme(game.visit.room)));
        let mut total_area = 0.0;
        for room in ROOMS.under(view).filter(|room| level.rooms.contains_key(&room.to_array())) {
            let area = ROOMS.bounds(room).within(view).size().element_product();
            if area > 0.0 {
                total_area += area;
                look = look.mix(self.sheet.look(themes::name(level.theme(room))), area / total_area);
            }
        }
        look
    }

    /// Lights up the world for a bright event.
    pub(super) fn flash_for(&mut self, event: &Event) {
        match *event {
            Event::EnemyHit { at, .. } | Event::ShotParried(at) | Event::HitBlocked(at) => self.flash("spark", at, 9),
            Event::EnemyDied { at, .. } => self.flash("burst", at, 16),
            Event::PodBurst(at) => self.flash("blast", at, 26),
            Event::PlayerHit { at } => self.flash("hurt", at, 14),
            Event::ChestOpened(at) | Event::Rested(at) => self.flash("burst", at, 40),
            Event::SwitchTurnedOn(at) | Event::EnemyStunned(at) => self.flash("magic", at, 24),
            Event::Teleported { to, .. } | Event::PulledToWaystone { to, .. } => self.flash("magic", to, 24),
            Event::LanternUsed { from, to } => self.flash_along("beam", from, to),
            Event::BeamFired { from, to, hit: true } => self.flash_along("hurt", from, to),
            Event::BeamFired { from, .. } => self.flash("hurt", from, 20),
            _ => {}
        }
    }

    pub(super) fn flash(&mut self, kind: &str, at: Vec2, ticks: u32) {
        if !self.plain_ground {
            self.effects.flash(self.sheet.light(kind, at), ticks);
        }
    }

    fn flash_along(&mut self, kind: &str, from: Vec2, to: Vec2) {
        for step in 0..=(from.distance(to) / BEAM_STEP) as u32 {
            self.flash(kind, to.move_towards(from, step as f32 * BEAM_STEP), 20);
        }
    }
}

impl Frame<'_> {
    /// Adds a small flickering glow. It is a sprite, so it also shows where there are no lights.
    pub(super) fn glow(&self, queue: &mut DrawQueue, at: Vec2, radius: f32, color: Color) {
        let flicker = 0.4 + 0.04 * math::wave(self.time + at.x, 23.0) + 0.03 * math::wave(self.time + at.y, 61.0);
        queue.push_glow(self.sheet.glow(at, radius, color.faded(flicker)));
    }

    /// The light of something that burns or shines. Among a user's own art it is only a glow.
    pub(super) fn shine(&self, canvas: &mut Canvas, queue: &mut DrawQueue, kind: &str, at: Vec2) {
        if self.view.plain_ground {
            if let Some(lamp) = self.sheet.lighting.lights.get(kind) {
                self.glow(queue, at, lamp.halo_radius, lamp.color);
            }
            return;
        }
        let presence = 1.0 - canvas.visible().nearest(at).distance(at) / FADE_DISTANCE;
        if presence > 0.0 {
            let light = self.sheet.light(kind, at).flickering(self.time + at.x + at.y * 0.37);
            canvas.light(light.faded(presence * self.gloom.max(SUNLIT_SHARE)));
        }
    }

    /// A light that only keeps something from being lost in the dark. `kind` names a light of `lighting.toml`; the
    /// partner and characters borrow the one called `enemy`.
    pub(super) fn shine_in_dark(&self, canvas: &mut Canvas, kind: &str, at: Vec2) {
        canvas.light(self.sheet.light(kind, at).faded(self.gloom));
    }

    /// Makes the base of something that stands at `foot` stop the light.
    pub(super) fn cast_shadow(&self, canvas: &mut Canvas, foot: Vec2) {
        if self.gloom > 0.0 {
            canvas.wall(Rect::around(foot - vec2(0.0, BASE_SIZE.y / 2.0), BASE_SIZE), BASE_SIZE.y / 2.0);
        }
    }

    /// Lights the middle of a boss's room, if its look has a light for that.
    pub(super) fn arena_lights(&self, canvas: &mut Canvas) {
        for boss in self.level.npcs.iter().filter(|spec| spec.is_boss()) {
            let room = ROOMS.at(boss.home);
            if !ROOMS.bounds(room).overlaps(canvas.visible()) {
                continue;
            }
            let kind = format!("{}-arena", themes::name(self.level.theme(room)));
            if self.sheet.lighting.lights.contains_key(&kind) {
                self.shine_in_dark(canvas, &kind, ROOMS.bounds(room).center());
            }
        }
    }

    /// The player always has a light. The lantern adds a wider one, and a beam that shows where it points.
    pub(super) fn hero_lights(&self, canvas: &mut Canvas) {
        let at = self.view.hero_position(self.game, self.content, self.scene);
        self.shine_in_dark(canvas, "hero", at);
        if let Some(partner) = &self.game.partner {
            self.shine_in_dark(canvas, "enemy", partner.player.place.blend(self.scene.blend));
        }
        if self.game.quest.lantern || self.content.tuning.twists.night {
            for kind in ["lantern", "lantern-beam"] {
                let light = self.sheet.light(kind, at).facing(self.game.player.facing.direction());
                canvas.light(light.flickering(self.time).faded(self.gloom));
            }
        }
    }
}
