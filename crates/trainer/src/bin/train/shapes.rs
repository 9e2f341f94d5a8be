//! The tuples of each size. In `0o12`, 1 is the row and 2 the column.
//!
//! A shape's first four cells are its block, which stands in for rare patterns of all six, so
//! they are a line or a square where they can be.

use engine::{Cell, Size};
use solver::internals::{MAX_SHAPES, Shape, TOP_RANK};

/// This many shapes of 4x4 distinguish large tiles. The others clamp their ranks to `WALL`.
const FULL_RANK_SHAPES: usize = 4;
const WALL: u8 = 9;

const FOUR_BY_FOUR: [[u8; 6]; 8] = [
    [0o00, 0o01, 0o02, 0o03, 0o10, 0o11],
    [0o10, 0o11, 0o12, 0o13, 0o20, 0o21],
    [0o00, 0o01, 0o10, 0o11, 0o02, 0o12],
    [0o10, 0o11, 0o20, 0o21, 0o12, 0o22],
    [0o10, 0o11, 0o12, 0o13, 0o01, 0o03],
    [0o00, 0o01, 0o02, 0o11, 0o21, 0o22],
    [0o00, 0o01, 0o10, 0o20, 0o21, 0o22],
    [0o02, 0o10, 0o11, 0o12, 0o03, 0o21],
];

const FOUR_BY_THREE: [[u8; 6]; 8] = [
    [0o00, 0o01, 0o02, 0o03, 0o10, 0o11],
    [0o10, 0o11, 0o12, 0o13, 0o00, 0o01],
    [0o00, 0o01, 0o10, 0o11, 0o02, 0o12],
    [0o00, 0o10, 0o20, 0o01, 0o11, 0o21],
    [0o01, 0o02, 0o11, 0o12, 0o21, 0o22],
    [0o00, 0o01, 0o02, 0o11, 0o21, 0o22],
    [0o00, 0o01, 0o02, 0o10, 0o03, 0o20],
    [0o02, 0o10, 0o11, 0o12, 0o03, 0o21],
];

const THREE_BY_THREE: [[u8; 6]; 6] = [
    [0o00, 0o01, 0o02, 0o10, 0o11, 0o12],
    [0o00, 0o01, 0o10, 0o11, 0o02, 0o20],
    [0o00, 0o01, 0o02, 0o11, 0o21, 0o22],
    [0o00, 0o01, 0o10, 0o20, 0o21, 0o22],
    [0o01, 0o10, 0o11, 0o12, 0o21, 0o00],
    [0o10, 0o11, 0o12, 0o00, 0o01, 0o22],
];

const FOUR_BY_TWO: [[u8; 6]; 6] = [
    [0o00, 0o01, 0o02, 0o03, 0o10, 0o11],
    [0o00, 0o01, 0o10, 0o11, 0o02, 0o12],
    [0o01, 0o02, 0o11, 0o12, 0o00, 0o03],
    [0o00, 0o01, 0o02, 0o03, 0o10, 0o13],
    [0o00, 0o01, 0o02, 0o03, 0o10, 0o12],
    [0o00, 0o01, 0o02, 0o11, 0o12, 0o13],
];

/// The most useful first. `size` is no taller than it is wide. There are none for 2x2.
pub fn for_size(size: Size) -> Vec<Shape> {
    let listed: &[_] = match (size.width(), size.height()) {
        (4, 4) => &FOUR_BY_FOUR,
        (4, 3) => &FOUR_BY_THREE,
        (3, 3) => &THREE_BY_THREE,
        (4, 2) => &FOUR_BY_TWO,
        _ => return tiled(size),
    };
    let shape = |(n, cells): (usize, &[u8; 6])| Shape {
        cells: cells.map(|digits| cell(digits, Cell { row: 0, col: 0 })),
        top_rank: if size == Size::CLASSIC && n >= FULL_RANK_SHAPES { WALL } else { TOP_RANK },
    };
    listed.iter().enumerate().map(shape).collect()
}

/// The first shapes of 4x4, wherever they fit from the top left quarter, the corner first.
fn tiled(size: Size) -> Vec<Shape> {
    let is_corner = |at: &Cell| 2 * at.row < size.height() && 2 * at.col + 2 < size.width();
    let mut corners: Vec<_> = size.cells().filter(is_corner).collect();
    corners.sort_by_key(|at| (at.col, at.row));
    let shapes_at = |at| [0, 2].map(|n| FOUR_BY_FOUR[n].map(|digits| cell(digits, at)));
    let placed = corners.into_iter().flat_map(shapes_at);
    let fitting = placed.filter(|cells| cells.iter().all(|&cell| size.contains(cell)));
    fitting.take(MAX_SHAPES).map(|cells| Shape { cells, top_rank: TOP_RANK }).collect()
}

fn cell(digits: u8, from: Cell) -> Cell {
    Cell { row: from.row + usize::from(digits / 8), col: from.col + usize::from(digits % 8) }
}
