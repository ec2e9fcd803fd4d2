//! What the player has found and opened, and how that is saved.

use super::{Event, NotLink, Tick};
use crate::content::ADVENTURE;
use crate::level::reach::MovedLoot;
use crate::level::shuffle::shuffle;
use crate::level::{CELLS, FROM_THE_START, Keys, Level, Loot, Role, Room, ThingId, shard_channel};
use quintet_core::tile_grid::DIRECTIONS;
use quintet_core::{Progress, Vec2};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// All of a run that a saved game holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Quest {
    /// The coins that the player carries.
    pub coins: u32,
    /// The keys that the player carries.
    pub keys: Keys,
    /// Heart containers found.
    pub containers: u32,
    /// Whether the lantern has been found.
    pub lantern: bool,
    /// Whether the sword does double damage.
    pub has_keen_sword: bool,
    /// The things that are taken, opened or cut, and the bosses that are dead.
    pub done: BTreeSet<ThingId>,
    /// The channels that are on.
    pub channels: BTreeSet<String>,
    /// The rooms that have been entered.
    pub visited: BTreeSet<[i32; 2]>,
    /// The last camp that the player rested at.
    pub camp: Option<ThingId>,
    /// The other tools, the charms and the goods that have been found. Goods that were traded stay in it.
    #[serde(default)]
    pub owned: BTreeSet<Loot>,
    /// Pieces of heart that do not yet make a container.
    #[serde(default)]
    pub pieces: u32,
    /// Shards of the star.
    #[serde(default)]
    pub shards: u32,
    /// In a second quest, what the chests hold in place of their records' loot.
    #[serde(default)]
    pub moved: MovedLoot,
}

/// How many pieces make a heart container.
pub const PIECES_IN_A_HEART: u32 = 4;
/// The entry of a saved game that says that the adventure has been finished.
pub const FINISHED: &str = "finished";

/// The largest count of coins, keys or heart containers that is read from a saved game.
const MAX_COUNT: u32 = 9999;

impl Quest {
    /// Whether the player has found a tool, a charm or some goods.
    pub fn owns(&self, loot: Loot) -> bool {
        if loot == Loot::Lantern { self.lantern } else { self.owned.contains(&loot) }
    }

    /// The tools that the player has.
    pub fn tools(&self) -> impl Iterator<Item = Loot> {
        Loot::TOOLS.into_iter().filter(|tool| self.owns(*tool))
    }

    /// Whether this is a second quest.
    pub fn is_second(&self) -> bool {
        !self.moved.is_empty()
    }

    /// Moves the tools and keys. They may be in any chest, so the player gets the compass, which marks every chest.
    pub(super) fn begin_second(&mut self, level: &Level, seed: u64) {
        self.moved = shuffle(level, seed);
        self.owned.insert(Loot::Compass);
        let for_sale = level.things.iter().filter(|thing| matches!(thing.role, Role::Shop(Loot::Compass, _)));
        self.done.extend(for_sale.map(|shop| shop.id));
    }

    /// Whether the story has come as far as a word, which names a channel or some loot.
    pub(super) fn has_reached(&self, word: &str) -> bool {
        word == FROM_THE_START
            || self.channels.contains(word)
            || Loot::with_id(word).is_some_and(|loot| self.owns(loot))
    }

    fn save(&self, level: &Level) -> Progress {
        let mut progress = Progress::default();
        progress.set("coins", self.coins);
        progress.set("keys", self.keys.small);
        progress.set("boss-keys", self.keys.boss);
        progress.set("containers", self.containers);
        progress.set("lantern", self.lantern);
        progress.set("keen", self.has_keen_sword);
        progress.set("pieces", self.pieces);
        progress.set("shards", self.shards);
        for loot in &self.owned {
            progress.mark(format!("owns {}", loot.id()));
        }
        for thing in &level.things {
            if let Some(loot) = self.moved.get(&thing.id) {
                progress.mark(format!("moved {} {}", thing.name, loot.id()));
            }
            if self.done.contains(&thing.id) {
                progress.mark(format!("done {}", thing.name));
            }
            if self.camp == Some(thing.id) {
                progress.mark(format!("camp {}", thing.name));
            }
        }
        for boss in level.npcs.iter().filter(|spec| self.done.contains(&spec.id)) {
            progress.mark(format!("done {}", boss.name));
        }
        for room in self.visited.iter().filter_map(|room| level.rooms.get(room)) {
            progress.mark(format!("room {}", room.id));
        }
        for channel in &self.channels {
            progress.mark(format!("channel {channel}"));
        }
        progress
    }

    pub(super) fn load(progress: &Progress, level: &Level) -> Self {
        let was_visited = |room: &Room| progress.count(&format!("room {}", room.id), 1) > 0;
        let count = |name| progress.count(name, MAX_COUNT);
        let moved_loot = |entry: &str| {
            let (chest, loot) = entry.split_once(' ')?;
            Some((ThingId::of(chest), Loot::with_id(loot)?))
        };
        Self {
            owned: progress.after("owns ").filter_map(Loot::with_id).collect(),
            pieces: progress.count("pieces", PIECES_IN_A_HEART - 1),
            shards: count("shards"),
            moved: progress.after("moved ").filter_map(moved_loot).collect(),
            coins: count("coins"),
            keys: Keys { small: count("keys"), boss: count("boss-keys") },
            containers: count("containers"),
            lantern: count("lantern") > 0,
            has_keen_sword: count("keen") > 0,
            done: progress.after("done ").map(ThingId::of).collect(),
            channels: progress.after("channel ").map(Into::into).collect(),
            visited: level.rooms.iter().filter(|(_, room)| was_visited(room)).map(|(place, _)| *place).collect(),
            camp: progress.after("camp ").next().map(ThingId::of),
        }
    }
}

impl NotLink {
    /// The player's maximum health.
    pub fn max_health(&self, level: &Level) -> i32 {
        level.player.health + self.quest.containers as i32
    }

    /// Where the player respawns: beside their last camp, or at the start.
    pub(super) fn respawn_position(&self, level: &Level) -> Vec2 {
        let camp = level.things.iter().find(|thing| thing.role == Role::Camp && Some(thing.id) == self.quest.camp);
        let beside = camp.into_iter().flat_map(|camp| DIRECTIONS.map(|direction| camp.cell + direction));
        let mut free =
            beside.filter(|cell| !level.tile_blocking_at(*cell).movement && !self.blocking_at(level, *cell).movement);
        free.next().map_or(level.player.start, |cell| CELLS.center(cell))
    }

    pub(super) fn give_loot(&mut self, loot: Loot, at: Vec2, Tick { level, tuning, events, .. }: &mut Tick) {
        let quest = &mut self.quest;
        let makes_heart = loot == Loot::Piece && quest.pieces + 1 >= PIECES_IN_A_HEART;
        let loot = if makes_heart { Loot::Container } else { loot };
        if makes_heart {
            quest.pieces = 0;
        }
        match loot {
            Loot::Nothing => return,
            Loot::Coin => quest.coins += 1,
            Loot::Purse => quest.coins += tuning.quest.purse,
            Loot::Heart | Loot::Map => {}
            Loot::Key => quest.keys.small += 1,
            Loot::BossKey => quest.keys.boss += 1,
            Loot::Container => quest.containers += 1,
            Loot::Lantern => quest.lantern = true,
            Loot::Sword => quest.has_keen_sword = true,
            Loot::Piece => quest.pieces += 1,
            Loot::Shard => {
                quest.shards += 1;
                quest.channels.insert(shard_channel(quest.shards));
            }
            _ => {
                quest.owned.insert(loot);
            }
        }
        if Loot::TOOLS.contains(&loot) {
            self.kit.tool = loot;
        }
        if matches!(loot, Loot::Heart | Loot::Container) {
            self.heal_players(self.max_health(level));
        }
        events.push(Event::LootGained { loot, at });
    }

    /// Saves the game if this tick made important progress.
    pub(super) fn autosave(&self, level: &Level, events: &mut Vec<Event>) {
        let is_progress = |event: &Event| match event {
            Event::LootGained { loot, .. } => !matches!(loot, Loot::Coin | Loot::Heart),
            Event::Rested(_) | Event::DoorUnlocked(_) | Event::ChannelTurnedOn => true,
            Event::BossDied { .. } | Event::Skipped | Event::Cleared => true,
            Event::RubbleCleared(_) | Event::IceMelted(_) => true,
            _ => false,
        };
        if self.level == ADVENTURE && events.iter().any(is_progress) {
            events.push(Event::Saved(self.saved_game(level)));
        }
    }

    pub(super) fn saved_game(&self, level: &Level) -> Progress {
        let mut progress = self.quest.save(level);
        progress.set("ticks", self.ticks);
        progress.set("score", self.score);
        if self.cleared_at.is_some() {
            progress.mark(FINISHED);
        }
        progress
    }
}
