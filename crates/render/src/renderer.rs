use crate::stage::Renderer3d;
use crate::textures::Textures;
use crate::{Fonts, Gpu, pipeline};
use quintet_content::{Media, Problems};
use quintet_core::draw::DrawList;
use quintet_core::{Canvas, Vec2};
use wgpu::util::StagingBelt;

/// The size of the quad buffer at first. It grows as needed.
const INITIAL_BUFFER_BYTES: u64 = 1 << 16;
/// The samples for each pixel of a 3D scene at full detail.
const MSAA_SAMPLES: u32 = 4;
/// Added to the mip level of a filtered image. Filtering hides the aliasing of the larger level, which is sharper.
const FILTERED_MIP_BIAS: f32 = -0.7;
/// Added to the mip level of an image that is not filtered.
const COARSE_MIP_BIAS: f32 = -0.2;

/// The level of detail. Each level is faster than the one before it, and leaves out all that it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Everything is drawn.
    Full,
    /// Scenes in 3D have no shadows, outlines or smoothed edges.
    Plain,
    /// Images are not filtered, and games may [draw less](Canvas::coarse).
    Coarse,
}

/// Draws frames into a texture of its own, which a window shows or [`picture`](Self::picture) reads.
pub struct Renderer {
    /// The level of detail.
    pub detail: Detail,
    gpu: Gpu,
    pipeline: wgpu::RenderPipeline,
    textures: Textures,
    fonts: Fonts,
    /// Made when a frame first has something in 3D.
    renderer_3d: Option<Renderer3d>,
    list: DrawList,
    quads: wgpu::Buffer,
    /// Allocating memory costs more than copying the quads, so they are uploaded through reused buffers.
    belt: StagingBelt,
    screen: wgpu::Buffer,
    screen_group: wgpu::BindGroup,
    target: wgpu::TextureView,
}

impl Renderer {
    /// A renderer with no images yet.
    pub fn new(gpu: Gpu) -> Self {
        let pipeline = pipeline::quads(&gpu);
        let screen = gpu.buffer(size_of::<[f32; 4]>() as u64, wgpu::BufferUsages::UNIFORM);

        let screen_group = gpu.bind_group(&pipeline.get_bind_group_layout(0), [screen.as_entire_binding()]);
        Self {
            textures: Textures::new(&gpu, pipeline.get_bind_group_layout(1)),
            fonts: Fonts::default(),
            renderer_3d: None,
            detail: Detail::Full,
            list: DrawList::default(),
            quads: gpu.buffer(INITIAL_BUFFER_BYTES, wgpu::BufferUsages::VERTEX),
            belt: StagingBelt::new(gpu.device.clone(), INITIAL_BUFFER_BYTES),
            target: target(&gpu, [1, 1]),
            gpu,
            pipeline,
            screen,
            screen_group,
        }
    }

    /// Makes these the images and fonts that can be drawn, and frees other images.
    /// Where two have a font of the same id, the later wins.
    pub fn use_media(&mut self, media: &[&Media], problems: &mut Problems) {
        let images = || media.iter().flat_map(|media| &media.images);
        self.textures.retain(|id| images().any(|image| image.id == id));
        for image in images() {
            if let Err(why) = self.textures.load(image) {
                problems.file_warning(&image.file.name, why);
            }
        }
        let fonts: std::collections::BTreeMap<_, _> = media.iter().flat_map(|media| &media.fonts).collect();
        for (id, file) in fonts {
            self.fonts.load(*id, file);
        }
    }

    /// Draws a frame. A size that the GPU cannot have, 0 among them, is clamped.
    pub fn frame(&mut self, size: [u32; 2], draw: impl FnOnce(&mut Canvas)) -> &wgpu::TextureView {
        let [width, height] = size.map(|side| side.clamp(1, self.gpu.largest_side()));
        let size = Vec2::new(width as f32, height as f32);
        if [self.target.texture().width(), self.target.texture().height()] != [width, height] {
            self.target = target(&self.gpu, [width, height]);
        }
        self.fonts.begin_frame();
        let mut canvas = Canvas::new(&mut self.list, &mut self.fonts, size);
        canvas.coarse = self.detail == Detail::Coarse;
        draw(&mut canvas);
        self.upload();
        self.submit(size);
        &self.target
    }

    /// The latest frame.
    ///
    /// # Errors
    /// If the device is lost.
    pub fn picture(&self) -> anyhow::Result<image::RgbaImage> {
        self.gpu.read(self.target.texture())
    }

    /// The latest frame as a PNG file.
    ///
    /// # Errors
    /// If the device is lost.
    pub fn png(&self) -> anyhow::Result<Vec<u8>> {
        let mut png = std::io::Cursor::new(Vec::new());
        self.picture()?.write_to(&mut png, image::ImageFormat::Png)?;
        Ok(png.into_inner())
    }

    /// The draw list of the latest frame.
    pub fn list(&self) -> &DrawList {
        &self.list
    }

    fn upload(&mut self) {
        if let Some(delta) = self.fonts.new_glyphs() {
            self.textures.update_glyphs(&delta);
        }
        if let Some((stage, size)) = &self.list.stage {
            let picture = self.textures.stage(size.map(|side| u32::from(side).min(self.gpu.largest_side())));
            let samples = if self.detail == Detail::Full { MSAA_SAMPLES } else { 1 };
            self.renderer_3d.take_if(|renderer_3d| renderer_3d.samples != samples);
            self.renderer_3d.get_or_insert_with(|| Renderer3d::new(&self.gpu, samples)).draw(stage, picture);
        }
    }

    /// Sends the quads, and the shader's `screen`.
    fn write(&mut self, encoder: &mut wgpu::CommandEncoder, screen: &[u8]) {
        let quads: &[u8] = bytemuck::cast_slice(&self.list.quads);
        if quads.len() as u64 > self.quads.size() {
            self.quads = self.gpu.buffer(quads.len().next_power_of_two() as u64, self.quads.usage());
            // A belt makes a chunk for each larger size that it meets, and keeps them all.
            self.belt = StagingBelt::new(self.gpu.device.clone(), self.quads.size());
        }
        for (buffer, bytes) in [(&self.quads, quads), (&self.screen, screen)] {
            if let Some(length) = wgpu::BufferSize::new(bytes.len() as u64) {
                self.belt.write_buffer(encoder, buffer, 0, length).copy_from_slice(bytes);
            }
        }
        self.belt.finish_and_recall_on_submit(encoder);
    }

    fn submit(&mut self, size: Vec2) {
        let coarse = self.detail == Detail::Coarse;
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let mip_bias = if coarse { COARSE_MIP_BIAS } else { FILTERED_MIP_BIAS };
        let screen = [size.x, size.y, mip_bias, 0.0];
        self.write(&mut encoder, bytemuck::bytes_of(&screen));
        let ops = wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color::BLACK), store: wgpu::StoreOp::Store };
        let color =
            wgpu::RenderPassColorAttachment { view: &self.target, depth_slice: None, resolve_target: None, ops };
        let mut pass = encoder
            .begin_render_pass(&wgpu::RenderPassDescriptor { color_attachments: &[Some(color)], ..Default::default() });
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.screen_group, &[]);
        pass.set_vertex_buffer(0, self.quads.slice(..));
        for batch in self.list.batches.iter().filter(|batch| batch.clip.size().min_element() >= 1.0) {
            let corner = batch.clip.min.as_uvec2();
            let size = batch.clip.size().as_uvec2();
            pass.set_scissor_rect(corner.x, corner.y, size.x, size.y);
            pass.set_bind_group(1, self.textures.group(batch.image, coarse), &[]);
            pass.draw(0..4, batch.quads.clone());
        }
        drop(pass);
        self.gpu.queue.submit([encoder.finish()]);
    }
}

fn target(gpu: &Gpu, size: [u32; 2]) -> wgpu::TextureView {
    gpu.texture(size, 1, wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC)
        .create_view(&Default::default())
}
