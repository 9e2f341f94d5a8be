//! Lanes in an ordinary array, for processors that have no path of their own.

use std::array;

use super::{Bytes, Kernel, Lanes};

#[derive(Clone, Copy)]
struct Array([u8; 16]);

pub fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Array>()
}

/// Methods that make each byte from the same byte of two vectors.
macro_rules! bytewise_methods {
    ($($name:ident: $each:expr;)*) => {$(
        #[inline]
        fn $name(self, other: Self) -> Self {
            let each: fn(u8, u8) -> u8 = $each;
            Self(array::from_fn(|n| each(self.0[n], other.0[n])))
        }
    )*};
}

impl Bytes for Array {
    bytewise_methods! {
        and: |a, b| a & b;
        or: |a, b| a | b;
        and_not: |a, b| a & !b;
        add: u8::wrapping_add;
        sub: u8::wrapping_sub;
        eq: |a, b| 0xff * u8::from(a == b);
        gt: |a, b| 0xff * u8::from(a.cast_signed() > b.cast_signed());
    }

    fn load(bytes: &[u8; 16]) -> Self {
        Self(*bytes)
    }

    fn splat(byte: u8) -> Self {
        Self([byte; 16])
    }

    fn select(self, set: Self, clear: Self) -> Self {
        set.and(self).or(clear.and_not(self))
    }

    fn swizzle(self, indices: Self) -> Self {
        Self(indices.0.map(|index| self.0.get(usize::from(index)).map_or(0, |&byte| byte)))
    }

    fn zip(self, other: Self) -> [Self; 2] {
        [0, 8].map(|first| Self(array::from_fn(|n| [self, other][n % 2].0[first + n / 2])))
    }
}

impl Lanes for Array {
    fn to_array(self) -> [u8; 16] {
        self.0
    }

    fn bits(self) -> u32 {
        self.0.iter().rfold(0, |bits, &byte| bits << 1 | u32::from(byte >> 7))
    }

    fn sum_halves(low: Self, high: Self) -> [u64; 2] {
        let number = |n: usize| u64::from(u16::from_le_bytes([low.0[n], high.0[n]]));
        [0..8, 8..16].map(|half| half.map(number).sum())
    }
}
