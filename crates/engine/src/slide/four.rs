//! The moves of `Board4`.

use std::hint::select_unpredictable;

use fearless_simd::i8x16;
use fearless_simd::prelude::*;

use super::lines::slide_lines;
use super::points::{FAST_PATH_LIMIT, fast_points, points};
use super::rotations::SMALL;
use super::simd::{Vector, vectorized};
use super::some_if;
use super::vector_board::SmallBoard;
use crate::Direction::{Down, Left, Right, Up};
use crate::{Board4, Cell, Direction, MoveMask, Size, Symmetry};

type Afterstate<B = Board4> = Option<(B, u64)>;

#[inline]
pub fn legal(board: &Board4) -> MoveMask {
    vectorized!(simd => SmallBoard::load(simd, &board.0, Size::CLASSIC, false).legal())
}

/// A smaller board lies in the top left corner. Its size comes from a closure, so that a constant
/// is still one in the vector code.
#[inline]
pub fn slide<const CHAIN: bool>(
    board: &Board4,
    size: impl Fn() -> Size,
    direction: Direction,
) -> Afterstate {
    vectorized!(simd => {
        let before = SmallBoard::load(simd, &board.0, size(), CHAIN);
        let (after, points, _) = before.slide(direction);
        let has_moved = after.cells.simd_ne(before.cells).any_true();
        some_if(has_moved, (Board4(after.cells.to_bytes().to_array()), points))
    })
}

/// `build` makes either of the engine's types of board.
#[inline]
pub fn slide_all<B: Copy>(
    cells: &[u8; 16],
    size: impl Fn() -> Size,
    build: impl Fn([u8; 16]) -> B,
) -> [Afterstate<B>; 4] {
    vectorized!(simd => four_slides(simd, cells, size(), build))
}

#[inline]
pub fn slide_each(boards: &[Board4], mut visit: impl FnMut([Afterstate; 4])) {
    vectorized!(simd => for board in boards {
        visit(four_slides(simd, &board.0, Size::CLASSIC, Board4));
    });
}

/// For each height and width less one, and each step from the wall, the shuffle that puts that cell
/// of each line into its lane. Opposite directions score the same, so with one of each axis first,
/// half the lanes score all.
static GATHER: [[[[u8; 16]; 4]; 4]; 4] = {
    let (mut shuffles, mut n) = ([[[[0; 16]; 4]; 4]; 4], 0);
    while n < 16 * 64 {
        let (lasts, lane, step) = ([n / 256, n / 64 % 4], n / 4 % 16, n % 4);
        let to = [Up, Left, Down, Right][lane / 4] as usize;
        shuffles[lasts[0]][lasts[1]][step][lane] = SMALL[lasts[to / 2]].forward[to][n % 16];
        n += 1;
    }
    shuffles
};

/// The sixteen lines, four for each direction, exactly fill the lanes.
#[inline(always)]
fn four_slides<S: Simd, B: Copy>(
    simd: S,
    cells: &[u8; 16],
    size: Size,
    build: impl Fn([u8; 16]) -> B,
) -> [Afterstate<B>; 4] {
    let (board, last) =
        (i8x16::load(simd, cells), [size.height(), size.width()].map(|it| (it - 1) % 4));
    let mut before = [board; 4];
    for (cells, gather) in before.iter_mut().zip(&GATHER[last[0]][last[1]]) {
        *cells = board.swizzle_dyn(*gather);
    }
    let mut cells = before;
    // Nearly every board is of the first kind, whose code is shorter. A line that merges at its last step merges nowhere else.
    let points = if board.simd_gt(FAST_PATH_LIMIT).all_false() {
        let merged = slide_lines(&mut cells, false);
        fast_points(merged[0].zip_low(merged[1] | merged[2]))
    } else {
        let merged = slide_lines(&mut cells, true);
        points(merged[0].zip_low(merged[1] | merged[2]))
    };
    // A line's last cell never changes alone.
    let changed =
        !(cells[0].simd_eq(before[0]) & cells[1].simd_eq(before[1]) & cells[2].simd_eq(before[2]))
            .to_bitmask();
    let (even, odd) = (cells[0].interleave(cells[2]), cells[1].interleave(cells[3]));
    let ((up, left), (down, right)) = (even.0.interleave(odd.0), even.1.interleave(odd.1));
    let mut slides = [None; 4];
    for (to, (rows, lines)) in
        [(up, 0xf), (down, 0xf00), (left, 0xf0), (right, 0xf000)].into_iter().enumerate()
    {
        let after = rows.swizzle_dyn(SMALL[last[to / 2]].inverse[to]).to_bytes().to_array();
        slides[to] = some_if(changed & lines != 0, (build(after), points[to / 2]));
    }
    slides
}

/// For each symmetry, the cell that each cell comes from.
static IMAGES: [[u8; 16]; 8] = {
    let mut shuffles = [[0; 16]; 8];
    let mut n = 0;
    while n < 8 * 16 {
        let to = Symmetry::ALL[n / 16].cell_within(Size::CLASSIC, Cell::at(n % 16, 4));
        shuffles[n / 16][4 * to.row + to.col] = (n % 16) as u8;
        n += 1;
    }
    shuffles
};

#[inline(always)]
fn image<S: Simd>(simd: S, board: &Board4, symmetry: Symmetry) -> [u8; 16] {
    i8x16::load(simd, &board.0).swizzle_dyn(IMAGES[symmetry as usize]).to_bytes().to_array()
}

#[inline]
pub fn transformed(board: &Board4, symmetry: Symmetry) -> Board4 {
    Board4(vectorized!(simd => image(simd, board, symmetry)))
}

#[inline]
pub fn canonical(board: &Board4) -> (Board4, Symmetry) {
    vectorized!(simd => {
        let mut least = (u128::MAX, Symmetry::Identity);
        for symmetry in Symmetry::ALL {
            // With the first cell highest, numbers compare as boards do.
            let image = u128::from_be_bytes(image(simd, board, symmetry));
            least = select_unpredictable(image < least.0, (image, symmetry), least);
        }
        (Board4(least.0.to_be_bytes()), least.1)
    })
}
