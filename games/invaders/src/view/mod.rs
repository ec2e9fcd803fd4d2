//! Draws Invaders. The view reads the state and the events, and never changes the run.

mod background;
mod field;
mod hud;
mod particles;
mod species;

pub use species::{SPECIES, Species};

use crate::FIELD;
use crate::content::Tuning;
use crate::rules::{Event, Formation, Invaders};
use background::Sky;
use quintet_core::effects::Effects;
use quintet_core::seats::Correction;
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
    sky: Sky,
    /// Where a ship was last destroyed.
    pub(crate) wreck: Option<Vec2>,
    /// Why the last turn ended. This is `None` during play, in the first countdown and after a skip.
    turn_end: Option<TurnEnd>,
    /// The formation on the latest tick of play. A landing puts the real one back at the top at once.
    last_formation: Formation,
    ships: Vec<ShipView>,
}

#[derive(Clone, Default)]
struct ShipView {
    /// How far the ship tilts as it moves, from -1 (left) to 1 (right).
    tilt: f32,
    correction: Correction,
}

impl View<Invaders> for InvadersView {
    fn new(game: &Invaders, _: &Tuning, sheet: Arc<Sheet>) -> Self {
        Self {
            sheet,
            effects: Effects::default(),
            sky: Sky::new(game.level),
            wreck: None,
            turn_end: None,
            last_formation: game.formation.clone(),
            ships: vec![ShipView::default(); game.ships.len()],
        }
    }

    fn update(&mut self, game: &Invaders, tuning: &Tuning, events: &[Event]) {
        self.effects.update();
        self.sky.update(game.level);
        for (view, ship) in self.ships.iter_mut().zip(&game.ships) {
            let wanted_tilt = ship.position.travel().x.clamp(-1.0, 1.0);
            view.tilt = math::lerp(view.tilt, wanted_tilt, TILT_RATE);
            view.correction.update();
        }
        for &event in events {
            particles::add_for_event(&mut self.effects, &self.sheet, tuning, event);
            self.track_turn_end(event);
            if let Event::ShipHit { at, .. } = event {
                self.wreck = Some(at);
            }
        }
        if game.countdown == 0 {
            self.turn_end = None;
            self.last_formation.clone_from(&game.formation);
        }
    }

    fn locate(&self, _: &Invaders, other: &Invaders, _: &Tuning, _: &Scene) -> Option<Vec2> {
        Some(other.ships[0].position.now)
    }

    fn draw(&self, game: &Invaders, tuning: &Tuning, scene: &Scene, canvas: &mut Canvas) {
        let ship_xs = (0..game.ships.len()).map(|seat| self.ship_center(game, seat, scene).x);
        let mean_x = ship_xs.sum::<f32>() / game.ships.len() as f32;
        let field = Rect::sized(FIELD);
        let shaken_field = field.moved(self.effects.jolt(scene));
        canvas.world(self.sky.look(&self.sheet), |canvas| {
            background::draw(&self.sheet, self.sky, mean_x, self.effects.time(scene), canvas);
            canvas.dim_scenery();
            canvas.viewport(field, shaken_field, |canvas| {
                self.draw_field(game, tuning, scene, canvas);
                self.effects.draw(scene, canvas);
            });
        });
        if scene.hud {
            self.draw_hud(game, tuning, scene, canvas);
        }
    }
}

impl InvadersView {
    pub(crate) fn smooth_correction(&mut self, shown: &Invaders, corrected: &Invaders) {
        for (seat, view) in self.ships.iter_mut().enumerate() {
            view.correction.absorb(shown.ships[seat].position.now, corrected.ships[seat].position.now, FIELD.x / 2.0);
        }
    }

    fn ship_center(&self, game: &Invaders, seat: usize, scene: &Scene) -> Vec2 {
        game.ships[seat].position.blend(scene.blend) + self.ships[seat].correction.offset(scene.blend)
    }

    fn track_turn_end(&mut self, event: Event) {
        match event {
            Event::Landed => self.turn_end = Some(TurnEnd::AliensLanded),
            // A landing also destroys the ship, and then the banner must still tell of the landing.
            Event::ShipHit { .. } if self.turn_end.is_none() => self.turn_end = Some(TurnEnd::ShipLost),
            Event::LevelCleared => self.turn_end = Some(TurnEnd::LevelCleared),
            Event::LevelSkipped => self.turn_end = None,
            _ => {}
        }
    }
}
