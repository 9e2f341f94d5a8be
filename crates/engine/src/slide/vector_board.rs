//! A board of any size, held in vectors.

use crate::board::Grid;
use crate::{Direction, MoveMask, Size, Tile};

/// The result of a slide, even a blocked one.
#[derive(Clone, Copy)]
pub(crate) struct SlideResult<C> {
    pub cells: C,
    pub points: u64,
    /// How many cells are empty.
    pub empty: u32,
}

/// A cell's number is `STRIDE * row + col`. So is its bit in a set of cells.
pub(crate) trait VectorBoard: Copy {
    const STRIDE: usize;

    fn load(grid: &Grid) -> Self;
    /// The grid is that of a board of the same size.
    fn store(self, grid: &mut Grid);

    /// The cells that a board of this size has.
    fn inside(size: Size) -> u64;
    /// The cells that are empty or outside the board.
    fn zeros(self) -> u64;
    /// The cells that can merge with the one to their right, and with the one below.
    fn pairs(self) -> [u64; 2];
    fn differs(self, other: Self) -> bool;

    /// One classic slide.
    fn pass(self, size: Size, direction: Direction) -> SlideResult<Self>;
    /// The cells with a tile in the `nth` of the empty ones, and the number of that cell.
    fn with_tile(self, size: Size, nth: u32, tile: Tile) -> (Self, usize);

    #[inline(always)]
    fn slide<const CHAIN: bool>(self, size: Size, direction: Direction) -> SlideResult<Self> {
        let (mut cells, mut total) = (self, 0);
        loop {
            let SlideResult { cells: after, points, empty } = cells.pass(size, direction);
            (cells, total) = (after, total + points);
            // A pass leaves no gaps, so after one without a merge there is nothing left to do.
            if !CHAIN || points == 0 {
                return SlideResult { cells, points: total, empty };
            }
        }
    }

    #[inline(always)]
    fn empty_cells(self, size: Size) -> u64 {
        self.zeros() & Self::inside(size)
    }

    #[inline(always)]
    fn legal(self, size: Size) -> MoveMask {
        let first_column = u64::MAX / ((1 << Self::STRIDE) - 1);
        let empty = self.empty_cells(size);
        let (full, [horizontal, vertical]) = (Self::inside(size) ^ empty, self.pairs());
        let up = vertical | empty & full >> Self::STRIDE;
        let down = vertical | full & empty >> Self::STRIDE;
        let left = horizontal | empty & (full & !first_column) >> 1;
        let right = horizontal | full & (empty & !first_column) >> 1;
        MoveMask::from_flags([up != 0, down != 0, left != 0, right != 0])
    }
}
