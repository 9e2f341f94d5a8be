//! The shuffles that make any move one to the left, and that rotate the board back.

use crate::Direction;

/// For lines of one length, by direction. Any padding stays on the side away from the wall.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Rotations<const CELLS: usize> {
    pub forward: [[u8; CELLS]; 4],
    pub inverse: [[u8; CELLS]; 4],
}

/// By the length of the lines, less one.
pub static SMALL: [Rotations<16>; 4] = for_each_length();
pub static LARGE: [Rotations<64>; 8] = for_each_length();

const fn for_each_length<const CELLS: usize, const SIDE: usize>() -> [Rotations<CELLS>; SIDE] {
    let mut all = [Rotations { forward: [[0; CELLS]; 4], inverse: [[0; CELLS]; 4] }; SIDE];
    let mut n = 0;
    while n < SIDE * 4 * CELLS {
        let (last, to, lane) = (n / CELLS / 4, n / CELLS % 4, n % CELLS);
        let (direction, line, step) = (Direction::ALL[to], lane / SIDE, lane % SIDE);
        let along = if direction.is_reversed() && step <= last { last - step } else { step };
        let (row, col) = if direction.is_horizontal() { (line, along) } else { (along, line) };
        all[last].forward[to][lane] = (SIDE * row + col) as u8;
        all[last].inverse[to][SIDE * row + col] = lane as u8;
        n += 1;
    }
    all
}
