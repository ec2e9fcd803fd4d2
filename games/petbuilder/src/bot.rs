//! A player that keeps its distance, shoots the nearest enemy, gathers coins, and shops from a list.

use crate::{DOWN, FIRE, GUN_1, Gun, Item, LEFT, Part, Petbuilder, RIGHT, Tuning, UP};
use quintet_core::input::Point;
use quintet_core::{Aim, Bot, Buttons, Input, Least, Rect, Reflexes, TICK, Vec2, vec2};

/// How far it looks for danger.
const SIGHT: f32 = 26.0;

/// Something that hurts.
#[derive(Clone, Copy, Debug)]
struct Threat {
    at: Vec2,
    velocity: Vec2,
    radius: f32,
    weight: f32,
}

#[derive(Clone, Debug, Default)]
struct Sight {
    threats: Vec<Threat>,
    target: Option<Threat>,
}

/// Petbuilder's bot.
#[derive(Clone, Debug)]
pub struct Keeper {
    /// What it buys, in order. After that it upgrades the last gun on the list.
    list: Vec<Item>,
    /// A person's bot sees late, aims a little off, and does not lead its shots.
    reflexes: Reflexes<Sight>,
    last: Input,
    way: Vec2,
}

impl Default for Keeper {
    fn default() -> Self {
        use {Gun::*, Part::*};
        let (gun, part) = (Item::Gun, Item::Part);
        Self::shopping([
            part(Fangs),
            gun(Handgun),
            part(Snout),
            gun(Shotgun),
            part(Shell),
            part(Horns),
            gun(Shotgun),
            part(Quills),
            gun(Machine),
            gun(Machine),
            gun(Ring),
            gun(Homing),
        ])
    }
}

impl Keeper {
    /// A bot with a shopping list of its own.
    pub fn shopping(list: impl Into<Vec<Item>>) -> Self {
        Self { list: list.into(), reflexes: Reflexes::default(), last: Input::default(), way: Vec2::ZERO }
    }

    /// The same bot playing as a person does, to balance the game with.
    pub fn human(self, seed: u64) -> Self {
        Self { reflexes: Reflexes::human(seed), ..self }
    }

    fn purchase(&self, game: &Petbuilder, tuning: &Tuning) -> Option<Item> {
        let lacking = |(place, item): (usize, &Item)| match *item {
            Item::Gun(gun) => {
                game.level(gun) < self.list[..=place].iter().filter(|other| *other == item).count() as u32
            }
            Item::Part(part) => !game.pet.has(part),
            _ => false,
        };
        let listed = self.list.iter().enumerate().find(|entry| lacking(*entry)).map(|(_, item)| item);
        let upgrade = self.list.iter().rfind(|item| matches!(item, Item::Gun(_)));
        let refills = [
            (Item::FirstAid, game.player.health / tuning.player.health),
            (Item::Book, game.player.sanity / tuning.player.sanity),
        ];
        let wanted = refills
            .into_iter()
            .filter(|(_, left)| *left < 0.6)
            .map(|(item, _)| item)
            .chain(listed.or(upgrade).copied());
        wanted.into_iter().find(|item| game.price(tuning, *item).is_some_and(|price| price <= game.quid))
    }
}

fn look(game: &Petbuilder, tuning: &Tuning) -> Sight {
    let (player, mut sight) = (game.player.place.now, Sight::default());
    let distance = |threat: &Threat| threat.at.distance(player) - threat.radius;
    for crowd in &game.horde.crowds {
        for (member, at) in crowd.positions().enumerate() {
            let enemy = Threat { at, velocity: crowd.velocity(member), radius: crowd.radius(), weight: crowd.radius() };
            sight.threats.extend((distance(&enemy) < SIGHT).then_some(enemy));
            sight.target = sight.target.filter(|nearest| distance(nearest) < distance(&enemy)).or(Some(enemy));
        }
    }
    sight.threats.extend(game.shots.iter().map(|shot| Threat {
        at: shot.place.now,
        velocity: shot.velocity,
        radius: 0.6,
        weight: 1.5,
    }));
    let blasts = game.blasts.iter().filter(|blast| blast.at.distance(player) < SIGHT);
    sight.threats.extend(blasts.map(|blast| Threat {
        at: blast.at,
        velocity: Vec2::ZERO,
        radius: blast.radius,
        weight: tuning.attacks.slam_damage * 2.0,
    }));
    sight
}

/// The gun that deals most now: the ring when it is ready and the crowd is thick, else the best of the rest.
fn best_slot(game: &Petbuilder, tuning: &Tuning, near: usize) -> usize {
    let rate = |slot: &crate::Slot| match &tuning.guns[slot.gun] {
        _ if slot.gun == Gun::Ring => f32::from(slot.cooling == 0 && near > 25) * f32::MAX,
        gun => gun.bullets as f32 * gun.damage[1] * tuning.might(slot.level) / gun.cooldown[1],
    };
    game.slots.iter().enumerate().max_by(|a, b| rate(a.1).total_cmp(&rate(b.1))).map_or(0, |(slot, _)| slot)
}

impl Bot<Petbuilder> for Keeper {
    fn play(&mut self, game: &Petbuilder, tuning: &Tuning) -> Input {
        let purchase = self.purchase(game, tuning).filter(|_| game.wave.in_break() && self.last.choice == 0);
        let choice = Item::ALL.iter().position(|item| Some(*item) == purchase).map_or(0, |place| place as u8 + 1);
        let player = game.player.place.now;
        let safe = Rect::sized(game.arena).grown(-3.0);
        let pace = game.pace(tuning);
        let sight = self.reflexes.see(look(game, tuning));
        let late = self.reflexes.late() as f32 * TICK;
        let coin = game.coins.iter().map(|coin| coin.place.now).least(|at| at.distance(player));
        let goal = coin
            .or(sight.target.map(|target| target.at).filter(|at| at.distance(player) > SIGHT))
            .unwrap_or(game.arena / 2.0);
        let cost = |way: &Vec2| {
            let danger = |seconds: f32| {
                let at = player + way.normalize_or_zero() * pace * seconds;
                let gap =
                    |threat: &Threat| (threat.at + threat.velocity * (seconds + late)).distance(at) - threat.radius;
                let fear =
                    |threat: &Threat| threat.weight * (1.0 - gap(threat) / 5.5).max(0.0) * (1.0 - gap(threat) / 5.5);
                sight.threats.iter().map(fear).sum::<f32>()
                    + safe.nearest(at).distance(at) * 1.5
                    + at.distance(goal) * 0.012
                    + at.distance(game.arena / 2.0) * 0.004
            };
            danger(0.08) + danger(0.2) + danger(0.35) * 0.6 + way.distance(self.way) * 0.02
        };
        // A person's fingers do not change keys on every tick.
        if !self.reflexes.are_human() || game.ticks.is_multiple_of(6) {
            let ways = (0..9).map(|i| vec2((i % 3 - 1) as f32, (i / 3 - 1) as f32));
            self.way = ways.least(cost).unwrap_or_default();
        }
        let aim = sight.target.map(|target| match self.reflexes.slips() {
            Some(rng) => target.at + target.velocity * late * 0.7 + rng.scatter(1.5),
            None => target.at + target.velocity * target.at.distance(player) / 120.0,
        });
        let slot = best_slot(game, tuning, sight.threats.len());
        let switch =
            Buttons::nth(GUN_1.index() + slot).when(slot != usize::from(game.selected)).since(self.last.buttons);
        let moves = LEFT.when(self.way.x < 0.0)
            | RIGHT.when(self.way.x > 0.0)
            | DOWN.when(self.way.y < 0.0)
            | UP.when(self.way.y > 0.0);
        let buttons = moves | switch | FIRE.when(aim.is_some() && !game.wave.in_break());
        self.last =
            Input { buttons, aim: aim.map_or(Aim::None, |at| Aim::At(Point::new(at))), choice, ..Input::default() };
        self.last
    }
}
