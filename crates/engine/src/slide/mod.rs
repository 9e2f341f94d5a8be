//! Slides and whole moves in vector code, with no branch on what the cells hold.
//!
//! A slide gathers the board into lines that run away from the wall, one line to a lane, slides
//! all lines at once (`lines`), and scatters them back. So there is one copy of the rule for all
//! four directions. `four` does this for 4x4 in a single vector, and `any_size` for the rest.

mod any_size;
mod four;
mod legal;
mod lines;
#[cfg(test)]
mod tests;

pub(crate) use any_size::{PlayAnySize, SlideAnySize};
pub(crate) use four::{PlayFour, SlideFour, SlideFourAll};
pub(crate) use legal::LegalMoves;

use crate::spawn::PackedSpawn;

/// What a whole move did. Only a blocked move has no spawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Played {
    pub points: u64,
    pub spawn: Option<PackedSpawn>,
}

impl Played {
    const BLOCKED: Self = Self { points: 0, spawn: None };
}
