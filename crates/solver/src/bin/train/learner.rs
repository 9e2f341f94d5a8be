//! The network while it learns.

use std::hint::select_unpredictable;

use engine::Board4;
use solver::for_trainer::{BLOCKS, Features, RANKS, SELECTED, STAGES, WEIGHTS, one_move_earlier};

use crate::adaptive_weights::{AdaptiveWeights, AtomicF32};

/// How much of a target comes from later targets, rather than from the next board's value.
const LAMBDA: f32 = 0.6;
/// The first guess at what an edge out of order costs. Without one, a run may settle for good on
/// keeping its largest tile out of the corner, which scores far less.
const DISORDER: f32 = 5e-5;
/// The terms of a value: a detail and a block for each tuple, and the stage.
const TERMS: usize = 2 * SELECTED + 1;

/// Each weight is learned as two parts. That of its block is met often and so learns fast, and
/// stands in for details that are rare. The file of weights holds their sum.
pub struct Learner {
    pub details: AdaptiveWeights<{ WEIGHTS.next_power_of_two() }>,
    pub blocks: AdaptiveWeights<{ BLOCKS.next_power_of_two() }>,
    pub stages: AdaptiveWeights<STAGES>,
}

impl Learner {
    pub fn new() -> Self {
        let learner = Self {
            details: AdaptiveWeights::new(),
            blocks: AdaptiveWeights::new(),
            stages: AdaptiveWeights::new(),
        };
        // The first shape's blocks are the lines along an edge.
        let base = u32::from(RANKS);
        for block in 0..base.pow(4) {
            let heights = [3, 2, 1, 0].map(|place| (block / base.pow(place) % base).pow(2));
            let steps: u32 = heights.windows(2).map(|pair| pair[0].abs_diff(pair[1])).sum();
            let disorder = (steps - heights[0].abs_diff(heights[3])) / 2;
            learner.blocks.set_weight(block, -DISORDER * disorder as f32);
        }
        learner
    }

    /// The board after the best slide. `None` when there is no move.
    pub fn best_slide(&self, board: Board4) -> Option<Board4> {
        let (mut best, mut best_value) = (None, f32::MIN);
        for &(after, _) in board.slide_all().iter().flatten() {
            let value = self.value(&Features::of(after));
            (best, best_value) =
                select_unpredictable(value > best_value, (Some(after), value), (best, best_value));
        }
        best
    }

    /// Learns from the board after each slide, by TD(λ). `next` follows the last of them, unless
    /// the game was lost. It goes backwards, so that each target has already learned from what
    /// followed it.
    pub fn learn(&self, game: &[Board4], next: Option<Board4>) {
        let mut target = next.map_or(0.0, |next| one_move_earlier(self.value(&Features::of(next))));
        for &board in game.iter().rev() {
            let features = Features::of(board);
            let value = self.value(&features);
            let (error, share) = (target - value, 1.0 / TERMS as f32);
            let learned = value
                + self.details.learn(&features.weights, error, share)
                + self.blocks.learn(&features.blocks, error, share)
                + self.stages.learn(&[features.stage.into()], error, share);
            target = one_move_earlier(LAMBDA * target + (1.0 - LAMBDA) * learned);
        }
    }

    /// Every number that has been learned, in a fixed order.
    pub fn state(&self) -> impl Iterator<Item = &[AtomicF32]> {
        [self.details.state(), self.blocks.state(), self.stages.state()].into_iter().flatten()
    }

    #[inline(always)]
    fn value(&self, features: &Features) -> f32 {
        self.details.sum(&features.weights)
            + self.blocks.sum(&features.blocks)
            + self.stages.weight(features.stage.into())
    }
}
