//! What the world shows while a cutscene holds the run: the player's fall, a tool held up, and a boss's end.

use super::actors::{HERO_FOOT, HERO_SCALE};
use super::creatures::{BOSS_FOOT, portrait};
use super::scenery::SHADOW;
use super::{DrawQueue, FallenBoss, Frame, NotLinkView, TICKS_PER_FRAME, Timed};
use crate::level::Loot;
use crate::{Content, NotLink, ROOM, catalog};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Scene, Vec2, math, vec2};
use std::f32::consts::FRAC_PI_2;

/// How long a dead boss reels before it bursts. Its cutscene has a shot that begins then.
const REEL_TICKS: u32 = 108;
/// How long the player takes to topple, and to lift a tool.
const TOPPLE_TICKS: f32 = 22.0;
const LIFT_TICKS: f32 = 30.0;
/// How far above the player's centre a tool is held, in px.
const LIFT_HEIGHT: f32 = 92.0;
const TOOL_RAYS: u32 = 6;

impl NotLinkView {
    /// Where the player has just died. The rules move them to camp at once, but the view stays until the run goes on.
    pub(super) fn scene_of_death(&self, game: &NotLink, content: &Content) -> Option<Vec2> {
        let is_staged = !game.level(content).rooms.is_empty() && !game.map_open;
        self.death.filter(|death| is_staged && death.began == game.ticks).map(|death| death.value)
    }

    /// Where the player is drawn.
    pub(crate) fn hero_position(&self, game: &NotLink, content: &Content, scene: &Scene) -> Vec2 {
        self.scene_of_death(game, content).unwrap_or(game.player.place.blend(scene.blend))
    }

    /// Where the last boss died.
    pub(crate) fn fallen_boss_position(&self) -> Option<Vec2> {
        self.fallen_boss.map(|boss| boss.value.at)
    }

    pub(super) fn burst_fallen_boss(&mut self) {
        let Some(boss) = self.fallen_boss.filter(|boss| self.clock == boss.began + REEL_TICKS) else { return };
        let at = boss.value.at;
        self.flash("boss-burst", at, 60);
        let Self { sheet, effects, .. } = self;
        effects.burst(sheet.particle("puff", at, 2.4, NIGHT4, 80).slowing(0.06).growing(0.3), 30, 12.0);
        effects.burst(sheet.particle("star", at, 0.5, CREAM, 90).slowing(0.04).spinning(0.2), 24, 14.0);
        effects.ripple(at);
        effects.shake(18.0);
    }
}

impl Frame<'_> {
    /// A dead boss trembles harder and turns white, until it bursts.
    pub(super) fn fallen_boss(&self, canvas: &mut Canvas, queue: &mut DrawQueue) {
        let Some(Timed { value: FallenBoss { npc, at }, began }) = self.view.fallen_boss else { return };
        let Some(enemy_type) = self.level.npcs.get(npc as usize).and_then(|spec| spec.enemy_type) else { return };
        let progress = (self.time - began as f32) / REEL_TICKS as f32;
        if progress >= 1.0 {
            return;
        }
        let row = &self.content.tuning.enemies[enemy_type.row];
        let dazed = format!("{}-dazed", row.sprite);
        let name = if self.sheet.sprites.contains_key(&dazed) { dazed } else { portrait(self.sheet, row) };
        let foot = at + BOSS_FOOT;
        let tremble = vec2(5.0 * progress * math::wave(self.time, 5.0), 0.0);
        let body =
            self.sheet.figure(&name, self.view.clock / TICKS_PER_FRAME, row.size).at(foot + tremble).scaled(row.scale);
        canvas.draw(self.sheet.shadow(foot, row.size.x * 0.56, SHADOW));
        self.shine_in_dark(canvas, "boss", at);
        queue.push(foot.y, body.scaled(1.0 + 0.12 * progress).flashed(progress * progress * progress));
    }

    /// Draws the player as a cutscene has them, if one does. Returns whether it drew them.
    pub(super) fn staged_hero(&self, canvas: &mut Canvas, queue: &mut DrawQueue) -> bool {
        let Self { view, game, sheet, .. } = *self;
        if sheet.custom.contains_key(game.animation()) {
            return false;
        }
        let center = view.hero_position(game, self.content, self.scene);
        let foot = center + HERO_FOOT;
        let mut body = sheet.get("hero-down-stand").at(foot).scaled(HERO_SCALE);
        let held_ticks = view.held_ticks as f32;
        let is_new_tool = |found: &Timed<Loot>| found.began == game.ticks && catalog::tool_name(found.value).is_some();
        if view.scene_of_death(game, self.content).is_some() {
            let toppled = math::smooth(held_ticks / TOPPLE_TICKS);
            body = body.turned(-FRAC_PI_2 * toppled).moved(vec2(30.0, -16.0) * toppled);
        } else if let Some(found) = view.treasure.filter(is_new_tool) {
            let lifted = math::ease_out(held_ticks / LIFT_TICKS);
            self.raised_tool(canvas, queue, found.value, center - vec2(0.0, LIFT_HEIGHT * lifted), lifted);
        } else {
            return false;
        }
        canvas.draw(sheet.shadow(foot, 26.0, SHADOW));
        // Whatever felled the player must not hide them.
        queue.push(foot.y + ROOM.y, body);
        true
    }

    /// A tool in the air, with rays that turn behind it. `lifted` runs from 0 to 1.
    fn raised_tool(&self, canvas: &mut Canvas, queue: &mut DrawQueue, loot: Loot, at: Vec2, lifted: f32) {
        for ray in 0..TOOL_RAYS {
            let angle = (ray as f32 * 180.0 / TOOL_RAYS as f32 + self.time * 0.5).to_radians();
            let length = if ray.is_multiple_of(2) { 11.0 } else { 7.0 };
            let shaft = self.sheet.glow(at, 9.0, GOLD2.faded(0.6)).stretched(length * lifted, 1.0);
            queue.push_unlit(shaft.turned(angle));
        }
        self.shine(canvas, queue, "tool", at);
        queue.push_unlit(self.loot(loot, at));
    }
}
