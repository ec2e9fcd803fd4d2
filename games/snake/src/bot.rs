//! A player that plans a route over the ground, chases a point ahead on it, and goes as fast as it could stop from.

use crate::map::{APPLE, CELLS, GOAL, MINE, Map, RAMPS, WALL, WAYS};
use crate::{Content, FASTER, Head, LEFT, Phase, SLOWER, Snake};
use quintet_core::input::Stick;
use quintet_core::{Bot, Buttons, IVec2, Input, Least, Reflexes, TICK, Vec2, Vec3Swizzles, math, vec2};
use std::collections::BTreeSet;

/// The distance between two points of a route.
const SPACING: f32 = 0.2;
/// On a map with more apples than this, it goes straight for the goal.
const MOST_APPLES: u32 = 100;

/// Snake's bot.
#[derive(Clone, Debug, Default)]
pub struct Charmer {
    /// The map that the route is for.
    map: String,
    route: Vec<Vec2>,
    /// The point of the route that it has come to.
    place: usize,
    gear: u32,
    /// The highest gear that it uses, if not all.
    cap: Option<u32>,
    /// A person's bot sees late, steers unevenly, and does not foresee a crash.
    reflexes: Reflexes<Head>,
    drift: f32,
    last: Buttons,
}

/// The cells of a tour of the apples that ends at the goal.
fn plan(map: &Map, from: IVec2, gone: &BTreeSet<[i32; 2]>) -> Vec<IVec2> {
    let (mut tour, mut eaten, leads) = (vec![from], gone.clone(), map.leads_to(GOAL));
    let has = |place, things| map.get(place).is_some_and(|cell| cell.has(things));
    let to_goal = |from| map.route(from, |place| has(place, GOAL)).unwrap_or_default();
    // A mine that cannot be gone round is paid for with an apple.
    let wanted =
        if map.apples <= MOST_APPLES { map.apples } else { to_goal(from).iter().any(|place| has(*place, MINE)).into() };
    for _ in 0..wanted {
        // Between a ramp and a wall there is no room to turn.
        let is_cornered =
            |place: IVec2| [RAMPS, WALL].iter().all(|thing| WAYS.iter().any(|way| has(place + way, *thing)));
        let is_next = |place: IVec2| {
            has(place, APPLE)
                && !is_cornered(place)
                && !eaten.contains(&place.to_array())
                && (leads[map.index(place)] || !map.has_goal)
        };
        let Some(leg) =
            map.route(tour[tour.len() - 1], is_next).filter(|leg| !leg.iter().any(|place| has(*place, MINE)))
        else {
            break;
        };
        eaten.extend(leg.iter().map(IVec2::to_array));
        tour.extend(&leg[1..]);
    }
    tour.extend(to_goal(tour[tour.len() - 1]).into_iter().skip(1));
    tour
}

impl Charmer {
    /// A bot that never goes above some gear.
    pub fn up_to(gear: u32) -> Self {
        Self { cap: Some(gear), ..Self::default() }
    }

    /// A bot that plays as a person does, in one gear, to balance the game with.
    pub fn human(seed: u64, gear: u32) -> Self {
        Self { reflexes: Reflexes::human(seed), ..Self::up_to(gear) }
    }

    fn replan(&mut self, game: &Snake, content: &Content) {
        let tour = plan(game.map(content), CELLS.at(game.head.at.xz()), &game.gone);
        let legs = tour.windows(2).map(|leg| [leg[0], leg[1]].map(|cell| CELLS.center(cell))).flat_map(|[from, to]| {
            let steps = (from.distance(to) / SPACING).round() as u32;
            (1..=steps).map(move |step| from.lerp(to, step as f32 / steps as f32))
        });
        (self.route, self.place, self.gear) = (legs.collect(), 0, 1);
        self.map.clone_from(&game.map);
    }

    /// The input that makes a head chase the route in some gear, and how far off the route it is.
    fn chase(&self, head: &Head, place: &mut usize, gear: u32, last: Buttons, content: &Content) -> (Input, f32) {
        let (at, last_point) = (head.at.xz(), self.route.len() - 1);
        let reach = (0.45
            + if self.reflexes.are_human() { 0.75 } else { 0.3 } * (head.speed - content.tuning.speed.slowest))
            .max(0.45);
        let near = *place..=(*place + 3).min(last_point);
        *place = near.least(|point| self.route[*point].distance(at)).unwrap_or(*place);
        let goal = self.route[(*place + (reach / SPACING) as usize).min(last_point)] - at;
        let off = math::atan2(head.heading().perp_dot(goal), head.heading().dot(goal));
        let turn = (if self.reflexes.are_human() { 1.7 } else { 2.4 } * off * head.speed
            / goal.length().max(0.3)
            / content.tuning.steering.turn)
            .clamp(-1.0, 1.0);
        let buttons = (FASTER.when(head.gear < gear) | SLOWER.when(head.gear > gear)).since(last);
        (Input { buttons, stick: Stick::new(vec2(turn, 0.0)), ..Input::default() }, self.route[*place].distance(at))
    }

    /// Whether it could hold a gear for a moment and then slow down, on the route and unhurt.
    fn is_safe(&self, game: &Snake, content: &Content, gear: u32) -> bool {
        let mut head = game.head;
        let mut place = self.place;
        let mut last = self.last;
        let events = &mut Vec::new();
        let (terrain, tuning) = (game.terrain(content), &content.tuning);
        for tick in 0..400 {
            let (input, astray) = self.chase(&head, &mut place, if tick < 16 { gear } else { 1 }, last, content);
            head.control(input, input.buttons, terrain, tuning, events);
            last = input.buttons;
            let unhurt = head.strides().all(|seconds| head.stride(seconds, terrain, tuning, events));
            if !unhurt || astray > 1.15 || game.within_reach(content, head.at).any(|(_, thing, _)| thing == MINE) {
                return false;
            }
            // It must not fly over the end of it.
            if place + 1 == self.route.len() && gear > 1 && head.at.y > terrain.ground(head.at.xz()) + 1.0 {
                return false;
            }
            // Crawling along the route's own line, it is safe from then on.
            if place + 1 == self.route.len()
                || head.gear == 1 && tick > 16 && astray < 0.11 && input.stick.tilt().x.abs() < 0.2
            {
                break;
            }
        }
        true
    }
}

impl Bot<Snake> for Charmer {
    fn play(&mut self, game: &Snake, content: &Content) -> Input {
        if game.phase != Phase::Racing {
            self.reflexes.forget();
            return Input::default();
        }
        let is_lost = self.route.get(self.place).is_none_or(|point| point.distance(game.head.at.xz()) > 6.0)
            && game.clock % 600 == 599;
        if self.map != game.map || is_lost {
            self.replan(game, content);
        }
        if self.place + 1 >= self.route.len() && !game.map(content).has_goal || self.route.is_empty() {
            return (LEFT | SLOWER).into();
        }
        let mut head = self.reflexes.see(game.head);
        let top = self.cap.unwrap_or(content.tuning.speed.gears);
        let late = self.reflexes.late();
        if let Some(rng) = self.reflexes.slips() {
            // It takes the snake to have gone straight on since, and misjudges where that is.
            self.drift = if game.clock.is_multiple_of(30) { rng.between(-0.4, 0.4) } else { self.drift };
            let unseen = head.speed * late.min(game.clock) as f32 * TICK;
            head.at += (head.heading() * unseen + head.heading().perp() * self.drift).extend(0.0).xzy();
            head.gear = game.head.gear;
            self.gear = top;
        } else if game.clock.is_multiple_of(4) {
            self.gear = (2..=top.min(head.gear + 1)).rev().find(|gear| self.is_safe(game, content, *gear)).unwrap_or(1);
        }
        let mut place = self.place;
        let (input, _) = self.chase(&head, &mut place, self.gear, self.last, content);
        (self.place, self.last) = (place, input.buttons);
        input
    }
}
