//! What is in flight, the warnings of where it will land, and the owl.

use super::Frame;
use crate::{Missile, MissileKind};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Vec2, math, ticks, vec2};

impl Frame<'_> {
    pub(super) fn missiles(&self, canvas: &mut Canvas) {
        for missile in &self.game.missiles {
            self.missile(canvas, missile);
        }
    }

    pub(super) fn owl(&self, canvas: &mut Canvas) {
        if let Some(owl) = self.game.gear.owl {
            let at = owl.blend(self.scene.blend) + Vec2::Y * 6.0 * math::wave(self.time, 70.0);
            canvas.draw(
                self.sheet.frame("owl", (self.time / 6.0) as u32).at(at).flipped(self.game.hero.animator.faces_left),
            );
        }
    }

    fn missile(&self, canvas: &mut Canvas, missile: &Missile) {
        let at = missile.position.blend(self.scene.blend);
        let direction = missile.velocity.normalize_or(Vec2::X);
        let sprite = |name| self.sheet.frame(name, missile.age / 4).at(at);
        let (body, light) = match missile.kind {
            MissileKind::Lightning | MissileKind::Geyser | MissileKind::Moonbeam => {
                return self.column(canvas, missile);
            }
            MissileKind::Bubble => (sprite("bubble").scaled(1.0 + 0.06 * math::wave(self.time, 24.0)), RED3),
            MissileKind::Star => (sprite("falling-star").facing(direction), ROSE2),
            MissileKind::Crescent => (sprite("crescent").flipped(direction.x < 0.0), SEA3),
            MissileKind::Arrow => (sprite("arrow").scaled(1.1).flipped(direction.x < 0.0), RED3),
            MissileKind::Wave => {
                (sprite("wave").moved(Vec2::Y * 26.0).scaled(1.1).flipped(direction.x < 0.0).tinted(GOLD2), RED3)
            }
            MissileKind::Fire => (sprite("fire").moved(Vec2::Y * 32.0).scaled(0.9).flipped(direction.x < 0.0), GOLD1),
            MissileKind::Ember => (sprite("ember").scaled(1.3).facing(direction), GOLD1),
            MissileKind::Venom => (sprite("venom").scaled(1.2).facing(direction), LEAF4),
            MissileKind::Boulder => (sprite("boulder").turned(missile.age as f32 * 0.1), INK),
            MissileKind::Bolt => (sprite("thunderbolt").facing(direction), GOLD2),
            MissileKind::ReturnedBolt => (sprite("thunderbolt").facing(direction).tinted(SEA4), SEA3),
            MissileKind::Feather => (sprite("feather").facing(direction), INK),
        };
        if matches!(missile.kind, MissileKind::Ember | MissileKind::Venom | MissileKind::Boulder) {
            let drop = self.game.sweep(self.content, missile.bounds(), Vec2::Y * 900.0, true).y;
            let ground = vec2(at.x, missile.bounds().max.y + drop);
            canvas.draw(self.sheet.glow(ground, 70.0, RED3.faded(1.0 - drop / 900.0)).stretched(1.0, 0.25));
        }
        canvas.draw(self.sheet.glow(at, 44.0, light.faded(0.6)));
        canvas.draw(body);
    }

    fn column(&self, canvas: &mut Canvas, missile: &Missile) {
        let at = missile.position.now;
        let charge = missile.age as f32 / ticks(self.content.tuning.hazards.warning) as f32;
        canvas.draw(self.sheet.glow(at, 60.0 + 50.0 * charge, SEA3).stretched(1.0, 0.35));
        if charge < 1.0 {
            let mut column = missile.bounds().grown_by(vec2(-28.0 * (1.0 - charge), 0.0));
            column.min.y = column.min.y.min(canvas.visible().min.y);
            canvas.rect(column, NIGHT2.faded(0.3 + 0.35 * charge));
            canvas.line(at, column.point(0.5, 0.0), 4.0, GOLD2.faded(0.4 + 0.6 * charge));
            return;
        }
        let stretch = ((at.y - canvas.visible().min.y) / 640.0).max(1.0);
        let name = match missile.kind {
            MissileKind::Geyser => "geyser",
            MissileKind::Moonbeam => "moonbeam",
            _ => "lightning",
        };
        canvas.draw(self.sheet.frame(name, missile.age / 3).at(at).stretched(1.0, stretch));
    }
}
