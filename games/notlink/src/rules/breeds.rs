//! The enemies that have ways of their own. Each stays in its room, and moves only while the player is there.

use super::npc::walk;
use super::obstacles::Obstacles;
use super::{Event, Facing, NotLink, Npc, Tick};
use crate::level::*;
use quintet_core::geometry::Track;
use quintet_core::{Least, Rect, Vec2};
use serde::{Deserialize, Serialize};

/// The side of a seed's or an orb's box.
const SHOT: f32 = 20.0;
/// A boar charges at a player who is within this many px of its row or column.
const LANE: f32 = 36.0;

/// What an enemy is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mood {
    /// Going about.
    Calm,
    /// Warning of a charge, a leap or a gaze.
    Bracing,
    /// Charging, or in the air.
    Rushing,
    /// Warning of a shot.
    Swelling,
    /// After an attack.
    Resting,
    /// Open to the sword.
    Dazed,
}

/// A seed or an orb.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shot {
    /// Its centre.
    pub place: Track,
    /// In px a tick.
    pub velocity: Vec2,
    /// The id of the NPC that it came from.
    pub from: u32,
    /// Whether the sword has sent it back.
    pub parried: bool,
}

/// What an enemy knows as it decides.
pub(super) struct Senses<'a> {
    pub obstacles: Obstacles<'a>,
    pub plan: &'a NpcPlan,
    pub player: Vec2,
    pub sees: bool,
    /// The nearest heart in the room.
    pub heart: Option<Vec2>,
}

impl Senses<'_> {
    pub fn walk(&self, npc: &Npc, target: Vec2, speed: f32) -> Vec2 {
        walk(&self.obstacles, npc.place.now, npc.size(self.obstacles.level), target, speed)
    }
}

impl Npc {
    pub(super) fn begin(&mut self, mood: Mood) {
        (self.mood, self.ticks, self.blows) = (mood, 0, 0);
    }

    /// Whether a blow from a player who faces some way would ring off.
    pub fn is_guarded(&self, level: &Level, facing: Facing) -> bool {
        match self.plan(level).breed {
            Some(Breed::Sentry) => facing.direction() == -self.facing.direction(),
            Some(Breed::Spitter) => true,
            Some(Breed::Boar | Breed::Wisp | Breed::Gulp | Breed::Watcher) => self.mood != Mood::Dazed,
            _ => false,
        }
    }

    /// Whether its touch hurts.
    pub fn is_harmful(&self, level: &Level) -> bool {
        self.mood != Mood::Dazed && (self.plan(level).breed, self.mood) != (Some(Breed::Gulp), Mood::Rushing)
    }

    /// The lantern's light makes a wisp solid, and blinds the Watcher if its eye is open.
    pub(super) fn dazzle(&mut self, level: &Level, events: &mut Vec<Event>) {
        if let (Some(Breed::Wisp), _) | (Some(Breed::Watcher), Mood::Bracing) = (self.plan(level).breed, self.mood) {
            self.begin(Mood::Dazed);
            events.push(Event::Dazzled(self.place.now));
        }
    }

    pub(super) fn shoot(&self, way: Vec2, speed: f32) -> Shot {
        Shot { place: Track::at(self.place.now + way * 24.0), velocity: way * speed, from: self.id, parried: false }
    }

    /// Where it would go next if it were left in peace.
    fn post(&mut self, plan: &NpcPlan) -> Vec2 {
        let Ai::Patrol(points) = &plan.ai else { return plan.home };
        self.waypoint = (self.waypoint + u32::from(self.place.now.distance(points[self.waypoint as usize]) < 4.0))
            % points.len() as u32;
        points[self.waypoint as usize]
    }

    /// It sees only ahead, holds its shield that way, and is slow to turn.
    fn guard(&mut self, senses: &Senses, tick: &Tick) -> Vec2 {
        let (here, offset) = (self.place.now, senses.player - self.place.now);
        self.chasing = senses.sees && (self.chasing || Facing::along(offset) == self.facing);
        if !self.chasing {
            let post = self.post(senses.plan);
            self.facing = if post.distance(here) > 4.0 { Facing::along(post - here) } else { self.facing };
            return senses.walk(self, post, senses.plan.speed);
        }
        if Facing::along(offset) == self.facing {
            self.ticks = 0;
            return senses.walk(self, here + self.facing.direction() * 64.0, senses.plan.speed);
        }
        if self.ticks >= tick.tuning.breeds.turn {
            self.facing = Facing::along(offset);
        }
        here
    }

    fn spit(&mut self, senses: &Senses, shots: &mut Vec<Shot>, Tick { tuning, events, .. }: &mut Tick) {
        let (offset, breeds) = (senses.player - self.place.now, &tuning.breeds);
        self.facing = Facing::along(offset * Vec2::X + Vec2::X * 0.01);
        match self.mood {
            Mood::Calm if senses.sees && offset.length() > breeds.shy && self.ticks > 20 + self.id % 4 * 25 => {
                self.begin(Mood::Swelling)
            }
            Mood::Swelling if self.ticks >= breeds.windup => {
                shots.push(self.shoot(offset.normalize_or(Vec2::Y), breeds.seed_speed));
                events.push(Event::Spat(self.place.now));
                self.begin(Mood::Resting);
            }
            Mood::Resting if self.ticks >= breeds.rest => self.begin(Mood::Calm),
            _ => {}
        }
    }

    /// It sidles into the player's row or column, and charges until it hits something.
    fn charge(&mut self, senses: &Senses, Tick { tuning, events, .. }: &mut Tick) -> Vec2 {
        let here = self.place.now;
        let offset = senses.player - self.place.now;
        let breeds = &tuning.breeds;
        match self.mood {
            Mood::Calm if senses.sees && offset.abs().min_element() < LANE && self.ticks > 30 => {
                self.facing = Facing::along(offset);
                self.begin(Mood::Bracing);
                events.push(Event::Braced(Breed::Boar));
            }
            Mood::Calm => {
                let lane = here + offset * if offset.x.abs() < offset.y.abs() { Vec2::X } else { Vec2::Y };
                let target = if senses.sees { lane } else { self.post(senses.plan) };
                return senses.walk(self, target, senses.plan.speed);
            }
            Mood::Bracing if self.ticks >= breeds.windup => self.begin(Mood::Rushing),
            Mood::Rushing if self.ticks > 1 && self.place.travel().length() < 0.5 => {
                self.begin(Mood::Dazed);
                events.push(Event::Crashed(here + self.facing.direction() * 26.0));
            }
            Mood::Rushing => return senses.walk(self, here + self.facing.direction() * 64.0, breeds.charge_speed),
            Mood::Dazed if self.ticks >= breeds.dazed => self.begin(Mood::Calm),
            _ => {}
        }
        here
    }

    /// Hurt, it bolts for a heart. Otherwise it darts away from the player, and has to stop for breath.
    fn filch(&mut self, senses: &Senses) -> Vec2 {
        let (here, speed) = (self.place.now, senses.plan.speed);
        match senses.heart.filter(|_| self.health < senses.plan.health) {
            Some(heart) => senses.walk(self, heart, speed * 1.6),
            None if senses.sees && here.distance(senses.player) < 300.0 => {
                senses.walk(self, here * 2.0 - senses.player, speed * f32::from(self.ticks % 110 < 70))
            }
            None => {
                let post = self.post(senses.plan);
                senses.walk(self, post, speed / 2.0)
            }
        }
    }

    /// Where it goes this tick.
    fn act(&mut self, breed: Breed, senses: &Senses, shots: &mut Vec<Shot>, tick: &mut Tick) -> Vec2 {
        let (here, plan) = (self.place.now, senses.plan);
        if breed != Breed::Sentry {
            self.chasing = senses.sees && breed != Breed::Beetle;
        }
        match breed {
            Breed::Beetle | Breed::Bramble => {
                let target = if self.chasing { senses.player } else { self.post(plan) };
                senses.walk(self, target, plan.speed)
            }
            Breed::Sentry => self.guard(senses, tick),
            Breed::Spitter => {
                self.spit(senses, shots, tick);
                here
            }
            Breed::Boar => self.charge(senses, tick),
            Breed::Filcher => self.filch(senses),
            Breed::Wisp if self.mood == Mood::Dazed && self.ticks < tick.tuning.breeds.lit => here,
            Breed::Wisp => {
                self.mood = Mood::Calm;
                here.move_towards(if senses.sees { senses.player } else { self.post(plan) }, plan.speed)
            }
            Breed::Gulp => self.gulp(senses, shots, tick),
            Breed::Watcher => self.watch(senses, shots, tick),
        }
    }
}

impl NotLink {
    /// The hearts of `Item` records that lie in the player's room.
    pub fn hearts<'a>(&self, level: &'a Level) -> impl Iterator<Item = &'a Thing> {
        level.things_in(self.visit.room).filter(|thing| thing.role == Role::Item(Loot::Heart) && self.has(thing))
    }

    pub(super) fn move_bred(&mut self, index: usize, breed: Breed, tick: &mut Tick) {
        let (level, mut npc, mut shots) = (tick.level, self.npcs[index].clone(), Vec::new());
        let plan = npc.plan(level);
        let here = npc.place.now;
        let player = self.player.place.now;
        let was_chasing = npc.chasing;
        if ROOMS.at(plan.home) != self.visit.room {
            return self.npcs[index].place.halt();
        }
        let heart = self.hearts(level).least(|heart| heart.at().distance(here));
        let obstacles = Obstacles { game: self, level, crowd: tick.crowd, walker: Some(index) };
        let senses =
            Senses { sees: obstacles.sees(here, player), obstacles, plan, player, heart: heart.map(Thing::at) };
        npc.ticks += 1;
        let to = if npc.shove == Vec2::ZERO {
            npc.act(breed, &senses, &mut shots, tick)
        } else {
            senses.obstacles.shove(here, npc.size(level), &mut npc.shove)
        };
        // A margin at the rim keeps enemies from meeting the player in a doorway.
        let pen = ROOMS
            .bounds(self.visit.room)
            .grown_by(-npc.size(level) / 2.0 - if breed.is_boss() { 64.0 } else { 40.0 })
            .union(Rect::spanning(plan.home, plan.home));
        npc.place.move_to(pen.nearest(to));
        tick.events.extend(
            (npc.chasing && !was_chasing && self.visit.alarm == 0 && !breed.is_boss())
                .then_some(Event::Spotted { npc: npc.id }),
        );
        if let Some(heart) = heart
            .filter(|heart| npc.health < plan.health && npc.is_harmful(level) && npc.bounds(level).contains(heart.at()))
        {
            npc.health =
                if breed.is_boss() { plan.health.min(npc.health + tick.tuning.bosses.meal) } else { plan.health };
            self.visit.eaten.insert(heart.mark());
            tick.events.push(Event::HeartTaken { at: heart.at(), thief: Some(npc.id) });
        }
        let is_burnt = breed == Breed::Watcher && (npc.mood, npc.ticks) == (Mood::Rushing, 0) && npc.chasing;
        self.npcs[index] = npc;
        self.shots.extend(shots);
        if is_burnt {
            self.hurt(plan.damage, here, tick);
        }
    }

    /// A shot ends at whatever blocks sight. One that the sword meets flies back to where it came from.
    pub(super) fn move_shots(&mut self, tick: &mut Tick) {
        let (level, blade) = (tick.level, self.sword_box(tick.content));
        for mut shot in std::mem::take(&mut self.shots) {
            let source = self.npcs.iter().position(|npc| npc.id == shot.from);
            let body = Rect::around(shot.place.now, Vec2::splat(SHOT));
            if !shot.parried && blade.is_some_and(|blade| blade.grown(10.0).overlaps(body)) {
                (shot.parried, shot.velocity) = (true, -shot.velocity * 2.0);
                tick.events.push(Event::Parried(shot.place.now));
            }
            if let Some(source) = source.filter(|_| shot.parried).map(|index| self.npcs[index].place.now) {
                shot.velocity = (source - shot.place.now).normalize_or(Vec2::Y) * shot.velocity.length();
            }
            shot.place.move_to(shot.place.now + shot.velocity);
            let cell = CELLS.at(shot.place.now);
            let is_stopped = !shot.parried && (level.blocks_at(cell).sight || self.stops(level, cell).sight);
            match source {
                Some(index) if shot.parried && self.npcs[index].bounds(level).overlaps(body) => {
                    self.hit_by_own_shot(index, tick)
                }
                _ if !shot.parried && body.overlaps(self.player.bounds(level)) => self.hurt(1, shot.place.before, tick),
                _ if is_stopped || !ROOMS.bounds(self.visit.room).contains(shot.place.now) => {
                    tick.events.push(Event::Fizzled(shot.place.now))
                }
                _ => self.shots.push(shot),
            }
        }
    }

    fn hit_by_own_shot(&mut self, index: usize, tick: &mut Tick) {
        let npc = &mut self.npcs[index];
        match (npc.plan(tick.level).breed, npc.mood) {
            (Some(Breed::Gulp), Mood::Rushing | Mood::Dazed) | (Some(Breed::Watcher), _) => {
                tick.events.push(Event::Clanked(npc.place.now))
            }
            (Some(Breed::Gulp), _) => {
                npc.begin(Mood::Dazed);
                tick.events.push(Event::Crashed(npc.place.now));
            }
            _ => self.wound(index, 1, self.npcs[index].place.now, tick),
        }
    }
}
