//! What NotLink looks like.
//!
//! Scenery is varied by `Rng::at(cell, N)`, so it is the same at every visit. N only keeps the uses apart.

mod actors;
mod creatures;
mod debug;
mod devices;
mod dungeon;
mod folk;
mod ground;
mod ground_map;
mod hud;
mod lights;
mod map;
mod mask;
mod queue;
mod reactions;
mod scenery;
mod speech;
mod staging;
mod themes;
mod things;
mod tools;
mod words;

pub use creatures::portrait;

use crate::catalog::Look;
use crate::level::{Level, Loot, room_center};
use crate::level_text::message_for;
use crate::{CAMERA, Content, DEBUG, Event, GRID, NO_TEXTURES, NotLink, Pose, ROOM};
use ground_map::{GroundMap, Trails};
use queue::DrawQueue;
use quintet_core::color::palette::*;
use quintet_core::effects::{Effects, Particle};
use quintet_core::geometry::Track;
use quintet_core::seats::Correction;
use quintet_core::{Canvas, Color, Rect, Scene, Sheet, Vec2, View, math, vec2};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The ground that levels with their own art were drawn for.
const PLAIN_GROUND: Color = Color::hex(0xffc07a);
/// How long the camera takes to slide to the next room.
const SLIDE_TICKS: f32 = 20.0;
/// How long each frame of most built-in animations lasts.
const TICKS_PER_FRAME: u32 = 7;
const TICKS_BETWEEN_DUST_PUFFS: u32 = 13;

/// NotLink's view.
#[derive(Clone, Debug)]
pub struct NotLinkView {
    sheet: Arc<Sheet>,
    effects: Effects,
    /// Counts like the game's ticks, but goes on while a cutscene holds the run.
    clock: u32,
    /// The game's tick at the last update.
    game_tick: u32,
    /// For how many updates the game has stood still.
    held_ticks: u32,
    trails: Trails,
    /// Whether most tiles are in a user's own art, which grass would not suit.
    plain_ground: bool,
    /// The player's animation.
    animation: Timed<&'static str>,
    /// The point that the camera is sliding away from. It is timed by `clock`.
    slide: Option<Timed<Vec2>>,
    /// The `clock` at which the player last teleported, or 0.
    teleported_at: u32,
    /// Where the player last died.
    death: Option<Timed<Vec2>>,
    /// The boss that died last. It is timed by `clock`.
    fallen_boss: Option<Timed<FallenBoss>>,
    /// The effects on each NPC, by its id.
    npc_effects: BTreeMap<u32, NpcEffects>,
    /// The positions of the explosions that are playing a user's animation.
    explosions: Vec<Timed<Vec2>>,
    /// The treasure that was found last.
    treasure: Option<Timed<Loot>>,
    /// The tick on which the player entered the room.
    entered_at: Option<u32>,
    /// The hooks that are out, each with where it was thrown from and to. They are timed by `clock`.
    ropes: Vec<Timed<[Vec2; 2]>>,
    /// For each seat, what hides the jump after a wrong prediction.
    corrections: [Correction; 2],
}

/// A value, and the tick on which it began.
#[derive(Clone, Copy, Debug)]
struct Timed<T> {
    value: T,
    began: u32,
}

/// A dead boss's id, and where it died.
#[derive(Clone, Copy, Debug)]
struct FallenBoss {
    npc: u32,
    at: Vec2,
}

/// The `clock` at which an NPC was last hit, and last spotted the player.
#[derive(Clone, Copy, Debug, Default)]
struct NpcEffects {
    hit_at: Option<u32>,
    alerted_at: Option<u32>,
}

/// All that the parts of the view draw from, for one frame.
struct Frame<'a> {
    view: &'a NotLinkView,
    sheet: &'a Sheet,
    game: &'a NotLink,
    content: &'a Content,
    level: &'a Level,
    scene: &'a Scene,
    /// The time for idle life, such as flames and water. It goes on while a cutscene holds the run.
    time: f32,
    /// Ticks since the level began.
    game_time: f32,
    /// How dark the place is, from 0 in the sun to 1.
    gloom: f32,
}

impl View<NotLink> for NotLinkView {
    fn new(game: &NotLink, content: &Content, sheet: Arc<Sheet>) -> Self {
        let level = game.level(content);
        Self {
            plain_ground: crate::skin::wants_plain_ground(level, &sheet),
            sheet,
            effects: Effects::default(),
            clock: game.ticks,
            game_tick: game.ticks,
            held_ticks: 0,
            trails: Trails::new(level),
            animation: Timed { value: game.animation(), began: game.ticks },
            slide: None,
            teleported_at: 0,
            death: None,
            fallen_boss: None,
            npc_effects: BTreeMap::new(),
            explosions: Vec::new(),
            treasure: None,
            entered_at: None,
            ropes: Vec::new(),
            corrections: Default::default(),
        }
    }

    fn update(&mut self, game: &NotLink, content: &Content, events: &[Event]) {
        if events.contains(&Event::LevelEntered) {
            *self = Self::new(game, content, self.sheet.clone());
            return;
        }
        self.effects.update();
        self.clock += 1;
        self.ropes.retain(|rope| self.clock - rope.began < tools::ROPE_TICKS);
        for correction in &mut self.corrections {
            correction.update();
        }
        let is_held = game.ticks == self.game_tick;
        self.game_tick = game.ticks;
        self.held_ticks = if is_held { self.held_ticks + 1 } else { 0 };
        if self.animation.value != game.animation() || events.contains(&Event::Swing) {
            self.animation = Timed { value: game.animation(), began: game.ticks };
        }
        let place = game.player.place;
        let crosses = |place: &Track| room_center(place.before) != room_center(place.now);
        if !is_held && let Some(crossing) = game.players().map(|player| player.place).find(crosses) {
            self.slide = Some(Timed { value: self.room_camera(crossing.before, self.clock as f32), began: self.clock });
        }
        if !is_held
            && game.pose() == Pose::Run
            && place.travel() != Vec2::ZERO
            && game.ticks.is_multiple_of(TICKS_BETWEEN_DUST_PUFFS)
        {
            let dust = self.sheet.get("puff").at(place.before + vec2(0.0, 22.0)).scaled(0.3).tinted(EARTH5.faded(0.6));
            self.effects.add(Particle::new(dust, 18).moving(vec2(0.0, -0.4)).growing(1.9));
        }
        let explosion_ticks = self
            .sheet
            .custom
            .get("Explosion")
            .map_or(0, |animation| animation.frames.len() as u32 * animation.ticks_per_frame.max(1));
        for event in events {
            self.react(event, game.ticks);
        }
        self.burst_fallen_boss();
        self.explosions.retain(|explosion| game.ticks - explosion.began < explosion_ticks);
    }

    fn draw(&self, game: &NotLink, content: &Content, scene: &Scene, canvas: &mut Canvas) {
        let frame = self.frame(game, content, scene);
        let textured = !scene.is_on(NO_TEXTURES);
        let look = if textured { self.place_look(game, content, scene) } else { Default::default() };
        canvas.world(look, |canvas| {
            canvas.viewport(Rect::sized(ROOM), self.camera(game, content, scene), |canvas| {
                if textured {
                    self.draw_world(game, content, scene, canvas);
                } else {
                    canvas.fill(PLAIN_GROUND);
                }
                if scene.is_on(GRID) {
                    canvas.in_front(debug::grid);
                }
                if scene.is_on(DEBUG) {
                    canvas.in_front(|canvas| frame.boxes(canvas));
                }
            });
        });
        frame.hud(canvas);
    }

    fn locate(&self, game: &NotLink, other: &NotLink, content: &Content, scene: &Scene) -> Option<Vec2> {
        Some(other.player.place.now - self.camera(game, content, scene).min)
    }
}

impl NotLinkView {
    pub(crate) fn smooth_correction(&mut self, shown: &NotLink, corrected: &NotLink) {
        /// A longer jump is shown as one, in px.
        const FARTHEST: f32 = 160.0;
        for (correction, (shown, corrected)) in
            self.corrections.iter_mut().zip(shown.players().zip(corrected.players()))
        {
            correction.absorb(shown.place.now, corrected.place.now, FARTHEST);
        }
    }

    /// The part of the world that a frame shows.
    pub fn camera(&self, game: &NotLink, content: &Content, scene: &Scene) -> Rect {
        let follows_player = content.tuning.camera.follow != scene.is_on(CAMERA);
        let center = if follows_player {
            self.hero_position(game, content, scene)
        } else {
            let player = self.scene_of_death(game, content).unwrap_or(game.player.place.now);
            self.room_camera(player, self.clock as f32 + scene.blend)
        };
        Rect::around(center + self.effects.jolt(scene), ROOM)
    }

    fn room_camera(&self, player: Vec2, time: f32) -> Vec2 {
        let room = room_center(player);
        let Some(slide) = self.slide else { return room };
        let progress = math::ease_out((time - slide.began as f32) / SLIDE_TICKS);
        room.lerp(slide.value, 1.0 - progress)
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
        let time = self.clock as f32 + scene.blend;
        let game_time = if game.map_open { game.ticks as f32 } else { game.ticks as f32 + scene.blend };
        let gloom = lights::gloom(self.place_look(game, content, scene));
        Frame { view: self, sheet: &self.sheet, game, content, level, scene, time, game_time, gloom }
    }
}

impl Frame<'_> {
    /// Some text of the level, in the player's language if it has a translation.
    fn level_text(&self, text: &str) -> String {
        self.sheet.translate(&message_for(text))
    }

    /// The built-in look of a kind, unless a user's animation takes its place.
    fn look(&self, kind: u32) -> Option<Look> {
        let kind = self.level.kind(kind);
        (!self.sheet.custom.contains_key(&kind.name)).then_some(kind.look)
    }

    /// Darkens what lies beyond a dungeon's rooms, and the strips that a shake brings into view.
    fn backdrop(&self, canvas: &mut Canvas) {
        for (room, _) in self.visible_rooms(canvas).filter(|(_, theme)| !theme.is_indoors()) {
            canvas.rect(room, INK);
        }
        let view = canvas.visible().grown(1.0);
        let inner = view.grown(-ground_map::MAX_SHAKE);
        for (from, to) in [
            (view.min, vec2(view.max.x, inner.min.y)),
            (view.min, vec2(inner.min.x, view.max.y)),
            (view.max, vec2(view.min.x, inner.max.y)),
            (view.max, vec2(inner.max.x, view.min.y)),
        ] {
            canvas.rect(Rect::spanning(from, to), INK);
        }
    }

    fn world(&self, canvas: &mut Canvas) {
        let ground_map = GroundMap::new(self, canvas.visible());
        let mut queue = DrawQueue::default();
        if ground_map.is_outdoors() {
            self.ground(canvas, &ground_map);
        } else {
            self.backdrop(canvas);
        }
        self.fallen_leaves(canvas);
        self.dungeon(canvas, &ground_map);
        self.scenery(canvas, &ground_map, &mut queue);
        self.things(canvas, &ground_map, &mut queue);
        self.npcs(canvas, &mut queue);
        self.fallen_boss(canvas, &mut queue);
        if !self.staged_hero(canvas, &mut queue) {
            self.player(canvas, &mut queue, 0, &self.game.player, self.game.sword, self.game.kit);
        }
        if let Some(partner) = &self.game.partner {
            self.player(canvas, &mut queue, 1, &partner.player, partner.sword, partner.kit);
        }
        self.tools(canvas, &mut queue);
        self.hero_lights(canvas);
        self.arena_lights(canvas);
        self.shots(canvas, &mut queue);
        queue.draw_solids(canvas);
        self.sunbeams(canvas);
        self.floating_dust(canvas);
        queue.draw_bright(canvas);
        for &Timed { value: at, began } in &self.view.explosions {
            let explosion = &self.sheet.custom["Explosion"];
            canvas.draw(explosion.frame((self.game.ticks - began) / explosion.ticks_per_frame.max(1)).at(at));
        }
        self.view.effects.draw(self.scene, canvas);
        canvas.in_front(|canvas| {
            self.npc_indicators(canvas);
            self.prices(canvas);
            self.seat_marks(canvas);
        });
    }
}
