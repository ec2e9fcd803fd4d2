//! A merchant's stall: what is for sale, and how a player buys it.

use crate::level::{Role, TILE, Thing};
use crate::{Content, INTERACT, Knight, LEFT, MAP, Prize, RIGHT, Ware};
use quintet_core::{Buttons, Message, Vec2, Words, message, vec2};

/// He is at a stall inside a box of this size, which stands where the merchant does.
const COUNTER_SIZE: Vec2 = vec2(4.0 * TILE, 2.0 * TILE);
/// A merchant sells the wares that are this near to him, in px.
const STALL_RANGE: f32 = 20.0 * TILE;
/// A walk to a ware is given up after this many ticks.
const MAX_WALK_TICKS: usize = 300;

/// What something for sale is.
pub fn describe(thing: &Thing, words: &Words) -> Message {
    match thing.role {
        Role::Ware { ware: Ware::Owl, .. } => message!("ware-owl"),
        Role::Ware { ware: Ware::Vigour, .. } => message!("ware-vigour"),
        Role::Ware { ware: Ware::Edge, .. } => message!("ware-edge"),
        Role::Ware { ware: Ware::Wind, .. } => message!("ware-wind"),
        Role::Ware { ware: Ware::Flask, .. } => message!("ware-flask"),
        Role::Prize { prize: Prize::Charm, .. } => {
            let about = thing.charm_description();
            message!("ware-charm", name = words.title("charm", &thing.name), about = about)
        }
        Role::Prize { prize: Prize::Clasp, .. } => message!("ware-clasp"),
        _ => thing.title(),
    }
}

/// The name of a ware's sprite.
pub fn sprite_of(ware: Ware) -> &'static str {
    match ware {
        Ware::Owl => "owl",
        Ware::Vigour => "icon-vigour",
        Ware::Edge => "icon-edge",
        Ware::Wind => "icon-wind",
        Ware::Flask => "flask",
    }
}

impl Knight {
    /// What the merchant that he stands at has left, from left to right.
    pub(crate) fn stock<'a>(&self, content: &'a Content) -> Vec<&'a Thing> {
        let level = self.level(content);
        let mut merchants = level.all(Role::Prop("merchant"));
        let Some(merchant) = merchants.find(|it| it.bounds(COUNTER_SIZE).overlaps(self.hero.bounds())) else {
            return Vec::new();
        };
        let is_on_offer = |thing: &&Thing| {
            thing.role.price().is_some()
                && thing.foot().distance(merchant.foot()) < STALL_RANGE
                && self.is_available(thing)
        };
        let mut wares: Vec<_> = level.things.iter().filter(is_on_offer).collect();
        wares.sort_by(|a, b| a.foot().x.total_cmp(&b.foot().x));
        wares
    }

    /// The buttons, one set for each tick, that shut the open book, walk to a ware and buy it.
    ///
    /// They are found by playing them on a copy of the game. There are none if a walk does not get him the ware.
    pub(crate) fn way_to_buy(&self, ware: &Thing, content: &Content) -> Option<Vec<Buttons>> {
        if ware.role.price()? > self.gold {
            return None;
        }
        let mut trial = self.alone();
        let mut played = Vec::new();
        let mut events = Vec::new();
        while played.len() < MAX_WALK_TICKS {
            let buttons = match trial.book {
                Some(_) if played.is_empty() => Buttons::NONE,
                Some(_) => MAP,
                None if trial.thing_in_reach(content) == Some(ware) => INTERACT,
                None if trial.hero.feet.now.x < ware.foot().x => RIGHT,
                None => LEFT,
            };
            trial.tick(content, [buttons, Buttons::NONE], &mut events);
            played.push(buttons);
            if trial.hero.health < self.hero.health {
                return None;
            }
            if buttons == INTERACT {
                return trial.used.contains(&ware.id).then_some(played);
            }
        }
        None
    }
}
