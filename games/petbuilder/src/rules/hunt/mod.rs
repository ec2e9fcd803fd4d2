//! The Hunt: timed waves, and a build of mutations that each make the pet hungrier.
//!
//! It shares the players, their pets' bellies, coins, shots, blasts and the fog with the other modes. Its enemies and
//! bullets are its own, because they are few and each has much more to remember.
//!
//! In this module, `rules` is the Hunt's own tuning, and `tuning` is what all modes share. A foe is one of the Hunt's
//! enemies, a hunter is what it adds to a seat, and a scrap is a piece of meat.

mod adapt;
mod arrivals;
mod attacks;
pub mod board;
mod build;
mod bullets;
mod damage;
mod effects;
mod errands;
mod foes;
mod loot;
mod menu;
mod pets;
mod players;
mod records;
mod report;
mod shop;
mod triggers;
mod waves;

pub use arrivals::Formation;
pub use build::{Build, Owned, Stats};
pub use bullets::Bullet;
pub use damage::{Ailment, Blow, Source};
pub use effects::Pool;
pub use errands::Errand;
pub use foes::{Foe, Trait};
pub use loot::Scrap;
pub use menu::Menu;
pub use players::{Harm, Hunter};
pub use records::Feats;
pub use shop::Offer;

use super::{Event, Petbuilder, Remark, Tick};
use crate::GunSound;
use crate::hunt_rows::{Arena, Danger, Family, FoeKind, HuntTuning, Layout, Mutation, Obstacles};
use foes::Grid;
use quintet_core::{MAX_SEATS, Progress, Rect, Rng, Start, Vec2, vec2};
use serde::{Deserialize, Serialize};
use triggers::Cue;

/// A tick reports at most this many of the events that only decorate it.
const MAX_MINOR_EVENTS: usize = 32;

/// Something that happened in the Hunt. A `usize` in one is a seat.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the other names say it all")]
pub enum HuntEvent {
    Fired(usize, GunSound),
    Hit {
        at: Vec2,
        damage: f32,
        is_crit: bool,
        is_blocked: bool,
    },
    Killed {
        at: Vec2,
        kind: FoeKind,
        is_boss: bool,
    },
    /// A mutation or a bullet struck a circle.
    Burst {
        at: Vec2,
        radius: f32,
        family: Family,
    },
    /// A mutation struck an enemy from afar, which is drawn as lightning.
    Arced {
        from: Vec2,
        to: Vec2,
        family: Family,
    },
    /// An enemy healed those in a circle.
    Mended {
        at: Vec2,
        radius: f32,
    },
    /// A pet bit an enemy.
    PetBit(usize),
    PetAte(usize),
    /// An empty pet bit its keeper.
    PetTurned(usize),
    /// An enemy ate a piece of meat.
    Stolen(Vec2),
    Healed(usize),
    /// A player gained a shield, or one stopped a hit.
    Shielded(usize),
    /// A player bought a mutation.
    Took(usize, Mutation),
    Evolved(usize, Mutation),
    /// A kind of enemy appeared for the first time in this run.
    Met(FoeKind),
    /// An enemy began to climb out of the ground.
    Rose(Vec2),
    BossChangedPhase(Vec2),
    ErrandBegan(Vec2),
    ErrandDone(Vec2),
    /// The best figures so far, to be stored.
    Achieved(Progress),
}

/// What the players are doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// Choosing pets, guns and the danger level.
    Setup,
    /// Fighting a wave.
    Fight,
    /// Choosing mutations.
    Break,
}

/// All that a run of the Hunt has besides what every mode has.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the types say what the fields are")]
pub struct Hunt {
    pub seed: u64,
    pub phase: Phase,
    /// Ticks since the phase began.
    pub phase_ticks: u32,
    /// Ticks since the menu opened, or since somebody last spent quid in it.
    pub idle_ticks: u32,
    pub danger: Danger,
    pub arena: Arena,
    /// An arena that has no layout is bare.
    pub layout: Option<Layout>,
    /// One for each seat.
    pub hunters: Vec<Hunter>,
    pub foes: Vec<Foe>,
    pub bullets: Vec<Bullet>,
    pub pools: Vec<Pool>,
    pub scraps: Vec<Scrap>,
    pub errand: Option<Errand>,
    /// The enemy that this wave has most of.
    pub featured: FoeKind,
    pub formation: Formation,
    /// This run's figures.
    pub feats: Feats,
    /// The best figures of earlier runs.
    pub records: Feats,
    /// The kinds that have appeared, in order.
    pub met: Vec<FoeKind>,
    /// The kinds that have been killed, in order.
    pub defeated: Vec<FoeKind>,
    /// The arenas that have been fought in. The list starts again once it holds them all.
    visited: Vec<Arena>,
    /// The enemies that are due to arrive. It is negative after a large pack.
    due: f32,
    /// The meat and the coins that kills have earned, but that do not yet make a whole piece.
    scraps_due: f32,
    coins_due: f32,
    last_foe_id: u32,
}

impl Hunt {
    pub(super) fn new(rules: &HuntTuning, start: &Start, rng: &mut Rng) -> Self {
        let first_arena = Arena::nth(rng.below(rules.arenas.ids().len() as u32) as usize);
        let arena = rules.arenas.find(&rules.start.arena).unwrap_or(first_arena);
        Self {
            seed: start.seed,
            phase: Phase::Setup,
            phase_ticks: 0,
            idle_ticks: 0,
            danger: Self::dangers(rules)[0],
            arena,
            layout: rules.draw_layout(arena, rng),
            hunters: vec![Hunter::new(rules); start.seats.into()],
            foes: Vec::new(),
            bullets: Vec::new(),
            pools: Vec::new(),
            scraps: Vec::new(),
            errand: None,
            featured: FoeKind::nth(0),
            formation: Formation::Scattered,
            feats: Feats::default(),
            records: records::read(&start.progress),
            met: Vec::new(),
            defeated: Vec::new(),
            visited: vec![arena],
            due: 0.0,
            scraps_due: 0.0,
            coins_due: 0.0,
            last_foe_id: 0,
        }
    }

    /// What stands in the arena.
    pub fn obstacles<'a>(&self, rules: &'a HuntTuning) -> Obstacles<'a> {
        self.layout.map_or(Obstacles::default(), |layout| Obstacles(&rules.layouts[layout].obstacles))
    }

    /// The bosses that are alive.
    pub fn bosses<'a>(&'a self, rules: &'a HuntTuning) -> impl Iterator<Item = &'a Foe> {
        self.foes.iter().filter(move |foe| rules.foes[foe.kind].boss)
    }
}

/// One tick of the Hunt, with all that its systems share.
struct Step<'a, 'b> {
    game: &'a mut Petbuilder,
    hunt: &'a mut Hunt,
    rules: &'b HuntTuning,
    tick: &'a mut Tick<'b>,
    /// Each seat's statistics, as they were when the tick began.
    stats: [Stats; MAX_SEATS],
    /// Finds the enemies near a place. Until the dead are removed, an enemy's index does not change.
    grid: Grid,
    /// What has happened that mutations may answer.
    cues: Vec<Cue>,
    minor_events: usize,
}

impl Petbuilder {
    pub(super) fn run_hunt(&mut self, tick: &mut Tick) {
        let tuning = tick.tuning;
        if let Some(rules) = &tuning.hunt
            && let Some(mut hunt) = self.hunt.take()
        {
            let mut step = Step {
                game: &mut *self,
                hunt: &mut hunt,
                rules,
                tick: &mut *tick,
                stats: [Stats::default(); MAX_SEATS],
                grid: Grid::default(),
                cues: Vec::new(),
                minor_events: 0,
            };
            step.run();
            self.hunt = Some(hunt);
        }
        self.remember_inputs(tick.inputs);
    }
}

impl Step<'_, '_> {
    fn run(&mut self) {
        if self.game.won || self.game.loss.is_some() {
            return;
        }
        self.hunt.phase_ticks += 1;
        self.apply_skip_and_cheats();
        match self.hunt.phase {
            Phase::Setup | Phase::Break => self.update_menus(),
            Phase::Fight => self.fight(),
        }
    }

    fn fight(&mut self) {
        self.game.ticks += 1;
        self.game.wave.ticks += 1;
        self.for_each_standing(Self::add_up_stats);
        self.for_each_standing(Self::move_player);
        self.for_each_standing(Self::give_treat);
        self.game.for_each_standing(self.tick, Petbuilder::drain_sanity);

        self.spawn_foes();
        self.update_errand();
        self.move_foes();
        self.separate_foes();
        self.update_attacks();
        self.run_hazard();
        self.move_shots();
        self.update_blasts();
        self.for_each_standing(Self::touch_foes);

        self.for_each_standing(Self::fire_gun);
        self.move_bullets();
        self.for_each_standing(Self::update_pet);
        self.update_pools();
        self.update_ailments();
        self.collect_coins();
        self.update_scraps();
        self.for_each_standing(Self::drain_belly);
        self.for_each_standing(Self::run_timers);
        self.answer_cues();
        self.remove_dead_foes();

        self.game.for_each_standing(self.tick, Petbuilder::give_warnings);
        self.game.for_each_standing(self.tick, Petbuilder::check_fall);
        self.game.raise_the_fallen(self.tick);
        self.check_end();
    }

    fn for_each_standing(&mut self, system: fn(&mut Self, usize)) {
        for seat in 0..self.game.seats.len() {
            if self.game.seats[seat].is_standing() {
                system(self, seat);
            }
        }
    }

    fn emit(&mut self, event: impl Into<Event>) {
        self.tick.events.push(event.into());
    }

    /// Reports an event that only decorates the tick, unless there have been many.
    fn emit_minor(&mut self, event: impl Into<Event>) {
        if self.minor_events < MAX_MINOR_EVENTS {
            self.minor_events += 1;
            self.emit(event);
        }
    }

    fn random_place(&mut self, area: Rect) -> Vec2 {
        area.min + vec2(self.game.rng.unit(), self.game.rng.unit()) * area.size()
    }

    fn wave(&self) -> u32 {
        self.game.wave.number
    }
}

impl From<HuntEvent> for Event {
    fn from(event: HuntEvent) -> Self {
        Self::Hunt(event)
    }
}

/// Draws one of some items, each as often as its weight says.
fn draw_weighted<T>(rng: &mut Rng, items: impl Iterator<Item = (T, f32)> + Clone) -> Option<T> {
    let mut roll = rng.unit() * items.clone().map(|(_, weight)| weight).sum::<f32>();
    let mut last = None;
    for (item, weight) in items.filter(|&(_, weight)| weight > 0.0) {
        last = Some(item);
        roll -= weight;
        if roll < 0.0 {
            break;
        }
    }
    last
}

/// Converts seconds to ticks. The result is at least 1, so it is safe as a divisor or a countdown.
fn period(seconds: f32) -> u32 {
    quintet_core::ticks(seconds).max(1)
}
