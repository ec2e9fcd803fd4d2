//! Small moving pictures of a game's animations.

use quintet_content::editing::Illustrated;
use quintet_content::{Load, Loaded, Media};
use quintet_core::draw::ImageId;
use quintet_core::{Rect, Sprite, TICK_RATE, Vec2};
use std::collections::BTreeMap;

const GALLERY_COLUMNS: usize = 5;
const GALLERY_MAX_HEIGHT: f32 = 440.0;
/// A tile of the gallery holds a thumbnail and its name.
const TILE_WIDTH: f32 = 76.0;
const TILE_HEIGHT: f32 = 80.0;
const TILE_THUMBNAIL_SIZE: f32 = 60.0;

/// Shows animations in egui.
#[derive(Default)]
pub struct Thumbnails {
    /// Each image becomes a texture when it is first shown. An image that cannot be loaded has `None`.
    textures: BTreeMap<ImageId, Option<egui::TextureHandle>>,
}

impl Thumbnails {
    /// Shows some animations in a grid.
    pub fn show_gallery<G: Load + Illustrated>(&mut self, ui: &mut egui::Ui, loaded: &Loaded<G>, names: &[String]) {
        let rows = names.chunks(GALLERY_COLUMNS);
        let scroll_area = egui::ScrollArea::vertical().max_height(GALLERY_MAX_HEIGHT);
        scroll_area.show_rows(ui, TILE_HEIGHT, rows.len(), |ui, visible_rows| {
            for row in rows.skip(visible_rows.start).take(visible_rows.len()) {
                ui.horizontal(|ui| {
                    for name in row {
                        self.show_tile(ui, loaded, name);
                    }
                });
            }
        });
    }

    fn show_tile<G: Load + Illustrated>(&mut self, ui: &mut egui::Ui, loaded: &Loaded<G>, name: &str) {
        let animation = G::picture(&loaded.sheet, name);
        let tooltip =
            format!("{name}\nframes: {}\nticks a frame: {}", animation.frames.len(), animation.ticks_per_frame);
        let layout = egui::Layout::top_down(egui::Align::Center);
        ui.allocate_ui_with_layout(egui::vec2(TILE_WIDTH, TILE_HEIGHT), layout, |ui| {
            self.show(ui, loaded, name, TILE_THUMBNAIL_SIZE).on_hover_text(tooltip);
            ui.add(egui::Label::new(egui::RichText::new(name).small()).truncate());
        });
    }

    /// Shows one animation in a square whose sides are `size` points long.
    pub fn show<G: Load + Illustrated>(
        &mut self,
        ui: &mut egui::Ui,
        loaded: &Loaded<G>,
        name: &str,
        size: f32,
    ) -> egui::Response {
        let (square, response) = ui.allocate_exact_size(egui::Vec2::splat(size), egui::Sense::hover());
        let animation = G::picture(&loaded.sheet, name);
        let ticks_per_frame = animation.ticks_per_frame;
        let ticks = (ui.input(|input| input.time) * f64::from(TICK_RATE)) as u32;
        let sprite = animation.frame(ticks.checked_div(ticks_per_frame).unwrap_or(0));
        if animation.frames.len() > 1 && ticks_per_frame > 0 {
            ui.request_repaint_after_secs(ticks_per_frame as f32 / TICK_RATE as f32);
        }
        // Frames differ in size. All of them use one scale, so that the picture does not jump.
        let all_frames = animation.frames.iter().map(|frame| frame.bounds).fold(sprite.bounds, Rect::union);
        let to_screen = |point: Vec2| {
            let offset = (point - all_frames.center()) * size / all_frames.size().max_element();
            square.center() + egui::vec2(offset.x, offset.y)
        };
        ui.painter().rect_filled(square, 4.0, egui::Color32::from_gray(60));
        if let Some(texture) = self.texture(ui, &loaded.media, sprite) {
            let [width, height] = texture.resolution().map(|side| side as f32);
            let [left, top, right, bottom] = sprite.texels.map(f32::from);
            let uv = [egui::pos2(left / width, top / height), egui::pos2(right / width, bottom / height)];
            let corners = [to_screen(sprite.bounds.min), to_screen(sprite.bounds.max)];
            ui.painter().image(texture.id(), corners.into(), uv.into(), egui::Color32::WHITE);
        }
        response
    }

    fn texture(&mut self, ui: &egui::Ui, media: &Media, sprite: Sprite) -> Option<&egui::TextureHandle> {
        self.textures.entry(sprite.image).or_insert_with(|| load_texture(ui, media, sprite.image)).as_ref()
    }
}

/// Returns `None` if the image is missing, damaged or too large for the GPU.
fn load_texture(ui: &egui::Ui, media: &Media, id: ImageId) -> Option<egui::TextureHandle> {
    let max_side = ui.input(|input| input.max_texture_side) as u32;
    let image = media.images.iter().find(|image| image.id == id && image.size.iter().all(|&side| side <= max_side))?;
    let size = image.size.map(|side| side as usize);
    let pixels = egui::ColorImage::from_rgba_unmultiplied(size, &image.decode().ok()?);
    let options = if image.smooth { egui::TextureOptions::LINEAR } else { egui::TextureOptions::NEAREST };
    Some(ui.ctx().load_texture(&image.file.name, pixels, options))
}
