//! Images, fonts and sounds. They stay as the bytes of their files until a device needs them.

use crate::{File, Files, Problems};
use quintet_core::draw::{Animation, FontId, ImageId};
use quintet_core::{Rect, Sheet, Sprite, Vec2};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::io::Cursor;

/// The largest image.
pub const MOST_PIXELS_A_SIDE: u32 = 8192;

/// An image file whose header has been read.
#[derive(Clone, Debug)]
pub struct Image {
    /// The file.
    pub file: File,
    /// What sprites call it.
    pub id: ImageId,
    /// Width and height.
    pub size: [u32; 2],
    /// Whether it is filtered when scaled. Pixel art is not.
    pub smooth: bool,
    /// Whether its colours are already multiplied by their alpha.
    pub premultiplied: bool,
}

impl Image {
    /// Reads an image's header.
    ///
    /// # Errors
    /// Says why the file is not an image that can be used.
    pub fn new(file: File, smooth: bool) -> Result<Self, String> {
        let (width, height) = reader(&file)?.into_dimensions().map_err(not_an_image)?;
        if width.max(height) > MOST_PIXELS_A_SIDE {
            return Err(format!("is {width}x{height}, past the limit of 8,192 px a side"));
        }
        Ok(Self {
            id: ImageId(file.hash() ^ u64::from(smooth)),
            file,
            size: [width, height],
            smooth,
            premultiplied: false,
        })
    }

    /// The pixels, as they are stored.
    ///
    /// # Errors
    /// Says how the file is damaged.
    pub fn decode(&self) -> Result<image::RgbaImage, String> {
        Ok(reader(&self.file)?.decode().map_err(not_an_image)?.into_rgba8())
    }

    /// The whole image as a sprite, a pixel to the unit, with its pivot in the middle.
    pub fn sprite(&self) -> Sprite {
        let [width, height] = self.size;
        let bounds = Rect::around(Vec2::ZERO, Vec2::new(width as f32, height as f32));
        Sprite { image: self.id, texels: [0, 0, width as u16, height as u16], bounds, turns: 0 }
    }
}

fn reader(file: &File) -> Result<image::ImageReader<Cursor<&[u8]>>, String> {
    image::ImageReader::new(Cursor::new(file.bytes.as_ref())).with_guessed_format().map_err(not_an_image)
}

fn not_an_image(error: impl std::fmt::Display) -> String {
    format!("cannot be read as a PNG, JPEG, BMP or GIF image: {error}")
}

/// All that a game shows and plays.
#[derive(Clone, Debug, Default)]
pub struct Media {
    /// The images that its sprites are cut from.
    pub images: Vec<Image>,
    /// Its fonts. The default id is Quintet's own.
    pub fonts: BTreeMap<FontId, File>,
    /// For each effect, the files to try, the most wanted first.
    pub sounds: BTreeMap<String, Vec<File>>,
    /// For each piece of music, the same.
    pub music: BTreeMap<String, Vec<File>>,
}

/// A sprite's entry in `sprites.toml`.
#[derive(Deserialize)]
struct Entry {
    scale: f32,
    frames: Vec<(u16, u16, u16, u16, f32, f32)>,
}

impl Media {
    /// The baked sheet, font, effects and music among some files.
    pub fn load(files: &Files, problems: &mut Problems) -> (Self, Sheet) {
        let mut media = Self::default();
        for (folder, list) in [("sounds", &mut media.sounds), ("music", &mut media.music)] {
            for path in files.list(folder, ".ogg") {
                let name = path[folder.len() + 1..].trim_end_matches(".ogg").to_owned();
                let modded = files.in_mod(&path).and_then(|_| files.get(&path, problems));
                list.insert(name, modded.into_iter().chain(files.built_in(&path)).collect());
            }
        }
        if let Some(font) = files.get("font.ttf", problems) {
            match check_font(&font) {
                Ok(()) => drop(media.fonts.insert(FontId::default(), font)),
                Err(why) => problems.file_warning(&font.name, why),
            }
        }
        let sheet = media.load_sheet(files, problems).unwrap_or_default();
        (media, sheet)
    }

    fn load_sheet(&mut self, files: &Files, problems: &mut Problems) -> Option<Sheet> {
        let file = files.get("sprites.png", problems)?;
        let image = Image::new(file.clone(), true).map_err(|why| problems.file_error(&file.name, why)).ok()?;
        let index = files.text("sprites.toml", problems)?;
        let entries: BTreeMap<String, Entry> = index.toml(problems)?;

        let mut sheet = Sheet::default();
        for (name, Entry { scale, frames }) in entries {
            let frames = frames.into_iter().map(|(x, y, width, height, pivot_x, pivot_y)| Sprite {
                image: image.id,
                texels: [x, y, x.saturating_add(width), y.saturating_add(height)],
                bounds: Rect::new(
                    -pivot_x / scale,
                    -pivot_y / scale,
                    f32::from(width) / scale,
                    f32::from(height) / scale,
                ),
                turns: 0,
            });
            sheet.sprites.insert(name, Animation { frames: frames.collect(), ticks_per_frame: 0 });
        }
        self.images.push(image);
        Some(sheet)
    }
}

/// The typesetter takes only fonts that have passed this.
pub(crate) fn check_font(file: &File) -> Result<(), String> {
    use skrifa::raw::TableProvider;
    let font = skrifa::FontRef::from_index(file.bytes.as_ref(), 0);
    match font.and_then(|font| Ok((font.head()?.units_per_em(), font.cmap()?))) {
        Ok((1.., _)) => Ok(()),
        _ => Err("is not a TTF or OTF font".into()),
    }
}
