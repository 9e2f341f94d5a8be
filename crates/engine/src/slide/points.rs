//! Computes the points that merges score.

use crate::simd::Lanes;

pub const FAST_PATH_LIMIT: u8 = 15;

/// The points in each half of a vector that has the exponent of each pair that merged, and 0s.
#[inline(always)]
pub fn points<V: Lanes>(merged: V) -> [u64; 2] {
    let limit = V::splat(FAST_PATH_LIMIT);
    if merged.gt(limit).bits() == 0 {
        return fast_points(merged);
    }
    // Inlined although it is rare: a call would make every caller save its registers.
    let (mut rest, mut totals) = (merged, [0; 2]);
    for shift in (0..60).step_by(FAST_PATH_LIMIT.into()) {
        let beyond = rest.gt(limit);
        let [first, second] = fast_points(rest.and_not(beyond));
        totals = [totals[0] + (first << shift), totals[1] + (second << shift)];
        rest = rest.sub(limit).and(beyond);
        if beyond.bits() == 0 {
            break;
        }
    }
    totals
}

/// [`points`] for exponents up to [`FAST_PATH_LIMIT`].
#[inline(always)]
pub fn fast_points<V: Lanes>(merged: V) -> [u64; 2] {
    // The two bytes of 2^exponent, and nothing where there was no merge.
    const LOW: [u8; 16] = [0, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
    const HIGH: [u8; 16] = [0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128];
    let [first, second] =
        V::sum_halves(V::load(&LOW).swizzle(merged), V::load(&HIGH).swizzle(merged));
    [2 * first, 2 * second]
}
