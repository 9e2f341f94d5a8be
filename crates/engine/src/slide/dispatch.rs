//! Dispatches on the size and on `chain`, once for a whole kernel.

use super::large::LargeBoard;
use super::small::SmallBoard;
use super::vector_board::VectorBoard;
use crate::Size;
use crate::simd::{self, Kernel, Wide};

/// An operation that can be compiled for any [`VectorBoard`].
pub(crate) trait BoardKernel {
    type Output;

    fn run<C: VectorBoard, const CHAIN: bool>(self) -> Self::Output;
}

/// Runs a kernel on boards of this size, in as few vectors as hold one.
#[inline(always)]
pub fn run<W: BoardKernel>(size: Size, chain: bool, kernel: W) -> W::Output {
    match (size.fits_4x4(), chain) {
        (true, false) => simd::run(Specialized::<W, true, false>(kernel)),
        (true, true) => simd::run(Specialized::<W, true, true>(kernel)),
        (false, false) => simd::run(Specialized::<W, false, false>(kernel)),
        (false, true) => simd::run(Specialized::<W, false, true>(kernel)),
    }
}

#[derive(Clone, Copy)]
pub struct Specialized<W, const SMALL: bool, const CHAIN: bool>(pub W);

impl<W: BoardKernel, const SMALL: bool, const CHAIN: bool> Kernel for Specialized<W, SMALL, CHAIN> {
    type Output = W::Output;

    #[inline(always)]
    fn run<V: Wide>(self) -> W::Output {
        if SMALL {
            self.0.run::<SmallBoard<V::Part>, CHAIN>()
        } else {
            self.0.run::<LargeBoard<V::Part>, CHAIN>()
        }
    }
}
