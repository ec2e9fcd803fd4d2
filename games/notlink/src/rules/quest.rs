//! What the player has found and opened, and how that is saved.

use super::{Event, NotLink};
use crate::Tuning;
use crate::level::{CELLS, Level, Loot, Mark, Role};
use quintet_core::lattice::WAYS;
use quintet_core::{IVec2, Progress, Vec2};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// All of a run that a saved game holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Quest {
    /// Coins in hand.
    pub coins: u32,
    /// Keys in hand, and boss keys.
    pub keys: [u32; 2],
    /// Heart containers found.
    pub containers: u32,
    /// Whether the lantern has been found.
    pub lantern: bool,
    /// Whether the sword does double damage.
    pub keen: bool,
    /// The things that are taken, opened or cut, and the homes of the bosses that are dead.
    pub done: BTreeSet<Mark>,
    /// The channels that are on.
    pub channels: BTreeSet<String>,
    /// The rooms that have been entered.
    pub visited: BTreeSet<[i32; 2]>,
    /// The cell of the camp that was rested at last.
    pub camp: Option<IVec2>,
}

/// What a dead boss is known by.
pub fn boss_mark(home: Vec2) -> Mark {
    CELLS.at(home).extend(0).to_array()
}

fn numbers<const N: usize>(text: &str) -> Option<[i32; N]> {
    text.split(',').map(|part| part.parse().ok()).collect::<Option<Vec<i32>>>()?.try_into().ok()
}

impl Quest {
    fn save(&self) -> Progress {
        let mut progress = Progress::default();
        progress.set("coins", self.coins);
        progress.set("keys", self.keys[0]);
        progress.set("boss-keys", self.keys[1]);
        progress.set("containers", self.containers);
        progress.set("lantern", self.lantern);
        progress.set("keen", self.keen);
        let done = self.done.iter().map(|[x, y, kind]| format!("done {x},{y},{kind}"));
        let channels = self.channels.iter().map(|name| format!("channel {name}"));
        let rooms = self.visited.iter().map(|[x, y]| format!("room {x},{y}"));
        let camp = self.camp.map(|cell| format!("camp {},{}", cell.x, cell.y));
        for name in done.chain(channels).chain(rooms).chain(camp) {
            progress.mark(name);
        }
        progress
    }

    pub(super) fn load(progress: &Progress) -> Self {
        let count = |name| progress.count(name, 9999);
        Self {
            coins: count("coins"),
            keys: [count("keys"), count("boss-keys")],
            containers: count("containers"),
            lantern: count("lantern") > 0,
            keen: count("keen") > 0,
            done: progress.after("done ").filter_map(numbers).collect(),
            channels: progress.after("channel ").map(Into::into).collect(),
            visited: progress
                .after("room ")
                .filter_map(numbers)
                .filter(|room: &[i32; 2]| room.iter().all(|n| n.unsigned_abs() < 9999))
                .collect(),
            camp: progress.after("camp ").find_map(numbers).map(IVec2::from),
        }
    }
}

impl NotLink {
    /// The player's full health.
    pub fn full_health(&self, level: &Level) -> i32 {
        level.player.health + self.quest.containers as i32
    }

    /// Where the player wakes: beside their last camp, or at the start.
    pub(super) fn waking_place(&self, level: &Level) -> Vec2 {
        let camp = self
            .quest
            .camp
            .filter(|cell| level.things.iter().any(|thing| thing.role == Role::Camp && thing.cell == *cell));
        let beside = camp.into_iter().flat_map(|cell| WAYS.map(|way| cell + way));
        let mut free = beside.filter(|cell| !level.blocks_at(*cell).movement && !self.stops(level, *cell).movement);
        free.next().map_or(level.player.start, |it| CELLS.center(it))
    }

    pub(super) fn gain(&mut self, loot: Loot, at: Vec2, level: &Level, tuning: &Tuning, events: &mut Vec<Event>) {
        let quest = &mut self.quest;
        match loot {
            Loot::Nothing => return,
            Loot::Coin => quest.coins += 1,
            Loot::Purse => quest.coins += tuning.quest.purse,
            Loot::Heart => {}
            Loot::Key => quest.keys[0] += 1,
            Loot::BossKey => quest.keys[1] += 1,
            Loot::Container => quest.containers += 1,
            Loot::Lantern => quest.lantern = true,
            Loot::Sword => quest.keen = true,
        }
        if matches!(loot, Loot::Heart | Loot::Container) {
            self.player.health = self.full_health(level);
        }
        events.push(Event::Gained { loot, at });
    }

    /// Saves the game on any tick that achieved something lasting.
    pub(super) fn save(&self, events: &mut Vec<Event>) {
        let lasts = |event: &Event| match event {
            Event::Gained { loot, .. } => !matches!(loot, Loot::Coin | Loot::Heart),
            other => matches!(other, Event::Rested(_) | Event::Unlocked(_) | Event::Solved | Event::BossDied(_)),
        };
        if self.level == crate::content::ADVENTURE && events.iter().any(lasts) {
            let mut progress = self.quest.save();
            progress.set("ticks", self.ticks);
            progress.set("score", self.score);
            events.push(Event::Saved(progress));
        }
    }
}
