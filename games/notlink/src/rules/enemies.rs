//! The behaviours that `bestiary.rs` names.
//!
//! An enemy stays in its room, and moves only while the player is there.

use super::npc::Senses;
use super::obstacles::Obstacles;
use super::{Event, Facing, NotLink, Npc, NpcState, Shot, Tick};
use crate::level::{Ai, Attack, Behaviour, Level, Loot, Movement, NpcSpec, ROOMS, Role, Thing, Weakness};
use crate::{CELL, Tuning};
use quintet_core::{Least, Rect, Vec2};

// Distances are in px.

/// An enemy that is this near a patrol point has reached it.
const WAYPOINT_REACH: f32 = 4.0;
/// How far an enemy stays from the edge of its room, so that it cannot meet the player in a doorway.
const ROOM_MARGIN: f32 = 40.0;
const BOSS_ROOM_MARGIN: f32 = 64.0;

/// The shortest wait before a spitter aims.
const SPITTER_WAIT_TICKS: u32 = 20;
/// Spitters would all shoot at once, so they are split into groups that wait for different times.
const SPITTER_GROUPS: u32 = 4;
const SPITTER_GROUP_DELAY_TICKS: u32 = 25;

/// A boar charges at a player who is this near its row or column.
const CHARGE_LANE: f32 = 36.0;
/// The shortest wait between a boar's charges.
const CHARGE_WAIT_TICKS: u32 = 30;
/// A charging boar that moves less than this in a tick has hit something.
const CHARGE_CRASH_TRAVEL: f32 = 0.5;
/// The distance from a boar's centre to its front.
const CHARGE_FRONT: f32 = 26.0;

/// A filcher flees from a player who is nearer than this.
const FLEE_RANGE: f32 = 300.0;
/// A fleeing filcher runs for the first part of each cycle, and rests for the remainder.
const FLEE_CYCLE_TICKS: u32 = 110;
const FLEE_RUN_TICKS: u32 = 70;
/// How much faster a filcher runs to a heart.
const FLEE_SPRINT_FACTOR: f32 = 1.6;

/// Where a boss's other two pods land, from the player.
const BOSS_POD_SPREAD: [Vec2; 2] = [Vec2::new(3.0 * CELL, CELL), Vec2::new(-3.0 * CELL, -CELL)];

impl Npc {
    /// Its behaviour as it is now, with the attack that it changes to when it is enraged.
    pub fn behaviour(&self, level: &Level) -> Option<Behaviour> {
        let spec = self.spec(level);
        let mut behaviour = spec.behaviour()?;
        if behaviour.enraged_attacks != Attack::Touch && self.is_enraged(spec.health) {
            behaviour.attacks = behaviour.enraged_attacks;
        }
        Some(behaviour)
    }

    /// Whether it is under the ground.
    pub fn is_buried(&self, level: &Level) -> bool {
        matches!(self.state, NpcState::Idle | NpcState::WindingUp)
            && self.behaviour(level).is_some_and(|behaviour| behaviour.attacks == Attack::Ambush)
    }

    /// How it can be hurt. A plain NPC always can.
    pub fn weakness(&self, level: &Level) -> Weakness {
        self.spec(level).behaviour().map_or(Weakness::Always, |behaviour| behaviour.hurt)
    }

    /// Whether it would block the sword of a player with this facing.
    pub fn is_guarded(&self, level: &Level, facing: Facing) -> bool {
        match self.weakness(level) {
            _ if self.is_in_bubble() => true,
            Weakness::Always => false,
            Weakness::FromBehind => facing.direction() == -self.facing.direction() && self.state != NpcState::Stunned,
            Weakness::ByOwnShot => true,
            _ => self.state != NpcState::Stunned,
        }
    }

    /// Whether the sword passes through it.
    pub fn is_untouchable(&self, level: &Level) -> bool {
        let is_unlit = self.weakness(level) == Weakness::InLight && self.state != NpcState::Stunned;
        is_unlit || self.is_leaping(level) || self.is_buried(level)
    }

    /// Whether it is in the air, in the middle of a leap.
    pub fn is_leaping(&self, level: &Level) -> bool {
        let leaps = self.behaviour(level).is_some_and(|behaviour| behaviour.attacks == Attack::Leap);
        leaps && self.state == NpcState::Attacking
    }

    /// Whether touching it does damage.
    pub fn is_harmful(&self, level: &Level) -> bool {
        self.state != NpcState::Stunned && !self.is_leaping(level) && !self.is_buried(level)
    }

    /// Whether the lantern would stun it now.
    pub fn fears_lantern(&self, level: &Level) -> bool {
        match self.weakness(level) {
            Weakness::InLight => !self.is_in_bubble(),
            Weakness::AfterDazzle => self.state == NpcState::WindingUp,
            _ => false,
        }
    }

    pub(super) fn stun(&mut self, events: &mut Vec<Event>) {
        if self.is_in_bubble() {
            events.push(Event::HitBlocked(self.place.now));
            return;
        }
        self.set_state(NpcState::Stunned);
        events.push(Event::EnemyStunned(self.place.now));
    }

    /// Returns the patrol point to walk to, or its home if it has no patrol. Advances the patrol when it arrives.
    fn patrol_target(&mut self, spec: &NpcSpec) -> Vec2 {
        let Ai::Patrol(points) = &spec.ai else { return spec.home };
        if self.place.now.distance(points[self.waypoint as usize]) < WAYPOINT_REACH {
            self.waypoint = (self.waypoint + 1) % points.len() as u32;
        }
        points[self.waypoint as usize]
    }

    /// It sees only ahead, advances on a player who is there, and is slow to turn.
    fn guard(&mut self, senses: &Senses, tick: &Tick) -> Vec2 {
        let here = self.place.now;
        let to_player = Facing::from_direction(senses.player - here);
        self.chasing = senses.sees_player && (self.chasing || to_player == self.facing);
        if !self.chasing {
            let target = self.patrol_target(senses.spec);
            if target.distance(here) > WAYPOINT_REACH {
                self.facing = Facing::from_direction(target - here);
            }
            return senses.walk(self, target, senses.spec.speed);
        }
        if to_player == self.facing {
            self.ticks = 0;
            return senses.walk(self, here + self.facing.direction() * CELL, senses.spec.speed);
        }
        if self.ticks >= tick.tuning.breeds.turn {
            self.facing = to_player;
        }
        here
    }

    /// It stops to shoot at a player who is not too near.
    fn spit(&mut self, senses: &Senses, shots: &mut Vec<Shot>, tick: &mut Tick) -> Vec2 {
        // It faces only left or right. This breaks the tie when the player is straight above or below.
        const RIGHT_BIAS: f32 = 0.01;
        let tuning = tick.tuning;
        let offset = senses.player - self.place.now;
        self.facing = Facing::from_direction(Vec2::new(offset.x + RIGHT_BIAS, 0.0));
        let wait = SPITTER_WAIT_TICKS + (self.id % SPITTER_GROUPS) * SPITTER_GROUP_DELAY_TICKS;
        let has_target = senses.sees_player && offset.length() > tuning.breeds.shy;
        match self.state {
            NpcState::Idle if has_target && self.ticks > wait => self.set_state(NpcState::Aiming),
            NpcState::Aiming if self.ticks >= tuning.breeds.windup => {
                shots.push(Shot::new(self, offset.normalize_or(Vec2::Y), tuning.breeds.seed_speed));
                tick.events.push(Event::ShotFired(self.place.now));
                self.set_state(NpcState::Recovering);
            }
            NpcState::Recovering if self.ticks >= tuning.breeds.rest => self.set_state(NpcState::Idle),
            NpcState::Idle => return self.update_movement(senses, tick),
            _ => {}
        }
        self.place.now
    }

    /// When it is in the player's row or column, it charges until it hits something.
    fn charge(&mut self, senses: &Senses, tick: &mut Tick) -> Vec2 {
        let tuning = tick.tuning;
        let here = self.place.now;
        let offset = senses.player - here;
        let is_lined_up = senses.sees_player && offset.abs().min_element() < CHARGE_LANE;
        match self.state {
            NpcState::Idle if is_lined_up && self.ticks > CHARGE_WAIT_TICKS => {
                self.facing = Facing::from_direction(offset);
                self.set_state(NpcState::WindingUp);
                tick.events.push(Event::WindupStarted(Attack::Charge));
            }
            NpcState::Idle => return self.update_movement(senses, tick),
            NpcState::WindingUp if self.ticks >= tuning.breeds.windup => self.set_state(NpcState::Attacking),
            NpcState::Attacking if self.ticks > 1 && self.place.travel().length() < CHARGE_CRASH_TRAVEL => {
                let is_unharmed = senses.behaviour.hurt.is_armour() || self.is_in_bubble();
                self.set_state(if is_unharmed { NpcState::Idle } else { NpcState::Stunned });
                tick.events.push(Event::Crashed(here + self.facing.direction() * CHARGE_FRONT));
            }
            NpcState::Attacking => {
                return senses.walk(self, here + self.facing.direction() * CELL, tuning.breeds.charge_speed);
            }
            _ => {}
        }
        here
    }

    /// When it is hurt, it runs to a heart. Otherwise it flees from the player, and stops at times to rest.
    fn flee(&mut self, senses: &Senses) -> Vec2 {
        let here = self.place.now;
        let speed = senses.spec.speed;
        if self.health < senses.spec.health
            && let Some(heart) = senses.heart
        {
            return senses.walk(self, heart, speed * FLEE_SPRINT_FACTOR);
        }
        if senses.sees_player && here.distance(senses.player) < FLEE_RANGE {
            let is_running = self.ticks % FLEE_CYCLE_TICKS < FLEE_RUN_TICKS;
            let away = here * 2.0 - senses.player;
            return if is_running { senses.walk(self, away, speed) } else { here };
        }
        let target = self.patrol_target(senses.spec);
        senses.walk(self, target, speed / 2.0)
    }

    /// Moves as its row says, and returns its new position.
    pub(super) fn update_movement(&mut self, senses: &Senses, tick: &Tick) -> Vec2 {
        let here = self.place.now;
        let target = match senses.behaviour.moves {
            Movement::Stand => return here,
            Movement::Guard => return self.guard(senses, tick),
            Movement::Flee => return self.flee(senses),
            Movement::Bounce => return self.bounce(senses),
            Movement::Echo => return self.echo(senses),
            Movement::Chase if senses.sees_player => senses.player,
            Movement::LineUp if senses.sees_player => {
                let offset = senses.player - here;
                let shorter_axis = if offset.x.abs() < offset.y.abs() { Vec2::X } else { Vec2::Y };
                here + offset * shorter_axis
            }
            Movement::Patrol | Movement::Chase | Movement::LineUp => self.patrol_target(senses.spec),
        };
        senses.walk(self, target, senses.spec.speed)
    }

    /// Ends a stun whose time is up. Returns whether the enemy may act in this tick.
    fn recover_from_stun(&mut self, behaviour: Behaviour, tuning: &Tuning) -> bool {
        let weakness = behaviour.hurt;
        if self.state != NpcState::Stunned {
            return true;
        }
        let is_boss_daze_over = self.ticks >= tuning.bosses.dazed || self.hits_taken >= tuning.bosses.blows;
        let is_over = match weakness {
            Weakness::AfterOwnShot | Weakness::AfterDazzle => is_boss_daze_over,
            _ if weakness.is_armour() && behaviour.is_boss() => is_boss_daze_over,
            Weakness::InLight | Weakness::AfterBlast | Weakness::AfterHook | Weakness::InSun => {
                self.ticks >= tuning.breeds.lit
            }
            _ => self.ticks >= tuning.breeds.dazed,
        };
        if is_over {
            self.set_state(NpcState::Idle);
            if weakness == Weakness::AfterOwnShot {
                self.attacks_made = 0;
            }
        }
        // The light only held it still, so it needs no tick to get up.
        is_over && weakness == Weakness::InLight
    }

    /// Runs its behaviour for one tick, and returns its new position.
    fn update(&mut self, senses: &Senses, shots: &mut Vec<Shot>, tick: &mut Tick) -> Vec2 {
        let Behaviour { moves, attacks, .. } = senses.behaviour;
        if moves != Movement::Guard {
            self.chasing = senses.sees_player && moves != Movement::Patrol;
        }
        if !self.recover_from_stun(senses.behaviour, tick.tuning) {
            return self.place.now;
        }
        match attacks {
            Attack::Touch => self.update_movement(senses, tick),
            Attack::Spit => self.spit(senses, shots, tick),
            Attack::Charge => self.charge(senses, tick),
            Attack::Leap => self.leap(senses, shots, tick),
            Attack::Gaze => self.gaze(senses, shots, tick),
            Attack::Lob => self.lob(senses, tick),
            Attack::Ambush => self.ambush(senses, shots, tick),
            Attack::Pulse => self.pulse(senses, shots, tick),
        }
    }
}

impl NotLink {
    /// The hearts of `Item` records that lie in the player's room.
    pub fn hearts<'a>(&self, level: &'a Level) -> impl Iterator<Item = &'a Thing> {
        level.things_in(self.visit.room).filter(|thing| thing.role == Role::Item(Loot::Heart) && self.is_present(thing))
    }

    /// Whether the room's boss holds still, because the traps have not yet shut the player in with it.
    pub fn is_boss_waiting(&self, level: &Level, tuning: &Tuning) -> bool {
        tuning.bosses.waits && !self.visit.traps_closed && self.armed_traps(level).next().is_some()
    }

    pub(super) fn move_enemy(&mut self, index: usize, behaviour: Behaviour, tick: &mut Tick) {
        let level = tick.level;
        let mut npc = self.npcs[index].clone();
        let spec = npc.spec(level);
        if ROOMS.at(spec.home) != self.visit.room || (behaviour.is_boss() && self.is_boss_waiting(level, tick.tuning)) {
            self.npcs[index].place.halt();
            return;
        }
        let here = npc.place.now;
        let player = self.player.place.now;
        let was_chasing = npc.chasing;
        let heart = self.hearts(level).least(|heart| heart.at().distance(here));
        let obstacles = Obstacles { game: self, level, npc_grid: tick.npc_grid, walker: Some(index) };
        let sees_player = obstacles.sees(here, player);
        let senses =
            Senses { obstacles, spec, behaviour, player, sees_player, heart: heart.map(Thing::at), pace: tick.pace };

        let mut shots = Vec::new();
        npc.bubble_ticks = npc.bubble_ticks.saturating_sub(1);
        let is_waiting = matches!(npc.state, NpcState::WindingUp | NpcState::Aiming | NpcState::Stunned);
        if !(is_waiting && self.are_clocks_held()) {
            npc.ticks += 1;
        }
        let to = if npc.knockback == Vec2::ZERO {
            npc.update(&senses, &mut shots, tick)
        } else {
            senses.obstacles.apply_knockback(here, npc.size(level), &mut npc.knockback)
        };
        let margin = if behaviour.is_boss() { BOSS_ROOM_MARGIN } else { ROOM_MARGIN };
        let inner_room = ROOMS.bounds(self.visit.room).grown_by(-npc.size(level) / 2.0 - margin);
        let allowed_area = inner_room.union(Rect::spanning(spec.home, spec.home));
        npc.place.move_to(allowed_area.nearest(to));

        if npc.chasing && !was_chasing && self.visit.alarm == 0 && !behaviour.is_boss() {
            tick.events.push(Event::Spotted { npc: npc.id });
        }
        if let Some(heart) = heart
            && npc.health < spec.health
            && npc.is_harmful(level)
            && npc.bounds(level).contains(heart.at())
        {
            npc.health =
                if behaviour.is_boss() { spec.health.min(npc.health + tick.tuning.bosses.meal) } else { spec.health };
            self.visit.hearts_taken.insert(heart.id);
            tick.events.push(Event::HeartTaken { at: heart.at(), thief: Some(npc.id) });
        }
        // An attack cannot change the game's state, so a beam's damage and thrown pods are added here, on the first tick
        // of the state that follows the attack.
        let fired_beam = behaviour.attacks == Attack::Gaze && npc.state == NpcState::Attacking && npc.ticks == 0;
        let beam_hits = fired_beam && npc.chasing;
        if behaviour.attacks == Attack::Lob && npc.state == NpcState::Recovering && npc.ticks == 0 {
            let spread: &[Vec2] = if behaviour.is_boss() { &BOSS_POD_SPREAD } else { &[] };
            for offset in [Vec2::ZERO].iter().chain(spread) {
                self.throw_pod(npc.id, here, inner_room.nearest(player + offset), tick.tuning.tools.fuse);
            }
        }
        self.npcs[index] = npc;
        self.shots.extend(shots);
        if beam_hits {
            self.damage_player(spec.damage, here, Some(self.npcs[index].id), tick);
        }
    }
}
