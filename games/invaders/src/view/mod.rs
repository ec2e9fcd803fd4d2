//! Draws Invaders. The view reads the state and the events, and never changes the run.

mod background;
mod field;
mod hud;
mod particles;
mod species;

use crate::FIELD;
use crate::content::Tuning;
use crate::rules::{Event, Invaders};
use quintet_core::color::palette::INK;
use quintet_core::effects::Effects;
use quintet_core::{Canvas, Rect, Scene, Sheet, Vec2, View, math};
use std::sync::Arc;

/// How quickly the ship's tilt follows its movement, as a share of the difference on each tick.
const TILT_RATE: f32 = 0.2;

/// Why a turn ended.
#[derive(Clone, Copy)]
enum TurnEnd {
    ShipLost,
    AliensLanded,
    LevelCleared,
}

/// The state that only drawing needs.
pub struct InvadersView {
    sheet: Arc<Sheet>,
    effects: Effects,
    /// Why the last turn ended. This is `None` during play and during the first countdown.
    turn_end: Option<TurnEnd>,
    /// How far the ship tilts as it moves, from -1 (left) to 1 (right).
    tilt: f32,
}

impl View<Invaders> for InvadersView {
    fn new(_: &Invaders, _: &Tuning, sheet: Arc<Sheet>) -> Self {
        Self { sheet, effects: Effects::default(), turn_end: None, tilt: 0.0 }
    }

    fn update(&mut self, game: &Invaders, tuning: &Tuning, events: &[Event]) {
        self.effects.update();
        let wanted_tilt = game.ship.travel().x.clamp(-1.0, 1.0);
        self.tilt = math::lerp(self.tilt, wanted_tilt, TILT_RATE);
        for &event in events {
            particles::add_for_event(&mut self.effects, &self.sheet, tuning, event);
            self.track_turn_end(event);
        }
    }

    fn locate(&self, _: &Invaders, other: &Invaders, _: &Tuning, _: &Scene) -> Option<Vec2> {
        Some(other.ship.now)
    }

    fn draw(&self, game: &Invaders, tuning: &Tuning, scene: &Scene, canvas: &mut Canvas) {
        background::draw(&self.sheet, game.ship.blend(scene.blend).x, self.effects.time(scene), canvas);
        let field = Rect::sized(FIELD);
        let shaken_field = field.moved(self.effects.jolt(scene));
        canvas.viewport(field, shaken_field, |canvas| {
            self.draw_field(game, tuning, scene, canvas);
            self.effects.draw(scene, canvas);
        });
        quintet_core::hud::vignette(canvas, &self.sheet, INK.faded(0.5));
        if scene.hud {
            self.draw_hud(game, tuning, scene, canvas);
        }
    }
}

impl InvadersView {
    fn track_turn_end(&mut self, event: Event) {
        match event {
            Event::Landed => self.turn_end = Some(TurnEnd::AliensLanded),
            // A landing also destroys the ship, and then the banner must still tell of the landing.
            Event::ShipHit(_) if self.turn_end.is_none() => self.turn_end = Some(TurnEnd::ShipLost),
            Event::LevelCleared => self.turn_end = Some(TurnEnd::LevelCleared),
            Event::Countdown(0) => self.turn_end = None,
            _ => {}
        }
    }
}
