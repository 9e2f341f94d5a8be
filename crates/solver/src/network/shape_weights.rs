//! The weights of one shape. Most are zero, and are not stored.

use std::array;
use std::hint::select_unpredictable;

use super::layout::{BLOCKS, DETAILS};

pub struct ShapeWeights {
    pub blocks: Box<[Block; BLOCKS]>,
    /// A zero, and then each block's details, from its first that is not zero to its last.
    pub details: Vec<i16>,
}

/// A block's own weight, and where its details are.
#[derive(Clone, Copy, Debug, Default)]
pub struct Block {
    pub weight: i16,
    /// The first detail that is stored, and how many follow it.
    first: u8,
    more: u8,
    /// The index of the first.
    start: u32,
}

impl Block {
    /// The index of one of its details, or that of the zero.
    #[inline(always)]
    pub fn place(self, detail: u8) -> u32 {
        let offset = detail.wrapping_sub(self.first);
        select_unpredictable(offset <= self.more, self.start + u32::from(offset), 0)
    }
}

impl ShapeWeights {
    pub fn zeros() -> Option<Self> {
        Some(Self { blocks: vec![Block::default(); BLOCKS].try_into().ok()?, details: vec![0] })
    }

    /// Call this in rising order of block, and then of detail.
    #[inline]
    pub fn push_detail(&mut self, block: usize, detail: u8, weight: i16) {
        let block = &mut self.blocks[block];
        if block.start == 0 {
            (block.start, block.first) = (self.details.len() as u32, detail);
        }
        block.more = detail - block.first;
        self.details.resize(block.place(detail) as usize, 0);
        self.details.push(weight);
    }

    /// A block's own weight and its details.
    pub fn block(&self, number: usize) -> (i16, [i16; DETAILS]) {
        let block = self.blocks[number];
        (block.weight, array::from_fn(|detail| self.details[block.place(detail as u8) as usize]))
    }
}
