//! A bot that picks a goal, plans a safe way to it, and fires on the way. Its skill is in the tuning.

mod aim;
mod dodge;
mod sight;

use super::content::Content;
use super::rules::{Arcade, Cause, Event, Phase, SHIP_Y};
use crate::{ACTIONS, FIELD, FIRE, HURL, LEFT, RIGHT};
use aim::Aim;
use quintet_core::{Bot, Input, Reflexes, TICK};
use sight::{Seen, Sight};

/// A human-like bot's aim is off by a new amount after this many ticks.
const AIM_ERROR_TICKS: u32 = 24;
/// The bot sets out for a capsule with this many ticks to spare.
const CAPSULE_SLACK_TICKS: f32 = 10.0;

#[derive(Clone, Debug, Default)]
pub struct ArcadeBot {
    reflexes: Reflexes<Seen>,
    /// Picks the threats that it fails to notice.
    lapse_seed: u64,
    /// How far to the right of its target it aims, in pixels.
    aim_error: f32,
    pub(crate) seat: usize,
}

impl Bot<Arcade> for ArcadeBot {
    fn play(&mut self, game: &Arcade, content: &Content) -> Input {
        let tuning = &content.tuning;
        let is_human = self.reflexes.are_human();
        let skill = if is_human { &tuning.human_bot } else { &tuning.fast_bot };
        if game.music_ticks.is_multiple_of(AIM_ERROR_TICKS)
            && let Some(rng) = self.reflexes.errors()
        {
            self.aim_error = rng.between(-skill.aim_error, skill.aim_error);
        }
        let delay = self.reflexes.late() as f32;
        let seen = self.reflexes.see(Seen::of(game));
        let sight = Sight { game, tuning, skill, seat: self.seat, seen, delay };

        let aim = Aim::new(&sight);
        let direction = dodge::choose_move(&sight, self.choose_goal(&sight, &aim), self.lapse_seed);
        let x = sight.ship_x() + direction * sight.step();
        // A person holds the trigger down. The fast bot decides afresh on each pulse.
        let fire =
            if is_human { aim.has_loose_shot(x) } else { game.beat(content).next().is_pulse() && aim.has_sure_shot(x) };
        let is_worth_hurling = |shield: usize| {
            game.shields[shield] >= tuning.barriers.strength && aim.crowd_over(shield) >= skill.hurl_crowd
        };
        let hurl = game.shield_over(x).is_some_and(is_worth_hurling);
        let wanted = LEFT.when(direction < 0.0) | RIGHT.when(direction > 0.0) | FIRE.when(fire) | HURL.when(hurl);
        self.reflexes.press(wanted, ACTIONS.len()).into()
    }

    /// It reacts late, aims badly, sprays its fire, and overlooks a few threats.
    fn human(seed: u64) -> Self {
        Self { reflexes: Reflexes::human(seed), lapse_seed: seed, ..Self::default() }
    }

    fn cause_of_death(_: &Arcade, _: &Content, events: &[Event]) -> Option<String> {
        events.iter().find_map(|event| {
            let Event::ShipHit { cause, .. } = event else { return None };
            let name = match cause {
                Cause::Shot => "shot",
                Cause::Dive => "diver",
                Cause::Beam => "beam",
                Cause::Landing => "landing",
            };
            Some(name.to_owned())
        })
    }
}

impl ArcadeBot {
    /// The x that the ship should move towards.
    fn choose_goal(&self, sight: &Sight, aim: &Aim) -> f32 {
        if sight.game.route.phase == Phase::Fork {
            return FIELD.x * if sight.skill.takes_branches { 0.75 } else { 0.25 };
        }
        let target = aim.goal().map(|x| x + self.aim_error);
        let post = FIELD.x * (self.seat + 1) as f32 / (sight.game.ships.len() + 1) as f32;
        capsule_to_catch(sight).or(target).unwrap_or(post)
    }
}

/// The x of a capsule that the ship can still reach, if it has to set out now.
fn capsule_to_catch(sight: &Sight) -> Option<f32> {
    let fighter = &sight.tuning.fighter;
    let mut places = sight.seen.capsules.iter().map(|capsule| capsule.position.now);
    let due = places.find(|at| {
        let fall_ticks = (SHIP_Y - at.y) / (fighter.capsule_speed * TICK) - sight.delay;
        let travel_ticks = ((at.x - sight.ship_x()).abs() - fighter.capsule_reach / 2.0).max(0.0) / sight.step();
        (travel_ticks - 2.0..travel_ticks + CAPSULE_SLACK_TICKS).contains(&fall_ticks)
    });
    due.map(|at| at.x)
}
