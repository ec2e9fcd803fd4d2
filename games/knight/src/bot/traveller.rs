//! The bot between fights. It runs errands: it follows a route, and then buys, pulls, enters or travels.

use super::distance_field::{DistanceField, ReverseGraph};
use super::errand::{self, Errand};
use super::route::{self, PlannedTick};
use crate::level::{Role, Thing};
use crate::{Book, Content, INTERACT, JUMP, Knight, LEFT, MAP, Moves, Page, RIGHT, ROLL};
use quintet_core::{Buttons, Vec2};
use std::collections::{BTreeSet, VecDeque};

/// The bot drops its plan when the knight is this far from where the plan expects him, on the ground and in the air.
const MAX_DRIFT: f32 = 40.0;
const MAX_AIR_DRIFT: f32 = 28.0;
/// A move of more than this in one tick means that he has been put somewhere else.
const TELEPORT_DISTANCE: f32 = 120.0;
/// Ticks for which the bot waits when it finds no route.
const RETRY_TICKS: usize = 60;
/// It gives up a secret after it has been put back this often on the way.
const MAX_SETBACKS: u32 = 8;
/// It presses a button for a thing or in the book once in this many ticks, so that a slow finger cannot overshoot.
const TAP_PERIOD: u32 = 12;
const TAP_TICKS: u32 = 4;

#[derive(Clone, Debug, Default)]
pub struct Traveller {
    errand: Option<(Errand, DistanceField)>,
    graph: ReverseGraph,
    plan: VecDeque<PlannedTick>,
    /// The ids of the goals that it has found no route to with these `moves`.
    given_up: BTreeSet<u32>,
    moves: Moves,
    /// The goal that he was last put back on the way to, and how often.
    setback_goal: u32,
    setbacks: u32,
    /// His map and his feet a tick ago.
    last_place: (usize, Vec2),
    /// Whether it has nothing that it can reach, and so goes back to its last shrine.
    is_lost: bool,
    ticks: u32,
}

impl Traveller {
    /// Drops what is no longer true. Call it once each tick.
    pub fn observe(&mut self, game: &Knight, content: &Content) {
        self.ticks += 1;
        let hero = &game.hero;
        let (map, feet) = std::mem::replace(&mut self.last_place, (game.level_index, hero.feet.now));
        if self.moves != game.gear.moves {
            self.moves = game.gear.moves;
            self.given_up.clear();
            self.errand = None;
        }
        if map != game.level_index || feet.distance(hero.feet.now) > TELEPORT_DISTANCE {
            self.count_setback(content);
            self.errand = None;
            self.is_lost = false;
            self.plan.clear();
        }
        let is_open = |goal: &Thing| game.is_available(goal) && goal.role.price() <= Some(game.gold);
        self.errand.take_if(|(errand, _)| !content.thing(errand.goal).is_some_and(is_open));
        let max_drift = if hero.grounded { MAX_DRIFT } else { MAX_AIR_DRIFT };
        if self.plan.front().is_some_and(|next| next.feet.distance(hero.feet.now) > max_drift) {
            self.plan.clear();
            if !hero.grounded && hero.is_free() {
                self.recover_in_air(game, content);
            }
        }
        if hero.health == 0 {
            self.plan.clear();
        }
    }

    fn count_setback(&mut self, content: &Content) {
        let Some((Errand { goal, .. }, _)) = self.errand else { return };
        self.setbacks = if self.setback_goal == goal { self.setbacks + 1 } else { 1 };
        self.setback_goal = goal;
        if self.setbacks > MAX_SETBACKS && content.thing(goal).is_some_and(|thing| thing.role.is_secret()) {
            self.given_up.insert(goal);
        }
    }

    fn recover_in_air(&mut self, game: &Knight, content: &Content) {
        if let Some((_, field)) = &self.errand {
            self.plan = route::plan(game, content, field).unwrap_or_default();
        }
    }

    /// Stopping in the middle of a planned jump could drop him in a pit.
    pub fn is_in_jump(&self, game: &Knight) -> bool {
        !self.plan.is_empty() && !game.hero.grounded
    }

    pub fn interrupt(&mut self) {
        self.plan.clear();
    }

    fn tap(&self, button: Buttons) -> Buttons {
        button.when(self.ticks % TAP_PERIOD < TAP_TICKS)
    }

    /// The buttons for a tick in which the book is open.
    pub fn read_book(&self, book: Book, game: &Knight, content: &Content) -> Buttons {
        let destination = self.errand.as_ref().and_then(|(errand, _)| errand.destination);
        let entries = game.entries(Page::Map, content);
        let wanted =
            entries.iter().position(|shrine| Some(shrine.id) == destination && game.can_travel_to(shrine, book));
        self.tap(match wanted.filter(|_| book.page == Page::Map) {
            Some(index) if index < book.cursor => LEFT,
            Some(index) if index > book.cursor => RIGHT,
            Some(_) => JUMP,
            None if self.is_lost && !entries.is_empty() => JUMP,
            None => ROLL,
        })
    }

    /// The buttons for a tick with no fighting. Only a bot that `leads` takes the pair through passages and shrines.
    pub fn travel(&mut self, game: &Knight, content: &Content, leads: bool) -> Buttons {
        if self.plan.is_empty() && route::is_at_rest(game, content) {
            if self.is_lost && leads {
                return self.tap(MAP);
            }
            self.update_errand(game, content);
            if let Some(buttons) = self.finish_errand(game, content, leads) {
                return buttons;
            }
            self.make_plan(game, content);
        }
        self.plan.pop_front().map_or(Buttons::NONE, |tick| tick.buttons)
    }

    fn update_errand(&mut self, game: &Knight, content: &Content) {
        self.errand.take_if(|(_, field)| field.distance(game).is_none());
        if self.errand.is_some() {
            return;
        }
        let errand = errand::choose(game, content, &self.given_up);
        let stop = errand.and_then(|errand| content.thing(errand.stop));
        self.errand = errand.zip(stop.map(|stop| DistanceField::towards(stop, &mut self.graph, game, content)));
        if self.errand.is_none() && game.can_roam(content) {
            self.given_up.clear();
            self.is_lost = !game.entries(Page::Map, content).is_empty();
        }
    }

    /// A route ends anywhere in its stop's cell. From there he walks up to the thing, and uses it.
    fn finish_errand(&self, game: &Knight, content: &Content, leads: bool) -> Option<Buttons> {
        let (errand, field) = self.errand.as_ref()?;
        let stop = content.thing(errand.stop)?;
        let in_reach =
            if stop.role == Role::Shrine { game.shrine_in_reach(content) } else { game.thing_in_reach(content) };
        if in_reach == Some(stop) && game.hero.grounded {
            return Some(self.tap(INTERACT).when(leads || errand.stop == errand.goal));
        }
        let towards = if stop.foot().x < game.hero.feet.now.x { LEFT } else { RIGHT };
        (field.distance(game) == Some(0)).then_some(towards)
    }

    fn make_plan(&mut self, game: &Knight, content: &Content) {
        if let Some(plan) = self.errand.as_ref().and_then(|(_, field)| route::plan(game, content, field)) {
            self.plan = plan;
            return;
        }
        self.given_up.extend(self.errand.take().map(|(errand, _)| errand.goal));
        self.plan = [PlannedTick { buttons: Buttons::NONE, feet: game.hero.feet.now }; RETRY_TICKS].into();
    }
}
