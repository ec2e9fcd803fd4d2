//! The state of a run, and its systems in order.

mod assists;
mod campaign;
mod collision;
mod combat;
mod enemy;
mod enemy_ai;
mod enemy_attacks;
mod event;
mod gear;
mod hazards;
mod hero;
mod hero_moves;
mod hero_physics;
mod missiles;
mod things;

pub use enemy::{Enemy, EnemyState};
pub use event::{Cause, Event};
pub use gear::Gear;
pub use hazards::CrumblingTile;
pub use hero::{Cooldowns, Hero};
pub use missiles::Missile;
pub use things::{Coin, Purse};

use crate::{ASSIST_SKIP, Content, Kind, Tuning};
use quintet_core::{Buttons, Rect, Rng, Start, Vec2};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// A run of Knight.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Knight {
    /// Ticks since the new game began, including the earlier runs that this one continues.
    pub ticks: u32,
    /// The knight.
    pub hero: Hero,
    /// The enemies, in the map's order.
    pub enemies: Vec<Enemy>,
    /// The missiles in flight.
    pub missiles: Vec<Missile>,
    /// Coins that enemies and pots have dropped.
    pub coins: Vec<Coin>,
    /// The number of coins that the knight holds.
    pub gold: u32,
    /// The gold that he dropped when he last died.
    pub purse: Option<Purse>,
    /// The ids of the things that have changed for good: coins, pots, wares, tortoises and bosses that are gone,
    /// shrines that are lit, levers that are pulled and doors that are open.
    pub used: BTreeSet<u32>,
    /// The cells of the cracked tiles that are broken.
    pub broken: BTreeSet<[i32; 2]>,
    /// The arena whose gates are shut.
    pub arena: Option<Rect>,
    /// The kinds of enemy that he has killed.
    pub defeated: BTreeSet<Kind>,
    /// How many times he has died.
    pub deaths: u32,
    /// Ticks left of the short pause that follows a hit.
    pub hit_stop: u32,
    /// The index of the current map in [`Content::levels`].
    pub level_index: usize,
    /// Whether this run uses the easier setting.
    pub easy: bool,
    /// What he has bought and found.
    pub gear: Gear,
    /// The crumbling ledges that he has stood on, until they grow back.
    pub crumbling: Vec<CrumblingTile>,
    last_shrine: Option<u32>,
    pub(crate) won: bool,
    pub(crate) score: u64,
    previous_buttons: Buttons,
    rng: Rng,
}

/// The inputs and the event list that the systems of one tick share.
struct Tick<'a> {
    content: &'a Content,
    tuning: &'a Tuning,
    held: Buttons,
    /// The buttons that went down on this tick.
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
            level_index: 0,
            easy: start.mode == "easy",
            gear: Gear::default(),
            crumbling: Vec::new(),
            last_shrine: None,
            won: false,
            score: 0,
            previous_buttons: Buttons::NONE,
            rng: Rng::new(start.seed),
        };
        game.load_progress(content, start);
        game
    }

    pub(crate) fn tick(&mut self, content: &Content, held: Buttons, events: &mut Vec<Event>) {
        let first_event = events.len();
        let pressed = held.without(self.previous_buttons);
        let tick = &mut Tick { content, tuning: &content.tuning, held, pressed, events };
        self.previous_buttons = held;
        self.ticks += 1;
        self.hero.buffer_press(pressed, tick.tuning);
        if pressed.has(ASSIST_SKIP) && !self.won {
            self.skip(tick);
            self.autosave(tick, first_event);
            return;
        }
        if self.hit_stop > 0 {
            self.update_hit_stop();
            return;
        }
        self.update_hero(tick);
        self.drink_flask(tick);
        self.apply_blow(tick);
        self.update_enemies(tick);
        self.update_missiles(tick);
        self.update_crumbling_tiles(tick);
        self.update_lightning_rods(tick);
        self.apply_frost(tick);
        self.apply_ground_hazards(tick);
        self.collect_gold(tick);
        self.rest_at_shrine(tick);
        self.interact(tick);
        self.collect_tortoise(tick);
        self.update_time_stop(tick);
        self.update_owl(tick);
        self.update_gates(tick);
        self.respawn_after_death(tick);
        self.finish_level(tick);
        self.update_score(tick.tuning);
        self.autosave(tick, first_event);
    }

    /// The view blends each position with the one before it, so a paused body would shake unless it is halted.
    fn update_hit_stop(&mut self) {
        self.hit_stop -= 1;
        self.hero.feet.halt();
        for enemy in &mut self.enemies {
            enemy.feet.halt();
        }
        for missile in &mut self.missiles {
            missile.position.halt();
        }
        for coin in &mut self.coins {
            coin.position.halt();
        }
        if let Some(owl) = &mut self.gear.owl {
            owl.halt();
        }
    }
}
