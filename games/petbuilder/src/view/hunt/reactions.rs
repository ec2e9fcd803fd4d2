//! Turns the Hunt's own events into particles, beams and shake.

use super::family_color;
use crate::hunt::HuntEvent;
use crate::view::reactions::MUZZLE_DISTANCE;
use crate::view::{FLIP_Y, PetbuilderView, pixels_per_unit, project};
use crate::{Petbuilder, Size, Tuning};
use quintet_core::color::palette::*;
use quintet_core::{Color, Vec2, vec2};

/// How far the bend in a bolt of lightning is from its middle, in pixels.
const BOLT_BEND: f32 = 12.0;
/// The share of plain hits that show their damage. Every critical hit does.
const LABELLED_HITS: f32 = 0.15;
/// A player's own bursts are harmless to them, so their rings must be fainter than any warning.
const OWN_BURST_OPACITY: f32 = 0.45;

impl PetbuilderView {
    pub(in crate::view) fn react_to_hunt(&mut self, event: &HuntEvent, game: &Petbuilder, tuning: &Tuning) {
        let Some(rules) = &tuning.hunt else { return };
        let zoom = pixels_per_unit(game);
        let player = |seat: usize| project(game, game.seats[seat].position());
        let pet = |seat: usize| project(game, game.seats[seat].pet.position.now);
        match *event {
            HuntEvent::Fired(seat, _) => {
                self.seats[seat].ticks_since_shot = 0.0;
                let muzzle = player(seat) + game.seats[seat].player.aim * FLIP_Y * MUZZLE_DISTANCE;
                self.effects.flash(self.sheet.light("muzzle", muzzle), 4);
                self.effects.shake(0.7);
            }
            HuntEvent::Hit { at, damage, is_crit, is_blocked } => {
                let color = if is_blocked { STEEL4 } else { GOLD2 };
                let scale = if is_crit { 0.45 } else { 0.2 };
                self.effects.add(self.sheet.particle("hit", project(game, at), scale, color, 7).growing(1.5));
                let above = project(game, at) - vec2(0.0, 26.0);
                if is_crit {
                    self.effects.label(format!("{damage:.0}"), above, 18.0, GOLD2);
                } else if damage >= 1.0 && self.effects.rng.chance(LABELLED_HITS) {
                    self.effects.label(format!("{damage:.0}"), above, 12.0, CREAM);
                }
            }
            HuntEvent::Killed { at, kind, is_boss: true } => {
                self.show_kill(game, at, Size::Boss);
                let row = &rules.foes[kind];
                self.show_boss_fall(game, at, row.radius, &row.sprite, row.sprite_radius);
            }
            HuntEvent::Killed { at, .. } => self.show_kill(game, at, Size::Common),
            HuntEvent::Burst { at, radius, family } => {
                self.add_ring(project(game, at), radius * zoom, family_color(family).faded(OWN_BURST_OPACITY));
                let puff = self.sheet.particle("puff", project(game, at), 0.6, family_color(family).faded(0.7), 16);
                self.effects.burst(puff.slowing(0.15).growing(0.4), 5, radius * zoom * 0.15);
            }
            HuntEvent::Arced { from, to, family } => {
                let bend = project(game, from.midpoint(to)) + self.effects.rng.scatter(BOLT_BEND);
                self.add_beam(project(game, from), bend, 6.0, family_color(family));
                self.add_beam(bend, project(game, to), 6.0, family_color(family));
            }
            HuntEvent::Mended { at, radius } => self.add_ring(project(game, at), radius * zoom, LEAF5),
            HuntEvent::PetBit(seat) => self.seats[seat].ticks_since_bite = 0.0,
            HuntEvent::PetAte(seat) => {
                self.seats[seat].ticks_since_bite = 0.0;
                self.add_rising("meat", pet(seat), Color::WHITE);
            }
            HuntEvent::PetTurned(seat) => {
                self.seats[seat].ticks_since_bite = 0.0;
                self.add_beam(pet(seat), player(seat), 14.0, RED3);
                self.effects.add(self.sheet.particle("slash", player(seat), 0.6, RED3, 18).spinning(0.3));
            }
            HuntEvent::Rose(at) => {
                let clod = self.sheet.particle("gib", project(game, at) + vec2(0.0, 14.0), 0.5, EARTH3, 26);
                self.effects.burst(clod.moving(vec2(0.0, -2.4)).falling(0.2).spinning(0.2), 4, 1.6);
            }
            HuntEvent::Stolen(at) => self.add_rising("meat", project(game, at), STEEL2),
            HuntEvent::Healed(seat) => self.add_rising("heart", player(seat), Color::WHITE),
            HuntEvent::Shielded(seat) => self.add_ring(player(seat), 60.0, SEA3),
            HuntEvent::Took(seat, _) | HuntEvent::Evolved(seat, _) => {
                self.shopper = seat;
                self.spotlight = seat;
                self.seats[seat].ticks_since_growth = 0.0;
                self.add_sparkle(pet(seat), ROSE3);
            }
            HuntEvent::BossChangedPhase(at) => {
                self.effects.ripple(project(game, at));
                self.effects.shake(10.0);
                self.add_ring(project(game, at), 260.0, RED3);
            }
            HuntEvent::ErrandBegan(at) | HuntEvent::ErrandDone(at) => self.add_sparkle(project(game, at), GOLD2),
            // A boss's entrance points the camera at the place where bosses come in.
            HuntEvent::Met(kind) if rules.foes[kind].boss => self.boss_place = Some(game.arena * vec2(0.5, 1.0)),
            HuntEvent::Met(_) | HuntEvent::Achieved(_) => {}
        }
    }

    /// A small sprite floats up from a point.
    fn add_rising(&mut self, sprite: &str, at: Vec2, color: Color) {
        self.effects.add(self.sheet.particle(sprite, at - vec2(0.0, 30.0), 0.45, color, 26).moving(vec2(0.0, -1.2)));
    }
}
