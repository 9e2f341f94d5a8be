//! A board as people type it.
//!
//! A *row* is the longest run of cells in a line, and the board is the one block of its widest
//! rows. All other text is a *label*. A mistyped cell or row can look like a label, so a label that
//! could be one is dropped only if a square board is left.

mod cell;
mod error;
mod label;
mod list;
mod row;

use std::{fmt, ops::Range, str::FromStr};

pub use cell::is_cell;
pub use error::{ParseBoardError, TextLocation};

use super::{excerpt, normalize_char, numbered_lines};
use crate::{Board, Cell, Size};
use label::Label;
use row::Row;

impl Board {
    /// The longest text that can be parsed as a board: 64 KiB.
    pub const MAX_TEXT_LEN: usize = 64 << 10;
}

/// Reads a board as people, spreadsheets and programs write it.
///
/// - Rows end at a newline or `/`. Cells are separated by spaces, or by one comma, semicolon or
///   tab. [`is_cell`] has the ways to write one. A blank field is an empty cell on a square board.
/// - JSON, Python and numpy lists are accepted, and so are all the cells of a square board on one
///   line. So is a last line of 16 characters, each a cell's exponent in base 36.
/// - Titles, remarks and names of rows are ignored. One that could be a mistyped cell or row is
///   ignored only if a square board is left.
/// - A first column that is all `#` marks a comment, and is not read as walls.
/// - Text that holds two boards is rejected.
///
/// ```
/// # use engine::Board;
/// let board: Board = "2 . . . / . 4 . . / . . . . / . . . 1024".parse()?;
/// assert_eq!("Puzzle 7\n2,,,\n,4,,\n,,,\n,,,1024".parse::<Board>()?, board);
/// assert_eq!("100002000000000a".parse::<Board>()?, board);
/// # Ok::<(), engine::ParseBoardError>(())
/// ```
impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.len() > Self::MAX_TEXT_LEN {
            return Err(ParseBoardError::TooLong);
        }
        let lines = numbered_lines(text).flat_map(|(_, line)| line.chars().chain(['\n']));
        let text: String = lines.map(normalize_char).collect();
        list::parse(&text).unwrap_or_else(|| parse_rows(&text))
    }
}

fn parse_rows(text: &str) -> Result<Board, ParseBoardError> {
    let rows = Row::all(text, 1);
    let width = rows.iter().map(Row::width).max().ok_or(ParseBoardError::Empty)?;
    if width < Size::MIN_SIDE {
        let mut codes = rows.iter().filter_map(|row| Some((row.line, row.code()?)));
        return match (codes.next(), codes.next()) {
            (Some((line, board)), None) if line == rows[rows.len() - 1].line => Ok(board),
            (_, Some((line, _))) => Err(ParseBoardError::SeveralBoards { line }),
            _ => build(rows.iter().map(Row::all_as_cells).collect()),
        };
    }
    let first = rows.iter().take_while(|row| row.width() < width).count();
    let below = rows.iter().rev().take_while(|row| row.width() < width).count();
    parse_block(&rows, first..rows.len() - below)
}

/// The board in `block`, provided that the rest of `rows` is labels.
fn parse_block(rows: &[Row], block: Range<usize>) -> Result<Board, ParseBoardError> {
    // No board is this tall, and comparing the labels of so many rows would be slow.
    if block.len() > Size::MAX_SIDE * Size::MAX_SIDE {
        return build(rows[block].to_vec());
    }
    let labels = label::classify(rows, block.clone())?;
    // Reading a label as cells gives the error that names it.
    let read_as_cells = |least: Label| {
        let rows =
            rows.iter().enumerate().filter_map(|(index, row)| match labels[index] >= least {
                true => Some(row.all_as_cells()),
                false => block.contains(&index).then(|| row.clone()),
            });
        build(rows.collect())
    };
    let board = read_as_cells(Label::Mistyped)?;
    if board.size().width() == board.size().height() {
        return Ok(board);
    }
    match second_block(&rows[block.clone()]) {
        Some(line) => Err(ParseBoardError::SeveralBoards { line }),
        None => read_as_cells(Label::Doubtful),
    }
}

/// The line of a second group of rows: after a wider gap than usual, or with slashes of its own.
fn second_block(rows: &[Row]) -> Option<usize> {
    let usual_gap = rows.windows(2).map(|pair| pair[1].line - pair[0].line).min()?;
    [usual_gap, usual_gap.max(1)].into_iter().find_map(|gap| {
        let blocks = rows.chunk_by(|above, below| below.line - above.line <= gap);
        blocks.filter(|block| block.len() > 1).nth(1).map(|block| block[0].line)
    })
}

fn build(mut rows: Vec<Row>) -> Result<Board, ParseBoardError> {
    // On one line, a `#` marks a comment only if the cells after it fill a square.
    if rows.len() > 1 || rows[0].folded().len() == 1 {
        Row::uncomment(&mut rows);
    }
    // A shorter line is more likely to be one row of a board than all of a 2x2.
    if let [row] = &rows[..]
        && row.width() > Size::MAX_SIDE
    {
        rows = row.folded();
    }
    let (mut width, height) = (rows[0].width(), rows.len());
    let place =
        |row: usize, col| TextLocation { line: rows[row].line, row: row + 1, cell: col + 1 };

    let mut exponents = Vec::new();
    for (row, fields) in rows.iter().map(Row::cells).enumerate() {
        for (col, field) in fields.iter().enumerate() {
            let at = place(row, col);
            exponents.push(cell::parse(field).ok_or_else(|| match field.as_str() {
                "x" | "X" | "×" => ParseBoardError::Ambiguous { at },
                _ => ParseBoardError::NotATile { at, text: excerpt(field) },
            })?);
        }
        let found = fields.len();
        if found != width {
            let at = place(row, found.min(width));
            return Err(ParseBoardError::Ragged { at, found, expected: width });
        }
    }

    if width == height + 1 && rows.iter().all(|row| row.cells()[height].is_empty()) {
        exponents = exponents.chunks(width).flat_map(|row| &row[..height]).copied().collect();
        width = height;
    }
    let first_blank = (0..height)
        .find_map(|row| Some(place(row, rows[row].cells().iter().position(String::is_empty)?)));
    if let Some(at) = first_blank.filter(|_| width != height) {
        return Err(ParseBoardError::Blank { at });
    }

    let size = Size::new(width, height).map_err(|cause| {
        let at = match (Size::MIN_SIDE..=Size::MAX_SIDE).contains(&width) {
            true => place((height - 1).min(Size::MAX_SIDE), 0),
            false => place(0, width.min(Size::MAX_SIDE)),
        };
        ParseBoardError::Size { at, cause }
    })?;
    Ok(Board::from_exponents(size, &exponents).expect("each cell has been checked"))
}

/// Prints a grid with one row per line, `.` for an empty cell and `#` for a wall. `{:#}` prints one
/// line with `/` between the rows. Both forms can be parsed back.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let widest = self.max_tile().map_or(1, |tile| tile.value().ilog10() as usize + 1);
        let (width, new_row) = if f.alternate() { (0, " / ") } else { (widest, "\n") };
        // Padding keeps a first column of walls from being read as a comment.
        let wall = if self.exponent_rows().all(|row| row[0] == Self::WALL) { "_#" } else { "#" };
        for cell in self.size().cells() {
            match cell {
                Cell { row: 0, col: 0 } => {}
                Cell { col: 0, .. } => f.write_str(new_row)?,
                _ => f.write_str(" ")?,
            }
            match self.get(cell) {
                Some(tile) => write!(f, "{tile:>width$}")?,
                None if self.is_wall(cell) => write!(f, "{wall:>width$}")?,
                None => write!(f, "{:>width$}", '.')?,
            }
        }
        Ok(())
    }
}
