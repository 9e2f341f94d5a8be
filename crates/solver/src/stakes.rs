//! How much a choice on a board can matter.
//!
//! An evaluation dislikes an untidy board as much among small tiles with room to spare as among
//! large ones with none. But played out, the first kind of slip costs next to nothing.

use engine::{Board, Tile};

/// Everything is at stake once `(tiles + largest exponent) / cells` reaches this.
const FULL_PRESSURE: f32 = 1.25;

/// From 0 to 1. On 4x4 it is about 0.1 at the twentieth move, and 1 with 512 among eleven tiles.
#[inline]
pub fn stakes(board: &Board) -> f32 {
    let cells = board.size().area();
    let top = usize::from(board.max_tile().map_or(0, Tile::exponent));
    let pressure =
        (cells - board.empty_cells().len() + top) as f32 / (FULL_PRESSURE * cells as f32);
    let square = pressure * pressure;
    (square * square).min(1.0)
}
