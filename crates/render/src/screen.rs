//! Puts a finished frame in a window. It blends nothing, which a software driver does far faster than egui's own way.

use crate::Gpu;

/// Draws a picture into targets of one format.
#[derive(Clone)]
pub struct Screen {
    pipeline: wgpu::RenderPipeline,
    picture: Option<wgpu::BindGroup>,
}

impl Screen {
    /// A screen with no picture yet.
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let module = &gpu.device.create_shader_module(wgpu::include_wgsl!("screen.wgsl"));
        let pipeline = gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some("screen"),
            layout: None,
            vertex: wgpu::VertexState {
                module,
                entry_point: None,
                buffers: &[],
                compilation_options: Default::default(),
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: None,
                targets: &[Some(format.into())],
                compilation_options: Default::default(),
            }),
            primitive: Default::default(),
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        });
        Self { pipeline, picture: None }
    }

    /// A copy that draws this picture. The picture is filtered if it is `stretched`.
    pub fn showing(&self, gpu: &Gpu, picture: &wgpu::TextureView, stretched: bool) -> Self {
        let sampler = gpu.sampler(stretched);
        let resources = [wgpu::BindingResource::TextureView(picture), wgpu::BindingResource::Sampler(&sampler)];
        Self { picture: Some(gpu.bind_group(&self.pipeline.get_bind_group_layout(0), resources)), ..self.clone() }
    }

    /// Covers a pass's viewport.
    pub fn draw(&self, pass: &mut wgpu::RenderPass) {
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.picture, &[]);
        pass.draw(0..3, 0..1);
    }
}
