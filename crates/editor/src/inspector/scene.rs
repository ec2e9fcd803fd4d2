//! The Scene tab: a game's debug switches, its animations, and its entities with their components.

use super::thumbnails::Thumbnails;
use quintet_content::editing::{Entity, Inspectable};
use quintet_core::color::palette::{GOLD2, INK};
use quintet_core::{Canvas, Rect, Scene};
use quintet_runtime::{Run, Session};

const ROW_HEIGHT: f32 = 24.0;
const MAX_LIST_HEIGHT: f32 = 170.0;

/// The extension that gives a cartridge the inspector's Scene tab.
pub struct SceneInspection {
    new_panel: fn() -> Box<dyn Tool>,
}

impl SceneInspection {
    /// The tab for a game.
    pub fn of<G: Inspectable>() -> Self {
        Self { new_panel: || Box::new(ScenePanel::<G>::default()) }
    }

    pub(super) fn make_panel(&self) -> Box<dyn Tool> {
        (self.new_panel)()
    }
}

/// A [`ScenePanel`] with its game's type erased.
pub trait Tool {
    /// Shows the panel.
    fn ui(&mut self, ui: &mut egui::Ui, session: &dyn Session, scene: &mut Scene);
    /// Draws over the game, in the units of its view.
    fn draw(&self, session: &dyn Session, scene: &Scene, canvas: &mut Canvas);
}

/// The Scene tab of one game.
pub struct ScenePanel<G: Inspectable> {
    tab: Tab,
    thumbnails: Thumbnails,
    /// The entity that is marked in the world.
    selected: Option<G::EntityId>,
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Debug,
    Animations,
    Entities,
}

impl<G: Inspectable> Default for ScenePanel<G> {
    fn default() -> Self {
        Self { tab: Tab::Debug, thumbnails: Thumbnails::default(), selected: None }
    }
}

impl<G: Inspectable> Tool for ScenePanel<G> {
    fn ui(&mut self, ui: &mut egui::Ui, session: &dyn Session, scene: &mut Scene) {
        let Some(run) = Run::<G>::of(session) else { return };
        ui.horizontal(|ui| {
            ui.selectable_value(&mut self.tab, Tab::Debug, "Debug");
            ui.selectable_value(&mut self.tab, Tab::Animations, "Animations");
            ui.selectable_value(&mut self.tab, Tab::Entities, "Entity Manager");
        });
        ui.separator();
        match self.tab {
            Tab::Debug => {
                for checkbox in G::debug_switches(&run.loaded.content) {
                    let mut is_ticked = scene.is_on(checkbox.switch) != checkbox.starts_ticked;
                    if ui.checkbox(&mut is_ticked, checkbox.name).changed() {
                        scene.press(checkbox.switch);
                    }
                }
            }
            Tab::Animations => self.thumbnails.show_gallery(ui, &run.loaded, &G::picture_names(&run.loaded.sheet)),
            Tab::Entities => self.show_entities(ui, run),
        }
    }

    fn draw(&self, session: &dyn Session, scene: &Scene, canvas: &mut Canvas) {
        let Some(run) = Run::<G>::of(session) else { return };
        let Some(view) = &run.view else { return };
        let Some(entity) = self.selected_entity(run) else { return };
        let visible_area = run.game.visible_area(&run.loaded.content, view, scene);
        canvas.viewport(Rect::sized(G::INFO.size), visible_area, |canvas| {
            // An entity that is off the screen is marked at the nearest edge.
            let nearest = canvas.visible().nearest(entity.bounds.center());
            let mark = entity.bounds.moved(nearest - entity.bounds.center()).grown(6.0);
            canvas.outline(mark.grown(2.0), 10.0, 8.0, INK);
            canvas.outline(mark, 8.0, 4.0, GOLD2);
        });
    }
}

impl<G: Inspectable> ScenePanel<G> {
    /// Returns `None` if no entity is selected, or if the selected one no longer exists.
    fn selected_entity(&self, run: &Run<G>) -> Option<Entity> {
        run.game.entity(&run.loaded.content, &run.loaded.sheet, self.selected?)
    }

    fn show_entities(&mut self, ui: &mut egui::Ui, run: &Run<G>) {
        for group in run.game.entities(&run.loaded.content) {
            let header = egui::CollapsingHeader::new(format!("{} ({})", group.tag, group.ids.len()));
            header.id_salt(group.tag).default_open(group.starts_open).show(ui, |ui| {
                // A level may have 200,000 tiles, so only the visible rows are built.
                let area = egui::ScrollArea::vertical().max_height(MAX_LIST_HEIGHT).auto_shrink([false, true]);
                area.show_rows(ui, ROW_HEIGHT, group.ids.len(), |ui, rows| {
                    for &id in &group.ids[rows] {
                        self.show_row(ui, run, id);
                    }
                });
            });
        }
        ui.separator();
        if let Some(entity) = self.selected_entity(run) {
            show_components(ui, &entity);
        } else {
            ui.weak("Pick an entity to see its components, and to mark it in the world.");
        }
    }

    fn show_row(&mut self, ui: &mut egui::Ui, run: &Run<G>, id: G::EntityId) {
        let Some(entity) = run.game.entity(&run.loaded.content, &run.loaded.sheet, id) else { return };
        let is_selected = self.selected == Some(id);
        ui.horizontal(|ui| {
            self.thumbnails.show(ui, &run.loaded, &entity.picture, ROW_HEIGHT);
            if ui.selectable_label(is_selected, entity.headline).clicked() {
                self.selected = if is_selected { None } else { Some(id) };
            }
        });
    }
}

fn show_components(ui: &mut egui::Ui, entity: &Entity) {
    egui::Grid::new("components").striped(true).show(ui, |ui| {
        for (name, value) in &entity.components {
            ui.strong(*name);
            ui.label(value);
            ui.end_row();
        }
    });
}
