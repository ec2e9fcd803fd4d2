//! Two knights. Every rule is written for `hero`, so the second changes places with him for his own turn.

use super::{Event, Hero, Knight, Tick};
use crate::Content;
use crate::animator::Motion;
use quintet_core::geometry::Track;
use quintet_core::{Least, Vec2, ticks, vec2};
use std::borrow::Cow;
use std::mem::swap;

/// How far apart two knights appear, in px.
const SPAWN_GAP: f32 = 56.0;

impl Knight {
    /// The knights, in the order of their seats.
    pub fn knights(&self) -> impl Iterator<Item = &Hero> {
        [&self.hero].into_iter().chain(&self.partner)
    }

    pub(super) fn knights_mut(&mut self) -> impl Iterator<Item = &mut Hero> {
        [&mut self.hero].into_iter().chain(&mut self.partner)
    }

    /// The knight that the camera stays with: the first who is alive.
    pub fn leader(&self) -> &Hero {
        self.knights().find(|hero| hero.health > 0).unwrap_or(&self.hero)
    }

    /// The living knight who is nearest to a point. Enemies go for him.
    pub(super) fn nearest_knight(&self, point: Vec2) -> &Hero {
        let living = self.knights().filter(|hero| hero.health > 0);
        living.least(|hero| hero.feet.now.distance_squared(point)).unwrap_or(&self.hero)
    }

    /// Makes the second knight the `hero`, or changes them back.
    pub(crate) fn swap_knights(&mut self) {
        if let Some(partner) = &mut self.partner {
            swap(&mut self.hero, partner);
            swap(&mut self.previous_buttons, &mut self.partner_buttons);
        }
    }

    /// The game with a seat's knight as the `hero`.
    pub(crate) fn seen_from(&self, seat: usize) -> Cow<'_, Self> {
        let mut game = Cow::Borrowed(self);
        if seat > 0 {
            game.to_mut().swap_knights();
        }
        game
    }

    /// A copy for trying out moves, with the `hero` and nothing that could get in his way.
    pub(crate) fn alone(&self) -> Self {
        let mut copy = Self { partner: None, enemies: Vec::new(), arena: None, round: None, ..self.clone() };
        copy.seen.clear();
        copy.hero.invulnerable_ticks = 0;
        copy.missiles.retain(|missile| missile.kind.is_column());
        copy
    }

    /// Runs a system for the first knight, and then for the second.
    pub(super) fn for_each_knight(&mut self, tick: &mut Tick, mut system: impl FnMut(&mut Self, &mut Tick)) {
        system(self, tick);
        if self.partner.is_none() {
            return;
        }
        let change_places = |game: &mut Self, tick: &mut Tick| {
            game.swap_knights();
            swap(&mut tick.held, &mut tick.partner_held);
            swap(&mut tick.pressed, &mut tick.partner_pressed);
        };
        let first_event = tick.events.len();
        change_places(self, tick);
        system(self, tick);
        change_places(self, tick);
        let events = tick.events.split_off(first_event);
        tick.events.extend(events.into_iter().map(|event| Event::OfPartner(Box::new(event))));
    }

    /// Moves the second knight a step to the left if there is floor, so that both can be seen when they appear.
    pub(super) fn set_knights_apart(&mut self, content: &Content) {
        let Some(partner) = &self.partner else { return };
        let step = self.sweep(content, partner.bounds(), Vec2::NEG_X * SPAWN_GAP, true);
        let feet = partner.feet.now + step;
        if self.is_floor(content, feet) {
            self.partner = Some(Hero { grounded: partner.grounded, ..Hero::new(feet) });
        }
    }

    /// They share one view and one side of every gate, and a fallen knight gets up beside the other.
    pub(super) fn keep_pair_together(&mut self, tick: &mut Tick) {
        let Some(partner) = &self.partner else { return };
        let is_left_behind = (partner.feet.now - self.hero.feet.now).abs().cmpgt(tick.tuning.pair.leash).any();
        if is_left_behind && self.arena.is_none() && self.hero.health > 0 && partner.health > 0 {
            self.swap_knights();
            if self.join_partner(tick) {
                tick.events.push(Event::OfPartner(Box::new(Event::Rejoined)));
            }
            self.swap_knights();
        }
        self.for_each_knight(tick, Self::rejoin);
    }

    fn rejoin(&mut self, tick: &mut Tick) {
        let tuning = tick.tuning;
        let Some(other) = self.partner.as_ref().filter(|other| other.health > 0) else { return };
        // A knight who is partly in a gate as it shuts is not inside.
        let is_inside = |hero: &Hero| {
            let margin = vec2(1.0 - hero.bounds().size().x / 2.0, 1.0);
            self.arena.is_none_or(|arena| arena.grown_by(margin).contains(hero.feet.now))
        };
        let animator = self.hero.animator;
        if self.hero.health > 0 && !is_inside(&self.hero) && is_inside(other) {
            self.hero.feet = Track::at(other.feet.now);
            self.hero.height = other.height;
            self.hero.safe_ground = other.feet.now;
            tick.events.push(Event::Rejoined);
        } else if animator.motion == Motion::Death
            && animator.ticks > ticks(tuning.pair.revive)
            && self.join_partner(tick)
        {
            let health = self.gear.max_health(tuning) as f32 * tuning.pair.revived_health;
            self.hero.health = health.ceil() as i32;
            self.deaths += 1;
            tick.events.push(Event::Rejoined);
        }
    }

    /// Puts him where the other knight is, if that one stands on safe ground. Returns whether he was moved.
    fn join_partner(&mut self, tick: &Tick) -> bool {
        let Some(other) = self.partner.as_ref().filter(|other| other.feet.now == other.safe_ground) else {
            return false;
        };
        let Hero { health, stamina, flasks, .. } = self.hero;
        let invulnerable_ticks = ticks(tick.tuning.knight.safe);
        self.hero =
            Hero { health, stamina, flasks, invulnerable_ticks, height: other.height, ..Hero::new(other.feet.now) };
        true
    }
}
