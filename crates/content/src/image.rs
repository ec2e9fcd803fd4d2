//! Image files.

use crate::file_type::FileType;
use crate::{File, MAX_MEDIA_BYTES, disk};
use image::imageops::{self, FilterType};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageReader};
use quintet_core::draw::ImageId;
use quintet_core::{Rect, Sprite, Vec2};
use std::io::Cursor;

/// The limit on the width and the height of an image.
pub const MAX_PIXELS_A_SIDE: u32 = 8192;

/// An image file whose header has been read.
#[derive(Clone, Debug)]
pub struct Image {
    /// The file.
    pub file: File,
    /// The id by which sprites refer to it.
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
        let [width, height] = match file.remote().and_then(|remote| remote.preview) {
            Some(preview) => preview.whole_size,
            None => upright_size(&file)?,
        };
        if width.max(height) > MAX_PIXELS_A_SIDE {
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

    pub(crate) fn width(&self) -> u32 {
        let [width, _] = self.size;
        width
    }

    pub(crate) fn height(&self) -> u32 {
        let [_, height] = self.size;
        height
    }

    /// Decodes the pixels, and turns them upright as an image viewer does.
    ///
    /// # Errors
    /// Says how the file is damaged.
    pub fn decode(&self) -> Result<image::RgbaImage, String> {
        let pixels = self.decode_at_any_size()?;
        let [width, height] = self.size;
        if pixels.dimensions() == (width, height) {
            return Ok(pixels);
        }
        Ok(imageops::resize(&pixels, width, height, FilterType::Nearest))
    }

    /// The same, but a [preview](Self::is_preview) keeps its own size.
    ///
    /// # Errors
    /// Says how the file is damaged.
    pub fn decode_at_any_size(&self) -> Result<image::RgbaImage, String> {
        let file = match self.file.remote() {
            Some(remote) => {
                let url = remote.preview.filter(|_| self.is_preview()).map_or(remote.url, |preview| preview.url);
                &File::read(url.as_ref(), MAX_MEDIA_BYTES)?
            }
            None => &self.file,
        };
        let (decoder, orientation) = open(file)?;
        let mut pixels = DynamicImage::from_decoder(decoder).map_err(|error| unreadable(file, error))?;
        pixels.apply_orientation(orientation);
        Ok(pixels.into_rgba8())
    }

    /// Whether a page has only a smaller copy of it so far.
    pub fn is_preview(&self) -> bool {
        self.file.remote().is_some_and(|remote| !disk::is_file(remote.url.as_ref()))
    }

    /// Has a page download it at its full size, once nothing more urgent is under way.
    pub fn fetch_whole(&self) {
        if let Some(remote) = self.file.remote() {
            disk::fetch_later(remote.url);
        }
    }

    /// Whether it is a GIF or PNG of several frames. Only the first is shown.
    pub fn is_animated(&self) -> bool {
        use image::AnimationDecoder;
        use image::codecs::{gif::GifDecoder, png::PngDecoder};
        let bytes = || Cursor::new(self.file.bytes.as_ref());
        GifDecoder::new(bytes()).is_ok_and(|gif| gif.into_frames().nth(1).is_some_and(|frame| frame.is_ok()))
            || PngDecoder::new(bytes()).and_then(|png| png.is_apng()).unwrap_or(false)
    }

    /// The whole image as a sprite, a pixel to the unit, with its pivot in the middle.
    pub fn sprite(&self) -> Sprite {
        let [width, height] = self.size;
        let bounds = Rect::around(Vec2::ZERO, Vec2::new(width as f32, height as f32));
        Sprite { image: self.id, texels: [0, 0, width as u16, height as u16], bounds, turns: 0 }
    }
}

/// Reads a file's header. Returns its decoder and its Exif orientation.
fn open(file: &File) -> Result<(impl ImageDecoder, Orientation), String> {
    let reader = ImageReader::new(Cursor::new(file.bytes.as_ref())).with_guessed_format();
    let reader = reader.map_err(|error| unreadable(file, error))?;
    let mut decoder = reader.into_decoder().map_err(|error| unreadable(file, error))?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    Ok((decoder, orientation))
}

/// The width and height of an image once it is turned as its Exif orientation says.
fn upright_size(file: &File) -> Result<[u32; 2], String> {
    use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
    let (decoder, orientation) = open(file)?;
    let (width, height) = decoder.dimensions();
    let is_sideways = matches!(orientation, Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH);
    Ok(if is_sideways { [height, width] } else { [width, height] })
}

fn unreadable(file: &File, error: impl std::fmt::Display) -> String {
    match FileType::of(file) {
        Some(found) if found.is_usable_image() => format!("is {found} that is damaged or cut short ({error})"),
        Some(found) => format!("is {found}: save it as PNG"),
        None => "is not a PNG, JPEG, BMP or GIF image: save it as PNG".into(),
    }
}
