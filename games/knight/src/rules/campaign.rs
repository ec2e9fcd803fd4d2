//! Loading and saving progress, respawning, and going from one map to the next.

use super::{Enemy, Event, Hero, Knight, Page, Purse, Tick};
use crate::animator::Motion;
use crate::level::{IDS_PER_MAP, Level, Role, Thing};
use crate::{Content, Death, Tuning};
use quintet_core::{Progress, Start, TICK_RATE, Vec2};
use std::collections::BTreeMap;

/// Ticks from the end of the death animation to the respawn.
const RESPAWN_DELAY: u32 = 50;
/// The limit on each number that is read from saved progress.
const MAX_SAVED_VALUE: u32 = 1_000_000_000;
/// How far outside its area an exit works.
const EXIT_MARGIN: f32 = 8.0;

/// How a run that is won ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// He has left a map that has no last boss.
    Exit,
    /// The last boss is dead.
    Sunrise,
    /// The hidden boss is too.
    Moonrise,
    /// He has finished the rush.
    Rush,
}

impl Knight {
    /// The ending that he would have if he won now.
    pub fn ending(&self, content: &Content) -> Ending {
        if self.round.is_some() {
            Ending::Rush
        } else if !self.has_ended_storm(content) {
            Ending::Exit
        } else if self.has_freed_night(content) {
            Ending::Moonrise
        } else {
            Ending::Sunrise
        }
    }

    /// The map that he is on.
    pub fn level<'a>(&self, content: &'a Content) -> &'a Level {
        &content.levels[self.level_index]
    }

    /// The shrine that he last rested at, if it is on this map.
    pub fn shrine<'a>(&self, content: &'a Content) -> Option<&'a Thing> {
        self.level(content).all(Role::Shrine).find(|shrine| Some(shrine.id) == self.last_shrine)
    }

    pub(super) fn load_progress(&mut self, content: &Content, start: &Start) {
        let progress = &start.progress;
        let saved = |name| progress.get(name, MAX_SAVED_VALUE);
        self.ticks = saved("ticks").unwrap_or(0);
        self.gold = saved("gold").unwrap_or(0);
        let id_of = |name| thing_id(content, name);
        self.last_shrine = progress.after("shrine ").find_map(id_of).or_else(|| tuned_shrine(content));
        self.used = progress.after("used ").filter_map(id_of).chain(self.last_shrine).collect();
        let saved_index = progress.after("map ").find_map(|map| map_index(content, map));
        let start_index = saved_index.or(map_index(content, &start.level)).unwrap_or(0);
        let has_shrine = |level: &Level| level.all(Role::Shrine).any(|shrine| Some(shrine.id) == self.last_shrine);
        self.level_index = content.levels.iter().position(has_shrine).unwrap_or(start_index);
        self.recount_gear(content);
        for charm in self.owned_charms(content) {
            if progress.after("worn ").any(|name| id_of(name) == Some(charm.id)) {
                self.wear(charm, content);
            }
        }
        self.seen = progress.after("seen ").filter_map(|name| sector_of(content, name)).collect();
        if content.is_world {
            // A game that an older release saved has no `seen` entries, so each lit shrine is put on his map.
            for shrine in self.entries(Page::Map, content) {
                self.reveal_map_around(shrine.map(), shrine.foot());
            }
        }
        self.respawn(content);
    }

    /// Saves if one of this tick's events, which start at `first_event`, is worth keeping.
    pub(super) fn autosave(&self, tick: &mut Tick, first_event: usize) {
        if tick.tuning.campaign.one_map || self.round.is_some() || !tick.events[first_event..].iter().any(triggers_save)
        {
            return;
        }
        let mut progress = Progress::default();
        progress.set("gold", self.gold);
        progress.set("ticks", self.ticks);
        progress.set("easy", self.easy);
        progress.mark(format!("map {}", self.level(tick.content).id));
        if let Some(name) = self.last_shrine.and_then(|id| thing_name(tick.content, id)) {
            progress.mark(format!("shrine {name}"));
        }
        for name in self.used.iter().filter_map(|&id| thing_name(tick.content, id)) {
            progress.mark(format!("used {name}"));
        }
        for name in self.gear.worn.iter().filter_map(|&id| thing_name(tick.content, id)) {
            progress.mark(format!("worn {name}"));
        }
        for &(map, column, row) in &self.seen {
            if let Some(level) = tick.content.levels.get(map) {
                progress.mark(format!("seen {}:{column}:{row}", level.id));
            }
        }
        tick.events.push(Event::Saved(progress));
    }

    /// Whether the boss that the game ends with lies dead on this map.
    pub fn has_ended_storm(&self, content: &Content) -> bool {
        let enemies = &content.tuning.enemies;
        self.level(content).things.iter().any(|thing| {
            matches!(thing.role, Role::Enemy(kind) if enemies[kind].dies == Death::AsLastBoss)
                && self.used.contains(&thing.id)
        })
    }

    /// Whether a hidden boss lies dead, on any map.
    pub fn has_freed_night(&self, content: &Content) -> bool {
        let dead = content.bosses.iter().filter(|id| self.used.contains(id)).filter_map(|&id| content.thing(id));
        let mut roles = dead.map(|boss| boss.role);
        roles.any(|role| matches!(role, Role::Enemy(kind) if content.tuning.enemies[kind].dies == Death::AsHiddenBoss))
    }

    /// Fills the health, stamina and flasks of each knight who has not fallen.
    pub(super) fn refill_knights(&mut self, tuning: &Tuning) {
        let health = self.gear.max_health(tuning);
        let stamina = self.gear.max_stamina(tuning);
        let flasks = self.gear.max_flasks(tuning);
        for hero in self.knights_mut().filter(|hero| hero.animator.motion != Motion::Death) {
            hero.health = health;
            hero.stamina = stamina;
            hero.flasks = flasks;
        }
    }

    /// The easier setting and the assist multiply the time that the player has to dodge by this.
    pub(super) fn time_scale(&self, tuning: &Tuning) -> f32 {
        let setting = if self.easy { tuning.easy.time } else { 1.0 };
        setting * self.assist_time_scale(tuning)
    }

    /// Puts him at his last shrine or at the start, and resets every enemy except the dead bosses.
    pub(super) fn respawn(&mut self, content: &Content) {
        let shrine = self.shrine(content).map(Thing::foot);
        self.spawn_at(self.round_start(content).or(shrine).unwrap_or(self.level(content).start()), content);
    }

    fn spawn_at(&mut self, feet: Vec2, content: &Content) {
        self.reset_map(content);
        let grounded = self.sweep(content, Hero::new(feet).bounds(), Vec2::Y, true) == Vec2::ZERO;
        for hero in self.knights_mut() {
            *hero = Hero { grounded, ..Hero::new(feet) };
        }
        self.set_knights_apart(content);
        self.refill_knights(&content.tuning);
    }

    /// Puts every enemy at its post. A round of the rush has only its boss.
    pub(super) fn reset_map(&mut self, content: &Content) {
        let tuning = &content.tuning;
        let only = self.round_boss(content).map(|boss| boss.id);
        let things = self.level(content).things.iter().filter(|thing| only.is_none_or(|id| id == thing.id));
        let unused = things.filter(|thing| !self.used.contains(&thing.id));
        self.enemies = unused.filter_map(|thing| Enemy::spawn(thing, tuning, self.time_scale(tuning))).collect();
        self.missiles.clear();
        self.crumbling.clear();
        self.arena = None;
        self.gear.time_stop_ticks = 0;
        self.gear.time_stop_cooldown = 0;
    }

    /// Fits the run to edited content. An enemy whose object has not changed keeps its state, and the knight keeps his
    /// if there is still room for him.
    pub(crate) fn adapt_to_edit(&mut self, old: &Content, new: &Content) {
        let old_things = things_by_id(self.level(old));
        let old_hero = self.hero.clone();
        let old_partner = self.partner.clone();
        let old_enemies = std::mem::take(&mut self.enemies);
        self.book = None;
        self.level_index = self.level_index.min(new.levels.len() - 1);
        // A row's index changes when another is added or removed.
        self.defeated =
            self.defeated.iter().filter_map(|&kind| new.tuning.enemies.find(old.tuning.enemies.name(kind))).collect();
        self.recount_gear(new);
        self.respawn(new);
        let new_things = things_by_id(self.level(new));
        let survivors: BTreeMap<_, _> = old_enemies.iter().rev().map(|enemy| (enemy.id, enemy)).collect();
        for respawned in std::mem::take(&mut self.enemies) {
            if old_things.get(&respawned.id) != new_things.get(&respawned.id) {
                self.enemies.push(respawned);
            } else if let Some(&survivor) = survivors.get(&respawned.id) {
                self.enemies.push(survivor.clone());
            }
        }
        if self.level(new).bounds().contains(old_hero.feet.now) && self.fits(new, old_hero.bounds()) {
            self.hero = old_hero;
            self.partner = old_partner;
        }
    }

    pub(super) fn respawn_after_death(&mut self, tick: &mut Tick) {
        let has_lain_long_enough = |hero: &Hero| {
            let respawn_tick = hero.animator.timing(&tick.content.timings).ticks() + RESPAWN_DELAY;
            hero.animator.motion == Motion::Death && hero.animator.ticks > respawn_tick
        };
        if self.knights().all(has_lain_long_enough) {
            let gold = std::mem::take(&mut self.gold);
            self.purse = (gold > 0).then_some(Purse { position: self.hero.safe_ground, gold });
            self.distant_purse = None;
            self.deaths += 1;
            let shrine = self.last_shrine.and_then(|id| tick.content.thing(id));
            if let Some(shrine) = shrine.filter(|_| self.can_roam(tick.content)) {
                self.change_map(shrine.map());
            }
            self.respawn(tick.content);
            tick.events.push(Event::Respawned);
        }
    }

    /// The things of this map that are bosses, alive or dead.
    pub(super) fn bosses_of_level<'a>(&self, content: &'a Content) -> impl Iterator<Item = &'a Thing> + use<'a> {
        let things = self.level(content).things.iter();
        things.filter(move |thing| matches!(thing.role, Role::Enemy(kind) if content.tuning.enemies[kind].is_boss()))
    }

    /// A map is complete when he touches an exit. A map with no exit is complete when all its bosses are dead.
    fn is_level_complete(&self, content: &Content) -> bool {
        let level = self.level(content);
        if level.all(Role::Exit).next().is_some() {
            let is_at_exit = |body| level.all(Role::Exit).any(|exit| exit.area.grown(EXIT_MARGIN).overlaps(body));
            return self.knights().any(|hero| hero.health > 0 && is_at_exit(hero.bounds()));
        }
        let mut bosses = self.bosses_of_level(content).peekable();
        bosses.peek().is_some() && bosses.all(|boss| self.used.contains(&boss.id)) && self.boss().is_none()
    }

    pub(super) fn finish_level(&mut self, tick: &mut Tick) {
        if let Some(round) = self.round {
            self.finish_round(round, tick);
        } else if !self.level(tick.content).is_side_area && self.is_level_complete(tick.content) {
            self.leave_level(tick);
        }
    }

    /// Goes to the next map, or wins the game.
    pub(super) fn leave_level(&mut self, tick: &mut Tick) {
        let content = tick.content;
        let next = self.level(content).next.filter(|_| !tick.tuning.campaign.one_map);
        self.won = next.is_none();
        if let Some(next) = next {
            self.change_map(next);
            self.spawn_at(self.level(content).start(), content);
            tick.events.push(Event::LevelEntered);
        }
    }

    /// The rush scores only its victory and its time.
    pub(super) fn update_score(&mut self, tuning: &Tuning) {
        let (gold, par) = if self.round.is_some() { (0, tuning.rush.par) } else { (self.gold, tuning.score.par) };
        self.score = u64::from(gold) * tuning.score.coin;
        if self.won {
            let seconds_under_par = par.saturating_sub((self.ticks / TICK_RATE).into());
            self.score += tuning.score.victory + seconds_under_par * tuning.score.second;
        }
    }
}

fn map_index(content: &Content, id: &str) -> Option<usize> {
    content.levels.iter().position(|level| level.id == id)
}

/// What saved games call a thing: its map and its id in Tiled, as in `ruins:133`. Neither changes when maps are edited,
/// added or reordered.
fn thing_name(content: &Content, id: u32) -> Option<String> {
    let level = content.levels.get((id / IDS_PER_MAP) as usize)?;
    Some(format!("{}:{}", level.id, id % IDS_PER_MAP))
}

fn thing_id(content: &Content, name: &str) -> Option<u32> {
    let (map, id) = name.rsplit_once(':')?;
    let id = id.parse().ok().filter(|id: &u32| *id < IDS_PER_MAP)?;
    Some(map_index(content, map)? as u32 * IDS_PER_MAP + id)
}

/// A part of his map, from a name such as `ruins:3:1`.
fn sector_of(content: &Content, name: &str) -> Option<(usize, i32, i32)> {
    let (rest, row) = name.rsplit_once(':')?;
    let (map, column) = rest.rsplit_once(':')?;
    Some((map_index(content, map)?, column.parse::<u8>().ok()?.into(), row.parse::<u8>().ok()?.into()))
}

/// The shrine that `campaign.shrine` names, for trying out a part of the game.
fn tuned_shrine(content: &Content) -> Option<u32> {
    let name = Some(&content.tuning.campaign.shrine).filter(|name| !name.is_empty())?;
    content.things().find(|thing| thing.role == Role::Shrine && thing.name == *name).map(|shrine| shrine.id)
}

fn triggers_save(event: &Event) -> bool {
    match event.plain() {
        Event::Killed { is_boss, .. } => *is_boss,
        Event::Rested(_)
        | Event::Bought(_)
        | Event::TortoiseFound(_)
        | Event::LeverPulled(_)
        | Event::LevelEntered
        | Event::PrizeTaken { .. }
        | Event::Arrived
        | Event::CharmsChanged
        | Event::Skipped => true,
        _ => false,
    }
}

/// Of several things with one id, the first counts.
fn things_by_id(level: &Level) -> BTreeMap<u32, &Thing> {
    level.things.iter().rev().map(|thing| (thing.id, thing)).collect()
}
