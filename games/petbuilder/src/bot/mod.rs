//! A player that keeps its distance, shoots the nearest enemy, collects coins, and shops from a list.

mod hunt;
mod hunt_choices;
mod shopping;

use crate::{
    ACTIONS, DOWN, Event, FIRE, GUN_1, LEFT, Loss, Pattern, Petbuilder, RIGHT, STORE, Seat, Shot, Slot, Tuning, UP,
};
use quintet_core::input::Point;
use quintet_core::{Aim, Bot, Buttons, Input, Least, Rect, Reflexes, TICK, Vec2, vec2};

/// How far the bot looks for danger.
const SIGHT_RANGE: f32 = 26.0;
/// A threat that is farther away than this costs nothing.
const SAFE_DISTANCE: f32 = 5.5;
/// The bot tries to stay this far inside the arena.
const EDGE_MARGIN: f32 = 3.0;
/// The bot stops this near to a beacon.
const ARRIVAL_DISTANCE: f32 = 8.0;
/// The bot fires the ring blaster when it sees more threats than this.
const THREATS_FOR_RING: usize = 25;
/// The bullet speed that the bot assumes when it aims ahead of a target, in units a second.
const ASSUMED_BULLET_SPEED: f32 = 120.0;

// How much the bot avoids shots and blasts. An enemy's weight is its radius.
const SHOT_WEIGHT: f32 = 1.5;
const BLAST_WEIGHT_PER_DAMAGE: f32 = 2.0;
const TEAMMATE_WEIGHT: f32 = 0.5;
/// The bot avoids a teammate as it would an enemy of this radius, so that each can be seen.
const TEAMMATE_RADIUS: f32 = 5.0;
/// The bots of a team stand this far from a beacon's centre, each on a side of its own.
const BEACON_STANDOFF: f32 = 16.0;

// What each unit of distance adds to the cost of a move.
const EDGE_COST: f32 = 1.5;
const GOAL_COST: f32 = 0.012;
const FALLEN_FRIEND_COST: f32 = 0.08;
const CENTER_COST: f32 = 0.004;
const TURN_COST: f32 = 0.02;

// The bot judges a move by where it would be after these numbers of seconds.
const SHORT_LOOKAHEAD: f32 = 0.08;
const MEDIUM_LOOKAHEAD: f32 = 0.2;
const LONG_LOOKAHEAD: f32 = 0.35;
const LONG_LOOKAHEAD_WEIGHT: f32 = 0.6;

/// A person does not change keys on every tick, so the human-like bot changes direction only this often.
const HUMAN_TURN_PERIOD: u32 = 6;
/// The fraction of its reaction time that the human-like bot allows for when it aims.
const HUMAN_AIM_LEAD: f32 = 0.7;
/// The largest error in the human-like bot's aim, along each axis.
const HUMAN_AIM_ERROR: f32 = 1.5;

/// Something that can hurt the player.
#[derive(Clone, Copy, Debug)]
struct Threat {
    at: Vec2,
    velocity: Vec2,
    radius: f32,
    weight: f32,
}

impl Threat {
    /// The cost of being at `point` after some seconds. It grows with the square of how close the threat is then.
    fn cost(&self, point: Vec2, seconds: f32, safe_distance: f32) -> f32 {
        let gap = (self.at + self.velocity * seconds).distance(point) - self.radius;
        let closeness = 1.0 - gap / safe_distance;
        self.weight * closeness.max(0.0) * closeness
    }
}

/// What the bot sees on one tick.
#[derive(Clone, Debug, Default)]
struct Observation {
    threats: Vec<Threat>,
    /// The nearest enemy.
    target: Option<Threat>,
}

/// Petbuilder's bot.
#[derive(Clone, Debug)]
pub struct PetbuilderBot {
    /// The items that it buys, in order. After that it upgrades the last gun on the list.
    shopping_list: String,
    /// A human-like bot sees late, aims a little off, and does not allow for a bullet's flight time.
    reflexes: Reflexes<Observation>,
    last_input: Input,
    /// The direction that it is moving in. Each axis is -1, 0 or 1.
    direction: Vec2,
    pub(crate) seat: usize,
}

impl Default for PetbuilderBot {
    fn default() -> Self {
        Self::shopping(shopping::USUAL_LIST)
    }
}

impl PetbuilderBot {
    /// A bot with a shopping list of its own: the names of items, with spaces between them.
    pub fn shopping(list: &str) -> Self {
        Self {
            shopping_list: list.into(),
            reflexes: Reflexes::default(),
            last_input: Input::default(),
            direction: Vec2::ZERO,
            seat: 0,
        }
    }

    /// The same bot with a person's reactions and errors.
    pub fn with_human_reflexes(self, seed: u64) -> Self {
        Self { reflexes: Reflexes::human(seed), ..self }
    }

    fn reaction_seconds(&self) -> f32 {
        self.reflexes.late() as f32 * TICK
    }

    /// Tries standing still and all eight directions, and returns the one with the lowest cost.
    fn choose_direction(&self, game: &Petbuilder, tuning: &Tuning, seen: &Observation) -> Vec2 {
        let player = game.seats[self.seat].position();
        let speed = game.player_speed(tuning);
        let safe_area = Rect::sized(game.arena).grown(-EDGE_MARGIN);
        let delay = self.reaction_seconds();
        let nearest_coin = game.coins.iter().map(|coin| coin.position.now).least(|at| at.distance(player));
        let distant_enemy = seen.target.map(|target| target.at).filter(|at| at.distance(player) > SIGHT_RANGE);
        let fallen = game.seats.iter().filter(|seat| !seat.is_standing());
        let fallen_friend = fallen.map(Seat::position).least(|at| at.distance(player));
        let goal = fallen_friend.or(nearest_coin).or(distant_enemy).unwrap_or(game.arena / 2.0);
        let goal_cost = if fallen_friend.is_some() { FALLEN_FRIEND_COST } else { GOAL_COST };
        let cost_after = |direction: Vec2, seconds: f32| {
            let at = player + direction.normalize_or_zero() * speed * seconds;
            let danger: f32 = seen.threats.iter().map(|threat| threat.cost(at, seconds + delay, SAFE_DISTANCE)).sum();
            danger
                + safe_area.nearest(at).distance(at) * EDGE_COST
                + at.distance(goal) * goal_cost
                + at.distance(game.arena / 2.0) * CENTER_COST
        };
        let cost = |direction: Vec2| {
            cost_after(direction, SHORT_LOOKAHEAD)
                + cost_after(direction, MEDIUM_LOOKAHEAD)
                + cost_after(direction, LONG_LOOKAHEAD) * LONG_LOOKAHEAD_WEIGHT
                + direction.distance(self.direction) * TURN_COST
        };
        directions().least(|direction| cost(*direction)).unwrap_or_default()
    }

    fn aim_point(&mut self, target: Threat, player: Vec2, bullet_speed: f32) -> Vec2 {
        let delay = self.reaction_seconds();
        match self.reflexes.errors() {
            Some(rng) => target.at + target.velocity * delay * HUMAN_AIM_LEAD + rng.scatter(HUMAN_AIM_ERROR),
            None => target.at + target.velocity * target.at.distance(player) / bullet_speed,
        }
    }
}

/// Standing still, and the eight directions that keys can give.
fn directions() -> impl Iterator<Item = Vec2> {
    let steps = [-1.0, 0.0, 1.0];
    steps.into_iter().flat_map(move |y| steps.map(|x| vec2(x, y)))
}

/// The direction of the keys that best follow an offset. There is none once the bot has arrived.
fn direction_to(offset: Vec2) -> Vec2 {
    if offset.length() < ARRIVAL_DISTANCE { Vec2::ZERO } else { (offset / offset.abs().max_element()).round() }
}

fn keys_for(direction: Vec2) -> Buttons {
    LEFT.when(direction.x < 0.0)
        | RIGHT.when(direction.x > 0.0)
        | DOWN.when(direction.y < 0.0)
        | UP.when(direction.y > 0.0)
}

/// The other players who stand. Two who are in one place part, because each sees the other a little to one side.
fn teammates(game: &Petbuilder, seat: usize, weight: f32) -> impl Iterator<Item = Threat> {
    let others = game.seats.iter().enumerate().filter(move |&(other, state)| other != seat && state.is_standing());
    others.map(move |(other, state)| {
        let at = state.position() + Seat::side(other) - Seat::side(seat);
        Threat { at, velocity: Vec2::ZERO, radius: TEAMMATE_RADIUS, weight }
    })
}

fn observe(game: &Petbuilder, player: Vec2, tuning: &Tuning) -> Observation {
    let gap = |threat: &Threat| threat.at.distance(player) - threat.radius;
    let mut seen = Observation::default();
    for crowd in &game.horde.crowds {
        for (member, at) in crowd.positions().enumerate() {
            let enemy = Threat { at, velocity: crowd.velocity(member), radius: crowd.radius(), weight: crowd.radius() };
            if gap(&enemy) < SIGHT_RANGE {
                seen.threats.push(enemy);
            }
            if seen.target.is_none_or(|nearest| gap(&enemy) <= gap(&nearest)) {
                seen.target = Some(enemy);
            }
        }
    }
    for shot in &game.shots {
        let at = shot.position.now;
        seen.threats.push(Threat { at, velocity: shot.velocity, radius: Shot::RADIUS, weight: SHOT_WEIGHT });
    }
    for blast in &game.blasts {
        if blast.at.distance(player) < SIGHT_RANGE {
            let weight = tuning.attacks.slam_damage * BLAST_WEIGHT_PER_DAMAGE;
            seen.threats.push(Threat { at: blast.at, velocity: Vec2::ZERO, radius: blast.radius, weight });
        }
    }
    seen
}

/// Picks a blast gun if it is ready and many threats are near. Otherwise, picks the strongest other gun.
fn best_slot(seat: &Seat, tuning: &Tuning, threats: usize) -> usize {
    let rating = |slot: &Slot| -> f32 {
        if tuning.guns[slot.gun].fires == Pattern::Blast {
            return if slot.cooldown_left == 0 && threats > THREATS_FOR_RING { f32::MAX } else { 0.0 };
        }
        let stats = &tuning.guns[slot.gun];
        let [_, max_damage] = stats.damage;
        let [_, max_cooldown] = stats.cooldown;
        stats.bullets as f32 * max_damage * tuning.damage_multiplier(slot.level) / max_cooldown
    };
    let best = seat.slots.iter().map(rating).enumerate().max_by(|(_, a), (_, b)| a.total_cmp(b));
    best.map_or(0, |(index, _)| index)
}

impl Bot<Petbuilder> for PetbuilderBot {
    fn play(&mut self, game: &Petbuilder, tuning: &Tuning) -> Input {
        let seat = &game.seats[self.seat];
        let can_shop = game.wave.in_break() && seat.is_standing() && game.hunt.is_none();
        let wanted = if can_shop { shopping::wanted(&self.shopping_list, seat, tuning) } else { None };
        let mut input = if let Some((hunt, rules)) = game.hunt_with(tuning) {
            self.play_hunt(game, hunt, rules, tuning)
        } else if self.reflexes.are_human() && (wanted.is_some() || seat.store.open) {
            shopping::use_store(wanted, self.last_input.buttons, seat, tuning)
        } else if seat.store.open {
            // It has taken over from a player who was shopping.
            STORE.without(self.last_input.buttons).into()
        } else {
            self.fight(game, tuning)
        };
        // The store acts only when the choice changes, so the bot releases it between purchases.
        if !self.reflexes.are_human() && self.last_input.choice == 0 {
            input.choice = wanted.map_or(0, |item| item.choice(tuning));
        }
        input.buttons = self.reflexes.press(input.buttons, ACTIONS.len());
        self.last_input = input;
        input
    }

    fn human(seed: u64) -> Self {
        Self::default().with_human_reflexes(seed)
    }

    fn cause_of_death(game: &Petbuilder, tuning: &Tuning, events: &[Event]) -> Option<String> {
        events.iter().find_map(|event| match event {
            Event::Fell { seat, cause: Loss::Health } => {
                let harm = game.hunt_with(tuning).and_then(|(state, rules)| hunt::last_harm(state, rules, *seat));
                Some(harm.unwrap_or_else(|| "wounds".into()))
            }
            Event::Fell { cause: Loss::Hunger, .. } => Some("hunger".into()),
            Event::Fell { cause: Loss::Sanity, .. } => Some("fog".into()),
            _ => None,
        })
    }
}

impl PetbuilderBot {
    fn fight(&mut self, game: &Petbuilder, tuning: &Tuning) -> Input {
        let seat = &game.seats[self.seat];
        let mut seen = self.reflexes.see(observe(game, seat.position(), tuning));
        seen.threats.extend(teammates(game, self.seat, TEAMMATE_WEIGHT));
        if !self.reflexes.are_human() || game.ticks.is_multiple_of(HUMAN_TURN_PERIOD) {
            self.direction = match game.beacon {
                Some(beacon) if beacon.burn_ticks > 0 && game.is_team() => {
                    direction_to(beacon.at + Seat::side(self.seat) * BEACON_STANDOFF - seat.position())
                }
                Some(beacon) => direction_to(beacon.at - seat.position()),
                None => self.choose_direction(game, tuning, &seen),
            };
        }
        let mut buttons = keys_for(self.direction);

        let slot = best_slot(seat, tuning, seen.threats.len());
        let gun_key = Buttons::nth(GUN_1.index() + slot);
        if slot != usize::from(seat.selected) && !self.last_input.buttons.has(gun_key) {
            buttons |= gun_key;
        }

        let unlit_beacon = game.beacon.filter(|beacon| beacon.burn_ticks == 0);
        let aim = match seen.target {
            // The lance clears the way there.
            _ if let Some(beacon) = unlit_beacon => Aim::At(Point::new(beacon.at)),
            Some(target) => Aim::At(Point::new(self.aim_point(target, seat.position(), ASSUMED_BULLET_SPEED))),
            None => Aim::None,
        };
        if seen.target.is_some() && !game.wave.in_break() {
            buttons |= FIRE;
        }
        Input { buttons, aim, ..Input::default() }
    }
}
