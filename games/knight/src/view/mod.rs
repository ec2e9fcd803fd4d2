//! What Knight looks like.

mod backdrop;
mod figures;
mod hud;
mod missiles;
mod reactions;
mod terrain;

use crate::animator::Motion;
use crate::level::{Level, TILE};
use crate::{Content, Event, Kind, Knight, VIEW};
use quintet_core::effects::Effects;
use quintet_core::geometry::Track;
use quintet_core::hud::trail;
use quintet_core::{Canvas, Rect, Scene, Sheet, Vec2, View, math, vec2};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The px of the world from the view's top to its bottom: while platforming, and in a boss fight.
const HEIGHTS: [f32; 2] = [960.0, 700.0];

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
    health_trail: f32,
    boss_trail: f32,
    /// The ticks on which he came to life, was last refused a move, and the gates last moved.
    born: Option<u32>,
    refused: Option<u32>,
    gates_moved: Option<u32>,
    /// How far the storm has given way to the sun since Zeus fell, from 0 to 1.
    sunrise: f32,
    /// The arena whose gates were shut last.
    gated: Option<Rect>,
    /// Words to announce, and the tick on which they were first shown.
    notice: Option<(String, u32)>,
}

/// All that the parts of the view draw from, for one frame.
struct Frame<'a> {
    picture: &'a Picture,
    sheet: &'a Sheet,
    game: &'a Knight,
    content: &'a Content,
    level: &'a Level,
    scene: &'a Scene,
    time: f32,
}

impl View<Knight> for Picture {
    fn new(game: &Knight, content: &Content, sheet: Arc<Sheet>) -> Self {
        let mut picture = Self {
            sheet,
            effects: Effects::default(),
            eye: Track::default(),
            closeness: 0.0,
            lead: 0.0,
            ground: game.hero.feet.now.y,
            hits: BTreeMap::new(),
            health_trail: 0.0,
            boss_trail: 0.0,
            born: None,
            refused: None,
            gates_moved: None,
            sunrise: f32::from(game.defeated.contains(&Kind::Zeus)),
            gated: None,
            notice: None,
        };
        picture.eye = Track::at(picture.aim(game, content));
        picture
    }

    fn update(&mut self, game: &Knight, content: &Content, events: &[Event]) {
        if events.contains(&Event::Respawned) || events.contains(&Event::Arrived) {
            *self = Self::new(game, content, self.sheet.clone());
            self.born = Some(game.ticks);
            if events.contains(&Event::Arrived) {
                self.notice = Some((quintet_core::Game::stage(game, content), game.ticks));
            }
        }
        self.effects.update();
        let (hero, tuning) = (&game.hero, &content.tuning);
        self.closeness = math::approach(self.closeness, f32::from(game.boss().is_some() || game.won), 0.015);
        self.lead = math::approach(self.lead, hero.animator.facing() * 220.0, 7.0);
        let follows = hero.grounded || hero.animator.motion == Motion::Climb;
        self.ground =
            if follows { hero.feet.now.y } else { self.ground.clamp(hero.feet.now.y - 40.0, hero.feet.now.y + 260.0) };
        self.eye.move_to(self.eye.now.lerp(self.aim(game, content), 0.1));
        let boss = game.boss().map_or(0.0, |boss| boss.health as f32 / tuning.enemies.of(boss.kind).health as f32);
        self.boss_trail = trail(self.boss_trail, boss);
        self.health_trail = trail(self.health_trail, hero.health as f32 / game.gear.health(tuning) as f32);
        self.sunrise = math::approach(self.sunrise, f32::from(game.defeated.contains(&Kind::Zeus)), 0.006);
        self.gated = game.arena.or(self.gated);
        for event in events {
            self.react(event, game, content);
        }
    }

    fn draw(&self, game: &Knight, content: &Content, scene: &Scene, canvas: &mut Canvas) {
        let frame = Frame {
            picture: self,
            sheet: &self.sheet,
            game,
            content,
            level: game.level(content),
            scene,
            time: self.effects.time(scene),
        };
        let camera = Rect::around(self.eye.blend(scene.blend), self.size());
        frame.backdrop(canvas, camera);
        canvas.viewport(Rect::sized(VIEW), camera.moved(self.effects.jolt(scene)), |canvas| {
            frame.terrain(canvas);
            frame.figures(canvas);
            frame.missiles(canvas);
            self.effects.draw(scene, canvas);
            if scene.hud {
                frame.prices(canvas);
                frame.signs(canvas);
            }
        });
        frame.foreground(canvas, camera);
        if scene.hud {
            frame.hud(canvas);
        }
    }

    fn locate(&self, game: &Knight, other: &Knight, _: &Content, scene: &Scene) -> Option<Vec2> {
        (other.area == game.area)
            .then(|| (other.hero.feet.now - self.eye.blend(scene.blend)) * VIEW / self.size() + VIEW / 2.0)
    }
}

impl Frame<'_> {
    /// The ticks since a moment, which are endless if it has not come.
    fn since(&self, moment: Option<u32>) -> f32 {
        moment.map_or(f32::INFINITY, |tick| (self.game.ticks - tick) as f32)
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
            .map_or(game.level(content).bounds(), |arena| arena.grown_by(vec2(3.5 * TILE, 1e4)));
        let animator = game.hero.animator;
        // He looks down while he climbs, and once he has crouched for a moment.
        let peek = match animator.motion {
            Motion::Climb => 130.0,
            Motion::Crouch if animator.ticks > 45 && game.arena.is_none() => 330.0,
            _ => 0.0,
        };
        let aim = vec2(x + ahead, self.ground + peek - size.y * math::lerp(0.2, 0.305, self.closeness));
        vec2(aim.x.min(room.max.x - size.x / 2.0).max(room.min.x + size.x / 2.0), aim.y.min(room.max.y - size.y / 2.0))
    }
}
