//! The particles, the flashes and the screen shake that each event causes.

use super::species::{SPECIES, Species};
use crate::content::Tuning;
use crate::rules::Event;
use quintet_core::color::palette::*;
use quintet_core::effects::Effects;
use quintet_core::{Color, Sheet, Vec2, seats, tr, vec2};

const ALIEN_EXPLOSION_SIZE: f32 = 1.0;
const SHIP_EXPLOSION_SIZE: f32 = 2.6;

pub fn add_for_event(effects: &mut Effects, sheet: &Sheet, tuning: &Tuning, event: Event) {
    match event {
        Event::ShipFired { at, .. } => effects.flash(sheet.light("muzzle", at), 7),
        Event::AlienFired(at) | Event::Absorbed(at) => {
            effects.add(sheet.particle("ring", at, 0.12, RED3, 12).growing(3.0));
        }
        Event::ShieldHit(at) => add_shield_debris(effects, sheet, at),
        Event::AlienKilled { alien, at } => {
            let species = Species::of_row(alien / tuning.formation.columns);
            add_explosion(effects, sheet, at, ALIEN_EXPLOSION_SIZE, species.color);
            let points = tr!(sheet, "points-gained", points = tuning.game.points);
            effects.label(points, at + vec2(0.0, 30.0), 11.0, GOLD2);
        }
        Event::ShipReturned { seat, at } => {
            effects.add(sheet.particle("ring", at, 0.4, seats::COLORS[seat], 24).growing(4.0))
        }
        Event::ShipHit { at, .. } => {
            add_explosion(effects, sheet, at, SHIP_EXPLOSION_SIZE, STEEL4);
            effects.ripple(at);
        }
        Event::LevelCleared => add_fireworks(effects, sheet),
        Event::Dropped => effects.shake(2.0),
        Event::Countdown(_) | Event::Beat(_) | Event::AboutToLand | Event::Landed | Event::LevelSkipped => {}
    }
}

fn add_shield_debris(effects: &mut Effects, sheet: &Sheet, at: Vec2) {
    effects.flash(sheet.light("shield-hit", at), 22);
    effects.add(sheet.particle("hit", at, 0.28, CREAM, 9));
    let shard = sheet.particle("shard", at, 0.6, SEA4, 24).falling(0.1).spinning(0.3);
    effects.burst(shard, 5, 2.4);
}

fn add_explosion(effects: &mut Effects, sheet: &Sheet, at: Vec2, size: f32, color: Color) {
    effects.flash(sheet.light("explosion", at).scaled(size), (20.0 * size) as u32);
    effects.add(sheet.particle("ring", at, 0.3 * size, color, 20).growing(3.2));
    effects.add(sheet.particle("hit", at, 0.4 * size, GOLD2, 13).growing(1.6));
    effects.add(sheet.particle("hit", at, 0.25 * size, CREAM, 10).spinning(0.08));
    let shard = sheet.particle("shard", at, 1.1, color, 44).falling(0.07).slowing(0.04).spinning(0.3);
    effects.burst(shard, (12.0 * size) as u32, 3.2 * size);
    effects.shake(1.6 * size * size);
}

/// Adds a row of bursts across the field, one in the colour of each species.
fn add_fireworks(effects: &mut Effects, sheet: &Sheet) {
    for (index, species) in SPECIES.iter().enumerate() {
        let at = vec2(120.0 + 140.0 * index as f32, effects.rng.between(120.0, 320.0));
        let color = species.color.mix(CREAM, 0.4);
        let spark = sheet.particle("spark", at, 0.7, color, 75).slowing(0.05).falling(0.03).spinning(0.1);
        effects.burst(spark, 26, 6.0);
        effects.flash(sheet.light("firework", at).tinted(color), 60);
    }
}
