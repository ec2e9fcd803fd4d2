//! A bot that plans a route, steers towards a point ahead on it, and uses the highest gear that it can safely slow
//! from.

mod plan;
mod tour;

use crate::content::Content;
use crate::map::CELLS;
use crate::rules::{Act, Event, Head, ItemKind, Phase, Snake, Terrain};
use crate::{ACTIONS, FASTER, LEFT, RIGHT, SLOWER};
use plan::WAYPOINT_SPACING;
use quintet_core::input::Stick;
use quintet_core::{Bot, Buttons, Input, Least, Reflexes, Vec2, Vec3Swizzles, math, vec2};
use std::collections::VecDeque;
use tour::TourBot;

const LOWEST_GEAR: u32 = 1;
/// The bot chooses its gear once in this many ticks.
const GEAR_CHOICE_TICKS: u32 = 4;
/// The bot checks whether it is lost once in this many ticks.
const LOST_CHECK_TICKS: u32 = 600;
/// The bot is lost when it is farther than this from its waypoint.
const LOST_DISTANCE: f32 = 6.0;

/// The bot steers towards a point at least this far ahead on the route.
const MIN_LOOKAHEAD: f32 = 0.45;
/// The turn is divided by the distance to the target. This minimum keeps it finite.
const MIN_TARGET_DISTANCE: f32 = 0.3;
/// The bot advances by at most this many waypoints in a tick.
const MAX_WAYPOINTS_PER_TICK: usize = 3;

/// To test a gear, the bot simulates up to this many ticks.
const SIMULATION_TICKS: u32 = 400;
/// The simulation holds the gear for this many ticks, and then slows down.
const GEAR_HOLD_TICKS: u32 = 16;
/// A gear is unsafe if the head gets farther than this from the route.
const MAX_ROUTE_ERROR: f32 = 1.15;
/// A gear is unsafe if the head is higher than this above the end of the route, because it would miss the goal.
const MAX_FINISH_HEIGHT: f32 = 1.0;
/// The simulation ends early when the head is this near to the route and steers less than [`SETTLED_TURN`].
const SETTLED_ROUTE_ERROR: f32 = 0.11;
const SETTLED_TURN: f32 = 0.2;

/// A human-like bot misjudges its sideways position by up to this distance.
const MAX_POSITION_ERROR: f32 = 0.4;
/// That error changes once in this many ticks.
const POSITION_ERROR_TICKS: u32 = 30;

/// It slows down when it has got no further for this many ticks, as when it circles a point that it missed.
const MAX_STALLED_TICKS: u32 = 45;
/// It holds a steering key when it wants more than this share of a full turn.
const KEY_THRESHOLD: f32 = 0.4;
/// The seed picks one of these for it to race in.
const HUMAN_GEARS: [u32; 3] = [3, 4, 5];

struct SteeringStyle {
    /// How the look-ahead distance grows with speed.
    lookahead_seconds: f32,
    /// How hard the bot turns towards its target.
    gain: f32,
}

const PERFECT_STEERING: SteeringStyle = SteeringStyle { lookahead_seconds: 0.3, gain: 2.4 };
const HUMAN_STEERING: SteeringStyle = SteeringStyle { lookahead_seconds: 0.5, gain: 2.0 };

/// The part of the bot's state that changes on every tick. A simulation works on a copy of it.
#[derive(Clone, Copy, Debug, Default)]
struct Driver {
    /// The index of the waypoint that the head has reached.
    waypoint: usize,
    /// The buttons of the previous tick. A button must be released before it can be pressed again.
    buttons: Buttons,
}

/// Moves a copy of the head by one tick. `pressed` is the buttons that went down on it. Returns false if it crashes.
fn simulate_tick(head: &mut Head, input: Input, pressed: Buttons, terrain: Terrain, content: &Content) -> bool {
    let events = &mut Vec::new();
    head.control(input, pressed, terrain, &content.tuning, events);
    head.substeps().all(|seconds| head.advance(seconds, terrain, &content.tuning, events))
}

/// Snake's bot.
#[derive(Clone, Debug, Default)]
pub struct SnakeBot {
    /// The id of the map that the route is for.
    map: String,
    route: Vec<Vec2>,
    driver: Driver,
    /// The gear that the bot wants to be in.
    gear: u32,
    /// The highest gear that the bot uses. With `None`, it uses them all.
    max_gear: Option<u32>,
    /// The ticks since it last got further along the route.
    stalled_ticks: u32,
    reflexes: Reflexes<Head>,
    /// How far a human-like bot misjudges its sideways position.
    position_error: f32,
    /// The keys that a human-like bot has held since the moment that it sees.
    unseen_keys: VecDeque<Buttons>,
    /// It plays every run that is by the tour's rules.
    tour: TourBot,
}

impl SnakeBot {
    /// A bot that never goes above this gear.
    pub fn up_to(gear: u32) -> Self {
        Self { max_gear: Some(gear), ..Self::default() }
    }

    /// A human-like bot, for balancing the game. It races in one gear, reacts late, and does not predict a crash.
    pub fn human_in_gear(seed: u64, gear: u32) -> Self {
        Self { reflexes: Reflexes::human(seed), tour: TourBot::human(seed), ..Self::up_to(gear) }
    }

    pub(crate) fn take_seat(&mut self, seat: usize) {
        self.tour.seat = seat;
    }

    fn replan(&mut self, game: &Snake, content: &Content) {
        self.route = plan::waypoints(game.map(content), CELLS.at(game.head.at.xz()), &game.emptied);
        self.driver.waypoint = 0;
        self.gear = LOWEST_GEAR;
        self.map.clone_from(&game.map);
    }

    fn is_lost(&self, head: &Head) -> bool {
        self.route.get(self.driver.waypoint).is_none_or(|point| point.distance(head.at.xz()) > LOST_DISTANCE)
    }

    fn is_at_end(&self, driver: Driver) -> bool {
        driver.waypoint + 1 >= self.route.len()
    }

    /// Advances `driver` by one tick, and returns the input that follows the route in this gear.
    fn drive(&self, driver: &mut Driver, head: &Head, gear: u32, content: &Content) -> Input {
        let tuning = &content.tuning;
        let style = if self.reflexes.are_human() { HUMAN_STEERING } else { PERFECT_STEERING };
        let at = head.at.xz();
        let last_waypoint = self.route.len() - 1;

        let candidates = driver.waypoint..=(driver.waypoint + MAX_WAYPOINTS_PER_TICK).min(last_waypoint);
        driver.waypoint = candidates.least(|&index| self.route[index].distance(at)).unwrap_or(driver.waypoint);

        let extra_speed = head.speed - tuning.speed.slowest;
        let lookahead = (MIN_LOOKAHEAD + style.lookahead_seconds * extra_speed).max(MIN_LOOKAHEAD);
        let target = (driver.waypoint + (lookahead / WAYPOINT_SPACING) as usize).min(last_waypoint);
        let to_target = self.route[target] - at;
        let angle = math::atan2(head.heading().perp_dot(to_target), head.heading().dot(to_target));
        let turn_rate = style.gain * angle * head.speed / to_target.length().max(MIN_TARGET_DISTANCE);
        let turn = (turn_rate / tuning.steering.turn).clamp(-1.0, 1.0);

        let wanted_buttons = FASTER.when(head.gear < gear) | SLOWER.when(head.gear > gear);
        driver.buttons = wanted_buttons.without(driver.buttons);
        Input { buttons: driver.buttons, stick: Stick::new(vec2(turn, 0.0)), ..Input::default() }
    }

    /// Simulates holding a gear for a moment and then slowing down. Returns whether the snake stays on the route
    /// unhurt.
    fn is_safe(&self, game: &Snake, content: &Content, gear: u32) -> bool {
        let terrain = game.terrain(content);
        let mut head = game.head;
        let mut driver = self.driver;
        for tick in 0..SIMULATION_TICKS {
            let wanted_gear = if tick < GEAR_HOLD_TICKS { gear } else { LOWEST_GEAR };
            let input = self.drive(&mut driver, &head, wanted_gear, content);
            let route_error = self.route[driver.waypoint].distance(head.at.xz());
            if !simulate_tick(&mut head, input, input.buttons, terrain, content) {
                return false;
            }
            let hits_mine = game.contacts(content, head.at).any(|contact| contact.kind == ItemKind::Mine);
            if hits_mine || route_error > MAX_ROUTE_ERROR {
                return false;
            }
            if self.is_at_end(driver) {
                let is_too_high = head.at.y > terrain.ground(head.at.xz()) + MAX_FINISH_HEIGHT;
                return gear <= LOWEST_GEAR || !is_too_high;
            }
            let has_slowed = head.gear == LOWEST_GEAR && tick > GEAR_HOLD_TICKS;
            if has_slowed && route_error < SETTLED_ROUTE_ERROR && input.stick.tilt().x.abs() < SETTLED_TURN {
                return true;
            }
        }
        true
    }

    fn highest_safe_gear(&self, game: &Snake, content: &Content, limit: u32) -> u32 {
        let mut high_to_low = (LOWEST_GEAR + 1..=limit).rev();
        high_to_low.find(|&gear| self.is_safe(game, content, gear)).unwrap_or(LOWEST_GEAR)
    }

    /// Where a person thinks that the head is. They see where it was, know which keys they have held since, and
    /// misjudge its position a little.
    fn estimate_head(&mut self, game: &Snake, content: &Content, mut head: Head) -> Head {
        if game.clock.is_multiple_of(POSITION_ERROR_TICKS)
            && let Some(rng) = self.reflexes.errors()
        {
            self.position_error = rng.between(-MAX_POSITION_ERROR, MAX_POSITION_ERROR);
        }
        let terrain = game.terrain(content);
        for &held in &self.unseen_keys {
            simulate_tick(&mut head, held.into(), Buttons::NONE, terrain, content);
        }
        head.at += (head.heading().perp() * self.position_error).extend(0.0).xzy();
        head.gear = game.head.gear;
        head
    }

    /// A key turns at the full rate or not at all, so a person holds one only while a sharp enough turn is needed.
    fn press_keys(&mut self, input: Input) -> Input {
        let turn = input.stick.tilt().x;
        let wanted = input.buttons | LEFT.when(turn < -KEY_THRESHOLD) | RIGHT.when(turn > KEY_THRESHOLD);
        let held = self.reflexes.press(wanted, ACTIONS.len());
        self.driver.buttons = held;
        if self.unseen_keys.len() == self.reflexes.late() as usize {
            self.unseen_keys.pop_front();
        }
        self.unseen_keys.push_back(held);
        held.into()
    }
}

impl Bot<Snake> for SnakeBot {
    fn play(&mut self, game: &Snake, content: &Content) -> Input {
        if let Some(tour) = &game.tour {
            return self.tour.play(tour, content);
        }
        if game.phase != Phase::Racing {
            self.reflexes.forget();
            self.unseen_keys.clear();
            return Input::default();
        }
        let is_time_to_check = (game.clock + 1).is_multiple_of(LOST_CHECK_TICKS);
        if self.map != game.map || (is_time_to_check && self.is_lost(&game.head)) {
            self.replan(game, content);
        }
        if self.route.is_empty() || (self.is_at_end(self.driver) && !game.map(content).has_goal) {
            // The bot has nowhere to go, so it circles slowly.
            return (LEFT | SLOWER).into();
        }

        let mut head = self.reflexes.see(game.head);
        let max_gear = self.max_gear.unwrap_or(content.tuning.speed.gears);
        if self.reflexes.are_human() {
            head = self.estimate_head(game, content, head);
            self.gear = if self.stalled_ticks > MAX_STALLED_TICKS { LOWEST_GEAR } else { max_gear };
        } else if game.clock.is_multiple_of(GEAR_CHOICE_TICKS) {
            self.gear = self.highest_safe_gear(game, content, max_gear.min(head.gear + 1));
        }
        let mut driver = self.driver;
        let input = self.drive(&mut driver, &head, self.gear, content);
        self.stalled_ticks = if driver.waypoint == self.driver.waypoint { self.stalled_ticks + 1 } else { 0 };
        self.driver = driver;
        if self.reflexes.are_human() { self.press_keys(input) } else { input }
    }

    fn human(seed: u64) -> Self {
        Self::human_in_gear(seed, HUMAN_GEARS[seed as usize % HUMAN_GEARS.len()])
    }

    /// By the tour's rules, each heart that the first seat loses counts as a death.
    fn cause_of_death(game: &Snake, _: &Content, events: &[Event]) -> Option<String> {
        for event in events {
            if let Event::Act { seat: 0, act: Act::Hurt(harm), .. } = event {
                return Some(harm.name().into());
            }
        }
        match game.phase {
            Phase::Crashed => Some("wall".into()),
            Phase::Exploded => Some("mine".into()),
            _ => None,
        }
    }
}
