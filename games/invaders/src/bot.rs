//! A player that leads its shots, thins the formation from the sides, and steps out from under bombs.

use crate::rules::SHOT_RADIUS;
use crate::{FIELD, FIRE, Formation, Invaders, LEFT, RIGHT, Side, Tuning};
use quintet_core::{Bot, Input, Least, Reflexes, TICK};

/// Ticks that it looks ahead: a shot's longest flight, and its own reaction.
const HORIZON: usize = 90;

/// Invaders' bot.
#[derive(Clone, Debug, Default)]
pub struct Gunner {
    /// A person's bot sees late, aims a little off, and does not foresee the turn at an edge.
    reflexes: Reflexes<Invaders>,
    aim_error: f32,
}

impl Gunner {
    /// A bot that plays as a person does, to balance the game with.
    pub fn human(seed: u64) -> Self {
        Self { reflexes: Reflexes::human(seed), aim_error: 0.0 }
    }
}

/// How far the formation will have gone sideways after each of the next ticks.
fn drift(formation: &Formation, tuning: &Tuning, foresees: bool) -> Vec<f32> {
    let mut later = formation.clone();
    let next = |ticks: usize| match foresees {
        true => {
            later.march(&tuning.formation);
            later.corner.now.x - formation.corner.now.x
        }
        false => formation.velocity * TICK * ticks as f32,
    };
    (1..=HORIZON).map(next).collect()
}

impl Bot<Invaders> for Gunner {
    fn play(&mut self, game: &Invaders, tuning: &Tuning) -> Input {
        if let Some(rng) = self.reflexes.slips().filter(|_| game.reload == 1) {
            self.aim_error = rng.between(-22.0, 22.0);
        }
        let late = self.reflexes.late() as usize;
        let seen = self.reflexes.see(game.clone());
        let ship = game.ship.now;
        let stride = tuning.ship.speed * TICK;
        let drift = drift(&seen.formation, tuning, late == 0);
        // Where an alien will be when a shot from some height gets to it.
        let met_at = |alien: u32, from_y: f32| {
            let bounds = seen.formation.bounds(&tuning.formation, alien);
            let flight = (from_y - bounds.max.y) / (tuning.ship.shot_speed * TICK);
            bounds.center().x + drift[(flight as usize + late).min(HORIZON - 1)]
        };

        // Aliens that the shots in the air will kill are as good as dead.
        let (mut left, reach) = (seen.formation.clone(), tuning.formation.alien.x / 2.0);
        for shot in seen.shots.iter().filter(|shot| shot.by == Side::Player).map(|shot| shot.place.now) {
            let doomed = left
                .front(&tuning.formation)
                .into_iter()
                .filter(|&alien| (met_at(alien, shot.y) - shot.x).abs() < reach)
                .max();
            if let Some(alien) = doomed {
                left.alive[alien as usize] = false;
            }
        }
        let open = |x: f32| game.shields.column_at(&tuning.shields, x).next().is_none();
        let targets: Vec<f32> = left
            .front(&tuning.formation)
            .into_iter()
            .map(|alien| met_at(alien, ship.y - tuning.ship.size.y) + self.aim_error)
            .collect();
        // A narrower formation takes longer to reach each edge.
        let cost = |(place, x): &(usize, &f32)| {
            let outer = *place == 0 || *place == targets.len() - 1;
            (**x - ship.x).abs() + if outer { 0.0 } else { 130.0 } + if open(**x) { 0.0 } else { 220.0 }
        };
        let goal = targets.iter().enumerate().least(cost).map_or(ship.x, |(_, x)| *x);

        let half = tuning.ship.size / 2.0 + SHOT_RADIUS + 4.0;
        let after = |way: f32, ticks: f32| (ship.x + way * stride * ticks).clamp(half.x - 7.0, FIELD.x - half.x + 7.0);
        // Whether there is still some way out after a step.
        let safe = |step: f32| {
            [-1.0, 0.0, 1.0].into_iter().any(|then| {
                let bombs = seen.shots.iter().filter(|shot| shot.by == Side::Alien).map(|shot| shot.place.now);
                bombs.flat_map(|bomb| (1..40).map(move |ticks| (bomb, ticks))).all(|(bomb, ticks)| {
                    let y = bomb.y + tuning.formation.shot_speed * TICK * (ticks + late) as f32;
                    let x = after(step + then * (ticks - 1) as f32, 1.0);
                    (y - ship.y).abs() > half.y || (bomb.x - x).abs() > half.x
                })
            })
        };
        let miss = |step: &f32| (after(*step, 1.0) - goal).abs() + if safe(*step) { 0.0 } else { FIELD.x };
        let step = [0.0, -1.0, 1.0].into_iter().least(miss).unwrap_or(0.0);
        let x = after(step, 1.0);
        let lined_up =
            targets.iter().any(|target| (target - x).abs() < reach - 3.0) && (open(x) || (x - goal).abs() < stride);
        (LEFT.when(step < 0.0) | RIGHT.when(step > 0.0) | FIRE.when(lined_up)).into()
    }
}
