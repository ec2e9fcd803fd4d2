//! Draws Petbuilder.

mod actors;
mod beacons;
mod enemies;
mod figures;
mod fog;
mod graveyard;
mod hud;
mod hunt;
mod lights;
mod lines;
mod pet;
mod reactions;
mod seat;
mod store;
mod team;

pub(crate) use figures::figure;

use crate::{ARENA, Event, Gun, Pattern, Petbuilder, Seat, Tuning, VIEW};
use quintet_core::color::palette::{CREAM, INK, RED3};
use quintet_core::draw::SpriteInstance;
use quintet_core::effects::Effects;
use quintet_core::{Canvas, Color, Rect, Scene, Sheet, Sprite, Vec2, View, math, vec2};
use seat::SeatView;
use std::collections::VecDeque;
use std::sync::Arc;

/// The ring blaster makes thousands of hits in one tick, so only this many of a tick's hits are shown.
const MAX_HITS_SHOWN: usize = 10;
/// How long the sun takes to rise after a victory.
const DAWN_TICKS: f32 = 100.0;
/// How long the night's look takes to move on by one wave.
const NIGHT_CHANGE_TICKS: f32 = 120.0;
/// A sign that is centred inside this area does not overlap any panel of the HUD.
const CLEAR_OF_HUD: Rect = Rect::new(70.0, 160.0, 884.0, 430.0);
/// Pets that are nearer to each other than this are drawn apart, in pixels at their full size.
const PET_ROOM: f32 = 130.0;
/// The world's y points up, and the view's y points down.
const FLIP_Y: Vec2 = vec2(1.0, -1.0);

/// A recent hit. The enemies near it flash.
struct HitFlash {
    /// The point in the world.
    at: Vec2,
    ticks_left: u8,
}

pub struct PetbuilderView {
    sheet: Arc<Sheet>,
    effects: Effects,
    scenery: graveyard::Scenery,
    splats: VecDeque<SpriteInstance>,
    hit_flashes: Vec<HitFlash>,
    beams: Vec<beacons::Beam>,
    seats: Vec<SeatView>,
    /// The seat that used the store last.
    shopper: usize,
    /// How far the sun has risen after a victory, from 0 to 1.
    dawn: f32,
    /// Ticks since the run was won or lost.
    ticks_since_end: f32,
    /// How many waves the night's look has moved on. It follows the wave's number smoothly.
    night: f32,
    /// The seat that a cutscene is about: the last one to buy something or to fall.
    spotlight: usize,
    /// Where the landmark `boss` is while the horde has no boss: where the latest one fell, or came into the Hunt.
    boss_place: Option<Vec2>,
    /// The run's clock at the latest update.
    game_ticks: u32,
    /// Whether the world stands still, for the store or for a cutscene.
    is_still: bool,
}

/// Everything that is needed to draw one frame.
#[derive(Clone, Copy)]
struct Frame<'a> {
    view: &'a PetbuilderView,
    sheet: &'a Sheet,
    game: &'a Petbuilder,
    tuning: &'a Tuning,
    scene: &'a Scene,
    /// How far this frame is between the previous tick and the current one, from 0 to 1.
    blend: f32,
    /// The animation clock, in ticks.
    time: f32,
    /// Pixels for each unit of the world.
    zoom: f32,
    /// The seat that "the player" and "the pet" mean.
    seat: usize,
}

impl Frame<'_> {
    fn draw_world(&self, canvas: &mut Canvas) {
        if let Some(hunt) = self.hunt() {
            hunt.draw_world(canvas);
            return;
        }
        self.place_lights(canvas);
        self.draw_ground(canvas);
        canvas.dim_scenery();
        self.draw_fog(canvas);
        self.draw_blasts(canvas);
        self.draw_coins(canvas);
        self.draw_charge_warning(canvas);
        self.draw_enemies(canvas);
        for frame in self.seats() {
            frame.draw_pet_in_arena(canvas);
        }
        self.draw_bullets(canvas, Pattern::Blast);
        self.view.effects.draw(self.scene, canvas);
        canvas.in_front(|canvas| {
            self.draw_beams(canvas);
            self.draw_beacon(canvas);
            self.draw_bullets(canvas, Pattern::Aimed);
            self.draw_latest_speech(canvas);
            self.draw_fog_warnings(canvas);
            self.draw_shots(canvas);
            self.draw_players(canvas);
        });
    }

    fn draw_players(&self, canvas: &mut Canvas) {
        if self.game.is_team() {
            self.draw_team(canvas);
        } else {
            self.draw_player(canvas);
        }
    }

    /// The same frame, for each seat in turn.
    fn seats(self) -> impl Iterator<Item = Self> + Clone {
        (0..self.game.seats.len()).map(move |seat| Self { seat, ..self })
    }

    fn state(&self) -> &Seat {
        &self.game.seats[self.seat]
    }

    fn seat_view(&self) -> &SeatView {
        &self.view.seats[self.seat]
    }

    /// The part of the arena's picture that the camera shows.
    fn shown_area(&self) -> Rect {
        let camera = self.game.camera(self.blend);
        Rect::spanning(project(self.game, camera.min), project(self.game, camera.max))
    }

    /// Where a point of the arena's picture lies under the HUD.
    fn on_screen(&self, point: Vec2) -> Vec2 {
        let shown = self.shown_area();
        (point - shown.min) * VIEW / shown.size()
    }

    /// Where the player is drawn in this frame.
    fn player_center(&self) -> Vec2 {
        project(self.game, self.state().player.position.blend(self.blend) + self.seat_view().player.offset(self.blend))
    }

    /// A gun's picture. Its pivot is the grip.
    fn gun_sprite(&self, gun: Gun) -> Sprite {
        self.gun_picture(&self.tuning.guns[gun].sprite)
    }

    fn held_gun_sprite(&self) -> Sprite {
        match self.hunt() {
            Some(hunt) => hunt.gun_sprite(),
            None => self.gun_sprite(self.state().gun()),
        }
    }

    fn gun_picture(&self, name: &str) -> Sprite {
        /// A mod's picture is fitted into this box round the grip.
        const LOOSE_GUN_BOUNDS: Rect = Rect::new(-14.0, -26.0, 76.0, 44.0);
        let mut sprite = self.sheet.get(name);
        if self.sheet.loose.contains(name) {
            sprite.bounds = LOOSE_GUN_BOUNDS.fit(sprite.bounds.size());
        }
        sprite
    }

    /// Where the pet is drawn in this frame. Pets often go for the same prey, so each is drawn to one side of the others.
    fn pet_center(&self) -> Vec2 {
        let place = |frame: &Self| {
            project(
                frame.game,
                frame.state().pet.position.blend(frame.blend) + frame.seat_view().pet.offset(frame.blend),
            )
        };
        let own = place(self);
        let others = self.seats().filter(|other| other.seat != self.seat);
        let gap = others.map(|other| place(&other).distance(own)).fold(f32::INFINITY, f32::min);
        let room = PET_ROOM * self.character_scale();
        own + Seat::side(self.seat) * FLIP_Y * (room - gap).max(0.0) / 2.0
    }

    /// The scale of the player and the pet. They shrink less than a large arena does, so that they are easy to find.
    fn character_scale(&self) -> f32 {
        0.7 / math::pow(self.game.scale(), 0.375)
    }
}

#[inline]
fn pixels_per_unit(game: &Petbuilder) -> f32 {
    VIEW.x / game.arena.x
}

/// Converts a point from the world to the view.
#[inline]
fn project(game: &Petbuilder, point: Vec2) -> Vec2 {
    vec2(point.x, game.arena.y - point.y) * pixels_per_unit(game)
}

/// Where the camera shows a point of the world.
pub(crate) fn point_in_view(game: &Petbuilder, point: Vec2) -> Vec2 {
    let camera = game.camera(1.0);
    vec2(point.x - camera.min.x, camera.max.y - point.y) * VIEW / camera.size()
}

/// Draws a band just inside a rectangle. Unlike an outline, it costs nothing for the pixels that it surrounds.
fn draw_border(canvas: &mut Canvas, outer: Rect, width: f32, color: Color) {
    let inner = outer.grown(-width);
    canvas.rect(Rect::spanning(outer.min, vec2(outer.max.x, inner.min.y)), color);
    canvas.rect(Rect::spanning(vec2(outer.min.x, inner.max.y), outer.max), color);
    canvas.rect(Rect::spanning(vec2(outer.min.x, inner.min.y), vec2(inner.min.x, inner.max.y)), color);
    canvas.rect(Rect::spanning(vec2(inner.max.x, inner.min.y), vec2(outer.max.x, inner.max.y)), color);
}

/// Marks the path of a charge. Its pale edges show on any ground, and to those who cannot see red.
fn draw_lane(canvas: &mut Canvas, from: Vec2, to: Vec2, width: f32, opacity: f32) {
    canvas.line(from, to, width, RED3.faded(opacity));
    let to_edge = (to - from).normalize_or_zero().perp() * width / 2.0;
    for offset in [to_edge, -to_edge] {
        canvas.line(from + offset, to + offset, 2.5, CREAM.faded(2.0 * opacity));
    }
}

/// Marks a circle that is about to hurt. Its dark edges show over the player's own effects.
fn draw_warning_ring(canvas: &mut Canvas, center: Vec2, radius: f32, width: f32, color: Color) {
    canvas.ring(center, radius + width / 2.0, 2.0 * width, INK.faded(0.7));
    canvas.ring(center, radius, width, color);
}

fn earlier_waves(game: &Petbuilder) -> f32 {
    game.wave.number.saturating_sub(1) as f32
}

/// Converts an area of the store's counter from the world to the view. Only the usual arena has a store.
fn project_counter(area: Rect) -> Rect {
    let corner = |point: Vec2| vec2(point.x, ARENA.y - point.y) * VIEW / ARENA;
    Rect::spanning(corner(area.min), corner(area.max))
}

impl PetbuilderView {
    /// Where the `player`, the `pet` or the `boss` is in the view.
    pub(crate) fn landmark(&self, game: &Petbuilder, name: &str) -> Option<Vec2> {
        let seat = game.seats.get(self.spotlight)?;
        if let Some(place) = self.dawn_landmark(game, name) {
            return Some(place);
        }
        let point = match name {
            "player" => seat.position(),
            "pet" => seat.pet.position.now,
            "boss" => game.boss().map(|(at, _)| at).or(self.boss_place)?,
            _ => return None,
        };
        Some(Rect::sized(VIEW).nearest(point_in_view(game, point)))
    }

    pub(crate) fn smooth_correction(&mut self, shown: &Petbuilder, corrected: &Petbuilder) {
        for (seat, view) in self.seats.iter_mut().enumerate() {
            view.smooth_correction(&shown.seats[seat], &corrected.seats[seat]);
        }
    }
}

impl View<Petbuilder> for PetbuilderView {
    fn new(game: &Petbuilder, tuning: &Tuning, sheet: Arc<Sheet>) -> Self {
        Self {
            scenery: graveyard::Scenery::new(&sheet, game.scale()),
            sheet,
            effects: Effects::default(),
            splats: VecDeque::new(),
            hit_flashes: Vec::new(),
            beams: Vec::new(),
            seats: game.seats.iter().map(|seat| SeatView::new(seat, tuning)).collect(),
            shopper: 0,
            dawn: 0.0,
            ticks_since_end: 0.0,
            night: earlier_waves(game),
            spotlight: 0,
            boss_place: None,
            game_ticks: game.ticks,
            is_still: false,
        }
    }

    fn update(&mut self, game: &Petbuilder, tuning: &Tuning, events: &[Event]) {
        self.effects.update();
        self.dawn = if game.won { (self.dawn + 1.0 / DAWN_TICKS).min(1.0) } else { 0.0 };
        self.ticks_since_end = if game.won || game.loss.is_some() { self.ticks_since_end + 1.0 } else { 0.0 };
        self.night = math::approach(self.night, earlier_waves(game), 1.0 / NIGHT_CHANGE_TICKS);
        self.is_still = self.game_ticks == game.ticks;
        self.game_ticks = game.ticks;
        for (seat, view) in self.seats.iter_mut().enumerate() {
            view.update(&game.seats[seat], game.in_fog(seat), tuning);
        }
        self.hit_flashes.retain(|flash| flash.ticks_left > 0);
        for flash in &mut self.hit_flashes {
            flash.ticks_left -= 1;
        }
        self.beams.retain_mut(beacons::Beam::age);

        let mut hits = 0;
        for event in events {
            if matches!(event, Event::Hit { .. }) {
                hits += 1;
                if hits > MAX_HITS_SHOWN {
                    continue;
                }
            }
            self.react(event, game, tuning);
        }
    }

    fn locate(&self, game: &Petbuilder, other: &Petbuilder, _: &Tuning, _: &Scene) -> Option<Vec2> {
        Some(project(game, other.seats[0].position()))
    }

    fn draw(&self, game: &Petbuilder, tuning: &Tuning, scene: &Scene, canvas: &mut Canvas) {
        let blend = if game.is_paused() { 1.0 } else { scene.blend };
        let time = self.effects.time(scene);
        let zoom = pixels_per_unit(game);
        let seat = (0..game.seats.len()).find(|&seat| scene.is_local(seat)).unwrap_or(0);
        let frame = Frame { view: self, sheet: &self.sheet, game, tuning, scene, blend, time, zoom, seat };

        let camera = frame.shown_area().moved(self.effects.jolt(scene));
        canvas.world(frame.look(), |canvas| {
            canvas.viewport(Rect::sized(VIEW), camera, |canvas| frame.draw_world(canvas));
        });
        if let Some(hunt) = frame.hunt() {
            hunt.draw_ending(canvas);
        }
        if !scene.hud {
            return;
        }
        frame.draw_hud(canvas);
        if let Some(shopper) = frame.shopper() {
            match shopper.hunt() {
                Some(hunt) => hunt.draw_board(canvas),
                None => shopper.draw_store(canvas),
            }
        }
        for frame in frame.seats().filter(|frame| scene.is_local(frame.seat)) {
            frame.draw_crosshair(canvas);
        }
    }
}
