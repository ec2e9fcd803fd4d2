//! Draws a map for the level editor: unlit, and through whatever camera the canvas has.

use super::{Frame, KnightView};
use crate::{Content, Knight, VIEW};
use quintet_core::{Canvas, Game, Rect, Scene};

impl KnightView {
    pub(crate) fn draw_plan(&self, game: &Knight, content: &Content, canvas: &mut Canvas) {
        let level = game.level(content);
        let scene = &Scene::plain(Knight::INFO);
        let frame = Frame { view: self, sheet: &self.sheet, game, content, level, scene, time: 25.0 };
        canvas.viewport(level.bounds(), level.bounds(), |canvas| {
            // The backdrop is drawn for a camera of the view's shape.
            let visible = canvas.visible();
            let camera = Rect::around(visible.center(), VIEW * (visible.size() / VIEW).max_element());
            canvas.viewport(camera, Rect::sized(VIEW), |canvas| {
                frame.backdrop(canvas, camera, camera);
                frame.halls(canvas, camera, camera);
            });
            frame.terrain(canvas);
            frame.figures(canvas);
            frame.tides_and_veils(canvas);
        });
    }
}
