//! Patterns in one board: corners, lines, pairs and neighbours.

use std::cmp::Reverse;

use engine::{Board, Cell, Size, Tile};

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

/// The tiles of each row and each column, without the gaps.
fn packed_lines(board: &Board) -> impl Iterator<Item = Vec<(Cell, Tile)>> {
    let rows = (0..board.size().height()).map(|row| (Cell { row, col: 0 }, 0));
    let columns = (0..board.size().width()).map(|col| (Cell { row: 0, col }, 1));
    rows.chain(columns).map(|(start, axis)| {
        let line = &lines_through(board.size(), start)[axis];
        line.iter().filter_map(|&at| Some((at, board.get(at)?))).collect()
    })
}

/// The largest tile of which a slide would merge two.
pub fn largest_pair(board: &Board) -> Option<Tile> {
    let in_line = |line: Vec<(Cell, Tile)>| {
        line.windows(2).filter(|two| two[0].1 == two[1].1).map(|two| two[0].1).max()
    };
    packed_lines(board).filter_map(in_line).max()
}

/// The largest tile that a slide merged: the largest of which there are now more.
pub fn largest_made(before: &Board, after: &Board) -> Option<Tile> {
    let is_new = |&tile: &Tile| cells_of(after, tile).len() > cells_of(before, tile).len();
    after.tiles().map(|(_, tile)| tile).filter(is_new).max()
}

pub fn are_adjacent(board: &Board, one: Tile, other: Tile) -> bool {
    let mut around = cells_of(board, one).into_iter().flat_map(|at| neighbours(board.size(), at));
    around.any(|at| board.get(at) == Some(other))
}

/// Three tiles of one line, of which the outer two are at least four times the one between them.
/// Of all such, it is the three whose lesser outer tile is the largest, and that tile comes too.
pub fn worst_wedge(board: &Board) -> Option<(Tile, [Cell; 3])> {
    let in_line = |line: Vec<(Cell, Tile)>| {
        let largest = |side: &[(Cell, Tile)]| side.iter().copied().max_by_key(|&(_, tile)| tile);
        let around = |(n, &(at, small)): (usize, &(Cell, Tile))| {
            let (first, last) = (largest(&line[..n])?, largest(&line[n + 1..])?);
            let lesser = first.1.min(last.1);
            (lesser.value() >= 4 * small.value()).then_some((lesser, [first.0, at, last.0]))
        };
        line.iter().enumerate().filter_map(around).max_by_key(|&(lesser, _)| lesser)
    };
    packed_lines(board).filter_map(in_line).max_by_key(|&(lesser, _)| lesser)
}
