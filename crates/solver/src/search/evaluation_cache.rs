//! Different spawns often slide to the same board, and looking it up is quicker than evaluating it.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::Depth;
use crate::model::{BoardOf, Model};

/// 2^64 over the golden ratio. It carries every bit of a hash into the top ones.
const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

/// A direct-mapped cache of one number for each board. It changes no result.
pub struct EvaluationCache<M: Model>(Vec<Option<(BoardOf<M>, f32)>>);

impl<M: Model> EvaluationCache<M> {
    pub fn new(depth: Depth) -> Self {
        // Clearing a large one would take longer than a shallow search does.
        Self(vec![None; 1 << (2 * depth.get() + 4).min(14)])
    }

    /// `evaluate` must always give the same number for one board.
    #[inline]
    pub fn get(&mut self, board: &BoardOf<M>, evaluate: impl FnOnce() -> f32) -> f32 {
        let index = FxBuildHasher.hash_one(board).wrapping_mul(SPREAD)
            >> (u64::BITS - self.0.len().trailing_zeros());
        match &mut self.0[index as usize] {
            Some((known, number)) if known == board => *number,
            slot => slot.insert((*board, evaluate())).1,
        }
    }
}
