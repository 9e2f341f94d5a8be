//! Evaluation by a user's function.

use std::panic::RefUnwindSafe;
use std::sync::Arc;

use engine::Board;

use super::Model;
use crate::moves::LargeMoves;

pub type Evaluation = Arc<dyn Fn(&Board) -> f32 + Send + Sync + RefUnwindSafe>;

pub struct Custom(pub Evaluation, pub LargeMoves);

impl Model for Custom {
    type Moves = LargeMoves;

    /// Low enough that rounding cannot carry a mean to infinity.
    const HIGHEST: f32 = f32::MAX / 2.0;

    fn moves(&self) -> &LargeMoves {
        &self.1
    }

    fn evaluate(&self, board: &Board) -> f32 {
        let value = (self.0)(board);
        // NaN fails the comparison too.
        if value > 0.0 { value.min(Self::HIGHEST) } else { 0.0 }
    }

    /// Surviving a move adds nothing to a value, so the search is plain expectimax.
    fn horizon(&self) -> f32 {
        f32::INFINITY
    }
}
