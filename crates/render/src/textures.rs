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
            // Much of a sheet is empty.
            for channels in pixels.as_chunks_mut::<4>().0.iter_mut().filter(|channels| **channels != [0; 4]) {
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
    let mut half = RgbaImage::new(image.width() / 2, image.height() / 2);
    let width = image.width() as usize;
    let row_pairs = image.as_chunks::<4>().0.chunks_exact(width * 2);
    let half_rows = half.as_chunks_mut::<4>().0.chunks_exact_mut(width / 2);
    for (half_row, row_pair) in half_rows.zip(row_pairs) {
        let (upper, lower) = row_pair.split_at(width);
        let blocks = upper.as_chunks::<2>().0.iter().zip(lower.as_chunks::<2>().0);
        for (pixel, ([a, b], [c, d])) in half_row.iter_mut().zip(blocks) {
            *pixel = mean([*a, *b, *c, *d]);
        }
    }
    half
}

/// The rounded mean of each channel. Two channels are summed at once, each in 16 bits of a word.
fn mean(pixels: [[u8; 4]; 4]) -> [u8; 4] {
    const EVEN_BYTES: u32 = 0x00ff_00ff;
    const ROUNDING: u32 = 0x0002_0002;
    let words = pixels.map(u32::from_le_bytes);
    let mean_of_two = |shift: u32| {
        let sum: u32 = words.iter().map(|word| (word >> shift) & EVEN_BYTES).sum();
        (((sum + ROUNDING) / 4) & EVEN_BYTES) << shift
    };
    (mean_of_two(0) | mean_of_two(8)).to_le_bytes()
}

#[test]
fn a_mip_level_is_the_rounded_mean_of_each_block_and_drops_an_odd_edge() {
    let mut rng = quintet_core::Rng::new(1);
    let image = RgbaImage::from_fn(37, 21, |_, _| image::Rgba(rng.bits().to_le_bytes()));
    let half = halved(&image);
    assert_eq!(half.dimensions(), (18, 10));
    for (x, y, pixel) in half.enumerate_pixels() {
        let block = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| image[(x * 2 + dx, y * 2 + dy)].0);
        let sum = |channel: usize| block.iter().map(|pixel| u32::from(pixel[channel])).sum::<u32>();
        assert_eq!(pixel.0.map(u32::from), [0, 1, 2, 3].map(|channel| (sum(channel) + 2) / 4));
    }
}
