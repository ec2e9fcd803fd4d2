//! The enemies that have ways of their own, their warnings and their shots.

use super::scenery::SHADOW;
use super::{Frame, LIGHT, Standing};
use crate::level::Breed;
use crate::{Facing, Mood, Npc, catalog};
use quintet_core::color::palette::*;
use quintet_core::draw::Stamp;
use quintet_core::{Canvas, Vec2, math, vec2};

/// From the Watcher's foot to its eye.
pub const EYE: Vec2 = vec2(0.0, -115.0);

fn sprite(breed: Breed, npc: &Npc) -> &'static str {
    match (breed, npc.mood) {
        (Breed::Sentry, _) => {
            ["sentry-back-walk", "sentry-front-walk", "sentry-side-walk", "sentry-side-walk"][npc.facing as usize]
        }
        (Breed::Spitter, Mood::Swelling) => "spitter-windup",
        (Breed::Spitter, Mood::Resting) if npc.ticks < 14 => "spitter-spit",
        (Breed::Boar, Mood::Bracing) => "boar-windup",
        (Breed::Boar, Mood::Rushing) => "boar-charge",
        (Breed::Boar, Mood::Dazed) => "boar-dazed",
        (Breed::Filcher, _) if npc.place.travel() == Vec2::ZERO => "filcher-idle",
        (Breed::Wisp, Mood::Dazed) => "wisp-lit",
        (Breed::Gulp, Mood::Bracing) => "gulp-crouch",
        (Breed::Gulp, Mood::Rushing) => "gulp-leap",
        (Breed::Gulp, Mood::Swelling) => "gulp-spit",
        (Breed::Gulp, Mood::Dazed) => "gulp-dazed",
        (Breed::Watcher, Mood::Bracing | Mood::Rushing) => "watcher-open",
        (Breed::Watcher, Mood::Dazed) => "watcher-dazed",
        _ => catalog::walk(breed),
    }
}

impl Frame<'_> {
    /// Draws what lies on the ground under an enemy, adds what it carries to `standing`, and returns its body.
    pub(super) fn creature(
        &self,
        canvas: &mut Canvas,
        standing: &mut Standing,
        npc: &Npc,
        breed: Breed,
        foot: Vec2,
    ) -> Stamp {
        let sheet = self.sheet;
        let travel = npc.place.travel();
        let ticks = npc.ticks as f32 + self.scene.blend;
        let bosses = &self.content.tuning.bosses;
        let to_player = self.game.player.place.now - foot;
        let is_still =
            travel == Vec2::ZERO && matches!(breed, Breed::Beetle | Breed::Bramble | Breed::Sentry | Breed::Boar);
        let frame = if is_still && npc.mood == Mood::Calm { 0 } else { self.game.ticks / 7 + npc.id };
        let is_left = match breed {
            Breed::Sentry | Breed::Spitter => npc.facing == Facing::Left,
            Breed::Gulp | Breed::Watcher => false,
            _ if travel.x.abs() > 0.2 => travel.x < 0.0,
            _ => to_player.x < 0.0,
        };
        let mut at = foot;
        canvas.draw(sheet.shadow(foot, npc.size(self.level).x * 0.56, SHADOW));
        match (breed, npc.mood) {
            (Breed::Sentry, _) => {
                let way = npc.facing.direction();
                let color = if npc.chasing { RED3.faded(0.4) } else { GOLD2.faded(0.25) };
                canvas.draw(
                    sheet.glow(foot + way * 110.0 - vec2(0.0, 16.0), 60.0, color).stretched(2.2, 1.0).facing(way),
                );
                let (name, offset) = if way.x == 0.0 {
                    ("sentry-shield", vec2(0.0, way.y * 8.0 - 30.0))
                } else {
                    ("sentry-shield-side", vec2(24.0 * way.x, -26.0))
                };
                standing.push((foot.y + way.y * 0.2 + 0.1, sheet.get(name).at(foot + offset).flipped(is_left)));
            }
            (Breed::Boar, Mood::Bracing) => {
                let way = npc.facing.direction();
                canvas.draw(
                    sheet
                        .glow(foot + way * 150.0 - vec2(0.0, 20.0), 44.0, RED3.faded(0.5))
                        .stretched(4.0, 1.0)
                        .facing(way),
                );
                at.x += 2.0 * math::wave(ticks, 4.0);
            }
            (Breed::Wisp, mood) => {
                at.y += 4.0 * math::wave(self.time + npc.id as f32 * 17.0, 80.0);
                self.lamp(standing, at - vec2(0.0, 34.0), 70.0, if mood == Mood::Dazed { GOLD2 } else { SEA3 });
            }
            (Breed::Gulp, Mood::Rushing) => {
                at.y -= 190.0 * math::wave((ticks / bosses.leap as f32).min(1.0), 2.0);
                canvas.draw(sheet.shadow(npc.aim + vec2(0.0, 30.0), 96.0, RED2.faded(0.45)));
            }
            (Breed::Watcher, Mood::Bracing | Mood::Rushing) => {
                standing.push((
                    foot.y + 0.1,
                    sheet.get("watcher-iris").at(foot + EYE + to_player.normalize_or_zero() * vec2(18.0, 10.0)),
                ));
                let full = (ticks / bosses.gaze as f32).min(1.0) * f32::from(npc.mood == Mood::Bracing);
                self.lamp(standing, foot + EYE, 60.0 + 120.0 * full, RED3);
                if npc.chasing && full > 0.0 {
                    canvas.line(
                        foot + EYE,
                        self.game.player.place.blend(self.scene.blend),
                        2.0 + 6.0 * full,
                        RED3.faded(0.25 + 0.5 * full),
                    );
                }
            }
            (Breed::Watcher, Mood::Swelling) => self.lamp(standing, foot + EYE, 60.0 + 3.0 * ticks, ROSE2),
            _ => {}
        }
        if npc.mood == Mood::Dazed && breed != Breed::Wisp {
            let over = foot - vec2(0.0, if breed.is_boss() { 140.0 } else { 62.0 });
            let star = |i| over + Vec2::from_angle(self.time / 9.0 + i as f32 * 2.094) * vec2(26.0, 8.0);
            standing.extend((0..3).map(|i| (LIGHT, sheet.get("star").at(star(i)).scaled(0.32))));
        }
        sheet.frame(sprite(breed, npc), frame).at(at).flipped(is_left)
    }

    pub(super) fn shots(&self, canvas: &mut Canvas, standing: &mut Standing) {
        for shot in &self.game.shots {
            let at = shot.place.blend(self.scene.blend);
            let is_orb = self.level.npcs[shot.from as usize].breed == Some(Breed::Watcher);
            canvas.draw(self.sheet.shadow(at + vec2(0.0, 20.0), 10.0, SHADOW));
            self.lamp(standing, at, 36.0, if shot.parried { GOLD2 } else { RED3 });
            standing.push((LIGHT, self.sheet.get(if is_orb { "orb" } else { "seed" }).at(at).turned(self.time * 0.2)));
        }
    }
}
