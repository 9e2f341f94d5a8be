//! The merge rule with a line in each lane.

use crate::Tile;
use crate::simd::Bytes;

/// Slides lines of `N` cells, in which `cells[0]` holds every line's cell at the wall.
///
/// Returns, for each cell, the exponent of the two tiles that merged there, or 0. Without
/// `MAY_HAVE_MAX`, the caller knows that no cell holds [`Tile::MAX`], which never merges.
#[inline(always)]
pub fn slide_lines<V: Bytes, const N: usize, const MAY_HAVE_MAX: bool>(
    cells: &mut [V; N],
) -> [V; N] {
    // Going towards the wall, what lies beyond a cell has no gaps, so one step closes each.
    for gap in (0..N - 1).rev() {
        let empty = cells[gap].is_zero();
        cells[gap] = cells[gap].or(cells[gap + 1].and(empty));
        close_gap(cells, gap + 1, empty);
    }
    let mut merged = [V::splat(0); N];
    for at in 0..N - 1 {
        // Two empty cells may count as a pair, since all beyond them is empty too.
        let mut pairs = cells[at].eq(cells[at + 1]);
        if MAY_HAVE_MAX {
            pairs = pairs.and(can_merge(cells[at]));
        }
        merged[at] = cells[at].and(pairs);
        // A set mask is -1.
        cells[at] = cells[at].sub(if MAY_HAVE_MAX { pairs } else { merged[at].gt(V::splat(0)) });
        close_gap(cells, at + 1, pairs);
    }
    merged
}

/// In the lines that `mask` picks, drops the cell at `gap` and moves up those beyond it.
#[inline(always)]
fn close_gap<V: Bytes, const N: usize>(cells: &mut [V; N], gap: usize, mask: V) {
    for at in gap..N - 1 {
        cells[at] = mask.select(cells[at + 1], cells[at]);
    }
    cells[N - 1] = cells[N - 1].and_not(mask);
}

/// A mask of the cells that hold a tile other than the largest.
#[inline(always)]
pub fn can_merge<V: Bytes>(cells: V) -> V {
    // The offset turns the largest exponent negative, so one comparison checks both ends.
    let offset = V::splat(128 - Tile::MAX.exponent());
    cells.add(offset).gt(offset)
}
