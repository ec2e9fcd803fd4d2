//! A player that finds its own way through any map, takes what it can reach, and fights what it meets.

mod distance_field;
mod fight;
mod route;

use crate::level::{Role, Thing};
use crate::{ACTIONS, CROUCH, Cause, Content, DOWN, Enemy, Event, INTERACT, JUMP, Knight, LEFT, Missile, RIGHT, UP};
use distance_field::DistanceField;
use fight::Fight;
use quintet_core::{Bot, Buttons, Input, Reflexes};
use route::PlannedTick;
use std::collections::{BTreeSet, VecDeque};

/// The bot goes to a ware only if it is nearer than this.
const SHOPPING_DISTANCE: f32 = 900.0;
/// The bot drops its plan when the knight is this far from where the plan expects him.
const MAX_PLAN_DRIFT: f32 = 40.0;
/// Ticks for which the bot waits when it finds no route.
const RETRY_TICKS: usize = 120;
/// Ticks for which the button is held for a full jump.
const FULL_JUMP_TICKS: u32 = 26;
/// A human-like bot draws a new timing error this often, between these limits. All are in ticks.
const TIMING_ERROR_PERIOD: u32 = 150;
const MIN_TIMING_ERROR: f32 = -20.0;
const MAX_TIMING_ERROR: f32 = 16.0;

/// Knight's bot.
#[derive(Clone, Debug, Default)]
pub struct KnightBot {
    /// A human-like bot sees enemies and missiles late, and its fingers miss the ticks that its plans ask for.
    reflexes: Reflexes<(Vec<Enemy>, Vec<Missile>)>,
    /// The ticks by which it misjudges when an attack will land.
    timing_error: f32,
    /// Ticks for which it will still hold the jump button.
    jump_ticks_left: u32,
    plan: VecDeque<PlannedTick>,
    field: Option<DistanceField>,
    /// The ids of the goals that there were when `field` was made.
    field_goals: Vec<u32>,
    /// The ids of the goals that it has found no route to.
    unreachable: BTreeSet<u32>,
    previous_buttons: Buttons,
}

impl KnightBot {
    fn wants_to_visit(&self, thing: &Thing, game: &Knight, content: &Content) -> bool {
        let is_useful = match thing.role {
            Role::Ware { price, .. } => {
                price <= game.gold && (thing.foot() - game.hero.feet.now).length() < SHOPPING_DISTANCE
            }
            Role::Enemy(kind) => content.tuning.enemies[kind].is_boss(),
            Role::Shrine | Role::Lever | Role::Tortoise => true,
            _ => false,
        };
        is_useful && !self.unreachable.contains(&thing.id)
    }

    /// Makes a new distance field if the old one is out of date. It leads to an exit only when no other goal can be
    /// reached.
    fn update_field(&mut self, game: &Knight, content: &Content) {
        let available = || game.level(content).things.iter().filter(|thing| game.is_available(thing));
        let wanted: Vec<&Thing> = available().filter(|thing| self.wants_to_visit(thing, game, content)).collect();
        let exits: Vec<&Thing> = available().filter(|thing| thing.role == Role::Exit).collect();
        let goal_ids: Vec<u32> = wanted.iter().chain(&exits).map(|thing| thing.id).collect();
        let has_route = |field: &DistanceField| field.distance(game).is_some();
        if self.field_goals == goal_ids && self.field.as_ref().is_some_and(has_route) {
            return;
        }
        self.field_goals = goal_ids;
        self.field = [wanted, exits].iter().map(|goals| DistanceField::towards(goals, game, content)).find(has_route);
    }

    fn make_plan(&mut self, game: &Knight, content: &Content) -> VecDeque<PlannedTick> {
        self.update_field(game, content);
        if let Some(field) = &self.field {
            if let Some(plan) = route::plan(game, content, field) {
                return plan;
            }
            if let Some(goal) = field.nearest_goal(game) {
                self.unreachable.insert(goal);
            }
        }
        [PlannedTick { buttons: Buttons::NONE, feet: game.hero.feet.now }; RETRY_TICKS].into()
    }

    /// A route ends anywhere in its goal's cell, and the far side of that cell can be out of a ware's reach.
    fn ware_in_this_cell<'a>(&self, game: &Knight, content: &'a Content) -> Option<&'a Thing> {
        let field = self.field.as_ref().filter(|field| field.distance(game) == Some(0))?;
        let id = field.nearest_goal(game)?;
        let goal = game.level(content).things.iter().find(|thing| thing.id == id)?;
        let is_affordable = matches!(goal.role, Role::Ware { price, .. } if price <= game.gold);
        (is_affordable && game.is_available(goal)).then_some(goal)
    }

    /// The buttons for a tick with no fighting.
    fn travel(&mut self, game: &Knight, content: &Content) -> Buttons {
        let can_interact = game.thing_in_reach(content).is_some_and(|thing| match thing.role {
            Role::Ware { price, .. } => price <= game.gold,
            _ => true,
        });
        if can_interact && game.hero.grounded {
            self.plan.clear();
            return INTERACT.without(self.previous_buttons);
        }
        if let Some(ware) = self.ware_in_this_cell(game, content).filter(|_| self.plan.is_empty()) {
            return if ware.foot().x < game.hero.feet.now.x { LEFT } else { RIGHT };
        }
        if self.plan.is_empty() && route::is_at_rest(game, content) {
            self.plan = self.make_plan(game, content);
        }
        self.plan.pop_front().map_or(Buttons::NONE, |tick| tick.buttons)
    }

    /// Turns what the fight asks for into buttons. A move needs a new press, so its button is released in between. A
    /// jump is held until its top.
    fn press(&mut self, wanted: Buttons) -> Buttons {
        let taps = wanted.without(LEFT | RIGHT | UP | DOWN | CROUCH);
        let buttons = wanted.without(taps) | taps.without(self.previous_buttons);
        if buttons.has(JUMP) {
            self.jump_ticks_left = FULL_JUMP_TICKS;
        } else {
            self.jump_ticks_left = self.jump_ticks_left.saturating_sub(1);
        }
        buttons | JUMP.when(self.jump_ticks_left > 0)
    }
}

impl Bot<Knight> for KnightBot {
    fn play(&mut self, game: &Knight, content: &Content) -> Input {
        if game.ticks.is_multiple_of(TIMING_ERROR_PERIOD)
            && let Some(rng) = self.reflexes.errors()
        {
            self.timing_error = rng.between(MIN_TIMING_ERROR, MAX_TIMING_ERROR);
        }
        let is_off_course =
            self.plan.front().is_some_and(|next| next.feet.distance(game.hero.feet.now) > MAX_PLAN_DRIFT);
        if is_off_course || game.hero.health == 0 {
            self.plan.clear();
        }
        let delay = self.reflexes.late();
        let (enemies, missiles) = &self.reflexes.see((game.enemies.clone(), game.missiles.clone()));
        let fight = Fight { game, content, enemies, missiles, delay, timing_error: self.timing_error };
        // Stopping in the middle of a planned jump could drop him in a pit, so the bot finishes it first.
        let is_in_planned_jump = !self.plan.is_empty() && !game.hero.grounded;
        let wanted = if is_in_planned_jump { None } else { fight.choose_buttons() };
        let buttons = if wanted.is_some() || self.jump_ticks_left > 0 {
            self.plan.clear();
            self.press(wanted.unwrap_or(Buttons::NONE))
        } else {
            self.travel(game, content)
        };
        self.previous_buttons = self.reflexes.press(buttons, ACTIONS.len());
        self.previous_buttons.into()
    }

    fn human(seed: u64) -> Self {
        Self { reflexes: Reflexes::human(seed), ..Self::default() }
    }

    fn cause_of_death(_: &Knight, _: &Content, events: &[Event]) -> Option<String> {
        let cause = events.iter().find_map(|event| match event {
            Event::Died(Cause::Attack(attack)) => Some(format!("{attack:?}")),
            Event::Died(Cause::Missile(missile)) => Some(format!("{missile:?}")),
            Event::Died(hazard) => Some(format!("{hazard:?}")),
            _ => None,
        });
        cause.map(|cause| cause.to_lowercase())
    }
}
