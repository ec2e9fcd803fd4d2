//! The state of a run, and the systems that a tick runs in order.

mod adapt;
mod assists;
mod attacks;
mod beacons;
mod behaviours;
mod boss;
mod bullets;
mod cheats;
mod coins;
pub mod counter;
mod enemy;
mod guns;
pub mod hunt;
mod item;
mod pet;
mod player;
mod prices;
mod progress;
mod seat;
mod speech;
mod store;
mod swarm;
mod team;
mod waves;

pub use attacks::{Blast, Shot};
pub use beacons::Beacon;
pub use bullets::Bullet;
pub use coins::Coin;
pub use guns::Slot;
pub use item::Item;
pub use pet::{Mood, Pet};
pub use player::{Loss, Player};
pub use seat::Seat;
pub use speech::{Remark, Speech, Topic};
pub use store::Store;
pub use waves::Wave;

use crate::crowd::MIN_MEMBERS_FOR_THREADS;
use crate::field::Field;
use crate::horde::PathHit;
use crate::{ARENA, Gun, GunSound, Horde, Kind, Part, Size, Tuning};
use assists::Assists;
use hunt::{Hunt, HuntEvent};
use quintet_core::{Buttons, Inputs, MAX_SEATS, Progress, Rng, Start, Vec2};
use serde::{Deserialize, Serialize};

/// Something that happened in a tick. A `usize` in one is a seat.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Event {
    Fired {
        seat: usize,
        gun: Gun,
        sound: GunSound,
    },
    SwitchedGun,
    Hit {
        at: Vec2,
        damage: f32,
        blocked: bool,
    },
    Killed {
        at: Vec2,
        kind: Kind,
        size: Size,
    },
    Exploded(Blast),
    EnemyFired,
    BossSpawned,
    BossWindup,
    PickedUp(Vec2),
    Hurt(usize),
    /// The player's heart beat, at this volume.
    Heartbeat(f32),
    EnteredFog(usize),
    Whisper,
    Said(Topic),
    /// A part of the pet attacked or guarded a circle.
    PartUsed {
        seat: usize,
        part: Part,
        at: Vec2,
        radius: f32,
    },
    /// The store opened or closed, or its selection changed.
    Browsed(usize),
    Bought {
        seat: usize,
        item: Item,
    },
    SoldPart(usize),
    Refused,
    WaveBegan,
    WaveCleared,
    /// An assist removed the wave.
    WaveSkipped,
    Cheated,
    /// A player fell. If they were the last one standing, the run is lost.
    Fell {
        seat: usize,
        cause: Loss,
    },
    Raised(usize),
    /// The player won. An endless run can continue from this progress.
    Won(Progress),
    BeaconLit(Vec2),
    /// A beacon burnt out, and the next one appeared.
    BeaconMoved,
    Lanced {
        from: Vec2,
        to: Vec2,
    },
    Hunt(HuntEvent),
}

/// The game mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    /// Classic: waves with breaks between them. Clearing the last wave wins.
    Normal,
    /// Waves with breaks between them, and no last wave.
    Endless,
    /// A wide arena, every gun, and no breaks.
    Swarm,
    /// Timed waves, and a build of mutations.
    Hunt,
}

/// A run of Petbuilder.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the types say what the fields are")]
pub struct Petbuilder {
    pub mode: Mode,
    /// The size of the visible area. The fog lies outside it.
    pub arena: Vec2,
    /// Ticks of play, not counting those spent in the store.
    pub ticks: u32,
    /// What belongs to each player.
    pub seats: Vec<Seat>,
    pub bullets: Vec<Bullet>,
    pub horde: Horde,
    pub shots: Vec<Shot>,
    pub blasts: Vec<Blast>,
    pub coins: Vec<Coin>,
    pub wave: Wave,
    /// What felled the last player, once all have fallen.
    pub loss: Option<Loss>,
    pub(crate) won: bool,
    pub(crate) cheated: bool,
    pub(crate) score: u64,
    /// The direction of a boss's charge, which it chooses when its wind-up begins.
    pub(crate) charge_direction: Vec2,
    /// The part of a quid that was left over when the latest coins were shared out.
    quid_remainder: f64,
    rng: Rng,
    #[serde(default)]
    pub beacon: Option<Beacon>,
    #[serde(default)]
    pub hunt: Option<Box<Hunt>>,
    #[serde(skip)]
    pub field: Field,
    /// Working memory: the first enemy on each bullet's path. It is empty between ticks.
    #[serde(skip)]
    first_hits: Vec<Option<PathHit>>,
}

/// The context that every system is given.
struct Tick<'a> {
    tuning: &'a Tuning,
    inputs: &'a Inputs,
    /// For each seat, the actions that are held now and were not held on the previous tick.
    pressed: [Buttons; MAX_SEATS],
    assists: Assists,
    events: &'a mut Vec<Event>,
}

impl Petbuilder {
    pub(crate) fn new(tuning: &Tuning, start: &Start) -> Self {
        let mode = match start.mode.as_str() {
            "endless" => Mode::Endless,
            "swarm" => Mode::Swarm,
            "hunt" if tuning.hunt.is_some() => Mode::Hunt,
            _ => Mode::Normal,
        };
        let arena = if mode == Mode::Swarm { ARENA * tuning.swarm.scale } else { ARENA };
        let mut game = Self {
            mode,
            arena,
            ticks: 0,
            seats: Seat::line_up(tuning, arena, start.seats),
            bullets: Vec::new(),
            horde: Horde::new(tuning, arena),
            shots: Vec::new(),
            blasts: Vec::new(),
            coins: Vec::new(),
            wave: Wave::default(),

            loss: None,
            won: false,
            cheated: false,
            score: 0,
            charge_direction: Vec2::ZERO,
            quid_remainder: 0.0,
            rng: Rng::new(start.seed),
            beacon: None,
            hunt: None,
            field: Field::default(),
            first_hits: Vec::new(),
        };
        match mode {
            Mode::Swarm => game.start_swarm(tuning),
            Mode::Hunt => {
                game.hunt = tuning.hunt.as_ref().map(|rules| Box::new(Hunt::new(rules, start, &mut game.rng)));
                game.wave = Wave { number: 1, break_ticks: Some(0), ..Wave::default() };
            }
            Mode::Endless if Self::has_victory(&start.progress, start.seats.into()) => {
                game.restore_progress(tuning, &start.progress)
            }
            _ => game.wave = game.new_wave(tuning, 1),
        }
        game
    }

    pub(crate) fn run_systems(&mut self, tuning: &Tuning, inputs: &Inputs, events: &mut Vec<Event>) {
        if self.horde.count() < MIN_MEMBERS_FOR_THREADS {
            self.run_each_system(tuning, inputs, events);
        } else {
            // Within the thread pool, the tick hands work to the other threads without going to sleep itself.
            rayon::scope(|_| self.run_each_system(tuning, inputs, events));
        }
    }

    fn run_each_system(&mut self, tuning: &Tuning, inputs: &Inputs, events: &mut Vec<Event>) {
        let mut pressed = [Buttons::NONE; MAX_SEATS];
        for (seat, state) in self.seats.iter().enumerate() {
            pressed[seat] = inputs[seat].buttons.without(state.last_input.buttons);
        }
        let tick = &mut Tick { tuning, inputs, pressed, assists: Assists::new(inputs), events };

        if self.hunt.is_some() {
            self.run_hunt(tick);
            return;
        }

        self.apply_skip(tick);
        self.for_each_standing(tick, Self::apply_cheats);
        self.for_each_standing(tick, Self::update_store);
        self.limit_shopping(tick);
        self.remember_inputs(inputs);
        if self.is_paused() {
            return;
        }

        self.ticks += 1;
        self.for_each_standing(tick, Self::move_player);
        self.for_each_standing(tick, Self::drain_nourishment);
        self.for_each_standing(tick, Self::drain_sanity);
        self.update_wave(tick);

        self.move_enemies();
        self.for_each_standing(tick, Self::apply_contact_damage);
        self.steer_enemies(tick);
        self.run_behaviours(tick);
        self.slow_enemies(tick);
        self.update_boss(tick);
        self.move_shots(tick);
        self.update_blasts(tick);

        self.for_each_standing(tick, Self::update_guns);
        self.for_each_standing(tick, Self::fire_lance);
        self.update_beacon(tick);
        self.steer_homing_bullets(tick);
        self.move_bullets(tick);
        self.for_each_standing(tick, Self::update_pet);
        self.remove_dead_enemies(tick);

        self.collect_coins(tick);
        self.for_each_standing(tick, Self::give_warnings);
        self.for_each_standing(tick, Self::check_fall);
        self.raise_the_fallen(tick);
    }

    fn remember_inputs(&mut self, inputs: &Inputs) {
        for (state, input) in self.seats.iter_mut().zip(inputs) {
            state.update_speech();
            state.last_input = *input;
        }
    }

    /// Runs a system for each player who has not fallen.
    fn for_each_standing(&mut self, tick: &mut Tick, system: fn(&mut Self, usize, &mut Tick)) {
        for seat in 0..self.seats.len() {
            if self.seats[seat].is_standing() {
                system(self, seat, tick);
            }
        }
    }
}
