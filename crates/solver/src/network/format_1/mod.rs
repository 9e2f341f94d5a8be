//! Networks of format 1, which are for classic 4x4. They are read and played, but no longer made.

mod features;
mod model;
mod ranks;

use engine::Board4;

use super::numbers::Numbers;
use features::{BLOCK, Features, WEIGHTS};
pub use model::Format1;
use ranks::STAGES;

/// Rounded up to a power of two, so that a mask takes the place of a bounds check. The rest is
/// never touched, so it takes no memory.
const PADDED_WEIGHTS: usize = WEIGHTS.next_power_of_two();

/// Whole numbers, so that a sum is the same on every platform.
pub struct Network {
    weights: Box<[i16; PADDED_WEIGHTS]>,
    stages: [i16; STAGES],
    /// What a weight of 1 is worth.
    unit: f32,
}

impl Network {
    pub(super) fn parse(numbers: &mut Numbers<'_>) -> Option<Self> {
        let steps = numbers.take().filter(|&steps| steps > 0)?;
        let mut stages = [0; STAGES];
        for stage in &mut stages {
            *stage = numbers.take()?;
        }
        let mut weights: Box<[i16; PADDED_WEIGHTS]> = vec![0; PADDED_WEIGHTS].try_into().ok()?;
        for block in weights[..WEIGHTS].as_chunks_mut::<BLOCK>().0 {
            let (shared, detailed) = (numbers.take()?, numbers.take()? != 0);
            if detailed {
                for weight in block {
                    *weight = shared.checked_add(numbers.take()?)?;
                }
            } else if shared != 0 {
                block.fill(shared);
            }
        }
        Some(Self { weights, stages, unit: 1.0 / f32::from(steps) })
    }

    /// The value of a board after its slide. It is an estimate, so it may stray outside 0 to 1.
    #[inline]
    pub fn evaluate(&self, board: Board4) -> f32 {
        let Features { weights, stage } = Features::of(board);
        let sum: i32 =
            weights.iter().map(|&n| i32::from(self.weights[n as usize % PADDED_WEIGHTS])).sum();
        (sum + i32::from(self.stages[usize::from(stage)])) as f32 * self.unit
    }
}
