//! The state of a run, and the order of its systems.

mod adapt;
mod assists;
mod attacks;
mod blocks;
mod bosses;
mod bubble;
mod combat;
mod enemies;
mod event;
mod jars;
mod joining;
mod light;
mod map;
mod moles;
mod npc;
mod obstacles;
mod partner;
mod player;
mod pods;
mod quest;
mod rooms;
mod shots;
mod spin;
mod switches;
mod things;
mod tiles;
mod tools;

pub use blocks::Block;
pub use combat::Sword;
pub use event::Event;
pub use jars::Jar;
pub use light::Mirror;
pub use npc::{Npc, NpcState};
pub use partner::Partner;
pub use player::{Facing, Player, Pose};
pub use pods::Pod;
pub use quest::{FINISHED, PIECES_IN_A_HEART, Quest};
pub use rooms::Visit;
pub use shots::Shot;
pub use spin::SPIN_TICKS;
pub use things::{Interaction, Refusal};
pub use tools::Kit;

use crate::content::{ADVENTURE, SECOND_QUEST};
use crate::level::{Level, ROOMS, Role};
use crate::{Content, Tuning};
use quintet_core::spatial_hash::SpatialHash;
use quintet_core::{Buttons, Outcome, Rng, Start, TICK_RATE};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use switches::LitCrystal;

/// Ticks from clearing a level to leaving it.
pub const VICTORY_TICKS: u32 = 170;
/// The largest time or score that is read from a saved game.
const MAX_SAVED_COUNT: u32 = 1_000_000_000;

/// A run of NotLink.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NotLink {
    /// The id of the level being played.
    pub level: String,
    /// Ticks since it began.
    pub ticks: u32,
    /// The first seat's player. While a system runs for the second, it is that one: see [`Partner`].
    pub player: Player,
    /// The sword, while it is out.
    pub sword: Option<Sword>,
    /// The living NPCs, in file order.
    pub npcs: Vec<Npc>,
    /// The ids of the tiles that are gone.
    pub taken: BTreeSet<u32>,
    /// The tick on which the level was cleared.
    pub cleared_at: Option<u32>,
    /// What the player has found and opened.
    pub quest: Quest,
    /// The state of the room that they are in.
    pub visit: Visit,
    /// The push blocks of the rooms that they have been in.
    pub blocks: Vec<Block>,
    /// Seeds and orbs.
    pub shots: Vec<Shot>,
    /// Whether the map is open, which pauses the game.
    pub map_open: bool,
    /// How often the player has died.
    pub deaths: u32,
    lit_crystals: Vec<LitCrystal>,
    /// Ticks until a tool works again. All four tools share this wait.
    pub(crate) lantern_ticks: u32,
    pub(crate) score: u64,
    pub(crate) outcome: Outcome,
    held: Buttons,
    rng: Rng,
    /// The player's tool, and what they are doing with it.
    #[serde(default)]
    pub kit: Kit,
    /// The other player, in a run for two.
    #[serde(default)]
    pub partner: Option<Partner>,
    /// The pods that have not yet burst.
    #[serde(default)]
    pub pods: Vec<Pod>,
    /// The jars that are in the air.
    #[serde(default)]
    pub jars: Vec<Jar>,
    /// Whether the tide is high.
    #[serde(default)]
    pub is_tide_high: bool,
}

/// What every system of a tick is given.
struct Tick<'a> {
    content: &'a Content,
    level: &'a Level,
    tuning: &'a Tuning,
    /// From [`NotLink::npc_grid`].
    npc_grid: &'a SpatialHash,
    /// The actions that were not held a tick ago: the player's in a system for one, and otherwise anybody's.
    pressed: Buttons,
    /// Multiplies the speed of enemies and their shots.
    pace: f32,
    events: &'a mut Vec<Event>,
}

impl NotLink {
    pub(crate) fn new(content: &Content, start: &Start) -> Self {
        let adventure = content.levels.get_key_value(ADVENTURE);
        let default = if start.mode.is_empty() || start.mode == SECOND_QUEST { adventure } else { None };
        let chosen = content.levels.get_key_value(&start.level).or(default);
        let (id, level) = chosen.or(content.levels.first_key_value()).expect("content has a level");
        let saved = |name| start.progress.count(name, MAX_SAVED_COUNT);
        let mut quest = Quest::load(&start.progress, level);
        if start.mode == SECOND_QUEST && quest.moved.is_empty() {
            quest.begin_second(level, start.seed);
        }
        let mut game = Self::start_level(id, level, quest, Rng::new(start.seed), start.seats > 1);
        game.ticks = saved("ticks");
        game.score = saved("score").into();
        game.return_to_joined_room(&start.progress, level);
        game
    }

    fn start_level(id: &str, level: &Level, quest: Quest, rng: Rng, has_partner: bool) -> Self {
        let living = (0..).zip(&level.npcs).filter(|(_, spec)| !quest.done.contains(&spec.id));
        let mut game = Self {
            level: id.into(),
            ticks: 0,
            player: Player::new(level.player.start, 1),
            sword: None,
            npcs: living.map(|(id, spec)| Npc::new(id, spec)).collect(),
            taken: BTreeSet::new(),
            cleared_at: None,
            kit: Kit::for_quest(&quest),
            partner: has_partner.then(|| Partner::new(Kit::for_quest(&quest))),
            pods: Vec::new(),
            jars: Vec::new(),
            is_tide_high: false,
            quest,
            visit: Visit::default(),
            blocks: Vec::new(),
            shots: Vec::new(),
            map_open: false,
            deaths: 0,
            lit_crystals: Vec::new(),
            lantern_ticks: 0,
            score: 0,
            outcome: Outcome::Playing,
            held: Buttons::NONE,
            rng,
        };
        game.respawn(level);
        game.enter_room(level);
        game
    }

    /// The start of a run, with the blocks of every room in place and every trap open. The editor shows this.
    pub fn laid_out(content: &Content, start: &Start) -> Self {
        let mut game = Self::new(content, start);
        let blocks = game.level(content).things.iter().filter(|thing| thing.role == Role::Block);
        game.blocks = blocks.map(Block::new).collect();
        game
    }

    /// The level being played.
    pub fn level<'a>(&self, content: &'a Content) -> &'a Level {
        &content.levels[&self.level]
    }

    /// The index of a living NPC in `npcs`, or else the index at which it would be inserted.
    pub(crate) fn npc_index(&self, id: u32) -> Result<usize, usize> {
        self.npcs.binary_search_by_key(&id, |npc| npc.id)
    }

    /// The kinds of NPC of which one is dead.
    pub(crate) fn defeated<'a>(&self, level: &'a Level) -> BTreeSet<&'a str> {
        let dead = (0..).zip(&level.npcs).filter(|(id, _)| self.npc_index(*id).is_err());
        dead.map(|(_, spec)| level.kind(spec.kind).name.as_str()).collect()
    }

    /// The boss in the player's room.
    pub fn boss(&self, level: &Level) -> Option<&Npc> {
        let is_here = |npc: &&Npc| ROOMS.at(npc.spec(level).home) == self.visit.room;
        self.npcs.iter().filter(|npc| npc.spec(level).is_boss()).find(is_here)
    }

    pub(crate) fn tick(&mut self, content: &Content, held: [Buttons; 2], events: &mut Vec<Event>) {
        let level = self.level(content);
        let pressed = self.read_buttons(held);
        // `autosave` must see only the events of this tick.
        let mut new_events = Vec::new();
        let pace = self.enemy_pace(&content.tuning);
        let npc_grid = self.npc_grid(level, pace);
        let tick = &mut Tick {
            content,
            level,
            tuning: &content.tuning,
            npc_grid: &npc_grid,
            pressed,
            pace,
            events: &mut new_events,
        };
        let is_paused = self.update_map(tick);
        if !is_paused {
            self.each_player(tick, |game, _| game.count_down_timers());
            self.move_npcs(tick);
            self.each_player(tick, Self::move_player);
            self.slide_blocks();
            self.each_player(tick, Self::act);
            self.move_shots(tick);
            self.move_pods(tick);
            self.move_jars(tick);
            self.each_player(tick, Self::touch);
            self.skip(tick);
            self.each_player(tick, Self::change_room);
            self.shine_sunbeams(tick);
            self.update_moles(tick);
            self.count_down_crystals();
            self.update_alarm(tick);
            self.update_switches(tick);
            self.each_player(tick, Self::close_traps);
            self.autosave(level, tick.events);
            self.ticks += 1;
            self.check_victory(tick);
        }
        events.append(&mut new_events);
    }

    /// What a player does with their hands.
    fn act(&mut self, tick: &mut Tick) {
        self.choose_tool(tick);
        self.push_blocks(tick);
        self.start_swing(tick);
        self.charge_spin(tick);
        // This comes first, so that the blow that fells an enemy does not also send away the pod that it leaves.
        self.strike_pods(tick);
        self.hit_enemies(tick);
        self.hit_things(tick);
    }

    /// What a player runs into or uses.
    fn touch(&mut self, tick: &mut Tick) {
        self.touch_enemies(tick);
        self.take_hearts(tick);
        self.teleport(tick);
        self.touch_things(tick);
        self.rest_at_camp(tick);
        self.interact(tick);
    }

    /// Marks the level as cleared, and awards some points and a bonus for each second under par.
    fn clear_level(&mut self, points: u64, par_seconds: u64, Tick { tuning, events, .. }: &mut Tick) {
        if self.cleared_at.is_none() {
            let spare_seconds = par_seconds.saturating_sub((self.ticks / TICK_RATE).into());
            self.score += points + spare_seconds * tuning.score.per_second;
            self.cleared_at = Some(self.ticks);
            events.push(Event::Cleared);
        }
    }

    fn check_victory(&mut self, tick: &mut Tick) {
        if tick.level.ends_when_clear && self.npcs.is_empty() {
            self.clear_level(0, tick.tuning.score.par_seconds, tick);
        }
        if self.cleared_at.is_some_and(|at| self.ticks >= at + VICTORY_TICKS) {
            match tick.content.levels.iter().find(|(id, _)| **id > self.level && *id != ADVENTURE) {
                Some((id, level)) => {
                    *self = Self {
                        score: self.score,
                        held: self.held,
                        ..Self::start_level(id, level, Quest::default(), self.rng.clone(), self.partner.is_some())
                    };
                    tick.events.push(Event::LevelEntered);
                }
                None => self.outcome = Outcome::Won,
            }
        }
    }
}
