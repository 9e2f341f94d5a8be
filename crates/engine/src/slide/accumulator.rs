//! The points of a group of games, added up in bytes for as long as they fit.

use super::group::to_bytes;
use crate::simd::Wide;

/// For each exponent below 16, the three digits of 2^(exponent - 1) in base 32.
const DIGITS: [[u8; 16]; 3] = [
    [0, 1, 2, 4, 8, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16],
];
/// A digit is at most 16, so a byte holds the sum of this many.
const MAX_MERGES: usize = 15;

pub struct PointsAccumulator<'a, W> {
    /// One for each lane.
    points: &'a mut [u64],
    digits: [W; 3],
    /// The most merges that a game can have in the digits.
    merges: usize,
}

impl<'a, W: Wide> PointsAccumulator<'a, W> {
    #[inline(always)]
    pub fn new(points: &'a mut [u64]) -> Self {
        points.fill(0);
        Self { points, digits: [W::splat(0); 3], merges: 0 }
    }

    /// Adds the merges of a line of each game, and says whether there were any.
    #[inline(always)]
    pub fn add<const SIDE: usize>(&mut self, mut merged: [W; SIDE]) -> bool {
        if self.merges + SIDE / 2 > MAX_MERGES {
            self.flush();
        }
        self.merges += SIDE / 2;
        // A line that merges at its last step merges nowhere else.
        merged[0] = merged[0].or(merged[SIDE - 2]);
        let mut all = W::splat(0);
        for &merged in &merged[..SIDE - 2] {
            all = all.or(merged);
        }
        let is_beyond_the_digits = all.gt(W::splat(15)).all_bits() != 0;
        for &merged in &merged[..SIDE - 2] {
            if is_beyond_the_digits {
                let exponents = self.points.iter_mut().zip(to_bytes(merged));
                exponents.for_each(|(points, exponent)| *points += 2 << exponent & !2);
            } else {
                for (sum, digit) in self.digits.iter_mut().zip(&DIGITS) {
                    *sum = sum.add(W::load(digit).swizzle(merged));
                }
            }
        }
        all.gt(W::splat(0)).all_bits() != 0
    }

    /// Moves the digits to the points. It has to be the last call.
    #[inline(always)]
    pub fn flush(&mut self) {
        let [low, middle, high] = self.digits;
        let (low, middle, high) = (to_bytes(low), to_bytes(middle), to_bytes(high));
        for (game, points) in self.points.iter_mut().enumerate() {
            let digit = |digits: &[u8], shift: u32| u32::from(digits[game]) << shift;
            *points += u64::from(digit(&low, 2) + digit(&middle, 7) + digit(&high, 12));
        }
        (self.digits, self.merges) = ([W::splat(0); 3], 0);
    }
}
