//! Random numbers that are the same on every platform and in every release.

use crate::Vec2;
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// The PCG32 generator. Replays depend on its exact output, and on how ranges are drawn from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rng(u64);

impl Rng {
    const MULTIPLIER: u64 = 6_364_136_223_846_793_005;
    const INCREMENT: u64 = 109;

    /// The generator for a seed.
    pub fn new(seed: u64) -> Self {
        let mut rng = Self(seed.wrapping_add(Self::INCREMENT));
        rng.bits();
        rng
    }

    /// A generator that belongs to a grid cell, for scenery that must look the same at every visit.
    pub fn at(cell: crate::IVec2, salt: u64) -> Self {
        let key = u64::from(cell.x as u32) << 32 | u64::from(cell.y as u32);
        Self::new(xxhash_rust::xxh3::xxh3_64_with_seed(&key.to_le_bytes(), salt))
    }

    /// 32 random bits.
    pub fn bits(&mut self) -> u32 {
        let old = self.0;
        self.0 = old.wrapping_mul(Self::MULTIPLIER).wrapping_add(Self::INCREMENT);
        ((((old >> 18) ^ old) >> 27) as u32).rotate_right((old >> 59) as u32)
    }

    /// A whole number from 0 up to, but not including, `count`.
    pub fn below(&mut self, count: u32) -> u32 {
        ((u64::from(self.bits()) * u64::from(count)) >> 32) as u32
    }

    /// A number from 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f32 {
        (self.bits() >> 8) as f32 / (1 << 24) as f32
    }

    /// A number between two others.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    /// True with the given probability.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    /// A vector of length 1.
    pub fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.between(0.0, TAU))
    }

    /// A point within `reach` of the origin on each axis.
    pub fn scatter(&mut self, reach: f32) -> Vec2 {
        Vec2::new(self.between(-reach, reach), self.between(-reach, reach))
    }

    /// One of `items`, or nothing if there is none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }

    /// One of the items of an array.
    pub fn one_of<T: Copy, const N: usize>(&mut self, items: [T; N]) -> T {
        items[self.below(N as u32) as usize]
    }
}

#[test]
fn the_generator_gives_pcg32s_published_numbers() {
    let mut rng = Rng::new(42);
    assert_eq!([rng.bits(), rng.bits(), rng.bits()], [0xa15c_02b7, 0x7b47_f409, 0xba1d_3330]);
}
