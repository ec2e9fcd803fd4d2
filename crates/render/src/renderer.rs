//! One frame, from its draw list to the calls that put it in the window.

use crate::draws::{Draw, Draws, split_by_shader};
use crate::pipeline::{Layouts, QuadPipelines, Uniform};
use crate::post::{Parameters, Pictures, Post};
use crate::stage::Renderer3d;
use crate::textures::Textures;
use crate::{Fonts, Gpu};
use quintet_content::{Media, Problems};
use quintet_core::draw::{DrawList, LayerId, Look, World};
use quintet_core::{Canvas, UVec2, Vec2};
use wgpu::util::StagingBelt;

/// The size of the quad buffer at first. It grows as needed.
const INITIAL_BUFFER_BYTES: u64 = 1 << 16;
/// The samples for each pixel of a 3D scene at full detail.
const MSAA_SAMPLES: u32 = 4;
/// Added to the mip level of a filtered image. Filtering hides the aliasing of the larger level, which is sharper.
const FILTERED_MIP_BIAS: f32 = -0.7;
/// Added to the mip level of an image that is not filtered.
const COARSE_MIP_BIAS: f32 = -0.2;
/// The light map holds this share of the light, so that it has room for twice white.
const LIGHT_MAP_GAIN: f32 = 0.5;

/// The level of detail. Each level is faster than the one before it, and also leaves out what that one leaves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Everything is drawn.
    Full,
    /// Light is off: there is no bloom or grade either, and scenes in 3D have no shadows, outlines or smoothed edges.
    Plain,
    /// The world's images are not filtered, and games may [draw less](Canvas::coarse).
    Coarse,
}

/// The quad shader's `Placement`.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Placement {
    size: [f32; 2],
    offset: [f32; 2],
    mip_bias: f32,
    light_gain: f32,
    padding: [f32; 2],
}

/// Turns what is drawn on a canvas into draw calls, which a window makes or [`picture`](Self::picture) reads.
pub struct Renderer {
    /// The level of detail.
    pub detail: Detail,
    /// The fraction of the window's width and height that the world is drawn with. All else has every pixel.
    pub world_scale: f32,
    gpu: Gpu,
    layouts: Layouts,
    pipelines: QuadPipelines,
    textures: Textures,
    fonts: Fonts,
    /// These three are made when a frame first needs them, so that a window opens quickly.
    post: Option<Post>,
    pictures: Option<Pictures>,
    renderer_3d: Option<Renderer3d>,
    list: DrawList,
    /// The size of the latest frame.
    size: Vec2,
    /// The latest frame's quads, layer after layer, and its draw calls in the window.
    frame: Draws,
    /// Allocating memory costs more than copying the quads, so they are uploaded through reused buffers.
    belt: StagingBelt,
    /// One for each layer.
    placements: [Uniform; LayerId::ALL.len()],
}

/// Whether a world must be drawn into a picture before it goes in the window.
fn needs_picture(world: &World) -> bool {
    world.look.is_some() || !world.stages.is_empty() || world.size != world.area.size()
}

impl Renderer {
    /// A renderer with no images yet.
    pub fn new(gpu: Gpu) -> Self {
        let layouts = Layouts::new(&gpu);
        Self {
            detail: Detail::Full,
            world_scale: 1.0,
            pipelines: QuadPipelines::new(&gpu, &layouts),
            textures: Textures::new(&gpu, layouts.image.clone()),
            fonts: Fonts::default(),
            post: None,
            pictures: None,
            renderer_3d: None,
            list: DrawList::default(),
            size: Vec2::ONE,
            frame: Draws { quads: gpu.buffer(INITIAL_BUFFER_BYTES, wgpu::BufferUsages::VERTEX), calls: Vec::new() },
            belt: StagingBelt::new(gpu.device.clone(), INITIAL_BUFFER_BYTES),
            placements: LayerId::ALL.map(|_| Uniform::new::<Placement>(&gpu, &layouts)),
            layouts,
            gpu,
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
        self.fonts.use_media(media);
    }

    /// Has a page download the whole of each image that is drawn from a preview, and takes up one that has come.
    pub fn sharpen(&mut self, media: &[&Media]) {
        let images = media.iter().flat_map(|media| &media.images);
        let blurred: Vec<_> = images.filter(|image| self.textures.is_preview(image.id)).collect();
        for image in &blurred {
            image.fetch_whole();
        }
        if let Some(image) = blurred.into_iter().find(|image| !image.is_preview()) {
            self.textures.retain(|id| id != image.id);
            self.textures.load(image).ok();
        }
    }

    /// Whether the latest frame left out some text, whose font is being downloaded.
    pub fn is_waiting_for_font(&self) -> bool {
        self.fonts.is_waiting()
    }

    /// Draws all of a frame that is not drawn straight into the window, and returns the calls that are.
    /// A size that the GPU cannot have, 0 among them, is clamped.
    pub fn frame(&mut self, size: [u32; 2], draw: impl FnOnce(&mut Canvas)) -> &Draws {
        self.size = UVec2::from(size.map(|side| side.clamp(1, self.gpu.largest_side()))).as_vec2();
        self.fonts.begin_frame();
        let mut canvas = Canvas::new(&mut self.list, &mut self.fonts, self.size);
        canvas.coarse = self.detail == Detail::Coarse;
        canvas.lit = self.detail == Detail::Full;
        canvas.world_scale = self.world_scale;
        draw(&mut canvas);
        if let Some(delta) = self.fonts.new_glyphs() {
            self.textures.update_glyphs(&delta);
        }

        self.prepare_world();
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        self.upload(&mut encoder);
        let mut calls = self.calls(LayerId::Back);
        calls.extend(self.draw_world(&mut encoder));
        calls.extend(self.calls(LayerId::Front));
        self.frame.calls = calls;
        self.gpu.queue.submit([encoder.finish()]);
        &self.frame
    }

    /// Draws the latest frame into a texture of its size.
    pub fn draw_into(&self, target: &wgpu::TextureView) {
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        self.frame.draw_into(&mut encoder, target, Some(wgpu::Color::BLACK));
        self.gpu.queue.submit([encoder.finish()]);
    }

    /// The latest frame.
    ///
    /// # Errors
    /// If the device is lost.
    pub fn picture(&self) -> anyhow::Result<image::RgbaImage> {
        let target = self.gpu.target(self.size.as_uvec2().into());
        self.draw_into(&target);
        self.gpu.read(target.texture())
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

    /// Makes the world's pictures if it needs any, and draws its scenes in 3D.
    fn prepare_world(&mut self) {
        let Some(world) = self.list.world.as_ref().filter(|world| needs_picture(world)) else { return };
        self.post.get_or_insert_with(|| Post::new(&self.gpu, &self.layouts));
        self.pictures.take_if(|pictures| !pictures.fit(world));
        let pictures = self.pictures.get_or_insert_with(|| Pictures::new(&self.gpu, &self.layouts, world));
        if !world.stages.is_empty() {
            let samples = if self.detail == Detail::Full { MSAA_SAMPLES } else { 1 };
            self.renderer_3d.take_if(|renderer_3d| renderer_3d.samples != samples);
            let renderer_3d = self.renderer_3d.get_or_insert_with(|| Renderer3d::new(&self.gpu, samples));
            renderer_3d.draw(&world.stages, pictures.world.view.texture());
        }
    }

    fn is_coarse(&self, layer: LayerId) -> bool {
        self.detail == Detail::Coarse && layer == LayerId::World
    }

    fn placement(&self, layer: LayerId) -> Placement {
        let (size, offset) = match (layer, &self.list.world) {
            (LayerId::Back | LayerId::Front, _) | (_, None) => (self.size, Vec2::ZERO),
            (LayerId::World, Some(world)) if needs_picture(world) => (world.size, Vec2::ZERO),
            (LayerId::World, Some(world)) => (self.size, world.area.min),
            (LayerId::Walls | LayerId::Lights | LayerId::Halos, Some(world)) => (world.light_map_size(), Vec2::ZERO),
        };
        Placement {
            size: size.into(),
            offset: offset.into(),
            mip_bias: if self.is_coarse(layer) { COARSE_MIP_BIAS } else { FILTERED_MIP_BIAS },
            light_gain: if layer == LayerId::Lights { LIGHT_MAP_GAIN } else { 1.0 },
            padding: [0.0; 2],
        }
    }

    /// Sends the quads and the uniforms.
    fn upload(&mut self, encoder: &mut wgpu::CommandEncoder) {
        let bytes: usize = self.list.layers.iter().map(|layer| size_of_val(layer.quads.as_slice())).sum();
        if bytes as u64 > self.frame.quads.size() {
            self.frame.quads = self.gpu.buffer(bytes.next_power_of_two() as u64, self.frame.quads.usage());
            // A belt makes a chunk for each larger size that it meets, and keeps them all.
            self.belt = StagingBelt::new(self.gpu.device.clone(), self.frame.quads.size());
        }
        let placements = LayerId::ALL.map(|layer| self.placement(layer));
        let mut write = |buffer: &wgpu::Buffer, offset: usize, bytes: &[u8]| {
            if let Some(length) = wgpu::BufferSize::new(bytes.len() as u64) {
                self.belt.write_buffer(encoder, buffer, offset as u64, length).copy_from_slice(bytes);
            }
        };
        let mut offset = 0;
        for (index, layer) in self.list.layers.iter().enumerate().filter(|(_, layer)| !layer.quads.is_empty()) {
            write(&self.frame.quads, offset, bytemuck::cast_slice(&layer.quads));
            write(&self.placements[index].buffer, 0, bytemuck::bytes_of(&placements[index]));
            offset += size_of_val(layer.quads.as_slice());
        }
        if let Some((post, world)) = self.post.as_ref().zip(self.list.world.as_ref()) {
            write(&post.parameters.buffer, 0, bytemuck::bytes_of(&Parameters::new(world, self.list.ripple, self.size)));
        }
        self.belt.finish_and_recall_on_submit(encoder);
    }

    /// The draw calls of one layer.
    fn calls(&self, id: LayerId) -> Vec<Draw> {
        let layer = self.list.layer(id);
        let offset = Vec2::from(self.placement(id).offset);
        let earlier_quads: usize = self.list.layers[..id as usize].iter().map(|layer| layer.quads.len()).sum();
        let mut calls = Vec::new();
        for batch in &layer.batches {
            let image = match &self.pictures {
                Some(pictures) if id == LayerId::Lights => &pictures.walls.filtered,
                _ => self.textures.group(batch.image, self.is_coarse(id)),
            };
            let quads = &layer.quads[batch.quads.start as usize..batch.quads.end as usize];
            let mut first = earlier_quads as u32 + batch.quads.start;
            for (pipeline, count) in split_by_shader(quads, &self.pipelines) {
                calls.push(Draw {
                    pipeline: pipeline.clone(),
                    groups: vec![self.placements[id as usize].group.clone(), image.clone()],
                    clip: batch.clip.moved(offset),
                    instances: first..first + count,
                });
                first += count;
            }
        }
        calls
    }

    /// Draws the world's pictures, and returns the calls that put it in the window.
    fn draw_world(&self, encoder: &mut wgpu::CommandEncoder) -> Vec<Draw> {
        let world = self.list.world.as_ref().filter(|world| needs_picture(world));
        let (Some(world), Some(post), Some(pictures)) = (world, &self.post, &self.pictures) else {
            return self.calls(LayerId::World);
        };
        let mut pass =
            |calls, view, clear| Draws { quads: self.frame.quads.clone(), calls }.draw_into(encoder, view, clear);
        let black = Some(wgpu::Color::BLACK);
        let has_lights = !self.list.layer(LayerId::Lights).quads.is_empty();
        pass(self.calls(LayerId::World), &pictures.world.view, if world.stages.is_empty() { black } else { None });
        if let Some(look) = &world.look {
            if has_lights {
                pass(self.calls(LayerId::Walls), &pictures.walls.view, black);
                pass(self.calls(LayerId::Lights), &pictures.lights.view, Some(ambient_in_light_map(look)));
            }
            let has_bloom = look.bloom > 0.0;
            if has_bloom {
                for (call, picture) in post.bloom(pictures, has_lights) {
                    pass(vec![call], &picture.view, black);
                }
            }
            pass(self.calls(LayerId::Halos), &pictures.bloom.view, if has_bloom { None } else { black });
        }
        vec![post.show(world, pictures, has_lights, self.list.ripple.is_some())]
    }
}

fn ambient_in_light_map(look: &Look) -> wgpu::Color {
    let [r, g, b] = (look.ambient.rgb() * LIGHT_MAP_GAIN).to_array().map(f64::from);
    wgpu::Color { r, g, b, a: 1.0 }
}
