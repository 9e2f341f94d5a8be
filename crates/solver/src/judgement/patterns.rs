//! Patterns in one board: corners, lines, pairs and neighbours.

use std::cmp::Reverse;

use engine::{Board, Cell, Direction, Size, Tile};

/// Among smaller tiles, it matters little where the largest is, or which are merged.
pub fn is_large(tile: &Tile) -> bool {
    tile.value() >= 16
}

fn neighbours(size: Size, at: Cell) -> impl Iterator<Item = Cell> {
    size.cells().filter(move |other| other.is_adjacent(at))
}

pub fn cells_of(board: &Board, tile: Tile) -> Vec<Cell> {
    board.tiles().filter(|&(_, it)| it == tile).map(|(at, _)| at).collect()
}

/// The cell of a largest tile that is nearest to a corner, and the number of edges that it is on.
pub fn top_cell(board: &Board) -> Option<(Cell, usize)> {
    let cells = cells_of(board, board.max_tile()?).into_iter();
    cells.map(|at| (at, board.size().edges_at(at))).min_by_key(|&(_, edges)| Reverse(edges))
}

/// The tiles whose neighbours are all at least four times as large.
pub fn trapped_tiles(board: &Board) -> impl Iterator<Item = (Cell, Tile)> {
    board.tiles().filter(|&(at, tile)| {
        neighbours(board.size(), at)
            .all(|other| board.get(other).is_some_and(|wall| wall.value() >= 4 * tile.value()))
    })
}

/// The row and the column through a cell.
pub fn lines_through(size: Size, at: Cell) -> [Vec<Cell>; 2] {
    [
        (0..size.width()).map(|col| Cell { col, ..at }).collect(),
        (0..size.height()).map(|row| Cell { row, ..at }).collect(),
    ]
}

/// The largest tile of which a slide would merge two.
pub fn largest_pair(board: &Board) -> Option<Tile> {
    let slides = Direction::ALL.into_iter().filter_map(|to| board.slide(to));
    Tile::new(slides.filter_map(|(after, _)| made_tiles(board, &after).next()).max()?.value() / 2)
        .ok()
}

/// The tiles that merges have made between two boards of a game, largest first. Spawned 4s count.
pub fn made_tiles(before: &Board, after: &Board) -> impl Iterator<Item = Tile> + use<> {
    let mut gains = [0_i64; 64];
    before.tiles().for_each(|(_, it)| gains[usize::from(it.exponent())] -= it.value() as i64);
    after.tiles().for_each(|(_, it)| gains[usize::from(it.exponent())] += it.value() as i64);
    // Only a merge into a tile raises the sum of those that are at least as large.
    let mut gain = 0;
    (1..=after.max_tile().map_or(0, Tile::exponent)).rev().filter_map(move |exponent| {
        gain += gains[usize::from(exponent)];
        Tile::from_exponent(exponent).ok().filter(|_| gain > 0)
    })
}

pub fn are_adjacent(board: &Board, one: Tile, other: Tile) -> bool {
    let cells = |tile| board.tiles().filter(move |&(_, it)| it == tile).map(|(at, _)| at);
    cells(one).any(|at| cells(other).any(|other| at.is_adjacent(other)))
}

pub fn are_largest_adjacent(board: &Board) -> bool {
    let two = board.tiles().fold([None; 2], |[first, second], (_, tile)| {
        [first.max(Some(tile)), second.max(first.min(Some(tile)))]
    });
    matches!(two, [Some(first), Some(second)] if are_adjacent(board, first, second))
}
