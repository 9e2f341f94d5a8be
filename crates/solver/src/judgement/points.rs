//! From the moves that a level's player has still to come, to the points.

use engine::{Board, Tile};

/// What a move adds to the sum of the tiles, and the points that its 4s do not score.
const SUM_PER_MOVE: f64 = 2.2;
const UNSCORED_PER_MOVE: f64 = 0.4;
/// A last board whose tiles add up to `s` took about `s * (log2(s) - DISORDER)` points to make.
const DISORDER: f64 = 3.0;

/// `value` is that of the board's best move.
pub fn points_to_come(board: &Board, value: f64, horizon: f64) -> f64 {
    // Fitted to whole games. A search flatters a poor board, where it finds moves that people miss.
    let moves = 1.7 * horizon * value * value.sqrt();
    let tiles = || board.tiles().map(|(_, tile)| tile);
    let sum = tiles().map(Tile::value).sum::<u64>() as f64;
    let scored: f64 = tiles().map(|it| it.value() as f64 * f64::from(it.exponent() - 1)).sum();
    let typical = |sum: f64| sum * (sum.log2() - DISORDER);
    // Large merges that are due, or have just been made, count only if the game lasts.
    let due = (typical(sum) - scored) * moves / (moves + sum / 8.0);
    let growth = typical(sum + SUM_PER_MOVE * moves) - typical(sum) - UNSCORED_PER_MOVE * moves;
    (growth + due).max(0.0)
}
