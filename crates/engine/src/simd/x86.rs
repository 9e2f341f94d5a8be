//! SSE4.1 lanes, compiled twice: as they are, and for AVX2's shorter three-operand forms.
//! AVX2 and AVX-512 also have wider vectors of their own.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

use super::{Bytes, Kernel, Lanes, Wide, portable};

// Each is private, and named only in a function below that runs once its features have been
// detected. So wherever one of its methods runs, the processor has the instructions.
#[derive(Clone, Copy)]
struct Sse(__m128i);
#[derive(Clone, Copy)]
struct Avx(__m256i);
#[derive(Clone, Copy)]
struct Avx512(__m512i);

/// Levels of features. Each has all that those below it have.
const SSE41: u8 = 1;
const AVX2: u8 = 2;
const AVX512: u8 = 3;

/// One byte to test in each caller, where the standard library's check takes several.
static DETECTED: AtomicU8 = AtomicU8::new(0);

#[inline(always)]
pub fn run<K: Kernel>(kernel: K) -> K::Output {
    match DETECTED.load(Relaxed) {
        // SAFETY: the level was detected.
        AVX512.. if K::IS_WIDE => unsafe { run_avx512(kernel) },
        // SAFETY: as above.
        AVX2.. => unsafe { run_avx2(kernel) },
        _ => run_up_to(AVX2, kernel),
    }
}

#[cold]
#[inline(never)]
fn run_up_to<K: Kernel>(level: u8, kernel: K) -> K::Output {
    match detect().min(level) {
        // SAFETY: the level was just detected.
        AVX2 => unsafe { run_avx2(kernel) },
        // SAFETY: as above.
        SSE41 => unsafe { run_sse41(kernel) },
        _ => portable::run(kernel),
    }
}

#[cfg(test)]
pub fn run_on_older_paths<K: Kernel + Copy>(kernel: K) -> [(&'static str, K::Output); 2] {
    [("avx2", AVX2), ("sse4.1", SSE41)].map(|(name, level)| (name, run_up_to(level, kernel)))
}

fn detect() -> u8 {
    let levels = [
        is_x86_feature_detected!("sse4.1") && is_x86_feature_detected!("popcnt"),
        is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2"),
        // VBMI leaves out the first processors with AVX-512, which slow down to use it.
        is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512vbmi"),
    ];
    let level = levels.into_iter().take_while(|&has| has).count() as u8;
    DETECTED.store(level, Relaxed);
    level
}

#[target_feature(enable = "avx512bw,avx512vl,avx512vbmi,bmi2,popcnt")]
fn run_avx512<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Avx512>()
}

#[target_feature(enable = "avx2,bmi2,popcnt")]
fn run_avx2<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Avx>()
}

#[target_feature(enable = "sse4.1,popcnt")]
fn run_sse41<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Sse>()
}

// SAFETY: the processor has SSE4.1.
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

// SAFETY: the processor has AVX2.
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
        fn read(bytes: &[u8]) -> Self { Self(transmute::<[u8; 32], __m256i>(bytes.as_chunks().0[0])) }
        fn write(self, bytes: &mut [u8]) -> () { bytes.as_chunks_mut().0[0] = transmute::<__m256i, [u8; 32]>(self.0) }
        fn part(self, n: usize) -> Sse { Sse(transmute::<__m256i, [__m128i; 2]>(self.0)[n]) }
        fn all_bits(self) -> u64 { _mm256_movemask_epi8(self.0).cast_unsigned().into() }
    }
}

// SAFETY: the processor has AVX-512.
impl Bytes for Avx512 {
    intrinsic_methods! {
        fn load(bytes: &[u8; 16]) -> Self { Self(_mm512_broadcast_i32x4(Sse::load(bytes).0)) }
        fn splat(byte: u8) -> Self { Self(_mm512_set1_epi8(byte as i8)) }
        fn and(self, other: Self) -> Self { Self(_mm512_and_si512(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Self(_mm512_or_si512(self.0, other.0)) }
        fn and_not(self, other: Self) -> Self { Self(_mm512_andnot_si512(other.0, self.0)) }
        fn add(self, other: Self) -> Self { Self(_mm512_add_epi8(self.0, other.0)) }
        fn sub(self, other: Self) -> Self { Self(_mm512_sub_epi8(self.0, other.0)) }
        fn eq(self, other: Self) -> Self { Self(_mm512_movm_epi8(_mm512_cmpeq_epi8_mask(self.0, other.0))) }
        fn gt(self, other: Self) -> Self { Self(_mm512_movm_epi8(_mm512_cmpgt_epi8_mask(self.0, other.0))) }
        fn select(self, set: Self, clear: Self) -> Self { Self(_mm512_mask_blend_epi8(self.all_bits(), clear.0, set.0)) }
        fn swizzle(self, indices: Self) -> Self { Self(_mm512_shuffle_epi8(self.0, indices.0)) }
        fn zip(self, other: Self) -> [Self; 2] {
            [Self(_mm512_unpacklo_epi8(self.0, other.0)), Self(_mm512_unpackhi_epi8(self.0, other.0))]
        }
    }
}

// SAFETY: as above.
impl Wide for Avx512 {
    type Part = Sse;

    intrinsic_methods! {
        fn read(bytes: &[u8]) -> Self { Self(transmute::<[u8; 64], __m512i>(bytes.as_chunks().0[0])) }
        fn write(self, bytes: &mut [u8]) -> () { bytes.as_chunks_mut().0[0] = transmute::<__m512i, [u8; 64]>(self.0) }
        fn part(self, n: usize) -> Sse { Sse(transmute::<__m512i, [__m128i; 4]>(self.0)[n]) }
        fn all_bits(self) -> u64 { _mm512_movepi8_mask(self.0) }
    }
}
