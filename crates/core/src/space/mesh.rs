//! Meshes, and the few shapes that they are built from.

use crate::{Color, Vec2, Vec3, Vec3Swizzles, math, vec2, vec3};
use std::f32::consts::{PI, TAU};
use std::sync::Arc;

/// The `bone` of a vertex that is not skinned.
const NO_BONE: f32 = -1.0;

/// How a surface is shaded. `stage.wgsl` knows each by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    /// In two steps, with cool shade.
    Matte,
    /// With warm shade, a rim and a glint.
    Glossy,
    /// It shines by itself.
    Unlit,
    /// Barely shaded, and beyond the fog.
    Distant,
}

/// A corner of a triangle, laid out as the GPU reads it.
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Vertex {
    at: [f32; 3],
    /// Its position among the bones: 2.25 is three parts bone 2 and one part bone 3. It may be [`NO_BONE`].
    bone: f32,
    normal: [f32; 3],
    /// The colour, with the [`Material`] in place of alpha.
    color_and_material: [u8; 4],
}

/// Triangles whose fronts run counter-clockwise.
#[derive(Debug)]
pub struct Mesh {
    /// The vertices.
    pub vertices: Vec<Vertex>,
    /// Three vertex indices for each triangle.
    pub indices: Vec<u32>,
    /// Whether it is drawn with a dark outline.
    pub outlined: bool,
    pub(super) casts_shadow: bool,
    pub(super) center: Vec3,
    pub(super) radius: f32,
}

/// A mesh being built.
#[derive(Debug)]
pub struct Builder {
    /// The material of what is added next.
    pub finish: Material,
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
}

impl Builder {
    /// An empty mesh.
    pub fn new(material: Material) -> Self {
        Self { finish: material, vertices: Vec::new(), indices: Vec::new() }
    }

    fn add_vertex(&mut self, at: Vec3, normal: Vec3, bone: f32, Color([r, g, b, _]): Color) -> u32 {
        self.vertices.push(Vertex {
            at: at.into(),
            bone,
            normal: normal.into(),
            color_and_material: [r, g, b, self.finish as u8],
        });
        self.vertices.len() as u32 - 1
    }

    /// Joins three corners, in the order that makes the triangle face as their normals do.
    fn add_triangle(&mut self, [a, b, c]: [u32; 3]) {
        let corners = [a, b, c].map(|index| self.vertices[index as usize]);
        // A skin's later bones lie behind its earlier ones.
        let [p, q, r] = corners.map(|corner| Vec3::from(corner.at) - Vec3::Z * corner.bone);
        let normal: Vec3 = corners.iter().map(|corner| Vec3::from(corner.normal)).sum();
        let faces_out = (q - p).cross(r - p).dot(normal) > 0.0;
        self.indices.extend(if faces_out { [a, b, c] } else { [a, c, b] });
    }

    /// A triangle of a skin. Each corner is its offset from the bones, its normal, and its place among the bones.
    pub fn skinned(&mut self, corners: [(Vec3, Vec3, f32); 3], color: Color) {
        let corners = corners.map(|(at, normal, bone)| self.add_vertex(at, normal, bone, color));
        self.add_triangle(corners);
    }

    /// A flat convex shape.
    pub fn polygon(&mut self, corners: &[Vec3], normal: Vec3, color: Color) {
        let first = self.vertices.len() as u32;
        for at in corners {
            self.add_vertex(*at, normal, NO_BONE, color);
        }
        for last in 2..corners.len() as u32 {
            self.add_triangle([first, first + last - 1, first + last]);
        }
    }

    /// A horizontal rectangle, from its corner of least x and z.
    pub fn tile(&mut self, corner: Vec3, size: Vec2, color: Color) {
        let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|unit| corner + (unit * size).extend(0.0).xzy());
        self.polygon(&corners, Vec3::Y, color);
    }

    /// A grid of quads that closes on itself, from the point and normal at each column and row.
    fn add_surface(&mut self, [columns, rows]: [u32; 2], color: Color, surface: impl Fn(u32, u32) -> (Vec3, Vec3)) {
        let first = self.vertices.len() as u32;
        for row in 0..=rows {
            for column in 0..columns {
                let (at, normal) = surface(column, row);
                self.add_vertex(at, normal, NO_BONE, color);
            }
        }
        for row in 0..rows {
            for column in 0..columns {
                let this = first + row * columns + column;
                let next = first + row * columns + (column + 1) % columns;
                self.add_triangle([this, next, next + columns]);
                self.add_triangle([this, next + columns, this + columns]);
            }
        }
    }

    /// A surface of revolution. `profile` gives the radius and the height, from the bottom (0) to the top (1).
    pub fn lathe(
        &mut self,
        center: Vec3,
        axis: Vec3,
        [columns, rows]: [u32; 2],
        color: Color,
        profile: impl Fn(f32) -> Vec2,
    ) {
        let (u, v) = axis.any_orthonormal_pair();
        self.add_surface([columns, rows], color, |column, row| {
            let along = row as f32 / rows as f32;
            let turn = Vec2::from_angle(column as f32 * TAU / columns as f32);
            let revolve = |flat: Vec2| (u * turn.x + v * turn.y) * flat.x + axis * flat.y;
            let tangent = profile(along + 0.002) - profile(along - 0.002);
            (center + revolve(profile(along)), revolve(-tangent.perp().normalize()))
        });
    }

    /// An ellipsoid, with some sides round its middle.
    pub fn ball(&mut self, center: Vec3, radii: Vec3, sides: u32, color: Color) {
        let rows = sides / 2 + 1;
        self.add_surface([sides, rows], color, |column, row| {
            let polar_angle = row as f32 * PI / rows as f32;
            let direction = (Vec2::from_angle(column as f32 * TAU / sides as f32) * math::sin(polar_angle))
                .extend(math::cos(polar_angle))
                .xzy();
            (center + direction * radii, (direction / radii).normalize())
        });
    }

    /// A cone or rod, with the radius at each end.
    pub fn spike(&mut self, from: Vec3, to: Vec3, [first, last]: [f32; 2], color: Color) {
        let (axis, length) = (to - from).normalize_and_length();
        let sides = if first < 0.1 { 4 } else { 7 };
        self.lathe(from, axis, [sides, 1], color, |along| vec2(math::lerp(first, last, along), length * along));
    }

    /// A ring, with its own radius and its tube's.
    pub fn torus(&mut self, center: Vec3, axis: Vec3, [radius, tube]: [f32; 2], color: Color) {
        self.lathe(center, axis, [28, 8], color, |along| Vec2::X * radius + Vec2::from_angle(along * TAU) * tube);
    }

    /// A box with bevelled edges, from its middle and half its size.
    pub fn block(&mut self, center: Vec3, half: Vec3, color: Color) {
        let bevel = (half.min_element() * 0.4).min(0.1);
        self.add_surface([8, 3], color, |column, row| {
            let corner = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)][column as usize / 2];
            let side = [Vec3::X, Vec3::Z, Vec3::NEG_X, Vec3::NEG_Z][column.div_ceil(2) as usize % 4];
            // The rows are the middle of the top, the edge of the top, and the top and the bottom of the sides.
            let inset = if row == 0 { 0.0 } else { 1.0 };
            let height = if row == 3 { -1.0 - bevel / (half.y - bevel) } else { 1.0 };
            let normal = if row < 2 { Vec3::Y } else { side };
            (center + (half - bevel) * vec3(corner.x * inset, height, corner.y * inset) + normal * bevel, normal)
        });
    }

    fn build(self, outlined: bool, casts_shadow: bool) -> Arc<Mesh> {
        let mut min = Vec3::MAX;
        let mut max = Vec3::MIN;
        for vertex in &self.vertices {
            min = min.min(vertex.at.into());
            max = max.max(vertex.at.into());
        }
        Arc::new(Mesh {
            center: min.midpoint(max),
            radius: min.distance(max) / 2.0,
            vertices: self.vertices,
            indices: self.indices,
            outlined,
            casts_shadow,
        })
    }

    /// Builds the mesh with an outline.
    pub fn outlined(self) -> Arc<Mesh> {
        self.build(true, true)
    }

    /// Builds the mesh without an outline.
    pub fn plain(self) -> Arc<Mesh> {
        self.build(false, true)
    }

    /// Builds the mesh without an outline or a shadow.
    pub fn shadowless(self) -> Arc<Mesh> {
        self.build(false, false)
    }
}
