//! From what was learned to a small file.

use std::array;

use solver::for_trainer::{BLOCK, BLOCKS, encode};

use crate::learner::Learner;

/// Rounds each weight to a multiple of `1 / steps`, and drops each detail whose size times its
/// total error is below `prune`: one that is small or seldom used changes few moves.
pub fn export(learner: &Learner, steps: i16, prune: f32) -> Vec<u8> {
    // Half the range each, so that the sum of a block and a detail fits too.
    let round = |weight: f32| ((weight * f32::from(steps)).round() as i16).clamp(-16383, 16383);
    let stages = array::from_fn(|stage| round(learner.stages.weight(stage as u32)));
    let blocks = (0..BLOCKS).map(|block| {
        let shared = learner.blocks.weight(block as u32);
        let details = array::from_fn(|n| {
            let index = (block * BLOCK + n) as u32;
            let detail = learner.details.weight(index);
            let matters = detail.abs() * learner.details.total_error(index) >= prune;
            if matters { round(shared + detail) - round(shared) } else { 0 }
        });
        (round(shared), details)
    });
    encode(steps, stages, blocks)
}
