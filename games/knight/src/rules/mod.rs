//! The state of a run, and its systems in order. Start at `Knight::tick`.
//!
//! [`Knight`] is the whole game, and [`Hero`] is one knight in it. A *thing* is an object of a map. It never changes:
//! what has become of it is in [`Knight::used`].

mod assists;
mod book;
mod campaign;
mod charms;
mod collision;
mod combat;
mod combinations;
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
mod pair;
mod rush;
mod stunts;
mod things;
mod traps;
mod world;

pub use book::{Book, Page};
pub use campaign::Ending;
pub use enemy::{Enemy, EnemyState};
pub use event::{Cause, Event};
pub use gear::Gear;
pub use hazards::CrumblingTile;
pub use hero::{Cooldowns, Hero, Stunt};
pub use missiles::Missile;
pub use things::{Coin, Purse};
pub use traps::TrapState;
pub use world::SECTOR;

use crate::{ASSIST_SKIP, ASSISTS, Content, Kind, RUSH, Tuning};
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
    /// The ids of the things that have changed for good: coins, pots, wares, prizes, tortoises and bosses that are
    /// gone, shrines that are lit, levers that are pulled and doors that are open.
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
    /// The second player's knight.
    #[serde(default)]
    pub partner: Option<Hero>,
    #[serde(default)]
    partner_buttons: Buttons,
    /// The map and the charms, while they are open. They pause the game.
    #[serde(default)]
    pub book: Option<Book>,
    /// The parts of the world that are on his map: the index of a map, and the column and row of a [`SECTOR`].
    #[serde(default)]
    pub seen: BTreeSet<(usize, i32, i32)>,
    /// A purse that lies on another map, with that map's index.
    #[serde(default)]
    distant_purse: Option<(usize, Purse)>,
    /// In the rush, how many bosses he has beaten.
    #[serde(default)]
    pub round: Option<usize>,
    /// Whether an assist has been used.
    #[serde(default)]
    pub(crate) is_assisted: bool,
}

/// The inputs and the event list that the systems of one tick share.
struct Tick<'a> {
    content: &'a Content,
    tuning: &'a Tuning,
    held: Buttons,
    /// The buttons that went down on this tick.
    pressed: Buttons,
    /// The same two for the other knight.
    partner_held: Buttons,
    partner_pressed: Buttons,
    /// The id of the passage that a knight has entered.
    passage: Option<u32>,
    /// What the boss that is awake multiplies all damage to the knights by.
    might: f32,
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
            partner: (start.seats > 1).then(|| Hero::new(Vec2::ZERO)),
            partner_buttons: Buttons::NONE,
            book: None,
            seen: BTreeSet::new(),
            distant_purse: None,
            round: None,
            is_assisted: false,
        };
        if start.mode == RUSH {
            game.start_rush(content);
        } else {
            game.load_progress(content, start);
        }
        game
    }

    /// Plays one tick, with the buttons that each seat holds.
    pub(crate) fn tick(&mut self, content: &Content, buttons: [Buttons; 2], events: &mut Vec<Event>) {
        let first_event = events.len();
        let tick = &mut self.read_buttons(content, buttons, events);
        if self.book.is_some() {
            self.halt_bodies();
            self.update_book(tick);
            self.autosave(tick, first_event);
            return;
        }
        self.ticks += 1;
        self.for_each_knight(tick, Self::take_presses);
        if (tick.pressed | tick.partner_pressed).has(ASSIST_SKIP) && !self.won {
            self.skip(tick);
            self.autosave(tick, first_event);
            return;
        }
        if self.hit_stop > 0 {
            self.hit_stop -= 1;
            self.halt_bodies();
            return;
        }
        self.for_each_knight(tick, Self::act);
        self.update_enemies(tick);
        self.clear_missiles_of_fallen_boss(content);
        self.update_missiles(tick);
        self.update_crumbling_tiles(tick);
        self.update_lightning_rods(tick);
        self.announce_traps(tick);
        self.for_each_knight(tick, Self::suffer_hazards);
        self.collect_gold(tick);
        self.for_each_knight(tick, Self::use_things);
        self.update_time_stop(tick);
        self.update_owl(tick);
        self.update_gates(tick);
        self.keep_pair_together(tick);
        self.respawn_after_death(tick);
        self.take_passage(tick);
        self.finish_level(tick);
        self.update_score(tick.tuning);
        self.autosave(tick, first_event);
    }

    fn read_buttons<'a>(
        &mut self,
        content: &'a Content,
        buttons: [Buttons; 2],
        events: &'a mut Vec<Event>,
    ) -> Tick<'a> {
        let [held, partner_held] = buttons;
        let partner_held = partner_held.when(self.partner.is_some());
        let pressed = held.without(self.previous_buttons);
        let partner_pressed = partner_held.without(self.partner_buttons);
        self.previous_buttons = held;
        self.partner_buttons = partner_held;
        self.is_assisted |= (held | partner_held).has(ASSISTS);
        let boss = self.boss().filter(|_| content.has_world_bosses());
        let might = boss.map_or(1.0, |boss| content.tuning.enemies[boss.kind].might);
        Tick {
            might,
            content,
            tuning: &content.tuning,
            held,
            pressed,
            partner_held,
            partner_pressed,
            passage: None,
            events,
        }
    }

    fn act(&mut self, tick: &mut Tick) {
        self.update_hero(tick);
        self.drink_flask(tick);
        self.apply_blow(tick);
        self.apply_plunge(tick);
        self.throw_chain(tick);
        self.cut_in_passing(tick);
        self.shed_thorns(tick);
    }

    fn suffer_hazards(&mut self, tick: &mut Tick) {
        self.tread_on_ledges(tick);
        self.apply_frost(tick);
        self.apply_traps(tick);
        self.apply_ground_hazards(tick);
    }

    fn use_things(&mut self, tick: &mut Tick) {
        self.rest_at_shrine(tick);
        self.interact(tick);
        self.collect_tortoise(tick);
        self.collect_prize(tick);
        self.explore(tick);
        self.open_book(tick);
    }

    /// The view blends each position with the one before it, so a paused body would shake unless it is halted.
    fn halt_bodies(&mut self) {
        for hero in self.knights_mut() {
            hero.feet.halt();
        }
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
