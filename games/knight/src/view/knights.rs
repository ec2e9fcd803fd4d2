//! The knights, from their atlas, and the ghost of the best rush.

use super::Frame;
use crate::animator::{CLIPS, Motion};
use crate::{Effect, Hero, Stunt};
use quintet_core::color::palette::*;
use quintet_core::draw::SpriteInstance;
use quintet_core::{Canvas, Color, Sheet, Vec2, math, seats, vec2};

/// The second knight's armour is gilded.
const TINTS: [Color; 2] = [Color::WHITE, Color::hex(0xffd28c)];
/// The length of a link of his chain.
const LINK_LENGTH: f32 = 15.0;
/// The size of the seat's mark over each of two knights.
const MARK_RADIUS: f32 = 16.0;

/// The frame at a share of the way through a motion's animation.
fn frame_of(sheet: &Sheet, motion: Motion, faces_left: bool, share: f32, feet: Vec2) -> Option<SpriteInstance> {
    let animation = sheet.custom.get(CLIPS[motion as usize].name(faces_left))?;
    Some(animation.frame((share * animation.frames.len() as f32) as u32).at(feet + Vec2::Y * 2.0))
}

/// An earned move borrows a frame of another, so that any atlas can show it.
pub(super) fn stunt_frame(sheet: &Sheet, hero: &Hero, feet: Vec2) -> Option<SpriteInstance> {
    let faces_left = hero.animator.faces_left;
    match hero.stunt {
        Stunt::None => None,
        Stunt::Dash(_) => frame_of(sheet, Motion::Special, faces_left, 0.4, feet),
        Stunt::Cling => frame_of(sheet, Motion::Fall, !faces_left, 0.0, feet),
        Stunt::Plunge => frame_of(sheet, Motion::Area, faces_left, 0.5, feet),
        Stunt::Pull { .. } => frame_of(sheet, Motion::Jump, faces_left, 0.4, feet),
    }
}

impl Frame<'_> {
    pub(super) fn knights(&self, canvas: &mut Canvas) {
        if let Some((map, ghost)) = &self.view.ghost
            && *map == self.game.level_index
            && let Some(frame) = self.knight_frame(ghost, ghost.feet.blend(self.scene.blend))
        {
            canvas.draw(frame.tinted(SEA4.faded(0.4)));
        }
        if let Some(partner) = &self.game.partner {
            self.knight(canvas, partner, 1);
        }
        self.knight(canvas, &self.game.hero, 0);
    }

    fn knight_frame(&self, hero: &Hero, feet: Vec2) -> Option<SpriteInstance> {
        let animator = hero.animator;
        let timing = animator.timing(&self.content.timings);
        // A fallback animation may have a different number of frames.
        let share = (timing.frame(animator.ticks) as f32 + 0.01) / timing.frames as f32;
        stunt_frame(self.sheet, hero, feet).or(frame_of(self.sheet, animator.motion, animator.faces_left, share, feet))
    }

    fn knight(&self, canvas: &mut Canvas, hero: &Hero, seat: usize) {
        let animator = hero.animator;
        let feet = hero.feet.blend(self.scene.blend) + self.view.corrections[seat].offset(self.scene.blend);
        let chest = feet - Vec2::Y * 62.0;
        let Some(frame) = self.knight_frame(hero, feet) else { return };
        if hero.grounded {
            canvas.draw(self.sheet.shadow(feet + Vec2::Y * 2.0, 44.0, INK.faded(0.6)).stretched(1.0, 0.4));
        }
        if hero.bonus_ticks > 0 {
            canvas.draw(self.sheet.glow(chest, 90.0, GOLD2.faded(0.45)));
        }
        match hero.stunt {
            Stunt::Pull { ring, .. } => self.chain(canvas, chest, ring),
            Stunt::Plunge => canvas.draw(self.sheet.get("plunge").at(feet)),
            _ => {}
        }
        if let Some((at, tick)) = self.view.chains[seat]
            && self.view.ticks - tick < 12
            && hero.stunt == Stunt::None
        {
            self.chain(canvas, chest, at.lerp(chest, (self.view.ticks - tick) as f32 / 14.0));
        }
        let blinks = hero.invulnerable_ticks > 0 && animator.can_animate() && !hero.is_frozen();
        let is_flashing = animator.motion == Motion::Hurt && animator.ticks < 2;
        let flash = if is_flashing { 1.0 } else { 0.0 };
        let alpha = if blinks { 0.7 + 0.2 * math::wave(self.time, 20.0) } else { 1.0 };
        canvas.draw(frame.flashed(flash).tinted(TINTS[seat].faded(alpha)));
        if self.game.gear.effects[Effect::Ward] > 0.0 && hero.ward_cooldown == 0 && hero.health > 0 {
            canvas.ring(chest, 84.0, 2.5, GOLD2.faded(0.4));
        }
        if hero.is_frozen() {
            let shell = if hero.is_petrified { "stone-shell" } else { "ice" };
            let is_thawing = hero.frozen_ticks < 20;
            let shake = if is_thawing { 2.0 * math::wave(self.time, 4.0) } else { 0.0 };
            canvas.draw(self.sheet.get(shell).at(feet + Vec2::X * shake));
        }
        if let Some(partner) = &self.game.partner {
            // The marks move apart as the knights come together, so that neither hides the other.
            let offset = partner.feet.now - self.game.hero.feet.now;
            let overlap = (2.0 * MARK_RADIUS + 4.0 - offset.length()).max(0.0);
            let side = if (seat == 1) == (offset.x > 0.0) { 1.0 } else { -1.0 };
            let at = feet + vec2(side * overlap / 2.0, -166.0);
            canvas.in_front(|canvas| seats::draw_mark(canvas, seat, at, MARK_RADIUS));
        }
    }

    fn chain(&self, canvas: &mut Canvas, from: Vec2, to: Vec2) {
        let links = (from.distance(to) / LINK_LENGTH).min(200.0) as u32;
        for link in 0..links {
            let sprite = self.sheet.frame("link", link).at(from.lerp(to, (link + 1) as f32 / links as f32));
            canvas.draw(sprite.facing((to - from).normalize_or(Vec2::X)));
        }
    }
}
