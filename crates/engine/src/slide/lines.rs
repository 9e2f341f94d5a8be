//! The merge rule on sixteen lines at once.

use crate::Tile;
use crate::simd::Lanes;

/// Slides lines of `N` cells, in which `cells[0]` holds every line's cell at the wall.
///
/// Returns, for each cell, the exponent of the two tiles that merged there, or 0.
#[inline(always)]
pub fn slide_lines<V: Lanes, const N: usize>(cells: &mut [V; N]) -> [V; N] {
    // Going towards the wall, what lies beyond a cell has no gaps, so one step closes each.
    for gap in (0..N - 1).rev() {
        let empty = cells[gap].is_zero();
        cells[gap] = cells[gap].or(cells[gap + 1].and(empty));
        close_gap(cells, gap + 1, empty);
    }
    let mut merged = [V::splat(0); N];
    for at in 0..N - 1 {
        let merges = cells[at].eq(cells[at + 1]).and(can_merge(cells[at]));
        merged[at] = cells[at].and(merges);
        // A set mask is -1.
        cells[at] = cells[at].sub(merges);
        close_gap(cells, at + 1, merges);
    }
    merged
}

/// In the lines that `mask` picks, drops the cell at `gap` and moves up those beyond it.
#[inline(always)]
fn close_gap<V: Lanes, const N: usize>(cells: &mut [V; N], gap: usize, mask: V) {
    for at in gap..N - 1 {
        cells[at] = mask.select(cells[at + 1], cells[at]);
    }
    cells[N - 1] = cells[N - 1].without(mask);
}

/// A mask of the cells that hold a tile other than the largest.
#[inline(always)]
pub fn can_merge<V: Lanes>(cells: V) -> V {
    // The offset turns the largest exponent negative, so one comparison checks both ends.
    let offset = V::splat(128 - Tile::MAX.exponent());
    cells.add(offset).gt(offset)
}

/// The points for the merges in each half of a vector that [`slide_lines`] returned.
#[inline(always)]
pub fn points<V: Lanes>(merged: V) -> [u64; 2] {
    // The two bytes of 2^exponent, and nothing where there was no merge.
    const LOW: [u8; 16] = [0, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
    const HIGH: [u8; 16] = [0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128];
    if merged.gt(V::splat(15)).bits() != 0 {
        return points_beyond_the_tables(merged.to_array());
    }
    let [first, second] = V::sum_halves(V::load(&LOW).pick(merged), V::load(&HIGH).pick(merged));
    [2 * first, 2 * second]
}

/// Inlined although it is rare: a call would make every caller save its registers.
#[inline(always)]
fn points_beyond_the_tables(merged: [u8; 16]) -> [u64; 2] {
    let mut points = [0; 2];
    let mut rest = u128::from_le_bytes(merged);
    while rest != 0 {
        let shift = rest.trailing_zeros() / 8 * 8;
        points[shift as usize / 64 % 2] += 2 << (rest >> shift & 63);
        rest &= !(0xff << shift);
    }
    points
}
