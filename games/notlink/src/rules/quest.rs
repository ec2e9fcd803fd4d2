//! What the player has found and opened, and how that is saved.

use super::{Event, NotLink};
use crate::Tuning;
use crate::level::{Level, Loot, Mark, Role, cell_of};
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
    cell_of(home).extend(0).to_array()
}

fn numbers<const N: usize>(text: &str) -> Option<[i32; N]> {
    text.split(',').map(|part| part.parse().ok()).collect::<Option<Vec<i32>>>()?.try_into().ok()
}

impl Quest {
    fn save(&self) -> Progress {
        let counts = [
            ("coins", self.coins),
            ("keys", self.keys[0]),
            ("boss-keys", self.keys[1]),
            ("containers", self.containers),
        ];
        let counts = counts.into_iter().chain([("lantern", self.lantern.into()), ("keen", self.keen.into())]);
        let flags = (self.done.iter().map(|[x, y, kind]| format!("done {x},{y},{kind}")))
            .chain(self.channels.iter().map(|name| format!("channel {name}")))
            .chain(self.visited.iter().map(|[x, y]| format!("room {x},{y}")))
            .chain(self.camp.map(|cell| format!("camp {},{}", cell.x, cell.y)));
        counts.map(|(name, count)| (name.into(), count.into())).chain(flags.map(|flag| (flag, 1))).collect()
    }

    pub(super) fn load(progress: &Progress) -> Self {
        let count = |name: &str| progress.get(name).map_or(0, |count| *count.clamp(&0, &9999) as u32);
        let flags = |kind: &'static str| progress.keys().filter_map(move |key| key.strip_prefix(kind));
        Self {
            coins: count("coins"),
            keys: [count("keys"), count("boss-keys")],
            containers: count("containers"),
            lantern: count("lantern") > 0,
            keen: count("keen") > 0,
            done: flags("done ").filter_map(numbers).collect(),
            channels: flags("channel ").map(Into::into).collect(),
            visited: flags("room ")
                .filter_map(numbers)
                .filter(|room: &[i32; 2]| room.iter().all(|n| n.unsigned_abs() < 9999))
                .collect(),
            camp: flags("camp ").find_map(numbers).map(IVec2::from),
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
        let beside = camp.into_iter().flat_map(|cell| crate::level::reach::WAYS.map(|way| cell + way));
        let mut free = beside.filter(|cell| !level.blocks_at(*cell).movement && !self.stops(level, *cell).movement);
        free.next().map_or(level.player.start, crate::level::center_of)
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
            progress.extend([("ticks".into(), self.ticks.into()), ("score".into(), self.score as i64)]);
            events.push(Event::Saved(progress));
        }
    }
}
