//! The particles, the flashes and the screen shake that each event causes.

use super::{ArcadeView, colours, figures};
use crate::FIELD;
use crate::arcade::content::Content;
use crate::arcade::rules::{Arcade, Cause, Event, SHIELDS, gun_of_colour};
use quintet_core::color::palette::*;
use quintet_core::effects::Particle;
use quintet_core::{Color, Vec2, seats, tr, vec2};

/// The radius of the `ring` sprite at scale 1.
const RING_RADIUS: f32 = 32.0;
/// An alien this wide bursts at size 1.
const USUAL_WIDTH: f32 = 40.0;
/// A falling boss has one more explosion after this many ticks.
const WRECK_BURST_TICKS: u32 = 9;
/// Where news of the chain, of a fever and of a life rises from.
const UNDER_CHAIN: Vec2 = vec2(240.0, 92.0);
const UNDER_FEVER: Vec2 = vec2(594.0, 104.0);
const UNDER_LIVES: Vec2 = vec2(700.0, 76.0);
/// Where other news does.
const NEWS: Vec2 = vec2(400.0, 430.0);

impl ArcadeView {
    pub(super) fn add_effects(&mut self, game: &Arcade, content: &Content, event: Event) {
        match event {
            Event::Fired { seat, at } => {
                self.ships[seat].recoil = 4.0;
                self.effects.add(self.sheet.particle("spark", at, 0.6, SEA4, 6));
            }
            Event::Hurled { at, .. } => {
                self.add_ring(at, 90.0, SEA4);
                self.effects.shake(3.0);
            }
            Event::Wounded(at) => self.add_sparks(at, GOLD2),
            Event::Blocked(at) | Event::Reflected(at) => self.add_sparks(at, STEEL4),
            Event::ShieldHit(at) => self.add_sparks(at, SEA4),
            Event::Dodged(at) => self.effects.burst(self.sheet.particle("puff", at, 0.5, STEEL3, 20), 4, 1.2),
            Event::Blast { at, radius } => {
                self.add_ring(at, radius, GOLD1);
                self.effects.flash(self.sheet.light("burst", at).scaled(1.5), 16);
                self.effects.shake(2.5);
            }
            Event::Killed { kind, colour, at, points, .. } => {
                let size = (content.tuning.enemies[kind].size.x / USUAL_WIDTH).min(2.0);
                self.add_explosion(at, size, colour.map_or(GOLD1, colours::tint));
                // A number over each alien would hide its neighbours.
                if colour.is_none() {
                    self.effects.label(tr!(self.sheet, "points-gained", points = points), at, 14.0, GOLD2);
                }
            }
            Event::SetMade { colour, at, .. } => self.add_ring(at, 60.0, colours::tint(colour)),
            Event::GunTaken { colour, at, .. } => {
                let name = content.tuning.guns.name(gun_of_colour(&content.tuning, colour));
                self.add_ring(at, 70.0, colours::tint(colour));
                let title = self.sheet.words.title("item", name).to_uppercase();
                self.effects.label(title, at.with_y(NEWS.y + 25.0), 13.0, colours::tint(colour));
            }
            Event::FeverBegan => {
                self.effects.ripple(FIELD / 2.0);
                self.effects.label(tr!(self.sheet, "arcade-fever").to_uppercase(), UNDER_FEVER, 22.0, ROSE3);
            }
            Event::MultiplierRose => {
                let text = tr!(self.sheet, "arcade-multiplier", factor = game.scoring.multiplier(&content.tuning));
                self.effects.label(text, UNDER_CHAIN, 16.0, GOLD2);
            }
            Event::ChainBroke => self.effects.label(tr!(self.sheet, "arcade-chain-broke"), UNDER_CHAIN, 10.0, STEEL3),
            Event::BonusOpened => self.effects.label(tr!(self.sheet, "arcade-bonus-opened"), NEWS, 16.0, GOLD2),
            Event::BonusMissed => self.effects.label(tr!(self.sheet, "arcade-bonus-missed"), NEWS, 14.0, STEEL4),
            Event::WaveCleared | Event::BonusWon => self.add_fireworks(),
            Event::Crashed(at) => self.add_explosion(at, 1.2, SEA4),
            Event::ShieldMended(at) => {
                let spark = self.sheet.particle("spark", at, 0.45, SEA4, 26).moving(Vec2::NEG_Y * 0.6);
                self.effects.burst(spark, 5, 1.6);
            }
            Event::MadeOff { kind, colour, at } => {
                for sprite in figures::alien(&self.sheet, &content.tuning.enemies[kind], colour, 0).0 {
                    self.effects.add(Particle::new(sprite.moved(at), 110).moving(Vec2::NEG_Y * 2.5).falling(0.28));
                }
            }
            Event::ShipHit { at, cause, .. } => {
                if cause == Cause::Landing {
                    self.effects.label(tr!(self.sheet, "banner-aliens-landed"), FIELD / 2.0, 24.0, RED3);
                }
                self.wreck = Some(at);
                self.add_explosion(at, 2.4, STEEL4);
                self.effects.ripple(at);
            }
            Event::ShipReturned { seat, at } => self.add_ring(at, 60.0, seats::COLORS[seat]),
            Event::BossFell => self.add_explosion(self.boss.map_or(FIELD / 2.0, |track| track.now), 3.0, GOLD2),
            Event::LifeEarned => self.effects.label(tr!(self.sheet, "arcade-life-earned"), UNDER_LIVES, 13.0, LEAF4),
            Event::SectorBegan { .. } => {
                for shield in SHIELDS {
                    self.add_ring(shield.center(), 60.0, SEA4);
                }
            }
            Event::SaucerCame
            | Event::BossCame
            | Event::BossArrived
            | Event::ForkOpened
            | Event::BranchTaken
            | Event::Countdown
            | Event::WoundUp { .. }
            | Event::Attacked { .. } => {}
        }
    }

    /// Explosions run over a boss as it falls.
    pub(super) fn burn_wreck(&mut self, game: &Arcade, content: &Content) {
        let fall = self.boss_fall(game, content);
        let is_due = fall > 0.0 && fall < 1.0 && game.route.phase_ticks.is_multiple_of(WRECK_BURST_TICKS);
        if let Some(track) = self.boss.filter(|_| is_due) {
            let at = track.now + self.effects.rng.scatter(1.0) * vec2(120.0, 55.0);
            let color = self.effects.rng.one_of([GOLD1, RED3, CREAM]);
            self.add_explosion(at, 1.6, color);
        }
    }

    fn add_ring(&mut self, at: Vec2, radius: f32, color: Color) {
        self.effects.add(self.sheet.particle("ring", at, radius / RING_RADIUS / 4.0, color, 18).growing(4.0));
    }

    fn add_sparks(&mut self, at: Vec2, color: Color) {
        self.effects.add(self.sheet.particle("hit", at, 0.22, CREAM, 7));
        self.effects.burst(self.sheet.particle("shard", at, 0.6, color, 18).falling(0.1).spinning(0.3), 3, 2.4);
    }

    fn add_explosion(&mut self, at: Vec2, size: f32, color: Color) {
        self.add_ring(at, 30.0 * size, color);
        self.effects.flash(self.sheet.light("burst", at).tinted(color).scaled(size), 14);
        self.effects.add(self.sheet.particle("hit", at, 0.35 * size, CREAM, 10).growing(1.6).spinning(0.08));
        let shard = self.sheet.particle("shard", at, 0.9, color, 28).falling(0.05).slowing(0.06).spinning(0.3);
        self.effects.burst(shard, (8.0 * size) as u32, 3.4 * size);
        self.effects.shake(size * size);
    }

    fn add_fireworks(&mut self) {
        for (x, color) in [(130.0, RED3), (310.0, LEAF4), (490.0, SEA3), (670.0, GOLD2)] {
            let at = vec2(x, self.effects.rng.between(120.0, 260.0));
            let spark = self.sheet.particle("spark", at, 0.6, color.mix(CREAM, 0.3), 55).slowing(0.05).falling(0.03);
            self.effects.burst(spark, 18, 5.5);
        }
    }
}
