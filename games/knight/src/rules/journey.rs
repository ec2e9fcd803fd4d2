//! The way from map to map, and what is saved on it.

use super::{Enemy, Event, Hero, Knight, Tick};
use crate::animator::Motion;
use crate::level::{Level, Role, Thing};
use crate::{Content, Tuning};
use quintet_core::{Progress, Start, TICK_RATE, Vec2};
use std::collections::BTreeMap;

/// Ticks from the end of his fall to the retry.
const LYING: u32 = 50;

impl Knight {
    /// The map that he is on.
    pub fn level<'a>(&self, content: &'a Content) -> &'a Level {
        &content.levels[self.area]
    }

    /// The shrine on this map that he last rested at.
    pub fn shrine<'a>(&self, content: &'a Content) -> Option<&'a Thing> {
        self.level(content).all(Role::Shrine).find(|shrine| Some(shrine.id) == self.last_shrine)
    }

    pub(super) fn load(&mut self, content: &Content, start: &Start) {
        let saved = |name| start.progress.get(name, 1_000_000_000);
        self.ticks = saved("ticks").unwrap_or(0);
        self.gold = saved("gold").unwrap_or(0);
        self.last_shrine = saved("shrine");
        self.used = start.progress.after("used ").filter_map(|id| id.parse().ok()).chain(self.last_shrine).collect();
        let has_shrine = |level: &Level| level.all(Role::Shrine).any(|shrine| Some(shrine.id) == self.last_shrine);
        self.area = content
            .levels
            .iter()
            .position(has_shrine)
            .unwrap_or((saved("map").unwrap_or(0) as usize).min(content.levels.len() - 1));
        self.take_stock(content);
        self.revive(content);
    }

    /// Saves on any tick that achieved something lasting.
    pub(super) fn save(&self, Tick { events, .. }: &mut Tick, from: usize) {
        let lasts = |event: &Event| match event {
            Event::Slain { kind, .. } => kind.is_boss(),
            other => matches!(
                other,
                Event::Rested(_) | Event::Bought(_) | Event::Tortoise(_) | Event::Pulled(_) | Event::Arrived
            ),
        };
        if events[from..].iter().any(lasts) {
            let mut progress = Progress::default();
            progress.set("gold", self.gold);
            progress.set("ticks", self.ticks);
            progress.set("map", self.area as u32);
            progress.set("easy", self.easy);
            if let Some(id) = self.last_shrine {
                progress.set("shrine", id);
            }
            for id in &self.used {
                progress.mark(format!("used {id}"));
            }
            events.push(Event::Saved(progress));
        }
    }

    /// Fills his health, stamina and flask.
    pub(super) fn refresh(&mut self, tuning: &Tuning) {
        (self.hero.health, self.hero.stamina, self.hero.flasks) =
            (self.gear.health(tuning), self.gear.stamina(tuning), self.gear.flasks(tuning));
    }

    /// How many times as long as usual the windows for a dodge are.
    pub(super) fn leisure(&self, tuning: &Tuning) -> f32 {
        if self.easy { tuning.easy.time } else { 1.0 }
    }

    /// Puts him at his last shrine or the start, and every enemy but the dead bosses back at its post.
    fn revive(&mut self, content: &Content) {
        let (level, tuning) = (self.level(content), &content.tuning);
        self.hero =
            Hero::new(self.shrine(content).or(level.all(Role::Start).next()).map(Thing::foot).unwrap_or_default());
        self.refresh(tuning);
        let living = level.things.iter().filter(|thing| !self.used.contains(&thing.id));
        self.enemies = living.filter_map(|thing| Enemy::at_post(thing, tuning, self.leisure(tuning))).collect();
        (self.missiles, self.crumbling, self.arena, self.gear.stopped, self.gear.recharge) = Default::default();
        self.hero.grounded = self.sweep(content, self.hero.bounds(), Vec2::Y, true) == Vec2::ZERO;
    }

    /// After an edit, enemies whose objects are unchanged stay as they were, and so does he if there is room for him.
    pub(crate) fn refit<'a>(&mut self, old: &'a Content, new: &'a Content) {
        let was = self.level(old);
        let hero = self.hero.clone();
        let enemies = std::mem::take(&mut self.enemies);
        self.area = self.area.min(new.levels.len() - 1);
        self.take_stock(new);
        self.revive(new);
        let by_id =
            |level: &'a Level| level.things.iter().rev().map(|thing| (thing.id, thing)).collect::<BTreeMap<_, _>>();
        let (before, after) = (by_id(was), by_id(self.level(new)));
        let living: BTreeMap<_, _> = enemies.iter().rev().map(|enemy| (enemy.id, enemy)).collect();
        let kept = |fresh: &Enemy| {
            if before.get(&fresh.id) == after.get(&fresh.id) {
                living.get(&fresh.id).copied().cloned()
            } else {
                Some(fresh.clone())
            }
        };
        self.enemies = self.enemies.iter().filter_map(kept).collect();
        if self.level(new).bounds().contains(hero.feet.now) && self.fits(new, hero.bounds()) {
            self.hero = hero;
        }
    }

    pub(super) fn die_or_go_on(&mut self, Tick { content, tuning, events, .. }: &mut Tick) {
        let (animator, level) = (self.hero.animator, self.level(content));
        if animator.motion == Motion::Death && animator.ticks > animator.timing(&content.timings).ticks() + LYING {
            self.purse = Some((self.hero.safe_ground, std::mem::take(&mut self.gold))).filter(|(_, gold)| *gold > 0);
            self.deaths += 1;
            self.revive(content);
            events.push(Event::Respawned);
        }
        let at_exit = level.all(Role::Exit).any(|exit| exit.area.grown(8.0).overlaps(self.hero.bounds()));
        let mut bosses =
            level.things.iter().filter(|it| matches!(it.role, Role::Enemy(kind) if kind.is_boss())).peekable();
        let all_fell = bosses.peek().is_some() && bosses.all(|it| self.used.contains(&it.id)) && self.boss().is_none();
        if self.hero.health > 0 && at_exit || all_fell && level.all(Role::Exit).next().is_none() {
            self.won = self.area + 1 == content.levels.len();
            if !self.won {
                self.gold += self.coins.len() as u32;
                self.area += 1;
                self.purse = None;
                self.broken = Default::default();
                self.coins = Vec::new();
                self.revive(content);
                events.push(Event::Arrived);
            }
        }
        let bonus = tuning.score.victory
            + tuning.score.par.saturating_sub((self.ticks / TICK_RATE).into()) * tuning.score.second;
        self.score = u64::from(self.gold) * tuning.score.coin + if self.won { bonus } else { 0 };
    }
}
