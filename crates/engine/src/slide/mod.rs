//! Slides and whole moves in vector code, with no branch on what the cells hold.
//!
//! | file | holds |
//! | --- | --- |
//! | `rows`, `points` | the merge rule on the rows of one vector, and what it scores |
//! | `vector_board`, `four` | the moves of `Board` and `Game`, and of `Board4` |
//! | `lines`, `accumulator` | the merge rule with a line in each lane, and what it scores |
//! | `group` | the moves of `Batch` |
//!
//! A board is rotated so that the move is to the left, so no rule is written for each direction.

mod accumulator;
pub mod four;
pub mod group;
mod lines;
mod points;
mod rotations;
mod rows;
mod simd;
#[cfg(test)]
mod tests;
mod vector_board;

pub use vector_board::{apply, legal, slide};

use crate::spawn::PackedSpawn;

/// `Some` slide if it `moved`. The slide is written either way, which spares a branch.
#[inline(always)]
fn some_if<T: Copy>(moved: bool, slide: T) -> Option<T> {
    let mut result = Some(slide);
    result.take_if(|_| !moved);
    result
}

/// What a whole move did. As two plain numbers, it is returned in registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PackedOutcome {
    pub points: u64,
    spawn: u8,
}

impl PackedOutcome {
    pub const BLOCKED: Self = Self { points: 0, spawn: 0 };

    #[inline(always)]
    pub fn new(points: u64, spawn: PackedSpawn) -> Self {
        Self { points, spawn: spawn.to_byte() }
    }

    /// Only a blocked move has none.
    #[inline(always)]
    pub fn spawn(self) -> Option<PackedSpawn> {
        PackedSpawn::from_byte(self.spawn)
    }
}
