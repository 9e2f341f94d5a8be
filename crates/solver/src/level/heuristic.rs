//! The heuristic that a simulated player evaluates boards with.

use std::array;

use engine::{Board4, Symmetry};

/// The weight of each thing that people look at. Integers keep a seed's game the
/// same on every platform.
#[derive(Clone, Copy, Debug)]
pub struct Heuristic {
    /// For each empty cell.
    pub room: i32,
    /// For each pair of equal neighbours.
    pub pairs: i32,
    /// Against each line that both rises and falls, by the smaller of its rise and its fall.
    pub order: i32,
    /// Against the height of every tile, which rewards merges.
    pub merging: i32,
    /// For the height of the largest tile, when it is in a corner.
    pub corner: i32,
}

impl Heuristic {
    /// Higher is better.
    #[inline]
    pub fn evaluate(&self, board: Board4) -> i32 {
        let cells = board.exponents();
        let heights = cells.map(height);
        let mirrored = board.transformed(Symmetry::Transpose).exponents().map(height);
        let [(column_pairs, column_disorder), (row_pairs, row_disorder)] =
            [columns(&heights), columns(&mirrored)];
        let top = cells.into_iter().fold(0, u8::max);
        self.room * board.empty_cells().len() as i32 + self.pairs * (column_pairs + row_pairs)
            - self.order * (column_disorder + row_disorder)
            - self.merging * heights.into_iter().map(i32::from).sum::<i32>()
            + self.corner * i32::from(height(top)) * i32::from(board.has_max_tile_in_corner())
    }
}

/// How large a tile looks. Sixteen bits let a vector hold eight, and no such player makes 2^20.
#[inline]
fn height(exponent: u8) -> i16 {
    let exponent = i16::from(exponent.min(20));
    exponent * exponent * exponent
}

/// The pairs and the disorder of the four columns.
#[inline]
fn columns(heights: &[i16; 16]) -> (i32, i32) {
    let steps: [i16; 12] = array::from_fn(|at| heights[at + 4] - heights[at]);
    let pairs: [i16; 12] = array::from_fn(|at| i16::from((steps[at] == 0) & (heights[at] > 0)));
    let by_column = |all: [i16; 12]| -> [i16; 4] {
        array::from_fn(|col| all[col] + all[col + 4] + all[col + 8])
    };
    let rises = by_column(steps.map(|step| step.max(0)));
    let falls = by_column(steps.map(|step| (-step).max(0)));
    let disorder = (0..4).map(|col| i32::from(rises[col].min(falls[col]))).sum();
    (by_column(pairs).into_iter().sum::<i16>().into(), disorder)
}
