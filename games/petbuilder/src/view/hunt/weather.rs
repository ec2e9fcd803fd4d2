//! Draws the Hunt's weather. It changes no rule, and lies under all that matters in play.

use super::HuntFrame;
use crate::VIEW;
use crate::hunt_rows::WeatherRow;
use quintet_content::tuning::RowId;
use quintet_core::draw::Look;
use quintet_core::{Canvas, IVec2, Rect, Rng, Vec2, math, vec2};

/// An arena takes on this share of the weather's look.
const WEATHER_IN_ARENA: f32 = 0.6;
/// A speck sways to and fro in this many ticks.
const SWAY_TICKS: f32 = 150.0;
/// A speck leans by this many radians for each pixel that it sways.
const LEAN: f32 = 0.04;
/// The steps of a sequence whose points cover a square evenly: the inverse of the plastic number, and its square.
const EVEN_STEPS: Vec2 = vec2(0.754_877_7, 0.569_840_3);

impl HuntFrame<'_> {
    /// A generator that gives the same numbers in every frame, unrelated to those that the rules draw.
    fn weather_rng(&self) -> Rng {
        Rng::at(IVec2::NEG_ONE, self.hunt.seed)
    }

    /// The seed orders the weathers, and each change of arena brings the next.
    fn weather(&self) -> Option<RowId<WeatherRow>> {
        let mut rng = self.weather_rng();
        let mut order: Vec<_> = self.rules.weathers.ids().collect();
        order.sort_by_cached_key(|_| rng.bits());
        let changes = self.frame.game.wave.number.saturating_sub(1) / self.rules.waves.arena_every;
        order.into_iter().cycle().nth(changes as usize)
    }

    /// An arena's look in this weather.
    pub(super) fn in_weather(&self, arena: Look) -> Look {
        let Some(weather) = self.weather() else { return arena };
        arena.mix(self.sheet.look(self.rules.weathers.name(weather)), WEATHER_IN_ARENA)
    }

    /// A wash of colour over the ground, then what lies on it, then what is in the air.
    pub(super) fn draw_weather(&self, canvas: &mut Canvas) {
        let Some(weather) = self.weather() else { return };
        let row = &self.rules.weathers[weather];
        canvas.draw(self.sheet.get(&row.wash_sprite).over(Rect::sized(VIEW)));
        self.draw_litter(canvas, row);
        self.draw_specks(canvas, row);
    }

    /// What the weather leaves on the ground, such as puddles or drifts of snow.
    fn draw_litter(&self, canvas: &mut Canvas, row: &WeatherRow) {
        let mut rng = self.weather_rng();
        let first = vec2(rng.unit(), rng.unit());
        for index in 0..row.litter {
            let at = (first + EVEN_STEPS * index as f32).fract() * VIEW + rng.scatter(40.0);
            let sprite = self.sheet.frame(&row.litter_sprite, index);
            canvas.draw(sprite.at(at).scaled(rng.between(0.7, 1.15)).flipped(rng.chance(0.5)));
        }
    }

    /// What drifts through the air, such as rain or fireflies.
    fn draw_specks(&self, canvas: &mut Canvas, row: &WeatherRow) {
        let mut rng = self.weather_rng();
        let time = self.frame.time;
        for index in 0..row.specks {
            let sprite = self.sheet.frame(&row.speck_sprite, index);
            // A speck leaves the view completely before it comes in on the other side.
            let field = Rect::sized(VIEW).grown(sprite.bounds.size().max_element());
            let start = vec2(rng.unit(), rng.unit()) * field.size();
            let nearness = rng.between(0.6, 1.3);
            let sway = row.sway * math::wave(time + start.x, SWAY_TICKS);
            let travel = Vec2::from(row.drift) * time * nearness + Vec2::X * sway;
            let at = field.min + (start + travel).rem_euclid(field.size());
            canvas.draw(sprite.at(at).scaled(nearness).turned(sway * LEAN));
        }
    }
}
