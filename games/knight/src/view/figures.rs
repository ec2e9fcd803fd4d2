//! The enemies, posed from their rigs, and the gold that lies about.

use super::Frame;
use crate::rigs::RIGS;
use crate::{Attack, Enemy, EnemyRow, EnemyState, Purse, Weakness};
use quintet_core::color::palette::*;
use quintet_core::draw::SpriteInstance;
use quintet_core::{Canvas, Color, Rect, Vec2, hud, math, vec2};

/// A mod's picture is drawn this many times as large as the enemy's box.
const PICTURE_SCALE: f32 = 1.3;
/// A spinning enemy turns round this often.
const SPIN_TICKS: u32 = 6;
const PICTURE_TICKS_PER_FRAME: u32 = 8;

/// The clip for an enemy's state, and the ticks of one cycle if it loops.
fn clip(enemy: &Enemy) -> (String, Option<f32>) {
    let stage_clip = |attack: Attack, stage: &str| match attack {
        Attack::Slash | Attack::Shot => stage.to_owned(),
        _ => format!("{attack:?}-{stage}").to_lowercase(),
    };
    match enemy.state {
        EnemyState::Idle => ("idle".into(), Some(96.0)),
        EnemyState::Walk => ("walk".into(), Some(64.0)),
        EnemyState::Strike(attack) if attack.is_charge() => (stage_clip(attack, "strike"), Some(26.0)),
        EnemyState::Recover(Attack::Charge) | EnemyState::Stunned => ("stunned".into(), None),
        EnemyState::Windup(attack) => (stage_clip(attack, "windup"), None),
        EnemyState::Strike(attack) => (stage_clip(attack, "strike"), None),
        EnemyState::Recover(attack) => (stage_clip(attack, "recover"), None),
        EnemyState::Hurt => ("hurt".into(), None),
        EnemyState::Roar => ("roar".into(), None),
        EnemyState::Dying => ("death".into(), None),
    }
}

impl Frame<'_> {
    pub(super) fn figures(&self, canvas: &mut Canvas) {
        let game = self.game;
        let blend = self.scene.blend;
        let visible = canvas.visible().grown(500.0);
        if let Some(Purse { position: at, .. }) = game.purse {
            let radius = 50.0 + 6.0 * math::wave(self.time, 60.0);
            canvas.draw(self.sheet.glow(at - Vec2::Y * 24.0, radius, GOLD2.faded(0.7)));
            canvas.draw(self.sheet.get("purse").at(at));
        }
        let enemies = || game.enemies.iter().filter(|enemy| visible.contains(enemy.feet.now));
        for enemy in enemies() {
            let row = &self.content.tuning.enemies[enemy.kind];
            if !row.flies {
                let feet = enemy.feet.blend(blend) + Vec2::Y * 2.0;
                canvas.draw(self.sheet.shadow(feet, row.size.x * 0.9, INK.faded(0.6)).stretched(1.0, 0.3));
            }
        }
        for enemy in enemies() {
            self.enemy(canvas, enemy);
        }
        for coin in &game.coins {
            self.coin(canvas, coin.position.blend(blend));
        }
        self.knights(canvas);
    }

    /// Medusa's gaze and the cyclops's beam, and the faint signs that come before them.
    fn eye_ray(&self, canvas: &mut Canvas, enemy: &Enemy, feet: Vec2, progress: f32) {
        let (EnemyState::Windup(attack) | EnemyState::Strike(attack)) = enemy.state else { return };
        let is_on = enemy.state == EnemyState::Strike(attack);
        let forward = Vec2::X * enemy.facing;
        match attack {
            Attack::Gaze => {
                let eyes = feet + forward * 28.0 - Vec2::Y * 230.0;
                let strength = if is_on { 1.0 } else { progress * 0.35 };
                canvas.draw(self.sheet.glow(eyes, 50.0 + 40.0 * strength, LEAF5));
                for ray in -2..=5 {
                    let angle = (ray as f32 * 0.085 + 0.015 * math::wave(self.time, 20.0)) * enemy.facing;
                    let along = Vec2::from_angle(angle).rotate(forward);
                    canvas.line(
                        eyes + along * 40.0,
                        eyes + along * 1000.0,
                        2.0 + 4.0 * strength,
                        LEAF5.faded(0.5 * strength),
                    );
                }
            }
            Attack::Beam if is_on || progress > 0.5 => {
                let eye = feet + forward * 137.0 - Vec2::Y * 108.0;
                let end = eye + self.game.sweep(self.content, Rect::around(eye, Vec2::ONE), forward * 2200.0, false);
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

    /// An attack that goes all round shows how far it will reach.
    fn reach_warning(&self, canvas: &mut Canvas, enemy: &Enemy, progress: f32) {
        let (EnemyState::Windup(attack) | EnemyState::Strike(attack)) = enemy.state else { return };
        if !attack.is_all_round() {
            return;
        }
        let area = enemy.hitbox(attack, &self.content.tuning);
        canvas.in_front(|canvas| {
            if enemy.state == EnemyState::Strike(attack) {
                let frame = self.sheet.frame(if attack == Attack::Zap { "zap" } else { "whirl" }, enemy.ticks / 3);
                canvas.draw(frame.over(area));
            } else {
                // Gold on a dark line shows against every backdrop, the red foundry's included.
                let strength = 0.45 + 0.5 * progress.min(1.0);
                canvas.outline(area, area.size().y / 2.0, 8.0, INK.faded(strength * 0.6));
                canvas.outline(area, area.size().y / 2.0, 4.0, GOLD2.faded(strength));
            }
        });
    }

    /// An enemy that is one picture, or a few. It leans back in a wind-up and forwards in a strike.
    fn picture(&self, enemy: &Enemy, row: &EnemyRow, feet: Vec2, progress: f32) -> SpriteInstance {
        let (pose, lean) = match enemy.state {
            EnemyState::Windup(_) => ("windup", -0.3 * progress),
            EnemyState::Strike(_) => ("strike", 0.35),
            _ => ("walk", 0.0),
        };
        let name = self.sheet.pose(&row.sprite, &[pose, "walk"]);
        let frame = self.game.ticks / PICTURE_TICKS_PER_FRAME + enemy.id;
        let bob = if row.flies { 6.0 * math::wave(self.time + enemy.id as f32 * 17.0, 50.0) } else { 0.0 };
        let sprite = self.sheet.figure(&name, frame, Vec2::splat(row.size.max_element() * PICTURE_SCALE));
        sprite.at(feet + Vec2::Y * bob).scaled(row.scale).flipped(enemy.facing < 0.0).turned(lean * enemy.facing)
    }

    fn enemy(&self, canvas: &mut Canvas, enemy: &Enemy) {
        let tuning = &self.content.tuning;
        let row = &tuning.enemies[enemy.kind];
        let is_spinning = matches!(enemy.state, EnemyState::Strike(Attack::Spin | Attack::Whirl));
        let turn = if is_spinning && enemy.ticks / SPIN_TICKS % 2 == 1 { -1.0 } else { 1.0 };
        let scale = vec2(enemy.facing * turn, 1.0) * row.scale;
        let feet = enemy.feet.blend(self.scene.blend) + Vec2::Y * 2.0;
        let size = row.size;
        let (clip, cycle_ticks) = clip(enemy);
        let is_paused = self.game.hit_stop > 0 || self.game.gear.time_stop_ticks > 0;
        let blend = if is_paused { 0.0 } else { self.scene.blend };
        let ticks = enemy.ticks as f32 + blend;
        let progress = ticks / cycle_ticks.unwrap_or(enemy.duration(tuning).max(1) as f32);
        let since_hit = self.view.last_hits.get(&enemy.id).map(|tick| self.view.ticks - tick);
        self.reach_warning(canvas, enemy, progress);
        if row.hurt == Weakness::WhenUnshielded && enemy.health > 0 && enemy.weak_spot(feet.x, tuning).is_none() {
            let center = feet - Vec2::Y * size.y * 0.55;
            let radius = 175.0 + 5.0 * math::wave(self.time, 30.0);
            canvas.circle(center, radius, SEA2.faded(0.22));
            canvas.ring(center, radius, 4.0, SEA4.faded(0.7));
            canvas.draw(self.sheet.get("spark").at(center + Vec2::from_angle(self.time / 8.0) * radius).tinted(CREAM));
        }
        let flash = match since_hit {
            Some(..5) if row.is_boss() => 0.12,
            Some(..5) => 0.6,
            _ => 0.0,
        };
        let shows_hit = row.is_boss() && matches!(since_hit, Some(..6));
        let tint = if shows_hit { ROSE3.mix(Color::WHITE, 0.3) } else { Color::WHITE };
        let tint = tint.faded(if enemy.state == EnemyState::Dying { ((1.0 - progress) * 8.0).min(1.0) } else { 1.0 });
        let mut eye = feet - Vec2::Y * size.y * 0.7;
        // A mod's picture wins over a built-in figure of the same name.
        let has_picture = self.sheet.loose.contains(&row.sprite);
        if !has_picture && let Some(rig) = RIGS.get(row.sprite.as_str()) {
            // A rig with one attack may name its clips for the stage alone.
            let stage = if clip == "stunned" { Some("hurt") } else { clip.rsplit('-').next() };
            let stage = stage.filter(|_| !rig.clips.contains_key(&clip));
            let pose = rig.pose(stage.unwrap_or(&clip), progress, cycle_ticks.is_some());
            rig.draw(&pose, canvas, self.sheet, [feet, scale], tint, flash);
            if let Some(head) = rig.place(&pose).iter().find(|placed| placed.part.name == "head") {
                eye = feet + (head.at + vec2(12.0, -16.0)) * scale;
            }
        } else {
            canvas.draw(self.picture(enemy, row, feet, progress).tinted(tint).flashed(flash));
        }
        canvas.in_front(|canvas| self.eye_ray(canvas, enemy, feet, progress));
        // A glint in its eye marks the last part of every wind-up.
        let ticks_left = enemy.duration(tuning) as f32 - ticks;
        if matches!(enemy.state, EnemyState::Windup(_)) && ticks_left < 24.0 {
            let glint = self.sheet.get("spark").at(eye).scaled(2.2 * math::wave(ticks_left, 48.0));
            canvas.in_front(|canvas| {
                canvas.draw(self.sheet.glow(eye, 60.0, RED3));
                canvas.draw(glint.turned(ticks_left * 0.08).tinted(CREAM));
            });
        }
        if since_hit.is_some() && !row.is_boss() {
            let bar = Rect::around(feet - Vec2::Y * (size.y + 44.0), vec2(70.0, 12.0));
            canvas.in_front(|canvas| hud::bar(canvas, bar, enemy.health_share(tuning), 0.0, RED2));
        }
    }
}
