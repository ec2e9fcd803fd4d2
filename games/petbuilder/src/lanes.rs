//! Helpers for code that works on a vector of enemies at a time.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

/// How many members a vector instruction works on at once.
pub const LANES: usize = 8;

/// Loads the vector that starts at an index of an array.
#[inline(always)]
pub fn load<S: Simd>(simd: S, column: &[f32], at: usize) -> f32x8<S> {
    f32x8::from_slice(simd, &column[at..at + LANES])
}

/// The whole chunks of `N` values in a slice, without the remainder.
#[inline(always)]
pub fn chunks<T, const N: usize>(values: &[T]) -> &[[T; N]] {
    let (whole, _) = values.as_chunks();
    whole
}

/// Like [`chunks`], but mutable.
#[inline(always)]
pub fn chunks_mut<T, const N: usize>(values: &mut [T]) -> &mut [[T; N]] {
    let (whole, _) = values.as_chunks_mut();
    whole
}

/// A mask of the first `count` lanes.
#[inline(always)]
pub fn first_lanes<S: Simd>(simd: S, count: usize) -> fearless_simd::mask32x8<S> {
    fearless_simd::i32x8::from_fn(simd, |lane| lane as i32).simd_lt(count as i32)
}

/// The positions of a word's set bits.
#[inline(always)]
pub fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let position = (word != 0).then_some(word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(position)
    })
}
