//! What needs both egui and one game: NotLink's Scene Properties panel, and its level editor.

mod editor;
mod entities;
mod thumbnails;

pub use editor::open_editor;

use eframe::egui;
use quintet_core::color::palette::{GOLD2, INK};
use quintet_core::{Canvas, Rect, Scene};
use quintet_notlink::entities::Entity;
use quintet_notlink::{CAMERA, DEBUG, GRID, NO_TEXTURES, NotLink, ROOM};
use quintet_shell::{Run, Session, Tool};
use thumbnails::Thumbnails;

/// The panel that F1 opens in NotLink.
#[derive(Default)]
pub struct SceneProperties {
    tab: Tab,
    thumbnails: Thumbnails,
    /// The entity that is marked in the world.
    pub picked: Option<Entity>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Debug,
    Animations,
    Entities,
}

impl Tool for SceneProperties {
    fn ui(&mut self, ui: &mut egui::Ui, session: &dyn Session, scene: &mut Scene) {
        let Some(run) = Run::<NotLink>::of(session) else { return };
        ui.horizontal(|ui| {
            for (tab, name) in
                [(Tab::Debug, "Debug"), (Tab::Animations, "Animations"), (Tab::Entities, "Entity Manager")]
            {
                ui.selectable_value(&mut self.tab, tab, name);
            }
        });
        ui.separator();
        match self.tab {
            Tab::Debug => {
                let follows = run.loaded.content.tuning.camera.follow;
                let boxes = [
                    (GRID, false, "Grid"),
                    (NO_TEXTURES, true, "Textures"),
                    (DEBUG, false, "Debug view"),
                    (CAMERA, follows, "Follow camera"),
                ];
                for (switch, at_first, name) in boxes {
                    if ui.checkbox(&mut (scene.is_on(switch) != at_first), name).changed() {
                        scene.press(switch);
                    }
                }
            }
            Tab::Animations => self.thumbnails.gallery(ui, &run.loaded),
            Tab::Entities => entities::show(ui, run, &mut self.thumbnails, &mut self.picked),
        }
    }

    fn draw(&self, session: &dyn Session, scene: &Scene, canvas: &mut Canvas) {
        let Some((Run { game, loaded, view: Some(view), .. }, picked)) = Run::<NotLink>::of(session).zip(self.picked)
        else {
            return;
        };
        let Some(entity) = game.describe(&loaded.content, picked) else { return };
        canvas.viewport(Rect::sized(ROOM), view.camera(game, &loaded.content, scene), |canvas| {
            // An entity in another room is marked at the edge that it lies beyond.
            let nearest = canvas.visible().nearest(entity.bounds.center());
            let mark = entity.bounds.moved(nearest - entity.bounds.center()).grown(6.0);
            canvas.outline(mark.grown(2.0), 10.0, 8.0, INK);
            canvas.outline(mark, 8.0, 4.0, GOLD2);
        });
    }
}
