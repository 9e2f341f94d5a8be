use std::array;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use crate::Direction::{Down, Left, Right, Up};
use crate::cell::{SetBits, empty_bits};
use crate::slide::four;
use crate::{
    Board, BoardError, Cell, Direction, MoveMask, ParseBoardError, Rules, Size, Symmetry, Tile,
};

/// A 4x4 position in 16 bytes, for search code. It supports every tile up to 2^48, but no walls.
///
/// ```
/// # use engine::{Board4, Rules};
/// let board: Board4 = "2 2 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0".parse()?;
/// let [up, _down, left, _right] = board.slide_all();
/// assert_eq!(up, None);
///
/// let (after, points) = left.ok_or("blocked")?;
/// assert_eq!(points, 4);
/// for (child, probability) in after.spawns(Rules::default()) {
///     assert!(child.empty_cells().len() == 14 && probability <= 0.06);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(
    Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, derive_more::Debug, derive_more::Display,
)]
#[debug("Board4({self:#})")]
#[display("{}", Board::from(*self))]
pub struct Board4(pub(crate) [u8; 16]);

/// For each cell, a board with all bits set there and none elsewhere.
static CELL_MASKS: [[u8; 16]; 16] = {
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
    pub const fn exponents(&self) -> [u8; 16] {
        self.0
    }

    /// A board from the usual 64-bit bitboard: four bits per exponent, in row order, with the top
    /// left cell in the lowest bits.
    ///
    /// ```
    /// # use engine::Board4;
    /// let board: Board4 = "2 4 0 0 / 8 0 0 0 / 0 0 0 0 / 0 0 0 32768".parse()?;
    /// assert_eq!(Board4::from_packed(0xf000_0000_0003_0021), board);
    /// # Ok::<(), engine::ParseBoardError>(())
    /// ```
    #[inline]
    pub fn from_packed(packed: u64) -> Self {
        Self(array::from_fn(|cell| (packed >> (4 * cell)) as u8 & 15))
    }

    /// The bitboard that [`Self::from_packed`] takes. `None` when a tile is above 32768.
    #[inline]
    pub fn to_packed(self) -> Option<u64> {
        let packed = self.0.iter().rfold(0, |packed, &cell| packed << 4 | u64::from(cell));
        (self.0.iter().fold(0, |any, cell| any | cell) < 16).then_some(packed)
    }

    /// The tile in a cell. `None` when the cell is empty or outside the board.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Tile> {
        Tile::from_cell_byte(*self.0.as_chunks::<4>().0.get(cell.row)?.get(cell.col)?)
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
        Ok(self.with_exponent(at, tile.into().map_or(0, Tile::exponent)))
    }

    #[inline]
    fn with_exponent(self, at: Cell, exponent: u8) -> Self {
        // Writing one byte would stall the slide that reads all sixteen straight afterwards.
        let mask = &CELL_MASKS[4 * at.row + at.col];
        Self(array::from_fn(|i| self.0[i] & !mask[i] | exponent & mask[i]))
    }

    /// Every board that a spawn can produce from this one, with its probability. See
    /// [`Rules::spawns`].
    #[inline]
    pub fn spawns(self, rules: Rules) -> impl Iterator<Item = (Self, f64)> + Clone {
        let spawns = rules.spawns_in(self.empty_cells(), move || self.into());
        spawns.map(move |(spawn, odds)| (self.with_exponent(spawn.at, spawn.tile.exponent()), odds))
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
        Tile::from_cell_byte(self.0.iter().fold(0, |max, &exponent| max.max(exponent)))
    }

    /// The same as [`Board::has_max_tile_in_corner`].
    #[inline]
    pub fn has_max_tile_in_corner(&self) -> bool {
        self.max_tile().is_some_and(|top| Size::CLASSIC.is_in_corner(top, |at| self.get(at)))
    }

    /// The directions that change the board, in the order of [`Direction::ALL`].
    #[inline]
    pub fn legal_moves(&self) -> impl Iterator<Item = Direction> + Clone + use<> {
        self.legal_mask().iter()
    }

    /// The directions that change the board, as a set.
    #[inline]
    pub fn legal_mask(&self) -> MoveMask {
        four::legal(self)
    }

    /// The board after a slide and the points scored, before any spawn and without the `chain`
    /// rule. `None` when the move is blocked.
    ///
    /// For two directions or more, [`Self::slide_all`] is faster.
    #[inline]
    pub fn slide(&self, direction: Direction) -> Option<(Self, u64)> {
        four::slide::<false>(self, || Size::CLASSIC, direction)
    }

    /// [`Self::slide`] for each of [`Direction::ALL`], all computed at once.
    #[inline]
    pub fn slide_all(&self) -> [Option<(Self, u64)>; 4] {
        four::slide_all(&self.0, || Size::CLASSIC, Self)
    }

    /// [`Self::slide_all`] under these rules, including `chain`. If their size is smaller than 4x4,
    /// the board lies in the top left corner, and the other cells must be empty. A size that does
    /// not fit counts as 4x4.
    #[inline]
    pub fn slide_all_with(&self, rules: Rules) -> [Option<(Self, u64)>; 4] {
        let size = if rules.size().fits_4x4() { rules.size() } else { Size::CLASSIC };
        let chained = |direction| four::slide::<true>(self, move || size, direction);
        match rules.chain() {
            true => [chained(Up), chained(Down), chained(Left), chained(Right)],
            false => four::slide_all(&self.0, move || size, Self),
        }
    }

    /// Each legal move, with the board and the points after its slide, from [`Self::slide_all`].
    #[inline]
    pub fn afterstates(&self) -> impl Iterator<Item = (Direction, Self, u64)> + Clone + use<> {
        let slides = Direction::ALL.into_iter().zip(self.slide_all());
        slides.filter_map(|(direction, slide)| {
            slide.map(|(after, points)| (direction, after, points))
        })
    }

    /// Calls `visit` with the [`Self::slide_all`] result of each board, in order.
    ///
    /// ```
    /// # use engine::Board4;
    /// let boards = [0x11, 0x1200_0000].map(Board4::from_packed);
    /// let mut afterstates = Vec::new();
    /// Board4::slide_each(&boards, |slides| afterstates.extend(slides.into_iter().flatten()));
    /// assert_eq!(afterstates.len(), 3 + 3);
    /// ```
    #[inline]
    pub fn slide_each(boards: &[Self], visit: impl FnMut([Option<(Self, u64)>; 4])) {
        four::slide_each(boards, visit);
    }

    /// This board rotated or mirrored.
    #[inline]
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        four::transformed(self, symmetry)
    }

    /// The same as [`Board::canonical`].
    #[inline]
    pub fn canonical(&self) -> (Self, Symmetry) {
        four::canonical(self)
    }
}

impl TryFrom<Board> for Board4 {
    type Error = BoardError;

    #[inline]
    fn try_from(board: Board) -> Result<Self, BoardError> {
        if board.size() != Size::CLASSIC {
            return Err(BoardError::Not4x4(board.size()));
        } else if board.has_walls() {
            return Err(BoardError::Walls);
        }
        Ok(Self(*board.first_vector()))
    }
}

impl From<Board4> for Board {
    #[inline]
    fn from(fast: Board4) -> Self {
        let mut board = Self::empty(Size::CLASSIC);
        board.grid.0[..16].copy_from_slice(&fast.0);
        board
    }
}

impl Hash for Board4 {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u128(u128::from_le_bytes(self.0));
    }
}

/// Parses the same text as [`Board`].
impl FromStr for Board4 {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        let board: Board = text.parse()?;
        board.try_into().map_err(|error| match error {
            BoardError::Walls => ParseBoardError::Walls,
            _ => ParseBoardError::Not4x4(board.size()),
        })
    }
}
