use super::ImageId;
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
    pub source: [u16; 4],
    /// Premultiplied, so that a colour with no alpha adds light and needs no batch of its own.
    pub color: [u8; 4],
    /// How near to white the image is drawn, from 0 to 65,535.
    pub flash: u16,
    /// [`IMAGE`](Self::IMAGE), [`FLAT`](Self::FLAT) or [`ROUNDED`](Self::ROUNDED).
    pub kind: u16,
}

impl Quad {
    /// Part of the batch's image.
    pub const IMAGE: u16 = 0;
    /// One colour with hard edges, so that neighbours meet without a seam.
    pub const FLAT: u16 = 1;
    /// A smooth rounded box, a pixel smaller than the quad on each side.
    pub const ROUNDED: u16 = 2;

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

    #[inline]
    fn bounds(&self) -> Rect {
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
    /// Their indices in [`DrawList::quads`].
    pub quads: Range<u32>,
}

/// A frame, back to front.
#[derive(Clone, Debug, Default)]
pub struct DrawList {
    /// Every quad that can be seen.
    pub quads: Vec<Quad>,
    /// The quads, in runs that share an image and a clip.
    pub batches: Vec<Batch>,
    /// What is drawn in 3D, and the size in pixels of its picture, which one of the quads shows.
    pub stage: Option<(Stage, [u16; 2])>,
}

impl DrawList {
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
