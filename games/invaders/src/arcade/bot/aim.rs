//! Chooses what to shoot, and when.

use super::sight::Sight;
use crate::FIELD;
use crate::arcade::content::Colour;
use crate::arcade::rules::{Alien, Bolt, Defence, LANDING_Y, MUZZLE_Y, Role, SHIELDS, Squad, Streak};
use quintet_core::{Least, Rect, TICK, Vec2};
use std::collections::BTreeMap;

/// A sure shot is at least this far inside the edge of what it can hit, in pixels.
const SURE_MARGIN: f32 = 3.0;
/// A loose shot is at most this far outside it.
const LOOSE_MARGIN: f32 = 36.0;
/// A bolt in flight is only tested against the aliens that are this near to its line.
const BOLT_SEARCH_WIDTH: f32 = 170.0;
/// An alien that cannot be hurt just now counts as this many pixels farther away.
const CLOSED_COST: f32 = 900.0;
/// Two ships take half of the field each, so an alien in the other's half counts as this many pixels farther away.
const OTHER_HALF_COST: f32 = 250.0;
/// An alien that is this near to landing counts as `LANDING_LURE` pixels nearer.
const LANDING_WARNING: f32 = 80.0;
const LANDING_LURE: f32 = 700.0;

/// An alien as it will be when a bolt reaches its height.
#[derive(Clone, Copy, Debug)]
struct Mark {
    id: u32,
    at: Vec2,
    half_width: f32,
    defence: Defence,
    colour: Option<Colour>,
    health: u32,
    /// How many pixels farther away it counts as, whatever its colour.
    bias: f32,
}

impl Mark {
    /// `wait` is how many ticks after the sight a bolt is at `from_y`, and `speed` is in pixels a tick.
    fn new(sight: &Sight, squad: &Squad, alien: &Alien, from_y: f32, speed: f32, wait: f32) -> Option<Self> {
        let now = sight.seen.fleet.clock;
        let row = &sight.tuning.enemies[alien.kind];
        if !squad.is_solid(alien, now) {
            return None;
        }
        // The alien's height changes the time of flight, and that changes its height. Two rounds are near enough.
        let mut at = alien.position.now;
        let mut clock = now;
        for _ in 0..2 {
            clock = now + wait + ((from_y - at.y - row.size.y / 2.0) / speed).ceil().max(1.0);
            at = squad.position_of(alien, clock);
        }
        if alien.is_diving(clock) || at.y - row.size.y / 2.0 > from_y || !Rect::sized(FIELD).contains(at) {
            return None;
        }

        let skill = sight.skill;
        let mut bias = alien.position.travel().length() * skill.speed_cost - at.y * skill.height_cost - row.lure;
        let is_sinking = squad.flight.role == Role::Wave && squad.flight.has_arrived(alien.entered, now);
        if is_sinking && LANDING_Y - at.y < LANDING_WARNING {
            bias -= LANDING_LURE;
        }
        let defence = squad.defence_of(alien, sight.tuning, clock);
        let half_width = row.size.x / 2.0;
        Some(Self { id: alien.id, at, half_width, defence, colour: alien.colour, health: alien.health, bias })
    }

    /// The mark as a gun that breaks guards finds it.
    fn unguarded(self) -> Self {
        if self.defence == Defence::Sealed { self } else { Self { defence: Defence::Open, ..self } }
    }

    /// The best x to fire from.
    fn aim_x(self) -> f32 {
        match self.defence {
            Defence::Flank(side) => self.at.x + side * self.half_width * 0.55,
            _ => self.at.x,
        }
    }

    fn is_closed(self) -> bool {
        matches!(self.defence, Defence::Mirror | Defence::Sealed)
    }

    /// Whether a bolt at `x` would do any good. One that makes an alien dodge tires it, so that counts.
    fn is_open_at(self, x: f32) -> bool {
        match self.defence {
            Defence::Flank(side) => (x - self.at.x) * side > 1.0,
            _ => !self.is_closed(),
        }
    }
}

/// The lowest mark on the line through `x`. `reach` is half of the bolt's width.
fn first_in_line(marks: impl Iterator<Item = Mark>, x: f32, reach: f32) -> Option<Mark> {
    marks.filter(|mark| (mark.at.x - x).abs() <= mark.half_width + reach).least(|mark| -mark.at.y)
}

/// What a bolt fired on the next tick could hit.
pub struct Aim {
    /// They leave out the aliens that bolts in flight will kill.
    marks: Vec<Mark>,
    /// Half the width of the bolt.
    reach: f32,
    /// The colour that the streak will need once those bolts have landed.
    wanted: Option<Colour>,
    target: Option<Mark>,
}

impl Aim {
    pub fn new(sight: &Sight) -> Self {
        let gun = &sight.tuning.guns[sight.game.gun(sight.tuning, sight.seat)];
        let (damage, streak) = predict_bolts(sight);
        let mut marks = Vec::new();
        for (squad, alien) in sight.seen.fleet.aliens() {
            if alien.health > damage.get(&alien.id).copied().unwrap_or(0)
                && let Some(mark) = Mark::new(sight, squad, alien, MUZZLE_Y, gun.speed * TICK, sight.delay)
            {
                marks.push(if gun.breaks_guards { mark.unguarded() } else { mark });
            }
        }
        let wanted = if sight.game.scoring.is_fever() { None } else { streak.colour };
        let mut aim = Self { marks, reach: gun.width / 2.0, wanted, target: None };
        aim.target = aim.choose_target(sight);
        aim
    }

    fn victim_at(&self, x: f32) -> Option<Mark> {
        first_in_line(self.marks.iter().copied(), x, self.reach)
    }

    fn breaks_streak(&self, mark: Mark) -> bool {
        self.wanted.zip(mark.colour).is_some_and(|(wanted, colour)| wanted != colour)
    }

    /// The cheapest of the marks that have nothing under them.
    fn choose_target(&self, sight: &Sight) -> Option<Mark> {
        let is_exposed = |mark: &Mark| {
            let under = self.victim_at(mark.aim_x());
            under.is_none_or(|under| under.at.y <= mark.at.y + 1.0)
        };
        let cost = |&mark: &Mark| {
            let mut cost = (mark.aim_x() - sight.ship_x()).abs() + mark.bias;
            if mark.is_closed() {
                cost += CLOSED_COST;
            }
            if self.breaks_streak(mark) {
                cost += sight.skill.colour_cost;
            }
            let half = (mark.at.x / FIELD.x * sight.game.ships.len() as f32) as usize;
            if half != sight.seat {
                cost += OTHER_HALF_COST;
            }
            cost
        };
        self.marks.iter().copied().filter(is_exposed).least(cost)
    }

    /// The x to go to.
    pub fn goal(&self) -> Option<f32> {
        self.target.map(Mark::aim_x)
    }

    /// Whether a bolt from `x` is sure to hit, and would not break a streak that the bot is going to continue.
    pub fn has_sure_shot(&self, x: f32) -> bool {
        let Some(victim) = self.victim_at(x) else { return false };
        let is_well_aimed = (victim.at.x - x).abs() <= victim.half_width + self.reach - SURE_MARGIN;
        let is_saving_streak =
            self.target.is_some_and(|target| target.colour.is_some() && target.colour == self.wanted);
        is_well_aimed && victim.is_open_at(x) && !(is_saving_streak && self.breaks_streak(victim))
    }

    /// Whether anything is roughly above `x`, and no mirror is straight above it.
    pub fn has_loose_shot(&self, x: f32) -> bool {
        let is_any_near = first_in_line(self.marks.iter().copied(), x, self.reach + LOOSE_MARGIN).is_some();
        is_any_near && self.victim_at(x).is_none_or(|victim| victim.defence != Defence::Mirror)
    }

    /// How many aliens a hurled shield would meet.
    pub fn crowd_over(&self, shield: usize) -> usize {
        let bounds = SHIELDS[shield];
        self.marks.iter().filter(|mark| (bounds.min.x..=bounds.max.x).contains(&mark.at.x)).count()
    }
}

/// The damage that the bolts in flight will do to each alien, by its id, and the ship's streak after that.
fn predict_bolts(sight: &Sight) -> (BTreeMap<u32, u32>, Streak) {
    let set_size = sight.tuning.scoring.set_size;
    let mut streak = sight.ship().streak;
    let own_fallen = sight.game.fallen.iter().filter(|fallen| fallen.seat == sight.seat);
    for colour in own_fallen.filter_map(|fallen| fallen.colour) {
        streak.add(colour, set_size);
    }
    let mut damage = BTreeMap::new();
    for bolt in &sight.seen.bolts {
        let Some(victim) = predict_victim(sight, bolt, &damage) else { continue };
        let total = damage.entry(victim.id).or_insert(0);
        *total += sight.tuning.guns[bolt.gun].damage;
        if *total >= victim.health
            && bolt.seat == sight.seat
            && let Some(colour) = victim.colour
        {
            streak.add(colour, set_size);
        }
    }
    (damage, streak)
}

/// The alien that a bolt will hurt, after the damage of those before it. Only straight bolts are followed.
fn predict_victim(sight: &Sight, bolt: &Bolt, damage: &BTreeMap<u32, u32>) -> Option<Mark> {
    if bolt.velocity.x != 0.0 {
        return None;
    }
    let gun = &sight.tuning.guns[bolt.gun];
    let from = bolt.position.now;
    let candidates = sight.seen.fleet.aliens().filter(|(_, alien)| {
        let is_near = (alien.position.now.x - from.x).abs() < BOLT_SEARCH_WIDTH;
        is_near && !bolt.met.contains(&alien.id) && alien.health > damage.get(&alien.id).copied().unwrap_or(0)
    });
    let marks = candidates.filter_map(|(squad, alien)| Mark::new(sight, squad, alien, from.y, -bolt.velocity.y, 0.0));
    let victim = first_in_line(marks, from.x, gun.width / 2.0)?;
    let victim = if gun.breaks_guards { victim.unguarded() } else { victim };
    (victim.is_open_at(from.x) && victim.defence != Defence::Dodge).then_some(victim)
}
