//! Where a new tile hurts most, by a short minimax search.

use crate::{Board, Cell, Direction, Rules, Tile};

/// With at most this many empty cells, the search can afford a second move.
const CROWDED: usize = 4;
/// What a tile adds to the clutter just by filling a cell.
const ANY_TILE: u32 = 20;
/// The clutter of a lost game. A sooner loss counts for more.
const LOST: u32 = 1 << 24;

/// `None` on a full board.
#[cold]
pub(crate) fn worst_cell(rules: Rules, board: &Board, tile: Tile) -> Option<Cell> {
    let moves = if board.empty_cells().len() <= CROWDED { 2 } else { 1 };
    board.empty_cells().max_by_key(|&at| after_best_reply(rules, *board, at, tile, moves))
}

/// The least clutter that the player can be sure of, this many moves after a spawn.
fn after_best_reply(rules: Rules, mut board: Board, at: Cell, tile: Tile, moves: u32) -> u32 {
    board.put(at, Some(tile));
    let after_slide = |(after, _): (Board, u64)| {
        let after_spawn = |at| after_best_reply(rules, after, at, Tile::TWO, moves - 1);
        if moves == 1 { Some(clutter(&after)) } else { after.empty_cells().map(after_spawn).max() }
    };
    let slides = Direction::ALL.into_iter().filter_map(|to| rules.slide(&board, to));
    slides.filter_map(after_slide).min().unwrap_or(LOST * moves)
}

/// Each tile adds to it, and so does each step between neighbours, in squared exponents.
fn clutter(board: &Board) -> u32 {
    let step = |a: u8, b: u8| {
        if (a | b) < Board::WALL { u32::from(a).pow(2).abs_diff(u32::from(b).pow(2)) } else { 0 }
    };
    let (mut total, mut above) = (0, None);
    for row in board.exponent_rows() {
        let neighbours =
            row.iter().zip(above.replace(row).unwrap_or(row)).chain(row.iter().zip(&row[1..]));
        total += neighbours.map(|(&a, &b)| step(a, b)).sum::<u32>();
        total += ANY_TILE * row.iter().filter(|&&it| it > 0).count() as u32;
    }
    total
}
