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

/// A move is legal if any tile can enter the cell beside it.
#[cold]
pub(crate) fn legal(board: &Board) -> MoveMask {
    let can_enter = |from, to| is_tile(from) & ((to == 0) | can_merge(from, to));
    let [mut up, mut down, mut left, mut right] = [false; 4];
    for row in board.exponent_rows() {
        for (&a, &b) in row.iter().zip(&row[1..]) {
            (left, right) = (left | can_enter(b, a), right | can_enter(a, b));
        }
    }
    for (upper, lower) in board.exponent_rows().zip(board.exponent_rows().skip(1)) {
        for (&a, &b) in upper.iter().zip(lower) {
            (up, down) = (up | can_enter(b, a), down | can_enter(a, b));
        }
    }
    MoveMask::from_flags([up, down, left, right])
}

fn is_tile(exponent: u8) -> bool {
    (exponent != 0) & (exponent != Board::WALL)
}

fn can_merge(exponent: u8, other: u8) -> bool {
    (exponent == other) & (exponent < Tile::MAX.exponent())
}

/// One slide of a whole board.
#[derive(Clone, Debug)]
pub(crate) struct Pass {
    after: Board,
    /// A cell's bit is set where a merge made a tile. Cells are given by their index in the grid.
    merged: u64,
    destinations: [u8; 64],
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
        let after = self.after;
        let cells = SetBits(self.merged).map(move |index| Cell::at(index, after.size().stride()));
        cells.filter_map(move |at| Some(Merge { at, tile: after.get(at)? }))
    }

    /// Where the tile in `from` went.
    pub fn destination(&self, from: Cell) -> Cell {
        let size = self.after.size();
        Cell::at(self.destinations[size.index(from)].into(), size.stride())
    }

    #[inline(always)]
    fn new(board: &Board, direction: Direction) -> Self {
        let size = board.size();
        let [rows, columns] = [(size.height(), size.stride()), (size.width(), 1)];
        let ((lines, across), (length, along)) =
            if direction.is_horizontal() { (rows, columns) } else { (columns, rows) };
        let mut pass = Self { after: *board, merged: 0, destinations: [0; 64] };
        for first in (0..lines).map(|line| line * across) {
            match direction.is_reversed() {
                true => pass.slide_line(length, |nth| first + along * (length - 1 - nth)),
                false => pass.slide_line(length, |nth| first + along * nth),
            }
        }
        pass
    }

    /// `index(0)` is the cell at the edge that the tiles move towards.
    #[inline(always)]
    fn slide_line(&mut self, length: usize, index: impl Fn(usize) -> usize) {
        let (grid, mut placed) = (&mut self.after.grid.0, 0);
        // The last tile placed, unless a merge made it: those do not merge again.
        let mut may_merge = 0;
        for nth in 0..length {
            let from = index(nth);
            match grid[from] {
                0 => {}
                Board::WALL => (placed, may_merge) = (nth + 1, 0),
                exponent => {
                    let merges = can_merge(exponent, may_merge);
                    placed += usize::from(!merges);
                    may_merge = if merges { 0 } else { exponent };
                    let to = index(placed - 1);
                    grid[from] = 0;
                    grid[to] = exponent + u8::from(merges);
                    self.merged |= u64::from(merges) << to;
                    self.destinations[from] = to as u8;
                }
            }
        }
    }
}
