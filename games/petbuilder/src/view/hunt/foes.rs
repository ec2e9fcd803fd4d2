//! Draws the Hunt's enemies, their traits and their warnings.

use super::HuntFrame;
use crate::hunt::Foe;
use crate::hunt_rows::Attack;
use crate::view::enemies::Figure;
use crate::view::{draw_lane, draw_warning_ring};
use quintet_core::color::palette::*;
use quintet_core::draw::SpriteInstance;
use quintet_core::{Canvas, Color, Rect, Sprite, Vec2, hud, math, ticks, vec2};

/// An enemy flashes for this many ticks after it is struck.
const FLASH_TICKS: u32 = 4;
/// An enemy shows the second frame of its wind-up for this many ticks before it attacks.
const LATE_WINDUP_TICKS: u32 = 24;
/// A walk shows a frame for as long as the enemy takes to cover this many units.
const STRIDE: f32 = 1.2;
const TRAIT_SPACING: f32 = 22.0;
const AILMENT_MARK_SCALE: f32 = 0.38;
/// An ailing enemy is tinted by this share. Any more and it blends into a pool of the same colour.
const AILMENT_TINT: f32 = 0.35;

fn ailment_tint(foe: &Foe) -> Color {
    let color = if foe.chill_ticks > 0 {
        SEA3
    } else if foe.burn.is_some() {
        GOLD1
    } else if foe.venom.is_some() {
        LEAF4
    } else {
        Color::WHITE
    };
    Color::WHITE.mix(color, AILMENT_TINT)
}

impl HuntFrame<'_> {
    fn center_of(&self, foe: &Foe) -> Vec2 {
        self.project(foe.position.blend(self.frame.blend))
    }

    /// Draws the shadows, and the enemies whose sprites share their image. Returns the other enemies, from back to
    /// front, for the caller to draw with the rest of their image.
    pub(super) fn draw_main_sheet_foes(&self, canvas: &mut Canvas) -> Vec<SpriteInstance> {
        let rows = self.rules.foes.iter();
        let figures: Vec<_> = rows.map(|(_, row)| Figure::of(self.sheet, &row.sprite, row.sprite_radius)).collect();
        let main_image = self.sheet.get("shadow").image;
        let mut by_depth: Vec<&Foe> = self.hunt.foes.iter().collect();
        by_depth.sort_by(|a, b| b.position.now.y.total_cmp(&a.position.now.y));

        for foe in &by_depth {
            let radius = foe.radius * self.frame.zoom;
            let foot = self.center_of(foe) + vec2(0.0, radius);
            if foe.is_elite() {
                canvas.draw(self.sheet.glow(self.center_of(foe), radius * 2.6, RED3.faded(0.7)));
            }
            if foe.rise_ticks > 0 {
                canvas.draw(self.sheet.shadow(foot, radius * 1.7, EARTH3));
                canvas.draw(self.sheet.shadow(foot, radius * 1.3, INK));
            } else if !canvas.coarse {
                canvas.draw(self.sheet.shadow(foot, radius, INK.faded(0.5)));
            }
        }
        let mut rest = Vec::new();
        for foe in by_depth {
            let sprite = self.sprite_of(foe, &figures[foe.kind.index()]);
            if sprite.image == main_image {
                canvas.draw(self.pose(foe, sprite));
            } else {
                rest.push(self.pose(foe, sprite));
            }
        }
        rest
    }

    fn sprite_of(&self, foe: &Foe, figure: &Figure) -> Sprite {
        if foe.windup_ticks > 0 {
            return figure.windup.frame(u32::from(foe.windup_ticks < LATE_WINDUP_TICKS));
        }
        if foe.charge_ticks > 0 {
            return figure.strike.frame(0);
        }
        let frame_ticks = (ticks(STRIDE / self.rules.foes[foe.kind].speed.max(1.0)) as f32).clamp(5.0, 14.0);
        let walk = &figure.walks[foe.id as usize % figure.walks.len()];
        walk.frame((self.frame.time / frame_ticks) as u32 + foe.id % 7)
    }

    fn pose(&self, foe: &Foe, sprite: Sprite) -> SpriteInstance {
        let game = self.frame.game;
        let row = &self.rules.foes[foe.kind];
        let radius = foe.radius * self.frame.zoom;
        let own_time = self.frame.time + (foe.id % 97) as f32 * 7.0;
        let mut foot = self.center_of(foe) + vec2(0.0, radius);
        if row.flies {
            foot.y -= radius * (1.0 + 0.3 * math::wave(own_time, 30.0));
        }
        let mut crouch = 0.0;
        if foe.windup_ticks > 0 {
            let progress = 1.0 - foe.windup_ticks as f32 / ticks(self.rules.attacks.warning).max(1) as f32;
            crouch = 0.15 * progress.max(0.0);
            if foe.attack == Some(Attack::Leap) {
                let flight = (2.0 * progress - 1.0).max(0.0);
                foot = foot.lerp(self.project(foe.mark) + vec2(0.0, radius), flight);
                foot.y -= 400.0 * flight * (1.0 - flight);
            }
        }
        let buried = (foe.rise_ticks as f32 / ticks(self.rules.waves.rise_seconds).max(1) as f32).min(1.0);
        let risen = math::smooth(1.0 - buried);
        let was_struck = foe.struck_at.is_some_and(|tick| game.ticks < tick + FLASH_TICKS);
        let flash = if was_struck && !self.frame.view.is_still { 10.0 / radius.max(15.0) } else { 0.0 };
        let sway = math::wave(own_time, 46.0) * 2.0 / radius.max(20.0);
        let faces_left = foe.position.now.x > game.nearest_player(foe.position.now).now.x;
        let sprite = sprite.at(foot).scaled(radius / row.sprite_radius).stretched(1.0 + crouch, 1.0 - crouch);
        let sprite = sprite.stretched(math::lerp(0.6, 1.0, risen), risen);
        sprite.flipped(faces_left).turned(sway).tinted(ailment_tint(foe)).flashed(flash)
    }

    /// An ailing enemy has its ailment's emblem, for those who cannot tell the tints apart.
    pub(super) fn draw_ailment_marks(&self, canvas: &mut Canvas) {
        let emblems = ["family-frost", "family-ember", "family-blight"].map(|name| self.sheet.get(name));
        for foe in &self.hunt.foes {
            let ailments = [foe.chill_ticks > 0, foe.burn.is_some(), foe.venom.is_some()];
            if let Some(ailment) = ailments.iter().position(|&has_it| has_it) {
                let shoulder = self.center_of(foe) + vec2(1.0, -1.0) * foe.radius * self.frame.zoom;
                canvas.draw(emblems[ailment].at(shoulder).scaled(AILMENT_MARK_SCALE));
            }
        }
    }

    /// An elite has a bar, and a badge for each trait.
    pub(super) fn draw_elite_marks(&self, canvas: &mut Canvas) {
        for foe in self.hunt.foes.iter().filter(|foe| foe.is_elite()) {
            let top = self.center_of(foe) - vec2(0.0, foe.radius * self.frame.zoom * 2.7);
            hud::bar(canvas, Rect::around(top, vec2(44.0, 8.0)), foe.health / foe.full_health, 0.0, RED3);
            let middle = (foe.traits.iter().flatten().count() - 1) as f32 / 2.0;
            for (index, &shown) in foe.traits.iter().flatten().enumerate() {
                let key: &str = shown.into();
                let at = top + vec2((index as f32 - middle) * TRAIT_SPACING, -15.0);
                canvas.draw(self.sheet.get(&format!("trait-{key}")).at(at));
            }
        }
        for boss in self.hunt.bosses(self.rules) {
            canvas.light(self.sheet.light("boss", self.center_of(boss)));
        }
    }

    /// A charge marks its lane. Any attack that marks no ground closes a ring on the enemy.
    pub(super) fn draw_windups(&self, canvas: &mut Canvas) {
        let attacks = &self.rules.attacks;
        for foe in self.hunt.foes.iter().filter(|foe| foe.windup_ticks > 0) {
            let at = self.center_of(foe);
            let radius = foe.radius * self.frame.zoom;
            let left = (foe.windup_ticks as f32 / ticks(attacks.warning).max(1) as f32).min(1.0);
            match foe.attack {
                Some(Attack::Charge) => {
                    let end = foe.position.now + foe.heading * attacks.charge_speed * attacks.charge_seconds;
                    draw_lane(canvas, at, self.project(end), 2.0 * radius, 0.4 - 0.25 * left);
                }
                Some(Attack::Slam | Attack::Leap | Attack::Fissure) | None => {}
                Some(_) => canvas.faded(1.0 - 0.6 * left, |canvas| {
                    draw_warning_ring(canvas, at, radius * (1.1 + left), 3.0, ROSE3);
                }),
            }
        }
    }
}
