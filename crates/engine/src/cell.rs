use serde::{Deserialize, Serialize};

/// A position on a board, counted from 0 at the top left. Cells sort in row order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell {
    /// Counted from the top.
    pub row: usize,
    /// Counted from the left.
    pub col: usize,
}

impl Cell {
    /// Whether the two cells share a side.
    pub const fn is_adjacent(self, other: Self) -> bool {
        matches!((self.row.abs_diff(other.row), self.col.abs_diff(other.col)), (0, 1) | (1, 0))
    }

    /// The cell at `index` of an array whose rows are `stride` apart.
    pub(crate) const fn at(index: usize, stride: usize) -> Self {
        Self { row: index / stride, col: index % stride }
    }
}

/// The positions of a word's set bits, lowest first.
#[derive(Clone, Debug)]
pub(crate) struct SetBits(pub u64);

impl Iterator for SetBits {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let index = self.0.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        Some(index)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for SetBits {}

/// One bit for each of eight exponents, set where the exponent is 0.
#[inline]
pub(crate) fn empty_bits(exponents: [u8; 8]) -> u64 {
    // Exponents are below 128, so adding 127 sets a byte's top bit unless the byte is 0, and
    // never carries. The product gathers those bits into the top byte.
    let tops = !(u64::from_le_bytes(exponents) + 0x7f7f_7f7f_7f7f_7f7f) & 0x8080_8080_8080_8080;
    (tops >> 7).wrapping_mul(0x0102_0408_1020_4080) >> 56
}
