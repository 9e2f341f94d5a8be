//! SSE4.1 lanes, compiled twice: as they are, and for AVX2's shorter three-operand forms.
//! AVX2 also has a wide vector of its own.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::wide::InPairs;
use super::{Bytes, Kernel, Lanes, Wide, WideKernel, portable};

/// Private, and named only inside the functions below that check for SSE4.1 or better. So
/// wherever one of its methods runs, the processor has the instructions.
#[derive(Clone, Copy)]
struct Sse(__m128i);

/// Private like [`Sse`], and named only where AVX2 has been checked for.
#[derive(Clone, Copy)]
struct Avx(__m256i);

#[inline(always)]
pub fn run<K: Kernel>(kernel: K) -> K::Output {
    if HAS_AVX2.load(Relaxed) {
        // SAFETY: it is set only once the features have been detected.
        unsafe { run_avx2(kernel) }
    } else {
        detect_and_run(kernel)
    }
}

/// One byte to test in each caller, where the standard library's check takes several.
static HAS_AVX2: AtomicBool = AtomicBool::new(false);

#[cold]
#[inline(never)]
fn detect_and_run<K: Kernel>(kernel: K) -> K::Output {
    if has_avx2() {
        HAS_AVX2.store(true, Relaxed);
        // SAFETY: the features were just detected.
        unsafe { run_avx2(kernel) }
    } else {
        run_without_avx2(kernel)
    }
}

fn run_without_avx2<K: Kernel>(kernel: K) -> K::Output {
    if has_sse41() {
        // SAFETY: the features were just detected.
        unsafe { run_sse41(kernel) }
    } else {
        portable::run(kernel)
    }
}

#[inline]
pub fn run_wide<K: WideKernel>(kernel: K) -> K::Output {
    if has_avx2() {
        // SAFETY: the features were just detected.
        unsafe { run_wide_avx2(kernel) }
    } else {
        run_without_avx2(InPairs(kernel))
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

fn has_avx2() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
}

fn has_sse41() -> bool {
    is_x86_feature_detected!("sse4.1") && is_x86_feature_detected!("popcnt")
}

#[target_feature(enable = "avx2,bmi2,popcnt")]
fn run_avx2<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Sse>()
}

#[target_feature(enable = "avx2,bmi2,popcnt")]
fn run_wide_avx2<K: WideKernel>(kernel: K) -> K::Output {
    kernel.run::<Avx>()
}

#[target_feature(enable = "sse4.1,popcnt")]
fn run_sse41<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Sse>()
}

// SAFETY: the processor has SSE4.1 (see `Sse`).
impl Bytes for Sse {
    intrinsic_methods! {
        fn load(bytes: &[u8; 16]) -> Self { Self(transmute::<[u8; 16], __m128i>(*bytes)) }
        fn splat(byte: u8) -> Self { Self(_mm_set1_epi8(byte as i8)) }
        fn and(self, other: Self) -> Self { Self(_mm_and_si128(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Self(_mm_or_si128(self.0, other.0)) }
        fn and_not(self, other: Self) -> Self { Self(_mm_andnot_si128(other.0, self.0)) }
        fn add(self, other: Self) -> Self { Self(_mm_add_epi8(self.0, other.0)) }
        fn sub(self, other: Self) -> Self { Self(_mm_sub_epi8(self.0, other.0)) }
        fn eq(self, other: Self) -> Self { Self(_mm_cmpeq_epi8(self.0, other.0)) }
        fn gt(self, other: Self) -> Self { Self(_mm_cmpgt_epi8(self.0, other.0)) }
        fn select(self, set: Self, clear: Self) -> Self { Self(_mm_blendv_epi8(clear.0, set.0, self.0)) }
        fn swizzle(self, indices: Self) -> Self { Self(_mm_shuffle_epi8(self.0, indices.0)) }
        fn zip(self, other: Self) -> [Self; 2] {
            [Self(_mm_unpacklo_epi8(self.0, other.0)), Self(_mm_unpackhi_epi8(self.0, other.0))]
        }
    }
}

// SAFETY: as above.
impl Lanes for Sse {
    intrinsic_methods! {
        fn to_array(self) -> [u8; 16] { transmute::<__m128i, [u8; 16]>(self.0) }
        fn bits(self) -> u32 { _mm_movemask_epi8(self.0) as u32 }
        fn sum_halves(low: Self, high: Self) -> [u64; 2] {
            transmute::<__m128i, [u64; 2]>(_mm_add_epi64(
                _mm_sad_epu8(low.0, _mm_setzero_si128()),
                _mm_slli_epi64::<8>(_mm_sad_epu8(high.0, _mm_setzero_si128())),
            ))
        }
    }
}

// SAFETY: the processor has AVX2 (see `Avx`).
impl Bytes for Avx {
    intrinsic_methods! {
        fn load(bytes: &[u8; 16]) -> Self { Self(_mm256_broadcastsi128_si256(Sse::load(bytes).0)) }
        fn splat(byte: u8) -> Self { Self(_mm256_set1_epi8(byte as i8)) }
        fn and(self, other: Self) -> Self { Self(_mm256_and_si256(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Self(_mm256_or_si256(self.0, other.0)) }
        fn and_not(self, other: Self) -> Self { Self(_mm256_andnot_si256(other.0, self.0)) }
        fn add(self, other: Self) -> Self { Self(_mm256_add_epi8(self.0, other.0)) }
        fn sub(self, other: Self) -> Self { Self(_mm256_sub_epi8(self.0, other.0)) }
        fn eq(self, other: Self) -> Self { Self(_mm256_cmpeq_epi8(self.0, other.0)) }
        fn gt(self, other: Self) -> Self { Self(_mm256_cmpgt_epi8(self.0, other.0)) }
        fn select(self, set: Self, clear: Self) -> Self { Self(_mm256_blendv_epi8(clear.0, set.0, self.0)) }
        fn swizzle(self, indices: Self) -> Self { Self(_mm256_shuffle_epi8(self.0, indices.0)) }
        fn zip(self, other: Self) -> [Self; 2] {
            [Self(_mm256_unpacklo_epi8(self.0, other.0)), Self(_mm256_unpackhi_epi8(self.0, other.0))]
        }
    }
}

// SAFETY: as above.
impl Wide for Avx {
    type Part = Sse;

    intrinsic_methods! {
        fn read(bytes: &[u8; 32]) -> Self { Self(transmute::<[u8; 32], __m256i>(*bytes)) }
        fn write(self) -> [u8; 32] { transmute::<__m256i, [u8; 32]>(self.0) }
        fn parts(self) -> [Sse; 2] {
            [Sse(_mm256_castsi256_si128(self.0)), Sse(_mm256_extracti128_si256::<1>(self.0))]
        }
    }
}
