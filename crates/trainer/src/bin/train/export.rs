//! From what was learned to a file.

use std::array;

use solver::internals::{BLOCKS, DETAILS, encode};

use crate::learner::Learner;

/// Rounds each weight to a multiple of `1 / steps`, and drops each detail whose size times its
/// total error is below `prune`.
pub fn export(learner: &Learner, steps: i16, prune: f32) -> Vec<u8> {
    let round = |weight: f32| (weight * f32::from(steps)).round() as i16;
    let stages = array::from_fn(|stage| round(learner.stages[stage].get()));
    encode(&learner.design, steps, &stages, |shape, block| {
        let block = shape * BLOCKS + block;
        let shared = learner.blocks.weight(block);
        let detail = |n| match learner.details.weight(block * DETAILS + n) {
            weight if weight.abs() * learner.details.total_error(block * DETAILS + n) < prune => 0,
            // It makes up for the rounding of its block.
            weight => round(shared + weight).saturating_sub(round(shared)),
        };
        (round(shared), array::from_fn(detail))
    })
}
