//! Quantizes a trained network and encodes it.

use std::array;

use solver::internals::{BLOCKS, DETAILS, encode};

use crate::learner::ValueLearner;

/// Rounds each weight to a multiple of `1 / steps`.
pub fn export(learner: &ValueLearner, steps: i16) -> Vec<u8> {
    let round = |weight: f32| (weight * f32::from(steps)).round() as i16;
    let stages = array::from_fn(|stage| round(learner.stages[stage].get()));
    encode(&learner.spec, steps, &stages, None, |shape, block| {
        let block = shape * BLOCKS + block;
        let shared = learner.blocks.weight(block);
        let detail = |n| {
            // A detail makes up for the rounding of its block.
            let weight = learner.details.weight(block * DETAILS + n);
            round(shared + weight).saturating_sub(round(shared))
        };
        (round(shared), array::from_fn(detail))
    })
}
