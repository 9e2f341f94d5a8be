//! Sixteen bytes or more at a time, on whatever the processor has.
//!
//! All of the crate's `unsafe` is here. It pays for itself: docs/reference/performance.md
//! compares the vector paths with the portable one.
//!
//! An algorithm is written once, as a [`Kernel`] over any vector, and [`run`] picks the vector.
//! A call that is chosen at run time cannot be inlined, so a kernel is a whole move, not a step of
//! one, and everything inside it is `#[inline(always)]` so that it compiles for the chosen features.

/// Inlined methods whose bodies are intrinsics. The caller explains why the processor has them.
#[allow(unused_macros, reason = "some targets have only the portable lanes")]
macro_rules! intrinsic_methods {
    ($(fn $name:ident($($parameters:tt)*) -> $output:ty { $body:expr })*) => {$(
        #[inline(always)]
        fn $name($($parameters)*) -> $output {
            // SAFETY: the processor has the instructions, none of which takes a pointer, and the
            // transmutes are between plain values of one size.
            unsafe { $body }
        }
    )*};
}

#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
#[path = "neon.rs"]
mod native;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[path = "wasm.rs"]
mod native;
#[cfg(target_arch = "x86_64")]
#[path = "x86.rs"]
mod native;
mod portable;

#[cfg(not(any(
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
    all(target_arch = "wasm32", target_feature = "simd128"),
    target_arch = "x86_64"
)))]
use portable as native;

/// A vector of one, two or four parts of sixteen bytes. A mask is one whose bytes are each `0` or `0xff`.
pub(crate) trait Bytes: Copy {
    /// These bytes in each part.
    fn load(bytes: &[u8; 16]) -> Self;
    fn splat(byte: u8) -> Self;

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    /// `self & !other`.
    fn and_not(self, other: Self) -> Self;
    /// Wrapping.
    fn add(self, other: Self) -> Self;
    /// Wrapping.
    fn sub(self, other: Self) -> Self;

    /// A mask of the equal bytes.
    fn eq(self, other: Self) -> Self;
    /// A mask of the bytes that are greater, taken as signed.
    fn gt(self, other: Self) -> Self;
    /// `set` where this mask is set, and `clear` elsewhere.
    fn select(self, set: Self, clear: Self) -> Self;

    /// In each part, byte `n` is `self[indices[n]]`. An index is below 16, or [`ZERO`] to give 0.
    fn swizzle(self, indices: Self) -> Self;
    /// Interleaves the bytes of each part: `self[0], other[0], self[1], …`, in two vectors.
    fn zip(self, other: Self) -> [Self; 2];

    /// [`Self::swizzle`] with the indices in memory.
    #[inline(always)]
    fn shuffle(self, indices: &[u8; 16]) -> Self {
        self.swizzle(Self::load(indices))
    }

    /// A mask of the bytes that are 0.
    #[inline(always)]
    fn is_zero(self) -> Self {
        self.eq(Self::splat(0))
    }
}

/// A vector of one part.
pub(crate) trait Lanes: Bytes {
    fn to_array(self) -> [u8; 16];
    /// Bit `n` is byte `n` of this mask.
    fn bits(self) -> u32;
    /// For each half, the sum of the 16-bit numbers whose bytes are in `low` and `high`.
    fn sum_halves(low: Self, high: Self) -> [u64; 2];
}

/// The widest vector that a processor has.
pub(crate) trait Wide: Bytes {
    type Part: Lanes;
    /// In bytes.
    const LEN: usize = size_of::<Self>();

    /// The first [`Self::LEN`] of these bytes.
    fn read(bytes: &[u8]) -> Self;
    fn write(self, bytes: &mut [u8]);
    fn part(self, n: usize) -> Self::Part;
    /// Bit `n` is byte `n` of this mask.
    fn all_bits(self) -> u64;
}

impl<V: Lanes> Wide for V {
    type Part = V;

    #[inline(always)]
    fn read(bytes: &[u8]) -> Self {
        Self::load(&bytes.as_chunks().0[0])
    }

    #[inline(always)]
    fn write(self, bytes: &mut [u8]) {
        bytes.as_chunks_mut().0[0] = self.to_array();
    }

    #[inline(always)]
    fn part(self, _: usize) -> Self {
        self
    }

    #[inline(always)]
    fn all_bits(self) -> u64 {
        self.bits().into()
    }
}

/// The index that picks a 0.
pub(crate) const ZERO: u8 = 0x80;

/// An operation that can be compiled for any vector. One that needs only sixteen bytes uses a part.
pub(crate) trait Kernel {
    type Output;
    /// Whether it gains from vectors of four parts.
    #[cfg_attr(not(target_arch = "x86_64"), expect(dead_code, reason = "only x86 has those"))]
    const IS_WIDE: bool = false;

    fn run<W: Wide>(self) -> Self::Output;
}

/// Runs a kernel on the best vectors that this processor has.
///
/// Building with `--cfg engine_portable` forces the portable ones, to measure them.
#[inline(always)]
pub(crate) fn run<K: Kernel>(kernel: K) -> K::Output {
    if cfg!(engine_portable) { portable::run(kernel) } else { native::run(kernel) }
}

/// The result on each path that this processor can take, with the path's name.
#[cfg(test)]
pub(crate) fn run_on_each_path<K: Kernel + Copy>(kernel: K) -> Vec<(&'static str, K::Output)> {
    let all = [("portable", portable::run(kernel)), ("the best", native::run(kernel))].into_iter();
    #[cfg(target_arch = "x86_64")]
    let all = all.chain(native::run_on_older_paths(kernel));
    all.collect()
}
