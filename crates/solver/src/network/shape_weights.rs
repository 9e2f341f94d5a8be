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

    /// Gives a block these details, which are in rising order. `weight` is called for each in turn.
    #[inline]
    pub fn set_details(
        &mut self,
        block: usize,
        details: &[u8],
        mut weight: impl FnMut() -> Option<i16>,
    ) -> Option<()> {
        let (block, start) = (&mut self.blocks[block], self.details.len());
        let (&first, &last) = details.first().zip(details.last())?;
        *block = Block { first, more: last - first, start: start as u32, ..*block };
        self.details.resize(start + usize::from(block.more) + 1, 0);
        let stored = &mut self.details[start..];
        let mut places = details.iter().map(|detail| usize::from(detail - first));
        places.try_for_each(|place| weight().map(|it| stored[place] = it))
    }

    /// A block's own weight and its details.
    pub fn block(&self, number: usize) -> (i16, [i16; DETAILS]) {
        let block = self.blocks[number];
        (block.weight, array::from_fn(|detail| self.details[block.place(detail as u8) as usize]))
    }
}
