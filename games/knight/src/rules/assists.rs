//! The assists: less damage, more time, and a way past whatever is in the way.

use super::{EnemyState, Event, Knight, Tick};
use crate::level::{Role, Thing};
use crate::{ASSIST_DAMAGE, ASSIST_TIME, Prize, Tuning};

impl Knight {
    /// What he loses to a hit, with the easier setting and the assist.
    pub(super) fn damage_taken(&self, mut damage: i32, tuning: &Tuning) -> i32 {
        if self.easy {
            damage = (damage as f32 * tuning.easy.damage).ceil() as i32;
        }
        if (self.previous_buttons | self.partner_buttons).has(ASSIST_DAMAGE) {
            damage = (damage as f32 * tuning.assist.damage).ceil() as i32;
        }
        damage
    }

    /// The assist multiplies the time that the player has to react by this.
    pub(super) fn assist_time_scale(&self, tuning: &Tuning) -> f32 {
        if (self.previous_buttons | self.partner_buttons).has(ASSIST_TIME) { tuning.assist.time } else { 1.0 }
    }

    /// Ends the fight that he is locked in. Anywhere else, takes him to the next shrine, or out of the map.
    pub(super) fn skip(&mut self, tick: &mut Tick) {
        self.hit_stop = 0;
        self.missiles.clear();
        let is_alive = self.leader().health > 0;
        if is_alive && self.has_fight_to_skip() {
            self.skip_fight(tick.tuning);
        } else if self.round.is_none() {
            if !is_alive {
                self.deaths += 1;
            }
            self.skip_ahead(tick);
        }
        tick.events.push(Event::Skipped);
    }

    fn has_fight_to_skip(&self) -> bool {
        self.enemies.iter().any(|enemy| enemy.is_fighting(self.arena))
    }

    /// His opponents fall, and drop no gold.
    fn skip_fight(&mut self, tuning: &Tuning) {
        for enemy in &mut self.enemies {
            if !enemy.is_fighting(self.arena) {
                continue;
            }
            enemy.health = 0;
            enemy.set_state(EnemyState::Dying);
            if tuning.enemies[enemy.kind].is_boss() {
                self.used.insert(enemy.id);
            }
        }
    }

    /// Shrines follow each other in the order of the map's file. He gets the relics that he skips.
    fn skip_ahead(&mut self, tick: &mut Tick) {
        let content = tick.content;
        let level = self.level(content);
        let shrines: Vec<&Thing> = level.all(Role::Shrine).collect();
        let last_index = shrines.iter().position(|shrine| Some(shrine.id) == self.last_shrine);
        let next_shrine = shrines.get(last_index.map_or(0, |index| index + 1));
        for thing in level.things.iter().take_while(|thing| next_shrine.is_none_or(|shrine| shrine.id != thing.id)) {
            if let Role::Prize { prize: prize @ Prize::Relic(_), .. } = thing.role
                && self.is_available(thing)
            {
                self.take_prize(thing, prize, tick);
            }
        }
        if let Some(shrine) = next_shrine {
            self.used.insert(shrine.id);
            self.last_shrine = Some(shrine.id);
            self.respawn(content);
            tick.events.push(Event::Respawned);
        } else if level.is_side_area {
            tick.passage = level.all(Role::Passage).next().map(|passage| passage.id);
            self.respawn(content);
            self.take_passage(tick);
        } else {
            let bosses = self.bosses_of_level(content);
            self.used.extend(bosses.map(|boss| boss.id));
            self.leave_level(tick);
        }
    }
}
