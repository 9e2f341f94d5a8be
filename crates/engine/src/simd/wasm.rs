//! WebAssembly's `simd128` lanes. A module cannot detect them, so the build chooses.
#![allow(unsafe_code, unused_unsafe, reason = "only the transmutes need it here")]

use std::arch::wasm32::*;
use std::mem::transmute;

use super::{Bytes, Kernel, Lanes};

#[derive(Clone, Copy)]
struct Simd128(v128);

/// A copy in each caller would make a page's download larger.
#[inline(never)]
pub fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Simd128>()
}

// SAFETY: this module is compiled only when the build has `simd128`.
impl Bytes for Simd128 {
    intrinsic_methods! {
        fn load(bytes: &[u8; 16]) -> Self { Self(transmute::<[u8; 16], v128>(*bytes)) }
        fn splat(byte: u8) -> Self { Self(u8x16_splat(byte)) }
        fn and(self, other: Self) -> Self { Self(v128_and(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Self(v128_or(self.0, other.0)) }
        fn and_not(self, other: Self) -> Self { Self(v128_andnot(self.0, other.0)) }
        fn add(self, other: Self) -> Self { Self(u8x16_add(self.0, other.0)) }
        fn sub(self, other: Self) -> Self { Self(u8x16_sub(self.0, other.0)) }
        fn eq(self, other: Self) -> Self { Self(u8x16_eq(self.0, other.0)) }
        fn gt(self, other: Self) -> Self { Self(i8x16_gt(self.0, other.0)) }
        fn select(self, set: Self, clear: Self) -> Self { Self(v128_bitselect(set.0, clear.0, self.0)) }
        fn swizzle(self, indices: Self) -> Self { Self(u8x16_swizzle(self.0, indices.0)) }
        fn zip(self, other: Self) -> [Self; 2] {[
            Self(u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(self.0, other.0)),
            Self(u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>(self.0, other.0)),
        ]}
    }
}

// SAFETY: as above.
impl Lanes for Simd128 {
    intrinsic_methods! {
        fn to_array(self) -> [u8; 16] { transmute::<v128, [u8; 16]>(self.0) }
        fn bits(self) -> u32 { u8x16_bitmask(self.0).into() }
        fn sum_halves(low: Self, high: Self) -> [u64; 2] {{
            let fours = |bytes| u32x4_extadd_pairwise_u16x8(u16x8_extadd_pairwise_u8x16(bytes));
            let sums = u32x4_add(fours(low.0), u32x4_shl(fours(high.0), 8));
            let [a, b, c, d] = transmute::<v128, [u32; 4]>(sums);
            [(a + b).into(), (c + d).into()]
        }}
    }
}
