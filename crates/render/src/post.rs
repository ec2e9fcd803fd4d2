//! The pictures that a world is drawn into, and the passes that light and grade it.

use crate::Gpu;
use crate::draws::Draw;
use crate::pipeline::{Layouts, PipelineSpec, Uniform};
use quintet_core::draw::{Look, Ripple, World};
use quintet_core::{Rect, Vec2, Vec3, vec2, vec3};
use wgpu::{BindGroup, RenderPipeline};

/// How much red, green and blue count towards brightness.
const LUMA: Vec3 = vec3(0.299, 0.587, 0.114);
/// Contrast leaves this brightness as it is.
const MIDDLE_GREY: f32 = 0.45;
/// How far a ripple spreads, and how deep it is at first, as fractions of the world's height.
const RIPPLE_REACH: f32 = 0.9;
const RIPPLE_DEPTH: f32 = 0.08;
const EVERYWHERE: Rect = Rect::new(0.0, 0.0, f32::MAX, f32::MAX);

/// The shader's `Post`.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Parameters {
    place: [[f32; 2]; 2],
    grade: [[f32; 4]; 3],
    ambient: [f32; 4],
    ripple: [f32; 4],
    texel: [f32; 2],
    aspect: f32,
    vignette: f32,
    bloom: f32,
    threshold: f32,
    padding: [f32; 2],
}

/// The rows of a matrix that applies a look's saturation, then its contrast, and then its shadows and highlights.
fn grade_matrix(look: &Look) -> [[f32; 4]; 3] {
    let black = look.shadows.rgb();
    let range = look.highlights.rgb() - black;
    std::array::from_fn(|channel| {
        let weights = LUMA.lerp(Vec3::AXES[channel], look.saturation) * look.contrast * range[channel];
        let offset = black[channel] + MIDDLE_GREY * (1.0 - look.contrast) * range[channel];
        weights.extend(offset).to_array()
    })
}

impl Parameters {
    pub fn new(world: &World, ripple: Option<Ripple>, window: Vec2) -> Self {
        let look = world.look.unwrap_or_default();
        let clip_space = |pixel: Vec2| ((pixel / window * 2.0 - 1.0) * vec2(1.0, -1.0)).to_array();
        let ripple = ripple.map_or([0.0; 4], |Ripple { center, progress }| {
            let center = (center - world.area.min) / world.area.size();
            [center.x, center.y, progress * RIPPLE_REACH, (1.0 - progress) * RIPPLE_DEPTH]
        });
        Self {
            place: [world.area.min, world.area.max].map(clip_space),
            grade: grade_matrix(&look),
            ambient: look.ambient.rgb().extend(1.0).to_array(),
            ripple,
            texel: world.light_map_size().recip().to_array(),
            aspect: world.size.x / world.size.y,
            vignette: look.vignette,
            bloom: look.bloom,
            threshold: look.threshold,
            padding: [0.0; 2],
        }
    }
}

/// A texture that is drawn into, and then read.
pub struct Picture {
    pub view: wgpu::TextureView,
    pub filtered: BindGroup,
    unfiltered: BindGroup,
}

impl Picture {
    fn new(gpu: &Gpu, layouts: &Layouts, size: Vec2) -> Self {
        let size = size.as_uvec2().into();
        let view = gpu.target(size);
        let [filtered, unfiltered] = [true, false].map(|smooth| gpu.bind_image(&layouts.image, &view, size, smooth));
        Self { view, filtered, unfiltered }
    }
}

/// The pictures for a world of one size.
pub struct Pictures {
    sizes: [Vec2; 2],
    pub world: Picture,
    pub walls: Picture,
    pub lights: Picture,
    pub bloom: Picture,
    /// The bloom between its two blurs.
    pub half_blurred: Picture,
}

impl Pictures {
    pub fn new(gpu: &Gpu, layouts: &Layouts, world: &World) -> Self {
        let sizes = [world.size, world.light_map_size()];
        let [walls, lights, bloom, half_blurred] =
            [world.light_map_size(); 4].map(|size| Picture::new(gpu, layouts, size));
        Self { sizes, world: Picture::new(gpu, layouts, world.size), walls, lights, bloom, half_blurred }
    }

    /// Whether they have the sizes that a world needs.
    pub fn fit(&self, world: &World) -> bool {
        self.sizes == [world.size, world.light_map_size()]
    }
}

/// A pipeline for a world that has lights, and a faster one for a world that has none.
struct LightVariants {
    with: RenderPipeline,
    without: RenderPipeline,
}

impl LightVariants {
    fn choose(&self, has_lights: bool) -> &RenderPipeline {
        if has_lights { &self.with } else { &self.without }
    }
}

/// Makes the draw call of each pass.
pub struct Post {
    pub parameters: Uniform,
    bright: LightVariants,
    blur_across: RenderPipeline,
    blur_down: RenderPipeline,
    copy: RenderPipeline,
    grade: LightVariants,
}

impl Post {
    pub fn new(gpu: &Gpu, layouts: &Layouts) -> Self {
        let module = &gpu.device.create_shader_module(wgpu::include_wgsl!("post.wgsl"));
        let spec = |vertex, fragment, images| PipelineSpec {
            module,
            vertex,
            fragment,
            constants: &[],
            images,
            draws_quads: false,
        };
        let variants = |spec: PipelineSpec| LightVariants {
            with: spec.build(gpu, layouts),
            without: PipelineSpec { constants: &[("HAS_LIGHTS", 0.0)], ..spec }.build(gpu, layouts),
        };
        Self {
            parameters: Uniform::new::<Parameters>(gpu, layouts),
            bright: variants(spec("whole_vertex", "bright_fragment", 2)),
            blur_across: spec("whole_vertex", "blur_across_fragment", 1).build(gpu, layouts),
            blur_down: spec("whole_vertex", "blur_down_fragment", 1).build(gpu, layouts),
            copy: spec("placed_vertex", "copy_fragment", 1).build(gpu, layouts),
            grade: variants(spec("placed_vertex", "grade_fragment", 3)),
        }
    }

    fn call(&self, pipeline: &RenderPipeline, images: &[&BindGroup]) -> Draw {
        let groups = [&self.parameters.group].into_iter().chain(images.iter().copied()).cloned().collect();
        Draw { pipeline: pipeline.clone(), groups, clip: EVERYWHERE, instances: 0..1 }
    }

    /// The three passes that make the bloom, each with the picture that it draws into.
    pub fn bloom<'a>(&self, pictures: &'a Pictures, has_lights: bool) -> [(Draw, &'a Picture); 3] {
        let Pictures { world, lights, bloom, half_blurred, .. } = pictures;
        [
            (self.call(self.bright.choose(has_lights), &[&world.filtered, &lights.filtered]), bloom),
            (self.call(&self.blur_across, &[&bloom.filtered]), half_blurred),
            (self.call(&self.blur_down, &[&half_blurred.filtered]), bloom),
        ]
    }

    /// Puts the finished world in the window.
    pub fn show(&self, world: &World, pictures: &Pictures, has_lights: bool, has_ripple: bool) -> Draw {
        let is_resampled = has_ripple || world.size != world.area.size();
        let source = if is_resampled { &pictures.world.filtered } else { &pictures.world.unfiltered };
        if world.look.is_none() {
            return self.call(&self.copy, &[source]);
        }
        self.call(self.grade.choose(has_lights), &[source, &pictures.lights.filtered, &pictures.bloom.filtered])
    }
}
