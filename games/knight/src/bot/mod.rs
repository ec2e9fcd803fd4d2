//! A player that finds its own way through any map, takes what it can reach, and fights what it meets.

mod field;
mod fight;
mod route;

use crate::level::{Role, Thing};
use crate::{CROUCH, Content, DOWN, Enemy, INTERACT, JUMP, Knight, LEFT, Missile, RIGHT, UP};
use field::Field;
use quintet_core::{Bot, Buttons, Input, Reflexes, Vec2};
use std::collections::{BTreeSet, VecDeque};

/// Knight's bot.
#[derive(Clone, Debug, Default)]
pub struct Squire {
    /// A person's bot sees enemies late, and mistimes its answers.
    reflexes: Reflexes<(Vec<Enemy>, Vec<Missile>)>,
    /// The ticks by which its next answer is off.
    error: f32,
    /// Ticks for which it still holds the jump.
    leaping: u32,
    /// What to hold on each of the next ticks, and where he should then be standing.
    plan: VecDeque<(Buttons, Vec2)>,
    /// The way to its goals, and the things that it was made for.
    field: Option<(Vec<u32>, Field)>,
    /// The things that it has found no way to.
    abandoned: BTreeSet<u32>,
    last: Buttons,
}

impl Squire {
    /// A bot that fights as a person does, to balance the game with.
    pub fn human(seed: u64) -> Self {
        Self { reflexes: Reflexes::human(seed), ..Self::default() }
    }

    /// The things worth going to, and else the way out.
    fn goals<'a>(&self, game: &Knight, content: &'a Content) -> [Vec<&'a Thing>; 2] {
        let things = || game.level(content).things.iter().filter(|thing| game.offers(thing));
        let is_wanted = |thing: &&Thing| match thing.role {
            Role::Ware(_, price) => price <= game.gold && (thing.foot() - game.hero.feet.now).length() < 900.0,
            Role::Enemy(kind) => kind.is_boss(),
            role => matches!(role, Role::Shrine | Role::Lever | Role::Tortoise),
        };
        [
            things().filter(is_wanted).filter(|it| !self.abandoned.contains(&it.id)).collect(),
            things().filter(|it| it.role == Role::Exit).collect(),
        ]
    }

    fn travel(&mut self, game: &Knight, content: &Content) -> Buttons {
        if game.at_hand(content).is_some_and(|it| !matches!(it.role, Role::Ware(_, price) if price > game.gold))
            && game.hero.grounded
        {
            self.plan.clear();
            return INTERACT.since(self.last);
        }
        if self.plan.is_empty() && route::is_at_rest(game, content) {
            let goals = self.goals(game, content);
            let key: Vec<u32> = goals.iter().flatten().map(|thing| thing.id).collect();
            let known = self.field.take().filter(|(old, field)| *old == key && field.distance(game).is_some());
            let fresh = || {
                goals
                    .iter()
                    .map(|goals| Field::towards(goals, game, content))
                    .find(|field| field.distance(game).is_some())
            };
            self.field = known.map(|(_, field)| field).or_else(fresh).map(|field| (key, field));
            let field = self.field.as_ref().map(|(_, field)| field);
            self.plan = field.and_then(|field| route::plan(game, content, field)).unwrap_or_else(|| {
                self.abandoned.extend(field.and_then(|field| field.nearest_goal(game)));
                [(Buttons::NONE, game.hero.feet.now); 120].into()
            });
        }
        self.plan.pop_front().map_or(Buttons::NONE, |(buttons, _)| buttons)
    }
}

impl Bot<Knight> for Squire {
    fn play(&mut self, game: &Knight, content: &Content) -> Input {
        if let Some(rng) = self.reflexes.slips().filter(|_| game.ticks.is_multiple_of(150)) {
            self.error = rng.between(-20.0, 16.0);
        }
        if self.plan.front().is_some_and(|(_, expected)| expected.distance(game.hero.feet.now) > 40.0)
            || game.hero.health == 0
        {
            self.plan.clear();
        }
        let late = self.reflexes.late();
        let (enemies, missiles) = &self.reflexes.see((game.enemies.clone(), game.missiles.clone()));
        let fight = fight::Fight { game, content, enemies, missiles, late, error: self.error };
        // A jump that is under way is seen through.
        let answer = (self.plan.is_empty() || game.hero.grounded).then(|| fight.answer()).flatten();
        let Some(wanted) = answer.or((self.leaping > 0).then_some(Buttons::NONE)) else {
            self.last = self.travel(game, content);
            return self.last.into();
        };
        self.plan.clear();
        // A move needs a fresh press, and a jump is held to its top.
        let taps = wanted.since(LEFT | RIGHT | UP | DOWN | CROUCH);
        let buttons = wanted.since(taps) | taps.since(self.last);
        self.leaping = if buttons.has(JUMP) { 26 } else { self.leaping.saturating_sub(1) };
        self.last = buttons | JUMP.when(self.leaping > 0);
        self.last.into()
    }
}
