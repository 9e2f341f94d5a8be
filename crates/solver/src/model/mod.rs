//! The game as a search sees it: moves, spawns, and an estimate of what lies beyond.

mod hand_written;
mod learned;

use std::hash::Hash;

pub use hand_written::HandWritten;
pub use learned::{Learned, Weights};

use crate::hint::BLOCKED;
use crate::{Depth, Hint};

pub trait Model {
    type Board: Copy + Eq + Hash;

    /// The board after each of `Direction::ALL`, before the spawn.
    fn slides(&self, board: &Self::Board) -> [Option<Self::Board>; 4];

    /// The board after each possible spawn, with its probability.
    fn spawns(&self, board: &Self::Board) -> impl Iterator<Item = (Self::Board, f32)>;

    /// The value of a board that awaits its spawn, from about 0 to about 1.
    fn evaluate(&self, board: &Self::Board) -> f32;

    /// Evaluates the four slides, and looks at no spawn.
    #[inline]
    fn hint_at_depth_one(&self, board: &Self::Board) -> Hint {
        let mut values = [BLOCKED; 4];
        for (value, slide) in values.iter_mut().zip(&self.slides(board)) {
            if let Some(after) = slide {
                *value = self.evaluate(after);
            }
        }
        Hint::new(values, Depth::MIN)
    }
}
