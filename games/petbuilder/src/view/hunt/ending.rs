//! Draws the end of a Hunt: the dawn with the pets as they were built, and the tally.

use super::{HuntFrame, family_color};
use crate::hunt::{Hunt, Source};
use crate::view::{PetbuilderView, figure};
use crate::wording::percent;
use crate::{Petbuilder, VIEW};
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Rect, Text, Vec2, hud, math, tr, vec2};

/// The dawn's picture comes this many ticks after a victory, when the boss has fallen and the sun is up.
const DAWN_DELAY: f32 = 330.0;
/// The tally comes this many ticks after a defeat, when the player has fallen.
const TALLY_DELAY: f32 = 100.0;
const FADE_TICKS: f32 = 30.0;
/// Where the first seat's pet and player stand in the dawn's picture.
const PET_FOOT: Vec2 = vec2(440.0, 545.0);
const PLAYER_FOOT: Vec2 = vec2(670.0, 545.0);
/// Each seat's offset from there, and its size. The others stand farther up the path.
const DAWN_PLACES: [(Vec2, f32); 4] =
    [(Vec2::ZERO, 1.0), (vec2(330.0, -70.0), 0.55), (vec2(-190.0, -80.0), 0.55), (vec2(90.0, -130.0), 0.45)];
const DAWN_SCALE: f32 = 1.6;
const TALLY_WIDTH: f32 = 204.0;
const TALLY_ROWS: usize = 8;
const TALLY_ROW_HEIGHT: f32 = 36.0;

impl PetbuilderView {
    /// Where the `player` or the `pet` is, while the dawn's picture shows.
    pub(in crate::view) fn dawn_landmark(&self, game: &Petbuilder, name: &str) -> Option<Vec2> {
        let is_shown = game.won && game.hunt.is_some() && self.ticks_since_end > DAWN_DELAY;
        match name {
            "pet" if is_shown => Some(PET_FOOT - vec2(0.0, 150.0)),
            "player" if is_shown => Some(PLAYER_FOOT - vec2(0.0, 100.0)),
            _ => None,
        }
    }
}

impl HuntFrame<'_> {
    pub(in crate::view) fn draw_ending(&self, canvas: &mut Canvas) {
        let frame = &self.frame;
        let opacity_after = |delay: f32| math::smooth((frame.view.ticks_since_end - delay) / FADE_TICKS);
        if frame.game.won && opacity_after(DAWN_DELAY) > 0.0 {
            canvas.faded(opacity_after(DAWN_DELAY), |canvas| self.draw_dawn(canvas));
        }
        if frame.game.won || frame.game.loss.is_some() {
            // There is a HUD only where no cutscene shows the end.
            let delay = if frame.game.won { DAWN_DELAY } else { TALLY_DELAY };
            let opacity = if frame.scene.hud { 1.0 } else { opacity_after(delay) };
            canvas.faded(opacity, |canvas| self.draw_tally(canvas));
        }
    }

    fn draw_dawn(&self, canvas: &mut Canvas) {
        canvas.draw(self.sheet.get("dawn").over(Rect::sized(VIEW)));
        let player = figure(self.frame.tuning, self.sheet, "player", "stand", self.frame.time);
        let bounds = player.bounds();
        let places: Vec<_> = self.seats().zip(DAWN_PLACES).collect();
        for (seat, (offset, scale)) in places.into_iter().rev() {
            let pet_foot = PET_FOOT + offset;
            let player_foot = pet_foot + (PLAYER_FOOT - PET_FOOT) * scale;
            let size = bounds.size() * DAWN_SCALE * scale;
            canvas.draw(self.sheet.shadow(pet_foot, 80.0 * scale, INK.faded(0.35)));
            canvas.draw(self.sheet.shadow(player_foot, 44.0 * scale, INK.faded(0.35)));
            let player = player.clone().map(|sprite| sprite.tinted(seat.frame.seat_tint()));
            player.draw(canvas, bounds, Rect::around(player_foot - Vec2::Y * size.y / 2.0, size), true);
            seat.draw_pet(canvas, &seat.hunter().build, pet_foot, DAWN_SCALE * scale);
        }
    }

    /// What dealt the damage, and what was unlocked. It keeps clear of the end screen's dialog, and of a fallen player.
    fn draw_tally(&self, canvas: &mut Canvas) {
        let is_player_left = !self.frame.game.won && self.frame.player_center().x < VIEW.x / 2.0;
        let corner = vec2(if is_player_left { VIEW.x - TALLY_WIDTH - 8.0 } else { 8.0 }, 130.0);
        let hunter = self.hunter();
        let mut shares = hunter.damage_shares();
        shares.truncate(TALLY_ROWS);
        let unlocked = self.newly_unlocked();
        let height = 56.0 + shares.len() as f32 * TALLY_ROW_HEIGHT + if unlocked.is_empty() { 0.0 } else { 110.0 };
        hud::panel(canvas, Rect::new(corner.x, corner.y, TALLY_WIDTH, height));
        let width = TALLY_WIDTH - 28.0;
        let mut at = corner + vec2(14.0, 24.0);
        canvas.text(Text::new(&tr!(self.sheet, "hunt-tally").to_uppercase(), at, 12.0).color(GOLD2).fit(width));
        at.y += 26.0;
        let greatest = shares.first().map_or(1.0, |&(_, share)| share).max(f32::EPSILON);
        for (source, share) in shares {
            let color = match source {
                Source::Mutation(id) => family_color(self.rules.mutations[id].family),
                _ => STEEL3,
            };
            let figure = tr!(self.sheet, "hunt-percent", percent = percent(share));
            canvas.text(Text::new(&self.words().source_name(hunter, source), at, 10.5).fit(width - 42.0));
            canvas.text(Text::new(&figure, at + vec2(width, 0.0), 10.5).right());
            hud::bar(canvas, Rect::new(at.x, at.y + 9.0, width, 11.0), share / greatest, 0.0, color);
            at.y += TALLY_ROW_HEIGHT;
        }
        let names = unlocked.into_iter().reduce(|list, next| tr!(self.sheet, "hunt-list", list = list, next = next));
        if let Some(names) = names {
            let line = tr!(self.sheet, "hunt-unlocked", names = names);
            canvas.text(Text::new(&line, at + vec2(0.0, 6.0), 11.0).color(LEAF5).wrap(width).fit_height(100.0));
        }
    }

    fn newly_unlocked(&self) -> Vec<String> {
        let Self { hunt, rules, .. } = *self;
        let mut names = Vec::new();
        for pet in Hunt::pets(rules) {
            if hunt.has_just_done(rules.mutations[pet].feat, rules.mutations[pet].feat_goal) {
                names.push(self.words().mutation_name(pet));
            }
        }
        for gun in Hunt::guns(rules) {
            if hunt.has_just_done(rules.weapons[gun].feat, rules.weapons[gun].feat_goal) {
                names.push(self.sheet.words.title("weapon", rules.weapons.name(gun)));
            }
        }
        names
    }
}
