//! Draws the tour, the arena and races together, with a part of the view for each player at this screen.

mod actor;
mod coil;
mod dressing;
mod figures;
mod ground;
mod hud;
mod meshes;
pub mod overview;
mod theme;
mod things;
mod world_map;

use super::camera::CameraMode;
use super::daylight::Daylight;
use super::particles::{self, Burst, Particles};
use super::{scenery, sight, skin};
use crate::VIEW;
use crate::content::Content;
use crate::map::GATE_GROUPS;
use crate::rules::tour::{Footing, Racer, Tour, TourPhase, spot};
use crate::rules::{Act, Event, Harm, Terrain};
use actor::{Actor, LONE_SKIN, SEAT_SKINS};
use coil::Coil;
use dressing::DRESSINGS;
use ground::Landscape;
use hud::Hud;
use quintet_core::color::palette::INK;
use quintet_core::effects::Effects;
use quintet_core::space::Stage;
use quintet_core::{Canvas, Rect, Scene, Sheet, Vec2, Vec3, Vec3Swizzles, math, seats, vec2};
use std::sync::Arc;
use theme::THEMES;
use things::Things;

/// The share of its height by which an open gate sinks on each tick.
const GATE_SPEED: f32 = 0.02;
const LIGHT_SHAKE: f32 = 0.25;
const HEAVY_SHAKE: f32 = 0.6;
/// A wrong prediction that moves a snake farther than this is not smoothed.
const MAX_CORRECTION: f32 = 5.0;
/// A light has its full size at this distance from the camera.
const LIGHT_DISTANCE: f32 = 18.0;
/// Up to this many lanterns shine, within this distance of the head.
const MAX_LANTERNS: usize = 14;
const LANTERN_RANGE: f32 = 40.0;
/// A seat's mark floats this far above a head that is within this distance of the camera.
const MARK_LIFT: f32 = 2.2;
const MARK_RANGE: f32 = 60.0;
const MARK_RADIUS: f32 = 10.0;

/// One player's part of the view.
#[derive(Clone, Copy)]
struct Pane {
    seat: usize,
    place: Rect,
}

/// The view of a run by the tour's rules.
pub struct TourView {
    sheet: Arc<Sheet>,
    /// The visit and the map that the rest was made for.
    visit: (u32, String),
    land: Landscape,
    daylight: Daylight,
    actors: Vec<Actor>,
    /// How far each group of gates has sunk, from 0 to 1.
    gates: [f32; GATE_GROUPS],
    particles: Particles,
    effects: Effects,
    /// Whether the clock ran on the latest update. It stands still while a cutscene holds the run.
    is_running: bool,
    previous_clock: u32,
    /// The best run of this map, at the same time on its clock.
    pub ghost: Option<Racer>,
}

fn terrain_of<'a>(tour: &Tour, content: &'a Content) -> Terrain<'a> {
    Terrain { map: tour.map(content), hidden: 0 }
}

/// Two players get a half each, side by side, and more get a quarter.
fn panes(tour: &Tour, scene: &Scene) -> Vec<Pane> {
    let mut local: Vec<usize> = (0..tour.seats).filter(|&seat| scene.is_local(seat)).collect();
    if local.is_empty() {
        local.push(0);
    }
    let size = match local.len() {
        1 => VIEW,
        2 => VIEW * vec2(0.5, 1.0),
        _ => VIEW / 2.0,
    };
    let place = |index: usize| Rect::sized(size).moved(size * vec2((index % 2) as f32, (index / 2) as f32));
    local.into_iter().enumerate().map(|(index, seat)| Pane { seat, place: place(index) }).collect()
}

impl TourView {
    pub fn new(tour: &Tour, content: &Content, sheet: Arc<Sheet>) -> Self {
        let theme = &THEMES[tour.map(content).layout.world];
        let skin = |seat: usize| if tour.racers.len() == 1 { LONE_SKIN } else { SEAT_SKINS[seat] };
        let mut view = Self {
            daylight: Daylight::at(&theme.hour, &sheet),
            sheet,
            visit: (tour.visits, tour.map.clone()),
            land: Landscape::default(),
            actors: tour.racers.iter().enumerate().map(|(seat, racer)| Actor::new(racer, skin(seat))).collect(),
            gates: [0.0; GATE_GROUPS],
            particles: Particles::default(),
            effects: Effects::default(),
            is_running: false,
            previous_clock: tour.clock,
            ghost: None,
        };
        view.follow_map(tour, content, 1.0);
        view
    }

    fn is_for(&self, tour: &Tour) -> bool {
        self.visit.0 == tour.visits && self.visit.1 == tour.map && self.actors.len() == tour.racers.len()
    }

    fn follow_map(&mut self, tour: &Tour, content: &Content, gate_speed: f32) {
        if tour.phase == TourPhase::Choosing {
            return;
        }
        let course = tour.course(content);
        let heads: Vec<Vec2> = tour.racers.iter().map(|racer| racer.mover.at.xz()).collect();
        self.land.follow(course.map, &heads);
        for (group, sunk) in self.gates.iter_mut().enumerate() {
            *sunk = math::approach(*sunk, if course.is_open(group as u8) { 1.0 } else { 0.0 }, gate_speed);
        }
    }

    pub fn on_seek(&mut self, tour: &Tour, content: &Content) {
        if !self.is_for(tour) {
            *self = Self::new(tour, content, self.sheet.clone());
        }
        self.follow_map(tour, content, 1.0);
        for (actor, racer) in self.actors.iter_mut().zip(&tour.racers) {
            actor.cut_to(racer);
        }
        self.particles = Particles::default();
        self.ghost = None;
    }

    pub fn update(&mut self, tour: &Tour, content: &Content, events: &[Event]) {
        self.effects.update();
        if tour.phase == TourPhase::Choosing {
            return;
        }
        if !self.is_for(tour) {
            *self = Self::new(tour, content, self.sheet.clone());
        }
        self.ghost = None;
        self.is_running = tour.clock != self.previous_clock;
        self.previous_clock = tour.clock;
        self.follow_map(tour, content, GATE_SPEED);
        self.particles.update();
        for (seat, racer) in tour.racers.iter().enumerate() {
            let coil = Coil::of(racer, tour, &content.tuning);
            self.actors[seat].update(racer);
            self.actors[seat].follow_with_camera(racer, coil, terrain_of(tour, content), tour.is_map_over());
            if self.is_running {
                self.leave_wake(racer, content);
            }
        }
        for event in events {
            if let Event::Act { seat, act, at } = *event {
                self.show_act(seat, act, at, tour);
            }
        }
    }

    pub fn smooth_correction(&mut self, shown: &Tour, corrected: &Tour) {
        for (actor, (shown, corrected)) in self.actors.iter_mut().zip(shown.racers.iter().zip(&corrected.racers)) {
            actor.correction.absorb(shown.mover.at.xz(), corrected.mover.at.xz(), MAX_CORRECTION);
        }
    }

    /// A boost burns at the tail. A drift raises dust, which turns to sparks once it is charged.
    fn leave_wake(&mut self, racer: &Racer, content: &Content) {
        let mover = racer.mover;
        if mover.is_charged(&content.tuning) || mover.burst_ticks > 0 {
            self.burst(&particles::CHARGE, mover.at);
        } else if mover.drift_ticks > 0 || mover.footing == Footing::Bridging {
            self.burst(&particles::TRAIL_DUST, mover.at);
        } else if mover.is_boosting && mover.footing == Footing::Ground {
            self.burst(&particles::FLAME, racer.center() + racer.trail.sample(racer.body_length()).offset);
            self.burst(&particles::TRAIL_DUST, mover.at);
        }
    }

    fn show_act(&mut self, seat: usize, act: Act, at: Vec3, tour: &Tour) {
        let (burst, shake) = match act {
            Act::Eat => (&particles::APPLE_BITS, 0.0),
            Act::Pip | Act::Gem | Act::Flag | Act::Catch | Act::RingOpen | Act::Cut => (&particles::SPARKLE, 0.0),
            Act::Leap | Act::Burst | Act::Plate | Act::Graze => (&particles::RAMP_SPARKS, 0.0),
            Act::Land | Act::Go | Act::Lob => (&particles::DUST_CLOUD, 0.0),
            Act::Gate => (&particles::DUST_CLOUD, LIGHT_SHAKE),
            Act::Bonk => (&particles::CRASH_SPARKS, LIGHT_SHAKE),
            Act::Blast => (&particles::EXPLOSION, 0.0),
            Act::Hurt(Harm::Fall) => (&particles::SPLASH, LIGHT_SHAKE),
            Act::Hurt(_) => (&particles::STING, HEAVY_SHAKE),
            Act::Squeeze => (&particles::EXPLOSION, HEAVY_SHAKE),
            Act::Defeat => (&particles::CONFETTI, HEAVY_SHAKE),
            Act::Finish => (&particles::CONFETTI, 0.0),
            Act::Choose | Act::Enter | Act::Boost | Act::Drift => return,
        };
        self.burst(burst, at + Vec3::Y * 0.5);
        if seat < tour.seats {
            self.effects.shake(shake);
        }
        if matches!(act, Act::Eat | Act::Pip | Act::Catch)
            && let Some(actor) = self.actors.get_mut(seat)
        {
            actor.bulges.push(0.0);
        }
    }

    fn burst(&mut self, burst: &Burst, at: Vec3) {
        self.particles.add(burst, at, &mut self.effects.rng);
    }

    fn empty_stage(&self, tour: &Tour, pane: Pane, scene: &Scene, daylight: &Daylight) -> Stage {
        let mut lens = self.actors[pane.seat].lens(&tour.racers[pane.seat], CameraMode::of(scene), scene.blend);
        lens.eye += self.effects.jolt(scene).extend(0.0);
        Stage::new(lens, pane.place.size(), daylight.air)
    }

    /// Where a point is in the first player's part of the view.
    pub fn locate(&self, tour: &Tour, scene: &Scene, point: Vec3) -> Option<Vec2> {
        if !self.is_for(tour) || tour.phase == TourPhase::Choosing {
            return None;
        }
        let pane = panes(tour, scene)[0];
        let stage = self.empty_stage(tour, pane, scene, &self.daylight);
        Some(pane.place.min + stage.locate(point)? * pane.place.size())
    }

    /// Where a point is across a lone player's picture. With several players, no one place is right.
    pub fn fraction_across(&self, tour: &Tour, point: Vec3) -> Option<f32> {
        if tour.seats > 1 || tour.phase == TourPhase::Choosing {
            return None;
        }
        let lens = self.actors[0].lens(&tour.racers[0], CameraMode::Chase, 1.0);
        Some(Stage::new(lens, VIEW, self.daylight.air).locate(point)?.x.clamp(0.0, 1.0))
    }

    pub fn draw(&self, tour: &Tour, content: &Content, scene: &Scene, canvas: &mut Canvas) {
        if tour.phase == TourPhase::Choosing {
            world_map::draw(&self.sheet, tour, content, scene, self.effects.time(scene), canvas);
            return;
        }
        if !self.is_for(tour) {
            return;
        }
        let panes = panes(tour, scene);
        let daylight = self.daylight.with_contrast(canvas.high_contrast);
        canvas.world(self.daylight.look, |canvas| {
            for &pane in &panes {
                let stage = self.fill_stage(tour, content, pane, scene, &daylight);
                self.draw_lights(tour, content, pane, &stage, canvas);
                canvas.stage(pane.place, stage);
            }
        });
        if panes.len() > 1 {
            for pane in &panes {
                canvas.outline(pane.place.grown(1.0), 0.0, 3.0, INK);
            }
        }
        let hud = Hud { sheet: &self.sheet, tour, content };
        if panes.len() == 3 {
            hud.draw_spare_quarter(canvas);
        }
        if scene.hud {
            for pane in &panes {
                self.mark_other_snakes(tour, content, *pane, scene, canvas);
                hud.draw_seat(pane.seat, pane.place, scene, canvas);
            }
            hud.draw_shared(panes.len() > 1, scene, canvas);
        }
    }

    fn fill_stage(&self, tour: &Tour, content: &Content, pane: Pane, scene: &Scene, daylight: &Daylight) -> Stage {
        let time = self.effects.time(scene);
        let blend = if self.is_running { scene.blend } else { 1.0 };
        let map = tour.map(content);
        let head = self.actors[pane.seat].head(&tour.racers[pane.seat], blend);
        let mut stage = self.empty_stage(tour, pane, scene, daylight);
        self.land.draw(&mut stage, map.layout.world, daylight.ground, head, time);
        let things = Things { tour, content, seat: pane.seat, gates: self.gates, time, lag: 1.0 - blend };
        things.draw(&self.land, &mut stage);
        scenery::draw(&mut stage, map, daylight, &DRESSINGS[map.layout.world].islet, head, time);
        let (mote_color, mote_fall) = THEMES[map.layout.world].motes;
        scenery::draw_motes(&mut stage, mote_color, mote_fall, head, time);
        for (actor, racer) in self.actors.iter().zip(&tour.racers) {
            actor.draw(&mut stage, racer, blend, time);
        }
        if let Some(ghost) = &self.ghost {
            skin::draw_ghost(&mut stage, ghost.center(), &ghost.trail, ghost.body_length(), blend, time);
        }
        self.particles.draw(&mut stage, scene.blend);
        stage
    }

    /// The snakes differ only in colour, so each one that is near wears its seat's mark.
    fn mark_other_snakes(&self, tour: &Tour, content: &Content, pane: Pane, scene: &Scene, canvas: &mut Canvas) {
        let blend = if self.is_running { scene.blend } else { 1.0 };
        let stage = self.empty_stage(tour, pane, scene, &self.daylight);
        for (seat, racer) in tour.racers.iter().enumerate() {
            let point = self.actors[seat].head(racer, blend) + Vec3::Y * MARK_LIFT;
            let is_near = stage.eye().distance(point) < MARK_RANGE;
            if seat == pane.seat || !is_near || sight::visibility(terrain_of(tour, content), stage.eye(), point) == 0.0
            {
                continue;
            }
            let Some(fraction) = stage.locate(point) else { continue };
            let at = pane.place.min + fraction * pane.place.size();
            if pane.place.grown(-2.0 * MARK_RADIUS).contains(at) {
                seats::draw_mark(canvas, seat, at, MARK_RADIUS);
            }
        }
    }

    /// Each pip has a halo. In the dark, the snake carries a lamp and the lanterns shine.
    fn draw_lights(&self, tour: &Tour, content: &Content, pane: Pane, stage: &Stage, canvas: &mut Canvas) {
        let racer = &tour.racers[pane.seat];
        let map = tour.map(content);
        let mut shine = |lamp: &str, point: Vec3, strength: f32| {
            let Some(fraction) = stage.locate(point) else { return };
            let at = pane.place.min + fraction * pane.place.size();
            let scale = (LIGHT_DISTANCE / stage.eye().distance(point)).min(1.0) * pane.place.size().x / VIEW.x;
            if pane.place.contains(at) {
                canvas.light(self.sheet.light(lamp, at).scaled(scale).faded(strength));
            }
        };
        shine("snake", racer.center(), self.daylight.darkness);
        for &pip in map.layout.pips.iter().filter(|&&pip| !racer.has_pip(pip)) {
            let at = spot(map, pip) + Vec3::Y;
            shine("pip", at, sight::visibility(terrain_of(tour, content), stage.eye(), at));
        }
        if self.daylight.darkness > 0.0 {
            let nearness = |at: Vec3| math::smooth(2.0 - 2.0 * at.distance(racer.mover.at) / LANTERN_RANGE);
            for at in self.land.lamps().filter(|&at| nearness(at) > 0.0).take(MAX_LANTERNS) {
                shine("lantern", at + Vec3::Y * 2.0, nearness(at));
            }
        }
    }
}
