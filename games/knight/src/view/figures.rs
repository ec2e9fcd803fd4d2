//! The knight from his atlas, and his enemies posed from their rigs.

use super::Frame;
use crate::animator::Motion;
use crate::{Act, Attack, Enemy, Kind};
use quintet_core::color::palette::*;
use quintet_core::rig::Rig;
use quintet_core::{Canvas, Color, Rect, Vec2, hud, math, vec2};
use std::sync::LazyLock;

/// A rig for each kind.
static RIGS: LazyLock<[Rig; 7]> = LazyLock::new(|| {
    let texts = [
        include_str!("../../assets/rigs/skeleton.rig.json"),
        include_str!("../../assets/rigs/archer.rig.json"),
        include_str!("../../assets/rigs/minotaur.rig.json"),
        include_str!("../../assets/rigs/cerberus.rig.json"),
        include_str!("../../assets/rigs/medusa.rig.json"),
        include_str!("../../assets/rigs/cyclops.rig.json"),
        include_str!("../../assets/rigs/zeus.rig.json"),
    ];
    texts.map(|text| serde_json::from_str(text).expect("the built-in rigs are sound"))
});
/// For each kind, how large its rig is drawn.
const SCALES: [f32; 7] = [1.0, 1.0, 0.88, 1.0, 1.0, 1.0, 1.0];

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
        Act::Strike(Attack::Dart) => ("dart-strike".into(), Some(26.0)),
        Act::Recover(Attack::Charge) | Act::Stunned => ("stunned".into(), None),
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
        let game = self.game;
        let blend = self.scene.blend;
        let seen = canvas.visible().grown(500.0);
        if let Some((at, _)) = game.purse {
            canvas.draw(self.sheet.glow(
                at - Vec2::Y * 24.0,
                90.0 + 10.0 * math::wave(self.time, 60.0),
                GOLD2.faded(0.7),
            ));
            canvas.draw(self.sheet.get("purse").at(at));
        }
        for enemy in game.enemies.iter().filter(|enemy| seen.contains(enemy.feet.now)) {
            self.enemy(canvas, enemy);
        }
        self.hero(canvas);
        for coin in &game.coins {
            self.coin(canvas, coin.place.blend(blend));
        }
    }

    fn hero(&self, canvas: &mut Canvas) {
        let (hero, animator) = (&self.game.hero, self.game.hero.animator);
        let feet = hero.feet.blend(self.scene.blend);
        let timing = animator.timing(&self.content.timings);
        let Some(animation) = self.sheet.custom.get(animator.name()) else { return };
        // A stand-in may have another count of frames.
        let frame = animation.frame(timing.frame(animator.ticks) * animation.frames.len() as u32 / timing.frames);
        let blinks = hero.safe > 0 && animator.can_animate() && hero.frozen == 0;
        if hero.grounded {
            canvas.draw(self.sheet.shadow(feet + Vec2::Y * 2.0, 44.0, INK.faded(0.6)).stretched(1.0, 0.4));
        }
        let stamp =
            frame.at(feet + Vec2::Y * 2.0).flashed(f32::from(animator.motion == Motion::Hurt && animator.ticks < 2));
        canvas.draw(stamp.faded(if blinks { 0.7 + 0.2 * math::wave(self.time, 20.0) } else { 1.0 }));
        if hero.frozen > 0 {
            canvas.draw(
                self.sheet
                    .get(if hero.stone { "stone-shell" } else { "ice" })
                    .at(feet + Vec2::X * f32::from(hero.frozen < 20) * 2.0 * math::wave(self.time, 4.0)),
            );
        }
    }

    /// Medusa's gaze and the cyclops's beam, and the faint signs that come before them.
    fn glare(&self, canvas: &mut Canvas, enemy: &Enemy, feet: Vec2, share: f32) {
        let (Act::Windup(attack) | Act::Strike(attack)) = enemy.act else { return };
        let (is_on, way) = (enemy.act == Act::Strike(attack), Vec2::X * enemy.facing);
        match attack {
            Attack::Gaze => {
                let eyes = feet + way * 28.0 - Vec2::Y * 230.0;
                let strength = if is_on { 1.0 } else { share * 0.35 };
                canvas.draw(self.sheet.glow(eyes, 60.0 + 120.0 * strength, LEAF5));
                for ray in -2..=5 {
                    let along =
                        Vec2::from_angle((ray as f32 * 0.085 + 0.015 * math::wave(self.time, 20.0)) * enemy.facing)
                            .rotate(way);
                    canvas.draw(
                        self.sheet
                            .glow(eyes + along * 480.0, 30.0, LEAF5.faded(0.75 * strength))
                            .stretched(18.0, 1.0)
                            .facing(along),
                    );
                }
            }
            Attack::Beam if is_on || share > 0.5 => {
                let eye = feet + way * 137.0 - Vec2::Y * 108.0;
                let end = eye + self.game.sweep(self.content, Rect::around(eye, Vec2::ONE), way * 2200.0, false);
                let width = if is_on { 26.0 + 4.0 * math::wave(self.time, 5.0) } else { 3.0 };
                for (scale, color) in [(1.7, RED2.faded(0.45)), (1.0, RED3), (0.45, CREAM)] {
                    canvas.line(eye, end, width * scale, color);
                }
                for at in [eye, end] {
                    canvas.draw(self.sheet.glow(at, 40.0 + width * 3.0, RED3));
                }
            }
            _ => {}
        }
    }

    fn enemy(&self, canvas: &mut Canvas, enemy: &Enemy) {
        let tuning = &self.content.tuning;
        let rig = &RIGS[enemy.kind as usize];
        let scale = SCALES[enemy.kind as usize];
        let feet = enemy.feet.blend(self.scene.blend) + Vec2::Y * 2.0;
        let size = tuning.enemies.of(enemy.kind).size;
        let (clip, round) = clip(enemy);
        let ticks = enemy.ticks as f32
            + if self.game.hit_stop > 0 || self.game.gear.stopped > 0 { 0.0 } else { self.scene.blend };
        let share = ticks / round.unwrap_or(enemy.duration(tuning).max(1) as f32);
        let pose = rig.pose(&clip, share, round.is_some());
        let since_hit = self.picture.hits.get(&enemy.id).map(|tick| self.game.ticks - tick);
        canvas.draw(self.sheet.shadow(feet, size.x * 0.9, INK.faded(0.6)).stretched(1.0, 0.3));
        if enemy.kind == Kind::Zeus && enemy.health > 0 && enemy.weak_spot(feet.x, tuning).is_none() {
            let center = feet - Vec2::Y * size.y * 0.55;
            let radius = 175.0 + 5.0 * math::wave(self.time, 30.0);
            canvas.circle(center, radius, SEA2.faded(0.22));
            canvas.ring(center, radius, 4.0, SEA4.faded(0.7));
            canvas.draw(self.sheet.get("spark").at(center + Vec2::from_angle(self.time / 8.0) * radius).tinted(CREAM));
        } else if enemy.phase >= 2 && enemy.health > 0 {
            canvas.draw(self.sheet.glow(
                feet - Vec2::Y * size.y * 0.6,
                270.0 + 14.0 * math::wave(self.time, 40.0),
                RED2.faded(0.6),
            ));
        }
        let flash = f32::from(since_hit.is_some_and(|ticks| ticks < 5)) * if enemy.kind.is_boss() { 0.4 } else { 0.85 };
        let tint = Color::WHITE.faded(if enemy.act == Act::Dying { ((1.0 - share) * 8.0).min(1.0) } else { 1.0 });
        rig.draw(&pose, canvas, self.sheet, [feet, vec2(enemy.facing, 1.0) * scale], tint, flash);
        self.glare(canvas, enemy, feet, share);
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
        if since_hit.is_some() && !enemy.kind.is_boss() {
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
