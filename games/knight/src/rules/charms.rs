//! Wearing charms, and what they do to his blows, his dodges and his wounds.

use super::{Event, Knight, Missile, Stunt, Tick};
use crate::animator::Motion;
use crate::level::{Role, Thing};
use crate::{Content, Effect, MissileKind, Prize, Tuning};
use quintet_core::{Rect, Vec2, ticks, vec2};

/// In px/s.
pub(super) const CRESCENT_SPEED: f32 = 900.0;
/// Thorns hurt the enemies in a box of this size round him.
const THORN_AREA: Vec2 = vec2(560.0, 360.0);

impl Knight {
    /// The charms that he owns, in the order of the maps.
    pub fn owned_charms<'a>(&self, content: &'a Content) -> Vec<&'a Thing> {
        let is_charm = |thing: &&Thing| matches!(thing.role, Role::Prize { prize: Prize::Charm, .. });
        content.things().filter(is_charm).filter(|thing| self.used.contains(&thing.id)).collect()
    }

    /// The slots that his charms fill.
    pub fn filled_slots(&self, content: &Content) -> u32 {
        let worn = self.gear.worn.iter().filter_map(|&id| content.charm(content.thing(id)?));
        worn.map(|row| row.slots).sum()
    }

    /// Puts a charm on, if there is room for it. Returns whether he did.
    pub(super) fn wear(&mut self, charm: &Thing, content: &Content) -> bool {
        let Some(row) = content.charm(charm) else { return false };
        let fits = self.filled_slots(content) + row.slots <= self.gear.slots(&content.tuning);
        if fits {
            self.gear.worn.insert(charm.id);
            self.recount_gear(content);
        }
        fits
    }

    /// For a short time, his next blow does this share more damage.
    pub(super) fn grant_bonus(&mut self, share: f32, tuning: &Tuning) {
        self.hero.bonus = share;
        self.hero.bonus_ticks = ticks(tuning.world.bonus_time);
    }

    /// What a blow that lands takes from an enemy. This spends his bonus, and the coin of a golden blow.
    pub(super) fn blow_damage(&mut self, damage: i32, tuning: &Tuning) -> i32 {
        let effects = self.gear.effects;
        let mut factor = 1.0;
        if std::mem::take(&mut self.hero.bonus_ticks) > 0 {
            factor += self.hero.bonus;
        }
        if self.hero.health as f32 <= self.gear.max_health(tuning) as f32 * tuning.world.low_health {
            factor += effects[Effect::Fury];
        }
        if !self.hero.grounded {
            factor += effects[Effect::Aerial];
        }
        if effects[Effect::GoldenBlows] > 0.0 && self.gold > 0 {
            self.gold -= 1;
            factor += effects[Effect::GoldenBlows];
        }
        (self.gear.upgraded_damage(damage, tuning) as f32 * factor) as i32
    }

    /// What charms add to the combo's last blow as it is swung.
    pub(super) fn throw_crescent(&mut self) {
        let damage = self.gear.effects[Effect::Crescent] as i32;
        if damage > 0 && self.hero.animator.motion == Motion::Attack3 {
            let velocity = Vec2::X * self.hero.animator.facing() * CRESCENT_SPEED;
            self.missiles.push(Missile::new(MissileKind::Crescent, self.hero.bounds().center(), velocity, damage));
        }
    }

    /// A heavy blow that lands gives health back.
    pub(super) fn leech(&mut self, tuning: &Tuning) {
        let gain = self.gear.effects[Effect::Leech] as i32;
        if gain > 0 {
            self.hero.health = (self.hero.health + gain).min(self.gear.max_health(tuning));
        }
    }

    /// A roll or a dash cuts each enemy that it goes through, once.
    pub(super) fn cut_in_passing(&mut self, tick: &mut Tick) {
        let is_passing = self.hero.animator.motion == Motion::Roll || matches!(self.hero.stunt, Stunt::Dash(_));
        if is_passing {
            self.cut_enemies_in(self.hero.bounds(), Effect::CuttingRoll, tick);
        }
    }

    /// A wound hurts all that are near him.
    pub(super) fn shed_thorns(&mut self, tick: &mut Tick) {
        if std::mem::take(&mut self.hero.owes_thorns) && self.gear.effects[Effect::Thorns] > 0.0 {
            self.hero.enemies_hit.clear();
            self.cut_enemies_in(Rect::around(self.hero.bounds().center(), THORN_AREA), Effect::Thorns, tick);
        }
    }

    fn cut_enemies_in(&mut self, area: Rect, effect: Effect, tick: &mut Tick) {
        let damage = self.gear.effects[effect] as i32;
        if damage == 0 {
            return;
        }
        for index in 0..self.enemies.len() {
            let enemy = &self.enemies[index];
            let body = enemy.bounds(tick.tuning);
            if enemy.health > 0 && body.overlaps(area) && !self.hero.enemies_hit.contains(&enemy.id) {
                self.hero.enemies_hit.push(enemy.id);
                self.damage_enemy(index, damage, body.center(), false, tick);
            }
        }
    }

    /// An attack that he dodges strengthens his next blow, and refills his stamina.
    pub(super) fn reward_dodge(&mut self, tick: &mut Tick) {
        let share = self.gear.effects[Effect::Riposte];
        if share > 0.0 && self.hero.bonus_ticks == 0 {
            self.grant_bonus(share, tick.tuning);
            self.hero.stamina = self.gear.max_stamina(tick.tuning);
            tick.events.push(Event::Riposted);
        }
    }

    /// Lets a charm take a hit in his place, if one is ready. Returns whether it did.
    pub(super) fn ward_off(&mut self, tick: &mut Tick) -> bool {
        let seconds = self.gear.effects[Effect::Ward];
        let is_ready = seconds > 0.0 && self.hero.ward_cooldown == 0;
        if is_ready {
            self.hero.ward_cooldown = ticks(seconds);
            self.hero.invulnerable_ticks = ticks(tick.tuning.knight.safe);
            tick.events.push(Event::Warded);
        }
        is_ready
    }
}
