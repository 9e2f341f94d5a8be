//! Boards valued by a function of the user's.

use std::panic::RefUnwindSafe;
use std::sync::Arc;

use engine::Board;

use super::Model;
use crate::moves::Large;

pub type Evaluation = Arc<dyn Fn(&Board) -> f32 + Send + Sync + RefUnwindSafe>;

pub struct Own(pub Evaluation, pub Large);

impl Model for Own {
    type Moves = Large;

    /// Low enough that rounding cannot carry a mean to infinity.
    const HIGHEST: f32 = f32::MAX / 2.0;

    fn moves(&self) -> &Large {
        &self.1
    }

    fn evaluate(&self, board: &Board) -> f32 {
        let value = (self.0)(board);
        // Not a number fails the comparison too.
        if value > 0.0 { value.min(Self::HIGHEST) } else { 0.0 }
    }

    /// A move made adds nothing to a value, so the search is plain expectimax.
    fn horizon(&self) -> f32 {
        f32::INFINITY
    }
}
