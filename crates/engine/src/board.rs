use std::hash::{Hash, Hasher};

use crate::cell::{SetBits, empty_bits};
use crate::merge_rule;
use crate::plural::pluralize;
use crate::{
    Board4, Cell, Direction, MoveMask, Rules, Size, SizeError, Symmetry, Tile, TileError, slide,
};

/// Exponents at each cell's [index](Size::index), or [`Board::WALL`]. Empty cells, and places outside the board, hold 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(align(16))]
pub(crate) struct Grid(pub [u8; 64]);

impl Grid {
    pub const EMPTY: Self = Self([0; 64]);
}

/// A position of any size: tiles and any walls, with no score, rules or history.
///
/// It can be parsed from text (see [`FromStr`](#impl-FromStr-for-Board)) and printed. It serializes
/// as an array of rows of tile values, with `"#"` for a wall. For search on 4x4,
/// [`Board4`] is faster. Boards sort by size, and then by their cells in row order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, derive_more::Debug)]
#[debug("Board({self:#})")]
pub struct Board {
    size: Size,
    pub(crate) grid: Grid,
    has_walls: bool,
}

/// Why a board could not be built or changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// There are too few or too many rows or columns.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// A cell holds something that is not a tile.
    #[error("cell ({}, {}): {cause}", at.row, at.col)]
    Tile {
        /// The cell.
        at: Cell,
        /// What is wrong with its number.
        cause: TileError,
    },
    /// A row is not as long as the first.
    #[error("row {row} has {}, but row 0 has {expected}", pluralize(*found, "cell"))]
    Ragged {
        /// The row, counted from 0.
        row: usize,
        /// Its length.
        found: usize,
        /// The first row's length.
        expected: usize,
    },
    /// The number of exponents is not the number of cells.
    #[error("a {size} board has {} cells, not {found}", size.area())]
    Length {
        /// The size asked for.
        size: Size,
        /// The number of exponents given.
        found: usize,
    },
    /// The board has no such cell.
    #[error("a {size} board has no cell ({}, {})", at.row, at.col)]
    Outside {
        /// The cell asked for.
        at: Cell,
        /// The board's size.
        size: Size,
    },
    /// Only a 4x4 board can be a [`Board4`].
    #[error("the board is {0}, not 4x4")]
    Not4x4(Size),
    /// A [`Board4`] cannot have walls.
    #[error("the board has walls, which a Board4 cannot hold")]
    Walls,
}

impl Board {
    /// What stands for a wall among a board's exponents. A wall never moves, merges or takes a tile.
    /// It cuts its row and its column, and each piece slides alone.
    pub const WALL: u8 = 64;

    /// A board with no tiles.
    pub const fn empty(size: Size) -> Self {
        Self { grid: Grid::EMPTY, size, has_walls: false }
    }

    /// A board from its exponents in row order: 0 for an empty cell, 1 for a 2, 11 for 2048.
    ///
    /// # Errors
    /// When there is not one exponent for each cell, or one is above 48 and is not [`Self::WALL`].
    pub fn from_exponents(size: Size, exponents: &[u8]) -> Result<Self, BoardError> {
        if exponents.len() != size.area() {
            return Err(BoardError::Length { size, found: exponents.len() });
        }
        let mut board = Self { has_walls: exponents.contains(&Self::WALL), ..Self::empty(size) };
        let is_invalid = |&it: &u8| it > Tile::MAX.exponent() && it != Self::WALL;
        if let Some(index) = exponents.iter().position(is_invalid) {
            let cause = TileError::Exponent(exponents[index]);
            return Err(BoardError::Tile { at: Cell::at(index, size.width()), cause });
        }
        for (row, cells) in board.exponent_rows_mut().zip(exponents.chunks(size.width())) {
            row.copy_from_slice(cells);
        }
        Ok(board)
    }

    /// A board from rows of values, with 0 for an empty cell.
    ///
    /// # Errors
    /// When the rows differ in length, the size is not from 2x2 to 8x8, or a value is not a tile.
    pub fn from_rows<Row: AsRef<[u64]>>(rows: &[Row]) -> Result<Self, BoardError> {
        let expected = rows.first().map_or(0, |row| row.as_ref().len());
        let mut board = Self::empty(Size::new(expected, rows.len())?);
        for (row, values) in rows.iter().map(AsRef::as_ref).enumerate() {
            if values.len() != expected {
                return Err(BoardError::Ragged { row, found: values.len(), expected });
            }
            for (col, &value) in values.iter().enumerate().filter(|&(_, &value)| value != 0) {
                let at = Cell { row, col };
                let tile = Tile::new(value).map_err(|cause| BoardError::Tile { at, cause })?;
                board.put(at, Some(tile));
            }
        }
        Ok(board)
    }

    /// The exponents in row order, as [`Self::from_exponents`] takes them.
    pub fn exponents(&self) -> Vec<u8> {
        self.size.cells().map(|cell| self.byte(cell)).collect()
    }

    /// The exponents a row at a time, with no allocation.
    #[inline]
    pub fn exponent_rows(&self) -> impl ExactSizeIterator<Item = &[u8]> + Clone {
        let rows = self.grid.0.chunks(self.size.stride()).take(self.size.height());
        rows.map(|row| &row[..self.size.width()])
    }

    #[inline]
    pub(crate) fn exponent_rows_mut(&mut self) -> impl Iterator<Item = &mut [u8]> {
        let size = self.size;
        let rows = self.grid.0.chunks_mut(size.stride()).take(size.height());
        rows.map(move |row| &mut row[..size.width()])
    }

    /// An exponent, a wall, or 0 for an empty cell and outside the board.
    fn byte(&self, at: Cell) -> u8 {
        if self.size.contains(at) { self.grid.0[self.size.index(at) % 64] } else { 0 }
    }

    /// The rows of values, as [`Self::from_rows`] takes them. A wall is 0.
    pub fn rows(&self) -> Vec<Vec<u64>> {
        let value = |row, col| self.get(Cell { row, col }).map_or(0, Tile::value);
        let row = |row| (0..self.size.width()).map(|col| value(row, col)).collect();
        (0..self.size.height()).map(row).collect()
    }

    /// The width and height.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The tile in a cell. `None` when the cell is empty, a wall, or outside the board.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Tile> {
        Tile::from_cell_byte(self.byte(cell) & !Self::WALL)
    }

    /// This board with a tile in `at`, or with that cell emptied when given `None`. Either takes the
    /// place of a wall.
    ///
    /// # Errors
    /// When the board has no such cell.
    #[inline]
    pub fn with_tile(
        mut self,
        at: Cell,
        tile: impl Into<Option<Tile>>,
    ) -> Result<Self, BoardError> {
        if !self.size.contains(at) {
            return Err(BoardError::Outside { at, size: self.size });
        }
        self.put(at, tile.into());
        self.has_walls = self.has_walls && self.grid.0.contains(&Self::WALL);
        Ok(self)
    }

    /// This board with a wall in `at`.
    ///
    /// # Errors
    /// When the board has no such cell.
    pub fn with_wall(self, at: Cell) -> Result<Self, BoardError> {
        let mut board = self.with_tile(at, None)?;
        board.put_wall(at);
        Ok(board)
    }

    /// Whether a cell is a wall.
    #[inline]
    pub fn is_wall(&self, at: Cell) -> bool {
        self.byte(at) == Self::WALL
    }

    /// Whether any cell is a wall.
    pub const fn has_walls(&self) -> bool {
        self.has_walls
    }

    /// The cells that are walls, in row order.
    pub fn walls(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let board = *self;
        self.size.cells().filter(move |&at| board.is_wall(at))
    }

    /// Each tile with its cell, in row order.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> + Clone + use<> {
        let board = *self;
        self.size.cells().filter_map(move |cell| Some((cell, board.get(cell)?)))
    }

    /// The cells without a tile or a wall, in row order.
    #[inline]
    pub fn empty_cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone + use<> {
        let (eights, shift) =
            (self.grid.0.as_chunks().0.iter().enumerate(), self.size.stride().ilog2());
        let empty = eights.fold(0, |bits, (n, &cells)| bits | empty_bits(cells) << (8 * n));
        SetBits(empty & self.size.mask()).map(move |index| Cell::at(index, 1 << shift))
    }

    /// The largest tile. `None` on an empty board.
    #[inline]
    pub fn max_tile(&self) -> Option<Tile> {
        Tile::from_cell_byte(self.grid.0.iter().fold(0, |max, byte| max.max(byte & !Self::WALL)))
    }

    /// Whether a corner holds the largest tile, or one that is as large. False on an empty board.
    #[inline]
    pub fn has_max_tile_in_corner(&self) -> bool {
        self.max_tile().is_some_and(|top| self.size.is_in_corner(top, |at| self.get(at)))
    }

    /// The directions that change the board, in the order of [`Direction::ALL`].
    #[inline]
    pub fn legal_moves(&self) -> impl Iterator<Item = Direction> + Clone + use<> {
        self.legal_mask().iter()
    }

    /// The directions that change the board, as a set.
    #[inline]
    pub fn legal_mask(&self) -> MoveMask {
        if self.has_walls {
            return merge_rule::legal(self);
        }
        slide::legal(self)
    }

    /// Whether every move is blocked.
    #[inline]
    pub fn is_stuck(&self) -> bool {
        self.legal_mask().is_empty()
    }

    /// The board after a slide and the points scored, before any spawn. `None` when the move is
    /// blocked. This ignores the `chain` rule: use [`Rules::slide`] for that.
    #[inline]
    pub fn slide(&self, direction: Direction) -> Option<(Self, u64)> {
        Rules::default().slide(self, direction)
    }

    /// [`Self::slide`] for each of [`Direction::ALL`].
    #[inline]
    pub fn slide_all(&self) -> [Option<(Self, u64)>; 4] {
        Rules::default().slide_all(self)
    }

    /// This board rotated or mirrored.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        if let Ok(classic) = Board4::try_from(*self) {
            return classic.transformed(symmetry).into();
        }
        let mut image = Self { size: symmetry.size(self.size), grid: Grid::EMPTY, ..*self };
        for (row, exponents) in self.exponent_rows().enumerate() {
            for (col, &exponent) in exponents.iter().enumerate() {
                let to = symmetry.cell_within(self.size, Cell { row, col });
                image.grid.0[image.size.index(to)] = exponent;
            }
        }
        image
    }

    /// The canonical form of this board, and the first symmetry that produces it.
    ///
    /// The canonical form is the smallest, in sort order, of the [rotations and
    /// reflections](Self::transformed) that keep the board's size. Boards that are symmetric to
    /// each other share it, so it makes a good table key.
    pub fn canonical(&self) -> (Self, Symmetry) {
        let images = Symmetry::keeping(self.size).iter().map(|&it| (self.transformed(it), it));
        images.fold((*self, Symmetry::Identity), Ord::min)
    }

    /// The whole of a board up to 4x4.
    #[inline]
    pub(crate) fn first_vector(&self) -> &[u8; 16] {
        &self.grid.0.as_chunks().0[0]
    }

    /// The caller knows that the board has this cell.
    #[inline]
    pub(crate) fn put(&mut self, at: Cell, tile: Option<Tile>) {
        debug_assert!(self.size.contains(at));
        self.grid.0[self.size.index(at)] = tile.map_or(0, Tile::exponent);
    }

    /// The caller knows that the board has this cell.
    pub(crate) fn put_wall(&mut self, at: Cell) {
        (self.grid.0[self.size.index(at)], self.has_walls) = (Self::WALL, true);
    }
}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.size.hash(state);
        state.write(&self.grid.0[..self.size.stride() * self.size.height()]);
    }
}
