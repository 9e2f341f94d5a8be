//! Picks the code for a size and for `chain`, once for a whole piece of work.

use super::cells::Cells;
use super::large::Large;
use super::small::Small;
use crate::Size;
use crate::simd::{self, Kernel, Lanes};

/// A piece of work that can be compiled for any [`Cells`].
pub(crate) trait Work {
    type Output;

    fn run<C: Cells, const CHAIN: bool>(self) -> Self::Output;
}

/// Does work on boards of this size, in as few vectors as hold one.
#[inline(always)]
pub fn run<W: Work>(size: Size, chain: bool, work: W) -> W::Output {
    match (size.fits_4x4(), chain) {
        (true, false) => simd::run(Compiled::<W, true, false>(work)),
        (true, true) => simd::run(Compiled::<W, true, true>(work)),
        (false, false) => simd::run(Compiled::<W, false, false>(work)),
        (false, true) => simd::run(Compiled::<W, false, true>(work)),
    }
}

#[derive(Clone, Copy)]
pub struct Compiled<W, const SMALL: bool, const CHAIN: bool>(pub W);

impl<W: Work, const SMALL: bool, const CHAIN: bool> Kernel for Compiled<W, SMALL, CHAIN> {
    type Output = W::Output;

    #[inline(always)]
    fn run<V: Lanes>(self) -> W::Output {
        if SMALL { self.0.run::<Small<V>, CHAIN>() } else { self.0.run::<Large<V>, CHAIN>() }
    }
}
