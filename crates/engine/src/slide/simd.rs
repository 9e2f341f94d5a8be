//! Vectors of bytes, from `fearless_simd`, and the choice of instructions for them.

use fearless_simd::prelude::*;
use fearless_simd::{Level, i8x16, u8x16};

/// Evaluates an expression with the widest vectors that this processor has.
///
/// A call that is chosen at run time cannot be inlined, so the expression is a whole move, not a
/// step of one. All that it calls is `#[inline(always)]`, or it would be compiled without those
/// instructions.
macro_rules! with_widest {
    ($simd:ident => $work:expr) => {
        // A copy in each caller would make a page's download larger.
        $crate::slide::simd::out_of_line(move || {
            fearless_simd::dispatch!($crate::slide::simd::level(), $simd => $work)
        })
    };
}

/// The same for the move of one board, which AVX-512's mask registers would only slow down.
#[cfg(target_arch = "x86_64")]
macro_rules! vectorized {
    ($simd:ident => $work:expr) => {
        match $crate::slide::simd::level().as_avx2() {
            Some($simd) => $simd.vectorize(#[inline(always)] move || $work),
            None => $crate::slide::simd::with_widest!($simd => $work),
        }
    };
}
#[cfg(target_arch = "x86_64")]
pub(super) use vectorized;
#[cfg(not(target_arch = "x86_64"))]
pub(super) use with_widest as vectorized;
pub(super) use with_widest;

#[inline(never)]
pub fn out_of_line<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[inline(always)]
pub fn level() -> Level {
    #[cfg(test)]
    if let Some(level) = super::tests::LEVEL.get() {
        return level;
    }
    Level::new()
}

/// In a shuffle, the index that picks a 0.
pub const ZERO: u8 = 0x80;

/// A vector of one block of sixteen bytes, or of several. A mask is one whose bytes are 0 or -1.
pub trait Vector<S: Simd>:
    SimdInt<S, Element = i8, Block = i8x16<S>, Mask: SimdMask<S, Ints = Self>>
{
    /// From the first of these bytes.
    #[inline(always)]
    fn load(simd: S, bytes: &[u8]) -> Self {
        Self::from_bytes(SimdBase::from_slice(simd, &bytes[..Self::LEN]))
    }

    #[inline(always)]
    fn store(self, bytes: &mut [u8]) {
        self.to_bytes().store_slice(&mut bytes[..Self::LEN]);
    }

    /// These bytes in each block.
    #[inline(always)]
    fn repeat(simd: S, block: [u8; 16]) -> Self {
        Self::block_splat(u8x16::load_array(simd, block).bitcast())
    }

    /// In each block, byte `n` becomes `self[indices[n]]`. With constant indices, this is one
    /// instruction.
    #[inline(always)]
    fn shuffle(self, indices: [u8; 16]) -> Self {
        let indices = Self::repeat(self.token(), indices);
        self.swizzle_dyn_within_blocks(indices.to_bytes()) & indices.simd_ge(0).to_vector()
    }

    /// `set` where this mask is -1, and `clear` elsewhere.
    #[inline(always)]
    fn blend(self, set: Self, clear: Self) -> Self {
        Select::<Self>::select(Self::Mask::from_vector(self), set, clear)
    }
}

impl<S: Simd, V> Vector<S> for V where
    V: SimdInt<S, Element = i8, Block = i8x16<S>, Mask: SimdMask<S, Ints = Self>>
{
}
