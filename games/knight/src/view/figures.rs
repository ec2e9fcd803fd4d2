//! The knight from his atlas, and his enemies posed from their rigs.

use super::Frame;
use crate::animator::Motion;
use crate::{Act, Attack, Enemy, Kind};
use quintet_core::color::palette::*;
use quintet_core::rig::Rig;
use quintet_core::{Canvas, Color, Rect, Vec2, hud, math, vec2};
use std::sync::LazyLock;

/// A rig for each kind.
static RIGS: LazyLock<[Rig; 3]> = LazyLock::new(|| {
    let texts = [
        include_str!("../../assets/rigs/skeleton.rig.json"),
        include_str!("../../assets/rigs/archer.rig.json"),
        include_str!("../../assets/rigs/minotaur.rig.json"),
    ];
    texts.map(|text| serde_json::from_str(text).expect("the built-in rigs are sound"))
});
/// For each kind, how large its rig is drawn.
const SCALES: [f32; 3] = [1.0, 1.0, 0.88];

/// An act's clip, and the ticks of one round if it loops.
fn clip(enemy: &Enemy) -> (String, Option<f32>) {
    let staged = |attack: Attack, stage: &str| match attack {
        Attack::Slash | Attack::Shot => stage.to_owned(),
        _ => format!("{attack:?}-{stage}").to_lowercase(),
    };
    match enemy.act {
        Act::Idle => ("idle".into(), Some(96.0)),
        Act::Walk => ("walk".into(), Some(64.0)),
        Act::Strike(Attack::Charge) => ("charge-strike".into(), Some(26.0)),
        Act::Recover(Attack::Charge) => ("stunned".into(), None),
        Act::Windup(attack) => (staged(attack, "windup"), None),
        Act::Strike(attack) => (staged(attack, "strike"), None),
        Act::Recover(attack) => (staged(attack, "recover"), None),
        Act::Hurt => ("hurt".into(), None),
        Act::Roar => ("roar".into(), None),
        Act::Dying => ("death".into(), None),
    }
}

impl Frame<'_> {
    pub(super) fn figures(&self, canvas: &mut Canvas) {
        let (game, blend, seen) = (self.game, self.scene.blend, canvas.visible().grown(500.0));
        if let Some((at, _)) = game.purse {
            canvas.draw(self.sheet.glow(
                at - Vec2::Y * 24.0,
                90.0 + 10.0 * math::wave(self.time, 60.0),
                GOLD2.faded(0.7),
            ));
            canvas.draw(self.sheet.get("purse").at(at));
        }
        game.enemies.iter().filter(|enemy| seen.contains(enemy.feet.now)).for_each(|enemy| self.enemy(canvas, enemy));
        self.hero(canvas);
        game.coins.iter().for_each(|coin| self.coin(canvas, coin.place.blend(blend)));
        for missile in &game.missiles {
            let (at, (name, drop, color)) = (
                missile.place.blend(blend),
                if missile.is_wave { ("wave", 26.0, GOLD2) } else { ("arrow", 0.0, Color::WHITE) },
            );
            canvas.draw(self.sheet.glow(at, 54.0, RED3.faded(0.6)));
            canvas.draw(
                self.sheet.get(name).at(at + Vec2::Y * drop).scaled(1.1).flipped(missile.speed < 0.0).tinted(color),
            );
        }
    }

    fn hero(&self, canvas: &mut Canvas) {
        let (hero, animator) = (&self.game.hero, self.game.hero.animator);
        let (feet, timing) = (hero.feet.blend(self.scene.blend), animator.timing(&self.content.timings));
        let Some(animation) = self.sheet.custom.get(animator.name()) else { return };
        // A stand-in may have another count of frames.
        let frame = animation.frame(timing.frame(animator.ticks) * animation.frames.len() as u32 / timing.frames);
        let blinks = hero.safe > 0 && animator.can_animate() && hero.frozen == 0;
        hero.grounded
            .then(|| canvas.draw(self.sheet.shadow(feet + Vec2::Y * 2.0, 44.0, INK.faded(0.6)).stretched(1.0, 0.4)));
        let stamp =
            frame.at(feet + Vec2::Y * 2.0).flashed(f32::from(animator.motion == Motion::Hurt && animator.ticks < 2));
        canvas.draw(stamp.faded(if blinks { 0.7 + 0.2 * math::wave(self.time, 20.0) } else { 1.0 }));
        if hero.frozen > 0 {
            canvas.draw(
                self.sheet
                    .get("ice")
                    .at(feet + Vec2::X * f32::from(hero.frozen < 20) * 2.0 * math::wave(self.time, 4.0)),
            );
        }
    }

    fn enemy(&self, canvas: &mut Canvas, enemy: &Enemy) {
        let (tuning, rig, scale) = (&self.content.tuning, &RIGS[enemy.kind as usize], SCALES[enemy.kind as usize]);
        let (feet, size, (clip, round)) =
            (enemy.feet.blend(self.scene.blend) + Vec2::Y * 2.0, tuning.enemies.of(enemy.kind).size, clip(enemy));
        let ticks = enemy.ticks as f32 + if self.game.hit_stop > 0 { 0.0 } else { self.scene.blend };
        let share = ticks / round.unwrap_or(enemy.duration(tuning).max(1) as f32);
        let (pose, since_hit) = (
            rig.pose(&clip, share, round.is_some()),
            self.picture.hits.get(&enemy.id).map(|tick| self.game.ticks - tick),
        );
        canvas.draw(self.sheet.shadow(feet, size.x * 0.9, INK.faded(0.6)).stretched(1.0, 0.3));
        if enemy.phase == 2 && enemy.health > 0 {
            canvas.draw(self.sheet.glow(
                feet - Vec2::Y * size.y * 0.6,
                270.0 + 14.0 * math::wave(self.time, 40.0),
                RED2.faded(0.6),
            ));
        }
        let flash =
            f32::from(since_hit.is_some_and(|ticks| ticks < 5)) * if enemy.kind == Kind::Minotaur { 0.4 } else { 0.85 };
        let tint = Color::WHITE.faded(if enemy.act == Act::Dying { ((1.0 - share) * 8.0).min(1.0) } else { 1.0 });
        rig.draw(&pose, canvas, self.sheet, [feet, vec2(enemy.facing, 1.0) * scale], tint, flash);
        // A glint in its eye marks the last part of every wind-up.
        let left = enemy.duration(tuning) as f32 - ticks;
        if let Some(head) = rig
            .place(&pose)
            .iter()
            .find(|placed| placed.part.name == "head")
            .filter(|_| matches!(enemy.act, Act::Windup(_)) && left < 24.0)
        {
            let eye = feet + (head.at + vec2(12.0, -16.0)) * vec2(enemy.facing, 1.0) * scale;
            canvas.draw(self.sheet.glow(eye, 60.0, RED3));
            canvas.draw(
                self.sheet.get("spark").at(eye).scaled(2.2 * math::wave(left, 48.0)).turned(left * 0.08).tinted(CREAM),
            );
        }
        if since_hit.is_some() && enemy.kind != Kind::Minotaur {
            hud::bar(
                canvas,
                Rect::around(feet - Vec2::Y * (size.y + 44.0), vec2(70.0, 12.0)),
                enemy.health as f32 / tuning.enemies.of(enemy.kind).health as f32,
                0.0,
                RED2,
            );
        }
    }
}
