//! The state of a run, and its systems in order.

mod attacks;
mod bullets;
mod enemy;
mod guns;
mod hacks;
mod message;
mod pet;
mod player;
mod store;
mod waves;

pub use attacks::{Blast, Shot};
pub use bullets::Bullet;
pub use enemy::{Enemy, Horde};
pub use guns::Slot;
pub use message::{Message, Topic};
pub use pet::{Mood, Pet};
pub use player::{Coin, Loss, Player};
pub use store::{Item, Store, Tile};
pub use waves::Wave;

use crate::field::Field;
use crate::{ARENA, Gun, Kind, Part, Tuning};
use quintet_core::{Buttons, Input, Progress, Rect, Rng, Start, Vec2, ticks};
use serde::{Deserialize, Serialize};

/// Something that happened in a tick.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Event {
    Fired(Gun),
    Switched,
    Hit {
        at: Vec2,
        damage: f32,
        blocked: bool,
    },
    Killed {
        at: Vec2,
        kind: Kind,
    },
    Blasted(Blast),
    Spat,
    BossCame,
    WoundUp,
    PickedUp(Vec2),
    Hurt,
    /// A beat, of this loudness.
    Heartbeat(f32),
    Whisper,
    Said(Topic),
    /// A part of the pet did its work over a circle.
    Struck {
        part: Part,
        at: Vec2,
        radius: f32,
    },
    Browsed,
    Bought(Item),
    Shed,
    Refused,
    WaveBegan,
    WaveCleared,
    Hacked,
    Lost(Loss),
    /// With all that an endless run goes on from.
    Won(Progress),
}

/// Which game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    /// Waves and breaks, to a last wave.
    Night,
    /// The same, with no last wave.
    Endless,
    /// A wide arena, every gun, and no breaks.
    Swarm,
}

/// A run of Petbuilder.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the types say what the fields are")]
pub struct Petbuilder {
    pub mode: Mode,
    /// The size of what is seen. Beyond it is the fog.
    pub arena: Vec2,
    /// Ticks for which the world has moved.
    pub ticks: u32,
    pub player: Player,
    pub pet: Pet,
    pub quid: u64,
    /// The guns, in the order bought.
    pub slots: Vec<Slot>,
    /// The place in `slots` of the gun in hand.
    pub selected: u8,
    pub bullets: Vec<Bullet>,
    pub horde: Horde,
    pub shots: Vec<Shot>,
    pub blasts: Vec<Blast>,
    pub coins: Vec<Coin>,
    pub wave: Wave,
    pub store: Store,
    pub message: Option<Message>,
    pub loss: Option<Loss>,
    pub(crate) won: bool,
    pub(crate) hacked: bool,
    pub(crate) score: u64,
    /// Where the boss has decided to charge.
    pub(crate) charge: Vec2,
    last_input: Input,
    rng: Rng,
    #[serde(skip)]
    pub field: Field,
}

/// What every system of a tick is given.
struct Tick<'a> {
    tuning: &'a Tuning,
    input: Input,
    /// The actions that were not held a tick ago.
    pressed: Buttons,
    events: &'a mut Vec<Event>,
}

impl Petbuilder {
    pub(crate) fn new(tuning: &Tuning, start: &Start) -> Self {
        let mode = match start.mode.as_str() {
            "endless" => Mode::Endless,
            "swarm" => Mode::Swarm,
            _ => Mode::Night,
        };
        let arena = ARENA * if mode == Mode::Swarm { tuning.swarm.scale } else { 1.0 };
        let mut game = Self {
            mode,
            arena,
            ticks: 0,
            player: Player::new(tuning, arena / 2.0),
            pet: Pet::new(tuning, arena / 2.0),
            quid: tuning.player.quid,
            slots: vec![Slot::new(Gun::Pistol, 1)],
            selected: 0,
            bullets: Vec::new(),
            horde: Horde::new(tuning, Rect::sized(arena).grown_by(arena)),
            shots: Vec::new(),
            blasts: Vec::new(),
            coins: Vec::new(),
            wave: Wave::default(),
            store: Store::default(),
            message: None,
            loss: None,
            won: false,
            hacked: false,
            score: 0,
            charge: Vec2::ZERO,
            last_input: Input::default(),
            rng: Rng::new(start.seed),
            field: Field::default(),
        };
        match mode {
            Mode::Swarm => game.begin_swarm(tuning),
            Mode::Endless if !start.progress.is_empty() => game.unpack(tuning, &start.progress),
            _ => game.wave = Wave::new(tuning, 1),
        }
        game
    }

    pub(crate) fn tick(&mut self, tuning: &Tuning, input: Input, events: &mut Vec<Event>) {
        let tick = &mut Tick { tuning, input, pressed: input.buttons.since(self.last_input.buttons), events };
        self.hacks(tick);
        self.store(tick);
        self.message();
        self.last_input = input;
        if self.store.open {
            return;
        }
        self.ticks += 1;
        self.movement(tick);
        self.hunger(tick);
        self.fog(tick);
        self.waves(tick);
        self.enemy_ai(tick);
        self.enemy_collision(tick);
        self.attacks(tick);
        self.guns(tick);
        self.homing(tick);
        self.bullet_physics(tick);
        self.pet_works(tick);
        self.enemy_death(tick);
        self.quid_pickup(tick);
        self.warnings(tick);
        self.lose_condition(tick);
    }
}
