//! Sixteen bytes at a time, on whatever the processor has.
//!
//! All of the crate's `unsafe` is here. It pays for itself: docs/reference/performance.md
//! compares the vector paths with the portable one.
//!
//! An algorithm is written once, as a [`Kernel`] over any [`Lanes`], and [`run`] picks the lanes.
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
mod neon;
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;
mod wide;
#[cfg(target_arch = "x86_64")]
mod x86;

pub(crate) use wide::{Wide, WideKernel};

/// A vector of one or two parts of sixteen bytes. A mask is one whose bytes are each `0` or `0xff`.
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

/// The index that picks a 0.
pub(crate) const ZERO: u8 = 0x80;

/// An operation that can be compiled for any [`Lanes`].
pub(crate) trait Kernel {
    type Output;

    fn run<V: Lanes>(self) -> Self::Output;
}

/// Runs a kernel on the best lanes that this processor has.
///
/// Building with `--cfg engine_portable` forces the portable ones, to measure them.
#[inline(always)]
pub(crate) fn run<K: Kernel>(kernel: K) -> K::Output {
    #[cfg(target_arch = "x86_64")]
    if !cfg!(engine_portable) {
        return x86::run(kernel);
    }
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    if !cfg!(engine_portable) {
        return neon::run(kernel);
    }
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    if !cfg!(engine_portable) {
        return wasm::run(kernel);
    }
    portable::run(kernel)
}

/// [`run`] for work on 32 bytes at a time.
#[inline(always)]
pub(crate) fn run_wide<K: WideKernel>(kernel: K) -> K::Output {
    #[cfg(target_arch = "x86_64")]
    if !cfg!(engine_portable) {
        return x86::run_wide(kernel);
    }
    run(wide::InPairs(kernel))
}

/// [`run_on_each_path`] for work on 32 bytes at a time.
#[cfg(test)]
pub(crate) fn run_wide_on_each_path<K: WideKernel + Copy>(
    kernel: K,
) -> Vec<(&'static str, K::Output)> {
    let mut results = run_on_each_path(wide::InPairs(kernel));
    results.push(("the widest", run_wide(kernel)));
    results
}

/// The result on each path that this processor can take, with the path's name.
#[cfg(test)]
pub(crate) fn run_on_each_path<K: Kernel + Copy>(kernel: K) -> Vec<(&'static str, K::Output)> {
    let mut results = vec![("portable", portable::run(kernel))];
    #[cfg(target_arch = "x86_64")]
    results.extend(x86::run_on_each_path(kernel));
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    results.push(("neon", neon::run(kernel)));
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    results.push(("simd128", wasm::run(kernel)));
    results
}
