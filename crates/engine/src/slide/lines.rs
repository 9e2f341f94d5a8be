//! The merge rule with a line in each lane.

use super::rows::can_merge;
use super::simd::Vector;
use fearless_simd::prelude::*;

/// Slides lines of `N` cells, in which `cells[0]` holds every line's cell at the wall.
///
/// Returns, for each cell but the last, the exponent of the two tiles that merged there, or 0. Without
/// `may_have_max`, the caller knows that no cell holds the largest tile, which never merges.
#[inline(always)]
pub fn slide_lines<S: Simd, V: Vector<S>, const N: usize>(
    cells: &mut [V; N],
    may_have_max: bool,
) -> [V; N] {
    // Going towards the wall, what lies beyond a cell has no gaps, so one step closes each.
    for gap in (0..N - 1).rev() {
        close_gap(cells, gap, cells[gap].simd_eq(0));
    }
    let mut merged = *cells;
    for at in 0..N - 1 {
        // Two empty cells may count as a pair, since all beyond them is empty too.
        let pairs = cells[at].simd_eq(cells[at + 1]);
        let pairs = if may_have_max { pairs & can_merge(cells[at]) } else { pairs };
        merged[at] = cells[at] & pairs.to_vector();
        cells[at] -= if may_have_max { pairs } else { merged[at].simd_gt(0) }.to_vector();
        close_gap(cells, at + 1, pairs);
    }
    merged
}

/// In the lines that `mask` picks, drops the cell at `gap` and moves up those beyond it.
#[inline(always)]
fn close_gap<S: Simd, V: Vector<S>, const N: usize>(cells: &mut [V; N], gap: usize, mask: V::Mask) {
    for at in gap..N - 1 {
        cells[at] = Select::<V>::select(mask, cells[at + 1], cells[at]);
    }
    cells[N - 1] &= !mask.to_vector();
}
