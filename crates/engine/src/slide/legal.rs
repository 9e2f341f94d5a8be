//! Which moves are legal, without making them.

use super::any_size::{bits, empty_cells, load};
use super::lines::can_merge;
use crate::Board;
use crate::simd::{Kernel, Lanes, ZERO as Z};

/// Gives a bit for each of [`Direction::ALL`](crate::Direction::ALL).
#[derive(Clone, Copy)]
pub struct LegalMoves<'a>(pub &'a Board);

impl Kernel for LegalMoves<'_> {
    type Output = u8;

    #[inline(always)]
    fn run<V: Lanes>(self) -> u8 {
        const NEXT_COLUMN: [u8; 16] = [1, 2, 3, 4, 5, 6, 7, Z, 9, 10, 11, 12, 13, 14, 15, Z];
        const SECOND_ROW_UP: [u8; 16] = [8, 9, 10, 11, 12, 13, 14, 15, Z, Z, Z, Z, Z, Z, Z, Z];
        const FIRST_ROW_DOWN: [u8; 16] = [Z, Z, Z, Z, Z, Z, Z, Z, 0, 1, 2, 3, 4, 5, 6, 7];
        const NOT_LAST_COLUMN: u64 = 0x7f7f_7f7f_7f7f_7f7f;

        let (rows, size) = (load::<V>(&self.0.grid), self.0.size());
        let (mut across, mut along) = (rows, rows);
        for (pair, cells) in rows.into_iter().enumerate() {
            let next = if pair < 3 { rows[pair + 1] } else { V::splat(0) };
            let below = cells.shuffle(&SECOND_ROW_UP).or(next.shuffle(&FIRST_ROW_DOWN));
            across[pair] = cells.eq(cells.shuffle(&NEXT_COLUMN)).and(can_merge(cells));
            along[pair] = cells.eq(below).and(can_merge(cells));
        }
        let (merge_across, merge_along) = (bits(across), bits(along));

        let empty = empty_cells(rows, size);
        let full = size.mask() & !empty;
        let up = merge_along | empty & full >> 8;
        let down = merge_along | full & empty >> 8;
        let left = merge_across | empty & full >> 1 & NOT_LAST_COLUMN;
        let right = merge_across | full & empty >> 1 & NOT_LAST_COLUMN;
        let bit = |legal: u64, index: u8| u8::from(legal != 0) << index;
        bit(up, 0) | bit(down, 1) | bit(left, 2) | bit(right, 3)
    }
}
