//! Slides and whole moves in vector code, with no branch on what the cells hold.
//!
//! | file | holds |
//! | --- | --- |
//! | `rows` | the merge rule on the four rows of one vector, for one slide |
//! | `lines` | the merge rule with a line in each lane, for many lines at once |
//! | `points`, `tally` | what their merges score, in one game or in many |
//! | `small`, `large` | a board in one vector or in four, as [`Cells`](cells::Cells) |
//! | `any_size` | the work of `Board` and `Game`, written once over those |
//! | `work` | picks one of those for a size |
//! | `four` | the work of `Board4` |
//! | `group` | the work of `Batch` |
//!
//! A board is turned so that the move is to the left, so no rule is written for each direction.

mod any_size;
mod cells;
mod four;
mod group;
mod large;
mod lines;
mod points;
mod rows;
mod small;
mod tally;
#[cfg(test)]
mod tests;
mod work;

pub(crate) use any_size::{Legal, Play, Slide, SlideAll};
pub(crate) use four::{
    CanonicalFour, LegalFour, SlideFour, SlideFourAll, SlideFourEach, SlideFourWithin,
    TransformFour,
};
pub(crate) use group::{Across, Exponents, GROUP, Step};
pub(crate) use work::run;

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
pub(crate) struct Played {
    pub points: u64,
    spawn: u8,
}

impl Played {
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
