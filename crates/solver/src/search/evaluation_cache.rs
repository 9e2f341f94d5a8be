//! Different spawns often slide to the same board, and looking it up is quicker than evaluating it.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::model::Model;

const BITS: u32 = 10;
/// 2^64 over the golden ratio. It carries every bit of a hash into the top ones.
const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

/// The boards that were evaluated last. What it holds changes no result.
pub struct EvaluationCache<M: Model>(Vec<Option<(M::Board, f32)>>);

impl<M: Model> EvaluationCache<M> {
    pub fn new() -> Self {
        Self(vec![None; 1 << BITS])
    }

    #[inline]
    pub fn evaluate(&mut self, model: &M, board: &M::Board) -> f32 {
        let index = FxBuildHasher.hash_one(board).wrapping_mul(SPREAD) >> (u64::BITS - BITS);
        match &mut self.0[index as usize] {
            Some((known, value)) if known == board => *value,
            slot => slot.insert((*board, model.evaluate(board))).1,
        }
    }
}
