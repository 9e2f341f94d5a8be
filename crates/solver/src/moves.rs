//! Slides and spawns, on whichever kind of board is quickest for the rules.

use std::hash::Hash;

use engine::{Board, Board4, Cell, Rules, Size, Tile};

/// The moves of one set of rules.
pub trait Moves: Copy + Send + Sync {
    /// A position.
    type Board: Copy + Eq + Hash + Send + Sync;
    /// Its exponents, each at [`Self::index`] of its cell.
    type Cells: AsRef<[u8]> + AsMut<[u8]>;
    /// From one row of the cells to the next.
    const STRIDE: usize;

    /// The rules.
    fn rules(&self) -> Rules;

    /// Converts a board that has the size of the rules.
    fn to_native(&self, board: &Board) -> Self::Board;

    /// A board's exponents.
    fn cells(board: &Self::Board) -> Self::Cells;

    /// Converts back to the engine's general board.
    fn to_board(&self, board: &Self::Board) -> Board;

    /// The exponent of a board's largest tile.
    #[inline]
    fn max_exponent(board: &Self::Board) -> u8 {
        Self::cells(board).as_ref().iter().copied().max().unwrap_or(0)
    }

    /// The board after each of `Direction::ALL`, before the spawn.
    fn slides(&self, board: &Self::Board) -> [Option<Self::Board>; 4];

    /// A bit for the [`Self::index`] of each empty cell.
    fn empty_cells(&self, board: &Self::Board) -> u64;

    /// The board with a tile at an empty cell's index.
    fn with_tile(board: &Self::Board, index: usize, tile: Tile) -> Self::Board;

    /// Where a cell is among the cells.
    #[inline]
    fn index(cell: Cell) -> usize {
        cell.row * Self::STRIDE + cell.col
    }

    /// The board after each possible spawn, with its probability.
    #[inline]
    fn spawns(&self, board: &Self::Board) -> impl Iterator<Item = (Self::Board, f32)> {
        let rules = self.rules();
        let cells =
            if rules.evil() { self.evil_cells(board) } else { [self.empty_cells(board); 2] };
        // All the 2s come first. Another order would round the search's sums differently.
        let tiles = rules.spawn_percents().into_iter().zip(cells);
        tiles.filter(|&((_, percent), _)| percent > 0).flat_map(move |((tile, percent), cells)| {
            let probability = percent as f32 / (100.0 * cells.count_ones() as f32);
            set_bits(cells).map(move |at| (Self::with_tile(board, at, tile), probability))
        })
    }

    /// A bit for the cell where the evil spawner would put a 2, and the same for a 4.
    #[cold]
    fn evil_cells(&self, board: &Self::Board) -> [u64; 2] {
        let mut cells = [0; 2];
        for (spawn, _) in self.rules().spawns(&self.to_board(board)) {
            cells[usize::from(spawn.tile == Tile::FOUR)] = 1 << Self::index(spawn.at);
        }
        cells
    }
}

/// The positions of the set bits, from the lowest.
#[inline]
pub fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}

/// Boards up to 4x4, in the top left corner of a [`Board4`], which makes all four slides at once.
#[derive(Clone, Copy, Debug)]
pub struct SmallMoves {
    rules: Rules,
    /// A bit for each cell of the size.
    inside: u64,
}

impl SmallMoves {
    /// `None` if the size does not fit, or there are walls.
    #[inline]
    pub fn new(rules: Rules) -> Option<Self> {
        let (width, height) = (rules.size().width(), rules.size().height());
        let inside = || (((1 << width) - 1) * 0x1111) & ((1 << (4 * height)) - 1);
        (width <= 4 && height <= 4 && rules.walls() == 0).then(|| Self { rules, inside: inside() })
    }
}

impl Moves for SmallMoves {
    type Board = Board4;
    type Cells = [u8; 16];
    const STRIDE: usize = 4;

    #[inline]
    fn rules(&self) -> Rules {
        self.rules
    }

    #[inline]
    fn to_native(&self, board: &Board) -> Board4 {
        (Board4::try_from(*board).or_else(|_| Board4::from_exponents(exponents::<Self, 16>(board))))
            .expect("they are those of a board")
    }

    #[inline]
    fn to_board(&self, board: &Board4) -> Board {
        let size = self.rules.size();
        if size == Size::CLASSIC {
            return (*board).into();
        }
        let mut exponents = [0; 16];
        for (exponent, cell) in exponents.iter_mut().zip(size.cells()) {
            *exponent = board.exponents()[Self::index(cell)];
        }
        Board::from_exponents(size, &exponents[..size.area()]).expect("they are those of a board")
    }

    #[inline]
    fn cells(board: &Board4) -> [u8; 16] {
        board.exponents()
    }

    #[inline]
    fn slides(&self, board: &Board4) -> [Option<Board4>; 4] {
        board.slide_all_with(self.rules).map(|slide| slide.map(|(after, _)| after))
    }

    #[inline]
    fn empty_cells(&self, board: &Board4) -> u64 {
        let cells = board.exponents();
        (0..16).fold(0_u16, |bits, at| bits | u16::from(cells[at] == 0) << at) as u64 & self.inside
    }

    #[inline]
    fn with_tile(board: &Board4, index: usize, tile: Tile) -> Board4 {
        board.with_tile(Cell { row: index / 4 % 4, col: index % 4 }, tile).unwrap_or(*board)
    }
}

/// Boards of any size.
#[derive(Clone, Copy, Debug)]
pub struct LargeMoves(pub Rules);

impl Moves for LargeMoves {
    type Board = Board;
    type Cells = [u8; 64];
    const STRIDE: usize = 8;

    fn rules(&self) -> Rules {
        self.0
    }

    fn to_native(&self, board: &Board) -> Board {
        *board
    }

    fn to_board(&self, board: &Board) -> Board {
        *board
    }

    fn cells(board: &Board) -> [u8; 64] {
        exponents::<Self, 64>(board)
    }

    fn slides(&self, board: &Board) -> [Option<Board>; 4] {
        self.0.slide_all(board).map(|slide| slide.map(|(after, _)| after))
    }

    fn empty_cells(&self, board: &Board) -> u64 {
        board.empty_cells().fold(0, |bits, cell| bits | 1 << Self::index(cell))
    }

    fn with_tile(board: &Board, index: usize, tile: Tile) -> Board {
        board.with_tile(Cell { row: index / 8, col: index % 8 }, tile).unwrap_or(*board)
    }
}

fn exponents<M: Moves, const N: usize>(board: &Board) -> [u8; N] {
    let mut cells = [0; N];
    board.tiles().for_each(|(cell, tile)| cells[M::index(cell)] = tile.exponent());
    cells
}

#[cfg(test)]
mod tests {
    use engine::{Direction, Game};

    use super::*;

    #[test]
    fn small_moves_match_the_engines_slides_and_spawns() {
        let sizes = (2..=4).flat_map(|width| (2..=4).map(move |height| Size::new(width, height)));
        for (size, chain) in sizes.flat_map(|size| [(size.unwrap(), false), (size.unwrap(), true)])
        {
            let rules = Rules::default().with_size(size).with_chain(chain);
            let (small, large) = (SmallMoves::new(rules).unwrap(), LargeMoves(rules));
            for seed in 0..5 {
                let mut game = Game::with_rules(rules, seed);
                for turn in 0..200 {
                    let (board, adopt) = (*game.board(), |board| small.to_native(&board));
                    let slides = large.slides(&board).map(|it| it.map(adopt));
                    assert_eq!(small.slides(&adopt(board)), slides);
                    assert_eq!(small.to_board(&adopt(board)), board);
                    let mut odds: Vec<_> =
                        rules.spawns(&board).map(|(_, odds)| odds as f32).collect();
                    odds.sort_by(|a, b| b.total_cmp(a));
                    assert!(large.spawns(&board).map(|(_, odds)| odds).eq(odds));
                    let spawns = large.spawns(&board).map(|(it, odds)| (adopt(it), odds));
                    assert!(small.spawns(&adopt(board)).eq(spawns));
                    game.apply(Direction::ALL[turn * turn % 7 % 4]);
                    game.apply(Direction::ALL[turn % 4]);
                }
            }
        }
    }
}
