//! Formations as other players leave them.

use engine::{Board, Tile};
use solver::internals::Moves;
use trainer::sampler::Sampler;

/// The board with some of its tiles swapped, a chain of smaller ones laid on from the smallest, and
/// some spawns. It is as if someone with another style had played on from it.
pub fn scrambled<M: Moves>(sampler: &mut Sampler, moves: &M, board: M::Board) -> M::Board {
    let mut board = moves.to_board(&board);
    let mut tiles: Vec<_> = board.tiles().filter(|&(_, tile)| tile > Tile::FOUR).collect();
    tiles.sort_by_key(|&(_, tile)| tile);
    let Some(&(mut at, smallest)) = tiles.first() else { return moves.to_native(&board) };
    let with = |board: Board, at, tile| board.with_tile(at, tile).expect("it is on the board");
    for _ in 0..sampler.below(3) {
        let n = sampler.below(tiles.len());
        if let [(a, first), (b, second), ..] = &mut tiles[n..] {
            (*first, *second) = (*second, *first);
            board = with(with(board, *a, *first), *b, *second);
        }
    }
    // Half of the chains have no gap, so that the goal is near and their order decides it.
    let (has_gaps, least) =
        (sampler.below(2) == 0, 1 + sampler.below(smallest.exponent().into()) as u8);
    let chain = (least..smallest.exponent()).rev().filter(|_| !has_gaps || sampler.below(4) > 0);
    for exponent in chain.collect::<Vec<_>>() {
        let next: Vec<_> = board.empty_cells().filter(|it| it.is_adjacent(at)).collect();
        if board.empty_cells().len() > 1 {
            at = match next.get(sampler.below(next.len())) {
                Some(&next) if sampler.below(8) > 0 => next,
                _ => sampler.adjacent_cell(&board, at),
            };
            board = with(board, at, Tile::from_exponent(exponent).expect("it is small enough"));
        }
    }
    let spawns = sampler.below(board.empty_cells().len());
    (0..spawns).fold(moves.to_native(&board), |board, _| sampler.spawn(moves, &board))
}
