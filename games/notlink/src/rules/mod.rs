//! The state of a run, and the order of its systems.

mod combat;
mod npc;
mod obstacles;
mod player;
mod tiles;

pub use combat::Sword;
pub use npc::Npc;
pub use player::{Facing, Player, Pose};

use crate::level::Level;
use crate::{ATTACK, Content, ROOM};
use quintet_core::{Buttons, Outcome, Rng, Start, TICK_RATE, Vec2};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Ticks from clearing a level to leaving it.
pub const VICTORY_LAP: u32 = 170;

/// Something that happened in a tick. `npc` and `thief` are NPCs' ids.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Event {
    Swing,
    EnemyHit { npc: u32, at: Vec2 },
    EnemyDied { at: Vec2 },
    PlayerHit { at: Vec2 },
    PlayerDied { at: Vec2 },
    HeartTaken { at: Vec2, thief: Option<u32> },
    Teleported { from: Vec2, to: Vec2 },
    Spotted { npc: u32 },
    Cleared,
    Entered,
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
    pub(crate) score: u64,
    pub(crate) outcome: Outcome,
    held: Buttons,
    rng: Rng,
}

/// Where the camera is centred: on the player, or on their room.
pub fn camera(player: Vec2, follow: bool) -> Vec2 {
    if follow { player } else { ((player / ROOM).floor() + 0.5) * ROOM }
}

impl NotLink {
    pub(crate) fn new(content: &Content, start: &Start) -> Self {
        let named = content.levels.get_key_value(&start.level);
        let (id, level) = named.or(content.levels.first_key_value()).expect("content has a level");
        Self::entering(id, level, Rng::new(start.seed))
    }

    fn entering(id: &str, level: &Level, rng: Rng) -> Self {
        Self {
            level: id.into(),
            ticks: 0,
            player: Player::new(&level.player),
            sword: None,
            npcs: (0..).zip(&level.npcs).map(|(id, plan)| Npc::new(id, plan)).collect(),
            taken: BTreeSet::new(),
            cleared_at: None,
            score: 0,
            outcome: Outcome::Playing,
            held: Buttons::NONE,
            rng,
        }
    }

    /// The level being played.
    pub fn level<'a>(&self, content: &'a Content) -> &'a Level {
        &content.levels[&self.level]
    }

    pub(crate) fn tick(&mut self, content: &Content, held: Buttons, events: &mut Vec<Event>) {
        let (level, tuning) = (self.level(content), &content.tuning);
        let pressed = held.since(std::mem::replace(&mut self.held, held));
        let crowd = self.crowd(level);

        self.run_down_timers();
        self.move_npcs(level, tuning, &crowd, events);
        self.player.steer(held, pressed);
        self.move_player(level, tuning, &crowd);
        self.swing(tuning, pressed.has(ATTACK), events);
        self.strike(content, events);
        self.touch_enemies(level, tuning, events);
        self.take_hearts(level, events);
        self.teleport(level, events);
        self.reach_goal(content, events);
    }

    fn reach_goal(&mut self, content: &Content, events: &mut Vec<Event>) {
        self.ticks += 1;
        match self.cleared_at {
            None if self.level(content).ends_when_clear && self.npcs.is_empty() => {
                let score = &content.tuning.score;
                self.score += score.par_seconds.saturating_sub((self.ticks / TICK_RATE).into()) * score.per_second;
                self.cleared_at = Some(self.ticks);
                events.push(Event::Cleared);
            }
            Some(at) if self.ticks >= at + VICTORY_LAP => match content.levels.iter().find(|(id, _)| **id > self.level)
            {
                Some((id, level)) => {
                    *self = Self { score: self.score, held: self.held, ..Self::entering(id, level, self.rng.clone()) };
                    events.push(Event::Entered);
                }
                None => self.outcome = Outcome::Won,
            },
            _ => {}
        }
    }
}
