//! The state of a run, and the systems that a tick runs in order.

mod adapt;
mod attacks;
mod behaviours;
mod boss;
mod bullets;
mod cheats;
mod coins;
pub mod counter;
mod enemy;
mod guns;
mod item;
mod pet;
mod player;
mod progress;
mod speech;
mod store;
mod swarm;
mod waves;

pub use attacks::{Blast, Shot};
pub use bullets::Bullet;
pub use coins::Coin;
pub use guns::Slot;
pub use item::Item;
pub use pet::{Mood, Pet};
pub use player::{Loss, Player};
pub use speech::{Speech, Topic};
pub use store::Store;
pub use waves::Wave;

use crate::field::Field;
use crate::rows::FIRST_GUN;
use crate::{ARENA, Gun, GunSound, Horde, Part, Size, Tuning};
use quintet_core::{Buttons, Input, Progress, Rng, Start, Vec2};
use serde::{Deserialize, Serialize};

/// Something that happened in a tick.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Event {
    Fired {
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
        size: Size,
    },
    Exploded(Blast),
    EnemyFired,
    BossSpawned,
    BossWindup,
    PickedUp(Vec2),
    Hurt,
    /// The player's heart beat, at this volume.
    Heartbeat(f32),
    Whisper,
    Said(Topic),
    /// A part of the pet attacked or guarded a circle.
    PartUsed {
        part: Part,
        at: Vec2,
        radius: f32,
    },
    /// The store opened or closed, or its selection changed.
    Browsed,
    Bought(Item),
    SoldPart,
    Refused,
    WaveBegan,
    WaveCleared,
    Cheated,
    Lost(Loss),
    /// The player won. An endless run can continue from this progress.
    Won(Progress),
}

/// The game mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    /// Waves with breaks between them. Clearing the last wave wins.
    Normal,
    /// Waves with breaks between them, and no last wave.
    Endless,
    /// A wide arena, every gun, and no breaks.
    Swarm,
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
    pub player: Player,
    pub pet: Pet,
    /// The player's money.
    pub quid: u64,
    /// The guns, in the order that they were bought.
    pub slots: Vec<Slot>,
    /// The index in `slots` of the gun that the player holds.
    pub selected: u8,
    pub bullets: Vec<Bullet>,
    pub horde: Horde,
    pub shots: Vec<Shot>,
    pub blasts: Vec<Blast>,
    pub coins: Vec<Coin>,
    pub wave: Wave,
    pub store: Store,
    pub speech: Option<Speech>,
    pub loss: Option<Loss>,
    pub(crate) won: bool,
    pub(crate) cheated: bool,
    pub(crate) score: u64,
    /// The direction of a boss's charge, which it chooses when its wind-up begins.
    pub(crate) charge_direction: Vec2,
    last_input: Input,
    rng: Rng,
    #[serde(skip)]
    pub field: Field,
}

/// The context that every system is given.
struct Tick<'a> {
    tuning: &'a Tuning,
    input: Input,
    /// The actions that are held now and were not held on the previous tick.
    pressed: Buttons,
    events: &'a mut Vec<Event>,
}

impl Petbuilder {
    pub(crate) fn new(tuning: &Tuning, start: &Start) -> Self {
        let mode = match start.mode.as_str() {
            "endless" => Mode::Endless,
            "swarm" => Mode::Swarm,
            _ => Mode::Normal,
        };
        let arena = if mode == Mode::Swarm { ARENA * tuning.swarm.scale } else { ARENA };
        let mut game = Self {
            mode,
            arena,
            ticks: 0,
            player: Player::new(tuning, arena / 2.0),
            pet: Pet::new(tuning, arena / 2.0),
            quid: tuning.player.quid,
            slots: vec![Slot::new(FIRST_GUN, 1)],
            selected: 0,
            bullets: Vec::new(),
            horde: Horde::new(tuning, arena),
            shots: Vec::new(),
            blasts: Vec::new(),
            coins: Vec::new(),
            wave: Wave::default(),
            store: Store::default(),
            speech: None,
            loss: None,
            won: false,
            cheated: false,
            score: 0,
            charge_direction: Vec2::ZERO,
            last_input: Input::default(),
            rng: Rng::new(start.seed),
            field: Field::default(),
        };
        match mode {
            Mode::Swarm => game.start_swarm(tuning),
            Mode::Endless if !start.progress.is_empty() => game.restore_progress(tuning, &start.progress),
            _ => game.wave = Wave::new(tuning, 1),
        }
        game
    }

    pub(crate) fn run_systems(&mut self, tuning: &Tuning, input: Input, events: &mut Vec<Event>) {
        let pressed = input.buttons.without(self.last_input.buttons);
        let tick = &mut Tick { tuning, input, pressed, events };
        self.apply_cheats(tick);
        self.update_store(tick);
        self.update_speech();
        self.last_input = input;
        if self.store.open {
            return;
        }
        self.ticks += 1;
        self.move_player(tick);
        self.drain_nourishment(tick);
        self.drain_sanity(tick);
        self.update_wave(tick);
        self.move_enemies();
        self.apply_contact_damage(tick);
        self.steer_enemies(tick);
        self.run_behaviours(tick);
        self.update_boss(tick);
        self.move_shots(tick);
        self.update_blasts(tick);
        self.update_guns(tick);
        self.steer_homing_bullets(tick);
        self.move_bullets(tick);
        self.update_pet(tick);
        self.remove_dead_enemies(tick);
        self.collect_coins(tick);
        self.give_warnings(tick);
        self.check_loss(tick);
    }
}
