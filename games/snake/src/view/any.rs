//! Hands each call to the view for the rules that a run is played by.

use super::IslandsView;
use super::tour::TourView;
use crate::content::Content;
use crate::rules::{Event, Snake};
use quintet_core::{Canvas, Scene, Sheet, Vec2, Vec3, View};
use std::sync::Arc;

enum Kind {
    Islands(Box<IslandsView>),
    Tour(Box<TourView>),
}

/// Snake's view, in any mode.
pub struct AnyView {
    sheet: Arc<Sheet>,
    kind: Kind,
}

impl View<Snake> for AnyView {
    fn new(game: &Snake, content: &Content, sheet: Arc<Sheet>) -> Self {
        let kind = match &game.tour {
            Some(tour) => Kind::Tour(Box::new(TourView::new(tour, content, sheet.clone()))),
            None => Kind::Islands(Box::new(IslandsView::new(game, content, sheet.clone()))),
        };
        Self { sheet, kind }
    }

    fn update(&mut self, game: &Snake, content: &Content, events: &[Event]) {
        match (&mut self.kind, &game.tour) {
            (Kind::Islands(view), None) => view.update(game, content, events),
            (Kind::Tour(view), Some(tour)) => view.update(tour, content, events),
            _ => *self = Self::new(game, content, self.sheet.clone()),
        }
    }

    fn on_seek(&mut self, game: &Snake, content: &Content, sheet: Arc<Sheet>) {
        match (&mut self.kind, &game.tour) {
            (Kind::Islands(view), None) => view.on_seek(game, content, sheet),
            (Kind::Tour(view), Some(tour)) => view.on_seek(tour, content),
            _ => *self = Self::new(game, content, sheet),
        }
    }

    fn locate(&self, game: &Snake, other: &Snake, content: &Content, scene: &Scene) -> Option<Vec2> {
        match &self.kind {
            Kind::Islands(view) => view.locate(game, other, content, scene),
            Kind::Tour(view) => view.locate(game.tour.as_ref()?, scene, other.tour.as_ref()?.racers[0].center()),
        }
    }

    fn draw(&self, game: &Snake, content: &Content, scene: &Scene, canvas: &mut Canvas) {
        match (&self.kind, &game.tour) {
            (Kind::Islands(view), None) => view.draw(game, content, scene, canvas),
            (Kind::Tour(view), Some(tour)) => view.draw(tour, content, scene, canvas),
            _ => {}
        }
    }
}

impl AnyView {
    pub(crate) fn set_ghost(&mut self, ghost: &Snake) {
        match (&mut self.kind, &ghost.tour) {
            (Kind::Islands(view), None) => view.ghost = Some(ghost.clone()),
            (Kind::Tour(view), Some(tour)) => view.ghost = tour.racers.first().cloned(),
            _ => {}
        }
    }

    /// Where a point is across the picture, from 0 at the left to 1 at the right.
    pub(crate) fn fraction_across(&self, game: &Snake, content: &Content, point: Vec3) -> Option<f32> {
        match (&self.kind, &game.tour) {
            (Kind::Islands(view), None) => view.fraction_across(game, content, point),
            (Kind::Tour(view), Some(tour)) => view.fraction_across(tour, point),
            _ => None,
        }
    }

    pub(crate) fn locate_boss(&self, game: &Snake, content: &Content, scene: &Scene) -> Option<Vec2> {
        let Kind::Tour(view) = &self.kind else { return None };
        let tour = game.tour.as_ref()?;
        let rows = &content.tuning.creatures;
        let boss = tour.herd.boss(rows)?;
        view.locate(tour, scene, boss.at + Vec3::Y * rows[boss.row].radius)
    }

    pub(crate) fn smooth_correction(&mut self, shown: &Snake, corrected: &Snake) {
        if let Kind::Tour(view) = &mut self.kind
            && let Some(shown) = &shown.tour
            && let Some(corrected) = &corrected.tour
        {
            view.smooth_correction(shown, corrected);
        }
    }
}
