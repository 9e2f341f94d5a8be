//! What a search needs: moves, spawns and an evaluation of its leaves.

mod custom;
mod hand_written;
mod learned;
pub mod perfect;

pub use custom::{Custom, Evaluation};
pub use hand_written::HandWritten;
pub use learned::NetworkModel;

use crate::Level;
use crate::goal::{default_goal, goal_exponent};
use crate::hint::BLOCKED;
use crate::moves::Moves;

/// The boards of a model.
pub type BoardOf<M> = <<M as Model>::Moves as Moves>::Board;

pub trait Model {
    type Moves: Moves;

    /// Whether its values are good enough for a search to prune unpromising moves.
    const IS_SELECTIVE: bool = false;

    /// No value is above this.
    const HIGHEST: f32 = 1.0;

    fn moves(&self) -> &Self::Moves;

    /// The value of an afterstate, from about 0 to about [`Self::HIGHEST`].
    fn evaluate(&self, board: &BoardOf<Self>) -> f32;

    /// A value is the chance of outlasting a game that is stopped after this many moves on average.
    fn horizon(&self) -> f32;

    /// The most that a deeper search is likely to find for a move that has this value.
    fn optimistic(&self, value: f32) -> f32 {
        value
    }

    /// Whose play its values are of.
    fn level(&self) -> Level {
        Level::Coach
    }

    /// The exponent of the minimum goal.
    fn min_goal(&self) -> u8 {
        default_goal(self.moves().rules().size())
    }

    /// The exponent of a board's goal.
    fn goal(&self, board: &BoardOf<Self>) -> u8 {
        goal_exponent(self.min_goal(), Self::Moves::max_exponent(board))
    }

    /// The exponent of a board's goal, if it can estimate that goal's chance under these rules.
    fn known_goal(&self, _: &BoardOf<Self>) -> Option<u8> {
        None
    }

    /// The chance of a known goal, from an afterstate that has this value.
    fn chance_of(&self, _goal: u8, _: &BoardOf<Self>, _value: f32) -> f32 {
        0.0
    }

    /// Evaluates the four slides, and looks at no spawn.
    #[inline]
    fn values_at_depth_one(&self, board: &BoardOf<Self>) -> [f32; 4] {
        self.moves().slides(board).map(|slide| slide.map_or(BLOCKED, |after| self.evaluate(&after)))
    }
}
