//! All that is thrown, spat or called down.

use super::{Act, Event, Kind, Knight, Tick};
use crate::Tuning;
use quintet_core::geometry::Track;
use quintet_core::{Rect, TICK, Vec2, ticks, vec2};
use serde::{Deserialize, Serialize};

/// What pulls venom and boulders down, in px/s².
pub const ARC_GRAVITY: f32 = 1300.0;
/// Ticks for which lightning hurts.
pub const FLASH: u32 = 12;
const LONGEST_FLIGHT: u32 = 900;

/// A class of missile. A `Returned` one is a thunderbolt that the knight has struck, and a `Feather` is his owl's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Shot {
    Arrow,
    Wave,
    Fire,
    Ember,
    Venom,
    Boulder,
    Bolt,
    Lightning,
    Returned,
    Feather,
}

/// One missile.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Missile {
    /// Its class.
    pub shot: Shot,
    /// Its centre, or for lightning its foot.
    pub place: Track,
    /// In px/s.
    pub velocity: Vec2,
    /// In ticks.
    pub age: u32,
    damage: i32,
}

impl Missile {
    pub(super) fn new(shot: Shot, at: Vec2, velocity: Vec2, damage: i32) -> Self {
        Self { shot, place: Track::at(at), velocity, age: 0, damage }
    }

    /// Its box.
    pub fn bounds(&self) -> Rect {
        let size = match self.shot {
            Shot::Lightning => return crate::level::standing(self.place.now, vec2(56.0, 640.0)),
            Shot::Arrow | Shot::Feather => vec2(30.0, 6.0),
            Shot::Wave | Shot::Fire => vec2(40.0, 48.0),
            Shot::Ember | Shot::Venom => vec2(30.0, 30.0),
            Shot::Boulder => vec2(76.0, 76.0),
            Shot::Bolt | Shot::Returned => vec2(80.0, 44.0),
        };
        Rect::around(self.place.now, size)
    }

    /// Whether its touch hurts the knight.
    pub fn is_harmful(&self, tuning: &Tuning) -> bool {
        !matches!(self.shot, Shot::Returned | Shot::Feather)
            && (self.shot != Shot::Lightning || self.age >= ticks(tuning.hazards.warning))
    }

    /// Moves it by a tick.
    pub fn fly(&mut self) {
        self.velocity.y += ARC_GRAVITY * TICK * f32::from(matches!(self.shot, Shot::Venom | Shot::Boulder));
        self.place.move_to(self.place.now + self.velocity * TICK);
        self.age += 1;
    }
}

impl Knight {
    /// A blow breaks arrows and venom, and sends thunderbolts back.
    pub(super) fn parry(&mut self, area: Rect, tick: &mut Tick) {
        self.missiles.retain(|it| !(matches!(it.shot, Shot::Arrow | Shot::Venom) && area.contains(it.place.now)));
        for bolt in
            self.missiles.iter_mut().filter(|it| it.shot == Shot::Bolt && area.grown(16.0).overlaps(it.bounds()))
        {
            *bolt = Missile::new(Shot::Returned, bolt.place.now, -bolt.velocity * 1.8, tick.tuning.boss.returned_bolt);
            self.hit_stop = 6;
            tick.events.push(Event::Parried(bolt.place.now));
        }
    }

    pub(super) fn move_missiles(&mut self, tick: &mut Tick) {
        let (content, warning) = (tick.content, ticks(tick.tuning.hazards.warning));
        for mut missile in std::mem::take(&mut self.missiles) {
            let quarry = match missile.shot {
                Shot::Feather => {
                    self.gear.quarry.and_then(|(id, _)| self.enemies.iter().position(|it| it.health > 0 && it.id == id))
                }
                Shot::Returned => self.enemies.iter().position(|it| it.health > 0 && it.kind == Kind::Zeus),
                _ => None,
            };
            if let Some(enemy) = quarry.map(|index| self.enemies[index].bounds(tick.tuning)) {
                missile.velocity =
                    (enemy.center() - missile.place.now).normalize_or(Vec2::X) * missile.velocity.length().max(600.0);
            }
            let before = missile.bounds();
            missile.fly();
            let swept = before.union(missile.bounds());
            let is_spent = match quarry.filter(|index| self.enemies[*index].bounds(tick.tuning).overlaps(swept)) {
                Some(index) => {
                    self.shoot_down(index, &missile, tick);
                    true
                }
                None if missile.shot == Shot::Lightning => missile.age > warning + FLASH,
                // What comes from above passes through the roof.
                None if missile.velocity.y != 0.0 && swept.max.y < self.hero.feet.now.y - 200.0 || quarry.is_some() => {
                    false
                }
                None => !self.fits(content, swept),
            };
            let way =
                if missile.velocity.x == 0.0 { self.hero.feet.now.x - swept.center().x } else { missile.velocity.x };
            let hit = missile.is_harmful(tick.tuning)
                && swept.overlaps(self.hero.bounds())
                && self.hurt(missile.damage, way.signum(), tick);
            tick.events.extend(
                (missile.shot == Shot::Lightning && missile.age == warning)
                    .then_some(Event::Thunder(missile.place.now)),
            );
            match missile.shot {
                Shot::Boulder if is_spent || hit => tick.events.push(Event::Slammed(swept.point(0.5, 1.0))),
                Shot::Ember | Shot::Venom if is_spent || hit => {
                    tick.events.push(Event::Splashed(missile.place.now, missile.shot))
                }
                shot if is_spent || hit && shot != Shot::Lightning || missile.age > LONGEST_FLIGHT => {}
                _ => self.missiles.push(missile),
            }
        }
    }

    fn shoot_down(&mut self, index: usize, missile: &Missile, tick: &mut Tick) {
        self.wound(index, missile.damage, missile.place.now, missile.shot == Shot::Returned, tick);
        if missile.shot == Shot::Returned && self.enemies[index].health > 0 {
            self.enemies[index].begin(Act::Stunned);
        }
    }
}
