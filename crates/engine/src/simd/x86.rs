//! SSE4.1 lanes, compiled twice: as they are, and for AVX2's shorter three-operand forms.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Kernel, Lanes, portable};

/// Private, and named only inside the two functions below that check for SSE4.1 or better. So
/// wherever one of its methods runs, the processor has the instructions.
#[derive(Clone, Copy)]
struct Sse(__m128i);

#[inline(always)]
pub fn run<K: Kernel>(kernel: K) -> K::Output {
    if has_avx2() {
        // SAFETY: the features were just detected.
        unsafe { run_avx2(kernel) }
    } else {
        run_without_avx2(kernel)
    }
}

#[inline(never)]
fn run_without_avx2<K: Kernel>(kernel: K) -> K::Output {
    if has_sse41() {
        // SAFETY: the features were just detected.
        unsafe { run_sse41(kernel) }
    } else {
        portable::run(kernel)
    }
}

#[cfg(test)]
pub fn run_on_each_path<K: Kernel + Copy>(
    kernel: K,
) -> impl Iterator<Item = (&'static str, K::Output)> {
    let avx2 = has_avx2().then(|| ("avx2", run(kernel)));
    let sse41 = has_sse41().then(|| ("sse4.1", run_without_avx2(kernel)));
    avx2.into_iter().chain(sse41)
}

#[inline(always)]
fn has_avx2() -> bool {
    is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")
}

fn has_sse41() -> bool {
    is_x86_feature_detected!("sse4.1") && is_x86_feature_detected!("popcnt")
}

#[target_feature(enable = "avx2,popcnt")]
fn run_avx2<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Sse>()
}

#[target_feature(enable = "sse4.1,popcnt")]
fn run_sse41<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Sse>()
}

// SAFETY: the processor has SSE4.1 (see `Sse`).
impl Lanes for Sse {
    intrinsic_methods! {
        fn load(bytes: &[u8; 16]) -> Self { Self(transmute::<[u8; 16], __m128i>(*bytes)) }
        fn splat(byte: u8) -> Self { Self(_mm_set1_epi8(byte as i8)) }
        fn to_array(self) -> [u8; 16] { transmute::<__m128i, [u8; 16]>(self.0) }
        fn and(self, other: Self) -> Self { Self(_mm_and_si128(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Self(_mm_or_si128(self.0, other.0)) }
        fn without(self, other: Self) -> Self { Self(_mm_andnot_si128(other.0, self.0)) }
        fn add(self, other: Self) -> Self { Self(_mm_add_epi8(self.0, other.0)) }
        fn sub(self, other: Self) -> Self { Self(_mm_sub_epi8(self.0, other.0)) }
        fn eq(self, other: Self) -> Self { Self(_mm_cmpeq_epi8(self.0, other.0)) }
        fn gt(self, other: Self) -> Self { Self(_mm_cmpgt_epi8(self.0, other.0)) }
        fn select(self, set: Self, clear: Self) -> Self { Self(_mm_blendv_epi8(clear.0, set.0, self.0)) }
        fn bits(self) -> u32 { _mm_movemask_epi8(self.0) as u32 }
        fn pick(self, indices: Self) -> Self { Self(_mm_shuffle_epi8(self.0, indices.0)) }
        fn zip(self, other: Self) -> [Self; 2] {
            [Self(_mm_unpacklo_epi8(self.0, other.0)), Self(_mm_unpackhi_epi8(self.0, other.0))]
        }
        fn sum_halves(low: Self, high: Self) -> [u64; 2] {
            transmute::<__m128i, [u64; 2]>(_mm_add_epi64(
                _mm_sad_epu8(low.0, _mm_setzero_si128()),
                _mm_slli_epi64::<8>(_mm_sad_epu8(high.0, _mm_setzero_si128())),
            ))
        }
    }
}
