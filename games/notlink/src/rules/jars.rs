//! Jars, which the player lifts and throws.

use super::{Event, NotLink, Tick};
use crate::level::{CELLS, Level, ROOMS, Role, Thing};
use quintet_core::geometry::Track;
use quintet_core::{Rect, Vec2};
use serde::{Deserialize, Serialize};

/// How far ahead of their centre the player reaches for a jar, in px.
const LIFT_REACH: f32 = 52.0;
/// The side of a flying jar's box, in px.
const JAR_SIZE: f32 = 44.0;
const JAR_DAMAGE: i32 = 3;

/// A jar in the air.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Jar {
    /// Its centre.
    pub place: Track,
    direction: Vec2,
}

impl NotLink {
    /// The jar that the player could lift now.
    pub fn jar_ahead<'a>(&self, level: &'a Level) -> Option<&'a Thing> {
        let cell = CELLS.at(self.player.place.now + self.player.facing.direction() * LIFT_REACH);
        level.things_at(cell).find(|thing| thing.role == Role::Jar && self.is_present(thing) && !self.kit.has_jar)
    }

    pub(super) fn lift_jar(&mut self, jar: &Thing, events: &mut Vec<Event>) {
        self.visit.jars_taken.insert(jar.id);
        self.kit.has_jar = true;
        events.push(Event::JarLifted);
    }

    pub(super) fn throw_jar(&mut self, events: &mut Vec<Event>) {
        self.kit.has_jar = false;
        self.jars.push(Jar { place: Track::at(self.player.place.now), direction: self.player.facing.direction() });
        events.push(Event::JarThrown);
    }

    /// A jar flies until it breaks on an enemy, or on something that it strikes.
    pub(super) fn move_jars(&mut self, tick: &mut Tick) {
        let level = tick.level;
        for mut jar in std::mem::take(&mut self.jars) {
            jar.place.move_to(jar.place.now + jar.direction * tick.tuning.tools.jar_speed);
            let at = jar.place.now;
            let body = Rect::around(at, Vec2::splat(JAR_SIZE));
            let enemy = self.npcs_touching(level, body).find(|index| !self.npcs[*index].is_untouchable(level));
            if let Some(index) = enemy {
                self.heavy_blow(index, JAR_DAMAGE, jar.place.before, tick);
            } else if ROOMS.at(at) == self.visit.room && self.terrain(level).is_airway(CELLS.at(at)) {
                self.jars.push(jar);
                continue;
            }
            for thing in level.things_at(CELLS.at(at)) {
                self.strike(thing, tick);
            }
            tick.events.push(Event::JarBroken(at));
        }
    }
}
