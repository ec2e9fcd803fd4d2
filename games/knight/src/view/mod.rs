//! What Knight looks like.

mod backdrop;
mod figures;
mod hud;
mod terrain;

use crate::animator::Motion;
use crate::level::TILE;
use crate::{Content, Event, Kind, Knight, VIEW};
use quintet_core::color::palette::*;
use quintet_core::effects::{Effects, Particle};
use quintet_core::geometry::Track;
use quintet_core::{Canvas, Rect, Scene, Sheet, Vec2, View, math, vec2};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The px of the world from the view's top to its bottom: while platforming, and in a boss fight.
const HEIGHTS: [f32; 2] = [960.0, 620.0];

pub struct Picture {
    sheet: Arc<Sheet>,
    effects: Effects,
    /// The camera's centre.
    eye: Track,
    /// How far it has closed in for a boss, from 0 to 1.
    closeness: f32,
    /// How far ahead of him it looks.
    lead: f32,
    /// The height of the ground that it follows. It does not bob with each jump.
    ground: f32,
    /// The tick on which each enemy was last hit.
    hits: BTreeMap<u32, u32>,
    /// The pale trails of his health and of the boss's.
    trails: [f32; 2],
    /// The ticks on which he came to life, was last refused a move, and the gates last moved.
    moments: [u32; 3],
    /// The arena whose gates were shut last.
    gated: Option<Rect>,
}

/// All that the parts of the view draw from, for one frame.
struct Frame<'a> {
    picture: &'a Picture,
    sheet: &'a Sheet,
    game: &'a Knight,
    content: &'a Content,
    scene: &'a Scene,
    time: f32,
}

impl View<Knight> for Picture {
    fn new(game: &Knight, content: &Content, sheet: Arc<Sheet>) -> Self {
        let (eye, ground, moments) = (Track::default(), game.hero.feet.now.y, [game.ticks.saturating_sub(60), 0, 0]);
        let mut picture = Self {
            sheet,
            effects: Effects::default(),
            eye,
            closeness: 0.0,
            lead: 0.0,
            ground,
            hits: BTreeMap::new(),
            trails: [0.0; 2],
            moments,
            gated: None,
        };
        picture.eye = Track::at(picture.aim(game, content));
        picture
    }

    fn update(&mut self, game: &Knight, content: &Content, events: &[Event]) {
        if events.contains(&Event::Respawned) {
            *self = Self::new(game, content, self.sheet.clone());
            self.moments[0] = game.ticks;
        }
        self.effects.update();
        let (hero, tuning) = (&game.hero, &content.tuning);
        self.closeness = math::approach(self.closeness, f32::from(game.boss().is_some() || game.won), 0.015);
        self.lead = math::approach(self.lead, hero.animator.facing() * 220.0, 7.0);
        let follows = hero.grounded || hero.animator.motion == Motion::Climb;
        self.ground =
            if follows { hero.feet.now.y } else { self.ground.clamp(hero.feet.now.y - 40.0, hero.feet.now.y + 260.0) };
        self.eye.move_to(self.eye.now.lerp(self.aim(game, content), 0.1));
        let boss = game.boss().map_or(0.0, |boss| boss.health as f32 / tuning.enemies.minotaur.health as f32);
        for (trail, share) in self.trails.iter_mut().zip([hero.health as f32 / tuning.knight.health as f32, boss]) {
            *trail = (*trail - 0.003).max(share);
        }
        self.gated = game.arena.or(self.gated);
        events.iter().for_each(|event| self.react(*event, game));
    }

    fn draw(&self, game: &Knight, content: &Content, scene: &Scene, canvas: &mut Canvas) {
        let frame = Frame { picture: self, sheet: &self.sheet, game, content, scene, time: self.effects.time(scene) };
        let camera = Rect::around(self.eye.blend(scene.blend), self.size());
        frame.backdrop(canvas, camera);
        canvas.viewport(Rect::sized(VIEW), camera.moved(self.effects.jolt(scene)), |canvas| {
            frame.terrain(canvas);
            frame.figures(canvas);
            self.effects.draw(scene, canvas);
            if scene.hud {
                frame.signs(canvas);
            }
        });
        frame.foreground(canvas, camera);
        if scene.hud {
            frame.hud(canvas);
        }
    }
}

impl Picture {
    fn size(&self) -> Vec2 {
        VIEW * math::lerp(HEIGHTS[0], HEIGHTS[1], math::smooth(self.closeness)) / VIEW.y
    }

    /// Where the camera wants to be: ahead of him, or between him and the boss, and within the map.
    fn aim(&self, game: &Knight, content: &Content) -> Vec2 {
        let (size, x) = (self.size(), game.hero.feet.now.x);
        let ahead =
            game.boss().map_or(self.lead, |boss| ((boss.feet.now.x - x) / 2.0).clamp(-size.x * 0.36, size.x * 0.36));
        let room = game
            .arena
            .filter(|_| game.boss().is_some())
            .map_or(content.level.bounds(), |arena| arena.grown_by(vec2(3.5 * TILE, 1e4)));
        let aim = vec2(x + ahead, self.ground - size.y * math::lerp(0.2, 0.305, self.closeness));
        vec2(aim.x.min(room.max.x - size.x / 2.0).max(room.min.x + size.x / 2.0), aim.y.min(room.max.y - size.y / 2.0))
    }

    fn react(&mut self, event: Event, game: &Knight) {
        let (sheet, effects, feet, facing) =
            (&self.sheet, &mut self.effects, game.hero.feet.now, game.hero.animator.facing());
        let particle =
            |name, at, scale, color, ticks| Particle::new(sheet.get(name).at(at).scaled(scale).tinted(color), ticks);
        let dust = |at: Vec2, scale| {
            particle("puff", at - Vec2::Y * 6.0, scale, ROSE3.faded(0.6), 22).slowing(0.1).falling(-0.03).growing(1.6)
        };
        let (chest, debris) = (feet - Vec2::Y * 66.0, |name, at, color| {
            particle(name, at, 0.9, color, 46).moving(vec2(0.0, -5.0)).falling(0.45).spinning(0.3)
        });
        let mut slash = |offset: Vec2, stretch: Vec2, turn: f32, color| {
            let arc = sheet
                .get("slash")
                .at(feet + offset * vec2(facing, 1.0))
                .stretched(stretch.x * facing, stretch.y)
                .turned(turn * facing)
                .tinted(color);
            effects.add(Particle::new(arc, 11).moving(vec2(facing * 2.5, 0.0)).growing(1.12));
        };
        match event {
            Event::Swung(Motion::Attack) => slash(vec2(62.0, -92.0), vec2(1.3, 1.2), -0.5, SEA4),
            Event::Swung(Motion::Attack2) => slash(vec2(56.0, -80.0), vec2(1.3, -1.2), 0.1, SEA4),
            Event::Swung(Motion::Attack3) => slash(vec2(64.0, -90.0), vec2(1.7, 1.6), -0.2, CREAM),
            Event::Swung(Motion::Special) => {
                effects.add(
                    Particle::new(sheet.glow(chest + Vec2::X * facing * 130.0, 60.0, SEA3).stretched(3.0, 0.7), 16)
                        .moving(Vec2::X * facing * 6.0),
                );
                effects.add(
                    Particle::new(
                        sheet.get("spark").at(chest + Vec2::X * facing * 140.0).stretched(9.0, 1.6).tinted(SEA4),
                        13,
                    )
                    .moving(Vec2::X * facing * 7.0),
                );
                effects.shake(4.0);
            }
            Event::Swung(_) => {
                for way in [-1.0, 1.0] {
                    effects.add(
                        Particle::new(
                            sheet
                                .get("wave")
                                .at(feet + Vec2::X * way * 40.0)
                                .scaled(1.5)
                                .flipped(way < 0.0)
                                .tinted(SEA4),
                            16,
                        )
                        .moving(Vec2::X * way * 13.0),
                    );
                }
                effects.add(Particle::new(sheet.glow(feet, 240.0, SEA3.faded(0.7)).stretched(1.0, 0.5), 18));
                effects.burst(debris("chip", feet, STEEL4), 7, 6.0);
                effects.shake(10.0);
            }
            Event::Stepped if game.hero.grounded => effects.add(dust(feet, 0.4).moving(vec2(-facing, -0.3))),
            Event::Landed | Event::Began(Motion::Jump | Motion::Roll | Motion::Slide) => {
                effects.burst(dust(feet, 0.65), 5, 3.0)
            }
            Event::Hit { enemy, at, heavy } => {
                self.hits.insert(enemy, game.ticks);
                effects.add(particle("hit", at, if heavy { 1.1 } else { 0.7 }, CREAM, 9).growing(1.5).spinning(0.06));
                effects.burst(particle("spark", at, 0.6, GOLD2, 18).slowing(0.1), if heavy { 12 } else { 6 }, 10.0);
                effects.shake(if heavy { 7.0 } else { 3.0 });
            }
            Event::Slain { at, kind: Kind::Minotaur } => {
                effects.burst(particle("spark", at, 1.3, GOLD2, 80).slowing(0.04), 40, 14.0);
                effects.shake(16.0);
            }
            Event::Slain { at, kind } => {
                effects.burst(debris("bone", at, CREAM), 8, 6.0);
                effects.burst(
                    debris(if kind == Kind::Archer { "archer-head" } else { "skeleton-head" }, at, CREAM),
                    1,
                    4.0,
                );
            }
            Event::Hurt => {
                effects.add(particle("hit", chest, 1.0, RED3, 11).growing(1.5));
                effects.shake(11.0);
            }
            Event::Healed | Event::Frozen | Event::Thawed => {
                effects.burst(
                    particle("spark", chest, 0.8, if event == Event::Healed { GOLD2 } else { SEA4 }, 38)
                        .slowing(0.07)
                        .falling(-0.08),
                    16,
                    6.0,
                );
            }
            Event::Coin(at) => effects.add(particle("spark", at, 1.1, GOLD2, 16).moving(vec2(0.0, -2.0)).spinning(0.2)),
            Event::GoldBack(at) | Event::Rested { at, .. } => {
                effects.burst(
                    particle("spark", at - Vec2::Y * 90.0, 0.9, GOLD2, 50).slowing(0.06).falling(-0.05),
                    22,
                    8.0,
                );
                effects.label(
                    if matches!(event, Event::Rested { .. }) { "Rested" } else { "Gold won back" },
                    at - Vec2::Y * 190.0,
                    22.0,
                    GOLD2,
                );
            }
            Event::Smashed(at) => {
                effects.burst(debris("chip", at, EARTH5), 5, 6.0);
                effects.burst(dust(at, 1.0), 3, 3.0);
            }
            Event::Slammed(at) => {
                effects.burst(debris("chip", at, STEEL4), 9, 8.0);
                effects.burst(dust(at, 1.5), 8, 7.0);
                effects.shake(14.0);
            }
            Event::Roared => effects.shake(16.0),
            Event::Refused => self.moments[1] = game.ticks,
            Event::Gates => self.moments[2] = game.ticks,
            _ => {}
        }
    }
}
