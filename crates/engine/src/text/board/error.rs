use std::fmt;

use crate::plural::pluralize;
use crate::{Size, SizeError};

/// A location in a board's text. All numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TextLocation {
    /// The line of the text.
    pub line: usize,
    /// The row of the board, which differs from the line after a title or a `/`.
    pub row: usize,
    /// The cell in that row.
    pub cell: usize,
}

impl fmt::Display for TextLocation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, cell {}", self.line, self.cell)?;
        if self.row != self.line {
            write!(f, " of row {}", self.row)?;
        }
        Ok(())
    }
}

/// Why text is not a [`Board`](crate::Board).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseBoardError {
    /// The text is longer than [`Board::MAX_TEXT_LEN`](crate::Board::MAX_TEXT_LEN).
    #[error("the board's text is longer than the limit of 64 KiB")]
    TooLong,
    /// There are no rows at all.
    #[error("the text has no board in it: write rows like `2 0 / 0 4`")]
    Empty,
    /// A cell holds something that is neither a tile nor a mark for an empty cell.
    #[error(
        "{at}: {text:?} is not a tile; write a power of two from 2 to 2^48, or 0 for an empty cell"
    )]
    NotATile {
        /// The cell.
        at: TextLocation,
        /// What it holds, cut short if long.
        text: String,
    },
    /// A cell holds an `x`, which some write for a wall and others for an empty cell.
    #[error("{at}: an x could mean two things; write # for a wall, or 0 for an empty cell")]
    Ambiguous {
        /// The cell.
        at: TextLocation,
    },
    /// A field is blank, on a board that is not square.
    #[error("{at} is blank, and the board is not square; write 0 for an empty cell")]
    Blank {
        /// The first blank field.
        at: TextLocation,
    },
    /// A row is not as long as the first.
    #[error("{at}: this row has {}, but the first has {expected}", pluralize(*found, "cell"))]
    Ragged {
        /// The first cell that is missing or extra.
        at: TextLocation,
        /// The row's length.
        found: usize,
        /// The first row's length.
        expected: usize,
    },
    /// There are too few or too many rows or columns.
    #[error("{at}: {cause}")]
    Size {
        /// The first cell that is missing or extra.
        at: TextLocation,
        /// The size that was found.
        cause: SizeError,
    },
    /// An empty line or a remark separates two blocks of rows, or there are two lists or codes.
    #[error("line {line} begins a second board; give one board, with nothing between its rows")]
    SeveralBoards {
        /// The first line of the second board, counted from 1.
        line: usize,
    },
    /// A list's brackets do not pair up, or it has a cell outside its rows.
    #[error("{at}: write a list as an array of rows, like [[2,0],[0,4]]")]
    List {
        /// Where the list goes wrong.
        at: TextLocation,
    },
    /// A [`Board4`](crate::Board4) was asked for, and the board has another size.
    #[error("the board is {0}, not 4x4")]
    Not4x4(Size),
    /// A [`Board4`](crate::Board4) was asked for, and the board has walls.
    #[error("the board has walls, which a Board4 cannot hold")]
    Walls,
}
