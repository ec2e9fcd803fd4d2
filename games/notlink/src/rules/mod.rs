//! The state of a run, and the order of its systems.

mod adapt;
mod bosses;
mod breeds;
mod combat;
mod npc;
mod obstacles;
mod player;
mod quest;
mod switches;
mod things;
mod tiles;

pub use breeds::{Mood, Shot};
pub use combat::Sword;
pub use npc::Npc;
pub use player::{Facing, Player, Pose};
pub use quest::Quest;
pub use things::{Block, Visit};

use crate::content::ADVENTURE;
use crate::level::{Breed, Level, Loot, Mark, ROOMS};
use crate::{ATTACK, Content, MAP, Tuning};
use quintet_core::geometry::Track;
use quintet_core::grid::Grid;
use quintet_core::{Buttons, Outcome, Progress, Rng, Start, TICK_RATE, Vec2};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Ticks from clearing a level to leaving it.
pub const VICTORY_LAP: u32 = 170;

/// Something that happened in a tick. `npc` and `thief` are NPCs' ids.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Event {
    Swing,
    EnemyHit {
        npc: u32,
        at: Vec2,
    },
    EnemyDied {
        at: Vec2,
    },
    PlayerHit {
        at: Vec2,
    },
    PlayerDied {
        at: Vec2,
    },
    HeartTaken {
        at: Vec2,
        thief: Option<u32>,
    },
    Teleported {
        from: Vec2,
        to: Vec2,
    },
    Spotted {
        npc: u32,
    },
    Cleared,
    Entered,
    RoomEntered,
    Gained {
        loot: Loot,
        at: Vec2,
    },
    Bounty(Vec2),
    Opened(Vec2),
    Bought,
    /// A door with no key, or a ware with too few coins.
    Locked(Vec2),
    Unlocked(Vec2),
    Cut(Vec2),
    Pushed(Vec2),
    Switched(Vec2),
    /// A channel came on.
    Solved,
    /// A gate or a trap rose or fell, or a chest appeared.
    Moved(Vec2),
    Rested(Vec2),
    Shone {
        from: Vec2,
        to: Vec2,
    },
    Blinked {
        from: Vec2,
        to: Vec2,
    },
    Dazzled(Vec2),
    Braced(Breed),
    Spat(Vec2),
    Parried(Vec2),
    Fizzled(Vec2),
    Clanked(Vec2),
    Crashed(Vec2),
    Landed(Vec2),
    Beamed {
        from: Vec2,
        to: Vec2,
        hit: bool,
    },
    BossDied(Vec2),
    /// The map was opened or closed.
    Folded,
    Saved(Progress),
}

/// A run of NotLink.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NotLink {
    /// The id of the level being played.
    pub level: String,
    /// Ticks since it began.
    pub ticks: u32,
    /// The player.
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
    /// Whether the map is open, which holds the world still.
    pub map_open: bool,
    /// How often the player has died.
    pub deaths: u32,
    /// The crystals that are lit, each with the ticks that it has left.
    lit: Vec<(Mark, u32)>,
    /// Ticks until the lantern works again.
    pub(crate) lantern_ticks: u32,
    pub(crate) score: u64,
    pub(crate) outcome: Outcome,
    held: Buttons,
    rng: Rng,
}

/// Where the camera is centred: on the player, or on their room.
pub fn camera(player: Vec2, follow: bool) -> Vec2 {
    if follow { player } else { ROOMS.center(ROOMS.at(player)) }
}

/// What every system of a tick is given.
struct Tick<'a> {
    content: &'a Content,
    level: &'a Level,
    tuning: &'a Tuning,
    /// From [`NotLink::crowd`].
    crowd: &'a Grid,
    /// The actions that were not held a tick ago.
    pressed: Buttons,
    events: &'a mut Vec<Event>,
}

impl NotLink {
    pub(crate) fn new(content: &Content, start: &Start) -> Self {
        let usual = content.levels.get_key_value(ADVENTURE).filter(|_| start.mode.is_empty());
        let named = content.levels.get_key_value(&start.level).or(usual);
        let (id, level) = named.or(content.levels.first_key_value()).expect("content has a level");
        let saved = |name| start.progress.count(name, 1_000_000_000);
        Self {
            ticks: saved("ticks"),
            score: saved("score").into(),
            ..Self::entering(id, level, Quest::load(&start.progress), Rng::new(start.seed))
        }
    }

    fn entering(id: &str, level: &Level, quest: Quest, rng: Rng) -> Self {
        let living = (0..).zip(&level.npcs).filter(|(_, plan)| !quest.done.contains(&quest::boss_mark(plan.home)));
        let mut game = Self {
            level: id.into(),
            ticks: 0,
            player: Player::new(level.player.start, 1),
            sword: None,
            npcs: living.map(|(id, plan)| Npc::new(id, plan)).collect(),
            taken: BTreeSet::new(),
            cleared_at: None,
            quest,
            visit: Visit::default(),
            blocks: Vec::new(),
            shots: Vec::new(),
            map_open: false,
            deaths: 0,
            lit: Vec::new(),
            lantern_ticks: 0,
            score: 0,
            outcome: Outcome::Playing,
            held: Buttons::NONE,
            rng,
        };
        game.wake(level);
        game.enter_room(level);
        game
    }

    /// The start of a run, with the blocks of every room in place and every trap open, to be looked at.
    pub fn laid_out(content: &Content, start: &Start) -> Self {
        let mut game = Self::new(content, start);
        let blocks = game.level(content).things.iter().filter(|thing| thing.role == crate::level::Role::Block);
        game.blocks = blocks.map(|thing| Block { cell: thing.cell, place: Track::at(thing.at()) }).collect();
        game
    }

    /// The level being played.
    pub fn level<'a>(&self, content: &'a Content) -> &'a Level {
        &content.levels[&self.level]
    }

    /// The boss in the player's room.
    pub fn boss(&self, level: &Level) -> Option<&Npc> {
        let is_here = |npc: &&Npc| ROOMS.at(npc.plan(level).home) == self.visit.room;
        self.npcs.iter().filter(|npc| npc.plan(level).breed.is_some_and(Breed::is_boss)).find(is_here)
    }

    pub(crate) fn tick(&mut self, content: &Content, held: Buttons, events: &mut Vec<Event>) {
        let level = self.level(content);
        let pressed = held.since(std::mem::replace(&mut self.held, held));
        let mut happened = Vec::new();
        let crowd = self.crowd(level);
        let tick = &mut Tick { content, level, tuning: &content.tuning, crowd: &crowd, pressed, events: &mut happened };
        if !self.read_map(tick) {
            self.run_down_timers();
            self.move_npcs(tick);
            self.player.steer(held, pressed);
            self.move_player(tick);
            self.push_blocks(tick);
            self.swing(tick);
            self.strike(tick);
            self.cut(tick);
            self.move_shots(tick);
            self.touch_enemies(tick);
            self.take_hearts(tick);
            self.teleport(tick);
            self.touch_things(tick);
            self.use_things(tick);
            self.change_room(tick);
            self.work_switches(tick);
            self.spring_traps(tick);
            self.save(tick.events);
            self.reach_goal(tick);
        }
        events.append(&mut happened);
    }

    /// Returns whether the map is open. From it, the attack button goes back to camp, so nobody is ever stuck.
    fn read_map(&mut self, Tick { level, pressed, events, .. }: &mut Tick) -> bool {
        let (was_open, goes_home) = (self.map_open, self.map_open && pressed.has(ATTACK));
        if goes_home {
            let from = self.player.place.now;
            self.wake(level);
            self.enter_room(level);
            events.push(Event::Teleported { from, to: self.player.place.now });
        }
        self.map_open ^= goes_home || pressed.has(MAP) && !level.rooms.is_empty();
        events.extend((self.map_open != was_open).then_some(Event::Folded));
        if self.map_open {
            let others =
                self.npcs.iter_mut().map(|npc| &mut npc.place).chain(self.shots.iter_mut().map(|shot| &mut shot.place));
            others.chain([&mut self.player.place]).for_each(Track::halt);
        }
        was_open || self.map_open
    }

    /// Begins the victory lap, with some points and a bonus for each second under par.
    fn finish(&mut self, points: u64, par: u64, Tick { tuning, events, .. }: &mut Tick) {
        if self.cleared_at.is_none() {
            self.score += points + par.saturating_sub((self.ticks / TICK_RATE).into()) * tuning.score.per_second;
            self.cleared_at = Some(self.ticks);
            events.push(Event::Cleared);
        }
    }

    fn reach_goal(&mut self, tick: &mut Tick) {
        self.ticks += 1;
        if tick.level.ends_when_clear && self.npcs.is_empty() {
            self.finish(0, tick.tuning.score.par_seconds, tick);
        }
        if self.cleared_at.is_some_and(|at| self.ticks >= at + VICTORY_LAP) {
            match tick.content.levels.iter().find(|(id, _)| **id > self.level && *id != ADVENTURE) {
                Some((id, level)) => {
                    *self = Self {
                        score: self.score,
                        held: self.held,
                        ..Self::entering(id, level, Quest::default(), self.rng.clone())
                    };
                    tick.events.push(Event::Entered);
                }
                None => self.outcome = Outcome::Won,
            }
        }
    }
}
