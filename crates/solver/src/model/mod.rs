//! The game as a search sees it: moves, spawns, and an estimate of what lies beyond.

mod hand_written;
mod learned;
mod own;
pub mod perfect;

pub use hand_written::HandWritten;
pub use learned::Learned;
pub use own::{Evaluation, Own};

use crate::goal::{default_goal, goal_exponent};
use crate::hint::BLOCKED;
use crate::moves::Moves;

/// The boards of a model.
pub type BoardOf<M> = <<M as Model>::Moves as Moves>::Board;

pub trait Model {
    type Moves: Moves;

    /// Whether its values are good enough for a search to pass over the moves that they rule out.
    const IS_SELECTIVE: bool = false;

    /// No value is above this.
    const HIGHEST: f32 = 1.0;

    fn moves(&self) -> &Self::Moves;

    /// The value of a board that awaits its spawn, from about 0 to about [`Self::HIGHEST`].
    fn evaluate(&self, board: &BoardOf<Self>) -> f32;

    /// A value is the chance of outlasting a game that is stopped after this many moves on average.
    fn horizon(&self) -> f32;

    /// The exponent of the least goal.
    fn least_goal(&self) -> u8 {
        default_goal(self.moves().rules().size())
    }

    /// The exponent of a board's goal.
    fn goal(&self, board: &BoardOf<Self>) -> u8 {
        goal_exponent(self.least_goal(), Self::Moves::top(board))
    }

    /// The same, if it can estimate the chance of that goal under these rules.
    fn known_goal(&self, _: &BoardOf<Self>) -> Option<u8> {
        None
    }

    /// The chance of a known goal, from a board that awaits its spawn and has this value.
    fn chance_of(&self, _goal: u8, _: &BoardOf<Self>, _value: f32) -> f32 {
        0.0
    }

    /// Evaluates the four slides, and looks at no spawn.
    #[inline]
    fn values_at_depth_one(&self, board: &BoardOf<Self>) -> [f32; 4] {
        self.moves().slides(board).map(|slide| slide.map_or(BLOCKED, |after| self.evaluate(&after)))
    }
}
