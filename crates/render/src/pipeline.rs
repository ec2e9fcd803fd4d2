//! The pipelines for 2D. In all of them, group 0 is a uniform buffer and each further group is an image.

use crate::Gpu;
use quintet_core::draw::Quad;
use wgpu::{BindGroupLayout, RenderPipeline};

const QUAD_ATTRIBUTES: [wgpu::VertexAttribute; 6] = wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Float32x2, 3 => Uint16x4, 4 => Unorm8x4, 5 => Uint16x2];

/// The two kinds of bind group.
#[derive(Clone)]
pub struct Layouts {
    pub uniform: BindGroupLayout,
    pub image: BindGroupLayout,
}

impl Layouts {
    pub fn new(gpu: &Gpu) -> Self {
        let layout = |types: &[wgpu::BindingType]| {
            let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
            let entry = |(&ty, binding)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
            let entries: Vec<_> = types.iter().zip(0..).map(entry).collect();
            gpu.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
        };
        let uniform = wgpu::BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let texture = wgpu::BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Float { filterable: true },
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        let sampler = wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
        Self { uniform: layout(&[uniform]), image: layout(&[texture, sampler, uniform]) }
    }
}

/// A uniform buffer with its bind group.
pub struct Uniform {
    pub buffer: wgpu::Buffer,
    pub group: wgpu::BindGroup,
}

impl Uniform {
    pub fn new<T>(gpu: &Gpu, layouts: &Layouts) -> Self {
        let buffer = gpu.buffer(size_of::<T>() as u64, wgpu::BufferUsages::UNIFORM);
        Self { group: gpu.bind_group(&layouts.uniform, [buffer.as_entire_binding()]), buffer }
    }
}

/// What tells one pipeline from another. Each draws strips of four vertices.
#[derive(Clone, Copy)]
pub struct PipelineSpec<'a> {
    pub module: &'a wgpu::ShaderModule,
    pub vertex: &'a str,
    pub fragment: &'a str,
    pub constants: &'a [(&'a str, f64)],
    /// How many images it reads.
    pub images: usize,
    /// Whether it reads instanced quads and blends them. Otherwise it covers its target with one.
    pub draws_quads: bool,
}

impl PipelineSpec<'_> {
    pub fn build(self, gpu: &Gpu, layouts: &Layouts) -> RenderPipeline {
        let images = std::iter::repeat_n(Some(&layouts.image), self.images);
        let groups: Vec<_> = [Some(&layouts.uniform)].into_iter().chain(images).collect();
        let layout = wgpu::PipelineLayoutDescriptor { bind_group_layouts: &groups, ..Default::default() };
        let quads = [Some(wgpu::VertexBufferLayout {
            array_stride: size_of::<Quad>() as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &QUAD_ATTRIBUTES,
        })];
        let options = wgpu::PipelineCompilationOptions { constants: self.constants, ..Default::default() };
        gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(self.fragment),
            layout: Some(&gpu.device.create_pipeline_layout(&layout)),
            vertex: wgpu::VertexState {
                module: self.module,
                entry_point: Some(self.vertex),
                buffers: if self.draws_quads { &quads } else { &[] },
                compilation_options: options.clone(),
            },
            fragment: Some(wgpu::FragmentState {
                module: self.module,
                entry_point: Some(self.fragment),
                // Over an opaque target, premultiplied blending leaves the alpha at 1.
                targets: &[Some(wgpu::ColorTargetState {
                    format: gpu.format,
                    blend: self.draws_quads.then_some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
                    write_mask: wgpu::ColorWrites::ALL,
                })],
                compilation_options: options,
            }),
            primitive: wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() },
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
    }
}

/// A pipeline for each kind of quad, and one for a mixture.
pub struct QuadPipelines {
    /// By [`Quad::kind`].
    pub of_kind: [RenderPipeline; 4],
    pub mixed: RenderPipeline,
}

impl QuadPipelines {
    pub fn new(gpu: &Gpu, layouts: &Layouts) -> Self {
        let module = &gpu.device.create_shader_module(wgpu::include_wgsl!("quad.wgsl"));
        let build = |fragment| {
            PipelineSpec { module, vertex: "vertex", fragment, constants: &[], images: 1, draws_quads: true }
                .build(gpu, layouts)
        };
        Self {
            of_kind: ["image_fragment", "flat_fragment", "rounded_fragment", "light_fragment"].map(build),
            mixed: build("mixed_fragment"),
        }
    }
}
