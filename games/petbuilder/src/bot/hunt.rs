//! How the bot fights in the Hunt. Its weights are `[hunt_bot]` in the tuning.

use super::{HUMAN_TURN_PERIOD, Observation, PetbuilderBot, Threat, directions, hunt_choices, keys_for, teammates};
use crate::hunt::{Foe, Harm, Hunt, Phase};
use crate::hunt_rows::{Attack, HuntTuning, Stat};
use crate::{ARENA, FIRE, Petbuilder, STORE, Seat, Shot, Tuning};
use quintet_core::input::Point;
use quintet_core::{Aim, Input, Least, Rect, TICK, Vec2};

/// How far the bot looks for danger.
const SIGHT_RANGE: f32 = 24.0;
/// It judges a move by where it would be after each of these numbers of seconds, with these weights.
const LOOKAHEADS: [(f32, f32); 4] = [(0.07, 1.0), (0.17, 1.0), (0.3, 0.7), (0.45, 0.4)];
/// It tries to stay this far inside the arena.
const EDGE_MARGIN: f32 = 3.5;
/// It shoots at a boss, unless another enemy is nearer than this.
const SELF_DEFENCE_RANGE: f32 = 9.0;
/// It never tries to stand farther than this from what it shoots, because the meat falls there.
const MAX_STANDOFF: f32 = 17.0;
/// The lane of a charge is a row of threats that are this far apart.
const LANE_SPACING: f32 = 3.0;
/// A shot is small and steady, so the bot dares to pass this much nearer to it than to an enemy.
const SHOT_SLACK: f32 = 1.2;
/// The fast bot looks this many seconds ahead for what a move would touch.
const CONTACT_HORIZON: f32 = 0.45;
/// It counts on touching a threat whose edge comes this near to its centre.
const CONTACT_REACH: f32 = 1.6;

/// What the bot walks towards, and what each unit of distance from it costs.
struct Goal {
    at: Vec2,
    weight: f32,
}

/// One seat's part in a fight.
struct Fight<'a> {
    game: &'a Petbuilder,
    hunt: &'a Hunt,
    rules: &'a HuntTuning,
    seat: usize,
    player: Vec2,
    /// The full share of the pet's belly.
    belly: f32,
    /// Whether the bot sees at once, and so can tell a near miss from a hit.
    is_quick: bool,
}

impl PetbuilderBot {
    pub(super) fn play_hunt(&mut self, game: &Petbuilder, hunt: &Hunt, rules: &HuntTuning, tuning: &Tuning) -> Input {
        if hunt.phase != Phase::Fight {
            self.reflexes.forget();
            return hunt_choices::key(game, hunt, rules, self.seat).without(self.last_input.buttons).into();
        }
        let state = &game.seats[self.seat];
        let hunter = &hunt.hunters[self.seat];
        let belly = state.pet.nourishment / tuning.pet.nourishment;
        let is_quick = !self.reflexes.are_human();
        let fight = Fight { game, hunt, rules, seat: self.seat, player: state.position(), belly, is_quick };
        let mut seen = self.reflexes.see(fight.observe());
        seen.threats.extend(teammates(game, self.seat, rules.bot.teammate));
        if !self.reflexes.are_human() || game.ticks.is_multiple_of(HUMAN_TURN_PERIOD) {
            self.direction = fight.choose_direction(&seen, self.reaction_seconds(), self.direction);
        }

        let mut input = Input::from(keys_for(self.direction));
        if let Some(target) = seen.target {
            let gun = &rules.weapons[hunter.build.gun];
            let range = gun.range + target.radius;
            input.aim = Aim::At(Point::new(self.aim_point(target, fight.player, gun.speed)));
            input.buttons |= FIRE.when(target.at.distance(fight.player) < range + EDGE_MARGIN);
        }
        if belly < rules.bot.treat_below && state.quid >= hunter.treat_price(rules) {
            input.buttons |= STORE.without(self.last_input.buttons);
        }
        input
    }
}

/// What last hurt a seat, for `quintet balance`.
pub(super) fn last_harm(hunt: &Hunt, rules: &HuntTuning, seat: usize) -> Option<String> {
    Some(match hunt.hunters.get(seat)?.last_harm? {
        Harm::Touch(kind) => rules.foes.name(kind).into(),
        Harm::Shot => "shots".into(),
        Harm::Blast => "blasts".into(),
    })
}

/// How soon a player who keeps a velocity would touch a threat: 1 for at once, less for later, and 0 for not at all.
fn urgency(threat: &Threat, player: Vec2, velocity: Vec2) -> f32 {
    let offset = threat.at - player;
    let closing = velocity - threat.velocity;
    let seconds = (offset.dot(closing) / closing.length_squared().max(f32::EPSILON)).min(CONTACT_HORIZON);
    let reach = threat.radius.max(Shot::RADIUS) + CONTACT_REACH;
    let touches = seconds > 0.0 && (offset - closing * seconds).length() < reach;
    if touches { 1.0 - seconds / (2.0 * CONTACT_HORIZON) } else { 0.0 }
}

impl Fight<'_> {
    fn threat_of(&self, foe: &Foe) -> Threat {
        let velocity = foe.position.travel() / TICK;
        let weight = self.rules.bot.foe * self.rules.foes[foe.kind].wound;
        Threat { at: foe.position.now, velocity, radius: foe.radius, weight }
    }

    fn observe(&self) -> Observation {
        let Self { game, hunt, rules, player, .. } = *self;
        let gap = |foe: &Foe| foe.position.now.distance(player) - foe.radius;
        let standing = |at: Vec2, radius: f32, weight: f32| Threat { at, velocity: Vec2::ZERO, radius, weight };
        let mut threats = Vec::new();
        for foe in &hunt.foes {
            if gap(foe) < SIGHT_RANGE {
                threats.push(self.threat_of(foe));
            }
            if foe.attack == Some(Attack::Charge) && foe.windup_ticks > 0 {
                let length = rules.attacks.charge_speed * rules.attacks.charge_seconds;
                for step in 1..=(length / LANE_SPACING) as u32 {
                    let at = foe.position.now + foe.heading * LANE_SPACING * step as f32;
                    threats.push(standing(at, foe.radius, rules.bot.foe));
                }
            }
        }
        for shot in game.shots.iter().filter(|shot| shot.position.now.distance(player) < SIGHT_RANGE) {
            let radius = Shot::RADIUS - SHOT_SLACK;
            threats.push(Threat { at: shot.position.now, velocity: shot.velocity, radius, weight: rules.bot.shot });
        }
        threats.extend(game.blasts.iter().map(|blast| standing(blast.at, blast.radius, rules.bot.blast)));
        let bogs = hunt.pools.iter().filter(|pool| pool.is_bog());
        threats.extend(bogs.map(|bog| standing(bog.at, bog.radius / 2.0, rules.bot.bog)));

        let nearest = hunt.foes.iter().least(|foe| gap(foe));
        let pressing = nearest.filter(|foe| gap(foe) < SELF_DEFENCE_RANGE);
        let range = rules.weapons[hunt.hunters[self.seat].build.gun].range;
        let boss = hunt.bosses(rules).filter(|boss| gap(boss) < range).least(|boss| gap(boss));
        Observation { threats, target: pressing.or(boss).or(nearest).map(|foe| self.threat_of(foe)) }
    }

    /// A fallen friend comes first, then food, an errand, coins, and last something to shoot.
    fn goal(&self, seen: &Observation) -> Goal {
        let Self { game, hunt, rules, player, .. } = *self;
        let bot = &rules.bot;
        let distance = |at: &Vec2| at.distance_squared(player);
        let fallen = game.seats.iter().filter(|seat| !seat.is_standing()).map(Seat::position);
        if let Some(at) = fallen.least(distance) {
            return Goal { at, weight: bot.friend };
        }
        if self.belly < bot.forage_below
            && let Some(at) = hunt.scraps.iter().map(|scrap| scrap.at).least(distance)
        {
            return Goal { at, weight: bot.food * (2.0 - self.belly) };
        }
        if let Some(errand) = hunt.errand {
            return Goal { at: errand.position.now, weight: bot.errand };
        }
        let coins = game.coins.iter().filter(|coin| !coin.attracted).map(|coin| coin.position.now);
        if let Some(at) = coins.least(distance) {
            return Goal { at, weight: bot.coin };
        }
        let boss = hunt.bosses(rules).next().map(|boss| self.threat_of(boss));
        let Some(prey) = boss.or(seen.target) else { return Goal { at: ARENA / 2.0, weight: bot.prey } };
        let range = rules.weapons[hunt.hunters[self.seat].build.gun].range;
        let standoff = (range * bot.range).min(MAX_STANDOFF) + prey.radius;
        Goal { at: prey.at + (player - prey.at).normalize_or_zero() * standoff, weight: bot.prey }
    }

    /// Tries standing still and all eight directions, and returns the one with the lowest cost.
    fn choose_direction(&self, seen: &Observation, delay: f32, current: Vec2) -> Vec2 {
        let Self { hunt, rules, player, .. } = *self;
        let bot = &rules.bot;
        let speed = rules.player.speed * hunt.hunters[self.seat].build.steady_stats(rules).factor(Stat::Speed);
        let is_wading = hunt.pools.iter().any(|pool| pool.is_bog() && pool.covers(player));
        let speed = if is_wading && self.is_quick { speed * rules.attacks.bog_pace } else { speed };
        let safe_area = Rect::sized(ARENA).grown(-EDGE_MARGIN);
        let (caution, fear) = if self.is_quick { (bot.quick_caution, bot.quick_fear) } else { (bot.caution, 1.0) };
        let goal = self.goal(seen);
        let cost_at = |at: Vec2, seconds: f32| {
            let danger: f32 = seen.threats.iter().map(|threat| threat.cost(at, seconds + delay, caution)).sum();
            danger * fear
                + safe_area.nearest(at).distance(at) * bot.edge
                + at.distance(goal.at) * goal.weight
                + at.distance(ARENA / 2.0) * bot.center
        };
        let cost = |direction: Vec2| {
            let mut total = direction.distance(current) * bot.turn;
            if self.is_quick {
                let velocity = direction.normalize_or_zero() * speed;
                let contacts = seen.threats.iter().map(|threat| threat.weight * urgency(threat, player, velocity));
                total += contacts.sum::<f32>() * bot.contact;
            }
            let mut at = player;
            let mut elapsed = 0.0;
            for (seconds, weight) in LOOKAHEADS {
                at += direction.normalize_or_zero() * speed * (seconds - elapsed);
                at = hunt.obstacles(rules).push_out(at, 1.0);
                elapsed = seconds;
                total += cost_at(at, seconds) * weight;
            }
            total
        };
        directions().least(|&direction| cost(direction)).unwrap_or_default()
    }
}
