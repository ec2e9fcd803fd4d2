//! Pods, jars and hooks in the air, and what the player holds.

use super::scenery::SHADOW;
use super::{DrawQueue, Frame, Timed};
use crate::rules::SPIN_TICKS;
use crate::{Facing, Kit, Pod};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Vec2, math, vec2};
use std::f32::consts::{FRAC_PI_2, TAU};

/// How long the hook takes to fly out and come back.
pub const ROPE_TICKS: u32 = 16;
/// The share of that time in which it flies out.
const THROW_SHARE: f32 = 0.25;
/// A charge shows only after this many ticks, so that a plain swing does not show one.
const CHARGE_SHOWN_AFTER: u32 = 12;
/// A pod flashes for this long before it bursts.
const POD_WARNING_TICKS: u32 = 45;

impl Frame<'_> {
    pub(super) fn tools(&self, canvas: &mut Canvas, queue: &mut DrawQueue) {
        self.mirror(canvas, queue);
        for pod in &self.game.pods {
            self.pod(canvas, queue, pod);
        }
        for jar in &self.game.jars {
            let at = jar.place.blend(self.scene.blend);
            canvas.draw(self.sheet.shadow(at + vec2(0.0, 26.0), 18.0, SHADOW));
            queue.push(at.y + 26.0, self.sheet.get("jar-held").at(at - vec2(0.0, 14.0)).turned(self.time * 0.3));
        }
        for &Timed { value: [from, to], began } in &self.view.ropes {
            let progress = (self.time - began as f32) / ROPE_TICKS as f32;
            let length = (progress / THROW_SHARE).min((1.0 - progress) / (1.0 - THROW_SHARE)).clamp(0.0, 1.0);
            // A player whom it pulls shortens the rope from their end.
            let is_on_rope = |at: &Vec2| (*at - from).perp_dot((to - from).normalize_or_zero()).abs() < 40.0;
            let kits =
                [Some((&self.game.player, self.game.kit)), self.game.partner.as_ref().map(|it| (&it.player, it.kit))];
            let pulled = kits.into_iter().flatten().filter(|(_, kit)| kit.pulled_to.is_some());
            let [start, end] = match pulled.map(|(player, _)| player.place.blend(self.scene.blend)).find(is_on_rope) {
                Some(player) => [player, to],
                None => [from, from.lerp(to, length)],
            };
            canvas.in_front(|canvas| {
                canvas.line(start, end, 7.0, INK);
                canvas.line(start, end, 3.5, EARTH4);
            });
            let direction = (to - from).normalize_or(Vec2::X);
            queue.push_unlit(self.sheet.get("hook-head").at(end).facing(direction));
        }
    }

    /// A pod, and the outline of what it will burst over.
    fn pod(&self, canvas: &mut Canvas, queue: &mut DrawQueue, pod: &Pod) {
        let at = pod.place.blend(self.scene.blend);
        let is_late = pod.fuse < POD_WARNING_TICKS;
        let throb = if is_late { math::wave(self.time, 10.0).max(0.0) } else { 0.0 };
        let area = pod.blast().grown(-4.0);
        canvas.in_front(|canvas| {
            canvas.rounded(area, 30.0, RED2.faded(if is_late { 0.2 } else { 0.08 }));
            canvas.outline(area, 30.0, 3.0, RED3.faded(if is_late { 0.9 } else { 0.5 }));
        });
        canvas.draw(self.sheet.shadow(at + vec2(0.0, 24.0), 16.0, SHADOW));
        self.shine_in_dark(canvas, "shot", at);
        let hover = at - vec2(0.0, 6.0 + 3.0 * math::wave(self.time, 60.0));
        queue.push_unlit(self.sheet.get("loot-pods").at(hover).scaled(1.15 + 0.2 * throb).flashed(0.7 * throb));
    }

    /// The jar that a player carries, or their sword while it charges or spins.
    pub(super) fn hands(&self, canvas: &mut Canvas, queue: &mut DrawQueue, center: Vec2, facing: Facing, kit: Kit) {
        let sheet = self.sheet;
        let blade = |direction: Vec2| {
            sheet.get("sword").at(center + direction * 22.0).scaled(1.15).facing(direction).turned(FRAC_PI_2)
        };
        if kit.has_jar {
            queue.push(center.y + 27.0, sheet.get("jar-held").at(center - vec2(0.0, 72.0)));
        } else if kit.spin_ticks > 0 {
            let progress = 1.0 - (kit.spin_ticks as f32 - self.scene.blend) / SPIN_TICKS as f32;
            let angle = math::ease_out(progress) * TAU * 1.5;
            queue.push(center.y + 27.0, blade(Vec2::from_angle(angle)));
            for lag in [0.4, 1.4, 2.4] {
                let direction = Vec2::from_angle(angle - lag);
                let arc = sheet.get("slash").at(center + direction * 30.0).scaled(1.2).facing(direction);
                queue.push_unlit(arc.tinted(CREAM.faded((1.0 - progress * progress) * (1.0 - lag / 4.0))));
            }
        } else if let Some(needed) = self.game.charge_ticks(self.level)
            && kit.charge >= CHARGE_SHOWN_AFTER.min(needed)
        {
            let direction = facing.direction();
            let share = kit.charge as f32 / needed as f32;
            let shine = if kit.charge >= needed { 0.6 + 0.4 * math::wave(self.time, 12.0) } else { 0.0 };
            queue.push(center.y + 26.0 + direction.y, blade(direction).flashed(shine));
            self.glow(queue, center + direction * 56.0, 20.0 + 26.0 * share, GOLD2);
            if kit.charge >= needed {
                canvas.ring(center, self.content.tuning.tools.spin_reach, 2.5, CREAM.faded(0.4));
            }
        }
    }
}
