//! NEON lanes, for 64-bit ARM.
#![allow(unsafe_code)]

use std::arch::aarch64::*;
use std::mem::transmute;

use super::{Bytes, Kernel, Lanes};

#[derive(Clone, Copy)]
struct Neon(uint8x16_t);

#[inline]
pub fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Neon>()
}

/// Each byte's bit in its half of a mask.
const BITS: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128];

// SAFETY: this module is compiled only for targets that all have NEON.
impl Bytes for Neon {
    intrinsic_methods! {
        fn load(bytes: &[u8; 16]) -> Self { Self(transmute::<[u8; 16], uint8x16_t>(*bytes)) }
        fn splat(byte: u8) -> Self { Self(vdupq_n_u8(byte)) }
        fn and(self, other: Self) -> Self { Self(vandq_u8(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Self(vorrq_u8(self.0, other.0)) }
        fn and_not(self, other: Self) -> Self { Self(vbicq_u8(self.0, other.0)) }
        fn add(self, other: Self) -> Self { Self(vaddq_u8(self.0, other.0)) }
        fn sub(self, other: Self) -> Self { Self(vsubq_u8(self.0, other.0)) }
        fn eq(self, other: Self) -> Self { Self(vceqq_u8(self.0, other.0)) }
        fn gt(self, other: Self) -> Self {
            Self(vcgtq_s8(vreinterpretq_s8_u8(self.0), vreinterpretq_s8_u8(other.0)))
        }
        fn select(self, set: Self, clear: Self) -> Self { Self(vbslq_u8(self.0, set.0, clear.0)) }
        fn swizzle(self, indices: Self) -> Self { Self(vqtbl1q_u8(self.0, indices.0)) }
        fn zip(self, other: Self) -> [Self; 2] {
            [Self(vzip1q_u8(self.0, other.0)), Self(vzip2q_u8(self.0, other.0))]
        }
    }
}

// SAFETY: as above.
impl Lanes for Neon {
    intrinsic_methods! {
        fn to_array(self) -> [u8; 16] { transmute::<uint8x16_t, [u8; 16]>(self.0) }
        fn bits(self) -> u32 {{
            let bits = self.and(Self::load(&BITS)).0;
            u32::from(vaddv_u8(vget_low_u8(bits))) | u32::from(vaddv_u8(vget_high_u8(bits))) << 8
        }}
        fn sum_halves(low: Self, high: Self) -> [u64; 2] {
            low.zip(high).map(|numbers| u64::from(vaddlvq_u16(vreinterpretq_u16_u8(numbers.0))))
        }
    }
}
