//! Waves, breaks and the swarm.

use super::{Event, Mode, Petbuilder, Slot, Tick, Topic, ticks};
use crate::{Gun, Horde, Kind, Part, Tuning};
use quintet_core::{Progress, Rect, TICK, TICK_RATE, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// Ticks between two packs of a wave.
const PACK_TICKS: u32 = 45;
/// How far into the fog enemies appear.
const SPAWN_DEPTH: f32 = 3.0;

/// The wave under way, or just cleared.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Wave {
    /// From 1.
    pub number: u32,
    /// Since it began.
    pub ticks: u32,
    /// The enemies yet to come.
    pub due: u32,
    /// Ticks left of the break after it, once it is cleared.
    pub rest: Option<u32>,
    /// Those that the boss has called up, which come on the next tick.
    pub(super) minions: u32,
}

impl Wave {
    pub(super) fn new(tuning: &Tuning, number: u32) -> Self {
        Self { number, due: Self::size(tuning, number), ..Self::default() }
    }

    /// The enemies that a wave brings, besides any boss.
    pub fn size(tuning: &Tuning, number: u32) -> u32 {
        let ([a, b, c], w) = (tuning.waves.count, number as f32);
        ((a + b * w + c * w * w) as u32).clamp(1, tuning.waves.most)
    }

    /// Whether it is over, and the next has not begun.
    pub fn in_break(&self) -> bool {
        self.rest.is_some()
    }

    pub(super) fn toughness(&self, tuning: &Tuning) -> f32 {
        1.0 + tuning.waves.toughness * (self.number - 1) as f32
    }

    pub(super) fn speed(&self, tuning: &Tuning, kind: Kind) -> f32 {
        tuning.enemies[kind].speed * (1.0 + tuning.waves.haste * (self.number - 1) as f32).min(2.0)
    }

    /// The boss that it brings.
    pub fn boss(&self, tuning: &Tuning) -> Option<Kind> {
        let every = tuning.waves.boss_every;
        self.number.is_multiple_of(every).then(|| Kind::BOSSES[(self.number / every - 1) as usize % Kind::BOSSES.len()])
    }
}

impl Petbuilder {
    /// The nourishment that a kill gives.
    pub fn food(&self, tuning: &Tuning) -> f32 {
        (tuning.pet.food / Wave::size(tuning, self.wave.number) as f32).min(tuning.pet.most_food)
    }

    pub(super) fn waves(&mut self, tick: &mut Tick) {
        let tuning = tick.tuning;
        match self.wave.rest {
            Some(0 | 1) => self.wave = Wave::new(tuning, self.wave.number + 1),
            Some(left) => return self.wave.rest = Some(left - 1),
            None if self.mode == Mode::Swarm => return self.swarm(tick),
            None if self.wave.due == 0 && self.horde.count() == 0 => return self.clear_wave(tick),
            None => {}
        }
        if self.wave.ticks == 0 {
            self.announce_wave(tick);
        }
        if self.wave.ticks.is_multiple_of(PACK_TICKS) {
            self.send_pack(tuning);
        }
        let boss = self.boss();
        for _ in 0..std::mem::take(&mut self.wave.minions) {
            let offset = self.rng.direction() * tuning.crowd.radii[Horde::BOSSES] * self.rng.between(1.2, 2.2);
            if let Some((at, _)) = boss {
                self.spawn(tuning, Kind::Shambler, at + offset);
            }
        }
        self.wave.ticks += 1;
    }

    fn announce_wave(&mut self, tick: &mut Tick) {
        tick.events.push(Event::WaveBegan);
        let boss = self.wave.boss(tick.tuning);
        let newcomer = Kind::ALL.into_iter().find(|&kind| tick.tuning.enemies[kind].first_wave == self.wave.number);
        self.say(boss.or(newcomer).map_or(Topic::Wave, Topic::Meet), tick);
        if let Some(boss) = boss {
            self.spawn(tick.tuning, boss, vec2(self.arena.x / 2.0, self.arena.y + SPAWN_DEPTH));
            tick.events.push(Event::BossCame);
        }
    }

    /// A class that has appeared by this wave, the commoner the likelier.
    pub(super) fn draw_kind(&mut self, tuning: &Tuning) -> Kind {
        let share =
            |kind: Kind| tuning.enemies[kind].share * f32::from(tuning.enemies[kind].first_wave <= self.wave.number);
        let mut left = self.rng.unit() * Kind::ALL.map(share).iter().sum::<f32>();
        let drawn = Kind::ALL.into_iter().find(|&kind| {
            left -= share(kind);
            left < 0.0
        });
        drawn.unwrap_or(Kind::Shambler)
    }

    /// The point just out in the fog, in a direction from the centre.
    fn edge(&self, way: Vec2) -> Vec2 {
        self.arena / 2.0 + way * ((self.arena / 2.0 + SPAWN_DEPTH) / way.abs()).min_element()
    }

    /// Enemies come in packs, each from one side.
    fn send_pack(&mut self, tuning: &Tuning) {
        let [base, each] = tuning.waves.seconds;
        let packs_left = ticks(base + each * self.wave.number as f32).saturating_sub(self.wave.ticks) / PACK_TICKS + 1;
        let (count, side) = (self.wave.due.div_ceil(packs_left), self.rng.direction());
        let spread = (0.1 * (count as f32).sqrt()).min(3.0);
        for _ in 0..count {
            let way = Vec2::from_angle(self.rng.between(-spread, spread)).rotate(side);
            let (kind, depth) = (self.draw_kind(tuning), self.rng.unit() * spread * 16.0);
            self.spawn(tuning, kind, self.edge(way) + way * depth);
        }
        self.wave.due -= count;
    }

    pub(super) fn clear_wave(&mut self, tick: &mut Tick) {
        self.wave.rest = Some(ticks(tick.tuning.waves.break_seconds));
        self.score += 100 * u64::from(self.wave.number);
        self.shots.clear();
        self.blasts.clear();
        tick.events.push(Event::WaveCleared);
        self.won = self.mode == Mode::Night && self.wave.number >= tick.tuning.waves.last;
        self.say(if self.won { Topic::Dawn } else { Topic::Cleared }, tick);
        if self.won {
            tick.events.push(Event::Won(self.pack()));
        }
    }

    /// What a victory hands on to an endless run.
    fn pack(&self) -> Progress {
        let mut kit = Progress::default();
        for slot in &self.slots {
            kit.set(slot.gun.key(), slot.level);
        }
        for part in self.pet.parts() {
            kit.mark(part.key());
        }
        kit.set("wave", self.wave.number);
        kit.set("quid", self.quid);
        kit.set("score", self.score);
        kit
    }

    pub(super) fn unpack(&mut self, tuning: &Tuning, kit: &Progress) {
        let slots = Gun::ALL.map(|gun| Slot::new(gun, kit.count(gun.key(), 10_000).max((gun == Gun::Pistol).into())));
        self.slots = slots.into_iter().filter(|slot| slot.level > 0).collect();
        self.selected = self.slots.iter().rposition(|slot| slot.gun != Gun::Ring).unwrap_or(0) as u8;
        self.pet.built = Part::ALL.map(|part| kit.count(part.key(), 1) == 1);
        self.quid = kit.count("quid", u32::MAX).into();
        self.score = kit.count("score", u32::MAX).into();
        self.wave = Wave {
            number: kit.count("wave", 1000).max(1),
            rest: Some(ticks(tuning.waves.break_seconds)),
            ..Wave::default()
        };
    }

    pub(super) fn begin_swarm(&mut self, tuning: &Tuning) {
        self.wave.number = 1;
        self.slots = Gun::ALL.map(|gun| Slot::new(gun, tuning.swarm.gun_level)).into();
        self.selected = Gun::Machine as u8;
        // A pet that healed, or threw the horde back, would make it endless.
        self.pet.built = Part::ALL.map(|part| !matches!(part, Part::Magnet | Part::Quills | Part::Lantern));
        // As many as will fit lie in the arena's outer part, and the rest in the fog.
        let clearing = self.arena.y * 0.25;
        let room =
            tuning.swarm.first as f32 * 5.0 * tuning.crowd.radii[Horde::COMMON] * tuning.crowd.radii[Horde::COMMON]
                / std::f32::consts::PI;
        for _ in 0..tuning.swarm.first {
            let at = self.arena / 2.0
                + self.rng.direction()
                    * (clearing * clearing + self.rng.unit() * room.max(self.arena.y * self.arena.y / 4.0)).sqrt();
            let kind = self.draw_kind(tuning);
            self.spawn(tuning, kind, Rect::sized(self.arena).grown_by(self.arena).nearest(at));
        }
    }

    fn swarm(&mut self, tick: &mut Tick) {
        let swarm = &tick.tuning.swarm;
        self.wave.ticks += 1;
        if self.wave.ticks > ticks(swarm.wave_seconds) {
            (self.wave.number, self.wave.ticks) = (self.wave.number + 1, 1);
        }
        tick.events.extend((self.wave.ticks == 1).then_some(Event::WaveBegan));
        self.score += u64::from(self.ticks.is_multiple_of(TICK_RATE)) * 1000;
        let due = (swarm.rate * self.wave.number as f32 * TICK + self.rng.unit()) as usize;
        for _ in 0..due.min(swarm.most.saturating_sub(self.horde.count())) {
            let way = self.rng.direction();
            let depth = self.rng.unit() * 20.0;
            let kind = self.draw_kind(tick.tuning);
            self.spawn(tick.tuning, kind, self.edge(way) + way * depth);
        }
    }
}
