//! What Snake looks like.

mod camera;
mod hud;
mod land;
mod models;
pub mod skin;

use crate::map::{APPLE, GOAL, MINE, RAMPS, WALL};
use crate::{CAMERA, Content, Event, Footing, Phase, Snake, VIEW};
use camera::Rig;
use land::Land;
use models::MODELS;
use quintet_core::color::palette::*;
use quintet_core::effects::Effects;
use quintet_core::space::{Air, Instance, Mesh, Stage};
use quintet_core::{Canvas, Color, Quat, Rect, Rng, Scene, Sheet, Vec2, Vec3, Vec3Swizzles, View, ivec2, math, vec3};
use std::sync::Arc;

const AIR: Air = Air {
    sun: vec3(0.62, 0.72, -0.32),
    fog: Color::hex(0xbdf0ea),
    fog_range: [24.0, 120.0],
    sky: [Color::hex(0xe9fae4), Color::hex(0x8fe2e0), Color::hex(0x2f9cc0)],
};
/// How far away small things are still drawn.
const NEAR: f32 = 95.0;

/// A chip of apple, mine, dust or confetti.
struct Speck {
    at: Vec3,
    velocity: Vec3,
    color: Color,
    size: f32,
    ticks_left: f32,
}

/// Snake's view.
pub struct Picture {
    sheet: Arc<Sheet>,
    map: String,
    land: Land,
    rig: Rig,
    body: Arc<Mesh>,
    /// The length drawn, which grows smoothly.
    length: f32,
    /// How far down the body each swallowed apple has got.
    bulges: Vec<f32>,
    specks: Vec<Speck>,
    /// For its generator, its clock and its shake.
    effects: Effects,
    /// Ticks since the last apple.
    since_apple: f32,
    /// The best run of this map, at the same time on its clock.
    ghost: Option<Snake>,
}

impl View<Snake> for Picture {
    fn new(game: &Snake, content: &Content, sheet: Arc<Sheet>) -> Self {
        let (length, mut land) = (game.length(&content.tuning), Land::default());
        land.follow(game.map(content), game.head.at.xz());
        let (map, rig, body) = (game.map.clone(), Rig::new(&game.head), skin::body(length));
        Self {
            sheet,
            map,
            land,
            rig,
            body,
            length,
            bulges: Vec::new(),
            specks: Vec::new(),
            effects: Effects::default(),
            since_apple: f32::INFINITY,
            ghost: None,
        }
    }

    fn update(&mut self, game: &Snake, content: &Content, events: &[Event]) {
        if self.map != game.map {
            *self = Self::new(game, content, self.sheet.clone());
        }
        self.ghost = None;
        self.effects.update();
        self.since_apple += 1.0;
        self.land.follow(game.map(content), game.head.at.xz());
        self.rig.follow(&game.head, matches!(game.phase, Phase::Finished(_) | Phase::Won));
        self.length = math::approach(self.length, game.length(&content.tuning), 0.02);
        self.bulges.retain_mut(|place| {
            *place += 0.2;
            *place < self.length
        });
        self.specks.retain_mut(|speck| {
            (speck.at, speck.ticks_left) = (speck.at + speck.velocity, speck.ticks_left - 1.0);
            speck.velocity = speck.velocity * 0.96 - Vec3::Y * 0.006;
            speck.ticks_left > 0.0
        });
        if game.trail.moved > 0.15 && game.clock.is_multiple_of(3) || game.head.footing == Footing::Flying {
            self.burst(game.head.at + game.trail.sample(1.5)[0] - Vec3::Y * 0.4, &[CREAM], 1, 0.05, 0.1);
        }
        for event in events {
            self.react(event, game, content);
        }
    }

    fn leap(&mut self, game: &Snake, content: &Content, sheet: Arc<Sheet>) {
        if self.map != game.map {
            *self = Self::new(game, content, sheet);
        }
        let length = game.length(&content.tuning);
        if std::mem::replace(&mut self.length, length) != length {
            self.body = skin::body(length);
        }
        self.land.follow(game.map(content), game.head.at.xz());
        self.rig = Rig::new(&game.head);
        self.bulges.clear();
        self.specks.clear();
        self.since_apple = f32::INFINITY;
        self.ghost = None;
    }

    fn haunt(&mut self, ghost: &Snake) {
        self.ghost = Some(ghost.clone());
    }

    fn locate(&self, game: &Snake, other: &Snake, content: &Content, scene: &Scene) -> Option<Vec2> {
        let lens = self.rig.lens(scene.switches[CAMERA.index()], game.head.at, scene.blend, game.terrain(content));
        Some(Stage::new(lens, VIEW, AIR).locate(other.head.at)? * VIEW)
    }

    fn draw(&self, game: &Snake, content: &Content, scene: &Scene, canvas: &mut Canvas) {
        // A run that is over is drawn at its last tick.
        let (time, lag) = (self.effects.time(scene), game.trail.moved * (1.0 - scene.blend));
        let head = game.head.at + game.trail.sample(lag)[0];
        let mut lens = self.rig.lens(scene.switches[CAMERA.index()], head, scene.blend, game.terrain(content));
        lens.eye += self.effects.jolt(scene).extend(0.0);
        let mut stage = Stage::new(lens, VIEW, AIR);
        self.land.draw(&mut stage, game.hidden & WALL != 0, game.hidden & RAMPS != 0);
        self.things(&mut stage, game, time);
        horizon(&mut stage, head, game.map(content).size.as_vec2() * crate::map::CELL, time);
        skin::draw(&mut stage, &self.body, game, skin::Pose { length: self.length, lag, bulges: &self.bulges, time });
        if let Some(ghost) = &self.ghost {
            skin::draw_ghost(&mut stage, ghost, ghost.length(&content.tuning), scene.blend, time);
        }
        let speck = |speck: &Speck| {
            Instance::new(
                speck.at + speck.velocity * scene.blend,
                Quat::from_rotation_x(speck.ticks_left * 0.2),
                speck.size * (speck.ticks_left / 10.0).min(1.0),
            )
            .tinted(speck.color)
        };
        stage.add(&MODELS.speck, self.specks.iter().map(speck));
        canvas.stage(Rect::sized(VIEW), stage);
        if scene.hud {
            self.hud(game, content, scene, canvas);
        }
    }
}

impl Picture {
    fn burst(&mut self, at: Vec3, colors: &[Color], count: usize, speed: f32, size: f32) {
        for &color in colors.iter().cycle().take(count) {
            let rng = &mut self.effects.rng;
            let velocity = (rng.direction() * rng.unit()).extend(rng.between(0.2, 1.2)).xzy() * speed;
            self.specks.push(Speck {
                at,
                velocity,
                color,
                size: size * rng.between(0.6, 1.4),
                ticks_left: rng.between(18.0, 30.0) + speed * 90.0,
            });
        }
    }

    fn react(&mut self, event: &Event, game: &Snake, content: &Content) {
        let head = game.head.at;
        match *event {
            Event::Apple(at) => {
                self.body = skin::body(game.length(&content.tuning));
                self.since_apple = 0.0;
                self.bulges.push(0.0);
                self.burst(at, &[RED2, CREAM, RED3, LEAF4], 14, 0.2, 0.16);
            }
            Event::Mine(at) => self.burst(at, &[GOLD2, RED3, NIGHT2, CREAM], 50, 0.4, 0.36),
            Event::Crashed => self.burst(head + game.head.facing * Vec3::Z, &[GOLD2, STEEL4], 20, 0.25, 0.2),
            Event::Goal => self.burst(head, &[GOLD2, ROSE2, SEA3, LEAF4, CREAM], 120, 0.5, 0.18),
            Event::Landed | Event::TookOff | Event::Winded => self.burst(head, &[EARTH5, CREAM], 12, 0.14, 0.22),
            Event::Ramp => self.burst(head, &[SEA4], 10, 0.16, 0.14),
            _ => {}
        }
        if matches!(event, Event::Mine(_) | Event::Crashed) {
            self.effects.shake(0.6);
        }
    }

    fn things(&self, stage: &mut Stage, game: &Snake, time: f32) {
        let near = |thing: u8| {
            self.land
                .things()
                .filter(move |it| {
                    it.1 & thing & !game.hidden != 0
                        && !game.gone.contains(&it.0.to_array())
                        && it.2.distance(game.head.at) < NEAR
                })
                .map(|it| it.2)
        };
        let bobbing = |at: Vec3| {
            Instance::new(
                at + Vec3::Y * (0.15 + 0.12 * math::wave(time + at.x * 7.0 + at.z * 5.0, 110.0)),
                Quat::from_rotation_y(time * 0.02 + at.z),
                1.1,
            )
        };
        stage.add(&MODELS.apple, near(APPLE).map(bobbing));
        stage.add(
            &MODELS.mine,
            near(MINE).map(|at| {
                Instance::new(
                    at - Vec3::Y * 0.1,
                    Quat::from_rotation_y(time * 0.01 + at.x),
                    0.95 + 0.04 * math::wave(time, 40.0),
                )
            }),
        );
        let goals: Vec<Vec3> = self.land.things().filter(|it| it.1 & GOAL != 0).map(|it| it.2).collect();
        // A lone goal is a gate that faces the snake. A field of them is a field of rings.
        let facing = |at: Vec3| Quat::from_rotation_y(math::atan2(stage.eye().x - at.x, stage.eye().z - at.z));
        let (size, lift) = if goals.len() < 4 { (1.0, 1.9) } else { (0.35, 0.2) };
        let rings: Vec<Instance> =
            goals.iter().map(|&at| Instance::new(at + Vec3::Y * lift, facing(at), size)).collect();
        stage.add(&MODELS.ring, rings.iter().copied());
        stage.add(&MODELS.gate, rings.iter().copied().filter(|_| goals.len() < 4));
    }
}

/// The sea, and the islands and clouds that lie on a lattice round the map.
fn horizon(stage: &mut Stage, head: Vec3, map: Vec2, time: f32) {
    let (focus, map) = (head.xz(), Rect::sized(map).grown(34.0));
    let lattice = |pitch: f32, reach: i32| {
        let middle = (focus / pitch).floor().as_ivec2();
        quintet_core::lattice::cells(middle - reach, middle + reach).map(move |cell| {
            let mut rng = Rng::at(cell * ivec2(1, 3), pitch as u64);
            (cell.as_vec2() * pitch + rng.scatter(pitch * 0.35), rng)
        })
    };
    stage.add(&MODELS.sea, [Instance::new(head.with_y(land::SEA), Quat::IDENTITY, 1.0)]);
    let ripple = |(at, mut rng): (Vec2, Rng)| {
        Instance::new(
            at.extend(land::SEA + 0.06).xzy(),
            Quat::IDENTITY,
            math::wave(time + rng.unit() * 300.0, 300.0).max(0.01),
        )
    };
    stage.add(&MODELS.ripples, lattice(7.0, 9).map(ripple));
    let islands = lattice(70.0, 4).filter(|(at, _)| !map.contains(*at));
    stage.add(
        &MODELS.island,
        islands.map(|(at, mut rng)| {
            Instance::new(
                at.extend(land::SEA).xzy(),
                Quat::from_rotation_y(rng.below(4) as f32 * 1.571),
                rng.between(0.5, 1.2),
            )
        }),
    );
    let mut rng = Rng::new(8);
    let cloud = |i: u32| {
        let angle = i as f32 * 0.35 + rng.unit() * 0.2 + time * 0.00006;
        Instance::new(
            head + vec3(math::sin(angle) * 330.0, rng.between(14.0, 44.0), math::cos(angle) * 330.0),
            Quat::from_rotation_y(angle),
            rng.between(6.0, 11.0),
        )
    };
    stage.add(&MODELS.cloud, (0..18).map(cloud));
}
