//! Small pictures of animations, which play.

use eframe::egui;
use quintet_content::{Loaded, Media};
use quintet_core::draw::{Animation, ImageId};
use quintet_core::{Rect, Sheet, Sprite, TICK_RATE, Vec2};
use quintet_notlink::NotLink;
use quintet_notlink::catalog::{self, Look};
use std::collections::{BTreeMap, BTreeSet};

/// The speed of built-in animations, whose timing is in the game's code.
const TICKS_PER_FRAME: u32 = 8;
const GALLERY_COLUMNS: usize = 5;

/// The built-in art of the roles that no level names.
const ROLES: [(&str, &str); 12] = [
    ("StandUp", "hero-up-stand"),
    ("StandDown", "hero-down-stand"),
    ("StandRight", "hero-right-stand"),
    ("RunUp", "hero-up-run"),
    ("RunDown", "hero-down-run"),
    ("RunRight", "hero-right-run"),
    ("AtkUp", "hero-up-attack"),
    ("AtkDown", "hero-down-attack"),
    ("AtkRight", "hero-right-attack"),
    ("SwordUp", "sword"),
    ("SwordDown", "sword"),
    ("SwordRight", "sword"),
];

/// The game's images as egui textures, each made when it is first shown.
#[derive(Default)]
pub struct Thumbnails(BTreeMap<ImageId, Option<egui::TextureHandle>>);

fn animation<'a>(sheet: &'a Sheet, name: &str) -> (&'a Animation, u32) {
    let role = ROLES.iter().find(|(role, _)| *role == name).map(|(_, sprite)| *sprite);
    match sheet.custom.get(name) {
        Some(custom) => (custom, custom.ticks_per_frame),
        None if sheet.sprites.contains_key(name) => (sheet.animation(name), 0),
        None => (sheet.animation(role.unwrap_or(Look::of(name).sprite())), TICKS_PER_FRAME),
    }
}

impl Thumbnails {
    /// Every animation, in a grid.
    pub fn gallery(&mut self, ui: &mut egui::Ui, loaded: &Loaded<NotLink>) {
        let mut names: BTreeSet<&str> = loaded.sheet.custom.keys().map(String::as_str).collect();
        names.extend(catalog::names().chain(ROLES.map(|(role, _)| role)).map(|name| name as &str));
        let names = Vec::from_iter(names);
        let rows = names.chunks(GALLERY_COLUMNS);
        egui::ScrollArea::vertical().max_height(440.0).show_rows(ui, 80.0, rows.len(), |ui, shown| {
            for row in rows.skip(shown.start).take(shown.len()) {
                ui.horizontal(|ui| row.iter().for_each(|name| self.tile(ui, loaded, name)));
            }
        });
    }

    fn tile(&mut self, ui: &mut egui::Ui, loaded: &Loaded<NotLink>, name: &str) {
        let (animation, ticks) = animation(&loaded.sheet, name);
        ui.allocate_ui_with_layout(egui::vec2(76.0, 80.0), egui::Layout::top_down(egui::Align::Center), |ui| {
            self.show(ui, loaded, name, 60.0)
                .on_hover_text(format!("{name}\nframes: {}\nticks a frame: {ticks}", animation.frames.len()));
            ui.add(egui::Label::new(egui::RichText::new(name).small()).truncate());
        });
    }

    /// One animation, playing in a square of the given side.
    pub fn show(&mut self, ui: &mut egui::Ui, loaded: &Loaded<NotLink>, name: &str, side: f32) -> egui::Response {
        let (place, response) = ui.allocate_exact_size(egui::Vec2::splat(side), egui::Sense::hover());
        let (animation, ticks_per_frame) = animation(&loaded.sheet, name);
        let ticks = (ui.input(|input| input.time) * f64::from(TICK_RATE)) as u32;
        let sprite = animation.frame(ticks.checked_div(ticks_per_frame).unwrap_or(0));
        if animation.frames.len() > 1 && ticks_per_frame > 0 {
            ui.request_repaint_after_secs(ticks_per_frame as f32 / TICK_RATE as f32);
        }
        // One scale for all frames, so that the figure stays put.
        let all = animation.frames.iter().map(|frame| frame.bounds).fold(sprite.bounds, Rect::union);
        let point = |at: Vec2| {
            place.center() + egui::Vec2::from(((at - all.center()) * side / all.size().max_element()).to_array())
        };
        ui.painter().rect_filled(place, 4.0, egui::Color32::from_gray(60));
        if let Some(texture) = self.texture(ui, &loaded.media, sprite) {
            let uv = |corner: &[u16]| {
                (egui::vec2(corner[0].into(), corner[1].into())
                    / egui::Vec2::from(texture.resolution().map(|side| side as f32)))
                .to_pos2()
            };
            let area = [sprite.bounds.min, sprite.bounds.max].map(point);
            let uv = [uv(&sprite.texels[..2]), uv(&sprite.texels[2..])];
            ui.painter().image(texture.id(), area.into(), uv.into(), egui::Color32::WHITE);
        }
        response
    }

    fn texture(&mut self, ui: &egui::Ui, media: &Media, sprite: Sprite) -> Option<&egui::TextureHandle> {
        let load = || {
            let largest = ui.input(|input| input.max_texture_side) as u32;
            let image = media
                .images
                .iter()
                .find(|image| image.id == sprite.image && image.size.iter().all(|&side| side <= largest))?;
            let pixels =
                egui::ColorImage::from_rgba_unmultiplied(image.size.map(|side| side as usize), &image.decode().ok()?);
            let options = if image.smooth { egui::TextureOptions::LINEAR } else { egui::TextureOptions::NEAREST };
            Some(ui.ctx().load_texture(&image.file.name, pixels, options))
        };
        self.0.entry(sprite.image).or_insert_with(load).as_ref()
    }
}
