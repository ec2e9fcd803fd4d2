//! The particles, labels and shakes that events start.

use super::knights::stunt_frame;
use super::{KnightView, Notice};
use crate::animator::Motion;
use crate::{Content, Event, Hero, Knight, MissileKind, Prize, Stunt, Trap};
use quintet_core::color::palette::*;
use quintet_core::effects::Particle;
use quintet_core::{Message, Vec2, message, tr, vec2};

/// What is announced when he takes a prize. A cutscene announces a relic.
fn describe_prize(id: u32, prize: Prize, game: &Knight, content: &Content) -> Option<[Message; 2]> {
    let secrets = content.secret_count();
    match prize {
        Prize::Relic(_) => None,
        Prize::Clasp => Some([message!("prize-clasp"), message!("prize-clasp-about")]),
        Prize::Hoard => Some([message!("prize-hoard"), message!("secrets", found = game.gear.secrets, all = secrets)]),
        Prize::Charm => {
            let charm = content.thing(id)?;
            let about = charm.charm_description();
            let detail = if game.gear.worn.contains(&id) { about } else { message!("charm-no-room", about = about) };
            Some([Message::id(format!("charm-{}", charm.name)), detail])
        }
    }
}

impl KnightView {
    /// A dash leaves images of him behind, and a slide down a wall leaves dust.
    pub(super) fn trail_stunt(&mut self, hero: &Hero) {
        let feet = hero.feet.now;
        if !self.ticks.is_multiple_of(3) {
            return;
        }
        match (hero.stunt, stunt_frame(&self.sheet, hero, feet)) {
            (Stunt::Dash(_), Some(frame)) => self.effects.add(Particle::new(frame.tinted(SEA3.faded(0.4)), 9)),
            (Stunt::Cling, _) => {
                let hand = feet + vec2(22.0 * hero.animator.facing(), -30.0);
                self.effects.add(self.sheet.particle("puff", hand, 0.35, CREAM.faded(0.5), 18).growing(1.6));
            }
            _ => {}
        }
    }

    pub(super) fn react(&mut self, event: &Event, seat: usize, game: &Knight, content: &Content) {
        let hero = game.knights().nth(seat).unwrap_or(&game.hero);
        let sheet = &self.sheet;
        let effects = &mut self.effects;
        let feet = hero.feet.now;
        let facing = hero.animator.facing();

        let dust = |at: Vec2, scale| {
            sheet
                .particle("puff", at - Vec2::Y * 6.0, scale, ROSE3.faded(0.6), 22)
                .slowing(0.1)
                .falling(-0.03)
                .growing(1.6)
        };
        let chest = feet - Vec2::Y * 66.0;
        let debris = |name, at, color| {
            sheet.particle(name, at, 0.9, color, 46).moving(vec2(0.0, -5.0)).falling(0.45).spinning(0.3)
        };
        let mut slash = |offset: Vec2, stretch: Vec2, turn: f32, color| {
            let arc = sheet
                .get("slash")
                .at(feet + offset * vec2(facing, 1.0))
                .stretched(stretch.x * facing, stretch.y)
                .turned(turn * facing)
                .tinted(color);
            effects.add(Particle::new(arc, 11).moving(vec2(facing * 2.5, 0.0)).growing(1.12));
        };
        match *event {
            Event::Swung(Motion::Attack) => slash(vec2(62.0, -92.0), vec2(1.3, 1.2), -0.5, SEA4),
            Event::Swung(Motion::Attack2) => slash(vec2(56.0, -80.0), vec2(1.3, -1.2), 0.1, SEA4),
            Event::Swung(Motion::Attack3) => slash(vec2(64.0, -90.0), vec2(1.7, 1.6), -0.2, CREAM),
            Event::Swung(Motion::Special) => {
                let forward = Vec2::X * facing;
                let glow = sheet.glow(chest + forward * 130.0, 60.0, SEA3).stretched(3.0, 0.7);
                effects.add(Particle::new(glow, 16).moving(forward * 6.0));
                let streak = sheet.get("spark").at(chest + forward * 140.0).stretched(9.0, 1.6).tinted(SEA4);
                effects.add(Particle::new(streak, 13).moving(forward * 7.0));
                effects.flash(sheet.light("magic", chest + forward * 130.0), 14);
                effects.shake(4.0);
            }
            Event::Swung(_) => {
                for outward in [Vec2::NEG_X, Vec2::X] {
                    let wave = sheet.get("wave").at(feet + outward * 40.0).scaled(1.5).flipped(outward.x < 0.0);
                    effects.add(Particle::new(wave.tinted(SEA4), 16).moving(outward * 13.0));
                }
                effects.flash(sheet.light("magic", chest), 18);
                effects.burst(debris("chip", feet, STEEL4), 7, 6.0);
                effects.shake(10.0);
            }
            Event::Stepped if hero.grounded => effects.add(dust(feet, 0.4).moving(vec2(-facing, -0.3))),
            Event::Landed | Event::MotionStarted(Motion::Jump | Motion::Roll | Motion::Slide) => {
                effects.burst(dust(feet, 0.65), 5, 3.0)
            }
            Event::Hit { enemy, at, heavy } => {
                self.last_hits.insert(enemy, self.ticks);
                effects.add(
                    sheet.particle("hit", at, if heavy { 1.1 } else { 0.7 }, CREAM, 9).growing(1.5).spinning(0.06),
                );
                let spark = sheet.particle("spark", at, 0.6, GOLD2, 18).slowing(0.1);
                effects.burst(spark, if heavy { 12 } else { 6 }, 10.0);
                effects.flash(sheet.light("hit", at), if heavy { 12 } else { 7 });
                effects.shake(if heavy { 7.0 } else { 3.0 });
            }
            Event::Killed { at, is_boss: true, .. } => {
                // The sparks start high and rise, so that they never cover the knight.
                let spark = sheet.particle("spark", at - Vec2::Y * 170.0, 0.7, GOLD2, 46).moving(Vec2::NEG_Y * 7.0);
                effects.burst(spark.slowing(0.04), 18, 7.0);
                effects.flash(sheet.light("triumph", at), 70);
                effects.ripple(at);
                effects.shake(16.0);
            }
            Event::Killed { at, kind, .. } => {
                let head = format!("{}-head", content.tuning.enemies[kind].sprite);
                if sheet.sprites.contains_key(&head) {
                    effects.burst(debris("bone", at, CREAM), 8, 6.0);
                    effects.burst(debris(&head, at, CREAM), 1, 4.0);
                } else {
                    effects.burst(sheet.particle("spark", at, 1.0, CREAM, 30).slowing(0.06), 14, 8.0);
                }
            }
            Event::Hurt => {
                effects.add(sheet.particle("hit", chest, 1.0, RED3, 11).growing(1.5));
                effects.shake(11.0);
            }
            Event::Healed | Event::Frozen | Event::Thawed => {
                let color = if *event == Event::Healed { GOLD2 } else { SEA4 };
                effects.flash(sheet.light("blessing", chest).tinted(color).scaled(0.6), 26);
                effects.burst(sheet.particle("spark", chest, 0.8, color, 38).slowing(0.07).falling(-0.08), 16, 6.0);
            }
            Event::CoinCollected(at) => {
                // The spark is over his head, because a boss's gold comes by the dozen and would bury him.
                let above = vec2(at.x, at.y.min(feet.y - 150.0));
                effects.add(sheet.particle("spark", above, 0.8, GOLD2, 16).moving(vec2(0.0, -3.0)).spinning(0.2))
            }
            Event::GoldRecovered(at) | Event::Rested(at) => {
                let spark = sheet.particle("spark", at - Vec2::Y * 90.0, 0.9, GOLD2, 50).slowing(0.06).falling(-0.05);
                effects.burst(spark, 22, 8.0);
                let text =
                    if matches!(event, Event::Rested(_)) { tr!(sheet, "rested") } else { tr!(sheet, "gold-recovered") };
                effects.flash(sheet.light("blessing", at - Vec2::Y * 120.0), 45);
                effects.label(text, at - Vec2::Y * 190.0, 22.0, GOLD2);
            }
            Event::Smashed(at) | Event::Crumbled(at) | Event::LeverPulled(at) => {
                effects.burst(debris("chip", at, EARTH5), 5, 6.0);
                effects.burst(dust(at, 1.0), 3, 3.0);
            }
            Event::Slammed(at) => {
                effects.burst(debris("chip", at, STEEL4), 9, 8.0);
                effects.burst(dust(at, 1.5), 8, 7.0);
                effects.shake(14.0);
            }
            Event::Blocked(at) | Event::Parried(at) => {
                effects.add(sheet.particle("ring", at, 0.4, STEEL4, 10).growing(3.0));
                effects.flash(sheet.light("hit", at).tinted(SEA4), 8);
                effects.burst(sheet.particle("spark", at, 0.5, SEA4, 14).slowing(0.1), 7, 11.0);
            }
            Event::Splashed(at, MissileKind::Bubble | MissileKind::Geyser) | Event::TrapSprung(Trap::Tide, at) => {
                effects.burst(debris("puff", at, SEA4).growing(0.2), 5, 4.0)
            }
            Event::Splashed(at, MissileKind::Moonbeam) | Event::Blinked(at) => {
                effects.burst(sheet.particle("spark", at, 0.7, NIGHT4.mix(CREAM, 0.5), 26).slowing(0.1), 10, 9.0)
            }
            Event::TrapSprung(Trap::Press, at) => effects.burst(debris("spark", at, GOLD2).growing(0.1), 5, 6.0),
            Event::Kicked | Event::Dashed => effects.burst(dust(chest, 0.6), 4, 3.0),
            Event::Bounced(at) => {
                effects.add(sheet.particle("ring", at, 0.6, CREAM, 12).growing(3.0));
                effects.burst(sheet.particle("spark", at, 0.5, GOLD2, 16).slowing(0.1), 6, 9.0);
            }
            Event::Hooked(at) => {
                self.chains[seat] = Some((at, self.ticks));
                effects.add(sheet.particle("hit", at, 0.6, CREAM, 8).growing(1.5));
            }
            Event::Warded | Event::Riposted | Event::Rejoined => {
                effects.add(sheet.particle("ring", chest, 1.2, GOLD2, 18).growing(2.6))
            }
            Event::DrinkWon => effects.label(tr!(sheet, "drink-won"), chest - Vec2::Y * 110.0, 20.0, GOLD2),
            Event::PrizeTaken { id, prize } => {
                let words = describe_prize(id, prize, game, content);
                self.notice = words.map(|[message, detail]| Notice { message, detail, shown_at: self.ticks });
                effects.flash(sheet.light("blessing", chest), 40);
                effects.add(sheet.particle("ring", chest, 1.0, GOLD2, 24).growing(5.0));
            }
            Event::Splashed(at, kind) => effects.burst(
                debris("puff", at, if kind == MissileKind::Venom { LEAF5 } else { GOLD1 }).growing(0.2),
                6,
                4.0,
            ),
            Event::Burnt => {
                effects.burst(sheet.particle("puff", chest, 1.0, GOLD1, 30).falling(-0.2).growing(0.2), 10, 3.0)
            }
            Event::Petrified => effects.burst(debris("chip", chest, STEEL3), 8, 5.0),
            Event::Thunder(at) => {
                effects.burst(debris("spark", at, SEA4), 8, 7.0);
                effects.flash(sheet.light("lightning", at - Vec2::Y * 200.0), 18);
                effects.shake(9.0 - at.distance(feet) / 100.0);
            }
            Event::Bought(at) => {
                effects.burst(sheet.particle("spark", at - Vec2::Y * 90.0, 0.9, GOLD2, 40).slowing(0.06), 18, 7.0)
            }
            Event::TortoiseFound(at) => {
                let message = match content.tuning.gear.tortoises.saturating_sub(game.gear.tortoises) {
                    0 => message!("tortoise-enough"),
                    missing => message!("tortoise-found", missing = missing),
                };
                // A cutscene announces the tortoise that lets him stop time.
                if game.gear.tortoises != content.tuning.gear.tortoises {
                    self.notice = Some(Notice { message, detail: Message::default(), shown_at: self.ticks });
                }
                let spark = sheet.particle("spark", at - Vec2::Y * 20.0, 0.9, LEAF5, 50).slowing(0.06).falling(-0.05);
                effects.burst(spark, 22, 8.0);
            }
            Event::TimeStopped | Event::TimeResumed => {
                effects.add(sheet.particle("ring", chest, 1.0, SEA4, 20).growing(8.0));
                effects.flash(sheet.light("magic", chest), 24);
                effects.ripple(chest);
            }
            Event::Roared(_) => effects.shake(16.0),
            Event::Refused => self.refused_at = Some(self.ticks),
            Event::GatesMoved => self.gates_moved_at = Some(self.ticks),
            _ => {}
        }
    }
}
