//! The Entity Manager tab: entities by tag, and the components of the one that is picked.

use crate::thumbnails::Thumbnails;
use eframe::egui;
use quintet_notlink::NotLink;
use quintet_notlink::entities::{Description, Entity};
use quintet_shell::Run;

const ROW_HEIGHT: f32 = 24.0;

pub fn show(ui: &mut egui::Ui, run: &Run<NotLink>, thumbnails: &mut Thumbnails, picked: &mut Option<Entity>) {
    let content = &run.loaded.content;
    for (tag, entities) in run.game.entities(content) {
        egui::CollapsingHeader::new(format!("{tag} ({})", entities.len()))
            .id_salt(tag)
            .default_open(tag != "tile")
            .show(ui, |ui| {
                // Only the rows in sight are built: a level may have 200,000 tiles.
                egui::ScrollArea::vertical().max_height(170.0).auto_shrink([false, true]).show_rows(
                    ui,
                    ROW_HEIGHT,
                    entities.len(),
                    |ui, rows| {
                        for (entity, about) in entities[rows]
                            .iter()
                            .filter_map(|&entity| Some((entity, run.game.describe(content, entity)?)))
                        {
                            ui.horizontal(|ui| {
                                thumbnails.show(ui, &run.loaded, about.animation, ROW_HEIGHT);
                                if ui.selectable_label(*picked == Some(entity), headline(entity, &about)).clicked() {
                                    *picked = Some(entity).filter(|entity| *picked != Some(*entity));
                                }
                            });
                        }
                    },
                );
            });
    }
    ui.separator();
    match picked.and_then(|entity| run.game.describe(content, entity)) {
        Some(about) => components(ui, &about),
        None => _ = ui.weak("Pick an entity to see its components, and to mark it in the world."),
    }
}

fn headline(entity: Entity, about: &Description) -> String {
    let id = if let Entity::Npc(id) | Entity::Tile(id) = entity { format!("#{id} ") } else { String::new() };
    format!("{id}{} at {:.0}", about.animation, about.bounds.center())
}

fn components(ui: &mut egui::Ui, about: &Description) {
    let blocks = [["nothing", "sight"], ["movement", "movement and sight"]][usize::from(about.blocks.movement)]
        [usize::from(about.blocks.sight)];
    let size = about.bounds.size();
    let common = [
        ("Transform", format!("{:.1}", about.bounds.center())),
        ("Animation", about.animation.to_owned()),
        ("Bounding box", format!("{} × {}, blocks {blocks}", size.x, size.y)),
    ];
    egui::Grid::new("components").striped(true).show(ui, |ui| {
        for (name, value) in common.iter().chain(&about.components) {
            ui.strong(*name);
            ui.label(value);
            ui.end_row();
        }
    });
}
