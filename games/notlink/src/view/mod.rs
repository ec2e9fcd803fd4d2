//! What NotLink looks like.

mod actors;
mod chart;
mod creatures;
mod debug;
mod dungeon;
mod ground;
mod hud;
mod reactions;
mod scenery;
mod survey;
mod things;

use crate::catalog::Look;
use crate::level::{Level, Loot};
use crate::{CAMERA, Content, DEBUG, Event, GRID, NO_TEXTURES, NotLink, Pose, ROOM, rules};
use quintet_core::color::palette::*;
use quintet_core::draw::Stamp;
use quintet_core::effects::{Effects, Particle};
use quintet_core::{Canvas, Color, Rect, Scene, Sheet, Vec2, View, math, vec2};
use std::collections::BTreeMap;
use std::sync::Arc;
use survey::{Survey, Trails};

/// The ground that levels with their own art were drawn for.
const PLAIN_GROUND: Color = Color::hex(0xffc07a);
const SLIDE_TICKS: f32 = 20.0;
/// The depth of what shines: in front of all else, and of the gloom.
const LIGHT: f32 = f32::MAX;

/// NotLink's view.
#[derive(Clone, Debug)]
pub struct Picture {
    sheet: Arc<Sheet>,
    effects: Effects,
    trails: Trails,
    /// Whether most tiles are in a user's own art, which grass would not suit.
    plain_ground: bool,
    /// The player's animation, and the tick on which it began.
    animation: (&'static str, u32),
    /// The centre of the room that the camera is leaving, and the tick on which it left.
    slide: Option<(Vec2, u32)>,
    /// The tick on which the player last arrived from nowhere.
    arrived: u32,
    /// The tick on which they last died.
    fell: Option<u32>,
    marks: BTreeMap<u32, Marks>,
    /// A user's explosions under way, each with the tick on which it began.
    explosions: Vec<(Vec2, u32)>,
    /// The treasure that was found last, and the tick on which it was.
    treasure: Option<(Loot, u32)>,
    /// The tick on which the player came into the room.
    entered: Option<u32>,
}

/// What has lately happened to an NPC, as ticks.
#[derive(Clone, Copy, Debug, Default)]
struct Marks {
    hit: Option<u32>,
    startled: Option<u32>,
}

/// All that the parts of the view draw from, for one frame.
struct Frame<'a> {
    picture: &'a Picture,
    sheet: &'a Sheet,
    game: &'a NotLink,
    content: &'a Content,
    level: &'a Level,
    scene: &'a Scene,
    /// Ticks since the level began.
    time: f32,
}

/// Things that stand on the ground, each with the y of its foot, to be drawn from back to front.
type Standing = Vec<(f32, Stamp)>;

impl View<NotLink> for Picture {
    fn new(game: &NotLink, content: &Content, sheet: Arc<Sheet>) -> Self {
        let level = game.level(content);
        Self {
            plain_ground: crate::skin::wants_plain_ground(level, &sheet),
            sheet,
            effects: Effects::default(),
            trails: Trails::new(level),
            animation: (game.animation(), game.ticks),
            slide: None,
            arrived: 0,
            fell: None,
            marks: BTreeMap::new(),
            explosions: Vec::new(),
            treasure: None,
            entered: None,
        }
    }

    fn update(&mut self, game: &NotLink, content: &Content, events: &[Event]) {
        if events.contains(&Event::Entered) {
            *self = Self::new(game, content, self.sheet.clone());
            return;
        }
        self.effects.update();
        if self.animation.0 != game.animation() || events.contains(&Event::Swing) {
            self.animation = (game.animation(), game.ticks);
        }
        let place = game.player.place;
        if rules::camera(place.before, false) != rules::camera(place.now, false) {
            self.slide = Some((self.room_camera(place.before, game.ticks as f32), game.ticks));
        }
        if game.pose() == Pose::Run && place.travel() != Vec2::ZERO && game.ticks.is_multiple_of(13) {
            let dust = self.sheet.get("puff").at(place.before + vec2(0.0, 22.0)).scaled(0.3).tinted(EARTH5.faded(0.6));
            self.effects.add(Particle::new(dust, 18).moving(vec2(0.0, -0.4)).growing(1.9));
        }
        let explosion =
            self.sheet.custom.get("Explosion").map_or(0, |it| it.frames.len() as u32 * it.ticks_per_frame.max(1));
        for event in events {
            self.react(event, game.ticks);
        }
        self.explosions.retain(|(_, began)| game.ticks - began < explosion);
    }

    fn draw(&self, game: &NotLink, content: &Content, scene: &Scene, canvas: &mut Canvas) {
        let frame = self.frame(game, content, scene);
        let textured = !scene.is_on(NO_TEXTURES);
        canvas.viewport(Rect::sized(ROOM), self.camera(game, content, scene), |canvas| {
            match textured {
                true => self.draw_world(game, content, scene, canvas),
                false => canvas.fill(PLAIN_GROUND),
            }
            if scene.is_on(GRID) {
                debug::grid(canvas);
            }
            if scene.is_on(DEBUG) {
                frame.boxes(canvas);
            }
        });
        frame.hud(canvas, textured && !self.plain_ground);
    }

    fn locate(&self, game: &NotLink, other: &NotLink, content: &Content, scene: &Scene) -> Option<Vec2> {
        Some(other.player.place.now - self.camera(game, content, scene).min)
    }
}

impl Picture {
    /// The part of the world that a frame shows.
    pub fn camera(&self, game: &NotLink, content: &Content, scene: &Scene) -> Rect {
        let center = match content.tuning.camera.follow != scene.is_on(CAMERA) {
            true => game.player.place.blend(scene.blend),
            false => self.room_camera(game.player.place.now, game.ticks as f32 + scene.blend),
        };
        Rect::around(center + self.effects.jolt(scene), ROOM)
    }

    fn room_camera(&self, player: Vec2, time: f32) -> Vec2 {
        let room = rules::camera(player, false);
        self.slide
            .map_or(room, |(from, began)| room.lerp(from, 1.0 - math::ease_out((time - began as f32) / SLIDE_TICKS)))
    }

    /// Draws the world alone, through whatever camera the canvas has.
    pub fn draw_world(&self, game: &NotLink, content: &Content, scene: &Scene, canvas: &mut Canvas) {
        if self.plain_ground {
            canvas.fill(PLAIN_GROUND);
        }
        self.frame(game, content, scene).world(canvas);
    }

    fn frame<'a>(&'a self, game: &'a NotLink, content: &'a Content, scene: &'a Scene) -> Frame<'a> {
        let level = game.level(content);
        let time = game.ticks as f32 + scene.blend * f32::from(!game.map_open);
        Frame { picture: self, sheet: &self.sheet, game, content, level, scene, time }
    }
}

impl Frame<'_> {
    /// The built-in look of a kind, unless a user's animation takes its place.
    fn look(&self, kind: u32) -> Option<Look> {
        let kind = self.level.kind(kind);
        (!self.sheet.custom.contains_key(&kind.name)).then_some(kind.look)
    }

    fn world(&self, canvas: &mut Canvas) {
        let survey = Survey::new(self, canvas.visible());
        let mut standing = Standing::new();
        if survey.is_outdoors() {
            self.ground(canvas, &survey);
        }
        self.season(canvas);
        self.masonry(canvas, &survey);
        self.scenery(canvas, &survey, &mut standing);
        self.things(canvas, &survey, &mut standing);
        self.npcs(canvas, &mut standing);
        self.player(canvas, &mut standing);
        self.shots(canvas, &mut standing);
        standing.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (solid, lights) = standing.split_at(standing.partition_point(|(depth, _)| *depth < LIGHT));
        for (_, stamp) in solid {
            canvas.draw(*stamp);
        }
        self.gloom(canvas);
        for (_, stamp) in lights {
            canvas.draw(*stamp);
        }
        for &(at, began) in &self.picture.explosions {
            let explosion = &self.sheet.custom["Explosion"];
            canvas.draw(explosion.frame((self.game.ticks - began) / explosion.ticks_per_frame.max(1)).at(at));
        }
        self.picture.effects.draw(self.scene, canvas);
        self.npc_signs(canvas);
        self.prices(canvas);
    }
}
