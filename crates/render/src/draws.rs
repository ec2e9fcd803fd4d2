//! The draw calls of one render pass, kept so that a window can make them in a pass of its own.

use crate::pipeline::QuadPipelines;
use quintet_core::draw::Quad;
use quintet_core::{Rect, UVec2, Vec2};
use std::ops::Range;

/// Quads of one kind get a draw call of their own if together they cover this many pixels. A shader for one kind is up
/// to six times as fast in software, and that pays for the call from about here.
const MIN_PIXELS_FOR_OWN_CALL: f32 = 6000.0;

#[derive(Clone)]
pub(crate) struct Draw {
    pub pipeline: wgpu::RenderPipeline,
    pub groups: Vec<wgpu::BindGroup>,
    pub clip: Rect,
    pub instances: Range<u32>,
}

/// Draw calls, in order.
#[derive(Clone)]
pub struct Draws {
    pub(crate) quads: wgpu::Buffer,
    pub(crate) calls: Vec<Draw>,
}

impl Draws {
    /// Makes the calls in a pass whose target has some size, and the renderer's format.
    pub fn draw(&self, pass: &mut wgpu::RenderPass, target_size: [u32; 2]) {
        let target = Rect::sized(UVec2::from(target_size).as_vec2());
        pass.set_vertex_buffer(0, self.quads.slice(..));
        for call in &self.calls {
            let clip = target.within(call.clip);
            let corner = clip.min.as_uvec2();
            let size = clip.size().as_uvec2();
            if size.min_element() == 0 {
                continue;
            }
            pass.set_scissor_rect(corner.x, corner.y, size.x, size.y);
            pass.set_pipeline(&call.pipeline);
            for (group, index) in call.groups.iter().zip(0..) {
                pass.set_bind_group(index, group, &[]);
            }
            pass.draw(0..4, call.instances.clone());
        }
    }

    /// Makes the calls in a pass of their own. With no colour to clear it to, the target keeps what it has.
    pub(crate) fn draw_into(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        view: &wgpu::TextureView,
        clear: Option<wgpu::Color>,
    ) {
        let ops = wgpu::Operations {
            load: clear.map_or(wgpu::LoadOp::Load, wgpu::LoadOp::Clear),
            store: wgpu::StoreOp::Store,
        };
        let color = wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
        let descriptor = wgpu::RenderPassDescriptor { color_attachments: &[Some(color)], ..Default::default() };
        self.draw(&mut encoder.begin_render_pass(&descriptor), [view.texture().width(), view.texture().height()]);
    }
}

/// Splits a batch's quads into runs, and gives each its pipeline and its number of quads.
pub(crate) fn split_by_shader<'a>(
    quads: &[Quad],
    pipelines: &'a QuadPipelines,
) -> Vec<(&'a wgpu::RenderPipeline, u32)> {
    let mut runs: Vec<(&wgpu::RenderPipeline, u32)> = Vec::new();
    for run in quads.chunk_by(|a, b| a.kind == b.kind) {
        let kind = run[0].kind;
        let mut covered = run.iter().scan(0.0, |pixels, quad| {
            *pixels += Vec2::from(quad.across).perp_dot(quad.down.into()).abs();
            Some(*pixels)
        });
        let is_whole_batch = run.len() == quads.len();
        let has_own_call = is_whole_batch || covered.any(|pixels| pixels >= MIN_PIXELS_FOR_OWN_CALL);
        let pipeline = if has_own_call { &pipelines.of_kind[usize::from(kind)] } else { &pipelines.mixed };
        match runs.last_mut() {
            Some((last, count)) if *last == pipeline => *count += run.len() as u32,
            _ => runs.push((pipeline, run.len() as u32)),
        }
    }
    runs
}
