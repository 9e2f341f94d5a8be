//! Slides and whole moves in vector code, with no branch on what the cells hold.
//!
//! | file | holds |
//! | --- | --- |
//! | `rows` | the merge rule on the four rows of one vector, for one slide |
//! | `lines` | the merge rule with a line in each lane, for many lines at once |
//! | `points`, `accumulator` | what their merges score, in one game or in many |
//! | `small`, `large` | a board in one vector or in four, as a `VectorBoard` |
//! | `any_size` | the kernels of `Board` and `Game`, written once over those |
//! | `dispatch` | picks one of those for a size |
//! | `four` | the kernels of `Board4`, and the four slides of a 4x4 `Board` |
//! | `group` | the kernels of `Batch` |
//!
//! A board is rotated so that the move is to the left, so no rule is written for each direction.

mod accumulator;
mod any_size;
mod dispatch;
mod four;
mod group;
mod large;
mod lines;
mod points;
mod rows;
mod small;
#[cfg(test)]
mod tests;
mod vector_board;

pub(crate) use any_size::{ApplyMove, Legal, Slide, SlideAll};
pub(crate) use dispatch::run;
pub(crate) use four::{
    CanonicalFour, LegalFour, SlideFour, SlideFourAll, SlideFourEach, SlideFourWithin,
    TransformFour,
};
pub(crate) use group::{Exponents, GROUP, GroupBytes, Step};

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
