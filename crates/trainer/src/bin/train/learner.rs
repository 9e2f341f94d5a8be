//! The value network during training.

use std::hint::select_unpredictable;

use solver::internals::{
    BLOCKS, DETAILS, Features, Layout, Moves, NetworkSpec, Ranking, STAGES, SYMMETRIES, discount,
    encode,
};

use crate::adaptive_weights::{AdaptiveWeights, AtomicF32, MAX_SELECTED};

/// How much of a target comes from later targets, rather than from the next board's value.
const LAMBDA: f32 = 0.7;
/// The share of an error that a stage's weight takes on. Many consecutive boards have one stage, so
/// at an adaptive rate it would follow the luck of the current game.
const STAGE_SHARE: f32 = 0.003;
/// The first guess at what an edge out of order costs. Without one, a run may settle for good on
/// keeping its largest tile out of the corner, which scores far less.
const DISORDER: f32 = 5e-5;

/// Each weight is learned as two parts. Its block's part is selected often and so learns fast,
/// and stands in for details that are rare.
pub struct ValueLearner {
    pub spec: NetworkSpec,
    layout: Layout,
    pub details: AdaptiveWeights,
    blocks: AdaptiveWeights,
    stages: [AtomicF32; STAGES],
}

/// The indexes of the weights that a board selects.
struct Selection {
    details: [u32; MAX_SELECTED],
    blocks: [u32; MAX_SELECTED],
    stage: usize,
}

impl ValueLearner {
    pub fn new<M: Moves>(spec: NetworkSpec) -> Self {
        let shapes = spec.shapes.len();
        let learner = Self {
            layout: Layout::new::<M>(spec.size, &spec.shapes, Ranking::for_size(spec.size)),
            details: AdaptiveWeights::new(shapes * BLOCKS * DETAILS),
            blocks: AdaptiveWeights::new(shapes * BLOCKS),
            stages: std::array::from_fn(|_| AtomicF32::default()),
            spec,
        };
        // On the larger boards, the first shape's blocks are the lines along an edge.
        for block in (0..BLOCKS).filter(|_| learner.spec.size.area() >= 16) {
            let heights = [12, 8, 4, 0].map(|shift| (block >> shift & 15).pow(2));
            let steps: usize = heights.windows(2).map(|pair| pair[0].abs_diff(pair[1])).sum();
            let disorder = (steps - heights[0].abs_diff(heights[3])) / 2;
            learner.blocks.set_weight(block, -DISORDER * disorder as f32);
        }
        learner
    }

    /// The board after the best slide. `None` when there is no move.
    pub fn best_slide<M: Moves>(&self, moves: &M, board: &M::Board) -> Option<M::Board> {
        let (mut best, mut best_sum) = (None, f32::MIN);
        for after in moves.slides(board).into_iter().flatten() {
            let sum = self.sum(&self.select::<M>(&after));
            (best, best_sum) =
                select_unpredictable(sum > best_sum, (Some(after), sum), (best, best_sum));
        }
        best
    }

    /// Learns from the board after each slide, by TD(λ), at `rate` of the full speed. `next`
    /// follows the last of them, unless the game was lost. It goes backwards, so that each target
    /// has already learned from what followed it.
    pub fn learn<M: Moves>(&self, boards: &[M::Board], next: Option<M::Board>, rate: f32) {
        let (tuples, horizon) = (self.tuples(), f32::from(self.spec.horizon));
        let share = rate / (2 * tuples) as f32;
        let next = next.map(|next| self.spec.value(self.sum(&self.select::<M>(&next))));
        let mut target = next.map_or(0.0, |value| discount(value, horizon));
        for board in boards.iter().rev() {
            let selection = self.select::<M>(board);
            let (sum, stage) = (self.sum(&selection), &self.stages[selection.stage]);
            let error = target - self.spec.value(sum);
            stage.set(stage.get() + error * rate * STAGE_SHARE);
            let details = self.details.learn(&selection.details[..tuples], error, share);
            let blocks = self.blocks.learn(&selection.blocks[..tuples], error, share);
            let learned = self.spec.value(sum + details + blocks);
            target = discount(LAMBDA * target + (1.0 - LAMBDA) * learned, horizon);
        }
    }

    /// Every number that has been learned, in a fixed order.
    pub fn state(&self) -> impl Iterator<Item = &[AtomicF32]> {
        [self.details.state(), self.blocks.state()].into_iter().flatten().chain([&self.stages[..]])
    }

    /// The file of weights, with each rounded to a multiple of `1 / steps`.
    pub fn export(&self, steps: i16) -> Vec<u8> {
        let round = |weight: f32| (weight * f32::from(steps)).round() as i16;
        let stages = self.stages.each_ref().map(|stage| round(stage.get()));
        encode(&self.spec, steps, &stages, None, |shape, block| {
            let block = shape * BLOCKS + block;
            let shared = self.blocks.weight(block);
            let detail = |n| {
                // A detail makes up for the rounding of its block.
                let weight = self.details.weight(block * DETAILS + n);
                round(shared + weight).saturating_sub(round(shared))
            };
            (round(shared), std::array::from_fn(detail))
        })
    }

    fn tuples(&self) -> usize {
        self.layout.shapes() * self.layout.symmetries()
    }

    #[inline(always)]
    fn select<M: Moves>(&self, board: &M::Board) -> Selection {
        let mut features = Features::default();
        self.layout.read::<M>(board, &mut features);
        let mut selection = Selection { details: [0; _], blocks: [0; _], stage: features.stage };
        for shape in 0..self.layout.shapes() {
            // With fewer symmetries, the next shape goes over the lanes that do not count.
            let at = shape * self.layout.symmetries();
            let blocks =
                features.blocks[shape].map(|block| (shape * BLOCKS) as u32 + u32::from(block));
            let details: [u32; SYMMETRIES] = std::array::from_fn(|n| {
                blocks[n] * DETAILS as u32 + u32::from(features.details[shape][n])
            });
            selection.blocks[at..][..SYMMETRIES].copy_from_slice(&blocks);
            selection.details[at..][..SYMMETRIES].copy_from_slice(&details);
        }
        selection
    }

    #[inline(always)]
    fn sum(&self, selection: &Selection) -> f32 {
        self.details.sum(&selection.details[..self.tuples()])
            + self.blocks.sum(&selection.blocks[..self.tuples()])
            + self.stages[selection.stage].get()
    }
}
