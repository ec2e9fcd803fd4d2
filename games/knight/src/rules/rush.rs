//! The rush: every boss in turn, each in its own arena, against the clock. A death restarts the round, not the clock.

use super::{Event, Knight, Tick};
use crate::Content;
use crate::level::{Role, TILE, Thing, is_in_arena};
use quintet_core::{Vec2, vec2};

/// How far inside an arena a round begins.
const START_DEPTH: f32 = 3.0 * TILE;

impl Knight {
    pub(super) fn start_rush(&mut self, content: &Content) {
        self.round = Some(0);
        self.recount_gear(content);
        self.start_round(content);
    }

    /// The boss of this round.
    pub(crate) fn round_boss<'a>(&self, content: &'a Content) -> Option<&'a Thing> {
        content.thing(*content.bosses.get(self.round?)?)
    }

    /// Where this round begins: in the boss's arena, if it has one.
    pub(super) fn round_start(&self, content: &Content) -> Option<Vec2> {
        let boss = self.round_boss(content)?.foot();
        let arena = self.level(content).all(Role::Arena).find(|arena| is_in_arena(arena.area, boss))?;
        Some(vec2(arena.area.min.x + START_DEPTH, boss.y))
    }

    fn start_round(&mut self, content: &Content) {
        if let Some(boss) = self.round_boss(content) {
            self.change_map(boss.map());
        }
        self.respawn(content);
    }

    /// Goes on when the boss has finished falling.
    pub(super) fn finish_round(&mut self, round: usize, tick: &mut Tick) {
        let is_beaten = self.round_boss(tick.content).is_none_or(|boss| self.used.contains(&boss.id));
        if !is_beaten || !self.enemies.is_empty() {
            return;
        }
        self.round = Some(round + 1);
        self.won = round + 1 >= tick.content.bosses.len();
        if !self.won {
            self.start_round(tick.content);
            tick.events.push(Event::Arrived);
        }
    }
}
