//! Draws Arcade. The view reads the state and the events, and never changes the run.

mod aliens;
mod banners;
mod colours;
mod field;
mod figures;
mod hud;
mod particles;
mod sky;

pub use figures::named as figure;

use super::content::Content;
use super::rules::{Arcade, Event, Phase};
use crate::FIELD;
use quintet_core::effects::Effects;
use quintet_core::geometry::Track;
use quintet_core::seats::Correction;
use quintet_core::{Canvas, Rect, Scene, Sheet, Vec2, View, math};
use sky::Sky;
use std::sync::Arc;

/// How quickly a ship's tilt and recoil settle, as a share of the difference on each tick.
const SETTLE_RATE: f32 = 0.22;

/// The state that only drawing needs.
pub struct ArcadeView {
    sheet: Arc<Sheet>,
    effects: Effects,
    sky: Sky,
    ships: Vec<ShipView>,
    title_opacity: f32,
    /// Where the boss's body is, from its entrance to the end of its fall.
    pub(crate) boss: Option<Track>,
    /// Where a ship was last destroyed.
    pub(crate) wreck: Option<Vec2>,
}

#[derive(Clone, Default)]
struct ShipView {
    /// How far the ship tilts as it moves, from -1 (left) to 1 (right).
    tilt: f32,
    /// How far its latest shot has pushed it back, in pixels.
    recoil: f32,
    correction: Correction,
}

impl View<Arcade> for ArcadeView {
    fn new(game: &Arcade, content: &Content, sheet: Arc<Sheet>) -> Self {
        let mut view = Self {
            sheet,
            effects: Effects::default(),
            sky: Sky::new(&game.sector(content).sky),
            ships: vec![ShipView::default(); game.ships.len()],
            title_opacity: 1.0,
            boss: None,
            wreck: None,
        };
        view.follow_boss(game);
        view
    }

    fn update(&mut self, game: &Arcade, content: &Content, events: &[Event]) {
        self.effects.update();
        // A fever that is waiting for the next formation does not show over a sector's figures.
        let is_fever = game.scoring.is_fever() && !matches!(game.route.phase, Phase::Tally | Phase::Fork);
        let is_rushing = is_fever || matches!(game.route.phase, Phase::Bonus | Phase::Fork);
        self.sky.update(&game.sector(content).sky, is_rushing, is_fever);
        self.follow_boss(game);
        self.burn_wreck(game, content);
        self.fade_title(game);
        for (view, ship) in self.ships.iter_mut().zip(&game.ships) {
            view.tilt = math::lerp(view.tilt, ship.position.travel().x.clamp(-1.0, 1.0), SETTLE_RATE);
            view.recoil = math::lerp(view.recoil, 0.0, SETTLE_RATE);
            view.correction.update();
        }
        for &event in events {
            self.add_effects(game, content, event);
        }
    }

    fn locate(&self, _: &Arcade, other: &Arcade, _: &Content, _: &Scene) -> Option<Vec2> {
        Some(other.ships[0].position.now)
    }

    /// All that comes from one sheet is drawn together, to keep the draw calls few.
    fn draw(&self, game: &Arcade, content: &Content, scene: &Scene, canvas: &mut Canvas) {
        let field = Rect::sized(FIELD);
        let throb = if canvas.flashes { 1.0 - math::ease_out(game.beat(content).count().fract()) } else { 0.0 };
        canvas.world(self.sky.look(&self.sheet), |canvas| {
            self.sky.draw(&self.sheet, scene.blend, throb, canvas);
            canvas.dim_scenery();
            canvas.viewport(field, field.moved(self.effects.jolt(scene)), |canvas| {
                self.draw_shields(game, content, canvas);
                self.draw_aliens(game, content, scene, canvas);
                self.draw_bolts(game, content, scene, canvas);
                self.draw_streaks(game, scene, canvas);
                self.effects.draw(scene, canvas);
                if game.lives > 0 {
                    for seat in 0..game.ships.len() {
                        self.draw_ship(game, seat, scene, canvas);
                    }
                }
                // These tell of danger, so no effect may cover them, and the dark must not dim them.
                canvas.in_front(|canvas| {
                    self.draw_strikes(game, content, scene, canvas);
                    self.draw_shots(game, scene, canvas);
                });
            });
        });
        if scene.hud {
            self.draw_hud(game, content, scene, canvas);
            self.draw_banner(game, content, scene, canvas);
        }
    }
}

impl ArcadeView {
    pub(crate) fn smooth_correction(&mut self, shown: &Arcade, corrected: &Arcade) {
        for (seat, view) in self.ships.iter_mut().enumerate() {
            view.correction.absorb(shown.ships[seat].position.now, corrected.ships[seat].position.now, FIELD.x / 2.0);
        }
    }

    fn ship_center(&self, game: &Arcade, seat: usize, scene: &Scene) -> Vec2 {
        game.ships[seat].position.blend(scene.blend) + self.ships[seat].correction.offset(scene.blend)
    }
}
