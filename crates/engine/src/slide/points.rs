//! The points that merges score.

use fearless_simd::prelude::*;
use fearless_simd::{i8x16, u8x16, u64x2};

use crate::cell::SetBits;

pub const FAST_PATH_LIMIT: i8 = 15;

/// The points in each half of a vector that has the exponent of each pair that merged, and 0s.
#[inline(always)]
pub fn points<S: Simd>(merged: i8x16<S>) -> [u64; 2] {
    if merged.simd_gt(FAST_PATH_LIMIT).all_false() {
        return fast_points(merged);
    }
    // Inlined although it is rare: a call would make every caller save its registers.
    SetBits(merged.simd_gt(0).to_bitmask()).fold([0; 2], |[first, second], lane| {
        let points = 2 << merged[lane % 16];
        if lane < 8 { [first + points, second] } else { [first, second + points] }
    })
}

/// [`points`] for exponents up to [`FAST_PATH_LIMIT`].
#[inline(always)]
pub fn fast_points<S: Simd>(merged: i8x16<S>) -> [u64; 2] {
    // The two bytes of 2^exponent, and nothing where there was no merge.
    const LOW: [u8; 16] = [0, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
    const HIGH: [u8; 16] = [0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128];
    let low = u8x16::load_array(merged.simd, LOW).swizzle_dyn_within_blocks(merged.to_bytes());
    let high = u8x16::load_array(merged.simd, HIGH).swizzle_dyn_within_blocks(merged.to_bytes());
    let [first, second] = (sum_halves(low) + (sum_halves(high) << 8)).to_array();
    [2 * first, 2 * second]
}

#[inline(always)]
fn sum_halves<S: Simd>(bytes: u8x16<S>) -> u64x2<S> {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse2) = bytes.simd.level().as_sse2() {
        use std::arch::x86_64::{__m128i, _mm_sad_epu8, _mm_setzero_si128};
        fearless_simd::kernel!(
            #[inline(always)]
            fn sums(sse2: Sse2, bytes: __m128i) -> __m128i {
                _mm_sad_epu8(bytes, _mm_setzero_si128())
            }
        );
        return sums(sse2, bytes.into()).simd_into(bytes.simd);
    }
    bytes.pairwise_widening_add().pairwise_widening_add().pairwise_widening_add()
}
