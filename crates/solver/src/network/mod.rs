//! The learned evaluation of classic 4x4: an n-tuple network.

pub mod features;
pub mod file;
pub mod ranks;

use engine::Board4;

use features::{Features, WEIGHTS};
use ranks::STAGES;

/// A board's value is its chance of outlasting a game that is stopped at random, after this many
/// moves on average.
pub const HORIZON: f32 = 5000.0;

/// Rounded up to a power of two, so that a mask takes the place of a bounds check. The rest is
/// never touched, so it takes no memory.
const PADDED_WEIGHTS: usize = WEIGHTS.next_power_of_two();

/// The value of a board, from that of the board one move later.
#[inline]
pub fn one_move_earlier(value: f32) -> f32 {
    value + (1.0 - value) * (1.0 / HORIZON)
}

/// Whole numbers, so that a sum is the same on every platform.
pub struct Network {
    weights: Box<[i16; PADDED_WEIGHTS]>,
    stages: [i16; STAGES],
    /// What a weight of 1 is worth.
    unit: f32,
}

#[cfg(feature = "embedded-weights")]
pub static EMBEDDED: std::sync::LazyLock<Network> = std::sync::LazyLock::new(|| {
    file::decode(include_bytes!("../../weights/classic.weights")).expect("the tests read this file")
});

impl Network {
    /// A network that values every board at 0.
    pub fn zero() -> Self {
        let weights = vec![0; PADDED_WEIGHTS]
            .try_into()
            .unwrap_or_else(|_| unreachable!("it has PADDED_WEIGHTS items"));
        Self { weights, stages: [0; STAGES], unit: 1.0 }
    }

    /// The value of a board after its slide. It is an estimate, so it may stray outside 0 to 1.
    #[inline]
    pub fn evaluate(&self, board: Board4) -> f32 {
        let Features { weights, stage, .. } = Features::of(board);
        let sum: i32 =
            weights.iter().map(|&n| i32::from(self.weights[n as usize % PADDED_WEIGHTS])).sum();
        (sum + i32::from(self.stages[usize::from(stage)])) as f32 * self.unit
    }
}
