use std::str::FromStr;

use crate::{Cell, Tile};

/// A board's width and height, each from 2 to 8. Written width first: `5x3`.
#[derive(
    Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Debug, derive_more::Display,
)]
#[debug("Size({self})")]
#[display("{}", format!("{width}x{height}"))]
pub struct Size {
    width: u8,
    height: u8,
}

/// Why something is not a [`Size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// A side is shorter than 2 or longer than 8.
    #[error("a board is 2 to 8 cells wide and 2 to 8 high, not {width}x{height}")]
    OutOfRange {
        /// The width asked for.
        width: usize,
        /// The height asked for.
        height: usize,
    },
    /// The text is neither `WxH` nor `N`.
    #[error("write a size as width x height, like 5x3, or as one number for a square")]
    Malformed,
}

impl Size {
    /// The shortest side.
    pub const MIN_SIDE: usize = 2;
    /// The longest side.
    pub const MAX_SIDE: usize = 8;
    /// 4x4, the default.
    pub const CLASSIC: Self = Self { width: 4, height: 4 };

    /// A size of `width` columns and `height` rows.
    ///
    /// # Errors
    /// When a side is not from 2 to 8.
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        let sides = Self::MIN_SIDE..=Self::MAX_SIDE;
        if sides.contains(&width) && sides.contains(&height) {
            Ok(Self { width: width as u8, height: height as u8 })
        } else {
            Err(SizeError::OutOfRange { width, height })
        }
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.width() * self.height()
    }

    /// The most walls that a new game can have. They leave room for two tiles and a move.
    pub const fn max_walls(self) -> usize {
        self.area() - 3
    }

    /// Whether a board of this size has that cell.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.height() && cell.col < self.width()
    }

    /// The number of the board's edges that a cell is on: 2 in a corner, and 0 in the middle.
    pub const fn edges_at(self, Cell { row, col }: Cell) -> usize {
        (row == 0 || row == self.height() - 1) as usize
            + (col == 0 || col == self.width() - 1) as usize
    }

    /// Every cell, in row order.
    pub fn cells(self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        (0..self.area()).map(move |index| Cell::at(index, self.width()))
    }

    /// Whether a corner has this tile, on the board whose cells `get` reads.
    #[inline]
    pub(crate) fn is_in_corner(self, tile: Tile, get: impl Fn(Cell) -> Option<Tile>) -> bool {
        let (bottom, right) = (self.height() - 1, self.width() - 1);
        let has = |row, col| get(Cell { row, col }) == Some(tile);
        has(0, 0) | has(0, right) | has(bottom, 0) | has(bottom, right)
    }

    pub(crate) const fn fits_4x4(self) -> bool {
        self.width <= 4 && self.height <= 4
    }

    pub(crate) const fn transposed(self) -> Self {
        Self { width: self.height, height: self.width }
    }

    /// From one row of a board's grid to the next. A board up to 4x4 fills only one vector.
    pub(crate) const fn stride(self) -> usize {
        if self.fits_4x4() { 4 } else { 8 }
    }

    /// Where a cell is in a board's grid.
    pub(crate) const fn index(self, at: Cell) -> usize {
        self.stride() * at.row + at.col
    }

    /// The bit of each cell's [index](Self::index) is set.
    #[inline]
    pub(crate) const fn mask(self) -> u64 {
        let first_column =
            if self.fits_4x4() { 0x1111_1111_1111_1111 } else { 0x0101_0101_0101_0101 };
        (0xff >> (8 - self.width)) * (first_column >> (64 - self.stride() * self.height()))
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::CLASSIC
    }
}

/// Reads `5x3`, or `5` for a square.
impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let text: String = text.chars().map(crate::text::normalize_char).collect();
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((&text, &text));
        let side = |text: &str| text.trim().parse().map_err(|_| SizeError::Malformed);
        Self::new(side(width)?, side(height)?)
    }
}
