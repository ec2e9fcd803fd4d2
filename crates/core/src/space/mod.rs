//! Drawing in 3D. A [`Stage`] is to meshes what a draw list is to quads: all that a renderer has to understand.
//!
//! y is up. Positions are made relative to the camera first, so that far places are as precise as near ones.

mod mesh;

pub use mesh::{Builder, Material, Mesh, Vertex};

use crate::{Color, Quat, Rect, Vec2, Vec3};
use glam::camera::rh::{proj::directx, view};
use glam::{Mat4, Vec4};
use std::ops::Range;
use std::sync::Arc;

/// The most bones in a skinned mesh.
pub const MAX_BONES: usize = 128;
/// The most skinned meshes on a stage. Their bones fill the smallest uniform buffer that WebGL2 allows.
pub const MAX_SKINS: usize = 4;
/// The width and height of the shadow map, in texels.
pub const SHADOW_TEXELS: u32 = 2048;
/// The width and height that the shadow map covers, in units.
const SHADOW_SPAN: f32 = 88.0;
const NEAR_PLANE: f32 = 1.0;
const FAR_PLANE: f32 = 700.0;

/// A camera.
#[derive(Clone, Copy, Debug)]
pub struct Camera3d {
    /// Where it is.
    pub eye: Vec3,
    /// What it looks at, which is not straight above or below it.
    pub target: Vec3,
    /// The angle from the top of the view to the bottom, in radians.
    pub fov: f32,
}

/// Light, fog and sky.
#[derive(Clone, Copy, Debug)]
pub struct Environment {
    /// The direction to the sun.
    pub sun: Vec3,
    /// The colour that far things fade to.
    pub fog: Color,
    /// The distance at which fog begins, and the further one over which it hides two thirds.
    pub fog_range: [f32; 2],
    /// The sky's colours, from the horizon up.
    pub sky: [Color; 3],
}

/// One copy of a mesh, laid out as the GPU reads it.
#[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Instance {
    at: [f32; 3],
    scale: f32,
    facing: [f32; 4],
    tint: [u8; 3],
    /// For a skinned mesh, its index in [`Stage::skins`].
    skin: u8,
}

impl Instance {
    /// No transform, for a mesh that was built in world coordinates.
    pub const IN_PLACE: Self = Self::new(Vec3::ZERO, Quat::IDENTITY, 1.0);

    /// A copy that is scaled, turned and then moved.
    pub const fn new(at: Vec3, facing: Quat, scale: f32) -> Self {
        Self { at: at.to_array(), scale, facing: [facing.x, facing.y, facing.z, facing.w], tint: [u8::MAX; 3], skin: 0 }
    }

    /// Where its origin is.
    pub fn at(&self) -> Vec3 {
        self.at.into()
    }

    /// Multiplied by a colour.
    pub fn tinted(self, tint: Color) -> Self {
        let [red, green, blue, _] = tint.0;
        Self { tint: [red, green, blue], ..self }
    }
}

/// A transform that moves the vertices of a skinned mesh.
#[derive(Clone, Copy, Debug)]
pub struct Bone {
    /// Where it is, from the skin's origin.
    pub at: Vec3,
    /// The scale of its vertices.
    pub girth: f32,
    /// The rotation of its vertices.
    pub facing: Quat,
}

/// Copies of one mesh, for one draw call.
#[derive(Clone, Debug)]
pub struct Group {
    /// The mesh. A renderer keeps it on the GPU for as long as anything else holds it.
    pub mesh: Arc<Mesh>,
    /// The indices in [`Stage::instances`] of the copies that are in view.
    pub seen: Range<u32>,
    /// The indices of the copies that may cast a shadow into view.
    pub shading: Range<u32>,
}

/// One frame in 3D.
#[derive(Clone, Debug)]
pub struct Stage {
    eye: Vec3,
    /// The matrix from camera-relative positions to the screen.
    pub view: Mat4,
    /// The matrix from camera-relative positions to the shadow map.
    pub light: Mat4,
    /// Light, fog and sky.
    pub air: Environment,
    /// What to draw.
    pub groups: Vec<Group>,
    /// The copies of all groups, positioned relative to the camera.
    pub instances: Vec<Instance>,
    /// The bones of each skinned mesh.
    pub skins: Vec<Vec<Bone>>,
}

/// The four sides of a matrix's frustum, as planes that face inwards.
fn frustum_planes(matrix: Mat4) -> [Vec4; 4] {
    [matrix.row(0), -matrix.row(0), matrix.row(1), -matrix.row(1)].map(|row| {
        let plane = matrix.row(3) + row;
        plane / plane.truncate().length()
    })
}

impl Stage {
    /// An empty stage for a view of some shape.
    pub fn new(camera: Camera3d, shape: Vec2, air: Environment) -> Self {
        let front = (camera.target - camera.eye).normalize();
        let air = Environment { sun: air.sun.normalize(), ..air };
        let view = directx::perspective(camera.fov, shape.x / shape.y, NEAR_PLANE, FAR_PLANE)
            * view::look_to_mat4(Vec3::ZERO, front, Vec3::Y);
        // The shadow map moves by whole texels, so that the edges of shadows do not crawl.
        let sun_view = view::look_to_mat4(Vec3::ZERO, -air.sun, Vec3::Y);
        let half = SHADOW_SPAN / 2.0;
        let texel = SHADOW_SPAN / SHADOW_TEXELS as f32;
        let focus = sun_view.transform_point3(camera.target + front.with_y(0.0) * half * 0.45);
        let middle = (focus / texel).round() * texel - sun_view.transform_point3(camera.eye);
        let light =
            directx::orthographic(-half, half, -half, half, -100.0, 100.0) * Mat4::from_translation(-middle) * sun_view;
        Self { eye: camera.eye, view, light, air, groups: Vec::new(), instances: Vec::new(), skins: Vec::new() }
    }

    /// Narrows the picture to a part of itself, given in fractions of its width and height.
    pub(crate) fn crop(&mut self, part: Rect) {
        let center = (part.center() * 2.0 - 1.0) * Vec2::new(1.0, -1.0);
        let zoom = Mat4::from_scale(part.size().recip().extend(1.0));
        self.view = zoom * Mat4::from_translation(-center.extend(0.0)) * self.view;
    }

    /// Where the camera is.
    pub fn eye(&self) -> Vec3 {
        self.eye
    }

    /// Where a point in front of the camera is in the picture, as fractions of its width and height.
    pub fn locate(&self, point: Vec3) -> Option<Vec2> {
        let clip = self.view * (point - self.eye).extend(1.0);
        (clip.w > 0.1).then(|| Vec2::new(clip.x, -clip.y) / clip.w / 2.0 + 0.5)
    }

    /// Adds copies of a mesh. A copy is culled unless it is in view or may cast a shadow into view.
    pub fn add(&mut self, mesh: &Arc<Mesh>, copies: impl IntoIterator<Item = Instance>) {
        let copies: Vec<Instance> =
            copies.into_iter().map(|copy| Instance { at: (copy.at() - self.eye).into(), ..copy }).collect();
        let seen = self.add_inside(self.view, mesh, &copies);
        let casters: &[Instance] = if mesh.casts_shadow { &copies } else { &[] };
        let shading = self.add_inside(self.light, mesh, casters);
        if !seen.is_empty() || !shading.is_empty() {
            self.groups.push(Group { mesh: mesh.clone(), seen, shading });
        }
    }

    /// Adds the copies that are inside a matrix's frustum to `instances`, and returns their indices.
    fn add_inside(&mut self, matrix: Mat4, mesh: &Mesh, copies: &[Instance]) -> Range<u32> {
        let first = self.instances.len() as u32;
        if mesh.indices.is_empty() {
            return first..first;
        }
        let planes = frustum_planes(matrix);
        for copy in copies {
            let center = (copy.at() + Quat::from_array(copy.facing) * mesh.center * copy.scale).extend(1.0);
            if planes.iter().all(|plane| plane.dot(center) > -mesh.radius * copy.scale) {
                self.instances.push(*copy);
            }
        }
        first..self.instances.len() as u32
    }

    /// Adds a skinned mesh, which is never culled.
    ///
    /// # Panics
    /// If the stage has [`MAX_SKINS`] already.
    pub fn add_skinned(&mut self, mesh: &Arc<Mesh>, origin: Vec3, bones: Vec<Bone>) {
        assert!(self.skins.len() < MAX_SKINS, "a stage has room for {MAX_SKINS} skinned meshes");
        let index = self.instances.len() as u32;
        let skin = self.skins.len() as u8;
        self.instances.push(Instance { skin, ..Instance::new(origin - self.eye, Quat::IDENTITY, 1.0) });
        self.groups.push(Group { mesh: mesh.clone(), seen: index..index + 1, shading: index..index + 1 });
        self.skins.push(bones);
    }
}
