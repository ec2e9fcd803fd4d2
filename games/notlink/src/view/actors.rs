//! The player, the sword and the NPCs.

use super::creatures::BOSS_FOOT;
use super::scenery::SHADOW;
use super::{DrawQueue, Frame, TICKS_PER_FRAME};
use crate::catalog::Look;
use crate::rules::SPIN_TICKS;
use crate::{Facing, Kit, Npc, Player, Pose, Sword};
use quintet_core::color::palette::*;
use quintet_core::draw::SpriteInstance;
use quintet_core::{Canvas, Color, Rect, Vec2, hud, math, seats, vec2};

pub const HERO_SCALE: f32 = 1.12;
/// From the player's centre to their feet.
pub const HERO_FOOT: Vec2 = vec2(0.0, 26.0);
/// How strongly a player shows through a boss that stands in front of them.
const SHOW_THROUGH: f32 = 0.8;
/// In a crowd, only this many enemies have a light.
const MAX_ENEMY_LIGHTS: usize = 48;

/// One frame of a swing.
#[derive(Clone, Copy)]
struct SwordPose {
    /// The hand's position, from the feet.
    hand: Vec2,
    /// The blade's angle from upright, in radians.
    angle: f32,
}

const SWING_UP: [SwordPose; 3] = [
    SwordPose { hand: vec2(22.0, -44.0), angle: 0.3 },
    SwordPose { hand: vec2(-2.0, -50.0), angle: -0.25 },
    SwordPose { hand: vec2(21.0, -30.0), angle: 0.3 },
];
const SWING_DOWN: [SwordPose; 3] = [
    SwordPose { hand: vec2(-8.0, -6.0), angle: 3.3 },
    SwordPose { hand: vec2(11.0, -8.0), angle: 2.75 },
    SwordPose { hand: vec2(-9.0, -12.0), angle: 3.3 },
];
const SWING_RIGHT: [SwordPose; 3] = [
    SwordPose { hand: vec2(27.0, -20.0), angle: 1.4 },
    SwordPose { hand: vec2(27.0, -14.0), angle: 1.9 },
    SwordPose { hand: vec2(18.0, -15.0), angle: 1.5 },
];

impl Frame<'_> {
    /// In a run for two, a mark over each player's head.
    pub(super) fn seat_marks(&self, canvas: &mut Canvas) {
        for (seat, player) in self.game.players().enumerate().filter(|_| self.game.partner.is_some() && self.scene.hud)
        {
            let offset = self.view.corrections[seat].offset(self.scene.blend);
            seats::draw_mark(canvas, seat, player.place.blend(self.scene.blend) + offset - vec2(0.0, 82.0), 8.0);
        }
    }

    pub(super) fn player(
        &self,
        canvas: &mut Canvas,
        queue: &mut DrawQueue,
        seat: usize,
        player: &Player,
        sword: Option<Sword>,
        kit: Kit,
    ) {
        let center = player.place.blend(self.scene.blend) + self.view.corrections[seat].offset(self.scene.blend);
        let foot = center + HERO_FOOT;
        self.hands(canvas, queue, center, player.facing, kit);
        let facing = if kit.spin_ticks > 0 {
            let turned = (SPIN_TICKS.saturating_sub(kit.spin_ticks) / 3) as usize;
            [Facing::Down, Facing::Left, Facing::Up, Facing::Right][turned % 4]
        } else {
            player.facing
        };
        let left = facing == Facing::Left;
        let ticks = if seat == 0 { self.game.ticks - self.view.animation.began } else { self.game.ticks };
        let alpha = if player.safe_ticks > 0 { 0.5 } else { 1.0 };
        // How far through the swing, from 0 to 1.
        let swing_progress = sword
            .map(|sword| 1.0 - (sword.ticks_left as f32 - self.scene.blend) / self.content.tuning.sword.ticks as f32);
        let swing_frame: usize = match swing_progress {
            Some(swing_progress) if swing_progress > 0.8 => 2,
            Some(swing_progress) if swing_progress > 0.35 => 1,
            _ => 0,
        };

        let body =
            self.sheet.custom.get(player.animation(sword.is_some())).map(|custom| custom.after(ticks).at(center));
        let body = body.unwrap_or_else(|| {
            let (clip, frame) = match player.pose(sword.is_some()) {
                Pose::Stand => ("stand", ticks / 16),
                Pose::Run => ("run", ticks * 2 / 9),
                Pose::Attack => ("attack", swing_frame as u32),
            };
            let side = match facing {
                Facing::Up => "up",
                Facing::Down => "down",
                Facing::Left | Facing::Right => "right",
            };
            canvas.draw(self.sheet.shadow(foot, 26.0, SHADOW));
            let figure = if seat == 0 { "hero" } else { "friend" };
            self.sheet.frame(&format!("{figure}-{side}-{clip}"), frame).at(foot).scaled(HERO_SCALE)
        });
        let body = body.flipped(left).faded(alpha);
        queue.push(foot.y, body);
        if let Some(boss) = self.game.boss(self.level) {
            let in_front_of_boss = boss.place.blend(self.scene.blend).y + BOSS_FOOT.y + 1.0;
            if foot.y < in_front_of_boss {
                queue.push(in_front_of_boss, body.faded(SHOW_THROUGH));
            }
        }

        let Some(swing_progress) = swing_progress else { return };
        let depth = foot.y + if player.facing == Facing::Down { 0.1 } else { -0.1 };
        if let Some(sword) = self.custom_sword(center, player.facing, ticks) {
            queue.push(depth, sword);
            return;
        }
        let swing = match player.facing {
            Facing::Up => SWING_UP,
            Facing::Down => SWING_DOWN,
            Facing::Left | Facing::Right => SWING_RIGHT,
        };
        let SwordPose { hand, angle } = swing[swing_frame];
        let mirror = if left { -1.0 } else { 1.0 };
        let grip = foot + hand * vec2(mirror, 1.0) * HERO_SCALE;
        let tint = if self.game.quest.has_keen_sword { GOLD2 } else { Color::WHITE };
        queue.push(depth, self.sheet.get("sword").at(grip).tinted(tint).scaled(1.15).turned(angle * mirror));

        // The slash's outer edge shows how far the sword's box reaches.
        let direction = player.facing.direction();
        let sweep = if player.facing == Facing::Right { 1.0 } else { -1.0 };
        let slash = self
            .sheet
            .get("slash")
            .at(center + direction * (self.content.tuning.sword.reach - 32.0))
            .stretched(1.0, sweep * 0.85);
        let slash = slash.facing(direction).turned(sweep * (math::ease_out(swing_progress) * 0.8 - 0.5));
        queue.push(foot.y + 70.0, slash.tinted(CREAM.faded(1.0 - swing_progress * swing_progress)));
    }

    /// The user's sword sprite for the player's facing. If they have none for it, another is rotated to fit.
    fn custom_sword(&self, player: Vec2, facing: Facing, ticks: u32) -> Option<SpriteInstance> {
        let at = self.content.sword_box(player, facing).center();
        let instance = |name: &str| Some(self.sheet.custom.get(name)?.after(ticks).at(at));
        let exact = instance(facing.sword_animation()).map(|sword| sword.flipped(facing == Facing::Left));
        exact
            .or_else(|| Some(instance("SwordUp")?.facing(facing.direction().perp())))
            .or_else(|| Some(instance("SwordRight")?.facing(facing.direction())))
    }

    fn npcs_in(&self, view: Rect) -> impl Iterator<Item = (&Npc, Vec2)> {
        let seen = self.game.npcs.iter().filter(move |npc| npc.bounds(self.level).overlaps(view.grown(260.0)));
        seen.map(|npc| (npc, npc.place.blend(self.scene.blend)))
    }

    /// A value that is 1 when the clock is at `began`, and falls to 0 over `ticks`.
    fn fading(&self, began: Option<u32>, ticks: f32) -> f32 {
        began.map_or(0.0, |began| (1.0 - (self.time - began as f32) / ticks).max(0.0))
    }

    pub(super) fn npcs(&self, canvas: &mut Canvas, queue: &mut DrawQueue) {
        for (npc, center) in self.npcs_in(canvas.visible()).take(MAX_ENEMY_LIGHTS) {
            let body = center - vec2(0.0, self.leap_height(npc));
            self.shine_in_dark(canvas, if npc.spec(self.level).is_boss() { "boss" } else { "enemy" }, body);
        }
        for (npc, center) in self.npcs_in(canvas.visible()) {
            let spec = npc.spec(self.level);
            let travel = npc.place.travel();
            let kind = spec.kind;
            let foot =
                center + vec2(0.0, if spec.is_boss() { BOSS_FOOT.y.min(npc.size(self.level).y / 2.0) } else { 27.0 });
            let hit = self.fading(self.view.npc_effects.get(&npc.id).and_then(|effects| effects.hit_at), 12.0);
            let instance = match self.look(kind) {
                Some(_) if let Some(enemy_type) = spec.enemy_type => self
                    .creature(canvas, queue, npc, enemy_type.row, foot)
                    .stretched(1.0 + 0.15 * hit, 1.0 - 0.15 * hit),
                None => self.sheet.custom[&self.level.kind(kind).name].after(self.game.ticks).at(center),
                Some(Look::Creature(walk)) => {
                    let walk = match walk {
                        "sentry-front-walk" | "sentry-back-walk" if travel.y < -travel.x.abs() => "sentry-back-walk",
                        "sentry-back-walk" if travel != Vec2::ZERO => "sentry-front-walk",
                        other => other,
                    };
                    let frame = if travel == Vec2::ZERO { 0 } else { self.game.ticks / TICKS_PER_FRAME + npc.id };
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
            queue.push(foot.y, instance.flashed(hit * 0.9));
        }
    }

    /// Health bars over hurt NPCs, and a mark over those that have just seen the player.
    pub(super) fn npc_indicators(&self, canvas: &mut Canvas) {
        for (npc, center) in self.npcs_in(canvas.visible()) {
            let effects = self.view.npc_effects.get(&npc.id).copied().unwrap_or_default();
            let top = center - vec2(0.0, npc.size(self.level).y / 2.0 + 24.0);
            let max_health = npc.spec(self.level).health as f32;
            if (npc.health as f32) < max_health && !npc.spec(self.level).is_boss() {
                let lost = self.fading(effects.hit_at, 24.0) * self.content.tuning.sword.damage as f32;
                let share = npc.health as f32 / max_health;
                let share_before = (npc.health as f32 + lost) / max_health;
                hud::bar(canvas, Rect::around(top, vec2(50.0, 12.0)), share, share_before, RED2);
            }
            let alert = self.fading(effects.alerted_at, 45.0);
            if alert > 0.0 {
                let scale = math::ease_out((1.0 - alert).min(alert) * 7.0);
                canvas.draw(self.sheet.get("alert").at(top + vec2(0.0, 4.0)).scaled(scale));
            }
        }
    }
}
