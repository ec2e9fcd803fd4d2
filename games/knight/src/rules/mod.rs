//! The state of a run, and its systems in order.

mod combat;
mod enemies;
mod hero;
mod solids;
mod things;

pub use enemies::{Act, Attack, Enemy, Kind, Missile};
pub use hero::Hero;
pub use things::Coin;

use crate::animator::Motion;
use crate::level::{Role, Thing};
use crate::{Content, Tuning};
use quintet_core::{Buttons, Rect, Rng, Start, TICK_RATE, Vec2};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Something that happened in a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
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
    Rested {
        at: Vec2,
        shrine: u32,
        gold: u32,
        ticks: u32,
    },
    Smashed(Vec2),
    Gates,
    WoundUp(Attack),
    Struck(Attack),
    Slammed(Vec2),
    Roared,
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
    /// Arrows and shockwaves.
    pub missiles: Vec<Missile>,
    /// Coins that were dropped.
    pub coins: Vec<Coin>,
    /// The coins that he holds.
    pub gold: u32,
    /// Where he last died, and the coins that lie there.
    pub purse: Option<(Vec2, u32)>,
    /// The map's coins and pots that are gone, and its shrines that are lit, by id.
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
        let saved = |key: &str| start.progress.get(key).map(|value| *value.clamp(&0, &1_000_000_000) as u32);
        let mut game = Self {
            ticks: saved("ticks").unwrap_or(0),
            hero: Hero::new(&content.tuning, Vec2::ZERO),
            enemies: Vec::new(),
            missiles: Vec::new(),
            coins: Vec::new(),
            gold: saved("gold").unwrap_or(0),
            purse: None,
            used: saved("shrine").into_iter().collect(),
            broken: BTreeSet::new(),
            arena: None,
            defeated: BTreeSet::new(),
            deaths: 0,
            hit_stop: 0,
            last_shrine: saved("shrine"),
            won: false,
            score: 0,
            held: Buttons::NONE,
            rng: Rng::new(start.seed),
        };
        game.revive(content);
        game
    }

    /// The shrine that he last rested at.
    pub fn shrine<'a>(&self, content: &'a Content) -> Option<&'a Thing> {
        content.level.all(Role::Shrine).find(|shrine| Some(shrine.id) == self.last_shrine)
    }

    /// Puts him at his last shrine or the start, and every enemy back at its post.
    fn revive(&mut self, content: &Content) {
        let place = self.shrine(content).or(content.level.all(Role::Start).next());
        self.hero = Hero::new(&content.tuning, place.map(Thing::foot).unwrap_or_default());
        self.enemies = content.level.things.iter().filter_map(|thing| Enemy::at_post(thing, &content.tuning)).collect();
        (self.missiles, self.arena) = (Vec::new(), None);
        self.hero.grounded = self.sweep(content, self.hero.bounds(), Vec2::Y, true) == Vec2::ZERO;
    }

    pub(crate) fn tick(&mut self, content: &Content, held: Buttons, events: &mut Vec<Event>) {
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
        self.hazards(tick);
        self.treasure(tick);
        self.shrines(tick);
        self.gates(tick);
        self.die_or_win(tick);
    }

    fn stand_still(&mut self) {
        self.hit_stop -= 1;
        let others =
            self.enemies.iter_mut().map(|it| &mut it.feet).chain(self.missiles.iter_mut().map(|it| &mut it.place));
        others
            .chain(self.coins.iter_mut().map(|it| &mut it.place))
            .chain([&mut self.hero.feet])
            .for_each(|track| track.before = track.now);
    }

    fn die_or_win(&mut self, Tick { content, tuning, events, .. }: &mut Tick) {
        let animator = self.hero.animator;
        if animator.motion == Motion::Death && animator.ticks > animator.timing(&content.timings).ticks() + TICK_RATE {
            self.purse = Some((self.hero.safe_ground, std::mem::take(&mut self.gold))).filter(|(_, gold)| *gold > 0);
            self.deaths += 1;
            self.revive(content);
            events.push(Event::Respawned);
        }
        let at_exit = content.level.all(Role::Exit).any(|exit| exit.area.grown(8.0).overlaps(self.hero.bounds()));
        let warden_fell =
            self.defeated.contains(&Kind::Minotaur) && self.enemies.iter().all(|enemy| enemy.kind != Kind::Minotaur);
        self.won = at_exit || warden_fell && content.level.all(Role::Exit).next().is_none();
        let bonus = tuning.score.victory
            + tuning.score.par.saturating_sub((self.ticks / TICK_RATE).into()) * tuning.score.second;
        self.score = u64::from(self.gold) * tuning.score.coin + if self.won { bonus } else { 0 };
    }
}
