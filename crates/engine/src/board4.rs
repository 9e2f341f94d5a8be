use std::hash::{Hash, Hasher};
use std::{array, fmt};

use crate::cell::{SetBits, empty_bits};
use crate::{Board, BoardError, Cell, Direction, Size, Tile, simd, slide};

/// A 4x4 position in 16 bytes, for search code. It takes every tile up to 2^48.
///
/// ```
/// # use engine::{Board, Board4, Direction, Tile};
/// let board: Board4 = "2 2 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0".parse::<Board>()?.try_into()?;
/// let [up, _down, left, _right] = board.slide_all();
/// assert_eq!(up, None);
///
/// let (after, points) = left.ok_or("blocked")?;
/// assert_eq!(points, 4);
/// for cell in after.empty_cells() {
///     let child = after.with_tile(cell, Tile::TWO)?;
///     assert_eq!(child.empty_cells().len(), 14);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Board4(pub(crate) [u8; 16]);

/// For each cell, a board with all bits set there and none elsewhere.
static ONLY_CELL: [[u8; 16]; 16] = {
    let mut masks = [[0; 16]; 16];
    let mut index = 0;
    while index < 16 {
        masks[index][index] = 0xff;
        index += 1;
    }
    masks
};

impl Board4 {
    /// A board from its exponents in row order: 0 for an empty cell, 1 for a 2, 11 for 2048.
    ///
    /// # Errors
    /// When an exponent is above 48.
    #[inline]
    pub fn from_exponents(exponents: [u8; 16]) -> Result<Self, BoardError> {
        if exponents.iter().fold(0, |max, &e| max.max(e)) <= Tile::MAX.exponent() {
            return Ok(Self(exponents));
        }
        Board::from_exponents(Size::CLASSIC, &exponents)?.try_into()
    }

    /// The exponents in row order. This costs nothing.
    #[inline]
    pub const fn exponents(&self) -> [u8; 16] {
        self.0
    }

    /// The tile in a cell. `None` when the cell is empty or outside the board.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Tile> {
        Tile::in_cell(*self.0.as_chunks::<4>().0.get(cell.row)?.get(cell.col)?)
    }

    /// This board with a tile in `at`, or with that cell emptied when given `None`.
    ///
    /// # Errors
    /// When the board has no such cell.
    #[inline]
    pub fn with_tile(self, at: Cell, tile: impl Into<Option<Tile>>) -> Result<Self, BoardError> {
        if !Size::CLASSIC.contains(at) {
            return Err(BoardError::Outside { at, size: Size::CLASSIC });
        }
        // Writing one byte would stall the slide that reads all sixteen straight afterwards.
        let (mask, exponent) =
            (&ONLY_CELL[4 * at.row + at.col], tile.into().map_or(0, Tile::exponent));
        Ok(Self(array::from_fn(|i| self.0[i] & !mask[i] | exponent & mask[i])))
    }

    /// The cells without a tile, in row order.
    #[inline]
    pub fn empty_cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone + use<> {
        let halves = self.0.as_chunks().0;
        SetBits(empty_bits(halves[0]) | empty_bits(halves[1]) << 8).map(|index| Cell::at(index, 4))
    }

    /// The largest tile. `None` on an empty board.
    #[inline]
    pub fn max_tile(&self) -> Option<Tile> {
        Tile::in_cell(self.0.iter().fold(0, |max, &exponent| max.max(exponent)))
    }

    /// The directions that change the board, in the order of [`Direction::ALL`].
    #[inline]
    pub fn legal_moves(&self) -> impl Iterator<Item = Direction> + Clone + use<> {
        let slides = Direction::ALL.into_iter().zip(self.slide_all());
        slides.filter_map(|(direction, slide)| slide.map(|_| direction))
    }

    /// The board and the points after a classic slide, with no spawn. `None` when it is blocked.
    ///
    /// For two directions or more, [`Self::slide_all`] is faster.
    #[inline]
    pub fn slide(&self, direction: Direction) -> Option<(Self, u64)> {
        simd::run(slide::SlideFour(self, direction))
    }

    /// [`Self::slide`] for each of [`Direction::ALL`], all computed at once.
    #[inline]
    pub fn slide_all(&self) -> [Option<(Self, u64)>; 4] {
        simd::run(slide::SlideFourAll(self))
    }
}

impl TryFrom<Board> for Board4 {
    type Error = BoardError;

    #[inline]
    fn try_from(board: Board) -> Result<Self, BoardError> {
        if board.size() != Size::CLASSIC {
            return Err(BoardError::Not4x4(board.size()));
        }
        Ok(Self(array::from_fn(|i| board.grid.rows()[i / 4][i % 4])))
    }
}

impl From<Board4> for Board {
    #[inline]
    fn from(fast: Board4) -> Self {
        let mut board = Self::empty(Size::CLASSIC);
        for (row, cells) in fast.0.chunks_exact(4).enumerate() {
            board.grid.0[8 * row..][..4].copy_from_slice(cells);
        }
        board
    }
}

impl Hash for Board4 {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u128(u128::from_le_bytes(self.0));
    }
}

/// Prints as [`Board`] does.
impl fmt::Display for Board4 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Board::from(*self).fmt(f)
    }
}

impl fmt::Debug for Board4 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board4({self:#})")
    }
}
