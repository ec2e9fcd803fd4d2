//! Drawing in 3D. A [`Stage`] is to meshes what a draw list is to quads: all that a renderer has to understand.
//!
//! y is up. Everything is moved to lie round the camera before it becomes a matrix, so far places are as precise as near ones.

mod mesh;

pub use mesh::{Builder, Finish, Mesh, Vertex};

use crate::{Color, Quat, Vec2, Vec3};
use glam::camera::rh::{proj::directx, view};
use glam::{Mat4, Vec4};
use std::ops::Range;
use std::sync::Arc;

/// The bones of a skin. They fit in a quarter of the smallest uniform buffer that WebGL2 allows.
pub const MOST_BONES: usize = 128;
/// The texels a side of the shadow map.
pub const SHADOW_TEXELS: u32 = 2048;
/// The units a side that it covers.
const SHADOW_SPAN: f32 = 88.0;
/// The nearest and farthest that is drawn.
const DEPTHS: [f32; 2] = [1.0, 700.0];

/// A camera.
#[derive(Clone, Copy, Debug)]
pub struct Lens {
    /// Where it is.
    pub eye: Vec3,
    /// What it looks at, which is not straight above or below it.
    pub target: Vec3,
    /// The angle from the top of the view to the bottom, in radians.
    pub fov: f32,
}

/// Light, fog and sky.
#[derive(Clone, Copy, Debug)]
pub struct Air {
    /// The way to the sun.
    pub sun: Vec3,
    /// What far things fade to.
    pub fog: Color,
    /// The distance at which fog begins, and the further one over which it hides two thirds.
    pub fog_range: [f32; 2],
    /// From the horizon up.
    pub sky: [Color; 3],
}

/// One copy of a mesh, laid out as the GPU reads it.
#[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Instance {
    at: [f32; 3],
    scale: f32,
    facing: [f32; 4],
    tint: [u8; 4],
}

impl Instance {
    /// A mesh that was built where it stands.
    pub const IN_PLACE: Self = Self::new(Vec3::ZERO, Quat::IDENTITY, 1.0);

    /// A copy that is scaled, turned and then moved.
    pub const fn new(at: Vec3, facing: Quat, scale: f32) -> Self {
        Self { at: at.to_array(), scale, facing: [facing.x, facing.y, facing.z, facing.w], tint: Color::WHITE.0 }
    }

    /// Where its origin is.
    pub fn at(&self) -> Vec3 {
        self.at.into()
    }

    /// Multiplied by a colour.
    pub fn tinted(self, tint: Color) -> Self {
        Self { tint: tint.0, ..self }
    }
}

/// What moves a skin's vertices.
#[derive(Clone, Copy, Debug)]
pub struct Bone {
    /// Where it is, from the skin's origin.
    pub at: Vec3,
    /// What its vertices are scaled by.
    pub girth: f32,
    /// What they are turned by.
    pub facing: Quat,
}

/// Copies of one mesh, for one draw call.
#[derive(Clone, Debug)]
pub struct Group {
    /// The mesh. A renderer keeps it on the GPU for as long as anything else holds it.
    pub mesh: Arc<Mesh>,
    /// The places in [`Stage::instances`] of those in view.
    pub seen: Range<u32>,
    /// Those of the ones that may throw a shadow into view.
    pub shading: Range<u32>,
}

/// One frame in 3D.
#[derive(Clone, Debug)]
pub struct Stage {
    eye: Vec3,
    /// From round the camera to the screen.
    pub view: Mat4,
    /// From round the camera to the shadow map.
    pub light: Mat4,
    /// Light, fog and sky.
    pub air: Air,
    /// What to draw.
    pub groups: Vec<Group>,
    /// Placed from the camera.
    pub instances: Vec<Instance>,
    /// Those of the frame's one skinned mesh.
    pub bones: Vec<Bone>,
}

/// The four sides of what a matrix shows, as planes that face inwards.
fn sides(matrix: Mat4) -> [Vec4; 4] {
    [matrix.row(0), -matrix.row(0), matrix.row(1), -matrix.row(1)]
        .map(|row| (matrix.row(3) + row) / (matrix.row(3) + row).truncate().length())
}

impl Stage {
    /// An empty stage for a view of some shape.
    pub fn new(lens: Lens, shape: Vec2, air: Air) -> Self {
        let front = (lens.target - lens.eye).normalize();
        let air = Air { sun: air.sun.normalize(), ..air };
        let view = directx::perspective(lens.fov, shape.x / shape.y, DEPTHS[0], DEPTHS[1])
            * view::look_to_mat4(Vec3::ZERO, front, Vec3::Y);
        // The shadow map moves by whole texels, so that the edges of shadows do not crawl.
        let sunward = view::look_to_mat4(Vec3::ZERO, -air.sun, Vec3::Y);
        let half = SHADOW_SPAN / 2.0;
        let texel = SHADOW_SPAN / SHADOW_TEXELS as f32;
        let focus = sunward.transform_point3(lens.target + front.with_y(0.0) * half * 0.45);
        let middle = (focus / texel).round() * texel - sunward.transform_point3(lens.eye);
        let light =
            directx::orthographic(-half, half, -half, half, -100.0, 100.0) * Mat4::from_translation(-middle) * sunward;
        Self { eye: lens.eye, view, light, air, groups: Vec::new(), instances: Vec::new(), bones: Vec::new() }
    }

    /// Where the camera is.
    pub fn eye(&self) -> Vec3 {
        self.eye
    }

    /// Where a point in front of the camera is in the picture, as shares of its width and height.
    pub fn locate(&self, point: Vec3) -> Option<Vec2> {
        let clip = self.view * (point - self.eye).extend(1.0);
        (clip.w > 0.1).then(|| Vec2::new(clip.x, -clip.y) / clip.w / 2.0 + 0.5)
    }

    /// Adds copies of a mesh, less those that can neither be seen nor shade what is.
    pub fn add(&mut self, mesh: &Arc<Mesh>, copies: impl IntoIterator<Item = Instance>) {
        let copies: Vec<Instance> =
            copies.into_iter().map(|copy| Instance { at: (copy.at() - self.eye).into(), ..copy }).collect();
        let [seen, shading] = [(self.view, true), (self.light, mesh.casts_shadow)].map(|(matrix, wanted)| {
            let (first, sides) = (self.instances.len() as u32, sides(matrix));
            let is_inside = |copy: &&Instance| {
                let center = (copy.at() + Quat::from_array(copy.facing) * mesh.center * copy.scale).extend(1.0);
                wanted
                    && !mesh.indices.is_empty()
                    && sides.iter().all(|side| side.dot(center) > -mesh.radius * copy.scale)
            };
            self.instances.extend(copies.iter().filter(is_inside));
            first..self.instances.len() as u32
        });
        if !seen.is_empty() || !shading.is_empty() {
            self.groups.push(Group { mesh: mesh.clone(), seen, shading });
        }
    }

    /// Adds the frame's skinned mesh, which is never culled.
    pub fn add_skinned(&mut self, mesh: &Arc<Mesh>, origin: Vec3, bones: Vec<Bone>) {
        let place = self.instances.len() as u32..self.instances.len() as u32 + 1;
        self.instances.push(Instance::new(origin - self.eye, Quat::IDENTITY, 1.0));
        self.groups.push(Group { mesh: mesh.clone(), seen: place.clone(), shading: place });
        self.bones = bones;
    }
}
