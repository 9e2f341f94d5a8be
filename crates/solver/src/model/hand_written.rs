//! An evaluation for any size and rules, by how cluttered the board is.

use engine::{Board, Cell, Size, Tile};

use super::Model;
use crate::moves::LargeMoves;

/// The clutter for each cell at which a board's value is one half.
const HALF_VALUE: f32 = 150.0;
/// What a tile adds just by filling a cell.
const ANY_TILE: u32 = 10;

pub struct HandWritten(pub LargeMoves);

impl Model for HandWritten {
    type Moves = LargeMoves;

    fn moves(&self) -> &LargeMoves {
        &self.0
    }

    fn horizon(&self) -> f32 {
        5000.0
    }

    fn evaluate(&self, board: &Board) -> f32 {
        let half = HALF_VALUE * board.size().area() as f32;
        half / (half + clutter(board) as f32)
    }
}

/// Each tile adds its height, the square of its exponent, so that merging pays. Each step in
/// height between neighbours adds too, but only half as much where it leads from one end of its
/// line to the other. So large tiles keep together and to a corner. A wall is as good as an edge.
fn clutter(board: &Board) -> u32 {
    let (columns, rows) = (board.size().width(), board.size().height());
    let mut heights = [[0_u32; Size::MAX_SIDE]; Size::MAX_SIDE];
    let (mut tiles, mut steps, mut slopes) = (0, 0, 0);
    for row in 0..rows {
        for col in 0..columns {
            let exponent = u32::from(board.get(Cell { row, col }).map_or(0, Tile::exponent));
            let height = exponent * exponent;
            heights[row][col] = height;
            tiles += height + ANY_TILE * u32::from(exponent > 0);
            for other in
                [Cell { row, col: col.saturating_sub(1) }, Cell { row: row.saturating_sub(1), col }]
            {
                let is_open = !board.has_walls()
                    || !(board.is_wall(Cell { row, col }) || board.is_wall(other));
                steps += u32::from(is_open) * height.abs_diff(heights[other.row][other.col]);
            }
        }
        slopes += heights[row][0].abs_diff(heights[row][columns - 1]);
    }
    for (top, &bottom) in heights[0].iter().zip(&heights[rows - 1]) {
        slopes += top.abs_diff(bottom);
    }
    (2 * (tiles + steps)).saturating_sub(slopes)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(text: &str) -> u32 {
        clutter(&text.parse().unwrap())
    }

    #[test]
    fn large_tile_is_best_in_a_corner_and_worst_in_the_middle() {
        let boards = ["64 0 0 / 0 0 0 / 0 0 0", "0 64 0 / 0 0 0 / 0 0 0", "0 0 0 / 0 64 0 / 0 0 0"];
        assert!(boards.map(of).is_sorted_by(|a, b| a < b));
    }

    #[test]
    fn order_and_merging_reduce_clutter() {
        assert!(of("32 16 8 / 0 0 0") < of("32 8 16 / 0 0 0"));
        assert!(of("32 0 0 / 0 0 0") < of("16 16 0 / 0 0 0"));
    }

    #[test]
    fn turning_or_mirroring_a_board_changes_nothing() {
        for image in ["8 0 2 / 4 64 16", "16 64 4 / 2 0 8", "2 16 / 0 64 / 8 4"] {
            assert_eq!(of(image), of("2 0 8 / 16 64 4"));
        }
    }
}
