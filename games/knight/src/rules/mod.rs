//! The state of a run, and its systems in order.

mod bestiary;
mod bosses;
mod combat;
mod enemies;
mod gear;
mod hazards;
mod hero;
mod journey;
mod missiles;
mod solids;
mod things;

pub use bestiary::{Attack, Kind};
pub use enemies::{Act, Enemy};
pub use gear::{Gear, Ware};
pub use hero::Hero;
pub use missiles::{Missile, Shot};
pub use things::Coin;

use crate::animator::Motion;
use crate::{Content, Tuning};
use quintet_core::geometry::Track;
use quintet_core::{Buttons, IVec2, Progress, Rect, Rng, Start, Vec2};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Something that happened in a tick.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Event {
    Began(Motion),
    Stepped,
    Landed,
    /// A blow of the knight's reached the frame in which it strikes.
    Swung(Motion),
    Hit {
        enemy: u32,
        at: Vec2,
        heavy: bool,
    },
    Slain {
        at: Vec2,
        kind: Kind,
    },
    Hurt,
    Healed,
    /// A move was asked for without the stamina, cooldown or flask for it.
    Refused,
    Frozen,
    Thawed,
    Respawned,
    Coin(Vec2),
    GoldBack(Vec2),
    Rested(Vec2),
    Smashed(Vec2),
    Gates,
    WoundUp(Attack),
    Struck(Attack),
    Slammed(Vec2),
    Roared(Kind),
    /// A blow rang off a guard.
    Clanged(Vec2),
    Parried(Vec2),
    Splashed(Vec2, Shot),
    Thunder(Vec2),
    Crackled,
    Petrified,
    Burnt,
    Lifted,
    Crumbled(Vec2),
    Pulled(Vec2),
    Bought(Vec2),
    Tortoise(Vec2),
    OwlShot,
    TimeStopped(bool),
    /// He came to the next map.
    Arrived,
    Saved(Progress),
}

/// A run of Knight.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Knight {
    /// Since the game was begun, in this run and those that it goes on from.
    pub ticks: u32,
    /// The knight.
    pub hero: Hero,
    /// The enemies, in the map's order.
    pub enemies: Vec<Enemy>,
    /// All that is in flight.
    pub missiles: Vec<Missile>,
    /// Coins that were dropped.
    pub coins: Vec<Coin>,
    /// The coins that he holds.
    pub gold: u32,
    /// Where he last died, and the coins that lie there.
    pub purse: Option<(Vec2, u32)>,
    /// By id, the coins, pots, wares, tortoises and bosses that are gone, the shrines that are lit, and the levers and
    /// doors that are open.
    pub used: BTreeSet<u32>,
    /// The cracked tiles that are broken.
    pub broken: BTreeSet<[i32; 2]>,
    /// The arena whose gates are shut.
    pub arena: Option<Rect>,
    /// The kinds slain so far.
    pub defeated: BTreeSet<Kind>,
    /// How often he has died.
    pub deaths: u32,
    /// Ticks for which a blow still holds everything.
    pub hit_stop: u32,
    /// Which of the maps he is on.
    pub area: usize,
    /// Whether this is the easier setting.
    pub easy: bool,
    /// What he has bought and found.
    pub gear: Gear,
    /// The crumbling ledges that he has stood on, each with the ticks since.
    pub crumbling: Vec<(IVec2, u32)>,
    last_shrine: Option<u32>,
    pub(crate) won: bool,
    pub(crate) score: u64,
    held: Buttons,
    rng: Rng,
}

/// What every system of a tick is given.
struct Tick<'a> {
    content: &'a Content,
    tuning: &'a Tuning,
    held: Buttons,
    pressed: Buttons,
    events: &'a mut Vec<Event>,
}

impl Knight {
    pub(crate) fn new(content: &Content, start: &Start) -> Self {
        let mut game = Self {
            ticks: 0,
            hero: Hero::new(Vec2::ZERO),
            enemies: Vec::new(),
            missiles: Vec::new(),
            coins: Vec::new(),
            gold: 0,
            purse: None,
            used: BTreeSet::new(),
            broken: BTreeSet::new(),
            arena: None,
            defeated: BTreeSet::new(),
            deaths: 0,
            hit_stop: 0,
            area: 0,
            easy: start.mode == "easy",
            gear: Gear::default(),
            crumbling: Vec::new(),
            last_shrine: None,
            won: false,
            score: 0,
            held: Buttons::NONE,
            rng: Rng::new(start.seed),
        };
        game.load(content, start);
        game
    }

    pub(crate) fn tick(&mut self, content: &Content, held: Buttons, events: &mut Vec<Event>) {
        let earlier = events.len();
        let tick = &mut Tick { content, tuning: &content.tuning, held, pressed: held.since(self.held), events };
        (self.held, self.ticks) = (held, self.ticks + 1);
        self.hero.listen(tick);
        if self.hit_stop > 0 {
            return self.stand_still();
        }
        self.hero_acts(tick);
        self.land_blows(tick);
        self.enemies_act(tick);
        self.move_missiles(tick);
        self.crumble(tick);
        self.call_lightning(tick);
        self.hazards(tick);
        self.treasure(tick);
        self.shrines(tick);
        self.use_gear(tick);
        self.gates(tick);
        self.die_or_go_on(tick);
        self.save(tick, earlier);
    }

    fn stand_still(&mut self) {
        self.hit_stop -= 1;
        let others =
            self.enemies.iter_mut().map(|it| &mut it.feet).chain(self.missiles.iter_mut().map(|it| &mut it.place));
        others
            .chain(self.coins.iter_mut().map(|it| &mut it.place))
            .chain(&mut self.gear.owl)
            .chain([&mut self.hero.feet])
            .for_each(Track::halt);
    }
}
