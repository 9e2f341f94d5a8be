//! The merge rule on the four rows of one vector.

use super::lines::can_merge;
use crate::simd::{Bytes, ZERO as Z};

/// The shuffle that does this to each row.
const fn each_row(indices: [u8; 4]) -> [u8; 16] {
    let mut shuffle = [Z; 16];
    let mut lane = 0;
    while lane < 16 {
        if indices[lane % 4] != Z {
            shuffle[lane] = indices[lane % 4] + lane as u8 / 4 * 4;
        }
        lane += 1;
    }
    shuffle
}

/// Gives each cell what its neighbour to the right has.
pub const NEXT: [u8; 16] = each_row([1, 2, 3, Z]);
const PREVIOUS: [u8; 16] = each_row([Z, 0, 1, 2]);
/// At `n`, copies cell `n` to those beyond it, and clears those before.
const ONWARDS: [[u8; 16]; 3] = [each_row([0; 4]), each_row([Z, 1, 1, 1]), each_row([Z, Z, 2, 2])];

/// The rows after a slide to the left, the exponents of the pairs that merged among 0s, and a mask
/// of those.
#[inline(always)]
pub fn slide_rows<V: Bytes>(mut rows: V) -> (V, V, V) {
    // Going towards the wall, what lies beyond a cell has no gaps, so one step closes each.
    let empty = rows.is_zero();
    for onwards in ONWARDS.iter().rev() {
        rows = empty.shuffle(onwards).select(rows.shuffle(&NEXT), rows);
    }
    // Of two pairs that share a tile, the one nearer the wall merges.
    let pairs = rows.eq(rows.shuffle(&NEXT)).and(can_merge(rows));
    let first_of_a_run = pairs.and_not(pairs.shuffle(&PREVIOUS));
    let merges = pairs.and_not(first_of_a_run.shuffle(&PREVIOUS));
    // A set mask is -1. Only one gap can have a tile beyond it.
    let gaps = merges.shuffle(&PREVIOUS);
    let grown = rows.sub(merges).and_not(gaps);
    let beyond_a_gap = gaps.shuffle(&ONWARDS[1]).or(gaps.shuffle(&ONWARDS[2]));
    (beyond_a_gap.select(grown.shuffle(&NEXT), grown), rows.and(merges), merges)
}
