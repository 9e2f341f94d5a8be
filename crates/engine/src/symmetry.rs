use serde::{Deserialize, Serialize};

use crate::{Cell, Direction, Size};

/// One of the eight ways to rotate or mirror a board. The rules are the same under all of them.
///
/// ```
/// # use engine::{Board, Direction, Symmetry};
/// let board: Board = "0 0 / 2 4".parse()?;
/// assert_eq!(board.transformed(Symmetry::RotateRight), "2 0 / 4 0".parse()?);
///
/// // Look a board up by its canonical form, and turn the answer back.
/// let (canonical, symmetry) = board.canonical();
/// let answer = canonical.legal_moves().next().ok_or("stuck")?;
/// assert_eq!(symmetry.inverse().direction(answer), Direction::Up);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Symmetry {
    // The bits of a variant's number say what is done to a cell, in this order: 4 swaps its row and
    // its column, 2 counts the row from the bottom, and 1 counts the column from the right.
    /// Changes nothing.
    Identity,
    /// Swaps left and right.
    MirrorLeftRight,
    /// Swaps top and bottom.
    MirrorTopBottom,
    /// A half turn.
    RotateHalf,
    /// Mirrors about the diagonal from the top left.
    Transpose,
    /// A quarter turn clockwise.
    RotateRight,
    /// A quarter turn anticlockwise.
    RotateLeft,
    /// Mirrors about the diagonal from the top right.
    AntiTranspose,
}

impl Symmetry {
    /// Every symmetry. The first four keep a board's width and height, and the rest swap them.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::MirrorLeftRight,
        Self::MirrorTopBottom,
        Self::RotateHalf,
        Self::Transpose,
        Self::RotateRight,
        Self::RotateLeft,
        Self::AntiTranspose,
    ];

    /// The symmetries that keep this size unchanged: all eight for a square board, and otherwise
    /// four.
    #[inline]
    pub const fn keeping(size: Size) -> &'static [Self] {
        if size.width() == size.height() { &Self::ALL } else { Self::ALL.split_at(4).0 }
    }

    /// The symmetry that undoes this one.
    #[inline]
    #[must_use]
    pub const fn inverse(self) -> Self {
        match self {
            Self::RotateRight => Self::RotateLeft,
            Self::RotateLeft => Self::RotateRight,
            other => other,
        }
    }

    /// The move on the transformed board that matches this one on the original.
    #[inline]
    pub const fn direction(self, direction: Direction) -> Direction {
        let is_horizontal = direction.is_horizontal() != self.transposes();
        let is_mirrored = self as u8 & if is_horizontal { 1 } else { 2 } != 0;
        Direction::ALL
            [2 * is_horizontal as usize + (direction.is_reversed() != is_mirrored) as usize]
    }

    const fn transposes(self) -> bool {
        self as u8 & 4 != 0
    }

    /// The size of a board after this symmetry.
    pub const fn size(self, size: Size) -> Size {
        if self.transposes() { size.transposed() } else { size }
    }

    /// Where a cell of a board of this size goes. `None` when the board has no such cell.
    pub const fn cell(self, size: Size, at: Cell) -> Option<Cell> {
        if size.contains(at) { Some(self.cell_within(size, at)) } else { None }
    }

    pub(crate) const fn cell_within(self, size: Size, Cell { row, col }: Cell) -> Cell {
        let (row, col) = if self.transposes() { (col, row) } else { (row, col) };
        Cell {
            row: if self as u8 & 2 != 0 { self.size(size).height() - 1 - row } else { row },
            col: if self as u8 & 1 != 0 { self.size(size).width() - 1 - col } else { col },
        }
    }
}
