//! Images on the GPU.

use crate::Gpu;
use image::RgbaImage;
use quintet_content::Image;
use quintet_core::Color;
use quintet_core::draw::ImageId;
use std::collections::BTreeMap;

/// With more levels, the border round each baked sprite would not keep its neighbours out.
const MIP_LEVELS: u32 = 3;

const MAGENTA: [u8; 4] = [255, 0, 255, 255];

struct LoadedImage {
    texture: wgpu::Texture,
    bind_group: wgpu::BindGroup,
    /// Never filters the image.
    coarse_bind_group: wgpu::BindGroup,
    /// Whether the texture is smaller than the image.
    is_preview: bool,
}

pub struct Textures {
    gpu: Gpu,
    layout: wgpu::BindGroupLayout,
    loaded: BTreeMap<ImageId, LoadedImage>,
}

impl Textures {
    pub fn new(gpu: &Gpu, layout: wgpu::BindGroupLayout) -> Self {
        let mut textures = Self { gpu: gpu.clone(), layout, loaded: BTreeMap::new() };
        textures.add_placeholder(ImageId::MISSING);
        textures
    }

    /// What to bind for an image. One that is not loaded shows as magenta.
    pub fn group(&self, id: Option<ImageId>, coarse: bool) -> &wgpu::BindGroup {
        let image = id.and_then(|id| self.loaded.get(&id)).unwrap_or(&self.loaded[&ImageId::MISSING]);
        if coarse { &image.coarse_bind_group } else { &image.bind_group }
    }

    /// Uploads an image that is not there yet. A bad one is reported once, and then has a placeholder.
    pub fn load(&mut self, image: &Image) -> Result<(), String> {
        if self.loaded.contains_key(&image.id) {
            return Ok(());
        }
        self.add_placeholder(image.id);
        if image.size.iter().any(|&side| side > self.gpu.largest_side()) {
            return Err(format!("is larger than the {} px a side that this GPU takes", self.gpu.largest_side()));
        }
        let mut pixels = image.decode_at_any_size()?;
        if !image.premultiplied {
            for image::Rgba(channels) in pixels.pixels_mut() {
                *channels = Color(*channels).premultiplied();
            }
        }
        let (width, height) = pixels.dimensions();
        // A preview is the whole image's second level.
        let max_levels = if [width, height] == image.size { MIP_LEVELS } else { MIP_LEVELS - 1 };
        let levels = if image.smooth { max_levels.min(width.min(height).ilog2() + 1) } else { 1 };
        let texture = self.texture([width, height], levels);
        self.add(image.id, texture, image.size, image.smooth);
        for level in 0..levels {
            if level > 0 {
                pixels = halved(&pixels);
            }
            self.write(image.id, level, [0, 0], pixels.dimensions().into(), &pixels);
        }
        Ok(())
    }

    /// Whether an image is drawn from a smaller copy.
    pub fn is_preview(&self, id: ImageId) -> bool {
        self.loaded.get(&id).is_some_and(|image| image.is_preview)
    }

    /// Frees the images that `keep` does not ask for.
    pub fn retain(&mut self, keep: impl Fn(ImageId) -> bool) {
        self.loaded.retain(|&id, _| id == ImageId::GLYPHS || id == ImageId::MISSING || keep(id));
    }

    /// Brings the glyph image up to date.
    pub fn update_glyphs(&mut self, delta: &epaint::ImageDelta) {
        let epaint::ImageData::Color(image) = &delta.image;
        let size = image.resolution().map(|side| side as u32);
        if delta.is_whole() {
            self.add(ImageId::GLYPHS, self.texture(size, 1), size, true);
        }
        self.write(ImageId::GLYPHS, 0, delta.pos.unwrap_or_default().map(|at| at as u32), size, image.as_raw());
    }

    fn add_placeholder(&mut self, id: ImageId) {
        self.add(id, self.texture([1, 1], 1), [1, 1], false);
        self.write(id, 0, [0, 0], [1, 1], &MAGENTA);
    }

    fn texture(&self, size: [u32; 2], levels: u32) -> wgpu::Texture {
        self.gpu.texture(size, levels, Gpu::IMAGE_FORMAT, wgpu::TextureUsages::COPY_DST)
    }

    /// `size` is that of the image whose texels sprites name.
    fn add(&mut self, id: ImageId, texture: wgpu::Texture, size: [u32; 2], smooth: bool) {
        let view = texture.create_view(&Default::default());
        let bind = |smooth: bool| self.gpu.bind_image(&self.layout, &view, size, smooth);
        let is_preview = [texture.width(), texture.height()] != size;
        let image = LoadedImage { texture, bind_group: bind(smooth), coarse_bind_group: bind(false), is_preview };
        self.loaded.insert(id, image);
    }

    fn write(&self, id: ImageId, mip_level: u32, [x, y]: [u32; 2], [width, height]: [u32; 2], pixels: &[u8]) {
        self.gpu.queue.write_texture(
            wgpu::TexelCopyTextureInfo {
                mip_level,
                origin: wgpu::Origin3d { x, y, z: 0 },
                ..self.loaded[&id].texture.as_image_copy()
            },
            pixels,
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(width * Gpu::BYTES_PER_PIXEL), ..Default::default() },
            wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        );
    }
}

/// The next mip level: each pixel is the mean of a block of four.
fn halved(image: &RgbaImage) -> RgbaImage {
    RgbaImage::from_fn(image.width() / 2, image.height() / 2, |x, y| {
        let block = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| image[(x * 2 + dx, y * 2 + dy)].0);
        image::Rgba(std::array::from_fn(|i| {
            ((block.iter().map(|pixel| u16::from(pixel[i])).sum::<u16>() + 2) / 4) as u8
        }))
    })
}
