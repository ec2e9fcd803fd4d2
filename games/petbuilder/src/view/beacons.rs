//! Draws Swarm's beacons, and beams of light: the lance, and the Hunt's lightning.

use super::{Frame, PetbuilderView, project};
use crate::Petbuilder;
use quintet_core::color::palette::*;
use quintet_core::{Canvas, Color, Vec2, math, ticks, vec2};

const MAX_BEAMS: usize = 64;
const BEAM_TICKS: u32 = 12;
/// The arrow that points to the beacon is this far from the player, in pixels.
const ARROW_DISTANCE: f32 = 62.0;

/// A line of light that thins away.
pub(super) struct Beam {
    from: Vec2,
    to: Vec2,
    width: f32,
    color: Color,
    ticks_left: u32,
}

impl Beam {
    /// Returns whether it still shows.
    pub fn age(&mut self) -> bool {
        self.ticks_left -= 1;
        self.ticks_left > 0
    }
}

impl PetbuilderView {
    /// Adds a beam between two points of the view.
    pub(super) fn add_beam(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        if self.beams.len() < MAX_BEAMS {
            self.beams.push(Beam { from, to, width, color, ticks_left: BEAM_TICKS });
        }
    }

    pub(super) fn show_lance(&mut self, game: &Petbuilder, from: Vec2, to: Vec2) {
        self.add_beam(project(game, from), project(game, to), 20.0, GOLD2);
        self.effects.shake(2.0);
    }

    pub(super) fn show_beacon_lit(&mut self, at: Vec2) {
        self.effects.flash(self.sheet.light("ring-blast", at), 40);
        self.effects.ripple(at);
        self.effects.shake(10.0);
        self.add_sparkle(at, GOLD2);
    }
}

impl Frame<'_> {
    pub(super) fn draw_beams(&self, canvas: &mut Canvas) {
        for beam in &self.view.beams {
            let width = beam.width * beam.ticks_left as f32 / BEAM_TICKS as f32;
            canvas.line(beam.from, beam.to, width, beam.color.faded(0.6));
            canvas.line(beam.from, beam.to, width * 0.35, CREAM);
        }
    }

    /// A dark beacon calls with rings and an arrow. A burning one shows its reach, and the time that it has left.
    pub(super) fn draw_beacon(&self, canvas: &mut Canvas) {
        let Some(beacon) = self.game.beacon else { return };
        let swarm = &self.tuning.swarm;
        let at = project(self.game, beacon.at);
        if beacon.burn_ticks > 0 {
            let radius = swarm.beacon_radius * self.zoom;
            let left = beacon.burn_ticks as f32 / ticks(swarm.beacon_seconds).max(1) as f32;
            canvas.ring(at, radius, 4.0, GOLD2);
            canvas.circle(at, radius * left.min(1.0), GOLD1.faded(0.25));
            canvas.draw(self.sheet.glow(at - vec2(0.0, 30.0), 70.0, GOLD2.faded(0.7)));
        } else {
            let call = (self.time / 50.0).fract();
            canvas.circle(at, swarm.beacon_reach * self.zoom + 6.0, INK.faded(0.8));
            canvas.draw(self.sheet.glow(at, 44.0, GOLD1.faded(0.7)));
            canvas.ring(at, swarm.beacon_reach * self.zoom + 6.0, 4.0, GOLD2);
            canvas.ring(at, 30.0 + 60.0 * call, 4.0, GOLD2.faded(1.0 - call));
            for frame in self.seats() {
                frame.draw_arrow(canvas, at, GOLD2);
            }
        }
        canvas.draw(self.sheet.get("lamp").at(at + vec2(0.0, 25.0)).stretched(0.6, 0.4));
    }

    /// A chevron by the player points to a place in the view.
    pub(super) fn draw_arrow(&self, canvas: &mut Canvas, to: Vec2, color: Color) {
        let (way, distance) = (to - self.player_center()).normalize_and_length();
        if distance < 2.0 * ARROW_DISTANCE {
            return;
        }
        let tip = self.player_center() + way * (ARROW_DISTANCE + 4.0 * math::wave(self.time, 30.0));
        for (width, color) in [(9.0, INK), (5.0, color)] {
            for side in [way.perp(), -way.perp()] {
                canvas.line(tip, tip + (side - way) * 9.0, width, color);
            }
        }
    }
}
