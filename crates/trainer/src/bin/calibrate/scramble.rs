//! Formations as other players leave them.

use engine::{Board, Tile};
use solver::internals::Moves;
use trainer::sampler::Dealer;

/// The board with some of its tiles swapped, a chain of smaller ones laid on from the smallest, and
/// some spawns. It is as if someone with habits of their own had played on from it.
pub fn scrambled<M: Moves>(dealer: &mut Dealer, moves: &M, board: M::Board) -> M::Board {
    let mut board = moves.board(&board);
    let mut tiles: Vec<_> = board.tiles().filter(|&(_, tile)| tile > Tile::FOUR).collect();
    tiles.sort_by_key(|&(_, tile)| tile);
    let Some(&(mut at, smallest)) = tiles.first() else { return moves.adopt(&board) };
    let with = |board: Board, at, tile| board.with_tile(at, tile).expect("it is on the board");
    for _ in 0..dealer.below(3) {
        let n = dealer.below(tiles.len());
        if let [(a, first), (b, second), ..] = &mut tiles[n..] {
            (*first, *second) = (*second, *first);
            board = with(with(board, *a, *first), *b, *second);
        }
    }
    // Half of the chains have no gap, so that the goal is near and their order decides it.
    let (has_gaps, least) =
        (dealer.below(2) == 0, 1 + dealer.below(smallest.exponent().into()) as u8);
    let chain = (least..smallest.exponent()).rev().filter(|_| !has_gaps || dealer.below(4) > 0);
    for exponent in chain.collect::<Vec<_>>() {
        let next: Vec<_> = board.empty_cells().filter(|it| it.is_adjacent(at)).collect();
        if board.empty_cells().len() > 1 {
            at = match next.get(dealer.below(next.len())) {
                Some(&next) if dealer.below(8) > 0 => next,
                _ => dealer.beside(&board, at),
            };
            board = with(board, at, Tile::from_exponent(exponent).expect("it is small enough"));
        }
    }
    let spawns = dealer.below(board.empty_cells().len());
    (0..spawns).fold(moves.adopt(&board), |board, _| dealer.spawn(moves, &board))
}
