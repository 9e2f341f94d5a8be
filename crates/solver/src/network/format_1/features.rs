//! Which weights a board selects.
//!
//! There are four shapes of six cells, each read in all eight symmetries of the board:
//!
//! ```text
//! a b c d     . . . .     a b e .     . . . .
//! e f . .     a b c d     c d f .     a b e .
//! . . . .     e f . .     . . . .     c d f .
//! . . . .     . . . .     . . . .     . . . .
//! ```
//!
//! The ranks in `a` to `f` are the digits of an index into the shape's table. So the weights that
//! share `a` to `d`, a line or a square, lie together: a *block*.

use engine::Board4;

use super::ranks::{RANKS, Ranked};

const BASE: u64 = RANKS as u64;
const BLOCKS_PER_SHAPE: u64 = BASE.pow(4);

/// The weights that a board selects.
pub const SELECTED: usize = 32;
/// The weights in a block.
pub const BLOCK: usize = RANKS as usize * RANKS as usize;
/// The blocks of all four shapes.
pub const BLOCKS: usize = 4 * BLOCKS_PER_SHAPE as usize;
/// The weights of all four shapes.
pub const WEIGHTS: usize = BLOCKS * BLOCK;

/// A number for a line in the low half, and one for its mirror image in the high half, so that one
/// multiplication serves both. The compiler's own vector code for this is slower.
type MirroredPair = u64;

/// What the network sees of a board.
#[derive(Clone, Copy, Debug, Default)]
pub struct Features {
    /// The index of each selected weight.
    pub weights: [u32; SELECTED],
    /// Which large tiles the board has.
    pub stage: u8,
}

impl Features {
    /// The features of a board after its slide, and before the spawn.
    #[inline(always)]
    pub fn of(board: Board4) -> Self {
        let Ranked { ranks, stage } = Ranked::of(board);
        let pair = |low: usize, high: usize| u64::from(ranks[low]) | u64::from(ranks[high]) << 32;
        let outer_rows = [pair(0, 12), pair(1, 13), pair(2, 14), pair(3, 15)];
        let inner_rows = [pair(4, 8), pair(5, 9), pair(6, 10), pair(7, 11)];
        let outer_columns = [pair(0, 3), pair(4, 7), pair(8, 11), pair(12, 15)];
        let inner_columns = [pair(1, 2), pair(5, 6), pair(9, 10), pair(13, 14)];
        let reversed = |[a, b, c, d]: [MirroredPair; 4]| [d, c, b, a];

        let mut features = Self { stage, ..Self::default() };
        features.read(0, outer_rows, inner_rows);
        features.read(8, reversed(outer_rows), reversed(inner_rows));
        features.read(16, outer_columns, inner_columns);
        features.read(24, reversed(outer_columns), reversed(inner_columns));
        features
    }

    /// Reads four parallel lines from one end, each with its neighbour towards the middle.
    #[inline(always)]
    fn read(&mut self, at: usize, outer: [MirroredPair; 4], inner: [MirroredPair; 4]) {
        let across_the_middle = inner.map(|pair| pair.rotate_left(32));
        for (n, (line, beside)) in [(outer, inner), (inner, across_the_middle)].iter().enumerate() {
            let (near, far) = (line[0] * BASE + line[1], line[2] * BASE + line[3]);
            let near_beside = beside[0] * BASE + beside[1];
            let thirds = line[2] * BASE + beside[2];
            self.select(at + 4 * n, n, near * BASE * BASE + far, near_beside);
            self.select(at + 4 * n + 2, 2 + n, near * BASE * BASE + near_beside, thirds);
        }
    }

    #[inline(always)]
    fn select(&mut self, at: usize, shape: usize, abcd: MirroredPair, ef: MirroredPair) {
        let block = shape as u64 * BLOCKS_PER_SHAPE * (1 << 32 | 1) + abcd;
        let weight = block * BLOCK as u64 + ef;
        (self.weights[at], self.weights[at + 1]) = (weight as u32, (weight >> 32) as u32);
    }
}
