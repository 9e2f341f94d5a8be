//! The large tiles of a formation, which stay where they are while the rest is played out.

use engine::{Board4, Cell};

use crate::moves::set_bits;

/// The free tiles may add up to this much more than the tile that they are to make.
const MAX_SPARE: u32 = 64;
/// A smaller tile is made within a search.
const MIN_TARGET: u8 = 3;
/// With a larger one, only walls that no game reaches have few enough boards.
const MAX_TARGET: u8 = 11;

/// Different tiles on 4x4. The aim is to make a second of the smallest, next to the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wall {
    tiles: Board4,
    /// A byte mask of its cells.
    mask: u128,
    /// The cell of the smallest tile.
    smallest: usize,
    /// A bit for each free cell next to the smallest tile.
    target_cells: u64,
}

/// Why tiles were not accepted as the wall (the fixed large tiles) of an endgame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WallError {
    /// Equal tiles might merge.
    #[error("a wall's tiles must all be different")]
    EqualTiles,
    /// There is no tile, or the smallest is out of range.
    #[error("a wall's smallest tile must be from {} to {}", 1 << MIN_TARGET, 1 << MAX_TARGET)]
    Smallest,
    /// No tile could ever join the smallest.
    #[error("a wall's smallest tile must be next to an empty cell")]
    Enclosed,
    /// It leaves too many boards to solve.
    #[error("this wall leaves too many boards: give it more tiles, or a smaller smallest one")]
    TooManyBoards,
}

impl Wall {
    /// The wall of every tile on a board.
    ///
    /// # Errors
    /// When they are not a wall.
    pub fn new(tiles: Board4) -> Result<Self, WallError> {
        let cells = tiles.exponents();
        let filled = || (0..16).filter(|&at| cells[at] > 0);
        let smallest = (filled().min_by_key(|&at| cells[at]))
            .filter(|&at| (MIN_TARGET..=MAX_TARGET).contains(&cells[at]))
            .ok_or(WallError::Smallest)?;
        let cell = |at: usize| Cell { row: at / 4, col: at % 4 };
        let touches = |at| cell(at).is_adjacent(cell(smallest));
        let target_cells =
            (0..16).filter(|&at| cells[at] == 0 && touches(at)).map(|at| 1 << at).sum();
        let mask = u128::from_le_bytes(cells.map(|exponent| if exponent > 0 { 0xff } else { 0 }));
        let wall = Self { tiles, mask, smallest, target_cells };
        match target_cells {
            0 => Err(WallError::Enclosed),
            _ if !wall.is_shape_of(&tiles) => Err(WallError::EqualTiles),
            _ => Ok(wall),
        }
    }

    /// The board that has the wall alone.
    pub fn tiles(&self) -> Board4 {
        self.tiles
    }

    /// The exponent of the tile to make.
    pub fn target(&self) -> u8 {
        self.tiles.exponents()[self.smallest]
    }

    /// A game counts as lost once its free tiles add up to more. They never make twice the target,
    /// so they can merge with no tile of the wall but the smallest.
    pub fn max_free_sum(&self) -> u32 {
        (1 << self.target()) + MAX_SPARE.min((1 << self.target()) - 2)
    }

    /// The cells outside the wall, in row order.
    pub fn free_cells(&self) -> impl Iterator<Item = usize> + use<> {
        let cells = self.tiles.exponents();
        (0..16).filter(move |&at| cells[at] == 0)
    }

    /// Whether a board has different tiles in the wall's cells, and no more in its free cells than
    /// a table allows. They must be larger than the target, except in the cell of the wall's
    /// smallest. The free tiles then play just as they do beside this wall.
    pub(super) fn is_shape_of(&self, board: &Board4) -> bool {
        let walled = (bits(board) & self.mask).to_le_bytes();
        let free = (bits(board) & !self.mask).to_le_bytes();
        let kinds = walled.iter().fold(0_u64, |kinds, &exponent| kinds | 1 << exponent);
        let least = self.target() + u8::from(walled[self.smallest] != self.target());
        (kinds >> least).count_ones() == self.mask.count_ones() / 8
            && free.iter().map(|&exponent| 1_u64 << exponent & !1).sum::<u64>()
                <= self.max_free_sum().into()
    }

    /// Whether a board has exactly these tiles, and with the target they add up to its goal.
    pub(super) fn leads_to_goal(&self, board: &Board4) -> bool {
        let values = self.tiles.exponents().map(|exponent| 1_u64 << exponent & !1);
        let (sum, top) = (values.iter().sum::<u64>(), values.into_iter().fold(0, u64::max));
        self.is_intact(&self.tiles, board) && sum + (1 << self.target()) == 2 * top
    }

    /// Whether the wall's cells hold the same on both boards.
    pub fn is_intact(&self, before: &Board4, after: &Board4) -> bool {
        (bits(before) ^ bits(after)) & self.mask == 0
    }

    /// The chance after each of `Direction::ALL`, or `None` if it is blocked or shifts the wall.
    /// `chance` gives it for a slide that leaves the wall intact. A slide that merges the target
    /// into the wall's smallest tile from a distance, and moves no other, is `certain`.
    #[inline(always)]
    pub fn move_chances<T: Copy>(
        &self,
        board: &Board4,
        certain: T,
        mut chance: impl FnMut(&Board4) -> T,
    ) -> [Option<T>; 4] {
        let merged = bits(board) + (1 << (8 * self.smallest));
        let mut chances = [None; 4];
        // Tables are solved measurably faster with a loop here than with `map`.
        for (slide, slot) in board.slide_all().iter().zip(&mut chances) {
            let Some((after, _)) = slide else { continue };
            if self.is_intact(board, after) {
                *slot = Some(chance(after));
            } else if (merged ^ bits(after)) & self.mask == 0 {
                *slot = Some(certain);
            }
        }
        chances
    }

    /// Whether the target is next to the wall's smallest tile, ready to merge with it.
    pub fn has_adjacent_target(&self, board: &Board4) -> bool {
        set_bits(self.target_cells).any(|at| board.exponents()[at] == self.target())
    }
}

fn bits(board: &Board4) -> u128 {
    u128::from_le_bytes(board.exponents())
}
