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

/// Rows of `SIDE` cells after a slide to the left, and the exponents of the pairs that merged among 0s.
#[inline(always)]
pub fn slide_rows<S: Simd, V: Vector<S>, const SIDE: usize>(mut rows: V) -> (V, V) {
    let [next, previous] = const { [along_rows(SIDE, 1), along_rows(SIDE, -1)] };
    let onwards = const { onwards::<SIDE>() };
    // Going towards the wall, what lies beyond a cell has no gaps, so one step closes each.
    let empty = rows.simd_eq(0).to_vector();
    for gap in (0..SIDE - 1).rev() {
        rows = empty.shuffle(onwards[gap]).blend(rows.shuffle(next), rows);
    }
    // Of two pairs that share a tile, the one nearer the wall merges. Each round settles two more.
    let pairs = rows.simd_eq(rows.shuffle(next)).to_vector() & can_merge(rows).to_vector();
    let (one_back, two_back) = (pairs.shuffle(previous), const { along_rows(SIDE, -2) });
    let mut merges = pairs;
    for _ in 1..SIDE / 2 {
        merges = pairs & !(one_back & !merges.shuffle(two_back));
    }
    let (merged, gaps) = (rows & merges, merges.shuffle(previous));
    rows = (rows - merges) & !gaps;
    // Neighbours cannot both be gaps, so two cells take one step.
    for gap in (1..SIDE / 2).rev().map(|pair| 2 * pair - 1) {
        let beyond = gaps.shuffle(onwards[gap]) | gaps.shuffle(onwards[gap + 1]);
        rows = beyond.blend(rows.shuffle(next), rows);
    }
    (rows, merged)
}
