//! A frame as data: what a canvas writes and a renderer reads.

use super::{ImageId, Look};
use crate::space::Stage;
use crate::{Color, Rect, Vec2};
use std::ops::Range;

/// A parallelogram of pixels, laid out as the GPU reads it.
#[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Quad {
    /// One corner.
    pub origin: [f32; 2],
    /// The edge along the image's x.
    pub across: [f32; 2],
    /// The edge along the image's y.
    pub down: [f32; 2],
    /// For an image, its left, top, right and bottom texels.
    /// For a rounded shape, its corner radius and stroke width, in eighths of a pixel.
    /// For a light, its strength in hundredths, the degrees of its cone, and 1 if walls stop it.
    pub source: [u16; 4],
    /// Premultiplied, so that a colour with no alpha adds light and needs no batch of its own.
    pub color: [u8; 4],
    /// How near to white the image is drawn, from 0 to 65,535.
    pub flash: u16,
    /// [`IMAGE`](Self::IMAGE), [`FLAT`](Self::FLAT), [`ROUNDED`](Self::ROUNDED) or [`LIGHT`](Self::LIGHT).
    pub kind: u16,
}

impl Quad {
    /// Part of the batch's image.
    pub const IMAGE: u16 = 0;
    /// One colour with hard edges, so that neighbours meet without a seam.
    pub const FLAT: u16 = 1;
    /// A smooth rounded box, a pixel smaller than the quad on each side.
    pub const ROUNDED: u16 = 2;
    /// A light in the middle of the quad, which fades to nothing at its edges. A cone points along `across`.
    pub const LIGHT: u16 = 3;

    #[inline]
    pub(super) fn new(kind: u16, origin: Vec2, across: Vec2, down: Vec2, source: [u16; 4], color: Color) -> Self {
        Self {
            origin: origin.into(),
            across: across.into(),
            down: down.into(),
            source,
            color: color.premultiplied(),
            flash: 0,
            kind,
        }
    }

    /// The smallest upright rectangle that holds it.
    #[inline]
    pub fn bounds(&self) -> Rect {
        let [origin, across, down] = [self.origin, self.across, self.down].map(Vec2::from);
        Rect::around(origin + (across + down) / 2.0, across.abs() + down.abs())
    }
}

/// Quads that one draw call can draw.
#[derive(Clone, Debug, PartialEq)]
pub struct Batch {
    /// The image that they use, or none if they are all shapes.
    pub image: Option<ImageId>,
    /// The pixels that they may cover.
    pub clip: Rect,
    /// Their indices in [`Layer::quads`].
    pub quads: Range<u32>,
}

/// Quads that are drawn into one picture, back to front, in that picture's pixels.
#[derive(Clone, Debug, Default)]
pub struct Layer {
    /// Every quad that can be seen.
    pub quads: Vec<Quad>,
    /// The quads, in runs that share an image and a clip.
    pub batches: Vec<Batch>,
}

impl Layer {
    #[inline]
    pub(super) fn push(&mut self, quad: Quad, image: Option<ImageId>, clip: Rect) {
        if !quad.bounds().overlaps(clip) {
            return;
        }
        self.quads.push(quad);
        let end = self.quads.len() as u32;
        match self.batches.last_mut() {
            Some(last) if last.clip == clip && (last.image == image || image.is_none() || last.image.is_none()) => {
                last.image = last.image.or(image);
                last.quads.end = end;
            }
            _ => self.batches.push(Batch { image, clip, quads: end - 1..end }),
        }
    }
}

/// The layers of a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayerId {
    /// What lies behind the world, such as a menu round a preview. It has the window's pixels.
    Back,
    /// What is lit and graded. A slow machine gives it fewer pixels than the window has.
    World,
    /// Text, the HUD, and things that shine by themselves. It has the window's pixels.
    Front,
    /// What casts shadows.
    Walls,
    /// The lights that the world is multiplied by.
    Lights,
    /// The halos that are added to the world.
    Halos,
}

impl LayerId {
    /// Every layer, in the order of [`DrawList::layers`].
    pub const ALL: [Self; 6] = [Self::Back, Self::World, Self::Front, Self::Walls, Self::Lights, Self::Halos];
}

/// Where a frame's world is, and what is done to its picture.
#[derive(Clone, Debug)]
pub struct World {
    /// The window's pixels that it covers.
    pub area: Rect,
    /// The size in pixels of its own picture.
    pub size: Vec2,
    /// Its light and colours. There are none if light is turned off.
    pub look: Option<Look>,
    /// What is drawn in 3D, behind its quads: each scene, and the pixels of the picture that it fills.
    pub stages: Vec<(Stage, Rect)>,
}

impl World {
    /// Light is smooth, so its picture is small. It is this high at any size of window, and so looks the same in all.
    const LIGHT_MAP_ROWS: f32 = 96.0;
    const MAX_LIGHT_MAP_COLUMNS: f32 = 512.0;

    /// The size of the pictures of walls, lights and halos.
    pub fn light_map_size(&self) -> Vec2 {
        let shape = self.area.size().max(Vec2::ONE);
        (shape * (Vec2::new(Self::MAX_LIGHT_MAP_COLUMNS, Self::LIGHT_MAP_ROWS) / shape).min_element())
            .round()
            .max(Vec2::ONE)
    }
}

/// A ring that bends the world's picture as it spreads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ripple {
    /// In the window's pixels.
    pub center: Vec2,
    /// From 0, when it starts, to 1, when it has died away.
    pub progress: f32,
}

/// Some text that a frame shows.
#[derive(Clone, Debug, PartialEq)]
pub struct PlacedText {
    /// All of it, even if only its first letters show yet.
    pub text: String,
    /// The pixels that its lines take.
    pub bounds: Rect,
    /// The pixels that it may cover.
    pub clip: Rect,
    /// The height of its capitals, in pixels.
    pub cap_height: f32,
    /// The fraction of its intended size that it has, since it was shrunk to fit.
    pub scale: f32,
    /// See [`Text::story`](crate::Text::story).
    pub is_story: bool,
}

/// A frame.
#[derive(Clone, Debug, Default)]
pub struct DrawList {
    /// In the order of [`LayerId::ALL`].
    pub layers: [Layer; LayerId::ALL.len()],
    /// The game's world, if the frame shows one.
    pub world: Option<World>,
    /// The ripple in that world.
    pub ripple: Option<Ripple>,
    /// The text of the story, or [all text](crate::Canvas::lists_all_text).
    pub texts: Vec<PlacedText>,
}

impl DrawList {
    /// One of the layers.
    pub fn layer(&self, id: LayerId) -> &Layer {
        &self.layers[id as usize]
    }

    /// The quads of all layers.
    pub fn quads(&self) -> impl Iterator<Item = &Quad> {
        self.layers.iter().flat_map(|layer| &layer.quads)
    }

    /// The batches of all layers.
    pub fn batches(&self) -> impl Iterator<Item = &Batch> {
        self.layers.iter().flat_map(|layer| &layer.batches)
    }

    pub(super) fn clear(&mut self) {
        for layer in &mut self.layers {
            layer.quads.clear();
            layer.batches.clear();
        }
        self.world = None;
        self.ripple = None;
        self.texts.clear();
    }
}
