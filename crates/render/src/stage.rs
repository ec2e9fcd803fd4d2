//! Draws a [`Stage`] into the world's picture.
//!
//! It needs only what WebGL2 has: two uniform buffers, instancing, a depth texture and four samples a pixel.

use crate::Gpu;
use quintet_core::space::{Group, Instance, MAX_BONES, MAX_SKINS, Mesh, SHADOW_TEXELS, Stage, Vertex};
use quintet_core::{Color, Rect};
use std::ops::Range;
use std::sync::{Arc, Weak};
use wgpu::util::DeviceExt;
use wgpu::{BufferUsages, TextureUsages};

const DEPTH: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;
/// The floats in the shader's `Frame`: three matrices and six vectors.
const FRAME_FLOATS: usize = 3 * 16 + 6 * 4;
/// A skin has two vectors for each bone.
const SKIN_BYTES: usize = MAX_BONES * size_of::<[f32; 8]>();

/// A pipeline, and its bind groups.
struct Pass {
    pipeline: wgpu::RenderPipeline,
    bind_groups: Vec<wgpu::BindGroup>,
}

/// The attachments of the main pass. They may have several samples for each pixel.
struct Targets {
    color: wgpu::TextureView,
    depth: wgpu::TextureView,
}

/// A mesh on the GPU. It is freed when nothing else holds the mesh.
struct UploadedMesh {
    mesh: Weak<Mesh>,
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
}

pub struct Renderer3d {
    /// The samples for each pixel. With only 1, shadows and outlines are not drawn either.
    pub samples: u32,
    gpu: Gpu,
    shadow: Pass,
    lit: Pass,
    outline: Pass,
    sky: Pass,
    frame: wgpu::Buffer,
    bones: wgpu::Buffer,
    instances: wgpu::Buffer,
    shadow_map: wgpu::TextureView,
    targets: Option<Targets>,
    meshes: Vec<UploadedMesh>,
}

fn attachment(
    gpu: &Gpu,
    [width, height]: [u32; 2],
    format: wgpu::TextureFormat,
    sample_count: u32,
) -> wgpu::TextureView {
    let mut usage = TextureUsages::RENDER_ATTACHMENT;
    if sample_count == 1 {
        usage |= TextureUsages::TEXTURE_BINDING;
    }
    let size = wgpu::Extent3d { width, height, depth_or_array_layers: 1 };
    let descriptor = wgpu::TextureDescriptor {
        label: None,
        size,
        mip_level_count: 1,
        sample_count,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
    };
    gpu.device.create_texture(&descriptor).create_view(&Default::default())
}

/// The pipeline of the shader's `NAME_vertex` and `NAME_fragment`.
fn pipeline(
    gpu: &Gpu,
    module: &wgpu::ShaderModule,
    name: &str,
    cull_mode: Option<wgpu::Face>,
    samples: u32,
) -> wgpu::RenderPipeline {
    let vertex = format!("{name}_vertex");
    let fragment = format!("{name}_fragment");
    let has_color = name != "shadow";
    let buffers = [
        Some(wgpu::VertexBufferLayout {
            array_stride: size_of::<Vertex>() as u64,
            step_mode: wgpu::VertexStepMode::Vertex,
            attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x3, 2 => Unorm8x4],
        }),
        Some(wgpu::VertexBufferLayout {
            array_stride: size_of::<Instance>() as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &wgpu::vertex_attr_array![3 => Float32x4, 4 => Float32x4, 5 => Unorm8x4],
        }),
    ];
    gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some(name),
        layout: None,
        vertex: wgpu::VertexState {
            module,
            entry_point: Some(&vertex),
            buffers: if name == "sky" { &[] } else { &buffers },
            compilation_options: Default::default(),
        },
        fragment: has_color.then_some(wgpu::FragmentState {
            module,
            entry_point: Some(&fragment),
            targets: &[Some(gpu.format.into())],
            compilation_options: wgpu::PipelineCompilationOptions {
                constants: &[("HAS_SHADOWS", if samples > 1 { 1.0 } else { 0.0 })],
                ..Default::default()
            },
        }),
        primitive: wgpu::PrimitiveState { cull_mode, ..Default::default() },
        depth_stencil: Some(wgpu::DepthStencilState {
            format: DEPTH,
            depth_write_enabled: Some(true),
            depth_compare: Some(wgpu::CompareFunction::LessEqual),
            stencil: Default::default(),
            bias: Default::default(),
        }),
        multisample: wgpu::MultisampleState { count: if has_color { samples } else { 1 }, ..Default::default() },
        multiview_mask: None,
        cache: None,
    })
}

fn uniforms(stage: &Stage) -> Vec<f32> {
    let air = stage.air;
    let channels = |color: Color| color.0.map(|channel| f32::from(channel) / 255.0);
    let matrices =
        [stage.view, stage.view.inverse(), stage.light].into_iter().flat_map(|matrix| matrix.to_cols_array());
    let [fog_start, fog_falloff] = air.fog_range;
    let vectors = [air.sun.extend(0.0).to_array(), channels(air.fog), [fog_start, fog_falloff, 0.0, 0.0]]
        .into_iter()
        .chain(air.sky.map(channels));
    matrices.chain(vectors.flatten()).collect()
}

fn depth_attachment(
    view: &wgpu::TextureView,
    store: wgpu::StoreOp,
) -> Option<wgpu::RenderPassDepthStencilAttachment<'_>> {
    Some(wgpu::RenderPassDepthStencilAttachment {
        view,
        depth_ops: Some(wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store }),
        stencil_ops: None,
    })
}

impl Pass {
    fn bind(&self, pass: &mut wgpu::RenderPass) {
        pass.set_pipeline(&self.pipeline);
        for (group, index) in self.bind_groups.iter().zip(0..) {
            pass.set_bind_group(index, group, &[]);
        }
    }
}

impl Renderer3d {
    pub fn new(gpu: &Gpu, samples: u32) -> Self {
        let module = gpu.device.create_shader_module(wgpu::include_wgsl!("stage.wgsl"));
        let frame = gpu.buffer(size_of::<[f32; FRAME_FLOATS]>() as u64, BufferUsages::UNIFORM);
        let bones = gpu.buffer((MAX_SKINS * SKIN_BYTES) as u64, BufferUsages::UNIFORM);
        let shadow_side = if samples > 1 { SHADOW_TEXELS } else { 1 };
        let shadow_map = attachment(gpu, [shadow_side; 2], DEPTH, 1);
        let compare = Some(wgpu::CompareFunction::LessEqual);
        let linear = wgpu::FilterMode::Linear;
        let sampler = gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            compare,
            mag_filter: linear,
            min_filter: linear,
            ..Default::default()
        });
        let pass = |name, cull, group_count: usize| {
            let pipeline = pipeline(gpu, &module, name, cull, samples);
            let mut buffers = vec![frame.as_entire_binding()];
            if name != "sky" {
                buffers.push(bones.as_entire_binding());
            }
            let resources = [
                buffers,
                vec![wgpu::BindingResource::TextureView(&shadow_map), wgpu::BindingResource::Sampler(&sampler)],
            ];
            let bind_groups = resources
                .into_iter()
                .take(group_count)
                .zip(0..)
                .map(|(resources, index)| gpu.bind_group(&pipeline.get_bind_group_layout(index), resources))
                .collect();
            Pass { pipeline, bind_groups }
        };
        Self {
            shadow: pass("shadow", None, 1),
            lit: pass("lit", Some(wgpu::Face::Back), 2),
            outline: pass("outline", Some(wgpu::Face::Front), 1),
            sky: pass("sky", None, 1),
            instances: gpu.buffer(1 << 16, BufferUsages::VERTEX),
            gpu: gpu.clone(),
            frame,
            bones,
            shadow_map,
            targets: None,
            samples,
            meshes: Vec::new(),
        }
    }

    fn uploaded(&self, mesh: &Arc<Mesh>) -> Option<&UploadedMesh> {
        self.meshes.iter().find(|uploaded| uploaded.mesh.as_ptr() == Arc::as_ptr(mesh))
    }

    fn buffer_with(&self, contents: &[u8], usage: BufferUsages) -> wgpu::Buffer {
        self.gpu.device.create_buffer_init(&wgpu::util::BufferInitDescriptor { label: None, contents, usage })
    }

    fn upload(&mut self, stage: &Stage) {
        self.meshes.retain(|uploaded| uploaded.mesh.strong_count() > 0);
        for Group { mesh, .. } in &stage.groups {
            if self.uploaded(mesh).is_none() {
                let vertices = self.buffer_with(bytemuck::cast_slice(&mesh.vertices), BufferUsages::VERTEX);
                let indices = self.buffer_with(bytemuck::cast_slice(&mesh.indices), BufferUsages::INDEX);
                self.meshes.push(UploadedMesh { mesh: Arc::downgrade(mesh), vertices, indices });
            }
        }
        self.gpu.write_growing(&mut self.instances, bytemuck::cast_slice(&stage.instances));
        self.gpu.queue.write_buffer(&self.frame, 0, bytemuck::cast_slice(&uniforms(stage)));
        for (index, skin) in stage.skins.iter().enumerate() {
            let bones = skin.iter().take(MAX_BONES);
            let vectors: Vec<_> =
                bones.map(|bone| [bone.at.extend(bone.girth).to_array(), bone.facing.to_array()]).collect();
            self.gpu.queue.write_buffer(&self.bones, (index * SKIN_BYTES) as u64, bytemuck::cast_slice(&vectors));
        }
    }

    /// WebGL2 cannot start a draw call at a later instance, so each call binds the buffer from its first copy.
    fn draw_groups(&self, pass: &mut wgpu::RenderPass, stage: &Stage, copies: impl Fn(&Group) -> Range<u32>) {
        for group in &stage.groups {
            let range = copies(group);
            if range.is_empty() {
                continue;
            }
            let Some(uploaded) = self.uploaded(&group.mesh) else { continue };
            let first_byte = u64::from(range.start) * size_of::<Instance>() as u64;
            pass.set_vertex_buffer(0, uploaded.vertices.slice(..));
            pass.set_vertex_buffer(1, self.instances.slice(first_byte..));
            pass.set_index_buffer(uploaded.indices.slice(..), wgpu::IndexFormat::Uint32);
            pass.draw_indexed(0..group.mesh.indices.len() as u32, 0, 0..range.len() as u32);
        }
    }

    /// Draws each stage into its pixels of the picture.
    pub fn draw(&mut self, stages: &[(Stage, Rect)], picture: &wgpu::Texture) {
        let targets = self.targets.take().filter(|targets| targets.color.texture().size() == picture.size());
        let targets = targets.unwrap_or_else(|| {
            let size = [picture.width(), picture.height()];
            Targets {
                color: attachment(&self.gpu, size, self.gpu.format, self.samples),
                depth: attachment(&self.gpu, size, DEPTH, self.samples),
            }
        });
        let picture = picture.create_view(&Default::default());
        for (index, (stage, pixels)) in stages.iter().enumerate() {
            let is_last = index + 1 == stages.len();
            let (view, resolve_target, store) = match self.samples {
                1 => (&picture, None, wgpu::StoreOp::Store),
                _ if is_last => (&targets.color, Some(&picture), wgpu::StoreOp::Discard),
                _ => (&targets.color, None, wgpu::StoreOp::Store),
            };
            let load = if index == 0 { wgpu::LoadOp::Clear(wgpu::Color::BLACK) } else { wgpu::LoadOp::Load };
            let ops = wgpu::Operations { load, store };
            let color = wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target, ops };

            // The stages share their buffers, so each is submitted before the next is uploaded.
            self.upload(stage);
            let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
            if self.is_full() {
                self.draw_shadow_map(&mut encoder, stage);
            }
            let descriptor = wgpu::RenderPassDescriptor {
                color_attachments: &[Some(color)],
                depth_stencil_attachment: depth_attachment(&targets.depth, wgpu::StoreOp::Discard),
                ..Default::default()
            };
            self.draw_scene(&mut encoder.begin_render_pass(&descriptor), stage, *pixels);
            self.gpu.queue.submit([encoder.finish()]);
        }
        self.targets = Some(targets);
    }

    fn is_full(&self) -> bool {
        self.samples > 1
    }

    fn draw_shadow_map(&self, encoder: &mut wgpu::CommandEncoder, stage: &Stage) {
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            depth_stencil_attachment: depth_attachment(&self.shadow_map, wgpu::StoreOp::Store),
            ..Default::default()
        });
        self.shadow.bind(&mut pass);
        self.draw_groups(&mut pass, stage, |group| group.shading.clone());
    }

    fn draw_scene(&self, pass: &mut wgpu::RenderPass, stage: &Stage, pixels: Rect) {
        pass.set_viewport(pixels.min.x, pixels.min.y, pixels.size().x, pixels.size().y, 0.0, 1.0);
        self.lit.bind(pass);
        self.draw_groups(pass, stage, |group| group.seen.clone());
        if self.is_full() {
            self.outline.bind(pass);
            self.draw_groups(pass, stage, |group| if group.mesh.outlined { group.seen.clone() } else { 0..0 });
        }
        self.sky.bind(pass);
        pass.draw(0..3, 0..1);
    }
}
