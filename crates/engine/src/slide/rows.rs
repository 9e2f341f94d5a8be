//! The merge rule on all the rows of one vector.

use fearless_simd::prelude::*;

use super::simd::{Vector, ZERO};
use crate::Tile;

/// The cells that hold a tile other than the largest.
#[inline(always)]
pub fn can_merge<S: Simd, V: Vector<S>>(cells: V) -> V::Mask {
    // The offset turns the largest exponent negative, so one comparison checks both ends.
    const OFFSET: i8 = (128 - Tile::MAX.exponent()) as i8;
    (cells + OFFSET).simd_gt(OFFSET)
}

/// The shuffle that gives each cell what lies `distance` further along its row.
pub const fn along_rows(side: usize, distance: isize) -> [u8; 16] {
    let (mut shuffle, mut lane) = ([ZERO; 16], 0);
    while lane < 16 {
        if (lane % side).wrapping_add_signed(distance) < side {
            shuffle[lane] = lane.wrapping_add_signed(distance) as u8;
        }
        lane += 1;
    }
    shuffle
}

/// At `n`, the shuffle that copies cell `n` of each row to those beyond it, and clears those before.
const fn onwards<const SIDE: usize>() -> [[u8; 16]; SIDE] {
    let (mut shuffles, mut n) = ([[ZERO; 16]; SIDE], 0);
    while n < 16 * SIDE {
        let (from, lane) = (n / 16, n % 16);
        if lane % SIDE >= from {
            shuffles[from][lane] = (lane - lane % SIDE + from) as u8;
        }
        n += 1;
    }
    shuffles
}

/// Rows of `SIDE` cells after a slide to the left, the exponents of the pairs that merged among 0s,
/// and their number. A game's next move waits for this, so its chain of dependent steps is kept short.
#[inline(always)]
pub fn slide_rows<S: Simd, V: Vector<S>, const SIDE: usize>(mut rows: V) -> (V, V, u32) {
    let [next, previous] = const { [along_rows(SIDE, 1), along_rows(SIDE, -1)] };
    let [same, two_back] = const { [along_rows(SIDE, 0), along_rows(SIDE, -2)] };
    let (onwards, empty) = (const { onwards::<SIDE>() }, rows.simd_eq(0).to_vector());
    // Going towards the wall, what lies beyond a cell has no gaps, so one step closes each. After
    // the first, a step is one shuffle, which sends the gap to the end of its row.
    rows = empty.shuffle(onwards[SIDE - 2]).blend(rows.shuffle(next), rows);
    for gap in (0..SIDE - 2).rev() {
        let closing = V::repeat(rows.token(), next).max(V::repeat(rows.token(), onwards[gap]));
        let indices = empty.shuffle(onwards[gap]).blend(closing, V::repeat(rows.token(), same));
        rows = rows.swizzle_dyn_within_blocks(indices.to_bytes());
    }
    // Of two pairs that share a tile, the one nearer the wall merges. Each round settles two more.
    let pairs = rows.simd_eq(rows.shuffle(next)).to_vector() & can_merge(rows).to_vector();
    let behind = rows.shuffle(previous);
    let (mut merges, mut earlier) = (pairs, behind.simd_eq(rows.shuffle(two_back)).to_vector());
    for _ in 1..SIDE / 2 {
        merges = pairs & !(rows.simd_eq(behind).to_vector() & !earlier);
        earlier = merges.shuffle(two_back);
    }
    let (merged, gaps) = (rows & merges, merges.shuffle(previous));
    rows = (rows - merges) & !gaps;
    // Neighbours cannot both be gaps, so two cells take one step.
    for gap in (1..SIDE / 2).rev().map(|pair| 2 * pair - 1) {
        let beyond = gaps.shuffle(onwards[gap]) | gaps.shuffle(onwards[gap + 1]);
        rows = beyond.blend(rows.shuffle(next), rows);
    }
    (rows, merged, V::Mask::from_vector(merges).to_bitmask().count_ones())
}
