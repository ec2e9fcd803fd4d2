//! What is in flight, the warnings of where it will land, and the owl.

use super::Frame;
use crate::{Missile, Shot};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Vec2, math, ticks, vec2};

impl Frame<'_> {
    pub(super) fn missiles(&self, canvas: &mut Canvas) {
        for missile in &self.game.missiles {
            self.missile(canvas, missile);
        }
        if let Some(owl) = self.game.gear.owl {
            let at = owl.blend(self.scene.blend) + Vec2::Y * 6.0 * math::wave(self.time, 70.0);
            canvas.draw(self.sheet.frame("owl", (self.time / 6.0) as u32).at(at).flipped(self.game.hero.animator.left));
        }
    }

    fn missile(&self, canvas: &mut Canvas, missile: &Missile) {
        let at = missile.place.blend(self.scene.blend);
        let way = missile.velocity.normalize_or(Vec2::X);
        let sprite = |name| self.sheet.frame(name, missile.age / 4).at(at);
        let (stamp, light) = match missile.shot {
            Shot::Lightning => return self.lightning(canvas, missile),
            Shot::Arrow => (sprite("arrow").scaled(1.1).flipped(way.x < 0.0), RED3),
            Shot::Wave => (sprite("wave").moved(Vec2::Y * 26.0).scaled(1.1).flipped(way.x < 0.0).tinted(GOLD2), RED3),
            Shot::Fire => (sprite("fire").moved(Vec2::Y * 32.0).scaled(0.9).flipped(way.x < 0.0), GOLD1),
            Shot::Ember => (sprite("ember").scaled(1.3).facing(way), GOLD1),
            Shot::Venom => (sprite("venom").scaled(1.2).facing(way), LEAF4),
            Shot::Boulder => (sprite("boulder").turned(missile.age as f32 * 0.1), INK),
            Shot::Bolt => (sprite("thunderbolt").facing(way), GOLD2),
            Shot::Returned => (sprite("thunderbolt").facing(way).tinted(SEA4), SEA3),
            Shot::Feather => (sprite("feather").facing(way), INK),
        };
        if matches!(missile.shot, Shot::Ember | Shot::Venom | Shot::Boulder) {
            let drop = self.game.sweep(self.content, missile.bounds(), Vec2::Y * 900.0, true).y;
            let ground = vec2(at.x, missile.bounds().max.y + drop);
            canvas.draw(self.sheet.glow(ground, 70.0, RED3.faded(1.0 - drop / 900.0)).stretched(1.0, 0.25));
        }
        canvas.draw(self.sheet.glow(at, 64.0, light.faded(0.6)));
        canvas.draw(stamp);
    }

    fn lightning(&self, canvas: &mut Canvas, missile: &Missile) {
        let at = missile.place.now;
        let near = missile.age as f32 / ticks(self.content.tuning.hazards.warning) as f32;
        canvas.draw(self.sheet.glow(at, 60.0 + 50.0 * near, SEA3).stretched(1.0, 0.35));
        if near < 1.0 {
            let mut column = missile.bounds().grown_by(vec2(-28.0 * (1.0 - near), 0.0));
            column.min.y = column.min.y.min(canvas.visible().min.y);
            canvas.rect(column, NIGHT2.faded(0.3 + 0.35 * near));
            return canvas.line(at, column.point(0.5, 0.0), 4.0, GOLD2.faded(0.4 + 0.6 * near));
        }
        let tall = ((at.y - canvas.visible().min.y) / 640.0).max(1.0);
        canvas.draw(self.sheet.glow(at - Vec2::Y * 260.0, 130.0, SEA3).stretched(1.0, 3.0));
        canvas.draw(self.sheet.frame("lightning", missile.age / 3).at(at).stretched(1.0, tall));
    }
}
