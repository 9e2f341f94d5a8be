//! Boards up to 4x4, in the top left corner of one vector.

use super::lines::can_merge;
use super::points::points;
use super::rows::{NEXT, slide_rows};
use super::vector_board::{SlideResult, VectorBoard};
use crate::board::Grid;
use crate::simd::{Lanes, ZERO as Z};
use crate::{Direction, Size, Tile};

#[derive(Clone, Copy)]
pub struct SmallBoard<V>(pub V);

/// The shuffles that make a move one to the left, and that rotate the board back.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Rotation {
    pub forward: [u8; 16],
    pub inverse: [u8; 16],
}

impl Rotation {
    /// For lines of `length` cells. Any padding stays on the side away from the wall.
    pub const fn new(direction: Direction, length: usize) -> Self {
        let mut rotation = Self { forward: [0; 16], inverse: [0; 16] };
        let mut lane = 0;
        while lane < 16 {
            let (line, step) = (lane / 4, lane % 4);
            let is_flipped = direction.is_reversed() && step < length;
            let along = if is_flipped { length - 1 - step } else { step };
            let cell = if direction.is_horizontal() { 4 * line + along } else { 4 * along + line };
            (rotation.forward[lane], rotation.inverse[cell]) = (cell as u8, lane as u8);
            lane += 1;
        }
        rotation
    }
}

/// The lookup tables for one board size.
#[derive(Clone, Copy)]
struct SizeTables {
    /// By direction.
    rotations: [Rotation; 4],
    /// A mask of its cells.
    inside: [u8; 16],
}

#[inline(always)]
fn size_tables(size: Size) -> &'static SizeTables {
    static TABLES: [SizeTables; 16] = {
        let mut all =
            [SizeTables { rotations: [Rotation::new(Direction::Left, 4); 4], inside: [0; 16] }; 16];
        let mut n = 0;
        while n < 16 * 16 {
            let (tables, width, height) = (&mut all[n / 16], n / 64 + 1, n / 16 % 4 + 1);
            let direction = Direction::ALL[n % 4];
            tables.rotations[n % 4] =
                Rotation::new(direction, if direction.is_horizontal() { width } else { height });
            tables.inside[n % 16] = if n % 4 < width && n % 16 / 4 < height { 0xff } else { 0 };
            n += 1;
        }
        all
    };
    &TABLES[(4 * (size.width() - 1) + size.height() - 1) % 16]
}

impl<V: Lanes> VectorBoard for SmallBoard<V> {
    const STRIDE: usize = 4;

    #[inline(always)]
    fn load(grid: &Grid) -> Self {
        Self(V::load(&grid.0.as_chunks().0[0]))
    }

    #[inline(always)]
    fn store(self, grid: &mut Grid) {
        grid.0.as_chunks_mut().0[0] = self.0.to_array();
    }

    #[inline(always)]
    fn inside(size: Size) -> u64 {
        V::load(&size_tables(size).inside).bits().into()
    }

    #[inline(always)]
    fn zeros(self) -> u64 {
        self.0.is_zero().bits().into()
    }

    #[inline(always)]
    fn pairs(self) -> [u64; 2] {
        const BELOW: [u8; 16] = [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, Z, Z, Z, Z];
        let (cells, can_merge) = (self.0, can_merge(self.0));
        let horizontal = cells.eq(cells.shuffle(&NEXT)).and(can_merge);
        let vertical = cells.eq(cells.shuffle(&BELOW)).and(can_merge);
        [horizontal.bits().into(), vertical.bits().into()]
    }

    #[inline(always)]
    fn differs(self, other: Self) -> bool {
        self.0.eq(other.0).bits() != 0xffff
    }

    #[inline(always)]
    fn pass(self, size: Size, direction: Direction) -> SlideResult<Self> {
        let rotation = &size_tables(size).rotations[direction as usize];
        let (rows, merged, merges) = slide_rows(self.0.shuffle(&rotation.forward));
        let [top, bottom] = points(merged);
        // A spawn waits for this count, and the merges are known sooner than the cells.
        let empty = self.empty_cells(size).count_ones() + merges.bits().count_ones();
        SlideResult { cells: Self(rows.shuffle(&rotation.inverse)), points: top + bottom, empty }
    }

    #[inline(always)]
    fn with_tile(self, size: Size, nth: u32, tile: Tile) -> (Self, usize) {
        // Outside the board, 0 is compared with 0xff.
        let empty = self.0.eq(V::load(&size_tables(size).inside).is_zero());
        // A set mask is -1. The full cells after the chosen one have the same sum as it has.
        let reached = running_sums(empty).eq(V::splat(!nth as u8));
        let cells = self.0.or(reached.and(empty.and(V::splat(tile.exponent()))));
        (Self(cells), reached.bits().trailing_zeros() as usize)
    }
}

/// Each byte plus all those before it. The next move waits for this, so it takes only two rounds.
#[inline(always)]
fn running_sums<V: Lanes>(mut sums: V) -> V {
    const fn later_by(distance: usize) -> [u8; 16] {
        let mut shuffle = [Z; 16];
        let mut lane = distance;
        while lane < 16 {
            shuffle[lane] = (lane - distance) as u8;
            lane += 1;
        }
        shuffle
    }
    for [a, b, c] in &const {
        [[later_by(1), later_by(2), later_by(3)], [later_by(4), later_by(8), later_by(12)]]
    } {
        sums = sums.add(sums.shuffle(a)).add(sums.shuffle(b).add(sums.shuffle(c)));
    }
    sums
}
