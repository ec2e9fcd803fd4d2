//! The player, the sword and the NPCs.

use super::scenery::SHADOW;
use super::{Frame, Standing};
use crate::catalog::Look;
use crate::level::Breed;
use crate::{Facing, Npc, Pose};
use quintet_core::color::palette::*;
use quintet_core::draw::Stamp;
use quintet_core::{Canvas, Color, Rect, Vec2, hud, math, vec2};

const HERO_SCALE: f32 = 1.12;

/// For the three frames of an attack, the hand's place from the feet and the blade's angle from upright.
type Swing = [(Vec2, f32); 3];
const SWING_UP: Swing = [(vec2(22.0, -44.0), 0.3), (vec2(-2.0, -50.0), -0.25), (vec2(21.0, -30.0), 0.3)];
const SWING_DOWN: Swing = [(vec2(-8.0, -6.0), 3.3), (vec2(11.0, -8.0), 2.75), (vec2(-9.0, -12.0), 3.3)];
const SWING_RIGHT: Swing = [(vec2(27.0, -20.0), 1.4), (vec2(27.0, -14.0), 1.9), (vec2(18.0, -15.0), 1.5)];

impl Frame<'_> {
    pub(super) fn player(&self, canvas: &mut Canvas, standing: &mut Standing) {
        let player = &self.game.player;
        let center = player.place.blend(self.scene.blend);
        let (foot, left) = (center + vec2(0.0, 26.0), player.facing == Facing::Left);
        let ticks = self.game.ticks - self.picture.animation.1;
        let alpha = if player.safe_ticks > 0 { 0.5 } else { 1.0 };
        // How far through the swing, from 0 to 1.
        let swung = self
            .game
            .sword
            .map(|sword| 1.0 - (sword.ticks_left as f32 - self.scene.blend) / self.content.tuning.sword.ticks as f32);
        let swing_frame = swung.map_or(0, |swung| usize::from(swung > 0.35) + usize::from(swung > 0.8));

        let body = self.sheet.custom.get(self.game.animation()).map(|custom| custom.after(ticks).at(center));
        let body = body.unwrap_or_else(|| {
            let (clip, frame) = match self.game.pose() {
                Pose::Stand => ("stand", ticks / 16),
                Pose::Run => ("run", ticks * 2 / 9),
                Pose::Attack => ("attack", swing_frame as u32),
            };
            let side = ["up", "down", "right", "right"][player.facing as usize];
            canvas.draw(self.sheet.shadow(foot, 26.0, SHADOW));
            self.sheet.frame(&format!("hero-{side}-{clip}"), frame).at(foot).scaled(HERO_SCALE)
        });
        standing.push((foot.y, body.flipped(left).faded(alpha)));

        let Some(swung) = swung else { return };
        let depth = foot.y + if player.facing == Facing::Down { 0.1 } else { -0.1 };
        if let Some(sword) = self.custom_sword(center, ticks) {
            standing.push((depth, sword));
            return;
        }
        let (hand, angle) = [SWING_UP, SWING_DOWN, SWING_RIGHT, SWING_RIGHT][player.facing as usize][swing_frame];
        let mirror = if left { -1.0 } else { 1.0 };
        let grip = foot + hand * vec2(mirror, 1.0) * HERO_SCALE;
        standing.push((
            depth,
            self.sheet
                .get("sword")
                .at(grip)
                .tinted(if self.game.quest.keen { GOLD2 } else { Color::WHITE })
                .scaled(1.15)
                .turned(angle * mirror),
        ));

        // The smear's outer edge shows how far the sword's box reaches.
        let direction = player.facing.direction();
        let sweep = if player.facing == Facing::Right { 1.0 } else { -1.0 };
        let smear = self
            .sheet
            .get("slash")
            .at(center + direction * (self.content.tuning.sword.reach - 32.0))
            .stretched(1.0, sweep * 0.85);
        let smear = smear.facing(direction).turned(sweep * (math::ease_out(swung) * 0.8 - 0.5));
        standing.push((foot.y + 70.0, smear.tinted(CREAM.faded(1.0 - swung * swung))));
    }

    /// A user's sword for the way that the player faces, turned from another of theirs if need be.
    fn custom_sword(&self, player: Vec2, ticks: u32) -> Option<Stamp> {
        let facing = self.game.player.facing;
        let at = self.content.sword_box(player, facing).center();
        let stamp = |name: &str| Some(self.sheet.custom.get(name)?.after(ticks).at(at));
        let exact = stamp(self.game.sword_animation()).map(|sword| sword.flipped(facing == Facing::Left));
        exact
            .or_else(|| Some(stamp("SwordUp")?.facing(facing.direction().perp())))
            .or_else(|| Some(stamp("SwordRight")?.facing(facing.direction())))
    }

    fn npcs_in(&self, view: Rect) -> impl Iterator<Item = (&Npc, Vec2)> {
        let seen = self.game.npcs.iter().filter(move |npc| npc.bounds(self.level).overlaps(view.grown(260.0)));
        seen.map(|npc| (npc, npc.place.blend(self.scene.blend)))
    }

    /// From 1 on the tick given down to 0 after `ticks`.
    fn fading(&self, began: Option<u32>, ticks: f32) -> f32 {
        began.map_or(0.0, |began| (1.0 - (self.time - began as f32) / ticks).max(0.0))
    }

    pub(super) fn npcs(&self, canvas: &mut Canvas, standing: &mut Standing) {
        for (npc, center) in self.npcs_in(canvas.visible()) {
            let (plan, travel) = (npc.plan(self.level), npc.place.travel());
            let (kind, is_boss) = (plan.kind, plan.breed.is_some_and(Breed::is_boss));
            let foot = center + vec2(0.0, if is_boss { 51.0 } else { 27.0 });
            let hit = self.fading(self.picture.marks.get(&npc.id).and_then(|marks| marks.hit), 12.0);
            let stamp = match self.look(kind) {
                Some(_) if let Some(breed) = plan.breed => {
                    self.creature(canvas, standing, npc, breed, foot).stretched(1.0 + 0.15 * hit, 1.0 - 0.15 * hit)
                }
                None => self.sheet.custom[&self.level.kind(kind).name].after(self.game.ticks).at(center),
                Some(Look::Creature(walk)) => {
                    let walk = match walk {
                        "sentry-front-walk" | "sentry-back-walk" if travel.y < -travel.x.abs() => "sentry-back-walk",
                        "sentry-back-walk" if travel != Vec2::ZERO => "sentry-front-walk",
                        other => other,
                    };
                    let frame = if travel == Vec2::ZERO { 0 } else { self.game.ticks / 7 + npc.id };
                    let breath = 0.02 * math::wave(self.time + npc.id as f32 * 23.0, 90.0) - 0.2 * hit;
                    canvas.draw(self.sheet.shadow(foot, 30.0, SHADOW));
                    self.sheet
                        .frame(walk, frame)
                        .at(foot)
                        .stretched(1.0 - breath, 1.0 + breath)
                        .flipped(travel.x < -0.2)
                }
                Some(look) => {
                    let sprite = self.sheet.get(look.sprite());
                    sprite.over(npc.bounds(self.level).moved(center - npc.place.now).fit(sprite.bounds.size()))
                }
            };
            standing.push((foot.y, stamp.flashed(hit * 0.9)));
        }
    }

    /// Health bars over hurt NPCs, and a mark over those that have just seen the player.
    pub(super) fn npc_signs(&self, canvas: &mut Canvas) {
        for (npc, center) in self.npcs_in(canvas.visible()) {
            let marks = self.picture.marks.get(&npc.id).copied().unwrap_or_default();
            let top = center - vec2(0.0, npc.size(self.level).y / 2.0 + 24.0);
            let full = npc.plan(self.level).health as f32;
            if (npc.health as f32) < full && !npc.plan(self.level).breed.is_some_and(Breed::is_boss) {
                let lost = self.fading(marks.hit, 24.0) * self.content.tuning.sword.damage as f32;
                hud::bar(
                    canvas,
                    Rect::around(top, vec2(50.0, 12.0)),
                    npc.health as f32 / full,
                    (npc.health as f32 + lost) / full,
                    RED2,
                );
            }
            let startled = self.fading(marks.startled, 45.0);
            if startled > 0.0 {
                canvas.draw(
                    self.sheet
                        .get("alert")
                        .at(top + vec2(0.0, 4.0))
                        .scaled(math::ease_out((1.0 - startled).min(startled) * 7.0)),
                );
            }
        }
    }
}
