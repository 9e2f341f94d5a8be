//! Any size, slid as 8x8: the padding is empty, and lies on the side away from the wall.

use super::lines::{can_merge, slide_lines};
use super::points::points;
use super::vector_board::{SlideResult, VectorBoard};
use crate::board::Grid;
use crate::simd::{Lanes, ZERO as Z};
use crate::{Direction, Size, Tile};

/// A grid in four vectors, two rows to each.
type Rows<V> = [V; 4];

#[derive(Clone, Copy)]
pub struct LargeBoard<V>(Rows<V>);

impl<V: Lanes> VectorBoard for LargeBoard<V> {
    const STRIDE: usize = 8;

    #[inline(always)]
    fn load(grid: &Grid) -> Self {
        let pairs = grid.0.as_chunks().0;
        Self([V::load(&pairs[0]), V::load(&pairs[1]), V::load(&pairs[2]), V::load(&pairs[3])])
    }

    #[inline(always)]
    fn store(self, grid: &mut Grid) {
        for (pair, vector) in grid.0.as_chunks_mut().0.iter_mut().zip(self.0) {
            *pair = vector.to_array();
        }
    }

    #[inline(always)]
    fn inside(size: Size) -> u64 {
        size.mask()
    }

    #[inline(always)]
    fn zeros(self) -> u64 {
        let [a, b, c, d] = self.0;
        bits([a.is_zero(), b.is_zero(), c.is_zero(), d.is_zero()])
    }

    #[inline(always)]
    fn pairs(self) -> [u64; 2] {
        const NEXT_COLUMN: [u8; 16] = [1, 2, 3, 4, 5, 6, 7, Z, 9, 10, 11, 12, 13, 14, 15, Z];
        const SECOND_ROW_UP: [u8; 16] = [8, 9, 10, 11, 12, 13, 14, 15, Z, Z, Z, Z, Z, Z, Z, Z];
        const FIRST_ROW_DOWN: [u8; 16] = [Z, Z, Z, Z, Z, Z, Z, Z, 0, 1, 2, 3, 4, 5, 6, 7];
        let (rows, mut horizontal, mut vertical) = (self.0, self.0, self.0);
        for (pair, cells) in rows.into_iter().enumerate() {
            let next = if pair < 3 { rows[pair + 1] } else { V::splat(0) };
            let below = cells.shuffle(&SECOND_ROW_UP).or(next.shuffle(&FIRST_ROW_DOWN));
            horizontal[pair] = cells.eq(cells.shuffle(&NEXT_COLUMN)).and(can_merge(cells));
            vertical[pair] = cells.eq(below).and(can_merge(cells));
        }
        [bits(horizontal), bits(vertical)]
    }

    #[inline(always)]
    fn differs(self, other: Self) -> bool {
        let (a, b) = (self.0, other.0);
        a[0].eq(b[0]).and(a[1].eq(b[1])).and(a[2].eq(b[2])).and(a[3].eq(b[3])).bits() != 0xffff
    }

    #[inline(always)]
    fn pass(self, size: Size, direction: Direction) -> SlideResult<Self> {
        let vertical = V::splat(u8::from(direction.is_horizontal()).wrapping_sub(1));
        let reverse = &REVERSE[[0, size.height(), 0, size.width()][direction as usize]];
        let (rows, points) = slide_left(shuffle_rows(transpose_where(vertical, self.0), reverse));
        let cells = Self(transpose_where(vertical, shuffle_rows(rows, reverse)));
        SlideResult { cells, points, empty: cells.empty_cells(size).count_ones() }
    }

    #[inline(always)]
    fn with_tile(mut self, size: Size, nth: u32, tile: Tile) -> (Self, usize) {
        const LANES: [u8; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
        let number = nth_set_bit(self.empty_cells(size), nth);
        for (first, cells) in [0, 16, 32, 48].into_iter().zip(&mut self.0) {
            let chosen = V::load(&LANES).add(V::splat(first)).eq(V::splat(number as u8));
            *cells = cells.or(chosen.and(V::splat(tile.exponent())));
        }
        (self, number)
    }
}

/// The position of set bit number `nth`, by halving.
#[inline(always)]
fn nth_set_bit(word: u64, mut nth: u32) -> usize {
    let mut position = 0;
    for width in [32, 16, 8, 4, 2, 1] {
        let below = (word >> position & ((1 << width) - 1)).count_ones();
        let beyond = nth >= below;
        nth -= std::hint::select_unpredictable(beyond, below, 0);
        position += std::hint::select_unpredictable(beyond, width, 0);
    }
    position
}

/// Bit `8 * row + col` is set where the mask is.
#[inline(always)]
fn bits<V: Lanes>([a, b, c, d]: Rows<V>) -> u64 {
    u64::from(a.bits() | b.bits() << 16) | u64::from(c.bits() | d.bits() << 16) << 32
}

/// Each round of zips rotates the six bits of a cell's index by one, so three swap row and column.
#[inline(always)]
fn transpose<V: Lanes>(mut rows: Rows<V>) -> Rows<V> {
    for _ in 0..3 {
        let ([a, b], [c, d]) = (rows[0].zip(rows[2]), rows[1].zip(rows[3]));
        rows = [a, b, c, d];
    }
    rows
}

/// At `n`, the shuffle that reverses the first `n` cells of two rows.
static REVERSE: [[u8; 16]; 9] = {
    let mut shuffles = [[0; 16]; 9];
    let mut n = 0;
    while n < 9 * 16 {
        let (length, lane, col) = (n / 16, n % 16, n % 8);
        shuffles[length][lane] =
            (lane - col + if col < length { length - 1 - col } else { col }) as u8;
        n += 1;
    }
    shuffles
};

/// Transposes or not, without a branch: a random player's direction cannot be predicted.
#[inline(always)]
fn transpose_where<V: Lanes>(mask: V, rows: Rows<V>) -> Rows<V> {
    let mut turned = transpose(rows);
    for (turned, row) in turned.iter_mut().zip(rows) {
        *turned = mask.select(*turned, row);
    }
    turned
}

#[inline(always)]
fn shuffle_rows<V: Lanes>([a, b, c, d]: Rows<V>, indices: &[u8; 16]) -> Rows<V> {
    [a.shuffle(indices), b.shuffle(indices), c.shuffle(indices), d.shuffle(indices)]
}

/// One pass to the left.
#[inline(always)]
fn slide_left<V: Lanes>(rows: Rows<V>) -> (Rows<V>, u64) {
    const SECOND_ROW: [u8; 16] = [8, 9, 10, 11, 12, 13, 14, 15, 8, 9, 10, 11, 12, 13, 14, 15];
    // Only the low halves count: they hold one column each.
    let mut cells = [V::splat(0); 8];
    for (pair, columns) in transpose(rows).into_iter().enumerate() {
        (cells[2 * pair], cells[2 * pair + 1]) = (columns, columns.shuffle(&SECOND_ROW));
    }
    let merged = slide_lines::<_, _, true>(&mut cells);
    let mut total = 0;
    let mut pairs = rows;
    for pair in 0..4 {
        let [first, second] = points(merged[pair].zip(merged[pair + 4])[0]);
        total += first + second;
        pairs[pair] = cells[pair].zip(cells[pair + 4])[0];
    }
    // That zip was the first of a transposition's three rounds.
    for _ in 0..2 {
        let ([a, b], [c, d]) = (pairs[0].zip(pairs[2]), pairs[1].zip(pairs[3]));
        pairs = [a, b, c, d];
    }
    (pairs, total)
}
