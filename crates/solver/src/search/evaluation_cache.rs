//! Different spawns often slide to the same board, and looking it up is quicker than evaluating it.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::Depth;
use crate::model::{BoardOf, Model};

/// 2^64 over the golden ratio. It carries every bit of a hash into the top ones.
const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

/// The boards that were evaluated last. What it holds changes no result.
pub struct EvaluationCache<M: Model>(Vec<Option<(BoardOf<M>, f32)>>);

impl<M: Model> EvaluationCache<M> {
    pub fn new(depth: Depth) -> Self {
        // Clearing a large one would take longer than a shallow search does.
        Self(vec![None; 1 << (2 * depth.get() + 4).min(14)])
    }

    #[inline]
    pub fn evaluate(&mut self, model: &M, board: &BoardOf<M>) -> f32 {
        let index = FxBuildHasher.hash_one(board).wrapping_mul(SPREAD)
            >> (u64::BITS - self.0.len().trailing_zeros());
        match &mut self.0[index as usize] {
            Some((known, value)) if known == board => *value,
            slot => slot.insert((*board, model.evaluate(board))).1,
        }
    }
}
