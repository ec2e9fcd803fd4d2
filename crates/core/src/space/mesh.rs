//! Meshes, and the few shapes that they are built from.

use crate::{Color, Vec2, Vec3, Vec3Swizzles, math, vec2, vec3};
use std::f32::consts::{PI, TAU};
use std::sync::Arc;

/// How a surface takes the light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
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
    /// For a skin, its place among the bones: 2.25 is three parts bone 2 and one part bone 3. Otherwise -1.
    bone: f32,
    normal: [f32; 3],
    /// The colour, with the finish in place of alpha.
    paint: [u8; 4],
}

/// Triangles whose fronts run counter-clockwise.
#[derive(Debug)]
pub struct Mesh {
    /// Their corners.
    pub vertices: Vec<Vertex>,
    /// Three for each.
    pub indices: Vec<u32>,
    /// Whether it gets an ink line round it.
    pub outlined: bool,
    pub(super) casts_shadow: bool,
    pub(super) center: Vec3,
    pub(super) radius: f32,
}

/// A mesh being built.
#[derive(Debug)]
pub struct Builder {
    /// The finish of what is added next.
    pub finish: Finish,
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
}

impl Builder {
    /// With nothing in it.
    pub fn new(finish: Finish) -> Self {
        Self { finish, vertices: Vec::new(), indices: Vec::new() }
    }

    fn corner(&mut self, at: Vec3, normal: Vec3, bone: f32, Color([r, g, b, _]): Color) -> u32 {
        self.vertices.push(Vertex { at: at.into(), bone, normal: normal.into(), paint: [r, g, b, self.finish as u8] });
        self.vertices.len() as u32 - 1
    }

    /// Joins three corners, in the order that makes the triangle face as their normals do.
    fn join(&mut self, [a, b, c]: [u32; 3]) {
        let corners = [a, b, c].map(|index| self.vertices[index as usize]);
        // A skin's later bones lie behind its earlier ones.
        let [p, q, r] = corners.map(|corner| Vec3::from(corner.at) - Vec3::Z * corner.bone);
        let faces_out = (q - p).cross(r - p).dot(corners.iter().map(|corner| Vec3::from(corner.normal)).sum()) > 0.0;
        self.indices.extend(if faces_out { [a, b, c] } else { [a, c, b] });
    }

    /// A triangle of a skin. Each corner is its offset from the bones, its normal, and its place among the bones.
    pub fn skinned(&mut self, corners: [(Vec3, Vec3, f32); 3], color: Color) {
        let corners = corners.map(|(at, normal, bone)| self.corner(at, normal, bone, color));
        self.join(corners);
    }

    /// A flat convex shape.
    pub fn polygon(&mut self, corners: &[Vec3], normal: Vec3, color: Color) {
        let first = self.vertices.len() as u32;
        for at in corners {
            self.corner(*at, normal, -1.0, color);
        }
        for last in 2..corners.len() as u32 {
            self.join([first, first + last - 1, first + last]);
        }
    }

    /// A level rectangle, from its corner of least x and z.
    pub fn tile(&mut self, corner: Vec3, size: Vec2, color: Color) {
        self.polygon(
            &[Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|unit| corner + (unit * size).extend(0.0).xzy()),
            Vec3::Y,
            color,
        );
    }

    /// A grid of quads that closes on itself, from the point and normal at each column and row.
    fn wrap(&mut self, [columns, rows]: [u32; 2], color: Color, surface: impl Fn(u32, u32) -> (Vec3, Vec3)) {
        let first = self.vertices.len() as u32;
        for (at, normal) in (0..=rows)
            .flat_map(|row| (0..columns).map(move |column| (column, row)))
            .map(|(column, row)| surface(column, row))
        {
            self.corner(at, normal, -1.0, color);
        }
        for (column, row) in (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row))) {
            let [a, b] = [column, (column + 1) % columns].map(|column| first + row * columns + column);
            self.join([a, b, b + columns]);
            self.join([a, b + columns, a + columns]);
        }
    }

    /// A profile turned about an axis. It gives the radius and height for each share of the way from the bottom to the top.
    pub fn lathe(
        &mut self,
        center: Vec3,
        axis: Vec3,
        [columns, rows]: [u32; 2],
        color: Color,
        profile: impl Fn(f32) -> Vec2,
    ) {
        let (u, v) = axis.any_orthonormal_pair();
        self.wrap([columns, rows], color, |column, row| {
            let along = row as f32 / rows as f32;
            let turn = Vec2::from_angle(column as f32 * TAU / columns as f32);
            let spin = |flat: Vec2| (u * turn.x + v * turn.y) * flat.x + axis * flat.y;
            (center + spin(profile(along)), spin(-(profile(along + 0.002) - profile(along - 0.002)).perp().normalize()))
        });
    }

    /// An ellipsoid, with some sides round its middle.
    pub fn ball(&mut self, center: Vec3, radii: Vec3, sides: u32, color: Color) {
        let rows = sides / 2 + 1;
        self.wrap([sides, rows], color, |column, row| {
            let rise = row as f32 * PI / rows as f32;
            let way =
                (Vec2::from_angle(column as f32 * TAU / sides as f32) * math::sin(rise)).extend(math::cos(rise)).xzy();
            (center + way * radii, (way / radii).normalize())
        });
    }

    /// A cone or rod, with the radius at each end.
    pub fn spike(&mut self, from: Vec3, to: Vec3, [first, last]: [f32; 2], color: Color) {
        let (axis, length) = (to - from).normalize_and_length();
        self.lathe(from, axis, [if first < 0.1 { 4 } else { 7 }, 1], color, |along| {
            vec2(math::lerp(first, last, along), length * along)
        });
    }

    /// A ring, with its own radius and its tube's.
    pub fn torus(&mut self, center: Vec3, axis: Vec3, [radius, tube]: [f32; 2], color: Color) {
        self.lathe(center, axis, [28, 8], color, |along| Vec2::X * radius + Vec2::from_angle(along * TAU) * tube);
    }

    /// A box with bevelled edges, from its middle and half its size.
    pub fn block(&mut self, center: Vec3, half: Vec3, color: Color) {
        let bevel = (half.min_element() * 0.4).min(0.1);
        self.wrap([8, 3], color, |column, row| {
            let corner = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)][column as usize / 2];
            let side = [Vec3::X, Vec3::Z, Vec3::NEG_X, Vec3::NEG_Z][column.div_ceil(2) as usize % 4];
            let (inset, height, normal) = [
                (0.0, 1.0, Vec3::Y),
                (1.0, 1.0, Vec3::Y),
                (1.0, 1.0, side),
                (1.0, -1.0 - bevel / (half.y - bevel), side),
            ][row as usize];
            (center + (half - bevel) * vec3(corner.x * inset, height, corner.y * inset) + normal * bevel, normal)
        });
    }

    fn mesh(self, outlined: bool, casts_shadow: bool) -> Arc<Mesh> {
        let (min, max) = self
            .vertices
            .iter()
            .fold((Vec3::MAX, Vec3::MIN), |(min, max), vertex| (min.min(vertex.at.into()), max.max(vertex.at.into())));
        Arc::new(Mesh {
            center: min.midpoint(max),
            radius: min.distance(max) / 2.0,
            vertices: self.vertices,
            indices: self.indices,
            outlined,
            casts_shadow,
        })
    }

    /// The mesh, with an ink line round it.
    pub fn outlined(self) -> Arc<Mesh> {
        self.mesh(true, true)
    }

    /// The mesh, with none.
    pub fn plain(self) -> Arc<Mesh> {
        self.mesh(false, true)
    }

    /// The mesh, with no line and no shadow.
    pub fn shadowless(self) -> Arc<Mesh> {
        self.mesh(false, false)
    }
}
