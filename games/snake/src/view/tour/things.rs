//! Draws what stands and moves on a map, as one snake sees it.

use super::coil::{COIL_GAP, Coil};
use super::figures::{self, CROWN};
use super::ground::Landscape;
use super::meshes::{MESHES, spokes};
use super::theme::THEMES;
use crate::bestiary::{Gait, Shape};
use crate::content::Content;
use crate::map::{APPLE, CELL, CELLS, Cell, GATE_GROUPS, GOAL, Ground, MINE, Prop};
use crate::rules::tour::{BLAST_RADIUS, Creature, LOW_TIDE, SHELL_TICKS, Tour, spot, way_vector};
use crate::view::land_shapes::at_height;
use crate::view::models::MODELS;
use quintet_core::color::palette::*;
use quintet_core::space::{Instance, Mesh, Stage};
use quintet_core::{Color, IVec2, Quat, TICK, Vec2, Vec3, Vec3Swizzles, math};
use std::sync::Arc;

pub const GROUP_COLORS: [Color; GATE_GROUPS] = [RED3, SEA3, LEAF5];
/// Small things that are farther than this from the head are not drawn.
const DRAW_DISTANCE: f32 = 80.0;
const GATE_HEIGHT: f32 = 3.7;
const STUD_RADIUS: f32 = 0.28;
const STUD_SPREAD: f32 = 0.48;
/// The heights of the studs on a plate, and on a gate.
const PLATE_TOP: f32 = 0.35;
const GATE_TOP: f32 = 3.15;
const SHELL_HEIGHT: f32 = 10.0;
/// The ring round a creature has this many beads, which light up as it is circled.
const COIL_BEADS: u32 = 20;
/// A beacon begins this far above its thing. It grows from nothing between these distances from the head.
const BEACON_LIFT: f32 = 3.0;
const BEACON_DISTANCES: [f32; 2] = [14.0, 44.0];
/// A creature swells by this share before it throws.
const WIND_UP_SWELL: f32 = 0.18;

/// The rotation that turns z to a direction over the ground.
pub fn facing(direction: Vec2) -> Quat {
    Quat::from_rotation_y(math::atan2(direction.x, direction.y))
}

/// Gathers the copies of each mesh, so that a mesh is one draw call.
#[derive(Default)]
struct Batches(Vec<(&'static Arc<Mesh>, Vec<Instance>)>);

impl Batches {
    fn add(&mut self, mesh: &'static Arc<Mesh>, copy: Instance) {
        match self.0.iter_mut().find(|batch| Arc::ptr_eq(batch.0, mesh)) {
            Some(batch) => batch.1.push(copy),
            None => self.0.push((mesh, vec![copy])),
        }
    }

    /// One, two or three studs tell the groups of plates and gates apart without their colours.
    fn add_studs(&mut self, at: Vec3, group: u8) {
        let spread = if group == 0 { 0.0 } else { STUD_SPREAD };
        for way in spokes(u32::from(group) + 1) {
            self.add(&MESHES.bead, Instance::new(at + way * spread, Quat::IDENTITY, STUD_RADIUS).tinted(CREAM));
        }
    }

    fn add_marker(&mut self, at: Vec3, radius: f32, color: Color) {
        self.add(&MESHES.marker, Instance::new(at + Vec3::Y * 0.06, Quat::IDENTITY, radius).tinted(color));
    }

    /// Red on grass is hard to see for many players, so a light ring goes round it.
    fn add_warning(&mut self, at: Vec3, radius: f32) {
        self.add_marker(at, radius, RED2);
        self.add_marker(at, radius * 1.1, CREAM);
    }
}

/// What is needed to place the things of one picture.
pub struct Things<'a> {
    pub tour: &'a Tour,
    pub content: &'a Content,
    pub seat: usize,
    /// How far each group of gates has sunk, from 0 to 1.
    pub gates: [f32; GATE_GROUPS],
    pub time: f32,
    /// How far the frame is behind the latest tick, in ticks.
    pub lag: f32,
}

impl Things<'_> {
    pub fn draw(&self, land: &Landscape, stage: &mut Stage) {
        let mut batches = Batches::default();
        let head = self.tour.racers[self.seat].mover.at;
        for (coords, cell) in land.animated_cells() {
            let at = spot(self.tour.map(self.content), coords);
            if at.distance(head) < DRAW_DISTANCE {
                self.add_ground(coords, cell, &mut batches);
                self.add_food(coords, cell, at, &mut batches);
            }
            self.add_prop(coords, cell.prop, at, &mut batches);
            if cell.has(GOAL) {
                self.add_ring(at, stage.eye(), &mut batches);
            }
        }
        for creature in self.tour.herd.creatures.iter().filter(|creature| !creature.is_caught) {
            self.add_creature(creature, head, &mut batches);
        }
        self.add_shells(&mut batches);
        for &at in &self.tour.morsels {
            batches.add(&MESHES.pip, Instance::new(at + Vec3::Y * 0.5, self.spin(at), 0.5).tinted(ROSE3));
        }
        if self.tour.tide > LOW_TIDE {
            let color = THEMES[self.tour.map(self.content).layout.world].hour.sea;
            let flood = Instance::new(head.with_y(self.tour.tide + 0.1), Quat::IDENTITY, 1.0);
            batches.add(&MODELS.sea, flood.tinted(color));
        }
        for (mesh, copies) in batches.0 {
            stage.add(mesh, copies);
        }
    }

    fn add_beacon(&self, at: Vec3, color: Color, batches: &mut Batches) {
        let [near, far] = BEACON_DISTANCES;
        let size = math::smooth((at.distance(self.tour.racers[self.seat].mover.at) - near) / (far - near));
        if size > 0.0 {
            batches.add(&MESHES.beacon, Instance::new(at + Vec3::Y * BEACON_LIFT, Quat::IDENTITY, size).tinted(color));
        }
    }

    fn add_coil_ring(&self, creature: &Creature, radius: f32, batches: &mut Batches) {
        let coil = Coil::of(&self.tour.racers[self.seat], self.tour, &self.content.tuning);
        let progress = coil.filter(|coil| std::ptr::eq(coil.creature, creature)).map_or(0.0, |coil| coil.progress);
        for (index, way) in spokes(COIL_BEADS).enumerate() {
            let is_lit = (index as f32) < (progress * COIL_BEADS as f32).floor();
            let (size, color) = if is_lit { (0.32, GOLD2) } else { (0.17, NIGHT3) };
            let bead = Instance::new(creature.home + way * radius + Vec3::Y * 0.1, Quat::IDENTITY, size);
            batches.add(&MESHES.bead, bead.tinted(color));
        }
    }

    fn spin(&self, at: Vec3) -> Quat {
        Quat::from_rotation_y(self.time * 0.03 + at.z)
    }

    fn hover(&self, at: Vec3) -> Vec3 {
        at + Vec3::Y * (1.0 + 0.14 * math::wave(self.time + at.x * 7.0 + at.z * 5.0, 100.0))
    }

    fn add_ground(&self, coords: IVec2, cell: Cell, batches: &mut Batches) {
        let things = &self.content.tuning.things;
        let center = CELLS.center(coords);
        match cell.ground {
            Ground::Raft(way) => {
                let clock = self.tour.clock as f32 - self.lag;
                if let Some(middle) = self.tour.course(self.content).plank(way, center, clock) {
                    let at = at_height(middle, cell.floor());
                    batches.add(&MESHES.plank, Instance::new(at, facing(way_vector(way)), 1.0));
                }
            }
            Ground::Current(way) => {
                let along = (self.time * TICK * things.current / CELL).fract() - 0.5;
                let at = at_height(center + way_vector(way) * along * CELL, cell.floor() + 0.04);
                batches.add(&MESHES.chevron, Instance::new(at, facing(way_vector(way)), 1.0));
            }
            Ground::Fan => {
                let hub = at_height(center, cell.floor() + 0.05);
                batches.add(&MESHES.blades, Instance::new(hub, Quat::from_rotation_y(self.time * 0.3), 1.0));
                let risen = (self.time / 40.0 + center.x * 0.37 + center.y * 0.21).fract();
                batches.add_marker(hub + Vec3::Y * risen * things.fan_height, 0.8 * (1.0 - risen), SEA4);
            }
            Ground::Plain | Ground::Sea | Ground::Ice => {}
        }
    }

    fn add_food(&self, coords: IVec2, cell: Cell, at: Vec3, batches: &mut Batches) {
        if cell.has(APPLE) && !self.tour.is_emptied(coords) {
            batches.add(&MODELS.apple, Instance::new(self.hover(at), self.spin(at), 1.1));
        }
        if cell.has(MINE) && !self.tour.is_emptied(coords) {
            batches.add(&MODELS.mine, Instance::new(at + Vec3::Y * 0.7, self.spin(at), 0.95));
        }
    }

    fn add_prop(&self, coords: IVec2, prop: Prop, at: Vec3, batches: &mut Batches) {
        let racer = &self.tour.racers[self.seat];
        match prop {
            Prop::Pip if !racer.has_pip(coords) => {
                batches.add(&MESHES.pip, Instance::new(self.hover(at), self.spin(at), 1.3));
                self.add_beacon(at, GOLD2, batches);
            }
            Prop::Gem if !racer.has_gem => batches.add(&MESHES.gem, Instance::new(self.hover(at), self.spin(at), 1.0)),
            Prop::Flag => {
                let is_reached = racer.flags.contains(&coords.to_array());
                let color = if is_reached { GOLD2 } else { ROSE3 };
                let flutter = Quat::from_rotation_y(0.3 * math::wave(self.time, 50.0));
                batches.add(&MESHES.flag, Instance::new(at, flutter, 1.0).tinted(color));
                if is_reached {
                    batches.add_marker(at, 1.2, CREAM);
                }
            }
            Prop::Plate(group) => {
                let color = GROUP_COLORS[usize::from(group)];
                let is_down = self.tour.pressed.contains(&coords);
                let sunk = if is_down { 0.17 } else { 0.0 };
                batches.add(&MESHES.plate, Instance::new(at - Vec3::Y * sunk, Quat::IDENTITY, 1.0).tinted(color));
                batches.add_studs(at + Vec3::Y * (PLATE_TOP - sunk), group);
                if is_down {
                    batches.add_marker(at, 2.0, CREAM);
                } else {
                    self.add_beacon(at, color, batches);
                }
            }
            Prop::Gate(group) if self.gates[usize::from(group)] < 1.0 => {
                let sunk = at - Vec3::Y * GATE_HEIGHT * self.gates[usize::from(group)];
                let color = GROUP_COLORS[usize::from(group)];
                batches.add(&MESHES.gate, Instance::new(sunk, Quat::IDENTITY, 1.0).tinted(color));
                batches.add_studs(sunk + Vec3::Y * GATE_TOP, group);
            }
            _ => {}
        }
    }

    fn add_ring(&self, at: Vec3, eye: Vec3, batches: &mut Batches) {
        let ring = Instance::new(at + Vec3::Y * 2.7, facing((eye - at).xz()), 1.0);
        batches.add(&MODELS.gate, ring);
        if self.tour.is_ring_open(self.seat, self.content) {
            batches.add(&MODELS.ring, ring);
            self.add_beacon(at + Vec3::Y * 2.5, SEA4, batches);
        } else {
            batches.add(&MESHES.shut_ring, ring);
        }
    }

    fn add_creature(&self, creature: &Creature, head: Vec3, batches: &mut Batches) {
        let row = &self.content.tuning.creatures[creature.row];
        let at = creature.at - creature.stride * self.lag;
        let direction = creature.stride.xz().try_normalize().unwrap_or((head - at).xz());
        let copy = if row.shape == Shape::Roller {
            let rolled = Quat::from_rotation_x(self.time * TICK * row.speed / row.radius);
            Instance::new(at + Vec3::Y * row.radius, facing(direction) * rolled, row.radius)
        } else {
            let waddle = Quat::from_rotation_z(0.08 * math::wave(self.time + creature.home.x * 3.0, 30.0));
            let swell = WIND_UP_SWELL * math::smooth(creature.wind_up(row) * 4.0 - 3.0);
            Instance::new(at, facing(direction) * waddle, row.radius * (1.0 + swell))
        };
        batches.add(figures::of(row.shape), copy);
        if row.is_boss() {
            batches.add(&CROWN, Instance::new(at + Vec3::Y * row.radius * 2.0, self.spin(Vec3::ZERO), row.radius));
        }
        if row.moves == Gait::Pop {
            batches.add_warning(creature.home, row.radius + 0.3);
        }
        if row.needed {
            self.add_coil_ring(creature, row.radius + COIL_GAP, batches);
            self.add_beacon(at + Vec3::Y * row.radius, ROSE3, batches);
        }
        let mut balls = Vec::new();
        creature.add_balls(row, &mut balls);
        for ball in balls {
            batches.add(&MESHES.ball, Instance::new(ball.at + Vec3::Y * ball.radius, self.spin(at), ball.radius));
        }
    }

    /// A ring marks where each shell will land, and a second ring grows to meet it.
    fn add_shells(&self, batches: &mut Batches) {
        for shell in self.tour.herd.shells.iter().filter(|shell| shell.age < SHELL_TICKS) {
            let flown = ((shell.age as f32 - self.lag) / SHELL_TICKS as f32).max(0.01);
            let at = shell.from.lerp(shell.to, flown) + Vec3::Y * (0.7 + 4.0 * SHELL_HEIGHT * flown * (1.0 - flown));
            batches.add(&MESHES.ball, Instance::new(at, self.spin(shell.to), 0.7));
            batches.add_warning(shell.to, BLAST_RADIUS);
            batches.add_marker(shell.to, BLAST_RADIUS * flown, RED3);
        }
    }
}
