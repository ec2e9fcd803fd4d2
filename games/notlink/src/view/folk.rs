//! The characters, and what each does to pass the time.

use super::scenery::SHADOW;
use super::{DrawQueue, Frame};
use crate::catalog;
use crate::level::{Speaker, Thing};
use quintet_core::{Canvas, Vec2, math, vec2};

/// A character stops what they are doing for a player who is this near, in px.
const NOTICE_RANGE: f32 = 130.0;
/// The frames of a character's sprite.
const STANDING: u32 = 0;
const BLINKING: u32 = 1;
const BUSY: u32 = 2;

/// How a character is drawn at one moment.
#[derive(Default)]
struct Pose {
    frame: u32,
    offset: Vec2,
    lean: f32,
    is_flipped: bool,
}

/// Each character's habit.
fn habit(speaker: Speaker, time: f32) -> Pose {
    let wave = |period| math::wave(time, period);
    let work = |period| Pose { frame: if wave(period) > 0.0 { BUSY } else { STANDING }, ..Pose::default() };
    match speaker {
        // She tosses her dough, he casts his line, and she swings her pick.
        Speaker::Baker => work(70.0),
        Speaker::Angler => Pose { lean: 0.04 * wave(150.0), ..work(300.0) },
        Speaker::Miner => Pose { lean: 0.08 * wave(56.0), ..work(56.0) },
        // She rocks as she knits, and he nods off.
        Speaker::Knitter => Pose { lean: 0.07 * wave(130.0), ..work(26.0) },
        Speaker::Hermit => Pose { frame: BLINKING, lean: 0.06 * wave(260.0), ..Pose::default() },
        // He cannot stand still.
        Speaker::Kit => Pose {
            offset: vec2(22.0 * wave(200.0), -12.0 * wave(44.0).abs()),
            is_flipped: math::wave(time + 50.0, 200.0) < 0.0,
            ..work(22.0)
        },
        _ => Pose::default(),
    }
}

impl Frame<'_> {
    pub(super) fn character(&self, canvas: &mut Canvas, queue: &mut DrawQueue, thing: &Thing, speaker: Speaker) {
        let foot = thing.at() + vec2(0.0, 28.0);
        let is_listening = self.game.players().any(|player| player.place.now.distance(thing.at()) < NOTICE_RANGE);
        let mut pose = if is_listening { Pose::default() } else { habit(speaker, self.time) };
        // The line number keeps people from blinking at the same time.
        if pose.frame == STANDING && (self.view.clock + thing.line * 31) % 200 < 8 {
            pose.frame = BLINKING;
        }
        let sprite = self.sheet.frame(catalog::figure(speaker), pose.frame);
        canvas.draw(self.sheet.shadow(foot + vec2(pose.offset.x + 3.0, -3.0), 28.0, SHADOW));
        self.shine_in_dark(canvas, "enemy", thing.at());
        queue.push(foot.y, sprite.at(foot + pose.offset).turned(pose.lean).flipped(pose.is_flipped));
        if self.game.offer(thing).is_some() {
            let over = foot - vec2(0.0, 92.0 + 3.0 * math::wave(self.time, 50.0));
            queue.push_unlit(self.sheet.get("alert").at(over));
        }
    }
}
