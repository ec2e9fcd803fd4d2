//! What Invaders looks like.

use crate::{Event, FIELD, Invaders, Side, Tuning};
use quintet_core::color::palette::*;
use quintet_core::effects::{Effects, Particle};
use quintet_core::{Canvas, Color, Game, Rect, Rng, Scene, Sheet, Text, Vec2, View, hud, math, vec2};
use std::sync::Arc;

/// A species for each row, from the top.
const SPECIES: [(&str, Color); 5] =
    [("moth", ROSE2), ("imp", RED3), ("watcher", GOLD1), ("mantis", LEAF4), ("ray", SEA3)];
/// The size that the aliens and the ship are drawn for.
const ALIEN_ART: Vec2 = vec2(40.0, 30.0);
const SHIP_ART_WIDTH: f32 = 64.0;

pub struct Picture {
    sheet: Arc<Sheet>,
    effects: Effects,
    /// Why this countdown began, unless it is the first.
    news: Option<&'static str>,
    /// How far the ship leans into its motion, from -1 to 1.
    lean: f32,
}

impl View<Invaders> for Picture {
    fn new(_: &Invaders, _: &Tuning, sheet: Arc<Sheet>) -> Self {
        Self { sheet, effects: Effects::default(), news: None, lean: 0.0 }
    }

    fn update(&mut self, game: &Invaders, tuning: &Tuning, events: &[Event]) {
        self.effects.update();
        self.lean = math::lerp(self.lean, game.ship.travel().x.clamp(-1.0, 1.0), 0.2);
        for event in events {
            self.react(*event, tuning);
        }
    }

    fn locate(&self, _: &Invaders, other: &Invaders, _: &Tuning, _: &Scene) -> Option<Vec2> {
        Some(other.ship.now)
    }

    fn draw(&self, game: &Invaders, tuning: &Tuning, scene: &Scene, canvas: &mut Canvas) {
        let field = Rect::sized(FIELD);
        self.sky(game.ship.blend(scene.blend).x, self.effects.time(scene), canvas);
        canvas.viewport(field, field.moved(self.effects.jolt(scene)), |canvas| {
            self.shields(game, tuning, canvas);
            self.aliens(game, tuning, scene, canvas);
            for shot in &game.shots {
                let (sprite, color) = if shot.by == Side::Player { ("bolt", SEA3) } else { ("bomb", RED3) };
                canvas.draw(self.sheet.glow(shot.place.blend(scene.blend), 28.0, color.faded(0.7)));
                canvas.draw(self.sheet.get(sprite).at(shot.place.blend(scene.blend)));
            }
            self.ship(game, tuning, scene, canvas);
            self.effects.draw(scene, canvas);
        });
        hud::vignette(canvas, &self.sheet, INK.faded(0.5));
        if scene.hud {
            self.hud(game, tuning, scene, canvas);
        }
    }
}

impl Picture {
    fn react(&mut self, event: Event, tuning: &Tuning) {
        let (sheet, effects) = (&self.sheet, &mut self.effects);

        let explode = |effects: &mut Effects, at, size: f32, color| {
            effects.add(Particle::new(sheet.glow(at, 70.0 * size, GOLD1.faded(0.7)), (16.0 * size) as u32));
            effects.add(sheet.particle("ring", at, 0.3 * size, color, 20).growing(3.2));
            effects.add(sheet.particle("hit", at, 0.4 * size, GOLD2, 13).growing(1.6));
            effects.add(sheet.particle("hit", at, 0.25 * size, CREAM, 10).spinning(0.08));
            effects.burst(
                sheet.particle("shard", at, 1.1, color, 44).falling(0.07).slowing(0.04).spinning(0.3),
                (12.0 * size) as u32,
                3.2 * size,
            );
            effects.shake(1.6 * size * size);
        };
        match event {
            Event::Fired(Side::Player, at) => {
                effects.add(Particle::new(sheet.glow(at - vec2(0.0, 12.0), 34.0, SEA4), 6))
            }
            Event::Fired(Side::Alien, at) | Event::Absorbed(at) => {
                effects.add(sheet.particle("ring", at, 0.12, RED3, 12).growing(3.0))
            }
            Event::ShieldHit(at) => {
                effects.add(Particle::new(sheet.glow(at, 30.0, RED3.faded(0.8)), 22));
                effects.add(sheet.particle("hit", at, 0.28, CREAM, 9));
                effects.burst(sheet.particle("shard", at, 0.6, SEA4, 24).falling(0.1).spinning(0.3), 5, 2.4);
            }
            Event::AlienKilled { alien, at } => {
                explode(effects, at, 1.0, SPECIES[(alien / tuning.formation.columns) as usize % SPECIES.len()].1);
                effects.label(format!("+{}", tuning.game.points), at + vec2(0.0, 30.0), 11.0, GOLD2);
            }
            Event::ShipHit(at) => {
                explode(effects, at, 2.6, STEEL4);
                self.news = self.news.or(Some("Ship lost"));
            }
            Event::Landed => self.news = Some("They landed"),
            Event::LevelCleared => {
                for (i, (_, color)) in SPECIES.into_iter().enumerate() {
                    let at = vec2(120.0 + 140.0 * i as f32, effects.rng.between(120.0, 320.0));
                    effects.burst(
                        sheet
                            .particle("spark", at, 0.7, color.mix(CREAM, 0.4), 75)
                            .slowing(0.05)
                            .falling(0.03)
                            .spinning(0.1),
                        26,
                        6.0,
                    );
                }
                self.news = Some("Level clear!");
            }
            Event::Count(0) => self.news = None,
            Event::Dropped => effects.shake(2.0),
            Event::Count(_) | Event::Beat(_) => {}
        }
    }

    /// Nearer layers slide farther as the ship moves.
    fn sky(&self, ship_x: f32, time: f32, canvas: &mut Canvas) {
        let (sheet, sway) = (&self.sheet, vec2(FIELD.x / 2.0 - ship_x, 0.0));
        canvas.fill(INK.mix(NIGHT1, 0.6));
        canvas.draw(sheet.get("fade").over(Rect::new(0.0, 190.0, FIELD.x, 410.0)).tinted(SEA1.faded(0.75)));
        canvas.draw(sheet.get("nebula").at(Vec2::ZERO).tinted(NIGHT3.faded(0.55)));
        canvas.draw(sheet.get("nebula").at(vec2(-120.0, 150.0)).stretched(1.2, 0.8).tinted(SEA1.faded(0.4)));
        let mut rng = Rng::new(5);
        for star in 0..130 {
            let near = rng.between(0.2, 1.0);
            let at = (vec2(rng.unit(), rng.unit()) * FIELD + (sway * 0.05 + vec2(0.0, time * 0.14)) * near * near)
                .rem_euclid(FIELD);
            let color =
                rng.one_of([CREAM, SEA4, ROSE3]).faded(0.7 + 0.3 * math::wave(time + rng.between(0.0, 200.0), 200.0));
            canvas.draw(if star < 6 {
                sheet.get("spark").at(at).scaled(0.38).tinted(color)
            } else {
                sheet.glow(at, 1.5 + 2.6 * near, color)
            });
        }
        canvas.draw(sheet.get("planet").at(vec2(722.0, 130.0) + sway * 0.02).scaled(0.52).tinted(STEEL3));
        canvas.draw(sheet.get("world").at(vec2(650.0, 620.0) + sway * 0.04));
        canvas.draw(sheet.glow(vec2(400.0, 590.0), 130.0, SEA2.faded(0.5)).stretched(4.0, 1.0));
        canvas.draw(sheet.get("moon-ground").at(vec2(0.0, 566.0)));
    }

    fn shields(&self, game: &Invaders, tuning: &Tuning, canvas: &mut Canvas) {
        let shields = &tuning.shields;
        // The line that the aliens must not reach shows itself as they near it.
        let gap = game.formation.extent(&tuning.formation).map_or(FIELD.y, |extent| shields.top - extent.max.y);
        for x in (6..FIELD.x as u32).step_by(20).map(|x| x as f32) {
            canvas.line(
                vec2(x, shields.top),
                vec2(x + 8.0, shields.top),
                1.5,
                RED3.faded((1.0 - gap / 130.0).clamp(0.0, 0.9)),
            );
        }
        for bounds in (0..shields.count).map(|shield| shields.bounds(shield)) {
            canvas.draw(self.sheet.glow(bounds.center(), 44.0, SEA3.faded(0.3)).stretched(bounds.size().x / 56.0, 1.0));
            for side in [-0.03, 1.03] {
                canvas.draw(self.sheet.get("pylon").at(bounds.point(side, 1.0) - vec2(0.0, 3.0)));
            }
        }
        let cell_art = self.sheet.get("shield-cell");
        let height = shields.rows as f32 * shields.cell;
        for cell in game.shields.cells(shields) {
            let depth = (cell.min.y - shields.top) / height;
            canvas.draw(cell_art.over(cell).tinted(if depth == 0.0 { SEA4 } else { SEA3.mix(SEA2, depth * depth) }));
        }
    }

    fn aliens(&self, game: &Invaders, tuning: &Tuning, scene: &Scene, canvas: &mut Canvas) {
        let (formation, columns) = (&game.formation, tuning.formation.columns);
        let lag = formation.corner.blend(scene.blend) - formation.corner.now;
        let waited = (tuning.game.countdown_ticks - game.countdown) as f32 + scene.blend;
        for (alien, bounds) in formation.aliens(&tuning.formation) {
            let (row, column) = (alien / columns, alien % columns);
            let (species, color) = SPECIES[row as usize % SPECIES.len()];
            // After a turn has ended, they warp in one by one.
            let arrived = if self.news.is_some() {
                math::ease_out((waited - 24.0 - (row + column) as f32 * 2.5) / 14.0)
            } else {
                1.0
            };
            let sprite = self
                .sheet
                .get(&format!("alien-{species}-{}", ["a", "b"][(game.beats as u32 + row + column) as usize % 2]));
            let (at, size) = (bounds.center() + lag, bounds.size() / ALIEN_ART * arrived);
            canvas.draw(self.sheet.glow(at, 34.0 * arrived, color.faded(0.2)));
            canvas.draw(sprite.at(at).stretched(size.x, size.y));
        }
    }

    fn ship(&self, game: &Invaders, tuning: &Tuning, scene: &Scene, canvas: &mut Canvas) {
        if game.lives == 0 {
            return;
        }
        let (scale, time) = (tuning.ship.size.x / SHIP_ART_WIDTH, self.effects.time(scene));
        let recoil = (game.reload as f32 - tuning.ship.shot_ticks as f32 + 5.0).max(0.0);
        let replaced = self.news.is_some_and(|news| news != "Level clear!");
        let arriving = if replaced { 1.0 - math::ease_out(2.4 - game.countdown as f32 / 36.0) } else { 0.0 };
        let at = game.ship.blend(scene.blend) + vec2(0.0, recoil * 0.7 - 7.0 + arriving * 90.0);
        canvas.draw(self.sheet.glow(at + vec2(0.0, 28.0), 44.0, SEA3.faded(0.5)));
        for side in [-10.0, 10.0] {
            let flame = self.sheet.get("thrust").at(at + vec2(side, 20.0 + side * self.lean * 0.12) * scale);
            canvas.draw(flame.stretched(scale, 0.8 + 0.15 * math::wave(time + side, 5.3)));
        }
        canvas.draw(self.sheet.get("ship").at(at).scaled(scale).turned(self.lean * 0.12));
    }

    fn hud(&self, game: &Invaders, tuning: &Tuning, scene: &Scene, canvas: &mut Canvas) {
        hud::panel(canvas, Rect::new(12.0, 10.0, 170.0, 44.0));
        hud::panel(canvas, Rect::new(660.0, 10.0, 128.0, 44.0));
        let (ship, in_a_row) = (self.sheet.get("ship"), tuning.game.lives <= 3);
        for life in 0..if in_a_row { tuning.game.lives } else { 1 } {
            let icon = ship.at(vec2(690.0 + 34.0 * life as f32, 34.0));
            canvas.draw(if life < game.lives { icon.scaled(0.44) } else { icon.scaled(0.3).tinted(NIGHT3) });
        }
        if !in_a_row {
            canvas.text(Text::new(&format!("× {}", game.lives), vec2(716.0, 33.0), 17.0));
        }
        canvas.text(Text::new("SCORE", vec2(27.0, 33.0), 10.5).color(STEEL3));
        canvas.text(Text::new(&hud::thousands(game.score()), vec2(168.0, 33.0), 19.0).right().color(GOLD2).fit(86.0));
        canvas.text(Text::new(&format!("LEVEL {}", game.level), vec2(400.0, 26.0), 19.0).centered().edged());
        let best = format!("BEST {}", hud::thousands(scene.best.max(game.score())));
        canvas.text(Text::new(&best, vec2(400.0, 48.0), 10.5).centered().color(STEEL3));

        if game.countdown > 0 {
            let ticks = tuning.game.countdown_ticks as f32;
            let waited = ticks - game.countdown as f32 + scene.blend;
            let part = (waited * 3.0 / ticks - (3 - game.count(tuning)) as f32).clamp(0.0, 1.0);
            hud::banner(canvas, vec2(400.0, 310.0), [self.news.unwrap_or("Get ready"), ""], waited, ticks);
            canvas.ring(vec2(400.0, 402.0), 44.0 + 14.0 * math::ease_out(part), 4.0, SEA3.faded(1.0 - part));
            canvas.text(Text::new(&game.count(tuning).to_string(), vec2(400.0, 402.0), 50.0).centered().edged());
        }
    }
}
