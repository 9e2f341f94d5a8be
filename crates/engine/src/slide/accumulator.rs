//! The points of a group of games, added up in bytes for as long as they fit.

use fearless_simd::i8x64;
use fearless_simd::prelude::*;

use super::group::GROUP;
use super::simd::Vector;

/// For each exponent below 16, the three digits of 2^(exponent - 1) in base 32.
const DIGITS: [[u8; 16]; 3] = [
    [0, 1, 2, 4, 8, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16],
];
/// A digit is at most 16, so a byte holds the sum of this many.
const MAX_MERGES: usize = 15;

pub struct PointsAccumulator<'a, S: Simd> {
    points: &'a mut [u64; GROUP],
    digits: [i8x64<S>; 3],
    /// The most merges that a game can have in the digits.
    merges: usize,
}

impl<'a, S: Simd> PointsAccumulator<'a, S> {
    #[inline(always)]
    pub fn new(simd: S, points: &'a mut [u64; GROUP]) -> Self {
        points.fill(0);
        Self { points, digits: [i8x64::splat(simd, 0); 3], merges: 0 }
    }

    /// Adds the merges of a line of each game, and says whether there were any.
    #[inline(always)]
    pub fn add<const SIDE: usize>(&mut self, merged: [i8x64<S>; SIDE]) -> bool {
        if self.merges + SIDE / 2 > MAX_MERGES {
            self.flush();
        }
        self.merges += SIDE / 2;
        // A line that merges at its last step merges nowhere else.
        let mut merged = merged;
        merged[0] |= merged[SIDE - 2];
        let mut all = merged[0];
        for &merged in &merged[1..SIDE - 2] {
            all |= merged;
        }
        let is_beyond_the_digits = all.simd_gt(15).any_true();
        for &merged in &merged[..SIDE - 2] {
            if is_beyond_the_digits {
                let exponents = self.points.iter_mut().zip(merged.to_array());
                exponents.for_each(|(points, exponent)| *points += 2 << exponent & !2);
            } else {
                for (sum, digit) in self.digits.iter_mut().zip(DIGITS) {
                    *sum +=
                        i8x64::repeat(all.simd, digit).swizzle_dyn_within_blocks(merged.to_bytes());
                }
            }
        }
        all.simd_gt(0).any_true()
    }

    /// Moves the digits to the points. It has to be the last call.
    #[inline(always)]
    pub fn flush(&mut self) {
        let [low, middle, high] = self.digits;
        for (game, points) in self.points.iter_mut().enumerate() {
            let digit = |digits: &[i8; GROUP], shift: u32| u32::from(digits[game] as u8) << shift;
            *points += u64::from(digit(&low, 2) + digit(&middle, 7) + digit(&high, 12));
        }
        (self.digits, self.merges) = ([i8x64::splat(low.simd, 0); 3], 0);
    }
}
