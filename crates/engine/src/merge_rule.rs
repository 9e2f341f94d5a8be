//! The merge rule, written plainly, one tile at a time.
//!
//! It reports which tile went where, and slides the boards that have walls. Others run on the vector
//! code in `slide`, which the tests compare with this.

use crate::cell::SetBits;
use crate::{Board, Cell, Direction, Merge, MoveMask, Tile};

/// The board after a move's slide and its points. `None` when the move is blocked.
#[cold]
pub(crate) fn slide(board: &Board, direction: Direction, chain: bool) -> Option<(Board, u64)> {
    Pass::all(*board, direction, chain).fold(None, |earlier, pass| {
        let points: u64 = pass.merges().map(|merge| merge.tile.value()).sum();
        Some((pass.after, points + earlier.map_or(0, |(_, points)| points)))
    })
}

#[cold]
pub(crate) fn legal(board: &Board) -> MoveMask {
    MoveMask::from_flags(Direction::ALL.map(|to| Pass::new(board, to).after != *board))
}

/// One slide of a whole board.
#[derive(Clone, Debug)]
pub(crate) struct Pass {
    after: Board,
    /// Bit `8 * row + col` is set where a merge made a tile.
    merged: u64,
    destinations: [[(u8, u8); 8]; 8],
}

impl Pass {
    /// The passes of a move that change the board: one at most, unless `chain` is on.
    pub fn all(
        board: Board,
        direction: Direction,
        chain: bool,
    ) -> impl Iterator<Item = Self> + Clone {
        let mut next = Some(board);
        std::iter::from_fn(move || {
            let before = next.take()?;
            let pass = Self::new(&before, direction);
            next = chain.then_some(pass.after);
            (pass.after != before).then_some(pass)
        })
    }

    /// In row order.
    pub fn merges(&self) -> impl Iterator<Item = Merge> + Clone + use<> {
        let (after, cells) = (self.after, SetBits(self.merged).map(|index| Cell::at(index, 8)));
        cells.filter_map(move |at| Some(Merge { at, tile: after.get(at)? }))
    }

    /// Where the tile in `from` went.
    pub fn destination(&self, from: Cell) -> Cell {
        let (row, col) = self.destinations[from.row][from.col];
        Cell { row: row.into(), col: col.into() }
    }

    fn new(board: &Board, direction: Direction) -> Self {
        let size = board.size();
        let (lines, length) = match direction.is_horizontal() {
            true => (size.height(), size.width()),
            false => (size.width(), size.height()),
        };
        let mut pass =
            Self { after: Board::empty(size), merged: 0, destinations: Default::default() };
        for line in 0..lines {
            pass.slide_line(board, length, |from_edge| {
                let along =
                    if direction.is_reversed() { length - 1 - from_edge } else { from_edge };
                match direction.is_horizontal() {
                    true => Cell { row: line, col: along },
                    false => Cell { row: along, col: line },
                }
            });
        }
        pass
    }

    /// `cell(0)` is at the edge that the tiles move towards.
    fn slide_line(&mut self, board: &Board, length: usize, cell: impl Fn(usize) -> Cell) {
        let mut placed = 0;
        // The last tile placed, unless a merge made it: those do not merge again.
        let mut may_merge: Option<Tile> = None;
        for (index, from) in (0..length).map(&cell).enumerate() {
            if board.is_wall(from) {
                self.after.put_wall(from);
                (placed, may_merge) = (index + 1, None);
            }
            let Some(mut tile) = board.get(from) else { continue };
            let merges = may_merge == Some(tile) && tile != Tile::MAX;
            if merges {
                tile = Tile::from_valid_exponent(tile.exponent() + 1);
                may_merge = None;
            } else {
                placed += 1;
                may_merge = Some(tile);
            }
            let to = cell(placed - 1);
            self.after.put(to, Some(tile));
            self.merged |= u64::from(merges) << (8 * to.row + to.col);
            self.destinations[from.row][from.col] = (to.row as u8, to.col as u8);
        }
    }
}
