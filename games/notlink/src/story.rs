//! The names that `cutscenes.toml` and `collection.toml` use: moments, statistics, landmarks and figures.

use crate::catalog::{self, Look};
use crate::content::ADVENTURE;
use crate::level::{Level, Loot, ROOMS, Role};
use crate::view::portrait;
use crate::{Content, Event, NotLink, NotLinkView};
use quintet_core::draw::Figure;
use quintet_core::features::Story;
use quintet_core::journal::{DEATH, MET};
use quintet_core::{Journal, Outcome, Scene, Sheet, Vec2};

/// How often the room is searched for creatures.
const SCAN_TICKS: u32 = 20;
/// Villagers have two frames, of which the second is a blink.
const BLINK_PERIOD_TICKS: u32 = 200;
const BLINK_TICKS: u32 = 8;

/// The id in the collection of the creature that an NPC is. A plain NPC counts as the creature that it looks like.
fn creature_id(level: &Level, npc: u32) -> Option<String> {
    let spec = level.npcs.get(npc as usize)?;
    let kind = level.kind(spec.kind);
    match kind.look {
        _ if spec.enemy_type.is_some() => Some(kind.name.to_lowercase()),
        Look::Creature(walk) => walk.split('-').next().map(String::from),
        _ => None,
    }
}

impl NotLink {
    fn note_event(&self, level: &Level, event: &Event, journal: &mut Journal) {
        let room = level.rooms.get(&self.visit.room.to_array());
        match *event {
            Event::Swing => journal.note("swing"),
            Event::EnemyDied { npc, .. } => match creature_id(level, npc) {
                Some(id) => {
                    journal.note_first(MET, &id);
                    journal.note_of("kill", &id);
                }
                None => journal.note("kill"),
            },
            Event::BossDied { npc, .. } => journal.note_of("boss-fell", &creature_id(level, npc).unwrap_or_default()),
            Event::PlayerHit { .. } => journal.note("hurt"),
            Event::PlayerDied { .. } => {
                journal.note(DEATH);
                // Only an adventure stages a death. A plain level starts again at once.
                if !level.rooms.is_empty() {
                    journal.note("fell");
                }
            }
            Event::HeartTaken { thief: Some(_), .. } => journal.note("stolen"),
            Event::Spotted { .. } => journal.note("spotted"),
            Event::ShotParried(_) => journal.note("parry"),
            Event::ThicketCut(_) => journal.note("thicket"),
            Event::ChestOpened(_) => journal.note("chest"),
            Event::PulledToWaystone { .. } => journal.note("waystone"),
            Event::Spun(_) => journal.note("spin"),
            Event::RubbleCleared(_) => journal.note("rubble"),
            Event::LootGained { loot: Loot::Shard, .. } => journal.note_of("shard", &self.quest.shards.to_string()),
            Event::LootGained { loot, .. } if let Some(name) = catalog::tool_name(loot) => {
                journal.note_of("tool", &name)
            }
            Event::ChannelTurnedOn if let Some(room) = room => journal.note_of("solved", &room.id),
            Event::RoomEntered if let Some(room) = room => journal.note_of("room", &room.id),
            Event::Cleared => journal.note_of("cleared", &self.level),
            _ => {}
        }
    }

    fn note_creatures(&self, level: &Level, journal: &mut Journal) {
        for npc in self.npcs.iter().filter(|npc| ROOMS.at(npc.place.now) == self.visit.room) {
            if let Some(id) = creature_id(level, npc.id) {
                journal.note_first(MET, &id);
            }
        }
    }

    /// A boss makes its entrance once in a run, but each visit to its room is a new fight.
    fn note_boss(&self, level: &Level, journal: &mut Journal) {
        if let Some(id) = self.boss(level).and_then(|boss| creature_id(level, boss.id)) {
            journal.note_first("boss-met", &id);
            journal.note_of("boss-fight", &id);
        }
    }
}

impl Story for NotLink {
    fn note_moments(&self, content: &Content, events: &[Event], journal: &mut Journal) {
        // On this tick the level has changed, so the other events are about the one before.
        if events.contains(&Event::LevelEntered) {
            journal.note_of("level", &self.level);
            return;
        }
        let level = self.level(content);
        let is_first_tick = journal.count("level") == 0;
        if is_first_tick {
            journal.note_of("level", &self.level);
        }
        for event in events {
            self.note_event(level, event, journal);
        }
        let kills = events.iter().filter(|event| matches!(event, Event::EnemyDied { .. })).count();
        if kills > 1 {
            journal.note("double-kill");
        }
        if is_first_tick || events.contains(&Event::RoomEntered) {
            self.note_boss(level, journal);
        }
        if self.ticks.is_multiple_of(SCAN_TICKS) {
            self.note_creatures(level, journal);
        }
        if self.outcome == Outcome::Won && content.levels.contains_key(ADVENTURE) {
            journal.note_first("ending", if self.level == ADVENTURE { "star" } else { "trials" });
            if self.quest.is_second() {
                journal.note("second-quest");
            }
        }
    }

    fn statistic(&self, content: &Content, name: &str) -> Option<u64> {
        match name {
            "rooms" => Some(self.quest.visited.len() as u64),
            "coins" => Some(self.quest.coins.into()),
            "containers" => Some(self.quest.containers.into()),
            "treasures" => {
                let chests = self.level(content).things.iter().filter(|thing| matches!(thing.role, Role::Chest(..)));
                Some(chests.filter(|chest| self.quest.done.contains(&chest.id)).count() as u64)
            }
            _ => None,
        }
    }

    fn landmark(&self, content: &Content, view: &NotLinkView, scene: &Scene, name: &str) -> Option<Vec2> {
        let level = self.level(content);
        let in_world = match name {
            "player" => view.hero_position(self, content, scene),
            "boss" => self.boss(level).map(|boss| boss.place.blend(scene.blend)).or(view.fallen_boss_position())?,
            "goal" => level.things_in(self.visit.room).find(|thing| thing.role == Role::Goal)?.at(),
            _ => return None,
        };
        Some(in_world - view.camera(self, content, scene).min)
    }

    fn figure(content: &Content, sheet: &Sheet, name: &str, pose: &str, ticks: f32) -> Figure {
        if sheet.sprites.contains_key(&format!("{name}-{pose}")) {
            return Figure::of_sprite(sheet, name, pose, ticks);
        }
        let enemies = &content.tuning.enemies;
        let sprite = match (name, pose) {
            ("hero", "run") => "hero-right-run".to_owned(),
            ("hero", "side") => "hero-right-stand".to_owned(),
            ("hero", "back") => "hero-up-stand".to_owned(),
            ("hero", _) => "hero-down-stand".to_owned(),
            ("elder" | "merchant" | "baker" | "angler" | "knitter" | "kit" | "miner" | "hermit", _) => {
                let is_blinking = ticks as u32 % BLINK_PERIOD_TICKS >= BLINK_PERIOD_TICKS - BLINK_TICKS;
                return Figure(vec![sheet.frame(name, is_blinking.into()).at(Vec2::ZERO)]);
            }
            _ => match enemies.find(name) {
                Some(row) => portrait(sheet, &enemies[row]),
                None => name.to_owned(),
            },
        };
        Figure::of_sprite(sheet, &sprite, "", ticks)
    }
}
