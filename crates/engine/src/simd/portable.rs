//! SWAR: lanes in two ordinary words, for processors that have no path of their own.

use std::array;

use super::{Bytes, Kernel, Lanes};

#[derive(Clone, Copy)]
struct Swar([u64; 2]);

pub fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Swar>()
}

/// The lowest and the highest bit of every byte.
const LOW: u64 = 0x0101_0101_0101_0101;
const TOP: u64 = LOW << 7;

impl Swar {
    #[inline(always)]
    fn each(self, other: Self, f: impl Fn(u64, u64) -> u64) -> Self {
        Self([f(self.0[0], other.0[0]), f(self.0[1], other.0[1])])
    }
}

/// Copies each byte's top bit into all of its bits.
#[inline(always)]
fn mask_from_tops(word: u64) -> u64 {
    ((word & TOP) >> 7) * 0xff
}

/// Moves the four low bytes to the even places.
#[inline(always)]
fn spread(word: u64) -> u64 {
    let word = word & 0xffff_ffff;
    let word = (word | word << 16) & 0x0000_ffff_0000_ffff;
    (word | word << 8) & 0x00ff_00ff_00ff_00ff
}

#[inline(always)]
fn sum_bytes(word: u64) -> u64 {
    let pairs = (word & 0x00ff_00ff_00ff_00ff) + (word >> 8 & 0x00ff_00ff_00ff_00ff);
    pairs.wrapping_mul(0x0001_0001_0001_0001) >> 48
}

// The arithmetic works on seven bits of each byte, so that nothing carries into the next, and then
// corrects the top bit.
impl Bytes for Swar {
    #[inline(always)]
    fn load(bytes: &[u8; 16]) -> Self {
        let halves = bytes.as_chunks().0;
        Self([u64::from_le_bytes(halves[0]), u64::from_le_bytes(halves[1])])
    }

    #[inline(always)]
    fn splat(byte: u8) -> Self {
        Self([LOW * u64::from(byte); 2])
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self.each(other, |a, b| a & b)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self.each(other, |a, b| a | b)
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        self.each(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.each(other, |a, b| ((a & !TOP) + (b & !TOP)) ^ ((a ^ b) & TOP))
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.each(other, |a, b| ((a | TOP) - (b & !TOP)) ^ (!(a ^ b) & TOP))
    }

    #[inline(always)]
    fn eq(self, other: Self) -> Self {
        self.each(other, |a, b| mask_from_tops(!((((a ^ b) & !TOP) + !TOP) | (a ^ b))))
    }

    #[inline(always)]
    fn gt(self, other: Self) -> Self {
        self.each(other, |a, b| {
            let low_bits_greater = !((b | TOP) - (a & !TOP));
            mask_from_tops(b & !a | !(a ^ b) & low_bits_greater)
        })
    }

    #[inline(always)]
    fn select(self, set: Self, clear: Self) -> Self {
        set.and(self).or(clear.and_not(self))
    }

    #[inline(always)]
    fn swizzle(self, indices: Self) -> Self {
        let bytes = self.to_array();
        let picked = Self(indices.0.map(|word| {
            let byte = |n: usize| u64::from(bytes[(word >> (8 * n)) as usize % 16]) << (8 * n);
            (0..8).fold(0, |picked, n| picked | byte(n))
        }));
        picked.each(indices, |picked, index| picked & !mask_from_tops(index))
    }

    #[inline(always)]
    fn zip(self, other: Self) -> [Self; 2] {
        array::from_fn(|half| {
            let (a, b) = (self.0[half], other.0[half]);
            Self([spread(a) | spread(b) << 8, spread(a >> 32) | spread(b >> 32) << 8])
        })
    }
}

impl Lanes for Swar {
    #[inline(always)]
    fn to_array(self) -> [u8; 16] {
        (u128::from(self.0[0]) | u128::from(self.0[1]) << 64).to_le_bytes()
    }

    #[inline(always)]
    fn bits(self) -> u32 {
        let gather = |word: u64| ((word & LOW).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32;
        gather(self.0[0]) | gather(self.0[1]) << 8
    }

    #[inline(always)]
    fn sum_halves(low: Self, high: Self) -> [u64; 2] {
        low.each(high, |low, high| sum_bytes(low) + (sum_bytes(high) << 8)).0
    }
}
