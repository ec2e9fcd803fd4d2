//! Sorts a crowd by cell, with a stable counting sort.
//!
//! Each thread takes a band of consecutive cells, and picks out the members that belong in it. The members were sorted
//! on the tick before, so most blocks of them lie wholly in one band, and the other threads skip those.

use super::cells::Cells;
use super::{Columns, MIN_MEMBERS_FOR_THREADS, Member, members_per_thread};
use crate::lanes::{LANES, load};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u32x8};
use rayon::prelude::*;
use std::ops::Range;

/// The members in a block. A thread's share is whole blocks.
const BLOCK: usize = super::SHARE_STEP;

/// The lowest and the highest key in a block.
#[derive(Clone, Copy, Debug, Default)]
struct Span {
    low: u32,
    high: u32,
}

/// The sort's working memory.
#[derive(Clone, Debug, Default)]
pub struct Sorter {
    /// Each member's key, before the sort.
    keys: Vec<u32>,
    /// One for each block.
    spans: Vec<Span>,
    order: Vec<u32>,
}

/// Some consecutive cells, and the part of the sorted columns that their members go to.
struct Band<'a, T> {
    first_key: u32,
    starts: &'a mut [u32],
    first_member: usize,
    /// For each of its members, the index before the sort.
    order: &'a mut [u32],
    numbers: [&'a mut [f32]; 4],
    members: &'a mut [T],
}

impl<T: Member> Band<'_, T> {
    fn keys(&self) -> Range<u32> {
        self.first_key..self.first_key + self.starts.len() as u32
    }

    /// Copies its members from where they were before the sort.
    fn gather(self, from: &Columns<T>) {
        for (column, old) in self.numbers.into_iter().zip([&from.x, &from.y, &from.vx, &from.vy]) {
            gather(column, old, self.order);
        }
        gather(self.members, &from.members, self.order);
    }

    /// Splits it before a key, whose cell starts at a member.
    fn split(self, key: u32, member: usize) -> (Self, Self) {
        let count = member - self.first_member;
        let (low_starts, high_starts) = self.starts.split_at_mut((key - self.first_key) as usize);
        let (low_members, high_members) = self.members.split_at_mut(count);
        let (low_order, high_order) = self.order.split_at_mut(count);
        let [x, y, vx, vy] = self.numbers.map(|column| column.split_at_mut(count));
        let low = Self {
            starts: low_starts,
            order: low_order,
            numbers: [x.0, y.0, vx.0, vy.0],
            members: low_members,
            ..self
        };
        let numbers = [x.1, y.1, vx.1, vy.1];
        (
            low,
            Self {
                first_key: key,
                starts: high_starts,
                order: high_order,
                first_member: member,
                numbers,
                members: high_members,
            },
        )
    }
}

impl Sorter {
    /// Copies the members of `from` to `to` in the order of their cells, and notes where each cell starts.
    pub fn sort<T: Member>(&mut self, level: Level, cells: &mut Cells, from: &Columns<T>, to: &mut Columns<T>) {
        let count = from.members.len();
        self.find_keys(level, cells, from);
        to.resize(count);
        let Columns { x, y, vx, vy, members } = to;
        let mut order = std::mem::take(&mut self.order);
        order.resize(count, 0);
        let all = Band {
            order: &mut order,
            first_key: 0,
            starts: cells.starts_mut(),
            first_member: 0,
            numbers: [x, y, vx, vy],
            members,
        };
        let threads = if count < MIN_MEMBERS_FOR_THREADS { 1 } else { rayon::current_num_threads() };
        self.share_out(from, all, threads);
        self.order = order;
    }

    fn find_keys<T: Member>(&mut self, level: Level, cells: &Cells, from: &Columns<T>) {
        let count = from.members.len();
        self.keys.resize(count, 0);
        self.spans.resize(count.div_ceil(BLOCK), Span::default());
        let find = |first: usize, keys: &mut [u32], spans: &mut [Span]| {
            dispatch!(level, simd => {
                for ((keys, span), first) in keys.chunks_mut(BLOCK).zip(spans).zip((first..).step_by(BLOCK)) {
                    *span = find_block_keys(simd, cells, [&from.x[first..], &from.y[first..]], keys);
                }
            });
        };
        if count < MIN_MEMBERS_FOR_THREADS {
            find(0, &mut self.keys, &mut self.spans);
        } else {
            let share = members_per_thread(count);
            let spans = self.spans.par_chunks_mut(share / BLOCK);
            let tasks = self.keys.par_chunks_mut(share).zip(spans).enumerate();
            tasks.for_each(|(task, (keys, spans))| find(task * share, keys, spans));
        }
    }

    /// Splits a band into one for each of some threads, with about as many members in each, and fills them.
    fn share_out<T: Member>(&self, from: &Columns<T>, band: Band<T>, threads: usize) {
        if threads == 1 || band.members.is_empty() {
            self.fill(from, band);
            return;
        }
        let low_threads = threads / 2;
        let middle = band.first_member + band.members.len() * low_threads / threads;
        let key = self.spans[middle / BLOCK].low.clamp(band.keys().start, band.keys().end);
        let (low, high) = band.split(key, self.count_below(key));
        rayon::join(|| self.share_out(from, low, low_threads), || self.share_out(from, high, threads - low_threads));
    }

    /// How many members have a lower key than this.
    fn count_below(&self, key: u32) -> usize {
        let mut count = 0;
        for (span, keys) in self.spans.iter().zip(self.keys.chunks(BLOCK)) {
            if span.high < key {
                count += keys.len();
            } else if span.low < key {
                count += keys.iter().filter(|&&other| other < key).count();
            }
        }
        count
    }

    /// The members of each block that may have some of these keys.
    fn blocks_with(&self, keys: Range<u32>) -> impl DoubleEndedIterator<Item = Range<usize>> {
        let blocks =
            self.spans.iter().enumerate().filter(move |(_, span)| span.high >= keys.start && span.low < keys.end);
        blocks.map(|(block, _)| block * BLOCK..self.keys.len().min((block + 1) * BLOCK))
    }

    /// Sorts the members that belong in a band.
    fn fill<T: Member>(&self, from: &Columns<T>, mut band: Band<T>) {
        self.count(&mut band);
        add_up(band.starts, band.first_member as u32);
        self.place(&mut band);
        band.gather(from);
    }

    /// Counts the members of each cell. A key of another band falls outside `starts`, and is passed over.
    fn count<T: Member>(&self, band: &mut Band<T>) {
        let blocks = self.blocks_with(band.keys());
        let first_key = band.first_key;
        let starts = &mut *band.starts;
        starts.fill(0);
        for block in blocks {
            for key in &self.keys[block] {
                if let Some(count) = starts.get_mut(key.wrapping_sub(first_key) as usize) {
                    *count += 1;
                }
            }
        }
    }

    /// Fills in the order from each cell's end backwards, which leaves `starts` at the cells' starts.
    fn place<T: Member>(&self, band: &mut Band<T>) {
        let blocks = self.blocks_with(band.keys());
        let Band { first_key, first_member, .. } = *band;
        let starts = &mut *band.starts;
        let order = &mut *band.order;
        // Finding a block's places before any is written lets the processor work on many members at once.
        let mut places = [0; BLOCK];
        for block in blocks.rev() {
            for (place, key) in places.iter_mut().zip(&self.keys[block.clone()]).rev() {
                *place = match starts.get_mut(key.wrapping_sub(first_key) as usize) {
                    Some(start) => {
                        *start -= 1;
                        *start
                    }
                    None => u32::MAX,
                };
            }
            for (old, &place) in block.zip(&places) {
                if let Some(slot) = order.get_mut(place as usize - first_member) {
                    *slot = old as u32;
                }
            }
        }
    }
}

/// Turns each cell's count into the index at which the cell ends.
fn add_up(counts: &mut [u32], mut total: u32) {
    for count in counts {
        total += *count;
        *count = total;
    }
}

/// Finds the keys of a block of members, whose coordinates begin the slices.
#[inline(always)]
fn find_block_keys<S: Simd>(simd: S, cells: &Cells, [x, y]: [&[f32]; 2], keys: &mut [u32]) -> Span {
    let mut low = u32x8::splat(simd, u32::MAX);
    let mut high = u32x8::splat(simd, 0);
    let (vectors, remainder) = keys.as_chunks_mut::<LANES>();
    for (keys, first) in vectors.iter_mut().zip((0..).step_by(LANES)) {
        let found = cells.keys_of(load(simd, x, first), load(simd, y, first));
        low = low.min(found);
        high = high.max(found);
        *keys = found.to_array();
    }
    let mut span = Span { low: low.reduce_min(), high: high.reduce_max() };
    if !remainder.is_empty() {
        let first = vectors.len() * LANES;
        let found = cells.keys_of(load(simd, x, first), load(simd, y, first));
        for (key, found) in remainder.iter_mut().zip(found.to_array()) {
            *key = found;
            span = Span { low: span.low.min(found), high: span.high.max(found) };
        }
    }
    span
}

/// Copies values in the order of some indices. Several columns in one loop would fight over the same lines of the cache.
fn gather<V: Copy>(to: &mut [V], from: &[V], order: &[u32]) {
    for (value, &index) in to.iter_mut().zip(order) {
        *value = from[index as usize];
    }
}
